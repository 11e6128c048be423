//! The orders that the words of the clues call for: "left of" a row, "finished" a race.

use super::facts::Told;
use super::shape::names_item;
use crate::english::items::Listed;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::senses::{Dimension, Way};
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{among, units};

#[derive(Default)]
pub(super) struct Needs {
    pub(super) sides: bool,
    pub(super) neighbours: bool,
    /// Whether there are places to be neighbours in. If not, it may only say that people differ.
    has_street: bool,
    pub(super) places: bool,
    pub(super) order: bool,
    pub(super) race: bool,
    pub(super) floors: bool,
    /// Whether something is done first or higher, as in "came first", and not just placed so.
    deeds: bool,
    /// Whether someone lives or stands above or below another.
    pub(super) heights: bool,
    /// Whether someone is ahead by an amount, such as ten points, and not by places.
    margin: bool,
    /// The noun of "the first house".
    pub(super) noun: Option<Token>,
    pub(super) ways: Vec<Way>,
    /// Whether what is compared is something that the rows have or do, and not the rows.
    pub(super) is_indirect: bool,
    /// What each comparison goes by, as "arrived before" and "left of" do, with its kind of order.
    measures: Vec<(&'static str, Token)>,
}

impl Needs {
    /// Those of the clues, and of the story where it names an item.
    pub(super) fn of(text: &[Told], lists: &[Listed]) -> Self {
        let items = lists.iter().flat_map(|it| &it.category.items);
        let items: Vec<_> = items.flat_map(|it| tokens_of(&it.name)).collect();
        let is_place =
            |it: &Token| it.has(STEP | POSTURE) && !it.is("story") || it.is("street road");
        let has_street = lists.len() < 2 || text.iter().flat_map(|told| &told.tokens).any(is_place);
        let mut needs = Self { has_street, ..Self::default() };
        for told in text.iter().filter(|told| {
            told.lists.is_empty()
                && (told.role.is_clue() || !told.is_instruction() && names_item(told, lists))
        }) {
            needs.hear(&told.tokens, |word| items.iter().any(|item| item.text == word.text));
        }
        needs
    }

    /// Refuses a text whose clues and questions go by two orders, as arriving and leaving are.
    pub(super) fn check_one_order(&self, text: &[Told]) -> Result<(), String> {
        let mut asked = Self::default();
        for told in text.iter().filter(|told| told.is_question()) {
            asked.hear(&told.tokens, |_| false);
        }
        let asked = asked.measures.iter().filter(|it| it.0 != "place");
        for (kind, word) in self.measures.iter().chain(asked) {
            if let Some((_, other)) =
                self.measures.iter().find(|it| it.0 == *kind && it.1.stem != word.stem)
            {
                let (word, other) = (&word.text, &other.text);
                return Err(format!(
                    "`{word}` and `{other}` may speak of two orders; use one word, or list each order, as in `Arrival: 1, 2, 3`"
                ));
            }
        }
        Ok(())
    }

    /// Drops the calls for an order that the lists answer already. `kinds` has what each measures.
    pub(super) fn settle_race(
        &mut self,
        lists: &[Listed],
        kinds: &[Option<Dimension>],
        is_raced: bool,
    ) {
        let mut known = kinds.iter().flatten();
        if self.margin && known.any(|it| matches!(it, Dimension::Count | Dimension::Money)) {
            (self.race, self.places) = (false, false);
        }
        // To beat someone is to have the better score, where there are scores and no race.
        let is_score = |(listed, kind): (&Listed, &Option<Dimension>)| {
            *kind == Some(Dimension::Count)
                && tokens_of(&listed.category.name).iter().any(|it| it.has(SCORE))
        };
        self.race &= self.places || is_raced || !lists.iter().zip(kinds).any(is_score);
        // Beside a list of numbers, "earlier" may well be about those.
        self.order = self.places || self.order && kinds.iter().all(Option::is_none);
    }

    /// Decides whether the clues go by the floors that the story names.
    pub(super) fn settle_floors(&mut self) -> Result<(), String> {
        let (upwards, others): (Vec<Way>, Vec<Way>) =
            self.ways.iter().partition(|it| it.is("higher"));
        let has_other = self.deeds
            || self.race
            || !others.is_empty()
            || self.measures.iter().any(|it| it.0 != "place");
        let goes_up = self.floors || self.heights || !upwards.is_empty();
        self.floors = goes_up || self.places && !has_other;
        if goes_up && has_other {
            return Err("the clues may go by floors and by another order; list each, as in `Floors: ground, first, second` and `Arrival: 1, 2, 3`".into());
        }
        Ok(())
    }

    fn hear(&mut self, tokens: &[Token], is_item: impl Fn(&Token) -> bool) {
        let text = |at: usize| tokens.get(at).map_or("", |word| word.text.as_str());
        for (at, word) in tokens
            .iter()
            .enumerate()
            .filter(|(at, word)| !is_item(word) && (!word.capital || *at == 0))
        {
            let (last, next) = (text(at.wrapping_sub(1)), tokens.get(at + 1));
            let is_ordinal = word.is("last middle center centre")
                || quantity::read(&tokens[at..=at])
                    .is_some_and(|it| it.0.form == NumberForm::Ordinal);
            // "The third man, C," only tells him from the others.
            let is_naming = next.is_some_and(|it| it.has(PERSON)) && text(at + 2) == ",";
            let is_place = is_ordinal
                && !is_naming
                && next.is_none_or(|it| {
                    !it.has(SUPERLATIVE)
                        && !it.is("name names")
                        && !it.is_past()
                        && (last == "the" || !units::is_period(it))
                });
            let is_side = word.is("left right west east")
                && (text(at + 1) == "of" || matches!(last, "the" | "far" | "immediate" | "'s"));
            self.sides |= is_side || word.is("leftmost rightmost ends parity");
            self.neighbours |= word.is("adjacent beside between")
                || word.is("next") && text(at + 1) != "day"
                || word.is("neighbor neighbour neighbors neighbours") && self.has_street;
            self.race |= word.is("finished finishes beat beats ahead behind ranks ranked outranks");
            let is_amount = |from: usize| {
                let (found, length) = quantity::read(tokens.get(from..at)?)?;
                let rest = &tokens[from + length..at];
                let is_measured = rest
                    .first()
                    .map_or(found.unit.is_some() || found.number >= 10 * quantity::ONE, |it| {
                        !it.has(STEP)
                    });
                (found.form == NumberForm::Cardinal && rest.len() < 2 && is_measured).then_some(())
            };
            self.margin |= word.is("ahead behind")
                && (1..=3).any(|back| at.checked_sub(back).and_then(is_amount).is_some());
            self.places |= is_place;
            self.deeds |= (is_place || word.has(COMPARATIVE | SUPERLATIVE))
                && !tokens.iter().any(|it| it.is("live lives lived is floor storey level"));
            self.order |= word
                .is("before after earlier later precedes follows preceded followed above below");
            self.heights |= word.is("above below upstairs downstairs");
            self.floors |= word.is("floor floors storey storeys");
            self.noun = self.noun.take().or(next.filter(|it| is_place && it.has(STEP)).cloned());
            let verb = tokens[..at]
                .iter()
                .rfind(|it| it.text != "the")
                .filter(|it| it.may_be_verb() && !it.has(HOLDING | POSTURE) && !is_item(it));
            self.measures.extend(match verb {
                _ if is_side => Some(("place", Token::new("left".into(), word.span.clone()))),
                _ if word.is("front above")
                    && next.is_some_and(|it| it.capital || it.is("the of")) =>
                {
                    Some(("place", word.clone()))
                }
                _ if word.has(COMPARATIVE) && at > 2 && text(at - 3) == "'s" && last == "is" => {
                    Some(("amount", tokens[at - 2].clone()))
                }
                Some(verb) if word.is("faster slower fastest slowest") => {
                    Some(("speed", verb.clone()))
                }
                Some(verb)
                    if word.is("before after earlier later first last") && verb.has(PASSING) =>
                {
                    Some(("time", verb.clone()))
                }
                _ => None,
            });
            let is_graded =
                word.has(ADJECTIVE) && matches!(last, "more" | "less" | "most" | "least");
            let compares = word.has(COMPARATIVE | SUPERLATIVE)
                && next.is_none_or(|it| !it.has(ADJECTIVE))
                && last != "at";
            self.is_indirect |=
                last == "'s" || word.has(COMPARATIVE) && !among(last, "is are was were not");
            let mut verbs =
                tokens[..at].iter().filter(|it| it.has(AUXILIARY | HOLDING) || it.is_past());
            self.is_indirect |=
                word.has(SUPERLATIVE) && verbs.next_back().is_some_and(|it| !it.has(AUXILIARY));
            self.ways.extend(Way::of(&word.text).filter(|_| is_graded || compares));
        }
    }
}
