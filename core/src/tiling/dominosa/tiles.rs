//! A solution, as the places of its dominoes.

use std::fmt;

use super::Dominosa;
use crate::{AnySolution, Error, FaultKind, Tile};

/// A solution of a Dominosa. It prints as the grid, with a link between the halves of each domino.
#[derive(Clone, PartialEq, Eq)]
pub struct Tiling {
    puzzle: Dominosa,
    tiles: Vec<Tile>,
}

impl Tiling {
    /// The tiling with these tiles, in any order. If they are not one, the error says where.
    pub fn from_tiles(puzzle: &Dominosa, tiles: &[Tile]) -> Result<Self, Error> {
        let placements = tiles.iter().map(|&tile| puzzle.find_placement(tile));
        let mut placements = placements.collect::<Result<Vec<_>, _>>()?;
        placements.sort_unstable();
        let mut uses = vec![0; puzzle.item_count()];
        placements
            .iter()
            .flat_map(|&at| puzzle.0.covers[at])
            .for_each(|item| uses[item as usize] += 1);
        let Some(item) = uses.iter().position(|&count| count != 1) else {
            return Ok(Self::new(puzzle, placements.into_iter()));
        };
        let (name, count) = (puzzle.item_name(item), uses[item]);
        let message = format!("{count} of the tiles have {name}; use each cell and domino once");
        Err(Error::invalid(FaultKind::WrongMarks, message))
    }

    /// The tiling that a solution is, if its puzzle is a Dominosa.
    pub fn of(solution: &AnySolution) -> Option<Self> {
        let AnySolution::Model(assignment) = solution else { return None };
        Some(Self::new(assignment.puzzle().downcast()?, assignment.choices().iter().copied()))
    }

    pub(crate) fn new(puzzle: &Dominosa, placements: impl Iterator<Item = usize>) -> Self {
        let tiles = placements.map(|index| puzzle.placements()[index]).collect();
        Self { puzzle: puzzle.clone(), tiles }
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &Dominosa {
        &self.puzzle
    }

    /// Where the dominoes lie, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}

impl fmt::Debug for Tiling {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Tiling").field(&self.tiles).finish()
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, mut lines) = (self.puzzle.digits(), Vec::new());
        let link = |tile, sign| if self.tiles.binary_search(&tile).is_ok() { sign } else { ' ' };
        for (row, numbers) in self.puzzle.rows().enumerate() {
            let (mut line, mut below) = (String::new(), String::new());
            for (column, number) in numbers.iter().enumerate() {
                let cell = (row, column);
                line += &format!("{number:>digits$}{}", link((cell, (row, column + 1)), '-'));
                below += &format!("{:>digits$} ", link((cell, (row + 1, column)), '|'));
            }
            lines.extend([line, below].map(|line| line.trim_end().to_owned()));
        }
        formatter.write_str(lines.join("\n").trim_end())
    }
}
