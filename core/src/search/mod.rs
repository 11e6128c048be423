//! Search on a network: a few solutions, all of them one at a time, or the best.
//!
//! [`Engine`] propagates and backtracks. [`Solver`] adds conflict-driven clause learning (CDCL:
//! Marques-Silva and Sakallah), with explanations made on demand as in lazy clause generation
//! (Ohrimenko, Stuckey and Codish). The rest stand on it.

mod analysis;
mod branching;
mod engine;
mod enumerate;
mod nogoods;
pub(crate) mod optimize;
mod paths;
mod solver;
mod trail;

pub(crate) use engine::Engine;
pub(crate) use enumerate::Enumerator;
pub(crate) use solver::Solver;

use crate::base::{Halt, Meter};
use crate::network::Network;

/// Reports up to `at_most` different solutions, each as domains of one value.
/// Those reported before a halt are solutions all the same.
#[inline]
pub(crate) fn find(
    network: Network,
    at_most: usize,
    meter: &mut Meter,
    report: &mut dyn FnMut(&[u64]),
) -> Result<(), Halt> {
    meter.charge(1)?;
    if network.failed || at_most == 0 {
        return Ok(());
    }
    if at_most > 2 {
        let mut enumerator = Enumerator::new(network);
        for _ in 0..at_most {
            let Some(solution) = enumerator.next(meter)? else { break };
            report(solution);
        }
        return Ok(());
    }
    let mut solver = Solver::new(network);
    for _ in 0..at_most {
        if !solver.solve(&[], meter)? {
            break;
        }
        report(solver.domains());
        solver.exclude_solution();
    }
    Ok(())
}
