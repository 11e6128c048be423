//! The routine that a walk-through folds into a step. Its crosses go without saying.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::claim::Row;
use super::facts::{Crosses, all_of};
use super::grammar::list;
use super::voice::ItemSort;
use super::{English, Sentence, say};
use crate::model::{ItemId, Mark, Role};
use crate::steps::{Fact, Step, Technique};

impl English<'_> {
    /// The main step, and the words for what routine adds to it.
    pub(super) fn unfolded<'s>(&self, step: &'s Step) -> (Cow<'s, Step>, Sentence) {
        let Some((main, routine)) = step.folded.split_first() else {
            return (Cow::Borrowed(step), Sentence::new());
        };
        let mut news = self.news(routine);
        let mut main = Cow::Borrowed(main);
        // "Lyle is not guilty. It follows that Lyle is innocent" says one thing twice.
        for index in 0..main.conclusions.len() {
            let tick = main.conclusions[index].as_mark().and_then(|mark| self.other_kind(mark));
            if let Some(place) = news.iter().position(|&fact| Some(fact) == tick) {
                main.to_mut().conclusions[index] = news.remove(place);
            }
        }
        let is_eliminated = |fact: &Fact| {
            let is_last = |inner: &&Step| inner.technique == Technique::LastOneStanding;
            routine.iter().filter(is_last).any(|inner| inner.conclusions.contains(fact))
        };
        let has_speaker = routine.iter().any(|inner| inner.technique == Technique::Testimony);
        let words = match !has_speaker && news.iter().all(is_eliminated) {
            _ if news.is_empty() => Sentence::new(),
            true => say!["by elimination, ", self.placements(news)],
            false => say!["it follows that ", self.placements(news)],
        };
        let breakdown = routine.last().filter(|last| last.is_contradiction());
        (main, self.paragraph([words, breakdown.map(|last| self.argued(last)).unwrap_or_default()]))
    }

    /// The tick that a cross amounts to, where there are just two kinds.
    pub(super) fn other_kind(&self, cross: Mark) -> Option<Fact> {
        let category = &self.puzzle[self.puzzle[cross.b].category()];
        let is_either = self.kind_of(cross.b) == ItemSort::Traits && category.item_count() == 2;
        let other = category.items().find(|&item| item != cross.b)?;
        (is_either && !cross.together).then(|| Mark::new(cross.a, other, true).into())
    }

    /// The routine's ticks and lies, less those that the rest makes plain.
    fn news(&self, routine: &[Step]) -> Vec<Fact> {
        let is_placed = |mark: &Mark| mark.together && self.puzzle.as_row(mark.a).is_some();
        let placed: BTreeSet<_> =
            routine.iter().flat_map(Step::marks).filter(is_placed).map(|mark| mark.b).collect();
        let is_news = |inner: &Step, fact: Fact| match fact {
            Fact::Mark(mark) => {
                let is_copy = inner.technique == Technique::Transposition
                    || placed.contains(&mark.a)
                    || placed.contains(&mark.b);
                is_placed(&mark) || mark.together && !is_copy
            }
            Fact::Truth { clue, .. } => self.puzzle.clue(clue).role() == Role::Doubtful,
            _ => true,
        };
        let each = routine.iter().flat_map(|inner| {
            inner.conclusions.iter().copied().filter(move |&fact| is_news(inner, fact))
        });
        each.collect()
    }

    /// The facts, with all that one row gains told together.
    fn placements(&self, mut facts: Vec<Fact>) -> Sentence {
        let mut gains: BTreeMap<ItemId, Vec<ItemId>> = BTreeMap::new();
        for mark in facts.iter().filter_map(|fact| fact.as_mark()) {
            let is_plain = !matches!(self.kind_of(mark.b), ItemSort::Links | ItemSort::Traits);
            if self.puzzle.as_row(mark.a).is_some() && is_plain {
                gains.entry(mark.a).or_default().push(mark.b);
            }
        }
        gains.retain(|_, items| items.len() > 1);
        let is_gain = |mark: Mark| gains.get(&mark.a).is_some_and(|items| items.contains(&mark.b));
        facts.retain(|fact| !fact.as_mark().is_some_and(is_gain));
        let mut clauses = self.fact_clauses(&facts, Crosses::Listed);
        clauses.extend(gains.into_iter().map(|(row, items)| self.gained(row, items)));
        all_of(clauses)
    }

    fn gained(&self, row: ItemId, mut items: Vec<ItemId>) -> Sentence {
        items.sort_unstable();
        if !self.has_phrases {
            let labels = list(items.into_iter().map(|item| self.label(item)));
            return say![self.item_noun(row), " goes with ", labels];
        }
        items.insert(0, row);
        let anyone = Row::Item(row);
        let best = items.iter().min_by_key(|&&item| self.clumsiness(&Row::Item(item), &anyone));
        let subject = Row::Item(*best.unwrap_or(&row));
        let others = items.into_iter().map(Row::Item).filter(|item| *item != subject);
        say![self.noun(&subject), " ", list(others.map(|item| self.being(&subject, &item, true)))]
    }
}
