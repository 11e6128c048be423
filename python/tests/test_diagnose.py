import pickle

import pytest

import logigrid as lg

PETS = "Name: Ann, Bo, Cy\nPet: cat, dog, fish\n"


def test_no_solution():
    diagnosis = lg.parse(PETS + "1. Ann is cat\n2. Cy is fish\n3. Bo is cat").diagnose()
    assert (diagnosis.status, diagnosis.conflict) == ("none", ["1", "3"])
    assert [(it.clues, it.unique) for it in diagnosis.repairs] == [(["1"], True), (["3"], True)]
    assert diagnosis.explain_conflict().ending == "contradiction"
    assert pickle.loads(pickle.dumps(diagnosis)) == diagnosis


def test_several_solutions_and_an_intended_one():
    puzzle = lg.parse(PETS + "1. Ann is cat")
    diagnosis = puzzle.diagnose(intended=[{"Name": "Bo", "Pet": "fish"}])
    assert lg.Mark(("Name", "Ann"), ("Pet", "cat"), True) in diagnosis.settled
    assert lg.Mark(("Name", "Bo"), ("Pet", "fish"), True) in diagnosis.differences
    (suggestion,) = diagnosis.suggestions
    assert puzzle.with_clue(suggestion.text).solve().solution.together("Bo", "fish")
    assert suggestion.english in str(diagnosis)
    assert puzzle.diagnose(intended=[{"Name": "Ann", "Pet": "dog"}]).broken == ["1"]


def test_one_solution():
    diagnosis = lg.parse(PETS + "1. Ann is cat\n2. Bo is dog\n3. Cy is fish").diagnose()
    assert (diagnosis.redundant, diagnosis.sufficient) == (["1", "2", "3"], ["1", "2"])
    assert "cannot all go together" in str(diagnosis)
    with pytest.raises(lg.Error):
        diagnosis.explain_conflict()


def test_a_level():
    clues = (
        "1. Ann is cat or Bo is dog\n2. Ann is cat or Bo is fish\n3. Bo is not fish or Cy is cat"
    )
    puzzle = lg.parse(PETS + clues)
    sticking = puzzle.diagnose(level="easy").sticking
    assert sticking.open
    for suggestion in sticking.suggestions:
        puzzle = puzzle.with_clue(suggestion.text)
    assert puzzle.diagnose(level="easy").sticking is None
    with pytest.raises(lg.Error):
        puzzle.diagnose(level="simple")
