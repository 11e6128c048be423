//! A second model, for puzzles that are not grids: named finite variables, and rules on them.
//!
//! ```
//! use logigrid_core::variables::{Draft, Options};
//! use logigrid_core::{Comparator, Status, Value};
//!
//! let mut draft = Draft::new();
//! let (x, y) = (draft.variable("x", 1..=3), draft.variable("y", 1..=3));
//! draft.sum("total", [x, y], Comparator::Equal, 5);
//! draft.sum("order", [(1, x), (-1, y)], Comparator::Less, 0);
//! let outcome = draft.build()?.solve(&Options::new())?;
//! assert_eq!(outcome.status, Status::Unique);
//! assert_eq!(outcome.solution.unwrap()[y], Value::from(3));
//! # Ok::<(), logigrid_core::Error>(())
//! ```

mod certify;
mod count;
mod cover;
mod declared;
mod diagnose;
mod dimacs;
mod draft;
mod english;
mod evaluate;
mod layout;
mod lower;
mod lower_shapes;
mod messages;
pub(crate) mod model;
pub(crate) mod options;
pub(crate) mod reason;
mod resolve;
mod select;
mod shapes;
mod solution;
mod solve;
pub(crate) mod terms;
mod voice;
mod working;

pub use count::Odds;
pub use cover::Cover;
pub use declared::{DeclaredRule, DeclaredVariable, Says};
pub use diagnose::Diagnosis;
pub use draft::Draft;
pub(crate) use english::ModelNarrator;
pub use layout::Layout;
pub use model::{Literal, Model};
pub use options::Options;
pub use reason::{HallSet, HallSides, Line, Techniques, Worksheet};
pub use select::{Pool, Selection};
pub use solution::Solution;
pub use terms::{Mark, Measure, Term, VariableId};
pub use voice::Voice;
