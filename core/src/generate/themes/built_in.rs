//! The themes that ship, from `core/themes`.

use std::sync::LazyLock;

use super::Theme;
use super::section::{ENGLISH, Section};
use crate::generate::PuzzleKind;

macro_rules! files {
    ($($name:ident)*) => {
        &[$((
            stringify!($name),
            include_str!(concat!("../../../themes/", stringify!($name), ".theme")),
        )),*]
    };
}

const FILES: &[(&str, &str)] = files!(
    bakery auction hotel hiking books garden
    birding camp circus concert dig diving fashion films fishing gallery inventors kites library
    pottery railway regatta restaurant stargazing
    street market beach moorings studios theatre
    island masquerade bazaar robots
    manor embassy museum express
);

/// They are only read here. A test gives them the checks that a caller's theme gets.
static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    FILES.iter().map(|(_, text)| Theme::unchecked(text, &mut Vec::new())).collect()
});

static COMMON: LazyLock<Theme> = LazyLock::new(|| {
    Theme::unchecked(include_str!("../../../themes/common.theme"), &mut Vec::new())
});

/// The themes of a kind, with their names.
pub(super) fn of_kind(kind: PuzzleKind) -> impl Iterator<Item = (&'static str, &'static Theme)> {
    let all = FILES.iter().map(|&(name, _)| name).zip(THEMES.iter());
    all.filter(move |(_, theme)| theme.kind() == kind)
}

/// What any theme in this language may draw on.
pub(in crate::generate) fn common(language: &str) -> Option<&'static Section> {
    COMMON.section(language)
}

/// The most categories and items that the themes of a kind can fill.
pub(in crate::generate) fn largest(kind: PuzzleKind) -> (usize, usize) {
    if kind.has_testimony() { (2, 20) } else { (10, 10) }
}

/// All that a built-in red herring can say of its subject, for the reader of English.
#[doc(hidden)]
pub fn idle_remarks() -> impl Iterator<Item = &'static str> {
    let all = common(ENGLISH).into_iter().flat_map(|it| it.remarks.iter().chain(&it.asides));
    all.map(|remark| remark.trim_start_matches("{} ").trim_end_matches('.'))
}

impl PuzzleKind {
    /// The names of its themes.
    pub fn themes(self) -> Vec<&'static str> {
        of_kind(self).map(|(name, _)| name).collect()
    }
}
