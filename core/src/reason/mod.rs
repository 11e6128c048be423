//! The reasoner for grids: the techniques that a person uses, on the marks that a person sees.
//!
//! Clues are prepared once into a `node::Program`. The `reasoner` keeps a `sheet` of marks and an
//! `agenda` of the claims in force, and gives each of the `techniques` its `turn`. The search is
//! asked only which suppositions are worth trying, and which citations a step can do without.

mod agenda;
mod cases;
mod node;
mod partner_table;
pub(crate) mod parts;
mod prepare;
mod prepare_equations;
mod prepare_groups;
mod prepare_numbers;
mod prepare_viewpoints;
mod progress;
mod reasoner;
mod sheet;
mod techniques;
mod tighten;
mod turn;
mod view;
mod view_terms;
mod witnesses;

pub use progress::CluePart;
pub(crate) use progress::routine;
pub(crate) use reasoner::{GridReasoner, explain};
pub(crate) use tighten::tighten;
