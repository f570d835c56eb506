"""The proof of a user's own formula."""

import json
from dataclasses import dataclass, field
from typing import Unpack

from ._games import Game, Games
from ._options import DomainOptions, domain
from ._shown import Shown
from ._words import integer


@dataclass(frozen=True, kw_only=True)
class Proof(Shown):
    """What `prove` found. It is true if the formula is proved."""

    proved: bool
    """Whether the formula holds on the whole scope. If not, it is refuted."""
    scope: str
    """The positions that the claim is about, in words."""
    witness: list[int] | None
    """A position at which, or at an option of which, the formula is wrong."""
    reason: str | None
    """What is wrong there."""
    smt: str | None = field(repr=False)
    """The obligations as SMT-LIB, if they were asked for."""

    def __bool__(self) -> bool:
        return self.proved


def prove(
    game: Game,
    *,
    lose_if: str | None = None,
    grundy: str | None = None,
    misere: bool = False,
    explain: bool = False,
    smt: bool = False,
    **options: Unpack[DomainOptions],
) -> Proof:
    """Prove one formula for every position, however large, or refute it.

    The scope is all that `start`, the lower ends of `ranges` and `length`, and
    `where` admit. A claim that is beyond the method raises `LimitError`. With
    `explain`, printing the result shows the proof.

    >>> prove("sub:1,3,4", lose_if="n % 7 in (0, 2)")
    Proof(proved=True, scope='all n ≥ 0', witness=None, reason=None)
    """
    claims = {"lose_if": lose_if, "grundy": grundy}
    given = [claim for claim in claims.values() if claim is not None]
    if len(given) != 1 or not isinstance(given[0], str):
        raise TypeError("give one of lose_if and grundy, as a string")
    games = Games(options, DomainOptions)
    request = {
        "command": "prove",
        "game": games.name(game),
        "misere": bool(misere),
        "explain": bool(explain),
        "smt": bool(smt),
    }
    answer = games.ask(request | claims | domain(None, options))
    report = json.loads(answer.json())
    witness = report["witness"]
    return Proof(
        proved=report["proved"],
        scope=report["scope"],
        witness=witness and [integer(word) for word in witness],
        reason=report.get("reason"),
        smt=report.get("smt"),
        _display=answer,
    )
