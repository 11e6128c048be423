//! Seeded sequences of moves, held to a plain list of marks and to brute force.

use std::collections::BTreeSet;

use logigrid::{Assistance, Author, Board, FaultKind, Game, ItemId, Json, Mark};

use super::support::brute_force::{self, Plain};
use super::support::dice::{Dice, cases};
use super::support::random_puzzle::random_puzzle;

/// The marks that people made: one list, and one more for each open supposition.
type Lists = Vec<Vec<Mark>>;

fn put(lists: &mut Lists, mark: Mark) {
    let marks = lists.last_mut().unwrap();
    if !marks.contains(&mark) {
        marks.retain(|&other| other != mark.negated());
        marks.push(mark);
    }
}

/// Makes one move in the game and in the lists. Returns whether the game recorded it.
fn play(game: &mut Game, lists: &mut Lists, dice: &mut Dice, is_consistent: bool) -> bool {
    let items = game.puzzle().items().len();
    let [a, b] = [(); 2].map(|()| ItemId::new(dice.below(items)));
    let mark = Mark::new(a, b, dice.below(3) == 0);
    let is_elsewhere = |other: &Mark| *other != mark && *other != mark.negated();
    match dice.below(9) {
        0 => {
            lists.truncate((lists.len() - 1).max(1));
            game.take_back().unwrap()
        }
        1 => {
            if lists.len() > 1 {
                lists.remove(lists.len() - 2);
            }
            game.accept().unwrap()
        }
        2 => match game.hint() {
            Ok(hint) => {
                assert!(is_consistent);
                hint.inspect(|hint| {
                    assert!(hint.marks().all(|it| game.cell(it.a, it.b).unwrap().is_none()));
                    assert!(game.apply(hint).unwrap());
                    hint.marks().for_each(|mark| put(lists, mark));
                })
                .is_some()
            }
            Err(error) => {
                assert!(!is_consistent && error.faults()[0].kind == FaultKind::WrongMarks);
                false
            }
        },
        3 if !lists.last().unwrap().is_empty() => {
            let marks = lists.last_mut().unwrap();
            let earlier = marks.remove(dice.below(marks.len()));
            game.clear(earlier.b, earlier.a).unwrap()
        }
        _ if game.cell(a, b).is_err() => game.set(mark).is_ok(),
        4 if lists.last().unwrap().iter().all(is_elsewhere) => {
            lists.push(lists.last().unwrap().clone());
            put(lists, mark);
            game.suppose(mark).unwrap()
        }
        _ => {
            put(lists, mark);
            game.set(mark).unwrap()
        }
    }
}

/// Returns whether no mark is wrong.
fn audit(game: &Game, made: &[Mark], solutions: &[Plain]) -> bool {
    let by_people = game.log().iter().filter(|entry| entry.author != Author::Automatic);
    assert_eq!(by_people.map(|entry| entry.mark).collect::<Vec<_>>(), made);
    let mut earlier = BTreeSet::new();
    for entry in game.log() {
        assert_eq!(game.cell(entry.mark.a, entry.mark.b).unwrap(), Some(entry.mark.together));
        if entry.author == Author::Automatic {
            let grounds = game.grounds(entry).unwrap().unwrap();
            assert!(
                grounds.premises.iter().all(|premise| earlier.contains(premise)),
                "{grounds:?}"
            );
        }
        earlier.insert(entry.mark);
    }
    let (mut left, mut wrong) = (solutions.iter().collect::<Vec<_>>(), Vec::new());
    for &mark in made {
        match left.iter().any(|solution| solution.agrees_with(mark)) {
            true => left.retain(|solution| solution.agrees_with(mark)),
            false => wrong.push(mark),
        }
    }
    assert_eq!(game.mistakes().unwrap(), wrong);
    let broken = game.broken_clues().unwrap();
    if wrong.is_empty() {
        assert_eq!(broken, []);
        assert!(left.iter().all(|solution| game.marks().all(|mark| solution.agrees_with(mark))));
        assert!(!game.is_full() || left.iter().all(|solution| solution.rows == left[0].rows));
    }
    wrong.is_empty()
}

#[test]
fn random_moves_keep_every_promise() {
    let cases = cases(24);
    let mut moves = 0;
    for seed in 0..cases {
        let puzzle = random_puzzle(seed);
        let solutions = brute_force::solutions(&puzzle);
        if solutions.is_empty() {
            let error = Game::new(&puzzle, Board::Pairs).check().unwrap_err();
            assert_eq!(error.faults()[0].kind, FaultKind::NoSolution);
            continue;
        }
        println!("seed {seed}");
        let mut dice = Dice(seed);
        let mut game = Game::new(&puzzle, Board::ALL[dice.below(2)]);
        game.set_assistance(Assistance::ALL[dice.below(Assistance::ALL.len())]).unwrap();
        let (mut past, mut future): (Vec<Lists>, Vec<Lists>) = (vec![vec![Vec::new()]], Vec::new());
        for _ in 0..25 {
            let mut lists = past.last().unwrap().clone();
            assert_eq!(game.depth(), lists.len() - 1);
            let is_consistent = audit(&game, lists.last().unwrap(), &solutions);
            match dice.below(6) {
                0 if game.undo().unwrap() => future.extend(past.pop()),
                1 if game.redo().unwrap() => past.push(future.pop().unwrap()),
                _ if play(&mut game, &mut lists, &mut dice, is_consistent) => {
                    past.push(lists);
                    future.clear();
                    moves += 1;
                }
                _ => assert_eq!(&lists, past.last().unwrap()),
            }
            assert_eq!((game.can_undo(), game.can_redo()), (past.len() > 1, !future.is_empty()));
        }
        let resumed = Game::from_json(&game.to_json().unwrap()).unwrap();
        assert_eq!((&resumed, resumed.log()), (&game, game.log()));
    }
    assert!(moves > cases, "only {moves} moves were made");
}
