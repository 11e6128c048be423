//! Whatever is written reads back equal.

use logigrid::{
    Callback, CategoryDraft, ClueDraft, ClueHead, Draft, Expr, FaultKind, Json, Puzzle, ToText,
    build, parse_expr,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::random_puzzle::random_puzzle;
use crate::support::{brute_force, data};
use crate::{GRID, read};

pub(crate) fn assert_round_trips(puzzle: &Puzzle) {
    let text =
        puzzle.to_text().unwrap_or_else(|error| panic!("{error}\n{}", puzzle.to_text_lossy()));
    assert_eq!(&read(&text), puzzle, "{text}");
    let json = puzzle.to_json().unwrap();
    assert_eq!(
        &Puzzle::from_json(&json).unwrap_or_else(|error| panic!("{error}")),
        puzzle,
        "{json}"
    );
}

#[test]
fn examples() {
    for name in data::answers().keys() {
        assert_round_trips(&read(&data::example(name.trim_end_matches(".lg"))));
    }
}

#[test]
fn corpus() {
    for set in ["zebralogic", "knights", "minimal-5x5", "minimal-15x15", "counts"] {
        for record in data::corpus(set).iter().step_by(8) {
            assert_round_trips(&read(record["puzzle"].as_str().unwrap()));
        }
    }
}

#[test]
fn random_puzzles() {
    (0..50).for_each(|seed| assert_round_trips(&random_puzzle(seed)));
}

#[test]
fn random_puzzles_have_none_one_and_several_solutions() {
    let mut tally = [0; 3];
    (0..30).for_each(|seed| tally[brute_force::solutions(&random_puzzle(seed)).len().min(2)] += 1);
    assert!(tally.iter().all(|&count| count >= 2), "{tally:?}");
}

#[test]
fn tidy_text_is_printed_as_it_was_written() {
    let text = include_str!("samples/everything.lg");
    assert_eq!(read(text).to_text().unwrap(), text);
}

#[test]
fn only_needed_brackets_are_printed() {
    for text in [
        "a - (b - c) - -d * (e + f)",
        "-(a * b) % (c % d)",
        "(a and b) and c or not (d or e)",
        "(a xor b) xor (c iff d)",
        "if (if a then b) then (if c then d)",
        "(a < b) = (not c)",
        "x is one of (y,)",
        r#"all(x, y in (x, y): x is "x" and "not" is not y)"#,
    ] {
        assert_eq!(parse_expr(text).unwrap().to_text().unwrap(), text);
    }
    assert_eq!(parse_expr("((a)) + (b * c)").unwrap().to_text().unwrap(), "a + b * c");
}

#[test]
fn a_callback_refuses_text_and_json() {
    let rule = build::rule([Expr::call("Age", vec!["Amy".into()])], Callback::new(|_| Ok(true)));
    let puzzle = read(GRID).draft().clone().clue("1", rule).build().unwrap();
    for error in [puzzle.to_text().unwrap_err(), puzzle.to_json().unwrap_err()] {
        assert_eq!(error.faults()[0].kind, FaultKind::Unsupported);
        assert!(error.to_string().contains("callback"), "{error}");
    }
    assert!(puzzle.to_text_lossy().ends_with("1. <callback>(Age(Amy))\n"));
}

#[test]
fn a_variable_that_text_cannot_spell_is_refused() {
    let clue = build::any("not", |row| row.is("cat"));
    let puzzle = read(GRID).draft().clone().clue("1", clue).build().unwrap();
    assert!(puzzle.to_text().unwrap_err().to_string().contains("variable"));
    assert_eq!(Puzzle::from_json(&puzzle.to_json().unwrap()).unwrap(), puzzle);
}

/// Text made of all that the reader treats specially.
fn awkward() -> impl Strategy<Value = String> {
    let pieces = "a|B|7|07|1.5|\"|“|”|'|’|#|  #|,|，|:|=|*| ×|..|…|(|)|（|[|]|\\|\\u{41}|-|–|;|?|.|$| |  |\u{a0}|\u{200b}|\
        \u{301}|\u{338}|é|\u{212b}|\u{1100}|\u{1161}|猫|≤|not|If|is|of|of |in|one|none|says|title|Story|ask|define|phrase|false|for|all|holds|x";
    let pieces: Vec<_> = pieces.split('|').chain(["|", " | "]).collect();
    prop::collection::vec(prop::sample::select(pieces), 1..4).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_global_rejects: 100_000, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn any_names_and_wordings(
        [first, second, row, item, list, defined] in std::array::from_fn::<_, 6, _>(|_| awkward()),
        prose in (awkward(), prop::sample::select(vec!["", "\n", "\r", "\t", "\0", "\u{85}"]), awkward()),
    ) {
        let prose = [prose.0.as_str(), prose.1, &prose.2].concat();
        let (category, row) = (CategoryDraft::new(&second, [&item, "other"]), row.as_str());
        let statement = build::call(&defined, [row]) & category.at(row).is(category.item(&item));
        let draft = Draft::new()
            .title(&prose)
            .story(&prose)
            .category(CategoryDraft::new(&first, [row, "rest"]))
            .category(&category)
            .category(CategoryDraft::of("link", &first))
            .list(&list, [row])
            .define(&defined, ["x"], |[x]| x.one_of(list.as_str()) | Expr::from(row).is_not(row))
            .truthful(item.as_str())
            .with_clue(ClueDraft::new(ClueHead::Says(row.into()), statement).wording(&prose));
        let built = draft.build();
        prop_assume!(built.is_ok());
        assert_round_trips(&built.unwrap());
    }
}
