//! The conventions that a solver of the printed puzzle must be told.

use super::Translator;
use super::messages::{Message, put};
use super::predicates::Person;
use crate::model::{Bounds, Category, CategoryDraft, CategoryId, Comparator, ItemId};
use crate::wording::claim::Row;
use crate::wording::predicates::Quota;
use crate::wording::{Sentence, Speaker};

impl Translator<'_> {
    pub(in crate::wording) fn rules(self) -> Vec<Sentence> {
        let (puzzle, stated) = (self.puzzle, &self.puzzle.draft().categories);
        let categories = || puzzle.categories().iter();
        let count = self.count(puzzle.row_count());
        let mut rules = vec![put!(self, RowCount, count = count, rows = &self.prose.rows)];
        let exceptions: Vec<_> =
            categories().zip(stated).flat_map(|(it, stated)| self.sizes(it, stated)).collect();
        rules.push(match puzzle.categories() {
            _ if exceptions.is_empty() => put!(self, OneEach),
            [_, kinds] if self.is_of_kinds(kinds) => {
                let predicate = self.choosing(&kinds.items().collect::<Vec<_>>(), true);
                put!(self, EachIsOneOf, predicate = predicate)
            }
            _ => put!(self, OneEachUnless),
        });
        rules.extend(exceptions);
        rules.extend(categories().filter_map(|category| self.order(category)));
        let row = &self.prose.row;
        rules.extend(self.prose.may_coincide().then(|| put!(self, MayCoincide, row = row)));
        rules.extend(self.prose.may_lack().then(|| put!(self, MayLack)));
        rules.extend(self.honesty());
        rules.extend(puzzle.false_clues().map(|Bounds { min, max, .. }| match min == max {
            true => put!(self, Doubts, count = self.count(min)),
            false => put!(self, DoubtsBetween, least = min.to_string(), most = max.to_string()),
        }));
        rules
    }

    /// Whether each row has one of its items, and those say who lies.
    fn is_of_kinds(self, category: &Category) -> bool {
        let is_own = |(item, _): (ItemId, bool)| self.puzzle[item].category() == category.id();
        category.is_total() && !category.is_several() && self.puzzle.honesty().any(is_own)
    }

    /// So many rows.
    fn within(self, Bounds { min, max, .. }: Bounds) -> Sentence {
        match (min, &self.prose.rows) {
            _ if min == max => self.quota(Quota(Comparator::Equal, max)),
            (0, _) => self.quota(Quota(Comparator::AtMost, max)),
            (_, rows) => {
                put!(self, Between, least = min.to_string(), most = max.to_string(), rows = rows)
            }
        }
    }

    fn sizes(self, category: &Category, stated: &CategoryDraft) -> Vec<Sentence> {
        let repeats = if self.is_of_kinds(category) { Message::AnyKinds } else { Message::Repeats };
        let options = [
            (stated.repeats, repeats),
            (stated.spare && !stated.repeats, Message::Spare),
            (stated.several, Message::Several),
            (stated.optional && !stated.several, Message::Optional),
        ];
        let heading = [("category", self.heading(category.id()))];
        let options = options.iter().filter(|(holds, _)| *holds);
        let mut rules: Vec<_> = options.map(|(_, it)| self.tell(it.entry(), &heading)).collect();
        for (item, _) in category.items().zip(&stated.items).filter(|(_, it)| it.rows.is_some()) {
            let bounds = self.puzzle[item].rows();
            let predicate = match bounds.max > 1 {
                true => self.of_many(item),
                false => self.attribute(item, true, Person::Third).unwrap_or_default(),
            };
            rules.push(self.said(self.within(bounds), predicate));
        }
        if stated.rows.is_some() {
            let rows = self.puzzle[CategoryId::ROWS].items();
            let taking_part = rows.filter(|row| category.items_per_row(row.index()).max > 0);
            let rows = self.nouns(&taking_part.map(Row::Item).collect::<Vec<_>>());
            rules.push(put!(self, OnlyRows, category = &heading[0].1, rows = rows));
        }
        rules
    }

    fn order(self, category: &Category) -> Option<Sentence> {
        let ends = [0, category.item_count() - 1].map(|at| self.label(category.item_at(at)));
        let ([first, last], heading) = (ends, self.heading(category.id()));
        if category.is_circular() {
            return Some(put!(self, Circle, category = heading, first = first, last = last));
        }
        let is_lined_up = self.prose.voice(category.id()).is_lined_up;
        is_lined_up.then(|| put!(self, Ends, first = first, last = last))
    }

    fn honesty(self) -> Vec<Sentence> {
        let puzzle = self.puzzle;
        let mut rules: Vec<_> =
            puzzle.honesty().map(|(item, truth)| self.prose.habit(item, truth)).collect();
        if self.prose.has_free_speakers() {
            let free =
                if rules.is_empty() { Message::SpeakersAreFree } else { Message::OthersAreFree };
            rules.push(self.tell(free.entry(), &[]));
        }
        rules
    }
}
