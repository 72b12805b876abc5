"""How much a document may grow to. Aliases, variables and defaults let a small file stand for a vast one."""

from typing import Any, TypeVar

from domain.errors import BadInput

MOST_VALUES = 500_000
MOST_CHARACTERS = 20_000_000
MOST_BITS = 4096  # in one number
DEEPEST = 60

T = TypeVar("T")


class TooLarge(BadInput):
    pass


class Allowance:
    def __init__(self, values: int = MOST_VALUES) -> None:
        self._most, self._values, self._characters = values, 0, 0

    def spend(self, value: T) -> T:
        """Count one more use of a value, with all that it holds."""
        level: list[Any] = [value]
        for _ in range(DEEPEST + 1):
            below: list[Any] = []
            for node in level:
                if isinstance(node, dict):
                    below += node.values()
                    self._characters += sum(len(str(key)) for key in node)
                elif isinstance(node, list):
                    below += node
                elif isinstance(node, str):
                    self._characters += len(node)
                elif isinstance(node, int) and node.bit_length() > MOST_BITS:
                    raise TooLarge("it holds a number of more than a thousand digits")
                self._values += 1
                if self._values + len(below) > self._most:
                    raise TooLarge(f"it expands to more than {self._most:,} values")
                if self._characters > MOST_CHARACTERS:
                    raise TooLarge(f"it expands to more than {MOST_CHARACTERS:,} characters")
            if not (level := below):
                return value
        raise TooLarge(f"it is nested more than {DEEPEST} deep")
