//! Generating puzzles.
//!
//! A request and an index give one record, the same on every machine. A request that cannot be met
//! is `LOGIGRID_ERROR_INVALID`, with a fault of the kind "impossible". Of the options, these calls
//! use only the limits.

mod batch;
mod record;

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

/// The names of a kind's themes, each on a line. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_themes(kind: Text, names: Out<*mut c_char>) -> logigrid_code {
    answer(names, || Ok(give_text(&kind.get()?.parse::<PuzzleKind>()?.themes().join("\n"))))
}

/// A request for "grid", "houses", "knights", "whodunit" or "dominosa", of its usual size.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_new(
    kind: Text,
    request: Out<*mut logigrid_request>,
) -> logigrid_code {
    answer(request, || Ok(give(logigrid_request { inner: Request::new(kind.get()?.parse()?) })))
}

/// Frees a request.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_free(request: Option<Box<logigrid_request>>) {
    release(request);
}

/// Reads a request from JSON.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_from_json(
    json: Text,
    request: Out<*mut logigrid_request>,
) -> logigrid_code {
    answer(request, || Ok(give(logigrid_request { inner: Request::from_json(json.get()?)? })))
}

/// The request as JSON. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_to_json(
    request: Option<&logigrid_request>,
    json: Out<*mut c_char>,
) -> logigrid_code {
    answer(json, || Ok(give_text(&need(request)?.inner.to_json()?)))
}

fn no_option(name: &str, sort: &str) -> Failure {
    let message =
        format!("`{name}` is not an option that takes {sort}; use one that the header lists");
    Error::invalid(FaultKind::UnknownName, message).into()
}

/// Sets "seed", "level", "theme" or "technique". Null restores the default.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_set_text(
    request: Option<&mut logigrid_request>,
    option: Text,
    value: Text,
) -> logigrid_code {
    guard(|| {
        let (request, value) = (&mut need(request)?.inner, value.optional()?);
        match option.get()? {
            "seed" => request.seed = value.unwrap_or_default().into(),
            "level" => request.level = value.map(str::parse).transpose()?,
            "theme" => request.theme = value.map(String::from),
            "technique" => request.technique = value.map(str::parse).transpose()?,
            other => return Err(no_option(other, "text")),
        }
        Ok(())
    })
}

/// Sets "categories", "items", "max_clues", "spare_clues", "irrelevant_clues", "best_of" or
/// "version"; or, with 0 or 1, "question" or "certificate".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_set_number(
    request: Option<&mut logigrid_request>,
    option: Text,
    value: usize,
) -> logigrid_code {
    guard(|| {
        let request = &mut need(request)?.inner;
        match option.get()? {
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
        Ok(())
    })
}

/// Sets how many suspects of a whodunit are guilty, and so may lie.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_set_liars(
    request: Option<&mut logigrid_request>,
    least: usize,
    most: usize,
) -> logigrid_code {
    guard(|| need(request).map(|request| request.inner.liars = Some(Bounds::new(least, most))))
}

/// Builds on a copy of your own puzzle, in place of a theme. Its categories, phrases and clues are
/// kept, and each of its definitions that has a wording is a clue type. Null takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_set_base(
    request: Option<&mut logigrid_request>,
    base: Option<&logigrid_puzzle>,
) -> logigrid_code {
    guard(|| need(request).map(|request| request.inner.base = base.map(|it| it.inner.clone())))
}

/// Aims at a solution in which these items of the base share a row.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_add_solution_row(
    request: Option<&mut logigrid_request>,
    items: Array<Text>,
    count: usize,
) -> logigrid_code {
    guard(|| {
        let names = items.get(count)?.iter().map(|name| name.get().map(String::from));
        need(request)?.inner.solution.push(names.collect::<Result<_, _>>()?);
        Ok(())
    })
}

/// Allows a clue type, or a definition of the base, with this weight. Once one is added, only
/// those that are added are used.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_request_add_clue_type(
    request: Option<&mut logigrid_request>,
    name: Text,
    weight: u32,
) -> logigrid_code {
    guard(|| {
        need(request)?.inner.clue_types.push((name.get()?.into(), weight));
        Ok(())
    })
}
