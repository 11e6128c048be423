//! After a slip: says what was probably meant, finds the next line, and keeps the slip from
//! causing false reports about other lines.

use std::ops::Range;

use logigrid_core::{About, Draft, Error, Fault, FaultKind, Puzzle, Span, caps};

use super::Parsed;
use super::lexer::{Parser, Token, TokenKind, fault};
use super::lines::HEADINGS;
use super::spelling::is_keyword;

/// Past this many faults, the text is probably no puzzle at all.
const MOST_FAULTS: usize = 100;

/// What the draft lacks for want of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lost {
    Statement,
    /// A list, definition or label, which other lines may use.
    Name,
    Category,
    Everything,
}

/// The lines that could not be read.
#[derive(Default)]
pub(super) struct Damage {
    faults: Vec<Fault>,
    worst: Option<Lost>,
    /// The lost lines that may have declared names.
    declarations: Vec<Range<usize>>,
    /// Whether a lost line may have tied down the truth of testimony or doubtful clues.
    spoke_of_truth: bool,
    /// Whether a lost line may have been the first category, which the others must fit.
    pub(super) lacks_rows: bool,
}

impl Damage {
    pub(super) fn is_beyond_repair(&self) -> bool {
        self.worst == Some(Lost::Everything)
    }

    pub(super) fn is_none(&self) -> bool {
        self.faults.is_empty()
    }

    /// Notes the fault of the line that begins at `start`, and moves the parser past that line.
    pub(super) fn record(
        &mut self,
        parser: &mut Parser<'_>,
        start: usize,
        mut fault: Fault,
        mut lost: Lost,
    ) {
        let (end, unclosed) = parser.extent(start);
        if let Some(open) = unclosed.filter(|_| fault.span.range().start >= end) {
            fault = Fault::new(FaultKind::Syntax, "this `(` is never closed; add its `)`")
                .at(open.span());
        }
        if self.faults.len() == MOST_FAULTS || parser.terms > 2 * caps::TERMS {
            lost = Lost::Everything;
        } else if lost > Lost::Statement {
            self.declarations.push(start..end);
        }
        let line = parser.text[start..end].to_lowercase();
        self.spoke_of_truth |=
            ["truth", "lying", "lies", "holds", "false"].iter().any(|word| line.contains(word));
        self.faults.push(fault);
        self.worst = self.worst.max(Some(lost));
        parser.variables.clear();
        parser.operands.clear();
        (parser.depth, parser.open_brackets) = (0, 0);
        parser.resume(end);
    }

    /// Checks the draft, and reports its faults together with those of the lost lines.
    pub(super) fn build(mut self, draft: Draft, text: &str) -> Result<Puzzle, Error> {
        if !self.is_beyond_repair() {
            match draft.build() {
                Ok(puzzle) if self.is_none() => return Ok(puzzle),
                Ok(_) => {}
                Err(error) => self.add_independent(error.faults(), text),
            }
        }
        Fault::sort(&mut self.faults);
        Err(Error::Invalid(self.faults))
    }

    /// Adds the faults that no lost line can have caused.
    fn add_independent(&mut self, faults: &[Fault], text: &str) {
        let lost_lines = self.declarations.iter().map(|line| text[line.clone()].to_lowercase());
        let declared = lost_lines.collect::<Vec<_>>().join("\n");
        let may_be_declared = |name: &str| {
            let name = name.to_lowercase();
            let is_whole_word = |(at, _)| {
                !declared[..at].ends_with(char::is_alphanumeric)
                    && !declared[at + name.len()..].starts_with(char::is_alphanumeric)
            };
            !name.is_empty() && declared.match_indices(&name).any(is_whole_word)
        };
        for fault in faults {
            let is_independent = match (&fault.about, fault.kind) {
                (Some(About::Name(name) | About::Label(name)), _) => !may_be_declared(name),
                (Some(About::DoubtfulClues), _) => self.worst < Some(Lost::Name),
                (Some(About::Rows), _) | (_, FaultKind::Shape) => !self.lacks_rows,
                (_, FaultKind::Unconstrained) => !self.spoke_of_truth,
                _ => true,
            };
            if is_independent {
                self.faults.push(with_heading_hint(fault.clone(), text));
            }
        }
    }
}

/// `Title: Love, actually` reads as a category; if it then does not fit, say why.
fn with_heading_hint(mut fault: Fault, text: &str) -> Fault {
    let written = text.get(fault.span.range()).unwrap_or_default();
    if let Some(heading) = HEADINGS.iter().find(|heading| written.eq_ignore_ascii_case(heading))
        && fault.kind == FaultKind::Shape
    {
        fault.message += &format!("; if this is no category, write `{heading}:` in lower case");
    }
    fault
}

impl Parser<'_> {
    /// Where the line that begins at `start` ends, and the first bracket that it leaves open.
    fn extent(&mut self, start: usize) -> (usize, Option<Token>) {
        self.open_brackets = 0;
        let (mut at, mut open, mut outermost) = (start, 0_usize, None);
        loop {
            let token = self.token_at(at);
            at = token.end;
            match token.kind {
                TokenKind::Sign(b'(') => {
                    outermost = outermost.filter(|_| open > 0).or(Some(token));
                    open += 1;
                }
                TokenKind::Sign(b')') => open = open.saturating_sub(1),
                TokenKind::End | TokenKind::Sign(b'|' | b'"') => {
                    let end = self.line_end(token.start);
                    at = self.skip_layout(end);
                    if open == 0 || at == self.text.len() || self.begins_line(at) {
                        return (end, outermost.filter(|_| open > 0));
                    }
                }
                _ => {}
            }
        }
    }

    /// Whether a new line begins here, and not the rest of one with a bracket open.
    fn begins_line(&self, at: usize) -> bool {
        let first = self.token_at(at);
        let next = self.token_at(first.end);
        let is_flush = self.byte(at - 1) == b'\n';
        let line = &self.text[at..self.line_end(at)];
        match next.kind {
            TokenKind::Sign(b'.' | b'?') => true,
            TokenKind::Sign(b')') => {
                is_flush
                    && first.kind == TokenKind::Number
                    && self.token_at(next.end).kind != TokenKind::End
            }
            TokenKind::Sign(b':') | TokenKind::Compare(_) => is_flush,
            _ => {
                self.is_word(next, "says")
                    || is_flush && line.contains("):")
                    || ["false", "phrase"].iter().any(|word| self.is_word(first, word))
            }
        }
    }

    /// Whether a line that begins `Name(` is a clue without its label, and no category.
    pub(super) fn looks_like_statement(&self, start: usize) -> bool {
        let first = self.token_at(self.token.end);
        let is_option = |word: &&str| self.is_word(first, word);
        let line = &self.text[start..self.line_end(start)];
        let after = line.split_once(')').map_or(":", |(_, after)| after.trim_start());
        !super::categories::OPTIONS.iter().chain(&["for"]).any(is_option) && !after.starts_with(':')
    }

    /// The fault of a line that is of no known sort.
    #[cold]
    pub(super) fn unknown_line(&self, start: usize, lost: &mut Lost) -> Parsed<()> {
        let line = self.text[start..self.line_end(start)].trim_end();
        let span = Span::new(start, start + line.len());
        let head =
            line.split_once(':').map(|(head, _)| head.trim_end()).filter(|head| head.len() < 80);
        let mut probe = Parser::new(line);
        let is_statement =
            probe.lone_clue("").is_ok_and(|clue| clue.statement.children().count() > 0)
                && probe.token.kind == TokenKind::End;
        let message = if is_statement {
            *lost = Lost::Statement;
            "this clue has no label; begin it with one, as in `1. …`".into()
        } else if line.starts_with(['{', '[']) && self.text[..start].trim().is_empty() {
            *lost = Lost::Everything;
            "this looks like JSON, and not `.lg` text; read it with `from_json`".into()
        } else if let Some(speaker) = head.and_then(|head| head.strip_suffix(" says")) {
            *lost = Lost::Name;
            format!(
                "a speaker's name that is not one word goes in double quotes; write `\"{speaker}\" says:`"
            )
        } else if let Some(name) = head
            .and_then(|head| head.split('(').next())
            .filter(|name| !name.is_empty() && !name.contains('"'))
        {
            format!(
                "a category's name that is not one word goes in double quotes; write `\"{}\"`",
                name.trim_end()
            )
        } else {
            "this line is of no known sort; write a category (`Pet: cat, dog`), a clue (`1. Amy is cat`) or a comment (`# …`)".into()
        };
        fault(FaultKind::Syntax, span, message)
    }

    /// Refuses a comment just before the current token, or at it, that may be an item, as `#3` in
    /// `red,  #3, green`.
    #[inline]
    pub(super) fn no_item_in_comment(&self) -> Parsed<()> {
        if self.token.start <= self.previous_end + 1 && self.byte(self.token.start) != b'#' {
            return Ok(());
        }
        let mut at = self.previous_end;
        loop {
            let start = self.skip(at, |byte| matches!(byte, b' ' | b'\t' | b'\n'));
            let is_comment = start < self.token.start || self.token.kind == TokenKind::End;
            if self.byte(start) != b'#' || start > self.token.start || !is_comment {
                return Ok(());
            }
            at = self.line_end(start);
            let (before, comment) = (&self.text[..start], &self.text[start + 1..at]);
            let before = before.trim_end_matches([' ', '\t']);
            let (item, others) = comment.split_once(',').unzip();
            let item = item.unwrap_or(comment).trim_end();
            let is_word = !item.contains(char::is_whitespace);
            let may_be_item = match item.chars().next() {
                Some(first) if !first.is_alphanumeric() => false,
                Some(_) if self.open_brackets == 0 && before.ends_with([',', ':']) => true,
                Some('0'..='9') => is_word || others.is_some(),
                Some(_) => is_word && others.is_some() && !before.ends_with('\n'),
                None => false,
            };
            if may_be_item {
                let message = "this `#` may begin an item or a comment; put the item in double quotes, or a space after the `#` of a comment";
                return fault(
                    FaultKind::Ambiguous,
                    Span::new(start, start + 1 + item.len()),
                    message,
                );
            }
        }
    }

    /// The fault of a comma at this offset that may be part of a number.
    #[cold]
    pub(super) fn comma_in_number(&self, at: usize) -> Fault {
        let start = self.text[..at].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
        let end = self.skip(at + 1, |byte| byte.is_ascii_digit());
        let (whole, rest) = (&self.text[start..at], &self.text[at + 1..end]);
        let message = if rest.len() == 3 {
            format!(
                "the comma in `{whole},{rest}` may be a thousands separator; put the whole item in double quotes, as in `\"$1,000\"`, write `{whole}{rest}`, or add a space to part two items"
            )
        } else {
            format!(
                "the comma in `{whole},{rest}` may be a decimal comma; write `{whole}.{rest}`, or add a space to part two items"
            )
        };
        Fault::new(FaultKind::Ambiguous, message).at(Span::new(start, end))
    }

    /// The fault of finding the current token where `wanted` should be.
    #[cold]
    pub(super) fn expected<T>(&self, wanted: &str) -> Parsed<T> {
        Err(self.unexpected_token(wanted).into())
    }

    /// Not generic, so that all callers share one copy.
    fn unexpected_token(&self, wanted: &str) -> Fault {
        let token = self.token;
        let before = &self.text[..token.start];
        let follows_digit = before.ends_with(|last: char| last.is_ascii_digit());
        if self.source(token) == "," && follows_digit && self.byte(token.end).is_ascii_digit() {
            return self.comma_in_number(token.start);
        }
        let found: String = self.source(token).chars().take(40).collect();
        let follows_name = before.trim_end_matches([' ', '\t']).ends_with(char::is_alphanumeric);
        let cure = match (token.kind, found.to_lowercase().as_str()) {
            (TokenKind::End, _) if self.open_brackets > 0 => "a `(` is never closed; add its `)`",
            (TokenKind::End, _) => {
                let message = format!(
                    "the line ends where {wanted} should be; finish it, or open a bracket to go on below"
                );
                return Fault::new(FaultKind::Syntax, message).at(token.span());
            }
            (TokenKind::Sign(b'"'), _) => "this quote is never closed; add a second `\"`",
            (TokenKind::Sign(b'\''), _) => "names take double quotes; write `\"…\"`",
            (TokenKind::Sign(b'/'), _) => "there is no division; multiply the other side instead",
            (TokenKind::Sign(b'&'), _) => {
                "`&` joins nothing here; write `and`, or put the name in double quotes"
            }
            (TokenKind::Sign(b'!' | b'~'), _) => "this sign negates nothing here; write `not`",
            (TokenKind::Sign(b'|'), _) if self.open_brackets > 0 => {
                "a bracket is still open at this `|`; close it before the wording, or write `or`"
            }
            (TokenKind::Sign(b'|'), _) => {
                "a wording follows a whole statement and ` | `, with its spaces; to join statements, write `or`"
            }
            (TokenKind::Sign(b')' | b']'), _) if self.open_brackets == 0 => {
                "this bracket closes nothing; remove it"
            }
            (_, "else") => "there is no `else`; write `(if p then q) and (if not p then r)`",
            (_, "isn't" | "isnt" | "isn’t") => "this word is not known; write `is not`",
            (_, "implies") => "there is no `implies`; write `if p then q`",
            (_, "nor") => "there is no `nor`; write `a is none of (b, c)`",
            (_, "not") => {
                "`not` cannot stand here; write `a is not b`, put `not …` in brackets, or quote it as a name"
            }
            (TokenKind::Word | TokenKind::Number, word) if follows_name && !is_keyword(word) => {
                let message = format!(
                    "expected {wanted} before `{found}`; a name of several words goes in double quotes, and a wording after ` | `"
                );
                return Fault::new(FaultKind::Syntax, message).at(token.span());
            }
            _ => {
                let message = format!(
                    "expected {wanted} and found `{found}`; a name that holds signs or is a keyword goes in double quotes"
                );
                return Fault::new(FaultKind::Syntax, message).at(token.span());
            }
        };
        Fault::new(FaultKind::Syntax, cure).at(token.span())
    }
}
