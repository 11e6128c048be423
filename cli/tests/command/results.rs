//! What each command says, and how it exits.

use serde_json::json;

use crate::{CLASH, DOMINOSA, OPEN, PETS, file, logigrid};

#[test]
fn solve_tells_the_statuses_apart() {
    for (puzzle, code, status) in [(PETS, 0, "unique"), (OPEN, 3, "multiple"), (CLASH, 4, "none")] {
        let ran = logigrid(&["solve", "--json"], puzzle);
        assert_eq!((ran.code, &ran.json()["status"]), (code, &json!(status)));
        assert_eq!(logigrid(&["solve"], puzzle).code, code);
        assert_eq!(logigrid(&["explain"], puzzle).code, code);
        assert_eq!(logigrid(&["diagnose"], puzzle).code, code);
    }
    let rows = &logigrid(&["solve", "--json"], PETS).json()["solution"]["rows"];
    assert_eq!(rows[2], json!({"Name": "Cy", "Pet": "eel"}));
}

#[test]
fn a_timeout_is_no_answer() {
    for command in ["solve", "count", "explain", "hint", "diagnose", "certify"] {
        let ran = logigrid(&[command, "--timeout", "0"], OPEN);
        assert_eq!(ran.code, 5, "{command}: {}{}", ran.output, ran.errors);
    }
    assert_eq!(
        logigrid(&["count", "--timeout", "0", "--json"], OPEN).json()["error"]["kind"],
        "stopped"
    );
    for seconds in ["--timeout=-1", "--timeout=nan", "--timeout=soon"] {
        assert_eq!(logigrid(&["solve", seconds], PETS).code, 2);
    }
    assert_eq!(logigrid(&["solve", "--timeout", "1e19"], PETS).code, 0);
}

#[test]
fn solve_answers_questions() {
    let puzzle = format!("{OPEN}ask: Name(cat)\nask: Pet(Bo)\nask: Cy is cat\n");
    let answers = &logigrid(&["solve", "--json"], &puzzle).json()["answers"];
    assert_eq!(
        answers[0],
        json!({"question": "Name(cat)", "wording": null, "settled": true, "standing": "settled", "values": ["Amy"]})
    );
    assert_eq!(answers[1]["settled"], false);
    assert_eq!(answers[2]["values"], json!([false]));
    let text = logigrid(&["solve"], &puzzle).output;
    assert!(text.contains("? Amy\n") && text.contains("Not settled: dog or eel\n"), "{text}");
    let chosen =
        "ask if Bo is dog:  | And if Bo has the dog?\n(A) Cy is dog\n(B) Cy is eel  | An eel.";
    let text = logigrid(&["solve"], format!("{OPEN}{chosen}")).output;
    assert!(text.ends_with("And if Bo has the dog? (B) An eel.\n"), "{text}");
}

#[test]
fn solve_finds_the_optimum() {
    let puzzle = "Name: Amy, Bo, Cy\nAge: 1, 2, 4.5\nmaximize: 2 * Age(Amy) + Age(Bo) * 0.25";
    let ran = logigrid(&["solve"], puzzle);
    assert_eq!((ran.code, ran.output.lines().next()), (0, Some("The maximum is 9.5.")));
    let optimum = &logigrid(&["solve", "--json"], puzzle).json()["optimum"];
    assert_eq!((&optimum["value"], &optimum["proved"]), (&json!("9.5"), &json!(true)));
}

#[test]
fn count_takes_marks_clues_and_categories() {
    let count = |flags: &[&str], puzzle| logigrid(&[&["count"], flags].concat(), puzzle).output;
    assert_eq!(count(&[], OPEN), "2\n");
    assert_eq!(count(&["--given", "Bo is not Pet[dog]"], OPEN), "1\n");
    assert_eq!(count(&["--clues", "2"], PETS), "2\n");
    assert_eq!(count(&["--clues", ""], PETS), "6\n");
    assert_eq!(count(&["--on", "Age"], "Name: a, b\nAge: 1, 2\nPet: cat, dog"), "2\n");
    assert_eq!(count(&["--given", "a is 2"], "Name: a, b\nAge: 1, 2"), "1\n");
    assert_eq!(logigrid(&["count", "--json"], CLASH).json()["count"], "0");
    for flags in [["--given", "Amy or Bo"], ["--given", "Amy is cow"], ["--clues", "9"]] {
        assert_eq!(logigrid(&[&["count"], &flags[..]].concat(), PETS).code, 2);
    }
}

#[test]
fn explain_gives_steps_and_a_level() {
    let text = logigrid(&["explain"], PETS).output;
    assert!(text.starts_with("1. ") && text.ends_with("Level: easy\n"), "{text}");
    let (short, full) = (&["explain", "--json"], &["explain", "--json", "--full"]);
    let (short, full) = (logigrid(short, PETS).json(), logigrid(full, PETS).json());
    assert!(short["steps"].as_array().unwrap().len() < full["steps"].as_array().unwrap().len());
    assert_eq!(full["steps"][0]["clues"], json!(["1"]));
    let tick = json!({"a": ["Name", "Amy"], "b": ["Pet", "cat"], "together": true});
    assert_eq!(full["steps"][0]["marks"], json!([tick]));
}

#[test]
fn hint_starts_from_the_marks() {
    assert_eq!(logigrid(&["hint", "--json"], PETS).json()["step"]["clues"], json!(["1"]));
    let hint = |strength| logigrid(&["hint", "--strength", strength], PETS).output;
    assert_ne!(hint("look"), hint("step"));
    let wrong = logigrid(&["hint", "--given", "Amy is dog", "--json"], PETS);
    assert_eq!((wrong.code, &wrong.json()["error"]["kind"]), (1, &json!("wrong_marks")));
    assert_eq!(logigrid(&["hint"], CLASH).code, 4);
}

#[test]
fn diagnose_names_the_clues() {
    assert_eq!(logigrid(&["diagnose", "--json"], CLASH).json()["conflict"], json!(["1", "2"]));
    let meant = file("meant.md", "| Name | Pet |\n| Amy | cat |\n| Bo | eel |\n| Cy | dog |\n");
    let ran = logigrid(&["diagnose", "--json", "--intended", &meant], PETS);
    assert_eq!((ran.code, &ran.json()["broken"]), (1, &json!(["2"])));
    assert_eq!(logigrid(&["diagnose", "--intended", &file("vague.md", "hm")], PETS).code, 2);
}

#[test]
fn judge_marks_a_reply_to_the_prompt() {
    let prompt = logigrid(&["convert", "--to", "prompt"], PETS).output;
    let form = &prompt[prompt.rfind("<answer>").unwrap()..];
    let filled =
        ["cat", "dog", "eel"].iter().fold(form.to_owned(), |form, it| form.replacen("___", it, 1));
    assert_eq!(
        logigrid(&["judge", "--reply", &file("right.txt", &filled)], PETS).output,
        "Right.\n"
    );
    let wrong = file("wrong.txt", "Amy has the cat.\nSo Bo has the eel.");
    let ran = logigrid(&["judge", "--json", "--reply", &wrong], PETS);
    let claim = &ran.json()["claims"][1];
    assert_eq!((ran.code, &claim["line"], &claim["follows"]), (1, &json!(2), &json!(false)));
}

#[test]
fn a_certificate_checks_against_its_own_puzzle_only() {
    let certificate = logigrid(&["certify"], PETS).output;
    let ran = logigrid(&["check", &file("own.lg", PETS), "-"], &certificate);
    assert_eq!(
        (ran.code, &*ran.output),
        (0, "checked\nThe claim: there is exactly one solution.\n")
    );
    let ran = logigrid(&["check", "--json", &file("other.lg", OPEN), "-"], &certificate);
    assert_eq!((ran.code, &ran.json()["verdict"]), (1, &json!("rejected")));
    assert_eq!(logigrid(&["certify", "--claim", "unique"], OPEN).code, 1);
    let ran = logigrid(&["check", "-", &file("broken.json", "{")], PETS);
    assert!(ran.code == 2 && ran.errors.contains("broken.json"), "{}", ran.errors);
}

#[test]
fn certificates_pair_with_puzzles_in_order() {
    let puzzles = format!("{}\n{}\n", json!({"puzzle": PETS}), json!({"puzzle": CLASH}));
    let (path, certificates) =
        (file("pairs.jsonl", &puzzles), logigrid(&["certify"], &puzzles).output);
    let ran = logigrid(&["check", "--json", &path, "-"], &certificates);
    assert_eq!((ran.code, &ran.lines()[1]["claim"]), (0, &json!("none")));
    for wrong in [certificates.lines().next().unwrap(), &certificates.repeat(2)] {
        assert_eq!(logigrid(&["check", &path, "-"], wrong).code, 2);
    }
}

#[test]
fn a_dominosa_is_a_puzzle_too() {
    assert_eq!(logigrid(&["count"], DOMINOSA).output, "3\n");
    let tiles = json!([[[0, 0], [1, 0]], [[0, 1], [1, 1]], [[0, 2], [1, 2]]]);
    assert_eq!(
        logigrid(&["solve", "--json", "--given", "r1c2 is r2c2"], DOMINOSA).json()["solution"]["tiles"],
        tiles
    );
    assert_eq!(logigrid(&["solve", "--given", "r1c1 is not r2c1"], DOMINOSA).code, 0);
    assert_eq!(logigrid(&["explain", "--json"], DOMINOSA).json()["ending"], "open");
    let certificate = file("dominosa.json", &logigrid(&["certify"], DOMINOSA).output);
    assert_eq!(logigrid(&["check", "-", &certificate], DOMINOSA).code, 0);
    assert_eq!(logigrid(&["diagnose"], DOMINOSA).code, 2);
    let step = &logigrid(&["hint", "--json", "--given", "r1c2 is r2c2"], DOMINOSA).json()["step"];
    assert!(step["marks"][0]["tile"].is_array() && step["marks"][0]["placed"].is_boolean());
    for flags in [["--given", "r1c1 is r2c2"], ["--given", "Amy is cat"], ["--clues", "r1c1"]] {
        assert_eq!(logigrid(&[&["count"], &flags[..]].concat(), DOMINOSA).code, 2);
    }
}
