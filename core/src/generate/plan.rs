//! A request that has passed its checks, with its defaults filled in.

use super::{GENERATOR_VERSION, Generator, PuzzleKind, Request, themes};
use crate::base::random::Random;
use crate::base::{Error, FaultKind};
use crate::model::Bounds;
use crate::steps::{Level, Technique};

/// The categories and items of a grid, and the number of speakers.
const USUAL_SIZE: [usize; 3] = [4, 5, 5];
const EXTREME_SIZE: [usize; 3] = [5, 6, 8];
/// The most items in the caller's own categories. The pool of clues grows with them.
const MOST_ITEMS: usize = 1_000;

pub(super) struct Plan<'r> {
    pub(super) request: &'r Request,
    /// That of a kind that is no grid.
    pub(super) generator: Option<&'r dyn Generator>,
    pub(super) index: u64,
    pub(super) categories: usize,
    pub(super) items: usize,
    pub(super) level: Option<Level>,
}

pub(super) fn refuse<T>(kind: FaultKind, message: impl Into<String>) -> Result<T, Error> {
    Err(Error::invalid(kind, message))
}

impl<'r> Plan<'r> {
    pub(super) fn new(
        request: &'r Request,
        index: u64,
        generator: Option<&'r dyn Generator>,
    ) -> Result<Self, Error> {
        if let Some(version) = request.version.filter(|&version| version != GENERATOR_VERSION) {
            let message = format!(
                "this release has version {GENERATOR_VERSION} of the generator, and not version {version}; install a release that has it, or pin no version"
            );
            return refuse(FaultKind::Version, message);
        }
        let level = request.level.or(request.technique.map(Technique::level));
        // Extreme puzzles are out of reach at the usual sizes.
        let [categories, items, speakers] =
            if level == Some(Level::Extreme) { EXTREME_SIZE } else { USUAL_SIZE };
        let (categories, items) = match (&request.base, generator) {
            (_, Some(own)) => (1, own.size(request.items, level)?),
            (Some(base), _) => (base.categories().len(), base.row_count()),
            (None, _) if request.kind.has_testimony() => (2, request.items.unwrap_or(speakers)),
            (None, _) => (request.categories.unwrap_or(categories), request.items.unwrap_or(items)),
        };
        let plan = Self { request, generator, index, categories, items, level };
        plan.check_options()?;
        themes::check_request(&plan)?;
        plan.check_size()?;
        plan.check_level()?;
        Ok(plan)
    }

    /// Randomness for one purpose. The words, the question and the extra clues each have their
    /// own, so that they change nothing else.
    pub(super) fn random(&self, purpose: &str, candidate: usize) -> Random {
        self.series_random(&format!("{} {candidate} {purpose}", self.index))
    }

    /// Randomness that all puzzles of the series share.
    pub(super) fn series_random(&self, purpose: &str) -> Random {
        let (Self { categories, items, level, .. }, seed) = (self, &self.request.seed);
        let (kind, level) = (self.kind_name(), level.map_or("open", Level::as_str));
        Random::from_text(&format!("{kind} {categories} {items} {level} {purpose} {seed}"))
    }

    fn kind_name(&self) -> &str {
        self.generator.map_or(self.request.kind.as_str(), |own| own.name())
    }

    pub(super) fn liars(&self) -> Bounds {
        let usual = (self.items.saturating_add(1) / 3).clamp(1, 3);
        self.request.liars.unwrap_or(Bounds::new(usual, usual))
    }

    /// Whether extreme puzzles of this size are common enough to search for at length.
    pub(super) fn has_room_for_extreme(&self) -> bool {
        match self.request.kind {
            PuzzleKind::Whodunit if self.request.base.is_none() => self.liars().max >= 3,
            kind if kind.has_testimony() => self.items >= 5,
            _ => self.categories >= 4 && self.items >= 5 && self.categories * self.items >= 25,
        }
    }

    /// "hard grid of 4 categories and 5 items".
    pub(super) fn describe(&self) -> String {
        let Self { categories, items, .. } = self;
        let level = self.level.map_or(String::new(), |level| format!("{level} "));
        match self.request.kind {
            _ if self.generator.is_some() => format!("{level}{} of size {items}", self.kind_name()),
            kind if kind.has_testimony() => format!("{level}{kind} puzzle of {items} speakers"),
            _ => format!("{level}puzzle of {categories} categories and {items} items"),
        }
    }

    fn check_options(&self) -> Result<(), Error> {
        let request = self.request;
        let (kind, has_base) = (request.kind, request.base.is_some());
        let shapes_clues = has_base
            || request.theme.is_some()
            || request.own_theme.is_some()
            || !request.clue_types.is_empty()
            || request.max_clues.is_some()
            || request.spare_clues > 0
            || request.irrelevant_clues > 0
            || request.question;
        let lacks_honesty =
            request.base.as_ref().is_some_and(|base| base.honesty().next().is_none());
        let liars = self.liars();
        let message = if request.best_of == 0 {
            "`best_of` is 0; ask for at least 1 candidate"
        } else if request.score.is_some_and(|(low, high)| low > high) {
            "the band of `score` is empty; give its low end first"
        } else if self.generator.is_some() && (shapes_clues || request.liars.is_some()) {
            let message = format!(
                "a {} has no clues, theme or question; give only its size, level, technique and seed",
                self.kind_name()
            );
            return refuse(FaultKind::Argument, message);
        } else if has_base && (request.theme.is_some() || request.own_theme.is_some()) {
            "a base puzzle has its own words; give either `base` or `theme`"
        } else if !has_base && !request.solution.is_empty() {
            "a solution needs categories of your own to name; give them as `base`"
        } else if request.liars.is_some() && (kind != PuzzleKind::Whodunit || has_base) {
            "`liars` is for a whodunit with a theme; leave it out, or bound the item in your base, as in `guilty * 1..2`"
        } else if kind.has_testimony() && lacks_honesty {
            "nothing in the base says who tells the truth; give it a `truthful:` or `lying:` line"
        } else if request.liars.is_some()
            && (liars.max == 0 || liars.min > liars.max || liars.max >= self.items)
        {
            "the number of liars does not fit; give a number or a rising range that allows at least one, and leaves one suspect innocent"
        } else if request.base.as_ref().is_some_and(|base| base.has_callback()) {
            return refuse(
                FaultKind::Unsupported,
                "the base holds a callback, which no record can store; write it as a clue",
            );
        } else {
            return Ok(());
        };
        refuse(FaultKind::Argument, message)
    }

    fn check_size(&self) -> Result<(), Error> {
        let Self { request, categories, items, .. } = *self;
        let kind = request.kind;
        if request.categories.is_some_and(|asked| asked != categories)
            || request.items.is_some_and(|asked| asked != items)
        {
            let message = match &request.base {
                Some(_) => format!(
                    "the base has {categories} categories and {items} rows, which is not the size asked for; leave the size out"
                ),
                None => {
                    format!(
                        "the size of a {} puzzle is `items` alone; leave `categories` out",
                        self.kind_name()
                    )
                }
            };
            return refuse(FaultKind::Argument, message);
        } else if items < 2 || categories < 2 && self.generator.is_none() {
            let message = "a puzzle so small has nothing to find out; ask for at least 2 categories of 2 items";
            return refuse(FaultKind::Impossible, message);
        }
        let (most_categories, most_items) = themes::largest(kind);
        let message = match &request.base {
            Some(base) if base.items().len() > MOST_ITEMS => {
                format!("the base has more than {MOST_ITEMS} items; use a smaller one")
            }
            None if request.own_theme.is_some() => match categories.saturating_mul(items) {
                ..=MOST_ITEMS => return Ok(()),
                _ => format!("that is more than {MOST_ITEMS} items in all; ask for fewer"),
            },
            None if self.generator.is_none()
                && (categories > most_categories || items > most_items) =>
            {
                format!(
                    "the themes of this kind have up to {most_categories} categories of {most_items} items; ask for fewer, or give your own as `base` or `theme`"
                )
            }
            _ => return Ok(()),
        };
        refuse(FaultKind::TooLarge, message)
    }

    /// Refuses at once what no search could find.
    fn check_level(&self) -> Result<(), Error> {
        let (request, kind) = (self.request, self.request.kind);
        let is_themed_grid = request.base.is_none()
            && self.generator.is_none()
            && matches!(kind, PuzzleKind::Grid | PuzzleKind::Houses);
        let is_pair = self.items == 2 && is_themed_grid;
        if is_pair && self.level >= Some(Level::Expert) {
            let message = format!(
                "there is no {}, since with two items one mark settles a whole block and nothing is left to suppose; ask for more items or a lower level",
                self.describe()
            );
            return refuse(FaultKind::Impossible, message);
        }
        let Some(technique) = request.technique else { return Ok(()) };
        let applies = match technique {
            Technique::CrossOut | Technique::Supposition | Technique::NestedSupposition => true,
            _ if self.generator.is_some() => {
                self.generator.is_some_and(|own| own.techniques().contains(&technique))
            }
            Technique::Overlap | Technique::Own(_) => false,
            Technique::Testimony
            | Technique::SelfReference
            | Technique::SameOrOpposite
            | Technique::Corroboration => kind.has_testimony() || request.base.is_some(),
            Technique::Loop
            | Technique::Arithmetic
            | Technique::SimultaneousEquations
            | Technique::Counting
            | Technique::Pigeonhole
            | Technique::Patterns
            | Technique::Spacing => request.base.is_some(),
            _ => true,
        };
        let message = match self.level {
            _ if !applies => {
                format!(
                    "no {} puzzle uses `{technique}`; ask for another technique or kind",
                    self.kind_name()
                )
            }
            Some(level) if level < technique.level() => format!(
                "`{technique}` is of level {}, so no {level} puzzle needs it; raise the level, or leave it open",
                technique.level()
            ),
            _ => return Ok(()),
        };
        refuse(FaultKind::Impossible, message)
    }
}
