"""Tables of Grundy values, outcomes or scores."""

import json
from dataclasses import dataclass, field, fields
from typing import Any, Unpack

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._games import Game, Games, Path
from ._options import DomainOptions, domain, natural
from ._period import Period, period_of
from ._shown import Plotted
from ._value import Outcome, Value, known_value
from ._words import arguments, optional_integer

Position = int | tuple[Any, ...]


def _tuple(words: list[Any]) -> tuple[Any, ...]:
    return tuple(arguments(words) if words and isinstance(words[0], str) else words)


def _position(numbers: int | list[Any]) -> Position:
    return _tuple(numbers) if isinstance(numbers, list) else numbers


def _same(own: Any, other: Any) -> bool:
    if not isinstance(own, np.ndarray):
        return not isinstance(other, np.ndarray) and bool(own == other)
    masks = np.ma.getmaskarray(own), np.ma.getmaskarray(other)
    return np.array_equal(own, other) and np.array_equal(*masks)


@dataclass(frozen=True, kw_only=True)
class Genus:
    """How a heap behaves in misère play. Its `str` is the symbol, such as "4^146"."""

    symbol: str
    tame: bool
    """Whether it behaves as a position of Nim, in every sum of tame games."""
    misere_values: tuple[int, ...]
    """With 0, 1, 2 and more Nim heaps of 2 added. The last two alternate for ever."""

    def __str__(self) -> str:
        return self.symbol


@dataclass(frozen=True, kw_only=True, eq=False)
class Table(Plotted):
    """A game's table. Of `values`, `outcomes` and `scores`, at most one is not None.

    That array has an axis for each parameter. Where the domain leaves positions
    out, it is a masked array. For lists of heaps it runs beside `positions`.
    """

    values: NDArray[np.integer[Any]] | None = None
    """The Grundy values."""
    outcomes: NDArray[np.str_] | None = None
    """Where values do not apply: "W", "L" or "D" for the player to move."""
    scores: NDArray[np.integer[Any]] | None = None
    """In a game with scores, the mover's best leads."""
    start: tuple[int, ...] | None
    """The position at index 0 of every axis."""
    positions: list[tuple[Any, ...]] | None = field(repr=False)
    """Every position, if they have lists or strings, or are listed."""
    max: int | None
    """The largest value."""
    max_at: Position | None
    """The first position that has it."""
    sum: int | None
    """The sum of the values."""
    zeros: int
    """The number of losing positions."""
    period: Period | None
    """The period, if one was found. It may rest on heaps beyond a short table."""
    classes: dict[Position, Outcome | None] | None = field(default=None, repr=False)
    """In a partizan game, who wins each position whoever starts."""
    game_values: dict[Position, Value | None] | None = field(default=None, repr=False)
    """In a partizan game, the value of each position, where it is in reach."""
    genera: dict[int, Genus] | None = field(default=None, repr=False)
    """The genus of each heap, if they were asked for."""
    _losing: list[Position] | None = field(repr=False)

    @property
    def losing(self) -> list[Position]:
        """The positions that the player to move loses, in order."""
        if self._losing is not None:
            return self._losing
        if self.values is not None:
            lost = self.values == 0
        elif self.scores is not None:
            lost = self.scores < 0
        elif self.outcomes is not None:
            lost = self.outcomes == "L"
        else:
            raise ValueError("a summary lists no positions; ask with losing=True")
        indices = np.argwhere(np.ma.filled(lost, False)).tolist()
        if self.positions is not None:
            return [self.positions[index] for (index,) in indices]
        start = self.start or ()
        found = (tuple(map(int.__add__, start, index)) for index in indices)
        return [numbers[0] if len(start) == 1 else numbers for numbers in found]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and all(
            _same(getattr(self, each.name), getattr(other, each.name))
            for each in fields(self)
            if each.compare
        )


def table_of(answer: _native.Answer, dtype: DTypeLike = np.int64) -> Table:
    report, kind = json.loads(answer.table_outline()), np.dtype(dtype)
    arrays: dict[str, Any] = {}
    if name := report["entries"]:
        width = 1 if name == "outcomes" else kind.itemsize
        signed = name == "outcomes" or kind.kind == "i"
        cells, is_left_out = answer.table_entries(width, signed)
        if name == "outcomes":
            entries = np.array(["L", "D", "W"])[cells.view(np.int8) + 1]
        else:
            entries = cells.view(kind)
        if is_left_out is not None:
            entries = np.ma.MaskedArray(entries, is_left_out)
        arrays[name] = entries.reshape(report["shape"])
    if "classes" in report:
        keys = [_position(numbers) for numbers in report["positions"]]
        arrays["classes"] = dict(zip(keys, report["classes"]))
        arrays["game_values"] = dict(zip(keys, map(known_value, report["values"])))
        if report["start"]:
            del report["positions"]
    if "genera" in report:
        arrays["genera"] = {
            it["heap"]: Genus(
                symbol=it["symbol"],
                tame=it["tame"],
                misere_values=tuple(it["misere_values"]),
            )
            for it in report["genera"]
        }
    most, positions, losing = (
        report["max"],
        report.get("positions"),
        report.get("losing"),
    )
    return Table(
        **arrays,
        start=report["start"] and tuple(report["start"]),
        positions=positions and [_tuple(words) for words in positions],
        max=most and most["value"],
        max_at=most and _position(most["heap"]),
        sum=optional_integer(report["sum"]),
        zeros=report["zeros"],
        period=period_of(report),
        _losing=losing and [_position(numbers) for numbers in losing],
        _display=answer,
    )


def table(
    game: Game,
    to: int | None = None,
    *,
    misere: bool = False,
    summary: bool = False,
    losing: bool = False,
    genus: bool = False,
    dtype: DTypeLike = np.int64,
    checkpoint: Path | None = None,
    **options: Unpack[DomainOptions],
) -> Table:
    """Tabulate a game, with every parameter from `start` (0) to `to` inclusive.

    `ranges={"k": range(3, 13)}` gives the numbers of one parameter, `where` is a
    formula that filters, and `length` is that of a list, or of a string of the
    letters in `alphabet`. `positions` lists them, or is a formula that does.
    `summary` asks only for the totals, and `losing` only for the losing positions.
    `genus` adds the `genera` of a game of single heaps.
    A `dtype` that is too narrow for a value is an error. `checkpoint` is a file
    that keeps the values, from which a later call resumes.

    >>> table("sub:1,3,4", 13).values
    array([0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2])
    >>> table("wythoff", 5).losing
    [(0, 0), (1, 2), (2, 1), (3, 5), (5, 3)]
    """
    kind = np.dtype(dtype)
    if kind.kind not in "iu" or not kind.isnative:
        raise ValueError(f"dtype must be a type of integers, not {kind}")
    if summary and losing:
        raise ValueError("summary and losing cannot be used together")
    games = Games(options, DomainOptions)
    request: dict[str, Any] = {
        "command": "table",
        "game": games.name(game),
        "misere": bool(misere),
        "summary": bool(summary),
        "losing": bool(losing),
        "genus": bool(genus),
    }
    request |= domain(to, options)
    if request["to"] and not (summary or losing or misere or request["range"]):
        # An array that cannot fit is refused before its values are computed.
        length = max(request["to"] - (request["from"] or 0), 0)
        games.job.afford(natural("to", length * kind.itemsize))
    return table_of(games.ask(request, checkpoint), kind)
