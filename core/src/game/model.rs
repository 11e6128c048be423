//! A game on a model. It has a cell for each value of a variable, and one for a flag.

use super::Progress;
use super::board::{Cells, Shown};
use crate::base::{Error, Limits, Meter};
use crate::model::ClueId;
use crate::reason::CluePart;
use crate::steps::{Fact, Method, PartId, Step};
use crate::variables::model::RuleBody;
use crate::variables::{Literal, Model, Options, VariableId, Worksheet};

/// Enough to fill in the variables that a layout does not show.
const WORK_TO_FINISH: u64 = 20_000_000;

impl Cells for Model {
    fn check_cell(&self, _: Fact) -> Result<(), Error> {
        Ok(())
    }

    fn routine(
        &self,
        marks: &[Fact],
        method: Method,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Error> {
        Ok(Worksheet::routine(self, marks, method, meter)?.1)
    }

    /// Each rule is one part.
    fn clue_parts(&self, marks: &[Fact], limits: &Limits) -> Result<Vec<CluePart>, Error> {
        let meter = &mut Meter::start(limits);
        let verdicts = Worksheet::routine(self, marks, Method::new(), meter)?.0.verdicts(meter)?;
        let part = |(clue, verdict)| CluePart {
            id: PartId { clue, index: 0 },
            used_up: verdict == Some(true),
            broken: verdict == Some(false),
        };
        Ok(self.clues().zip(verdicts).map(part).collect())
    }

    fn broken_clues(&self, marks: &[Fact], limits: &Limits) -> Result<Vec<ClueId>, Error> {
        let parts = Cells::clue_parts(self, marks, limits)?;
        Ok(parts.into_iter().filter(|part| part.broken).map(|part| part.id.clue).collect())
    }

    /// The places in the answer are the variables, or those that a layout shows. A blank flag counts
    /// as false where a rule that allows one mark has another, or on a layout if a solution then
    /// fits, so that a player who makes only ticks can finish.
    fn progress(&self, shown: &Shown) -> Progress {
        let parts = &*self.0;
        let truth = |literal: Literal| {
            let tick = parts.fact(Literal { holds: true, ..literal });
            shown.get(&tick).map(|&holds| holds == literal.holds)
        };
        let mut is_settled = vec![false; parts.owners.len()];
        for group in parts.rules.iter().flat_map(|rule| rule.groups()) {
            if group.literals.iter().any(|&literal| truth(literal) == Some(true)) {
                group.literals.iter().for_each(|literal| is_settled[literal.choice] = true);
            }
        }
        let places: Vec<_> = match &parts.layout {
            Some(layout) => layout
                .cells
                .iter()
                .map(|it| it.0)
                .chain(layout.edges.iter().map(|it| it.0))
                .collect(),
            None => self.variables().collect(),
        };
        let value_of = |id: VariableId| {
            let variable = &parts.variables[id.index()];
            let has = |&at: &usize| truth(variable.literal(at)) == Some(true);
            let at =
                (0..variable.values.len()).find(has).or((variable.values.len() == 1).then_some(0));
            at.map(|at| id.is(variable.values[at].clone()))
        };
        let blank = |id: VariableId| parts.variables[id.index()].is_flag.then(|| id.is(false));
        let filled: Option<Vec<_>> =
            places.iter().map(|&id| value_of(id).or_else(|| blank(id))).collect();
        let may_search = parts.layout.is_some()
            && !parts.rules.iter().any(|rule| matches!(rule.kind, RuleBody::Callback(_)));
        let is_whole = filled.filter(|_| may_search).is_some_and(|filled| {
            let marks = filled.into_iter().chain(self.variables().filter_map(value_of));
            let options = Options::from(Limits::new().work(WORK_TO_FINISH)).given(marks);
            self.solutions(&options).is_ok_and(|mut all| matches!(all.next(), Some(Ok(_))))
        });
        let answered = places.iter().map(|id| &parts.variables[id.index()]).filter(|variable| {
            let has = |value| truth(variable.literal(value)) == Some(true);
            variable.values.len() == 1
                || (0..variable.values.len()).any(has)
                || variable.is_flag && (is_whole || is_settled[variable.first_choice])
        });
        Progress::new(shown, parts.owners.len(), [answered.count(), places.len()])
    }
}
