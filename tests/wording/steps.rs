//! Steps, hints and walk-throughs.

use std::path::Path;

use logigrid::{
    ClueId, English, Error, Explanation, Fact, HintStrength, Method, Options, Puzzle, Sentence,
    SentencePiece, Step, Wording,
};

use super::phrases::FAIR;
use super::properties::{assert_well_formed, with_phrases};
use super::read;
use super::support::data::example;
use super::support::dice::cases;
use super::support::random_puzzle::random_puzzle_text;

pub(crate) fn explained(puzzle: &Puzzle) -> Explanation {
    puzzle.explain(&Options::new(), &Method::new()).unwrap()
}

/// Set `LOGIGRID_REFRESH` to rewrite the snapshots, and then read them as a player would.
fn assert_snapshot(name: &str, text: &str) {
    let walkthrough = format!("{}\n", explained(&read(text)));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/wording/snapshots");
    let path = folder.join(format!("{name}.txt"));
    if std::env::var_os("LOGIGRID_REFRESH").is_some() {
        std::fs::write(&path, &walkthrough).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(kept.lines().eq(walkthrough.lines()), "{name} now reads:\n{walkthrough}");
}

#[test]
fn a_long_run_of_numbers_is_given_by_its_ends() {
    let text = "Name: Amy, Bo\nScore (spare): 1..20\n1. Score(Amy) = Score(Bo) + 7";
    let explanation = read(text).explain(&Options::new(), &Method::new()).unwrap();
    let first = English::new(explanation.puzzle()).step(&explanation.steps()[0]).unwrap();
    assert!(first.to_string().contains("Amy's score is not 1 to 7"), "{first}");
}

#[test]
fn walkthroughs_read_as_they_did() {
    for name in ["agents", "birthdays", "murder"] {
        assert_snapshot(name, &example(name));
    }
    let clues = "1. Age(Amy) = Age(tart) + 4
2. match((Bo, Ayr), (sponge, Stall[1]))
3. Cy is exactly one of (eclair, Age[26])
4. Age(Bath) < Age(Di) < Age(Cork)
5. gap(Stall, Amy, Derry) = 2
6. Stall(eclair) + 1 = Stall(Cork)
7. distinct(Di, tart, Stall[4])";
    assert_snapshot("fair", &format!("{FAIR}{clues}"));
    let islanders =
        "Name: Ann, Bo, Cy\nKind (repeats): knight, knave\ntruthful: knight\nlying: knave
Ann says: Ann is knave and Bo is knave
Bo says: Cy is knight
Cy says: Ann is knave or Bo is knave";
    assert_snapshot("islanders", islanders);
}

const PETS: &str = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\nphrase Pet is: owns the {}\n";

#[test]
fn hints_give_away_more_and_more() {
    let puzzle = read(&format!("{PETS}1. Amy is cat  | The cat is Amy's.\n2. Bo is dog"));
    let (english, explanation) = (English::new(&puzzle), explained(&puzzle));
    let hint = |&strength| english.hint(&explanation.steps()[0], strength).unwrap().to_string();
    let expected = [
        "Look where Amy meets Pet.",
        "Look where Amy meets Pet. Use clue 1. Try direct entry: enter what is stated outright.",
        "Clue 1 says, \"The cat is Amy's.\" So Amy owns the cat.",
    ];
    assert_eq!(HintStrength::ALL.iter().map(hint).collect::<Vec<_>>(), expected);
}

#[test]
fn an_ending_says_what_is_open_or_what_conflicts() {
    let open = explained(&read(&format!("{PETS}1. Amy is cat"))).to_string();
    let expected = "there are several solutions. This stays open:
- whether Bo owns the dog or eel
- whether Cy owns the dog or eel";
    assert!(open.ends_with(expected), "{open}");
    let none = explained(&read(&format!("{PETS}1. Amy is cat\n2. Cy is not eel\n3. Bo is cat")));
    let expected = "So there is no solution: clues 1 and 3 cannot both be satisfied.";
    assert!(none.to_string().ends_with(expected), "{none}");
}

fn assert_names_its_clues(puzzle: &Puzzle, english: &English<'_>, step: &Step) {
    for &strength in HintStrength::ALL {
        assert_well_formed(puzzle, &english.hint(step, strength).unwrap());
    }
    let sentence = english.step(step).unwrap();
    assert_well_formed(puzzle, &sentence);
    let full = english.hint(step, HintStrength::Step).unwrap();
    let is_named = |clue: &ClueId| {
        full.pieces().iter().any(|piece| matches!(piece, SentencePiece::Clue(id, _) if id == clue))
    };
    assert!(step.clues.iter().all(is_named), "{:?} in: {full}", step.clues);
    step.substeps.iter().for_each(|inner| assert_names_its_clues(puzzle, english, inner));
}

#[test]
fn every_step_of_a_random_puzzle_has_words() {
    for seed in 0..cases(40) {
        let text = random_puzzle_text(seed);
        let puzzle = if seed % 2 == 0 { read(&text) } else { with_phrases(&text) };
        let (english, explanation) = (English::new(&puzzle), explained(&puzzle));
        for step in explanation.steps().iter().chain(explanation.walkthrough()) {
            assert_names_its_clues(&puzzle, &english, step);
        }
        english.walkthrough(&explanation).unwrap();
    }
}

#[test]
fn a_step_from_another_puzzle_is_refused() {
    let (small, explanation) =
        (read("Name: Amy, Bo\nPet: cat, dog"), explained(&read(&example("agents"))));
    let english = English::new(&small);
    assert!(explanation.steps().iter().all(|step| english.step(step).is_err()));
    assert!(english.ending(&explanation).is_err());
}

struct Terse;

impl Wording for Terse {
    fn clue(&self, clue: ClueId) -> Result<Sentence, Error> {
        Ok(SentencePiece::Clue(clue, format!("#{}", clue.index() + 1)).into())
    }

    fn fact(&self, fact: Fact) -> Result<Sentence, Error> {
        Ok(format!("{fact:?}").into())
    }

    fn step(&self, step: &Step) -> Result<Sentence, Error> {
        Ok(self.clue(step.clues[0])?.then(" ").then(step.technique.as_str()))
    }

    fn hint(&self, step: &Step, _: HintStrength) -> Result<Sentence, Error> {
        self.step(step)
    }

    fn ending(&self, explanation: &Explanation) -> Result<Sentence, Error> {
        Ok(explanation.ending().as_str().into())
    }
}

#[test]
fn a_tool_can_replace_the_wording() {
    let explanation = explained(&read("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat"));
    assert_eq!(
        Terse.walkthrough(&explanation).unwrap().to_string(),
        "1. #1 last_one_standing\nsolved"
    );
}
