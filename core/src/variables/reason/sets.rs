//! Some needed lines whose options all lie in as many other lines use those up.
//!
//! These are Hall sets. Match each line of one side with a line of the other. Then the lines
//! that can be reached from one, by an option and back by the matching, are the least such set
//! that holds it, unless an unmatched line is among them.

use std::collections::BTreeSet;

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::steps::matching::assign;
use crate::steps::{Method, Step, Technique};
use crate::variables::model::{Literal, RuleBody};

/// Needed lines, and the lines that their options use.
#[derive(Debug)]
pub struct HallSides {
    /// The needed lines that have no tick yet.
    pub takers: Vec<usize>,
    /// The lines to be taken, in rising order. One that can serve two takers stands twice.
    pub taken: Vec<usize>,
}

/// Some takers that need all of as many lines, or more than there are.
#[derive(Debug)]
#[non_exhaustive]
pub struct HallSet {
    /// The takers.
    pub takers: Vec<usize>,
    /// The lines that they use up.
    pub taken: Vec<usize>,
    /// The crosses that confine them.
    pub premises: Vec<Literal>,
    /// The crosses that follow for the other takers. There are none if the lines are too few.
    pub conclusions: Vec<Literal>,
}

/// The least set of takers around `start`: with each, the holder of each of its places. There is
/// none if one of those places is free.
fn closure(
    start: usize,
    places: &[Vec<usize>],
    holders: &[Option<usize>],
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Halt> {
    let (mut takers, mut seen, mut next) = (vec![start], vec![false; holders.len()], 0);
    while let Some(&taker) = takers.get(next) {
        meter.charge(1 + places[taker].len() / 16)?;
        for &place in places[taker].iter().filter(|&&at| !std::mem::replace(&mut seen[at], true)) {
            let Some(holder) = holders[place] else { return Ok(None) };
            takers.extend((holder != start).then_some(holder));
        }
        next += 1;
    }
    Ok(Some(takers))
}

/// The smallest set of matched takers that takes a place from someone outside it.
fn smallest_closure(
    places: &[Vec<usize>],
    holders: &[Option<usize>],
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Halt> {
    // For each taker, how many want the place that it holds.
    let mut demand = vec![0; places.len()];
    places.iter().flatten().filter_map(|&place| holders[place]).for_each(|at| demand[at] += 1);
    let mut best: Option<Vec<usize>> = None;
    for taker in 0..places.len() {
        let Some(set) = closure(taker, places, holders, meter)? else { continue };
        let inside: usize = set.iter().map(|&own| places[own].len()).sum();
        if set.iter().map(|&own| demand[own]).sum::<usize>() > inside
            && best.as_ref().is_none_or(|best| set.len() < best.len())
        {
            best = Some(set);
        }
    }
    Ok(best)
}

impl Worksheet {
    /// The smallest set that tells something. Each literal of a taker lies in one taken line.
    pub fn smallest_set(
        &self,
        sides: &HallSides,
        meter: &mut Meter,
    ) -> Result<Option<HallSet>, Halt> {
        let among = |lines: &[usize], literal| {
            self.lines_with(literal).find(|line| lines.binary_search(line).is_ok())
        };
        let (mut open_to, mut holders) = (Vec::new(), vec![None; sides.taken.len()]);
        for &taker in &sides.takers {
            meter.charge(self.lines[taker].literals.len())?;
            let lines = self.members(taker, None).filter_map(|option| among(&sides.taken, option));
            let bound = |line| sides.taken.partition_point(|&other| other < line);
            let mut places: Vec<_> = lines.flat_map(|line| bound(line)..bound(line + 1)).collect();
            places.sort_unstable();
            places.dedup();
            open_to.push(places);
        }
        // A stop cuts the matching short by offering it no more places.
        let mut halt = Ok(());
        let offered = |taker: usize| {
            let places: &[usize] = &open_to[taker];
            halt = halt.clone().and_then(|()| meter.charge(1 + places.len() / 16));
            places[..if halt.is_ok() { places.len() } else { 0 }].iter().copied()
        };
        let crowded = assign(open_to.len(), offered, &mut holders).err();
        halt?;
        let is_sound = crowded.is_none();
        let set = if is_sound { smallest_closure(&open_to, &holders, meter)? } else { crowded };
        let Some(set) = set else { return Ok(None) };
        let mut takers: Vec<_> = set.iter().map(|&at| sides.takers[at]).collect();
        takers.sort_unstable();
        let places: BTreeSet<_> = set.iter().flat_map(|&at| &open_to[at]).collect();
        let taken: Vec<_> = places.into_iter().map(|&place| sides.taken[place]).collect();
        let crosses = takers.iter().flat_map(|&taker| self.members(taker, Some(false)));
        let premises = crosses.filter(|&own| among(&taken, own).is_none()).map(Literal::negated);
        let others =
            sides.takers.iter().filter(|own| is_sound && takers.binary_search(own).is_err());
        let options = others.flat_map(|&other| self.members(other, None));
        let conclusions = options.filter(|&own| among(&taken, own).is_some()).map(Literal::negated);
        let (premises, conclusions) = (premises.collect(), conclusions.collect());
        Ok(Some(HallSet { takers, taken, premises, conclusions }))
    }

    /// The variables of an all-different against its values, or the other way round.
    fn set_of(
        &self,
        clue: ClueId,
        is_naked: bool,
        meter: &mut Meter,
    ) -> Result<Option<HallSet>, Halt> {
        let rule = &self.parts().rules[clue.index()];
        let (RuleBody::AllDifferent(groups) | RuleBody::CycleTypes(groups), Some(first), None) =
            (&rule.kind, self.line_of(clue.index()), rule.when)
        else {
            return Ok(None);
        };
        let variables: Vec<_> = rule.reads.iter().map(|&at| self.own_lines[at]).collect();
        let values: Vec<_> = (first..first + groups.len()).collect();
        let (mut takers, mut taken) =
            if is_naked { (variables, values) } else { (values, variables) };
        takers.retain(|&line| self.is_wanting(line));
        taken.sort_unstable();
        self.smallest_set(&HallSides { takers, taken }, meter)
    }

    /// A naked set, unless a hidden set of the same rule is smaller; or else that hidden set.
    pub(super) fn naked_or_hidden_set(
        &self,
        technique: Technique,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        let is_naked = technique == Technique::NakedSet;
        for &clue in &self.scope.kept {
            meter.charge(1)?;
            let Some(set) = self.set_of(clue, is_naked, meter)? else { continue };
            if is_naked
                && method.allows(Technique::HiddenSet)
                && self
                    .set_of(clue, false, meter)?
                    .is_some_and(|dual| dual.takers.len() < set.takers.len())
            {
                continue;
            }
            let options = set.takers.iter().flat_map(|&taker| self.members(taker, None));
            let lines = set.takers.iter().chain(&set.taken).copied();
            let mut step =
                self.step((technique, self.about(options)), lines, set.premises, set.conclusions);
            step.clues = vec![clue];
            return Ok(Some(step));
        }
        Ok(None)
    }
}
