//! A text as words and marks, with the name of each item as one word.

use std::ops::Range;

use super::Reader;
use super::lengths::{LONGEST_SENTENCE, parts};
use crate::input::{clean, plain_punctuation};
use crate::{Decimal, ItemId};

/// A number or a letter after one of these counts something other than an item.
const COUNTED: &str =
    "clue clues step steps hint rule constraint case option choice possibility scenario question";

/// Denials that have lost their apostrophe.
const UNMARKED: &str = "isnt arent wasnt werent doesnt dont didnt hasnt havent wont couldnt";
/// How many texts are kept with their words, and the longest.
const MOST_KNOWN: usize = 4_096;
const LONGEST_KNOWN: usize = 200;

#[derive(Debug, Clone)]
pub(super) struct Word {
    /// In lower case, with "n't" as a word "not" of its own.
    pub(super) text: String,
    pub(super) span: Range<usize>,
    /// The items that it may name.
    pub(super) items: Vec<ItemId>,
    pub(super) is_mended: bool,
}

impl Word {
    pub(super) fn is_item(&self) -> bool {
        !self.items.is_empty()
    }

    pub(super) fn is_mark(&self) -> bool {
        !self.is_item() && !self.text.starts_with(char::is_alphanumeric)
    }

    /// Whether it is one of these words, which are parted by spaces. An item is none of them.
    pub(super) fn is(&self, words: &str) -> bool {
        !self.is_item() && words.split_ascii_whitespace().any(|word| word == self.text)
    }

    /// Its value, in digits or as a word, cardinal or ordinal.
    pub(super) fn number(&self) -> Option<Decimal> {
        const SPELLED: [&str; 2] = [
            "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
            "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
        ];
        let spelled = SPELLED.iter().find_map(|all| all.split(' ').position(|it| it == self.text));
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| self.text.strip_suffix(end));
        let written = || digits.unwrap_or(&self.text).replace(',', "").parse().ok();
        spelled.map(|value| Decimal::from(value as i64)).or_else(written)
    }
}

/// The words of a text, with no item found. Quotes and marks of emphasis are left out.
pub(super) fn plain(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    add_plain(text, 0..text.len(), &mut words);
    words
}

fn add_plain(text: &str, span: Range<usize>, words: &mut Vec<Word>) {
    let letters = text[span.clone()].char_indices();
    let letters: Vec<_> =
        letters.map(|(at, it)| (span.start + at, plain_punctuation(it))).collect();
    let letter = |at: usize| letters.get(at).map_or(' ', |found| found.1);
    let is_digit = |at: usize| letter(at).is_ascii_digit();
    let joins = |at: usize| match letter(at) {
        '\'' => letter(at + 1).is_alphabetic(),
        '.' | ':' => is_digit(at - 1) && is_digit(at + 1),
        ',' => is_digit(at - 1) && (1..=3).all(|ahead| is_digit(at + ahead)) && !is_digit(at + 4),
        other => other.is_alphanumeric(),
    };
    let mut end = 0;
    while end < letters.len() {
        let (start, first) = (end, letter(end));
        let is_sign = first == '-' && is_digit(start + 1) && letter(start.wrapping_sub(1)) == ' ';
        end += 1;
        while (first.is_alphanumeric() || is_sign) && joins(end) {
            end += 1;
        }
        let is_arrow = matches!(first, '-' | '=')
            && letter(end) == '>'
            && letter(start.wrapping_sub(1)) != '<';
        end += usize::from(is_arrow);
        if first.is_whitespace() || "*_`\"'$\u{fe0f}".contains(first) {
            continue;
        }
        let word: String = letters[start..end].iter().flat_map(|it| it.1.to_lowercase()).collect();
        let span = letters[start].0..letters.get(end).map_or(span.end, |next| next.0);
        let parts = match (word.as_str(), word.strip_suffix("n't"), word.strip_suffix("'s")) {
            _ if is_arrow => vec!["→"],
            ("cannot" | "can't" | "cant", ..) => vec!["can", "not"],
            (word, ..) if word.ends_with("nt") && UNMARKED.split(' ').any(|it| it == word) => {
                vec![&word[..word.len() - 2], "not"]
            }
            (_, Some(verb), _) => vec![verb, "not"],
            (.., Some(owner)) => vec![owner, "s"],
            (word, ..) => vec![word],
        };
        words.extend(parts.into_iter().map(|text| Word {
            text: text.into(),
            span: span.clone(),
            items: Vec::new(),
            is_mended: false,
        }));
    }
}

impl Reader<'_> {
    /// The words of a text, with its items found.
    pub(super) fn words(&self, text: &str) -> Vec<Word> {
        if text.len() > LONGEST_KNOWN {
            return self.find_words(text);
        } else if let Some(words) = self.known.borrow().get(text) {
            return words.clone();
        }
        let (words, mut known) = (self.find_words(text), self.known.borrow_mut());
        if known.len() == MOST_KNOWN {
            known.clear();
        }
        known.insert(text.into(), words.clone());
        words
    }

    /// Whether a text of any length names more than one item.
    pub(super) fn names_several(&self, text: &str) -> bool {
        let parts = parts(text, LONGEST_SENTENCE).take_while(|_| self.may_go_on());
        parts.flat_map(|part| self.phrasebook.mentions(&text[part])).nth(1).is_some()
    }

    fn find_words(&self, text: &str) -> Vec<Word> {
        let (mut words, mut at) = (Vec::new(), 0);
        for found in self.phrasebook.mentions(text) {
            add_plain(text, at..found.span.start.max(at), &mut words);
            at = found.span.end.max(at);
            let written = &text[found.span.clone()];
            let is_label = written.len() == 1 || written.parse::<u32>().is_ok();
            let before = words.iter().rev().take(12).find(|word: &&Word| {
                !word.is("# , and &") && (word.is_item() || word.text.parse::<u32>().is_err())
            });
            let is_next = words.last().is_some_and(|word| word.is(COUNTED) || word.is("#"));
            let is_counted = before.is_some_and(|word| {
                word.is(COUNTED)
                    && (is_next || word.is("clues steps"))
                    && !self.names_any(&word.text)
            });
            // "First we place Di", "the second step".
            let mut next = text[found.span.end..].split_whitespace();
            let is_turn = ["first", "second", "third"].contains(&written.to_lowercase().as_str())
                && next.next().is_some_and(|it| {
                    ["we", "I", "step", "clue"].contains(&it) && !self.names_any(it)
                })
                && next.next() != Some("have");
            if is_label && is_counted || is_turn {
                add_plain(text, found.span, &mut words);
            } else {
                let (text, is_mended) = (written.to_lowercase(), found.is_mended);
                words.push(Word { text, span: found.span, items: found.items, is_mended });
            }
        }
        add_plain(text, at..text.len(), &mut words);
        words
    }
}

/// The letters and digits of a text, in lower case.
pub(super) fn key(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_ascii_lowercase();
    }
    clean(text).chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// How many words one of the phrases takes up at the start. Phrases are parted by `|`, their words
/// by spaces, and the options for one word by `/`. A word that ends in `?` may be missing.
pub(super) fn opening(words: &[Word], phrases: &str) -> Option<usize> {
    phrases.split('|').find_map(|phrase| matched(words, phrase))
}

fn matched(words: &[Word], phrase: &str) -> Option<usize> {
    phrase.split_ascii_whitespace().try_fold(0, |at, slot| {
        let options = slot.strip_suffix('?').unwrap_or(slot);
        let fits = |word: &Word| !word.is_item() && options.split('/').any(|it| it == word.text);
        if words.get(at).is_some_and(fits) { Some(at + 1) } else { (options != slot).then_some(at) }
    })
}

/// Where one of the phrases first stands.
pub(super) fn find(words: &[Word], phrases: &str) -> Option<Range<usize>> {
    // Most words are in none of the phrases, which is quick to see.
    let mut starts = (0..words.len()).filter(|&at| phrases.contains(words[at].text.as_str()));
    starts.find_map(|at| Some(at..at + opening(&words[at..], phrases)?))
}

pub(super) fn has(words: &[Word], phrases: &str) -> bool {
    find(words, phrases).is_some()
}

/// Whether any word is one of these.
pub(super) fn any(words: &[Word], wanted: &str) -> bool {
    words.iter().any(|word| word.is(wanted))
}

/// The words after any of the phrases, and any marks, at the start.
pub(super) fn after<'w>(mut words: &'w [Word], phrases: &str) -> &'w [Word] {
    while let Some(length) =
        opening(words, phrases).or(words.first().filter(|it| it.is_mark()).map(|_| 1))
    {
        words = &words[length.max(1)..];
    }
    words
}
