//! From names to ids, with errors that suggest the near miss.

use super::{CategoryId, ClueId, Expr, ItemId, Mark, Puzzle};
use crate::base::{About, Error, Fault, FaultKind, Name, near_miss};

impl Puzzle {
    /// The category of this name. Letter case counts only where it tells two apart.
    pub fn find_category(&self, name: &str) -> Result<CategoryId, Error> {
        let names = || self.categories().iter().map(|category| category.name());
        let exact = |name: &str| self.category_by_name(&name.into());
        let found = exact(name).or_else(|| exact(in_other_case(name, names())?));
        Ok(found.ok_or_else(|| self.unknown_category(name))?)
    }

    /// The item of this name, which must be in one category only (`of` categories aside).
    /// Letter case counts only where it tells two apart. `Category[item]` names one too.
    pub fn find_item(&self, name: &str) -> Result<ItemId, Error> {
        let qualified = name.strip_suffix(']').and_then(|rest| rest.split_once('['));
        let mut name = Name::from(name);
        if let Some(parts) = qualified.filter(|_| !self.0.item_names.contains_key(&name))
            && let [category, item] = [parts.0, parts.1].map(|it| it.trim().trim_matches('"'))
            && self.find_category(category).is_ok()
        {
            return self.find_item_in(category, item);
        }
        if !self.0.item_names.contains_key(&name)
            && let Some(spelled) = in_other_case(&name, self.items().iter().map(|item| item.name()))
        {
            name = spelled.into();
        }
        Ok(self.bare_item(&name)?)
    }

    /// The item of this name in the named category.
    pub fn find_item_in(&self, category: &str, name: &str) -> Result<ItemId, Error> {
        let category = self.find_category(category)?;
        let exact = |name: &str| self.item_by_name(category, &name.into());
        let found = exact(name).or_else(|| exact(in_other_case(name, self.names_in(category))?));
        Ok(found.ok_or_else(|| self.unknown_item_in(category, name))?)
    }

    /// The clue with this label.
    pub fn find_clue(&self, label: &str) -> Result<ClueId, Error> {
        let labels = self.clues().map(|clue| clue.label());
        Ok(self
            .0
            .labels
            .get(&label.into())
            .copied()
            .ok_or_else(|| unknown("clue", label, labels))?)
    }

    /// The shortest term for an item: its bare name if that is unambiguous, else `Category[item]`.
    pub fn item_expr(&self, item: ItemId) -> Expr {
        let name = &self[item].name;
        let is_word = name.starts_with(char::is_alphabetic);
        if is_word && self.bare_item(name).is_ok_and(|found| found == item) {
            Expr::name(name)
        } else {
            Expr::item(&self[self[item].category].name, name)
        }
    }

    /// Refuses a mark whose items are not two of this puzzle's.
    pub(crate) fn check_mark(&self, mark: Mark) -> Result<(), Error> {
        let (highest, count) = (mark.a.max(mark.b).index(), self.items().len());
        if highest >= count {
            let message = format!(
                "a mark names item {highest}, but the puzzle has {count}; take its items from this puzzle"
            );
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        Ok(())
    }

    /// For each clue, whether it is among `clues`.
    pub(crate) fn clue_set(&self, clues: &[ClueId]) -> Result<Vec<bool>, Error> {
        let count = self.0.clues.len();
        let mut set = vec![false; count];
        for clue in clues.iter().map(|clue| clue.index()) {
            *set.get_mut(clue).ok_or_else(|| {
                let message = format!("there is no clue with index {clue}; the puzzle has {count}");
                Error::invalid(FaultKind::Argument, message)
            })? = true;
        }
        Ok(set)
    }

    #[inline]
    pub(super) fn category_by_name(&self, name: &Name) -> Option<CategoryId> {
        self.categories().iter().find(|category| category.name == *name).map(|category| category.id)
    }

    pub(super) fn item_by_name(&self, category: CategoryId, name: &Name) -> Option<ItemId> {
        self.items_named(name).find(|&item| self[item].category == category)
    }

    /// The item of the same name as `item` in another category.
    pub(crate) fn namesake_in(&self, category: CategoryId, item: ItemId) -> Option<ItemId> {
        if self[item].category == category {
            Some(item)
        } else {
            self.item_by_name(category, &self[item].name)
        }
    }

    #[inline]
    pub(super) fn bare_item(&self, name: &Name) -> Result<ItemId, Fault> {
        let mut found =
            self.items_named(name).filter(|&item| self[self[item].category].source.is_none());
        match (found.next(), found.next()) {
            (Some(item), None) => Ok(item),
            (Some(later), Some(earlier)) => {
                let [a, b] = [earlier, later].map(|item| self.qualified(item));
                let message =
                    format!("`{name}` is in more than one category; write `{a}` or `{b}`");
                Err(Fault::new(FaultKind::Ambiguous, message))
            }
            (None, _) => Err(unknown("item", name, self.items().iter().map(|item| item.name()))),
        }
    }

    /// `Category[item]`, for messages.
    pub(super) fn qualified(&self, item: ItemId) -> String {
        format!("{}[{}]", self[self[item].category].name, self[item].name)
    }

    pub(super) fn unknown_category(&self, name: &str) -> Fault {
        unknown("category", name, self.categories().iter().map(|category| category.name()))
    }

    pub(super) fn unknown_item_in(&self, category: CategoryId, name: &str) -> Fault {
        unknown(&format!("{} item", self[category].name), name, self.names_in(category))
    }

    pub(super) fn names_in(&self, category: CategoryId) -> impl Iterator<Item = &str> + Clone {
        self[category].items().map(|item| self[item].name())
    }

    #[inline]
    pub(super) fn items_named(&self, name: &Name) -> impl Iterator<Item = ItemId> {
        std::iter::successors(self.0.item_names.get(name).copied(), |&item| self[item].namesake)
    }
}

/// A name without its letter case, and with the keyboard's apostrophe and dash.
pub(super) fn folded(text: &str) -> impl Iterator<Item = char> {
    let plain = |letter| match letter {
        '‘' | '’' => '\'',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => letter,
    };
    text.chars().map(plain).flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// The one spelling among `known` that differs from `name` in letter case alone.
pub(super) fn in_other_case<'a>(
    name: &str,
    known: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let mut matches = known.filter(|candidate| folded(candidate).eq(folded(name)));
    let first = matches.next()?;
    matches.all(|other| other == first).then_some(first)
}

/// "No such name", with the near miss or else some of the names that there are.
#[cold]
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    mut known: impl Iterator<Item = &'a str>,
) -> Fault {
    unknown_among(what, name, &mut known)
}

/// Not generic, so that all callers share one copy.
fn unknown_among(what: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Fault {
    const SHOWN: usize = 8;
    const SEARCHED: usize = 5_000;
    let known: Vec<_> = known.take(SEARCHED).collect();
    let searched = || known.iter().copied();
    let goes_on = |longer: &&str| {
        longer.strip_prefix(name).is_some_and(|rest| rest.starts_with([' ', '-', '.']))
    };
    let cure = match (near_miss::closest(name, searched()), searched().find(goes_on)) {
        (Some(near), _) => format!("did you mean `{near}`?"),
        (None, Some(longer)) => format!("did you mean `\"{longer}\"`, in its quotes?"),
        (None, None) => {
            let mut names: Vec<_> =
                searched().take(SHOWN + 1).map(|name| format!("`{name}`")).collect();
            if let Some(last) = names.get_mut(SHOWN) {
                *last = "…".into();
            }
            if names.is_empty() {
                "declare it first".into()
            } else {
                format!("use one of {}", names.join(", "))
            }
        }
    };
    let message = match name {
        "" => format!("the name of the {what} is empty; {cure}"),
        _ => format!("no {what} `{name}`; {cure}"),
    };
    Fault::new(FaultKind::UnknownName, message).about(About::Name(name.into()))
}

/// `Display` and `FromStr` for an enum that has `ALL` and `as_str`.
macro_rules! named {
    ($type:ident, $what:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::base::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let all = Self::ALL.iter().copied();
                let found = all.clone().find(|known| known.as_str() == name);
                let unknown = || $crate::model::lookup::unknown($what, name, all.map(Self::as_str));
                Ok(found.ok_or_else(unknown)?)
            }
        }
    };
}
pub(crate) use named;
