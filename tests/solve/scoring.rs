//! Marking answers.

use logigrid::{Answer, Options, Puzzle, parse};
use proptest::prelude::*;

use crate::support::data::example;
use crate::support::random_puzzle::random_puzzle;
use crate::{all_solutions, runner};

/// Whether it is solved, the cells right, wrong and blank, and the broken clues.
fn score(puzzle: &Puzzle, rows: &[&[&str]]) -> (bool, [usize; 3], Vec<String>) {
    let mut answer = Answer::new();
    for row in rows {
        let items = row.iter().map(|name| puzzle.find_item(name).unwrap());
        answer.add_row(items.map(|item| (puzzle[item].category(), vec![item])));
    }
    let score = puzzle.score(&answer, &Options::new()).unwrap();
    let broken = score.broken.iter().map(|&clue| puzzle.clue(clue).label().to_owned()).collect();
    (score.solved, [score.right, score.wrong, score.blank], broken)
}

#[test]
fn whole_partial_and_wrong_answers() {
    let puzzle = parse(&example("birthdays")).unwrap();
    let (amy, bintang, chandra) =
        (["Amy", "April", "8"], ["Bintang", "January", "7"], ["9", "September", "Chandra"]);
    assert_eq!(score(&puzzle, &[&chandra, &amy, &bintang]), (true, [6, 0, 0], vec![]));
    assert_eq!(score(&puzzle, &[&amy, &["Bintang", "7"]]), (false, [3, 0, 3], vec![]));
    assert_eq!(
        score(&puzzle, &[&["Amy", "April", "7"], &["Bintang", "8"]]),
        (false, [1, 2, 3], vec!["2".into(), "4".into()])
    );
    // Saying both earns neither.
    assert_eq!(score(&puzzle, &[&amy, &["Amy", "9"]]).1, [1, 1, 4]);
}

#[test]
fn of_several_solutions_the_nearest_is_taken() {
    let puzzle = parse(&example("two-islanders")).unwrap();
    assert!(score(&puzzle, &[&["Fatima", "knight"], &["Amara", "knave"]]).0);
    assert_eq!(
        score(&puzzle, &[&["Fatima", "knave"], &["Amara", "knave"]]),
        (false, [1, 1, 0], vec!["Amara".into()])
    );
}

#[test]
fn a_row_must_say_which_it_is() {
    let puzzle = parse(&example("birthdays")).unwrap();
    let (april, mut answer) = (puzzle.find_item("April").unwrap(), Answer::new());
    answer.add_row([(puzzle[april].category(), vec![april])]);
    let message = puzzle.score(&answer, &Options::new()).unwrap_err().to_string();
    assert!(message.contains("row 1") && message.contains("`Name`"), "{message}");
}

#[test]
fn every_solution_is_solved() {
    let test =
        |seed| {
            let puzzle = random_puzzle(seed);
            for solution in all_solutions(&puzzle, &Options::new()).iter().take(3) {
                let mut answer = Answer::new();
                for row in (0..puzzle.row_count()).rev() {
                    answer.add_row(puzzle.categories().iter().map(|category| {
                        (category.id(), solution.items(row, category.id()).collect())
                    }));
                }
                prop_assert!(puzzle.score(&answer, &Options::new()).unwrap().solved);
            }
            Ok(())
        };
    runner(40).run(&any::<u64>(), test).unwrap();
}
