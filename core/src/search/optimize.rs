//! The best solution, by branch and bound.

use std::sync::Arc;

use super::solver::Solver;
use crate::base::{Decimal, Halt, Meter};
use crate::model::Direction;
use crate::network::{Constraint, Lit, Network, Node, Oracle, Shaped, UNBOUNDED, Var};

/// Given all domains: the value where they are settled, else a bound on the best, if one is known.
pub(crate) type Estimate = Arc<dyn Fn(&[u64]) -> Result<Option<Decimal>, Halt> + Send + Sync>;

/// Hears of a value, and the solution that has it.
type Improved<'a> = dyn FnMut(Decimal, &[u64]) -> Result<(), Halt> + 'a;

/// What is measured.
pub(crate) enum Goal {
    /// A number, and its decimal places.
    Number(Node, u8),
    /// A callback, and the variables that it reads.
    Callback(Estimate, Vec<Var>),
}

/// How far a search for the best got.
pub(crate) struct Best {
    /// The best value found, and its solution.
    pub(crate) found: Option<(Decimal, Vec<u64>)>,
    /// No solution is better than this.
    pub(crate) bound: Option<Decimal>,
    /// What ended the search, if it was not the proof that nothing is better.
    pub(crate) halt: Option<Halt>,
}

/// The goal as something to maximise.
enum Objective {
    Number { shaped: Shaped, sign: i64, scale: u8 },
    Callback { estimate: Estimate, scope: Vec<Var>, direction: Direction },
}

impl Objective {
    fn estimate(&self, domains: &[u64]) -> Result<Option<Decimal>, Halt> {
        match self {
            Self::Number { shaped, sign, scale } => {
                Ok(Some(Decimal::scaled(sign * shaped.bounds(domains).1, *scale)))
            }
            Self::Callback { estimate, .. } => estimate(domains),
        }
    }

    fn better_than(&self, value: Option<Decimal>) -> Constraint {
        match self {
            Self::Number { shaped, sign, scale } => {
                let least = value
                    .and_then(|value| value.units_at(*scale))
                    .map_or(-UNBOUNDED, |units| sign * units + 1);
                shaped.within(least, UNBOUNDED, Lit::TRUE)
            }
            Self::Callback { estimate, scope, direction } => {
                let (estimate, maximize) = (estimate.clone(), *direction == Direction::Maximize);
                let may_hold = Arc::new(move |domains: &[u64]| {
                    let Some(value) = value else { return Ok(true) };
                    Ok(estimate(domains)?
                        .is_none_or(|bound| if maximize { bound > value } else { bound < value }))
                });
                Constraint::Oracle(Box::new(Oracle { scope: scope.clone(), may_hold }))
            }
        }
    }
}

/// Searches for the best solution, and tells `improved` of each that beats the last.
pub(crate) fn optimize(
    mut network: Network,
    direction: Direction,
    goal: Goal,
    meter: &mut Meter,
    improved: &mut Improved<'_>,
) -> Best {
    let sign = if direction == Direction::Maximize { 1 } else { -1 };
    let objective = match goal {
        Goal::Number(node, scale) => {
            Objective::Number { shaped: network.shape(node.scaled(sign)), sign, scale }
        }
        Goal::Callback(estimate, scope) => Objective::Callback { estimate, scope, direction },
    };
    let index = network.constraints.len();
    network.post(objective.better_than(None));
    let mut solver = Solver::new(network);
    if let Objective::Number { shaped: Shaped::Linear(terms, _), .. } = &objective {
        for term in terms {
            let highest = term.bounds(|var| solver.domains()[var.index()]).1;
            term.within(highest, highest).for_each(|lit| solver.prefer(lit));
        }
    }
    let mut best = Best { found: None, bound: None, halt: None };
    let mut search = || {
        if solver.assume(&[], meter)? {
            best.bound = objective.estimate(solver.domains())?;
        }
        while solver.solve(&[], meter)? {
            let Some(value) = objective.estimate(solver.domains())? else { break };
            best.found = Some((value, solver.domains().to_vec()));
            improved(value, solver.domains())?;
            solver.tighten(index, objective.better_than(Some(value)));
        }
        best.bound = best.found.as_ref().map(|(value, _)| *value);
        Ok(())
    };
    best.halt = search().err();
    best
}
