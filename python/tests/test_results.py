"""What holds for every kind of result."""

import copy
import enum
import inspect
import pickle
from xml.etree import ElementTree

import pytest
from conftest import PUZZLES

import logigrid as lg

PETS = """Name: Amy, Bo, Cy
Pet: cat, dog, eel
Age: 7..9
phrase Pet noun: the {} keeper
1. Amy is cat  | Amy has the dog.
2. Age(Bo) < Age(dog) < Age(Amy)
maximize: Age(Amy) + 0
"""
# These hold work in progress, or a file.
NO_VALUES = {"Archive", "Builder", "English", "Filling", "ModelBuilder", "Steps", "StopSignal"}


def grid_results():
    p = lg.parse(PETS)
    e, game, certificate = p.explain(), lg.Game(p), p.certify()
    game.set("Amy", "cat")
    yield from (p, p.categories[0], p.clues[0], p.phrases[0], p.clue_parts()[0], lg.picture(p))
    yield from (p.solve(), p.sample(), p.optimize(), p.score([]), lg.Filling(p).evaluate())
    yield from (e, e.grade, e.steps[0], e.steps[0].marks[0], e.text, e.text.pieces[0])
    yield from (game, game.log[0], game.progress, certificate, p.check(certificate), p.to_dimacs())
    yield from (p.answer("Pet(Bo)"), p.explain_answer("Pet(Bo)"), p.without("2").odds())
    loose, broken = p.without("2").diagnose(), p.with_clue("Bo is cat").diagnose()
    yield from (loose, loose.suggestions[0], broken, broken.repairs[0])
    thieves = lg.load(PUZZLES / "thieves.lg")
    yield thieves.diagnose(level="easy").sticking
    yield next(fact for step in thieves.steps() for fact in step.found)
    reading = lg.read_back(clues=["Amy has the cat."], categories=p)
    yield from (reading, reading.clues[0], lg.Note(lg.NoteKind.MENDED, "a slip"))
    yield from (lg.proofread(p)[0], lg.read_answer(p, "Amy has the cat."))
    yield from (verdict := lg.judge(p, "Amy has the cat."), verdict.claims[0])
    with pytest.raises(lg.ParseError) as caught:
        lg.parse("Name: Amy, Amy")
    yield caught.value.faults[0]


def other_results():
    dominosa = lg.dominosa([[0, 0, 1], [0, 1, 1]])
    yield from (dominosa, dominosa.solve(), dominosa.sample(), dominosa.explain())
    yield lg.Game(dominosa, locked=[((0, 0), (0, 1))])
    yield lg.TileMark(((0, 0), (0, 1)))
    builder = lg.ModelBuilder()
    builder.variable("x", [1, 2])
    builder.maximize({"x": 1})
    builder.layout(cells={"x": (0, 0)})
    model = builder.build()
    yield from (model.diagnose(), model.select(marks=model.sample()))
    yield from (model, model.solve(), model.sample(), model.optimize(), model.explain())
    yield from (model.printed(), lg.parse("A: a, b\nB: c, d\n1. a is c").printed().clues[0])
    yield lg.ValueMark("x", 1)
    batch = lg.generate_batch(1, categories=3, items=3, seed=1)
    record = batch.records[0]
    yield from (batch, record, record.request, record.verified)
    yield from (lg.Language("de"), lg.Theme.load(PUZZLES.parents[1] / "core/themes/island.theme"))


@pytest.fixture(scope="module")
def results():
    return [*grid_results(), *other_results()]


def test_every_class_is_among_the_results(results):
    classes = {name: it for name, it in vars(lg).items() if inspect.isclass(it)}
    wanted = {name for name, it in classes.items() if not issubclass(it, (enum.Enum, Exception))}
    assert wanted - NO_VALUES == {type(it).__name__ for it in results}


def test_results_pickle_and_copy(results):
    for result in results:
        for twin in (pickle.loads(pickle.dumps(result)), copy.copy(result), copy.deepcopy(result)):
            assert (type(twin), repr(twin)) == (type(result), repr(result))
            assert twin == result
            if hasattr(result, "to_html"):
                assert twin.to_html() == result.to_html()


def test_a_method_exists_only_where_it_works(results):
    pytest.importorskip("pandas")
    for result in results:
        if hasattr(result, "to_svg"):
            assert ElementTree.fromstring(result.to_svg()).tag.endswith("svg")
        if hasattr(result, "to_frame"):
            assert len(result.to_frame().columns) > 0


def test_an_outcome_is_true_only_with_a_solution(pets):
    dominosa = lg.dominosa([[0, 0, 1], [0, 1, 1]])
    assert pets.solve() and dominosa.solve()
    assert not pets.with_clue("Cy is cat").solve()
    assert not dominosa.solve(given=[((0, 1), (0, 2)), ((1, 0), (1, 1)), ((0, 0), (0, 1))])
    for puzzle in (pets, dominosa):
        with pytest.raises(lg.Timeout):
            bool(puzzle.solve(work=0))


@pytest.mark.parametrize(
    ("slip", "cure"),
    [
        (lambda _: lg.parse("puzzles/pets.lg"), "use `load`"),
        (lambda p: lg.load(p.to_text()), "use `parse`"),
        (lambda p: lg.Game(p.explain()), "an Explanation is no Puzzle; give its `.puzzle`"),
        (lambda p: lg.solve_all(p), "call its `solve`"),
        (lambda p: lg.picture(p).save("grid.png"), ".svg"),
        (lambda p: copy.copy(lg.Builder.from_puzzle(p)), "from_puzzle"),
        (lambda p: copy.copy(lg.Filling(p)), "start another"),
    ],
)
def test_a_slip_is_told_its_cure(pets, slip, cure):
    with pytest.raises(lg.Error, match=cure):
        slip(pets)
