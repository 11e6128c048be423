//! What a technique finds must not depend on what was found before it.

use std::collections::BTreeSet;

use logigrid::{Draft, Level, Limits, Method, Options, PuzzleKind, Request, generate, parse};

use crate::support::dice::{Dice, cases};

/// The cells that the techniques up to a level leave open, by name.
pub(crate) fn left_open(draft: &Draft, level: Level) -> BTreeSet<[String; 2]> {
    let puzzle = draft.clone().build().unwrap();
    let explanation = puzzle.explain(&Options::new(), &Method::new().up_to(level)).unwrap();
    let cells = explanation.open().iter().filter_map(|fact| fact.as_mark());
    cells.map(|cell| [cell.a, cell.b].map(|item| puzzle[item].name().to_owned())).collect()
}

/// A puzzle short of a clue shows more than its level: where each level's techniques come to rest.
#[test]
fn shuffled_clues_and_items_leave_the_same_cells_open() {
    for kind in [PuzzleKind::Grid, PuzzleKind::Houses, PuzzleKind::Knights, PuzzleKind::Whodunit] {
        let mut request = Request::new(kind).level(Level::Hard).seed("shuffle");
        request.categories = matches!(kind, PuzzleKind::Grid | PuzzleKind::Houses).then_some(3);
        for index in 0..cases(1) {
            let record = generate(&request, index, &Limits::new()).unwrap();
            let (mut draft, mut dice) =
                (record.puzzle().unwrap().draft().clone(), Dice::new(index));
            for level in [Level::Medium, Level::Hard] {
                let before = left_open(&draft, level);
                dice.shuffle(&mut draft.clues);
                // The first category may hold numbers, and the rest are names.
                draft.categories[1..].iter_mut().for_each(|it| dice.shuffle(&mut it.items));
                assert_eq!(left_open(&draft, level), before, "{level}:\n{}", record.to_english());
                draft.clues.pop();
            }
        }
    }
}

/// Once Leon is cleared no open statement names Elena, yet her case must still be tried.
#[test]
fn corroboration_tries_a_suspect_whom_no_open_statement_names() {
    let puzzle = parse(
        "Name: Elena, Leon, Maya, Umar, Yara
         Role: innocent * 3, guilty * 2
         truthful: innocent
         Elena says: Maya is innocent and Umar is guilty
         Elena says: Leon is innocent and Yara is guilty
         Leon says: Yara is guilty
         Maya says: Yara is guilty
         Maya says: Elena is guilty or Leon is innocent
         Umar says: count(x in (Leon, Maya, Yara): x is guilty) >= 2",
    )
    .unwrap();
    let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
    assert_eq!(explanation.grade().level, Level::Hard);
}
