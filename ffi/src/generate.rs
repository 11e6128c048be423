//! Generating puzzles.
//!
//! A request and an index give one record, the same on every machine. A request that cannot be met
//! is `LOGIGRID_ERROR_INVALID`, with a fault of the kind "impossible". Of the options, these calls
//! use only the limits.

mod batch;
pub(crate) mod record;
mod theme;

use logigrid::{Bounds, Error, FaultKind, Json, PuzzleKind, Request};

use crate::prelude::*;

/// A series of puzzles. Threads can share it while none changes it.
pub struct logigrid_request {
    inner: Request,
}

/// The version of the generator. Under one version, a request and an index give one puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_generator_version() -> u32 {
    logigrid::GENERATOR_VERSION
}

fn no_option(name: &str, sort: &str) -> Failure {
    let message =
        format!("`{name}` is not an option that takes {sort}; use one that the header lists");
    Error::invalid(FaultKind::UnknownName, message).into()
}

exports!(
    /// The names of a kind's themes, each on a line. Free it with `logigrid_string_free`.
    fn logigrid_themes(kind: &str, names: Out<*mut c_char>) {
        give_text(&kind.parse::<PuzzleKind>()?.themes().join("\n"))
    }

    /// A request for "grid", "houses", "knights", "whodunit" or "dominosa", of its usual size.
    fn logigrid_request_new(kind: &str, request: Out<*mut logigrid_request>) {
        give(logigrid_request { inner: Request::new(kind.parse()?) })
    }

    /// Frees a request.
    fn logigrid_request_free(request: Box<logigrid_request>);

    /// Reads a request from JSON.
    fn logigrid_request_from_json(json: &str, request: Out<*mut logigrid_request>) {
        give(logigrid_request { inner: Request::from_json(json)? })
    }

    /// The request as JSON. Free it with `logigrid_string_free`.
    fn logigrid_request_to_json(request: &logigrid_request, json: Out<*mut c_char>) {
        give_text(&request.inner.to_json()?)
    }

    /// Sets "seed", "level", "board", "theme", "language" or "technique". Null restores the default.
    fn logigrid_request_set_text(
        request: &mut logigrid_request,
        option: &str,
        value: Option<&str>,
    ) {
        let request = &mut request.inner;
        match option {
            "seed" => request.seed = value.unwrap_or_default().into(),
            "level" => request.level = value.map(str::parse).transpose()?,
            "theme" => request.theme = value.map(String::from),
            "language" => request.language = logigrid::language(value.unwrap_or("en"))?,
            "board" => request.board = value.map(str::parse).transpose()?.unwrap_or_default(),
            "technique" => request.technique = value.map(str::parse).transpose()?,
            other => return Err(no_option(other, "text")),
        }
    }

    /// Sets "categories", "items", "max_clues", "spare_clues", "irrelevant_clues", "best_of" or
    /// "version"; or, with 0 or 1, "question" or "certificate".
    fn logigrid_request_set_number(request: &mut logigrid_request, option: &str, value: usize) {
        let request = &mut request.inner;
        match option {
            "categories" => request.categories = Some(value),
            "items" => request.items = Some(value),
            "max_clues" => request.max_clues = Some(value),
            "spare_clues" => request.spare_clues = value,
            "irrelevant_clues" => request.irrelevant_clues = value,
            "best_of" => request.best_of = value,
            "version" => request.version = Some(value.try_into().unwrap_or(u32::MAX)),
            "question" => request.question = value != 0,
            "certificate" => request.certificate = value != 0,
            other => return Err(no_option(other, "a number")),
        }
    }

    /// Sets the least and the most that the grade's score may be.
    fn logigrid_request_set_score(request: &mut logigrid_request, low: u64, high: u64) {
        request.inner.score = Some((low, high));
    }

    /// Sets how many suspects of a whodunit are guilty, and so may lie.
    fn logigrid_request_set_liars(request: &mut logigrid_request, least: usize, most: usize) {
        request.inner.liars = Some(Bounds::new(least, most));
    }

    /// Builds on a copy of your own puzzle, in place of a theme. Its categories, phrases and clues are
    /// kept, and each of its definitions that has a wording is a clue type. Null takes it away.
    fn logigrid_request_set_base(request: &mut logigrid_request, base: Option<&logigrid_puzzle>) {
        request.inner.base = base.map(|it| it.inner.clone());
    }

    /// Aims at a solution in which these items of the base share a row.
    fn logigrid_request_add_solution_row(
        request: &mut logigrid_request,
        items: Array<Text>,
        count: usize,
    ) {
        let names = items.get(count)?.iter().map(|name| name.get().map(String::from));
        request.inner.solution.push(names.collect::<Result<_, _>>()?);
    }

    /// Allows a clue type, or a definition of the base, with this weight. Once one is added, only
    /// those that are added are used.
    fn logigrid_request_add_clue_type(request: &mut logigrid_request, name: &str, weight: u32) {
        request.inner.clue_types.push((name.into(), weight));
    }
);
