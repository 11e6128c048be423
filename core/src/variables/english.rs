//! A model's part in a walk-through: what is the same for every kind that stands on one.

use std::borrow::Cow;

use super::{Literal, Model, Voice};
use crate::base::Error;
use crate::model::ClueId;
use crate::steps::{Argument, Fact, Step};
use crate::wording::foreign::require;
use crate::wording::{Narrator, Sentence, say};

/// More marks than this are counted, not listed.
const LISTED: usize = 8;

pub(crate) struct ModelNarrator<'a> {
    pub(crate) model: &'a Model,
    pub(crate) voice: &'a dyn Voice,
}

impl ModelNarrator<'_> {
    fn stated(&self, facts: &[Fact]) -> Vec<Literal> {
        facts.iter().filter_map(|&fact| self.model.literal(fact)).collect()
    }

    fn has_facts(&self, facts: &[Fact]) -> bool {
        facts.iter().all(|&fact| self.model.literal(fact).is_some())
    }

    fn has_rules(&self, clues: &[ClueId]) -> bool {
        clues.iter().all(|&clue| self.model.label(clue).is_some())
    }

    fn has_step(&self, step: &Step) -> bool {
        let has_argument = match &step.argument {
            Argument::Rules { subjects, others } => {
                self.has_rules(subjects) && self.has_rules(others)
            }
            Argument::Variables { variables, values } => {
                let fact = |(&variable, &value)| Fact::Value { variable, value, holds: true };
                variables.iter().zip(values).all(|pair| self.has_facts(&[fact(pair)]))
            }
            Argument::Refutation(fact) | Argument::Case(fact) => self.has_facts(&[*fact]),
            _ => true,
        };
        has_argument
            && self.has_rules(&step.clues)
            && self.has_facts(&step.premises)
            && self.has_facts(&step.conclusions)
            && step.substeps.iter().chain(&step.folded).all(|inner| self.has_step(inner))
    }
}

impl Narrator for ModelNarrator<'_> {
    fn check_clue(&self, clue: ClueId) -> Result<(), Error> {
        require(self.has_rules(&[clue]), "rule")
    }

    fn check_fact(&self, fact: Fact) -> Result<(), Error> {
        require(self.has_facts(&[fact]), "fact")
    }

    fn check_step(&self, step: &Step) -> Result<(), Error> {
        require(self.has_step(step), "step")
    }

    fn closed(&self, words: Sentence) -> Sentence {
        words.closed()
    }

    fn clue_name(&self, clue: ClueId) -> Sentence {
        self.voice.rule_name(clue)
    }

    fn clue_clause(&self, clue: ClueId) -> Sentence {
        self.voice.rule(clue)
    }

    fn fact_clause(&self, fact: Fact) -> Sentence {
        self.findings(&[fact])
    }

    fn findings(&self, facts: &[Fact]) -> Sentence {
        self.voice.literals(&self.stated(facts))
    }

    fn argued(&self, step: &Step) -> Sentence {
        let (premises, found) = (self.stated(&step.premises), self.stated(&step.conclusions));
        if let Some(words) = self.voice.argument(step, &premises, &found) {
            return words;
        }
        let known = match premises.len() {
            ..=LISTED => self.voice.literals(&premises),
            count => format!("the {count} marks that it cites are made").into(),
        };
        let rules = Sentence::list(step.clues.iter().map(|&clue| self.clue_name(clue)), "and");
        let found = self.voice.literals(&found);
        match (known.is_empty(), rules.is_empty(), found.is_empty()) {
            (true, _, true) => say!["no values can meet ", rules],
            (false, true, true) => say!["the marks cannot be right that ", known],
            (false, false, true) => say!["since ", known, ", no values can meet ", rules],
            (true, true, false) => found,
            (true, false, false) => say!["by ", rules, ", ", found],
            (false, true, false) => say!["since ", known, ", ", found],
            (false, false, false) => say!["since ", known, ", by ", rules, " ", found],
        }
    }

    fn unfolded<'s>(&self, step: &'s Step) -> (Cow<'s, Step>, Sentence) {
        let later = step.folded.iter().skip(1).flat_map(|routine| &routine.conclusions);
        let ticks: Vec<_> = later.copied().filter(|fact| fact.holds() == Some(true)).collect();
        let sequel = (!ticks.is_empty()).then(|| say!["then ", self.findings(&ticks)]);
        (Cow::Borrowed(step.folded.first().unwrap_or(step)), sequel.unwrap_or_default())
    }

    fn where_to_look(&self, step: &Step) -> Sentence {
        let subjects = match &step.argument {
            Argument::Rules { subjects, .. } => &subjects[..],
            _ => &step.clues,
        };
        let variable = step.conclusions.first().and_then(|&fact| self.model.mark(fact));
        let variable = variable.and_then(|mark| self.model.name(mark.variable));
        let place = match (subjects.first().filter(|_| step.substeps.is_empty()), variable) {
            (Some(&clue), _) => self.clue_name(clue),
            (None, Some(variable)) => variable.into(),
            (None, None) => "the marks that you have made".into(),
        };
        say!["Look at ", place, "."]
    }

    fn what_to_use(&self, step: &Step) -> Sentence {
        let technique = step.technique.as_str().replace('_', " ");
        say![self.where_to_look(step), " The technique is: ", technique, "."]
    }

    fn answer(&self, facts: &[Fact]) -> Sentence {
        let ticks = self.stated(facts).into_iter().filter(|literal| literal.holds);
        let mut choices: Vec<_> = ticks.map(|tick| tick.choice).collect();
        choices.sort_unstable();
        say!["\n", self.voice.solution(&choices)]
    }

    fn still_open(&self, open: &[Fact]) -> Sentence {
        let mut lines = Sentence::new();
        for &fact in open.iter().take(LISTED) {
            lines.push(say!["\n- whether ", self.fact_clause(fact)]);
        }
        match open.len().saturating_sub(LISTED) {
            0 => lines,
            more => say![lines, "\n- and ", Sentence::number(more), " more"],
        }
    }
}
