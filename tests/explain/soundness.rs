//! Every step of many puzzles passes the step test.

use logigrid::{Board, Method, Options, Puzzle};

use crate::audit::audit;
use crate::support::data::answers;
use crate::{example, random_puzzles, sample};

fn audit_all(puzzles: impl IntoIterator<Item = Puzzle>) {
    for puzzle in puzzles {
        audit(&puzzle, &Options::new(), &Method::new());
    }
}

#[test]
fn example_puzzles() {
    audit_all(answers().keys().map(|name| example(name)));
}

#[test]
fn zebralogic() {
    audit_all(sample("zebralogic", 7));
}

#[test]
fn knights() {
    audit_all(sample("knights", 15));
}

#[test]
fn minimal_5x5() {
    audit_all(sample("minimal-5x5", 1));
}

#[test]
fn seeded_puzzles() {
    audit_all(random_puzzles(50));
}

#[test]
fn with_some_clues_left_out() {
    for puzzle in random_puzzles(15) {
        let kept = puzzle.clues().map(|clue| clue.id()).step_by(2);
        audit(&puzzle, &Options::new().clues(kept), &Method::new());
    }
}

#[test]
fn the_board_of_rows_has_only_marks_against_the_rows() {
    for puzzle in random_puzzles(15).chain([example("zebra")]) {
        let explanation = audit(&puzzle, &Options::new(), &Method::new().board(Board::Rows));
        let mut steps: Vec<_> = explanation.steps().iter().collect();
        while let Some(step) = steps.pop() {
            let mut marks = step.marks().chain(step.premise_marks());
            assert!(marks.all(|mark| mark.a.index() < puzzle.row_count()), "{step:?}");
            steps.extend(&step.substeps);
        }
    }
}

/// A clue comes to deny "at least one lie" when a lie is known already.
#[test]
fn a_broken_quota_cites_the_members_that_break_it() {
    let text = "Row: Ann, Bo, Cy
        A (repeats): 1st, 2nd, 3rd
        B (circular, repeats): of Row
        Ann says: place(A, Bo) < 0
        Cy says: B(Cy) is exactly one of (A[1st], A[1st], A[1st]) or Row(Bo) != Cy
        Cy says: abs(B(Ann) - B(B(B(Bo)))) != B(Cy)
        liars. count(x: lies(x) > 0) <= 1
        n1. truths(Cy) = 1
        n6. B(B(Cy)) > 2
        n10. B(Cy) is exactly one of (Cy, Ann, A[2nd])
        n13. A(B(Cy)) is A[1st]
        n14. B(Bo) + 1 = B(Ann)";
    audit_all([logigrid::parse(text).unwrap()]);
}
