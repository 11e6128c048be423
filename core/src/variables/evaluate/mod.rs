//! The plain evaluator of a model, and the model as the checker sees it. Nothing here knows of
//! lowering, search or the reasoner.

mod choices;
mod rules;
mod shapes;
mod symmetry;

pub(super) use choices::{Choices, Condition};
