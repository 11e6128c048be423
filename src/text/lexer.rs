//! The reader's position in the text, and the tokens that it finds there.

use logigrid_core::{Comparator, Expr, Fault, FaultKind, Name, Span};

use super::Parsed;
use super::spelling::{bare_name, is_word_letter, quoted_name};
use crate::input::plain_punctuation;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum TokenKind {
    Word,
    Number,
    Quoted,
    Compare(Comparator),
    /// Any other character; typographic ones in their plain form.
    Sign(u8),
    /// The end of the line or text, or a comment.
    End,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    /// Whether it is a word of ASCII letters and digits only, as most are.
    pub(super) is_plain: bool,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Token {
    #[inline]
    pub(super) fn span(self) -> Span {
        Span::new(self.start, self.end.max(self.start + 1))
    }
}

/// Reads normalized text. Items and wordings are not tokens: their readers take the raw text from
/// `token.end`, and then call [`Self::resume`].
pub(super) struct Parser<'a> {
    pub(super) text: &'a str,
    pub(super) token: Token,
    pub(super) previous_end: usize,
    /// While any is open, a line end is only a space.
    pub(super) open_brackets: usize,
    pub(super) depth: usize,
    pub(super) terms: usize,
    /// The operands read and not yet joined. Keeping them here keeps the frames of the stack small.
    pub(super) operands: Vec<Expr>,
    pub(super) variables: Vec<Name>,
    /// The puzzle's own names that are `not` or `if` in another letter case.
    pub(super) keyword_names: Vec<Name>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            token: Token { kind: TokenKind::End, is_plain: false, start: 0, end: 0 },
            previous_end: 0,
            open_brackets: 0,
            depth: 0,
            terms: 0,
            operands: Vec::with_capacity(8),
            variables: Vec::new(),
            keyword_names: Vec::new(),
        }
    }

    /// The byte at this offset; past the end, a line end.
    #[inline]
    pub(super) fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    #[inline]
    pub(super) fn skip(&self, mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| wanted(byte)) {
            at += 1;
        }
        at
    }

    #[inline]
    pub(super) fn skip_spaces(&self, at: usize) -> usize {
        self.skip(at, |byte| byte == b' ' || byte == b'\t')
    }

    pub(super) fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    /// The next offset that is not a space, line end or comment.
    pub(super) fn skip_layout(&self, mut at: usize) -> usize {
        loop {
            at = self.skip(at, |byte| matches!(byte, b' ' | b'\t' | b'\n'));
            if self.byte(at) != b'#' {
                return at;
            }
            at = self.line_end(at);
        }
    }

    /// Moves to just before the next line that says something, and tells if there is one.
    pub(super) fn skip_blank_lines(&mut self) -> bool {
        let at = self.skip_layout(self.token.start);
        self.token = Token { kind: TokenKind::End, is_plain: false, start: at, end: at };
        at < self.text.len()
    }

    /// Takes the current token, and reads the next.
    #[inline]
    pub(super) fn advance(&mut self) -> Token {
        let taken = self.token;
        self.resume(taken.end);
        taken
    }

    pub(super) fn resume(&mut self, at: usize) {
        self.previous_end = at;
        self.token = self.token_at(at);
    }

    #[inline]
    pub(super) fn token_at(&self, at: usize) -> Token {
        let start = at + usize::from(self.byte(at) == b' ');
        let first = self.byte(start);
        let (kind, end) = if first.is_ascii_alphabetic() {
            let end = self.plain_end(start + 1);
            if matches!(self.byte(end), b'\'' | b'#' | 0x80..) {
                return self.any_token_at(at);
            }
            (TokenKind::Word, end)
        } else if matches!(first, b'(' | b')' | b',') {
            (TokenKind::Sign(first), start + 1)
        } else if first == b'\n' && self.open_brackets == 0 {
            (TokenKind::End, start)
        } else {
            return self.any_token_at(at);
        };
        Token { kind, is_plain: kind == TokenKind::Word, start, end }
    }

    /// The end of a run of ASCII letters, digits and underscores.
    #[inline]
    pub(super) fn plain_end(&self, at: usize) -> usize {
        const IS_PLAIN: [bool; 256] = {
            let (mut table, mut byte) = ([false; 256], 0_u8);
            while byte < 128 {
                table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
                byte += 1;
            }
            table
        };
        self.skip(at, |byte| IS_PLAIN[usize::from(byte)])
    }

    fn any_token_at(&self, at: usize) -> Token {
        let mut start = self.skip_spaces(at);
        if self.open_brackets > 0 && matches!(self.byte(start), b'\n' | b'#') {
            start = self.skip_layout(start);
        }
        let (kind, end) = match (self.byte(start), self.byte(start + 1)) {
            (b'a'..=b'z' | b'A'..=b'Z' | b'_', _) => (TokenKind::Word, self.word_end(start)),
            (b'0'..=b'9', _) | (b'.' | b'$', b'0'..=b'9') => self.numeric(start),
            (b'\n', _) => (TokenKind::End, start),
            (b'#', _) if start > at || start == 0 => (TokenKind::End, start),
            (b'!', b'=') | (b'<', b'>') => (TokenKind::Compare(Comparator::NotEqual), start + 2),
            (b'<', b'=') => (TokenKind::Compare(Comparator::AtMost), start + 2),
            (b'>', b'=') => (TokenKind::Compare(Comparator::AtLeast), start + 2),
            (b'=', b'=') => (TokenKind::Compare(Comparator::Equal), start + 2),
            (b'=', _) => (TokenKind::Compare(Comparator::Equal), start + 1),
            (b'<', _) => (TokenKind::Compare(Comparator::Less), start + 1),
            (b'>', _) => (TokenKind::Compare(Comparator::Greater), start + 1),
            (b'"' | 0x80.., _) => self.unusual(start),
            (sign, _) => (TokenKind::Sign(sign), start + 1),
        };
        let is_plain = kind == TokenKind::Word && self.plain_end(start) == end;
        Token { kind, is_plain, start, end }
    }

    fn letter(&self, at: usize) -> char {
        self.text[at..].chars().next().unwrap_or('\n')
    }

    fn unusual(&self, start: usize) -> (TokenKind, usize) {
        let letter = self.letter(start);
        let after = start + letter.len_utf8();
        let kind = match plain_punctuation(letter) {
            '"' => match self.closing_quote(after, letter != '"') {
                Some(end) => return (TokenKind::Quoted, end),
                None => TokenKind::Sign(b'"'),
            },
            '€' | '£' | '¥' if self.byte(after).is_ascii_digit() => {
                return (TokenKind::Word, self.numeric(after).1);
            }
            '≠' => TokenKind::Compare(Comparator::NotEqual),
            '≤' => TokenKind::Compare(Comparator::AtMost),
            '≥' => TokenKind::Compare(Comparator::AtLeast),
            '×' => TokenKind::Sign(b'*'),
            '÷' => TokenKind::Sign(b'/'),
            '，' => TokenKind::Sign(b','),
            '：' => TokenKind::Sign(b':'),
            '（' => TokenKind::Sign(b'('),
            '）' => TokenKind::Sign(b')'),
            _ if is_word_letter(letter) => return (TokenKind::Word, self.word_end(start)),
            plain => TokenKind::Sign(u8::try_from(plain).unwrap_or(0)),
        };
        (kind, after)
    }

    /// The offset after the quote that closes a name. Straight quotes may hold curly ones.
    fn closing_quote(&self, inside: usize, curly: bool) -> Option<usize> {
        let is_quote = |letter: char| plain_punctuation(letter) == '"';
        let mut letters = self.text[inside..].char_indices().peekable();
        let mut inner_is_open = false;
        while let Some((at, letter)) = letters.next().filter(|&(_, letter)| letter != '\n') {
            if letter == '\\' {
                letters.next_if(|&(_, next)| next == '\\' || is_quote(next));
            } else if letter == '“' && !curly || letter == '”' && inner_is_open {
                inner_is_open = letter == '“';
            } else if is_quote(letter) && letters.next_if(|&(_, next)| is_quote(next)).is_none() {
                return Some(inside + at + letter.len_utf8());
            }
        }
        None
    }

    /// A word may hold an apostrophe, as in `O'Neil`, or a turn, as in `Aria#2`.
    #[inline]
    fn word_end(&self, mut at: usize) -> usize {
        loop {
            at = self.plain_end(at);
            if !matches!(self.byte(at), b'\'' | b'#' | 0x80..) {
                return at;
            }
            let letter = self.letter(at);
            let after = at + letter.len_utf8();
            let goes_on = match plain_punctuation(letter) {
                '\'' => self.letter(after).is_alphabetic(),
                '#' => self.byte(after).is_ascii_digit(),
                _ => is_word_letter(letter),
            };
            if !goes_on {
                return at;
            }
            at = after;
        }
    }

    /// A number, or a name that begins like one: `3rd`, `9:30am`, `$5.50`.
    fn numeric(&self, start: usize) -> (TokenKind, usize) {
        let digits = |at| self.skip(at, |byte| byte.is_ascii_digit());
        let mut is_number = self.byte(start) != b'$';
        let mut at = digits(start + 1);
        if matches!(self.byte(at), b'.' | b':') && self.byte(at + 1).is_ascii_digit() {
            is_number &= self.byte(at) == b'.';
            at = digits(at + 1);
        }
        let end = self.word_end(at);
        (if is_number && end == at { TokenKind::Number } else { TokenKind::Word }, end)
    }

    #[inline]
    pub(super) fn source(&self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    /// The name that a word, number or quoted token spells.
    #[inline]
    pub(super) fn name(&self, token: Token) -> Name {
        if token.is_plain { self.source(token).into() } else { self.unusual_name(token) }
    }

    #[cold]
    fn unusual_name(&self, token: Token) -> Name {
        if token.kind != TokenKind::Quoted {
            return bare_name(self.source(token));
        }
        let mut inside = self.source(token).chars();
        inside.next();
        inside.next_back();
        quoted_name(inside.as_str())
    }

    #[inline]
    pub(super) fn is_word(&self, token: Token, word: &str) -> bool {
        // Keywords are lower-case letters, which differ from capitals in one bit.
        token.end - token.start == word.len()
            && token.is_plain
            && self.text.as_bytes()[token.start..token.end]
                .iter()
                .zip(word.bytes())
                .all(|(found, wanted)| found | 0x20 == wanted)
    }

    #[inline]
    pub(super) fn take_word(&mut self, word: &str) -> bool {
        let found = self.is_word(self.token, word);
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub(super) fn at_sign(&self, sign: u8) -> bool {
        self.token.kind == TokenKind::Sign(sign)
    }

    #[inline]
    pub(super) fn take_sign(&mut self, sign: u8) -> bool {
        let found = self.at_sign(sign);
        if found {
            self.advance();
        }
        found
    }

    /// Takes the `(` that is the current token.
    #[inline]
    pub(super) fn open_bracket(&mut self) {
        self.open_brackets += 1;
        self.advance();
    }

    #[inline]
    pub(super) fn close_bracket(&mut self) -> Parsed<()> {
        if !self.at_sign(b')') {
            return self.expected("`,` or `)`");
        }
        self.open_brackets -= 1;
        self.advance();
        Ok(())
    }

    /// From `start` to the end of the last token taken.
    #[inline]
    pub(super) fn since(&self, start: usize) -> Span {
        Span::new(start, self.previous_end)
    }
}

#[cold]
pub(super) fn fault<T>(kind: FaultKind, span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Fault::new(kind, message).at(span)))
}
