//! Models of variables and rules.
//!
//! For puzzles that are not grids. Variables and rules are numbered from 0 in the order in which
//! they were added, and so are the values of each variable; those of a flag are false, then true.
//! A mark is a variable, one of its values, and whether it has it. A rule's label may be null, for
//! its number from 1. Rules are a model's clues: `logigrid_options_set_clues` keeps only some.

pub(crate) mod draft;

mod shapes;

mod layout;

pub(crate) mod model;

pub(crate) mod solve;

mod count;

mod proof;

mod author;

mod exact_cover;
