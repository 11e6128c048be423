//! Within each limit a puzzle is read, and past it refused, on a host's small stack.

use logigrid::FaultKind::TooLarge;
use logigrid::{CategoryDraft, Draft, Expr, Json, MAX_INPUT_BYTES, Puzzle, caps, parse};

use crate::round_trips::assert_round_trips;
use crate::support::deep::{NESTS, nested};
use crate::{GRID, assert_refused, faults, read};

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(512 << 10).spawn(test).unwrap().join().unwrap();
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn the_deepest_nesting_round_trips() {
    on_small_stack(|| {
        for (levels, nest) in NESTS {
            let puzzle = read(&nested(nest, (caps::NESTING - 2) / levels));
            assert_round_trips(&puzzle);
            assert!(!puzzle.clues().next().unwrap().shape().items.is_empty() || nest[1] == "7");
        }
    });
}

#[test]
fn deeper_nesting_is_refused() {
    on_small_stack(|| {
        let flat =
            [["(", "Amy is cat", ")", ""], ["-", "7", "", " = 7"], ["", "7", " % 5", " = 7"]];
        for nest in NESTS.map(|(_, nest)| nest).into_iter().chain(flat) {
            assert_refused(&nested(nest, 3 * caps::NESTING), TooLarge, "");
            assert_refused(&nested(nest, 20_000), TooLarge, "");
        }
        assert_refused(&nested(NESTS[1].1, caps::NESTING - 1), TooLarge, "nested");
        let chain = lines(200, |index| format!("define f{}(): not f{index}()", index + 1));
        assert_refused(
            &format!("{GRID}define f0(): Amy is cat\n{chain}1. f200()"),
            TooLarge,
            "nested",
        );
        assert_refused(
            &format!("{GRID}define unused(): {}Amy is cat", "not ".repeat(150)),
            TooLarge,
            "nested",
        );

        let json = read(&format!("{GRID}ask: Bo")).to_json().unwrap();
        for (open, close) in [(r#"["not", "#, "]"), (r#"["all", [{"name": "x", "in": "#, "}], 1]")]
        {
            let deep = format!("\n    {}1{}\n", open.repeat(20_000), close.repeat(20_000));
            let error = Puzzle::from_json(&json.replace("\n    \"Bo\"\n", &deep)).unwrap_err();
            assert_eq!(error.faults()[0].kind, TooLarge);
        }
        let built = (0..20_000).fold(Expr::from("Amy").is("cat"), |inner, _| !inner);
        let error = read(GRID).draft().clone().clue("1", built).build().unwrap_err();
        assert_eq!(error.faults()[0].kind, TooLarge);
    });
}

#[test]
fn long_runs_are_not_deep() {
    on_small_stack(|| {
        for nest in [
            ["", "Amy is cat", " or Bo is dog", ""],
            ["", "1", " * 1 - 1", " < 7"],
            ["", "1", " * 1", " < 7"],
        ] {
            assert_round_trips(&read(&nested(nest, 3000)));
        }
    });
}

#[test]
fn sizes() {
    assert_eq!(read(&format!("Row: 1..{}", caps::ROWS)).row_count(), caps::ROWS);
    assert_refused(&format!("Row: 0..{}", caps::ROWS), TooLarge, "rows");
    read(&format!("Row: a\nBig (spare): 1..{}", caps::ITEMS));
    for items in ["0..10000", "1..9000, 10001..19000", "1..999999999999999999"] {
        assert_refused(&format!("Row: a\nBig (spare): {items}"), TooLarge, "items");
    }
    assert_refused("Row: 1..1000\nBig (spare): 1..5000", TooLarge, "cells");
    let categories = |count| lines(count, |index| format!("C{index}: a{index}"));
    read(&categories(caps::CATEGORIES));
    assert_refused(&categories(caps::CATEGORIES + 1), TooLarge, "categories");
    assert_refused(
        &format!("{GRID}{}", lines(caps::CLUES + 1, |label| format!("{label}. a"))),
        TooLarge,
        "clues",
    );
    assert_refused(
        &format!("{GRID}{}", lines(2001, |index| format!("L{index} = Bo"))),
        TooLarge,
        "lists",
    );
    assert_eq!(parse(&" ".repeat(MAX_INPUT_BYTES + 1)).unwrap_err().faults()[0].kind, TooLarge);
}

#[test]
fn a_flood_is_refused_where_it_passes_the_cap() {
    let list = "a,".repeat(8_000);
    let found = faults(&lines(2_000, |index| format!("L{index} = {list}")));
    assert_eq!((found.len(), found[0].kind), (1, TooLarge));
    assert_eq!(found[0].line, Some(caps::TERMS / 8_000 + 1));
    for line in ["L = a", "define f(): a", "phrase a is: b"] {
        let found = faults(&format!("{}(", lines(3_000, |_| line.into())));
        assert_eq!((found.len(), found[0].kind, found[0].line), (1, TooLarge, Some(2_001)));
    }
    let flood = lines(300, |_| r#"{"name": "a"},"#.into());
    let json =
        format!(r#"{{"format": "logigrid-puzzle", "version": 1, "categories": [{flood} 7]}}"#);
    assert_eq!(Puzzle::from_json(&json).unwrap_err().faults()[0].kind, TooLarge);
    let endless = CategoryDraft::new("Row", std::iter::repeat("a"));
    assert_eq!(Draft::new().category(endless).build().unwrap_err().faults()[0].kind, TooLarge);
}

#[test]
fn expansions() {
    // Each `distinct` counts as a term for each of its pairs, which keeps this test quick.
    let rows: Vec<_> = (1..=200).map(|row| format!("Row[{row}]")).collect();
    let grid = format!("Row: 1..200\nAll = {}\ndefine f0(): distinct(All)\n", rows.join(", "));
    assert_refused(
        &format!("{grid}1. all(a, b, c, d: f0())\n2. all(a, b: f0())"),
        TooLarge,
        "terms",
    );
    let doubling = lines(40, |index| format!("define f{}(): f{index}() and f{index}()", index + 1));
    assert_refused(&format!("{grid}{doubling}1. f40()"), TooLarge, "terms");
}

#[test]
fn numbers_never_wrap() {
    read(&format!("{GRID}1. Age(Amy) < {}", caps::MAGNITUDE));
    for number in [
        "1000000000000000000",
        "999999999999999999 + 1",
        "4294967296 * 4294967296",
        "0.000000001 * 0.0000000001",
        "99999999999999999 + 0.01",
    ] {
        assert_refused(&format!("{GRID}1. Age(Amy) < {number}"), TooLarge, "18 digits");
    }
    assert_refused(&format!("{GRID}Hat: a * 99999999999999999999"), TooLarge, "count");
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    for line in ["Amy is cta", "Amy is ("] {
        let found = faults(&format!("{GRID}{}", lines(5000, |label| format!("{label}. {line}"))));
        assert!((100..=101).contains(&found.len()), "{}", found.len());
    }
}
