//! Counts, odds and samples of a model. Counts are decimal text, since they can be of any size.

use logigrid::Seed;
use logigrid::variables::{Model, Odds, VariableId};

use super::model::{logigrid_model, logigrid_model_solution, values};
use crate::prelude::*;

/// For each value of each variable, the share of the solutions that have it.
pub struct logigrid_model_odds {
    model: Model,
    inner: Odds,
    texts: Texts,
}

exports!(
    /// The exact number of solutions. Free it with `logigrid_string_free`.
    fn logigrid_model_count(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        count: Out<*mut c_char>,
    ) {
        give_text(&model.inner.count(&model.options(options)?)?.to_string())
    }

    /// One solution, each as likely as any other. The same seed gives the same one everywhere.
    /// `seed_text`, unless it is null, is the seed in place of `seed`.
    fn logigrid_model_sample(
        model: &logigrid_model,
        seed: u64,
        seed_text: Option<&str>,
        options: Option<&logigrid_options>,
        solution: Out<*mut logigrid_model_solution>,
    ) {
        let seed = seed_text.map_or(seed.into(), Seed::from);
        give(model.inner.sample(seed, &model.options(options)?)?.into())
    }

    /// The odds of every value, from one count. It fails if there is no solution.
    fn logigrid_model_find_odds(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        odds: Out<*mut logigrid_model_odds>,
    ) {
        let inner = model.inner.odds(&model.options(options)?)?;
        give(logigrid_model_odds { model: model.inner.clone(), inner, texts: Texts::default() })
    }

    /// Frees odds.
    fn logigrid_model_odds_free(odds: Box<logigrid_model_odds>);

    /// The number of solutions.
    fn logigrid_model_odds_total(odds: &logigrid_model_odds, total: Out<*const c_char>) {
        odds.texts.lend(&odds.inner.total().to_string())
    }

    /// The number of solutions in which a variable has a value, and their share from 0 to 1, rounded.
    fn logigrid_model_odds_of(
        odds: &logigrid_model_odds,
        variable: usize,
        value: usize,
        favourable: Out<*const c_char>,
        share: Out<f64>,
    ) {
        let value = at(values(&odds.model, variable)?, value, "value")?.clone();
        let exact = odds.inner.of(VariableId::new(variable).is(value))?;
        (odds.texts.lend(&exact.favourable().to_string()), exact.to_f64())
    }
);
