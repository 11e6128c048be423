//! Arguments that two items are different rows.

use crate::base::bits::members;
use crate::model::CategoryId;
use crate::reason::node::{Among, Node};
use crate::reason::turn::{Flow, Turn, id, ids, line};
use crate::steps::{Argument, Board, Step, Technique};

/// From this many on, the items of one category that an item excludes alike go in one step.
const MANY: usize = 4;

impl Turn<'_> {
    /// Rows that a clue sets apart in some category, or offers as exclusive options, differ.
    pub(super) fn implied_difference(&mut self) -> Flow {
        for goal in 0..self.agenda.goals.len() {
            let claim = self.agenda.goals[goal].claim;
            match self.program.node(claim) {
                Node::Span(_) => self.compared_rows(goal)?,
                Node::Among(among) if claim.holds && (among.min, among.max) == (1, 1) => {
                    self.exclusive_options(goal, among)?
                }
                Node::Match(it) if claim.holds => {
                    it.apart.iter().for_each(|&(a, b)| self.propose(a, b, false));
                    self.conclude(|turn, step| turn.cite_goal(goal, step))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// If the last two options were one row, the subject would be both or neither.
    fn exclusive_options(&mut self, goal: usize, among: &Among) -> Flow {
        let Some((subject, options)) = &among.options else { return Ok(()) };
        let mut open =
            options.iter().copied().filter(|&option| !self.sheet.crossed(*subject, option));
        let (Some(a), Some(b), None) = (open.next(), open.next(), open.next()) else {
            return Ok(());
        };
        if self.sheet.names_row(a) && self.sheet.names_row(b) {
            self.propose(a, b, false);
        }
        self.conclude(|turn, step| turn.cite_options(goal, *subject, options, step))
    }

    fn cite_options(&self, goal: usize, subject: usize, options: &[usize], step: &mut Step) {
        let (closed, open): (Vec<_>, Vec<_>) =
            options.iter().partition(|&&option| self.sheet.crossed(subject, option));
        self.cite_goal(goal, step);
        closed.into_iter().for_each(|option| self.cite(subject, option, step));
        step.argument = Argument::Options { subject: id(subject), options: ids(open) };
    }

    /// The subject is one of the options, so it lacks whatever they all lack.
    pub(super) fn transitive_options(&mut self) -> Flow {
        let of_pairs = self.technique == Technique::TransitivePair;
        for goal in 0..self.agenda.goals.len() {
            match self.active(goal).filter(|(claim, _)| claim.holds) {
                Some((_, Node::Among(it))) if (it.technique == Technique::Pairs) == of_pairs => {
                    self.exclude_by_options(goal, it)?
                }
                Some((_, Node::Match(it))) if of_pairs => {
                    for &line in &it.lines {
                        if let Node::Among(line) = self.program.node(line) {
                            self.exclude_by_options(goal, line)?;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn exclude_by_options(&mut self, goal: usize, among: &Among) -> Flow {
        let Some((subject, options)) = among.options.as_ref().filter(|_| among.min > 0) else {
            return Ok(());
        };
        let subject = *subject;
        self.meter.charge(1 + options.len() * self.sheet.words / 16)?;
        if options.iter().all(|&option| self.sheet.crossed(subject, option)) {
            return Ok(());
        }
        for word in 0..self.sheet.words {
            let sheet = &*self.sheet;
            let open = options.iter().filter(|&&option| !sheet.crossed(subject, option));
            let unmarked = sheet.partners(subject, word) & !sheet.marked(subject, false, word);
            let excluded =
                open.fold(unmarked, |all, &option| all & sheet.marked(option, false, word));
            members(excluded).for_each(|bit| self.propose(subject, word * 64 + bit, false));
        }
        self.conclude(|turn, step| {
            turn.cite_options(goal, subject, options, step);
            for &option in options.iter().filter(|&&option| !turn.sheet.crossed(subject, option)) {
                turn.proposed_with(subject).for_each(|other| turn.cite(option, other, step));
            }
        })
    }

    /// A row with both items would need an item of a third category that suits them both.
    pub(super) fn cross_elimination(&mut self) -> Flow {
        if self.method.board == Board::Rows {
            return Ok(());
        }
        let categories = self.program.puzzle.categories().iter().filter(|it| it.is_total());
        for category in categories.map(|it| it.id().index()) {
            let values = self.sheet.items(category);
            for item in (0..self.sheet.item_count()).filter(|item| !values.contains(item)) {
                let line = self.sheet.line(item, category);
                // A line with no cross tells nothing, and a full one is left to transposition.
                if usize::from(line.open + line.ticks) == values.len()
                    || (line.open, line.max) == (0, 1)
                {
                    continue;
                }
                self.meter.charge(1 + values.len() * self.sheet.words / 16)?;
                for word in 0..self.sheet.words {
                    let sheet = &*self.sheet;
                    let cells = sheet.partners(item, word) & sheet.partners(values.start, word);
                    let mut apart = cells & !sheet.marked(item, false, word);
                    for chunk in 0..values.len().div_ceil(64) {
                        let mut open = members(sheet.candidates(item, category, chunk));
                        while let Some(place) = open.next().filter(|_| apart != 0) {
                            apart &= sheet.marked(values.start + chunk * 64 + place, false, word);
                        }
                    }
                    members(apart)
                        .try_for_each(|bit| self.eliminate([item, word * 64 + bit], category))?;
                }
            }
        }
        Ok(())
    }

    /// The open items of one category that have none of the item's candidates in another.
    fn excluded(&self, item: usize, owner: usize, category: usize) -> Vec<usize> {
        let sheet = &*self.sheet;
        let is_apart = |&other: &usize| {
            sheet.cell(item, other).is_none()
                && sheet
                    .items(category)
                    .all(|it| sheet.crossed(item, it) || sheet.crossed(other, it))
        };
        sheet.items(owner).filter(is_apart).collect()
    }

    fn eliminate(&mut self, [a, b]: [usize; 2], category: usize) -> Flow {
        let (mut item, mut others) = (a, Vec::new());
        if self.log.is_some() && self.sheet.cell(a, b).is_none() {
            for (own, other) in [(a, b), (b, a)] {
                let alike = self.excluded(own, self.sheet.category(other), category);
                // Spare values are told from the row that lacks them, so that they all go at once.
                let has_row = self.sheet.line(own, category).min > 0;
                if has_row && alike.len() >= MANY.max(others.len() + 1) {
                    (item, others) = (own, alike);
                }
            }
        }
        let others = if others.is_empty() { &[b] } else { &others[..] };
        others.iter().for_each(|&other| self.propose(item, other, false));
        self.conclude(|turn, step| {
            step.argument = match others {
                [_] => Argument::Disjoint {
                    items: [id(a), id(b)],
                    category: CategoryId::new(category),
                },
                _ => line(item, category),
            };
            for value in turn.sheet.items(category) {
                match turn.sheet.crossed(item, value) {
                    true => turn.cite(item, value, step),
                    false => others.iter().for_each(|&other| turn.cite(other, value, step)),
                }
            }
        })
    }
}
