"""The search for a game's pattern."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from ._games import Game, Games, Path
from ._options import DomainOptions, domain, verdicts
from ._period import Period, period_of
from ._shown import Shown
from ._table import Table, table_of
from ._words import arguments


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A description that holds on every position that was checked."""

    text: str
    """Python that `check` accepts, or the name of a game."""
    status: Literal["proved", "conjecture"]
    """Whether it is proved for all larger positions too."""
    proved_where: str | None = field(default=None, repr=False)
    """For a conjecture, the part of the scope on which it is proved."""
    weak: bool = field(default=False, repr=False)
    """Whether it rests on so few positions that it is only a guess."""


@dataclass(frozen=True, kw_only=True)
class Beyond:
    """What the conjectures have held on, beyond the table."""

    searched: int
    """How many further positions were searched."""
    far: int
    """At how many others a formula agrees with its own values after one move."""
    text: str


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
    witness: list[Any]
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
    draw_if: Finding | None = None
    """When neither player wins, in a game with draws or tied scores."""
    draws: int = 0
    """How many positions of the table are drawn or tied."""
    extent: str = ""
    """Which positions the table has."""
    beyond: Beyond | None = None
    """What else the conjectures were checked on."""
    notes: list[str] = field(default_factory=list)
    """How the request was read, and what might do better."""


def _lines(values: Mapping[Any, Any] | Iterable[Any]) -> str:
    """Write a table as a program would print it."""
    if not isinstance(values, Mapping):
        return " ".join(map(str, values))
    rows = ((key if isinstance(key, tuple) else (key,), values[key]) for key in values)
    return "".join(" ".join(map(str, (*key, value))) + "\n" for key, value in rows)


def discover(
    game: Game | None = None,
    to: int | None = None,
    *,
    values: Path | Mapping[Any, Any] | Iterable[Any] | None = None,
    features: Iterable[str] = (),
    misere: bool = False,
    emit: Literal["python", "cpp", "rust"] | None = None,
    main: Literal["one", "counted", "eof"] | None = None,
    read: str | None = None,
    heaps: bool = False,
    expect: Literal["winner", "grundy", "score"] | None = None,
    say: Iterable[str] | None = None,
    lookup: bool = False,
    dot: bool = False,
    **options: Unpack[DomainOptions],
) -> Discovery:
    """Look for the simplest formulas for the losing positions and the Grundy values.

    The positions are given as for `table`; by default they take about a second.
    In place of a game, `values` is a table of your own: a file, a dict by position,
    or a sequence. `features` are formulas of your own that the search may use.
    What is found is then proved, if it can be, and tried beyond the table.

    `emit` asks for a source file and `dot` for a drawing of the automaton; having
    none is then a `LimitError`. `main`, `read`, `heaps`, `expect` and `say` make the
    file a program for a judge, and `lookup` makes it hold the whole table.

    >>> discover("sub:1,3,4").lose_if
    Finding(text='n % 7 in (0, 2)', status='proved')
    >>> discover(values=[0, 1, 0, 1]).grundy.weak
    True
    """
    if (game is None) == (values is None):
        raise TypeError("give either a game or values")
    if values is not None and not isinstance(values, str | os.PathLike):
        options["files"] = {**options.get("files", {}), "values": _lines(values)}
        values = "values"
    games = Games(options, DomainOptions)
    request: dict[str, object] = {
        "game": None if game is None else games.name(game),
        "values": None if values is None else os.fspath(values),
        "feature": [features] if isinstance(features, str) else list(features),
        "misere": bool(misere),
    }
    request |= {"emit": emit, "dot": bool(dot), "lookup": bool(lookup), "main": main}
    request |= {
        "read": read,
        "heaps": bool(heaps),
        "expect": expect,
        "say": verdicts(say),
    }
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
            Refuted(text=it["text"], witness=arguments(it["witness"]))
            for it in report.get("refuted", [])
        ],
        scope=report.get("scope"),
        dot=report.get("dot"),
        draw_if=finding("draw_if"),
        draws=report["draws"],
        extent=report["extent"],
        beyond=Beyond(**report["beyond"]) if "beyond" in report else None,
        notes=report["notes"],
        _display=answer,
    )
