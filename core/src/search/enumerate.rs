//! Every solution in turn, in memory that does not grow with their number.

use super::solver::Solver;
use crate::base::{Halt, Meter, bits};
use crate::network::{Lit, Network};

/// Walks a tree of "this value" and "any other" branches, and lets the solver find a leaf in each.
pub(crate) struct Enumerator {
    solver: Solver,
    path: Vec<Lit>,
    /// For each step of the path, whether its other branch is still to be searched.
    has_sibling: Vec<bool>,
    solution: Vec<u64>,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    /// The path leads to a part that has not been searched.
    Search,
    /// The path is to be extended to the solution last found.
    Descend,
    Done,
}

impl Enumerator {
    pub(crate) fn new(network: Network) -> Self {
        Self {
            solver: Solver::new(network),
            path: Vec::new(),
            has_sibling: Vec::new(),
            solution: Vec::new(),
            stage: Stage::Search,
        }
    }

    /// The next solution, as domains of one value. After a halt it can be called again.
    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<&[u64]>, Halt> {
        if self.stage == Stage::Descend {
            self.descend(meter)?;
            self.advance();
        }
        while self.stage == Stage::Search {
            if self.solver.solve(&self.path, meter)? {
                self.solution.clear();
                self.solution.extend_from_slice(self.solver.domains());
                self.stage = Stage::Descend;
                return Ok(Some(&self.solution));
            }
            self.advance();
        }
        Ok(None)
    }

    fn descend(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        self.solver.assume(&self.path, meter)?;
        for var in self.solver.network().decisions() {
            if !bits::is_single(self.solver.domains()[var.index()]) {
                let lit = var.within(self.solution[var.index()]);
                self.path.push(lit);
                self.has_sibling.push(true);
                self.solver.assume_also(lit, meter)?;
            }
        }
        Ok(())
    }

    fn advance(&mut self) {
        self.stage = Stage::Done;
        while let (Some(lit), Some(has_sibling)) = (self.path.pop(), self.has_sibling.pop()) {
            if has_sibling {
                self.path.push(!lit);
                self.has_sibling.push(false);
                self.stage = Stage::Search;
                return;
            }
        }
    }
}
