//! The numbers that cells and marks go by in a scene, a request and a view.

use std::collections::BTreeMap;

use crate::pictures::Grid;
use crate::variables::{Model, VariableId};
use crate::{AnyPuzzle, Board, Error, Fact, FaultKind, Mark};

/// Twice the number of a cell, plus one for a tick.
pub(crate) type MarkCode = usize;

/// The cells of a staircase are numbered in reading order, and those of a model by its choices.
#[derive(Debug, Clone)]
pub(crate) struct Cells {
    pub(crate) puzzle: AnyPuzzle,
    pub(crate) board: Board,
    ticks: Vec<Fact>,
    numbers: BTreeMap<Fact, usize>,
    /// Whether each has a place on the board. A layout may leave variables out.
    pub(super) is_drawn: Vec<bool>,
}

impl Cells {
    pub(crate) fn new(puzzle: AnyPuzzle, board: Board) -> Result<Self, Error> {
        let (mut ticks, mut is_drawn) = (Vec::new(), Vec::new());
        match &puzzle {
            AnyPuzzle::Grid(grid) => {
                let staircase = Grid::new(grid).board(board);
                staircase.check_size("use the board of rows, or text")?;
                for (down, across) in staircase.tiers() {
                    for a in down.items() {
                        let others = across.iter().flat_map(|it| it.items());
                        ticks.extend(others.map(|b| Fact::from(Mark::new(a, b, true))));
                    }
                }
                is_drawn.resize(ticks.len(), true);
            }
            AnyPuzzle::Model(kind) => {
                let model = kind.model();
                ticks.extend(model.variables().flat_map(|id| ticks_of(model, id)));
                match (kind.diagram(), model.layout()) {
                    (Some(diagram), _) => is_drawn.resize(diagram.tiles.len(), true),
                    (None, Some(layout)) => {
                        is_drawn.resize(ticks.len(), false);
                        let edges = layout.edges.iter().map(|it| it.0);
                        for id in layout.cells.iter().map(|it| it.0).chain(edges) {
                            cells_of(model, id).into_iter().for_each(|it| is_drawn[it] = true);
                        }
                    }
                    (None, None) => {}
                }
                is_drawn.resize(ticks.len(), false);
            }
        }
        let numbers = ticks.iter().copied().zip(0..).collect();
        Ok(Self { puzzle, board, ticks, numbers, is_drawn })
    }

    /// The same, for a puzzle that must have a board.
    pub(super) fn playable(puzzle: AnyPuzzle, board: Board) -> Result<Self, Error> {
        let cells = Self::new(puzzle, board)?;
        let message = match cells.puzzle {
            _ if cells.has_board() => return Ok(cells),
            AnyPuzzle::Grid(_) => "a grid of one category has no cells to play on; add a category",
            AnyPuzzle::Model(_) => {
                "this model has no board to play on; give it a layout, or make the moves on a game"
            }
        };
        Err(Error::invalid(FaultKind::Unsupported, message))
    }

    pub(super) fn has_board(&self) -> bool {
        self.is_drawn.contains(&true)
    }

    /// The tick of each cell.
    pub(super) fn ticks(&self) -> &[Fact] {
        &self.ticks
    }

    /// It has none if it is no mark, or is off this board.
    pub(super) fn code(&self, fact: Fact) -> Option<MarkCode> {
        let (cell, holds) = match &self.puzzle {
            AnyPuzzle::Grid(_) => {
                let Mark { a, b, together } = fact.as_mark()?;
                (*self.numbers.get(&Mark::new(a, b, true).into())?, together)
            }
            AnyPuzzle::Model(kind) => kind.model().literal(fact).map(|it| (it.choice, it.holds))?,
        };
        Some(2 * cell + usize::from(holds))
    }

    /// Whether it is a mark that a player can see.
    pub(super) fn shows(&self, fact: Fact) -> bool {
        self.code(fact).is_some_and(|code| self.is_drawn[code / 2])
    }

    /// The codes of those facts that a player can see, in rising order.
    pub(crate) fn codes(&self, facts: impl IntoIterator<Item = Fact>) -> Vec<MarkCode> {
        let codes = facts.into_iter().filter_map(|fact| self.code(fact));
        let mut codes: Vec<_> = codes.filter(|code| self.is_drawn[code / 2]).collect();
        codes.sort_unstable();
        codes.dedup();
        codes
    }

    /// A board can be full without the crosses of its flags.
    pub(super) fn with_blank_flags_crossed(&self, mut marks: Vec<Fact>) -> Vec<Fact> {
        let AnyPuzzle::Model(kind) = &self.puzzle else { return marks };
        let (model, codes) = (kind.model(), self.codes(marks.iter().copied()));
        let flags = model.variables().filter(|&id| is_flag(model, id));
        let unticked = flags
            .flat_map(|id| cells_of(model, id))
            .filter(|it| codes.binary_search(&(2 * it + 1)).is_err());
        marks.extend(unticked.filter_map(|cell| self.fact(2 * cell).ok()));
        marks
    }

    pub(super) fn fact(&self, code: MarkCode) -> Result<Fact, Error> {
        let tick = self.ticks.get(code / 2).filter(|_| self.is_drawn[code / 2]);
        let fact = tick.and_then(|&tick| if code % 2 == 1 { Some(tick) } else { tick.negated() });
        fact.ok_or_else(|| {
            let message = format!("the board has no cell {}; take cells from its scene", code / 2);
            Error::invalid(FaultKind::Argument, message)
        })
    }
}

pub(super) fn is_flag(model: &Model, id: VariableId) -> bool {
    model.declared_variable(id).is_some_and(|it| it.values.is_none())
}

fn ticks_of(model: &Model, id: VariableId) -> impl Iterator<Item = Fact> + use<> {
    let values = usize::from(is_flag(model, id))..model.values(id).map_or(0, <[_]>::len);
    values.map(move |value| Fact::Value { variable: id.index(), value, holds: true })
}

/// The cell of a flag, or those of a variable's values.
pub(super) fn cells_of(model: &Model, id: VariableId) -> Vec<usize> {
    ticks_of(model, id).filter_map(|tick| model.literal(tick)).map(|it| it.choice).collect()
}
