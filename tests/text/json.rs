//! The JSON form of a puzzle.

use logigrid::FaultKind::{self, *};
use logigrid::{Json, Puzzle};

use crate::read;

const SAMPLE: &str = include_str!("samples/everything-1.json");

#[track_caller]
fn refused(old: &str, new: &str, kind: FaultKind, words: &str) {
    let line = SAMPLE.lines().position(|line| line.contains(old)).unwrap() + 1;
    let error = Puzzle::from_json(&SAMPLE.replacen(old, new, 1)).map(drop).unwrap_err();
    let fault = &error.faults()[0];
    assert!(
        (fault.kind, fault.line) == (kind, Some(line)) && fault.message.contains(words),
        "{:?} {error}",
        fault.kind
    );
}

#[test]
fn version_1_reads_and_is_what_is_written() {
    let puzzle = read(include_str!("samples/everything.lg"));
    assert_eq!(Puzzle::from_json(SAMPLE).unwrap(), puzzle);
    assert_eq!(puzzle.to_json().unwrap(), SAMPLE.trim_end());
}

#[test]
fn a_program_may_order_fields_freely_and_give_items_as_numbers() {
    let json = r#"{"clues": [{"statement": ["=", ["call", "Age", "Amy"], -7.25], "label": 1}],
        "categories": [{"items": ["Amy", "Bo"], "name": "Name"}, {"name": "Age", "items": [7, 8]}],
        "title": null, "version": 1, "format": "logigrid-puzzle"}"#;
    assert_eq!(
        Puzzle::from_json(json).unwrap(),
        read("Name: Amy, Bo\nAge: 7, 8\n1. Age(Amy) = -7.25")
    );
}

#[test]
fn unknown_fields_versions_and_formats_say_so() {
    refused(r#""story""#, r#""plot""#, Version, "unknown field `plot`");
    refused(r#""doubtful""#, r#""unsure""#, Version, "unknown field `unsure`");
    refused(r#""number": 3"#, r#""value": 3"#, Version, "unknown field `value`");
    refused(r#""version": 1"#, r#""novel": 0, "version": 3"#, Version, "version 3");
    refused("logigrid-puzzle", "logigrid-game", Version, "`logigrid-game`");
    assert_eq!(Puzzle::from_json("{}").unwrap_err().faults()[0].kind, Version);
}

#[test]
fn faults_have_their_line() {
    refused(r#""Bo", "Cy""#, r#""Bo" "Cy""#, Syntax, "not valid JSON");
    refused(r#"["xor""#, r#"["nand""#, Syntax, "no operator `nand`");
    refused(r#"["xor""#, r#"["xor", "Amy""#, Type, "two operands");
    refused(r#""Amy", "Dee Dee""#, r#""Aym", "Dee Dee""#, UnknownName, "did you mean `Amy`?");
    refused(r#""$3", "#, r#""$4", "#, Duplicate, "twice");
    refused("5.5", "0.30000000000000004", Syntax, "rounded");
    refused(r#""label": "3", "#, "", Syntax, "`label`");
    refused(r#"["circular"]"#, r#"["round"]"#, Syntax, "`circular`");
}

#[test]
fn text_that_is_no_puzzle_is_refused() {
    for text in [
        "",
        "null",
        "[]",
        r#"["logigrid-puzzle", 1]"#,
        "Name: Amy, Bo",
        &SAMPLE[..200],
        &SAMPLE.repeat(2),
    ] {
        assert_eq!(Puzzle::from_json(text).unwrap_err().faults()[0].kind, Syntax, "{text}");
    }
}

#[test]
fn a_version_that_is_no_whole_number_says_what_to_write() {
    for version in ["1.0", "\"1\""] {
        let json = format!(r#"{{"format": "logigrid-puzzle", "version": {version}}}"#);
        let error = Puzzle::from_json(&json).unwrap_err().to_string();
        assert!(error.contains("write a whole number") && !error.contains("u64"), "{error}");
    }
}
