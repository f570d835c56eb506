"""A program that was written against any release keeps working.

Run as a script where a release is installed, this prints its `python.json`.
"""

import dataclasses
import inspect
import json
import re
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import boyi

RELEASES = Path(__file__).parents[2] / "crates/boyi-cli/tests/released"
OPERATOR = re.compile(
    r"__(r?(add|sub|mul|truediv)|pow|neg|[lg][te]|eq|hash|bool|int|len|iter|getitem|str)__"
)

Outline = dict[str, Any]


def parameters(function: Callable[..., object]) -> list[str]:
    """Return `KIND name=default` for each, and for the keywords of `**options`."""
    found = []
    for parameter in inspect.signature(function, eval_str=True).parameters.values():
        if parameter.name == "self":
            continue
        if typing.get_origin(parameter.annotation) is typing.Unpack:
            [keywords] = typing.get_args(parameter.annotation)
            found += [f"KEYWORD_ONLY {it}" for it in sorted(keywords.__required_keys__)]
            found += [
                f"KEYWORD_ONLY {it}=..." for it in sorted(keywords.__optional_keys__)
            ]
        elif parameter.default is parameter.empty:
            found.append(f"{parameter.kind.name} {parameter.name}")
        else:
            found.append(
                f"{parameter.kind.name} {parameter.name}={parameter.default!r}"
            )
    return found


def class_outline(cls: type) -> Outline:
    outline: Outline = {}
    # Results are only read. These two are made by the user.
    if cls in (boyi.Nimber, boyi.Rule):
        outline[""] = parameters(cls)
    for name, member in inspect.getmembers(cls):
        if OPERATOR.fullmatch(name):
            if member is not None and member is not getattr(object, name, None):
                outline[f".{name}"] = "operator"
        elif not name.startswith("_"):
            outline[f".{name}"] = (
                parameters(member) if callable(member) else "attribute"
            )
    if dataclasses.is_dataclass(cls):
        for field in dataclasses.fields(cls):
            if not field.name.startswith("_"):
                outline[f".{field.name}"] = "field"
    return outline


def package_outline() -> Outline:
    """Return the parameters of each public function, and the kind of all else."""
    outline: Outline = {"__version__": type(boyi.__version__).__name__}
    for name in boyi.__all__:
        item = getattr(boyi, name)
        if not isinstance(item, type):
            outline[name] = parameters(item) if callable(item) else "attribute"
        elif issubclass(item, Exception):
            bases = [base for base in item.__mro__ if base.__module__ == "builtins"]
            outline[name] = f"subclass of {bases[0].__name__}"
        else:
            outline |= {name + key: it for key, it in class_outline(item).items()}
    return outline


def is_compatible(released: list[str] | str, now: list[str] | str | None) -> bool:
    """Whether only optional parameters were added, behind those that have a place."""
    if not (isinstance(released, list) and isinstance(now, list)):
        return released == now
    # A parameter that had to be given may come to have a default.
    now = [it.split("=")[0] if it.split("=")[0] in released else it for it in now]
    placed = [it for it in released if it.startswith(("POSITIONAL", "VAR_POSITIONAL"))]
    added = set(now) - set(released)
    return (
        now[: len(placed)] == placed
        and set(released) <= set(now)
        and all("=" in it or it.startswith("VAR_") for it in added)
    )


def test_all_that_was_released_is_still_there() -> None:
    now = package_outline()
    files = sorted(RELEASES.glob("*/python.json"))
    assert files
    for file in files:
        broken = {
            name: {"released": released, "now": now.get(name)}
            for name, released in json.loads(file.read_text("utf-8")).items()
            if not is_compatible(released, now.get(name))
        }
        assert not broken, file.parent.name


@pytest.mark.parametrize(
    ("changed", "passes"),
    [
        (lambda game, to=9, *, misere=False: None, True),
        (lambda game, to=9, step=1, *, lang=None, misere=False: None, True),
        (lambda game=None, to=9, *, misere=False: None, True),
        (lambda game, step=1, to=9, *, misere=False: None, False),
        (lambda game, to=9, *, misere=False, lang: None, False),
        (lambda game, to=8, *, misere=False: None, False),
        (lambda game, *, to=9, misere=False: None, False),
        (lambda rule, to=9, *, misere=False: None, False),
        (lambda game, to=9: None, False),
    ],
)
def test_only_optional_parameters_may_be_added(
    changed: Callable[..., object], passes: bool
) -> None:
    released = parameters(lambda game, to=9, *, misere=False: None)
    assert is_compatible(released, parameters(changed)) == passes


if __name__ == "__main__":
    entries = package_outline().items()
    lines = [f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries]
    print("{", ",\n".join(lines), "}", sep="\n")
