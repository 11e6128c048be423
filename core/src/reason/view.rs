//! What a claim comes to on the marks so far, with the facts that show it or the terms still open.

use super::node::{Among, Claim, Confined, Match, Node, Program, Reading, Span};
use super::sheet::{MarkSheet, ROWS};
use crate::base::bits::{is_single, members};
use crate::base::{Halt, Value};
use crate::model::formula::Who;
use crate::model::{ClueId, ItemId};
use crate::steps::Fact;

/// An open term: something that a person would try each value of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    /// A line with room for one tick.
    Line(usize, usize),
    Cell(usize, usize),
    Truth(ClueId),
}

/// Each of the slots once and in order, until there are over `most`.
pub(super) fn distinct(all: &[Slot], most: usize) -> Vec<Slot> {
    let mut slots = Vec::new();
    for slot in all {
        if slots.len() <= most && !slots.contains(slot) {
            slots.push(*slot);
        }
    }
    slots
}

/// The answer that all of some cases give.
#[derive(Default)]
pub(super) struct Agreement([bool; 2]);

impl Agreement {
    pub(super) fn add(&mut self, truth: Option<bool>) {
        self.0[0] |= truth != Some(true);
        self.0[1] |= truth != Some(false);
    }

    /// An atom is false where a term has no value.
    pub(super) fn truth(&self, may_lack: bool) -> Option<bool> {
        if self.0[1] { (!self.0[0] && !may_lack).then_some(true) } else { Some(false) }
    }
}

/// A line with a tick pencilled in, and the places at which that tick would have been read alike.
pub(super) struct Watch {
    pub(super) line: (usize, usize),
    pub(super) place: usize,
    pub(super) alike: u64,
}

/// A reader of the sheet. On a full sheet nothing is unknown.
pub(super) struct View<'a> {
    pub(super) program: &'a Program,
    pub(super) sheet: &'a MarkSheet,
    /// Enough facts to show each answer that is known, if they are wanted.
    pub(super) facts: Option<&'a mut Vec<Fact>>,
    /// The terms that keep an answer unknown, if they are wanted. Some may come twice.
    pub(super) slots: Option<&'a mut Vec<Slot>>,
    pub(super) watch: Option<Watch>,
    pub(super) work: usize,
    /// A callback's failure. Answers are unknown after it.
    pub(super) halt: Option<Halt>,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(program: &'a Program, sheet: &'a MarkSheet) -> Self {
        Self { program, sheet, facts: None, slots: None, watch: None, work: 0, halt: None }
    }

    pub(super) fn citing(
        program: &'a Program,
        sheet: &'a MarkSheet,
        facts: &'a mut Vec<Fact>,
    ) -> Self {
        Self { facts: Some(facts), ..Self::new(program, sheet) }
    }

    pub(super) fn note(&mut self, fact: Option<Fact>) {
        self.facts.iter_mut().for_each(|facts| facts.extend(fact));
    }

    pub(super) fn open(&mut self, slot: Slot) {
        self.slots.iter_mut().for_each(|slots| slots.push(slot));
    }

    pub(super) fn slot_count(&self) -> usize {
        self.slots.as_ref().map_or(0, |slots| slots.len())
    }

    pub(super) fn keep_slots(&mut self, count: usize) {
        self.slots.iter_mut().for_each(|slots| slots.truncate(count));
    }

    /// Notes that a line is read for whether its tick is at these places; with none, for where it is.
    #[inline]
    pub(super) fn read_line(&mut self, item: usize, category: usize, places: Option<u64>) {
        let Some(Watch { line, place, alike }) = &mut self.watch else { return };
        let values = self.sheet.items(line.1);
        let told = match values.contains(&item) {
            true => 1 << (item - values.start),
            false if *line == (item, category) => places.unwrap_or(1 << *place),
            false => return,
        };
        *alike &= if told >> *place & 1 == 1 { told } else { !told };
    }

    pub(super) fn truth(&mut self, claim: Claim) -> Option<bool> {
        self.work += 1;
        let (facts, slots) =
            (self.facts.as_ref().map_or(0, |facts| facts.len()), self.slot_count());
        let truth = match self.program.confined[claim.node as usize] {
            Some(confined) => self.confined(confined),
            None => self.node(self.program.node(claim)),
        };
        match truth {
            Some(_) => self.keep_slots(slots),
            None => self.facts.iter_mut().for_each(|all| all.truncate(facts)),
        }
        truth.map(|truth| truth == claim.holds)
    }

    /// The truth of a claim that is in force. Its count's bounds may rest on the claim itself, so
    /// only the members can make it true.
    pub(super) fn truth_by_marks(&mut self, claim: Claim) -> Option<bool> {
        let truth = self.truth(claim);
        match self.program.node(claim) {
            Node::Among(among) if among.count.is_some() && truth == Some(true) => {
                let (low, high) = self.tally(&among.members);
                among.verdict(low, high).and(truth)
            }
            _ => truth,
        }
    }

    /// As [`Self::truth_by_marks`], but a true claim may be left unknown once it is found to have
    /// over `most` open terms.
    pub(super) fn truth_within(&mut self, claim: Claim, most: usize) -> Option<bool> {
        let members = match self.program.node(claim) {
            Node::Among(it) if claim.holds && it.is_any() && it.options.is_none() => &it.members,
            _ => return self.truth_by_marks(claim),
        };
        if self.facts.is_some() {
            return self.truth(claim);
        }
        let mut is_open = false;
        for &member in members {
            match self.truth(member) {
                Some(true) => {
                    self.keep_slots(0);
                    return Some(true);
                }
                Some(false) => continue,
                None => is_open = true,
            }
            let slots = self.slots.as_deref().filter(|slots| slots.len() > most);
            if slots.is_some_and(|slots| distinct(slots, most).len() > most) {
                break;
            }
        }
        (!is_open).then_some(false)
    }

    pub(super) fn confined(
        &mut self,
        Confined { item, category, places }: Confined,
    ) -> Option<bool> {
        self.read_line(item, category, Some(places));
        let (sheet, open) = (self.sheet, self.sheet.places(item, category));
        if open & places != 0 && open & !places != 0 {
            self.open(Slot::Line(item, category));
            return None;
        }
        let truth = open & places != 0;
        if let Some(facts) = &mut self.facts {
            let values = sheet.items(category);
            let is_ticked = sheet.line(item, category).ticks > 0;
            let cited = if is_ticked {
                open
            } else if truth {
                !places
            } else {
                places
            };
            let cited = members(cited).take_while(|&place| place < values.len());
            cited.for_each(|place| sheet.cite(item, values.start + place, facts));
        }
        Some(truth)
    }

    /// A comparison of two simple lines, where nothing is cited.
    fn simple_span(&mut self, span: &Span, ends: [usize; 2]) -> Option<bool> {
        let table = &self.program.tables[span.table];
        let [firsts, seconds] = ends.map(|item| {
            let places = self.sheet.places(item, span.category);
            self.read_line(item, span.category, None);
            if places != 0 && !is_single(places) {
                self.open(Slot::Line(item, span.category));
            }
            places
        });
        let (mut may_hold, mut may_fail) = (false, false);
        for partners in members(firsts).map(|place| table.partners(0, place, 0)) {
            may_hold |= partners & seconds != 0;
            may_fail |= !partners & seconds != 0;
        }
        if may_hold { (!may_fail).then_some(true) } else { Some(false) }
    }

    /// The claim's truth, citing nothing.
    fn glance(&mut self, claim: Claim) -> Option<bool> {
        let facts = self.facts.take();
        let truth = self.truth(claim);
        self.facts = facts;
        truth
    }

    fn node(&mut self, node: &Node) -> Option<bool> {
        match node {
            Node::True => Some(true),
            Node::Cell(a, b) => self.has_item(*a, *b),
            Node::Truth(clue) => self.clue_truth(*clue),
            Node::Among(among) => self.among(among),
            Node::Iff([a, b]) => self.truth(*a).zip(self.truth(*b)).map(|(a, b)| a == b),
            Node::Said(clue, said) => {
                self.clue_truth(*clue).zip(self.truth(*said)).map(|(a, b)| a == b)
            }
            Node::Honest(it) => match (self.truth(it.is_kind), self.clue_truth(it.clue)) {
                (Some(false), _) => Some(true),
                (is_kind, Some(truth)) => {
                    (truth == it.truthful).then_some(true).or(is_kind.map(|_| false))
                }
                (_, None) => None,
            },
            Node::Compare(comparator, sides, _) => {
                self.amount(&sides[0]).compare(*comparator, self.amount(&sides[1]))
            }
            Node::Match(it) => self.matching(it),
            Node::Acyclic(category) => self.acyclic(*category),
            Node::Rule(rule, reads) => {
                let values: Vec<_> = reads.iter().map(|read| self.value(read)).collect();
                // A callback's cost is not known, so it is followed by a look at the limits.
                self.work += 4096;
                let asked = if self.halt.is_none() { rule.holds(&values) } else { Ok(None) };
                asked.map_err(|halt| self.halt = Some(halt)).ok().flatten()
            }
            _ => self.atom(node),
        }
    }

    fn atom(&mut self, node: &Node) -> Option<bool> {
        let (program, sheet, mut all) = (self.program, self.sheet, Agreement::default());
        let may_lack = match node {
            Node::Has(who, item) => {
                self.each_name(who, &mut |view, row| all.add(view.has_item(row, *item)))
            }
            Node::SameRow(a, b) => {
                let (others, may_lack) = self.names(b);
                may_lack
                    | self.each_name(a, &mut |view, row| {
                        others.iter().for_each(|&other| all.add(view.has_item(row, other)));
                    })
            }
            Node::SameName([a, b]) => self.each_pair((a.0, &a.1), (b.0, &b.1), &mut |a, b| {
                all.add(Some(program.puzzle.items()[a].has_name_of(&program.puzzle.items()[b])));
            }),
            Node::Span(span) => {
                if let ([Who::Item(a), Who::Item(b)], None) = (&span.ends, &self.facts)
                    && [a, b].iter().all(|it| sheet.is_simple(it.index(), span.category))
                {
                    return self.simple_span(span, [a.index(), b.index()]);
                }
                let (table, first) =
                    (&program.tables[span.table], sheet.items(span.category).start);
                let [a, b] = [0, 1].map(|end| (span.category, &span.ends[end]));
                self.each_pair(a, b, &mut |a, b| {
                    all.add(Some(table.holds(0, a - first, b - first)))
                })
            }
            Node::Within(category, who, allowed) => {
                let first = sheet.items(*category).start;
                self.each_value(who, *category, &mut |item| all.add(Some(allowed[item - first])))
            }
            _ => return None,
        };
        all.truth(may_lack)
    }

    fn clue_truth(&mut self, clue: ClueId) -> Option<bool> {
        let truth = self.sheet.clue_truth(clue);
        match truth {
            Some(holds) => self.note(Some(Fact::Truth { clue, holds })),
            None => self.open(Slot::Truth(clue)),
        }
        truth
    }

    /// How many of the claims are true at least, and at most. It cites nothing.
    pub(super) fn tally(&mut self, members: &[Claim]) -> (usize, usize) {
        members.iter().map(|&member| self.glance(member)).fold((0, 0), |(low, high), truth| {
            (low + usize::from(truth == Some(true)), high + usize::from(truth != Some(false)))
        })
    }

    /// Cites up to `count` of the members that have this truth value.
    pub(super) fn cite_members(&mut self, members: &[Claim], truth: bool, mut count: usize) {
        if self.facts.is_none() {
            return;
        }
        for &member in members {
            if count > 0 && self.glance(member) == Some(truth) {
                self.truth(member);
                count -= 1;
            }
        }
    }

    fn among(&mut self, among: &Among) -> Option<bool> {
        let Among { ref members, min, max, .. } = *among;
        if among.is_any() {
            let mut is_open = false;
            for member in members {
                match self.glance(*member) {
                    Some(true) => {
                        self.cite_members(std::slice::from_ref(member), true, 1);
                        return Some(true);
                    }
                    truth => is_open |= truth.is_none(),
                }
            }
            self.cite_members(members, false, if is_open { 0 } else { members.len() });
            return (!is_open).then_some(false);
        }
        let (low, high) = self.tally(members);
        let (trues, falses, truth) = match among.verdict(low, high) {
            Some(true) => (min, members.len() - max, true),
            Some(false) if low > max => (max + 1, 0, false),
            Some(false) => (0, members.len() + 1 - min, false),
            None => {
                let count = self.sheet.counts[among.count?];
                let (least, most) = (count.min as usize, count.max as usize);
                let alone = among.verdict(least, most);
                let truth = alone.or(among.verdict(low.max(least), high.min(most)))?;
                self.note(count.fact());
                if alone.is_some() { (0, 0, truth) } else { (low, members.len(), truth) }
            }
        };
        self.cite_members(members, true, trues);
        self.cite_members(members, false, falses);
        Some(truth)
    }

    fn matching(&mut self, it: &Match) -> Option<bool> {
        let distinct = self.truth(it.distinct);
        let links: Vec<_> = it.links.iter().map(|&link| self.truth(link)).collect();
        let pairs_off = |usable: fn(Option<bool>) -> bool| {
            let options = |row: usize| {
                let links = &links[row * it.size..][..it.size];
                (0..it.size).filter(move |&option| usable(links[option]))
            };
            crate::steps::matching::assign(it.size, options, &mut vec![None; it.size]).is_ok()
        };
        if distinct == Some(false) || !pairs_off(|link| link != Some(false)) {
            return Some(false);
        }
        distinct.filter(|_| pairs_off(|link| link == Some(true)))
    }

    fn value(&mut self, read: &Reading) -> Value {
        match read {
            Reading::Claim(claim) => self.truth(*claim).map_or(Value::Open, Value::Truth),
            Reading::Amount(amount, scale) => self.amount(amount).to_value(*scale),
            Reading::Item(category, who) => match self.values(who, *category) {
                (items, _) if items.is_empty() => Value::Nothing,
                (items, false) if items.len() == 1 => {
                    Value::Item(self.program.puzzle.items()[items[0]].name().into())
                }
                _ => Value::Open,
            },
        }
    }

    /// The one item that names the term's row, once the links on the way are known.
    #[inline]
    pub(super) fn name(&mut self, who: &Who) -> Option<usize> {
        match who {
            Who::Item(item) => Some(item.index()),
            Who::Link(category, inner) => {
                let row = self.locate(inner, category.index())?;
                let link = self.tick(row, category.index())?;
                Some(self.program.puzzle.stands_for(ItemId::new(link)).index())
            }
        }
    }

    /// An item that names the term's row, and whose line across the category can be seen.
    #[inline]
    pub(super) fn locate(&mut self, who: &Who, category: usize) -> Option<usize> {
        let item = self.name(who)?;
        if self.sheet.line(item, category).visible { Some(item) } else { self.tick(item, ROWS) }
    }

    pub(super) fn tick(&mut self, item: usize, category: usize) -> Option<usize> {
        self.read_line(item, category, None);
        let other = self.sheet.tick_in(item, category)?;
        self.facts.iter_mut().for_each(|facts| self.sheet.cite(item, other, facts));
        Some(other)
    }
}
