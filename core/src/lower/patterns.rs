//! Recognises the statements that have a propagator of their own.

use crate::model::comparison::{Comparison, Ruler};
use crate::model::formula::{Statement, Who};
use crate::model::{Comparator, ItemId, Puzzle};
use crate::network::Relation;

/// The three different items of `subject is a`, `subject is b`, whichever way round each is put.
#[inline]
pub(crate) fn either(parts: &[Statement]) -> Option<[ItemId; 3]> {
    let &[Statement::Has(Who::Item(w), x), Statement::Has(Who::Item(y), z)] = parts else {
        return None;
    };
    let orders = [[w, x, y, z], [w, x, z, y], [x, w, y, z], [x, w, z, y]];
    let [subject, a, _, b] = orders.into_iter().find(|[subject, _, again, _]| subject == again)?;
    (subject != a && subject != b && a != b).then_some([subject, a, b])
}

/// A comparison as a relation that needs no table, with its two sides in that relation's order.
#[inline]
pub(crate) fn span<T>(
    puzzle: &Puzzle,
    found: &Comparison<'_>,
    [a, b]: [T; 2],
) -> Option<([T; 2], Relation)> {
    let places = match (found.ruler, puzzle[found.category].spacing()) {
        (Ruler::Places, _) | (Ruler::Numbers, Some(1)) => found.amount,
        (Ruler::Numbers, Some(step)) if step != 0 && found.amount % step == 0 => {
            found.amount / step.abs()
        }
        _ => return None,
    };
    let places = i8::try_from(places).ok().filter(|places| places.unsigned_abs() < 63)?;
    let falls = found.ruler == Ruler::Numbers && puzzle[found.category].spacing() < Some(0);
    let [a, b] = if falls { [b, a] } else { [a, b] };
    Some(match (found.comparator, found.unsigned) {
        (Comparator::Equal, false) => ([a, b], Relation::Shift(places)),
        (Comparator::Equal, true) => ([a, b], Relation::Gap(places.try_into().ok()?)),
        (Comparator::Greater, false) => ([a, b], Relation::AtLeast(places + 1)),
        (Comparator::AtLeast, false) => ([a, b], Relation::AtLeast(places)),
        (Comparator::Less, false) => ([b, a], Relation::AtLeast(1 - places)),
        (Comparator::AtMost, false) => ([b, a], Relation::AtLeast(-places)),
        _ => return None,
    })
}
