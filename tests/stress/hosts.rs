//! What a host program may do: share a puzzle between threads, and give them small stacks.

use std::thread;

use logigrid::{Limits, Method, Options, caps, parse};

use crate::result;
use crate::support::calls::CALLS;
use crate::support::data::example;
use crate::support::deep::{GRID, NESTS, nested};
use crate::support::dice::cases;

#[test]
fn eight_threads_share_one_puzzle() {
    let puzzle = parse(&example("birthdays")).unwrap();
    let run = |call: usize| result(CALLS[call % CALLS.len()].1, &puzzle, &Limits::new());
    let alone: Vec<_> = (0..CALLS.len()).map(run).collect();
    thread::scope(|scope| {
        for first in 0..8 {
            let alone = &alone;
            scope.spawn(move || {
                for call in (first..).take(cases(1) as usize * CALLS.len()) {
                    assert_eq!(run(call), alone[call % CALLS.len()]);
                }
            });
        }
    });
}

#[test]
fn the_deepest_clues_fit_a_small_stack() {
    let run = || {
        for (levels, nest) in NESTS {
            let puzzle = parse(&nested(nest, (caps::NESTING - 2) / levels)).unwrap();
            assert!(puzzle.to_english().len() > GRID.len());
            for &(_, call) in CALLS {
                drop(call(&puzzle, &Limits::new().work(20_000)));
            }
            let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
            assert!(!explanation.to_string().is_empty());
        }
    };
    thread::Builder::new().stack_size(512 << 10).spawn(run).unwrap().join().unwrap();
}
