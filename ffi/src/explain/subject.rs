//! What steps need of a puzzle, so that one set of handles serves every kind.

use logigrid::{
    English, Error, Explanation, Fact, HintStrength, ItemId, Puzzle, Sentence, Step, Wording,
};

/// A kind of puzzle that can be explained.
pub(crate) trait Subject: Clone + Send + Sync + 'static {
    fn wording(&self) -> Box<dyn Wording<Self> + '_>;

    /// The steps behind the cell that two unchecked indexes name.
    fn why(explanation: &Explanation<Self>, a: usize, b: usize) -> Result<Vec<Step>, Error>;

    /// The grid puzzle that it is, if it is one.
    fn as_grid(&self) -> Option<&Puzzle> {
        None
    }
}

impl Subject for Puzzle {
    fn wording(&self) -> Box<dyn Wording + '_> {
        Box::new(English::new(self))
    }

    fn why(explanation: &Explanation, a: usize, b: usize) -> Result<Vec<Step>, Error> {
        explanation.why(ItemId::new(a), ItemId::new(b))
    }

    fn as_grid(&self) -> Option<&Puzzle> {
        Some(self)
    }
}

/// A [`Subject`] of any type.
pub(super) trait Source: Send + Sync {
    fn grid(&self) -> Option<&Puzzle>;
    fn say_fact(&self, fact: Fact) -> Result<Sentence, Error>;
    fn say_step(&self, step: &Step) -> Result<Sentence, Error>;
    fn say_hint(&self, step: &Step, strength: HintStrength) -> Result<Sentence, Error>;
    fn say_lines(&self, steps: &[Step]) -> Result<Sentence, Error>;
}

impl<P: Subject> Source for P {
    fn grid(&self) -> Option<&Puzzle> {
        self.as_grid()
    }

    fn say_fact(&self, fact: Fact) -> Result<Sentence, Error> {
        self.wording().fact(fact)
    }

    fn say_step(&self, step: &Step) -> Result<Sentence, Error> {
        self.wording().step(step)
    }

    fn say_hint(&self, step: &Step, strength: HintStrength) -> Result<Sentence, Error> {
        self.wording().hint(step, strength)
    }

    fn say_lines(&self, steps: &[Step]) -> Result<Sentence, Error> {
        self.wording().lines(steps)
    }
}

/// The explanation of a [`Subject`] of any type.
pub(super) trait Whole: Send + Sync {
    fn as_any(&self) -> &dyn std::any::Any;
    fn log(&self) -> &[Step];
    fn shown(&self) -> &[Step];
    fn text(&self) -> Result<Sentence, Error>;
    fn conclusion(&self) -> Result<Sentence, Error>;
    fn behind(&self, a: usize, b: usize) -> Result<Vec<Step>, Error>;
}

impl<P: Subject> Whole for Explanation<P> {
    fn as_any(&self) -> &dyn std::any::Any {
        self
    }

    fn log(&self) -> &[Step] {
        self.steps()
    }

    fn shown(&self) -> &[Step] {
        self.walkthrough()
    }

    fn text(&self) -> Result<Sentence, Error> {
        self.puzzle().wording().walkthrough(self)
    }

    fn conclusion(&self) -> Result<Sentence, Error> {
        self.puzzle().wording().ending(self)
    }

    fn behind(&self, a: usize, b: usize) -> Result<Vec<Step>, Error> {
        P::why(self, a, b)
    }
}
