//! One solution, all of them, or the best.

use super::cover::Cover;
use super::lower::Lowered;
use super::model::RuleBody;
use super::options::Scope;
use super::{Model, Options, Solution};
use crate::base::{CallbackError, Decimal, Error, FaultKind, Halt, Meter, Sort};
use crate::search;
use crate::search::optimize::{Best, optimize};
use crate::solve::{Optimum, Outcome, Solutions};

impl Model {
    /// Finds a solution, and goes on to a second one or to the proof that there is none.
    ///
    /// A limit is no error here: it gives [`crate::Status::Unknown`].
    pub fn solve(&self, options: &Options) -> Result<Outcome<Solution>, Error> {
        let (scope, mut meter) = options.start(self)?;
        Outcome::of(|report| {
            if let Some(cover) = self.as_cover(&scope)
                && cover.find_two(&scope.given, &mut meter, &mut |chosen| {
                    report(Solution::of_choices(self, chosen.into_iter()));
                })?
            {
                return Ok(());
            }
            self.search(&scope, 2, &mut meter, report)
        })
    }

    /// Reports up to `at_most` solutions, found by the general engine.
    pub(crate) fn search(
        &self,
        scope: &Scope,
        at_most: usize,
        meter: &mut Meter,
        report: &mut dyn FnMut(Solution),
    ) -> Result<(), Halt> {
        let Lowered { network, encoding } = Lowered::new(self, scope, meter)?;
        search::find(network, at_most, meter, &mut |domains| report(encoding.solution(domains)))
    }

    /// The rules as an exact cover, if they are one and each flag can meet a need.
    fn as_cover(&self, scope: &Scope) -> Option<Cover> {
        let parts = &*self.0;
        parts.variables.iter().all(|variable| variable.is_flag).then_some(())?;
        let mut groups = Vec::with_capacity(scope.kept.len());
        for rule in scope.rules(parts) {
            let (RuleBody::Count(group), None) = (&rule.kind, rule.when) else { return None };
            group.literals.iter().all(|literal| literal.holds).then_some(())?;
            groups.push(group);
        }
        groups.order_by_key(|group| group.min == 0);
        let needed = groups.partition_point(|group| group.min > 0);
        let mut options = vec![Vec::new(); parts.variables.len()];
        for (group, item) in groups.iter().zip(0..) {
            group.literals.iter().for_each(|literal| options[literal.choice].push(item));
        }
        let is_useful =
            |items: &Vec<u32>| items.first().is_some_and(|&item| (item as usize) < needed);
        options.iter().all(is_useful).then(|| Cover::new(needed, groups.len(), &options))
    }

    /// Every solution, lazily and in memory that does not grow with their number.
    pub fn solutions(&self, options: &Options) -> Result<Solutions<Solution>, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowered { network, encoding } = Lowered::new(self, &scope, &mut meter)?;
        Ok(Solutions::new(network, meter, Box::new(move |domains| encoding.solution(domains))))
    }

    /// The best solution by the model's objective. A limit gives the best so far and a bound.
    pub fn optimize(&self, options: &Options) -> Result<Optimum<Solution>, Error> {
        self.optimize_with(options, |_, _| Ok(()))
    }

    /// As [`Self::optimize`], telling `improved` of each solution that beats the last.
    pub fn optimize_with(
        &self,
        options: &Options,
        mut improved: impl FnMut(Decimal, &Solution) -> Result<(), CallbackError>,
    ) -> Result<Optimum<Solution>, Error> {
        let Some((direction, objective)) = &self.0.objective else {
            let message = "the model has no objective; call `maximize` or `minimize` on its draft";
            return Err(Error::invalid(FaultKind::Unsupported, message));
        };
        let (scope, mut meter) = options.start(self)?;
        let Lowered { network, encoding } = match Lowered::new(self, &scope, &mut meter) {
            Ok(lowered) => lowered,
            Err(halt) => {
                let nothing = Best { found: None, bound: None, halt: Some(halt) };
                return Optimum::of(nothing, |_| Solution::of_choices(self, 0..0));
            }
        };
        let report = &mut |value, domains: &[u64]| {
            improved(value, &encoding.solution(domains)).map_err(Halt::Callback)
        };
        let best = optimize(network, *direction, encoding.goal(objective), &mut meter, report);
        Optimum::of(best, |domains| encoding.solution(domains))
    }
}
