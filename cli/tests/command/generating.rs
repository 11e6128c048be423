//! New puzzles, one at a time and in batches.

use crate::{OPEN, Ran, file, logigrid};

fn small(flags: &[&str]) -> Ran {
    logigrid(&[&["generate", "--categories", "3", "--items", "4"], flags].concat(), "")
}

#[test]
fn what_is_generated_has_one_solution_in_every_form() {
    for form in ["lg", "json", "english"] {
        let made = small(&["--level", "easy", "--to", form]).output;
        assert_eq!(logigrid(&["count"], &made).output, "1\n", "{made}");
    }
    let explained = logigrid(&["explain", "--json"], small(&["--level", "medium"]).output);
    assert_eq!(explained.json()["grade"]["level"], "medium");
    for form in ["lg", "json"] {
        let made = logigrid(&["generate", "--kind", "dominosa", "--items", "4", "--to", form], "");
        assert_eq!(logigrid(&["count"], made.output).output, "1\n");
    }
}

#[test]
fn the_seed_and_the_index_choose_the_puzzle() {
    let first = small(&["--seed", "spring"]).output;
    assert_eq!(small(&["--seed", "spring", "--index", "0"]).output, first);
    assert_ne!(small(&["--seed", "spring", "--index", "1"]).output, first);
    assert_ne!(small(&["--seed", "autumn"]).output, first);
}

#[test]
fn a_base_keeps_its_names_and_clues() {
    let made = logigrid(&["generate", "--base", "-"], OPEN).output;
    assert!(made.contains("Amy is cat"), "{made}");
    assert_eq!(logigrid(&["count"], made).output, "1\n");
}

#[test]
fn a_theme_is_a_name_or_a_file() {
    let text =
        "logigrid-theme 1\nkind: knights\nstory: You meet {count} elves.\nkinds Kind: elf, imp";
    let path = file("elves.theme", text);
    let made = logigrid(&["generate", "--theme", &path, "--to", "english"], "").output;
    assert!(made.starts_with("You meet five elves.\n"), "{made}");
    assert_ne!(logigrid(&["generate", "--theme", &path, "--language", "de"], "").code, 0);
    assert_ne!(logigrid(&["generate", "--theme", &path, "-o", &path], "").code, 0);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    assert!(small(&["--theme", "bakery"]).output.contains("Cake: "));
}

#[test]
fn every_option_of_a_request_has_a_flag() {
    let request = |ran: Ran| ran.json()["made"]["request"].clone();
    let flags = "generate --json --base - --solution Amy,cat --clue-types same=2,different \
                 --irrelevant-clues 1 --best-of 2 --generator-version 2";
    let base = "Name: Amy, Bo, Cy\nPet: cat, dog, eel";
    let made = request(logigrid(&flags.split(' ').collect::<Vec<_>>(), base));
    assert_eq!(made["solution"].to_string(), r#"[["Amy","cat"]]"#);
    assert_eq!(made["clue_types"].to_string(), r#"[["same",2],["different",1]]"#);
    let numbers = ["irrelevant_clues", "best_of", "pinned_version"].map(|name| made[name].clone());
    assert_eq!(numbers, [1, 2, 2]);
    let whodunit =
        |liars| logigrid(&["generate", "--json", "--kind", "whodunit", "--liars", liars], "");
    assert_eq!(request(whodunit("1..2"))["liars"].to_string(), "[1,2]");
    assert_eq!(whodunit("some").code, 2);
}

#[test]
fn a_batch_goes_on_from_its_file_and_prints_as_a_book() {
    let path = file("batch.jsonl", "");
    assert_eq!(small(&["--count", "2", "-o", &path]).code, 0);
    let begun = std::fs::read_to_string(&path).unwrap();
    assert_eq!(small(&["--count", "3", "-o", &path]).code, 0);
    assert_eq!(small(&["-o", &path]).code, 2);
    let whole = std::fs::read_to_string(&path).unwrap();
    assert!(whole.starts_with(&begun) && whole.lines().count() == 3);
    let piped = small(&["--count", "3", "--threads", "1"]).output;
    let book = logigrid(&["print", &path], "").output;
    assert_eq!(logigrid(&["print"], piped).output, book);
    assert_eq!(book.matches("exactly one solution, checked").count(), 3);
}

#[test]
fn failures_are_told_apart() {
    assert_eq!(small(&["--timeout", "0"]).code, 5);
    assert_eq!(small(&["--timeout", "0", "--count", "2"]).code, 5);
    assert_eq!(small(&["--level", "fiendish"]).code, 2);
    assert_eq!(small(&["--json", "--to", "lg"]).code, 2);
    let base = "Name: Amy, Bo\nPet: cat, dog";
    assert_eq!(logigrid(&["generate", "--base", "-", "--level", "extreme"], base).code, 1);
}

#[test]
fn a_batch_mixes_levels_and_sizes_on_a_board_and_in_a_band() {
    let flags = ["--items", "3", "--level", "easy,medium", "--board", "rows", "--score", "2..90"];
    assert!(small(&flags).errors.contains("--count"));
    let lines = small(&[&flags[..], &["--count", "4"]].concat()).output;
    let made = lines.lines().map(|line| {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let request = &record["made"]["request"];
        assert!(request["board"] == "rows" && request["score"][1] == 90);
        format!("{} {}", record["grade"]["level"].as_str().unwrap(), request["items"])
    });
    assert_eq!(made.collect::<Vec<_>>(), ["easy 4", "easy 3", "medium 4", "medium 3"]);
}
