//! Clues that compare two rows in one category.

use crate::base::Sort;
use crate::base::bits::{is_single, lowest, members};
use crate::model::CategoryId;
use crate::model::formula::Who;
use crate::reason::node::{Node, Span};
use crate::reason::partner_table::PartnerTable;
use crate::reason::prepare::pairs;
use crate::reason::turn::{Flow, Turn, id};
use crate::reason::view::View;
use crate::steps::{Argument, Step, Technique};

/// A comparison that is known to hold, between two items whose lines can be seen.
#[derive(Clone, Copy)]
pub(super) struct Compared<'a> {
    goal: usize,
    span: &'a Span,
    pub(super) table: &'a PartnerTable,
    pub(super) category: usize,
    pub(super) ends: [usize; 2],
}

impl<'a> Turn<'a> {
    #[inline]
    pub(super) fn compared(&self, goal: usize) -> Option<Compared<'a>> {
        let claim = self.agenda.goals[goal].claim;
        let Node::Span(span) = self.program.node(claim) else { return None };
        let table = &self.program.tables[if claim.holds { span.table } else { span.opposite? }];
        let (mut view, category) = (View::new(self.program, self.sheet), span.category);
        let ends = [view.locate(&span.ends[0], category)?, view.locate(&span.ends[1], category)?];
        Some(Compared { goal, span, table, category, ends })
    }

    pub(super) fn comparisons(&self) -> impl Iterator<Item = Compared<'a>> {
        (0..self.agenda.goals.len()).filter_map(|goal| self.compared(goal))
    }

    pub(super) fn cite_compared(&self, it: &Compared<'_>, step: &mut Step) {
        self.cite_goal(it.goal, step);
        it.span.ends.iter().for_each(|who| _ = self.citing(step).locate(who, it.category));
        step.argument =
            Argument::Comparison { items: it.ends.map(id), category: CategoryId::new(it.category) };
    }

    /// Whether the two items, which name rows, are known to name the same.
    #[inline]
    pub(super) fn same_row(&self, a: usize, b: usize) -> bool {
        a == b || self.sheet.ticked(a, b)
    }

    /// Whether the ends cannot share a place, although the comparison would allow it.
    #[inline]
    pub(super) fn kept_apart(&self, it: &Compared<'_>) -> bool {
        it.table.allows_equal
            && self.program.exclusive[it.category]
            && self.sheet.crossed(it.ends[0], it.ends[1])
    }

    /// The places of one end, 64 from `64 * chunk`, that have a partner at the other.
    #[inline]
    fn supported(&self, it: &Compared<'_>, end: usize, chunk: usize) -> u64 {
        let (apart, mut all) = (self.kept_apart(it), 0);
        for other in 0..it.table.chunks {
            for bit in members(self.sheet.candidates(it.ends[1 - end], it.category, other)) {
                let own = u64::from(apart && other == chunk) << bit;
                all |= it.table.partners(1 - end, other * 64 + bit, chunk) & !own;
            }
        }
        all
    }

    /// Bounds or offsets: a value with no partner in the required order, or at the required gap, goes.
    pub(super) fn bounds(&mut self) -> Flow {
        for goal in 0..self.agenda.goals.len() {
            match self.active(goal) {
                Some((_, Node::Span(span))) if span.technique == self.technique => {
                    if let Some(it) = self.compared(goal) {
                        self.set_apart(&it)?;
                        self.narrow(&it)?;
                    }
                }
                Some((claim, Node::Within(category, who, allowed)))
                    if self.technique == Technique::Bounds =>
                {
                    self.confine(goal, (*category, who), allowed, claim.holds)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Where one clue gives a row another value than each of several, one step takes them all.
    fn set_apart(&mut self, it: &Compared<'_>) -> Flow {
        if self.log.is_none() || !it.table.is_unlikeness {
            return Ok(());
        }
        let clue = |it: &Compared<'_>| self.agenda.goals[it.goal].clue;
        // The row that is still open, the row that has a value, and that value.
        let parted = |it: &Compared<'_>| {
            let [a, b] = it.ends;
            [[a, b], [b, a]].into_iter().find_map(|[open, placed]| {
                let value = self.sheet.tick_in(placed, it.category)?;
                self.sheet.cell(open, value).is_none().then_some([open, placed, value])
            })
        };
        let Some(own) = parted(it) else { return Ok(()) };
        let is_like = |other: &Compared<'_>| {
            clue(other) == clue(it) && other.category == it.category && other.table.is_unlikeness
        };
        let alike = self.comparisons().filter(is_like).filter_map(|it| Some((it, parted(&it)?)));
        let mut alike: Vec<_> = alike.collect();
        let sharing = |at: usize| alike.iter().filter(|(_, other)| other[at] == own[at]).count();
        let shared = if sharing(2) > sharing(0) { 2 } else { 0 };
        alike.retain(|(_, other)| other[shared] == own[shared]);
        alike.order_by_key(|&(_, [open, _, value])| (open, value));
        alike.dedup_by_key(|&mut (_, [open, _, value])| (open, value));
        if alike.len() > 1 {
            alike.iter().for_each(|&(_, [open, _, value])| self.propose(open, value, false));
        }
        self.conclude(|turn, step| {
            for (it, [_, placed, value]) in &alike {
                turn.cite_compared(it, step);
                turn.cite(*placed, *value, step);
            }
            step.argument = Argument::Plain;
        })
    }

    fn narrow(&mut self, it: &Compared<'_>) -> Flow {
        let values = self.sheet.items(it.category);
        self.meter.charge(1 + values.len() * it.table.chunks / 16)?;
        let mut placed = [false; 2];
        for (end, item) in it.ends.into_iter().enumerate() {
            for chunk in 0..it.table.chunks {
                let kept = self.supported(it, end, chunk);
                let lost = self.sheet.candidates(item, it.category, chunk) & !kept;
                placed[end] = lost != 0
                    && kept != 0
                    && is_single(kept)
                    && it.table.chunks == 1
                    && self.sheet.line(it.ends[1 - end], it.category).ticks > 0;
                if placed[end] {
                    self.propose(item, values.start + lowest(kept), true);
                } else {
                    members(lost)
                        .for_each(|bit| self.propose(item, values.start + chunk * 64 + bit, false));
                }
            }
            // A contradiction is told from one end alone.
            if self.pending.iter().any(|&fact| self.sheet.truth(fact) == Some(false)) {
                break;
            }
        }
        self.conclude(|turn, step| {
            turn.cite_compared(it, step);
            (0..2).for_each(|end| turn.cite_lost_partners(it, end, placed[end], step));
        })?;
        for item in it.ends {
            self.needs_value(item, it.category, |turn, step| turn.cite_compared(it, step))?;
        }
        Ok(())
    }

    /// Cites why the places that one end loses have no partner.
    fn cite_lost_partners(&self, it: &Compared<'_>, end: usize, placed: bool, step: &mut Step) {
        let (item, other, values) = (it.ends[end], it.ends[1 - end], self.sheet.items(it.category));
        let tick = self.sheet.tick_in(other, it.category);
        let kept: Vec<_> =
            (0..it.table.chunks).map(|chunk| self.supported(it, end, chunk)).collect();
        let is_lost = |&place: &usize| {
            kept[place / 64] >> (place % 64) & 1 == 0
                && (placed || !self.sheet.crossed(item, values.start + place))
        };
        let lost: Vec<_> = (0..values.len()).filter(is_lost).collect();
        for partner in
            (0..values.len()).filter(|&at| lost.iter().any(|&place| it.table.holds(end, place, at)))
        {
            if self.sheet.crossed(other, values.start + partner) {
                self.cite(other, tick.unwrap_or(values.start + partner), step);
            } else {
                self.cite(item, other, step);
            }
        }
    }

    /// A clue that speaks of a row's item needs it to have one, also where the category does not.
    #[inline]
    fn needs_value(
        &mut self,
        item: usize,
        category: usize,
        why: impl Fn(&Self, &mut Step),
    ) -> Flow {
        let line = self.sheet.line(item, category);
        if line.min > 0 || line.ticks > 0 || line.open > 1 {
            return Ok(());
        }
        let why = |turn: &Self, step: &mut Step| {
            why(turn, step);
            turn.sheet.cite_line(item, category, false, &mut step.premises);
        };
        self.fill(item, category, true)?;
        if line.open == 0 { self.fail(why) } else { self.conclude(why) }
    }

    fn confine(
        &mut self,
        goal: usize,
        (category, who): (usize, &Who),
        allowed: &[bool],
        holds: bool,
    ) -> Flow {
        let Some(item) = View::new(self.program, self.sheet).locate(who, category) else {
            return Ok(());
        };
        let why = |turn: &Self, step: &mut Step| {
            turn.cite_goal(goal, step);
            turn.citing(step).locate(who, category);
        };
        self.meter.charge(1 + allowed.len() / 16)?;
        for (value, _) in
            self.sheet.items(category).zip(allowed).filter(|&(_, &allowed)| allowed != holds)
        {
            self.propose(item, value, false);
        }
        self.conclude(why)?;
        if holds { self.needs_value(item, category, why) } else { Ok(()) }
    }

    /// One row has one place, so the ends differ if their places must.
    pub(super) fn compared_rows(&mut self, goal: usize) -> Flow {
        let Some(it) = self.compared(goal) else { return Ok(()) };
        if !it.table.allows_equal || !it.table.allows_unequal && self.program.exclusive[it.category]
        {
            self.propose(it.ends[0], it.ends[1], it.table.allows_equal);
        }
        self.conclude(|turn, step| turn.cite_compared(&it, step))
    }

    /// Wherever one anchor stands, the two rows compared with it cannot share a place, or must.
    pub(super) fn comparative_chain(&mut self) -> Flow {
        let all: Vec<_> = self.comparisons().collect();
        for (first, second) in
            pairs(&all).filter(|(first, second)| first.category == second.category)
        {
            self.meter.charge(1)?;
            for ends in [[0, 0], [0, 1], [1, 0], [1, 1]] {
                if self.same_row(first.ends[ends[0]], second.ends[ends[1]]) {
                    self.chain([first, second], ends)?;
                }
            }
        }
        Ok(())
    }

    fn chain(&mut self, both: [&Compared<'_>; 2], anchors: [usize; 2]) -> Flow {
        let (category, [a, b]) =
            (both[0].category, [0, 1].map(|at| both[at].ends[1 - anchors[at]]));
        let is_rigid = both.iter().all(|it| it.table.is_rigid);
        if !is_rigid && self.sheet.crossed(a, b) {
            return Ok(());
        }
        let (size, chunks) = (self.sheet.items(category).len(), both[0].table.chunks);
        self.meter.charge(size * chunks / 16)?;
        let partners = |at: usize, place| {
            (0..chunks).map(move |chunk| both[at].table.partners(anchors[at], place, chunk))
        };
        let meet = |place| partners(0, place).zip(partners(1, place)).any(|(a, b)| a & b != 0);
        let is_out = |place| (0..2).any(|at| partners(at, place).all(|set| set == 0));
        if !(0..size).any(meet) {
            self.propose(a, b, false);
        } else if is_rigid
            && self.program.exclusive[category]
            && (0..size).all(|place| meet(place) || is_out(place))
        {
            self.propose(a, b, true);
        }
        self.conclude(|turn, step| {
            let [anchor, twin] = [0, 1].map(|at| both[at].ends[anchors[at]]);
            both.iter().for_each(|it| turn.cite_compared(it, step));
            turn.cite(anchor, twin, step);
            step.argument = Argument::Anchor {
                anchor: id(anchor),
                items: [id(a), id(b)],
                category: CategoryId::new(category),
            };
        })
    }
}
