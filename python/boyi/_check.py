"""The test of a user's own formula or program."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from . import _native
from ._games import Game, Games, Path
from ._options import DomainOptions, domain, optional, verdicts
from ._shown import Shown
from ._solve import Winner
from ._words import arguments, number_or_text, optional_integer


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """A move from a counterexample."""

    to: list[Any]
    """The position after it."""
    text: str
    """The move in words."""
    winner: Winner
    """Who wins that position, where the opponent is the first to move."""
    grundy: int | None
    """Its Grundy value, if it has one."""


@dataclass(frozen=True, kw_only=True)
class Run:
    """The run in which a program has failed."""

    failure: Literal["wrong", "output", "crash", "hang"]
    text: str
    """The failure in words."""
    input: str
    expected: str
    output: str
    errors: str
    """The start of its standard error."""


@dataclass(frozen=True, kw_only=True)
class Counterexample:
    """A position at which a formula or a program is wrong."""

    position: list[Any]
    claimed: int | str
    """A number, "lose" or "win" for the player to move, or the failure of a run."""
    actual: int | str
    """What is true: a number, or "lose", "win" or "draw"."""
    reason: str
    """How the moves show it."""
    moves: list[Evidence]
    """The first of those moves."""
    run: Run | None = field(default=None, repr=False)
    """The run that shows it, if a program was tested."""


@dataclass(frozen=True, kw_only=True)
class Check(Shown):
    """What `check` or `stress` found. It is true if nothing failed."""

    counterexample: Counterexample | None
    """The one with the least sum."""
    checked: int
    """The number of positions that it was checked on."""
    extent: str = field(default="", repr=False)
    """Which positions those are."""
    weak: bool = field(default=False, repr=False)
    """Whether it has held on so few that this means little."""
    notes: list[str] = field(default_factory=list, repr=False)
    """How the request was read."""

    def __bool__(self) -> bool:
        return self.counterexample is None


def check(
    game: Game,
    to: int | None = None,
    *,
    lose_if: str | None = None,
    grundy: str | None = None,
    score: str | None = None,
    misere: bool = False,
    **options: Unpack[DomainOptions],
) -> Check:
    """Hold one formula against a game's table, whose positions are given as for `table`.

    A formula is the text of a Python expression over the parameters, with helpers
    such as `xor` and `is_prime`. In `grundy` and `score` it can call itself as `G`.

    >>> check("sub:1,3,4", lose_if="n % 5 == 0").counterexample.position
    [2]
    """
    claims = {"lose_if": lose_if, "grundy": grundy, "score": score}
    given = [claim for claim in claims.values() if claim is not None]
    if len(given) != 1 or not isinstance(given[0], str):
        raise TypeError("give one of lose_if, grundy and score, as a string")
    games = Games(options, DomainOptions)
    name = games.name(game)
    request = {"command": "check", "game": name, "misere": bool(misere)}
    return _report(games, name, games.ask(request | claims | domain(to, options)))


def stress(
    game: Game,
    command: Path | Sequence[Path],
    to: int | None = None,
    *,
    input: str | None = None,
    batch: Literal["counted", "eof"] | None = None,
    expect: Literal["winner", "grundy", "score"] = "winner",
    say: Iterable[str] | None = None,
    count: int | None = None,
    timeout: float | None = None,
    misere: bool = False,
    **options: Unpack[DomainOptions],
) -> Check:
    """Run a program on small positions and then on random ones, and check what it prints.

    `command` is the program, or a list of it and its arguments; no shell is involved.
    `input` is a formula that gives the input of one position, by default its words on
    a line. With `batch`, a run takes many: after their count, or until the end. `say`
    has the program's words for a win and a loss. A run has hung after `timeout` seconds.
    """
    words = [command] if isinstance(command, str | os.PathLike) else command
    games = Games(options, DomainOptions)
    name = games.name(game)
    request: dict[str, Any] = {
        "command": "stress",
        "game": name,
        "misere": bool(misere),
    }
    request |= {"input": input, "batch": batch, "expect": expect, "say": verdicts(say)}
    request |= {"count": optional("count", count, 1), "timeout": timeout}
    program = [os.fspath(word) for word in words]
    return _report(
        games, name, games.ask(request | domain(to, options), command=program)
    )


def _report(games: Games, name: str, answer: _native.Answer) -> Check:
    report = json.loads(answer.json())

    def evidence(move: dict[str, Any]) -> Evidence:
        return Evidence(
            to=games.position(name, move["to"]),
            text=move["text"],
            winner=move["winner"],
            grundy=optional_integer(move["grundy"]),
        )

    found = report["counterexample"]
    counterexample = found and Counterexample(
        position=arguments(found["position"]),
        claimed=number_or_text(found["claimed"]),
        actual=number_or_text(found["actual"]),
        reason=found["reason"],
        moves=[evidence(move) for move in found["moves"]],
        run=Run(**found["run"]) if "run" in found else None,
    )
    return Check(
        counterexample=counterexample,
        checked=report["checked"],
        extent=report["extent"],
        weak=report["weak"],
        notes=report["notes"],
        _display=answer,
    )
