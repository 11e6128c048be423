import copy
import itertools
import math
import pickle
from fractions import Fraction

import pytest

import logigrid as lg

PETS = """
Name: Ann, Bo, Cy
Pet: cat, dog, fish
Age: 5, 6, 7
1. cat is not Bo
2. Age(cat) < Age(Cy)
ask: Name(cat)
ask: Age(Cy) - Age(Ann)
"""


@pytest.fixture
def puzzle():
    return lg.parse(PETS)


def free_grid(size, others):
    lines = [f"C{c}: " + ", ".join(f"x{c}_{i}" for i in range(size)) for c in range(others + 1)]
    return lg.parse("\n".join(lines))


def test_counts_under_marks_clues_and_projections(puzzle):
    assert puzzle.count() == puzzle.count(memory=0) == 6
    assert puzzle.count(clues=["1"]) == 24
    assert puzzle.count(given=[("Bo", "dog")]) == 3
    assert puzzle.count(on="Pet") == puzzle.count(on=[puzzle.categories["Pet"]]) == 2
    assert puzzle.counts_without() == {"1": 12, "2": 24}
    assert puzzle.counts_in_order() == {"1": 24, "2": 6}
    assert puzzle.has_at_least(6)
    assert not puzzle.has_at_least(3, on=["Pet"])


def test_a_count_past_the_limit_on_decimal_text():
    grid, count = free_grid(100, 30), math.factorial(100) ** 30
    assert grid.count() == count
    assert grid.has_at_least(count)
    assert not grid.has_at_least(count + 1)


def test_a_stopped_count_raises(puzzle):
    with pytest.raises(lg.Timeout):
        puzzle.count(timeout=0)


def test_odds_are_exact_and_survive_a_pickle(puzzle):
    odds = puzzle.odds()
    for each in (odds, pickle.loads(pickle.dumps(odds)), copy.deepcopy(odds)):
        assert each["Ann", "5"] == each[("Age", "5"), "cat"] == Fraction(2, 3)
        assert each["Bo", "cat"] == 0
        assert each.total == 6
    assert puzzle.odds_of("Bo is dog") == Fraction(1, 2)
    assert "2/3" in repr(odds)


def test_samples_repeat_from_a_seed(puzzle):
    assert set(itertools.islice(puzzle.samples("spring"), 100)) == set(puzzle.solutions())
    assert puzzle.sample(seed=1) == next(puzzle.samples(1))


def test_questions(puzzle):
    assert [puzzle.ask(f"{who} is cat") for who in ("Ann", "Bo")] == ["always", "never"]
    assert puzzle.ask("Ann is cat", clues=["1"]) == "sometimes"
    reply = puzzle.answer("Bo is dog")
    assert [it.together("Bo", "dog") for it in reply.witnesses.values()] == [True, False]
    assert pickle.loads(pickle.dumps(reply)) == reply
    who, gap = puzzle.answers()
    assert (who.settled, who.value, gap.settled, gap.values) == (True, "Ann", False, [1, 2])
    assert repr(gap) == "Age(Cy) - Age(Ann): 1 or 2"
    reasoning = puzzle.explain_answer("Name(cat)")
    assert (reasoning.value, reasoning.supposition) == ("Ann", None)
    assert "Ann" in reasoning.text
    assert lg.Mark(("Name", "Ann"), ("Pet", "cat")) in reasoning.steps[-1].marks


def test_choices_and_sets(puzzle):
    builder = lg.Builder.from_puzzle(puzzle)
    builder.ask("ask if Bo is dog:  | Which must be true?\n(A) Cy is dog\n(B) Cy is fish")
    builder.ask("which(x: could(x is dog))")
    builder.ask("ask if Bo is cat: Name(dog)")
    asked = builder.build()
    chosen, owners, impossible = asked.answers()[2:]
    assert (chosen.value, chosen.wording, owners.value) == (
        "B",
        "Which must be true?",
        ("Bo", "Cy"),
    )
    assert (impossible.standing, impossible.values) == ("impossible", [])
    with pytest.raises(lg.Error, match="No solution has what it supposes"):
        _ = impossible.value
    assert asked.answer(chosen.question) == chosen
    assert "(A) is wrong" in asked.explain_answer(chosen.question).text


def test_premises_that_clash_are_reported(puzzle):
    for call in (puzzle.odds, puzzle.sample, lambda **kept: puzzle.ask("Ann is cat", **kept)):
        with pytest.raises(lg.NoSolution):
            call(given=[("Bo", "cat")])


@pytest.mark.parametrize(
    "call",
    [
        lambda p: p.count(on="Pets"),
        lambda p: p.count(memory=-1),
        lambda p: p.has_at_least(-1),
        lambda p: p.has_at_least(1.5),
        lambda p: p.sample(seed=None),
        lambda p: p.odds()["Ann"],
        lambda p: p.odds()["Ann", "cow"],
        lambda p: p.ask("Pet(Ann)"),
        lambda p: p.answer("Pet(Bo)").value,
        lambda p: p.explain_answer("Pet(Bo)"),
    ],
)
def test_bad_arguments_raise(puzzle, call):
    with pytest.raises(lg.Error):
        call(puzzle)
