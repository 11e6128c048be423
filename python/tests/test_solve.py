import copy
import json
import pickle
from decimal import Decimal

import pytest

import logigrid as lg
from logigrid import build


def test_every_example_has_its_count_and_rows(example, answers):
    for name, answer in answers.items():
        puzzle = example(name)
        outcome = puzzle.solve()
        assert len(set(puzzle.solutions())) == answer["count"], name
        assert outcome.status == ("unique" if answer["count"] == 1 else "multiple"), name
        assert (outcome.other is None) == (answer["count"] == 1)
        if answer["count"] == 1:
            assert outcome.solution.rows() == answer["rows"], name
            assert outcome.solution.false_clues == answer.get("false", []), name


def test_a_status_is_its_plain_word(pets):
    status = pets.solve().status
    assert (str(status), f"{status}", json.dumps(status)) == ("unique", "unique", '"unique"')
    assert {"unique": 1}[status] == 1


def test_solving_from_marks_and_chosen_clues(pets):
    assert pets.solve(clues=[]).status == pets.solve(clues=["1"]).status == "multiple"
    assert pets.solve(clues=pets.clues).status == pets.solve(clues=[1, 2]).status == "unique"
    for given in ([lg.Mark("Bo", "eel")], lg.Mark("Bo", "dog", False), [(("Pet", "eel"), "Bo")]):
        assert pets.solve(given=given, clues="1").solution.together("Cy", "dog")
        assert pets.solve(given=given).status == "none"


def test_a_label_is_never_read_as_its_letters(pets):
    with pytest.raises(lg.InputError, match="no clue `12`"):
        pets.solve(clues="12")


@pytest.mark.parametrize(
    "options",
    [
        {"given": [("Amy", "cow")]},
        {"given": [("Amy", "cat", "no")]},
        {"given": {("Amy", "cat"): False}},
        {"given": ("Amy", "cat")},
        {"given": [(None, "cat")]},
        {"given": [("\ud800", "cat")]},
        {"clues": [True]},
        {"timeout": -1},
        {"timeout": "1"},
        {"work": -1},
        {"work": 1.5},
        {"stop": True},
    ],
)
def test_bad_options_are_refused(pets, options):
    with pytest.raises(lg.Error):
        pets.solve(**options)


def test_naming_items():
    puzzle = lg.parse("Seat: 1..2\nHat: red, blue\nCoat: red, green")
    assert puzzle.find_item(2) == puzzle.find_item(("seat", 2)) == ("Seat", "2")
    with pytest.raises(lg.InputError) as raised:
        puzzle.solve(given=[(1, "red")])
    assert raised.value.kind == "ambiguous"


def test_a_mark_is_the_same_either_way_round():
    mark = lg.Mark(a=("Seat", 1), b=("Hat", "red"), together=True)
    assert {mark, lg.Mark(("Hat", "red"), ("Seat", "1"))} == {mark}
    assert mark != mark.negated() and mark.a == ("Seat", "1")


def test_a_batch_keeps_its_order(example, pets):
    batch = [pets, example("rota"), pets.with_clue("Cy is cat")] * 20
    assert lg.solve_all(batch, threads=2) == [puzzle.solve() for puzzle in batch]


def test_results_pickle_and_copy(example, pets):
    murder = example("murder")
    values = [murder, murder.solve(), pets.solve(clues=[]), example("rota").optimize()]
    values += [pets.score([]), lg.Mark("a", "b"), murder.clues, murder.categories]
    for value in values:
        for protocol in (2, pickle.HIGHEST_PROTOCOL):
            assert pickle.loads(pickle.dumps(value, protocol)) == value
        assert copy.copy(value) == copy.deepcopy(value) == value


def test_a_chart_lines_up_and_cannot_steer_a_terminal():
    builder = lg.Builder()
    builder.category("名前", ["太郎さん", "Bo"])
    builder.category("Pet", ["cat", "d\u202eog"])
    builder.clue(build.same("Bo", "cat"))
    lines = repr(builder.build().solve().solution).splitlines()
    assert lines == ["名前      Pet", "太郎さん  d\ufffdog", "Bo        cat"]


def test_scoring(pets):
    rows = pets.solve().solution.rows()
    assert pets.score(rows[::-1]) == lg.Score(True, 3, 0, 0, [])
    partial = [
        {"Name": "Amy", "Pet": "cat"},
        {"name": "bo", "Pet": "eel"},
        {"Name": "Cy", "Pet": ""},
    ]
    assert pets.score(partial) == lg.Score(False, 1, 1, 1, ["2"])
    with pytest.raises(lg.InputError, match="did you mean `cat`"):
        pets.score([{"Name": "Amy", "Pet": "cats"}])


def test_a_solution_scores_full_marks_as_a_data_frame(example):
    pandas = pytest.importorskip("pandas")
    for puzzle in (example("keys"), example("market")):
        assert puzzle.score(pandas.DataFrame(puzzle.solve().solution.rows())).solved


def test_evaluating_a_filling(pets):
    filling = lg.Filling(pets)
    assert filling.evaluate().is_solution is None
    filling.set("Bo", "dog", False)
    found = filling.evaluate(given=[("Bo", "dog")])
    assert (found.is_solution, found.broken, found.open) == (False, ["2"], ["1"])
    assert found.broken_marks == [lg.Mark(("Name", "Bo"), ("Pet", "dog"))]
    assert lg.Filling(pets.solve().solution).evaluate().is_solution


def test_optimizing_reports_each_improvement(example, answers):
    seen = []
    best = example("rota").optimize(improved=lambda value, it: seen.append((value, it)))
    assert (best.value, best.bound, best.proved) == (226, 226, True)
    assert best.solution.rows() == answers["rota"]["rows"]
    assert seen[-1] == (226, best.solution)
    exact = lg.parse("Name: Amy, Bo\nFee: $0.10, $0.20\nmaximize: 3 * Fee(Amy)").optimize()
    assert exact.value == Decimal("0.6")
