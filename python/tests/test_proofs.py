"""Proofs from Python, and a second opinion on them from Z3."""

import random

import pytest
import z3

import boyi

TAKE = """
def moves(n):
    for k in {amounts}:
        if k <= n:
            yield n - k
"""
PAIR = """
def moves(a, b):
    for k in range(1, a + 1, {step}):
        yield a - k, b
    if b > {floor}:
        yield from ((a, left) for left in range({floor}, b, {step}))
"""
RACE = """
def result(n):
    if n >= {goal}:
        return "lose" if n == {goal} else "win"


def moves(n):
    return range(n + 1, n + {step} + 2)
"""
FALL = """
def moves(n):
    return [n - 1, n - {step} - 1] if n > 0 else []
"""


def answers(smt):
    """What Z3 says to each check of a file."""
    context = z3.Context()
    script = "(set-option :timeout 20000)\n" + smt
    return z3.Z3_eval_smtlib2_string(context.ref(), script).split()


def linear_claims(rng):
    """Rules, each with a formula that discover has found for it and with a mutant."""
    for round_ in range(16):
        source = (TAKE, PAIR, RACE, FALL)[round_ % 4].format(
            amounts=sorted(rng.sample(range(1, 7), 2)),
            step=rng.randint(1, 2),
            floor=rng.randint(0, 2),
            goal=rng.randint(10, 30),
        )
        misere = rng.random() < 0.4
        found = boyi.discover(source_rule(source), 60, misere=misere)
        first = "a" if "moves(a" in source else "n"
        for kind in "lose_if", "grundy":
            if finding := getattr(found, kind):
                far = rng.choice([7, 10**12, 3**70])
                mutant = f"({finding.text}) + ({first} == {far})"
                if kind == "lose_if":
                    mutant = f"bool({finding.text}) != ({first} == {far})"
                for formula in finding.text, mutant:
                    yield source, {kind: formula, "misere": misere}


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def source_rule(source):
    with open("rule.py", "w") as file:
        file.write(source)
    return "rule.py"


def test_z3_agrees_on_linear_claims():
    verdicts = []
    for source, claim in linear_claims(random.Random(15)):
        try:
            proof = boyi.prove(source_rule(source), smt=True, **claim)
        except boyi.LimitError:
            continue
        if proof.smt:
            said = answers(proof.smt)
            assert len(said) == 6, said
            assert set(said) == ({"unsat"} if proof else {"sat", "unsat"}), proof.smt
            verdicts.append(proof.proved)
    assert verdicts.count(True) >= 10
    assert verdicts.count(False) >= 10


def test_a_function_is_proved_and_refuted():
    def moves(n):
        yield from range(max(n - 3, 0), n)
        if n == 10**20:
            yield 0

    refuted = boyi.prove(moves, lose_if="n % 4 == 0")
    assert (bool(refuted), refuted.witness) == (False, [10**20])
    proof = boyi.prove(moves, grundy="n % 4", where="n < 10**20", explain=True)
    assert proof
    assert "n → n - n % 4" in str(proof)
    assert boyi.discover(moves, 100).refuted[0].witness == [10**20]
    with pytest.raises(boyi.LimitError, match="beyond the method"):
        boyi.prove("nim", lose_if="n * n == 0")
    with pytest.raises(TypeError):
        boyi.prove("nim")


def test_an_automaton_stands_in_for_a_formula():
    source = """
def moves(a, b):
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))
    for k in range(1, min(a, b) + 1):
        if min(a, b) - k >= 3 and max(a, b) - k >= 4:
            yield a - k, b - k
"""
    found = boyi.discover(source_rule(source), 40, emit="python", dot=True)
    assert found.lose_if is None
    assert (found.automaton.numeration, found.automaton.status) == (
        "zeckendorf",
        "proved",
    )
    assert found.dot.startswith("digraph")
    emitted = {}
    exec(found.code, emitted)  # noqa: S102
    losing = {tuple(it) for it in boyi.table("rule.py", 150).losing}
    pairs = [(a, b) for a in range(151) for b in range(151)]
    assert {it for it in pairs if not emitted["first_wins"](*it)} == losing
