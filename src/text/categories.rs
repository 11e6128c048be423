//! Reads a category's options and items.

use logigrid_core::{Bounds, CategoryDraft, FaultKind, ItemDraft, Name, Span, caps};

use super::Parsed;
use super::expressions::Level;
use super::lexer::{Parser, Token, TokenKind, fault};
use super::spelling::bare_name;

pub(super) const OPTIONS: [&str; 6] =
    ["ordered", "circular", "spare", "repeats", "optional", "several"];

impl Parser<'_> {
    /// All that follows a category's name.
    pub(super) fn category(&mut self, name: Token) -> Parsed<CategoryDraft> {
        let mut category = CategoryDraft::new::<Name>(self.name(name), []);
        category.span = name.span();
        if self.at_sign(b'(') {
            self.options(&mut category)?;
        }
        if !self.at_sign(b':') {
            return self.expected("`:` and the items");
        }
        let (start, first) = (self.token.end, self.token_at(self.token.end));
        if self.is_word(first, "of") {
            let source = self.token_at(first.end);
            self.resume(source.end);
            self.take_sign(b',');
            if matches!(source.kind, TokenKind::Word | TokenKind::Quoted)
                && self.token.kind == TokenKind::End
            {
                category.of = Some(self.name(source));
                return Ok(category);
            }
        }
        category.items = self.items(start)?;
        Ok(category)
    }

    fn options(&mut self, category: &mut CategoryDraft) -> Parsed<()> {
        self.open_bracket();
        while !self.at_sign(b')') {
            let token = self.token;
            let CategoryDraft { ordered, circular, spare, repeats, optional, several, .. } =
                category;
            let flags = [ordered, circular, spare, repeats, optional, several];
            match OPTIONS.iter().zip(flags).find(|(option, _)| self.take_word(option)) {
                Some((_, flag)) => *flag = true,
                None if category.rows.is_none() && self.take_word("for") => {
                    category.rows = Some(self.expr_at(Level::Term)?);
                }
                None if token.kind == TokenKind::Word => return self.unknown_option(token),
                None => return self.expected("an option or `)`"),
            }
            self.take_sign(b',');
        }
        self.close_bracket()
    }

    #[cold]
    fn unknown_option(&self, token: Token) -> Parsed<()> {
        let word = self.source(token).to_lowercase();
        let is_near =
            |option: &&&str| word.len() < 16 && strsim::damerau_levenshtein(&word, option) <= 3;
        let message = match OPTIONS
            .iter()
            .filter(is_near)
            .min_by_key(|option| strsim::levenshtein(&word, option))
        {
            _ if word == "for" => "`for` stands twice; put all the rows in one list".into(),
            _ if word == "of" => {
                "`of` is not an option; write it after the colon, as in `Hero: of Name`".into()
            }
            Some(near) => format!("no option `{word}`; did you mean `{near}`?"),
            None => format!("no option `{word}`; use `{}` or `for`", OPTIONS.join("`, `")),
        };
        fault(FaultKind::Syntax, token.span(), message)
    }

    fn items(&mut self, mut at: usize) -> Parsed<Vec<ItemDraft>> {
        at = self.skip_spaces(at);
        let is_bracketed = self.byte(at) == b'(' && {
            let first = &self.text[at..self.skip(at, |byte| !matches!(byte, b',' | b'\n'))];
            first.matches('(').count() > first.matches(')').count()
        };
        self.open_brackets = is_bracketed.into();
        at += self.open_brackets;
        let mut items = Vec::with_capacity(8);
        let mut commas = Commas::default();
        loop {
            at = self.plain_items(at, &mut items, &mut commas);
            self.resume(at);
            if !self.is_hash_name() {
                self.no_item_in_comment()?;
                if self.token.kind == TokenKind::End || is_bracketed && self.at_sign(b')') {
                    break;
                }
            }
            let start = self.token.start;
            self.item(&mut items)?;
            self.no_item_in_comment()?;
            if !self.at_sign(b',') {
                break;
            }
            at = self.token.end;
            commas.note(self, start);
        }
        if is_bracketed {
            self.close_bracket()?;
        }
        commas.check(self)?;
        match items.as_slice() {
            [] => self.expected("an item"),
            [only] if only.name.contains(';') && only.span.range().len() == only.name.len() => {
                fault(
                    FaultKind::Syntax,
                    only.span,
                    "items are parted by commas, not semicolons; write `a, b, c`",
                )
            }
            _ => Ok(items),
        }
    }

    /// Takes the items that are a plain word, a comma and a space, as most are. Returns their end.
    fn plain_items(&self, mut at: usize, items: &mut Vec<ItemDraft>, commas: &mut Commas) -> usize {
        loop {
            let start = at + usize::from(self.byte(at) == b' ');
            let end = self.plain_end(start);
            let goes_on = self.byte(end) == b','
                && self.byte(end + 1) == b' '
                && self.byte(end + 2).is_ascii_alphanumeric();
            if end == start || !goes_on || items.len() >= caps::ITEMS {
                return at;
            }
            let mut item = ItemDraft::from(&self.text[start..end]);
            item.span = Span::new(start, end);
            items.push(item);
            (at, commas.is_mixed) = (end + 1, true);
        }
    }

    /// Whether the `#` at the current token begins an item, as in `#1, #2`, and no comment.
    fn is_hash_name(&self) -> bool {
        self.byte(self.token.start) == b'#' && !self.opens_comment(self.token.start)
    }

    /// Whether the `#` at this offset follows two spaces, or is set off by a tab.
    pub(super) fn opens_comment(&self, at: usize) -> bool {
        let before = &self.text.as_bytes()[..at];
        matches!(before, [.., b' ' | b'\t', b' ' | b'\t'])
            || before.ends_with(b"\t") && self.byte(at + 1).is_ascii_whitespace()
    }

    /// One item or range, with its marks.
    fn item(&mut self, items: &mut Vec<ItemDraft>) -> Parsed<()> {
        let (token, first) = (self.token, items.len());
        let end = if token.kind == TokenKind::Quoted {
            token.end
        } else {
            self.bare_item_end(token.start)?
        };
        let (written, span) = (&self.text[token.start..end], Span::new(token.start, end));
        let mut add = |name: Name| {
            let mut item = ItemDraft::from(name);
            item.span = span;
            items.push(item);
        };
        match split_range(written) {
            _ if token.kind == TokenKind::Quoted => add(self.name(token)),
            _ if written.is_empty() => {
                return fault(
                    FaultKind::Syntax,
                    token.span(),
                    "an item is missing before this; write it, or remove its comma",
                );
            }
            None => add(bare_name(written)),
            Some(ends) => whole_range(ends, span)?.for_each(|number| add(number_name(number))),
        }
        if items.len() > caps::ITEMS {
            return fault(FaultKind::TooLarge, span, too_many_items());
        }
        self.resume(end);
        let (mut number, mut rows) = (None, None);
        loop {
            if number.is_none() && self.source(self.token) == "=" {
                self.advance();
                number = Some(self.given_number()?);
            } else if rows.is_none() && self.take_sign(b'*') {
                rows = Some(self.bounds()?);
            } else {
                break;
            }
        }
        items[first..].iter_mut().for_each(|item| (item.number, item.rows) = (number, rows));
        Ok(())
    }

    fn given_number(&mut self) -> Parsed<logigrid_core::Decimal> {
        let negative = self.take_sign(b'-');
        if !negative {
            self.take_sign(b'+');
        }
        if self.token.kind != TokenKind::Number {
            return self.expected("a number (or quotes around an item that holds `=`)");
        }
        let token = self.advance();
        self.decimal(token).map(|number| if negative { -number } else { number })
    }

    /// `2` or `1..3`.
    pub(super) fn bounds(&mut self) -> Parsed<Bounds> {
        let start = self.token.start;
        let count = |parser: &Self, at| {
            let end = parser.skip(at, |byte| byte.is_ascii_digit());
            match parser.text[at..end].parse::<u32>() {
                Ok(count) => Ok((count as usize, end)),
                Err(_) if end > at => fault(
                    FaultKind::TooLarge,
                    Span::new(at, end),
                    "this count is too large; use a smaller one",
                ),
                Err(_) => fault(
                    FaultKind::Syntax,
                    Span::new(at, at + 1),
                    "a count is needed here, as in `2` or `1..3`; an item that holds `*` goes in double quotes",
                ),
            }
        };
        let (min, mut end) = count(self, start)?;
        let mut max = min;
        let dots = self.skip_spaces(end);
        if let Some(sign) = ["..", "…"].iter().find(|sign| self.text[dots..].starts_with(**sign))
        {
            (max, end) = count(self, self.skip_spaces(dots + sign.len()))?;
        }
        self.resume(end);
        let mut bounds = Bounds::new(min, max);
        bounds.span = self.since(start);
        Ok(bounds)
    }

    /// Where an item without quotes ends, less any spaces after it.
    fn bare_item_end(&self, start: usize) -> Parsed<usize> {
        let (mut at, mut open) = (start, 0_usize);
        loop {
            at = self.skip(at, |byte| {
                !matches!(
                    byte,
                    b',' | b'=' | b'*' | b'\n' | b'#' | b'"' | b'(' | b')' | 0xc3 | 0xe2 | 0xef
                )
            });
            let rest = &self.text[at..];
            match self.byte(at) {
                b'(' => open += 1,
                b')' if open > 0 || self.open_brackets == 0 => open = open.saturating_sub(1),
                b'#' if !self.opens_comment(at) => {}
                _ if rest.starts_with(['"', '“', '”']) => {
                    let message = "this quote does not enclose a whole item; close it, or put the item in double quotes and write `\\\"` inside";
                    return fault(FaultKind::Syntax, Span::new(at, at + 1), message);
                }
                0x80.. if !rest.starts_with('，') && !self.is_times_sign(at) => {}
                _ => break,
            }
            at += 1;
        }
        let end = start + self.text[start..at].trim_end().len();
        if open > 0 {
            let message = "this item leaves a bracket open; an item that holds `,` `=` or `*` goes in double quotes";
            return fault(FaultKind::Syntax, Span::new(start, end), message);
        }
        Ok(end)
    }

    /// Whether a `×` stands for `*`, as in `Monday × 2` but not in `4×4` or `4 × 4`.
    fn is_times_sign(&self, at: usize) -> bool {
        self.text[at..].starts_with('×')
            && self.text[..at].ends_with([' ', '\t'])
            && self.text[..at].trim_end().ends_with(char::is_alphabetic)
            && self.byte(self.skip_spaces(at + '×'.len_utf8())).is_ascii_digit()
    }
}

/// Tells `1,2,3` from `1,000, 2,000` and `1,5, 2,5`.
#[derive(Default)]
struct Commas {
    /// The first comma between two digits.
    in_number: Option<usize>,
    /// Whether the commas cannot all be alike.
    is_mixed: bool,
}

impl Commas {
    /// Notes the comma that is the current token, after the item that begins at `start`.
    fn note(&mut self, parser: &Parser<'_>, start: usize) {
        let at = parser.token.start;
        if parser.byte(at + 1) == b' ' || parser.byte(at + 1) == b'\t' {
            self.is_mixed |= parser.token_at(at + 1).kind != TokenKind::End;
            return;
        }
        let item = &parser.text[start..at];
        let before = item.trim_end_matches(|letter: char| letter.is_ascii_digit());
        if before.len() < item.len()
            && parser.byte(at + 1).is_ascii_digit()
            && !before
                .ends_with(|letter: char| letter.is_alphabetic() || matches!(letter, '.' | ':'))
        {
            self.in_number.get_or_insert(at);
            let next =
                &parser.text.as_bytes()[at + 1..parser.skip(at + 1, |byte| byte.is_ascii_digit())];
            self.is_mixed |= matches!(next, [b'0', _, _]) && item.len() - before.len() < 3
                || before.ends_with(['$', '€', '£', '¥']);
        }
    }

    fn check(&self, parser: &Parser<'_>) -> Parsed<()> {
        match self.in_number {
            Some(at) if self.is_mixed => Err(parser.comma_in_number(at).into()),
            _ => Ok(()),
        }
    }
}

fn split_range(written: &str) -> Option<(&str, &str)> {
    if !written.bytes().any(|byte| byte == b'.' || byte == 0xe2) {
        return None;
    }
    let ends_in_digit =
        |(low, _): &(&str, &str)| low.trim_end().ends_with(|last: char| last.is_ascii_digit());
    written.split_once("..").or_else(|| written.split_once('…').filter(ends_in_digit))
}

fn whole_range((low, high): (&str, &str), span: Span) -> Parsed<std::ops::RangeInclusive<i64>> {
    let whole = |end: &str| bare_name(end).parse::<i128>();
    let (Ok(low), Ok(high)) = (whole(low), whole(high)) else {
        let message = "a range joins two whole numbers, as in `1..5`; an item that holds `..` goes in double quotes";
        return fault(FaultKind::Syntax, span, message);
    };
    if low.unsigned_abs().max(high.unsigned_abs()) > caps::MAGNITUDE as u128 {
        fault(FaultKind::TooLarge, span, "a number has more than 18 digits; use smaller ones")
    } else if low > high {
        fault(
            FaultKind::Syntax,
            span,
            format!("this range runs backwards; write `{high}..{low}`, or list its items"),
        )
    } else if high - low >= caps::ITEMS as i128 {
        fault(FaultKind::TooLarge, span, too_many_items())
    } else {
        Ok(low as i64..=high as i64)
    }
}

fn number_name(number: i64) -> Name {
    match usize::try_from(number) {
        Ok(digit @ 0..10) => "0123456789"[digit..=digit].into(),
        _ => number.to_string().into(),
    }
}

fn too_many_items() -> String {
    format!("a category may have at most {} items; use fewer", caps::ITEMS)
}
