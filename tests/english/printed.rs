//! What this library prints must read back as the same puzzle.

use logigrid::{
    ClueDraft, ClueHead, Limits, Options, Puzzle, PuzzleKind, Request, generate, parse,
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
    let cases = dice::cases(1).min(10);
    for kind in [PuzzleKind::Grid, PuzzleKind::Houses, PuzzleKind::Knights, PuzzleKind::Whodunit] {
        for theme in kind.themes() {
            let request = Request::new(kind).seed("read back").theme(theme);
            for index in 0..cases {
                assert_equivalent(
                    generate(&request, index, &Limits::new()).unwrap().puzzle().unwrap(),
                );
            }
        }
    }
}
