import copy
import pickle

import pytest

import logigrid as lg

TILED = "13012 / 32013 / 33001 / 22120"


@pytest.fixture
def model():
    builder = lg.ModelBuilder()
    builder.all_different([builder.variable(name, [1, 2]) for name in "xy"], label="apart")
    builder.sum({"x": 1, "y": -1}, ">", 0, label="more")
    builder.flag("lit")
    return builder.build()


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


def test_a_hint_for_another_puzzle_is_refused(pets):
    hint, game = pets.hint(), lg.Game(pets.with_clue("Cy is eel"))
    for foreign in (hint, pickle.loads(pickle.dumps(hint)), lg.dominosa(TILED).hint()):
        with pytest.raises(lg.InputError, match="another puzzle"):
            game.apply(foreign)
    assert game.marks == []
    assert lg.Game(lg.parse(pets.to_text())).apply(hint)


def test_a_hint_pickles_though_its_puzzle_holds_a_callback(pets):
    builder = lg.Builder.from_puzzle(pets)
    builder.clue(lg.build.rule([builder["Pet"]("Amy")], bool))
    game = lg.Game(builder.build())
    hint = pickle.loads(pickle.dumps(game.hint()))
    with pytest.raises(lg.InputError, match="another puzzle"):
        lg.Game(pets).apply(hint)
    assert game.apply(hint)


def test_a_dominosa_is_played_by_its_tiles():
    puzzle = lg.dominosa(TILED)
    right, wrong, locked = ((0, 1), (0, 2)), ((3, 3), (3, 4)), ((0, 0), (1, 0))
    game = lg.Game(puzzle, locked=lg.TileMark(locked))
    assert [game.cycle(right) for _ in range(3)] == [False, True, None]
    assert game.set(*right) and game[right] and not game.set(lg.TileMark(right))
    assert game.set(right, False) and not game.set(right, together=False)
    assert game.clear(right) and game.undo() and game[right] is False
    assert game.suppose(wrong) and game.depth == 1
    assert game.mistakes() == [lg.TileMark(right, False), lg.TileMark(wrong)]
    assert game.take_back() and game.check() == 1 and game.clear(*right)
    with pytest.raises(lg.InputError, match="locked"):
        game.clear(locked)

    game.assistance = "cross_outs"
    assert game[(0, 0), (0, 1)] is False
    while hint := game.hint():
        game.apply(hint)
    assert game.is_solved() and game.progress.ticks == 10
    assert sorted(it.tile for it in game.marks if it.placed) == puzzle.solve().solution.tiles
    assert {it.author for it in game.log} == {"locked", "hint", "automatic"}
    for other in (lg.Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert (other, other.puzzle, other.log) == (game, puzzle, game.log)


def test_a_model_is_played_by_its_values(model):
    game = lg.Game(model, locked={"lit": True})
    assert game.puzzle is model and game["lit"] is True and game["lit", False] is False
    assert [game.cycle("x", 1) for _ in range(3)] == [False, True, None]
    assert game.set("x", 1) and game.suppose(("y", 1)) and game.set("y", 2, False)
    assert game.broken_clues() == ["apart", "more"]
    assert game.take_back() and game.mistakes() == [lg.ValueMark("x", 1)]
    assert game.clear(lg.ValueMark("x", 1)) and game.strike("apart") and game.struck == ["apart"]
    game.assistance = "routine"
    while hint := game.hint():
        game.apply(hint)
    assert game.is_solved() and game.progress.answered == 3
    assert {it[:2] for it in game.marks if it.holds} == {("x", 2), ("y", 1), ("lit", True)}
    assert copy.copy(game) == game
    assert lg.Game.from_json(game.to_json()) == game
    for call in (game.chart, lambda: game.grid("x", "y"), game.to_svg):
        with pytest.raises(lg.InputError) as raised:
            call()
        assert raised.value.kind == "unsupported"


def test_a_game_of_any_kind_shows_its_marks(model):
    tiles, values = lg.Game(lg.dominosa(TILED)), lg.Game(model)
    tiles.set((0, 0), (1, 0))
    tiles.set((0, 0), (0, 1), False)
    values.set("x", 2)
    assert [tiles._repr_svg_().count(it) for it in ('"lg-yes"', '"lg-no"')] == [1, 1]
    assert values._repr_svg_() is None
    for game, words in [(tiles, "The 1-3 lies on r1c1-r2c1."), (values, "x is 2")]:
        assert words in str(game) and words in game._repr_html_()
    for playable in (values, model):
        with pytest.raises(lg.InputError, match="give it a layout"):
            lg.play(playable)


def test_pencil_marks_reveals_and_restarts_on_a_grid_and_a_model(pets):
    builder = lg.ModelBuilder()
    builder.all_different([builder.variable(name, [1, 2]) for name in "xy"])
    games = [
        (lg.Game(pets), ("Cy", "cat")),
        (lg.Game(builder.build(), locked=[("x", 1)]), ("y", 1)),
    ]
    for game, wrong in games:
        start = game.marks
        assert game.pencil(*wrong) and game.check() == 0 and len(game.pencil_marks) == 1
        assert game.reveal(*wrong) is False and game[wrong] is False
        assert (game.log[-1].author, game.hints) == ("revealed", 1)
        assert game.restart() and (game.marks, game.pencil_marks) == (start, [])
        resumed = lg.Game.from_json(game.to_json())
        assert resumed.undo() and resumed.erase(*wrong) and resumed[wrong] is False
