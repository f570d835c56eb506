"""Misère quotients, genera, and their surveys."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import boyi


def kayles(n):
    for rest in (n - 1, n - 2):
        for left in range(rest + 1):
            yield boyi.parts(left, rest - left)


def test_a_quotient_has_the_fields_of_the_command():
    found = boyi.quotient("0.123")
    assert (found.order, found.p_portion, found.heaps) == (20, 5, 23)
    assert found.generators == {"a": 1, "b": 3, "c": 8, "d": 9}
    assert found.growth[9] == (20, 5)
    assert found.element(10**100 + 8) == found.element(8) == "c"
    assert "order 20" in str(found)
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_function_has_a_partial_quotient():
    found = boyi.quotient(kayles, 30)
    assert (found.order, found.period, found.gave_up) == (40, None, False)
    assert found.heap_elements == boyi.quotient("kayles", 30).heap_elements
    for heap in (31, -1):
        with pytest.raises(ValueError, match="heap"):
            found.element(heap)


def test_a_time_limit_leaves_the_last_quotient():
    found = boyi.quotient("grundy", time_limit=0.5)
    assert found.gave_up
    assert found.heaps <= 28


def test_wild_sums_of_any_size_are_solved():
    solution = boyi.solve("0.123", [10**12, 10**9 + 3], misere=True)
    assert solution.basis == "period"
    for move in solution.moves:
        assert boyi.solve("0.123", move.to, misere=True).winner == "second"


def test_genera():
    genera = boyi.table("kayles", 9, start=4, genus=True).genera
    assert [str(genus) for genus in genera.values()][:2] == ["1^031", "4^146"]
    assert [heap for heap, genus in genera.items() if not genus.tame] == [5, 9]
    with pytest.raises(ValueError, match="single heaps"):
        boyi.table("wythoff", 3, genus=True)


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_survey_resumes_and_keeps_apart_from_normal_play(tmp_path, name):
    path = tmp_path / name
    rows = boyi.survey(["0.123", "0.07"], 25, misere=True, output=path)
    assert [row.quotient.order for row in rows] == [20, 144]
    saved = path.read_bytes()
    assert boyi.survey(["0.123", "0.07"], 25, misere=True, output=path) == rows
    with ThreadPoolExecutor() as pool:
        assert boyi.survey(["0.123", "0.07"], 25, misere=True, executor=pool) == rows
    with pytest.raises(ValueError, match="misère"):
        boyi.survey("0.123", output=path)
    assert path.read_bytes() == saved
