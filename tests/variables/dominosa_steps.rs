//! The Dominosa ladder.

use logigrid::tiling::Dominosa;
use logigrid::variables::Options;
use logigrid::{Ending, Level, Method, Status, Technique};

use crate::dominosa::{SMALL, published};
use crate::random_model::random_grid;
use crate::step_test;
use crate::support::dice::cases;

const LADDER: [Technique; 6] = [
    logigrid::tiling::Dominosa::ONLY_PLACEMENT,
    Technique::Overlap,
    logigrid::tiling::Dominosa::FORCED_DUPLICATE,
    logigrid::tiling::Dominosa::PARITY,
    logigrid::tiling::Dominosa::DOMINO_SET,
    Technique::Supposition,
];

/// `LOGIGRID_CASES=300` takes them all.
#[test]
fn the_corpus_up_to_7_by_8_passes_the_step_test() {
    for (puzzle, _) in
        published().filter(|(puzzle, _)| puzzle.height() <= 7).take(cases(3) as usize)
    {
        let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
        assert_eq!(explanation.ending(), Ending::Solved);
        step_test::check(puzzle.model(), &explanation);
    }
}

#[test]
fn each_technique_fires_soundly_and_only_when_it_is_on() {
    for technique in LADDER {
        let method = Method::new().only([
            Technique::CrossOut,
            logigrid::tiling::Dominosa::ONLY_PLACEMENT,
            technique,
        ]);
        let mut firings = 0;
        for seed in 0..cases(40) {
            if firings > cases(2) as usize {
                break;
            }
            let puzzle =
                Dominosa::new(&random_grid(seed, 3 + seed as u32 % 3, seed as usize % 4 / 3))
                    .unwrap();
            let explanation = puzzle.explain(&Options::new(), &method).unwrap();
            step_test::check(puzzle.model(), &explanation);
            assert!(explanation.steps().iter().all(|step| method.allows(step.technique)));
            let (told, is_open) = (explanation.to_string(), !explanation.open().is_empty());
            assert_eq!(told.contains("This stays open:\n- whether the "), is_open, "{told}");
            firings += explanation.grade().count(technique);
        }
        assert!(firings > 0, "{technique}");
    }
}

#[test]
fn the_level_is_the_lowest_that_finishes_however_the_grid_is_turned() {
    let mut levels = Vec::new();
    for seed in 0..cases(500) {
        let grid = random_grid(seed, 4, 0);
        let (puzzle, options) = (Dominosa::new(&grid).unwrap(), Options::new());
        if puzzle.solve(&options).unwrap().status != Status::Unique {
            continue;
        }
        let level = puzzle.grade(&options, &Method::new()).unwrap().level;
        let turned: Vec<Vec<_>> =
            (0..grid[0].len()).map(|at| grid.iter().rev().map(|row| row[at]).collect()).collect();
        assert_eq!(
            Dominosa::new(&turned).unwrap().grade(&options, &Method::new()).unwrap().level,
            level,
            "{seed}"
        );
        if let Some(&lower) = Level::ALL.iter().rev().find(|&&lower| lower < level) {
            assert_eq!(
                puzzle.explain(&options, &Method::new().up_to(lower)).unwrap().ending(),
                Ending::Stuck
            );
        }
        levels.push(level);
    }
    assert!(levels.contains(&Level::Easy) && levels.contains(&Level::Medium));
}

#[test]
fn the_small_grid_reads_well() {
    let puzzle = Dominosa::new(&SMALL).unwrap();
    let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
    assert_eq!(explanation.to_string(), include_str!("walkthrough.txt").trim_end());
    let tile = puzzle.solve(&Options::new()).unwrap().solution.unwrap().tiles()[0];
    let why = explanation.why(tile).unwrap();
    assert_eq!(puzzle.placement(why.last().unwrap().conclusions[0]), Some((tile, true)));
}
