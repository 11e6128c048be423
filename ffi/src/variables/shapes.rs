//! Loops, pieces and runs; conditions; and a model's own words.
//!
//! Marks are given as for `logigrid_model_draft_exactly_one`. A rule goes by its index, from 0.

use logigrid::ClueId;
use logigrid::caps;
use logigrid::variables::{Mark, VariableId};

use super::draft::{logigrid_model_draft, marks};
use crate::prelude::*;

exports!(
    /// The edges whose marks hold form one closed loop. `ends` has the names of two nodes for each
    /// mark in turn.
    fn logigrid_model_draft_one_loop(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        values: Array<usize>,
        holds: Array<bool>,
        count: usize,
        ends: Array<Text>,
    ) {
        let marks = marks(draft, &variables, &values, &holds, count)?;
        let edges = marks.into_iter().zip(ends.get(count.saturating_mul(2))?.chunks(2));
        let edges = edges.map(|(mark, ends)| Ok((mark, (ends[0].get()?, ends[1].get()?))));
        draft.0.one_loop(label.unwrap_or_default(), edges.collect::<Result<Vec<_>, Failure>>()?);
    }

    /// The marks that hold, if any do, form one piece. `pairs` has two places in the list of marks for
    /// each pair of neighbours.
    fn logigrid_model_draft_connected(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        values: Array<usize>,
        holds: Array<bool>,
        count: usize,
        pairs: Array<usize>,
        pair_count: usize,
    ) {
        let marks = marks(draft, &variables, &values, &holds, count)?;
        let mut neighbours = vec![Vec::new(); marks.len()];
        for pair in pairs.get(pair_count.saturating_mul(2))?.chunks(2).take(caps::TERMS + 1) {
            let other = at(&marks, pair[1], "mark")?.clone();
            neighbours[in_range(pair[0], marks.len(), "mark")?].push(other);
        }
        draft.0.connected(label.unwrap_or_default(), marks.into_iter().zip(neighbours));
    }

    /// Along these marks, those that hold form runs of just these lengths, in this order.
    fn logigrid_model_draft_runs(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        values: Array<usize>,
        holds: Array<bool>,
        count: usize,
        lengths: Array<usize>,
        length_count: usize,
    ) {
        let marks = marks(draft, &variables, &values, &holds, count)?;
        draft.0.runs(label.unwrap_or_default(), marks, lengths.get(length_count)?.iter().copied());
    }

    /// Makes a rule hold only if a mark does.
    fn logigrid_model_draft_only_if(
        draft: &mut logigrid_model_draft,
        clue: usize,
        variable: usize,
        value: usize,
        holds: bool,
    ) {
        let mark = VariableId::new(variable).is(draft.value(variable, value)?);
        draft.0.only_if(ClueId::new(clue), Mark { holds, ..mark });
    }

    /// Gives a rule the sentence that sheets print for it, and that steps open with.
    fn logigrid_model_draft_word_rule(
        draft: &mut logigrid_model_draft,
        clue: usize,
        wording: &str,
    ) {
        draft.0.word_rule(ClueId::new(clue), wording);
    }

    /// Gives a variable the name that sentences call it by.
    fn logigrid_model_draft_word_variable(
        draft: &mut logigrid_model_draft,
        variable: usize,
        prose: &str,
    ) {
        draft.values(variable)?;
        draft.0.word_variable(VariableId::new(variable), prose);
    }

    /// Gives each value of a variable the word that follows "is" or "are" in a sentence.
    fn logigrid_model_draft_word_values(
        draft: &mut logigrid_model_draft,
        variable: usize,
        words: Array<Text>,
        count: usize,
    ) {
        draft.values(variable)?;
        let words = words.get(count)?.iter().take(caps::ITEMS + 1).map(Text::get);
        draft.0.word_values(VariableId::new(variable), words.collect::<Result<Vec<_>, _>>()?);
    }
);
