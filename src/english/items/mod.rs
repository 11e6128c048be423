//! What is particular to one puzzle: its items, their numbers, and the words that it uses for them.

mod bearers;
mod mentions;
mod merit;
mod relations;
mod scale;
mod scene;
mod typos;
mod usage;

pub(super) use mentions::{Likeness, Mention, Names};
pub(super) use merit::has_golf;
pub(super) use scale::{Scale, slope};
pub(super) use scene::{Group, Listed, Scene, Sentence, Taught};
pub(super) use usage::{Role, Usage, is_person_noun};
