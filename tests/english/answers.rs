//! Answers in replies.

use logigrid::english::AnswerForm::{Json, Sentences, Table};
use logigrid::english::{AnswerReading, read_answer};
use logigrid::{Options, Puzzle, parse};

fn street() -> Puzzle {
    parse("House: 1..2\nName: Amy, Bo\nPet: parrot, dog\n1. Amy is House[1] and Amy is parrot")
        .unwrap()
}

/// The cells that are right, wrong and blank.
fn marks(puzzle: &Puzzle, found: &AnswerReading) -> [usize; 3] {
    let score = puzzle.score(&found.answer, &Options::new()).unwrap();
    [score.right, score.wrong, score.blank]
}

#[test]
fn a_right_answer_is_found_in_any_form() {
    let replies = [
        (
            Json,
            r#"{"reasoning": "Bo has the parrot? No.", "solution": {"House 1": {"Name": "Amy", "Pet": "parrot"}, "House 2": {"Name": "Bo", "Animal": "dog"}}}"#,
        ),
        (
            Json,
            r#"```json
            [{"house": 2, "name": "bo", "pet": "Dog"}, {"house": 1, "name": "Amy", "pet": "parrot"}]
            ```"#,
        ),
        (
            Json,
            r#"{"solution": {"header": ["House", "Name", "Pet"], "rows": [["1", "Amy", "parrot"], ["2", "Bo", "dog"]]}}"#,
        ),
        (Json, r#"{"House": [1, 2], "Name": ["Amy", "Bo"], "Pet": ["parrot", "dog"]}"#),
        (Json, r#"{"1": ["Amy", "parrot"], "2": ["Bo", "dog"]}"#),
        (Json, "{'Amy': {'House': 1, 'Pet': 'parrot',}, 'Bo': {'House': 2, 'Pet': 'dog'}}"),
        (
            Json,
            r#"Draft: {"1": ["Bo", "dog"]}. No, rather [{"Name": "Amy", "Pet": "parrot"}, {"Name": "Bo", "Pet": "dog"}]"#,
        ),
        (
            Table,
            "| House | Name | Pet |\n|--|--|--|\n| 1 | **Amy** | parrot |\n| 2 | Bo | dog |\n\nSo Bo has the dog.",
        ),
        (Table, "| | House 1 | House 2 |\n|-|-|-|\n| Name | Amy | Bo |\n| Pet | parrot | dog |"),
        (Table, "{\"1\": [\"Bo\", \"dog\"]}\nCorrected:\n1 | Amy | parrot\n2 | Bo | dog"),
        (
            Sentences,
            "If Bo has the parrot, we fail.\n1. Amy lives in house 1 and owns the parrot.\n2. Bo is in the second house.\n3. Bo has the dog.",
        ),
        (Sentences, "Final answer:\nHouse 1: Amy, parrot\nHouse 2: Bo, dog"),
        (
            Sentences,
            "**House 1:**\n- Name: Amy\n- Pet: parrot\n\n**House 2:**\n- Name: Bo\n- Pet: dog",
        ),
    ];
    let puzzle = street();
    let failures = replies.iter().map(|(form, reply)| (form, reply, read_answer(&puzzle, reply)));
    let failures: Vec<_> = failures
        .filter(|(form, _, found)| found.form != Some(**form) || marks(&puzzle, found) != [4, 0, 0])
        .collect();
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn wrong_hedged_and_unreadable_are_told_apart() {
    let puzzle = street();
    let with = |pet: &str| {
        read_answer(&puzzle, &format!("House | Name | Pet\n1 | Amy | {pet}\n2 | Bo | dog"))
    };
    assert_eq!(marks(&puzzle, &with("dog")), [3, 1, 0]);
    for hedge in ["parrot or dog", "parrot/dog", "parrot?", "probably parrot", "not dog"] {
        assert_eq!(
            (marks(&puzzle, &with(hedge)), with(hedge).hedged.len()),
            ([3, 0, 1], 1),
            "{hedge}"
        );
    }
    assert_eq!((marks(&puzzle, &with("parot")), with("parot").mended.len()), ([4, 0, 0], 1));
    assert_eq!((marks(&puzzle, &with("toy parrot")), with("emu").unknown.len()), ([3, 0, 1], 1));
    let hedges = [
        r#"{"1": {"Pet": "dog", "Pet": "parrot"}}"#,
        r#"{"1": {"Pet": ["dog", "parrot"]}}"#,
        "House 1 has the parrot or the dog.",
    ];
    for reply in hedges {
        let found = read_answer(&puzzle, reply);
        assert_eq!((marks(&puzzle, &found), found.hedged.len()), ([0, 0, 4], 1), "{reply}");
    }
    for reply in [
        "",
        "I give up.",
        r#"{"mood": "sad"}"#,
        r#"{"1": ["Amy", "parrot"]} or {"1": {"Name": "Bo", "Pet": "dog"#,
    ] {
        assert_eq!(read_answer(&puzzle, reply).form, None, "{reply}");
    }
}

#[test]
fn kinds_of_islander() {
    let puzzle = parse("Name: Al, Bo, Cy\nKind (repeats): knight, knave\n1. Al is knight and Bo is knave and Cy is knave").unwrap();
    let replies = [
        "<answer>(1) Al is a knight\n(2) Bo is a knave\n(3) Cy is a knave</answer>",
        "<answer>(1) Al is a knight (2) Bo is a knave (3) Cy is a knave</answer>",
        "Al is a knight, while Bo and Cy are knaves.",
        r#"{"knights": ["Al"], "knaves": ["Bo", "Cy"]}"#,
        "Al: knight, Bo: knave, Cy: knave",
    ];
    for reply in replies {
        assert_eq!(marks(&puzzle, &read_answer(&puzzle, reply)), [3, 0, 0], "{reply}");
    }
}
