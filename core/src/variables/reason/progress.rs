//! What a player's marks come to by themselves: their routine, and the rules that they settle.

use super::Worksheet;
use crate::base::{Halt, Meter};
use crate::steps::lines::Finding;
use crate::steps::{Fact, Method, Step, Technique};
use crate::variables::Model;
use crate::variables::options::Scope;

impl Worksheet {
    /// Writes down the marks, and the routine that the method allows: cross-outs, and the last
    /// value of a variable. Marks that clash stop nothing.
    pub(crate) fn routine(
        model: &Model,
        marks: &[Fact],
        method: Method,
        meter: &mut Meter,
    ) -> Result<(Self, Vec<Step>), Halt> {
        let scope = Scope { given: Vec::new(), kept: model.clues().collect() };
        let (mut sheet, mut steps) = (Self::new(model, scope, 1, meter)?, Vec::new());
        sheet.write(marks);
        let find = |sheet: &Self, line: usize, _: &mut Meter| {
            let (tallies, is_own) = (sheet.lines[line].tallies(), sheet.lines[line].clue.is_none());
            let step = match (tallies.cross_out(), tallies.last_one()) {
                (Some(Finding::Fill), _) => sheet.cross_out(line),
                (_, Some(Finding::Fill)) if is_own => {
                    sheet.last_one(Technique::LastOneStanding, line)
                }
                _ => None,
            };
            Ok(step.filter(|step| method.allows(step.technique)))
        };
        while let Some(step) = sheet.read_lines(meter, find)? {
            sheet.write(&step.conclusions);
            steps.push(step);
        }
        Ok((sheet, steps))
    }

    fn write(&mut self, facts: &[Fact]) {
        for &fact in facts {
            let open = self.parts().stated(fact).filter(|&literal| self.truth(literal).is_none());
            open.into_iter().for_each(|literal| self.mark(literal));
        }
    }

    /// For each rule, whether the marks make it true or false.
    pub(crate) fn verdicts(&self, meter: &mut Meter) -> Result<Vec<Option<bool>>, Halt> {
        self.parts().rules.iter().map(|rule| self.parts().judge(&self.marks, rule, meter)).collect()
    }
}
