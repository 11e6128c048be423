//! Counts, marginals and samples of any network, whatever it was lowered from.

use super::Natural;
use super::circuit::Circuit;
use super::counter::{Counted, Task};
use super::marginals::{Asked, Marginals};
use super::portfolio;
use super::unconstrained::{self, Purpose, Taking, Unconstrained};
use crate::base::hash::FastMap;
use crate::base::random::Random;
use crate::base::{Halt, Meter, bits};
use crate::network::{Lit, Network, Var};

/// The number of solutions that differ in the `shown` decisions, by default all of them.
/// With a ceiling it stops there, and returns the smaller of the two.
pub(crate) fn solutions(
    network: Network,
    shown: Option<&[Var]>,
    ceiling: Option<&Natural>,
    meter: &mut Meter,
) -> Result<Natural, Halt> {
    let (mut problem, network) = Problem::new(network, shown, Purpose::Count, meter)?;
    if network.failed || ceiling.is_some_and(Natural::is_zero) {
        return Ok(Natural::ZERO);
    }
    problem.task.ceiling = ceiling.map(|ceiling| {
        let (whole, rest) = ceiling.divide(&problem.factor);
        &whole + &u64::from(!rest.is_zero()).into()
    });
    let count = &problem.count(network, meter)? * &problem.factor;
    Ok(ceiling.filter(|&ceiling| *ceiling < count).cloned().unwrap_or(count))
}

/// The number of solutions, and of those in which each literal holds. All are on decisions.
pub(crate) fn marginals(
    network: Network,
    lits: &[Lit],
    meter: &mut Meter,
) -> Result<(Natural, Vec<Natural>), Halt> {
    let (problem, network) = Problem::new(network, None, Purpose::Odds(&|_| 0), meter)?;
    let asked = Asked::new(lits.iter().map(|&lit| problem.stand_in(lit)).zip(0..));
    let mut counts = vec![Natural::ZERO; lits.len()];
    let total = problem.with_marginals(network, meter, |marginals, meter| {
        marginals.singles(&asked, &mut counts, meter)
    })?;
    for count in &mut counts {
        meter.charge(count.cost() * problem.factor.cost())?;
        *count *= &problem.factor;
    }
    Ok((&total * &problem.factor, counts))
}

/// What was taken out of a network before the search.
pub(super) struct Problem {
    task: Task,
    loose: Vec<Unconstrained>,
    stand_ins: FastMap<Var, Var>,
    /// The solutions that each solution of what is left stands for.
    pub(super) factor: Natural,
}

impl Problem {
    /// Also returns what is left.
    pub(super) fn new(
        mut network: Network,
        shown: Option<&[Var]>,
        purpose: Purpose<'_>,
        meter: &mut Meter,
    ) -> Result<(Self, Network), Halt> {
        meter.charge(1)?;
        let mut flags = Vec::new();
        if shown.is_some() || !network.hidden.is_empty() {
            flags.resize(network.domains.len(), false);
            let mut show = |var: Var| flags[var.index()] = true;
            show(Var::CONSTANT);
            match shown {
                Some(shown) => shown.iter().copied().for_each(show),
                None => network.decisions().for_each(show),
            }
        }
        let task = Task { shown: flags.into(), ceiling: None, builds_circuit: false };
        let taking = Taking { purpose, is_shown: &|var| task.shows(var) };
        let loose = unconstrained::take_out(&mut network, &taking, meter)?;
        let mut factor = Natural::ONE;
        for ways in loose.iter().map(Unconstrained::ways) {
            meter.charge(ways.cost() * (factor.cost() + ways.cost()))?;
            factor *= &ways;
        }
        let stand_ins = loose.iter().flat_map(Unconstrained::stand_ins).collect();
        Ok((Self { task, loose, stand_ins, factor }, network))
    }

    /// A literal on what is left that has the same odds, alone and beside one of another family.
    pub(super) fn stand_in(&self, lit: Lit) -> Lit {
        self.stand_ins.get(&lit.var).map_or(lit, |var| var.within(lit.mask))
    }

    fn count(&self, network: Network, meter: &mut Meter) -> Result<Natural, Halt> {
        match portfolio::run(network, &self.task, meter)? {
            Counted::Done(count, _) => Ok(count),
            Counted::TooLarge(_) => unreachable!("only a circuit can be too large"),
        }
    }

    /// The circuit and its count, or else smaller networks that share out the solutions.
    fn compile(
        &self,
        network: &Network,
        meter: &mut Meter,
    ) -> Result<Result<(Natural, Circuit), Vec<Network>>, Halt> {
        let task = Task { builds_circuit: true, ..self.task.clone() };
        Ok(match portfolio::run(network.clone(), &task, meter)? {
            Counted::Done(count, circuit) => Ok((count, circuit)),
            Counted::TooLarge(var) => {
                let piece = |value: usize| {
                    let mut piece = network.clone();
                    piece.require(var.within(1 << value));
                    piece
                };
                Err(bits::members(network.domains[var.index()]).map(piece).collect())
            }
        })
    }

    /// Visits circuits that hold each solution once between them: one, unless memory is short.
    /// Returns the number of those solutions.
    pub(super) fn with_marginals(
        &self,
        network: Network,
        meter: &mut Meter,
        mut visit: impl FnMut(&mut Marginals<'_>, &mut Meter) -> Result<(), Halt>,
    ) -> Result<Natural, Halt> {
        let (mut waiting, mut total) = (vec![network], Natural::ZERO);
        while let Some(network) = waiting.pop() {
            match self.compile(&network, meter)? {
                Ok((count, _)) if count.is_zero() => {}
                Ok((count, circuit)) => {
                    visit(&mut Marginals::new(&circuit, meter)?, meter)?;
                    total += &count;
                }
                Err(pieces) => waiting.extend(pieces),
            }
        }
        Ok(total)
    }
}

/// Draws solutions, each exactly as likely as any other, from one count.
pub(crate) struct Sampler {
    problem: Problem,
    domains: Vec<u64>,
    source: Compiled,
}

enum Compiled {
    Circuit(Circuit),
    /// Where the circuit does not fit in memory: smaller networks, and their counts.
    Pieces(Vec<(Natural, Network)>),
}

impl Compiled {
    /// With its number of solutions.
    fn new(
        problem: &Problem,
        network: &Network,
        meter: &mut Meter,
    ) -> Result<(Natural, Self), Halt> {
        let pieces = match problem.compile(network, meter)? {
            Ok((count, circuit)) => return Ok((count, Self::Circuit(circuit))),
            Err(pieces) => pieces.into_iter(),
        };
        let counted = pieces.map(|piece| Ok((problem.count(piece.clone(), meter)?, piece)));
        let pieces = counted.collect::<Result<Vec<_>, Halt>>()?;
        Ok((Self::total(&pieces), Self::Pieces(pieces)))
    }

    fn total(pieces: &[(Natural, Network)]) -> Natural {
        pieces.iter().fold(Natural::ZERO, |total, (count, _)| &total + count)
    }
}

impl Sampler {
    /// `None` if there is no solution.
    pub(crate) fn new(network: Network, meter: &mut Meter) -> Result<Option<Self>, Halt> {
        let (problem, network) = Problem::new(network, None, Purpose::Draw, meter)?;
        let (count, source) = Compiled::new(&problem, &network, meter)?;
        Ok((!count.is_zero()).then_some(Self { problem, domains: network.domains, source }))
    }

    /// Domains in which every decision is fixed. Other variables may not be.
    pub(crate) fn draw(&self, random: &mut Random, meter: &mut Meter) -> Result<Vec<u64>, Halt> {
        let (mut domains, mut narrowed) = (self.domains.clone(), None);
        meter.charge(1 + domains.len() / 8)?;
        loop {
            let pieces = match narrowed.as_ref().unwrap_or(&self.source) {
                Compiled::Circuit(circuit) => break circuit.draw(&mut domains, random, meter)?,
                Compiled::Pieces(pieces) => pieces,
            };
            let (drawn, mut below) = (Compiled::total(pieces).draw_below(random), Natural::ZERO);
            let chosen = pieces.iter().position(|(count, _)| {
                below += count;
                drawn < below
            });
            narrowed = Some(Compiled::new(&self.problem, &pieces[chosen.unwrap_or(0)].1, meter)?.1);
        }
        self.problem.loose.iter().for_each(|loose| loose.deal(&mut domains, random));
        Ok(domains)
    }
}
