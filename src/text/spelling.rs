//! How names and literal text are spelled, in both directions.

use std::borrow::Cow;
use std::fmt::Write;

use logigrid_core::Name;

use crate::input::{is_rewritten, plain_punctuation};

/// The words that join or begin statements.
const KEYWORDS: [&str; 11] =
    ["is", "not", "and", "or", "xor", "iff", "if", "then", "in", "of", "says"];

pub(super) fn is_keyword(word: &str) -> bool {
    word.len() <= 4
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && KEYWORDS.iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
}

/// Whether a word may hold this character. Past ASCII, all but the language's signs count, so
/// that names may be in any script.
pub(super) fn is_word_letter(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_alphanumeric() || letter == '_';
    }
    !letter.is_control()
        && plain_punctuation(letter) == letter
        && !matches!(letter, '≠' | '≤' | '≥' | '×' | '÷' | '…' | '，' | '：' | '（' | '）')
}

/// Whether the name can stand without quotes in a statement.
pub(super) fn is_word(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(is_word_letter)
        && !is_keyword(name)
        && keeps_unescaped(name)
}

/// A name without quotes: single spaces, and the keyboard's quotes and dashes.
#[inline]
pub(super) fn bare_name(written: &str) -> Name {
    if written.bytes().all(|byte| byte.is_ascii_graphic()) {
        return written.into();
    }
    let words: Vec<_> = written.split_whitespace().collect();
    words.join(" ").chars().map(plain_punctuation).collect::<String>().into()
}

/// The name that stands between two quotes.
pub(super) fn quoted_name(inside: &str) -> Name {
    let name = bare_name(inside);
    if name.contains(['\\', '"']) { unescape(&name, true).into() } else { name }
}

/// A wording, title or other text that runs to the end of its line.
pub(super) fn prose(written: &str) -> String {
    unescape(&written.trim().replace('\t', " "), false)
}

fn unescape(mut rest: &str, in_quotes: bool) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some(at) = rest.find(['\\', '"']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let (letter, length) = match rest.as_bytes() {
            [b'\\' | b'"', b'"', ..] if in_quotes => ('"', 2),
            [b'\\', b'\\', ..] if in_quotes => ('\\', 2),
            bytes => code_point(rest).unwrap_or((bytes[0].into(), 1)),
        };
        text.push(letter);
        rest = &rest[length..];
    }
    text + rest
}

/// The character that a leading `\u{…}` stands for, and the length of that escape.
fn code_point(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("\\u{")?;
    let length = digits.bytes().take(7).position(|byte| byte == b'}')?;
    Some((char::from_u32(u32::from_str_radix(&digits[..length], 16).ok()?)?, length + 4))
}

/// Each character, and whether a reader would lose or change it.
fn fragile(text: &str, in_name: bool) -> impl Iterator<Item = (char, bool)> {
    let mut previous = None;
    text.char_indices().map(move |(at, letter)| {
        let lost = match letter {
            ' ' => at == 0 || at + 1 == text.len() || in_name && previous == Some(' '),
            '\\' => !in_name && code_point(&text[at..]).is_some(),
            _ => {
                letter.is_control()
                    || is_rewritten(previous, letter)
                    || in_name && plain_punctuation(letter) != letter
            }
        };
        previous = Some(letter).filter(|_| !lost);
        (letter, lost)
    })
}

pub(super) fn keeps_unescaped(name: &str) -> bool {
    fragile(name, true).all(|(_, lost)| !lost)
}

fn escape(text: &str, in_name: bool) -> String {
    let mut written = String::with_capacity(text.len());
    for (letter, lost) in fragile(text, in_name) {
        if lost {
            let _ = write!(written, "\\u{{{:x}}}", u32::from(letter));
            continue;
        }
        if in_name && matches!(letter, '"' | '\\') {
            written.push('\\');
        }
        written.push(letter);
    }
    written
}

pub(super) fn write_prose(text: &str) -> String {
    escape(text, false)
}

/// The name as it is if `is_bare`, else in quotes.
pub(super) fn write_name(name: &str, is_bare: bool) -> Cow<'_, str> {
    if is_bare { name.into() } else { format!("\"{}\"", escape(name, true)).into() }
}

/// The name as it stands in a statement.
pub(super) fn write_word(name: &str) -> Cow<'_, str> {
    write_name(name, is_word(name))
}
