//! The items that a place stands for: the ends, the middle, the second oldest.

use super::axis::Evidence;
use super::{Interpreter, Meant, refuse};
use crate::ItemId;
use crate::english::grammar::tree::{Place, Relation};
use crate::english::words::classes::SUPERLATIVE;
use crate::english::words::comparatives::{APART, Dimension, LATER, MORE, Way};
use crate::english::words::quantity::ONE;
use crate::english::words::token::Token;

impl Interpreter<'_> {
    pub(super) fn place(
        &mut self,
        place: Place,
        words: &[&Token],
        owned: &[Token],
    ) -> Meant<Vec<ItemId>> {
        let at = words
            .iter()
            .position(|word| word.has(SUPERLATIVE))
            .or(words.iter().position(|word| !word.is_filler()))
            .unwrap_or(0);
        let needs_rank = matches!(place, Place::Placing(_));
        let place = if let Place::Placing(number) = place { Place::Ordinal(number) } else { place };
        let way = match place {
            Place::FromExtreme(way, _) => way,
            Place::Ordinal(_) => Way::new(&LATER, false),
            _ => Way::new(&APART, true),
        };
        let counted = words.get(at + 1).copied().filter(|noun| way.is(&MORE) && noun.is_content());
        let relation = Relation { cues: words.to_vec(), counted, ..Relation::new(way, words[at]) };
        let vocabulary = self.vocabulary;
        let may_be = |category| {
            !needs_rank
                || vocabulary.scale(category).is_some_and(|scale| scale.kind == Dimension::Rank)
        };
        let axis = self.axis_among(
            &Evidence { relation: &relation, owned: owned.iter().collect(), is_loose: true },
            &may_be,
        )?;
        let category = &self.vocabulary.puzzle[axis.category];
        let mut items: Vec<_> = axis.scale.values.iter().copied().zip(category.items()).collect();
        items.sort_unstable();
        let count = items.len();
        let is_relative = matches!(place, Place::FromExtreme(..) | Place::Ordinal(_))
            && !axis.scale.kind.is_stepped();
        let has_ties = items.windows(2).any(|pair| pair[0].0 == pair[1].0);
        if has_ties
            || is_relative && !category.is_one_to_one()
            || category.is_circular() && !matches!(place, Place::Even(_) | Place::Ordinal(_))
        {
            return refuse(&words[at..=at], "no item of the category is sure to be that one");
        }
        let places = match place {
            Place::TheEnd
                if axis.scale.kind != Dimension::Position
                    || self.choose_here(
                        &words[at..=at],
                        vec!["either end".into(), "the last place".into()],
                    ) == 1 =>
            {
                vec![count - 1]
            }
            Place::AnEnd | Place::TheEnd => vec![0, count - 1],
            Place::Middle if count % 2 == 1 => vec![count / 2],
            Place::Middle => {
                self.assume("\"the middle\" is either of the two middle places");
                vec![count / 2 - 1, count / 2]
            }
            Place::Even(is_even) => {
                let size = axis.scale.convert(ONE, None).unwrap_or(ONE);
                (0..count)
                    .filter(|&at| items[at].0 % (2 * size) == if is_even { 0 } else { size })
                    .collect()
            }
            // A rank that is not listed is not the next one that is.
            Place::Ordinal(_)
                if axis.scale.kind == Dimension::Rank && !axis.scale.written.is_empty() =>
            {
                let is_it = |at: &usize| matches!(place, Place::Ordinal(number) if items[*at].0 == i128::from(number) * ONE);
                (0..count).filter(is_it).collect()
            }
            Place::Ordinal(number) | Place::Placing(number) | Place::FromExtreme(_, number) => {
                let from_start = usize::try_from(number - 1).ok().filter(|&at| at < count);
                from_start.map(|at| if axis.up { count - 1 - at } else { at }).into_iter().collect()
            }
        };
        if places.is_empty() {
            return refuse(&words[at..=at], "the category has no such item");
        }
        Ok(places.into_iter().map(|at| items[at].1).collect())
    }
}
