//! The facts that a step stands on, each with its source.

use std::collections::BTreeMap;

use super::claim::Row;
use super::facts::Crosses;
use super::messages::{Message, tell};
use super::options::{Line, RuledOut, marked_with};
use super::{Prose, Sentence, Speaker};
use crate::model::{CategoryId, ItemId, Mark};
use crate::steps::{Argument, Ground, Source, Step};

impl Prose<'_> {
    /// The grounds as clauses. The crosses of these lines come last, each line by itself.
    pub(super) fn known(
        &self,
        step: &Step,
        mut grounds: Vec<Ground>,
        lines: &[Line],
    ) -> Vec<Sentence> {
        let (mut clauses, mut stated) = (Vec::new(), Vec::new());
        let mut add_line = |line: Line, grounds: &mut Vec<Ground>| {
            let RuledOut { setting, own, options, left, .. } =
                self.ruled_out(step, line, grounds, &[]);
            stated.extend(own);
            clauses.extend(setting);
            clauses.extend((!options.is_empty()).then(|| match left {
                Some(left) if line.2 == Crosses::Left => {
                    tell!(Leaving, words = options, options = left)
                }
                _ => options,
            }));
        };
        lines.iter().for_each(|&line| add_line(line, &mut grounds));
        grounds.retain(|ground| !self.is_implied_by_argument(step, ground));
        // One tick says a cross well enough. A cross that takes more is said, with its reason.
        let is_involved = |(fact, shown): &Ground| {
            fact.as_mark().is_some_and(|mark| !mark.together) && shown.len() > 1
        };
        let (mut involved, rest): (Vec<_>, Vec<_>) = grounds.into_iter().partition(is_involved);
        while let Some(mark) = involved.first().and_then(|(fact, _)| fact.as_mark()) {
            let (item, category) = self.fullest_line(mark, &involved);
            add_line((item, category, Crosses::Listed), &mut involved);
        }
        let mut said: Vec<Ground> = Vec::new();
        for (fact, shown) in rest {
            // Ticks that clues join are told as the one that they make.
            let is_joined = shown.len() > 1 && shown.iter().all(|&it| step.source(it).is_some());
            let each = match is_joined && fact.as_mark().is_some() {
                true => vec![(fact, shown)],
                false => shown.into_iter().map(|it| (it, vec![it])).collect(),
            };
            each.into_iter().for_each(|it| said.extend((!said.contains(&it)).then_some(it)));
        }
        said.retain(|(fact, _)| !stated.contains(fact));
        let mut all = self.stated(step, said);
        clauses.into_iter().for_each(|it| all.extend((!all.contains(&it)).then_some(it)));
        all
    }

    /// Whether it is only that two items of the clue at hand differ.
    fn is_implied_by_argument(&self, step: &Step, (fact, shown): &Ground) -> bool {
        let Argument::Block { category, .. } = step.argument else { return false };
        let is_apart = |mark: Mark| {
            !mark.together
                && [mark.a, mark.b].iter().all(|&it| self.puzzle[it].category() != category)
        };
        shown[..] == [*fact]
            && fact.as_mark().is_some_and(is_apart)
            && matches!(step.source(*fact), Some(Source::Clue(clue)) if step.clues.contains(clue))
    }

    /// Joins neighbouring clauses that open with one description, so that it is said once, and one that
    /// goes on with the row that the last one ended on.
    pub(super) fn sharing_subjects(&self, clauses: Vec<Sentence>) -> Vec<Sentence> {
        let (mut joined, mut last) = (Vec::<Sentence>::new(), None);
        for clause in clauses {
            match (clause.split_subject().filter(|_| self.is_account), joined.last_mut()) {
                (Some((item, predicate)), Some(before)) if last.take() == Some(item) => {
                    let joint =
                        if before.syntax.has_commas { Message::Besides } else { Message::Both };
                    *before = tell!((joint), first = &*before, second = predicate);
                }
                (Some((item, predicate)), Some(before)) if before.syntax.object == Some(item) => {
                    *before =
                        tell!(Relative, clause = &*before, who = &self.who, predicate = predicate)
                            .aside();
                }
                (own, _) => {
                    last = own.map(|(item, _)| item);
                    joined.push(clause);
                }
            }
        }
        joined
    }

    /// Of the two lines through a mark, the one that has more like it among the grounds.
    fn fullest_line(&self, mark: Mark, grounds: &[Ground]) -> (ItemId, CategoryId) {
        let category = |item: ItemId| self.puzzle[item].category();
        let rank = |(item, other): (ItemId, ItemId)| {
            let mates = grounds.iter().filter_map(|it| marked_with(it.0, item, mark.together));
            let count = mates.filter(|&mate| category(mate) == category(other)).count();
            (usize::MAX - count, self.clumsiness(&Row::Item(item), &Row::Item(other)))
        };
        let is_swapped = rank((mark.b, mark.a)) < rank((mark.a, mark.b));
        if is_swapped { (mark.b, category(mark.a)) } else { (mark.a, category(mark.b)) }
    }

    /// Facts that were said. Those of one line, or else of one source, are told together.
    fn stated(&self, step: &Step, mut grounds: Vec<Ground>) -> Vec<Sentence> {
        let marks: Vec<_> = grounds.iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let mut lines: Vec<Vec<Ground>> = Vec::new();
        for mark in marks.into_iter().filter(|_| step.telling.is_some()) {
            let ((item, category), mut rest) = (self.fullest_line(mark, &grounds), grounds.clone());
            let line = self.take_line(&mut rest, (item, category), mark.together);
            if line.len() > 1 {
                let ground = |(other, shown)| (Mark::new(item, other, mark.together).into(), shown);
                lines.push(line.into_iter().map(ground).collect());
                grounds = rest;
            }
        }
        let mut by_source: BTreeMap<Vec<_>, Vec<Ground>> = BTreeMap::new();
        for ground in grounds {
            let sources = ground.1.iter().filter_map(|&it| step.source(it)).collect();
            by_source.entry(sources).or_default().push(ground);
        }
        let told = |group: Vec<Ground>| {
            let (facts, shown): (Vec<_>, Vec<_>) = group.into_iter().unzip();
            let each = self.fact_clauses(&facts, Crosses::shortest_in(step));
            let shown = shown.concat();
            match shown.iter().any(|&it| step.source(it).is_some()) {
                true => {
                    vec![self.narrator().cited(self.all_of(each), Sentence::new(), step, &shown)]
                }
                false => each,
            }
        };
        by_source.into_values().chain(lines).flat_map(told).collect()
    }
}
