//! Making puzzles that have one solution and a measured level.
//!
//! A `request` is checked into a `plan`. For a grid, the plan's `themes` give a frame of
//! categories; the `search` draws a `target` solution and a pool of `proposals` that are true of
//! it, `select`s clues from the pool, and judges their `effort`, `measure` and `taste`. `extras`
//! adds what a benchmark asks for. `dominoes` does as much for Dominosa. Whatever is found is
//! checked afresh, and becomes a `record`.
//!
//! Every choice comes from the seed, and from answers that are the same however they are found.
//! Any change to the puzzles that come out needs a new [`GENERATOR_VERSION`].

mod asides;
mod dominoes;
mod effort;
mod extras;
mod fingerprint;
mod measure;
mod plan;
mod proposals;
mod record;
mod request;
mod search;
mod select;
mod statements;
mod target;
mod taste;
mod themes;
mod verify;

pub use asides::idle_remarks;
pub use fingerprint::Fingerprint;
pub use record::{Record, RecordParts, Solved, Verified};
pub use request::{PuzzleKind, Request};

use crate::base::{Error, Limits};
use plan::Plan;
use verify::Budget;

/// The version of the generator. Under one version, a request and an index give one puzzle.
pub const GENERATOR_VERSION: u32 = 1;

/// Makes puzzle number `index` of the series that the request describes.
///
/// ```
/// use logigrid_core::{Level, Limits, PuzzleKind, Request, generate};
///
/// let request = Request::new(PuzzleKind::Grid).size(3, 4).level(Level::Medium).seed("spring");
/// let record = generate(&request, 0, &Limits::new())?;
/// assert_eq!(record.grade().level, Level::Medium);
/// # Ok::<(), logigrid_core::Error>(())
/// ```
///
/// # Errors
/// [`crate::FaultKind::Impossible`] if no puzzle is found that meets the request.
pub fn generate(request: &Request, index: u64, limits: &Limits) -> Result<Record, Error> {
    let (plan, budget) = (Plan::new(request, index)?, &mut Budget::start(limits));
    let mut best: Option<Record> = None;
    for candidate in 0..request.best_of {
        let record = match request.kind {
            PuzzleKind::Dominosa => dominoes::find(&plan, candidate, budget)?,
            _ => search::find(&plan, candidate, budget)?,
        };
        if best.as_ref().is_none_or(|best| record.grade().score > best.grade().score) {
            best = Some(record);
        }
    }
    Ok(best.expect("a plan has at least one candidate"))
}
