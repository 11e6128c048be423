//! Small values that every layer shares: names, numbers, errors, limits and randomness.

pub(crate) mod bits;
mod callback;
mod decimal;
mod error;
pub(crate) mod hash;
mod host;
mod language;
mod limits;
mod meter;
mod name;
pub(crate) mod near_miss;
mod printable;
pub(crate) mod random;
mod sort;

pub use callback::{Callback, CallbackError, Value};
pub use decimal::Decimal;
pub(crate) use decimal::greatest_divisor;
pub use error::{About, Error, Fault, FaultKind, Span};
pub use host::{Clock, Threads};
pub(crate) use language::WordLists;
pub use language::{Catalog, Language, Selector};
pub use limits::{Limits, StopReason, StopSignal};
pub use meter::{Halt, Meter};
pub use name::Name;
pub(crate) use name::Quoted;
pub use printable::printable;
pub use random::{Random, Seed};
pub(crate) use sort::Sort;
