//! The Dominosa ladder. Each cell and each domino is a line that needs one of its placements.

use super::Dominosa;
use crate::variables::{HallSides, Literal, Techniques, Worksheet};
use crate::{Argument, Halt, Level, Meter, Method, OwnTechnique, Step, Technique};

impl Techniques for Dominosa {
    fn ladder(&self) -> &'static [Technique] {
        Self::LADDER
    }

    fn find(
        &self,
        technique: Technique,
        method: Method,
        sheet: &mut Worksheet,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        match technique {
            Self::ONLY_PLACEMENT => {
                sheet.read_lines(meter, |sheet, line, _| Ok(sheet.last_one(technique, line)))
            }
            Technique::Overlap => sheet.read_lines(meter, |sheet, line, meter| {
                self.cell_of(sheet, line)
                    .map_or_else(|| sheet.overlap(technique, line, meter), |_| Ok(None))
            }),
            Self::FORCED_DUPLICATE => sheet.read_lines(meter, |sheet, line, meter| {
                let Some(cell) = self.cell_of(sheet, line) else { return Ok(None) };
                Ok(sheet.overlap(technique, line, meter)?.or_else(|| self.twin(sheet, cell)))
            }),
            Self::PARITY => self.parity(sheet, meter),
            Self::DOMINO_SET => self.domino_set(sheet, meter),
            _ => sheet.find(technique, method, meter),
        }
    }
}

impl Dominosa {
    /// A cell or a domino has one placement left.
    pub const ONLY_PLACEMENT: Technique =
        Technique::Own(&OwnTechnique::new("only_placement", Level::Easy, 0));
    /// A placement forces a domino to be used twice.
    pub const FORCED_DUPLICATE: Technique =
        Technique::Own(&OwnTechnique::new("forced_duplicate", Level::Medium, 0));
    /// A placement would shut in a region that dominoes cannot fill.
    pub const PARITY: Technique = Technique::Own(&OwnTechnique::new("parity", Level::Hard, 0));
    /// Some cells use up as many dominoes.
    pub const DOMINO_SET: Technique =
        Technique::Own(&OwnTechnique::new("domino_set", Level::Hard, 1));
    /// The techniques that it is explained by, short of suppositions.
    pub const LADDER: &[Technique] = &[
        Technique::CrossOut,
        Self::ONLY_PLACEMENT,
        Technique::Overlap,
        Self::FORCED_DUPLICATE,
        Self::PARITY,
        Self::DOMINO_SET,
    ];

    fn cell_of(&self, sheet: &Worksheet, line: usize) -> Option<usize> {
        sheet.line(line).clue.map(|clue| clue.index()).filter(|&item| item < self.0.numbers.len())
    }

    /// A placement's two cells and its domino, as the indexes of their rules.
    pub(super) fn items(&self, placement: Literal) -> [usize; 3] {
        self.0.covers[placement.choice].map(|item| item as usize)
    }

    /// The other cell of a placement.
    pub(super) fn partner(&self, placement: Literal, cell: usize) -> usize {
        let [a, b, _] = self.items(placement);
        a + b - cell
    }

    /// The open placements of a cell, if its rule is kept.
    fn placements_at(&self, sheet: &Worksheet, cell: usize) -> Vec<Literal> {
        sheet.line_of(cell).map_or_else(Vec::new, |line| sheet.members(line, None).collect())
    }

    /// If a cell has two placements left, and one is with this neighbour: the other.
    fn fallback(&self, sheet: &Worksheet, cell: usize, neighbour: usize) -> Option<Literal> {
        sheet.line_of(cell).filter(|&line| sheet.is_wanting(line) && sheet.line(line).left == 2)?;
        let [a, b] = self.placements_at(sheet, cell)[..] else { return None };
        [(a, b), (b, a)]
            .into_iter()
            .find(|pair| self.partner(pair.0, cell) == neighbour)
            .map(|pair| pair.1)
    }

    /// A placement that takes a neighbour from this cell and from another, which must then both
    /// fall back on one domino, in different places.
    fn twin(&self, sheet: &Worksheet, cell: usize) -> Option<Step> {
        let line = sheet.line_of(cell).filter(|&line| sheet.line(line).left == 2)?;
        for near in sheet.members(line, None).map(|option| self.partner(option, cell)) {
            let forced = self.fallback(sheet, cell, near)?;
            let domino = self.items(forced)[2];
            for culprit in self.placements_at(sheet, near) {
                let ends = [near, self.partner(culprit, near)];
                for end in ends.into_iter().filter(|_| ends[1] != cell) {
                    let others = self.placements_at(sheet, end).into_iter();
                    let other = others.map(|option| self.partner(option, end)).find(|&other| {
                        let second = self.fallback(sheet, other, end);
                        !ends.contains(&other)
                            && second
                                .is_some_and(|own| own != forced && self.items(own)[2] == domino)
                    });
                    let lines = other.map(|other| {
                        [cell, other, domino, near, end].map(|item| sheet.line_of(item))
                    });
                    if let Some([Some(a), Some(b), Some(shared), Some(near), Some(end)]) = lines {
                        let argument = Argument::Rules {
                            subjects: sheet.clues([a, b]),
                            others: sheet.clues([shared]),
                        };
                        let crosses = sheet.crosses(a).chain(sheet.crosses(b));
                        let how = (Self::FORCED_DUPLICATE, argument);
                        return Some(sheet.step(
                            how,
                            [a, b, shared, near, end],
                            crosses,
                            [culprit.negated()],
                        ));
                    }
                }
            }
        }
        None
    }

    /// Cells of one number each need a domino of their own, except that the double serves two.
    fn domino_set(&self, sheet: &Worksheet, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        let numbers = &self.0.numbers;
        meter.charge(numbers.len())?;
        let is_open =
            |&cell: &usize| sheet.line_of(cell).is_some_and(|line| sheet.is_wanting(line));
        let is_ruled = |&cell: &usize| {
            self.placements_at(sheet, cell)
                .into_iter()
                .all(|own| sheet.line_of(self.items(own)[2]).is_some())
        };
        let mut cells: Vec<_> = (0..numbers.len()).filter(is_open).filter(is_ruled).collect();
        cells.sort_by_key(|&cell| numbers[cell]);
        let mut best = None;
        for alike in cells.chunk_by(|&a, &b| numbers[a] == numbers[b]) {
            let placements = alike.iter().flat_map(|&cell| self.placements_at(sheet, cell));
            let mut dominoes: Vec<_> = placements.map(|own| self.items(own)[2]).collect();
            dominoes.sort_unstable();
            dominoes.dedup();
            let halves = dominoes.into_iter().flat_map(|item| {
                let (low, high) = self.dominoes()[item - numbers.len()];
                std::iter::repeat_n(sheet.line_of(item), 1 + usize::from(low == high)).flatten()
            });
            let takers = alike.iter().filter_map(|&cell| sheet.line_of(cell)).collect();
            let found =
                sheet.smallest_set(&HallSides { takers, taken: halves.collect() }, meter)?;
            best = best.into_iter().chain(found).min_by_key(|set| set.takers.len());
        }
        Ok(best.map(|set| {
            let [subjects, others] =
                [&set.takers, &set.taken].map(|own| sheet.clues(own.iter().copied()));
            let how = (Self::DOMINO_SET, Argument::Rules { subjects, others });
            sheet.step(how, set.takers.into_iter().chain(set.taken), set.premises, set.conclusions)
        }))
    }
}
