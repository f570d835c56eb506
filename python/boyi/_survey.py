"""Surveys of whole families of games, on this machine or on many."""

import contextlib
import itertools
import json
import os
from collections.abc import Callable, Iterable
from concurrent import futures
from dataclasses import dataclass, field
from typing import Unpack

from . import _native
from ._games import Path
from ._options import Limits, job, optional
from ._period import Period, period_of

# Enough to keep a large cluster busy, and few enough for any scheduler.
_MOST_PENDING = 4096
_open_files: "set[_native.SurveyFile]" = set()


def _close_inherited_files() -> None:
    """A forked worker shares their locks, and would hold them if its parent were killed."""
    while _open_files:
        # It is busy if another thread was writing to it.
        with contextlib.suppress(RuntimeError, OSError):
            _open_files.pop().close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_close_inherited_files)


@dataclass(frozen=True, kw_only=True)
class RareValues:
    """A game's best sparse space: the parity mask that leaves the fewest heaps rare."""

    mask: int
    """A value is rare if it has an even number of bits in common with this."""
    alternates: bool
    """Whether that is reversed for every other heap."""
    count: int
    """How many heaps are rare."""
    last: int
    """The last of them."""


@dataclass(frozen=True, kw_only=True)
class SurveyedQuotient:
    """The misère quotient of a game in a survey."""

    order: int
    p_portion: int
    gave_up: bool
    """Whether it ran out of work or memory, as it does on an infinite quotient."""


@dataclass(frozen=True, kw_only=True)
class SurveyRow:
    """One game of a survey."""

    game: str
    """Its name. A code has no zeros at its end."""
    heaps: int
    """How many heaps, from 0, the row rests on."""
    period: Period | None
    max: int
    """The largest value among those heaps."""
    max_at: int
    """The first heap that has it."""
    rare: RareValues | None
    """For a code whose moves leave at most two heaps, and can split one."""
    quotient: SurveyedQuotient | None = field(default=None, repr=False)
    """In misère play. It holds up to the heap `heaps`, and `period` is then its own."""


def _row(line: str) -> SurveyRow:
    row = json.loads(line)
    return SurveyRow(
        game=row["game"],
        heaps=row["heaps"],
        period=period_of(row),
        max=row["max"]["value"],
        max_at=row["max"]["heap"],
        rare=row["rare"] and RareValues(**row["rare"]),
        quotient=row.get("quotient") and SurveyedQuotient(**row["quotient"]),
    )


def _survey_game(game: str, limit: int | None, misere: bool, limits: Limits) -> str:
    """The task of a worker. It has no effect, so an executor may run it again."""
    lines: list[str] = []
    job(limits).survey([game], limit, misere, lines.append)
    return lines[0]


def _distribute(
    games: list[str],
    submit: Callable[[str], "futures.Future[str]"],
    keep: Callable[[str], None],
) -> None:
    """Keep each row as it comes. If a task fails, those that have begun still count."""
    waiting, pending = iter(games), set["futures.Future[str]"]()
    failure: BaseException | None = None
    try:
        while True:
            try:
                for game in itertools.islice(waiting, _MOST_PENDING - len(pending)):
                    pending.add(submit(game))
            except futures.BrokenExecutor as error:
                failure, waiting = failure or error, iter(())
            if not pending:
                break
            done, pending = futures.wait(pending, None, futures.FIRST_COMPLETED)
            for task in done:
                try:
                    line = task.result()
                except Exception as error:  # noqa: BLE001 (it is raised below)
                    failure, waiting = failure or error, iter(())
                else:
                    keep(line)
            if failure:
                pending = {task for task in pending if not task.cancel()}
    finally:
        for task in pending:
            task.cancel()
    if failure:
        raise failure


def survey(
    games: str | Iterable[str],
    limit: int | None = None,
    *,
    misere: bool = False,
    executor: futures.Executor | None = None,
    output: Path | None = None,
    **limits: Unpack[Limits],
) -> list[SurveyRow]:
    """Look for the period of each game within `limit` heaps, and return the rows in order.

    In a code, "?" stands for every octal digit, and a game that is
    named twice has one row. The games run on all cores, or as one
    task each on `executor`: any of `concurrent.futures`, or a Dask client or its
    `get_executor()`. The limits then hold for each task. Rows are added to the file
    `output` as they come, and a later call takes them from there. With `misere`,
    each game gets its misère quotient, up to the heap `limit`.

    >>> [row.game for row in survey("0.?", 500) if row.period is None]
    ['0.6']
    """
    work, limit = job(limits), optional("limit", limit, 1)
    names = work.survey_games([games] if isinstance(games, str) else list(games))
    rows: dict[str, SurveyRow] = {}
    with contextlib.ExitStack() as stack:
        file = None
        if output is not None:
            file, finished = work.open_survey(output, limit, bool(misere))
            stack.callback(file.close)
            _open_files.add(file)
            stack.callback(_open_files.discard, file)
            rows.update((row.game, row) for row in map(_row, finished))

        def keep(line: str) -> None:
            if file:
                file.append(line)
            row = _row(line)
            rows[row.game] = row

        missing = [name for name in names if name not in rows]
        if executor is not None:
            pool = getattr(executor, "get_executor", lambda: executor)()
            own: Limits = {"threads": 1, **limits}
            _distribute(
                missing,
                lambda it: pool.submit(_survey_game, it, limit, bool(misere), own),
                keep,
            )
        elif missing:
            work.survey(missing, limit, bool(misere), keep)
    return [rows[name] for name in names]
