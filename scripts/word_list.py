"""Writes the English reader's dictionary from WordNet 3.0.

Usage: python scripts/word_list.py WORDNET_DIRECTORY > src/english/data/dictionary.txt
"""

import sys
from functools import cache
from pathlib import Path

PERSON_FILE = 18
# Acts, animals, artifacts, body parts, messages, events, foods, groups, places, natural objects,
# plants, possessions, shapes, substances and times. Feelings and states describe no row.
THING_FILES = {4, 5, 6, 8, 10, 11, 13, 14, 15, 17, 20, 21, 25, 27, 28}
# The mark of a word whose commonest sense falls under one of these.
KINDS = {
    "k": ["relative", "friend", "associate", "adversary", "enemy", "neighbor", "acquaintance"],
    "A": ["animal"],
    "C": ["chromatic_color", "achromatic_color"],
    "D": ["beverage"],
    "F": ["food", "food#1"],
    "G": ["clothing", "footwear#1"],
    "I": ["musical_instrument"],
    "J": ["worker", "professional", "creator#1", "entertainer", "scientist", "expert"],
    "S": ["sport"],
    "V": ["vehicle"],
}
# A short word with several senses is common, though WordNet's sample of texts lacks it.
LONGEST_MANY_SENSED = 7
# Rare words of these kinds are kept too, up to this many letters.
LONGEST_RARE = {"A": 7, "C": 9, "D": 8, "F": 7, "G": 6, "I": 9, "J": 9, "S": 9, "V": 7, "k": 9}


class WordNet:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.nouns = self.index("noun")
        self.synsets = {fields[0]: fields for fields in self.lines("data.noun")}
        self.ancestors = cache(self.find_ancestors)

    def lines(self, name: str) -> list[list[str]]:
        text = (self.directory / name).read_text("latin-1")
        return [line.split("|")[0].split() for line in text.splitlines() if line[0] != " "]

    def index(self, part: str) -> dict[str, list[str]]:
        return {row[0]: row[-int(row[2]) :] for row in self.lines(f"index.{part}")}

    def find_ancestors(self, synset: str) -> frozenset[str]:
        fields = self.synsets[synset]
        parents = [fields[at + 1] for at, field in enumerate(fields) if field == "@"]
        return frozenset([synset]).union(*map(self.ancestors, parents))

    def noun_marks(self, word: str) -> str:
        senses = [it for it in self.nouns.get(word, []) if word in self.synsets[it]]
        if not senses:
            return ""
        files = [int(self.synsets[sense][1]) for sense in senses]
        marks = "p" if files[0] == PERSON_FILE else "n" if THING_FILES & set(files[:3]) else "w"
        marks += "q" * (PERSON_FILE in files[1:4] and "p" not in marks)
        for mark, names in KINDS.items():
            parts = [name.partition("#") for name in names]
            roots = {self.nouns[name][int(sense or 0)] for name, _, sense in parts}
            marks += mark * bool(roots & self.ancestors(senses[0]))
        return marks


def main(directory: Path) -> None:
    wordnet = WordNet(directory)
    parts = {"v": "verb", "a": "adj", "w": "adv"}
    others = {mark: wordnet.index(part) for mark, part in parts.items()}
    seen = {row[0].split("%")[0] for row in wordnet.lines("cntlist.rev")}
    entries = {}
    for word in set(wordnet.nouns).union(*others.values()):
        if not (word.isalpha() and (len(word) > 2 or word in others["v"])):
            continue
        marks = wordnet.noun_marks(word)
        marks += "".join(mark for mark, words in others.items() if word in words)
        senses = len(wordnet.nouns.get(word, [])) + len(others["v"].get(word, []))
        is_common = word in seen or (senses > 1 and len(word) <= LONGEST_MANY_SENSED)
        if marks and (is_common or any(len(word) <= LONGEST_RARE.get(it, 0) for it in marks)):
            entries[word] = "".join(sorted(set(marks) - {"w"})) or "w"
    for form, base, *_ in wordnet.lines("verb.exc"):
        if (
            form.isalpha()
            and "v" in entries.get(base, "")
            and not form.endswith(("ed", "ing", "s"))
        ):
            entries[form] = entries.get(form, "").partition(">")[0] + f">{base}"
    licence = (directory / "index.noun").read_text("latin-1").splitlines()
    print("# Written by scripts/word_list.py from WordNet, whose terms follow.")
    for line in licence:
        if line[0] == " ":
            print("#", line.strip().partition(" ")[2].strip())
    for word, marks in sorted(entries.items()):
        print(word, marks)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
