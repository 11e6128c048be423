import pickle
from decimal import Decimal

import pytest

import logigrid as lg


def test_text_and_json_go_round(example, answers):
    for puzzle in map(example, answers):
        again = lg.Puzzle.from_json(puzzle.to_json())
        assert len({puzzle, again, lg.parse(puzzle.to_text().encode("utf-16"))}) == 1


def test_a_parse_error_has_every_fault_and_pickles():
    with pytest.raises(lg.ParseError, match="did you mean `Brookes`") as raised:
        lg.parse("First: Jane, Kate\nLast: Brookes, Adams\n1. Jane is Brooks\n2. Kat is Adams")
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (error.kind, error.line, error.column) == ("unknown_name", 3, 12)
        assert [fault.line for fault in error.faults] == [3, 4]
        assert "2. Kat is Adams" in str(error)


def test_errors_are_also_what_python_would_raise(tmp_path):
    for usual, call in [
        (OSError, lambda: lg.load(tmp_path / "absent.lg")),
        (TypeError, lambda: lg.parse(None)),
        (TypeError, lambda: lg.Puzzle("Name: a, b")),
        (ValueError, lambda: lg.Puzzle.from_json("{")),
        (KeyError, lambda: lg.parse("Name: a, b").categories["Pet"]),
    ]:
        with pytest.raises(usual) as raised:
            call()
        assert isinstance(raised.value, lg.Error)
        assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_categories_are_data(example):
    market = example("market")
    assert repr(market) == "<Puzzle 'Market stalls': 4 rows, 5 categories, 11 clues>"
    assert [it.name for it in market.categories] == ["Seller", "Day", "Price", "Crates", "Goods"]
    price = market.categories["Price"]
    assert (price.items[0], price.numbers[:3:2], price.spare) == (
        "$1.50",
        (Decimal("1.5"), 3),
        True,
    )
    assert market.categories[1].counts == ((2, 2), (1, 1), (1, 1))
    assert market.categories[0].numbers is None


def test_clues_are_data(example):
    clue = example("race").clues["2"]
    assert (clue.type, clue.category, clue.amount) == ("offset", "Place", 1)
    assert clue.items == (("Runner", "Kofi"), ("Shirt", "amber"))
    assert clue.text == "Place(amber) = Place(Kofi) + 1"
    assert example("agents").clues["1"].text == "Sylvia outranks Adams but is not top."
    said = example("murder").clues["Frank#2"]
    assert (said.role, said.speaker) == ("testimony", ("Name", "Frank"))


def test_edited_copies(pets):
    longer = pets.with_clue("Cy is cat").with_clue("extra. Cy is eel | So it seems.")
    assert [clue.label for clue in longer.clues] == ["1", "2", "3", "extra"]
    assert longer.solve().status == "none"
    assert longer.without("3", "extra") == longer.without([3, "extra"]) == pets
    made = pets.with_clue(lg.build.same("Cy", "eel"), label="extra", wording="So it seems.")
    assert made == longer.without("3")
