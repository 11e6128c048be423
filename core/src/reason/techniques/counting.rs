//! Counts and sums over different rows, set against the values that there are to go round.

use crate::evaluate::Interval;
use crate::reason::node::{Claim, Node, Totalled};
use crate::reason::turn::{Flow, Turn};
use crate::steps::{Argument, Step, Stock};

/// The most values in a category for each to be tried by itself.
const TRIED: usize = 128;

impl Turn<'_> {
    /// A value goes to only so many rows, so a total lies between what the rows have if they take
    /// the lightest values and what they have if they take the heaviest. A value goes from those
    /// rows, or from all others, if the total would then be out of reach.
    pub(super) fn counting(&mut self) -> Flow {
        let goals = if self.program.totals.is_empty() { 0 } else { self.agenda.goals.len() };
        for goal in 0..goals {
            let claim = self.agenda.goals[goal].claim;
            if let Some(totalled) = self.program.totals.get(&claim.node) {
                self.count_out(goal, totalled)?;
            }
        }
        Ok(())
    }

    fn is_in_reach(&self, claim: Claim, it: &Totalled, stocks: &[Stock]) -> bool {
        let Some((low, high)) = it.total.range(stocks) else { return false };
        let truth = match (self.program.node(claim), it.target) {
            (Node::Among(among), _) => among.verdict(low as usize, high as usize),
            (_, Some((factor, comparator, number))) => Interval::new(low, high)
                .times(Interval::point(factor))
                .compare(comparator, Interval::point(number)),
            _ => None,
        };
        truth != Some(!claim.holds)
    }

    fn count_out(&mut self, goal: usize, it: &Totalled) -> Flow {
        let (claim, total) = (self.agenda.goals[goal].claim, &it.total);
        let (category, owner) =
            (total.category.index(), self.sheet.category(total.rows[0].index()));
        let (values, rows) = (self.sheet.items(category), self.sheet.items(owner));
        self.meter.charge(rows.len() * (values.len() + total.rows.len()) / 8)?;
        let mut stocks =
            total.stocks(&self.program.puzzle, |a, b| self.sheet.cell(a.index(), b.index()));
        let why = |turn: &Self, step: &mut Step| {
            turn.cite_goal(goal, step);
            for row in rows.clone() {
                let is_placed = turn.sheet.line(row, category).ticks > 0;
                turn.sheet.cite_line(row, category, is_placed, &mut step.premises);
            }
            step.argument = Argument::Total(total.clone());
        };
        if !self.is_in_reach(claim, it, &stocks) {
            return self.fail(why);
        } else if values.len() > TRIED {
            return Ok(());
        }
        self.meter.charge(values.len() * values.len() / 8)?;
        let mut crosses = Vec::new();
        for at in 0..stocks.len() {
            let stock = stocks[at];
            let for_one_more = Stock { least: stock.least.max(stock.held + 1), ..stock };
            let for_another = Stock { most: stock.most.min(stock.room.saturating_sub(1)), ..stock };
            for (is_own, tried) in [(true, for_one_more), (false, for_another)] {
                stocks[at] = tried;
                if stock.most > stock.held && !self.is_in_reach(claim, it, &stocks) {
                    crosses.push((is_own, stock.value.index()));
                }
            }
            stocks[at] = stock;
        }
        for (is_own, value) in crosses {
            for row in rows.clone() {
                if total.rows.iter().any(|it| it.index() == row) == is_own
                    && self.sheet.names_row(row)
                    && self.sheet.cell(row, value).is_none()
                {
                    self.propose(row, value, false);
                }
            }
        }
        self.conclude(why)
    }
}
