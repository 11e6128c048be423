//! Splits text into words, numbers and marks.

use std::ops::Range;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::among;
use super::dictionary::{self, Marks};
use super::lexicon::{Class, LEXICON, RESERVED};

/// A word, a number or a mark.
#[derive(Debug, Clone, Default)]
pub(crate) struct Token {
    /// In lower case and without accents, with contractions spelled out.
    pub(crate) text: String,
    pub(crate) stem: String,
    /// The stem of the verb behind "bought" or "smoker".
    verb: Option<String>,
    is_irregular: bool,
    pub(crate) span: Range<usize>,
    pub(crate) class: Class,
    pub(crate) marks: Marks,
    pub(crate) capital: bool,
    /// Whether no space stands before it.
    pub(crate) glued: bool,
    /// Whether it is taken for a misspelling of `text`.
    pub(crate) mended: bool,
}

impl Token {
    pub(crate) fn new(text: String, span: Range<usize>) -> Self {
        let mut token = Self { span, ..Self::default() };
        token.respell(text);
        token
    }

    pub(crate) fn respell(&mut self, text: String) {
        self.class = LEXICON.class_of(&text, "", None);
        let is_open = !self.has(RESERVED) || among(&text, OPEN_VERBS);
        if is_open && text.starts_with(char::is_alphabetic) {
            let entry = dictionary::look_up(&text);
            (self.marks, self.is_irregular) = (entry.marks, entry.is_irregular);
            (self.stem, self.verb) = (stem(&text), entry.verb.as_deref().map(stem));
            let verb = self.verb.as_deref().filter(|_| !entry.is_doer);
            self.class = LEXICON.class_of(&text, &self.stem, verb);
        } else {
            self.stem = text.clone();
        }
        self.text = text;
    }

    /// Whether it is one of these words.
    pub(crate) fn is(&self, words: &str) -> bool {
        among(&self.text, words)
    }

    pub(crate) fn has(&self, class: Class) -> bool {
        self.class & class != 0
    }

    /// Its stem, and that of the verb behind it.
    pub(crate) fn roots(&self) -> impl Iterator<Item = &str> + Clone {
        std::iter::once(self.stem.as_str()).chain(self.verb.as_deref())
    }

    pub(crate) fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }

    pub(crate) fn is_digits(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    /// Whether it is a word that the grammar does not reserve.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_word() && !self.has(RESERVED)
    }

    /// Whether neither the lexicon nor the dictionary has it.
    pub(crate) fn is_unknown(&self) -> bool {
        self.is_word() && self.class == 0 && self.marks.is_empty()
    }

    pub(crate) fn may_be_verb(&self) -> bool {
        let is_new = self.is_unknown() && !self.capital;
        self.is_plain() && (self.marks.any("v") || is_new) || self.is(OPEN_VERBS)
    }

    pub(crate) fn is_gerund(&self) -> bool {
        self.text.ends_with("ing") && self.stem != self.text
    }

    /// Whether it may be a verb in the past, or a past participle.
    pub(crate) fn is_past(&self) -> bool {
        self.is_irregular
            || self.text.len() > 3 && self.text.ends_with("ed")
            || self.is("put set cut hit read cast broadcast run come")
    }

    pub(crate) fn is_plural(&self) -> bool {
        self.is_plain() && dictionary::singulars(&self.text).next().is_some()
            || self.is("people children men")
    }
}

/// Reserved words that are verbs too, and forms that the dictionary lacks.
const OPEN_VERBS: &str = "left like has do does did goes";

pub(crate) fn stem(word: &str) -> String {
    static STEMMER: LazyLock<Stemmer> = LazyLock::new(|| Stemmer::create(Algorithm::English));
    match word {
        "children" => "child".into(),
        "shelves" => "shelf".into(),
        "goes" | "does" => word[..2].into(),
        _ if (3..40).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase()) => {
            STEMMER.stem(word).into_owned()
        }
        _ => word.into(),
    }
}

/// Lower case, without accents or apostrophes.
fn fold(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    let letters = word.nfkd().filter(|&c| !is_accent(c) && !is_apostrophe(c) && !is_invisible(c));
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// The marks of other scripts are letters in their own right.
fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '`' | 'ʼ' | '´')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// The tokens of a whole text.
pub(crate) fn tokens_of(text: &str) -> Vec<Token> {
    tokens(text, 0..text.len())
}

/// The tokens of one range of `source`.
pub(crate) fn tokens(source: &str, range: Range<usize>) -> Vec<Token> {
    tokens_while(source, range, || true)
}

/// Those of them that are found while `may_go_on` holds, which is asked now and then.
pub(crate) fn tokens_while(
    source: &str,
    range: Range<usize>,
    may_go_on: impl Fn() -> bool,
) -> Vec<Token> {
    let mut lexer = Lexer {
        source: &source[..range.end],
        found: Vec::new(),
        in_quote: false,
        in_double_quote: false,
    };
    let (mut at, mut glued) = (range.start, false);
    while let Some(first) = lexer.source[at..].chars().next() {
        if first.is_whitespace() || is_invisible(first) || matches!(first, '*' | '_') {
            (at, glued) = (at + first.len_utf8(), false);
            continue;
        }
        let count = lexer.found.len();
        if count % 256 == 255 && !may_go_on() {
            break;
        }
        at = if first.is_ascii_digit() {
            lexer.number(at)
        } else if first.is_alphabetic() {
            lexer.word(at)
        } else {
            lexer.mark(at, first, glued)
        };
        if let Some(token) = lexer.found.get_mut(count) {
            (token.glued, token.capital) = (glued, first.is_uppercase());
        }
        glued = true;
    }
    lexer.found
}

struct Lexer<'s> {
    source: &'s str,
    found: Vec<Token>,
    /// Within single quotes, where `s'` closes the quote and is no possessive.
    in_quote: bool,
    /// Within double quotes, where `3"` closes the quote and is no length.
    in_double_quote: bool,
}

impl Lexer<'_> {
    fn push(&mut self, text: impl Into<String>, span: Range<usize>) -> usize {
        let end = span.end;
        self.found.push(Token { glued: true, ..Token::new(text.into(), span) });
        end
    }

    fn number(&mut self, start: usize) -> usize {
        let bytes = self.source.as_bytes();
        let digits =
            |from: usize| bytes.iter().skip(from).take_while(|b| b.is_ascii_digit()).count();
        let mut end = start + digits(start);
        loop {
            match (bytes.get(end), digits(end + 1)) {
                (Some(b','), 3) => end += 4,
                (Some(b'.' | b':'), count @ 1..) => end += 1 + count,
                _ => break,
            }
        }
        let rest = &self.source[end..];
        let letters = rest.find(|c| !is_letter(c)).unwrap_or(rest.len());
        if letters == 2 && among(&rest[..2].to_ascii_lowercase(), "st nd rd th") {
            end += 2;
        }
        self.push(self.source[start..end].replace(',', "").to_ascii_lowercase(), start..end)
    }

    fn word(&mut self, start: usize) -> usize {
        let rest = &self.source[start..];
        let joins = |at: usize, c: char| {
            (is_apostrophe(c) || is_invisible(c))
                && rest[at + c.len_utf8()..].starts_with(char::is_alphabetic)
        };
        let stop = rest.char_indices().find(|&(at, c)| !is_letter(c) && !joins(at, c));
        let word = &rest[..stop.map_or(rest.len(), |(at, _)| at)];
        let (text, end) = (fold(word), start + word.len());
        if let Some(verb) = negated_auxiliary(&text) {
            self.push(verb, start..end);
            return self.push("not", start..end);
        }
        let Some((base, ending)) = word.rsplit_once(is_apostrophe) else {
            return self.push(text, start..end);
        };
        let (host, middle) = (fold(base), start + base.len());
        let spelled = match fold(ending).as_str() {
            "s" if among(&host, "who that it he she there what") => "is",
            "s" => "'s",
            "m" => "am",
            "re" => "are",
            "ve" => "have",
            "ll" => "will",
            "d" => "would",
            // However it is misspelt, a word in "n't" denies.
            "t" if host.len() > 2 && host.is_ascii() && host.contains('n') => {
                let verbs = ["does", "did", "is", "was", "were", "has", "would"].into_iter();
                let verb =
                    verbs.min_by_key(|verb| strsim::osa_distance(&host[..host.len().min(8)], verb));
                self.push(verb.unwrap_or_default(), start..end);
                self.push("not", start..end);
                self.found.last_mut().into_iter().for_each(|not| not.mended = true);
                return end;
            }
            _ => return self.push(text, start..end),
        };
        self.push(host, start..middle);
        self.push(spelled, middle..end)
    }

    fn mark(&mut self, start: usize, mark: char, glued: bool) -> usize {
        let end = start + mark.len_utf8();
        let rest = &self.source[end..];
        let before = self.found.last().filter(|_| glued);
        let is_measure = before.is_some_and(Token::is_digits) && !self.in_quote;
        let starts_digits = rest.starts_with(|next: char| next.is_ascii_digit());
        let text = match mark {
            '.' if !glued && starts_digits => {
                let after = self.number(end);
                let digits = self.found.pop().map(|token| token.text).unwrap_or_default();
                return self.push(format!("0.{digits}"), start..after);
            }
            '"' | '”' | '″' if is_measure && !self.in_double_quote => {
                return self.push("inch", start..end);
            }
            '\'' | '’' | '′' if is_measure && !rest.starts_with(char::is_alphabetic) => {
                return self.push("ft", start..end);
            }
            '-' | '‐' | '‑'
                if before.is_some_and(|token| token.is_word() || token.is_digits())
                    && rest.starts_with(char::is_alphanumeric) =>
            {
                return end;
            }
            '–' if before.is_some_and(|token| token.is_digits() || token.is("year"))
                && rest.starts_with(char::is_lowercase) =>
            {
                return end;
            }
            '℃' | '℉' => '°',
            '–' | '—' | '−' | '‐' | '‑' => '-',
            '"' | '“' | '”' | '„' | '«' | '»' => {
                self.in_double_quote = !self.in_double_quote;
                '"'
            }
            '[' => '(',
            ']' => ')',
            '&' => return self.push("and", start..end),
            _ if is_apostrophe(mark) => {
                let ends_word = |text: &str| !text.starts_with(char::is_alphabetic);
                if glued && rest.strip_prefix('s').is_some_and(ends_word) {
                    return self.push("'s", start..end + 1);
                }
                if !self.in_quote && before.is_some_and(|token| token.text.ends_with('s')) {
                    return self.push("'s", start..end);
                }
                self.in_quote = !self.in_quote;
                '"'
            }
            other => other,
        };
        self.push(text, start..end)
    }
}

/// The verb of "isn't" or "doesnt", with or without its apostrophe.
fn negated_auxiliary(word: &str) -> Option<&str> {
    match word {
        "wont" => Some("will"),
        "cant" | "cannot" => Some("can"),
        "aint" => Some("is"),
        "dosent" | "dosnt" => Some("does"),
        _ => word.strip_suffix("nt").filter(|verb| {
            among(
                verb,
                "is are was were do does did has have had could would should must might need",
            )
        }),
    }
}

/// Whether no noun follows the word. A pet shop is no pet.
pub(crate) fn ends_phrase(tokens: &[Token], at: usize) -> bool {
    let is_noun = |it: &Token| it.is_plain() && it.text == it.stem && !it.is_past();
    tokens[at].is_plural() || !tokens.get(at + 1).is_some_and(is_noun)
}
