//! How a kind of puzzle speaks, and how a plain model does: of variables, values and labels.

use super::model::{Literal, RuleBody, Variable};
use super::terms::spelled;
use super::{Model, Solution};
use crate::model::ClueId;
use crate::steps::{Argument, Step, Technique};
use crate::wording::grammar::list;
use crate::wording::{Sentence, SentencePiece, say};

/// The words of a kind that stands on a model. They have no capital and no full stop. A [`Model`]
/// is a voice too, for whatever a kind would say as it does.
pub trait Voice {
    /// What a rule is called.
    fn rule_name(&self, clue: ClueId) -> Sentence;

    /// What a rule says.
    fn rule(&self, clue: ClueId) -> Sentence;

    /// That all of these hold.
    fn literals(&self, literals: &[Literal]) -> Sentence;

    /// Why these crosses follow from a choice that was made, if the kind has words for that.
    fn ruled_out(&self, _crosses: &[Literal], _choice: Literal) -> Option<Sentence> {
        None
    }

    /// A step's argument, if its technique has words of its own.
    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence>;

    /// The solution in which these choices are true, in lines. They are in rising order.
    fn solution(&self, choices: &[usize]) -> String;
}

fn joined(names: &[impl AsRef<str>], last: &str) -> Sentence {
    Sentence::list(names.iter().map(|name| SentencePiece::Name(name.as_ref().into())), last)
}

impl Model {
    fn variable_of(&self, literal: Literal) -> &Variable {
        &self.0.variables[self.0.owners[literal.choice]]
    }

    fn value_name(&self, literal: Literal) -> String {
        let variable = self.variable_of(literal);
        spelled(&variable.values[variable.value_of(literal.choice)]).to_string()
    }

    /// The different variables of some literals, and their different values.
    fn names(&self, literals: &[Literal]) -> [Vec<String>; 2] {
        let mut names = [Vec::new(), Vec::new()];
        for &literal in literals {
            let own = [self.variable_of(literal).name.to_string(), self.value_name(literal)];
            for (known, name) in names.iter_mut().zip(own) {
                known.extend((!known.contains(&name)).then_some(name));
            }
        }
        names
    }
}

impl Voice for Model {
    fn rule_name(&self, clue: ClueId) -> Sentence {
        let label = &self.0.rules[clue.index()].label;
        let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
        SentencePiece::Clue(
            clue,
            if is_number { format!("rule {label}") } else { format!("\"{label}\"") },
        )
        .into()
    }

    fn rule(&self, clue: ClueId) -> Sentence {
        let rule = &self.0.rules[clue.index()];
        let names: Vec<_> =
            rule.reads.iter().map(|&at| self.0.variables[at].name.as_str()).collect();
        let names = joined(&names, "and");
        match &rule.kind {
            RuleBody::Count(group) => {
                let marks: Vec<_> =
                    group.literals.iter().map(|&own| self.0.describe(own)).collect();
                let count = if group.min == 0 { "at most" } else { "exactly" };
                say![count, " one of these holds: ", marks.join("; ")]
            }
            RuleBody::AllDifferent(_) => say!["the values of ", names, " all differ"],
            RuleBody::Table(rows) => {
                say!["the values of ", names, " are a row of a table of ", rows.len().to_string()]
            }
            RuleBody::Sum(_, comparator) => {
                say!["a sum over ", names, " is ", comparator.symbol(), " its total"]
            }
            RuleBody::Callback(_) => say!["the values of ", names, " pass a callback"],
            RuleBody::Interchangeable(_) => {
                say!["the interchangeable values are first used in their order, by ", names]
            }
            RuleBody::CycleTypes(_) => {
                say!["the permutation ", names, " has consecutive cycles, longest first"]
            }
        }
    }

    fn literals(&self, literals: &[Literal]) -> Sentence {
        let is_cross = |own: &Literal| !own.holds && !self.variable_of(*own).is_flag;
        let (crosses, rest): (Vec<_>, Vec<_>) = literals.iter().copied().partition(is_cross);
        let described = |own| Sentence::from(SentencePiece::Name(self.0.describe(own)));
        let mut parts: Vec<_> = rest.into_iter().map(described).collect();
        match self.names(&crosses) {
            [variables, values] if variables.len() > 1 && values.len() == 1 => {
                parts.push(say![joined(&variables, "and"), " are not ", &values[0]]);
            }
            _ => {
                for alike in
                    crosses.chunk_by(|a, b| self.0.owners[a.choice] == self.0.owners[b.choice])
                {
                    let [variables, values] = self.names(alike);
                    parts.push(say![joined(&variables, "and"), " is not ", joined(&values, "or")]);
                }
            }
        }
        list(parts)
    }

    fn argument(&self, step: &Step, _: &[Literal], found: &[Literal]) -> Option<Sentence> {
        let Argument::Variables { variables, values } = &step.argument else { return None };
        let literal = |(&at, &value): (&usize, &usize)| self.0.variables[at].literal(value);
        let about: Vec<_> = variables.iter().zip(values).map(literal).collect();
        let ([variables, values], clue) = (self.names(&about), step.clues.first().copied());
        let (variable, value) = (joined(variables.get(..1)?, ""), values.first()?);
        let Some(clue) = clue else {
            return match (step.technique, found) {
                (Technique::LastOneStanding, []) => Some(say![variable, " has no value left"]),
                (Technique::LastOneStanding, _) => {
                    Some(say!["only ", value, " is left for ", variable])
                }
                _ => None,
            };
        };
        let (name, so) = (self.rule_name(clue), say![", so ", self.literals(found)]);
        let (all, taken) = (joined(&variables, "and"), joined(&values, "and"));
        let is_on_values = matches!(
            self.0.rules[clue.index()].kind,
            RuleBody::AllDifferent(_) | RuleBody::CycleTypes(_)
        );
        let words = match (step.technique, found.is_empty()) {
            _ if !is_on_values => return None,
            (Technique::CrossOut, false) => say![variable, " is ", value, so],
            (Technique::CrossOut, true) => say![all, " are both ", value],
            (Technique::LastOneStanding, false) => say!["only ", variable, " can be ", value],
            (Technique::LastOneStanding, true) => say!["nothing is left that can be ", value],
            (Technique::NakedSet, false) => say![all, " use up ", taken, so],
            (Technique::NakedSet, true) => {
                say![all, " have only ", taken, " between them, which are too few"]
            }
            (Technique::HiddenSet, false) => say!["only ", all, " can take ", taken, so],
            (Technique::HiddenSet, true) => {
                say!["only ", all, " can take ", taken, ", and they are too few"]
            }
            _ => return None,
        };
        Some(say!["in ", name, ", ", words])
    }

    fn solution(&self, choices: &[usize]) -> String {
        Solution::of_choices(self, choices.iter().copied()).to_string()
    }
}
