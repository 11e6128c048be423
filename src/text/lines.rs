//! Tells each line's sort from how it begins, and reads it into the draft.

use logigrid_core::{
    ClueDraft, ClueHead, Comparator, Definition, Direction, Draft, Expr, ExprKind, FaultKind,
    ListDraft, Name, Phrase, Span, caps,
};

use super::Parsed;
use super::expressions::Level;
use super::lexer::{Parser, Token, TokenKind, fault};
use super::recovery::{Damage, Lost};
use super::spelling::{bare_name, is_keyword, prose};
use crate::input::written_in;

/// The words that begin a line of their own sort, before a colon.
pub(super) const HEADINGS: [&str; 9] =
    ["title", "story", "ask", "truthful", "lying", "maximize", "minimize", "maximise", "minimise"];

/// The draft of all sound lines, and what was wrong with the others.
pub(super) fn read(text: &str) -> (Draft, Damage) {
    let first = read_with(Parser::new(text));
    let categories = first.0.categories.iter().map(|category| &category.name);
    let names = categories.chain(first.0.definitions.iter().map(|definition| &definition.name));
    let keyword_names: Vec<_> = names.filter(|name| is_keyword(name)).cloned().collect();
    if keyword_names.is_empty() {
        first
    } else {
        drop(first);
        read_with(Parser { keyword_names, ..Parser::new(text) })
    }
}

fn read_with(mut parser: Parser<'_>) -> (Draft, Damage) {
    let (mut draft, mut damage) = (Draft::new(), Damage::default());
    draft.categories.reserve(8);
    while parser.skip_blank_lines() && !damage.is_beyond_repair() {
        let (start, mut lost) = (parser.token.start, Lost::Category);
        let line = parser.line(&mut draft, &mut lost).and_then(|()| parser.end_of_line());
        if let Err(fault) = line {
            damage.lacks_rows |= lost == Lost::Category && draft.categories.is_empty();
            damage.record(&mut parser, start, *fault, lost);
        }
    }
    (draft, damage)
}

impl Parser<'_> {
    /// Reads one line. `lost` is kept at what the draft would lack if it failed.
    fn line(&mut self, draft: &mut Draft, lost: &mut Lost) -> Parsed<()> {
        let start = self.token.start;
        if let Some((head, span)) = self.clue_head() {
            *lost = Lost::Statement;
            let (statement, wording, result) = match self.worded() {
                Ok((statement, wording)) => (statement, wording, Ok(())),
                // The label stays known, for `holds` and for finding a second use of it.
                Err(fault) => (stand_in(), None, Err(fault)),
            };
            if draft.clues.is_empty() {
                draft.clues.reserve(((self.text.len() - start) / 16).min(64));
            }
            draft.clues.push(clue(head, span, statement, wording));
            return at_most(&draft.clues, caps::CLUES, "clues", span, lost).and(result);
        }
        self.resume(start);
        if let Some(label) = self.choice_label(start) {
            *lost = Lost::Statement;
            return self.choice(label, &mut draft.questions);
        } else if !matches!(
            self.token.kind,
            TokenKind::Word | TokenKind::Quoted | TokenKind::Number
        ) {
            return self.unknown_line(start, lost);
        }
        let first = self.advance();
        match self.token.kind {
            TokenKind::Sign(b':') if self.is_heading(first) => {
                *lost = Lost::Statement;
                self.headed(first, draft)
            }
            TokenKind::Sign(b':' | b'(')
                if self.at_sign(b':') || !self.looks_like_statement(start) =>
            {
                let category = self.category(first)?;
                self.terms += category.items.len();
                draft.categories.push(category);
                at_most(&draft.categories, caps::CATEGORIES, "categories", first.span(), lost)
            }
            TokenKind::Compare(Comparator::Equal) => {
                *lost = Lost::Name;
                self.advance();
                let mut list = ListDraft::new(self.name(first), self.listed()?);
                list.span = first.span();
                draft.lists.push(list);
                at_most(&draft.lists, caps::DECLARATIONS, "lists", first.span(), lost)
            }
            _ if self.is_word(first, "ask") && self.is_word(self.token, "if") => {
                *lost = Lost::Statement;
                self.question(first, &mut draft.questions)
            }
            _ if self.is_word(first, "define") => {
                *lost = Lost::Name;
                draft.definitions.push(self.definition()?);
                at_most(&draft.definitions, caps::DECLARATIONS, "definitions", first.span(), lost)
            }
            _ if self.is_word(first, "phrase") => {
                *lost = Lost::Statement;
                draft.phrases.push(self.phrase()?);
                at_most(&draft.phrases, caps::DECLARATIONS, "phrases", first.span(), lost)
            }
            _ if self.is_word(first, "written") && self.is_word(self.token, "in") => {
                *lost = Lost::Statement;
                let code = self.rest_of_line();
                let language = written_in(code.trim_start_matches(':').trim());
                draft.language = language.map_err(|fault| fault.at(first.span()))?;
                Ok(())
            }
            _ if self.is_word(first, "false")
                && ["clues", "clue"].iter().any(|word| self.is_word(self.token, word)) =>
            {
                self.advance();
                *lost = Lost::Statement;
                self.colon()?;
                once(&mut draft.false_clues, self.bounds()?, first, "`false clues`")
            }
            _ => self.unknown_line(start, lost),
        }
    }

    pub(super) fn lone_clue(&mut self, label: &str) -> Parsed<ClueDraft> {
        let start = self.token.start;
        let (head, span) = self.clue_head().unwrap_or_else(|| {
            self.resume(start);
            (ClueHead::Plain(label.into()), self.token.span())
        });
        self.worded().map(|(statement, wording)| clue(head, span, statement, wording))
    }

    /// Takes `7.`, `7)`, `7?` or `Aria says:`, if the line begins so.
    pub(super) fn clue_head(&mut self) -> Option<(ClueHead, Span)> {
        let start = self.token.start;
        let end =
            self.skip(start, |byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80);
        let (label, mark) = (&self.text[start..end], self.byte(end));
        // `1.5 < n` has no label.
        let is_fraction = mark == b'.' && self.byte(end + 1).is_ascii_digit();
        if end > start
            && matches!(mark, b'.' | b')' | b'?')
            && !is_fraction
            && (label.is_ascii() || !label.contains(['：', '（', '“']))
        {
            self.resume(end + 1);
            let head = if mark == b'?' { ClueHead::Doubtful } else { ClueHead::Plain };
            return Some((head(label.into()), Span::new(start, end)));
        } else if mark == b':' && !self.byte(end + 1).is_ascii_digit() {
            return None;
        }
        self.resume(start);
        let next = self.token_at(self.token.end);
        if next.kind != TokenKind::Sign(b'[') && !self.is_word(next, "says") {
            return None;
        } else if self.token.kind == TokenKind::Number {
            self.token.kind = TokenKind::Word;
        }
        let speaker = self.expr_at(Level::Term).ok()?;
        let span = speaker.span();
        (self.take_word("says") && self.take_sign(b':')).then_some((ClueHead::Says(speaker), span))
    }

    /// A statement, and the wording after it.
    pub(super) fn worded(&mut self) -> Parsed<(Expr, Option<String>)> {
        self.push_expr(Level::If)?;
        let bar = self.token;
        let is_set_off =
            || bar.start > self.previous_end && self.byte(bar.end).is_ascii_whitespace();
        let wording = (self.at_sign(b'|') && is_set_off()).then(|| self.rest_of_line());
        self.end_of_line()?;
        Ok((self.pop()?, wording.filter(|wording| !wording.is_empty())))
    }

    /// The literal text after the current token.
    pub(super) fn rest_of_line(&mut self) -> String {
        let (start, end) = (self.token.end, self.line_end(self.token.end));
        self.resume(end);
        prose(&self.text[start..end])
    }

    /// In another letter case a heading may be a category, as in `Title: Emma, Dune`. It is one if
    /// what follows reads as several items, and not as a sentence.
    fn is_heading(&self, word: Token) -> bool {
        let Some(heading) = HEADINGS.iter().find(|heading| self.is_word(word, heading)) else {
            return false;
        };
        let rest = self.text[self.token.end..self.line_end(self.token.end)].trim();
        let rest = rest.split_once("| ").filter(|_| *heading == "ask").map_or(rest, |it| it.0);
        let mut depth = 0;
        let parts_items = |letter: char| {
            depth +=
                i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
            depth == 0 && letter == ','
        };
        let is_range = rest.contains("..") && rest.ends_with(|last: char| last.is_ascii_digit());
        let is_link = rest.starts_with("of ") && rest.split_whitespace().count() == 2;
        let is_sentence = *heading == "story" && rest.ends_with(['.', '!', '?']);
        self.source(word) == *heading
            || is_sentence
            || !(is_range || is_link || rest.trim_end_matches(',').chars().any(parts_items))
    }

    fn headed(&mut self, heading: Token, draft: &mut Draft) -> Parsed<()> {
        let word = self.source(heading).to_ascii_lowercase();
        if word == "title" {
            return once(&mut draft.title, self.rest_of_line(), heading, "title");
        } else if word == "story" {
            draft.story.push(self.rest_of_line());
            return self.count_terms(2);
        } else if word == "ask" {
            return self.question(heading, &mut draft.questions);
        }
        self.advance();
        match word.as_str() {
            "truthful" => draft.truthful.extend(self.listed()?),
            "lying" => draft.lying.extend(self.listed()?),
            _ => {
                let direction =
                    if word.starts_with("max") { Direction::Maximize } else { Direction::Minimize };
                return once(
                    &mut draft.objective,
                    (direction, self.last_expr()?),
                    heading,
                    "objective",
                );
            }
        }
        Ok(())
    }

    /// An expression that ends its line.
    fn last_expr(&mut self) -> Parsed<Expr> {
        self.expr().and_then(|expr| self.end_of_line().map(|()| expr))
    }

    /// Items parted by commas, in brackets or not.
    fn listed(&mut self) -> Parsed<Vec<Expr>> {
        let is_bracketed = self.at_sign(b'(');
        if is_bracketed {
            self.open_bracket();
        }
        let mut items = Vec::new();
        self.no_item_in_comment()?;
        while self.token.kind != TokenKind::End && !self.at_sign(b')') {
            items.push(self.listed_item()?);
            self.no_item_in_comment()?;
            if !self.take_sign(b',') {
                break;
            }
            self.no_item_in_comment()?;
        }
        if is_bracketed {
            self.close_bracket()?;
        } else if items.is_empty() {
            return self.expected("an item");
        }
        Ok(items)
    }

    /// Only an item can stand here, so a number or several words need no quotes.
    fn listed_item(&mut self) -> Parsed<Expr> {
        let (start, mut end) = (self.token.start, self.token);
        while matches!(
            end.kind,
            TokenKind::Word
                | TokenKind::Number
                | TokenKind::Sign(b'-' | b'.' | b'&' | b'/' | b'\'')
        ) {
            end = self.token_at(end.end);
        }
        let written = self.text[start..end.start].trim_end();
        if written.is_empty()
            || written.contains('\n')
            || !matches!(end.kind, TokenKind::End | TokenKind::Sign(b',' | b')'))
        {
            return self.expr_at(Level::Term);
        }
        self.count_terms(2)?;
        self.resume(start + written.len());
        Ok(Expr::name(bare_name(written)).at(self.since(start)))
    }

    fn definition(&mut self) -> Parsed<Definition> {
        let (name, span) = self.declared_name("the definition's name")?;
        if !self.at_sign(b'(') {
            return self.expected("`(`, even with no parameters,");
        }
        self.open_bracket();
        while !self.at_sign(b')') {
            let parameter = self.variable()?;
            self.variables.push(parameter);
            if !self.take_sign(b',') {
                break;
            }
        }
        self.close_bracket()?;
        self.colon()?;
        let (body, wording) = self.worded()?;
        let mut definition = Definition::new(name, std::mem::take(&mut self.variables), body);
        (definition.wording, definition.span) = (wording, span);
        Ok(definition)
    }

    fn phrase(&mut self) -> Parsed<Phrase> {
        let (category, span) = self.declared_name("a category")?;
        let mut role = String::new();
        while matches!(self.token.kind, TokenKind::Word | TokenKind::Quoted) {
            let word = self.advance();
            let name = self.name(word);
            role +=
                &if word.kind == TokenKind::Word { name.to_lowercase() } else { name.to_string() };
            role.push(' ');
        }
        if !self.at_sign(b':') || role.pop().is_none() {
            return self.expected("the rest of `phrase Category role: words`");
        }
        let mut phrase = Phrase::new(category, role, self.rest_of_line());
        phrase.span = span;
        Ok(phrase)
    }

    fn declared_name(&mut self, what: &str) -> Parsed<(Name, Span)> {
        if !matches!(self.token.kind, TokenKind::Word | TokenKind::Quoted) {
            return self.expected(what);
        }
        let token = self.advance();
        Ok((self.name(token), token.span()))
    }

    pub(super) fn colon(&mut self) -> Parsed<()> {
        if self.take_sign(b':') { Ok(()) } else { self.expected("`:`") }
    }

    #[inline]
    fn end_of_line(&mut self) -> Parsed<()> {
        if self.token.kind == TokenKind::End { Ok(()) } else { self.padded_end() }
    }

    fn padded_end(&mut self) -> Parsed<()> {
        // A spreadsheet pads its rows with commas, and a writer ends a sentence with a stop.
        let (last, previous_end) = (self.token, self.previous_end);
        while self.take_sign(b',') || self.take_sign(b'.') || self.take_sign(b';') {}
        if self.token.kind == TokenKind::End {
            return Ok(());
        }
        (self.token, self.previous_end) = (last, previous_end);
        self.expected("the end of the line")
    }

    pub(super) fn end_of_text(&mut self) -> Parsed<()> {
        self.end_of_line()?;
        if self.skip_blank_lines() {
            let message = "only one line is read here; give the others on their own";
            return fault(FaultKind::Syntax, self.token.span(), message);
        }
        Ok(())
    }
}

fn clue(head: ClueHead, span: Span, statement: Expr, wording: Option<String>) -> ClueDraft {
    let mut clue = ClueDraft::new(head, statement);
    (clue.wording, clue.span) = (wording, span);
    clue
}

/// A statement with no fault, in place of one that could not be read.
pub(super) fn stand_in() -> Expr {
    let zero = || Expr::from(0);
    Expr::new(ExprKind::Op(logigrid_core::Op::Compare(Comparator::Equal), vec![zero(), zero()]))
}

fn once<T>(slot: &mut Option<T>, value: T, at: Token, what: &str) -> Parsed<()> {
    if slot.is_some() {
        return fault(
            FaultKind::Duplicate,
            at.span(),
            format!("a puzzle has one {what} line; keep one"),
        );
    }
    *slot = Some(value);
    Ok(())
}

/// Ends the reading once there are more `parts` than the cap.
fn at_most<T>(parts: &[T], cap: usize, what: &str, span: Span, lost: &mut Lost) -> Parsed<()> {
    if parts.len() <= cap {
        return Ok(());
    }
    *lost = Lost::Everything;
    fault(FaultKind::TooLarge, span, format!("a puzzle may have at most {cap} {what}; use fewer"))
}
