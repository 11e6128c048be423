//! How much supposing a set of clues needs: a quick measure that steers the search.

use crate::base::{Halt, Meter, Sort};
use crate::model::Solution;
use crate::reason::GridReasoner;
use crate::steps::reasoner::Reasoner;
use crate::steps::{Fact, Level, Method, Rest, by_cases};

/// The rounds of suppositions, the cheapest first: the techniques that follow each up, whether
/// cells away from the rows are tried too, and the cost of one try.
const ROUNDS: [(Level, bool, usize); 3] =
    [(Level::Easy, false, 1), (Level::Easy, true, 1), (Level::Hard, true, 4)];

/// Ordered from the easiest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    /// It needs no supposition.
    None,
    /// Trying the wrong facts in turn finishes it, at this cost.
    Tries(usize),
    /// That costs more than was allowed. So many cells are open before the first try.
    Beyond(usize),
    /// No supposition leads anywhere without another inside it.
    Stuck,
}

/// The open facts that the target does not bear out.
fn wrong_facts(solver: &GridReasoner, target: &Solution, is_everywhere: bool) -> Vec<Fact> {
    let mut open = match is_everywhere {
        true => solver.choices().into_iter().flat_map(|choice| choice.options).collect(),
        false => solver.open(),
    };
    open.order();
    open.dedup();
    let ticks = open.into_iter().filter_map(Fact::as_mark);
    ticks.map(|tick| if target.agrees_with(tick) { tick.negated() } else { tick }.into()).collect()
}

/// The effort of the solver's clues, whose one solution is the target.
pub(super) fn effort(
    solver: &mut GridReasoner,
    target: &Solution,
    allowed: usize,
    meter: &mut Meter,
) -> Result<Effort, Halt> {
    let hard = Method::new().up_to(Level::Hard);
    if solver.settle(hard, meter)? == Rest::Finished {
        return Ok(Effort::None);
    }
    let (open, mut spent, mut round) = (solver.open().len(), 0, 0);
    loop {
        let Some(&(level, is_everywhere, cost)) = ROUNDS.get(round) else {
            let wrong = wrong_facts(solver, target, true);
            let Some(fact) = by_cases(solver, &wrong, meter)? else { return Ok(Effort::Stuck) };
            (spent, round) = (spent + 8 * wrong.len(), 0);
            solver.assume(fact);
            if solver.settle(hard, meter)? == Rest::Finished {
                return Ok(Effort::Tries(spent));
            }
            continue;
        };
        round += 1;
        let mut untried = wrong_facts(solver, target, is_everywhere);
        untried.reverse();
        while let Some(fact) = untried.pop() {
            let Some(opposite) = fact.negated().filter(|_| solver.truth(fact).is_none()) else {
                continue;
            };
            spent += cost;
            if spent > allowed {
                return Ok(Effort::Beyond(open));
            }
            let before = solver.checkpoint();
            solver.assume(fact);
            let fails = solver.settle(hard.up_to(level), meter)? == Rest::Contradiction;
            // What follows from a fact that does not fail cannot fail either.
            if !fails {
                meter.charge(untried.len() / 8)?;
                untried.retain(|&other| solver.truth(other) != Some(true));
            }
            solver.restore(&before);
            if fails {
                solver.assume(opposite);
                if solver.settle(hard, meter)? == Rest::Finished {
                    return Ok(Effort::Tries(spent));
                }
                round = 0;
            }
        }
    }
}
