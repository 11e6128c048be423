//! The layer that a tool can replace, and the layout of a walk-through in any wording.

use std::fmt;

use super::foreign::require;
use super::grammar::join;
use super::{English, Narrator, Prose, Sentence, say};
use crate::base::Error;
use crate::model::lookup::named;
use crate::model::{ClueId, Puzzle};
use crate::steps::{Explanation, Fact, Step};

/// How much a hint gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HintStrength {
    /// Where to look.
    Look,
    /// Which clue and technique to use.
    Clue,
    /// The full step.
    Step,
}

impl HintStrength {
    /// All of them, weakest first.
    pub const ALL: &'static [Self] = &[Self::Look, Self::Clue, Self::Step];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Look => "look",
            Self::Clue => "clue",
            Self::Step => "step",
        }
    }
}

named!(HintStrength, "hint strength");

/// Words for the steps of one puzzle. [`Prose`] is the default.
///
/// Steps are plain data, and nothing is worded until it is asked for. Each method returns an error
/// if it is given something from another puzzle.
pub trait Wording<P = Puzzle> {
    /// What a clue says.
    fn clue(&self, clue: ClueId) -> Result<Sentence, Error>;

    /// What a fact says.
    fn fact(&self, fact: Fact) -> Result<Sentence, Error>;

    /// One step, without the detail of its substeps.
    fn step(&self, step: &Step) -> Result<Sentence, Error>;

    /// A hint that leads to this step.
    fn hint(&self, step: &Step, strength: HintStrength) -> Result<Sentence, Error>;

    /// What a walk-through ends with: the answer, what stays open, or the clues that conflict.
    fn ending(&self, explanation: &Explanation<P>) -> Result<Sentence, Error>;

    /// What stands before and after the substeps of a step that has some.
    fn frame(&self, step: &Step) -> Result<[Sentence; 2], Error> {
        Ok([self.step(step)?, Sentence::new()])
    }

    /// The steps as numbered lines, with substeps indented under their step.
    fn lines(&self, steps: &[Step]) -> Result<Sentence, Error> {
        let mut lines = Sentence::new();
        add_lines(self, steps, "", &mut lines)?;
        Ok(lines)
    }

    /// The walk-through and its ending.
    fn walkthrough(&self, explanation: &Explanation<P>) -> Result<Sentence, Error> {
        Ok(self.lines(explanation.walkthrough())?.then(self.ending(explanation)?))
    }
}

/// `outer` is the number of the step that these are inside, as in `3.2.`.
fn add_lines<P>(
    wording: &(impl Wording<P> + ?Sized),
    steps: &[Step],
    outer: &str,
    lines: &mut Sentence,
) -> Result<(), Error> {
    let indent = "   ".repeat(outer.matches('.').count());
    for (index, step) in steps.iter().enumerate() {
        let number = format!("{outer}{}.", index + 1);
        let substeps = &step.substeps;
        // A supposition of one printed step is one paragraph.
        let words = match &substeps[..] {
            [] => Some(wording.step(step)?),
            [only] if only.substeps.is_empty() => {
                let [opening, closing] = wording.frame(step)?;
                let parts = [opening, wording.step(only)?, closing];
                Some(join(parts.into_iter().filter(|part| !part.is_empty()), " ", " "))
            }
            _ => None,
        };
        if let Some(words) = words {
            lines.push(say![&indent, number, " ", words, "\n"]);
            continue;
        }
        let [opening, closing] = wording.frame(step)?;
        lines.push(say![&indent, &number, " ", opening, "\n"]);
        add_lines(wording, substeps, &number, lines)?;
        if !closing.is_empty() {
            lines.push(say![&indent, "   ", closing, "\n"]);
        }
    }
    Ok(())
}

/// The default [`Wording`] of any kind of puzzle. For a grid it is that of [`Prose`].
pub struct Narration<'a, P> {
    pub(crate) puzzle: &'a P,
    pub(crate) narrator: Box<dyn Narrator + 'a>,
}

impl<P> Narration<'_, P> {
    fn narrator(&self) -> &dyn Narrator {
        &*self.narrator
    }
}

impl Prose<'_> {
    pub(super) fn narrator(&self) -> &dyn Narrator {
        self
    }
}

/// The methods of [`Wording`], for a type that has a `puzzle` and a `narrator`.
macro_rules! narrated {
    ($puzzle:ty) => {
        fn clue(&self, clue: ClueId) -> Result<Sentence, Error> {
            let narrator = self.narrator();
            narrator.check_clue(clue).map(|()| narrator.closed(narrator.clue_clause(clue)))
        }

        fn fact(&self, fact: Fact) -> Result<Sentence, Error> {
            let narrator = self.narrator();
            narrator.check_fact(fact).map(|()| narrator.closed(narrator.findings(&[fact])))
        }

        fn step(&self, step: &Step) -> Result<Sentence, Error> {
            self.narrator().check_step(step).map(|()| self.narrator().told(step))
        }

        fn hint(&self, step: &Step, strength: HintStrength) -> Result<Sentence, Error> {
            let narrator = self.narrator();
            narrator.check_step(step)?;
            Ok(match strength {
                HintStrength::Look => narrator.where_to_look(step),
                HintStrength::Clue => narrator.what_to_use(step),
                HintStrength::Step => narrator.told_in_full(step),
            })
        }

        fn ending(&self, explanation: &Explanation<$puzzle>) -> Result<Sentence, Error> {
            require(explanation.puzzle() == self.puzzle, "explanation")?;
            Ok(self.narrator().concluded(explanation))
        }

        fn frame(&self, step: &Step) -> Result<[Sentence; 2], Error> {
            self.narrator().check_step(step).map(|()| self.narrator().framed(step))
        }
    };
}

impl Wording for Prose<'_> {
    narrated!(Puzzle);
}

impl Wording for English<'_> {
    narrated!(Puzzle);
}

impl<P: PartialEq> Wording<P> for Narration<'_, P> {
    narrated!(P);
}

impl<P> fmt::Debug for Narration<'_, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Narration").finish_non_exhaustive()
    }
}
