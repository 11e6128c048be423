//! The lists that a story gives in its sentences: "three friends (Al, Bo and Cy)".

use std::ops::Range;

use super::facts::{Told, count_in};
use crate::english::items::{Group, Listed};
use crate::english::layout::{Role, tidy};
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{dictionary, units};
use crate::{CategoryDraft, Puzzle, caps};

const LONGEST_ITEM: usize = 5;
const OPENERS: &str = "one another other third fourth fifth last";

#[derive(Debug, Clone)]
pub(super) struct Series {
    pub(super) items: Vec<String>,
    /// What its items are called: "dance tunes".
    pub(super) noun: Vec<Token>,
    /// The verb that leads to it, as in "they teach art, music and French".
    verb: Option<String>,
    tokens: Range<usize>,
    /// Where the count of its items stands, if that comes just before it.
    counted_at: Option<usize>,
    is_announced: bool,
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

fn is_capital(tokens: &[Token], at: usize) -> bool {
    let word = &tokens[at];
    let is_letter =
        word.text.len() == 1 && (at > 0 || tokens.get(1).is_some_and(|it| it.is(", and")));
    let opens_only = at == 0
        && !word.marks.is_empty()
        && !word.has(FIRST_NAME)
        && !tokens.get(1).is_some_and(|it| it.is(", and"));
    word.capital
        && (word.is_plain() && !opens_only
            || is_letter && word.text != "i"
            || at > 0 && word.is("may will i"))
}

/// Where a name or a number that starts here ends.
fn proper(tokens: &[Token], at: usize) -> Option<usize> {
    let start = at + usize::from(tokens.get(at)?.is("the a an") && !tokens[at].capital);
    if let Some((_, length)) = quantity::read(tokens.get(start..)?).filter(|it| !it.0.spelled) {
        return Some(start + length);
    }
    let is_part = |&it: &usize| {
        is_capital(tokens, it)
            || it > start
                && tokens[it].text == "'s"
                && tokens.get(it + 1).is_none_or(|it| !it.is_plain())
    };
    (start..tokens.len()).take(LONGEST_ITEM).take_while(is_part).last().map(|last| last + 1)
}

/// Where any short phrase that starts here ends, at a comma or the end of a list.
fn phrase(tokens: &[Token], at: usize) -> Option<usize> {
    let ends = |it: &Token| it.is(", ; . ) - : ? ! and or (");
    let length = tokens[at..].iter().position(ends).unwrap_or(tokens.len() - at);
    let words = &tokens[at..at + length];
    let is_sentence = words.iter().any(|it| {
        !it.capital
            && it.has(AUXILIARY | LIMITING | COMPARATIVE)
            && !it.is("odd even middle center centre")
            || it.is("who that which \"")
    });
    ((1..=LONGEST_ITEM).contains(&length) && !is_sentence).then_some(at + length)
}

/// Where one common word that starts here ends, with its article.
fn common(tokens: &[Token], at: usize) -> Option<usize> {
    let start = at + usize::from(tokens.get(at)?.is("the a an"));
    tokens.get(start).filter(|it| it.is_plain() && !it.is_past()).map(|_| start + 1)
}

/// Where "one is a doctor" or "another a cook" ends.
fn instance(tokens: &[Token], at: usize) -> Option<usize> {
    let is_last = tokens[at].is("the") && tokens.get(at + 1)?.is("other third fourth fifth last");
    let start = at + 1 + usize::from(is_last);
    (is_last || tokens[at].is("one another")).then_some(())?;
    let verbs = tokens.get(start..)?.iter().take_while(|it| it.has(AUXILIARY)).count();
    phrase(tokens, start + verbs)
}

/// Elements parted by commas, with "and" or "or" before the last, and whether it was.
fn elements(
    tokens: &[Token],
    mut at: usize,
    element: fn(&[Token], usize) -> Option<usize>,
) -> (Vec<Range<usize>>, bool) {
    let (mut found, mut is_last) = (Vec::new(), false);
    while let Some(end) = element(tokens, at).filter(|_| found.len() <= caps::ROWS) {
        found.push(at..end);
        if is_last {
            return (found, true);
        }
        at = end + usize::from(tokens.get(end).is_some_and(|it| it.text == ","));
        is_last = tokens.get(at).is_some_and(|it| it.is("and or"));
        at += usize::from(is_last);
        if at == end || at >= tokens.len() {
            break;
        }
    }
    (found, false)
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

pub(super) fn capitalized(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// A category's name for a noun: "Day" for "days".
pub(super) fn name_for(noun: &Token) -> String {
    let is_known = |singular: &String| !dictionary::look_up(singular).marks.is_empty();
    let singular = dictionary::singulars(&noun.text)
        .filter(is_known)
        .max_by_key(|it| dictionary::look_up(it).marks.any("np"))
        .or_else(|| dictionary::singulars(&noun.text).next());
    capitalized(&singular.unwrap_or_else(|| noun.text.clone()))
}

/// The noun that starts here: up to its plural, and over "kinds of".
fn noun_from(tokens: &[Token], start: usize) -> Vec<Token> {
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

/// The noun of a series: that of the nearest count of its size, or else the one just before it.
fn introduce(tokens: &[Token], series: &mut Series, last_end: usize) {
    let before = &tokens[..series.tokens.start];
    let opener = before.iter().rposition(|it| !it.is(": - ( , namely named called numbered labelled labeled are were is include includes from of either the")).map_or(0, |at| at + 1);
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
        before[at].is_plain()
            && !before[at].is_past()
            && !before[at].is("have own keep")
            && (!before[at].has(DOING) || before[at].has(STEP))
            || before[at].is_plural()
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

/// The words of an element before its item: "the", or "one is a".
fn lead(words: &[Token]) -> &[Token] {
    let is_instance = instance(words, 0) == Some(words.len());
    let is_verb = |word: &Token| {
        word.has(AUXILIARY)
            || word.is("has")
            || word.may_be_verb() && (word.is_past() || word.is_gerund() || word.is_plural())
    };
    let is_idle = |word: &&Token| {
        !word.capital && word.is("a an the one for on by in")
            || is_instance
                && (word.is(OPENERS) || word.has(PREPOSITION) || !word.capital && is_verb(word))
    };
    &words[..words.iter().take(words.len() - 1).take_while(is_idle).count()]
}

fn item_in(source: &str, words: &[Token]) -> String {
    tidy(&source[words[lead(words).len()].span.start..words[words.len() - 1].span.end])
}

/// Whether the instances that start here share a verb, as those of one list do.
fn have_one_verb(tokens: &[Token], at: usize) -> bool {
    let verb = |words: &Range<usize>| {
        let lead =
            lead(&tokens[words.clone()]).iter().filter(|it| !it.is(OPENERS) && !it.is("a an the"));
        lead.map(|it| &it.text).collect::<Vec<_>>()
    };
    let verbs: Vec<_> = elements(tokens, at, instance).0.iter().map(verb).collect();
    verbs.iter().all(|it| verbs[0].ends_with(it))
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
            .filter(|it| it.has(DOING) && !it.is_plural() && !it.has(STEP))
            .map(|it| it.text.clone()),
        tokens: at..end,
        counted_at: None,
        is_announced,
    };
    if let Some((items, end)) = range(tokens, at) {
        return Some(made(items, end, true));
    }
    let is_closed = |end: usize| tokens.get(end).is_none_or(|it| it.is(") - . ; , ? : !"));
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
                    && is_closed(it.1)
                    && it.0[..2].iter().all(|it| it.starts_with(char::is_lowercase))
            })
            .map(|it| made(it.0, it.1, false)),
    }
}

/// The series of a sentence.
fn find(source: &str, tokens: &[Token]) -> Vec<Series> {
    let (mut found, mut at) = (Vec::<Series>::new(), 0);
    while at < tokens.len() {
        match series_at(source, tokens, at, found.last().map(|it| it.tokens.end)) {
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
    found
}

/// Whether counted series that follow one another are parts of one: "two men, A and B, and three
/// women, C, D and E".
fn are_groups(chain: &[Series], text: &[Told]) -> bool {
    let total: usize = chain.iter().map(|series| series.items.len()).sum();
    let is_proper =
        |series: &Series| series.items.iter().all(|it| it.starts_with(char::is_uppercase));
    let is_of_people =
        |series: &Series| series.noun.last().is_some_and(|it| it.has(MALE | FEMALE | PERSON));
    let is_lettered =
        |series: &Series| series.items.iter().all(|it| it.len() == 1) && is_proper(series);
    chain.len() > 1
        && (chain.iter().all(is_lettered)
            || chain.iter().all(is_of_people)
            || text
                .iter()
                .filter(|it| it.role == Role::Story)
                .flat_map(|it| &it.tokens)
                .any(|it| count_in(it) == Some(total))
            || chain.iter().all(is_proper)
                && chain.iter().any(|it| it.items.len() != chain[0].items.len()))
}

/// The lists that the story declares, and the groups among their items.
/// Where the categories are `listed` already, a series must be as long as one of them.
pub(super) fn declared(
    source: &str,
    text: &mut [Told],
    listed: &[Listed],
) -> (Vec<Series>, Vec<Series>) {
    let (mut lists, mut groups) = (Vec::<Series>::new(), Vec::new());
    for at in 0..text.len() {
        let told = &text[at];
        if !matches!(told.role, Role::Story | Role::Rules)
            || told.has_speech()
            || told.is_instruction() && !lists.is_empty()
        {
            continue;
        }
        let is_new = |series: &Series, lists: &[Series]| {
            !lists.iter().any(|list| series.items.iter().any(|it| list.items.contains(it)))
        };
        let mut found = find(source, &told.tokens);
        // A sentence that speaks of an item is a clue, and what it goes through is no new list.
        let is_item = |at: usize| {
            lists.iter().flat_map(|it| &it.items).any(|it| {
                !told.tokens[at].is_digits()
                    && told.tokens[at].is_plain()
                    && it.eq_ignore_ascii_case(&told.tokens[at].text)
            })
        };
        if (0..told.tokens.len())
            .any(|at| is_item(at) && !found.iter().any(|it| it.tokens.contains(&at)))
        {
            continue;
        }
        let is_first = lists.iter().all(|it| !it.items[0].starts_with(char::is_uppercase))
            && !told.is_question()
            && !told
                .uncovered()
                .any(|at| told.tokens[at].is("than not neither either if before after"));
        let is_option = |it: &Series| {
            told.tokens[..it.tokens.start].iter().any(|it| it.is("each every"))
                && told.tokens[it.tokens.clone()].iter().any(|it| it.is("or"))
                && !told.is_question()
        };
        found.retain(|it| {
            it.is_announced
                || is_first
                || is_option(it)
                || it.items.len() > 2
                    && !told.is_question()
                    && lists.iter().any(|list| list.items.len() == it.items.len())
        });
        let are_joined = |first: &Series, second: &Series| {
            let gap = first
                .counted_at
                .and(second.counted_at)
                .and_then(|end| told.tokens.get(first.tokens.end..end));
            gap.is_some_and(|gap| gap.iter().all(|it| it.is(", ; - ) and exactly")))
        };
        let mut taken = Vec::new();
        for chain in found.chunk_by(are_joined) {
            let mut chain = chain.to_vec();
            if are_groups(&chain, text) {
                let mut whole = Series {
                    items: chain.iter().flat_map(|it| it.items.clone()).collect(),
                    noun: Vec::new(),
                    ..chain[0].clone()
                };
                whole.tokens = chain[0].counted_at.unwrap_or(0)..chain[chain.len() - 1].tokens.end;
                let counted =
                    text.iter().flat_map(|told| (0..told.tokens.len()).map(move |at| (told, at)));
                let mut counted = counted
                    .filter(|(told, at)| count_in(&told.tokens[*at]) == Some(whole.items.len()));
                whole.noun = counted
                    .next()
                    .map(|(told, at)| noun_from(&told.tokens, at + 1))
                    .unwrap_or_default();
                groups.append(&mut chain);
                chain.push(whole);
            }
            for series in chain {
                let is_whole = listed.is_empty()
                    || listed.iter().any(|it| it.category.items.len() == series.items.len());
                if is_whole && is_new(&series, &lists) {
                    lists.push(series.clone());
                }
                if lists.iter().any(|list| list.items == series.items) {
                    taken.push(series.tokens);
                }
            }
        }
        text[at].lists = taken;
    }
    (lists, groups)
}

/// The topic that the dictionary has all the items under.
fn topic_of(items: &[String]) -> Option<&'static str> {
    let is_of = |mark, item: &String| tokens_of(item).last().is_some_and(|it| it.marks.any(mark));
    LEXICON.topics.iter().find(|it| items.iter().all(|item| is_of(it.mark, item))).map(|it| it.name)
}

/// Adds the series that are categories. One that nothing announces must be of the usual size.
pub(super) fn add(lists: &mut Vec<Listed>, declared: Vec<Series>) {
    let sizes: Vec<_> = declared
        .iter()
        .map(|it| it.items.len())
        .chain(lists.iter().map(|it| it.category.items.len()))
        .collect();
    for series in declared {
        let is_proper = series.items.iter().all(|it| it.starts_with(char::is_uppercase));
        let is_usual = sizes.iter().filter(|&&size| size == series.items.len()).count() > 1;
        let is_listed = lists
            .iter()
            .any(|it| it.category.items.iter().any(|item| item.name == series.items[0].as_str()));
        if is_listed || !(series.is_announced || is_proper || is_usual) {
            continue;
        }
        let words = series.noun.iter().map(|word| word.text.as_str()).collect::<Vec<_>>();
        let name = match (series.noun.last(), &words[..]) {
            (_, [.., part @ ("first" | "last"), "name" | "names"]) => {
                capitalized(&format!("{part} name"))
            }
            _ if units::weekday(&series.items[0].to_lowercase()).is_some() => "Day".into(),
            (Some(noun), _) if !noun.is("people persons men women children meet met following") => {
                name_for(noun)
            }
            _ if series.items.iter().all(|it| LEXICON.synonyms(&it.to_lowercase()).count() > 1)
                && is_proper
                && !lists.is_empty()
                && units::month(&series.items[0].to_lowercase()).is_none() =>
            {
                let is_land = LEXICON
                    .synonyms(&series.items[0].to_lowercase())
                    .next()
                    .is_some_and(|it| it.eq_ignore_ascii_case(&series.items[0]));
                if is_land { "Country" } else { "Nationality" }.into()
            }
            _ if is_proper => "Name".into(),
            _ if series.items[0] == "1" => "Position".into(),
            _ if !series.items[0].starts_with(char::is_alphabetic) => "Amount".into(),
            _ => topic_of(&series.items).map_or("Kind".into(), capitalized),
        };
        lists.push(Listed {
            label: [&words[..], series.verb.as_deref().as_slice()].concat().join(" "),
            ..CategoryDraft::new(name, series.items).into()
        });
    }
}
