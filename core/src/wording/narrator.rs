//! Whole steps, with their suppositions and the routine that follows them, and the ending.
//!
//! These read alike for every kind of puzzle. A kind's narrator supplies the words inside them.

use std::borrow::Cow;

use super::grammar::{join, list};
use super::{Sentence, say};
use crate::base::Error;
use crate::model::ClueId;
use crate::steps::{Argument, Ending, Explanation, Fact, Step};

/// The words of one kind of puzzle. A *clause* has no capital and no full stop.
pub(crate) trait Narrator {
    /// Each of these refuses what names something that this puzzle does not have.
    fn check_clue(&self, clue: ClueId) -> Result<(), Error>;
    fn check_fact(&self, fact: Fact) -> Result<(), Error>;
    fn check_step(&self, step: &Step) -> Result<(), Error>;

    /// The words as a whole sentence.
    fn closed(&self, words: Sentence) -> Sentence;

    fn clue_name(&self, clue: ClueId) -> Sentence;

    fn clue_clause(&self, clue: ClueId) -> Sentence;

    fn fact_clause(&self, fact: Fact) -> Sentence;

    /// The clause that all these facts hold.
    fn findings(&self, facts: &[Fact]) -> Sentence;

    /// The argument of a step that has no substeps.
    fn argued(&self, step: &Step) -> Sentence;

    /// The main step, and the words for what routine adds to it.
    fn unfolded<'s>(&self, step: &'s Step) -> (Cow<'s, Step>, Sentence);

    /// The two hints that stop short of the step.
    fn where_to_look(&self, step: &Step) -> Sentence;
    fn what_to_use(&self, step: &Step) -> Sentence;

    /// The solution that has these facts, in lines.
    fn answer(&self, facts: &[Fact]) -> Sentence;

    /// What is not settled, in lines.
    fn still_open(&self, open: &[Fact]) -> Sentence;
}

impl dyn Narrator + '_ {
    pub(super) fn paragraph(&self, sentences: impl IntoIterator<Item = Sentence>) -> Sentence {
        let said = sentences.into_iter().filter(|words| !words.is_empty());
        join(said.map(|words| self.closed(words)), " ", " ")
    }

    /// The step, without the detail of a supposition.
    pub(crate) fn told(&self, step: &Step) -> Sentence {
        let (main, routine) = self.unfolded(step);
        let main = main.as_ref();
        let found = || self.conclusions(main);
        let told = match &main.argument {
            Argument::Refutation(supposed) => {
                let supposing = say!["supposing that ", self.fact_clause(*supposed), " leads"];
                let clues = main.clues.iter().map(|&clue| self.clue_name(clue));
                let through = match main.clues.is_empty() {
                    true => Sentence::new(),
                    false => say![", by ", list(clues), ","],
                };
                say![supposing, through, " to a contradiction, so ", found()]
            }
            Argument::Cases => self.paragraph([self.alternatives(main), self.in_any_case(main)]),
            Argument::Case(supposed) => {
                say!["if ", self.fact_clause(*supposed), ", then ", found()]
            }
            Argument::Chain => self.paragraph(main.substeps.iter().map(|inner| self.told(inner))),
            _ => self.argued(main),
        };
        self.paragraph([told, routine])
    }

    /// The step with all its substeps, in one paragraph.
    pub(crate) fn told_in_full(&self, step: &Step) -> Sentence {
        let (main, routine) = self.unfolded(step);
        let main = main.as_ref();
        let inner = main.substeps.iter().map(|inner| self.told_in_full(inner));
        let [opening, closing] = match main.argument {
            _ if main.substeps.is_empty() => return self.told(step),
            Argument::Chain => [Sentence::new(), routine],
            _ => self.framed(step),
        };
        self.paragraph(std::iter::once(opening).chain(inner).chain([closing]))
    }

    /// What stands before and after the substeps.
    pub(crate) fn framed(&self, step: &Step) -> [Sentence; 2] {
        let (main, routine) = self.unfolded(step);
        let main = main.as_ref();
        let (opening, closing) = match &main.argument {
            Argument::Refutation(supposed) => (
                say!["suppose that ", self.fact_clause(*supposed)],
                say!["so the supposition is wrong: ", self.conclusions(main)],
            ),
            Argument::Cases => (self.alternatives(main), self.in_any_case(main)),
            Argument::Case(supposed) => {
                (say!["suppose that ", self.fact_clause(*supposed)], Sentence::new())
            }
            _ => (say!["these steps show that ", self.conclusions(main)], Sentence::new()),
        };
        [self.closed(opening), self.paragraph([closing, routine])]
    }

    fn conclusions(&self, step: &Step) -> Sentence {
        match step.is_contradiction() {
            true => "there is a contradiction".into(),
            false => self.findings(&step.conclusions),
        }
    }

    fn alternatives(&self, step: &Step) -> Sentence {
        let cases = step.substeps.iter().filter_map(|case| match case.argument {
            Argument::Case(supposed) => Some(self.fact_clause(supposed)),
            _ => None,
        });
        say!["as things stand, either ", join(cases, ", or ", ", or ")]
    }

    fn in_any_case(&self, step: &Step) -> Sentence {
        let way = if step.substeps.len() == 2 { "either way, " } else { "in every case, " };
        say![way, self.conclusions(step)]
    }

    pub(crate) fn concluded<P>(&self, explanation: &Explanation<P>) -> Sentence {
        let open = || self.still_open(explanation.open());
        match explanation.ending() {
            Ending::Solved => {
                let made = explanation.steps().iter().flat_map(|step| &step.conclusions);
                let facts: Vec<_> = explanation.given().iter().chain(made).copied().collect();
                say!["That solves the puzzle:", self.answer(&facts)]
            }
            Ending::Open => {
                say![
                    "Nothing more follows, and there are several solutions. This stays open:",
                    open()
                ]
            }
            Ending::Stuck => say!["The techniques allowed go no further. This stays open:", open()],
            Ending::Contradiction => {
                let conflict = explanation.conflict();
                let mut names: Vec<_> = conflict.iter().map(|&clue| self.clue_name(clue)).collect();
                if !explanation.given().is_empty() {
                    names.push("the given marks".into());
                }
                let verdict = match names.len() {
                    0 => return "So there is no solution.".into(),
                    1 => " cannot be satisfied.",
                    2 => " cannot both be satisfied.",
                    _ => " cannot all be satisfied.",
                };
                say!["So there is no solution: ", list(names), verdict]
            }
        }
    }
}
