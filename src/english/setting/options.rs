//! The lists that a story gives as options, as in "each ordered tea, coffee or juice". That does
//! not say that no two rows have the same.

use super::facts::Told;
use crate::CategoryDraft;
use crate::english::items::Listed;
use crate::english::layout::Role;
use crate::english::words::token::tokens_of;

/// Whether nothing is said of how many rows its items have.
pub(super) fn is_plain(category: &CategoryDraft) -> bool {
    let is_loose = category.repeats || category.optional || category.spare || category.several;
    !is_loose && !category.items.is_empty() && category.items.iter().all(|it| it.rows.is_none())
}

/// The places of those lists whose items the text leaves free to repeat.
pub(super) fn open(text: &[Told], lists: &[Listed]) -> Vec<usize> {
    let offers = |told: &Told, listed: &Listed| {
        told.lists.iter().map(|list| &told.tokens[list.clone()]).any(|words| {
            let is_there = |name: &str| {
                tokens_of(name)
                    .first()
                    .is_some_and(|own| words.iter().any(|it| it.text == own.text))
            };
            words.iter().any(|it| it.is("or"))
                && listed.category.items.iter().all(|it| is_there(&it.name))
        })
    };
    let speaks_of = |told: &Told, listed: &Listed| {
        let name = tokens_of(&format!("{} {}", listed.category.name, listed.label));
        told.tokens.iter().any(|it| it.is_plain() && name.iter().any(|own| own.stem == it.stem))
            || offers(told, listed)
    };
    let sets_apart = |told: &&Told| {
        let says = |words| told.tokens.iter().any(|it| it.is(words));
        matches!(told.role, Role::Story | Role::Rules)
            && (says("different distinct unique per")
                || says("no none") && says("same once")
                || ["serial", "row", "complete"].iter().any(|it| told.has(it))
                || says("each every") && says("one once") && told.lists.is_empty())
    };
    let is_open = |&at: &usize| {
        // What is said of another list leaves this one open.
        let covers = |told: &Told| {
            speaks_of(told, &lists[at]) || !lists[1..].iter().any(|it| speaks_of(told, it))
        };
        is_plain(&lists[at].category)
            && lists[at].category.items.len() == lists[0].category.items.len()
            && text.iter().any(|told| offers(told, &lists[at]))
            && !text.iter().filter(sets_apart).any(covers)
    };
    (1..lists.len()).filter(is_open).collect()
}
