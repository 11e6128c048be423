//! Conventions, doubts, partial puzzles and the read-back.

use logigrid::english::{NoteKind, ReadOptions, read, read_parts};
use logigrid::{CategoryDraft, Error, FaultKind, Limits, Options, Status, StopSignal};

use crate::{reading, solved};

const LISTS: &str = "Names: Ann, Bo, Cy\nPets: cat, dog, parrot\nRank: 1, 2, 3\n";

#[test]
fn each_convention_is_shown_and_can_be_changed() {
    let cases = [
        (
            "either_or",
            "inclusive",
            "Ann is either first or the cat owner.",
            "Ann is one of (Rank[1], cat)",
        ),
        (
            "side_by_side",
            "free",
            "Neither Ann nor the cat owner is first.",
            "Ann is not Rank[1] and cat is not Rank[1]",
        ),
        ("left_of", "directly", "Ann is to the left of Bo.", "Position(Bo) = Position(Ann) + 1"),
        ("highest", "last", "Ann is ranked above Bo.", "Rank(Ann) > Rank(Bo)"),
    ];
    for (name, value, clue, statement) in cases {
        let text = format!("{LISTS}1. {clue}");
        let usual = reading(&text);
        assert!(usual.to_string().contains(&format!("({name}: ")), "{usual}");
        assert_ne!(usual.clues[0].statement, statement);
        let changed = read(&text, &ReadOptions::new().convention(name, value).unwrap()).unwrap();
        assert_eq!(changed.clues[0].statement, statement);
    }
    assert!(ReadOptions::new().convention("either_or", "both").is_err());
}

#[test]
fn two_readings_are_chosen_between_only_on_request() {
    let text = format!(
        "{LISTS}1. Ann ranks higher than Bo.\n2. Bo is third and has the cat.\n3. Cy, who has the dog, is second."
    );
    let error = read(&text, &ReadOptions::new()).unwrap_err();
    assert_eq!((error.faults().len(), error.faults()[0].kind), (1, FaultKind::Ambiguous));
    let guessed = read(&text, &ReadOptions::new().guess(true)).unwrap();
    assert_eq!(solved(&guessed.puzzle)[0], "Ann, parrot, 1");
    assert_eq!(guessed.clues[0].notes[0].kind, NoteKind::Chosen);
    assert_eq!(
        reading(&format!("Rank 1 is the highest.\n{text}")).clues[0].statement,
        guessed.clues[0].statement
    );
    let open =
        read(&format!("{LISTS}1. Ann ranks higher than Bo."), &ReadOptions::new().guess(true));
    assert!(open.unwrap_err().to_string().contains("no reading gives a unique solution"));
}

#[test]
fn every_unread_clue_is_listed_and_may_be_left_out() {
    let text = format!(
        "{LISTS}1. Ann owns the cat unless it rains.\n2. Bo owns the parot.\n3. Cy fears the dog."
    );
    let error = read(&text, &ReadOptions::new()).unwrap_err();
    let places: Vec<_> = error.faults().iter().map(|fault| (fault.line, fault.column)).collect();
    assert_eq!(places, [(Some(4), Some(21)), (Some(6), Some(7))]);
    assert!(error.faults()[0].message.contains("\"unless it rains\""));
    let partial = read(&text, &ReadOptions::new().partial(true)).unwrap();
    assert_eq!((partial.unread.len(), partial.puzzle.clues().len()), (2, 1));
    let shown = partial.to_string();
    assert!(
        shown.contains(".lg: Bo is parrot")
            && shown.contains("mended: \"parot\"")
            && shown.contains("left out: in clue 3")
    );
    assert_eq!(partial.puzzle.clues().next().unwrap().wording(), Some("Bo owns the parot."));
}

#[test]
fn parts_may_mix_english_and_the_language() {
    let categories =
        [CategoryDraft::new("Name", ["Al", "Bo"]), CategoryDraft::new("Price", ["1200", "900"])];
    let clues = ["Al paid $1,200.", "Price(Bo) < Price(Al) | Bo got the bargain."];
    let found = read_parts(&clues, &categories, &ReadOptions::new()).unwrap();
    assert_eq!(solved(&found.puzzle), ["Al, 1200", "Bo, 900"]);
    assert_eq!(found.puzzle.clues().last().unwrap().wording(), Some("Bo got the bargain."));
    let error = read_parts(&["Al paid 900.", "Cost(Bo) = 3"], &categories, &ReadOptions::new())
        .unwrap_err();
    assert_eq!(error.faults()[0].line, Some(2));
}

#[test]
fn a_raised_signal_stops_it() {
    let signal = StopSignal::new();
    signal.stop();
    let options = ReadOptions::new().limits(Limits::new().signal(signal));
    let error = read(&format!("{LISTS}1. Ann is first."), &options).unwrap_err();
    assert!(matches!(error.into(), Error::Stopped(_)));
}

#[test]
fn a_strict_convention_gives_way_where_only_the_loose_one_leaves_a_solution() {
    let lists = "Names: Ann, Bo, Cy\nPets: cat, dog, parrot\nPosition: 1, 2, 3\n";
    let fixed = "1. Ann has the cat.\n2. Bo has the dog.\n3. Ann is first.\n4. Bo is second.\n";
    for (name, strict, clue) in [
        ("either_or", "exclusive", "Ann is either first or the cat owner."),
        ("side_by_side", "different", "Neither Ann nor the cat owner is third."),
        ("left_of", "directly", "Ann is on the left of Cy."),
    ] {
        let text = format!("{lists}{fixed}5. {clue}");
        let found = reading(&text);
        assert_eq!(solved(&found.puzzle), ["Ann, cat, 1", "Bo, dog, 2", "Cy, parrot, 3"]);
        assert!(found.notes.iter().any(|it| it.text.starts_with(name)), "{found}");
        let held = read(&text, &ReadOptions::new().convention(name, strict).unwrap()).unwrap();
        assert_eq!(held.puzzle.solve(&Options::new()).unwrap().status, Status::None);
    }
}

#[test]
fn a_diagnosis_quotes_the_story() {
    let found = reading(&format!("Ann has the cat. Bo has the dog.\n{LISTS}1. Cy has the dog."));
    let report = found.puzzle.diagnose(&Options::new(), &Default::default()).unwrap().to_string();
    assert!(report.contains("the story's \"Bo has the dog\" and clue 1,"), "{report}");
}
