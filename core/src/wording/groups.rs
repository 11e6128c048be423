//! The working of an argument about many rows or many cases at once.

use super::facts::Crosses;
use super::grammar::join;
use super::messages::{Message, tell};
use super::{Prose, Sentence, Speaker};
use crate::base::Decimal;
use crate::model::{CategoryId, ItemId};
use crate::steps::{Argument, Fact, Miss, Step, Stock, Technique, Total};

impl Prose<'_> {
    pub(super) fn group_working(&self, step: &Step) -> Option<Vec<Sentence>> {
        Some(vec![match &step.argument {
            Argument::Total(total) => return Some(self.counted_out(step, total)),
            Argument::Set { items, values } if step.technique == Technique::Pigeonhole => {
                let room = values.iter().map(|&it| self.puzzle[it].rows().max);
                tell!(
                    self,
                    Crowded,
                    room = self.count(room.fold(0, usize::saturating_add)),
                    values = self.any_of(values),
                    rows = self.named_rows(items),
                    count = self.count(items.len()),
                )
            }
            Argument::Variety { rows, category, needed } => tell!(
                self,
                (if step.is_contradiction() && step.clash.is_none() {
                    Message::TooAlike
                } else {
                    Message::AllTaken
                }),
                rows = self.named_rows(rows),
                needed = self.count(*needed),
                category = self.puzzle[*category].name(),
            ),
            Argument::Roll(items) => self.roll(step, items),
            Argument::Ways(ways) => self.side_by_side(step, ways),
            Argument::Patterns { rows, group, ways } => self.patterns(step, rows, group, ways),
            Argument::Endless { category } => {
                tell!(self, Endless, count = self.count(self.puzzle[*category].item_count()))
            }
            _ => return None,
        }])
    }

    fn any_of(&self, values: &[ItemId]) -> Sentence {
        let names = self.or(self.runs(values));
        values.first().map_or_else(Sentence::new, |&first| self.labelled(first, names))
    }

    /// Different rows, by the shortest name that they have together.
    fn named_rows(&self, rows: &[ItemId]) -> Sentence {
        match self.list_name(rows) {
            _ if rows.len() == self.puzzle[CategoryId::ROWS].item_count() && rows.len() > 2 => {
                tell!(self, AllRows, count = self.count(rows.len()), rows = &self.rows)
            }
            Some(name) => tell!(TheList, list = name),
            None => self.item_nouns(rows),
        }
    }

    /// Why the total is out of reach, or would be with the values that go. Values that miss in one
    /// way are told together, by the one that comes nearest.
    fn counted_out(&self, step: &Step, total: &Total) -> Vec<Sentence> {
        let marks: Vec<_> = step.grounds().iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let stocks = total.stocks(self.puzzle, |a, b| self.puzzle.cell_among(&marks, a, b));
        let range = |miss: &Miss| total.range(&miss.stocks(&stocks));
        // A miss that needs both ends of its range has none that is nearest.
        let way = |miss: &Miss| {
            let exact = range(miss).filter(|_| miss.ends == [true; 2]);
            (miss.tried.map(|it| it.1), miss.ends, range(miss).is_some(), exact)
        };
        let mut misses: Vec<_> = total.misses.iter().filter(|it| it.is_used(total, step)).collect();
        let mut sentences = Vec::new();
        while let Some(&first) = misses.first() {
            let alike: Vec<_> = misses.extract_if(.., |it| way(it) == way(first)).collect();
            let distance =
                |it: &&Miss| range(it).map(|ends| if it.ends[0] { ends.0 } else { -ends.1 });
            let nearest = alike.iter().copied().min_by_key(distance).unwrap_or(first);
            let outcome = self.outcome(total, nearest, &nearest.stocks(&stocks));
            let mut values: Vec<_> = alike.iter().filter_map(|it| Some(it.tried?.0)).collect();
            values.sort_unstable();
            let is_held = stocks.iter().any(|it| it.held > 0 && values.contains(&it.value));
            let message = match first.tried {
                None => return vec![outcome],
                Some((_, true)) if is_held && self.is_over_all(total) => Message::IfOther,
                Some((_, true)) if is_held => Message::IfOwn,
                Some((_, true)) if self.is_over_all(total) => Message::IfAnyone,
                Some((_, true)) => Message::IfOnlyOwn,
                Some((_, false)) => Message::IfOther,
            };
            let (rows, values) = (self.named_rows(&total.rows), self.any_of(&values));
            sentences.push(tell!(self, (message), rows = rows, values = values, outcome = outcome));
        }
        sentences
    }

    fn is_over_all(&self, total: &Total) -> bool {
        total.rows.len() == self.puzzle.row_count()
    }

    /// What the total comes to with these stocks, at the end of its range that misses.
    fn outcome(&self, total: &Total, miss: &Miss, stocks: &[Stock]) -> Sentence {
        let rows = match miss.tried.filter(|_| !self.is_over_all(total)) {
            Some((_, true)) if total.counted.is_none() => tell!(self, They),
            Some((_, true)) => tell!(self, Them),
            _ => self.named_rows(&total.rows),
        };
        let is_tried = miss.tried.is_some();
        let Some((low, high)) = total.range(stocks) else {
            let message = if is_tried { Message::WouldRunShort } else { Message::TooFewValues };
            return tell!(self, (message), rows = self.named_rows(&total.rows));
        };
        let scale = if total.by_place { 0 } else { self.puzzle[total.category].scale() };
        let number = |units| Sentence::from(Decimal::scaled(units, scale).to_string());
        let terms = |(stock, count): (&Stock, usize)| vec![number(stock.weight); count];
        let worked = |sum: i64, terms: Vec<Sentence>| match total.counted {
            Some(_) => self.count(usize::try_from(sum).unwrap_or_default()),
            None => {
                tell!(self, Makes, terms = join(terms, " + ", " + "), sum = number(sum))
            }
        };
        let least = worked(low, total.share_out(stocks.iter()).flat_map(terms).collect());
        let most = worked(high, total.share_out(stocks.iter().rev()).flat_map(terms).collect());
        let amount = if low == high {
            least
        } else {
            let ends =
                [(Message::AtLeast, least), (Message::AtMost, most)].into_iter().zip(miss.ends);
            let told = ends
                .filter(|it| it.1)
                .map(|((end, amount), _)| tell!(self, (end), amount = amount));
            self.all_of(told.collect())
        };
        let message = match (&total.counted, is_tried) {
            (Some(_), true) => Message::CountWouldBe,
            (Some(_), false) if low == high => Message::CountIs,
            (Some(_), false) => Message::CountReaches,
            (None, true) => Message::SumWouldBe,
            (None, false) => Message::SumIs,
        };
        let values = self.any_of(total.counted.as_deref().unwrap_or_default());
        tell!(self, (message), rows = rows, values = values, amount = amount)
    }

    fn roll(&self, step: &Step, items: &[ItemId]) -> Sentence {
        let grounds = step.grounds();
        let facts = || grounds.iter().map(|it| it.0).chain(step.conclusions.iter().copied());
        let named = || facts().filter_map(Fact::as_mark).flat_map(|mark| [mark.a, mark.b]);
        // The one who is sought is the one that is set against the list most often.
        let sought = named().filter(|it| !items.contains(it));
        let sought = sought.max_by_key(|&item| named().filter(|&it| it == item).count());
        let (nouns, count) = (self.item_nouns(items), self.count(items.len()));
        let Some(sought) = sought.filter(|_| items.len() >= self.puzzle.row_count()) else {
            return tell!(self, ShortRoll, items = nouns, rows = &self.rows);
        };
        let marks: Vec<_> = grounds.iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let is_left = |&&it: &&ItemId| self.puzzle.cell_among(&marks, sought, it) != Some(false);
        let left: Vec<_> = items.iter().filter(is_left).map(|&it| self.item_noun(it)).collect();
        tell!(
            self,
            (if left.is_empty() { Message::OffTheRoll } else { Message::WholeRoll }),
            items = nouns,
            count = count,
            rows = &self.rows,
            item = self.item_noun(sought),
            left = self.or(left),
        )
    }

    fn side_by_side(&self, step: &Step, ways: &[Vec<Fact>]) -> Sentence {
        let message = match ways {
            [] if step.is_contradiction() => Message::NoWay,
            [] => Message::ManyWays,
            // The conclusion would only repeat it.
            [way] if way.iter().all(|fact| step.conclusions.contains(fact)) => Message::OneWay,
            _ => Message::OnlyIf,
        };
        let each = ways.iter().map(|way| self.all_of(self.fact_clauses(way, Crosses::Listed)));
        tell!(
            self,
            (message),
            clues = self.clue_names(&step.clues),
            ways = self.joining(Message::OrElseIf, each.collect())
        )
    }

    fn patterns(
        &self,
        step: &Step,
        rows: &[ItemId],
        group: &[ItemId],
        ways: &[Vec<ItemId>],
    ) -> Sentence {
        let each = ways.iter().map(|way| match way[..] {
            [] => tell!(self, NoneOfThem),
            _ => self.item_nouns(way),
        });
        let (rows, each) = (self.named_rows(rows), self.joining(Message::OrElse, each.collect()));
        match self.list_name(group) {
            _ if ways.is_empty() => {
                tell!(self, NoPattern, rows = rows, clues = self.clue_names(&step.clues))
            }
            Some(name) => tell!(ListPatterns, rows = rows, list = name, ways = each),
            None => {
                tell!(self, ValuePatterns, rows = rows, values = self.any_of(group), ways = each)
            }
        }
    }
}
