//! Games on every kind.

use logigrid::tiling::Dominosa;
use logigrid::{
    Assistance, Author, Board, Error, Fact, FaultKind, Game, GameRecord, Json, Kind, Limits, Mark,
    Move, NamedMark, StopReason, game_from_json, game_to_json, parse,
};

use super::random_model::{number, random_model};
use super::support::dice::{Dice, cases};
use super::{DOMINOES, fault_kind, one_of_each};

#[test]
fn hints_finish_every_kind_and_a_wrong_mark_is_found() {
    for (puzzle, named) in one_of_each() {
        let (mut game, right) =
            (Game::new(&puzzle, Board::Pairs), puzzle.find_mark(&named).unwrap());
        assert_eq!(game.cycle_mark(right).unwrap(), Some(false));
        assert_eq!(game.mistakes().unwrap(), [right.negated().unwrap()]);
        assert_eq!(fault_kind(game.hint().unwrap_err()), FaultKind::WrongMarks);
        assert_eq!(game.cycle_mark(right).unwrap(), Some(true));
        assert!(!game.is_full());
        while let Some(hint) = game.hint().unwrap() {
            assert!(game.apply(&hint).unwrap());
        }
        assert!(game.is_solved().unwrap());
        assert!(game.clue_parts().unwrap().iter().all(|part| part.used_up));
        assert!(!game.grounds(game.log().last().unwrap()).unwrap().unwrap().text.is_empty());
    }
}

#[test]
fn ticks_alone_finish_a_dominosa_and_two_on_one_cell_break_its_rule() {
    let puzzle = Dominosa::new(&DOMINOES).unwrap();
    let mut game = Game::new(&puzzle, Board::Pairs);
    for &tile in puzzle.solve(&Default::default()).unwrap().solution.unwrap().tiles() {
        assert!(!game.is_full());
        game.set(puzzle.model().fact(&puzzle.mark(tile, true).unwrap()).unwrap()).unwrap();
    }
    assert!(game.is_solved().unwrap());
    game.set(puzzle.find_mark(&NamedMark::new("r1c2", "r1c1", true)).unwrap()).unwrap();
    assert!(game.broken_clues().unwrap().contains(&puzzle.find_clue("r1c1").unwrap()));
}

#[test]
fn a_dominosa_is_saved_with_its_own_set_and_a_model_with_its_rules() {
    let puzzle = Dominosa::with_dominoes(&[[0, 1], [1, 2]], &[(0, 1), (1, 2)]).unwrap().to_any();
    let mut game = Game::new(&puzzle, Board::Pairs);
    game.suppose(puzzle.find_mark(&NamedMark::new("r1c1", "r1c2", true)).unwrap()).unwrap();
    let hint = game.hint().unwrap().unwrap();
    game.apply(&hint).unwrap();
    game.undo().unwrap();
    let saved = game_to_json(game.record()).unwrap();
    assert_eq!(game_from_json(&saved, Limits::new()).unwrap(), game);
    assert_eq!(Game::from_json(&saved).unwrap_err().faults()[0].kind, FaultKind::Unsupported);

    let model = Game::new(&one_of_each()[1].0, Board::Pairs);
    let saved = game_to_json(model.record()).unwrap();
    assert_eq!(game_from_json(&saved, Limits::new()).unwrap(), model);
}

#[test]
fn the_hint_of_another_puzzle_is_refused_though_it_fits_the_board() {
    let text = |pet| format!("Name: Amy, Bo\nPet: cat, dog\n1. Amy is {pet}");
    let game = |pet| Game::new(&parse(&text(pet)).unwrap(), Board::Pairs);
    let hint = game("dog").hint().unwrap().unwrap();
    assert_eq!(fault_kind(game("cat").apply(&hint).unwrap_err()), FaultKind::Argument);
    assert!(game("dog").apply(&hint).unwrap());
}

#[test]
fn the_limits_of_resuming_are_for_all_the_moves_together() {
    let puzzle = parse("Name: Amy, Bo\nPet: cat, dog").unwrap();
    let mark = Mark::new(puzzle.find_item("Amy").unwrap(), puzzle.find_item("cat").unwrap(), true);
    let mut record = GameRecord::new(&puzzle, Board::Pairs);
    record.moves = [mark, mark.negated()].repeat(500).into_iter().map(Move::Set).collect();
    let stopped = Game::from_record(record.clone(), Limits::new().work(1_000)).unwrap_err();
    assert!(matches!(stopped, Error::Stopped(StopReason::Work)));
    let timed =
        Limits::new().timeout(std::time::Duration::from_secs(100)).clock(super::host::ticking);
    let stopped = game_from_json(&record.to_json().unwrap(), timed).unwrap_err();
    assert!(stopped.to_string().contains("time limit"), "{stopped}");
}

#[test]
fn checks_and_assistance_on_random_models_agree_with_trying_every_value() {
    for seed in 0..cases(60) {
        let (made, mut dice) = (random_model(seed), Dice::new(seed));
        let model = &made.model;
        let mut game = Game::new(model, Board::Pairs);
        if made.solutions.is_empty() {
            assert_eq!(fault_kind(game.check().unwrap_err()), FaultKind::NoSolution);
            continue;
        }
        let agrees = |solution: &[i64], fact: Fact| {
            let mark = model.mark(fact).unwrap();
            (solution[mark.variable.index()] == number(&mark.value)) == mark.holds
        };
        game.set_assistance(Assistance::ALL[dice.below(Assistance::ALL.len())]).unwrap();
        for _ in 0..8 {
            let variable = model.variables().nth(dice.below(model.variables().len())).unwrap();
            let value = dice.below(model.values(variable).unwrap().len());
            let mark = Fact::Value { variable: variable.index(), value, holds: dice.below(3) == 0 };
            let named = model.fact(&model.mark(mark).unwrap()).unwrap();
            game.set(mark).unwrap();
            assert_eq!(game.shown(named).unwrap(), mark.holds(), "seed {seed}");
            assert_eq!(game.shown(mark).unwrap(), mark.holds(), "seed {seed}");

            let (mut left, mut wrong) = (made.solutions.clone(), Vec::new());
            for entry in game.log().iter().filter(|entry| entry.author != Author::Automatic) {
                match left.iter().any(|solution| agrees(solution, entry.mark)) {
                    true => left.retain(|solution| agrees(solution, entry.mark)),
                    false => wrong.push(entry.mark),
                }
            }
            assert_eq!(game.mistakes().unwrap(), wrong, "seed {seed}");
            if wrong.is_empty() {
                assert_eq!(game.broken_clues().unwrap(), [], "seed {seed}");
                assert!(
                    left.iter().all(|it| game.marks().all(|mark| agrees(it, mark))),
                    "seed {seed}"
                );
                assert!(!game.is_full() || left.len() == 1, "seed {seed}");
            }
        }
    }
}
