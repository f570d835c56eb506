"""Misère quotients of games of heaps."""

import json
from dataclasses import dataclass, field
from typing import Unpack

from ._games import Game, Games
from ._options import GameOptions, natural, optional
from ._period import Period, period_of
from ._shown import Shown


@dataclass(frozen=True, kw_only=True)
class Quotient(Shown):
    """A commutative monoid that decides misère play. Its elements are words, like "ab^2".

    The player to move loses a sum just if the product of its heaps' elements is losing.
    """

    order: int
    """The number of elements."""
    p_portion: int
    """How many of them are losing."""
    heaps: int
    """The largest heap that was verified. Without a period, it holds only up to that."""
    period: Period | None
    """The proved period of the heaps' elements. With one, it holds for all heaps."""
    gave_up: bool
    """Whether a limit ended the search, and not a period or `to`."""
    generators: dict[str, int] = field(repr=False)
    """The least heap of each generator."""
    relations: list[tuple[str, str]] = field(repr=False)
    """Equal words. Replacing left by right turns any product into its element's word."""
    losing: list[str] = field(repr=False)
    heap_elements: list[str] = field(repr=False)
    """The element of each heap from 0 to `heaps`."""
    growth: dict[int, tuple[int, int]] = field(repr=False)
    """The order and the P-portion from each heap on with which the quotient grew."""

    def element(self, heap: int) -> str:
        """Return the element of a heap, which with a period may have any size."""
        if heap > self.heaps and self.period:
            start = self.period.preperiod
            heap = start + (heap - start) % self.period.period
        if natural("heap", heap) > self.heaps:
            raise ValueError(f"the quotient holds only up to heap {self.heaps}")
        return self.heap_elements[heap]


def quotient(
    game: Game, to: int | None = None, **options: Unpack[GameOptions]
) -> Quotient:
    """Compute and verify the misère quotient, up to the heap `to` or a proved period.

    After a second or two of work, or at `time_limit`, the answer is the last partial
    quotient that was reached.

    >>> kayles = quotient("kayles")
    >>> kayles.order, kayles.p_portion, kayles.period.period, kayles.element(5)
    (40, 9, 12, 'c')
    """
    games = Games(options, GameOptions)
    request = {"game": games.name(game), "to": optional("to", to)}
    answer = games.ask({"command": "quotient", **request})
    report = json.loads(answer.json())
    return Quotient(
        order=report["order"],
        p_portion=report["p_portion"],
        heaps=report["heaps"],
        period=period_of(report),
        gave_up=report["gave_up"],
        generators={it["name"]: it["heap"] for it in report["generators"]},
        relations=[(left, right) for left, right in report["relations"]],
        losing=report["losing"],
        heap_elements=report["heap_elements"],
        growth={it["heap"]: (it["order"], it["p_portion"]) for it in report["growth"]},
        _display=answer,
    )
