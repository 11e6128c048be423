//! Every step of many puzzles passes the step test.

use logigrid::{Board, Method, Options, Puzzle, parse};

use crate::audit::audit;
use crate::support::data::{answers, corpus, example};
use crate::support::random_puzzle::random_puzzle;

/// One in so many of a corpus set. With `LOGIGRID_THOROUGH` set, all of it.
pub(crate) fn sample(set: &str, every: usize) -> Vec<Puzzle> {
    let every = if std::env::var_os("LOGIGRID_THOROUGH").is_some() { 1 } else { every };
    let records = corpus(set);
    records
        .iter()
        .step_by(every)
        .map(|record| parse(record["puzzle"].as_str().unwrap()).unwrap())
        .collect()
}

pub(crate) fn seeds(count: u64) -> std::ops::Range<u64> {
    0..if std::env::var_os("LOGIGRID_THOROUGH").is_some() { count * 20 } else { count }
}

fn audit_all(puzzles: impl IntoIterator<Item = Puzzle>, board: Board) {
    for puzzle in puzzles {
        audit(&puzzle, &Options::new(), &Method::new().board(board));
    }
}

#[test]
fn example_puzzles() {
    audit_all(answers().keys().map(|name| parse(&example(name)).unwrap()), Board::Pairs);
}

#[test]
fn zebralogic() {
    audit_all(sample("zebralogic", 25), Board::Pairs);
}

#[test]
fn knights() {
    audit_all(sample("knights", 10), Board::Pairs);
}

#[test]
fn minimal_5x5() {
    audit_all(sample("minimal-5x5", 20), Board::Pairs);
}

#[test]
fn random_puzzles() {
    audit_all(seeds(150).map(random_puzzle), Board::Pairs);
}

#[test]
fn on_the_board_of_rows() {
    audit_all(sample("minimal-5x5", 50), Board::Rows);
    audit_all(seeds(60).map(random_puzzle), Board::Rows);
}
