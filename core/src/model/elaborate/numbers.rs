//! Gives the items of a category their numbers.

use crate::base::{Decimal, Fault, FaultKind, greatest_divisor};
use crate::model::cycle::{self, Course};
use crate::model::quantity::{self, Unit};
use crate::model::{Category, Item, ItemDraft, Numbering, caps};

pub(super) fn assign(
    category: &mut Category,
    items: &mut [Item],
    listed: &[ItemDraft],
    must_be_sorted: bool,
) -> Result<(), Fault> {
    let (numbering, values) = read(category, listed)?;
    category.numbering = numbering;
    if !category.has_numbers() {
        return Ok(());
    }
    category.scale = values.iter().map(|value| value.scale()).max().unwrap_or(0);
    for ((item, value), stated) in items.iter_mut().zip(&values).zip(listed) {
        let units = value
            .units_at(category.scale)
            .filter(|units| units.unsigned_abs() <= caps::MAGNITUDE as u64);
        let Some(units) = units else {
            let message = "with the decimal places of the other items, this number has more than 18 digits; use fewer";
            return Err(Fault::new(FaultKind::TooLarge, message).at(stated.span));
        };
        (item.scaled_number, item.scale) = (units, Some(category.scale));
        category.magnitude = category.magnitude.max(units.abs());
        category.divisor = greatest_divisor(category.divisor, units);
    }
    let mut steps = items.windows(2).map(|pair| pair[1].scaled_number - pair[0].scaled_number);
    let first = steps.next().unwrap_or(1);
    category.spacing = steps.all(|step| step == first).then_some(first);
    let from_names = matches!(numbering, Numbering::Quantities | Numbering::Clock);
    if must_be_sorted && from_names && !values.is_sorted() && !values.iter().rev().is_sorted() {
        let message = "it is `ordered`, but its values neither rise nor fall; list them in order, or give each a number, as in `1am = 25`";
        return Err(Fault::new(FaultKind::Numbers, message));
    }
    Ok(())
}

fn read(category: &Category, listed: &[ItemDraft]) -> Result<(Numbering, Vec<Decimal>), Fault> {
    if listed.iter().any(|item| item.number.is_some()) {
        let given = listed.iter().map(|item| {
            item.number.ok_or_else(|| {
                let message = format!(
                    "`{0}` has no number, though others do; give all or none, as in `{0} = 1`",
                    item.name
                );
                Fault::new(FaultKind::Numbers, message).at(item.span)
            })
        });
        return Ok((Numbering::Given, given.collect::<Result<_, _>>()?));
    }
    // Without a digit anywhere, `noon` is a word like `morning`.
    if !listed.iter().any(|item| quantity::may_be_one(&item.name)) {
        return Ok(places(category));
    }
    let mixed = |place| Ok((Numbering::Mixed(category.item_at(place)), Vec::new()));
    let mut quantities = listed.iter().map(|item| quantity::read(&item.name));
    let Some(first) = quantities.next().flatten() else {
        let is_numeric = |item: &ItemDraft| {
            quantity::read(&item.name).is_some() || quantity::has_decimal_comma(&item.name)
        };
        return listed.iter().position(is_numeric).map_or_else(|| Ok(places(category)), mixed);
    };
    let mut values = Vec::with_capacity(listed.len());
    values.push(first.value);
    for found in quantities {
        match found.filter(|found| found.unit.agrees_with(first.unit)) {
            Some(found) => values.push(found.value),
            None => return mixed(values.len()),
        }
    }
    if let Some(place) = pointed_thousands(listed, &values) {
        return Ok((Numbering::Pointed(category.item_at(place)), Vec::new()));
    }
    let numbering =
        if first.unit == Unit::Clock { Numbering::Clock } else { Numbering::Quantities };
    let names = listed.iter().map(|item| item.name.as_str());
    Ok(match cycle::course(category, names, first.unit, &values) {
        Course::AsWritten => (numbering, values),
        Course::RunsOn(run) => (numbering, run.into_iter().map(Decimal::from).collect()),
        Course::Unclear => (Numbering::Unclear, Vec::new()),
    })
}

/// An item whose point stands beside far larger numbers, as in `950, 1.200`. As a decimal it would
/// be the least.
fn pointed_thousands(listed: &[ItemDraft], values: &[Decimal]) -> Option<usize> {
    let is_pointed = |item: &ItemDraft| quantity::may_group_by_point(&item.name);
    listed.iter().find(|item| is_pointed(item))?;
    let each = || listed.iter().zip(values);
    let whole = each().filter(|it| !is_pointed(it.0)).map(|it| it.1.to_integer());
    let most = whole.collect::<Option<Vec<_>>>()?.into_iter().max().filter(|&most| most >= 20)?;
    each().position(|it| is_pointed(it.0) && *it.1 < Decimal::from(most / 2))
}

fn places(category: &Category) -> (Numbering, Vec<Decimal>) {
    if category.ordered {
        (Numbering::Places, (1..=category.item_count() as i64).map(Decimal::from).collect())
    } else {
        (Numbering::None, Vec::new())
    }
}
