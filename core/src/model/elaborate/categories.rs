//! Checks the categories, and lays out their items.

use std::sync::Arc;

use super::numbers;
use crate::base::{Fault, FaultKind, Span};
use crate::model::puzzle::Parts;
use crate::model::{
    Bounds, Category, CategoryDraft, CategoryId, Draft, Item, ItemDraft, ItemId, Numbering, Puzzle,
    caps, lookup,
};

/// Returns whether the categories are sound enough for clues to be checked against them.
pub(super) fn add_all(draft: &Draft, parts: &mut Parts, faults: &mut Vec<Fault>) -> bool {
    let item_count = match sizes(draft) {
        Ok(count) => count,
        Err(found) => {
            faults.extend(found);
            return false;
        }
    };
    parts.categories.reserve_exact(draft.categories.len());
    parts.items.reserve_exact(item_count);
    parts.item_names.reserve(item_count);
    let rows = draft.categories[0].items.len();
    for (index, stated) in draft.categories.iter().enumerate() {
        let placed =
            |fault: Fault, span| fault.at(span).within(format!("category {}", stated.name));
        let source = source_of(draft, stated).unwrap_or_else(|fault| {
            faults.push(placed(fault, stated.span));
            stand_in_source(stated)
        });
        let mut report =
            |kind, span, message: String| faults.push(placed(Fault::new(kind, message), span));
        check_header(stated, &draft.categories[..index], &mut report);
        let listing = source.map_or(stated, |source| &draft.categories[source.index()]);
        let start = parts.items.len();
        for (place, item) in listing.items.iter().enumerate() {
            let stated_rows = item.rows.filter(|_| source.is_none());
            let (min, max) = row_bounds(stated, stated_rows, rows, item, &mut report);
            let id = ItemId::new(parts.items.len());
            let namesake = parts.item_names.insert(item.name.clone(), id);
            if source.is_none() {
                check_item(
                    item,
                    namesake.is_some_and(|earlier| earlier.index() >= start),
                    &mut report,
                );
            }
            parts.items.push(Item {
                name: item.name.clone(),
                category: CategoryId::new(index),
                place: place as u32,
                min_rows: min as u32,
                max_rows: max as u32,
                scaled_number: 0,
                scale: None,
                namesake,
            });
        }
        let items = &mut parts.items[start..];
        let per_row = Bounds::new(
            usize::from(!stated.optional && !stated.several),
            if stated.several { items.len() } else { 1 },
        );
        let mut category = Category {
            id: CategoryId::new(index),
            name: stated.name.clone(),
            items: start..start + items.len(),
            per_row,
            takes_part: Vec::new(),
            numbering: Numbering::None,
            scale: 0,
            magnitude: 0,
            divisor: 0,
            spacing: None,
            ordered: stated.ordered || stated.circular || listing.ordered || listing.circular,
            circular: stated.circular,
            several: stated.several,
            one_to_one: per_row.min == 1
                && stated.rows.is_none()
                && items.iter().all(|item| item.rows() == Bounds::new(1, 1)),
            names_rows: items.iter().all(Item::names_row),
            source,
        };
        if let Err(fault) = numbers::assign(
            &mut category,
            items,
            &listing.items,
            stated.ordered && !stated.circular,
        ) {
            let span = if fault.span.range().is_empty() { stated.span } else { fault.span };
            report(fault.kind, span, fault.message);
        }
        parts.categories.push(category);
    }
    true
}

/// Checks what must hold before anything is laid out, and counts the items.
fn sizes(draft: &Draft) -> Result<usize, Vec<Fault>> {
    let too_large = |span, what: &str, cap: usize| {
        vec![
            Fault::new(
                FaultKind::TooLarge,
                format!("a puzzle may have at most {cap} {what}; use fewer"),
            )
            .at(span),
        ]
    };
    let Some(first) = draft.categories.first() else {
        let message =
            "the puzzle has no categories; begin with its rows, as in `Name: Amy, Bo, Cy`";
        return Err(vec![Fault::new(FaultKind::Shape, message)]);
    };
    if let Some(extra) = draft.categories.get(caps::CATEGORIES) {
        return Err(too_large(extra.span, "categories", caps::CATEGORIES));
    } else if let Some(extra) = draft.clues.get(caps::CLUES) {
        return Err(too_large(extra.span, "clues", caps::CLUES));
    } else if first.items.len() > caps::ROWS {
        return Err(too_large(first.span, "rows", caps::ROWS));
    }
    let declarations = [
        (draft.lists.get(caps::DECLARATIONS).map(|extra| extra.span), "lists"),
        (draft.definitions.get(caps::DECLARATIONS).map(|extra| extra.span), "definitions"),
        (draft.phrases.get(caps::DECLARATIONS).map(|extra| extra.span), "phrases"),
    ];
    if let Some((Some(span), what)) = declarations.into_iter().find(|(extra, _)| extra.is_some()) {
        return Err(too_large(span, what, caps::DECLARATIONS));
    }
    let mut listed = 0;
    for list in &draft.lists {
        listed += list.items.len();
        if listed > caps::TERMS {
            return Err(too_large(list.span, "terms in its lists", caps::TERMS));
        }
    }
    let mut total = 0;
    for stated in &draft.categories {
        let source = match source_of(draft, stated) {
            Err(fault) if first.items.is_empty() => {
                return Err(vec![
                    fault.at(stated.span).within(format!("category {}", stated.name)),
                ]);
            }
            found => found.unwrap_or_else(|_| stand_in_source(stated)),
        };
        let count = source.map_or(stated, |source| &draft.categories[source.index()]).items.len();
        total += count;
        if count > caps::ITEMS {
            return Err(too_large(stated.span, "items in a category", caps::ITEMS));
        } else if total * first.items.len() > caps::CELLS {
            return Err(too_large(stated.span, "cells (rows times all items)", caps::CELLS));
        }
    }
    Ok(total)
}

/// Where a category's items cannot be had, the rows stand in, so that the clues are still checked.
fn stand_in_source(stated: &CategoryDraft) -> Option<CategoryId> {
    stated.items.is_empty().then_some(CategoryId::ROWS)
}

fn source_of(draft: &Draft, stated: &CategoryDraft) -> Result<Option<CategoryId>, Fault> {
    let shape = |message: String| Err(Fault::new(FaultKind::Shape, message));
    let Some(name) = &stated.of else {
        return if stated.items.is_empty() {
            shape("it has no items; list at least one".into())
        } else {
            Ok(None)
        };
    };
    let Some(index) = draft.categories.iter().position(|other| other.name == *name) else {
        return Err(lookup::unknown(
            "category",
            name,
            draft.categories.iter().map(|other| other.name.as_str()),
        ));
    };
    let source = &draft.categories[index];
    let once = |item: &ItemDraft| {
        item.rows.map_or(!source.spare && !source.repeats, |rows| rows == Bounds::new(1, 1))
    };
    if std::ptr::eq(stated, &draft.categories[0]) {
        shape(
            "the first category lists the rows, so it cannot be `of` another; list its items"
                .into(),
        )
    } else if !stated.items.is_empty() {
        shape(format!("it has both items and `of {name}`; keep one"))
    } else if let Some(further) = &source.of {
        shape(format!("`{name}` is itself an `of` category; write `of {further}`"))
    } else if source.optional
        || source.several
        || source.rows.is_some()
        || !source.items.iter().all(once)
    {
        shape(format!(
            "`of` needs a one-to-one category, whose items each name a row, and `{name}` is not; name another"
        ))
    } else {
        Ok(Some(CategoryId::new(index)))
    }
}

type Report<'a> = dyn FnMut(FaultKind, Span, String) + 'a;

fn check_header(stated: &CategoryDraft, earlier: &[CategoryDraft], report: &mut Report<'_>) {
    if let Err(message) = check_name(&stated.name) {
        report(FaultKind::Syntax, stated.span, message);
    }
    if earlier.iter().any(|other| other.name == stated.name) {
        report(
            FaultKind::Duplicate,
            stated.span,
            format!("there are two categories named `{}`; rename one", stated.name),
        );
    }
    let loose = stated.spare
        || stated.repeats
        || stated.optional
        || stated.several
        || stated.rows.is_some();
    if earlier.is_empty() && (loose || stated.items.iter().any(|item| item.rows.is_some())) {
        let message = "the first category lists the rows, and takes only `ordered` or `circular`; put a one-to-one category first";
        report(FaultKind::Shape, stated.span, message.into());
    }
}

fn check_item(item: &ItemDraft, repeated: bool, report: &mut Report<'_>) {
    if let Err(message) = check_name(&item.name) {
        report(FaultKind::Syntax, item.span, message);
    } else if repeated {
        let message =
            format!("`{0}` is listed twice; to give it two rows, write `{0} * 2`", item.name);
        report(FaultKind::Duplicate, item.span, message);
    }
}

/// Refuses names that could not be told apart on a page, or written on one line.
#[inline]
pub(super) fn check_name(name: &crate::base::Name) -> Result<(), String> {
    if !name.utf8().is_empty() && name.utf8().iter().all(u8::is_ascii_graphic) {
        Ok(())
    } else if name.trim().is_empty() {
        Err("a name is empty; write one, or remove its comma".into())
    } else if name
        .contains(|letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}'))
    {
        Err(format!("the name {name:?} holds a line break or other control character; remove it"))
    } else if name.trim().len() < name.len() {
        Err(format!("the name {name:?} begins or ends with a space; remove it"))
    } else {
        Ok(())
    }
}

fn row_bounds(
    stated: &CategoryDraft,
    own: Option<Bounds>,
    rows: usize,
    item: &ItemDraft,
    report: &mut Report<'_>,
) -> (usize, usize) {
    let Some(Bounds { min, max, .. }) = own else {
        return (
            usize::from(!stated.spare && !stated.repeats),
            if stated.repeats { rows } else { 1 },
        );
    };
    if min > max {
        report(
            FaultKind::Shape,
            item.span,
            format!("`{min}..{max}` runs backwards; write `{max}..{min}`"),
        );
    } else if min > rows {
        report(
            FaultKind::Shape,
            item.span,
            format!("`{}` needs {min} rows, but there are {rows}; ask for fewer", item.name),
        );
    }
    (min.min(max).min(rows), max.min(rows))
}

/// Records which rows take part in a category.
pub(super) fn restrict_rows(puzzle: &mut Puzzle, category: CategoryId, rows: &[ItemId]) {
    let mut takes_part = vec![false; puzzle.row_count()];
    rows.iter().for_each(|row| takes_part[row.index()] = true);
    Arc::make_mut(&mut puzzle.0).categories[category.index()].takes_part = takes_part;
}

/// Whether the rows and the items can be matched up at all.
pub(super) fn check_fit(puzzle: &Puzzle, category: &Category) -> Result<(), String> {
    let count = category.item_count();
    if category.one_to_one && count == puzzle.row_count() {
        return Ok(());
    }
    let rows = (0..puzzle.row_count()).filter(|&row| category.items_per_row(row).max > 0).count();
    let bounds = || category.items().map(|item| puzzle[item].rows());
    let (needed, offered): (usize, usize) =
        (bounds().map(|rows| rows.min).sum(), bounds().map(|rows| rows.max).sum());
    if needed > rows * category.per_row.max || bounds().any(|item| item.min > rows) {
        Err(format!(
            "its {count} items need {needed} rows, but there are {rows}; remove some, or let items go unused with `(spare)` before the colon"
        ))
    } else if offered < rows * category.per_row.min {
        Err(format!(
            "its {count} items fill {offered} of the {rows} rows; add items, or write `(repeats)` or `(optional)` before the colon"
        ))
    } else {
        Ok(())
    }
}
