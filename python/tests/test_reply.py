import pickle

import pytest

import logigrid as lg

PETS = "Name: Ivo, Jun, Kai\nPet: cat, dog, eel\n1. Ivo is dog\n2. Jun is cat\n"


def test_a_grid_earns_credit_by_the_cell():
    puzzle = lg.parse(PETS)
    form = puzzle.to_prompt().rpartition("<answer>")[2]
    verdict = lg.judge(puzzle, "<answer>" + form.replace("___", "dog", 1))
    assert (verdict.readable, verdict.right, verdict.credit) == (True, False, pytest.approx(1 / 3))
    assert not lg.judge(puzzle, b"No idea.").readable


def test_claims_are_placed_in_characters():
    reply = "<think>Voil\u00e0 \U0001f914. Ivo has the dog.</think>So Kai has the cat.\nAnswer: Jun"
    verdict = lg.judge(lg.parse(PETS + "ask: Name(cat)"), reply)
    found = [(reply[it.start : it.end], it.follows, it.thinking) for it in verdict.claims]
    assert found == [("Ivo has the dog.", True, True), ("So Kai has the cat.", False, False)]
    assert verdict.right and pickle.loads(pickle.dumps(verdict)) == verdict


def test_limits_and_types_are_heeded():
    stop = lg.StopSignal()
    stop.stop()
    with pytest.raises(lg.Stopped):
        lg.judge(lg.parse(PETS), "Ivo has the dog.", stop=stop)
    with pytest.raises(lg.Error):
        lg.judge(lg.parse(PETS), None)
