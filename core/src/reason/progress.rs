//! What a player's marks come to by themselves: their routine, and the clues that they use up.

use super::reasoner::GridReasoner;
use super::view::View;
use crate::base::{Error, Meter};
use crate::model::{Mark, Options, Puzzle};
use crate::steps::reasoner::{Progress, Reasoner};
use crate::steps::{Board, Method, PartId, Step, Technique};

/// One of the separate facts that a clue holds, and what some marks make of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CluePart {
    /// Which it is.
    pub id: PartId,
    /// Whether the marks make it true, so that it has no more to tell.
    pub used_up: bool,
    /// Whether the marks make it false. That breaks a plain clue; any other may be false.
    pub broken: bool,
}

const ROUTINE: [Technique; 3] =
    [Technique::CrossOut, Technique::Transposition, Technique::LastOneStanding];

/// Writes down the marks and the routine that follows, passing over whatever clashes.
fn follow(
    puzzle: &Puzzle,
    marks: &[Mark],
    method: Method,
    mut log: Option<&mut Vec<Step>>,
    meter: &mut Meter,
) -> Result<GridReasoner, Error> {
    let mut solver = GridReasoner::new(puzzle, method.board, meter)?;
    solver.lenient = true;
    marks.iter().try_for_each(|&mark| solver.give(mark, meter))?;
    'ladder: loop {
        for technique in ROUTINE.into_iter().filter(|&technique| method.allows(technique)) {
            if solver.apply(technique, method, log.as_deref_mut(), meter)? == Progress::Advanced {
                continue 'ladder;
            }
        }
        return Ok(solver);
    }
}

/// The cross-outs, transpositions and last ones standing, as far as the method allows them, that
/// follow from some of the puzzle's marks without any clue. Marks that clash stop nothing.
pub(crate) fn routine(
    puzzle: &Puzzle,
    marks: &[Mark],
    method: Method,
    meter: &mut Meter,
) -> Result<Vec<Step>, Error> {
    let mut log = Vec::new();
    follow(puzzle, marks, method, Some(&mut log), meter)?;
    Ok(log)
}

impl Puzzle {
    /// The separate facts of each clue that the options keep, judged by their marks and the
    /// routine that follows from those. No solution is consulted.
    pub fn clue_parts(&self, options: &Options) -> Result<Vec<CluePart>, Error> {
        let (scope, mut meter) = options.start(self)?;
        let solver =
            follow(self, &scope.given, Method::new().board(Board::Pairs), None, &mut meter)?;
        let mut parts = Vec::new();
        for clue in self.clues().map(|clue| clue.id()).filter(|&clue| scope.keeps(clue)) {
            for (index, &claim) in solver.program.clues[clue.index()].parts.iter().enumerate() {
                let mut view = View::new(&solver.program, &solver.sheet);
                let truth = view.truth(claim);
                view.halt.map_or_else(|| meter.charge(view.work), Err)?;
                let id = PartId { clue, index };
                parts.push(CluePart {
                    id,
                    used_up: truth == Some(true),
                    broken: truth == Some(false),
                });
            }
        }
        Ok(parts)
    }
}
