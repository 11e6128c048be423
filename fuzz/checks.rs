//! What the fuzz targets ask of whatever a reader accepts.

#[path = "../tests/support/calls.rs"]
mod calls;

use logigrid::certificate::Goal;
use logigrid::pictures::{Book, Sheet, explanation_page};
use logigrid::player::playable_page;
use logigrid::{AnyOptions, Board, Ending, Json, Kind, Limits, Method, Puzzle, Status, ToText};
use logigrid::{Verdict, parse};

/// Enough to finish on a small puzzle, and little enough to try thousands a second.
pub fn limits() -> Limits {
    Limits::new().work(3_000)
}

/// Whether the calls on it are worth their time.
pub fn is_small(puzzle: &Puzzle) -> bool {
    puzzle.items().len() <= 60
}

/// It is written and read back whole, and the calls agree on it.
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
    agree(puzzle, pick / calls::CALLS.len());
    drop(calls::CALLS[pick % calls::CALLS.len()].1(puzzle, &limits()));
}

/// The counter says what the search does, as does the reasoner or the checker, which `pick` chooses.
pub fn agree(puzzle: &impl Kind, pick: usize) {
    let options = AnyOptions::from(limits());
    let status = puzzle.solve(&options).unwrap().status;
    let (count, ending) = match status {
        Status::None => (0, Ending::Contradiction),
        Status::Unique => (1, Ending::Solved),
        Status::Multiple => (2, Ending::Open),
        _ => return,
    };
    if let Ok(exact) = puzzle.count(&options) {
        assert_eq!(exact.to_u64().map_or(2, |exact| exact.min(2)), count);
    }
    let ample = Limits::new().work(30_000);
    let options = AnyOptions::from(ample.clone());
    match pick % 5 {
        0 => {
            if let Ok(explanation) = puzzle.explain(&options, &Method::new()) {
                assert_eq!(explanation.ending(), ending);
                drop((explanation.to_string(), explanation_page(&explanation)));
            }
        }
        1 => {
            let certificate = puzzle.certify_goal(&Goal::Strongest, &options);
            let verdict = certificate.and_then(|it| puzzle.check(&it, &options));
            assert!(!matches!(verdict, Ok(Verdict::Rejected(_))), "{verdict:?}");
        }
        2 => {
            if let Ok(found) = puzzle.solve_independently(2, &options) {
                assert_eq!(found.len() as u64, count);
            }
        }
        3 => drop(playable_page(puzzle, Board::Pairs, None, &ample)),
        _ => drop(Sheet::new(puzzle, &ample).map(|sheet| Book::new([sheet]).to_html())),
    }
}
