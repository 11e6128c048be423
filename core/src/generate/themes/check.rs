//! The faults that only a whole section shows. A theme that has none gives a puzzle on every draw.

use super::section::{COUNT, Section, runs};
use crate::base::{Error, Fault, FaultKind, Language, Span};
use crate::generate::PuzzleKind;
use crate::model::{CategoryDraft, Draft, Item, ItemDraft, Puzzle, lookup};

pub(super) fn section(
    section: &Section,
    kind: PuzzleKind,
    language: Language,
    faults: &mut Vec<Fault>,
) {
    check_parts(section, kind, faults);
    check_tales(section, faults);
    check_borrowed(section, faults);
    check_together(section, language, faults);
}

/// That it has the lines that its kind needs, and none that it would never use.
fn check_parts(section: &Section, kind: PuzzleKind, faults: &mut Vec<Fault>) {
    let (has_testimony, language) = (kind.has_testimony(), &section.language);
    let has_none = section.scales.len() + section.categories.len() + section.borrowed.len() == 0;
    let needed = [
        (section.tales.is_empty(), "story", "story: This morning {count} bakers met."),
        (section.people().names.is_none(), "names", "names Name: Ada, Boris, Chidi"),
        (has_testimony && section.kinds.is_none(), "kinds of speaker", "kinds Kind: knight, knave"),
        (kind == PuzzleKind::Houses && section.scales.is_empty(), "row", "scale House: 1..10"),
        (kind == PuzzleKind::Grid && has_none, "category", "category Cake: muffins, scones"),
    ];
    for (_, what, example) in needed.into_iter().filter(|(is_missing, ..)| *is_missing) {
        let message =
            format!("the theme has no {what} in `{language}`; add a line such as `{example}`");
        faults.push(Fault::new(FaultKind::Shape, message).at(section.span));
    }
    let mut refuse =
        |span, message: &str| faults.push(Fault::new(FaultKind::Shape, message).at(span));
    if has_testimony {
        let pools = section.scales.iter().chain(&section.categories).map(|pool| pool.span);
        for span in pools.chain(section.borrowed.first().map(|it| it.span)) {
            refuse(span, &format!("a {kind} theme has only `names` and `kinds`; remove this line"));
        }
    }
    match &section.kinds {
        Some(kinds) if !has_testimony => {
            refuse(kinds.span, "only speakers have kinds; add `kind: knights` or `kind: whodunit`");
        }
        Some(kinds) if kinds.items.len() > 2 => {
            refuse(kinds.span, "there are two kinds; give the honest one, and then the other");
        }
        _ => {}
    }
    if let (Some(group), None) = (section.groups.first(), &section.names) {
        refuse(group.span, "a group is of your own names; add the line `names Name:`");
    }
    for slot in section.slots.iter().filter(|slot| slot.items.is_empty()) {
        refuse(slot.span, "this slot has no words; list some");
    }
    if let Some(slot) = section.slot(COUNT) {
        refuse(section.slots[slot].span, "`{count}` is the number of rows; rename this slot");
    }
}

fn check_tales(section: &Section, faults: &mut Vec<Fault>) {
    for tale in &section.tales {
        if let (Some((_, span)), []) = (tale.titles.first(), &tale.stories[..]) {
            let message = "no story follows this title; put each title above its stories";
            faults.push(Fault::new(FaultKind::Shape, message).at(*span));
        }
        for (text, span) in tale.titles.iter().chain(&tale.stories) {
            let fault = |(words, slot): (&str, Option<&str>)| match slot {
                _ if words.contains(['{', '}']) => Some(Fault::new(
                    FaultKind::Syntax,
                    "a brace has no partner; write a slot as in `{count}`",
                )),
                Some(name) if !name.eq_ignore_ascii_case(COUNT) && section.slot(name).is_none() => {
                    let known = section.slots.iter().map(|slot| slot.name.as_str());
                    Some(lookup::unknown("slot", name, [COUNT].into_iter().chain(known)))
                }
                _ => None,
            };
            let room = super::MOST_FAULTS.saturating_sub(faults.len());
            faults.extend(runs(text).filter_map(fault).map(|fault| fault.at(*span)).take(room));
        }
    }
}

fn check_borrowed(section: &Section, faults: &mut Vec<Fault>) {
    let common = section.common().into_iter().flat_map(|it| it.scales.iter().chain(&it.categories));
    let known = common.map(|pool| pool.name.as_str());
    for name in section.borrowed.iter().filter(|it| known.clone().all(|known| it.name != known)) {
        faults.push(lookup::unknown("common category", &name.name, known.clone()).at(name.span));
    }
}

/// Builds one puzzle of every item and phrase, which has any fault that a draw from them could.
fn check_together(section: &Section, language: Language, faults: &mut Vec<Fault>) {
    let Some(names) = &section.people().names else { return };
    let borrowed = section.borrowed_from(|it| &it.scales);
    let borrowed = borrowed.chain(section.borrowed_from(|it| &it.categories));
    let borrowed = borrowed.chain(section.names.is_none().then_some(names)).map(without_spans);
    let own = section.names.iter().chain(&section.scales).chain(&section.categories);
    let mut draft = Draft { language, ..Draft::new() };
    draft.categories = borrowed.chain(own.chain(&section.kinds).cloned()).collect();
    draft.phrases = section.all_phrases(&names.name);
    for pool in &mut draft.categories {
        let found = faults_of_pool(pool, section.scales.iter().any(|it| it.name == pool.name));
        // Sound items stand in, so that the faults of its phrases show too.
        if !found.is_empty() {
            pool.items = vec!["1".into(), "2".into()];
        }
        faults.extend(found);
    }
    let sizes = draft.categories.iter().map(|pool| pool.items.len()).enumerate();
    let smallest = sizes.min_by_key(|&(_, size)| size).map_or(0, |(place, _)| place);
    draft.categories[..=smallest].rotate_right(1);
    draft.categories[1..].iter_mut().for_each(|pool| pool.spare = true);
    faults.extend(draft.build().err().iter().flat_map(Error::faults).cloned());
}

fn faults_of_pool(pool: &CategoryDraft, is_scale: bool) -> Vec<Fault> {
    let name = &pool.name;
    let (kind, message) = match Draft::new().category(pool.clone()).build() {
        _ if pool.items.len() < 2 => (
            FaultKind::Shape,
            format!("`{name}` has too few items; list at least two, with commas between them"),
        ),
        Ok(alone) if is_scale && !alone.categories()[0].has_numbers() => (
            FaultKind::Numbers,
            format!(
                "the items of `{name}` are not numbers of one unit; make them so, or write `scale {name} (ordered):`"
            ),
        ),
        Ok(alone) if is_scale && !pool.ordered && !is_in_order(&alone) => (
            FaultKind::Numbers,
            format!("a puzzle takes items of `{name}` that stand in a row; list them by number"),
        ),
        alone => return alone.err().iter().flat_map(Error::faults).cloned().collect(),
    };
    vec![Fault::new(kind, message).at(pool.span)]
}

fn is_in_order(scale: &Puzzle) -> bool {
    let numbers = || scale.items().iter().map(Item::number);
    numbers().is_sorted() || numbers().rev().is_sorted()
}

/// A common category's spans are of another text.
fn without_spans(pool: &CategoryDraft) -> CategoryDraft {
    let items = pool.items.iter().map(|item| ItemDraft::from(item.name.clone())).collect();
    CategoryDraft { items, span: Span::default(), ..pool.clone() }
}
