//! A claim as an account tells it: with the author's lists by name, and without the conditions
//! that its own names decide, such as whether seat 1 is next to seat 2.

use super::claim::{Amount, Claim, Row, Sense, Worded};
use super::grammar::{fill, stem};
use super::messages::tell;
use super::span::Span;
use super::voice::ItemSort;
use super::{Prose, say};
use crate::model::formula::Fold;
use crate::model::{CategoryId, Comparator, ItemId};

/// The parts joined by "and" if `neutral` is true, and else by "or", less those that are decided.
fn joined(mut parts: Vec<Claim>, neutral: bool) -> Claim {
    parts.retain(|part| !matches!(part, Claim::Constant(truth) if *truth == neutral));
    match parts.len() {
        _ if parts.iter().any(|part| matches!(part, Claim::Constant(_))) => {
            Claim::Constant(!neutral)
        }
        0 | 1 => parts.pop().unwrap_or(Claim::Constant(neutral)),
        _ if neutral => Claim::All(parts),
        _ => Claim::Any(parts),
    }
}

fn denied(claim: Claim) -> Claim {
    if let Claim::Constant(truth) = claim { Claim::Constant(!truth) } else { claim.negated() }
}

impl Prose<'_> {
    pub(super) fn plainly(&self, claim: Claim) -> Claim {
        let plain = self.is_account.then(|| self.simplified(&claim));
        plain.filter(|plain| !matches!(plain, Claim::Constant(_))).unwrap_or(claim)
    }

    fn simplified(&self, claim: &Claim) -> Claim {
        let each = |parts: &[Claim]| parts.iter().map(|part| self.simplified(part)).collect();
        let whole = |part: &Claim| Box::new(self.plainly(part.clone()));
        match claim {
            Claim::Not(inner) => denied(self.simplified(inner)),
            Claim::All(parts) => joined(each(parts), true),
            Claim::Any(parts) => {
                self.membership(parts).unwrap_or_else(|| joined(each(parts), false))
            }
            Claim::If(pair) => match pair.each_ref().map(|side| self.simplified(side)) {
                [Claim::Constant(false), _] | [_, Claim::Constant(true)] => Claim::Constant(true),
                [Claim::Constant(true), then] => then,
                [condition, Claim::Constant(false)] => denied(condition),
                pair => Claim::If(Box::new(pair)),
            },
            Claim::Iff(pair) => Claim::Iff(Box::new(pair.each_ref().map(|side| *whole(side)))),
            Claim::Every(variables, body) => Claim::Every(variables.clone(), whole(body)),
            Claim::Exists(variables, body) => Claim::Exists(variables.clone(), whole(body)),
            Claim::Is(row, Row::Item(item)) => {
                let own = self.own_item(self.puzzle[*item].category(), row);
                own.map_or_else(|| claim.clone(), |own| Claim::Constant(own == *item))
            }
            Claim::Compare(sign, sides) => self.simplified_comparison(*sign, sides),
            _ => claim.clone(),
        }
    }

    fn simplified_comparison(&self, sign: Comparator, sides: &[Amount; 2]) -> Claim {
        let fixed = sides.each_ref().map(|side| self.fixed(side));
        if let [Some(left), Some(right)] = fixed {
            return Claim::Constant(sign.holds(left, right));
        } else if Span::of(self.puzzle, sign, sides).is_some() {
            return Claim::Compare(sign, Box::new(sides.clone()));
        } else if let (Amount::Strict(Fold::Sum, parts), Some(0)) = (&sides[0], fixed[1])
            && let [left, Amount::Negate(right)] = &parts[..]
        {
            return Claim::Compare(sign, Box::new([left.clone(), (**right).clone()]));
        }
        let side = |at: usize| match (&sides[at], fixed[at]) {
            (_, Some(number)) => Amount::Constant(number.into()),
            (Amount::CountOver(variables, body), _) => {
                Amount::CountOver(variables.clone(), Box::new(self.plainly((**body).clone())))
            }
            (other, _) => other.clone(),
        };
        Claim::Compare(sign, Box::new([0, 1].map(side)))
    }

    /// The row's item in the category, if the row goes by that very item.
    fn own_item(&self, category: CategoryId, row: &Row) -> Option<ItemId> {
        let Row::Item(item) = *row else { return None };
        let is_own = self.puzzle[item].category() == category;
        (is_own && self.puzzle[category].is_one_to_one()).then_some(item)
    }

    /// The amount, if it is one whole number in every solution.
    fn fixed(&self, amount: &Amount) -> Option<i64> {
        let place = |category, row| Some(self.puzzle[self.own_item(category, row)?].index());
        match amount {
            Amount::Constant(number) => number.to_integer(),
            Amount::Value(category, row) => {
                self.puzzle[self.own_item(*category, row)?].number()?.to_integer()
            }
            Amount::Place(category, row) => Some(place(*category, row)? as i64 + 1),
            Amount::Gap(category, a, b) => {
                Some(self.puzzle[*category].gap(place(*category, a)?, place(*category, b)?))
            }
            Amount::Offset(category, a, b) => {
                Some(self.puzzle[*category].offset(place(*category, a)?, place(*category, b)?))
            }
            Amount::Negate(inner) => self.fixed(inner)?.checked_neg(),
            Amount::Abs(inner) => self.fixed(inner)?.checked_abs(),
            Amount::Strict(Fold::Sum, parts) => {
                parts.iter().try_fold(0_i64, |sum, part| sum.checked_add(self.fixed(part)?))
            }
            Amount::Product(parts) => {
                parts.iter().try_fold(1_i64, |all, part| all.checked_mul(self.fixed(part)?))
            }
            _ => None,
        }
    }

    /// "Vance is a woman", where the options are all of one row, and a list of the author's.
    fn membership(&self, options: &[Claim]) -> Option<Claim> {
        let Claim::Is(row, _) = options.first()? else { return None };
        let item = |option: &Claim| match option {
            Claim::Is(own, Row::Item(item)) if own == row => Some(*item),
            _ => None,
        };
        let items = options.iter().map(item).collect::<Option<Vec<_>>>()?;
        let (list, category) = (self.list_name(&items)?, self.puzzle[items[0]].category());
        if let Some(own) = self.own_item(category, row)
            && items.iter().all(|&item| self.puzzle[item].category() == category)
        {
            return Some(Claim::Constant(items.contains(&own)));
        }
        let predicate = match stem(&list).filter(|_| self.kind_of(items[0]) == ItemSort::Names) {
            Some(one) => fill("is a {}", &one.into()),
            None => tell!(Among, list = list),
        };
        let (subject, rest) = (vec![Sense::Item(row.clone())], say![" ", predicate].to_string());
        let runs = vec![Worded::Text(String::new()), Worded::Argument(subject), Worded::Text(rest)];
        row.names_row(self.puzzle).then_some(Claim::Worded(runs))
    }
}
