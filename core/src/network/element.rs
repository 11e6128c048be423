//! A look-up in a row of variables, as in "the colour of Ann's house".

use super::all_different::Vars;
use super::{Cause, Choice, Conflict, Constraint, Network, Store, Var};
use crate::base::bits;

/// `result = options[index]`.
#[derive(Debug, Clone)]
pub(crate) struct Element {
    pub(crate) index: Var,
    pub(crate) options: Vars,
    pub(crate) result: Var,
    /// Whether another constraint makes the options all differ.
    options_differ: bool,
}

/// The note on a removal from an option is its place, beside one of the last two.
const NARROWED_INDEX: u64 = 1 << 6;
const NARROWED_RESULT: u64 = 2 << 6;
const CHOSEN: u64 = 3 << 6;
const PASSED_OVER: u64 = 4 << 6;

impl Element {
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        let (result, mut offered) = (store.domain(self.result), 0);
        let places = bits::filtered(store.domain(self.index), |place| {
            let shared = store.domain(self.options.get(place)) & result;
            offered |= shared;
            shared != 0
        });
        store.keep(self.index, places, NARROWED_INDEX)?;
        store.keep(self.result, offered, NARROWED_RESULT)?;
        if bits::is_single(places) {
            let place = bits::lowest(places);
            store.keep(self.options.get(place), offered, CHOSEN | place as u64)?;
        } else if self.options_differ && bits::is_single(offered) {
            for place in bits::members(bits::below(self.options.len()) & !places) {
                store.keep(self.options.get(place), !offered, PASSED_OVER | place as u64)?;
            }
        }
        Ok(())
    }

    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let (removed, place) = (cause.removed(), 1 << (cause.why() % 64));
        match cause.why() & !63 {
            NARROWED_INDEX => {
                let result = cause.domain(self.result);
                for option in bits::members(removed).map(|place| self.options.get(place)) {
                    // The smaller domain is the shorter story.
                    let own = cause.domain(option);
                    let lacks = if own.count_ones() < result.count_ones() { !own } else { result };
                    cause.absent(option, lacks);
                    cause.absent(self.result, !lacks);
                }
            }
            NARROWED_RESULT => {
                let places = cause.domain(self.index);
                cause.absent(self.index, !places);
                bits::members(places).for_each(|it| cause.absent(self.options.get(it), removed));
            }
            CHOSEN => {
                cause.absent(self.index, !place);
                cause.absent(self.result, removed);
            }
            _ => {
                cause.absent(self.index, place);
                cause.absent(self.result, !removed);
            }
        }
    }
}

impl Network {
    /// Requires that `result` is the choice so many steps after `first` as `index` says. Returns
    /// false, having done nothing, unless each is one word and the index never has its last value.
    pub(crate) fn element(
        &mut self,
        [index, first, result]: [Choice; 3],
        options_differ: bool,
    ) -> bool {
        let count = index.size() - 1;
        let can_lack = self.truth(index.is(count)) != Some(false);
        let [Some(index), Some(first), Some(result)] = [index, first, result].map(Choice::narrow)
        else {
            return false;
        };
        if !can_lack {
            let options = Vars::Run { first: first.0, step: 1, count: count as u32 };
            self.post(Constraint::Element(Element { index, options, result, options_differ }));
        }
        !can_lack
    }
}
