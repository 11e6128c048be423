//! Diagnosing a model, and making a puzzle of it. The caller frees each text, list and grade.

use logigrid::variables::{Pool, VariableId};
use logigrid::{ClueId, Level, Seed};

use super::model::{self, logigrid_model};
use crate::explain::grade::logigrid_grade;
use crate::lists::logigrid_index_list;
use crate::prelude::*;
use crate::solve::logigrid_status;

exports!(
    /// Says what is wrong with a model, in English and as lists. With no solution: rules that
    /// `conflict`, and the `culprits` without each of which there is one. With several: the variables
    /// in which two have `differences`. With one: the rules that are each `redundant`.
    fn logigrid_model_diagnose(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        status: Out<logigrid_status>,
        report: Out<*mut c_char>,
        conflict: Out<*mut logigrid_index_list>,
        culprits: Out<*mut logigrid_index_list>,
        differences: Out<*mut logigrid_index_list>,
        redundant: Out<*mut logigrid_index_list>,
    ) {
        let it = model.inner.diagnose(&model.options(options)?)?;
        let rules = |clues: &[ClueId]| give(logigrid_index_list::from(clues));
        let variables = logigrid_index_list(it.differences.iter().map(|id| id.index()).collect());
        let text = give_text(&it.to_string());
        let [conflict, culprits] = [&it.conflict, &it.culprits].map(|it| rules(it));
        (it.status.into(), text, conflict, culprits, give(variables), rules(&it.redundant))
    }

    /// Picks, of some candidate rules and of `count` candidate marks that a variable has a value, a set
    /// that leaves one solution at this level; null is any. It gives all the rules to keep, and the
    /// places of the marks to give. The seed is as for `logigrid_model_sample`.
    fn logigrid_model_select(
        model: &logigrid_model,
        clues: Array<usize>,
        clue_count: usize,
        variables: Array<usize>,
        values: Array<usize>,
        count: usize,
        level: Option<&str>,
        seed: u64,
        seed_text: Option<&str>,
        options: Option<&logigrid_options>,
        kept: Out<*mut logigrid_index_list>,
        given: Out<*mut logigrid_index_list>,
        grade: Out<*mut logigrid_grade>,
    ) {
        let mark = |(&variable, &value): (&usize, &usize)| {
            let value = at(model::values(&model.inner, variable)?, value, "value")?;
            Ok(VariableId::new(variable).is(value.clone()))
        };
        let marks = variables.get(count)?.iter().zip(values.get(count)?).map(mark);
        let marks = marks.collect::<Result<_, Failure>>()?;
        let pool = Pool {
            rules: clues.get(clue_count)?.iter().copied().map(ClueId::new).collect(),
            marks,
        };
        let (level, seed) =
            (level.map(str::parse::<Level>), seed_text.map_or(seed.into(), Seed::from));
        let it = model.inner.select(&pool, level.transpose()?, seed, &model.options(options)?)?;
        let places = (0..count).filter(|&place| it.given.contains(&pool.marks[place])).collect();
        (give(it.clues[..].into()), give(logigrid_index_list(places)), give(it.grade.into()))
    }
);
