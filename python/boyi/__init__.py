"""boyi, an exact solver for two-player games: who wins, by which move, and why.

>>> import boyi
>>> boyi.solve("nim", [3, 4, 5]).moves[0].to
[1, 4, 5]
>>> boyi.matrix([[3, -2], [-2, 1]]).value
Fraction(-1, 8)

Every function that computes also takes `lang` ("en" or "zh"), `time_limit` in
seconds, `memory_limit` in MiB, and `threads`. It raises `ValueError` for bad
input, `LimitError` past a limit, and `OSError` if a file cannot be used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._moves import parts, scored
from ._nodes import chance, choose, payoff

# The rest loads on first use, so that rule files and the command start at once.
if TYPE_CHECKING:
    from ._arrays import nim_inv, nim_mul
    from ._bets import Bet, BetAudit, Simulation, audit_bet, design_bets, simulate_bet
    from ._check import Check, Counterexample, Evidence, Run, check, stress
    from ._discover import Automaton, Beyond, Discovery, Finding, Refuted, discover
    from ._matrix import Correlated, Equilibrium, MatrixSolution, MixReview, matrix
    from ._native import LimitError, Nimber
    from ._native import __version__ as __version__
    from ._period import Period, PeriodReport, period
    from ._prove import Proof, prove
    from ._quotient import Quotient, quotient
    from ._rule import PartizanRule, Rule
    from ._solve import Move, Solution, solve
    from ._survey import RareValues, SurveyedQuotient, SurveyRow, survey
    from ._table import Genus, Table, table
    from ._tree import SetStrategy, StrategyReview, TreeEquilibrium, TreeSolution, tree
    from ._value import Value
else:
    _MODULES = (
        "native value solve period rule matrix bets check discover prove survey "
        "quotient tree table arrays"
    )

    def __getattr__(name: str) -> object:
        for module in _MODULES.split() if name in __dir__() else ():
            found = getattr(import_module(f"._{module}", __name__), name, None)
            if found is not None:
                return globals().setdefault(name, found)
        raise AttributeError(f"module 'boyi' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__all__ = [
    "Automaton",
    "Bet",
    "BetAudit",
    "Beyond",
    "Check",
    "Correlated",
    "Counterexample",
    "Discovery",
    "Equilibrium",
    "Evidence",
    "Finding",
    "Genus",
    "LimitError",
    "MatrixSolution",
    "MixReview",
    "Move",
    "Nimber",
    "PartizanRule",
    "Period",
    "PeriodReport",
    "Proof",
    "Quotient",
    "RareValues",
    "Refuted",
    "Rule",
    "Run",
    "SetStrategy",
    "Simulation",
    "Solution",
    "StrategyReview",
    "SurveyRow",
    "SurveyedQuotient",
    "Table",
    "TreeEquilibrium",
    "TreeSolution",
    "Value",
    "audit_bet",
    "chance",
    "check",
    "choose",
    "design_bets",
    "discover",
    "matrix",
    "nim_inv",
    "nim_mul",
    "parts",
    "payoff",
    "period",
    "prove",
    "quotient",
    "scored",
    "simulate_bet",
    "solve",
    "stress",
    "survey",
    "table",
    "tree",
]
