//! What the fuzz targets ask of whatever a reader accepts.

#[path = "../tests/support/calls.rs"]
mod calls;

use logigrid::{Json, Limits, Options, Puzzle, Status, ToText, parse};

/// Enough to finish on a small puzzle, and little enough to try thousands a second.
pub fn limits() -> Limits {
    Limits::new().work(3_000)
}

/// Whether the calls on it are worth their time.
pub fn is_small(puzzle: &Puzzle) -> bool {
    puzzle.items().len() <= 60
}

/// It is written and read back whole, and the search and the counter agree on it.
/// `pick` chooses one further call, which must return.
pub fn exercise(puzzle: &Puzzle, pick: usize) {
    if !is_small(puzzle) {
        return;
    }
    assert_eq!(&Puzzle::from_json(&puzzle.to_json().unwrap()).unwrap(), puzzle);
    if let Ok(text) = puzzle.to_text() {
        assert_eq!(&parse(&text).unwrap(), puzzle, "{text}");
    }
    assert!(!puzzle.to_english().is_empty());
    let options = Options::from(limits());
    let status = puzzle.solve(&options).unwrap().status;
    if let (Ok(count), false) = (puzzle.count(&options), status == Status::Unknown) {
        let expected = match count.to_u64() {
            Some(0) => Status::None,
            Some(1) => Status::Unique,
            _ => Status::Multiple,
        };
        assert_eq!(status, expected);
    }
    drop(calls::CALLS[pick % calls::CALLS.len()].1(puzzle, &limits()));
}
