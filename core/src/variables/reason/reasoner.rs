//! A model, as the ladder and suppositions see it.

use std::sync::Arc;

use super::Techniques;
use super::clue_check::Checks;
use super::worksheet::Worksheet;
use crate::base::{Error, FaultKind, Halt, Meter, Sort};
use crate::model::ClueId;
use crate::search::Solver;
use crate::steps::reasoner::{Choice, Progress, Reasoner};
use crate::steps::{Argument, Fact, Level, Method, Step, Technique};
use crate::variables::Model;
use crate::variables::lower::{Lowered, ModelEncoding};
use crate::variables::model::Literal;
use crate::variables::options::Scope;

/// The search, and what the solutions that it has found are known to allow.
struct Witnesses {
    solver: Solver,
    encoding: Arc<ModelEncoding>,
    /// For each choice, whether some solution has it false, and true, where that is known.
    possible: Vec<[Option<bool>; 2]>,
}

pub(crate) struct ModelReasoner {
    sheet: Worksheet,
    techniques: Box<dyn Techniques>,
    checks: Checks,
    /// A given mark that denies another, or the only value of its variable.
    clash: Option<Literal>,
    witnesses: Option<Witnesses>,
}

impl ModelReasoner {
    pub(crate) fn new(
        model: &Model,
        techniques: Box<dyn Techniques>,
        scope: &Scope,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let ladder = techniques.ladder();
        let levels = ladder.iter().map(|technique| technique.level());
        if !levels.chain([Level::Hard]).is_sorted() {
            let message = "the kind's ladder is out of order; list its easy, medium and hard \
                           techniques in turn, and leave suppositions out";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        Ok(Self::start(model, techniques, scope, meter)?)
    }

    /// The same, for a ladder that is known to be in order.
    pub(crate) fn start(
        model: &Model,
        techniques: Box<dyn Techniques>,
        scope: &Scope,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let ladder = techniques.ladder();
        let mut sheet = Worksheet::new(model, scope.clone(), ladder.len(), meter)?;
        let mut clash = None;
        for &literal in &scope.given {
            match literal.truth(&sheet.marks) {
                None => sheet.mark(literal),
                Some(true) => {}
                Some(false) => clash = Some(literal),
            }
        }
        Ok(Self { checks: Checks::of(&sheet, ladder), sheet, techniques, clash, witnesses: None })
    }

    fn make(&mut self, step: Option<Step>, log: Option<&mut Vec<Step>>) -> Progress {
        let Some(step) = step else { return Progress::Stuck };
        step.conclusions.iter().for_each(|&fact| self.assume(fact));
        let progress =
            if step.is_contradiction() { Progress::Contradiction } else { Progress::Advanced };
        log.into_iter().zip([step]).for_each(|(log, step)| log.push(step));
        progress
    }

    fn clash_step(&self) -> Option<Step> {
        let sides = self.clash.map(|literal| [literal, literal.negated()])?;
        Some(self.sheet.step((Technique::DirectEntry, Argument::Plain), [], sides, []))
    }

    fn options(&self, line: usize) -> Vec<Fact> {
        self.sheet.members(line, None).map(|literal| self.sheet.parts().fact(literal)).collect()
    }

    fn is_in_needed_line(&self, tick: Literal) -> bool {
        self.sheet.lines_with(tick).any(|line| self.sheet.lines[line].is_needed)
    }
}

impl Reasoner for ModelReasoner {
    type Checkpoint = (usize, Vec<usize>);

    fn ladder(&self) -> &'static [Technique] {
        self.techniques.ladder()
    }

    fn given(&self) -> Vec<Fact> {
        self.sheet.scope.given.iter().map(|&literal| self.sheet.parts().fact(literal)).collect()
    }

    fn clues(&self) -> Vec<ClueId> {
        self.sheet.scope.kept.clone()
    }

    fn apply(
        &mut self,
        technique: Technique,
        method: Method,
        log: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Progress, Halt> {
        self.sheet.rung = self.ladder().iter().position(|&rung| rung == technique).unwrap_or(0);
        let step = match technique {
            _ if self.clash.is_some() => self.clash_step(),
            Technique::ClueCheck => self.checks.next(&mut self.sheet, meter)?,
            _ => self.techniques.find(technique, method, &mut self.sheet, meter)?,
        };
        Ok(self.make(step, log))
    }

    fn finish(&mut self, log: Option<&mut Vec<Step>>, meter: &mut Meter) -> Result<Progress, Halt> {
        let sheet = &self.sheet;
        if sheet.trail.len() < sheet.marks.len() {
            return Ok(Progress::Stuck);
        }
        meter.charge(sheet.lines.len() / 8)?;
        let broken = |line| {
            sheet.cross_out(line).or_else(|| sheet.last_one(Technique::LastOneStanding, line))
        };
        let step = match self.clash_step().or_else(|| (0..sheet.lines.len()).find_map(broken)) {
            None => self.checks.broken(&mut self.sheet, meter)?,
            step => step,
        };
        Ok(if step.is_none() { Progress::Advanced } else { self.make(step, log) })
    }

    fn assume(&mut self, fact: Fact) {
        self.sheet.parts().stated(fact).into_iter().for_each(|literal| self.sheet.mark(literal));
    }

    fn truth(&self, fact: Fact) -> Option<bool> {
        self.sheet.parts().stated(fact)?.truth(&self.sheet.marks)
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.sheet.trail.len(), self.sheet.cursors.clone())
    }

    fn restore(&mut self, (length, cursors): &Self::Checkpoint) {
        self.sheet.take_back(*length);
        self.sheet.cursors.clone_from(cursors);
    }

    fn known(&self) -> usize {
        self.sheet.trail.len()
    }

    fn choices(&self) -> Vec<Choice> {
        let sheet = &self.sheet;
        let is_choice = |&line: &usize| sheet.is_wanting(line) && sheet.lines[line].left > 1;
        let mut lines: Vec<_> = (0..sheet.lines.len()).filter(is_choice).collect();
        lines.order_by_key(|&line| sheet.lines[line].left);
        let choices =
            lines.into_iter().map(|line| Choice { options: self.options(line), exhaustive: true });
        let loose =
            sheet.open().filter(|&tick| !sheet.lines_with(tick).any(|line| is_choice(&line)));
        let loose =
            loose.map(|tick| Choice { options: vec![sheet.parts().fact(tick)], exhaustive: false });
        choices.chain(loose).collect()
    }

    fn cite_choice(&self, choice: &Choice, step: &mut Step) {
        let sheet = &self.sheet;
        let first = choice.options.first().and_then(|&fact| sheet.parts().stated(fact));
        let mut lines = first.into_iter().flat_map(|first| sheet.lines_with(first));
        if let Some(line) =
            lines.find(|&line| sheet.is_wanting(line) && self.options(line) == choice.options)
        {
            let cited =
                sheet.step((step.technique, Argument::Plain), [line], sheet.crosses(line), []);
            step.clues.extend(cited.clues);
            step.premises.extend(cited.premises);
        }
    }

    fn follows(&mut self, fact: Fact, meter: &mut Meter) -> Result<bool, Halt> {
        let Some(denial) = self.sheet.parts().stated(fact).map(Literal::negated) else {
            return Ok(false);
        };
        let Witnesses { solver, encoding, possible } = match &mut self.witnesses {
            Some(witnesses) => witnesses,
            absent => {
                let Lowered { network, encoding } =
                    Lowered::new(&self.sheet.model, &self.sheet.scope, meter)?;
                let possible = vec![[None; 2]; self.sheet.marks.len()];
                absent.insert(Witnesses { solver: Solver::new(network), encoding, possible })
            }
        };
        let side = usize::from(denial.holds);
        if possible[denial.choice][side].is_none() {
            if solver.solve(&[encoding.lit(denial)], meter)? {
                meter.charge(possible.len() / 4)?;
                for (choice, sides) in possible.iter_mut().enumerate() {
                    let holds =
                        encoding.lit(Literal { choice, holds: true }).is_true(solver.domains());
                    sides[usize::from(holds)] = Some(true);
                }
            } else {
                possible[denial.choice][side] = Some(false);
                solver.add_clause(vec![!encoding.lit(denial)]);
            }
        }
        Ok(possible[denial.choice][side] == Some(false))
    }

    fn tighten(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
        self.sheet.model.tighten(step, meter)
    }

    fn is_answer(&self, fact: Fact) -> bool {
        let literal = self.sheet.parts().stated(fact);
        literal.is_some_and(|own| own.holds || !self.is_in_needed_line(own.negated()))
    }

    fn open(&self) -> Vec<Fact> {
        self.sheet.open().map(|literal| self.sheet.parts().fact(literal)).collect()
    }
}
