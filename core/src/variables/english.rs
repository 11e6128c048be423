//! The steps of a model in words: what is the same for every kind of puzzle that is built on it.

use std::fmt;

use super::Model;
use super::model::Literal;
use crate::base::{Error, FaultKind};
use crate::model::ClueId;
use crate::steps::{Argument, Ending, Explanation, Fact, Step};
use crate::wording::grammar::list;
use crate::wording::{HintStrength, Sentence, SentencePiece, Wording, say};

/// More premises than this are counted, not listed.
const LISTED: usize = 8;

/// How one kind of puzzle speaks. Its words have no capital and no full stop.
pub(crate) trait Voice {
    fn model(&self) -> &Model;

    fn rule_name(&self, clue: ClueId) -> Sentence;

    /// What a rule says.
    fn rule(&self, clue: ClueId) -> Sentence;

    /// That all of these hold.
    fn literals(&self, literals: &[Literal]) -> Sentence;

    /// A step's argument, if its technique has words of its own.
    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence>;

    /// The solution that has these ticks, as whole sentences.
    fn answer(&self, ticks: &[Literal]) -> Sentence;
}

/// The default [`Wording`] for a model, or for a puzzle that is built on one.
pub struct English<'a, P> {
    puzzle: &'a P,
    voice: &'a dyn Voice,
}

/// "a, b or c".
pub(crate) fn joined(words: &[impl AsRef<str>], last: &str) -> String {
    let words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// Adds the full stop, and the capital unless the words open with a name of the author's.
fn closed(words: Sentence) -> Sentence {
    const OPENINGS: [&str; 10] =
        ["a ", "the ", "no ", "cell ", "rule ", "by ", "since ", "between ", "in ", "only "];
    let mut pieces = words.pieces().to_vec();
    if let Some(SentencePiece::Text(text)) = pieces.first_mut()
        && OPENINGS.iter().any(|opening| text.starts_with(opening))
    {
        text[..1].make_ascii_uppercase();
    }
    pieces.into_iter().fold(Sentence::new(), Sentence::then).then(".")
}

fn foreign(what: &str) -> Error {
    Error::invalid(
        FaultKind::Argument,
        format!("the {what} is of another puzzle; give one of this"),
    )
}

impl<'a, P> English<'a, P> {
    pub(crate) fn new(puzzle: &'a P) -> Self
    where
        P: Voice,
    {
        Self { puzzle, voice: puzzle }
    }

    fn stated(&self, facts: &[Fact]) -> Result<Vec<Literal>, Error> {
        let stated = |&fact| self.voice.model().0.stated(fact).ok_or_else(|| foreign("fact"));
        facts.iter().map(stated).collect()
    }

    fn said(&self, facts: &[Fact]) -> Result<Sentence, Error> {
        Ok(self.voice.literals(&self.stated(facts)?))
    }

    fn rule_names(&self, clues: &[ClueId]) -> Result<Sentence, Error> {
        clues
            .iter()
            .try_for_each(|&clue| self.voice.model().label(clue).map(drop))
            .ok_or_else(|| foreign("rule"))?;
        Ok(list(clues.iter().map(|&clue| self.voice.rule_name(clue))))
    }

    /// One step that is neither folded nor a supposition.
    fn told(&self, step: &Step) -> Result<Sentence, Error> {
        let (premises, found) = (self.stated(&step.premises)?, self.stated(&step.conclusions)?);
        let rules = self.rule_names(&step.clues)?;
        match &step.argument {
            Argument::Rules { subjects, others } => {
                drop(self.rule_names(&[&subjects[..], others].concat())?)
            }
            Argument::Variables { variables, values } => {
                let fact = |(&variable, &value)| Fact::Value { variable, value, holds: true };
                self.stated(&variables.iter().zip(values).map(fact).collect::<Vec<_>>())?;
            }
            _ => {}
        }
        if let Some(words) = self.voice.argument(step, &premises, &found) {
            return Ok(closed(words));
        }
        let known = match premises.len() {
            ..=LISTED => self.voice.literals(&premises),
            count => format!("the {count} marks that it cites are made").into(),
        };
        let found = self.voice.literals(&found);
        Ok(closed(match (known.is_empty(), rules.is_empty(), found.is_empty()) {
            (true, _, true) => say!["no values can meet ", rules],
            (false, true, true) => say!["the marks cannot be right that ", known],
            (false, false, true) => say!["since ", known, ", no values can meet ", rules],
            (true, true, false) => found,
            (true, false, false) => say!["by ", rules, ", ", found],
            (false, true, false) => say!["since ", known, ", ", found],
            (false, false, false) => say!["since ", known, ", by ", rules, " ", found],
        }))
    }

    /// The ticks that the routine after a folded step brings.
    fn sequel(&self, step: &Step) -> Result<Sentence, Error> {
        let later = step.folded.iter().skip(1).flat_map(|routine| &routine.conclusions);
        let mut ticks = self.stated(&later.copied().collect::<Vec<_>>())?;
        ticks.retain(|literal| literal.holds);
        Ok(if ticks.is_empty() {
            Sentence::new()
        } else {
            say![" Then ", self.voice.literals(&ticks), "."]
        })
    }
}

impl<P: PartialEq> Wording<P> for English<'_, P> {
    fn clue(&self, clue: ClueId) -> Result<Sentence, Error> {
        self.rule_names(&[clue])?;
        Ok(closed(self.voice.rule(clue)))
    }

    fn fact(&self, fact: Fact) -> Result<Sentence, Error> {
        Ok(closed(self.said(&[fact])?))
    }

    fn step(&self, step: &Step) -> Result<Sentence, Error> {
        let main = step.folded.first().unwrap_or(step);
        let found = self.said(&main.conclusions)?;
        let words = match main.argument {
            Argument::Refutation(supposed) => {
                say![
                    "Supposing that ",
                    self.said(&[supposed])?,
                    " leads to a contradiction, so ",
                    found,
                    "."
                ]
            }
            Argument::Cases => {
                say!["In each of ", main.substeps.len().to_string(), " cases, ", found, "."]
            }
            Argument::Case(supposed) => say!["If ", self.said(&[supposed])?, ", then ", found, "."],
            _ => self.told(main)?,
        };
        Ok(words.then(self.sequel(step)?))
    }

    fn hint(&self, step: &Step, strength: HintStrength) -> Result<Sentence, Error> {
        let whole = self.step(step)?;
        let subjects = match &step.argument {
            Argument::Rules { subjects, .. } => &subjects[..],
            _ => &step.clues,
        };
        let first = self.stated(&step.conclusions)?.first().copied();
        let variable = first
            .map(|own| &self.voice.model().0.variables[self.voice.model().0.owners[own.choice]]);
        let place = match (subjects.first().filter(|_| step.substeps.is_empty()), variable) {
            (Some(&clue), _) => self.voice.rule_name(clue),
            (None, Some(variable)) => variable.name.as_str().into(),
            (None, None) => "the marks that you have made".into(),
        };
        let technique = step.technique.as_str().replace('_', " ");
        Ok(match strength {
            HintStrength::Look => say!["Look at ", place, "."],
            HintStrength::Clue => say!["Look at ", place, ". The technique is: ", technique, "."],
            HintStrength::Step if step.substeps.is_empty() => whole,
            HintStrength::Step => self.lines(std::slice::from_ref(step))?,
        })
    }

    fn ending(&self, explanation: &Explanation<P>) -> Result<Sentence, Error> {
        if explanation.puzzle() != self.puzzle {
            return Err(foreign("explanation"));
        }
        let open = explanation.open().len().to_string();
        Ok(match explanation.ending() {
            Ending::Solved => {
                let made = explanation.steps().iter().flat_map(|step| &step.conclusions);
                let mut ticks =
                    self.stated(&made.chain(explanation.given()).copied().collect::<Vec<_>>())?;
                ticks.retain(|literal| literal.holds);
                ticks.sort_unstable();
                self.voice.answer(&ticks)
            }
            Ending::Open => say!["There are several solutions: ", open, " choices stay open."],
            Ending::Stuck => {
                say!["The techniques allowed go no further: ", open, " choices stay open."]
            }
            Ending::Contradiction => match self.rule_names(&explanation.conflict())? {
                rules if rules.is_empty() => "So there is no solution.".into(),
                rules => say!["So there is no solution. The conflict involves ", rules, "."],
            },
        })
    }

    fn frame(&self, step: &Step) -> Result<[Sentence; 2], Error> {
        let main = step.folded.first().unwrap_or(step);
        let found = say![self.said(&main.conclusions)?, ".", self.sequel(step)?];
        Ok(match main.argument {
            Argument::Refutation(supposed) => [
                say!["Suppose that ", self.said(&[supposed])?, "."],
                say!["That cannot be, so ", found],
            ],
            Argument::Case(supposed) => {
                [say!["Suppose that ", self.said(&[supposed])?, "."], Sentence::new()]
            }
            Argument::Cases => {
                ["One of these cases must hold.".into(), say!["In every case, ", found]]
            }
            _ => [self.step(step)?, Sentence::new()],
        })
    }
}

impl<P> fmt::Debug for English<'_, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("English").finish_non_exhaustive()
    }
}
