//! Counts, odds and samples of a model. Counts are decimal text, since they can be of any size.

use logigrid::variables::{Model, Odds};

use super::model::{call, logigrid_model, logigrid_model_solution, mark};
use crate::prelude::*;

/// For each value of each variable, the share of the solutions that have it.
pub struct logigrid_model_odds {
    model: Model,
    inner: Odds,
    texts: Texts,
}

/// The exact number of solutions. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_count(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    count: Out<*mut c_char>,
) -> logigrid_code {
    call(model, options, count, |model, options| {
        Ok(give_text(&model.inner.count(options)?.to_string()))
    })
}

/// One solution, each as likely as any other. The same seed gives the same one everywhere.
/// `seed_text`, unless it is null, is the seed in place of `seed`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_sample(
    model: Option<&logigrid_model>,
    seed: u64,
    seed_text: Text,
    options: Option<&logigrid_options>,
    solution: Out<*mut logigrid_model_solution>,
) -> logigrid_code {
    call(model, options, solution, |model, options| {
        let seed = seed_text.optional()?.map_or(seed.into(), logigrid::Seed::from);
        Ok(give(model.inner.sample(seed, options)?.into()))
    })
}

/// The odds of every value, from one count. It fails if there is no solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_find_odds(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    odds: Out<*mut logigrid_model_odds>,
) -> logigrid_code {
    call(model, options, odds, |model, options| {
        let (inner, model) = (model.inner.odds(options)?, model.inner.clone());
        Ok(give(logigrid_model_odds { model, inner, texts: Texts::default() }))
    })
}

/// Frees odds.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_odds_free(odds: Option<Box<logigrid_model_odds>>) {
    release(odds);
}

/// The number of solutions.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_odds_total(
    odds: Option<&logigrid_model_odds>,
    total: Out<*const c_char>,
) -> logigrid_code {
    answer(total, || need(odds).map(|odds| odds.texts.lend(&odds.inner.total().to_string())))
}

/// The number of solutions in which a variable has a value, and their share from 0 to 1, rounded.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_odds_of(
    odds: Option<&logigrid_model_odds>,
    variable: usize,
    value: usize,
    favourable: Out<*const c_char>,
    share: Out<f64>,
) -> logigrid_code {
    guard(|| {
        let (favourable, share, odds) = (favourable.slot()?, share.slot()?, need(odds)?);
        let exact = odds.inner.of(mark(&odds.model, variable, value, true)?)?;
        favourable.set(odds.texts.lend(&exact.favourable().to_string()));
        share.set(exact.to_f64());
        Ok(())
    })
}
