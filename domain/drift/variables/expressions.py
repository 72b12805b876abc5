"""The value of a Terraform expression, as far as it can be known: operators, conditions and a few functions."""

import operator
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from domain.drift.limits import MOST_BITS, TooLarge

UNKNOWN: Any = object()
Lookup = Callable[[str, str], Any]
"""The value of `var.size` or of `aws_db_instance.main`, from its two words."""

_TOKEN = re.compile(r'"[^"\\$]*"|\d{1,100}(?:\.\d+)?|[A-Za-z_][\w-]*|[=!<>]=|&&|\|\||\S')
_CONSTANTS = {"true": True, "false": False, "null": None}
_LEVELS = (("||",), ("&&",), ("==", "!="), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/"))  # the loosest first
_ON_NUMBERS = {
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv},
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "tostring": lambda value: value,
    "tonumber": lambda value: value,
    "lower": str.lower,
    "upper": str.upper,
    "min": min,
    "max": max,
    "length": len,
    "contains": operator.contains,
    "lookup": dict.get,
    "coalesce": lambda *values: next((each for each in values if each not in (None, "")), UNKNOWN),
}


def evaluated(expression: str, lookup: Lookup) -> Any:
    parser = _Parser(expression, lookup)
    with suppress(SyntaxError):
        value = parser.choice()
        return UNKNOWN if parser.tokens else value
    return UNKNOWN


class _Parser:
    def __init__(self, expression: str, lookup: Lookup) -> None:
        self.tokens, self._lookup = _TOKEN.findall(expression)[::-1], lookup

    def choice(self) -> Any:
        condition = self._operation(0)
        if not self._takes("?"):
            return condition
        then, otherwise = self._up_to(":"), self.choice()
        return then if condition is True else otherwise if condition is False else UNKNOWN

    def _operation(self, level: int) -> Any:
        if level == len(_LEVELS):
            return self._term()
        value = self._operation(level + 1)
        while sign := self._takes(*_LEVELS[level]):
            value = _applied(sign, value, self._operation(level + 1))
        return value

    def _term(self) -> Any:
        if self._takes("!"):
            return not value if isinstance(value := self._term(), bool) else UNKNOWN
        value = self._up_to(")") if self._takes("(") else self._atom(self._next())
        while sign := self._takes(".", "["):
            value = _inside(value, self._next() if sign == "." else self._up_to("]"))
        return value

    def _atom(self, token: str) -> Any:
        if token[0].isdecimal():
            return float(token) if "." in token else int(token)
        if token in _CONSTANTS or (len(token) > 1 and token[0] == '"'):
            return _CONSTANTS.get(token, token[1:-1])
        if self._takes("."):
            return self._lookup(token, self._next())
        if token not in _FUNCTIONS or not self._takes("("):
            raise SyntaxError
        arguments = []
        while not self._takes(")"):
            arguments.append(self.choice())
            self._takes(",")
        with suppress(TypeError, ValueError):
            return _FUNCTIONS[token](*arguments) if all(map(_is_known, arguments)) else UNKNOWN
        return UNKNOWN

    def _up_to(self, closing: str) -> Any:
        value = self.choice()
        if not self._takes(closing):
            raise SyntaxError
        return value

    def _takes(self, *wanted: str) -> str | None:
        return self._next() if self.tokens and self.tokens[-1] in wanted else None

    def _next(self) -> str:
        if not self.tokens:
            raise SyntaxError
        return str(self.tokens.pop())


def _is_known(value: Any) -> bool:
    return value is not UNKNOWN and "${" not in str(value)


def _inside(value: Any, key: Any) -> Any:
    if isinstance(value, list) and type(key) is int:
        return value[key] if 0 <= key < len(value) else UNKNOWN
    return value.get(str(key), UNKNOWN) if isinstance(value, dict) else UNKNOWN


def _applied(sign: str, left: Any, right: Any) -> Any:
    if sign in ("&&", "||"):
        decisive = sign == "||"
        if left is decisive or right is decisive:
            return decisive
        return left if isinstance(left, bool) and isinstance(right, bool) else UNKNOWN
    if not _is_known(left) or not _is_known(right):
        return UNKNOWN
    if sign in ("==", "!="):  # Terraform may have converted a variable to its declared type
        is_comparable = type(left) is type(right) or left is None or right is None
        return (left == right) == (sign == "==") if is_comparable else UNKNOWN
    if not {type(left), type(right)} <= {int, float}:
        return UNKNOWN
    if sum(each.bit_length() for each in (left, right) if isinstance(each, int)) > MOST_BITS:
        raise TooLarge("a product has more than a thousand digits")
    with suppress(ArithmeticError):
        return _ON_NUMBERS[sign](left, right)
    return UNKNOWN
