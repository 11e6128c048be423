//! The phrases that give a row an amount or a place: "more than $5", "the second oldest".

use super::rows::count_of;
use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::{Alternative, Term};
use crate::english::items::Scale;
use crate::english::words::quantity::{self, NumberForm, ONE};
use crate::english::words::senses::Dimension;
use crate::english::words::token::tokens_of;

fn one_of(x: &Term, items: impl IntoIterator<Item = crate::ItemId>) -> Option<Term> {
    let each: Vec<_> =
        items.into_iter().map(|it| Term::call("is", [x.clone(), Term::Item(it)])).collect();
    match &each[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(Term::call("or", each)),
    }
}

impl Clause<'_> {
    pub(super) fn value(&self, amount: &Term) -> Option<Term> {
        let Term::Number(found, unit) = amount else { return None };
        let items = self.scene.valued(**found).into_iter();
        let alternatives = items
            .map(|item| Alternative::new(self.scene.puzzle[item].category(), Term::Item(item)));
        let is_bare = found.unit.is_none() && found.form == NumberForm::Cardinal;
        self.cue(
            &unit.map_or(Term::Nil, Term::Word),
            &Term::choice(alternatives.collect(), is_bare)?,
            false,
        )
    }

    fn amounts(
        &self,
        amount: &Term,
        meaning: impl Fn(CategoryId, &Scale, i128) -> Option<Term>,
    ) -> Option<Term> {
        let Term::Number(found, _) = amount else { return None };
        let scales = self
            .scene
            .scales()
            .filter(|it| !it.1.is_unclear && !self.scene.implied.contains(&it.0));
        let alternatives = scales.filter_map(|(category, scale)| {
            let term = meaning(category, scale, scale.value_of(**found)?)?;
            Some(Alternative {
                needs_cue: scale.kind.is_stepped(),
                ..Alternative::new(category, term)
            })
        });
        Term::choice(alternatives.collect(), true)
    }

    /// "More than $5": the items that are so.
    pub(super) fn bounded(&self, bound: &Term, amount: &Term, x: &Term) -> Option<Term> {
        let comparator = super::spacing::comparator(bound.parts().0)
            .filter(|_| *bound != Term::Symbol("exactly"))?;
        self.amounts(amount, |category, scale, value| {
            let items = self.scene.puzzle[category].items().zip(&scale.values);
            let fits = |own: i128| comparator.holds(own, value);
            one_of(x, items.filter(|it| fits(*it.1) && !scale.counts_back).map(|it| it.0))
        })
    }

    pub(super) fn total(&self, amount: &Term, rows: &Term) -> Option<Term> {
        self.amounts(amount, |category, scale, value| {
            let number =
                self.in_numbers(category, scale, value).filter(|_| !scale.kind.is_time())?;
            Some(Term::call("sum", [Term::Category(category), rows.clone(), number]))
        })
    }

    /// "Third", "the second oldest", "last".
    pub(super) fn rank(&self, way: &Term, place: &Term, x: &Term) -> Option<Term> {
        let (scene, count) = (self.scene, count_of(place)?);
        let nth = |category: CategoryId, is_rising: bool, scale: &Scale| {
            let is_whole =
                scene.puzzle[category].is_one_to_one() || scale.kind <= Dimension::Series;
            let mut order = Some(scale.order()).filter(|_| is_whole)?;
            if is_rising {
                order.reverse();
            }
            one_of(x, scene.item_at(category, *order.get(usize::try_from(count - 1).ok()?)?))
        };
        if *way != Term::Nil {
            // "At least" is no place.
            let is_bound = matches!(way, Term::Word(at) if *at > 0 && self.word(at - 1).is("at") && self.word(*at).is("least most"));
            return self.along(way, nth).filter(|_| !is_bound);
        }
        let is_spelled = matches!(place, Term::Number(found, _) if found.spelled);
        let alternatives = scene.scales().filter_map(|(category, scale)| {
            let is_place = scale.kind.is_stepped() && !scale.written.is_empty();
            let own = scale.written.iter().position(|it| match it.form {
                NumberForm::Date(day) => day == count && !is_spelled,
                _ => is_place && it.number == i128::from(count) * ONE,
            });
            // Of houses 101 to 105, the first is 101.
            let is_sequel = is_spelled
                && scale.kind == Dimension::Position
                && scale.written.iter().all(|it| it.number > 20 * ONE);
            let is_timed = matches!(scale.kind, Dimension::Duration | Dimension::Age);
            let floors = || {
                scene.puzzle[category].items().map(|item| {
                    let found = quantity::read(&tokens_of(scene.puzzle[item].name()));
                    (item, found.and_then(|it| it.0.whole(NumberForm::Ordinal)))
                })
            };
            let term = match own {
                Some(at) => one_of(x, scene.item_at(category, at))?,
                // Above a ground floor, the first is not the lowest.
                None if scale.kind == Dimension::Floor
                    && !is_place
                    && floors().any(|it| it.1.is_some()) =>
                {
                    one_of(x, floors().find(|it| it.1 == Some(count)).map(|it| it.0))?
                }
                None if scale.is_unclear || is_place && !is_sequel => return None,
                None => nth(category, scale.kind == Dimension::Age, scale)
                    .filter(|_| scale.kind <= Dimension::Series || is_timed)?,
            };
            let tier = u8::from(scale.kind != Dimension::Rank) + u8::from(!scale.kind.is_stepped());
            Some(Alternative { tier, needs_cue: is_timed, ..Alternative::new(category, term) })
        });
        Term::choice(alternatives.collect(), true)
    }

    /// "One of the first three".
    pub(super) fn leading(&self, way: &Term, count: &Term, x: &Term) -> Option<Term> {
        let count = usize::try_from(count_of(count)?).ok()?;
        self.along(way, |category, is_rising, scale| {
            let mut order =
                Some(scale.order()).filter(|_| self.scene.puzzle[category].is_one_to_one())?;
            order.drain(..if is_rising { order.len().checked_sub(count)? } else { 0 });
            one_of(
                x,
                order.into_iter().take(count).filter_map(|at| self.scene.item_at(category, at)),
            )
        })
    }

    /// The middle, the ends, or the odd or even places.
    pub(super) fn spot(&self, name: &str, x: &Term) -> Option<Term> {
        self.on_any_scale(|category, scale| {
            let (order, size) = (scale.order(), scale.values.len());
            let number = |at: usize| {
                scale.written.get(order[at]).map_or(at as i128 + 1, |it| it.number / ONE)
            };
            let fits = |&at: &usize| match name {
                "middle" => 2 * at + 1 == size,
                "ends" => at == 0 || at + 1 == size,
                _ => (number(at) % 2 == 1) == (name == "odd"),
            };
            let has_ends =
                !self.scene.puzzle[category].is_circular() || matches!(name, "odd" | "even");
            let places = (0..size).filter(fits).filter(|_| has_ends);
            one_of(x, places.filter_map(|at| self.scene.item_at(category, order[at])))
        })
    }
}
