//! What the reader knows of one puzzle's categories, and how it finds their items in a text.

mod context;
mod mentions;
mod phrases;
mod scale;
mod typos;
mod values;
mod vocabulary;

pub(super) use mentions::{Fit, Mention};
pub(super) use phrases::{DefinedPhrase, Reach};
pub(super) use scale::{Scale, kind_of, places, slope};
pub(super) use typos::Mending;
pub(super) use vocabulary::Vocabulary;
