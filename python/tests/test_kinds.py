"""A kind of your own: the examples, and what they stand on."""

import pickle
import runpy
from pathlib import Path

import pytest

import logigrid as lg

FILES = sorted((Path(__file__).parents[2] / "examples" / "kinds").glob("*.py"))
KINDS = {path.stem: runpy.run_path(str(path)) for path in FILES}


def sample(kind):
    return KINDS[kind]["read"](KINDS[kind]["SAMPLE"])


@pytest.mark.parametrize("kind", KINDS)
def test_each_example_is_solved_explained_proved_and_drawn(kind):
    model = sample(kind)
    outcome, explanation = model.solve(), model.explain(level="hard")
    assert (outcome.status, explanation.ending) == ("unique", "solved")
    solved = lg.picture(outcome.solution)
    assert str(explanation).endswith(solved.text)
    assert solved.svg != model.to_svg() and '"kind":"layout"' in explanation.to_html()
    assert lg.check(model, model.certify()).verdict == "checked"
    assert lg.Model.from_json(model.to_json()) == model == pickle.loads(pickle.dumps(model))


@pytest.mark.parametrize(
    ("kind", "size", "level"),
    [
        ("sudoku", 4, "easy"),
        ("minesweeper", 4, "hard"),
        ("slitherlink", 3, "hard"),
        ("nonogram", 5, "medium"),
    ],
)
def test_generated_puzzles_have_their_level(kind, size, level):
    model = KINDS[kind]["read"](KINDS[kind]["generate"](size, level, seed=1))
    assert (model.solve().status, model.grade().level) == ("unique", level)


def test_a_game_on_a_model_is_saved_and_drawn():
    game = lg.Game(sample("minesweeper"))
    game.apply(game.hint())
    resumed = lg.Game.from_json(game.to_json())
    assert resumed.puzzle == game.puzzle and resumed.marks == game.marks != []
    assert resumed.to_svg() != game.puzzle.to_svg()
    assert resumed.undo() and resumed.marks == []


def test_a_player_who_only_draws_the_loop_has_finished():
    model = sample("slitherlink")
    game = lg.Game(model)
    for edge in model.solve().solution.chosen:
        assert not game.is_solved()
        game.set(edge, True)
    assert game.is_solved()


def test_a_node_is_the_same_as_a_list_and_as_a_tuple():
    builder = lg.ModelBuilder()
    ends = {"a": ((0, 0), [0, 1]), "b": ((0, 1), [(1, 1), "x"]), "c": [([1, 1], "x"), [0, 0]]}
    builder.one_loop({builder.flag(name): own for name, own in ends.items()})
    assert builder.build().solve().solution.chosen == ["a", "b", "c"]


def test_conditions_words_and_diagnosis():
    builder = lg.ModelBuilder()
    x = builder.variable("x", [1, 2], prose="the dial", words=["low", "high"])
    on = builder.flag("on")
    builder.exactly_one([(x, 1)], when=on, label="guard", wording="Power needs a low dial.")
    builder.exactly_one([on], label="power")
    with pytest.raises(lg.InputError, match="`of`"):
        builder.exactly_one([(x, 2)], when="of")
    assert "Power needs a low dial. Since on is true" in str(builder.build().explain())
    assert "Only low is left for the dial." in str(builder.build().explain())
    builder.exactly_one([(x, 2)], label="boost")
    diagnosis = builder.build().diagnose()
    assert (diagnosis.status, diagnosis.culprits) == ("none", ["guard", "power", "boost"])
    assert builder.build().diagnose(clues=["power"]).differences == ["x"]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda it: it.one_loop({"a": ("p",)}, label="ring"), "ring.*`a is true` lacks an end"),
        (lambda it: it.one_loop({"a": ((0, 0), None)}), "`a is true` lacks an end"),
        (lambda it: it.one_loop(["a"]), "no dict"),
        (lambda it: it.connected({"a": ["z"]}), "`z`"),
        (lambda it: it.runs(["a"], [-1]), "a length"),
        (lambda it: it.layout(cells={"z": (0, 0)}), "`z`"),
        (lambda it: it.layout(cells={"a": (0, 10**6)}), "too far out"),
        (lambda it: it.layout(edges={"a": [(0, 0)]}), "two corners of `a`"),
        (lambda it: it.layout(texts={(0, 0): 1}), "places no variable"),
        (lambda it: lg.picture(it.build()), "layout"),
    ],
)
def test_slips_name_their_place(slip, words):
    builder = lg.ModelBuilder()
    builder.flag("a")
    with pytest.raises(lg.Error, match=words):
        slip(builder)
        builder.build()
