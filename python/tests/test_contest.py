"""Strings, listed positions, tables of the user's own, and the test of a program."""

import sys

import pytest

import boyi


def unequal_pairs(s):
    return [s[:i] + s[i + 2 :] for i in range(len(s) - 1) if s[i] != s[i + 1]]


def bash(n, m):
    return [(n - k, m) for k in range(1, min(n, m) + 1)]


def test_strings_come_back_as_strings():
    table = boyi.table(unequal_pairs, alphabet="01", length=2)
    assert table.losing == [("00",), ("11",)]
    found = boyi.check(unequal_pairs, alphabet="01", lose_if="len(s) < 2")
    assert found.counterexample.position == ["00"]


def test_positions_may_be_given_themselves():
    def moves(grid):
        return [grid[1:]] if grid else []

    grids = [((0, 1),) * rows for rows in range(40)]
    found = boyi.discover(moves, positions=grids, features=["len(grid)"])
    assert (found.grundy.text, found.checked) == ("len(grid) % 2", 40)


def test_a_range_may_have_no_end():
    found = boyi.check(bash, lose_if="n % (m + 1) == 0", ranges={"m": (3, None)})
    assert found and found.extent == "n=0..127, m=3..130" and not found.weak


def test_values_are_a_file_a_dict_or_a_sequence(tmp_path):
    path = tmp_path / "table.txt"
    path.write_text("".join(f"{n} {n % 3}\n" for n in range(40)))
    for values in path, {n: n % 3 for n in range(40)}, [n % 3 for n in range(40)]:
        assert boyi.discover(values=values).grundy.text == "n % 3"
    pairs = {(a, b): a != b for a in range(9) for b in range(9)}
    assert boyi.discover(values=pairs).lose_if.text == "a == b"
    with pytest.raises(TypeError):
        boyi.discover("nim", values=[0, 1])


def test_an_emitted_program_passes_and_a_changed_one_does_not(tmp_path):
    path, say = tmp_path / "main.py", ("Yes, she", "No")
    code = boyi.discover(bash, start=1, emit="python", main="eof", say=say).code
    path.write_text(code)
    assert boyi.stress(bash, [sys.executable, path], 9, start=1, batch="eof", say=say)
    path.write_text(code.replace("m + 1", "m + 2"))
    found = boyi.stress(bash, [sys.executable, path], start=1, batch="eof", say=say)
    assert found.counterexample.position == [2, 1]
    assert found.counterexample.run.failure == "wrong"
    with pytest.raises(OSError):
        boyi.stress(bash, tmp_path / "missing")
