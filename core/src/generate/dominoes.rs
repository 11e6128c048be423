//! Making a Dominosa: lay the set at random, then exchange dominoes until the level is right.

use super::measure::{Miss, has_one_short_supposition};
use super::plan::Plan;
use super::statements::one;
use super::verify::Budget;
use super::{Record, Solved};
use crate::base::Error;
use crate::base::random::Random;
use crate::solve::Status;
use crate::steps::{Ending, Level, Method};
use crate::tiling::{Dominosa, Tile};

const ATTEMPTS: usize = 20;
/// Exchanges in one attempt, for each domino.
const EXCHANGES: usize = 15;

/// A full set of dominoes, laid out.
#[derive(Clone)]
struct Layout {
    tiles: Vec<Tile>,
    numbers: Vec<Vec<u32>>,
}

impl Layout {
    fn random(size: usize, random: &mut Random) -> Self {
        let tiles = random_tiling(size, size + 1, random);
        let set = (0..size as u32).flat_map(|high| (0..=high).map(move |low| [low, high]));
        let mut set: Vec<_> = set.collect();
        random.shuffle(&mut set);
        let mut layout = Self { tiles, numbers: vec![vec![0; size + 1]; size] };
        set.into_iter().enumerate().for_each(|(tile, domino)| layout.lay(tile, domino, random));
        layout
    }

    fn lay(&mut self, tile: usize, mut domino: [u32; 2], random: &mut Random) {
        random.shuffle(&mut domino);
        let (a, b) = self.tiles[tile];
        (self.numbers[a.0][a.1], self.numbers[b.0][b.1]) = (domino[0], domino[1]);
    }

    /// A copy in which this tile's domino has changed places with another.
    fn exchanged(&self, tile: usize, random: &mut Random) -> Self {
        let (mut copy, other) = (self.clone(), random.below(self.tiles.len()));
        for (from, to) in [(tile, other), (other, tile)] {
            let (a, b) = self.tiles[from];
            copy.lay(to, [self.numbers[a.0][a.1], self.numbers[b.0][b.1]], random);
        }
        copy
    }

    /// The tiles that the techniques up to this level do not place.
    fn unplaced(&self, level: Level, budget: &mut Budget) -> Result<Vec<usize>, Error> {
        let puzzle = Dominosa::new(&self.numbers)?;
        let options = budget.options(20 * self.tiles.len().pow(2))?;
        let explanation = puzzle.explain(&options, &Method::new().up_to(level))?;
        let open = explanation.open().iter().filter_map(|&fact| puzzle.placement(fact));
        let open: Vec<_> = open.map(|(tile, _)| tile).collect();
        Ok((0..self.tiles.len()).filter(|&tile| open.contains(&self.tiles[tile])).collect())
    }
}

/// Starts from straight lines, and turns pairs of parallel dominoes until no pattern is left.
fn random_tiling(height: usize, width: usize, random: &mut Random) -> Vec<Tile> {
    let cells = height * width;
    let across = |cell: usize| cell ^ 1;
    let down = |cell: usize| ((cell / width) ^ 1) * width + cell % width;
    let first = |cell| if width.is_multiple_of(2) { across(cell) } else { down(cell) };
    let mut partner: Vec<_> = (0..cells).map(first).collect();
    for _ in 0..2 * cells * cells {
        let a = random.below(height - 1) * width + random.below(width - 1);
        let [b, c, d] = [a + 1, a + width, a + width + 1];
        if (partner[a], partner[c]) == (b, d) {
            (partner[a], partner[c], partner[b], partner[d]) = (c, a, d, b);
        } else if (partner[a], partner[b]) == (c, d) {
            (partner[a], partner[b], partner[c], partner[d]) = (b, a, d, c);
        }
    }
    let place = |cell: usize| (cell / width, cell % width);
    let firsts = (0..cells).filter(|&cell| cell < partner[cell]);
    firsts.map(|cell| (place(cell), place(partner[cell]))).collect()
}

/// One of the plan's candidates.
pub(super) fn find(
    plan: &Plan<'_>,
    candidate: usize,
    budget: &mut Budget,
) -> Result<Record, Error> {
    let (random, mut furthest) = (&mut plan.random("dominoes", candidate), Miss::Level);
    for _ in 0..ATTEMPTS {
        let Some(mut layout) = solvable(plan, random, budget)? else { continue };
        // It is at most as hard as asked, so now it wanders among the grids with one solution.
        let mut trial = layout.clone();
        for _ in 0..EXCHANGES * layout.tiles.len() {
            let puzzle = Dominosa::new(&trial.numbers)?;
            let outcome = puzzle.solve(&budget.options(10 * layout.tiles.len())?)?;
            if let Some(reason) = outcome.stopped {
                return Err(Error::Stopped(reason));
            } else if let Some(tiling) =
                outcome.solution.filter(|_| outcome.status == Status::Unique)
            {
                match shortfall(plan, &puzzle, budget)? {
                    Some(miss) => furthest = furthest.max(miss),
                    None => {
                        let solved = Solved::Dominosa(tiling);
                        return Record::checked(plan, solved, Default::default(), budget);
                    }
                }
                layout = trial;
            }
            trial = layout.exchanged(random.below(layout.tiles.len()), random);
        }
    }
    Err(furthest.error(plan, ATTEMPTS))
}

/// A layout that the plan's techniques below supposition finish. Dominoes are exchanged where
/// those get stuck.
fn solvable(
    plan: &Plan<'_>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Layout>, Error> {
    let level = plan.level.map_or(Level::Hard, |level| level.min(Level::Hard));
    let mut layout = Layout::random(plan.items, random);
    let mut unplaced = layout.unplaced(level, budget)?;
    for _ in 0..EXCHANGES * layout.tiles.len() {
        let Some(tile) = one(&unplaced, random) else { return Ok(Some(layout)) };
        let trial = layout.exchanged(tile, random);
        let left = trial.unplaced(level, budget)?;
        if left.len() <= unplaced.len() {
            (layout, unplaced) = (trial, left);
        }
    }
    Ok(None)
}

/// How a puzzle with one solution falls short of the plan, if it does.
fn shortfall(
    plan: &Plan<'_>,
    puzzle: &Dominosa,
    budget: &mut Budget,
) -> Result<Option<Miss>, Error> {
    let method = Method::new().up_to(plan.level.unwrap_or(Level::Hard));
    let work = 20 * puzzle.dominoes().len().pow(2);
    if let Some(level) = plan.level
        && puzzle.grade(&budget.options(work)?, &method)?.level != level
    {
        return Ok(Some(Miss::Level));
    }
    let explanation = puzzle.explain(&budget.options(work)?, &method)?;
    if explanation.ending() != Ending::Solved
        || plan.level == Some(Level::Expert) && !has_one_short_supposition(&explanation)
    {
        return Ok(Some(Miss::Level));
    }
    let Some(technique) = plan.request.technique else { return Ok(None) };
    let without = puzzle.explain(&budget.options(work)?, &method.without(technique))?;
    Ok((without.ending() == Ending::Solved).then_some(Miss::Technique))
}
