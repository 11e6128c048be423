//! Small values that every layer shares: names, numbers, errors, limits and randomness.

pub(crate) mod bits;
mod callback;
mod decimal;
mod error;
pub(crate) mod hash;
mod limits;
mod name;
pub(crate) mod near_miss;
pub(crate) mod random;

pub use callback::{Callback, CallbackError, Value};
pub use decimal::Decimal;
pub(crate) use decimal::greatest_divisor;
pub use error::{Error, Fault, FaultKind, Span};
pub(crate) use limits::{Halt, Meter};
pub use limits::{Limits, StopReason, StopSignal};
pub use name::Name;
pub use random::Seed;
