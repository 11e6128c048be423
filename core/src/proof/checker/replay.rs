//! That each step follows, and that the cases cover everything.
//!
//! Suppose that some solution contradicts the claim. Every mark made outside a case is true of it,
//! and it never has all the suppositions of a closed case. So a refutation outside any case shows
//! that there is no such solution. Each step costs one look at one reason: there is no search.

use std::collections::BTreeSet;

use super::claims::{Failure, reject};
use super::{Board, Model, SymmetryKind, Target};
use crate::base::Meter;
use crate::proof::certificate::{Certificate, Claim, Flaw, Obligation, Reason, Step};

pub(super) struct Replay<'a, M: Model> {
    certificate: &'a Certificate,
    target: Option<Target<M::Question>>,
    trusted: BTreeSet<Obligation>,
    board: Board<'a, M>,
    /// The marked choices, in order.
    trail: Vec<usize>,
    /// Where on the trail the open case began, and what it supposes.
    open_case: Option<(usize, Vec<(usize, bool)>)>,
    closed_cases: Vec<Vec<(usize, bool)>>,
    /// The latest cycle type, and how many there have been.
    cycle_types: Option<(&'a [u32], u64)>,
    /// Whether the proof, or its part for the latest cycle type, is complete.
    refuted: bool,
}

impl<'a, M: Model> Replay<'a, M> {
    pub(super) fn new(
        model: &'a M,
        certificate: &'a Certificate,
        target: Option<Target<M::Question>>,
        trusted: BTreeSet<Obligation>,
    ) -> Self {
        let (trail, open_case, closed_cases, cycle_types) = Default::default();
        let (board, refuted) = (Board::blank(model), certificate.claim == Claim::Solution);
        Self {
            certificate,
            target,
            trusted,
            board,
            trail,
            open_case,
            closed_cases,
            cycle_types,
            refuted,
        }
    }

    pub(super) fn run(mut self, meter: &mut Meter) -> Result<BTreeSet<Obligation>, Failure> {
        for (index, step) in self.certificate.steps.iter().enumerate() {
            meter.charge(1)?;
            self.step(step, meter).map_err(|mut failure| {
                if let Failure::Rejected(rejection) = &mut failure {
                    rejection.step = Some(index);
                }
                failure
            })?;
        }
        if !self.refuted {
            return reject(Flaw::NotCovered, "the steps end before every case is refuted");
        }
        if let Some((lengths, visited)) = self.cycle_types {
            let all = partitions(lengths.iter().sum::<u32>() as usize);
            if visited != all {
                return reject(
                    Flaw::NotCovered,
                    format!("it visits {visited} of {all} cycle types"),
                );
            }
        }
        Ok(self.trusted)
    }

    fn step(&mut self, step: &'a Step, meter: &mut Meter) -> Result<(), Failure> {
        match *step {
            Step::CycleType(ref lengths) => self.start_cycle_type(lengths, meter)?,
            _ if self.refuted => return reject(Flaw::OutOfPlace, "nothing is left to refute"),
            Step::Suppose(mark) => {
                let (choice, value) = self.open_choice(mark)?;
                self.open_case
                    .get_or_insert((self.trail.len(), Vec::new()))
                    .1
                    .push((choice, value));
                self.mark(choice, value);
            }
            Step::Mark(mark, reason) => {
                let (choice, value) = self.open_choice(mark)?;
                self.board.set(choice, Some(!value));
                if !self.breaks(reason, meter)? {
                    let (name, reason) =
                        (self.board.model.choice_name(choice), self.describe(reason));
                    let message = format!("that {name:?} is {value} does not follow from {reason}");
                    return reject(Flaw::DoesNotFollow, message);
                }
                self.mark(choice, value);
            }
            Step::Refute(reason) => {
                if !self.breaks(reason, meter)? {
                    let message = format!("the marks do not contradict {}", self.describe(reason));
                    return reject(Flaw::NoContradiction, message);
                }
                match self.open_case.take() {
                    Some((start, supposed)) => {
                        self.take_back(start);
                        self.closed_cases.push(supposed);
                    }
                    None => self.refuted = true,
                }
            }
        }
        Ok(())
    }

    fn open_choice(&self, mark: i32) -> Result<(usize, bool), Failure> {
        let choice = (mark.unsigned_abs() as usize).wrapping_sub(1);
        match self.board.values.get(choice) {
            Some(None) => Ok((choice, mark > 0)),
            Some(_) => reject(Flaw::OutOfPlace, format!("choice {} is marked already", choice + 1)),
            None => reject(Flaw::BadReference, format!("the mark {mark} is of no choice")),
        }
    }

    fn mark(&mut self, choice: usize, value: bool) {
        self.board.set(choice, Some(value));
        self.trail.push(choice);
    }

    fn take_back(&mut self, start: usize) {
        self.trail.drain(start..).for_each(|choice| self.board.set(choice, None));
    }

    fn breaks(&mut self, reason: Reason, meter: &mut Meter) -> Result<bool, Failure> {
        let (model, values) = (self.board.model, &self.board.values);
        let lists_all = matches!(self.certificate.claim, Claim::Unique | Claim::All);
        let broken = match reason {
            Reason::Rule(rule) if (rule as usize) < model.rule_count() => {
                if model.is_callback(rule as usize) {
                    self.trusted.insert(Obligation::Callback(model.rule_name(rule as usize)));
                }
                Some(model.judge(&self.board.marks, rule as usize, meter)? == Some(false))
            }
            Reason::Case(case) if (case as usize) < self.closed_cases.len() => {
                let supposed = &self.closed_cases[case as usize];
                meter.charge(supposed.len() / 32)?;
                Some(supposed.iter().all(|&(choice, value)| values[choice] == Some(value)))
            }
            Reason::Listed(index) if lists_all => {
                meter.charge(values.len() / 16)?;
                self.certificate.solutions.get(index as usize).map(|ticks| {
                    let mut ticks = ticks.iter().peekable();
                    values.iter().enumerate().all(|(choice, &value)| {
                        let ticked = ticks.next_if(|&&tick| tick as usize == choice + 1).is_some();
                        value == Some(ticked) || model.is_hidden(choice)
                    })
                })
            }
            Reason::Claim => {
                self.target.as_ref().map(|target| self.board.misses(target, meter)).transpose()?
            }
            Reason::Symmetry(index) => match model.symmetries().get(index as usize) {
                Some(symmetry) if symmetry.kind == SymmetryKind::Values => {
                    meter.charge(values.len() / 16)?;
                    self.trust(symmetry.confirmed, &symmetry.name);
                    Some(symmetry.is_out_of_order(&self.board.values))
                }
                _ => None,
            },
            Reason::Rule(_) | Reason::Case(_) | Reason::Listed(_) => None,
        };
        broken.map_or_else(
            || {
                reject(
                    Flaw::BadReference,
                    format!("{} cannot be cited here", self.describe(reason)),
                )
            },
            Ok,
        )
    }

    /// A model confirms a symmetry of its rules and objective, which says nothing of a question.
    fn trust(&mut self, confirmed: bool, name: &str) {
        if !confirmed || matches!(self.certificate.claim, Claim::Forced { .. }) {
            self.trusted.insert(Obligation::Symmetry(name.into()));
        }
    }

    /// Cycle types come in falling order, so none repeats and counting them shows that all came.
    fn start_cycle_type(&mut self, lengths: &'a [u32], meter: &mut Meter) -> Result<(), Failure> {
        let mut symmetries = self.board.model.symmetries().iter();
        let Some(symmetry) = symmetries.find(|symmetry| symmetry.kind == SymmetryKind::CycleTypes)
        else {
            return reject(Flaw::BadReference, "the puzzle declares no permutation by cycle types");
        };
        let size = symmetry.table.len();
        if lengths.len() > size
            || lengths.iter().map(|&length| u64::from(length)).sum::<u64>() != size as u64
            || !lengths.is_sorted_by(|a, b| a >= b)
            || lengths.contains(&0)
        {
            return reject(Flaw::BadReference, format!("that is not a cycle type of {size}"));
        }
        let visited = match self.cycle_types {
            None if self.trail.is_empty() && !self.refuted => 0,
            Some((latest, visited)) if self.refuted && lengths < latest => visited,
            Some(_) if !self.refuted => {
                return reject(Flaw::NotCovered, "the cycle type before this one is not refuted");
            }
            _ => return reject(Flaw::OutOfPlace, "cycle types come first, and in falling order"),
        };
        meter.charge(size * size / 8)?;
        self.trust(symmetry.confirmed, &symmetry.name);
        self.take_back(0);
        self.closed_cases.clear();
        (self.cycle_types, self.refuted) = (Some((lengths, visited + 1)), false);
        symmetry.marks(lengths).for_each(|(choice, value)| self.mark(choice, value));
        Ok(())
    }

    fn describe(&self, reason: Reason) -> String {
        match reason {
            Reason::Rule(rule) => {
                self.certificate.rules.get(rule as usize).cloned().unwrap_or(format!("rule {rule}"))
            }
            Reason::Case(case) => format!("case {case}"),
            Reason::Listed(index) => format!("the exclusion of solution {index}"),
            Reason::Claim => "the denial of the claim".into(),
            Reason::Symmetry(index) => format!("symmetry {index}"),
        }
    }
}

/// How many ways there are to write `size` as a sum, in any order.
fn partitions(size: usize) -> u64 {
    let mut ways = vec![0_u64; size + 1];
    ways[0] = 1;
    for part in 1..=size {
        (part..=size)
            .for_each(|total| ways[total] = ways[total].saturating_add(ways[total - part]));
    }
    ways[size]
}
