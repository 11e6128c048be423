//! Odds and samples.

use std::time::Instant;

use logigrid::{ItemId, Limits, Odds, Samples, Seed, Share, parse_expr};

use crate::prelude::*;

/// For every two items, the share of the solutions in which some row has both.
pub struct logigrid_odds(pub(crate) Odds);

/// So many of so many solutions.
pub struct logigrid_share {
    inner: Share,
    texts: Texts,
}

/// An endless run of independent, uniform solutions, which share one count.
pub struct logigrid_samples {
    inner: Samples,
    limits: Limits,
    started: Instant,
}

impl From<Share> for logigrid_share {
    fn from(inner: Share) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

/// The odds of every two items, for the price of a few counts.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_odds(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    odds: Out<*mut logigrid_odds>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, odds, |it| {
        Ok(give(logigrid_odds(it.inner.odds(&options_of(options, &it.inner)?)?)))
    })
}

/// Frees a table of odds.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_odds_free(odds: Option<Box<logigrid_odds>>) {
    release(odds);
}

/// The share of the solutions in which some row has both items, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_odds_together(
    odds: Option<&logigrid_odds>,
    a: usize,
    b: usize,
    share: Out<*mut logigrid_share>,
) -> logigrid_code {
    answer(share, || {
        let odds = &need(odds)?.0;
        [a, b]
            .into_iter()
            .try_for_each(|item| at(odds.puzzle().items(), item, "item").map(drop))?;
        Ok(give(odds.together(ItemId::new(a), ItemId::new(b))?.into()))
    })
}

/// The share of the solutions in which a statement, given as text, is true.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_odds_of(
    puzzle: Option<&logigrid_puzzle>,
    statement: Text,
    options: Option<&logigrid_options>,
    share: Out<*mut logigrid_share>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, share, |it| {
        let statement = parse_expr(statement.get()?)?;
        Ok(give(it.inner.odds_of(&statement, &options_of(options, &it.inner)?)?.into()))
    })
}

/// Frees a share.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_share_free(share: Option<Box<logigrid_share>>) {
    release(share);
}

/// The solutions in which the thing holds, as decimal text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_share_favourable(
    share: Option<&logigrid_share>,
    count: Out<*const c_char>,
) -> logigrid_code {
    answer(count, || need(share).map(|it| it.texts.lend(&it.inner.favourable().to_string())))
}

/// All the solutions, as decimal text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_share_total(
    share: Option<&logigrid_share>,
    count: Out<*const c_char>,
) -> logigrid_code {
    answer(count, || need(share).map(|it| it.texts.lend(&it.inner.total().to_string())))
}

/// The share in lowest terms, such as `2/5`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_share_text(
    share: Option<&logigrid_share>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(share).map(|it| it.texts.lend(&it.inner.to_string())))
}

/// The share from 0 to 1, rounded.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_share_to_double(
    share: Option<&logigrid_share>,
    value: Out<f64>,
) -> logigrid_code {
    answer(value, || Ok(need(share)?.inner.to_f64()))
}

/// Counts once, and then draws solutions from a seed: `seed_text`, or `seed` where that is null.
/// The time limit counts from this call, through all the draws.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_samples(
    puzzle: Option<&logigrid_puzzle>,
    seed: u64,
    seed_text: Text,
    options: Option<&logigrid_options>,
    samples: Out<*mut logigrid_samples>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, samples, |it| {
        let (seed, started) =
            (seed_text.optional()?.map_or(seed.into(), Seed::from), Instant::now());
        let inner = it.inner.samples(seed, &options_of(options, &it.inner)?)?;
        Ok(give(logigrid_samples { inner, limits: limits_of(options), started }))
    })
}

/// Draws the next solution, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_samples_next(
    samples: Option<&mut logigrid_samples>,
    solution: Out<*mut logigrid_solution>,
) -> logigrid_code {
    answer(solution, || {
        let samples = need(samples)?;
        let limits = samples.limits.after(samples.started.elapsed());
        Ok(give(samples.inner.next_within(&limits)?.into()))
    })
}

/// Frees a run of samples.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_samples_free(samples: Option<Box<logigrid_samples>>) {
    release(samples);
}
