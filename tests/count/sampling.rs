//! The sampler is uniform, and repeats from its seed.

use std::collections::HashMap;

use logigrid::{Limits, Options, Solution};

use crate::puzzles::{grid, read};

/// Whether the tallies are within four standard deviations of uniform, by Pearson's test.
fn looks_uniform(tallies: &[usize], outcomes: usize) -> bool {
    let expected = tallies.iter().sum::<usize>() as f64 / outcomes as f64;
    let deviation = |&tally: &usize| (tally as f64 - expected).powi(2) / expected;
    let statistic = tallies.iter().map(deviation).sum::<f64>();
    let freedom = (outcomes - 1) as f64;
    tallies.len() == outcomes && statistic < freedom + 4.0 * (2.0 * freedom).sqrt()
}

#[test]
fn every_solution_is_as_likely() {
    let lopsided = [
        grid(4, 1) + "1. House(a1) < House(a2)\n2. if a1 is House[1] then a3 is House[4]\n",
        grid(3, 2) + "1. House(a1) <= House(b1)\n2. a2 is not b2\n",
        "Row: 1..5\nDay (repeats): Mon * 0..1, Tue * 1..3, Wed\n".into(),
        "Row: 1..3\nItem (spare): a, b, c, d, e\n1. Row[1] is a or Row[2] is b\n".into(),
        "Row: 1..3\nItem (spare, optional): a, b, c\n".into(),
        "Name: A, B, C\nKind (repeats): knight, knave, spy\ntruthful: knight\nlying: knave\n\
         A says: B is knave\n"
            .into(),
    ];
    for text in lopsided {
        let puzzle = read(&text);
        let count = puzzle.solutions(&Options::new()).unwrap().count();
        let mut tallies = HashMap::<Solution, usize>::new();
        for sample in puzzle.samples(1, &Options::new()).unwrap().take(count * 300) {
            *tallies.entry(sample.unwrap()).or_default() += 1;
        }
        let mut tallies: Vec<_> = tallies.into_values().collect();
        assert!(looks_uniform(&tallies, count), "{tallies:?} in\n{text}");
        // The test has the power to see a quarter of the solutions gain a third.
        tallies[..count.div_ceil(4)].iter_mut().for_each(|tally| *tally += *tally / 3);
        assert!(!looks_uniform(&tallies, count), "in\n{text}");
    }
}

#[test]
fn samples_follow_the_odds_when_the_circuit_does_not_fit() {
    let clues =
        "1. House(a1) < House(b1)\n2. House(b1) < House(a2)\n3. b2 is not a3\n4. b3 is not a1\n";
    let puzzle = read(&(grid(6, 2) + clues));
    let (item, first_house) = (puzzle.find_item("a1").unwrap(), puzzle.find_item("1").unwrap());
    let odds = puzzle.odds(&Options::new()).unwrap().together(item, first_house).unwrap().to_f64();
    let samples = puzzle.samples(1, &Limits::new().memory(60_000).into()).unwrap().take(100);
    let hits = samples.filter(|sample| sample.as_ref().unwrap().together(item, first_house));
    assert!((hits.count() as f64 / 100.0 - odds).abs() < 0.15);
}

#[test]
fn a_seed_gives_one_run() {
    let (puzzle, options) = (read(&(grid(8, 3) + "1. House(a1) < House(b1)")), &Options::new());
    let run = |seed: &str| -> Vec<_> {
        puzzle.samples(seed, options).unwrap().take(3).flatten().collect()
    };
    assert_eq!(run("spring"), run("spring"));
    assert_ne!(run("spring"), run("summer"));
    assert_eq!(puzzle.sample("spring", options).unwrap(), run("spring")[0]);
    let mut samples = puzzle.samples("spring", options).unwrap();
    assert!(samples.next_within(&Limits::new().work(0)).is_err());
    assert_eq!(samples.next_within(&Limits::new()).unwrap(), run("spring")[0]);
}
