//! What is known of a model so far, with a running count for each line.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::combinations::Cages;
use super::counts::Counts;
use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::steps::lines::Tallies;
use crate::steps::{Argument, Fact, Step, Technique};
use crate::variables::Model;
use crate::variables::model::{Literal, Parts};
use crate::variables::options::Scope;

/// Literals of which at most one holds: the values of a variable, or a count in a rule.
#[derive(Debug)]
#[non_exhaustive]
pub struct Line {
    /// The rule that says so. A variable's own values need none.
    pub clue: Option<ClueId>,
    /// Its members.
    pub literals: Vec<Literal>,
    /// Whether one of them must hold.
    pub is_needed: bool,
    /// How many are known to hold.
    pub ticks: usize,
    /// How many are not known to fail.
    pub left: usize,
}

impl Line {
    pub(super) fn tallies(&self) -> Tallies {
        Tallies {
            min: self.is_needed.into(),
            max: 1,
            ticks: self.ticks,
            open: self.left - self.ticks,
        }
    }
}

/// The marks made so far on a model, and its lines: all that a technique looks at.
#[derive(Debug)]
pub struct Worksheet {
    pub(super) model: Model,
    pub(super) scope: Scope,
    pub(super) lines: Vec<Line>,
    /// For each choice, its lines, and the sign that it has in each.
    pub(super) lines_of: Vec<Vec<(usize, bool)>>,
    /// For each variable that is not a flag, its own line.
    pub(super) own_lines: Vec<usize>,
    /// For each rule that is kept, its first line.
    first_lines: Vec<Option<usize>>,
    pub(super) marks: Vec<Option<bool>>,
    pub(super) trail: Vec<usize>,
    /// How far each rung of the ladder has read: through every line or rule once, and then along
    /// the trail.
    pub(super) cursors: Vec<usize>,
    /// The rung whose turn it is.
    pub(super) rung: usize,
    /// These three are worked out when a technique first needs them.
    counts: OnceLock<Arc<Counts>>,
    cages: OnceLock<Arc<Cages>>,
    pub(super) families: Option<Vec<Vec<usize>>>,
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

impl Worksheet {
    /// A sheet that has only the variables of one value filled in.
    pub(super) fn new(
        model: &Model,
        scope: Scope,
        rungs: usize,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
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
        let (marks, trail, cursors) = (vec![None; parts.owners.len()], Vec::new(), vec![0; rungs]);
        let model = model.clone();
        let mut sheet = Self {
            model,
            scope,
            lines,
            lines_of,
            own_lines,
            first_lines,
            marks,
            trail,
            cursors,
            rung: 0,
            counts: OnceLock::new(),
            cages: OnceLock::new(),
            families: None,
        };
        let ticks = (0..parts.owners.len()).map(|choice| Literal { choice, holds: true });
        ticks.filter(|&tick| parts.is_fixed(tick)).for_each(|tick| sheet.mark(tick));
        Ok(sheet)
    }

    /// A line by its index, which the other calls here give.
    pub fn line(&self, line: usize) -> &Line {
        &self.lines[line]
    }

    /// Whether a literal is known to hold, or known to fail.
    #[inline]
    pub fn truth(&self, literal: Literal) -> Option<bool> {
        literal.truth(&self.marks)
    }

    /// That each open choice holds.
    pub fn open(&self) -> impl Iterator<Item = Literal> {
        let open = (0..self.marks.len()).filter(|&choice| self.marks[choice].is_none());
        open.map(|choice| Literal { choice, holds: true })
    }

    pub(super) fn parts(&self) -> &Parts {
        &self.model.0
    }

    pub(super) fn counts(&self) -> &Arc<Counts> {
        self.counts.get_or_init(|| Arc::new(Counts::of(self)))
    }

    pub(super) fn cages(&self) -> &Arc<Cages> {
        self.cages.get_or_init(|| Arc::new(Cages::of(self)))
    }

    /// What is known of these variables: the value of each, or else its crosses.
    pub(super) fn known_of(&self, variables: impl Iterator<Item = usize>) -> Vec<Literal> {
        let mut all = Vec::new();
        for choices in variables.map(|at| self.parts().variables[at].choices()) {
            let known =
                choices.filter_map(|choice| Some(Literal { choice, holds: self.marks[choice]? }));
            match known.clone().find(|literal| literal.holds) {
                Some(tick) => all.push(tick),
                None => all.extend(known),
            }
        }
        all
    }

    /// The first line of the rule with this index, if the rule is kept.
    pub fn line_of(&self, clue: usize) -> Option<usize> {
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
    pub fn members(
        &self,
        line: usize,
        truth: Option<bool>,
    ) -> impl Iterator<Item = Literal> + Clone {
        self.lines[line].literals.iter().copied().filter(move |own| own.truth(&self.marks) == truth)
    }

    /// The lines that hold this literal.
    pub fn lines_with(&self, literal: Literal) -> impl Iterator<Item = usize> + Clone {
        let all = self.lines_of[literal.choice].iter();
        all.filter(move |&&(_, sign)| sign == literal.holds).map(|&(line, _)| line)
    }

    /// Whether a line still needs one of its open literals.
    pub fn is_wanting(&self, line: usize) -> bool {
        self.lines[line].is_needed && self.lines[line].ticks == 0
    }

    /// The first step that `find` makes of a line that has changed since this technique last saw it.
    pub fn read_lines(
        &mut self,
        meter: &mut Meter,
        mut find: impl FnMut(&Self, usize, &mut Meter) -> Result<Option<Step>, Halt>,
    ) -> Result<Option<Step>, Halt> {
        loop {
            meter.charge(1)?;
            let cursor = self.cursors[self.rung];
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
            self.cursors[self.rung] += 1;
        }
    }

    /// The same for `count` subjects of any sort, of which `readers` lists those on each variable.
    pub(super) fn read_changes(
        &mut self,
        count: usize,
        readers: &[Vec<usize>],
        meter: &mut Meter,
        mut find: impl FnMut(&mut Self, usize, &mut Meter) -> Result<Option<Step>, Halt>,
    ) -> Result<Option<Step>, Halt> {
        // Nothing changes during one call, so each subject needs one look.
        let mut seen = BTreeSet::new();
        if count == 0 {
            return Ok(None);
        }
        loop {
            meter.charge(1)?;
            let cursor = [self.cursors[self.rung]];
            let subjects = match cursor[0].checked_sub(count).map(|at| self.trail.get(at)) {
                None => &cursor[..],
                Some(Some(&choice)) => &readers[self.parts().owners[choice]],
                Some(None) => return Ok(None),
            };
            for &subject in subjects.iter().filter(|&&subject| seen.insert(subject)) {
                if let Some(step) = find(self, subject, meter)? {
                    return Ok(Some(step));
                }
            }
            self.cursors[self.rung] += 1;
        }
    }

    /// A step from the rules of these lines and these known literals. With no conclusions, it is
    /// a contradiction.
    pub fn step(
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
    pub fn clues(&self, lines: impl IntoIterator<Item = usize>) -> Vec<ClueId> {
        let mut clues: Vec<_> =
            lines.into_iter().filter_map(|line| self.lines[line].clue).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// That each literal of a line which is known to fail does fail.
    pub fn crosses(&self, line: usize) -> impl Iterator<Item = Literal> {
        self.members(line, Some(false)).map(Literal::negated)
    }

    /// An argument about these literals: the variable and the value of each.
    pub(super) fn about(&self, literals: impl IntoIterator<Item = Literal>) -> Argument {
        let meanings = literals.into_iter().map(|literal| self.parts().meaning(literal.choice));
        let (variables, values) = meanings.unzip();
        Argument::Variables { variables, values }
    }
}
