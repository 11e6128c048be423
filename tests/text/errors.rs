//! What an error holds and shows, and that one slip is reported once.

use logigrid::FaultKind::{self, *};
use logigrid::{Error, ReadError, load, parse, with_clue};

use crate::support::data;
use crate::{GRID, faults, read};

fn places(lines: &str) -> Vec<(FaultKind, usize, usize)> {
    let found = faults(&format!("{GRID}{lines}"));
    found.iter().map(|fault| (fault.kind, fault.line.unwrap(), fault.column.unwrap())).collect()
}

#[test]
fn shows_the_line_and_the_near_miss() {
    let error = parse("Last: Brookes, 猫\n\n1. 猫 is not Brooks\n").unwrap_err();
    let shown = [
        "line 3, column 13: no item `Brooks`; did you mean `Brookes`?",
        " 3 | 1. 猫 is not Brooks",
        "   |              ^^^^^^",
    ];
    assert_eq!(error.to_string(), shown.join("\n"));
}

#[test]
fn the_marks_stay_under_their_place_in_any_line() {
    let shown = |line: &str| parse(&format!("{GRID}{line}")).unwrap_err().to_string();
    assert!(shown("1. Amy is").ends_with(" 6 | 1. Amy is\n   |          ^"));
    assert!(
        shown("1.\tAmy is cta | \x1b")
            .ends_with(" 6 | 1. Amy is cta | \u{fffd}\n   |           ^^^")
    );
    let long = shown(&format!("1. {}Amy is cta", "Bo is dog or ".repeat(20)));
    let lines: Vec<_> = long.lines().map(|line| line.chars().count()).collect();
    assert!(long.contains(" 6 | …") && long.ends_with(" ^^^") && lines[1..] == [90, 90], "{long}");
}

#[test]
fn three_slips_are_all_reported() {
    let names = "1. Amy is cta\n2. Bob is dgo";
    assert_eq!(places(names), [(UnknownName, 6, 11), (UnknownName, 7, 4), (UnknownName, 7, 11)]);
    let mixed = "1. Amy is (cat\n2. Pet(Bo) < 3\n3. Cy is is dog";
    assert_eq!(places(mixed), [(Syntax, 6, 11), (Numbers, 7, 4), (Syntax, 8, 10)]);
    let lines = "Foe: of Nmae\nHat: a, b\nAmy says: Foe(Bo) is Cyy";
    assert_eq!(
        places(lines),
        [(UnknownName, 6, 1), (Shape, 7, 1), (Unconstrained, 8, 1), (UnknownName, 8, 22)]
    );
    let categories = "Pay: $1,000, $2,000, $3,000\nHat: a, b\n1? Amy is a or";
    assert_eq!(
        places(categories),
        [(Ambiguous, 6, 7), (Shape, 7, 1), (Unconstrained, 8, 1), (Syntax, 8, 15)]
    );
}

#[test]
fn a_lost_line_causes_no_other_faults() {
    for lines in [
        "Hat (sparse): red, blue, green\n1. Amy is red and Hat(Bo) is Hat[blue]",
        "Hat:\n1. Hat(Amy) is Hat(Bo)",
        "define f(a) Age(a)\n1. f(Amy) = 7",
        "Some = Amy Bo)\n1. all(x in Some: x is Monday)",
        "1? Amy is\nfalse clues: 1\n2. holds(1)",
        "1? Amy is cat\nfalse clues: one",
        "truthful cat\nAmy says: Bo is cat",
        "1. all(x:\n  x is is cat\n  or x is dog\n)\n2. Amy is cat",
        "1. count(Amy is cat,\n2) Bo is dog\n3) Cy is Monday",
        "1. Amy is \"cat\n2. Bo is dog",
        "1. Amy is Pet[cat\n2. Bo is Pet[dog]",
        "define f(a): a is cta\n1. f(Amy)\n2. f(Bo)",
    ] {
        assert_eq!(places(lines).len(), 1, "{:#?}", faults(&format!("{GRID}{lines}")));
    }
    assert_eq!(faults("Name: a, b,, c\nDay (repeats): x, y\nPet: c, d, e").len(), 1);
}

#[test]
fn a_title_that_reads_as_a_category_says_so() {
    let found = faults(&format!("{GRID}Title: Love, actually"));
    assert!(found[0].message.contains("write `title:`"), "{found:?}");
}

#[test]
fn control_characters_and_long_lines_are_tamed() {
    let text = format!(
        "{GRID}1. {}Amy is \"\x1b[2J\u{202e}\" {}",
        "Bo is dog or ".repeat(99),
        "or Cy is cat ".repeat(99)
    );
    let shown = parse(&text).unwrap_err().to_string();
    assert!(!shown.contains(['\x1b', '\u{202e}']) && shown.len() < 600, "{shown:?}");
}

#[test]
fn converts_to_and_from_the_core_error() {
    let error = Error::from(parse(&format!("{GRID}1. Amy is cta")).unwrap_err());
    assert_eq!(error.to_string(), "line 6, column 11: no item `cta`; did you mean `cat`?");
    assert_eq!(ReadError::from(error).faults()[0].kind, UnknownName);
}

#[test]
fn a_missing_file_is_named() {
    let error = load("no such file.lg").unwrap_err();
    assert_eq!(error.faults()[0].kind, Io);
    assert!(error.to_string().contains("`no such file.lg`"));
}

#[test]
fn an_added_clue_is_placed_in_its_own_text() {
    let fault = with_clue(&read(GRID), "Amy is cta").unwrap_err().faults()[0].clone();
    assert_eq!((fault.line, fault.column), (Some(1), Some(8)));
    assert!(with_clue(&read(GRID), "Amy is cat\nBo is dog").is_err());
}

#[test]
fn damaged_text_gives_a_puzzle_or_a_placed_fault() {
    let texts = [include_str!("samples/everything.lg").to_owned(), data::example("thieves")];
    let damage = [
        "", "(", ")", "[", "\"", "\n", "“", "…", "é", ":", ",", "#", "|", " not ", "'", "$", "\\",
        "，", "×",
    ];
    for text in texts {
        for (turn, (at, letter)) in text.char_indices().step_by(3).enumerate() {
            let changed =
                [&text[..at], damage[turn % damage.len()], &text[at + letter.len_utf8()..]]
                    .concat();
            for text in [changed.as_str(), &text[..at]] {
                let Err(error) = parse(text) else { continue };
                let is_placed = |fault: &logigrid::ReadFault| {
                    fault.line.is_some() || fault.message.contains("no categories")
                };
                assert!(
                    !error.faults().is_empty() && error.faults().iter().all(is_placed),
                    "{error}\nin\n{text}"
                );
            }
        }
    }
}
