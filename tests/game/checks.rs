use logigrid::{Assistance, Author, Board, ClueId, FaultKind, Game};

use super::support::data;
use super::{cross, game, pets, tick};

#[test]
fn a_check_counts_and_then_names_the_wrong_marks() {
    let mut game = game(Assistance::CrossOuts, &[]);
    for mark in [tick("Amy", "cat"), cross("Bo", "tan"), tick("Cy", "dog")] {
        game.set(mark).unwrap();
    }
    assert_eq!(game.check().unwrap(), 2);
    assert_eq!(game.mistakes().unwrap(), [cross("Bo", "tan"), tick("Cy", "dog")]);
    assert_eq!(game.broken_clues().unwrap(), [ClueId::new(1)]);
    assert_eq!(game.hint().unwrap_err().faults()[0].kind, FaultKind::WrongMarks);
    assert_eq!(game.hints(), 0);
}

#[test]
fn a_mark_between_two_other_categories_can_break_a_clue() {
    let game = game(Assistance::None, &[tick("cat", "tan")]);
    assert_eq!(game.broken_clues().unwrap(), [ClueId::new(2)]);
}

#[test]
fn with_several_solutions_a_mark_is_wrong_only_beside_earlier_ones() {
    let mut game = Game::new(&pets().without(&[ClueId::new(1)]).unwrap(), Board::Rows);
    game.set(tick("Bo", "eel")).unwrap();
    assert_eq!(game.check().unwrap(), 0);
    game.set(tick("Cy", "eel")).unwrap();
    assert_eq!(game.mistakes().unwrap(), [tick("Cy", "eel")]);
}

#[test]
fn a_full_grid_need_not_be_right() {
    let known = [("Amy", "cat"), ("Bo", "dog"), ("Cy", "eel"), ("Amy", "red")];
    for (bo, cy, is_right) in [("tan", "white", true), ("white", "tan", false)] {
        let mut game = game(Assistance::None, &known.map(|(a, b)| tick(a, b)));
        game.set(tick("Bo", bo)).unwrap();
        assert!(!game.is_full() && !game.is_solved().unwrap());
        game.set(tick("Cy", cy)).unwrap();
        assert_eq!((game.is_full(), game.is_solved().unwrap()), (true, is_right));
    }
}

#[test]
fn hints_alone_finish_the_examples_on_each_board() {
    for name in ["agents", "birthdays", "thieves"] {
        for &board in Board::ALL {
            let mut game = Game::new(&logigrid::parse(&data::example(name)).unwrap(), board);
            game.set_assistance(Assistance::Transpositions).unwrap();
            while let Some(hint) = game.hint().unwrap() {
                let is_shown =
                    |it: logigrid::Mark| game.cell(it.a, it.b).unwrap() == Some(it.together);
                assert!(hint.premise_marks().all(is_shown), "{name} on {board}");
                assert!(game.apply(&hint).unwrap(), "{name} on {board}");
            }
            assert!(game.is_solved().unwrap(), "{name} on {board}");
            assert_eq!(game.hints(), game.record().moves.len() as u64);
            assert_eq!(game.broken_clues().unwrap(), []);
            assert!(game.log().iter().any(|entry| entry.author == Author::Hint));
        }
    }
}

#[test]
fn the_same_hint_counts_once() {
    let mut game = game(Assistance::None, &[]);
    let first = game.hint().unwrap().unwrap();
    assert_eq!((game.hint().unwrap(), game.hints()), (Some(first.clone()), 1));
    game.apply(&first).unwrap();
    game.hint().unwrap();
    game.restart().unwrap();
    assert_eq!((game.hint().unwrap(), game.hints()), (Some(first), 2));
}

#[test]
fn a_revealed_cell_is_right_and_counts_as_one_hint() {
    let mut game = game(Assistance::None, &[]);
    game.set(tick("Cy", "dog")).unwrap();
    assert!(!game.reveal(tick("Cy", "dog")).unwrap() && game.reveal(cross("Cy", "eel")).unwrap());
    let log: Vec<_> = game.log().iter().map(|entry| (entry.mark, entry.author)).collect();
    assert_eq!(log, [cross("Cy", "dog"), tick("Cy", "eel")].map(|it| (it, Author::Revealed)));
    game.undo().unwrap();
    assert!(game.reveal(tick("Cy", "eel")).unwrap() && game.hints() == 2);

    let loose = logigrid::parse(&super::PETS.replace("2. Bo is dog\n", "")).unwrap();
    let mut game = Game::new(&loose, Board::Pairs);
    assert_eq!(game.reveal(tick("Cy", "eel")).unwrap_err().faults()[0].kind, FaultKind::Ambiguous);
    assert!(game.hints() == 0 && game.reveal(tick("Amy", "cat")).unwrap());
}
