"""Gives contest problems to `boyi discover`, and holds its code against their answers.

Usage: contest.py BOYI PROBLEMS [NAME ...]

PROBLEMS is a JSON object of problems by name. Each has a `rule`, the `options` of the
command, and a `target`: lose_if, grundy or score. One whose `answer` is known has it
as Python, beside a `sample(rng)` that draws positions up to the problem's real limits.
"""

import json
import random
import runpy
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

SAMPLES = 300
MOST_SECONDS = 10


def function(source: str, name: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "module.py")
        module.write_text(source)
        return runpy.run_path(str(module)).get(name)


def discover(boyi: str, problem: dict[str, Any]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        rule = Path(folder, "rule.py")
        rule.write_text(problem["rule"])
        options = [*problem["options"], "--emit", "python", "--json"]
        run = subprocess.run(
            [boyi, "discover", rule, *options], capture_output=True, check=False
        )
    report: dict[str, Any] = json.loads(run.stdout or run.stderr)
    return report


def verdict(problem: dict[str, Any], report: dict[str, Any]) -> str:
    target = problem["target"]
    name = "first_wins" if target == "lose_if" else target
    found = function(report.get("code", ""), name)
    if found is None:
        return "nothing"
    if not problem.get("answer"):
        return "unchecked"
    answer = function(problem["answer"], "answer")
    sample, rng = function(problem["sample"], "sample"), random.Random(1)
    for position in (sample(rng) for _ in range(SAMPLES)):
        given = not found(*position) if target == "lose_if" else found(*position)
        if given != answer(*position):
            return "wrong"
    return "right"


def main(boyi: str, path: str, *names: str) -> None:
    totals: Counter[str] = Counter()
    longest = 0.0
    for name, problem in json.loads(Path(path).read_text()).items():
        if names and name not in names:
            continue
        start = time.perf_counter()
        report = discover(boyi, problem)
        seconds = time.perf_counter() - start
        found = verdict(problem, report)
        if problem.get("answer"):
            totals[
                "slow" if found == "right" and seconds > MOST_SECONDS else found
            ] += 1
            longest = max(longest, seconds)
        text = (report.get(problem["target"]) or {}).get("text", "")
        print(f"{name:28} {found:9} {seconds:5.1f} s  {text[:160]}", flush=True)
    print(f"With a known answer: {dict(totals)}. The longest took {longest:.1f} s.")
    sys.exit(totals["wrong"] > 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
