//! Explaining, grading and hinting a Dominosa, by its own ladder.

use super::{Dominosa, Tile};
use crate::base::Error;
use crate::steps::Steps;
use crate::steps::{Explanation, Fact, Grade, Method, Step};
use crate::variables::Options;

impl Dominosa {
    /// Tiles it as a person would, always by the easiest technique that makes progress.
    /// [`Self::placement`] says what the facts of its steps mean.
    pub fn explain(&self, options: &Options, method: &Method) -> Result<Explanation<Self>, Error> {
        self.model().explain_by(self, options, method)
    }

    /// The grade of [`Self::explain`], with less work. If the method does not finish the puzzle,
    /// it is the grade of the steps that it makes.
    pub fn grade(&self, options: &Options, method: &Method) -> Result<Grade, Error> {
        self.model().grade_by(self, options, method)
    }

    /// The steps of the full log, each made when it is asked for. The limits apply to each step.
    pub fn steps(&self, options: &Options, method: &Method) -> Result<Steps, Error> {
        self.model().steps_by(self, options, method)
    }

    /// The next step from the given marks, as for [`Model::hint`](crate::variables::Model::hint).
    pub fn hint(&self, options: &Options, method: &Method) -> Result<Option<Step>, Error> {
        self.model().hint_by(self, options, method)
    }

    /// The tile that a step's fact is about, and whether a domino lies there.
    pub fn placement(&self, fact: Fact) -> Option<(Tile, bool)> {
        let literal = self.model().0.stated(fact)?;
        Some((self.placements()[literal.choice], literal.holds))
    }
}

impl Explanation<Dominosa> {
    /// Only the steps that place a domino on this tile, or rule one out. There are none if that was
    /// given, or if the explanation does not settle it.
    pub fn why(&self, tile: Tile) -> Result<Vec<Step>, Error> {
        self.puzzle().model().steps_behind(self, &self.puzzle().mark(tile, true)?)
    }
}
