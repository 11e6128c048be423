//! A call that is stopped, at whatever point, says so or is right.

use std::time::Duration;

use logigrid::{Error, Limits, Options, Status, StopReason, StopSignal, parse};

use crate::all_solutions;
use crate::support::data::{answers, example};

/// Every amount of work at first, and then ever larger steps.
fn budgets() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(0), |work| Some(work + 1 + work / 4))
}

#[test]
fn solving_is_right_or_unknown() {
    for name in answers().keys() {
        let puzzle = parse(&example(name)).unwrap();
        let (whole, all) =
            (puzzle.solve(&Options::new()).unwrap(), all_solutions(&puzzle, &Options::new()));
        for work in budgets() {
            let outcome = puzzle.solve(&Limits::new().work(work).into()).unwrap();
            if outcome.status != Status::Unknown {
                assert!(work > 0 && outcome == whole, "{name}");
                break;
            }
            assert_eq!(outcome.stopped, Some(StopReason::Work));
            assert!(outcome.solution.is_none_or(|solution| all.contains(&solution)), "{name}");
        }
    }
}

#[test]
fn enumeration_goes_on_after_each_stop() {
    for name in answers().keys() {
        let puzzle = parse(&example(name)).unwrap();
        let (mut solutions, mut found) = (puzzle.solutions(&Options::new()).unwrap(), Vec::new());
        for work in budgets() {
            match solutions.next_within(&Limits::new().work(work)) {
                Ok(Some(solution)) => found.push(solution),
                Ok(None) => break,
                Err(error) => assert!(matches!(error, Error::Stopped(StopReason::Work))),
            }
        }
        let all = all_solutions(&puzzle, &Options::new());
        assert!(
            found.len() == all.len() && all.iter().all(|solution| found.contains(solution)),
            "{name}"
        );
    }
}

#[test]
fn a_stopped_optimum_lies_between_its_value_and_its_bound() {
    let (puzzle, best) = (parse(&example("rota")).unwrap(), 226.into());
    let mut met_partial = false;
    for work in budgets() {
        let found = puzzle.optimize(&Limits::new().work(work).into()).unwrap();
        assert!(
            found.value.is_none_or(|value| value >= best)
                && found.bound.is_none_or(|bound| bound <= best)
        );
        assert_eq!(found.proved, found.stopped.is_none());
        if found.proved {
            assert!(met_partial && found.value == Some(best));
            break;
        }
        met_partial |= found.solution.is_some() && found.bound.is_some();
    }
}

#[test]
fn each_limit_gives_its_reason() {
    let (puzzle, signal) = (parse(&example("zebra")).unwrap(), StopSignal::new());
    let stopped = |limits: Limits| puzzle.solve(&limits.into()).unwrap().stopped;
    assert_eq!(stopped(Limits::new().timeout(Duration::ZERO)), Some(StopReason::Timeout));
    assert_eq!(stopped(Limits::new().timeout(Duration::MAX)), None);
    signal.stop();
    assert_eq!(stopped(Limits::new().signal(signal.clone())), Some(StopReason::Signal));
    signal.reset();
    assert_eq!(stopped(Limits::new().signal(signal)), None);
}
