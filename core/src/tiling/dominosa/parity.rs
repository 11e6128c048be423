//! A domino covers two cells, so a region that is shut in must have an even number.

use super::Dominosa;
use crate::variables::{Literal, Worksheet};
use crate::{Argument, Halt, Meter, Step};

/// Floods the cells, along the placements that are not ruled out.
struct Flood<'a> {
    puzzle: &'a Dominosa,
    sheet: &'a Worksheet,
    /// For each cell, the last round that reached it.
    rounds: Vec<usize>,
    round: usize,
    cells: Vec<usize>,
}

impl<'a> Flood<'a> {
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        let (puzzle, sheet) = (self.puzzle, self.sheet);
        let placements =
            sheet.line_of(cell).into_iter().flat_map(|line| &sheet.line(line).literals);
        let possible = placements.filter(|own| sheet.truth(**own) != Some(false));
        possible.map(move |&own| puzzle.partner(own, cell))
    }

    fn reach(&mut self, cell: usize) -> bool {
        std::mem::replace(&mut self.rounds[cell], self.round) != self.round
    }

    /// The smallest odd region that holds one of `starts` and is shut in by `walls`.
    ///
    /// With walls, the region that they were cut from is known to be even. So if the first flood
    /// meets every start, it can stop: there is only one region, and that is even too.
    fn odd_region(
        &mut self,
        walls: &[usize],
        starts: &[usize],
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        self.round += 1;
        walls.iter().for_each(|&wall| self.rounds[wall] = self.round);
        let (mut smallest, mut may_stop) = (None::<Vec<usize>>, !walls.is_empty());
        for &start in starts {
            if !self.reach(start) {
                continue;
            }
            self.cells.clear();
            self.cells.push(start);
            let mut next = 0;
            while let Some(&cell) = self.cells.get(next) {
                if may_stop && starts.iter().all(|&start| self.rounds[start] == self.round) {
                    return Ok(None);
                }
                for neighbour in self.neighbours(cell) {
                    if self.reach(neighbour) {
                        self.cells.push(neighbour);
                    }
                }
                meter.charge(1)?;
                next += 1;
            }
            may_stop = false;
            if self.cells.len() % 2 == 1
                && smallest.as_ref().is_none_or(|best| self.cells.len() < best.len())
            {
                smallest = Some(self.cells.clone());
            }
        }
        Ok(smallest)
    }
}

impl Dominosa {
    /// An odd region that is shut in already, or else the smallest that one placement would shut in.
    pub(super) fn parity(
        &self,
        sheet: &Worksheet,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        let all: Vec<_> = (0..self.0.numbers.len()).collect();
        // A cell without its rule could be covered twice or not at all, and so joins any regions.
        if all.iter().any(|&cell| sheet.line_of(cell).is_none()) {
            return Ok(None);
        }
        let mut flood =
            Flood { puzzle: self, sheet, rounds: vec![0; all.len()], round: 0, cells: Vec::new() };
        if let Some(region) = flood.odd_region(&[], &all, meter)? {
            return Ok(Some(self.parity_step(sheet, region, None)));
        }
        let (mut best, mut starts) = (None::<(Vec<usize>, Literal)>, Vec::new());
        for placement in sheet.open() {
            let walls = &self.items(placement)[..2];
            starts.clear();
            starts.extend(walls.iter().flat_map(|&wall| flood.neighbours(wall)));
            let found = flood.odd_region(walls, &starts, meter)?.map(|region| (region, placement));
            best = best.into_iter().chain(found).min_by_key(|(region, _)| region.len());
        }
        Ok(best.map(|(region, placement)| self.parity_step(sheet, region, Some(placement))))
    }

    fn parity_step(
        &self,
        sheet: &Worksheet,
        mut region: Vec<usize>,
        culprit: Option<Literal>,
    ) -> Step {
        region.sort_unstable();
        let walls: Vec<_> =
            culprit.iter().flat_map(|&own| self.items(own).into_iter().take(2)).collect();
        let lines = |cells: &[usize]| {
            cells.iter().filter_map(|&cell| sheet.line_of(cell)).collect::<Vec<_>>()
        };
        let leads_out = |cross: &Literal| {
            let ends = &self.items(*cross)[..2];
            ends.iter().any(|end| region.binary_search(end).is_err() && !walls.contains(end))
        };
        let (inside, around) = (lines(&region), lines(&walls));
        let crosses = inside.iter().flat_map(|&line| sheet.crosses(line)).filter(leads_out);
        let argument = Argument::Rules {
            subjects: sheet.clues(inside.clone()),
            others: sheet.clues(around.clone()),
        };
        let cited = inside.iter().chain(&around).copied();
        sheet.step((Self::PARITY, argument), cited, crosses, culprit.map(Literal::negated))
    }
}
