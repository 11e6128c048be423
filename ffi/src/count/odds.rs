//! Odds and samples.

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
}

impl From<Share> for logigrid_share {
    fn from(inner: Share) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

exports!(
    /// The odds of every two items, for the price of a few counts.
    fn logigrid_puzzle_odds(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        odds: Out<*mut logigrid_odds>,
    ) {
        give(logigrid_odds(puzzle.inner.odds(&options_of(options, &puzzle.inner)?)?))
    }

    /// Frees a table of odds.
    fn logigrid_odds_free(odds: Box<logigrid_odds>);

    /// The share of the solutions in which some row has both items, for the caller to free.
    fn logigrid_odds_together(
        odds: &logigrid_odds,
        a: usize,
        b: usize,
        share: Out<*mut logigrid_share>,
    ) {
        let odds = &odds.0;
        [a, b]
            .into_iter()
            .try_for_each(|item| at(odds.puzzle().items(), item, "item").map(drop))?;
        give(odds.together(ItemId::new(a), ItemId::new(b))?.into())
    }

    /// The share of the solutions in which a statement, given as text, is true.
    fn logigrid_puzzle_odds_of(
        puzzle: &logigrid_puzzle,
        statement: &str,
        options: Option<&logigrid_options>,
        share: Out<*mut logigrid_share>,
    ) {
        let statement = parse_expr(statement)?;
        give(puzzle.inner.odds_of(&statement, &options_of(options, &puzzle.inner)?)?.into())
    }

    /// Frees a share.
    fn logigrid_share_free(share: Box<logigrid_share>);

    /// The solutions in which the thing holds, as decimal text.
    fn logigrid_share_favourable(share: &logigrid_share, count: Out<*const c_char>) {
        share.texts.lend(&share.inner.favourable().to_string())
    }

    /// All the solutions, as decimal text.
    fn logigrid_share_total(share: &logigrid_share, count: Out<*const c_char>) {
        share.texts.lend(&share.inner.total().to_string())
    }

    /// The share in lowest terms, such as `2/5`.
    fn logigrid_share_text(share: &logigrid_share, text: Out<*const c_char>) {
        share.texts.lend(&share.inner.to_string())
    }

    /// The share from 0 to 1, rounded.
    fn logigrid_share_to_double(share: &logigrid_share, value: Out<f64>) {
        share.inner.to_f64()
    }

    /// One solution, each as likely as any other, for the caller to free. It is the first of
    /// `logigrid_puzzle_samples` with the same seed.
    fn logigrid_puzzle_sample(
        puzzle: &logigrid_puzzle,
        seed: u64,
        seed_text: Option<&str>,
        options: Option<&logigrid_options>,
        solution: Out<*mut logigrid_solution>,
    ) {
        let seed = seed_text.map_or(seed.into(), Seed::from);
        give(puzzle.inner.sample(seed, &options_of(options, &puzzle.inner)?)?.into())
    }

    /// Counts once, and then draws solutions from a seed: `seed_text`, or `seed` where that is null.
    /// The time limit counts from this call, through all the draws.
    fn logigrid_puzzle_samples(
        puzzle: &logigrid_puzzle,
        seed: u64,
        seed_text: Option<&str>,
        options: Option<&logigrid_options>,
        samples: Out<*mut logigrid_samples>,
    ) {
        let (seed, limits) =
            (seed_text.map_or(seed.into(), Seed::from), limits_of(options).started());
        let inner = puzzle.inner.samples(seed, &options_of(options, &puzzle.inner)?)?;
        give(logigrid_samples { inner, limits })
    }

    /// Draws the next solution, for the caller to free.
    fn logigrid_samples_next(
        samples: &mut logigrid_samples,
        solution: Out<*mut logigrid_solution>,
    ) {
        give(samples.inner.next_within(&samples.limits)?.into())
    }

    /// Frees a run of samples.
    fn logigrid_samples_free(samples: Box<logigrid_samples>);
);
