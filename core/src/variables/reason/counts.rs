//! Rules that bound how many of some marks hold, and the argument that weighs some against others.

use std::collections::BTreeMap;

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::model::{ClueId, Comparator};
use crate::steps::{Argument, Step, Technique};
use crate::variables::model::{Group, Literal, Parts, Rule, RuleBody};

/// From `min` to `max` of some literals hold.
#[derive(Debug)]
pub(crate) struct Count {
    pub(super) clue: ClueId,
    pub(crate) group: Group,
    /// Whether they are the edges at a node of a loop, of which just one cannot hold.
    pub(super) is_node: bool,
}

/// How many of a count's literals hold, and how many are open.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tally {
    pub(super) ticks: usize,
    pub(super) open: usize,
}

/// The counts of the rules in force.
#[derive(Debug)]
pub(super) struct Counts {
    pub(super) all: Vec<Count>,
    /// For each choice, its counts, and the sign that it has in each.
    pub(super) of_choice: Vec<Vec<(usize, bool)>>,
    /// For each variable, the counts that read it.
    readers: Vec<Vec<usize>>,
}

impl Rule {
    /// The count that it is, if it always holds: a choice of one, or a sum of ones and noughts.
    pub(crate) fn as_count(&self, parts: &Parts) -> Option<Group> {
        let (sum, comparator) = match &self.kind {
            _ if self.when.is_some() => return None,
            RuleBody::Count(group) => return Some(group.clone()),
            RuleBody::Sum(sum, comparator) if sum.scale == 0 => (sum, comparator),
            _ => return None,
        };
        let mut literals = Vec::new();
        for (at, weights) in &sum.terms {
            weights.iter().all(|weight| (0..=1).contains(weight)).then_some(())?;
            let variable = &parts.variables[*at];
            let with = |weight| (0..weights.len()).filter(move |&value| weights[value] == weight);
            match with(0).count() {
                0 if variable.is_flag => return None,
                1 if weights.len() > 2 => {
                    literals.extend(with(0).map(|value| variable.literal(value).negated()));
                }
                _ => literals.extend(with(1).map(|value| variable.literal(value))),
            }
        }
        let (total, size) = (-sum.constant, literals.len() as i64);
        let (min, max) = match comparator {
            Comparator::Equal => (total, total),
            Comparator::Less => (0, total - 1),
            Comparator::AtMost => (0, total),
            Comparator::Greater => (total + 1, size),
            Comparator::AtLeast => (total, size),
            Comparator::NotEqual => return None,
        };
        let [min, max] = [min.max(0), max.min(size)].map(usize::try_from);
        Some(Group { literals, min: min.ok()?, max: max.ok()? })
    }
}

impl Count {
    /// The least and the most of its literals that can hold.
    pub(super) fn bounds(&self, Tally { ticks, open }: Tally) -> (usize, usize) {
        match self.is_node {
            true if ticks > 0 => (2, 2),
            true if open < 2 => (0, 0),
            _ => (self.group.min, self.group.max),
        }
    }
}

impl Counts {
    pub(super) fn of(sheet: &Worksheet) -> Self {
        let (parts, mut all) = (sheet.parts(), Vec::new());
        for (&clue, rule) in sheet.scope.kept.iter().zip(sheet.scope.rules(parts)) {
            all.extend(rule.as_count(parts).map(|group| Count { clue, group, is_node: false }));
            if let (RuleBody::Loop(graph), None) = (&rule.kind, rule.when) {
                let group =
                    |node| Group { literals: graph.marks_at(node).collect(), min: 0, max: 2 };
                let nodes = graph.node_range().map(group);
                all.extend(nodes.map(|group| Count { clue, group, is_node: true }));
            }
        }
        let mut of_choice = vec![Vec::new(); parts.owners.len()];
        let mut readers = vec![Vec::new(); parts.variables.len()];
        for (index, count) in all.iter().enumerate() {
            let is_line = matches!(parts.rules[count.clue.index()].kind, RuleBody::Count(_));
            for literal in &count.group.literals {
                of_choice[literal.choice].push((index, literal.holds));
                readers[parts.owners[literal.choice]].extend((!is_line).then_some(index));
            }
        }
        Self { all, of_choice, readers }
    }

    /// The counts that hold this literal.
    pub(super) fn with(&self, literal: Literal) -> impl Iterator<Item = usize> {
        let all = self.of_choice[literal.choice].iter();
        all.filter(move |own| own.1 == literal.holds).map(|own| own.0)
    }
}

/// For each literal, in how many more of the `needs` it stands than of the `rooms`.
pub(crate) fn surplus<'a>(
    needs: impl Iterator<Item = &'a Group>,
    rooms: impl Iterator<Item = &'a Group>,
) -> BTreeMap<Literal, isize> {
    let mut weights = BTreeMap::new();
    for (group, weight) in needs.map(|it| (it, 1)).chain(rooms.map(|it| (it, -1))) {
        group.literals.iter().for_each(|&own| *weights.entry(own).or_default() += weight);
    }
    weights.retain(|_, weight| *weight != 0);
    weights
}

impl Worksheet {
    pub(super) fn with_truth(
        &self,
        count: &Count,
        truth: Option<bool>,
    ) -> impl Iterator<Item = Literal> {
        count.group.literals.iter().copied().filter(move |&own| self.truth(own) == truth)
    }

    pub(super) fn tally(&self, count: &Count) -> Tally {
        let [ticks, open] = [Some(true), None].map(|truth| self.with_truth(count, truth).count());
        Tally { ticks, open }
    }

    /// What is known of those of a count's literals that are known to hold, or known to fail.
    pub(super) fn known(&self, count: &Count, holds: bool) -> impl Iterator<Item = Literal> {
        self.with_truth(count, Some(holds)).map(move |own| if holds { own } else { own.negated() })
    }

    /// A step about some counts and their bearing on others.
    pub(super) fn count_step(
        &self,
        technique: Technique,
        sides: [&[usize]; 2],
        premises: impl IntoIterator<Item = Literal>,
        mut conclusions: Vec<Literal>,
    ) -> Step {
        let [subjects, others] = sides.map(|side| {
            let mut clues: Vec<_> = side.iter().map(|&at| self.counts().all[at].clue).collect();
            clues.sort_unstable();
            clues.dedup();
            clues
        });
        // A choice that can be neither is found out at the next look.
        conclusions.sort_unstable();
        conclusions.dedup_by_key(|literal| literal.choice);
        let clues = [&subjects[..], &others].concat();
        let argument = Argument::Rules { subjects, others };
        let mut step =
            Step { clues, ..self.step((technique, argument), [], premises, conclusions) };
        step.sort_clues();
        step
    }

    /// A count that has all that it allows has no more, and one that needs all that it has left has
    /// those. At a node, that is how a loop goes on.
    pub(super) fn quota(
        &mut self,
        technique: Technique,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        let counts = self.counts().clone();
        self.read_changes(counts.all.len(), &counts.readers, meter, |sheet, at, meter| {
            let count = &counts.all[at];
            let is_line =
                matches!(sheet.parts().rules[count.clue.index()].kind, RuleBody::Count(_));
            if is_line || count.is_node != (technique == Technique::Continuation) {
                return Ok(None);
            }
            meter.charge(count.group.literals.len() / 16)?;
            let tally @ Tally { ticks, open } = sheet.tally(count);
            let (min, max) = count.bounds(tally);
            let is_broken = ticks > max || ticks + open < min;
            let is_full = if is_broken { ticks > max } else { ticks == max };
            if !is_broken && (open == 0 || !is_full && ticks + open > min) {
                return Ok(None);
            }
            let rest = sheet.with_truth(count, None).filter(|_| !is_broken);
            let rest = rest.map(|own| if is_full { own.negated() } else { own }).collect();
            let [ticks, crosses] = [true, false].map(|holds| sheet.known(count, holds));
            let ticks = ticks.filter(|_| is_full || count.is_node);
            let premises = ticks.chain(crosses.filter(|_| !is_full || count.is_node && max == 0));
            let sides: [&[usize]; 2] = if is_full { [&[], &[at]] } else { [&[at], &[]] };
            Ok(Some(sheet.count_step(technique, sides, premises, rest)))
        })
    }

    /// Some counts need so many ticks, and some others have room for so many. If the places outside
    /// the others only just make up the difference, those all hold, and the others have no tick
    /// elsewhere. If they do not make it up, that is a contradiction.
    pub(super) fn balance(
        &self,
        technique: Technique,
        needs: &[usize],
        rooms: &[usize],
    ) -> Option<Step> {
        let group = |&at: &usize| &self.counts().all[at].group;
        let (needed, room) = (needs.iter().map(group), rooms.iter().map(group));
        let mut spare = room.clone().map(|it| it.max as isize).sum::<isize>()
            - needed.clone().map(|it| it.min as isize).sum::<isize>();
        let (mut premises, mut conclusions) = (Vec::new(), Vec::new());
        for (literal, weight) in surplus(needed, room) {
            let best = if weight > 0 { literal } else { literal.negated() };
            let truth = self.truth(best);
            spare += if truth == Some(false) { weight.min(0) } else { weight.max(0) };
            premises.extend((truth == Some(false)).then_some(best.negated()));
            conclusions.extend(truth.is_none().then_some(best));
        }
        conclusions.retain(|_| spare == 0);
        (spare < 0 || !conclusions.is_empty())
            .then(|| self.count_step(technique, [needs, rooms], premises, conclusions))
    }

    /// The balance of one count against one other that shares some of its marks.
    pub(super) fn overlapping_counts(&self, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        let (counts, tallies) = (self.counts(), self.tallies(meter)?);
        for (need, count) in counts.all.iter().enumerate() {
            let Tally { ticks, open } = tallies[need];
            if ticks >= count.group.min {
                continue;
            }
            let mut others: Vec<_> =
                self.with_truth(count, None).flat_map(|own| counts.with(own)).collect();
            meter.charge(1 + others.len() / 4)?;
            others.sort_unstable();
            for shared in others.chunk_by(|a, b| a == b) {
                let (room, other) = (shared[0], &counts.all[shared[0]]);
                let outside = open - shared.len();
                if !other.is_node
                    && outside + tallies[room].open > shared.len()
                    && count.group.min + tallies[room].ticks >= ticks + outside + other.group.max
                    && let Some(step) = self.balance(Technique::OverlappingCounts, &[need], &[room])
                {
                    return Ok(Some(step));
                }
            }
        }
        Ok(None)
    }

    pub(super) fn tallies(&self, meter: &mut Meter) -> Result<Vec<Tally>, Halt> {
        let tally = |count: &Count| {
            meter.charge(1 + count.group.literals.len() / 16).map(|()| self.tally(count))
        };
        self.counts().all.iter().map(tally).collect()
    }
}
