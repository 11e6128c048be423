//! Some rows take some values between them, so nobody else does.

use crate::base::bits::{below, is_single, members};
use crate::reason::prepare::pairs;
use crate::reason::turn::{Flow, Turn, ids};
use crate::steps::matching::assign;
use crate::steps::{Argument, Board, Step, Technique};

/// The most items in a set that mixes categories. Sets within one category may be of any size.
const MIXED: usize = 4;

/// An item, and the places that it may have.
type Member = (usize, u64);

impl Turn<'_> {
    /// Whether a category's places fit in one word, and each takes at most one row.
    pub(super) fn is_packable(&self, category: usize) -> bool {
        self.program.exclusive[category] && self.sheet.items(category).len() <= 64
    }

    /// The item as a member of a set: it names a row that needs a value and has none yet.
    #[inline]
    fn member(&self, item: usize, category: usize) -> Option<Member> {
        let line = self.sheet.line(item, category);
        let is_waiting =
            (line.min, line.max, line.ticks) == (1, 1, 0) && self.sheet.names_row(item);
        is_waiting.then(|| (item, self.sheet.candidates(item, category, 0)))
    }

    /// Different rows that are confined to as many values use them up. Small sets are told first.
    pub(super) fn sets(&mut self) -> Flow {
        let sizes: &[usize] = if self.log.is_some() { &[2, 3, usize::MAX] } else { &[usize::MAX] };
        let (categories, mut all) = (0..self.sheet.category_count(), Vec::new());
        for &most in sizes {
            for category in categories.clone() {
                for owner in categories.clone() {
                    if self.is_packable(category)
                        && !self.program.puzzle.categories()[owner].is_several()
                    {
                        all.clear();
                        all.extend(
                            self.sheet.items(owner).filter_map(|item| self.member(item, category)),
                        );
                        self.sets_within(&all, category, most)?;
                    }
                }
            }
            for category in categories.clone() {
                if self.is_packable(category) && self.method.board == Board::Pairs {
                    let most = most.min(MIXED);
                    let waiting =
                        (0..self.sheet.item_count()).filter_map(|item| self.member(item, category));
                    all.clear();
                    all.extend(waiting.filter(|&(item, places)| {
                        places.count_ones() as usize <= most && self.leads_row(item, category)
                    }));
                    self.grow(&all, &mut Vec::new(), 0, category, most)?;
                }
            }
        }
        Ok(())
    }

    /// Whether no earlier member is known to be the same row.
    fn leads_row(&self, item: usize, category: usize) -> bool {
        (0..=item / 64).all(|word| {
            let earlier = self.sheet.marked(item, true, word) & below(item - word * 64);
            members(earlier).all(|bit| self.member(word * 64 + bit, category).is_none())
        })
    }

    /// Whether a count of candidates shows that no set is news. Between two one-to-one categories,
    /// a set of all the members but one is a last one standing.
    fn has_no_set(&self, all: &[Member], category: usize) -> bool {
        let categories = self.program.puzzle.categories();
        let is_square = [category, self.sheet.category(all[0].0)]
            .iter()
            .all(|&it| categories[it].is_one_to_one());
        let mut sizes = [0_u8; 65];
        all.iter().take(64).for_each(|(_, places)| sizes[places.count_ones() as usize] += 1);
        let mut small = 0;
        is_square
            && self.method.allows(Technique::LastOneStanding)
            && self.method.allows(Technique::CrossOut)
            && (0..all.len() - 1).all(|size| {
                small += usize::from(sizes[size]);
                small < size.max(1)
            })
    }

    /// Sets of one category. With a value given to each item, the least set around an item holds
    /// the owner of each of its values, and so on; this is how Régin filters `all different`.
    fn sets_within(&mut self, all: &[Member], category: usize, most: usize) -> Flow {
        if all.len() < 2 || self.has_no_set(all, category) {
            return Ok(());
        }
        self.meter.charge(all.len())?;
        let mut owners = vec![None; self.sheet.items(category).len()];
        if let Err(hall_set) = assign(all.len(), |at| members(all[at].1), &mut owners) {
            let places = hall_set.iter().fold(0, |places, &at| places | all[at].1);
            return self.use_up(
                &hall_set.iter().map(|&at| all[at].0).collect::<Vec<_>>(),
                places,
                category,
            );
        }
        for &(_, start) in all {
            let (mut places, mut seen) = (start, 0);
            while let Some(place) = members(places & !seen).next() {
                let Some(owner) = owners[place] else { break };
                (places, seen) = (places | all[owner].1, seen | 1 << place);
            }
            let size = places.count_ones() as usize;
            // That all the items take all the open values is no news.
            let is_whole = size == all.len()
                && self.program.puzzle.categories()[self.sheet.category(all[0].0)].is_one_to_one();
            if places == seen && size <= most && !is_whole {
                let items: Vec<_> =
                    members(places).filter_map(|place| owners[place]).map(|at| all[at].0).collect();
                self.use_up(&items, places, category)?;
            }
        }
        Ok(())
    }

    /// Extends a set of different rows by each later member.
    fn grow(
        &mut self,
        rest: &[Member],
        set: &mut Vec<usize>,
        places: u64,
        category: usize,
        most: usize,
    ) -> Flow {
        self.meter.charge(1 + rest.len() / 8)?;
        for (at, &(item, own)) in rest.iter().enumerate() {
            let size = (places | own).count_ones() as usize;
            if size > most || !set.iter().all(|&other| self.sheet.crossed(item, other)) {
                continue;
            }
            set.push(item);
            if size <= set.len() {
                self.use_up(set, places | own, category)?;
            } else {
                self.grow(&rest[at + 1..], set, places | own, category, most)?;
            }
            set.pop();
        }
        Ok(())
    }

    fn use_up(&mut self, items: &[usize], places: u64, category: usize) -> Flow {
        // Values are what has numbers, or else what is listed later.
        let rank = |at: usize| (self.program.puzzle.categories()[at].has_numbers(), at);
        let owner = self.sheet.category(items[0]);
        let is_hidden = rank(owner) > rank(category)
            && items.iter().all(|&item| self.sheet.category(item) == owner);
        let technique = if is_hidden { Technique::HiddenSet } else { Technique::NakedSet };
        if !self.method.allows(technique) {
            return Ok(());
        }
        let why = |turn: &Self, step: &mut Step| {
            step.technique = technique;
            pairs(items).for_each(|(&a, &b)| turn.cite(a, b, step));
            items.iter().for_each(|&item| turn.cite_places(item, category, !places, step));
            turn.cite_outsiders(items, places, category, step);
        };
        if (places.count_ones() as usize) < items.len() {
            return self.fail(why);
        }
        self.bar_outsiders(items, places, category);
        self.conclude(why)
    }

    /// Cites an item's crosses at these places.
    pub(super) fn cite_places(&self, item: usize, category: usize, places: u64, step: &mut Step) {
        let values = self.sheet.items(category);
        let crossed = places & below(values.len()) & !self.sheet.candidates(item, category, 0);
        members(crossed).for_each(|place| self.cite(item, values.start + place, step));
    }

    /// Crosses these places for whatever differs from all the items that take them.
    pub(super) fn bar_outsiders(&mut self, items: &[usize], places: u64, category: usize) {
        let first = self.sheet.items(category).start;
        for word in 0..self.sheet.words {
            let cells = self.sheet.partners(first, word);
            let outsiders =
                items.iter().fold(cells, |all, &item| all & self.sheet.marked(item, false, word));
            for value in members(places).map(|place| first + place) {
                let open = outsiders & !self.sheet.marked(value, false, word);
                members(open).for_each(|bit| self.propose(word * 64 + bit, value, false));
            }
        }
    }

    pub(super) fn cite_outsiders(
        &self,
        items: &[usize],
        places: u64,
        category: usize,
        step: &mut Step,
    ) {
        let values = members(places).map(|place| self.sheet.items(category).start + place);
        for outsider in values.clone().flat_map(|value| self.proposed_with(value)) {
            items.iter().for_each(|&item| self.cite(item, outsider, step));
        }
        let mut items = ids(items.iter().copied());
        items.sort_unstable();
        step.argument = Argument::Set { items, values: ids(values) };
    }

    /// However two compared rows fall, one of them takes a certain value.
    pub(super) fn staggered_pair(&mut self) -> Flow {
        for goal in 0..self.agenda.goals.len() {
            let Some(it) = self.compared(goal).filter(|it| self.is_packable(it.category)) else {
                continue;
            };
            let [firsts, seconds] = it.ends.map(|item| self.sheet.candidates(item, it.category, 0));
            let apart = u64::from(self.kept_apart(&it));
            let taken = members(firsts).filter_map(|place| {
                let partners = it.table.partners(0, place, 0) & seconds & !(apart << place);
                (partners != 0)
                    .then_some(1 << place | if is_single(partners) { partners } else { 0 })
            });
            let Some(taken) = taken.reduce(|a, b| a & b).filter(|&taken| taken != 0) else {
                continue;
            };
            self.bar_outsiders(&it.ends, taken, it.category);
            self.conclude(|turn, step| {
                turn.cite_compared(&it, step);
                turn.cite(it.ends[0], it.ends[1], step);
                it.ends
                    .iter()
                    .for_each(|&item| turn.cite_places(item, it.category, u64::MAX, step));
                turn.cite_outsiders(&it.ends, taken, it.category, step);
            })?;
        }
        Ok(())
    }
}
