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
