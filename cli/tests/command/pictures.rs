//! Sheets, books and pictures.

use serde_json::json;

use crate::{DOMINOSA, OPEN, PETS, file, logigrid};

const CHECKED: &str = "exactly one solution, checked";

#[test]
fn a_sheet_says_only_what_was_checked() {
    let ran = logigrid(&["print"], format!("story: Once <b>upon</b> a time.\n{PETS}"));
    assert_eq!((ran.code, &*ran.errors), (0, ""));
    assert!(ran.output.contains(CHECKED) && ran.output.contains("Once &lt;b&gt;upon"));
    let ran = logigrid(&["print"], OPEN);
    assert!(ran.code == 3 && ran.errors.contains("several solutions"), "{}", ran.errors);
    assert!(ran.output.contains("<svg") && !ran.output.contains(CHECKED));
}

#[test]
fn a_book_has_every_puzzle_or_is_not_written() {
    let lines = format!("{0}\n{0}\n", json!({"puzzle": PETS}));
    let book = logigrid(&["print", "--title", "<script>"], &lines).output;
    assert_eq!(book.matches(CHECKED).count(), 2);
    assert!(book.contains("&lt;script&gt;") && !book.contains("<script>"));
    let bare = logigrid(&["print", "--no-solutions"], &lines).output;
    assert_eq!(book.matches("<svg").count() - bare.matches("<svg").count(), 2);
    let (path, faulty) = (file("book.html", "precious"), lines + "{}");
    assert_eq!(logigrid(&["print"], &faulty).output, "");
    assert_eq!(logigrid(&["print", "-o", &path], &faulty).code, 2);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "precious");
}

#[test]
fn a_book_has_the_parts_that_its_flags_ask_for() {
    let lines = format!("{0}\n{0}\n", json!({"puzzle": PETS}));
    let parts = |flags: &[&str]| {
        let book = logigrid(&[&["print", "--page", "A5"], flags].concat(), &lines).output;
        ["Contents", "Easy puzzles", "Hints", "Walk-throughs"]
            .map(|it| book.contains(&format!(">{it}</h2>")))
    };
    assert_eq!(parts(&["--hints", "--no-chapters"]), [true, false, true, false]);
    assert_eq!(parts(&["--walkthroughs", "--no-front-matter"]), [false, true, false, true]);
    let ran = logigrid(&["print", "--page", "huge"], PETS);
    assert!(ran.code == 2 && ran.errors.contains("6x9in"), "{}", ran.errors);
}

#[test]
fn a_wording_that_differs_is_warned_of() {
    let puzzle = "Name: Amy, Bo\nAge: 7, 9\n1. Age(Amy) < Age(Bo) | Amy is older than Bo.";
    let ran = logigrid(&["print", "--quiet"], puzzle);
    assert!(ran.errors.starts_with("warning: <stdin>: the wording of clue 1"), "{}", ran.errors);
    assert_eq!(logigrid(&["print"], puzzle.replace("older", "younger")).errors, "");
    let path = file("differs.html", "");
    assert_eq!(logigrid(&["print", "--json", "-o", &path], puzzle).json()["differs"], json!(["1"]));
    assert!(std::fs::read_to_string(path).unwrap().contains(CHECKED));
}

#[test]
fn pictures_reach_the_terminal() {
    let (plain, drawn) = (logigrid(&["solve"], PETS), logigrid(&["solve", "--grid"], PETS));
    assert!(drawn.output.strip_prefix(&plain.output).unwrap().contains("Amy"));
    for puzzle in [PETS, DOMINOSA] {
        assert!(logigrid(&["convert", "--to", "svg"], puzzle).output.starts_with("<svg"));
        assert!(logigrid(&["explain", "--html"], puzzle).output.contains("</html>"));
        assert!(logigrid(&["print"], puzzle).output.contains("</html>"));
    }
}

#[test]
fn a_page_to_play_is_of_one_puzzle_on_the_board_that_it_was_made_for() {
    let tiers = |flags: &[&str], input: &str| {
        let ran = logigrid(&[&["play"], flags].concat(), input);
        assert_eq!((ran.code, &*ran.errors), (0, ""));
        ran.output.matches("\"across\":").count()
    };
    let request = ["generate", "--categories", "3", "--items", "3", "--board", "rows", "--json"];
    let record = logigrid(&request, "").output;
    assert_eq!([tiers(&[], &record), tiers(&["--board", "pairs"], &record)], [1, 2]);
    assert_eq!([tiers(&[], DOMINOSA), tiers(&["--level", "easy"], OPEN).min(1)], [0, 1]);
    assert!(logigrid(&["play", "--language", "de"], PETS).output.contains("<html lang=\"de\">"));
    let path = file("play.html", "precious");
    for (flags, input, cause) in [
        (&[][..], record.repeat(2), "one puzzle"),
        (&[], "A: 1..7\nB: 11..17".into(), "add clues"),
        (&["--json"], record, "drop --json"),
    ] {
        let ran = logigrid(&[&["play", "-o", &path], flags].concat(), input);
        assert!(ran.code != 0 && (ran.errors + &ran.output).contains(cause), "{cause}");
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), "precious");
}

#[test]
fn the_name_of_the_output_chooses_its_form() {
    for (command, name, start) in [
        ("convert", "named.svg", "<svg"),
        ("convert", "named.cnf", "c "),
        ("explain", "named.html", "<!DOCTYPE"),
        ("explain", "named.txt", "1."),
    ] {
        let path = file(name, "");
        assert_eq!(logigrid(&[command, "-o", &path], PETS).code, 0);
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn an_output_that_would_be_broken_or_destroy_the_input_is_refused() {
    let (puzzle, paper) = (file("precious.lg", PETS), file("paper.pdf", PETS));
    let (both, page) = (file("both.lg", PETS), file("both.html", PETS));
    for (arguments, cure) in [
        (&["print", &puzzle, "-o", &puzzle][..], "also the input"),
        (&["certify", &puzzle, "-o", &puzzle], "also the input"),
        (&["print", &puzzle, "-o", &paper], "from a browser"),
        (&["convert", &puzzle, &puzzle, "-o", &both], "holds one puzzle"),
        (&["explain", &puzzle, &puzzle, "--html", "-o", &page], "holds one puzzle"),
    ] {
        let ran = logigrid(arguments, "");
        assert!(ran.code == 2 && ran.errors.contains(cure), "{}", ran.errors);
        assert_eq!(std::fs::read_to_string(arguments[arguments.len() - 1]).unwrap(), PETS);
    }
}
