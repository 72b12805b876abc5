"""The columns that each table has once a schema's statements have run, in order.

Only statements that can change a table's columns are parsed, so a dump's functions and grants do no harm. Where such
a statement is not understood, its table is unknown: a column is never called absent on a guess.
"""

import logging
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

from sqlglot import Token, TokenType, exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.errors import SqlglotError

from domain.drift.limits import DEEPEST, TooLarge
from domain.errors import BadInput

logging.getLogger("sqlglot").setLevel(logging.CRITICAL)  # it warns of, and quotes, each statement it passes over

Tables = dict[str, list[str] | None]  # None: unknown

DEEPEST_TYPE = 6
_MODIFIERS = r"(?:(?:or replace|unlogged|foreign|external|virtual) )*"
_ON_A_TABLE = re.compile(rf"(?P<verb>create|alter|drop|rename) {_MODIFIERS}table (?:if (?:not )?exists )?(?:only )?")
_NAME = re.compile(r"[^ ]+(?: \. [^ ]+)*")
_HARMLESS = re.compile(  # what dumps do to a table without touching its columns
    r" (?:owner to|enable|disable|force|no force|replica|cluster|set|reset|attach|detach|validate|alter"
    r"|(?:add|drop|rename) (?:constraint|primary key|foreign key|unique|check|index|key))\b"
)
_THEN_COLUMNS = re.compile(r" , (?:add|drop|rename|change) ")
_DOWN = re.compile(r"^--\s*(?:\+goose down|\+migrate down|migrate:down)\b", re.I | re.M)
_NOT_SQL = re.compile(r"^\\.*$", re.M)  # psql's own commands, such as \connect


def columns_of(schema: str, table: str, dialect: str | None) -> list[str]:
    tables = tables_in(schema, dialect)
    names = _matching(tables, table.lower())
    if not names:
        raise BadInput("absent: the schema has no such table")
    if len(names) > 1:
        raise BadInput("several schemas have this table; write it as schema.table")
    if (columns := tables[names[0]]) is None:
        raise BadInput("malformed SQL, or a statement about this table that cannot be followed")
    return columns


@lru_cache(maxsize=8)
def tables_in(schema: str, dialect_name: str | None = None) -> Tables:
    schema = _NOT_SQL.sub("", _DOWN.split(schema)[0])
    try:
        dialect = Dialect.get_or_raise((dialect_name or "postgres").lower())
    except ValueError:
        raise BadInput("unknown SQL dialect; try postgres, mysql or sqlite") from None
    tables: Tables = {}
    for tokens in _statements(schema, dialect):
        words = " ".join(token.text.lower() for token in tokens)
        if not (head := _ON_A_TABLE.match(words)) or not (name := _NAME.match(words, head.end())):
            continue
        if head["verb"] == "alter" and _HARMLESS.match(words, name.end()) and not _THEN_COLUMNS.search(words):
            continue
        written = name[0].replace(" ", "")
        table = written if head["verb"] == "create" else next(iter(_matching(tables, written)), written)
        if head["verb"] == "drop":
            for dropped in re.findall(rf"(?:^|, )({_NAME.pattern})", words[head.end() :]):
                for each in _matching(tables, dropped.replace(" ", ""))[:1]:
                    del tables[each]
        elif not ("if not exists" in head[0] and table in tables):
            _check_nesting(tokens, dialect)
            try:
                _apply(tables, table, dialect.parser().parse(tokens, schema)[0])
            except SqlglotError:
                tables[table] = None
    return tables


def _statements(schema: str, dialect: Dialect) -> Iterator[list[Token]]:
    try:
        tokens = dialect.tokenize(schema)
    except SqlglotError:
        raise BadInput("malformed SQL") from None
    runs = groupby(tokens, lambda token: token.token_type == TokenType.SEMICOLON)
    return (list(run) for is_gap, run in runs if not is_gap)


def _check_nesting(tokens: list[Token], dialect: Dialect) -> None:
    """The parser tries each of `array[array[…]]` as a type and then as a value, which doubles its work."""
    typed: list[bool] = []
    for before, token in pairwise(tokens):
        after_a_type = before.token_type in dialect.parser_class.TYPE_TOKENS
        if token.token_type in (TokenType.L_PAREN, TokenType.L_BRACKET):
            typed.append(after_a_type)
        elif token.token_type in (TokenType.R_PAREN, TokenType.R_BRACKET):
            del typed[-1:]
        if len(typed) > DEEPEST or sum(typed) > DEEPEST_TYPE:
            raise TooLarge("a statement's brackets are nested too deep")


def _matching(tables: Tables, name: str) -> list[str]:
    if name in tables:
        return [name]
    return [each for each in tables if each.endswith(f".{name}") or name == f"public.{each}"]


def _apply(tables: Tables, table: str, statement: object) -> None:
    columns = tables.get(table)
    tables[table] = None
    if isinstance(statement, exp.Create) and isinstance(statement.this, exp.Schema):
        if not statement.find(exp.LikeProperty, exp.InheritsProperty) and not statement.expression:
            parts = statement.this.expressions
            tables[table] = [part.name.lower() for part in parts if isinstance(part, exp.ColumnDef | exp.Identifier)]
    elif isinstance(statement, exp.Alter) and columns is not None:
        for action in statement.args.get("actions") or ():
            if isinstance(action, exp.AlterRename):
                del tables[table]
                table = "".join(table.rpartition(".")[:2]) + action.this.name.lower()
            elif (columns := _altered(columns, action)) is None:
                break
        tables[table] = columns


def _altered(columns: list[str], action: object) -> list[str] | None:
    if isinstance(action, exp.ColumnDef | exp.Schema):
        return [*columns, *(added.name.lower() for added in action.find_all(exp.ColumnDef, bfs=False) if _top(added))]
    if isinstance(action, exp.RenameColumn):
        old, new = action.this.name.lower(), action.args["to"].name.lower()
        return [new if column == old else column for column in columns]
    if isinstance(action, exp.Drop):
        if action.args.get("kind") != "COLUMN":
            return columns
        dropped = {name.name.lower() for name in action.find_all(exp.Identifier)}
        return [column for column in columns if column not in dropped]
    return columns if isinstance(action, exp.AlterColumn | exp.AddConstraint | exp.AlterSet) else None


def _top(column: exp.ColumnDef) -> bool:
    return column.find_ancestor(exp.DataType) is None  # not a field of a struct
