//! The answers to questions, and the reasons for them. All are found by search, with no count.

mod findings;
mod inquiry;
mod reasoning;
mod reply;
mod values;

pub use findings::Finding;
pub use reasoning::Reasoning;
pub use reply::{AnswerSort, Frequency, Possibility, Reply, Standing};
