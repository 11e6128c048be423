//! Exact cover.
//!
//! An exact cover becomes a model with a flag for each option and a rule for each item.

use logigrid::tiling::ExactCover;

use super::draft::logigrid_model_draft;
use crate::prelude::*;

/// Items, and options that each cover some.
pub struct logigrid_exact_cover(ExactCover);

exports!(
    /// Makes an exact cover with no items and no options.
    fn logigrid_exact_cover_new(cover: Out<*mut logigrid_exact_cover>) {
        give(logigrid_exact_cover(ExactCover::new()))
    }

    /// Frees an exact cover.
    fn logigrid_exact_cover_free(cover: Box<logigrid_exact_cover>);

    /// Adds an item that is covered exactly once, or at most once if it is optional.
    fn logigrid_exact_cover_add_item(cover: &mut logigrid_exact_cover, name: &str, optional: bool) {
        let cover = &mut cover.0;
        if optional {
            cover.optional_item(name);
        } else {
            cover.item(name);
        }
    }

    /// Adds an option that covers the items with these names. `flag` is its variable in the model.
    fn logigrid_exact_cover_add_option(
        cover: &mut logigrid_exact_cover,
        name: &str,
        items: Array<Text>,
        count: usize,
        flag: Out<usize>,
    ) {
        let items = items.get(count)?.iter().map(Text::get).collect::<Result<Vec<_>, _>>()?;
        cover.0.option(name, items).index()
    }

    /// Makes the model's draft, to be built as it is or with further rules.
    fn logigrid_exact_cover_draft(
        cover: &logigrid_exact_cover,
        draft: Out<*mut logigrid_model_draft>,
    ) {
        give(logigrid_model_draft(cover.0.draft()?))
    }
);
