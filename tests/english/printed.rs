//! What this library prints must read back as the same puzzle.

use logigrid::english::{ReadOptions, WordingVerdict, printed, proofread, read};
use logigrid::{
    Bounds, ClueDraft, ClueHead, Level, Limits, Options, Puzzle, PuzzleKind, Request, generate,
    parse,
};

use crate::support::{data, dice};
use crate::{reading, solved};

#[test]
fn examples_read_back() {
    for name in ["agents", "birthdays", "murder", "race", "thieves", "zebra"] {
        let puzzle = parse(&data::example(name)).unwrap();
        assert_eq!(solved(&reading(&puzzle.to_english()).puzzle), solved(&puzzle), "{name}");
    }
}

/// No filling makes a clue true and its reading false, or the other way about.
fn assert_equivalent(puzzle: &Puzzle) {
    let found = reading(&puzzle.to_english());
    assert_eq!(solved(&found.puzzle), solved(puzzle), "{found}");
    assert_eq!(found.clues.len(), puzzle.clues().len(), "{found}");
    let asked =
        |it: &Puzzle| it.draft().questions.iter().map(|it| it.asks.clone()).collect::<Vec<_>>();
    assert_eq!(asked(&found.puzzle), asked(puzzle), "{found}");
    let sizes = |it: &Puzzle| it.items().iter().map(|item| item.rows()).collect::<Vec<_>>();
    assert_eq!(sizes(&found.puzzle), sizes(puzzle), "{found}");
    let bare = puzzle.without(&puzzle.clues().map(|clue| clue.id()).collect::<Vec<_>>()).unwrap();
    for (stated, read) in puzzle.clues().zip(found.puzzle.clues()) {
        assert_eq!(stated.role(), read.role(), "{found}");
        let differ =
            ClueDraft::new(ClueHead::Plain("1".into()), stated.expr().clone() ^ read.expr());
        let mut fillings = bare.with_clue(differ).unwrap().solutions(&Options::new()).unwrap();
        assert!(fillings.next().is_none(), "clue {} of\n{found}", read.label());
    }
}

#[test]
fn generated_puzzles_read_back() {
    let cases = dice::cases(1).min(40);
    for kind in [PuzzleKind::Grid, PuzzleKind::Houses, PuzzleKind::Knights, PuzzleKind::Whodunit] {
        for theme in kind.themes() {
            for index in 0..cases {
                let level = Level::ALL[(index as usize + theme.len()) % 4];
                let mut request = Request::new(kind).level(level).seed("read back").theme(theme);
                (request.question, request.irrelevant_clues) = (true, 24);
                if kind == PuzzleKind::Whodunit {
                    request.liars = Some(Bounds::new(1, 2 + theme.len() % 2));
                }
                assert_equivalent(
                    generate(&request, index, &Limits::new()).unwrap().puzzle().unwrap(),
                );
            }
        }
    }
}

/// The index deals the stories, and each theme has its own seed, so that the clues differ too.
#[test]
fn every_story_and_wording_reads_back() {
    for &kind in PuzzleKind::ALL {
        for theme in kind.themes() {
            for index in 0..dice::cases(3).min(60) {
                let mut request = Request::new(kind).items(4).seed(theme).theme(theme);
                if matches!(kind, PuzzleKind::Grid | PuzzleKind::Houses) {
                    request.categories = Some(if index < 6 { 3 } else { 7 });
                }
                let record = generate(&request, index, &Limits::new()).unwrap();
                assert_equivalent(record.puzzle().unwrap());
                for found in proofread(record.puzzle().unwrap(), &ReadOptions::new()).unwrap() {
                    assert_eq!(found.verdict, WordingVerdict::Same, "{found}");
                }
            }
        }
    }
}

#[test]
fn a_wording_that_is_proofread_as_the_same_needs_no_gloss() {
    let puzzle = parse(
        "Name: Al, Bo, Cy\nAge: 7, 8, 9
1. Age(Al) < Age(Bo) | Bo is older than Al.
2. Age(Al) < Age(Cy) | Al is older than Cy.
3. Age(Bo) < Age(Cy) | Bo is Cy's understudy.",
    );
    let glossed: Vec<_> =
        printed(&puzzle.unwrap()).clues.iter().map(|it| it.gloss.is_some()).collect();
    assert_eq!(glossed, [false, true, true]);
}

#[test]
fn a_red_herring_is_idle_only_where_it_touches_no_list() {
    let text = |lists, clue| format!("Names: Al, Bo\n{lists}\n1. {clue}");
    let statement = |lists, clue| reading(&text(lists, clue)).clues[0].statement.clone();
    assert_eq!(statement("Pets: cat, dog", "Al collects stamps."), "Al is Al");
    assert_eq!(statement("Hobby: stamps, coins", "Al collects stamps."), "Al is stamps");
    for clue in ["Al is a woman.", "Nobody but Al collects stamps.", "Al's cat collects stamps."] {
        let found = read(&text("Pets: cat, dog", clue), &ReadOptions::new());
        assert!(
            found.is_err() || found.unwrap().clues[0].statement.ends_with("Al is cat"),
            "{clue}"
        );
    }
}
