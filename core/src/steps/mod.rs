//! Steps, grades and explanations, for any kind of puzzle.
//!
//! A reasoner supplies the techniques (`reasoner`). Here are the ladder that picks the easiest,
//! suppositions, and the `account` of them that a reader is given. Sentences are the job of `wording`.

mod account;
mod argument;
mod equation;
mod explanation;
mod fact;
mod grade;
mod ladder;
pub(crate) mod lines;
pub(crate) mod matching;
mod method;
mod one_by_one;
pub(crate) mod prune;
pub(crate) mod reasoner;
mod rehearsal;
mod run;
mod step;
mod suppose;
mod technique;
pub(crate) mod tighten;
mod total;

pub(crate) use account::{Ground, tick_for};
pub use account::{Source, Style};
pub use argument::{Argument, Fits, LiarCase};
pub use equation::Equation;
pub(crate) use equation::Ways;
pub use explanation::{Ending, Explanation};
pub use fact::{Fact, PartId, Tally};
pub use grade::Grade;
pub(crate) use ladder::{Rest, settle};
pub use method::{Board, Method};
pub(crate) use one_by_one::AnyRun;
pub use one_by_one::Steps;
pub(crate) use run::{Naming, Run};
pub(crate) use step::Origin;
pub use step::Step;
pub(crate) use suppose::by_cases;
pub use technique::{Level, OwnTechnique, Technique};
pub use total::Total;
pub(crate) use total::{Miss, Quoted, Stock};
