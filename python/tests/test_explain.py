import copy
import pickle

import pytest

import logigrid as lg
from logigrid._native import explain as native


def solution_marks(puzzle):
    rows = puzzle.solve().solution.rows()
    lead = puzzle.categories[0].name
    return [
        lg.Mark((lead, row[lead]), pair) for row in rows for pair in row.items() if pair[0] != lead
    ]


def test_an_explanation_has_two_views_and_a_grade(example):
    puzzle = example("agents")
    explanation = puzzle.explain()
    assert explanation.ending == "solved"
    assert 0 < len(explanation.walkthrough) < len(explanation.steps)
    assert explanation.walkthrough[0].text in str(explanation)
    assert str(explanation).endswith(explanation.conclusion)
    made = {mark for step in explanation.steps for mark in step.marks}
    assert made >= set(solution_marks(puzzle))
    assert explanation.grade == puzzle.grade()
    assert sum(explanation.grade.techniques.values()) == len(explanation.steps)


def test_a_step_is_data(pets):
    step = pets.explain().steps[0]
    assert (step.technique, step.level, step.clues) == ("direct_entry", "easy", ["1"])
    assert step.marks == [lg.Mark(("Name", "Amy"), ("Pet", "cat"), True)]
    assert step.premises == step.given == step.found == step.substeps == []
    assert ("Name", "Amy") in [piece.item for piece in step.text.pieces]


@pytest.mark.parametrize("name", ["thieves", "murder"])
def test_other_facts_can_be_checked_by_their_statements(example, name):
    puzzle = example(name)
    steps = puzzle.explain().steps
    assert any(step.found for step in steps)
    known = set()
    for step in steps:
        assert known >= {*step.premises, *step.given}
        known |= {*step.marks, *step.found}
        cited, labels = puzzle, list(step.clues)
        for fact in step.given:
            cited = cited.with_clue(fact.statement)
            labels.append(cited.clues[-1].label)
        for fact in step.found:
            denied = cited.with_clue(f"not ({fact.statement})")
            kept = [*labels, denied.clues[-1].label]
            assert denied.solve(given=step.premises, clues=kept).status == "none"


def test_a_supposition_has_substeps_that_end_in_a_contradiction(example):
    techniques = [
        name for name, level in native.techniques() if level in ("easy", "expert", "extreme")
    ]
    explanation = example("zebra").explain(techniques=techniques)
    step = next(step for step in explanation.steps if step.supposed)
    assert step.marks == [step.supposed.negated()]
    assert step.substeps[-1].is_contradiction
    assert explanation.grade.suppositions > 0
    assert explanation.grade.level > "hard"


def test_the_options_narrow_the_reasoner(example, pets):
    assert example("zebra").explain(level="easy").ending == "stuck"
    assert "transposition" not in example("agents").grade(without=["transposition"]).techniques
    lead = example("agents").categories[0].name
    for step in example("agents").explain(board="rows").steps:
        assert all(mark.a[0] == lead for mark in step.marks + step.premises)
    several = pets.explain(clues=["1"])
    assert (several.ending, len(several.open)) == ("open", 4)
    none = pets.with_clue("Amy is dog").explain()
    assert none.ending == "contradiction"
    assert "3" in none.conflict
    with pytest.raises(lg.InputError, match="did you mean `medium`"):
        pets.explain(level="medum")


def test_why_gives_only_the_steps_behind_one_mark(pets):
    explanation = pets.explain()
    assert [step.clues for step in explanation.why("Amy", "dog")] == [["1"]]
    assert explanation.why(lg.Mark("Amy", "dog")) == explanation.why("dog", "Amy")
    assert explanation.why("Name[Amy]", 'Pet["dog"]') == explanation.why("Amy", "dog")
    with pytest.raises(lg.WrongType):
        explanation.why()


def test_steps_come_one_at_a_time(example):
    steps = example("agents").steps()
    first = next(steps)
    assert steps.ending is None
    assert [first, *steps] == example("agents").explain().steps
    assert steps.ending == "solved"


def test_hints_lead_from_a_players_marks_to_the_end(pets):
    marks = []
    while step := pets.hint(marks):
        assert step.marks
        assert set(step.premises) <= set(marks)
        assert len({step.hint(strength) for strength in lg.HintStrength}) == 3
        marks += step.marks
    assert len(set(marks)) == len(marks) == 9
    with pytest.raises(lg.WrongMarks):
        pets.hint([("Amy", "dog")])
    with pytest.raises(lg.InputError, match="strength"):
        pets.hint().hint("all")


def test_a_clue_is_used_up_part_by_part(pets):
    puzzle = pets.with_clue("Cy is not cat and Cy is not dog")
    parts = puzzle.clue_parts(given=[("Amy", "cat")], clues="3")
    assert [(it.clue, it.index, it.used_up) for it in parts] == [("3", 0, True), ("3", 1, False)]


def test_results_pickle_and_copy(pets):
    explanation = pets.explain(given=iter([("Cy", "eel")]))
    restored = pickle.loads(pickle.dumps(explanation))
    assert restored == explanation == copy.deepcopy(explanation)
    assert restored.why("Bo", "dog") == explanation.why("Bo", "dog")
    assert restored.steps[0].hint("look") == explanation.steps[0].hint("look")
    assert pickle.loads(pickle.dumps(restored)) == explanation


def test_limits_stop_an_explanation(example):
    with pytest.raises(lg.Timeout):
        example("zebra").explain(work=10)


def test_every_technique_has_a_name():
    assert [(it, it.level) for it in lg.Technique] == native.techniques()


def test_levels_compare_by_how_hard_they_are():
    assert sorted(lg.Level) == ["easy", "medium", "hard", "expert", "extreme"]
    assert "medium" < lg.Level.HARD <= "hard"
