//! Lines, and the marks that open them.

use std::ops::Range;

use super::{Passage, Role, is_roman, tidy};
use crate::english::words::among;
use crate::english::words::lexicon::{AUXILIARY, FIRST_NAME};
use crate::english::words::token::{Token, tokens_of};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Marker {
    None,
    Bullet,
    /// A Markdown heading's `#`.
    Heading,
    Label(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Story,
    Categories,
    Rules,
    Clues,
    Questions,
    Choices,
    Solution,
}

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub(super) marker: Marker,
    /// What follows the marker, without the white space round it.
    pub(super) span: Range<usize>,
    /// Whether its label ends in `?`.
    is_doubtful: bool,
}

const DOUBTFUL: &str = "(may be false)";

pub(super) fn plain(source: &str) -> Vec<Line> {
    let mut start = 0;
    let lines = source.split('\n').map(|text| {
        let line = Line::new(source, start..start + text.len());
        start += text.len() + 1;
        line
    });
    lines.collect()
}

/// The lines, with clues that are numbered within one line taken apart.
pub(super) fn split(source: &str) -> Vec<Line> {
    let (mut lines, mut next) = (Vec::new(), 1);
    for mut line in plain(source) {
        loop {
            if let Marker::Label(label) = &line.marker {
                next = label.parse::<u32>().map_or(next, |number| number.saturating_add(1));
            }
            let inner = inner_number(source, &line, next).or_else(|| inner_letter(source, &line));
            let Some(at) = inner.or_else(|| {
                inner_number(source, &line, 1).filter(|&at| source[..at].ends_with(':'))
            }) else {
                break;
            };
            let rest = Line::new(source, at..line.span.end);
            line.span.end = line.span.start + source[line.span.start..at].trim_end().len();
            lines.push(std::mem::replace(&mut line, rest));
        }
        lines.push(line);
    }
    lines
}

/// Where the clue of this number starts within the line, after the end of a sentence.
fn inner_number(source: &str, line: &Line, number: u32) -> Option<usize> {
    let text = &source[line.span.clone()];
    let marks = [format!(" {number}. "), format!(" {number}) "), format!(" ({number}) ")];
    let places = marks.iter().filter_map(|mark| {
        let mut found = text.match_indices(mark.as_str()).map(|(at, _)| at);
        found.find(|&at| {
            let before = text[..at].trim_end();
            let is_heading = before.ends_with(':') && number == 1;
            let is_short = ["No.", "no."].iter().any(|word| before.ends_with(word));
            (before.ends_with(['.', '!', '?', '"', '”']) && !is_short || is_heading)
                && !text[at + mark.len()..].starts_with(char::is_lowercase)
        })
    });
    places.min().map(|at| line.span.start + at)
}

/// Where the next choice starts within the line, as in "(a) Ann (b) Bo".
fn inner_letter(source: &str, line: &Line) -> Option<usize> {
    let text = &source[line.span.clone()];
    let found = match &line.marker {
        Marker::Label(label) => match label.as_bytes() {
            [letter @ (b'a'..b'h' | b'A'..b'H')] => {
                let next = char::from(letter + 1);
                let marks = [format!(" ({next}) "), format!("  {next}. ")];
                marks.iter().find_map(|mark| text.find(mark))
            }
            _ => None,
        },
        _ => text.find("? (A) ").or_else(|| text.find("? (a) ")).map(|at| at + 1),
    };
    found.map(|at| line.span.start + at)
}

/// The cells of a row of a table.
pub(super) fn cells_of(row: &str) -> Vec<&str> {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|').map(str::trim).collect()
}

/// The label that opens the text, whether it is doubtful, and what follows it.
fn label_of(text: &str) -> Option<(&str, bool, &str)> {
    let text = text.trim_start_matches('*');
    let word = text.split([' ', '#']).next()?;
    let is_worded = among(&word.to_ascii_lowercase(), "clue hint fact statement rule");
    let text = if is_worded { text[word.len()..].trim_start() } else { text };
    let (is_opened, text) =
        text.strip_prefix(['(', '[', '#']).map_or((false, text), |rest| (true, rest));
    let (label, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let digits = label.bytes().take_while(u8::is_ascii_digit).count();
    let is_number = (1..=4).contains(&digits) && label.len() <= digits + 1;
    let rest = rest.trim_start_matches('*');
    let mark = rest.trim_start().chars().next()?;
    let after = rest.trim_start()[mark.len_utf8()..].trim_start_matches([')', '*']);
    let opens_sentence =
        |text: &str| text.trim_start().starts_with(|first: char| !first.is_lowercase());
    let is_label = match mark {
        '.' | ')' | ']' | '?' | ':' if is_number => {
            !after.starts_with(|first: char| first.is_ascii_digit())
        }
        '-' | '–' | '—' if is_number => after.starts_with(' '),
        _ if is_number
            && mark.is_uppercase()
            && rest.starts_with([' ', '\t'])
            && (is_worded || is_opened || rest.trim_end().ends_with('.') && digits <= 2) =>
        {
            return Some((label, false, rest));
        }
        ')' => label.len() == 1 || is_roman(label),
        '.' => {
            // "A. true" is a choice.
            let is_choice = label.starts_with(char::is_uppercase)
                && after.split_whitespace().count() < 4
                && !after.ends_with('.');
            after.starts_with(' ')
                && (opens_sentence(after) || is_choice)
                && (label.len() == 1
                    || label.len() < 12 && label.starts_with(char::is_lowercase) && !is_opened)
        }
        _ => false,
    };
    (is_label && !after.trim().is_empty()).then_some((label, mark == '?', after))
}

impl Line {
    fn new(source: &str, span: Range<usize>) -> Self {
        let whole = source[span.clone()].trim_end();
        let mut text = whole.trim_start_matches([' ', '\t', '>']);
        let (mut marker, mut is_doubtful) = (Marker::None, false);
        if let Some(rest) = text
            .strip_prefix(['-', '*', '+', '–', '—'])
            .filter(|rest| rest.starts_with([' ', '\t']))
            .or_else(|| text.strip_prefix(['•', '·', '◦', '▪', '‣', '●']))
        {
            (marker, text) = (Marker::Bullet, rest.trim_start());
        } else if let Some(rest) = Some(text.trim_start_matches('#'))
            .filter(|rest| rest.len() < text.len() && rest.starts_with(' '))
        {
            (marker, text) = (Marker::Heading, rest.trim_start());
        }
        let question = text.strip_prefix('Q').filter(|it| it.starts_with(char::is_numeric));
        if let Some((.., rest)) = question.and_then(label_of) {
            text = rest.trim_start();
        } else if let Some((label, doubtful, rest)) = label_of(text) {
            (marker, is_doubtful, text) =
                (Marker::Label(label.into()), doubtful, rest.trim_start());
        }
        let end = span.start + whole.len();
        Self { marker, span: end - text.len()..end, is_doubtful }
    }

    pub(super) fn clue(&self, source: &str) -> Passage {
        let text = &source[self.span.clone()];
        let rest = text.strip_prefix(DOUBTFUL).map(str::trim_start);
        let label = match &self.marker {
            Marker::Label(label) => Some(label.clone()),
            _ => None,
        };
        let span = self.span.end - rest.unwrap_or(text).len()..self.span.end;
        Passage {
            role: Role::Clue { label, is_doubtful: self.is_doubtful || rest.is_some() },
            span,
        }
    }

    /// The section that the line opens, if it is a heading.
    pub(super) fn heading(&self, source: &str) -> Option<Section> {
        const SECTIONS: [(Section, &str); 7] = [
            (
                Section::Clues,
                "clues clue clue(s) hints facts statements constraints conditions premises testimony",
            ),
            (Section::Categories, "categories attributes characteristics values"),
            (Section::Choices, "options choices"),
            (Section::Rules, "rules instructions"),
            (Section::Questions, "question questions task goal"),
            (Section::Solution, "solution answer answers explanation spoiler spoilers"),
            (Section::Story, "story backstory background scenario introduction setup"),
        ];
        let text = source[self.span.clone()].trim_matches(['*', '_', ' ', '=']);
        let is_open = text.ends_with(':');
        let text = text.trim_end_matches([':', '*', '_']).to_lowercase();
        let words: Vec<_> = text.split_whitespace().collect();
        let is_short = words.len() <= 2
            && (words.len() == 1 || among(words[0], "the your given known answer spoiler"));
        let named = |sections: &[(Section, &str)]| {
            sections
                .iter()
                .find(|(_, names)| words.iter().rev().take(4).any(|word| among(word, names)))
                .map(|&(section, _)| section)
        };
        match &self.marker {
            Marker::Label(_) | Marker::Bullet => None,
            _ if words.iter().any(|word| among(word, "false lies wrong untrue")) => None,
            _ if is_short => named(&SECTIONS),
            _ if is_open && !text.contains(". ") => named(&SECTIONS[..2]),
            _ => None,
        }
    }

    /// Whether it opens as "Puzzle 7: Sun, Sea and Sand" does.
    pub(super) fn numbers_puzzle(&self, source: &str) -> bool {
        let label = source[self.span.clone()].split_once(':').filter(|it| it.0.len() < 40);
        let words = tokens_of(label.map_or("", |it| it.0));
        words.iter().any(|it| it.is("puzzle problem riddle challenge teaser"))
            && words.last().is_some_and(Token::is_digits)
    }

    /// The line as a title, if it looks like one.
    pub(super) fn title(&self, source: &str, next: Option<&Self>) -> Option<String> {
        let text = source[self.span.clone()].trim_matches(['*', '_', ' ', '=']);
        if let Some((_, title)) =
            text.split_once(':').filter(|(word, _)| word.eq_ignore_ascii_case("title"))
        {
            return Some(tidy(title.trim_start_matches('*'))).filter(|title| !title.is_empty());
        }
        let next = next.map(|next| &source[next.span.clone()])?;
        let is_numbered = self.numbers_puzzle(source);
        let is_list = text.contains('|')
            || text.contains(',') && text.contains([':', '(', '=', '-']) && !is_numbered;
        let stands_alone = text.split_whitespace().count() <= 10
            && !text.ends_with(['.', ':', ',', '"', '”'])
            && !is_list
            && !next.starts_with(char::is_lowercase);
        let words = if stands_alone { tokens_of(text) } else { Vec::new() };
        let is_verb =
            |word: &Token| !word.capital && (word.has(AUXILIARY) || word.is("has have than"));
        let is_name = |word: &Token| word.has(FIRST_NAME) || word.is_unknown();
        let acts = matches!(&words[..], [name, verb, _, ..] if is_name(name) && !verb.capital && verb.may_be_verb() && verb.text != verb.stem);
        let says = |list| words.iter().any(|it| it.is(list));
        let is_rule = says("wins") && says("lowest highest fewest most");
        let is_statement = (acts || is_rule || words.iter().any(is_verb)) && !text.ends_with('?');
        let is_testimony = text.contains(':') && !next.is_empty() && !is_numbered;
        (self.marker == Marker::Heading
            || self.marker == Marker::None && stands_alone && !is_testimony && !is_statement)
            .then(|| tidy(text))
    }
}
