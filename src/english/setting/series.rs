//! The lists that a story gives in its sentences: "three friends (Al, Bo and Cy)".

use std::ops::Range;

use super::elements::{common, elements, have_one_verb, instance, item_in, phrase, proper};
use super::facts::count_in;
use super::headings::capitalized;
use super::openers;
use crate::english::items::Group;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::units;
use crate::{Fault, Puzzle};

#[derive(Debug, Clone)]
pub(super) struct Series {
    pub(super) items: Vec<String>,
    /// What its items are called: "dance tunes".
    pub(super) noun: Vec<Token>,
    /// The verb that leads to it, as in "they teach art, music and French".
    pub(super) verb: Option<String>,
    pub(super) tokens: Range<usize>,
    /// Where the count of its items stands, if that comes just before it.
    pub(super) counted_at: Option<usize>,
    pub(super) is_announced: bool,
    /// Whether its items are numbers of its noun: "20, 25 and 30 sweets".
    pub(super) counts_noun: bool,
    /// Whether it follows "live in" or the like.
    pub(super) is_where: bool,
    /// Whether it follows "in", as months do and people do not.
    pub(super) follows_in: bool,
}

impl Series {
    /// Takes up what all items end in, as "the red team and the blue team" do, and the unit that
    /// only the last has, as in "8, 10 and 12 years old".
    fn share_last_words(&mut self, tokens: &[Token]) {
        let (end, last) = (self.tokens.end, &tokens[self.tokens.end - 1]);
        let Some((own, front)) = self.items.split_last_mut() else { return };
        let ending = format!(" {}", last.text);
        if tokens.get(end).is_some_and(|it| it.is("old"))
            || self.tokens.start > 0 && tokens[self.tokens.start - 1].is("aged")
        {
            self.noun = tokens_of("ages");
            self.is_announced = true;
        }
        let is_counted = front.iter().chain([&*own]).all(|it| it.parse::<f64>().is_ok());
        if let Some(noun) =
            tokens.get(end).filter(|it| is_counted && it.is_plural() && self.noun.is_empty())
        {
            (self.noun, self.counts_noun) = (vec![noun.clone()], true);
        }
        if front.iter().all(|it| it.parse::<f64>().is_ok())
            && let Some((_, unit)) = own.split_once(' ')
        {
            front.iter_mut().for_each(|it| *it += &format!(" {unit}"));
        } else if self
            .items
            .iter()
            .all(|it| it.ends_with(&ending) && !it.starts_with(char::is_numeric))
        {
            self.items.iter_mut().for_each(|it| it.truncate(it.len() - ending.len()));
            self.noun =
                if last.is_plain() { vec![last.clone()] } else { std::mem::take(&mut self.noun) };
        }
    }

    pub(super) fn in_puzzle(self, puzzle: &Puzzle) -> Option<Group> {
        let members = self.items.iter().map(|name| puzzle.find_item(name).ok());
        Some(Group { members: members.collect::<Option<_>>()?, noun: self.noun })
    }
}

/// The items of "1 through 7", "first to sixth" or "Monday through Friday", and where it ends.
fn range(tokens: &[Token], at: usize) -> Option<(Vec<String>, usize)> {
    let is_glossed = |at: usize| matches!(tokens.get(at..at + 3), Some([open, _, close]) if open.is("(") && close.is(")"));
    let gloss = 3 * usize::from(is_glossed(at + 1) && !tokens[at + 2].is("highest best top"));
    let (first, link) = (&tokens[at], tokens.get(at + 1 + gloss)?);
    let is_repeated = at > 0 && tokens.get(at + 2)?.text == tokens[at - 1].text;
    let end = at + 3 + gloss + usize::from(is_repeated);
    let last = tokens.get(end - 1).filter(|_| link.is("through to thru"))?;
    let end = end + gloss * usize::from(is_glossed(end));
    let number = |word: &Token| {
        quantity::read(std::slice::from_ref(word))
            .map(|it| it.0)
            .filter(|it| !it.spelled || it.form == NumberForm::Ordinal)
    };
    if let Some((low, high)) = number(first).zip(number(last)) {
        let (low, high) = (low.whole(low.form)?, high.whole(low.form)?);
        return (low < high && high - low < 100 && (low == 1 || first.is_digits()))
            .then(|| ((low..=high).map(|it| it.to_string()).collect(), end));
    }
    [units::WEEKDAYS, units::MONTHS].into_iter().find_map(|names| {
        let names: Vec<_> = names.split(' ').collect();
        let place = |word: &Token| names.iter().position(|name| *name == word.text);
        let (low, high) = (place(first)?, place(last)?);
        let run =
            (low..=high + names.len() * usize::from(high < low)).map(|at| names[at % names.len()]);
        Some((run.map(capitalized).collect(), end))
    })
}

/// The noun that starts here: up to its plural, and over "kinds of".
pub(super) fn noun_from(tokens: &[Token], start: usize) -> Vec<Token> {
    let mut noun = Vec::new();
    for (at, word) in tokens.iter().enumerate().skip(start).take(6) {
        let is_kind = word.has(PLAIN) && tokens.get(at + 1).is_some_and(|it| it.text == "of");
        let is_idle = word.is("different consecutive distinct possible of")
            || is_kind
            || count_in(word).is_some();
        if word.is_plain() && !is_idle
            || word.is("first last") && tokens.get(at + 1).is_some_and(|it| it.is("name names"))
        {
            noun.push(word.clone());
        }
        if !is_idle
            && (word.is_plural()
                || !word.is_plain() && noun.last().is_none_or(|it| it.span != word.span))
        {
            break;
        }
    }
    noun
}

/// Whether the word before a series must be its verb, and no noun for it: "they weigh".
fn is_verb(tokens: &[Token], at: usize) -> bool {
    let has_subject = at > 0 && tokens[at - 1].is("they ) who");
    tokens[at].is("have own keep has owns keeps") || has_subject && tokens[at].may_be_verb()
}

/// The noun of a series: that of the nearest count of its size, or else the one just before it.
fn introduce(tokens: &[Token], series: &mut Series, last_end: usize) {
    let before = &tokens[..series.tokens.start];
    let opener = before.iter().rposition(|it| !it.is(": - ( , namely named called numbered labelled labeled are were is include includes from of either the")).map_or(0, |at| at + 1);
    // "A different pet to school: …" lists pets.
    let opener = match before {
        [.., to, _, colon] if to.is("to at") && colon.is(":") => before.len() - 3,
        _ => opener,
    };
    let size = Some(series.items.len());
    let count = before
        .iter()
        .rposition(|it| count_in(it) == size)
        .filter(|&at| tokens[at + 1].is_word() && at >= last_end);
    let counted = count.map(|at| (at, noun_from(before, at + 1))).filter(|it| !it.1.is_empty());
    let is_near = |noun: &[Token]| {
        opener > 0 && noun.last().is_some_and(|it| it.span == before[opener - 1].span)
    };
    let last = opener.checked_sub(1).filter(|&at| {
        // "On Halloween, Al and Bo" are no Halloweens, and "the Smiths" no heading.
        let is_occasion = before[at].capital
            && (openers::opens(before) || at > 0 && before[at - 1].is("the"))
            && series.items[0].starts_with(char::is_uppercase)
            && series.items[0].len() > 1;
        let is_noun = before[at].is_plain()
            && !before[at].is_past()
            && !is_verb(before, at)
            && (!before[at].has(DOING) || before[at].has(STEP));
        (is_noun || before[at].is_plural() && !is_verb(before, at)) && !is_occasion
    });
    let own = last
        .map(|at| noun_from(before, at - usize::from(at > 0 && before[at - 1].is("first last"))));
    match (counted, own) {
        (Some((at, noun)), _) if is_near(&noun) => {
            (series.noun, series.counted_at) = (noun, Some(at))
        }
        (Some((_, noun)), own)
            if own.is_none()
                || series.is_announced
                    && !before[opener - 1].is_plural()
                    && series.items[0] != "1" =>
        {
            series.noun = noun
        }
        (_, own) => series.noun = own.unwrap_or_default(),
    }
}

/// `last_end` is where the series before it ended, at a dash that opens nothing.
fn series_at(source: &str, tokens: &[Token], at: usize, last_end: Option<usize>) -> Option<Series> {
    let before = at.checked_sub(1).filter(|&it| Some(it) != last_end).map(|it| &tokens[it]);
    let plural_before = |back: usize| at.checked_sub(back).is_some_and(|it| tokens[it].is_plural());
    let is_opened = before.is_some_and(|it| {
        it.is(": - ( named called numbered labelled labeled namely")
            || it.is("are were include") && plural_before(2)
            || it.is(",")
                && plural_before(2)
                && at > 2
                && count_in(&tokens[at - 3]).is_some()
                && (tokens[at].is("the a an") || tokens[at].stem == tokens[at - 2].stem)
    });
    let made = |items, end, is_announced| Series {
        items,
        noun: Vec::new(),
        verb: before
            .filter(|it| {
                it.has(DOING) && !it.is_plural() && !it.has(STEP) || is_verb(tokens, at - 1)
            })
            .map(|it| it.text.clone()),
        tokens: at..end,
        counted_at: None,
        is_announced,
        counts_noun: false,
        follows_in: before.is_some_and(|it| it.is("in")),
        is_where: matches!(&tokens[..at], [.., verb, word] if verb.has(POSTURE) && word.is("in at")),
    };
    if let Some((items, end)) = range(tokens, at) {
        return Some(made(items, end, true));
    }
    let is_closed = |end: usize| tokens.get(end).is_none_or(|it| it.is(") - . ; , ? : !"));
    // "A cow, a goat and a pig in three stalls".
    let is_placed = |end: usize, size| matches!(&tokens[end..], [word, count, ..] if word.is("in on") && count_in(count) == Some(size));
    let with = |element| {
        let (found, is_joined) = elements(tokens, at, element);
        let end = found.last()?.end;
        let items: Vec<_> = found.iter().map(|it| item_in(source, &tokens[it.clone()])).collect();
        // "Team 1, team 2" are the numbers of the teams.
        let numbers = found.iter().map(|it| match &tokens[it.clone()] {
            [noun, number]
                if noun.is_word() && noun.text == tokens[at].text && number.is_digits() =>
            {
                Some(number.text.clone())
            }
            _ => None,
        });
        let items = numbers.collect::<Option<_>>().unwrap_or(items);
        let is_list =
            items.len() > 1 && (1..items.len()).all(|at| !items[..at].contains(&items[at]));
        is_list.then_some((items, end, is_joined))
    };
    // "Groups 1, 2 and 3" starts after its noun.
    let is_headed =
        tokens[at].is_plural() && !tokens[at].capital && proper(tokens, at + 1).is_some();
    if let Some((items, end, true)) =
        with(instance).filter(|it| it.0.len() > 2 && is_closed(it.1) && have_one_verb(tokens, at))
    {
        let verb = Some(&tokens[at + 1]).filter(|it| it.has(DOING)).map(|it| it.text.clone());
        return Some(Series { verb, ..made(items, end, true) });
    }
    // So does the list in "the guests are staying in rooms 1, 2 and 3".
    let is_verb = before.is_some_and(|it| it.is("are were"))
        && (tokens[at].is_past()
            || tokens[at].has(PREPOSITION)
            || tokens[at].is_gerund() && tokens.get(at + 1).is_some_and(|it| !it.is(",")));
    let (names, phrases) = (
        with(proper),
        with(phrase).filter(|it| is_opened && is_closed(it.1) && !is_headed && !is_verb),
    );
    // After "A, B, C" comes the rest of the sentence, which may be short too.
    let phrases = phrases.filter(|it| it.2 || tokens.get(it.1).is_none_or(|it| it.text != ","));
    match (names, phrases) {
        (Some(names), phrases)
            if phrases.as_ref().is_none_or(|it| {
                names.2
                    && (is_closed(names.1)
                        || tokens[names.1].marks.any("v")
                            && before.is_some_and(|it| it.is("named called")))
                    || it.1 <= names.1
            }) =>
        {
            let is_announced = is_opened
                || plural_before(1)
                || before.is_some_and(|it| it.is("are were"))
                    && names.0.len() > 2
                    && tokens[..at].iter().any(|it| count_in(it) == Some(names.0.len()))
                || plural_before(2) && before.is_some_and(|it| it.text == ",");
            (names.2 || names.0.len() > 2 || is_opened)
                .then(|| made(names.0, names.1, is_announced))
        }
        (_, Some((items, end, _))) => Some(made(items, end, true)),
        _ => with(common)
            .filter(|it| {
                it.2 && it.0.len() > 2
                    && (is_closed(it.1) || is_placed(it.1, it.0.len()))
                    && it.0[..2].iter().all(|it| it.starts_with(char::is_lowercase))
            })
            .map(|it| made(it.0, it.1, false)),
    }
}

/// The series of a sentence.
pub(super) fn find(source: &str, tokens: &[Token]) -> Result<Vec<Series>, Fault> {
    let (mut found, mut at) = (Vec::<Series>::new(), 0);
    while at < tokens.len() {
        let series = series_at(source, tokens, at, found.last().map(|it| it.tokens.end));
        if let Some(start) = series.as_ref().and_then(|it| openers::resume_at(tokens, it)) {
            at = start?;
            continue;
        }
        match series {
            Some(mut series) => {
                introduce(
                    &tokens[..series.tokens.end],
                    &mut series,
                    found.last().map_or(0, |it| it.tokens.end),
                );
                let is_earlier = |word: &Token| {
                    found
                        .last()
                        .is_some_and(|last| word.span.start < tokens[last.tokens.end - 1].span.end)
                };
                series.noun.retain(|word| !is_earlier(word));
                series.share_last_words(tokens);
                at = series.tokens.end;
                found.push(series);
            }
            None => at += 1,
        }
    }
    Ok(found)
}
