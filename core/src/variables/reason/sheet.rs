//! What is known so far, with a running count for each line.

use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::steps::{Argument, Fact, Step, Technique};
use crate::variables::Model;
use crate::variables::model::{Literal, Parts};
use crate::variables::options::Scope;

/// Literals of which at most one holds.
pub(crate) struct Line {
    /// The rule that says so. A variable's own values need none.
    pub(crate) clue: Option<ClueId>,
    pub(crate) literals: Vec<Literal>,
    /// Whether one of them must hold.
    pub(crate) is_needed: bool,
    /// How many are known to hold, and how many are not known to fail.
    pub(crate) ticks: usize,
    pub(crate) left: usize,
}

/// The techniques that keep their place in what is still to be looked at.
#[derive(Clone, Copy)]
pub(crate) enum Reader {
    DirectEntry,
    CrossOut,
    LastOne,
    Overlap,
    Duplicate,
    ClueCheck,
}

/// How far each reader has come: through every line or rule once, and then along the trail.
pub(super) type Cursors = [usize; 6];

pub(crate) struct Sheet {
    pub(crate) model: Model,
    pub(crate) scope: Scope,
    pub(crate) lines: Vec<Line>,
    /// For each choice, its lines, and the sign that it has in each.
    pub(super) lines_of: Vec<Vec<(usize, bool)>>,
    /// For each variable that is not a flag, its own line.
    pub(super) own_lines: Vec<usize>,
    /// For each rule that is kept, its first line.
    first_lines: Vec<Option<usize>>,
    pub(crate) marks: Vec<Option<bool>>,
    pub(super) trail: Vec<usize>,
    pub(super) cursors: Cursors,
}

impl Parts {
    pub(crate) fn fact(&self, literal: Literal) -> Fact {
        let (variable, value) = self.meaning(literal.choice);
        Fact::Value { variable, value, holds: literal.holds }
    }

    /// The literal that a fact states, if it is a fact of this model.
    pub(crate) fn stated(&self, fact: Fact) -> Option<Literal> {
        let Fact::Value { variable, value, holds } = fact else { return None };
        let variable = self.variables.get(variable).filter(|own| value < own.values.len())?;
        Some(if holds { variable.literal(value) } else { variable.literal(value).negated() })
    }

    /// Whether a literal holds because its variable has no other value.
    fn is_fixed(&self, literal: Literal) -> bool {
        literal.holds && self.variables[self.owners[literal.choice]].values.len() == 1
    }
}

impl Sheet {
    /// A sheet that has only the variables of one value filled in.
    pub(super) fn new(model: &Model, scope: Scope, meter: &mut Meter) -> Result<Self, Halt> {
        let parts = &*model.0;
        let (mut lines, mut lines_of) = (Vec::new(), vec![Vec::new(); parts.owners.len()]);
        let mut add = |lines: &mut Vec<Line>, clue, literals: Vec<Literal>, min: usize| {
            literals.iter().for_each(|own| lines_of[own.choice].push((lines.len(), own.holds)));
            let left = literals.len();
            lines.push(Line { clue, literals, is_needed: min > 0, ticks: 0, left });
            meter.charge(1 + left)
        };
        let (mut own_lines, mut first_lines) = (Vec::new(), vec![None; parts.rules.len()]);
        for variable in &parts.variables {
            own_lines.push(lines.len());
            variable.group().map_or(Ok(()), |group| add(&mut lines, None, group.literals, 1))?;
        }
        for &clue in &scope.kept {
            first_lines[clue.index()] = Some(lines.len());
            for group in parts.rules[clue.index()].groups() {
                add(&mut lines, Some(clue), group.literals.clone(), group.min)?;
            }
        }
        let (marks, trail, cursors) = (vec![None; parts.owners.len()], Vec::new(), [0; 6]);
        let model = model.clone();
        let mut sheet =
            Self { model, scope, lines, lines_of, own_lines, first_lines, marks, trail, cursors };
        let ticks = (0..parts.owners.len()).map(|choice| Literal { choice, holds: true });
        ticks.filter(|&tick| parts.is_fixed(tick)).for_each(|tick| sheet.mark(tick));
        Ok(sheet)
    }

    pub(crate) fn parts(&self) -> &Parts {
        &self.model.0
    }

    /// The first line of a rule, if the rule is kept.
    pub(crate) fn line_of(&self, clue: usize) -> Option<usize> {
        self.first_lines[clue]
    }

    /// Makes an open literal true.
    pub(super) fn mark(&mut self, literal: Literal) {
        self.marks[literal.choice] = Some(literal.holds);
        self.trail.push(literal.choice);
        for &(line, sign) in &self.lines_of[literal.choice] {
            let line = &mut self.lines[line];
            if sign == literal.holds { line.ticks += 1 } else { line.left -= 1 }
        }
    }

    pub(super) fn take_back(&mut self, length: usize) {
        for choice in self.trail.drain(length..) {
            let mark = self.marks[choice].take();
            for &(line, sign) in &self.lines_of[choice] {
                let line = &mut self.lines[line];
                if Some(sign) == mark { line.ticks -= 1 } else { line.left += 1 }
            }
        }
    }

    /// The literals of a line that are known to hold, known to fail, or open.
    pub(crate) fn members(
        &self,
        line: usize,
        truth: Option<bool>,
    ) -> impl Iterator<Item = Literal> + Clone {
        self.lines[line].literals.iter().copied().filter(move |own| own.truth(&self.marks) == truth)
    }

    /// The lines that hold this literal.
    pub(crate) fn lines_with(&self, literal: Literal) -> impl Iterator<Item = usize> + Clone {
        let all = self.lines_of[literal.choice].iter();
        all.filter(move |&&(_, sign)| sign == literal.holds).map(|&(line, _)| line)
    }

    /// Whether a line still needs one of its open literals.
    pub(crate) fn is_wanting(&self, line: usize) -> bool {
        self.lines[line].is_needed && self.lines[line].ticks == 0
    }

    /// The first step that `find` makes of a line that has changed since this reader last saw it.
    pub(crate) fn read_lines(
        &mut self,
        reader: Reader,
        meter: &mut Meter,
        mut find: impl FnMut(&Self, usize, &mut Meter) -> Result<Option<Step>, Halt>,
    ) -> Result<Option<Step>, Halt> {
        loop {
            meter.charge(1)?;
            let cursor = self.cursors[reader as usize];
            let first = [(cursor, true)];
            let lines = match cursor.checked_sub(self.lines.len()).map(|at| self.trail.get(at)) {
                None => &first[..],
                Some(Some(&choice)) => &self.lines_of[choice],
                Some(None) => return Ok(None),
            };
            for &(line, _) in lines {
                if let Some(step) = find(self, line, meter)? {
                    return Ok(Some(step));
                }
            }
            self.cursors[reader as usize] += 1;
        }
    }

    /// A step from the rules of these lines and these known literals.
    pub(crate) fn step(
        &self,
        (technique, argument): (Technique, Argument),
        lines: impl IntoIterator<Item = usize>,
        premises: impl IntoIterator<Item = Literal>,
        conclusions: impl IntoIterator<Item = Literal>,
    ) -> Step {
        let (parts, mut step) = (self.parts(), Step::new(technique, argument));
        let facts = |literals: &mut dyn Iterator<Item = Literal>| {
            let mut facts: Vec<_> = literals.map(|literal| parts.fact(literal)).collect();
            facts.sort_unstable();
            facts.dedup();
            facts
        };
        step.clues = self.clues(lines);
        step.premises = facts(&mut premises.into_iter().filter(|&own| !parts.is_fixed(own)));
        step.conclusions = facts(&mut conclusions.into_iter());
        step
    }

    /// The rules of these lines, in listed order.
    pub(crate) fn clues(&self, lines: impl IntoIterator<Item = usize>) -> Vec<ClueId> {
        let mut clues: Vec<_> =
            lines.into_iter().filter_map(|line| self.lines[line].clue).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// That each literal of a line which is known to fail does fail.
    pub(crate) fn crosses(&self, line: usize) -> impl Iterator<Item = Literal> {
        self.members(line, Some(false)).map(Literal::negated)
    }

    /// An argument about these literals: the variable and the value of each.
    pub(super) fn about(&self, literals: impl IntoIterator<Item = Literal>) -> Argument {
        let meanings = literals.into_iter().map(|literal| self.parts().meaning(literal.choice));
        let (variables, values) = meanings.unzip();
        Argument::Variables { variables, values }
    }
}
