"""Times `boyi.nim_mul` beside NumPy's XOR, and a rule on both of its paths."""

import functools
import statistics
import timeit
from collections.abc import Callable, Iterator, Sequence
from math import isqrt

import numpy as np

import boyi


def summary(seconds: Sequence[float]) -> tuple[float, str]:
    """The median, and that in words with its spread."""
    low, median, high = statistics.quantiles(seconds, method="inclusive")
    return median, f"{1000 * median:.2f} ms ± {(high - low) / median / 2:.0%}"


def compare(
    job: str,
    ours: Callable[[], object],
    peer: str,
    theirs: Callable[[], object],
    rounds: int,
) -> None:
    runs = [
        [timeit.timeit(it, number=1) for it in (ours, theirs)] for _ in range(rounds)
    ]
    (own, own_text), (other, other_text) = map(summary, zip(*runs))
    ratio = (
        f"{own / other:.2f}× the time" if own > other else f"{other / own:.1f}× as fast"
    )
    print(f"| {job} | {own_text} | {peer} | {other_text} | {ratio} |")


def squares(n: int) -> Iterator[int]:
    for k in range(1, isqrt(n) + 1):
        yield n - k * k


a, b = np.random.default_rng(1).integers(2**64, size=(2, 2**20), dtype=np.uint64)
compare(
    "`nim_mul`, 2^20 values", lambda: boyi.nim_mul(a, b), "`a ^ b`", lambda: a ^ b, 201
)
called_back = functools.partial(squares)
assert boyi.table(squares, 999) == boyi.table(called_back, 999)
compare(
    "taking a square to 50,000, as a function",
    lambda: boyi.table(squares, 50_000),
    "the same, called back",
    lambda: boyi.table(called_back, 50_000),
    5,
)
