//! Some needed lines whose options all lie in as many other lines use those up.
//!
//! This is Hall's condition. Match each line of one side with a line of the other. Then the lines
//! that can be reached from one, by an option and back by the matching, are the least such set
//! that holds it, unless an unmatched line is among them.

use super::sheet::Sheet;
use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::steps::{Method, Step, Technique};
use crate::variables::model::{Kind, Literal};

/// Needed lines, and the lines that their options use.
pub(crate) struct Sides {
    /// The needed lines that have no tick yet.
    pub(crate) takers: Vec<usize>,
    /// The lines to be taken, in rising order. One that can serve two takers stands twice.
    pub(crate) taken: Vec<usize>,
}

/// Some takers that need all of as many lines, or more than there are.
pub(crate) struct Set {
    pub(crate) takers: Vec<usize>,
    pub(crate) taken: Vec<usize>,
    /// The crosses that confine them.
    pub(crate) premises: Vec<Literal>,
    /// The crosses that follow for the other takers. There are none if the lines are too few.
    pub(crate) conclusions: Vec<Literal>,
}

/// For each taker, the places in `taken` that are open to it.
struct Graph {
    places: Vec<Vec<usize>>,
    holders: Vec<Option<usize>>,
}

/// What can be reached from one taker.
struct Reach {
    takers: Vec<usize>,
    /// For each place, the taker by which it was reached.
    sources: Vec<Option<usize>>,
    free: Option<usize>,
}

impl Graph {
    fn reach(&self, start: usize, meter: &mut Meter) -> Result<Reach, Halt> {
        let (mut takers, mut sources, mut next) = (vec![start], vec![None; self.holders.len()], 0);
        while let Some(&taker) = takers.get(next) {
            meter.charge(1 + self.places[taker].len() / 16)?;
            for &place in &self.places[taker] {
                if sources[place].is_none() {
                    sources[place] = Some(taker);
                    match self.holders[place] {
                        None => return Ok(Reach { takers, sources, free: Some(place) }),
                        Some(holder) => takers.extend((holder != start).then_some(holder)),
                    }
                }
            }
            next += 1;
        }
        Ok(Reach { takers, sources, free: None })
    }

    /// Matches every taker, or else returns some that have too few places.
    fn seat_all(&mut self, meter: &mut Meter) -> Result<Option<Reach>, Halt> {
        let mut seats = vec![None; self.places.len()];
        for taker in 0..self.places.len() {
            let reach = self.reach(taker, meter)?;
            let mut place = reach.free;
            if place.is_none() {
                return Ok(Some(reach));
            }
            while let Some((free, mover)) = place.and_then(|at| Some((at, reach.sources[at]?))) {
                self.holders[free] = Some(mover);
                place = seats[mover].replace(free);
            }
        }
        Ok(None)
    }

    /// The smallest set that takes a place from someone outside it.
    fn smallest_set(&self, meter: &mut Meter) -> Result<Option<Reach>, Halt> {
        let mut demand = vec![0; self.holders.len()];
        self.places.iter().flatten().for_each(|&place| demand[place] += 1);
        let mut best: Option<Reach> = None;
        for taker in 0..self.places.len() {
            let reach = self.reach(taker, meter)?;
            let inside: usize = reach.takers.iter().map(|&own| self.places[own].len()).sum();
            let reached = demand.iter().zip(&reach.sources).filter(|(_, source)| source.is_some());
            if reach.free.is_none()
                && reached.map(|(demand, _)| demand).sum::<usize>() > inside
                && best.as_ref().is_none_or(|best| reach.takers.len() < best.takers.len())
            {
                best = Some(reach);
            }
        }
        Ok(best)
    }
}

impl Sheet {
    /// The smallest set that tells something. Each literal of a taker lies in one taken line.
    pub(crate) fn smallest_set(
        &self,
        sides: &Sides,
        meter: &mut Meter,
    ) -> Result<Option<Set>, Halt> {
        let among = |lines: &[usize], literal| {
            self.lines_with(literal).find(|line| lines.binary_search(line).is_ok())
        };
        let mut graph = Graph { places: Vec::new(), holders: vec![None; sides.taken.len()] };
        for &taker in &sides.takers {
            meter.charge(self.lines[taker].literals.len())?;
            let lines = self.members(taker, None).filter_map(|option| among(&sides.taken, option));
            let bound = |line| sides.taken.partition_point(|&other| other < line);
            let mut places: Vec<_> = lines.flat_map(|line| bound(line)..bound(line + 1)).collect();
            places.sort_unstable();
            places.dedup();
            graph.places.push(places);
        }
        let crowded = graph.seat_all(meter)?;
        let is_sound = crowded.is_none();
        let Some(reach) = (if is_sound { graph.smallest_set(meter)? } else { crowded }) else {
            return Ok(None);
        };
        let mut takers: Vec<_> = reach.takers.iter().map(|&at| sides.takers[at]).collect();
        takers.sort_unstable();
        let reached = sides.taken.iter().zip(&reach.sources);
        let taken: Vec<_> = reached.filter_map(|(&line, source)| source.map(|_| line)).collect();
        let crosses = takers.iter().flat_map(|&taker| self.members(taker, Some(false)));
        let premises = crosses.filter(|&own| among(&taken, own).is_none()).map(Literal::negated);
        let others =
            sides.takers.iter().filter(|own| is_sound && takers.binary_search(own).is_err());
        let options = others.flat_map(|&other| self.members(other, None));
        let conclusions = options.filter(|&own| among(&taken, own).is_some()).map(Literal::negated);
        let (premises, conclusions) = (premises.collect(), conclusions.collect());
        Ok(Some(Set { takers, taken, premises, conclusions }))
    }

    /// The variables of an all-different against its values, or the other way round.
    fn set_of(&self, clue: ClueId, is_naked: bool, meter: &mut Meter) -> Result<Option<Set>, Halt> {
        let rule = &self.parts().rules[clue.index()];
        let (Kind::AllDifferent(groups) | Kind::CycleTypes(groups), Some(first)) =
            (&rule.kind, self.line_of(clue.index()))
        else {
            return Ok(None);
        };
        let variables: Vec<_> = rule.reads.iter().map(|&at| self.own_lines[at]).collect();
        let values: Vec<_> = (first..first + groups.len()).collect();
        let (mut takers, mut taken) =
            if is_naked { (variables, values) } else { (values, variables) };
        takers.retain(|&line| self.is_wanting(line));
        taken.sort_unstable();
        self.smallest_set(&Sides { takers, taken }, meter)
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
