import copy
import pickle

import pytest

import logigrid as lg


def test_marks_are_set_cycled_undone_and_redone(pets):
    game = lg.Game(pets)
    assert [game.cycle("Amy", "cat") for _ in range(3)] == [False, True, None]
    assert game.undo()
    assert game["cat", ("Name", "Amy")] is True
    assert game.can_undo
    assert game.can_redo
    assert game.redo()
    assert not game.clear("Amy", "cat")
    assert game.marks == []


def test_the_log_says_who_made_each_mark_and_why(pets):
    game = lg.Game(pets, assistance="cross_outs", locked=[("Cy", "cat", False)])
    game.apply(pickle.loads(pickle.dumps(game.hint())))
    game.suppose("Bo", "eel")
    locked, hinted, crossed, *_ = game.log
    assert (locked.author, locked.text) == ("locked", None)
    assert (hinted.author, hinted.technique, hinted.clues) == ("hint", "direct_entry", ("1",))
    assert (crossed.author, crossed.premises) == ("automatic", (hinted.mark,))
    assert game.log[-1].depth == game.depth == game.hints == 1
    assert game.take_back()
    assert game.grid("Name", "Pet")[1] == [False, None, None]
    assert game.chart("Pet")[:2] == [
        {"Pet": ["cat"], "Name": ["Amy"]},
        {"Pet": ["dog"], "Name": []},
    ]
    assert game.progress == lg.Progress(9, 1, 4, 4, 3, 1)
    assert [part.used_up for part in game.clue_parts()] == [True, False]
    with pytest.raises(lg.InputError, match="locked"):
        game.set("Cy", "cat")


def test_a_check_has_two_stages(pets):
    game = lg.Game(pets, assistance="routine")
    game.set("Amy", "cat")
    game.set("Bo", "eel")
    assert (game.is_full, game.is_solved(), game.check()) == (True, False, 1)
    assert game.mistakes() == [lg.Mark(("Name", "Bo"), ("Pet", "eel"))]
    assert game.broken_clues() == ["2"]
    with pytest.raises(lg.WrongMarks):
        game.hint()
    game.clear("Bo", "eel")
    game.assistance = "all"
    assert game.is_solved()
    assert game.hint() is None


def test_a_game_saves_pickles_and_copies(pets):
    game = lg.Game(pets, board="rows")
    game.data = '{"seconds": 42}'
    game.strike("1")
    game.set("Amy", "cat")
    game.undo()
    resumed = lg.Game.from_json(game.to_json())
    for other in (resumed, pickle.loads(pickle.dumps(game)), copy.copy(game)):
        assert other == game
        assert (other.puzzle, other.board, other.struck) == (pets, "rows", ["1"])
        assert other.data == game.data
        assert other.redo()
        assert other != game


@pytest.mark.parametrize("assistance", list(lg.Assistance))
def test_every_assistance_has_a_name(pets, assistance):
    assert lg.Game(pets, assistance=assistance).assistance == assistance


def test_bad_arguments_and_limits_raise_the_librarys_errors(pets):
    game = lg.Game(pets)
    for call in (
        lambda: lg.Game("Name: A"),
        lambda: lg.Game(pets, board="magazine"),
        lambda: lg.Game(pets, assistance="all", work=1),
        lambda: lg.Game.from_json(pets.to_json()),
        lambda: game.set("Amy", "Bo"),
        lambda: game.set("Amy", "cat", "yes"),
        lambda: game.apply(None),
        lambda: game.grid("Name", "Hat"),
        lambda: game.strike("9"),
        lambda: setattr(game, "data", {}),
    ):
        with pytest.raises(lg.Error):
            call()
    assert game == lg.Game(pets)
