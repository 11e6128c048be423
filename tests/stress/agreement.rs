//! The search, the counter, the reasoner and the checker say the same of random puzzles.

use logigrid::certificate::{Claim, Goal};
use logigrid::{Ending, Method, Natural, Options, Status, Verdict};

use crate::support::dice::cases;
use crate::support::random_puzzle::random_puzzle;

fn agreed_status(seed: u64) -> Status {
    let (puzzle, options) = (random_puzzle(seed), Options::new());
    let all: Vec<_> = puzzle.solutions(&options).unwrap().map(Result::unwrap).collect();
    let (status, ending, goal, claim) = match all.len() {
        0 => (Status::None, Ending::Contradiction, Goal::None, Claim::None),
        1 => (Status::Unique, Ending::Solved, Goal::Unique, Claim::Unique),
        2..=8 => (Status::Multiple, Ending::Open, Goal::All(8), Claim::All),
        _ => (Status::Multiple, Ending::Open, Goal::Solution, Claim::Solution),
    };
    assert_eq!(puzzle.solve(&options).unwrap().status, status, "seed {seed}");
    assert_eq!(puzzle.count(&options).unwrap(), Natural::from(all.len() as u64), "seed {seed}");

    let explanation = puzzle.explain(&options, &Method::new()).unwrap();
    assert_eq!(explanation.ending(), ending, "seed {seed}");
    for mark in explanation.steps().iter().flat_map(|step| step.marks()) {
        assert!(all.iter().all(|solution| solution.agrees_with(mark)), "seed {seed}: {mark:?}");
    }

    let certificate = puzzle.certify_goal(&goal, &options).unwrap();
    let listed = if goal == Goal::Solution { 1 } else { all.len() };
    assert_eq!((&certificate.claim, certificate.solutions.len()), (&claim, listed), "seed {seed}");
    assert_eq!(puzzle.check(&certificate, &options).unwrap(), Verdict::Checked, "seed {seed}");
    status
}

#[test]
fn on_random_puzzles() {
    // The other tests start from seed 0.
    let statuses: Vec<_> = (0..cases(40)).map(|seed| agreed_status(1_000_000 + seed)).collect();
    for status in [Status::None, Status::Unique, Status::Multiple] {
        let count = statuses.iter().filter(|&&found| found == status).count();
        println!("{}: {count}", status.as_str());
        assert!(count > 0, "no puzzle was {status:?}");
    }
}

/// The prover finds a mark only under a supposition here, though it needs none.
#[test]
fn where_a_mark_is_found_late() {
    assert_eq!(agreed_status(1_003_127), Status::Multiple);
}
