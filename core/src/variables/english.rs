//! A model's part in a walk-through: what is the same for every kind that stands on one.

use super::messages::Message::{IsNot, IsToo, Says};
use super::model::RuleBody;
use super::voice::named;
use super::{Literal, Model, Voice};
use crate::base::{Error, Language};
use crate::model::ClueId;
use crate::steps::{Argument, Fact, Ground, Step, Technique};
use crate::wording::foreign::require;
use crate::wording::grammar::list;
use crate::wording::messages::{Message, tell};
use crate::wording::{Narrator, Sentence, Speaker, say};

/// More marks than this are counted, not listed.
const LISTED: usize = 8;
/// A step on more rules than this does not recall what they say.
const RECALLED: usize = 2;

/// Some facts, what a reader is shown for them, and whether that is just themselves.
type Group = (Vec<Fact>, Vec<Fact>, bool);

pub(crate) struct ModelNarrator<'a> {
    pub(crate) model: &'a Model,
    pub(crate) voice: &'a dyn Voice,
}

impl ModelNarrator<'_> {
    fn stated(&self, facts: &[Fact]) -> Vec<Literal> {
        facts.iter().filter_map(|&fact| self.model.literal(fact)).collect()
    }

    /// The marks that a step uses. Those that one tick rules out are told together, by that tick.
    fn known(&self, step: &Step, grounds: Vec<Ground>) -> Sentence {
        let narrator = self as &dyn Narrator;
        let count = grounds.len();
        let mut groups: Vec<Group> = Vec::new();
        for (fact, shown) in grounds {
            let is_said = shown == [fact];
            let alike = groups.iter_mut().find(|(_, other, said)| match is_said {
                true => *said && step.source(other[0]) == step.source(fact),
                false => *other == shown,
            });
            match alike {
                Some((facts, ..)) => facts.push(fact),
                None => groups.push((vec![fact], shown, is_said)),
            }
        }
        if groups.len() > LISTED || step.telling.is_none() && count > LISTED {
            let words = tell!(ManyMarks, count = count.to_string());
            return narrator.cited(words, Sentence::new(), step, &step.premises);
        }
        let alone = |(facts, shown, is_said): &Group| {
            if let (false, &[choice]) = (*is_said, &self.stated(shown)[..])
                && let Some(words) = self.voice.ruled_out(&self.stated(facts), choice)
            {
                return narrator.cited(words, Sentence::new(), step, shown);
            }
            let reason = if *is_said { Sentence::new() } else { self.findings(shown) };
            narrator.cited(self.findings(facts), reason, step, shown)
        };
        let is_alike =
            |a: &Group, b: &Group| self.denied(a).is_some_and(|it| self.denied(b) == Some(it));
        list(groups.chunk_by(is_alike).map(|run| match (run, self.denied(&run[0])) {
            ([_, _, ..], Some(variable)) => self.denials(step, variable, run),
            _ => alone(&run[0]),
        }))
    }

    /// The one variable whose values the group crosses off, if the voice says so in plain words.
    fn denied(&self, (facts, shown, _): &Group) -> Option<usize> {
        let (crosses, owner) = (self.stated(facts), |it: &Literal| self.model.0.owners[it.choice]);
        let variable = crosses.first().map(owner)?;
        let has_own_words = |&choice| self.voice.ruled_out(&crosses, choice).is_some();
        (!self.model.0.variables[variable].is_flag
            && crosses.iter().all(|it| !it.holds && owner(it) == variable)
            && self.voice.speaks_of_variables()
            && !self.stated(shown).iter().any(has_own_words))
        .then_some(variable)
    }

    /// "X is not 1 (y is, step 3) or 2 (step 4)."
    fn denials(&self, step: &Step, variable: usize, groups: &[Group]) -> Sentence {
        let meaning = |literal: &Literal| {
            let (at, value) = self.model.0.meaning(literal.choice);
            (&self.model.0.variables[at], self.model.0.variables[at].value_in_prose(value))
        };
        let each = groups.iter().map(|(facts, shown, is_said)| {
            let values: Vec<_> = self.stated(facts).iter().map(|it| meaning(it).1).collect();
            let reason = match &self.stated(shown)[..] {
                _ if *is_said => Sentence::new(),
                [tick] if tick.holds && values == [meaning(tick).1] => {
                    tell!((IsToo), variable = meaning(tick).0.in_prose())
                }
                _ => self.findings(shown),
            };
            let values = Sentence::list(values.iter().map(|value| named(value)), "or");
            (self as &dyn Narrator).cited(values, reason, step, shown)
        });
        let variable = self.model.0.variables[variable].in_prose();
        tell!((IsNot), variable = variable, values = Sentence::list(each, "or"))
    }

    /// What a step recalls of a rule: its author's wording, or the sum that is worked out.
    fn recalled(&self, step: &Step, clue: ClueId) -> Option<Sentence> {
        let rule = &self.model.0.rules[clue.index()];
        if rule.wording.is_some() {
            return Some(self.voice.rule(clue));
        }
        (step.technique == Technique::Combinations && matches!(rule.kind, RuleBody::Sum(..))).then(
            || tell!((Says), rule = self.voice.rule_name(clue), claim = self.voice.rule(clue)),
        )
    }

    fn argument(&self, step: &Step) -> Sentence {
        let (grounds, mut step) = (step.grounds(), step.clone());
        step.clues = step.telling.as_ref().map_or(step.clues, |it| it.argued_from.clone());
        let step = &step;
        let needs: Vec<_> = grounds.iter().map(|&(fact, _)| fact).collect();
        let (premises, found) = (self.stated(&needs), self.stated(&step.conclusions));
        let narrator = self as &dyn Narrator;
        if let Some(words) = self.voice.argument(step, &premises, &found) {
            let just_said = step.telling.iter().flat_map(|telling| &telling.just_said);
            let is_news = |(fact, _): &Ground| just_said.clone().all(|said| said != fact);
            let known = self.known(step, grounds.into_iter().filter(is_news).collect());
            let is_needed = step.telling.is_some() && step.technique != Technique::CrossOut;
            return narrator.paragraph([if is_needed { known } else { Sentence::new() }, words]);
        }
        let known = self.known(step, grounds);
        let message = match (known.is_empty(), step.clues.is_empty(), found.is_empty()) {
            (true, _, true) => Message::Unmet,
            (false, true, true) => Message::MarksWrong,
            (false, false, true) => Message::SinceUnmet,
            (true, true, false) => Message::NoChoice,
            (true, false, false) => Message::ByRules,
            (false, true, false) => Message::Since,
            (false, false, false) => Message::SinceByRules,
        };
        let (rules, conclusion) = (self.clue_names(&step.clues), self.voice.literals(&found));
        tell!((message), facts = known, rules = rules, conclusion = conclusion)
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

impl Speaker for ModelNarrator<'_> {
    fn language(&self) -> &Language {
        static ENGLISH: Language = Language::ENGLISH;
        &ENGLISH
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

    fn clue_names(&self, clues: &[ClueId]) -> Sentence {
        list(clues.iter().map(|&clue| self.voice.rule_name(clue)))
    }

    fn clue_clause(&self, clue: ClueId) -> Sentence {
        self.voice.rule(clue)
    }

    fn findings(&self, facts: &[Fact]) -> Sentence {
        self.voice.literals(&self.stated(facts))
    }

    fn argued(&self, step: &Step, earlier: &[&Step]) -> Sentence {
        let clues = step.telling.as_ref().map_or(&step.clues, |it| &it.argued_from);
        let is_new = |clue: &&ClueId| earlier.iter().all(|it| !it.clues.contains(clue));
        let recalled = clues.iter().filter(|_| clues.len() <= RECALLED).filter(is_new);
        let mut sentences: Vec<_> =
            recalled.filter_map(|&clue| self.recalled(step, clue)).collect();
        if sentences.is_empty() {
            return self.argument(step);
        }
        sentences.push(self.argument(step));
        (self as &dyn Narrator).paragraph(sentences)
    }

    fn where_to_look(&self, step: &Step) -> Sentence {
        let subjects = match &step.argument {
            Argument::Rules { subjects, .. } => &subjects[..],
            _ => &step.clues,
        };
        let variable = step.conclusions.first().and_then(|&fact| self.model.mark(fact));
        let variable = variable.and_then(|mark| self.model.name(mark.variable));
        self.closed(match (subjects.first().filter(|_| step.substeps.is_empty()), variable) {
            (Some(&clue), _) => tell!(LookAt, subject = self.voice.rule_name(clue)),
            (None, Some(variable)) => tell!(LookAt, subject = variable),
            (None, None) => tell!(LookAtMarks),
        })
    }

    fn what_to_use(&self, step: &Step) -> Sentence {
        let technique = tell!(TechniqueIs, technique = step.technique.as_str().replace('_', " "));
        (self as &dyn Narrator).paragraph([self.where_to_look(step), technique])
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
            lines.push(say!["\n- ", tell!(Whether, fact = self.findings(&[fact]))]);
        }
        match open.len().saturating_sub(LISTED) {
            0 => lines,
            more => say![lines, "\n- ", tell!(More, count = Sentence::number(more))],
        }
    }
}
