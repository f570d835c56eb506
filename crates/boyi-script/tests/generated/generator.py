"""Writes rules from grammar.txt, each with what CPython makes of it: generator.py FIRST_SEED COUNT.

A record is the seed, the source, and for each position a line of its two numbers and its
outcome: "error", "value" if the order of a set may be open, "skip" beyond a limit of CPython,
or the moves after "moves" or "unordered". U+0001 parts its pieces, and U+0000 ends it.
"""

import contextlib
import random
import re
import sys
import warnings
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

STARTS = ["general"] * 4 + ["expression"] * 3 + ["fast"] * 2 + ["churning"]
STARTS += ["floating"] * 2 + ["collecting"] * 3 + ["everyday"] * 6
STARTS += ["flat"] * 4 + ["flatterm"] * 3
MISFITS_FOR = {"int", "small", "bound", "text", "str", "list", "set", "dict"}
MISFITS_FOR |= {"iterable", "sequence", "function", "class", "real", "counter", "deque"}
MOST_LINES = 20_000
# Its limit on digits, and two errors that the manual lists among the differences.
ONLY_IN_CPYTHON = "Exceeds the limit|in a comprehension iterable|arg must be a type"


def read_grammar() -> dict[str, list[list[str]]]:
    """Return the lines of each kind, each as its alternatives."""
    kinds: dict[str, list[list[str]]] = {}
    for line in Path(__file__).with_name("grammar.txt").read_text("utf-8").splitlines():
        if line.startswith("= "):
            lines = kinds[line[2:]] = []
        elif line and not line.startswith("// ") and line != "//":
            weight, _, rest = line.rpartition("× ")
            lines.append(rest.split(" ¦ ") * int(weight or 1))
    return kinds


GRAMMAR = read_grammar()


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.misfit_rate = self.random.choice([0, 0, 0, 0.1])
        self.has_open_order = self.has_unordered_moves = False
        self.last: dict[str, str] = {}

    def write(self, kind: str, depth: int) -> str:
        if kind in MISFITS_FOR and self.random.random() < self.misfit_rate:
            misfit = self.write("misfit", 0)
            self.has_open_order |= misfit == "None" or '"' in misfit
            return f"({misfit})"
        self.has_unordered_moves |= kind.startswith("unordered")
        lines = GRAMMAR[kind]
        is_leaf = depth <= 0 and kind != "text" or self.random.random() < 0.15
        ways = lines[0] if is_leaf else [way for line in lines for way in line]
        written = []
        for line in self.random.choice(ways).split("⏎"):
            indent = "    " * line.count("⇥")
            text = re.sub(r"\$(\|?)([a-z]+)", lambda hole: self.fill(hole, depth), line)
            written += [indent + part for part in text.lstrip("⇥").split("\n")]
        return "\n".join(written)

    def fill(self, hole: re.Match[str], depth: int) -> str:
        repeats, kind = hole.groups()
        if not repeats:
            self.last[kind] = self.write(kind, depth - 1)
        return self.last[kind]


def stand_in_for_boyi() -> ModuleType:
    module: Any = ModuleType("boyi")
    module.parts = lambda *positions: {"left": positions}
    module.scored = lambda points, position: {"points": points, "left": [position]}
    return module


def shown(move: Any) -> str:
    """Write a move as its points, and the two arguments of each position."""
    move = move if isinstance(move, dict) else {"left": [move]}
    words = [int(move.get("points", 0))]
    for position in move["left"]:
        first, second = (position, 2) if isinstance(position, int) else position
        words += [first, second]
    return " ".join(
        it if isinstance(it, str) else str(it).replace(" ", "") for it in words
    )


def outcome(source: str, n: int, m: int) -> str:
    lines = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        lines += frame.f_code.co_filename != __file__
        # An error is lost if it comes while a generator is closed, and tracing ends with it.
        if lines > MOST_LINES and event == "line":
            raise RecursionError
        return count

    names: dict[str, Any] = {"__name__": "rule", "print": lambda *_, **__: None}
    sys.settrace(count)
    try:
        exec(source, names)  # noqa: S102
        # A generator may go on to change what it has yielded.
        text = "; ".join(map(shown, names["moves"](n, m)))
    except (RecursionError, MemoryError):
        return "skip"
    except OverflowError as error:
        is_of_floats = re.search("float|range", str(error))
        return "error" if is_of_floats else "skip"
    except Exception as error:  # noqa: BLE001
        return "skip" if re.search(ONLY_IN_CPYTHON, str(error)) else "error"
    finally:
        sys.settrace(None)
    return "skip" if len(text) > 100_000 else "moves " + text


def depends_on_version(source: str) -> bool:
    """Whether CPython 3.11, which boyi follows, may treat its sets otherwise than this one."""
    if sys.version_info < (3, 12):
        return False
    # 3.11 builds a set of constants twice, and sorts a partial order in its own way.
    for display in re.findall(
        r"\{(?:[-+*\d(), ]|True)+,(?:[-+*\d(), ]|True)+\}", source
    ):
        with contextlib.suppress(Exception):
            once = frozenset(eval(f"[{display[1:-1]}]"))
            if list(once) != list(frozenset(list(once))):
                return True
    # It also reads all of an iterator for `issubset`.
    return (
        "sorted([frozenset" in source
        or ".issubset(" in source
        or "cmp_to_key" in source
    )


def record(seed: int) -> str:
    writer = Writer(seed)
    start = writer.random.choice(STARTS)
    source = writer.write(start, writer.random.randint(3, 5)) + "\n"
    has_open_order = writer.has_open_order or depends_on_version(source)
    parts = [str(seed), source]
    for _ in range(3 if start == "fast" else 1):
        n, m = writer.random.randint(-3, 70), writer.random.randint(-2, 12)
        found = outcome(source, n, m)
        if has_open_order and found.startswith("moves"):
            found = "value"
        elif writer.has_unordered_moves:
            found = found.replace("moves", "unordered", 1)
        parts.append(f"{n} {m} {found}")
    return "\x01".join(parts) + "\x00"


def main() -> None:
    if sys.platform == "linux":
        import resource

        # `xs += iter(xs)` never ends, and runs no line meanwhile.
        resource.setrlimit(resource.RLIMIT_AS, (1 << 28, 1 << 28))
    warnings.simplefilter("ignore")
    sys.modules["boyi"] = stand_in_for_boyi()
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        sys.stdout.buffer.write(record(seed).encode(errors="backslashreplace"))


main()
