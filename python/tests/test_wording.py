import copy
import pickle
from pathlib import Path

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


def test_a_puzzle_is_worded_in_another_language():
    pets = lg.parse("Name: Ana, Beto\nPet: cat, dog\n1. Ana is not dog")
    spanish = pets.in_language("es")
    assert (pets.language, spanish.language) == ("en", "es")
    assert "1. Ana no va con dog." in spanish.to_prose() == pets.to_prose(language="es")
    assert spanish.to_english() == pets.to_prose() == pets.to_english()
    assert spanish.to_prompt().startswith(spanish.to_prose())
    assert "Hinweis 1" in str(pets.explain(language="de"))
    assert pets.hint(language="de").hint("look").startswith("Sieh dir")
    assert lg.Game(spanish).hint().hint("look").startswith("Mira")
    assert '<html lang="es">' in lg.book(pets, language="es")
    assert pickle.loads(pickle.dumps(spanish)).to_prose() == spanish.to_prose()


def test_a_language_of_your_own_is_a_file(tmp_path):
    spanish = (Path(__file__).parents[2] / "src/languages/es.ftl").read_text("utf-8")
    path = tmp_path / "gl.ftl"
    path.write_text(spanish.replace("Code = es", "Code = gl").replace("= va ", "= vai "), "utf-16")
    galician = pickle.loads(pickle.dumps(lg.Language.load(path)))
    builder = lg.Builder()
    builder.written_in(galician)
    builder.category("Nome", ["Ana", "Brais"])
    builder.category("Animal", ["can", "gato"])
    builder.clue("Ana is can")
    assert "Ana vai con can." in builder.build().to_prose()
    with pytest.raises(lg.ParseError, match="`So` is missing"):
        lg.Language.parse(spanish.replace("\nSo =", "\n# So ="))


def test_a_language_that_is_not_to_be_had_is_refused():
    with pytest.raises(lg.InputError, match="en, de, es"):
        lg.parse(PETS).explain(language="fr")
    with pytest.raises(lg.InputError, match="only in English"):
        lg.generate(kind="dominosa", items=3).puzzle.explain(language="de")


def test_a_printed_puzzle_has_parts():
    puzzle = lg.parse("title: Pets\nName: Amy, Bo\nPet: cat, dog\n1. Amy is cat\nask: Pet(Bo)")
    printed = puzzle.printed("de")
    (clue,) = printed.clues
    assert (printed.title, clue.label, clue.gloss) == ("Pets", "1", None)
    assert [it.item for it in clue.text.pieces if it.item] == [("Name", "Amy"), ("Pet", "cat")]
    for part in [printed.categories[1], clue.text, printed.questions[0]]:
        assert part in puzzle.to_prose("de")
    assert lg.dominosa("001 / 011").printed().figure.split() == list("001011")
