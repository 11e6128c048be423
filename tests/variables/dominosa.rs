//! Tiling, and why a grid is refused.

use logigrid::tiling::{Dominosa, Tile, Tiling};
use logigrid::variables::Options;
use logigrid::{Status, Verdict};

use crate::random_model::random_grid;
use crate::support::data::corpus;
use crate::support::dice::{Dice, cases};

pub(crate) const SMALL: [[u32; 5]; 4] =
    [[1, 3, 0, 1, 2], [3, 2, 0, 1, 3], [3, 3, 0, 0, 1], [2, 2, 1, 2, 0]];

/// Each puzzle of the corpus, with its tiling.
pub(crate) fn published() -> impl Iterator<Item = (Dominosa, Vec<Tile>)> {
    corpus("dominosa").into_iter().map(|mut record| {
        let grid: Vec<Vec<u32>> = serde_json::from_value(record["grid"].take()).unwrap();
        (Dominosa::new(&grid).unwrap(), serde_json::from_value(record["tiles"].take()).unwrap())
    })
}

#[test]
fn the_small_grid_has_31_placements_and_one_tiling() {
    let puzzle = Dominosa::new(&SMALL).unwrap();
    let outcome = puzzle.solve(&Options::new()).unwrap();
    assert_eq!((puzzle.placements().len(), outcome.status), (31, Status::Unique));
    let number = |(row, column): (usize, usize)| SMALL[row][column];
    let tiling = outcome.solution.unwrap();
    let mut used: Vec<_> = tiling
        .tiles()
        .iter()
        .map(|&(a, b)| (number(a).min(number(b)), number(a).max(number(b))))
        .collect();
    used.sort_unstable();
    assert_eq!(used, puzzle.dominoes());
    assert_eq!(tiling.to_string().matches(['-', '|']).count(), 10);

    let from_one = Dominosa::new(&SMALL.map(|row| row.map(|number| number + 1))).unwrap();
    assert_eq!(from_one.solve(&Options::new()).unwrap().solution.unwrap().tiles(), tiling.tiles());
}

#[test]
fn the_corpus_is_tiled_and_proved_unique() {
    for (puzzle, mut tiles) in published() {
        let (outcome, options) = (puzzle.solve(&Options::new()).unwrap(), Options::new());
        tiles.sort_unstable();
        assert_eq!(
            (outcome.status, outcome.solution.unwrap().tiles()),
            (Status::Unique, &tiles[..])
        );
        if puzzle.height() <= 7 {
            assert_eq!(
                puzzle.check(&puzzle.certify(&options).unwrap(), &options).unwrap(),
                Verdict::Checked
            );
        }
    }
}

#[test]
fn the_lean_search_agrees_with_the_other_two() {
    let mut seen = Vec::new();
    for seed in 0..cases(90) {
        let puzzle =
            Dominosa::new(&random_grid(seed, 1 + seed as u32 % 5, seed as usize % 5 / 3)).unwrap();
        let marks = Dice::new(seed).some(seed as usize % 3, puzzle.placements());
        let options = Options::new()
            .given(marks.iter().map(|&tile| puzzle.mark(tile, seed % 4 == 1).unwrap()));
        let all: Vec<_> = puzzle.solutions(&options).unwrap().map(Result::unwrap).collect();
        let outcome = puzzle.solve(&options).unwrap();
        assert_eq!(
            outcome.status,
            [Status::None, Status::Unique, Status::Multiple][all.len().min(2)],
            "{seed}"
        );
        assert!(outcome.solution.iter().chain(&outcome.other).all(|tiling| all.contains(tiling)));
        assert!(outcome.other.is_none() || outcome.other != outcome.solution);
        assert_eq!(puzzle.solve_independently(2, &options).unwrap().len(), all.len().min(2));
        assert_eq!(puzzle.count(&options).unwrap().to_u64(), Some(all.len() as u64));
        for (tile, share) in puzzle.odds(&options).unwrap_or_default() {
            let with = all.iter().filter(|tiling| tiling.tiles().contains(&tile)).count();
            assert_eq!(share.favourable().to_u64(), Some(with as u64), "{seed}");
        }
        seen.extend((!seen.contains(&outcome.status)).then_some(outcome.status));
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn another_set_of_dominoes_can_be_given() {
    let puzzle =
        Dominosa::with_dominoes(&[[7, 9, 7], [7, 20, 20]], &[(7, 7), (20, 9), (7, 20)]).unwrap();
    let tiling = puzzle.solve(&Options::new()).unwrap().solution.unwrap();
    assert_eq!(tiling.tiles(), [((0, 0), (1, 0)), ((0, 1), (1, 1)), ((0, 2), (1, 2))]);
    assert!(puzzle.mark(((0, 0), (0, 1)), true).is_err());
}

#[test]
fn a_grid_that_cannot_hold_the_set_is_told_why() {
    let changed = |number| {
        let mut grid = SMALL;
        grid[1][2] = number;
        Dominosa::new(&grid)
    };
    let refusals = [
        (
            Dominosa::new(&SMALL[..3]),
            "the grid has 15 cells, but the full set of dominoes from 0-0 to 3-3 covers 20",
        ),
        (Dominosa::new(&[vec![0, 0], vec![1]]), "row 2 has 1 numbers, but row 1 has 2"),
        (Dominosa::new(&[[0; 0]]), "the grid is empty"),
        (Dominosa::new(&[[u32::MAX; 3]]), "the grid has 3 cells"),
        (Dominosa::new(&[vec![0; 50_000]]), "more than 40000 cells"),
        (
            changed(3),
            "the number 3 is too frequent: it appears 6 times, but the dominoes have it 5 times; check whether one should be 0",
        ),
        (changed(8), "the number 8, in row 2, column 3, is on no domino"),
        (
            Dominosa::with_dominoes(&SMALL, &[(0, 1)]),
            "the grid has 20 cells, but the 1 dominoes cover 2",
        ),
        (Dominosa::with_dominoes(&[[0, 1, 1, 0]], &[(0, 1), (1, 0)]), "0-1 is listed twice"),
    ];
    for (result, message) in refusals {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn large_grids_get_the_same_status_from_the_second_search() {
    for seed in 0..cases(4) {
        let puzzle = Dominosa::new(&random_grid(seed, 13, seed as usize % 2)).unwrap();
        let outcome = puzzle.solve(&Options::new()).unwrap();
        let found: Vec<_> = outcome.solution.into_iter().chain(outcome.other).collect();
        assert_eq!(puzzle.solve_independently(2, &Options::new()).unwrap().len(), found.len());
        for tiling in found {
            assert_eq!(Tiling::from_tiles(&puzzle, tiling.tiles()).unwrap(), tiling);
            assert!(Tiling::from_tiles(&puzzle, &tiling.tiles()[1..]).is_err());
        }
    }
}
