//! A caller's rules and objectives, which read the network through the plain evaluator.

use std::sync::Arc;

use super::Lowering;
use crate::base::{Callback, Halt, Sort, Value};
use crate::evaluate::Evaluator;
use crate::model::formula::{Measure, Term};
use crate::model::walk::{Dependency, DependencyWalk};
use crate::network::{Constraint, Lit, Oracle, Var};
use crate::search::optimize::Goal;

impl Lowering<'_> {
    pub(super) fn require_rule(&mut self, rule: &Callback<bool>, reads: &[Term], when: Lit) {
        let (rule, (mut scope, values)) = (rule.clone(), self.reading(reads));
        scope.push(when.var);
        let may_hold = Arc::new(move |domains: &[u64]| {
            Ok(!when.is_true(domains) || rule.holds(&values(domains))? != Some(false))
        });
        self.network.post(Constraint::Oracle(Box::new(Oracle { scope, may_hold })));
    }

    /// An objective. From here on, only solutions in which it has a value count.
    pub(crate) fn goal(&mut self, measure: &Measure) -> Result<Goal, Halt> {
        Ok(match measure {
            Measure::Number(number, scale) => {
                let quantity = self.number(number)?;
                self.network.require(quantity.exists);
                Goal::Number(quantity.node, *scale)
            }
            Measure::Callback(measure, reads) => {
                let (measure, (scope, values)) = (measure.clone(), self.reading(reads));
                Goal::Callback(Arc::new(move |domains| measure.ask(&values(domains))), scope)
            }
        })
    }

    /// The variables that some terms depend on, and the function from domains to their values.
    fn reading(
        &self,
        terms: &[Term],
    ) -> (Vec<Var>, impl Fn(&[u64]) -> Vec<Value> + Send + Sync + use<>) {
        let puzzle = self.puzzle.clone();
        let (mut categories, mut clues) = (Vec::new(), Vec::new());
        let report = &mut |reading| match reading {
            Dependency::Item(item) => categories.push(puzzle[item].category()),
            Dependency::Category(category) => categories.push(category),
            Dependency::Truth(clue) => clues.push(clue),
        };
        let mut reader = DependencyWalk { puzzle: &puzzle, report };
        terms.iter().for_each(|term| reader.term(term));
        categories.order();
        categories.dedup();
        let (encoding, terms) = (self.encoding.clone(), terms.to_vec());
        let truths = clues.iter().map(|&clue| encoding.truth(clue).var);
        let scope =
            categories.iter().flat_map(|&category| encoding.vars(category)).chain(truths).collect();
        (scope, move |domains: &[u64]| {
            Evaluator::new(&puzzle, &encoding.grid(domains, &categories, &clues)).terms(&terms)
        })
    }
}
