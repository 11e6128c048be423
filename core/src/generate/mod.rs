//! Making puzzles that have one solution and a measured level.
//!
//! A `request` is checked into a `plan`. For a grid, the plan's `themes` give a frame of
//! categories; the `search` draws a `target` solution and a pool of `proposals` that are true of
//! it, `select`s clues from the pool, and judges their `effort`, `measure`, `variety` and `tells`.
//! `extras` adds what a benchmark asks for. Any other kind brings its own `generator`. Whatever is
//! found is checked afresh, and becomes a `record`; of several `candidates`, its score decides.
//!
//! Every choice comes from the seed, and from answers that are the same however they are found.
//! Any change to the puzzles that come out needs a new [`GENERATOR_VERSION`].

mod candidates;
mod effort;
mod extras;
mod fingerprint;
mod generator;
mod joins;
mod measure;
mod plan;
mod proposals;
mod record;
mod red_herrings;
mod request;
mod rivals;
mod search;
mod select;
mod statements;
mod target;
mod tells;
mod themes;
mod variety;
mod verify;
mod wordings;

pub use fingerprint::Fingerprint;
pub use generator::{Attempt, Fit, Generator};
pub use record::{Record, RecordParts, Verified};
pub use request::{PuzzleKind, Request};
pub use themes::{Theme, idle_remarks};

use crate::base::{Error, Limits};
use crate::kind::AnySolution;
use plan::Plan;
use verify::Budget;

/// The version of the generator. Under one version, a request and an index give one puzzle.
pub const GENERATOR_VERSION: u32 = 2;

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
    let plan = Plan::new(request, index, request.kind.generator())?;
    let budget = &mut Budget::start(limits);
    candidates::best(&plan, budget, |candidate, budget| {
        let record = match plan.generator {
            Some(own) => {
                let solution = generator::find(own, &plan, candidate, budget)?;
                Record::checked(&plan, solution, Default::default(), budget)?
            }
            None => search::find(&plan, candidate, budget)?,
        };
        Ok((record.grade().score, record))
    })
}

/// As [`generate`], for a kind of your own. It gives the solution, which holds its puzzle. The
/// generator stands in for the request's `kind`.
pub fn generate_with(
    generator: &dyn Generator,
    request: &Request,
    index: u64,
    limits: &Limits,
) -> Result<AnySolution, Error> {
    let (plan, budget) = (Plan::new(request, index, Some(generator))?, &mut Budget::start(limits));
    candidates::best(&plan, budget, |candidate, budget| {
        let solution = generator::find(generator, &plan, candidate, budget)?;
        Ok((verify::checked(&plan, &solution, budget)?.score, solution))
    })
}
