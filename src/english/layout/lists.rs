//! Lists of categories, on one line or under a heading.

use super::lines::{Line, Marker};
use super::remarks::{self, Remark};
use super::{tables, tidy};
use crate::english::items::{Listed, Scale};
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{after_article, among};
use crate::{CategoryDraft, ItemDraft};

const MOST_WORDS_IN_ITEM: usize = 7;
const MOST_WORDS_IN_LABEL: usize = 16;

/// The categories listed at the start of `lines`, and how many lines they take. `is_expected` says
/// that a heading announced them.
pub(super) fn read(
    source: &str,
    lines: &[Line],
    is_expected: bool,
) -> Option<(Vec<Listed>, usize)> {
    let text = |line: &Line| &source[line.span.clone()];
    let first = text(&lines[0]);
    if first.starts_with('|') {
        return tables::read(lines.iter().map(text));
    }
    if let Some(listed) = one_line(first, is_expected) {
        // A long list may run on after a comma.
        let runs_on = |pair: &&[Line]| {
            let next = text(&pair[1]);
            let is_fresh = next.is_empty()
                || next.contains(": ")
                || next.contains(":\t")
                || pair[1].marker != Marker::None;
            text(&pair[0]).ends_with(',') && !is_fresh
        };
        let more = lines.windows(2).take_while(runs_on).count();
        let whole =
            || one_line(&tidy(&source[lines[0].span.start..lines[more].span.end]), is_expected);
        return Some((vec![if more > 0 { whole()? } else { listed }], more + 1));
    }
    let bare = lines.iter().map_while(|line| unlabelled(text(line)));
    let size = unlabelled(first).map(|items| items.len());
    let bare: Vec<_> = bare.take_while(|items| Some(items.len()) == size).collect();
    if bare.len() > 1 {
        let lists = bare.iter().map(|items| CategoryDraft::new("Category", items).into());
        return Some((lists.collect(), bare.len()));
    }
    let label = first.trim_matches(['*', '_']);
    let label = label.strip_suffix(':').or((lines[0].marker == Marker::Heading
        || label.split(' ').count() <= 2 && !label.ends_with('.') && !label.contains('\t'))
    .then_some(label))?;
    let start = 1 + lines[1..].iter().take(1).take_while(|line| line.span.is_empty()).count();
    (start == 1 || first.contains(':') || lines[0].marker == Marker::Heading).then_some(())?;
    let marker = std::mem::discriminant(&lines.get(start)?.marker);
    let is_item = |line: &&Line| {
        std::mem::discriminant(&line.marker) == marker
            && !text(line).contains(':')
            && !text(line).ends_with('.')
            && is_name(text(line))
    };
    let below: Vec<_> =
        lines[start..].iter().take_while(is_item).map(|line| cleaned(text(line))).collect();
    match items(text(&lines[start])).filter(|it| {
        !text(&lines[start]).contains(':')
            && (first.contains(':') || !is_sentence(text(&lines[start]), it))
    }) {
        Some(items) => Some((vec![listed(label, items)?], start + 1)),
        None if below.len() > 1 => Some((vec![listed(label, below.clone())?], start + below.len())),
        None => None,
    }
}

/// Whether the parts are those of a sentence, such as the story under a title: "Al, Bo and Cy ran
/// a race."
fn is_sentence(line: &str, parts: &[String]) -> bool {
    let acts = |part: &String| {
        let words = tokens_of(part);
        let is_verb = |it: &Token| it.may_be_verb() && !it.capital;
        words.len() > 3 && words.iter().any(is_verb)
            || words.iter().skip(1).last().is_some_and(|it| is_verb(it) && it.is_past())
    };
    line.ends_with(['.', '!'])
        && parts.iter().any(acts)
        && line.starts_with(char::is_uppercase)
        && parts.iter().any(|it| after_verb(it).is_none())
}

/// The items of a line that has nothing else.
fn unlabelled(text: &str) -> Option<Vec<String>> {
    let is_short = |item: &String| item.split(' ').count() <= 2;
    (!text.contains([':', '.', '(']) && text.contains([',', '-', '|'])).then_some(())?;
    items(&text.replace(" - ", ", ")).filter(|it| it.iter().all(is_short))
}

fn one_line(text: &str, is_expected: bool) -> Option<Listed> {
    let bracketed = || {
        let (label, rest) = text.split_once(['(', '['])?;
        Some((label, rest.trim_end_matches('.').strip_suffix([')', ']'])?))
            .filter(|_| label.split_whitespace().count() <= 3)
    };
    let is_clock = |at: usize| {
        text[..at].ends_with(|digit: char| digit.is_ascii_digit())
            && text[at + 1..].starts_with(|digit: char| digit.is_ascii_digit())
    };
    let colon = text
        .match_indices(':')
        .map(|(at, _)| at)
        .find(|&at| !is_clock(at))
        .map(|at| (&text[..at], &text[at + 1..]));
    let marked = || {
        [" = ", " - ", " – ", " — ", "\t"]
            .iter()
            .find_map(|mark| text.split_once(mark))
            .filter(|(label, _)| label.split_whitespace().count() <= 3)
    };
    let (label, list) = colon.or_else(marked).or_else(bracketed)?;
    // A person at the start of a row of cells heads no list.
    if text[label.len()..].starts_with('\t')
        && matches!(&tokens_of(label)[..], [name] if name.has(FIRST_NAME))
    {
        return None;
    }
    // `Job:nurse` is an item.
    (list.starts_with([' ', '\t', '*'])
        || list.contains(',') && !list.contains(" is ") && !list.contains('=')
        || !text.contains(':'))
    .then_some(())?;
    // A sentence with another list in it is left to the reader of prose.
    (label.split(' ').count() <= 5 || !label.contains(", ")).then_some(())?;
    if let Some(source) = list.trim().strip_prefix("the same items as ") {
        return Some(CategoryDraft::of(label.trim(), source).into());
    }
    let list = list.trim_start_matches(['*', '_']);
    let found = if is_expected {
        parts(list)
            .filter(|items| items.len() > 1 || !list.trim().is_empty() && !list.ends_with('.'))
    } else {
        items(list)
    }?;
    // "Three friends - Al, Bo and Cy - sit in a row."
    let is_subject = found.split_last().is_some_and(|(last, names)| {
        !names.is_empty()
            && names
                .iter()
                .all(|it| it.starts_with(char::is_uppercase) && it.split(' ').count() <= 3)
            && is_sentence(text, std::slice::from_ref(last))
            && tokens_of(label).iter().any(is_number)
            && !last.contains('(')
    });
    listed(label, found).filter(|_| !is_subject)
}

/// Two or more names, if the text is a list of such and nothing else.
pub(super) fn items(text: &str) -> Option<Vec<String>> {
    let is_quoted = text.trim_start().starts_with('`');
    parts(text)
        .filter(|items| items.len() > 1 && (is_quoted || items.iter().all(|item| is_name(item))))
}

fn parts(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    let text =
        text.strip_suffix(['.', ';', ',']).filter(|rest| !rest.ends_with(".m")).unwrap_or(text);
    let text = text
        .strip_prefix(['[', '{'])
        .and_then(|rest| rest.strip_suffix([']', '}']))
        .unwrap_or(text);
    if let Some(numbers) = range(text) {
        return Some(numbers);
    }
    let is_numbers = text.split(' ').all(|word| word.parse::<u32>().is_ok());
    let marks = ["; ", ", ", ",", ";", "|", "\t", " / ", " • ", " · ", " and ", " or ", "/"];
    let mark = marks
        .into_iter()
        .find(|mark| outside_quotes(text, mark).len() > 1)
        .unwrap_or(if is_numbers { " " } else { "\n" });
    let mut parts = outside_quotes(text, mark);
    if mark.contains([',', ';'])
        && let Some(last) = parts.pop().map(str::trim)
    {
        // "A, B and C" has three items, and "A, B, fish and chips" may have; see `rejoin_last_items`.
        match ["and ", "or ", "& "].iter().find_map(|word| last.strip_prefix(word)) {
            Some(last) => parts.push(last),
            None => parts.extend(
                [" and ", " or ", " & "]
                    .iter()
                    .map(|word| outside_quotes(last, word))
                    .find(|two| two.len() == 2)
                    .unwrap_or(vec![last]),
            ),
        }
    }
    let parts: Vec<_> = parts.into_iter().map(cleaned).collect();
    parts.iter().all(|part| !part.is_empty()).then_some(parts)
}

fn outside_quotes<'t>(text: &'t str, mark: &str) -> Vec<&'t str> {
    let (mut parts, mut start, mut is_quoted, mut depth) = (Vec::new(), 0, false, 0_usize);
    for (at, letter) in text.char_indices() {
        match letter {
            // The inches of `32"` open no quotation.
            '"' | '”' if !is_quoted && text[..at].ends_with(|last: char| last.is_ascii_digit()) =>
                {}
            '"' | '“' | '”' | '`' => is_quoted = !is_quoted,
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if !is_quoted && depth == 0 && at >= start && text[at..].starts_with(mark) => {
                parts.push(&text[start..at]);
                start = at + mark.len();
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}

/// "1 to 5", "1-5", "1..5".
fn range(text: &str) -> Option<Vec<String>> {
    let text = text.strip_prefix("numbered ").unwrap_or(text);
    let (first, last) =
        ["..", " to ", " through ", "-", "–"].iter().find_map(|mark| text.split_once(mark))?;
    let (first, last) = (first.trim().parse::<u16>().ok()?, last.trim().parse::<u16>().ok()?);
    (first < last && last - first < 1_000)
        .then(|| (first..=last).map(|number| number.to_string()).collect())
}

pub(super) fn cleaned(item: &str) -> String {
    let item = item.trim().trim_matches('*');
    let pairs = [('`', '`'), ('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’')];
    tidy(
        pairs
            .iter()
            .find_map(|&(open, close)| item.strip_prefix(open)?.strip_suffix(close))
            .unwrap_or(item),
    )
}

/// Whether the words may name an item, and are no sentence.
fn is_name(text: &str) -> bool {
    let words = tokens_of(text);
    let is_verb = |word: &Token| {
        !word.capital
            && ((word.has(AUXILIARY) || word.is("says said tells claims")) && !word.is("am")
                || word.is("not than lies lives each"))
    };
    let is_titled = words
        .iter()
        .all(|word| word.capital || word.has(FUNCTION | PREPOSITION) || !word.is_word())
        && words.last().is_some_and(|word| word.capital)
        && !text.contains(" is ");
    !words.is_empty()
        && text.split(' ').count() <= MOST_WORDS_IN_ITEM
        && (is_titled || !words.iter().skip(1).any(is_verb) || after_verb(text).is_some())
        && !text.ends_with('?')
        && !words.windows(2).any(|it| {
            it[0].text == "." && it[1].capital && it[1].has(RESERVED) && it[1].text.len() > 1
        })
}

pub(super) fn listed(label: &str, items: Vec<String>) -> Option<Listed> {
    let mut label = tidy(label.trim_matches(['*', '_', ' ', '`', '"']));
    let told: Option<Vec<_>> = items.iter().map(|item| after_verb(item)).collect();
    let verbs: String = told.iter().flatten().map(|(verb, _)| format!(" {verb}")).collect();
    let items = told.map_or(items, |told| told.into_iter().map(|(_, item)| item).collect());
    // In a sentence, "an atlas" is the item `atlas`.
    let bare = items.iter().map(|it| after_article(it).map(String::from));
    let items =
        bare.collect::<Option<_>>().filter(|_| label.split(' ').count() > 5).unwrap_or(items);
    let mut category = CategoryDraft::new("", items.iter());
    if let Some((front, option)) = label.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        let option = option.to_lowercase();
        category.circular = option.contains("circ");
        category.repeats = among(&option, "repeats");
        (category.optional, category.spare) = (option == "optional", option == "spare");
        if category.circular || category.repeats || category.optional || category.spare {
            label = front.into();
        }
    }
    let (label, remark) = remarks::split(&label, &items);
    let label = if label.is_empty() && remark.is_some() { "Category".into() } else { label };
    let numbered = |item: &String| {
        let (name, number) = item.strip_suffix(')')?.rsplit_once(" (")?;
        Some(ItemDraft::from(cleaned(name)).number(number.parse::<crate::Decimal>().ok()?))
    };
    if let Some(items) = items.iter().map(numbered).collect() {
        category.items = items;
    }
    let words = tokens_of(&label);
    let is_sentence = words.iter().any(|word| word.is("says said tells claims replies states"))
        && words.len() > 1
        || words.first().is_some_and(|word| word.is("determine find match which if"))
        || words.iter().any(|word| word.is("except"))
        || words.iter().filter(|word| is_number(word)).count() > 1
        || label.contains(". ") && words.len() > 4;
    (!words.is_empty() && words.len() <= MOST_WORDS_IN_LABEL && !is_sentence && !items.is_empty())
        .then_some(())?;
    category.name = name_in(&label, &words).into();
    category.ordered = match &remark {
        Some(Remark::Runs(end)) if end.way.is("right") && !end.way.is_up => {
            let name = tokens_of(&category.name);
            let is_row = name.last().and_then(Dimension::called) == Some(Dimension::Position);
            is_row && Scale::of(&category).is_none()
        }
        remark => matches!(remark, Some(Remark::Ordered)),
    };
    let label = if is_short(&words) { verbs } else { label + &verbs };
    Some(Listed { label, remark, ..category.into() })
}

/// The verb and the item of "one likes red" or "one is a cellist".
fn after_verb(item: &str) -> Option<(String, String)> {
    let words = tokens_of(item);
    let [one, rest @ ..] = words.as_slice() else { return None };
    let is_verb = |word: &Token| {
        word.has(AUXILIARY) || word.may_be_verb() && (word.is_past() || word.text.ends_with('s'))
    };
    let verb =
        rest.iter().take(2).position(is_verb).filter(|_| one.is("one another") && !one.capital)?;
    let is_progressive =
        rest[verb].has(AUXILIARY) && rest.len() > verb + 2 && rest[verb + 1].is_gerund();
    let start =
        rest[verb + 1 + usize::from(is_progressive)..].iter().find(|word| !word.has(FUNCTION))?;
    Some((item[rest[verb].span.start..start.span.start].into(), item[start.span.start..].into()))
}

/// A short label is the name. In a sentence it is the last words that say what is listed.
fn name_in(label: &str, words: &[Token]) -> String {
    if is_short(words) {
        return label.into();
    }
    if let Some(open) = words.iter().position(|word| word.is("(")).filter(|&at| at > 0)
        && is_short(&words[..open])
    {
        return label[..words[open - 1].span.end].into();
    }
    // "Five books stand on a shelf" lists the books.
    if let [count, noun, .., article, place] = words
        && is_number(count)
        && noun.is_plural()
        && article.is("a round circular")
        && place.is("shelf row line queue table circle ring")
    {
        return label[noun.span.clone()].into();
    }
    let is_idle = |word: &Token| {
        (word.has(RESERVED) || word.is("has have")) && word.text != "'s" || is_number(word) || !word.is_word() && word.text != "'s" || word.is("unique possible following favorite favourite something someone type kind level list")
    };
    let runs: Vec<_> = words.split(is_idle).filter(|run| !run.is_empty()).collect();
    let is_frame = |run: &[Token]| run.iter().all(|word| word.is("person people house houses"));
    let run = runs.iter().rfind(|run| !is_frame(run) && !run[0].is_past()).or(runs.last());
    let run =
        run.map(|run| if run.len() > 1 && run[0].is("person people") { &run[1..] } else { run });
    run.map_or(label, |run| &label[run[0].span.start..run[run.len() - 1].span.end]).into()
}

fn is_number(word: &Token) -> bool {
    let found = quantity::read(std::slice::from_ref(word));
    found.is_some_and(|(found, _)| found.form == NumberForm::Cardinal && found.spelled)
}

fn is_short(label: &[Token]) -> bool {
    label.len() <= 5
        && !label.iter().any(|word| {
            !word.capital && (word.has(AUXILIARY) || word.is("has have"))
                || is_number(word)
                || word.is("the each you their everyone they")
        })
}
