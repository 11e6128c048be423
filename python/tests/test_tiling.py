import pickle
from fractions import Fraction

import pytest

import logigrid as lg

GRID = [[1, 3, 0, 1, 2], [3, 2, 0, 1, 3], [3, 3, 0, 0, 1], [2, 2, 1, 2, 0]]


def test_the_small_grid_has_one_tiling_however_it_is_given():
    puzzle = lg.dominosa(GRID)
    result = puzzle.solve()
    assert (len(puzzle.placements), result.status, result.other) == (31, "unique", None)
    assert result.solution.tiles[:2] == [((0, 0), (1, 0)), ((0, 1), (0, 2))]
    assert str(result.solution).startswith("1 3-0 1 2\n|")
    text = "1 3 0 1 2 / 3 2 0 1 3 / 3 3 0 0 1 / 2 2 1 2 0"
    for grid in (text, text.replace(" ", "").split("/"), str(puzzle).encode("utf-16")):
        assert lg.dominosa(grid) == puzzle
    assert pickle.loads(pickle.dumps(result)) == result
    assert lg.check(puzzle, puzzle.certify()).verdict == "checked"
    assert lg.check(puzzle, puzzle.certify_solution(result.solution)).verdict == "checked"
    assert puzzle.solve_independently() == [result.solution]


def test_the_corpus_is_tiled_and_proved_unique(corpus):
    for record in corpus("dominosa"):
        result = lg.dominosa(record["grid"]).solve()
        assert result.status == "unique"
        assert result.solution.tiles == sorted((tuple(a), tuple(b)) for a, b in record["tiles"])


def test_odds_follow_the_choices_that_are_fixed():
    puzzle = lg.dominosa("0 1 / 1 2", dominoes=[(0, 1), (2, 1)])
    top, left = ((0, 0), (0, 1)), ((0, 0), (1, 0))
    assert (puzzle.count(), puzzle.odds()[top]) == (2, Fraction(1, 2))
    assert puzzle.odds(given=[top])[left] == 0
    assert puzzle.odds(given=[lg.TileMark(top, placed=False)])[left] == 1
    assert puzzle.sample(seed=1) in list(puzzle.solutions())
    assert puzzle.explain().ending == "open"


def test_hints_lead_to_the_tiling():
    puzzle, marks = lg.dominosa(GRID), []
    first = puzzle.hint()
    assert (first.technique, first.text) == (
        "only_placement",
        "The 1-1 has one placement left: r1c4-r2c4.",
    )
    while (step := puzzle.hint(marks)) is not None:
        assert set(step.premises) <= set(marks)
        marks += step.marks
    assert sorted(tile for tile, placed in marks if placed) == puzzle.solve().solution.tiles
    explanation = puzzle.explain()
    assert (len(explanation.walkthrough), explanation.grade.level) == (10, "easy")
    assert explanation.why(((0, 3), (1, 3))) == [first]


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        (GRID[:3], "the grid has 15 cells"),
        ([[3, *GRID[0][1:]], *GRID[1:]], "the number 3 is too frequent"),
        ([[0, -1]], "cannot be -1"),
        ([[0, 0.5]], "a whole number"),
        ("0 x", "`x` cannot stand in a grid"),
        (None, "a grid"),
    ],
)
def test_a_bad_grid_is_told_why(grid, message):
    with pytest.raises(lg.Error, match=message):
        lg.dominosa(grid)
