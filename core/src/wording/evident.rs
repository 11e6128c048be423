//! What a player knows without being told, and so needs no rule.

use super::Prose;
use super::grammar::{self, first_word};
use super::span::rises;
use crate::model::formula::Statement;
use crate::model::phrase::Job;
use crate::model::{Bounds, Category, Clue, ClueType, ItemId, Role, Shape};

/// Words that plainly mean a lower number, each with its opposite.
const OPPOSITES: [[&str; 2]; 12] = [
    ["earlier", "later"],
    ["before", "after"],
    ["younger", "older"],
    ["shorter", "longer"],
    ["shorter", "taller"],
    ["nearer", "farther"],
    ["lighter", "heavier"],
    ["smaller", "larger"],
    ["smaller", "bigger"],
    ["cheaper", "dearer"],
    ["shallower", "deeper"],
    ["fewer", "greater"],
];

fn has_word(text: &str, word: &str) -> bool {
    text.split(' ').any(|own| own == word)
}

impl Prose<'_> {
    /// Whether it is the one category whose rows are left and right of each other, from the first.
    pub(super) fn runs_from_the_left(&self, category: &Category) -> bool {
        let has_sides = |category: &Category| {
            let voice = self.voice(category.id());
            let says = |job, side| voice.phrase(job).is_some_and(|text| has_word(text, side));
            says(Job::Less, "left") || says(Job::More, "right")
        };
        let is_only = self.puzzle.categories().iter().filter(|it| has_sides(it)).count() == 1;
        !category.is_circular()
            && (self.voice(category.id()).is_lined_up
                || has_sides(category) && is_only && rises(self.puzzle, category.id()))
    }

    /// Whether a comparing phrase says by itself which category it is about, and which way it runs.
    pub(super) fn speaks_for_itself(&self, category: &Category, job: Job, text: &str) -> bool {
        let [down, up] = self.ways_in(category, text);
        let is_in_a_row = self.runs_from_the_left(category) && category.spacing() == Some(1);
        let [left, right] = ["left", "right"].map(|side| is_in_a_row && has_word(text, side));
        let is_direct = has_word(text, "directly") || has_word(text, "immediately");
        let is_its_own = self.is_plainly_about(category, text) && !category.is_circular();
        match job {
            Job::Less | Job::LessBy => left && !right || is_its_own && down && !up,
            Job::More | Job::MoreBy => right && !left || is_its_own && up && !down,
            Job::JustLess => is_direct && left && !right,
            Job::JustMore => is_direct && right && !left,
            Job::NextTo => is_in_a_row && text.ends_with("next to"),
            _ => is_in_a_row && text.ends_with("away from") || is_its_own && down && up,
        }
    }

    /// Whether the phrase has a plain word for down, and for up.
    fn ways_in(&self, category: &Category, text: &str) -> [bool; 2] {
        let voice = self.voice(category.id());
        let units = voice.phrase(Job::Unit).map(grammar::plural);
        let counted = ["than", "or", "time"].into_iter().chain(voice.phrase(Job::Units));
        let counted = counted.chain(units.as_deref());
        [0, 1].map(|way| {
            // "More junior" may run either way, and the highest rank may be the first.
            let quantity = ["less", "more"][way];
            OPPOSITES.iter().any(|pair| has_word(text, pair[way]))
                || counted.clone().any(|next| text.contains(&format!(" {quantity} {next}")))
                || !voice.is_rank() && has_word(text, ["lower", "higher"][way])
        })
    }

    fn is_plainly_about(&self, category: &Category, text: &str) -> bool {
        let verb = first_word(text);
        let has_verb = |category: &Category| {
            self.voice(category.id()).phrase(Job::Is).is_some_and(|is| first_word(is) == verb)
        };
        let rivals = self.puzzle.categories().iter().filter(|it| it.id() != category.id());
        let mut rivals = rivals.filter(|it| it.has_numbers() || it.is_ordered());
        // "Younger" might as well speak of a later year.
        let has_years = |rival: &Category| {
            let year = self.puzzle[rival.item_at(0)].name().parse::<u32>();
            year.is_ok_and(|year| (1000..2200).contains(&year))
        };
        rivals.clone().next().is_none()
            || self.voice(category.id()).name == "age"
                && !rivals.clone().any(has_years)
                && ["older", "younger"].iter().any(|it| has_word(text, it))
            || has_verb(category)
                && !["is", "was", "has", "had"].contains(&verb)
                && !rivals.any(has_verb)
    }

    /// Whether a player must be told that two descriptions in one clue may be the same row.
    pub(super) fn may_coincide(&self) -> bool {
        let puzzle = self.puzzle;
        // The one culprit is a kind of speaker, and no description.
        let describes = |item: ItemId| {
            let is_kind =
                |(kind, _): (ItemId, bool)| puzzle[kind].category() == puzzle[item].category();
            puzzle[item].names_row()
                && !(puzzle.categories().len() == 2 && puzzle.honesty().any(is_kind))
        };
        puzzle.categories().iter().filter(|it| it.items().any(describes)).count() > 1
            && puzzle.clues().any(|clue| self.may_name_a_row_twice(clue))
    }

    /// Whether a clue may speak of something that does not exist.
    pub(super) fn may_lack(&self) -> bool {
        self.puzzle.categories().iter().any(|category| {
            !category.is_total() && !category.is_several()
                || category.items().any(|item| self.puzzle[item].rows() == Bounds::new(0, 1))
        })
    }

    /// Whether someone speaks who may be bound neither to the truth nor to lies.
    pub(super) fn has_free_speakers(&self) -> bool {
        let is_bound = |item| self.puzzle.honesty().any(|(bound, _)| bound == item);
        let binds_all = |it: &Category| it.is_total() && it.items().all(is_bound);
        !self.puzzle.categories().iter().any(binds_all)
            && self.puzzle.clues().any(|clue| matches!(clue.role(), Role::Testimony(_)))
    }

    /// Whether a player might take two descriptions in the clue for different rows, where it does
    /// not say that they are.
    fn may_name_a_row_twice(&self, clue: Clue<'_>) -> bool {
        let Shape { clue_type, items, amount, .. } = clue.shape();
        let category = |place: usize| self.puzzle[items[place]].category();
        match clue_type {
            _ if matches!(clue.statement(), Some(Statement::Constant(_))) => false,
            _ if self.authors_wording(clue).is_some() => true,
            ClueType::EitherOr if amount.is_some() && items.len() == 3 => false,
            ClueType::EitherOr | ClueType::NeitherNor => {
                (2..items.len()).any(|place| category(place) != category(1))
            }
            ClueType::IfThen | ClueType::AtLeast | ClueType::AtMost | ClueType::Exactly => true,
            ClueType::General => true,
            _ => false,
        }
    }
}
