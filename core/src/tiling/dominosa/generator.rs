//! Making a Dominosa: lay the set at random, then exchange dominoes until the level is right.

use super::Dominosa;
use crate::{
    AnySolution, Attempt, Error, FaultKind, Fit, Generator, Kind, Level, Method, Random, Technique,
    Tile,
};

const USUAL_NUMBERS: usize = 7;
const MOST_NUMBERS: usize = 16;
/// Exchanges in one attempt, for each domino.
const EXCHANGES: usize = 15;

/// A full set of dominoes, laid out.
#[derive(Clone)]
struct LaidSet {
    tiles: Vec<Tile>,
    numbers: Vec<Vec<u32>>,
}

impl LaidSet {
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
    fn unplaced(&self, level: Level, attempt: &mut Attempt<'_>) -> Result<Vec<usize>, Error> {
        let puzzle = Dominosa::new(&self.numbers)?;
        let options = attempt.options(20 * self.tiles.len().pow(2))?;
        let explanation = Kind::explain(&puzzle, &options, &Method::new().up_to(level).log_only())?;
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

/// Its size is how many different numbers it has.
#[derive(Debug)]
pub struct DominosaGenerator;

impl Generator for DominosaGenerator {
    fn name(&self) -> &str {
        "Dominosa"
    }

    fn size(&self, asked: Option<usize>, level: Option<Level>) -> Result<usize, Error> {
        if asked.is_some_and(|asked| asked > MOST_NUMBERS) {
            let message =
                format!("a Dominosa is generated with up to {MOST_NUMBERS} numbers; ask for fewer");
            return Err(Error::invalid(FaultKind::TooLarge, message));
        } else if level == Some(Level::Extreme) {
            let message = "no extreme Dominosa is generated, since at these sizes single \
                           suppositions finish every grid that has been tried; ask for expert";
            return Err(Error::invalid(FaultKind::Impossible, message));
        }
        Ok(asked.unwrap_or(USUAL_NUMBERS))
    }

    fn techniques(&self) -> &'static [Technique] {
        Dominosa::LADDER
    }

    fn attempt(&self, attempt: &mut Attempt<'_>) -> Result<Option<AnySolution>, Error> {
        let Some(mut laid) = solvable(attempt)? else { return Ok(None) };
        // It is at most as hard as asked, so now it wanders among the grids with one solution.
        let (mut trial, count) = (laid.clone(), laid.tiles.len());
        for _ in 0..EXCHANGES * count {
            match attempt.judge(&Dominosa::new(&trial.numbers)?, 20 * count.pow(2))? {
                Fit::Right(solution) => return Ok(Some(solution)),
                Fit::OtherLevel => laid = trial,
                Fit::NotUnique => {}
            }
            trial = laid.exchanged(attempt.random().below(count), attempt.random());
        }
        Ok(None)
    }
}

/// A set so laid that the techniques below supposition finish it, at the level asked for. Dominoes
/// are exchanged where those get stuck.
fn solvable(attempt: &mut Attempt<'_>) -> Result<Option<LaidSet>, Error> {
    let level = attempt.level().map_or(Level::Hard, |level| level.min(Level::Hard));
    let mut laid = LaidSet::random(attempt.size(), attempt.random());
    let mut unplaced = laid.unplaced(level, attempt)?;
    for _ in 0..EXCHANGES * laid.tiles.len() {
        if unplaced.is_empty() {
            return Ok(Some(laid));
        }
        let tile = unplaced[attempt.random().below(unplaced.len())];
        let trial = laid.exchanged(tile, attempt.random());
        let left = trial.unplaced(level, attempt)?;
        if left.len() <= unplaced.len() {
            (laid, unplaced) = (trial, left);
        }
    }
    Ok(None)
}
