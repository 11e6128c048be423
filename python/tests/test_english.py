"""Reading English, proofreading, and reading answers."""

import pickle

import pytest

import logigrid as lg

LISTS = "Names: Ann, Bo, Cy\nPets: cat, dog, parrot\nRank: 1, 2, 3\n"
CATEGORIES = {"Name": ["Ann", "Bo"], "Age": [7, 9]}


def test_a_text_gives_an_ordinary_puzzle():
    clues = "1. Ann owns the parot.\n2. Bo finished two places behind the dog.\n3. Cy isn't second."
    puzzle = lg.read(LISTS + clues)
    assert puzzle.solve().solution.rows()[0] == {"Names": "Ann", "Pets": "parrot", "Rank": "2"}
    assert puzzle.clues["3"].text == "Cy isn't second."
    assert lg.read((LISTS + clues).encode("utf-16")) == puzzle


def test_parts_and_the_read_back():
    reading = lg.read_back(clues=["Anne is older than Bo."], categories=CATEGORIES)
    assert reading.clues[0].statement == "Age(Ann) > Age(Bo)"
    assert [note.kind for note in reading.clues[0].notes] == ["mended"]
    slip = lg.read_back(LISTS + "1. Ann owns the parot.")
    assert [note.kind for note in slip.clues[0].notes] == ["mended"]
    assert "Anne is older than Bo." in str(reading)
    assert pickle.loads(pickle.dumps(reading)) == reading
    again = lg.read("1. Ann is 9.", categories=reading.puzzle)
    assert again.solve().solution.rows() == reading.puzzle.solve().solution.rows()


def test_what_is_not_understood_is_reported():
    text = LISTS + "1. Ann owns the cat unless it rains.\n2. Bo ranks higher than Cy."
    with pytest.raises(lg.ParseError, match="unless it rains") as raised:
        lg.read(text)
    faults = [(fault.kind, fault.part, fault.line) for fault in raised.value.faults]
    assert faults == [("not_understood", "clue 1", 4), ("ambiguous", "clue 2", 5)]
    with pytest.warns(lg.ReadWarning, match="clue 1"):
        puzzle = lg.read(text, partial=True, highest="first")
    assert puzzle.clues["2"].items[0][1] == "Bo"


def test_a_guess_is_reported():
    clues = ["Ann ranks higher than Bo.", "Ann is first."]
    with pytest.warns(lg.ReadWarning, match=r"`Rank\(Bo\) > Rank\(Ann\)` gives the one solution"):
        lg.read(clues=clues, categories={"Name": ["Ann", "Bo"], "Rank": [1, 2]}, guess=True)


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"text": "x", "clues": ["x"]},
        {"text": 3},
        {"clues": "Ann is 7.", "categories": CATEGORIES},
        {"clues": ["Ann is 7."]},
        {"clues": ["Ann is 7."], "categories": ["Name"]},
        {"clues": ["Ann is 7."], "categories": {"Name": "Ann"}},
        {"clues": ["Ann is 7."], "categories": CATEGORIES, "either_or": "both"},
    ],
)
def test_bad_arguments_are_errors_of_ours(arguments):
    with pytest.raises(lg.Error):
        lg.read(**arguments)


def test_proofreading():
    clues = [
        "1. Rank(Ann) < Rank(Bo) | Ann finished before Bo.",
        "2. Rank(Ann) < Rank(Cy) | Ann finished after Cy.",
        "3. Bo is cat | Bo might own the cat.",
    ]
    found = lg.proofread(lg.parse(LISTS + "\n".join(clues)))
    assert [it.verdict for it in found] == ["same", "differs", "not understood"]
    rank = {row["Names"]: row["Rank"] for row in found[1].filling.rows()}
    assert rank["Ann"] > rank["Cy"]
    assert "might" in str(found[2])


def test_answers(pets):
    rows = pets.solve().solution.rows()
    table = "\n".join(" | ".join(row) for row in [rows[0], *(row.values() for row in rows)])
    answer = lg.read_answer(pets, f"Let me think.\n\n{table}\n\nDone.")
    assert answer.form == "table"
    assert pets.score(answer.rows).solved
    assert not lg.read_answer(pets, "I give up.").readable
    with pytest.raises(lg.Timeout):
        lg.read_answer(pets, table, timeout=0)


def test_english_is_told_from_lg_with_a_slip():
    assert lg.is_english("1. Ann is two years older than Bo.")
    assert not lg.is_english("Name: Ann, Bo\nPet: cat, dog\n1. Ann is cat\n2. Bo iz dog")


def test_a_worded_question_prints_its_answer_in_words():
    island = "Knights tell the truth and knaves lie. You meet Al and Bo.\n"
    island += 'Al says, "We are both knaves."'
    assert str(lg.read(f"{island}\nIs Al a knight?").answers()[0]) == "Is Al a knight? no"
    assert str(lg.read(f"{island}\nWho are the knights?").answers()[0]) == "Who are the knights? Bo"
