//! Many facts in few words: marks that share an item are told together.

use std::collections::BTreeMap;

use super::claim::{Amount, Claim, Row};
use super::clauses::Looseness;
use super::grammar::{self, join, list};
use super::messages::{Message, tell};
use super::predicates::{Quota, Subject};
use super::voice::ItemSort;
use super::{Prose, Sentence, SentencePiece, Speaker, lexicon, say};
use crate::model::{CategoryId, ClueId, Comparator, Expr, ExprKind, ItemId, Mark};
use crate::steps::{Fact, Step, Tally};

/// More crosses than this are told by what they leave, though some of that has gone too.
pub(super) const LONG_RUN: usize = 12;

/// Whether a run of crosses is told as it is, or by the choices that it leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crosses {
    Listed,
    /// By what is left, where that is shorter.
    Shortest,
    /// By what is left only if the run is long, since some of that has gone too.
    Partial,
    /// By what is left.
    Left,
}

impl Crosses {
    pub(super) fn shortest_in(step: &Step) -> Self {
        let is_partial = step.telling.as_ref().is_some_and(|telling| telling.is_partial);
        if is_partial { Self::Partial } else { Self::Shortest }
    }
}

/// A clause whose subject may be shared with the next.
struct Said {
    /// The item whose noun the subject is, if it is one.
    item: Option<ItemId>,
    subject: Sentence,
    predicate: Sentence,
    /// Whether it denies the subject one item.
    is_denial: bool,
}

impl Said {
    fn new(subject: Sentence, predicate: Sentence) -> Self {
        Self { item: None, subject, predicate, is_denial: false }
    }

    /// A clause whose subject is not to be shared.
    fn whole(clause: Sentence) -> Self {
        Self::new(Sentence::new(), clause)
    }

    fn clause(self) -> Sentence {
        match self.item {
            Some(item) => Sentence::about(item, self.subject, self.predicate),
            None if self.subject.is_empty() => self.predicate,
            None => say![self.subject, " ", self.predicate],
        }
    }
}

/// "does not go with a" and "does not go with b" become "does not go with a or b".
fn merged_denials(predicates: Vec<(Sentence, bool)>) -> impl Iterator<Item = Sentence> {
    let mut merged: Vec<(Sentence, Vec<Sentence>)> = Vec::new();
    for (predicate, is_denial) in predicates {
        let (verb, item) = match predicate.pieces() {
            [SentencePiece::Text(verb), item] if is_denial => (verb.into(), item),
            _ => {
                merged.push((predicate, Vec::new()));
                continue;
            }
        };
        match merged.iter_mut().find(|(known, _)| *known == verb) {
            Some((_, items)) => items.push(item.clone().into()),
            None => merged.push((verb, vec![item.clone().into()])),
        }
    }
    merged.into_iter().map(|(verb, items)| verb.then(join(items, ", ", " or ")))
}

impl Prose<'_> {
    pub(super) fn fact_clause(&self, fact: Fact) -> Sentence {
        match fact {
            Fact::Mark(mark) => self.mark_clause(mark),
            Fact::Count { tally, min, max } => self.counted(tally, min as usize, max as usize),
            Fact::Tie { a, b, alike } => self.tied(a, b, alike),
            _ => self.statement_clause(&self.puzzle.fact_statement(fact)),
        }
    }

    fn counted(&self, tally: Tally, min: usize, max: usize) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.counted(tally, min, max);
        }
        let members: Vec<Claim> =
            self.puzzle.tally_members(tally).iter().map(Claim::from).collect();
        let bounded = |comparator, count: usize| {
            let sides = [Amount::Count(members.clone()), Amount::Constant((count as i64).into())];
            Claim::Compare(comparator, Box::new(sides))
        };
        let claim = match (min, max) {
            _ if min == max => bounded(Comparator::Equal, min),
            _ if min > 0 && max >= members.len() => bounded(Comparator::AtLeast, min),
            _ if min > 0 => return self.ranged([min, max], &members),
            _ => bounded(Comparator::AtMost, max),
        };
        self.clause(&claim, true).within(Looseness::Joined)
    }

    fn tied(&self, a: Mark, b: Mark, alike: bool) -> Sentence {
        let category = &self.puzzle[self.puzzle[a.b].category()];
        let are_rows = self.puzzle[a.a].names_row() && self.puzzle[b.a].names_row();
        let is_two_kinds = category.is_total()
            && category.item_count() == 2
            && self.puzzle[b.b].category() == category.id()
            && [a.a, b.a].iter().all(|&item| self.puzzle[item].rows().min > 0);
        if are_rows && is_two_kinds && self.translator().is_none() {
            let name = &self.voice(category.id()).name;
            let verb = if ["kind", "type"].contains(&name.as_str()) { "are of" } else { "have" };
            let which = match (alike == (a.b == b.b)) == (a.together == b.together) {
                true => format!("the same {name}"),
                false => format!("opposite {}", grammar::plural(name)),
            };
            return say![self.item_noun(a.a), " and ", self.item_noun(b.a), " ", verb, " ", which];
        }
        let sides = [self.mark_claim(a), self.mark_claim(b)];
        let claim =
            if alike { Claim::Iff(Box::new(sides)) } else { Claim::ExactlyOne(sides.into()) };
        self.clause(&claim, true).words
    }

    /// The facts as clauses: truths and counts, then ticks, then crosses.
    pub(super) fn fact_clauses(&self, facts: &[Fact], crosses: Crosses) -> Vec<Sentence> {
        let mut clauses = Vec::new();
        for truth in [true, false] {
            let told = facts.iter().filter_map(|&fact| match fact {
                Fact::Truth { clue, holds } if holds == truth => Some(clue),
                _ => None,
            });
            clauses.extend(self.truths(&told.collect::<Vec<_>>(), truth));
        }
        let others =
            facts.iter().filter(|fact| !matches!(fact, Fact::Mark(_) | Fact::Truth { .. }));
        clauses.extend(others.map(|&fact| self.fact_clause(fact)));
        if let Some(translator) = self.translator() {
            let marks = facts.iter().filter_map(|fact| fact.as_mark()).collect();
            return [clauses, translator.marks(marks, crosses)].concat();
        }
        let mut said: Vec<Said> = Vec::new();
        for together in [true, false] {
            let marks = facts.iter().filter_map(|fact| fact.as_mark());
            self.gather(
                marks.filter(|mark| mark.together == together).collect(),
                crosses,
                &mut said,
            );
        }
        let mut subjects: Vec<(Said, Vec<_>)> = Vec::new();
        for mut next in said {
            let predicate = (std::mem::take(&mut next.predicate), next.is_denial);
            let is_shared = |subject: &Sentence| *subject == next.subject && !subject.is_empty();
            match subjects.iter_mut().find(|(known, _)| is_shared(&known.subject)) {
                Some((_, predicates)) => predicates.push(predicate),
                None => subjects.push((next, vec![predicate])),
            }
        }
        clauses.extend(subjects.into_iter().map(|(said, predicates)| {
            Said { predicate: list(merged_denials(predicates)), ..said }.clause()
        }));
        clauses
    }

    pub(super) fn verdict(&self, clue: Sentence, holds: bool) -> Sentence {
        tell!(self, (if holds { Message::IsTrue } else { Message::IsFalse }), clue = clue)
    }

    /// "clues 4 and 6 are false".
    pub(super) fn truths(&self, clues: &[ClueId], truth: bool) -> Option<Sentence> {
        let names = self.clue_names(clues);
        match (clues.len(), truth) {
            (0, _) => None,
            (1, _) => Some(self.verdict(names, truth)),
            (_, true) => Some(tell!(self, AreTrue, clues = names)),
            (_, false) => Some(tell!(self, AreFalse, clues = names)),
        }
    }

    /// Takes the longest line of marks first, until none is left.
    fn gather(&self, mut marks: Vec<Mark>, crosses: Crosses, said: &mut Vec<Said>) {
        let puzzle = self.puzzle;
        let mut lines: BTreeMap<(ItemId, CategoryId), Vec<ItemId>> = BTreeMap::new();
        for mark in
            marks.iter().filter(|mark| puzzle[mark.a].names_row() || puzzle[mark.b].names_row())
        {
            lines.entry((mark.a, puzzle[mark.b].category())).or_default().push(mark.b);
            lines.entry((mark.b, puzzle[mark.a].category())).or_default().push(mark.a);
        }
        let awkwardness =
            |item, others: &[ItemId]| self.clumsiness(&Row::Item(item), &Row::Item(others[0]));
        while let Some(key) = lines
            .iter()
            .filter(|(_, others)| others.len() > 1)
            .min_by_key(|&(&(item, _), others)| {
                (usize::MAX - others.len(), awkwardness(item, others))
            })
            .map(|(&key, _)| key)
        {
            let (item, mut others) = (key.0, lines.remove(&key).unwrap_or_default());
            others.sort_unstable();
            if self.is_account
                && !marks[0].together
                && let Some((rows, values)) = self.block(item, &others, &lines)
            {
                said.push(self.lacked_by(&rows, &values));
                let is_told = |a, b| rows.contains(&a) && values.contains(&b);
                marks.retain(|mark| !is_told(mark.a, mark.b) && !is_told(mark.b, mark.a));
                for (&(own, _), mates) in &mut lines {
                    mates.retain(|&mate| !is_told(own, mate) && !is_told(mate, own));
                }
                continue;
            }
            for &other in &others {
                lines
                    .entry((other, puzzle[item].category()))
                    .or_default()
                    .retain(|&own| own != item);
            }
            said.push(self.line(item, &others, marks[0].together, crosses));
            let is_told = |a, b| a == item && others.binary_search(&b).is_ok();
            marks.retain(|mark| !is_told(mark.a, mark.b) && !is_told(mark.b, mark.a));
        }
        while let Some(&first) = marks.first() {
            // "Neither the cat nor tea is in house 3", though they are of two categories.
            let is_place =
                |item: &ItemId| !first.together && self.kind_of(*item) == ItemSort::Labels;
            let place = [first.a, first.b].into_iter().find(is_place);
            let partner = |mark: &Mark| {
                let other = if place? == mark.a { mark.b } else { mark.a };
                ([mark.a, mark.b].contains(&place?) && puzzle[other].names_row()).then_some(other)
            };
            let others: Vec<_> = marks.iter().filter_map(partner).collect();
            match place.filter(|_| others.len() > 1 && partner(&first).is_some()) {
                Some(place) => {
                    said.push(self.had_by(place, &others, false));
                    marks.retain(|mark| partner(mark).is_none());
                }
                None => said.push(self.single(marks.remove(0))),
            }
        }
    }

    /// Three or more named rows and several values that they all lack, if this line is in such a block.
    fn block(
        &self,
        item: ItemId,
        others: &[ItemId],
        lines: &BTreeMap<(ItemId, CategoryId), Vec<ItemId>>,
    ) -> Option<(Vec<ItemId>, Vec<ItemId>)> {
        let (own, far) = (self.puzzle[item].category(), self.puzzle[others[0]].category());
        let is_twin = |twin: &ItemId| {
            let mates = lines.get(&(*twin, far)).filter(|mates| mates.len() >= others.len());
            *twin == item || mates.is_some_and(|mates| others.iter().all(|it| mates.contains(it)))
        };
        let twins: Vec<_> = self.puzzle[own].items().filter(is_twin).collect();
        let (rows, values) = match self.kind_of(item) {
            ItemSort::Names => (twins, others.to_vec()),
            _ => (others.to_vec(), twins),
        };
        let is_block = rows.len() > 2
            && values.len() > 1
            && rows
                .iter()
                .all(|&it| self.kind_of(it) == ItemSort::Names && self.puzzle[it].names_row())
            && matches!(
                self.kind_of(values[0]),
                ItemSort::Things | ItemSort::Labels | ItemSort::Counts
            );
        is_block.then_some((rows, values))
    }

    /// "none of Amy, Bo and Cy drinks tea or milk".
    fn lacked_by(&self, rows: &[ItemId], values: &[ItemId]) -> Said {
        let nouns = rows.iter().map(|&row| self.item_noun(row)).collect();
        let names = join(self.runs(values), ", ", " or ");
        let predicate =
            self.attribute(values[0], names, true, self.is_personal(&Row::Item(rows[0])));
        Said::whole(say![self.portion_of(Some(Quota::NONE), nouns).0, " ", predicate])
    }

    fn single(&self, mark: Mark) -> Said {
        let claim = self.mark_claim(mark);
        let split = self.subjects(&claim).iter().find_map(|subject| {
            let predicate = self.predicate(&claim, true, subject)?.words;
            let said = match *subject {
                Subject::Row(Row::Item(item)) => self.said_about(item, predicate),
                _ => Said::new(self.subject(subject), predicate),
            };
            Some(Said { is_denial: !mark.together, ..said })
        });
        split.unwrap_or_else(|| Said::whole(self.mark_clause(mark)))
    }

    fn said_about(&self, item: ItemId, predicate: Sentence) -> Said {
        Said { item: Some(item), ..Said::new(self.item_noun(item), predicate) }
    }

    /// Crosses of this item in one category, as one clause.
    pub(super) fn line_clause(&self, item: ItemId, facts: &[Fact], crosses: Crosses) -> Sentence {
        let marks = facts.iter().filter_map(|fact| fact.as_mark());
        let others: Vec<_> =
            marks.map(|mark| if mark.a == item { mark.b } else { mark.a }).collect();
        let is_told =
            self.puzzle[item].names_row() && (others.len() > 1 || crosses == Crosses::Left);
        if !is_told {
            return self.and(self.fact_clauses(facts, crosses));
        } else if let Some(translator) = self.translator() {
            return translator.line_of(item, &others, crosses);
        }
        self.line(item, &others, false, crosses).clause()
    }

    /// "women", in an account, or "locked boxes", if the author has a list of just these items.
    pub(super) fn list_name(&self, items: &[ItemId]) -> Option<String> {
        let is_member = |member: &Expr| {
            let found = match member.kind() {
                ExprKind::Name(name) => self.puzzle.find_item(name),
                ExprKind::Item(category, name) => self.puzzle.find_item_in(category, name),
                _ => return false,
            };
            found.is_ok_and(|item| items.contains(&item))
        };
        let mut lists = self.puzzle.draft().lists.iter().filter(|_| self.is_account);
        let own =
            lists.find(|it| it.items.len() == items.len() && it.items.iter().all(is_member))?;
        let (name, category) =
            (grammar::as_words(&own.name), self.puzzle[*items.first()?].category());
        match grammar::stem(&name) {
            // "The guests" would seem to be all of them.
            Some(_) => Some(name).filter(|name| *name != self.rows),
            None if grammar::is_adjective(&name) || lexicon::lists("adjectives", &name) => {
                let is_named = self.voice(category).kind == ItemSort::Names;
                let one = if is_named { &self.row } else { &self.voice(category).name };
                Some(format!("{name} {}", grammar::plural(one)))
            }
            None => None,
        }
    }

    /// "is among the women", where the crosses, or what they leave, are a list of the author's.
    fn by_list(&self, item: ItemId, crossed: &[ItemId], left: &[ItemId]) -> Option<Sentence> {
        (crossed.len() > 2 && self.puzzle[item].names_row()).then_some(())?;
        let is_certain = Row::Item(item).has_item(self.puzzle, self.puzzle[crossed[0]].category());
        let among =
            self.list_name(left).filter(|_| is_certain).map(|name| tell!(Among, list = name));
        among.or_else(|| self.list_name(crossed).map(|name| tell!(NotAmong, list = name)))
    }

    /// Whether an item's crosses in one category are told by the choices that they leave.
    pub(super) fn is_told_by_what_is_left(
        &self,
        item: ItemId,
        crossed: &[ItemId],
        left: &[ItemId],
        crosses: Crosses,
    ) -> bool {
        let (puzzle, category) = (self.puzzle, self.puzzle[crossed[0]].category());
        let is_shorter = (2..crossed.len()).contains(&left.len());
        puzzle[item].names_row()
            && Row::Item(item).has_item(puzzle, category)
            && puzzle[item].category() != category
            && match crosses {
                Crosses::Listed => false,
                Crosses::Shortest => is_shorter,
                Crosses::Partial => is_shorter && crossed.len() > LONG_RUN,
                Crosses::Left => !left.is_empty(),
            }
    }

    /// The marks of one item against several of one category.
    fn line(&self, item: ItemId, others: &[ItemId], together: bool, crosses: Crosses) -> Said {
        let (puzzle, (own, first)) = (self.puzzle, (Row::Item(item), Row::Item(others[0])));
        let category = &puzzle[puzzle[others[0]].category()];
        let left: Vec<_> = category.items().filter(|other| !others.contains(other)).collect();
        if let Some(predicate) = self.by_list(item, others, &left).filter(|_| !together) {
            return self.said_about(item, predicate);
        }
        // What is left is not all open, and so a run or two of crosses is clearer.
        let is_by_what_is_left = !together
            && self.is_told_by_what_is_left(item, others, &left, crosses)
            && (crosses != Crosses::Partial || self.runs(&left).len() < self.runs(others).len());
        if is_by_what_is_left
            && self.kind_of(left[0]) == ItemSort::Names
            && self.kind_of(item) != ItemSort::Names
        {
            let rows = join(left.iter().map(|&row| self.item_noun(row)), ", ", " or ");
            let predicate = say![rows, " ", self.being(&Row::Item(left[0]), &own, true)];
            return Said::whole(predicate);
        } else if is_by_what_is_left {
            return self.choosing(item, &left, true, " or ");
        }
        let are_rows = others.iter().all(|&other| puzzle[other].names_row());
        if puzzle[item].names_row()
            && (!are_rows || self.clumsiness(&own, &first) <= self.clumsiness(&first, &own))
        {
            return self.choosing(item, others, together, if together { " and " } else { " or " });
        }
        self.had_by(item, others, together)
    }

    /// "neither Amy nor Bo drinks tea".
    fn had_by(&self, item: ItemId, others: &[ItemId], together: bool) -> Said {
        let (puzzle, own, first) = (self.puzzle, Row::Item(item), Row::Item(others[0]));
        let nouns = self.nouns_together(others);
        if self.is_plain_link(item) {
            let (is, last) = if together { ("is", " and ") } else { ("is not", " or ") };
            let name = &self.voice(puzzle[item].category()).name;
            let predicate = say![format!("{is} the {name} of "), join(nouns, ", ", last)];
            return Said::new(self.slot(item), predicate);
        }
        let predicate = self.being(&first, &own, true);
        let predicate = match together {
            true => say![list(nouns), " ", grammar::for_many(predicate)],
            false => say![self.portion_of(Some(Quota::NONE), nouns).0, " ", predicate],
        };
        Said::whole(predicate)
    }

    /// The items' names, with each long run of rising whole numbers as "3 to 9" or "2, 4, … or 20".
    pub(super) fn runs(&self, values: &[ItemId]) -> Vec<Sentence> {
        const SHORTEST: usize = 5;
        let number = |item: ItemId| self.puzzle[item].name().parse::<u32>().ok();
        let stride = |pair: &[ItemId]| {
            number(pair[1])?.checked_sub(number(pair[0])?).filter(|_| !self.is_plain_link(pair[0]))
        };
        let (mut told, mut rest) = (Vec::new(), values);
        while let &[first, ..] = rest {
            let step = rest.get(..2).and_then(stride);
            let alike = rest.windows(2).take_while(|pair| step.is_some() && stride(pair) == step);
            let length = 1 + alike.count();
            let length = if length >= SHORTEST + usize::from(step != Some(1)) { length } else { 1 };
            let (first, last) = (self.slot(first), self.slot(rest[length - 1]));
            match step {
                _ if length == 1 => told.push(first),
                Some(1) => told.push(tell!(self, FromTo, first = first, last = last)),
                _ => told.extend([say![first, ", ", self.slot(rest[1]), ", …"], last]),
            }
            rest = &rest[length..];
        }
        if told.len() < values.len() { told } else { self.names_in_list(values) }
    }

    /// "Amy does not drink tea or milk".
    fn choosing(&self, item: ItemId, values: &[ItemId], truth: bool, last: &str) -> Said {
        let (row, first) = (Row::Item(item), values[0]);
        let names = join(self.runs(values), ", ", last);
        if self.is_plain_link(first) || self.is_told_as_owned(&row, first) {
            let subject = self.item_of(self.puzzle[first].category(), &row);
            let article = self.voice_of(first).article;
            return Said::new(subject, say![if truth { "is " } else { "is not " }, article, names]);
        }
        let predicate = match self.kind_of(first) {
            // Each kind has its own article, or none.
            ItemSort::Traits if values.len() > 1 => {
                let mut each: Vec<_> =
                    values.iter().map(|&value| self.being(&row, &Row::Item(value), true)).collect();
                let verb = grammar::shared_verb(&mut each);
                say![if truth { verb } else { self.denied(&verb) }, join(each, ", ", last)]
            }
            _ => self.attribute(first, names, truth, self.is_personal(&row)),
        };
        self.said_about(item, predicate)
    }

    /// "Amy drinks tea or milk".
    pub(super) fn one_of(&self, item: ItemId, values: &[ItemId]) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.one_of(item, values);
        }
        self.choosing(item, values, true, " or ").clause()
    }
}
