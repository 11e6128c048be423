//! Solving a grid puzzle: whether it has one solution, all of them, the best, and marking an answer.

mod batch;
mod optimum;
mod outcome;
mod score;
mod solutions;

pub use batch::solve_all;
pub use optimum::Optimum;
pub(crate) use outcome::find;
pub use outcome::{Outcome, Status};
pub use score::{Answer, Score};
pub use solutions::Solutions;
