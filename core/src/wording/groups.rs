//! The working of an argument about many rows or many cases at once.

use super::facts::{Crosses, all_of};
use super::grammar::{join, list, number_word};
use super::messages::{messages, tell};
use super::{English, Sentence};
use crate::base::Decimal;
use crate::model::{CategoryId, ItemId};
use crate::steps::{Argument, Fact, Step, Stock, Technique, Total};

messages! {
    AllRows = "all {count} {rows}";
    TheList = "the {list}";
    Or = " or ";
    OrElse = "; or ";
    OrIf = "; or if ";
    Plus = " + ";
    CountIs = "among {rows}, the number with {values} can only be {least}";
    CountRuns = "among {rows}, the number with {values} can only run from {least} to {most}";
    SumIs = "between them, {rows} have {lightest}, which makes {least}";
    SumRuns = "between them, {rows} have at least {lightest}, which makes {least}, and at most {heaviest}, which makes {most}";
    TooFewValues = "there are too few values to go round {rows}";
    Crowded = "there is room for only {room} at {values}, and {rows} make {count}";
    AllTaken = "with so few alike, {rows} need {needed} different values of {category}, which is all that they can have";
    TooAlike = "with so few alike, {rows} need {needed} different values of {category}, which is more than they can have";
    WholeRoll = "{items} are all {count} {rows}, so one of them must be {item}";
    ShortRoll = "{items} are all the {rows} but one";
    OnlyIf = "{clues} can be met only if {ways}";
    NoWay = "there is no way to meet {clues}";
    ManyWays = "every way of meeting {clues} comes to the same";
    ListPatterns = "of {rows}, the {list} can only be {ways}";
    ValuePatterns = "of {rows}, those with {values} can only be {ways}";
    NoneOfThem = "none";
    NoPattern = "no choice among {rows} meets {clues}";
    Endless = "each of the {count} has a link, so a chain of {count} links must come back on itself";
}

impl Message {
    fn joining(self, parts: impl IntoIterator<Item = Sentence>) -> Sentence {
        join(parts, self.template(), self.template())
    }
}

impl English<'_> {
    pub(super) fn group_working(&self, step: &Step) -> Option<Sentence> {
        Some(match &step.argument {
            Argument::Total(total) => self.counted_out(step, total),
            Argument::Set { items, values } if step.technique == Technique::Pigeonhole => {
                let room = values.iter().map(|&it| self.puzzle[it].rows().max);
                tell!(
                    (Message::Crowded),
                    room = number_word(room.fold(0, usize::saturating_add)),
                    values = self.any_of(values),
                    rows = self.named_rows(items),
                    count = number_word(items.len()),
                )
            }
            Argument::Variety { rows, category, needed } => tell!(
                (if step.is_contradiction() && step.clash.is_none() {
                    Message::TooAlike
                } else {
                    Message::AllTaken
                }),
                rows = self.named_rows(rows),
                needed = number_word(*needed),
                category = self.puzzle[*category].name(),
            ),
            Argument::Roll(items) => self.roll(step, items),
            Argument::Ways(ways) => self.side_by_side(step, ways),
            Argument::Patterns { rows, group, ways } => self.patterns(step, rows, group, ways),
            Argument::Endless { category } => {
                tell!((Message::Endless), count = number_word(self.puzzle[*category].item_count()))
            }
            _ => return None,
        })
    }

    fn nouns_of(&self, items: &[ItemId]) -> Sentence {
        list(items.iter().map(|&item| self.item_noun(item)))
    }

    fn any_of(&self, values: &[ItemId]) -> Sentence {
        let names = join(values.iter().map(|&it| self.bare(it)), ", ", Message::Or.template());
        values.first().map_or_else(Sentence::new, |&first| self.labelled(first, names))
    }

    /// Different rows, by the shortest name that they have together.
    fn named_rows(&self, rows: &[ItemId]) -> Sentence {
        match self.list_name(rows) {
            _ if rows.len() == self.puzzle[CategoryId::ROWS].item_count() && rows.len() > 2 => {
                tell!((Message::AllRows), count = number_word(rows.len()), rows = &self.rows)
            }
            Some(name) => tell!((Message::TheList), list = name),
            None => self.labels(rows),
        }
    }

    /// What the total can come to, by the facts that the step tells.
    fn counted_out(&self, step: &Step, total: &Total) -> Sentence {
        let marks: Vec<_> = step.grounds().iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let stocks = total.stocks(self.puzzle, |a, b| self.cell_among(&marks, a, b));
        let rows = self.named_rows(&total.rows);
        let Some((low, high)) = total.range(&stocks) else {
            return tell!((Message::TooFewValues), rows = rows);
        };
        if let Some(counted) = &total.counted {
            let message = if low == high { Message::CountIs } else { Message::CountRuns };
            let [least, most] = [low, high].map(number_word);
            let values = self.any_of(counted);
            return tell!((message), rows = rows, values = values, least = least, most = most);
        }
        let scale = if total.by_place { 0 } else { self.puzzle[total.category].scale() };
        let number = |units| Sentence::from(Decimal::scaled(units, scale).to_string());
        let terms = |(stock, count): (&Stock, usize)| vec![number(stock.weight); count];
        tell!(
            (if low == high { Message::SumIs } else { Message::SumRuns }),
            rows = rows,
            lightest = Message::Plus.joining(total.share_out(stocks.iter()).flat_map(terms)),
            heaviest = Message::Plus.joining(total.share_out(stocks.iter().rev()).flat_map(terms)),
            least = number(low),
            most = number(high),
        )
    }

    fn roll(&self, step: &Step, items: &[ItemId]) -> Sentence {
        let grounds = step.grounds();
        let facts = || grounds.iter().map(|it| it.0).chain(step.conclusions.iter().copied());
        let named = || facts().filter_map(Fact::as_mark).flat_map(|mark| [mark.a, mark.b]);
        // The one who is sought is the one that is set against the list most often.
        let sought = named().filter(|it| !items.contains(it));
        let sought = sought.max_by_key(|&item| named().filter(|&it| it == item).count());
        let (nouns, count) = (self.nouns_of(items), number_word(items.len()));
        match sought.filter(|_| items.len() >= self.puzzle.row_count()).map(|it| self.item_noun(it))
        {
            Some(item) => {
                tell!(
                    (Message::WholeRoll),
                    items = nouns,
                    count = count,
                    rows = &self.rows,
                    item = item
                )
            }
            None => tell!((Message::ShortRoll), items = nouns, rows = &self.rows),
        }
    }

    fn side_by_side(&self, step: &Step, ways: &[Vec<Fact>]) -> Sentence {
        let message = match ways {
            [] if step.is_contradiction() => Message::NoWay,
            [] => Message::ManyWays,
            _ => Message::OnlyIf,
        };
        let each = ways.iter().map(|way| all_of(self.fact_clauses(way, Crosses::Listed)));
        tell!((message), clues = self.clue_names(&step.clues), ways = Message::OrIf.joining(each))
    }

    fn patterns(
        &self,
        step: &Step,
        rows: &[ItemId],
        group: &[ItemId],
        ways: &[Vec<ItemId>],
    ) -> Sentence {
        let each = ways.iter().map(|way| match way[..] {
            [] => tell!((Message::NoneOfThem)),
            _ => self.labels(way),
        });
        let (rows, each) = (self.named_rows(rows), Message::OrElse.joining(each));
        match self.list_name(group) {
            _ if ways.is_empty() => {
                tell!((Message::NoPattern), rows = rows, clues = self.clue_names(&step.clues))
            }
            Some(name) => tell!((Message::ListPatterns), rows = rows, list = name, ways = each),
            None => {
                tell!(
                    (Message::ValuePatterns),
                    rows = rows,
                    values = self.any_of(group),
                    ways = each
                )
            }
        }
    }
}
