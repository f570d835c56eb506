"""Prints the Grundy value of one position of a rule file, by a memoised search under CPython."""

import inspect
import itertools
import runpy
import sys
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any


def main(path: str, words: list[str]) -> None:
    moves: Callable[..., Iterable[Any]] = runpy.run_path(path)["moves"]
    takes_many = bool(moves.__code__.co_flags & inspect.CO_VARARGS)

    @cache
    def grundy(position: Any) -> int:
        options = moves(*position) if takes_many else moves(position)
        reached = {grundy(option) for option in options}
        return next(value for value in itertools.count() if value not in reached)

    arguments = tuple(eval(word) for word in words)
    print(grundy(arguments if takes_many else arguments[0]))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
