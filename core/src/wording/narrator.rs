//! Whole steps, with their sources and suppositions, and the ending.
//!
//! These read alike for every kind of puzzle. A kind's narrator supplies the words inside them.

use super::grammar::join;
use super::messages::{Message, tell};
use super::{Sentence, SentencePiece, Speaker};
use crate::base::Error;
use crate::model::ClueId;
use crate::steps::{Argument, Ending, Explanation, Fact, Ground, Source, Step, Style};

/// The words of one kind of puzzle. A *clause* has no capital and no full stop.
pub(crate) trait Narrator: Speaker {
    /// Each of these refuses what names something that this puzzle does not have.
    fn check_clue(&self, clue: ClueId) -> Result<(), Error>;
    fn check_fact(&self, fact: Fact) -> Result<(), Error>;
    fn check_step(&self, step: &Step) -> Result<(), Error>;

    /// The narrator of an account, if that has words of its own.
    fn for_account(&self) -> Option<Box<dyn Narrator + '_>> {
        None
    }

    /// The words as a whole sentence.
    fn closed(&self, words: Sentence) -> Sentence;

    /// "clue 3", "clues 3 and 9".
    fn clue_names(&self, clues: &[ClueId]) -> Sentence;

    fn clue_clause(&self, clue: ClueId) -> Sentence;

    /// The clause that all these facts hold.
    fn findings(&self, facts: &[Fact]) -> Sentence;

    /// The same for what a step concludes.
    fn found_by(&self, step: &Step) -> Sentence {
        self.findings(&step.conclusions)
    }

    /// "Amy drinks tea or milk", if the facts are the options of one subject.
    fn choice(&self, _: &[Fact]) -> Option<Sentence> {
        None
    }

    /// The argument of one inference, which follows the `earlier` ones of its paragraph.
    fn argued(&self, step: &Step, earlier: &[&Step]) -> Sentence;

    /// The two hints that stop short of the step.
    fn where_to_look(&self, step: &Step) -> Sentence;
    fn what_to_use(&self, step: &Step) -> Sentence;

    /// The solution that has these facts, in lines.
    fn answer(&self, facts: &[Fact]) -> Sentence;

    /// What is not settled, in lines.
    fn still_open(&self, open: &[Fact]) -> Sentence;
}

impl Step {
    /// Each fact that its argument needs, with the facts that a reader is shown for it.
    pub(crate) fn grounds(&self) -> Vec<Ground> {
        match &self.telling {
            Some(telling) => telling.grounds.clone(),
            None => self.premises.iter().map(|&fact| (fact, vec![fact])).collect(),
        }
    }

    fn inferences(&self) -> Vec<&Step> {
        match self.folded.is_empty() {
            true => vec![self],
            false => self.folded.iter().filter(|part| part.telling.is_some()).collect(),
        }
    }

    fn is_brief(&self) -> bool {
        self.telling.as_ref().is_some_and(|telling| telling.style == Style::Brief)
    }
}

impl dyn Narrator + '_ {
    pub(crate) fn paragraph(&self, sentences: impl IntoIterator<Item = Sentence>) -> Sentence {
        let said = sentences.into_iter().filter(|words| !words.is_empty());
        join(said.map(|words| self.closed(words)), " ", " ")
    }

    /// Where a reader finds these facts: "clue 3, steps 2 and 4". Nothing if none has a source.
    pub(crate) fn sources(&self, step: &Step, facts: &[Fact]) -> Sentence {
        let mut sources: Vec<_> = facts.iter().filter_map(|&fact| step.source(fact)).collect();
        sources.sort_unstable();
        sources.dedup();
        let (mut clues, mut numbers) = (Vec::new(), Vec::new());
        for source in sources {
            match source {
                Source::Clue(clue) => clues.push(*clue),
                Source::Step(parts) => {
                    let parts = parts.iter().map(|part| part.to_string().into());
                    numbers.push(join(parts, ".", "."));
                }
            }
        }
        let steps = match &numbers[..] {
            [] => Sentence::new(),
            [number] => tell!(self, Step, number = number),
            _ => tell!(self, Steps, numbers = self.and(numbers)),
        };
        join([self.clue_names(&clues), steps].into_iter().filter(|it| !it.is_empty()), ", ", ", ")
    }

    /// The words, with the reason for them and the sources of these facts in brackets.
    pub(crate) fn cited(
        &self,
        words: Sentence,
        reason: Sentence,
        step: &Step,
        facts: &[Fact],
    ) -> Sentence {
        let (sources, reason) = (self.sources(step, facts).aside(), reason.aside());
        match (reason.is_empty(), sources.is_empty()) {
            (true, true) => words,
            (true, false) => tell!(self, Cited, words = words, sources = sources),
            (false, true) => tell!(self, Cited, words = words, sources = reason),
            (false, false) => {
                tell!(self, Because, words = words, reason = reason, sources = sources)
            }
        }
    }

    /// Says a step in the words that suit it: those of an account, or of the full log.
    fn voiced<T>(&self, step: &Step, say: impl FnOnce(&dyn Narrator) -> T) -> T {
        match step.telling.as_ref().and_then(|_| self.for_account()) {
            Some(own) => say(&*own),
            None => say(self),
        }
    }

    /// The step, without the detail of a supposition.
    pub(crate) fn told(&self, step: &Step) -> Sentence {
        self.voiced(step, |it| {
            let (conclusion, case) = (|| it.conclusions(step), |fact: &Fact| it.findings(&[*fact]));
            it.paragraph(match &step.argument {
                Argument::Refutation(supposed) => vec![tell!(
                    self,
                    (if step.clues.is_empty() { Message::Refuted } else { Message::RefutedBy }),
                    fact = case(supposed),
                    clues = it.clue_names(&step.clues),
                    conclusion = conclusion(),
                )],
                Argument::Cases => vec![it.alternatives(step), it.in_any_case(step)],
                Argument::Case(supposed) => {
                    vec![tell!(self, IfThen, fact = case(supposed), conclusion = conclusion())]
                }
                Argument::Chain => step.substeps.iter().map(|inner| it.told(inner)).collect(),
                Argument::Exhausted => {
                    let (given, clues) = (it.findings(&step.premises), it.clue_names(&step.clues));
                    vec![given, it.cited(tell!(self, Exhausted), clues, step, &[])]
                }
                _ => {
                    let all = step.inferences();
                    let each = (0..all.len()).map(|at| match step.is_brief() {
                        true => it.briefly(all[at]),
                        false => it.argued(all[at], &all[..at]),
                    });
                    each.collect()
                }
            })
        })
    }

    /// What an inference finds, and from which clues.
    fn briefly(&self, step: &Step) -> Sentence {
        let stated = step.premises.iter().filter_map(|&fact| match step.source(fact) {
            Some(Source::Clue(clue)) => Some(*clue),
            _ => None,
        });
        let own = step.telling.iter().flat_map(|telling| &telling.argued_from).copied();
        let mut clues: Vec<_> = stated.chain(own).collect();
        clues.sort_unstable();
        clues.dedup();
        let words = self.conclusions(step);
        let is_named = |clue: &ClueId| {
            words.pieces().iter().any(|it| matches!(it, SentencePiece::Clue(id, _) if id == clue))
        };
        clues.retain(|clue| !is_named(clue));
        if !clues.is_empty() {
            tell!(self, Cited, words = words, sources = self.clue_names(&clues))
        } else if step.is_elimination() && !step.is_contradiction() {
            tell!(self, LeavesFact, conclusion = words)
        } else {
            words
        }
    }

    /// The step with all its substeps, in one paragraph.
    pub(crate) fn told_in_full(&self, step: &Step) -> Sentence {
        let [opening, closing] = match step.argument {
            _ if step.substeps.is_empty() => return self.told(step),
            Argument::Chain => Default::default(),
            _ => self.framed(step),
        };
        let inner = step.substeps.iter().map(|inner| self.told_in_full(inner));
        self.paragraph(std::iter::once(opening).chain(inner).chain([closing]))
    }

    /// What stands before and after the substeps.
    pub(crate) fn framed(&self, step: &Step) -> [Sentence; 2] {
        self.voiced(step, |it| {
            let suppose = |fact: &Fact| tell!(self, Suppose, fact = it.findings(&[*fact]));
            let frame = match &step.argument {
                Argument::Refutation(supposed) => {
                    [suppose(supposed), tell!(self, So, conclusion = it.conclusions(step))]
                }
                Argument::Cases => [it.alternatives(step), it.in_any_case(step)],
                Argument::Case(supposed) => [suppose(supposed), Sentence::new()],
                _ => [tell!(self, StepsShow, conclusion = it.conclusions(step)), Sentence::new()],
            };
            frame.map(|words| it.paragraph([words]))
        })
    }

    fn conclusions(&self, step: &Step) -> Sentence {
        if step.is_contradiction() { tell!(self, Contradiction) } else { self.found_by(step) }
    }

    fn alternatives(&self, step: &Step) -> Sentence {
        let cases = step.substeps.iter().filter_map(|case| match case.argument {
            Argument::Case(supposed) => Some(supposed),
            _ => None,
        });
        let cases: Vec<_> = cases.collect();
        let words = self.choice(&cases).map(|it| tell!(Choice, claim = it)).unwrap_or_else(|| {
            let each = cases.iter().map(|&case| self.findings(&[case])).collect();
            tell!(self, Alternatives, cases = self.joining(Message::OrClause, each))
        });
        let others = step.telling.iter().flat_map(|telling| &telling.grounds);
        let others: Vec<_> = others.flat_map(|(_, shown)| shown).copied().collect();
        self.cited(words, Sentence::new(), step, &others)
    }

    fn in_any_case(&self, step: &Step) -> Sentence {
        let way = if step.substeps.len() == 2 { Message::EitherWay } else { Message::EveryCase };
        tell!(self, (way), conclusion = self.conclusions(step))
    }

    pub(crate) fn concluded<P>(&self, explanation: &Explanation<P>) -> Sentence {
        let open = || self.still_open(explanation.open());
        match explanation.ending() {
            Ending::Solved => {
                let made = explanation.steps().iter().flat_map(|step| &step.conclusions);
                let facts: Vec<_> = explanation.given().iter().chain(made).copied().collect();
                tell!(self, Solved, answer = self.answer(&facts))
            }
            Ending::Open => tell!(self, Open, open = open()),
            Ending::Stuck => tell!(self, Stuck, open = open()),
            Ending::Contradiction => {
                let conflict = explanation.conflict();
                let names = conflict.iter().map(|&clue| self.clue_names(&[clue]));
                let given = (!explanation.given().is_empty()).then(|| tell!(self, GivenMarks));
                let is_of_clues = given.is_none();
                let names: Vec<_> = names.chain(given).collect();
                let verdict = match names.len() {
                    0 => Message::NoSolution,
                    1 => Message::Unsatisfiable,
                    2 => Message::NotBoth,
                    _ => Message::NotAll,
                };
                let names = if is_of_clues { self.clue_names(&conflict) } else { self.and(names) };
                tell!(self, (verdict), clues = names)
            }
        }
    }
}
