import copy
import pickle

import pytest

import logigrid as lg

PETS = """
Name: Amy, Bo
Pet: cat, dog
phrase Pet is: owns the {}
1? Amy is cat and Bo is dog
2. holds(1) or Bo is cat
"""


@pytest.fixture
def english():
    return lg.English(lg.parse(PETS))


def test_each_part_has_words(english):
    assert english.item("dog") == "the one who owns the dog"
    assert english.mark(lg.Mark("dog", "Amy", together=False)) == "Amy does not own the dog."
    assert english.part(1, 1) == "Bo owns the dog."
    assert english.expr("Pet(Bo)") == "Bo's pet"
    assert english.question("Name(cat)") == "Who owns the cat?"


def test_a_sentence_is_a_str_in_pieces(english):
    sentence = english.clue("2")
    assert sentence == "Either clue 1 is true or Bo owns the cat, or both."
    assert [piece.kind for piece in sentence.pieces[:4]] == ["text", "clue", "text", "item"]
    assert sentence.pieces[1] == lg.SentencePiece("clue 1", clue="1")
    assert sentence.pieces[5] == lg.SentencePiece("cat", item=("Pet", "cat"))
    for twin in (pickle.loads(pickle.dumps(sentence)), copy.deepcopy(sentence)):
        assert (twin, twin.pieces) == (sentence, sentence.pieces)


def test_the_whole_puzzle_gives_its_conventions(example):
    zebra = example("zebra")
    assert "House 1 is at the left end" in zebra.to_english()
    assert lg.English(zebra).puzzle() == zebra.to_english()


def test_phrases_survive_text_and_json():
    puzzle = lg.parse(PETS)
    for twin in (lg.parse(puzzle.to_text()), lg.Puzzle.from_json(puzzle.to_json())):
        assert twin.phrases == [lg.Phrase("Pet", "is", "owns the {}")]
        assert twin.to_english() == puzzle.to_english()


def test_a_builder_takes_phrases():
    builder = lg.Builder()
    builder.category("Name", ["Amy", "Bo"])
    age = builder.category("Age", [7, 8])
    builder.phrase(age, "more", "is older than")
    assert lg.English(builder.build()).expr(age("Amy") < age("Bo")) == "Bo is older than Amy."


def test_bad_arguments_are_refused(english):
    for call in (
        lambda: english.clue("3"),
        lambda: english.part("1", 2),
        lambda: english.item("eel"),
        lambda: english.expr("Amy is"),
        lambda: lg.English(PETS),
    ):
        with pytest.raises(lg.Error):
            call()
