//! Exact counts, odds and uniform samples.

use super::lower::Lowered;
use super::model::Literal;
use super::{Mark, Model, Options, Solution};
use crate::base::{Error, FaultKind, Seed};
use crate::count::{self, Natural, Sampler, Share};

/// For each value of each variable, the share of the solutions that have it.
#[derive(Debug, Clone)]
pub struct Odds {
    model: Model,
    total: Natural,
    /// For each variable, the solutions that have each of its values.
    counts: Vec<Vec<Natural>>,
}

fn no_solution() -> Error {
    let message = "the rules and marks in force allow no solution; `explain` shows why";
    Error::invalid(FaultKind::NoSolution, message)
}

impl Model {
    /// The exact number of solutions. A limit gives [`Error::Stopped`], never a part of the count.
    pub fn count(&self, options: &Options) -> Result<Natural, Error> {
        let (scope, mut meter) = options.start(self)?;
        let network = Lowered::new(self, &scope, &mut meter)?.network;
        Ok(count::solutions(network, None, None, &mut meter)?)
    }

    /// The odds of every value, from one count. It fails with [`FaultKind::NoSolution`] if there is
    /// no solution.
    pub fn odds(&self, options: &Options) -> Result<Odds, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowered { network, encoding } = Lowered::new(self, &scope, &mut meter)?;
        let variables = self.0.variables.iter();
        let literals =
            variables.clone().flat_map(|own| (0..own.values.len()).map(|value| own.literal(value)));
        let lits: Vec<_> = literals.map(|literal: Literal| encoding.lit(literal)).collect();
        let (total, counts) = count::marginals(network, &lits, &mut meter)?;
        if total.to_u64() == Some(0) {
            return Err(no_solution());
        }
        let mut counts = counts.into_iter();
        let counts =
            variables.map(|own| counts.by_ref().take(own.values.len()).collect()).collect();
        Ok(Odds { model: self.clone(), total, counts })
    }

    /// One solution, each as likely as any other. The same seed gives the same one everywhere.
    pub fn sample(&self, seed: impl Into<Seed>, options: &Options) -> Result<Solution, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowered { network, encoding } = Lowered::new(self, &scope, &mut meter)?;
        let sampler = Sampler::new(network, &mut meter)?.ok_or_else(no_solution)?;
        Ok(encoding.solution(&sampler.draw(&mut seed.into().random(), &mut meter)?))
    }
}

impl Odds {
    /// The model that they are for.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The number of solutions.
    pub fn total(&self) -> &Natural {
        &self.total
    }

    /// The share of the solutions in which a mark holds.
    pub fn of(&self, mark: impl Into<Mark>) -> Result<Share, Error> {
        let Mark { variable, value, holds } = mark.into();
        let value = self.model.0.find_value(variable, &value)?;
        let counts = self.counts[variable.index()].iter().enumerate();
        let agreeing = counts.filter(|&(other, _)| (other == value) == holds);
        let favourable = agreeing.fold(Natural::from(0), |sum, (_, count)| &sum + count);
        Ok(Share::new(favourable, self.total.clone()))
    }
}
