//! A sum of values that all differ has few combinations, and a value in none of them is ruled out.

use std::collections::{BTreeMap, BTreeSet};

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter, Value, bits};
use crate::model::ClueId;
use crate::steps::{Argument, Step, Technique};
use crate::variables::model::{Literal, Parts, Rule, RuleBody};

/// Past so many partial combinations a sum is left alone. Nine digits have 512.
const MOST_STATES: usize = 4_096;

/// The sums whose variables all differ.
#[derive(Debug)]
pub(super) struct Cages {
    /// A sum, and the all-different that holds it.
    all: Vec<[ClueId; 2]>,
    /// For each variable, the sums that read it.
    readers: Vec<Vec<usize>>,
}

/// The ways to meet a sum with different values.
pub(crate) struct Combinations {
    /// Each set of values that does, in the order in which the variables list them.
    pub(crate) sets: Vec<Vec<Value>>,
    /// That a variable does not have a possible value that is in none of the ways.
    unused: Vec<Literal>,
    work: usize,
}

impl Cages {
    pub(super) fn of(sheet: &Worksheet) -> Self {
        let (parts, mut all) = (sheet.parts(), Vec::new());
        let rules = || sheet.scope.kept.iter().zip(sheet.scope.rules(parts));
        let mut readers = vec![Vec::new(); parts.variables.len()];
        for (&clue, rule) in rules().filter(|(_, rule)| rule.when.is_none()) {
            if let (RuleBody::Sum(..), [first, _, ..]) = (&rule.kind, &rule.reads[..]) {
                let lines = parts.variables[*first].choices().take(1);
                let around = lines.flat_map(|choice| &sheet.lines_of[choice]);
                let holders = around.filter_map(|&(line, _)| sheet.lines[line].clue).filter(|it| {
                    let Rule { kind, reads, .. } = &parts.rules[it.index()];
                    matches!(kind, RuleBody::AllDifferent(_))
                        && rule.reads.iter().all(|at| reads.contains(at))
                });
                if let Some(holder) = holders.min_by_key(|it| parts.rules[it.index()].reads.len()) {
                    rule.reads.iter().for_each(|&at| readers[at].push(all.len()));
                    all.push([clue, holder]);
                }
            }
        }
        Self { all, readers }
    }
}

impl Parts {
    /// Goes through the variables in turn, keeping each set of values so far with its total, and
    /// then back from the sets that meet the sum.
    pub(crate) fn combinations(&self, marks: &[Option<bool>], rule: &Rule) -> Option<Combinations> {
        let RuleBody::Sum(sum, comparator) = &rule.kind else { return None };
        let (mut places, mut values) = (BTreeMap::new(), Vec::new());
        let (mut layers, mut options) = (vec![BTreeSet::from([(0_u64, sum.constant)])], Vec::new());
        for (at, weights) in &sum.terms {
            let (variable, mut own) = (&self.variables[*at], Vec::new());
            for (value, &weight) in weights.iter().enumerate() {
                let place = *places.entry(*variable.ids.get(value)?).or_insert_with(|| {
                    values.push(&variable.values[value]);
                    values.len() as u32 - 1
                });
                own.push((variable.literal(value), 1_u64.checked_shl(place)?, weight));
            }
            let own: Vec<_> = self.possible(marks, *at).map(|value| own[value]).collect();
            let longer = layers.last()?.iter().flat_map(|&(used, total)| {
                let free = own.iter().filter(move |option| used & option.1 == 0);
                free.map(move |&(_, bit, weight)| (used | bit, total + weight))
            });
            layers
                .push(Some(longer.collect::<BTreeSet<_>>()).filter(|it| it.len() <= MOST_STATES)?);
            options.push(own);
        }
        let work = layers.iter().map(BTreeSet::len).sum::<usize>() * values.len() / 2;
        let mut ends = layers.pop()?;
        ends.retain(|&(_, total)| comparator.holds(total, 0));
        let sets = ends.iter().map(|&(used, _)| used).collect::<BTreeSet<_>>().into_iter();
        let sets = sets.map(|used| bits::members(used).map(|at| values[at].clone()).collect());
        let (sets, mut unused) = (sets.collect(), Vec::new());
        for (layer, own) in layers.iter().zip(options).rev() {
            let mut starts = BTreeSet::new();
            for (literal, bit, weight) in own {
                let shorter = ends.iter().filter(|end| end.0 & bit != 0);
                let shorter = shorter.map(|&(used, total)| (used ^ bit, total - weight));
                let mut shorter = shorter.filter(|start| layer.contains(start)).peekable();
                unused.extend(shorter.peek().is_none().then_some(literal.negated()));
                starts.extend(shorter);
            }
            ends = starts;
        }
        Some(Combinations { sets, unused, work })
    }
}

impl Worksheet {
    pub(super) fn combinations(&mut self, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        let cages = self.cages().clone();
        self.read_changes(cages.all.len(), &cages.readers, meter, |sheet, at, meter| {
            let ([sum, holder], parts) = (cages.all[at], sheet.parts());
            let rule = &parts.rules[sum.index()];
            let found = parts.combinations(&sheet.marks, rule);
            meter.charge(found.as_ref().map_or(MOST_STATES, |found| found.work))?;
            let Some(Combinations { sets, mut unused, .. }) = found else { return Ok(None) };
            unused.retain(|&literal| !sets.is_empty() && sheet.truth(literal).is_none());
            if unused.is_empty() && !sets.is_empty() {
                return Ok(None);
            }
            let argument = Argument::Rules { subjects: vec![sum], others: vec![holder] };
            let premises = sheet.known_of(rule.reads.iter().copied());
            let step = sheet.step((Technique::Combinations, argument), [], premises, unused);
            Ok(Some(Step { clues: vec![sum.min(holder), sum.max(holder)], ..step }))
        })
    }
}
