//! Many facts in few clauses.

use super::Translator;
use super::messages::Message;
use super::predicates::sign;
use crate::model::{CategoryId, Comparator, ItemId, Mark};
use crate::steps::Tally;
use crate::wording::claim::{Claim, Row};
use crate::wording::facts::Crosses;
use crate::wording::options::marked_with;
use crate::wording::predicates::Quota;
use crate::wording::{Sentence, Speaker};

impl Translator<'_> {
    /// Ticks that share a subject are told together, and so are crosses that share a line.
    pub(in crate::wording) fn marks(self, marks: Vec<Mark>, crosses: Crosses) -> Vec<Sentence> {
        let (mut ticks, mut marks): (Vec<_>, Vec<_>) =
            marks.into_iter().partition(|it| it.together);
        let mut clauses = Vec::new();
        while let Some(&first) = ticks.first() {
            let (subject, _) = self.subject_first(Row::Item(first.a), Row::Item(first.b));
            // Rows that share an item are told together, as are the items of one row.
            let shared = [first.a, first.b].into_iter().find(|&it| !self.puzzle[it].names_row());
            let item =
                shared.unwrap_or(if subject == Row::Item(first.a) { first.a } else { first.b });
            let own =
                ticks.extract_if(.., |mark| marked_with((*mark).into(), item, true).is_some());
            let own = own.map(|mark| self.prose.mark_claim(mark));
            clauses.push(self.clause(&Claim::All(own.collect()), true).words);
        }
        while let Some(&first) = marks.first() {
            let line = |(item, far): (ItemId, ItemId)| {
                let others = marks.iter().filter_map(|&mark| marked_with(mark.into(), item, false));
                let category = self.puzzle[far].category();
                let mut others: Vec<_> =
                    others.filter(|&it| self.puzzle[it].category() == category).collect();
                others.sort_unstable();
                (item, others)
            };
            let [own, far] = [(first.a, first.b), (first.b, first.a)].map(line);
            let (item, others) = if far.1.len() > own.1.len() { far } else { own };
            marks.retain(|&mark| {
                !marked_with(mark.into(), item, false).is_some_and(|it| others.contains(&it))
            });
            clauses.push(self.line_of(item, &others, crosses));
        }
        clauses
    }

    /// The crosses of an item in one category, as they are or by what they leave.
    pub(in crate::wording) fn line_of(
        self,
        item: ItemId,
        others: &[ItemId],
        crosses: Crosses,
    ) -> Sentence {
        let category = &self.puzzle[self.puzzle[others[0]].category()];
        let left: Vec<_> = category.items().filter(|it| !others.contains(it)).collect();
        if self.prose.is_told_by_what_is_left(item, others, &left, crosses) {
            return self.one_of(item, &left);
        }
        let each = others.iter().map(|&it| self.prose.mark_claim(Mark::new(item, it, false)));
        self.clause(&Claim::All(each.collect()), true).words
    }

    pub(in crate::wording) fn one_of(self, item: ItemId, values: &[ItemId]) -> Sentence {
        self.said(self.item_noun(item), self.choosing(values, true))
    }

    /// That from `min` to `max` members of a tally hold.
    pub(in crate::wording) fn counted(self, tally: Tally, min: usize, max: usize) -> Sentence {
        let members: Vec<_> = self.puzzle.tally_members(tally).iter().map(Claim::from).collect();
        let quotas = match min == max {
            true => vec![Quota(Comparator::Equal, min)],
            false => {
                let least = (min > 0).then_some(Quota(Comparator::AtLeast, min));
                let has_most = max < members.len() || least.is_none();
                least
                    .into_iter()
                    .chain(has_most.then_some(Quota(Comparator::AtMost, max)))
                    .collect()
            }
        };
        let each = quotas.into_iter().map(|quota| self.tallied(quota, &members));
        self.all_of(each.map(|it| it.within(crate::wording::clauses::Looseness::Joined)).collect())
    }

    /// That the others each need a place on one side of the item.
    pub(in crate::wording) fn need_room(
        self,
        [others, item]: [Sentence; 2],
        category: CategoryId,
        is_before: bool,
    ) -> Sentence {
        let arguments = [("others", others), ("item", item), ("category", self.heading(category))];
        let side = sign(if is_before { Comparator::Less } else { Comparator::Greater });
        self.select(Message::NeedRoom.entry().0, &arguments, &[side])
    }
}
