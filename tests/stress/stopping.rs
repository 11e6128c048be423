//! A call that is stopped, wherever it is, says so or gives its full answer.

use logigrid::{Assistance, Board, Error, Game, Limits, Puzzle, StopReason, StopSignal, parse};

use crate::result;
use crate::support::calls::CALLS;
use crate::support::data::example;
use crate::support::dice::cases;
use crate::support::random_puzzle::random_puzzle;

/// A limit on work is looked at by each charge, so these stop a call at each point that polls,
/// until the steps between them grow. `LOGIGRID_CASES` says how many come one by one.
fn budgets() -> impl Iterator<Item = u64> {
    let dense = cases(4);
    std::iter::successors(Some(0), move |work| Some(work + 1 + work / dense))
}

fn stop_everywhere(puzzle: &Puzzle) {
    for &(name, call) in CALLS {
        let whole = result(call, puzzle, &Limits::new());
        let is_stopped = |work: &u64| {
            matches!(
                call(puzzle, &Limits::new().work(*work)),
                Err(Error::Stopped(StopReason::Work))
            )
        };
        let enough = budgets().find(|work| !is_stopped(work)).unwrap();
        assert_eq!(result(call, puzzle, &Limits::new().work(enough)), whole, "{name}, {enough}");
    }
}

#[test]
fn on_examples() {
    for name in ["birthdays", "two-islanders"] {
        stop_everywhere(&parse(&example(name)).unwrap());
    }
}

#[test]
fn on_random_puzzles() {
    (0..cases(2).min(30)).for_each(|seed| stop_everywhere(&random_puzzle(seed)));
}

#[test]
fn a_raised_signal_stops_every_call() {
    let puzzle = parse(&(example("agents") + "maximize: Rank(Jane)")).unwrap();
    let signal = StopSignal::new();
    signal.stop();
    for &(name, call) in CALLS {
        let stopped = call(&puzzle, &Limits::new().signal(signal.clone()));
        assert!(matches!(stopped, Err(Error::Stopped(StopReason::Signal))), "{name}");
    }
}

#[test]
fn a_game_that_was_stopped_plays_on() {
    let puzzle = parse(&example("birthdays")).unwrap();
    let mut whole = Game::new(&puzzle, Board::Pairs);
    whole.set_assistance(Assistance::Easy).unwrap();
    let mut game = Game::new(&puzzle, Board::Pairs);
    let is_enough = |work: &u64| {
        game.set_limits(Limits::new().work(*work));
        let is_set = game.set_assistance(Assistance::Easy).is_ok();
        assert!(is_set || game.assistance() == Assistance::None && game.marks().count() == 0);
        is_set
    };
    assert!(budgets().find(is_enough) > Some(0));
    assert!(game.marks().eq(whole.marks()));
}
