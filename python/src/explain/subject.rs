//! What steps need of a puzzle, so that one set of classes serves every kind.

use logigrid::{
    ClueId, Ending, English, Error, Explanation, Fact, Grade, HintStrength, Sentence,
    SentencePiece, Step, ToText, Wording,
};
use pyo3::types::{PyDict, PyTuple};

use crate::errors::wrong_type;
use crate::invoke::invoke_with;
use crate::prelude::*;
use crate::wording::{Pieces, pieces};

/// A kind of puzzle that can be explained.
pub(crate) trait Subject: Clone + Send + Sync + 'static {
    fn wording(&self) -> Box<dyn Wording<Self> + '_>;

    fn label(&self, clue: ClueId) -> &str;

    /// The object that stands for a fact in `Step.marks`, if it is one that a player writes down.
    fn entry<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Option<Bound<'py, PyAny>>>;

    /// The steps behind the cell that the arguments of `Explanation.why` name.
    fn why(explanation: &Explanation<Self>, cell: &Bound<'_, PyTuple>) -> PyResult<Vec<Step>>;

    fn pieces(&self, sentence: &Sentence) -> Pieces {
        let each = sentence.pieces().iter().map(|piece| match *piece {
            SentencePiece::Clue(id, _) => (piece.text().into(), None, Some(self.label(id).into())),
            _ => (piece.text().into(), None, None),
        });
        each.collect()
    }

    /// The grid puzzle that it is. Only those have facts that are not entries.
    fn as_grid(&self) -> Option<&logigrid::Puzzle> {
        None
    }
}

impl Subject for logigrid::Puzzle {
    fn wording(&self) -> Box<dyn Wording + '_> {
        Box::new(English::new(self))
    }

    fn label(&self, clue: ClueId) -> &str {
        self.clue(clue).label()
    }

    fn entry<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Option<Bound<'py, PyAny>>> {
        fact.as_mark().map(|mark| convert::from_mark(py, self, mark)).transpose()
    }

    fn why(explanation: &Explanation, cell: &Bound<'_, PyTuple>) -> PyResult<Vec<Step>> {
        let mark = match cell.len() {
            1 => convert::mark(explanation.puzzle(), &cell.get_item(0)?)?,
            2 => convert::mark(explanation.puzzle(), cell.as_any())?,
            _ => return Err(wrong_type(cell.as_any(), "two items, or one `Mark`")),
        };
        cell.py().detach(|| explanation.why(mark.a, mark.b)).or_raise()
    }

    fn pieces(&self, sentence: &Sentence) -> Pieces {
        pieces(self, sentence)
    }

    fn as_grid(&self) -> Option<&logigrid::Puzzle> {
        Some(self)
    }
}

/// A [`Subject`] of any type.
pub(super) trait Source: Send + Sync {
    fn label_of(&self, clue: ClueId) -> &str;

    fn pieces_of(&self, sentence: &Sentence) -> Pieces;

    /// The step's sentence, or the hint of this strength.
    fn words(&self, step: &Step, strength: Option<HintStrength>) -> Result<Sentence, Error>;

    /// An entry's own object, and a `logigrid.Fact` for any other fact.
    fn object<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Bound<'py, PyAny>>;
}

impl<P: Subject> Source for P {
    fn label_of(&self, clue: ClueId) -> &str {
        self.label(clue)
    }

    fn pieces_of(&self, sentence: &Sentence) -> Pieces {
        self.pieces(sentence)
    }

    fn words(&self, step: &Step, strength: Option<HintStrength>) -> Result<Sentence, Error> {
        let wording = self.wording();
        strength.map_or_else(|| wording.step(step), |strength| wording.hint(step, strength))
    }

    fn object<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Bound<'py, PyAny>> {
        if let Some(entry) = self.entry(py, fact)? {
            return Ok(entry);
        }
        let fields = PyDict::new(py);
        if let Some(puzzle) = self.as_grid() {
            describe(puzzle, fact, &fields)?;
        }
        let words = self.pieces(&self.wording().fact(fact).or_raise()?);
        invoke_with(&py.import("logigrid._steps")?.getattr("wrap_fact")?, (words,), Some(&fields))
    }
}

fn describe(puzzle: &logigrid::Puzzle, fact: Fact, fields: &Bound<'_, PyDict>) -> PyResult<()> {
    let (kind, marks) = match fact {
        Fact::Truth { clue, holds } => {
            fields.set_item("clue", puzzle.clue(clue).label())?;
            fields.set_item("holds", holds)?;
            ("truth", Vec::new())
        }
        Fact::Count { tally, min, max } => {
            fields.set_item("min", min)?;
            fields.set_item("max", max)?;
            ("count", puzzle.tally_marks(tally))
        }
        Fact::Tie { a, b, alike } => {
            fields.set_item("alike", alike)?;
            ("tie", vec![a, b])
        }
        _ => return Ok(()),
    };
    let marks = marks.into_iter().map(|mark| convert::from_mark(fields.py(), puzzle, mark));
    fields.set_item("marks", PyTuple::new(fields.py(), marks.collect::<PyResult<Vec<_>>>()?)?)?;
    fields.set_item("kind", kind)?;
    fields.set_item("statement", puzzle.fact_expr(fact).and_then(|it| it.to_text()).or_raise()?)
}

/// The explanation of a [`Subject`] of any type.
pub(super) trait Whole: Send + Sync {
    fn as_any(&self) -> &dyn std::any::Any;
    fn steps(&self) -> &[Step];
    fn walkthrough(&self) -> &[Step];
    fn grade(&self) -> &Grade;
    fn ending(&self) -> Ending;
    fn given(&self) -> &[Fact];
    fn open(&self) -> &[Fact];
    fn conflict(&self) -> Vec<ClueId>;
    fn text(&self) -> Result<Sentence, Error>;
    fn conclusion(&self) -> Result<Sentence, Error>;
    fn behind(&self, cell: &Bound<'_, PyTuple>) -> PyResult<Vec<Step>>;
}

impl<P: Subject> Whole for Explanation<P> {
    fn as_any(&self) -> &dyn std::any::Any {
        self
    }

    fn steps(&self) -> &[Step] {
        self.steps()
    }

    fn walkthrough(&self) -> &[Step] {
        self.walkthrough()
    }

    fn grade(&self) -> &Grade {
        self.grade()
    }

    fn ending(&self) -> Ending {
        self.ending()
    }

    fn given(&self) -> &[Fact] {
        self.given()
    }

    fn open(&self) -> &[Fact] {
        self.open()
    }

    fn conflict(&self) -> Vec<ClueId> {
        self.conflict()
    }

    fn text(&self) -> Result<Sentence, Error> {
        self.puzzle().wording().walkthrough(self)
    }

    fn conclusion(&self) -> Result<Sentence, Error> {
        self.puzzle().wording().ending(self)
    }

    fn behind(&self, cell: &Bound<'_, PyTuple>) -> PyResult<Vec<Step>> {
        P::why(self, cell)
    }
}
