//! Counts and sums over different rows, set against the values that there are to go round.

use crate::evaluate::Interval;
use crate::reason::node::{Claim, Node, Totalled};
use crate::reason::turn::{Flow, Turn};
use crate::steps::{Argument, Miss, Step, Stock, Total};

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

    fn is_in_reach(&self, claim: Claim, it: &Totalled, (low, high): (i64, i64)) -> bool {
        let truth = match (self.program.node(claim), it.target) {
            (Node::Among(among), _) => among.verdict(low as usize, high as usize),
            (_, Some((factor, comparator, number))) => Interval::new(low, high)
                .times(Interval::point(factor))
                .compare(comparator, Interval::point(number)),
            _ => None,
        };
        truth != Some(!claim.holds)
    }

    /// If these stocks put the total out of reach, which ends of its range show that.
    fn missed(&self, claim: Claim, it: &Totalled, stocks: &[Stock]) -> Option<[bool; 2]> {
        let Some((low, high)) = it.total.range(stocks) else { return Some([true; 2]) };
        (!self.is_in_reach(claim, it, (low, high))).then_some(())?;
        let [lightest, heaviest] = [stocks.first()?, stocks.last()?]
            .map(|stock| stock.weight.saturating_mul(it.total.rows.len() as i64));
        let ends =
            [(lightest, high), (low, heaviest)].map(|ends| self.is_in_reach(claim, it, ends));
        Some(if ends[0] == ends[1] { [true; 2] } else { ends })
    }

    fn count_out(&mut self, goal: usize, it: &Totalled) -> Flow {
        let (claim, total) = (self.agenda.goals[goal].claim, &it.total);
        let (category, owner) =
            (total.category.index(), self.sheet.category(total.rows[0].index()));
        let (values, rows) = (self.sheet.items(category), self.sheet.items(owner));
        self.meter.charge(rows.len() * (values.len() + total.rows.len()) / 8)?;
        let mut stocks =
            total.stocks(&self.program.puzzle, |a, b| self.sheet.cell(a.index(), b.index()));
        let why = |turn: &Self, step: &mut Step, misses| {
            turn.cite_goal(goal, step);
            for row in rows.clone() {
                let is_placed = turn.sheet.line(row, category).ticks > 0;
                turn.sheet.cite_line(row, category, is_placed, &mut step.premises);
            }
            step.argument = Argument::Total(Total { misses, ..total.clone() });
        };
        if let Some(ends) = self.missed(claim, it, &stocks) {
            return self.fail(|turn, step| why(turn, step, vec![Miss { tried: None, ends }]));
        } else if values.len() > TRIED {
            return Ok(());
        }
        self.meter.charge(values.len() * values.len() / 8)?;
        let mut misses = Vec::new();
        for at in 0..stocks.len() {
            let stock = stocks[at];
            for is_own in [true, false].into_iter().filter(|_| stock.most > stock.held) {
                stocks[at] = stock.tried(is_own);
                let tried = Some((stock.value, is_own));
                misses.extend(self.missed(claim, it, &stocks).map(|ends| Miss { tried, ends }));
            }
            stocks[at] = stock;
        }
        for (value, is_own) in misses.iter().filter_map(|miss| miss.tried) {
            let value = value.index();
            for row in rows.clone() {
                if total.rows.iter().any(|it| it.index() == row) == is_own
                    && self.sheet.names_row(row)
                    && self.sheet.cell(row, value).is_none()
                {
                    self.propose(row, value, false);
                }
            }
        }
        self.conclude(|turn, step| why(turn, step, misses))
    }
}
