//! The words of a generated puzzle: a story, and categories with their phrases.
//!
//! All themes of a kind have categories of the same sorts in the same places, with evenly spaced
//! numbers. So a change of theme changes nothing but words.

mod stories;
mod topics;

use super::PuzzleKind;
use super::plan::Plan;
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Sort};
use crate::model::{Bounds, Category, CategoryDraft, Draft, Expr, Phrase, Puzzle, lookup};
use stories::THEMES;
use topics::{AGE, COMMON, NAMES};

/// The most items in a category of a grid, and the most speakers.
const MOST_ITEMS: usize = 10;
const MOST_SPEAKERS: usize = 20;

/// A category: its name, its items parted by commas, and its phrases as `role: words; …`.
/// `ROW` in a phrase is what the theme calls one row.
struct Topic(&'static str, &'static str, &'static str);

struct Theme {
    name: &'static str,
    kind: PuzzleKind,
    title: &'static str,
    /// `{}` is the number of rows.
    story: &'static str,
    /// What one row is called, and several.
    row: [&'static str; 2],
    /// For a grid or houses: the category that clues compare by, and two others. For testimony:
    /// the honest kind of speaker, and then the other.
    topics: &'static [Topic],
}

impl PuzzleKind {
    /// The names of its themes.
    pub fn themes(self) -> Vec<&'static str> {
        THEMES.iter().filter(|theme| theme.kind == self).map(|theme| theme.name).collect()
    }
}

/// The most categories and items that the themes of a kind can fill.
pub(super) fn largest(kind: PuzzleKind) -> (usize, usize) {
    if kind.has_testimony() { (2, MOST_SPEAKERS) } else { (5 + COMMON.len(), MOST_ITEMS) }
}

/// The puzzle that the generated clues are added to.
pub(super) fn frame(plan: &Plan<'_>) -> Result<Puzzle, Error> {
    let (request, kind) = (plan.request, plan.request.kind);
    if let Some(base) = &request.base {
        return if kind == PuzzleKind::Houses { with_houses(base) } else { Ok(base.clone()) };
    }
    let (random, names) = (&mut plan.random("words", 0), kind.themes());
    let drawn = names[random.below(names.len())];
    let name = request.theme.as_deref().unwrap_or(drawn);
    let theme = THEMES.iter().find(|theme| theme.kind == kind && theme.name == name);
    let unknown = || lookup::unknown(&format!("{kind} theme"), name, names.iter().copied());
    let theme = theme.ok_or_else(unknown)?;
    let count = crate::wording::grammar::number_word(plan.items).to_string();
    let mut draft = Draft::new().title(theme.title).story(theme.story.replace("{}", &count));
    let [row, rows] = theme.row;
    let people = NAMES.some(plan.items, random);
    if kind.has_testimony() {
        let mut kinds = theme.topics[0].first(2);
        let [honest, other] = [0, 1].map(|place| Expr::name(&kinds.items[place].name));
        draft.truthful.push(honest);
        if kind == PuzzleKind::Whodunit {
            let liars = plan.liars();
            kinds.items[0].rows = Some(Bounds::new(plan.items - liars.max, plan.items - liars.min));
            kinds.items[1].rows = Some(liars);
        } else {
            kinds.repeats = true;
            draft.lying.push(other);
        }
        draft.categories = vec![people, kinds];
    } else {
        let (scale, others) = (&theme.topics[0], &theme.topics[1..]);
        let mut common: Vec<_> = COMMON.iter().collect();
        random.shuffle(&mut common);
        // A second category to compare by comes fifth.
        let mut topics: Vec<_> = others.iter().chain([&AGE]).chain(common).collect();
        topics.truncate(plan.categories - 2);
        // With the numbers as the rows, the second search and certificates are far quicker.
        draft.categories = match kind {
            PuzzleKind::Houses => vec![scale.first(plan.items), people],
            _ => vec![scale.stretch(plan.items, random), people],
        };
        draft.phrases.extend(scale.phrases(row));
        for topic in topics {
            let is_scale = topic.0 == AGE.0;
            let category = if is_scale {
                topic.stretch(plan.items, random)
            } else {
                topic.some(plan.items, random)
            };
            draft.categories.push(category);
            draft.phrases.extend(topic.phrases(row));
        }
    }
    let roles = [("row", row), ("rows", rows), ("who", "who")];
    draft.phrases.extend(roles.map(|(role, words)| Phrase::new(NAMES.0, role, words)));
    draft.build()
}

/// The caller's puzzle, with a row of houses unless it has places of its own.
fn with_houses(base: &Puzzle) -> Result<Puzzle, Error> {
    let is_row = |category: &Category| {
        let counts =
            category.spacing() == Some(1) && base[category.item_at(0)].number() == Some(1.into());
        category.has_numbers() && !category.is_several() && (category.is_ordered() || counts)
    };
    if base.categories().iter().any(is_row) {
        return Ok(base.clone());
    }
    let is_free = |name: &&str| base.find_category(name).is_err();
    let name = ["House", "Position"].into_iter().find(is_free).ok_or_else(|| {
        let message = "the base has no places for the houses; declare a category `ordered`";
        Error::invalid(FaultKind::Argument, message)
    })?;
    base.draft().clone().category(CategoryDraft::range(name, 1..=base.row_count() as i64)).build()
}

impl Topic {
    /// The category of the first items, for those whose order counts.
    fn first(&self, count: usize) -> CategoryDraft {
        CategoryDraft::new(self.0, self.1.split(", ").take(count))
    }

    /// The category of some items in a row, from anywhere in the list.
    fn stretch(&self, count: usize, random: &mut Random) -> CategoryDraft {
        let start = random.below(MOST_ITEMS - count + 1);
        CategoryDraft::new(self.0, self.1.split(", ").skip(start).take(count))
    }

    /// The category of some of the items, in alphabetical order.
    fn some(&self, count: usize, random: &mut Random) -> CategoryDraft {
        let mut items: Vec<_> = self.1.split(", ").collect();
        random.shuffle(&mut items);
        items.truncate(count);
        items.order();
        CategoryDraft::new(self.0, items)
    }

    fn phrases(&self, row: &str) -> impl Iterator<Item = Phrase> {
        let phrases = self.2.split("; ").filter_map(|phrase| phrase.split_once(": "));
        phrases.map(move |(role, words)| Phrase::new(self.0, role, words.replace("ROW", row)))
    }
}
