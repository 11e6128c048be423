//! What is said of a row: that it has an item, or how it compares with another.

use super::Translator;
use super::messages::{Message, put};
use super::nouns::SlotFilling;
use crate::base::Decimal;
use crate::model::comparison::Ruler;
use crate::model::inflection::Slot;
use crate::model::{CategoryId, Comparator, ItemId, Numbering};
use crate::wording::claim::Row;
use crate::wording::span::Span;
use crate::wording::voice::{ItemSort, quantity_like};
use crate::wording::{Sentence, Speaker, say};

/// Who a predicate agrees with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Person {
    Third,
    First,
    Plural,
}

/// A predicate's verb is its first word, or all that stands before a bar.
fn verb_and_rest(phrase: &str) -> (&str, &str) {
    phrase.split_once(" | ").or_else(|| phrase.split_once(' ')).unwrap_or((phrase, ""))
}

impl Translator<'_> {
    fn predicate(self, phrase: &str, filling: &SlotFilling) -> Sentence {
        let (verb, rest) = verb_and_rest(phrase);
        let (verb, rest) = (self.fill(verb, filling, ""), self.fill(rest, filling, ""));
        let length = verb.length();
        say![verb, if rest.is_empty() { "" } else { " " }, rest].with_verb(length)
    }

    /// The phrase that gives a row an item of this category, if there is one for this person.
    fn having(self, category: CategoryId, person: Person) -> Option<String> {
        let own = |role| self.phrase(Some(category), role).map(str::to_owned);
        let is_what =
            self.is_names(category) || self.prose.voice(category).kind == ItemSort::Traits;
        let default = |message: Message| self.template(message.entry().0, &[], &[]);
        match person {
            Person::First => own("am"),
            Person::Third if is_what => own("is").or_else(|| Some(default(Message::IsOne))),
            Person::Third => own("is").or_else(|| Some(default(Message::DefaultIs))),
            Person::Plural if own("is").is_some() => own("are"),
            Person::Plural if is_what => Some(default(Message::AreSuch)),
            Person::Plural => Some(default(Message::DefaultAre)),
        }
    }

    /// "drinks tea", or its denial. The third person always has words.
    pub(super) fn attribute(self, item: ItemId, truth: bool, person: Person) -> Option<Sentence> {
        let category = self.puzzle[item].category();
        let filling =
            SlotFilling { category: Some(category), item: Some(item), ..SlotFilling::default() };
        let denial = match person {
            _ if truth => None,
            Person::Third => self.phrase(Some(category), "is not"),
            Person::First => self.phrase(Some(category), "am not"),
            Person::Plural => None,
        };
        Some(match denial {
            Some(denial) => self.predicate(denial, &filling),
            None => self.signed(self.predicate(&self.having(category, person)?, &filling), truth),
        })
    }

    /// "drink tea". Without a phrase for it, they go with the item.
    pub(in crate::wording) fn of_many(self, item: ItemId) -> Sentence {
        self.attribute(item, true, Person::Plural).unwrap_or_else(|| {
            let filling = SlotFilling { item: Some(item), ..SlotFilling::default() };
            self.predicate(&self.template(Message::DefaultAre.entry().0, &[], &[]), &filling)
        })
    }

    fn signed(self, predicate: Sentence, truth: bool) -> Sentence {
        if truth { predicate } else { put!(self, Not, predicate = predicate) }
    }

    /// What is said of `subject` where it is, or has, `object`.
    pub(in crate::wording) fn being(self, subject: &Row, object: &Row, truth: bool) -> Sentence {
        let is_alike = subject.category(self.puzzle) == object.category(self.puzzle)
            && object.names_row(self.puzzle);
        match *object {
            Row::Item(item) if !is_alike => {
                self.attribute(item, truth, Person::Third).unwrap_or_default()
            }
            _ => self.signed(self.is(self.noun(object)), truth),
        }
    }

    /// "is Amy".
    pub(super) fn is(self, words: Sentence) -> Sentence {
        let phrase = self.template(Message::IsOne.entry().0, &[], &[]);
        self.predicate(&phrase, &SlotFilling { words, ..SlotFilling::default() })
    }

    /// That a row has one of these items, or none. Those of one category share a verb.
    pub(in crate::wording) fn choosing(self, items: &[ItemId], truth: bool) -> Sentence {
        let category = self.puzzle[items[0]].category();
        if let [item] = *items {
            return self.attribute(item, truth, Person::Third).unwrap_or_default();
        }
        let is_one_line = items.iter().all(|&item| self.puzzle[item].category() == category);
        let phrase = self.having(category, Person::Third).unwrap_or_default();
        let rest = verb_and_rest(&phrase).1;
        // What follows the item's own word is said once.
        let slot_end = Slot::all(rest).find(|(_, slot)| slot.is_main()).map_or(0, |(end, _)| end);
        let (option, tail) =
            rest.split_at(rest[slot_end..].find(' ').map_or(rest.len(), |at| slot_end + at));
        let filling = |item| SlotFilling {
            category: Some(category),
            item: Some(item),
            ..SlotFilling::default()
        };
        let each = items.iter().map(|&item| match is_one_line {
            true => self.fill(option, &filling(item), ""),
            false => self.item_noun(item),
        });
        let options = if truth { self.or(each.collect()) } else { self.nor(each.collect()) };
        let (predicate, options) = match is_one_line {
            true => (
                self.predicate(&phrase, &filling(items[0])),
                options.then(self.fill(tail, &filling(items[0]), "")),
            ),
            false => (self.is(options.clone()), options),
        };
        match truth {
            true => put!(self, OneOfThese, predicate = predicate, options = options),
            false => put!(self, NoneOfThese, predicate = predicate, options = options),
        }
    }

    pub(super) fn nor(self, parts: Vec<Sentence>) -> Sentence {
        let nor = format!(" {} ", put!(self, Nor));
        crate::wording::grammar::join(parts, &nor, &nor)
    }

    /// A comparison of two rows, as its subject and what is said of that.
    /// Its first row is the subject, unless only the other has a phrase of the puzzle's own.
    pub(super) fn compared(self, span: Span<'_>, truth: bool) -> Option<(Row, Sentence)> {
        (truth || span.negated(self.puzzle).is_some()).then_some(())?;
        let both = [span.subject, span.other].map(|row| span.told_of(row));
        let told = |is_own| {
            both.iter().flatten().find_map(|&span| {
                Some((span.subject.clone(), self.signed(self.comparing(span, is_own)?, truth)))
            })
        };
        told(true).or_else(|| told(false))
    }

    /// The comparison in the category's own phrases, or else in the language's.
    fn comparing(self, span: Span<'_>, is_own: bool) -> Option<Sentence> {
        let (id, category) = (span.category, &self.puzzle[span.category]);
        (category.is_circular() == (span.ruler == Ruler::Circle)).then_some(())?;
        let is_one_place = span.ruler != Ruler::Numbers
            && (span.comparator, span.amount) == (Comparator::Equal, 1.into());
        let has = |role| self.phrase(Some(id), role).is_some();
        let is_measured = has("apart") && !has("next to") && span.in_numbers(self.puzzle).is_some();
        let is_neighbour = span.is_distance && is_one_place && !is_measured;
        let span = if is_neighbour { span } else { span.in_numbers(self.puzzle)? };
        let step = category.spacing().map(|step| Decimal::scaled(step.abs(), category.scale()));
        let (is_more, comparator, amount) = match span.is_distance {
            true => (false, span.comparator, span.amount),
            false => span.direction()?,
        };
        let is_step = is_neighbour || comparator == Comparator::Equal && Some(amount) == step;
        let is_flat = amount == 0.into();
        let is_plain = match span.ruler {
            _ if span.is_distance => amount > 0.into() && comparator != Comparator::NotEqual,
            Ruler::Circle => is_own && is_more && comparator == Comparator::Equal,
            _ => true,
        };
        is_plain.then_some(())?;
        let is_lined_up = self.prose.voice(id).is_lined_up;
        let pick = |lined_up, other| if is_lined_up { Some(lined_up) } else { other };
        use Message::*;
        let ways = match (span.is_distance, is_flat, is_more) {
            (true, ..) => [
                ("next to", pick(Beside, is_neighbour.then_some(DefaultNextTo))),
                ("apart", Some(DefaultApart)),
            ],
            (_, true, true) => [("more", pick(RightOf, Some(DefaultMore))); 2],
            (_, true, false) => [("less", pick(LeftOf, Some(DefaultLess))); 2],
            (_, _, true) => {
                [("just more", pick(JustRightOf, None)), ("more by", Some(DefaultMoreBy))]
            }
            (_, _, false) => {
                [("just less", pick(JustLeftOf, None)), ("less by", Some(DefaultLessBy))]
            }
        };
        let ways = &ways[usize::from(!is_step)..if is_neighbour { 1 } else { 2 }];
        let phrase = ways.iter().find_map(|&(role, default)| match is_own {
            true => self.phrase(Some(id), role).map(str::to_owned),
            false => Some(self.template(default?.entry().0, &[], &[])),
        })?;
        let is_placed = Slot::all(&phrase).any(|(_, slot)| slot.name == "other");
        let phrase = if is_placed { phrase } else { phrase + " {other}" };
        let words = self.bounded(comparator, self.measure(id, amount));
        let other = self.noun(span.other);
        Some(self.predicate(&phrase, &SlotFilling { category: Some(id), item: None, words, other }))
    }

    /// "at least two years".
    fn bounded(self, comparator: Comparator, amount: Sentence) -> Sentence {
        self.select(Message::Bounded.entry().0, &[("amount", amount)], &[sign(comparator)])
    }

    /// A difference between two of the category's numbers, with its unit.
    fn measure(self, id: CategoryId, amount: Decimal) -> Sentence {
        let (category, whole) = (&self.puzzle[id], amount.to_integer());
        let count = |count: i64| {
            let mut words = Sentence::from(count.to_string());
            words.syntax.count = usize::try_from(count.min(u32::MAX.into())).ok();
            words
        };
        let unit = self.phrase(Some(id), if whole == Some(1) { "unit" } else { "units" });
        match (unit, category.numbering(), whole) {
            (Some(unit), ..) => crate::base::printable(&format!("{amount} {unit}")).into(),
            (_, Numbering::Clock, Some(whole)) if whole % 60 == 0 => {
                put!(self, Hours, count = count(whole / 60))
            }
            (_, Numbering::Clock, Some(whole)) => put!(self, Minutes, count = count(whole)),
            (_, Numbering::Places, Some(whole)) => put!(self, Places, count = count(whole)),
            (_, Numbering::Quantities, _) => quantity_like(self.puzzle, category, amount).into(),
            _ => amount.to_string().into(),
        }
    }
}

/// A comparator, for a message to choose by.
pub(super) fn sign(comparator: Comparator) -> (&'static str, &'static str) {
    let word = match comparator {
        Comparator::Equal => "equal",
        Comparator::NotEqual => "unequal",
        Comparator::Less => "less",
        Comparator::AtMost => "most",
        Comparator::Greater => "greater",
        Comparator::AtLeast => "least",
    };
    ("sign", word)
}
