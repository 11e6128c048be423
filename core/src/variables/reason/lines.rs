//! The techniques that look at one line.

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::steps::lines::Finding;
use crate::steps::{Argument, Method, Step, Technique};
use crate::variables::model::{Literal, RuleBody};

impl Worksheet {
    /// The next step by one of the general techniques, if there is one.
    pub fn find(
        &mut self,
        technique: Technique,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        use Technique::*;
        match technique {
            NakedSet | HiddenSet => self.naked_or_hidden_set(technique, method, meter),
            Quota | Continuation => self.quota(technique, meter),
            Combinations => self.combinations(meter),
            CutOff | Loop => self.on_graphs(technique, meter),
            OverlappingCounts => self.overlapping_counts(meter),
            CountSet => self.count_set(meter),
            Arrangements => self.arrangements(meter),
            _ => self.read_lines(meter, |sheet, line, meter| match technique {
                CrossOut => Ok(sheet.cross_out(line)),
                DirectEntry => Ok(sheet.direct_entry(line)),
                LastOneStanding => Ok(sheet.last_one(technique, line)),
                Overlap => sheet.overlap(technique, line, meter),
                _ => Ok(None),
            }),
        }
    }

    /// A rule that has one mark to choose from states it.
    fn direct_entry(&self, line: usize) -> Option<Step> {
        let clue = self.lines[line].clue.filter(|_| self.lines[line].literals.len() == 1)?;
        let is_count = matches!(self.parts().rules[clue.index()].kind, RuleBody::Count(_));
        self.last_one(Technique::DirectEntry, line).filter(|_| is_count)
    }

    /// A line has room for one tick, so the rest are crosses, and a second tick is too many.
    pub(super) fn cross_out(&self, line: usize) -> Option<Step> {
        let is_full = self.lines[line].tallies().cross_out()? == Finding::Fill;
        let cited = self.members(line, Some(true)).take(2);
        let rest = self.members(line, None).map(Literal::negated).filter(|_| is_full);
        Some(self.step((Technique::CrossOut, self.about(cited.clone())), [line], cited, rest))
    }

    /// A line that needs a tick has one place left for it, or none.
    pub fn last_one(&self, technique: Technique, line: usize) -> Option<Step> {
        self.lines[line].tallies().last_one()?;
        let last = self.members(line, None);
        let subject = last.clone().chain(self.lines[line].literals.iter().copied()).take(1);
        Some(self.step((technique, self.about(subject)), [line], self.crosses(line), last))
    }

    /// A literal that shares a line with every option of a needed line would leave it none.
    pub fn overlap(
        &self,
        technique: Technique,
        line: usize,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        let options = self.members(line, None);
        let Some(first) = options.clone().next().filter(|_| self.is_wanting(line)) else {
            return Ok(None);
        };
        let shared = |a: Literal, b: Literal| {
            self.lines_with(a).find(|&own| self.lines_with(b).any(|other| other == own))
        };
        let is_outside =
            |rival: &Literal| self.lines_of[rival.choice].iter().all(|own| own.0 != line);
        let (mut links, mut beaten) = (Vec::new(), Vec::new());
        for crossing in self.lines_with(first).filter(|&other| other != line) {
            for rival in self.members(crossing, None).filter(is_outside) {
                meter.charge(1 + self.lines[line].literals.len() / 8)?;
                let own = options.clone().map(|option| shared(rival, option));
                if own.clone().any(|link| link.is_none()) {
                    continue;
                } else if beaten.is_empty() {
                    links.extend(own.clone().flatten());
                }
                // One step keeps to one argument: rivals that need other links come later.
                if own.flatten().all(|link| links.contains(&link)) {
                    beaten.push(rival.negated());
                }
            }
        }
        Ok((!beaten.is_empty()).then(|| {
            let argument = Argument::Rules {
                subjects: self.clues([line]),
                others: self.clues(links.iter().copied()),
            };
            self.step(
                (technique, argument),
                links.into_iter().chain([line]),
                self.crosses(line),
                beaten,
            )
        }))
    }
}
