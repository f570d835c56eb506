"""Python's values as the words that the solvers read and write."""

import ast
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from . import _native

# `int` and `str` may refuse more digits than this, and take quadratic time for them.
_SHORT = 600
_INTEGER = re.compile("0|-?[1-9][0-9]*")
# Strings are matched only to be passed over.
_LONG = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|([0-9]{600,})""")
# Anything else could split a word, or be taken for a bracket.
_SPECIAL = re.compile(r"[^\w+\-.*#]")
# Opens the name of an object that has no literal. The binding knows it too.
MARK = "⟨"


def decimal(number: int) -> str:
    return str(number) if number.bit_length() < _SHORT else _native.decimal(number)


def integer(text: str) -> int:
    return int(text) if len(text) < _SHORT else _native.integer(text)


def optional_integer(text: str | None) -> int | None:
    return None if text is None else integer(text)


def fraction(text: str) -> Fraction:
    return Fraction(*map(integer, text.split("/")))


def fractions(texts: list[str]) -> list[Fraction]:
    return [fraction(text) for text in texts]


def number_or_text(word: str) -> int | str:
    return integer(word) if _INTEGER.fullmatch(word) else word


def literal(value: Any, stand_in: Callable[[object], object]) -> str:
    """Write a value as one word. `stand_in` replaces any other object, and may keep a dict."""
    kind = type(value)
    if kind is int:
        return decimal(value)
    if kind is bool or value is None:
        return repr(value)
    if kind in (tuple, list, set, frozenset):
        items = "".join(literal(item, stand_in) + "," for item in value)
        if kind in (tuple, list):
            return f"({items})" if kind is tuple else f"[{items}]"
        braces = f"{{{items}}}" if items else ""
        return f"frozenset({braces})" if kind is frozenset else braces or "set()"
    if kind is not str or value.startswith(MARK):
        value = stand_in(value)
    if type(value) is dict:
        pairs = ([literal(half, stand_in) for half in pair] for pair in value.items())
        return "{" + ",".join(map(":".join, pairs)) + "}"
    if not isinstance(value, str):
        return literal(value, stand_in)
    return "'" + _SPECIAL.sub(lambda found: f"\\U{ord(found[0]):08x}", value) + "'"


def read_literal(word: str, find: Callable[[str], object]) -> object:
    """Return the value of a literal that a solver wrote. `find` replaces its strings."""

    def value(node: ast.expr | None) -> Any:
        match node:
            case ast.Constant(str(text)):
                return find(text)
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                kinds = {ast.Tuple: tuple, ast.List: list, ast.Set: set}
                return kinds[type(node)](map(value, items))
            case ast.Dict(keys, values):
                return dict(zip(map(value, keys), map(value, values)))
            case ast.Call(ast.Name("frozenset"), arguments):
                return frozenset(*map(value, arguments))
        return ast.literal_eval(node or "None")

    if _INTEGER.fullmatch(word):
        return integer(word)
    word = _LONG.sub(
        lambda found: hex(integer(found[1])) if found[1] else found[0], word
    )
    return value(ast.parse(word, mode="eval").body)


def arguments(words: list[str]) -> list[Any]:
    """Return the values that the words of a position in a report stand for."""

    def value(word: str) -> object:
        name, _, given = word.partition("=")
        try:
            return read_literal(given if given and name.isidentifier() else word, str)
        except (SyntaxError, ValueError):
            return word

    return [value(word) for word in words]
