//! Every way to fill one count, or two that lie side by side, within the counts around them.
//!
//! Whatever holds in each of those ways holds, in the counts themselves or next to them.

use std::collections::BTreeSet;

use super::counts::{Count, Counts, Tally};
use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::steps::{Step, Technique};
use crate::variables::Model;
use crate::variables::model::Literal;
use crate::variables::options::Scope;

/// A person would not go through more open marks than this, or make more trials of them.
const MOST_MARKS: usize = 24;
const MOST_TRIALS: usize = 2_000;

/// A count, and whether it is its upper bound that tells.
type Bound = (usize, bool);

struct Trials<'s> {
    sheet: &'s Worksheet,
    counts: &'s Counts,
    tallies: &'s mut [Tally],
    /// The marks to fill. Those that have been tried stand as they were tried.
    marks: Vec<Literal>,
    made: usize,
    /// The bounds that ruled out a trial.
    limits: BTreeSet<Bound>,
}

impl Trials<'_> {
    fn enter(&mut self, mark: Literal, is_made: bool) {
        for &(at, sign) in &self.counts.of_choice[mark.choice] {
            let (Tally { ticks, open }, tick) = (self.tallies[at], usize::from(sign == mark.holds));
            self.tallies[at] = match is_made {
                true => Tally { ticks: ticks + tick, open: open - 1 },
                false => Tally { ticks: ticks - tick, open: open + 1 },
            };
        }
    }

    /// A bound that this mark would pass.
    fn forbidding(&self, mark: Literal) -> Option<Bound> {
        self.counts.of_choice[mark.choice].iter().find_map(|&(at, sign)| {
            let (tally, is_tick) = (self.tallies[at], sign == mark.holds);
            let (min, max) = self.counts.all[at].bounds(tally);
            let passes = if is_tick { tally.ticks >= max } else { tally.ticks + tally.open <= min };
            passes.then_some((at, is_tick))
        })
    }

    /// Shows `visit` each way while it asks for more. Returns whether it saw them all.
    fn go(&mut self, depth: usize, visit: &mut dyn FnMut(&Self) -> bool) -> bool {
        let Some(&next) = self.marks.get(depth) else { return visit(self) };
        for mark in [next, next.negated()] {
            self.made += 1;
            if let Some(bound) = self.forbidding(mark) {
                self.limits.insert(bound);
                continue;
            }
            self.marks[depth] = mark;
            self.enter(mark, true);
            let goes_on = self.made <= MOST_TRIALS && self.go(depth + 1, visit);
            self.enter(mark, false);
            self.marks[depth] = next;
            if !goes_on {
                return false;
            }
        }
        true
    }

    /// What a way could settle: each open mark of the counts that it touches, either way round.
    fn candidates(&self) -> Vec<(Literal, BTreeSet<Bound>)> {
        let near = self.marks.iter().flat_map(|own| &self.counts.of_choice[own.choice]);
        let near: BTreeSet<_> = near.map(|&(at, _)| at).collect();
        let open =
            near.into_iter().flat_map(|at| self.sheet.with_truth(&self.counts.all[at], None));
        let both: BTreeSet<_> = open.flat_map(|own| [own, own.negated()]).collect();
        both.into_iter().map(|literal| (literal, BTreeSet::new())).collect()
    }

    /// Whether a literal holds in the way that is being tried. It notes the bound that says so.
    fn forces(&self, literal: Literal, reasons: &mut BTreeSet<Bound>) -> bool {
        match self.marks.iter().find(|own| own.choice == literal.choice) {
            Some(&own) => own == literal,
            None => self.forbidding(literal.negated()).map(|it| reasons.insert(it)).is_some(),
        }
    }
}

impl Worksheet {
    fn trials<'s>(&'s self, subjects: &[usize], tallies: &'s mut [Tally]) -> Option<Trials<'s>> {
        (subjects.iter().map(|&at| tallies[at].open).sum::<usize>() <= MOST_MARKS).then_some(())?;
        let counts = &**self.counts();
        let open = subjects.iter().flat_map(|&at| self.with_truth(&counts.all[at], None));
        let mut marks: Vec<_> = open.collect();
        marks.sort_unstable();
        marks.dedup_by_key(|mark| mark.choice);
        Some(Trials { sheet: self, counts, tallies, marks, made: 0, limits: BTreeSet::new() })
    }

    fn arrange(
        &self,
        subjects: &[usize],
        tallies: &mut [Tally],
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        let Some(mut trials) = self.trials(subjects, tallies) else { return Ok(None) };
        let mut common = None;
        let is_whole = trials.go(0, &mut |way| {
            let common = common.get_or_insert_with(|| way.candidates());
            common.retain_mut(|(literal, reasons)| way.forces(*literal, reasons));
            !common.is_empty()
        });
        meter.charge(32 + trials.made)?;
        if !is_whole {
            return Ok(None);
        }
        let (conclusions, reasons): (_, Vec<_>) = common.into_iter().flatten().unzip();
        trials.limits.extend(reasons.into_iter().flatten());
        let premises = trials.limits.iter().flat_map(|&(at, is_upper)| {
            let count = &trials.counts.all[at];
            let other_side = self.known(count, !is_upper).filter(|_| count.is_node);
            self.known(count, is_upper).chain(other_side)
        });
        let others = trials.limits.iter().map(|&(at, _)| at).filter(|at| !subjects.contains(at));
        let sides = [subjects, &others.collect::<Vec<_>>()];
        Ok(Some(self.count_step(Technique::Arrangements, sides, premises, conclusions)))
    }

    pub(super) fn arrangements(&self, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        let (counts, mut tallies) = (self.counts(), self.tallies(meter)?);
        let is_wanting = |&at: &usize| {
            tallies[at].ticks < counts.all[at].group.min && tallies[at].open <= MOST_MARKS
        };
        let mut wanting: Vec<_> = (0..counts.all.len()).filter(is_wanting).collect();
        wanting.sort_unstable_by_key(|&at| (tallies[at].open, at));
        for &at in &wanting {
            if let Some(step) = self.arrange(&[at], &mut tallies, meter)? {
                return Ok(Some(step));
            }
        }
        let around = |at: usize| -> BTreeSet<_> {
            self.with_truth(&counts.all[at], None).flat_map(|own| counts.with(own)).collect()
        };
        for (place, &second) in wanting.iter().enumerate() {
            // Two lie side by side if a node spans them, or if they share no mark and a count of at
            // most one does.
            let (own, mut beside) = (around(second), BTreeSet::new());
            for &span in &own {
                let Count { group, is_node, .. } = &counts.all[span];
                if *is_node || (group.min, group.max) == (0, 1) {
                    beside.extend(
                        around(span).into_iter().filter(|it| *is_node || !own.contains(it)),
                    );
                }
            }
            meter.charge(1 + beside.len() + place / 8)?;
            for &first in wanting[..place].iter().filter(|it| beside.contains(it)) {
                if let Some(step) = self.arrange(&[first, second], &mut tallies, meter)? {
                    return Ok(Some(step));
                }
            }
        }
        Ok(None)
    }
}

impl Model {
    /// The ways to fill some rules that a reader finds from just what a step cites, each as the
    /// marks of theirs that hold. There are none to show if they are too many to go through.
    pub(crate) fn ways(&self, subjects: &[ClueId], cited: Scope) -> Option<Vec<Vec<Literal>>> {
        let meter = &mut Meter::start(&Default::default());
        let mut sheet = Worksheet::new(self, cited.clone(), 0, meter).ok()?;
        for &literal in &cited.given {
            sheet.truth(literal).is_none().then(|| sheet.mark(literal));
        }
        let (counts, mut tallies) = (&sheet.counts().all, sheet.tallies(meter).ok()?);
        let place = |&clue: &ClueId| counts.iter().position(|count| count.clue == clue);
        let subjects: Vec<_> = subjects.iter().map(place).collect::<Option<_>>()?;
        let (mut trials, mut ways) = (sheet.trials(&subjects, &mut tallies)?, Vec::new());
        let ticks = subjects.iter().flat_map(|&at| sheet.known(&counts[at], true));
        let (ticks, open): (BTreeSet<_>, _) = (ticks.collect(), trials.marks.clone());
        let is_whole = trials.go(0, &mut |way| {
            let chosen = way.marks.iter().filter(|mark| open.contains(mark));
            ways.push(ticks.iter().chain(chosen).copied().collect());
            true
        });
        is_whole.then_some(ways)
    }
}
