import itertools
import json
import pickle
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import logigrid as lg


@pytest.fixture
def builder():
    made = lg.ModelBuilder()
    for name in "xyz":
        made.variable(name, range(1, 5))
    return made


def test_every_kind_of_rule_agrees_with_trying_all_values(builder):
    lit = builder.flag("lit")
    builder.all_different(["x", "y"])
    builder.sum({"x": 2, "y": -1, ("z", 4): 1.5}, "<=", Decimal("3.5"), label="budget")
    builder.table(
        ["y", "z"], (row for row in itertools.product(range(9), repeat=2) if sum(row) % 3)
    )
    builder.exactly_one([lit, ("x", 1), ("z", 2, False)])
    builder.at_most_one([("y", 4), ("z", 4)])
    builder.callback(lambda x, z: x != z, ["x", "z"])
    model = builder.build()
    expected = {
        (x, y, z, on)
        for x, y, z, on in itertools.product(*[range(1, 5)] * 3, [False, True])
        if y != x != z
        and 2 * x - y + 1.5 * (z == 4) <= 3.5
        and (y + z) % 3
        and on + (x == 1) + (z != 2) == 1
        and (y, z) != (4, 4)
    }
    assert {tuple(it.values()) for it in model.solutions()} == expected
    assert model.count() == len(expected) > 2
    assert model.solve().status == "multiple"
    assert model.odds()["x", 2] == Fraction(sum(it[0] == 2 for it in expected), len(expected))
    assert tuple(model.sample("spring").values()) in expected
    assert model.count(given={"x": 2}) == sum(it[0] == 2 for it in expected)
    assert model.count(given={lit: False}) == sum(not it[3] for it in expected)
    assert model.odds()[lit, False] + model.odds()[lit, True] == 1
    assert model.count(clues=[]) == 128
    assert model.clues == ["1", "budget", "3", "4", "5", "6"]
    assert lg.check(model, model.certify()).obligations == ["callback: rule 6"]


def test_optimising_reports_each_improvement_and_is_certified(builder):
    builder.all_different(["x", "y", "z"])
    builder.maximize({"x": 1, "y": 2, "z": 3})
    model, seen = builder.build(), []
    best = model.optimize(improved=lambda value, _: seen.append(value))
    assert (best.value, best.solution, best.proved) == (20, {"x": 2, "y": 3, "z": 4}, True)
    assert seen[-1] == 20
    assert model.certify().value == 20
    assert lg.check(model, model.certify_solution(best.solution)).verdict == "checked"


def test_an_exception_in_a_callback_reaches_the_caller(builder):
    builder.minimize(lambda x: 1 // (x - x), ["x"])
    builder.callback(lambda y: {}[y], ["y"])
    model = builder.build()
    for call in (model.solve, model.count, model.explain, model.certify):
        with pytest.raises(KeyError):
            call()
    with pytest.raises(ZeroDivisionError):
        model.optimize(clues=[])
    with pytest.raises(lg.Error, match="callback"):
        pickle.dumps(model)


def test_steps_hints_and_grades(builder):
    builder.all_different(["x", "y", "z"], label="apart")
    builder.sum(["x", "y"], "=", 3, label="three")
    builder.sum({"z": 1, "x": -2}, "=", 0)
    model = builder.build()
    explanation = model.explain()
    assert (explanation.ending, explanation.grade.level) == ("solved", "hard")
    assert explanation.grade == model.grade()
    assert list(model.steps()) == explanation.steps
    assert str(explanation).endswith("x = 2\ny = 1\nz = 4")
    hint = model.hint()
    assert (hint.technique, hint.clues, hint.text) == (
        "combinations",
        ["three"],
        '"three" says that x + y = 3. By "three", x and y are not 3 or 4.',
    )
    assert hint.marks == [lg.ValueMark(name, value, False) for name in "xy" for value in (3, 4)]
    assert ("z", 4, True) in explanation.why(("z", 4))[-1].marks
    assert model.explain(level="easy").ending == "stuck"
    with pytest.raises(lg.WrongMarks):
        model.hint({"x": 1})
    assert pickle.loads(pickle.dumps(explanation)).steps == explanation.steps
    assert pickle.loads(pickle.dumps(model)).solve() == model.solve()


def test_symmetries_keep_one_solution_of_each_class(builder):
    builder.interchangeable(["x", "y", "z"], range(1, 5))
    assert builder.build().count() == 5
    cycles = lg.ModelBuilder()
    cycles.cycle_types([cycles.variable(f"p{at}", range(8)) for at in range(8)])
    assert cycles.build().count() == 22


def test_exact_cover():
    options = {"A": [1, 4], "B": [2, 3], "C": [1, 2], "D": [3, 4, "spare"], "E": [3]}
    model = lg.exact_cover(options, optional=["spare"])
    assert sorted(it.chosen for it in model.solutions()) == [["A", "B"], ["C", "D"]]
    assert lg.exact_cover(options, items=[1, 2, 3, 4, 5, "spare"]).solve().status == "none"


def test_an_outside_solver_finds_the_same_solutions(builder):
    solvers = pytest.importorskip("pysat.solvers")
    builder.all_different(["x", "y"])
    builder.sum({"x": 2, "z": -3}, "!=", -1)
    builder.table(["y", "z"], [(1, 1), (2, 3), (4, 3)])
    model = builder.build()
    cnf = model.to_dimacs()
    with solvers.Solver(bootstrap_with=cnf.clauses) as solver:
        found = [{cnf.choices[at] for at in it if at in cnf.choices} for it in solver.enum_models()]
    expected = [{(name, str(value)) for name, value in it.items()} for it in model.solutions()]
    assert sorted(map(sorted, found)) == sorted(map(sorted, expected))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda it: it.all_different(["x", "yy"]), "did you mean `y`"),
        (lambda it: it.all_different("xy"), "a list of variables"),
        (lambda it: it.exactly_one([("x", 9)]), "no value of `x` is `9`"),
        (lambda it: it.sum(["x"], "about", 3), "no comparator"),
        (lambda it: it.variable("w", [None]), "a number"),
        (lambda it: it.maximize(abs), "a list of variables"),
    ],
)
def test_a_slip_is_named(builder, slip, message):
    with pytest.raises(lg.Error, match=message):
        (slip(builder), builder.build())


def test_a_model_pickled_as_its_calls_still_opens():
    old = pickle.loads((Path(__file__).parent / "model-v1.pickle").read_bytes())
    builder = lg.ModelBuilder.exact_cover({"p": ["i"], "q": ["i"]})
    builder.variable("x", [1, 2])
    builder.variable("y", [1, 2])
    builder.flag("f")
    builder.at_most_one(["f", ("x", 1)], label="few")
    builder.all_different(["x", "y"])
    builder.table(["x", "y"], [[1, 2], [2, 1]])
    builder.sum({"x": 1, "y": 1}, "=", 3)
    builder.maximize({"x": 1})
    assert old == builder.build()


def test_ticks_finish_a_game_with_a_variable_off_the_layout():
    builder = lg.ModelBuilder()
    for name in ("a", "b", "hidden"):
        builder.flag(name)
    builder.sum(["a", "hidden"], "=", 2)
    builder.sum(["a", "b"], "=", 1)
    builder.layout(cells={"a": (0, 0), "b": (0, 1)}, texts={(0, 0): 7})
    model = builder.build()
    game = lg.Game(model)
    assert not game.is_solved()
    game.set("a", True)
    assert game.is_solved()
    assert '<g opacity=".3"><rect class="lg-shade"' in lg.picture(model.solve().solution).svg


@pytest.mark.parametrize(
    ("variable", "says", "cure"),
    [
        ({"name": "a"}, {"one_loop": [["a", "p"]]}, r"\[mark, node, node\]"),
        ({"name": "a", "values": None}, {"exactly_one": ["a"]}, "null"),
    ],
)
def test_a_slip_in_the_json_of_a_model_is_named(variable, says, cure):
    stored = {"format": "logigrid-model", "version": 1, "variables": [variable]}
    with pytest.raises(lg.ParseError, match=cure):
        lg.Model.from_json(json.dumps({**stored, "rules": [{"says": says}]}))
