import pickle
from decimal import Decimal

import pytest

import logigrid as lg
from logigrid import build
from logigrid.build import item

HEAD = """
Name: Amy, Bo, Cy
Age: 7..9
Pet: cat, dog, eel
Hero: of Name
Kids = Amy, Bo
"""


@pytest.fixture
def b():
    return lg.Builder.from_puzzle(lg.parse(HEAD))


def statements(age, pet, hero):
    amy, p, q = item("Amy"), build.same("Amy", "cat"), build.different("Bo", "dog")
    r = age[7].is_("Cy")
    return {
        "Age(Amy) - 1 + Age(Bo) >= 2 * Age(Cy) * 0.1": age(amy) - 1 + age("Bo")
        >= 2 * age("Cy") * 0.1,
        "abs(-Age(Amy)) % 2 != 9 - Age(Bo)": abs(-age(amy)) % 2 != 9 - age("Bo"),
        "Amy is cat and Bo is not dog and not Age[7] is Cy": p & q & ~r,
        "Amy is cat xor Bo is not dog or Age[7] is Cy": p ^ q | r,
        "if Amy is cat then Bo is not dog iff Age[7] is Cy": p.implies(q.iff(r)),
        "Amy is one of (cat, Age[8])": amy.one_of("cat", ("Age", 8)),
        "Amy is exactly one of (cat, dog)": amy.exactly_one_of(["cat", "dog"]),
        "Amy is none of (cat, dog)": amy.none_of(("cat", "dog")),
        "Pet(Amy) = cat": pet(amy) == "cat",
        "7 < Age(Amy) <= 9": build.chain(7, "<", age(amy), "<=", 9),
        "count(Amy is cat, Bo is not dog) = 1": build.exactly(1, p, q),
        "min(Age(Amy), 8) = max(x: Age(x))": build.min(age(amy), 8) == build.max(lambda x: age(x)),
        "count(x in Kids, y: Hero(x) is y) = 2": build.count(
            lambda x, y: hero(x).is_(y), over={"x": "Kids"}
        )
        == 2,
        "any(d in Pet: Amy is d)": build.any(lambda d: amy.is_(d), over=pet),
        "sum(x in (Amy, Bo): Age(x)) = 15": build.sum(lambda x: age(x), over=["Amy", "Bo"]) == 15,
        "Amy is cat and Bo is not dog": build.all(it for it in (p, q)),
        "offset(Age, Amy, Bo) < place(Age, Cy)": build.offset(age, amy, "Bo")
        < build.place(age, "Cy"),
        "depth(Hero, Amy) = size(Pet, Bo) or acyclic(Hero)": (
            (build.depth(hero, amy) == build.size(pet, "Bo")) | build.acyclic(hero)
        ),
        "match((Amy, Bo), (cat, dog)) and distinct(Cy, cat)": (
            build.match(["Amy", "Bo"], ["cat", "dog"]) & build.distinct("Cy", "cat")
        ),
    }


def test_operators_make_the_tree_that_text_does(b):
    puzzle = b.build()
    for text, statement in statements(b["Age"], b["Pet"], b["Hero"]).items():
        assert puzzle.with_clue(statement) == puzzle.with_clue(text), text


def test_named_types_read_back(b):
    age, tick = b["Age"], build.same
    clues = {
        "before": build.before(age, "Amy", "cat"),
        "offset": build.offset(age, "Amy", "cat", 2),
        "next_to": build.next_to(age, "Amy", "cat"),
        "gap": build.gap(age, "Amy", "cat", 2),
        "between": build.between(age, "Amy", "cat", "Bo"),
        "either_or": build.either_or("Amy", "cat", age[7]),
        "neither_nor": build.neither_nor("Amy", "cat", age[7]),
        "pairs": build.pairs(["Amy", "cat"], [age[7], age[8]]),
        "all_different": build.all_different("Amy", "cat", age[7]),
        "if_then": build.if_then(tick("Amy", "cat"), tick("Bo", "dog")),
        "at_most": build.at_most(2, tick("Amy", "cat"), tick("Bo", "dog"), tick("Cy", age[7])),
    }
    for statement in clues.values():
        b.clue(statement)
    assert [clue.type for clue in b.build().clues] == list(clues)


def test_every_kind_of_line():
    b = lg.Builder("All lines")
    b.story("Once.")
    name = b.category("Name", ["Amy", "Bo", "Cy"])
    kids = b.list("Kids", ["Amy", "Bo"])
    day = b.category("Day", {"Mon": 1, "Tue": Decimal("2.5")}, rows=kids, counts={"Mon": (0, 2)})
    b.category("Kind", ["good", "bad"], repeats=True)
    b.category("Hero", of=name, optional=True, spare=True)
    b.phrase(day, "more", "comes after")
    later = b.define("later", lambda a, b: day(a) > day(b))
    b.truthful("good")
    b.lying("bad")
    b.false_clues(0, 1)
    doubt = b.clue(later("Amy", "Bo"), wording="Amy is later.", doubtful=True)
    b.clue(build.holds(doubt) | (build.lies("Cy") > build.truths("Cy")), label=7)
    b.clue("Amy is good")
    b.says("Cy", item("Cy").none_of(kids))
    b.ask(day("Amy"))
    b.minimize(day("Bo"))
    assert b.build() == lg.parse("""
        title: All lines
        story: Once.
        Name: Amy, Bo, Cy
        Kids = Amy, Bo
        Day (for Kids): Mon = 1 * 0..2, Tue = 2.5
        Kind (repeats): good, bad
        Hero (optional, spare): of Name
        phrase Day more: comes after
        define later(a, b): Day(a) > Day(b)
        truthful: good
        lying: bad
        false clues: 0..1
        1? later(Amy, Bo) | Amy is later.
        7. holds(1) or lies(Cy) > truths(Cy)
        8. Amy is good
        Cy says: Cy is none of Kids
        ask: Day(Amy)
        minimize: Day(Bo)
    """)


def test_python_cannot_drop_half_a_clue(b):
    age = b["Age"]
    p = age("Amy") < 8
    for slip in [
        lambda: p and p,
        lambda: not p,
        lambda: 7 < age("Amy") < 9,
        lambda: age("Amy") < 8 & age("Bo") > 7,
        lambda: age("Amy") in (7, 8),
        lambda: p ^ p ^ p,
        lambda: p & True,
        lambda: b.clue(item("Amy") is item("cat")),
        lambda: b.category("Hat", "red, blue, green"),
        lambda: b.category("Hat", ["red", "blue"], counts={"reed": 2}),
        lambda: build.all(lambda x: p, over={"y": age}),
    ]:
        with pytest.raises(lg.Error):
            slip()


def test_an_inner_variable_does_not_capture_an_outer_one(b):
    def has_elder(row):
        return build.any(lambda x: b["Age"](x) > b["Age"](row))

    b.clue(build.count(lambda x: has_elder(x)) == 2)
    assert b.build().solve().status == "multiple"


def test_long_runs_are_flat_and_deep_nests_are_refused(b):
    puzzle, age = b.build(), b["Age"]("Amy")
    assert puzzle.with_clue(sum([age] * 500) == 3500).solve().solution.together("Amy", 7)
    for _ in range(50_000):
        age = -age
    with pytest.raises(lg.InputError) as raised:
        puzzle.with_clue(age == 7)
    assert raised.value.kind == "too_large"


def test_the_builder_reports_every_fault(b):
    b.clue(build.same("Amy", "cats"))
    b.clue(b["Pet"]("Amy") < 2)
    with pytest.raises(lg.InputError) as raised:
        b.build()
    assert [fault.part for fault in raised.value.faults] == ["clue 1", "clue 2"]


def test_a_rule_and_an_objective_get_plain_values(b):
    age, seen = b["Age"], set()

    def rule(years, pet, truth):
        seen.add((type(years), type(pet), type(truth)))
        return years == 8 and pet == "dog" and truth

    b.clue(build.rule([+age("Amy"), b["Pet"]("Amy"), build.same("Bo", "cat")], rule))
    b.maximize(build.measure([+age("cat")], lambda years: years / 10))
    puzzle = b.build()
    assert puzzle.optimize().value == Decimal("0.9")
    assert seen == {(int, str, bool)}
    for save in (puzzle.to_text, puzzle.to_json, lambda: pickle.dumps(puzzle)):
        with pytest.raises(lg.InputError, match="callback"):
            save()


def test_an_early_rule_sees_open_values(b):
    seen = []

    def rising(*ages):
        seen.extend(ages)
        known = [age for age in ages if age is not lg.OPEN]
        return known == sorted(known)

    b.clue(build.rule(map(b["Age"], ["Amy", "Bo", "Cy"]), rising, early=True))
    assert len(list(b.build().solutions())) == 36
    assert lg.OPEN in seen


def test_an_exception_in_a_callback_arrives_unchanged(b, example):
    error = ZeroDivisionError("mine")

    def fail(*_):
        raise error

    puzzle, reads = b.build(), [b["Age"]("Amy")]
    failing = puzzle.with_clue(build.rule(reads, fail))
    for call in (
        failing.solve,
        lambda: list(failing.solutions()),
        lambda: lg.solve_all([failing] * 4, threads=2),
        lambda: example("rota").optimize(improved=fail),
    ):
        with pytest.raises(ZeroDivisionError) as raised:
            call()
        assert raised.value is error
    with pytest.raises(lg.WrongType, match="True or False"):
        puzzle.with_clue(build.rule(reads, lambda age: None)).solve()
