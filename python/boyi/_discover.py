"""The search for a game's pattern."""

import json
from dataclasses import dataclass, field
from typing import Literal, Unpack

from ._games import Game, Games
from ._options import DomainOptions, domain
from ._period import Period, period_of
from ._shown import Shown
from ._table import Table, table_of
from ._words import integer


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A description that holds on every position that was checked."""

    text: str
    """Python that `check` accepts, or the name of a game."""
    status: Literal["proved", "conjecture"]
    """Whether it is proved for all larger positions too."""
    proved_where: str | None = field(default=None, repr=False)
    """For a conjecture, the part of the scope on which it is proved."""


@dataclass(frozen=True, kw_only=True)
class Automaton:
    """A machine that reads the digits of a position and says who wins."""

    numeration: str
    """How it writes numbers: "binary", "base 3" and so on, or "zeckendorf"."""
    states: int
    status: Literal["proved"]


@dataclass(frozen=True, kw_only=True)
class Refuted:
    """A formula that holds on the table, but not on the whole scope."""

    text: str
    witness: list[int]
    """A position at which, or at an option of which, it is wrong."""


@dataclass(frozen=True, kw_only=True)
class Discovery(Shown):
    """What `discover` found. Finding nothing is an answer."""

    lose_if: Finding | None
    """When the player to move loses."""
    grundy: Finding | None
    """The Grundy value."""
    score: Finding | None
    """In a game with scores, the mover's best lead."""
    known_as: Finding | None
    """A built-in game with the same table."""
    checked: int
    """How many positions were checked."""
    period: Period | None
    """The proved period, if the game has one."""
    table: Table = field(repr=False)
    """The beginning of the table."""
    code: str | None = field(repr=False)
    """The source file, if one was asked for."""
    automaton: Automaton | None = None
    """A proved automaton for who wins."""
    refuted: list[Refuted] = field(default_factory=list)
    """The formulas that were found and then refuted."""
    scope: str | None = None
    """The positions that a proof is about, in words."""
    dot: str | None = field(default=None, repr=False)
    """The automaton for Graphviz, if that was asked for."""


def discover(
    game: Game,
    to: int | None = None,
    *,
    misere: bool = False,
    emit: Literal["python", "cpp", "rust"] | None = None,
    dot: bool = False,
    **options: Unpack[DomainOptions],
) -> Discovery:
    """Look for the simplest formulas for the losing positions and the Grundy values.

    The positions are given as for `table`; by default they take about a second.
    What is found is then proved, if it can be. `emit` asks for a source file and
    `dot` for a drawing of the automaton; having none is then a `LimitError`.

    >>> discover("sub:1,3,4").lose_if
    Finding(text='n % 7 in (0, 2)', status='proved')
    """
    games = Games(options, DomainOptions)
    request: dict[str, object] = {"game": games.name(game), "misere": bool(misere)}
    request |= {"emit": emit, "dot": bool(dot)}
    answer = games.ask({"command": "discover", **request, **domain(to, options)})
    report = json.loads(answer.json())

    def finding(name: str) -> Finding | None:
        return Finding(**report[name]) if report.get(name) else None

    return Discovery(
        lose_if=finding("lose_if"),
        grundy=finding("grundy"),
        score=finding("score"),
        known_as=finding("known_as"),
        checked=report["checked"],
        period=period_of(report),
        table=table_of(answer.of_table()),
        code=report.get("code"),
        automaton=report["automaton"] and Automaton(**report["automaton"]),
        refuted=[
            Refuted(text=it["text"], witness=[integer(word) for word in it["witness"]])
            for it in report.get("refuted", [])
        ],
        scope=report.get("scope"),
        dot=report.get("dot"),
        _display=answer,
    )
