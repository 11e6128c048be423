//! Reads what stands between operators: names, numbers, lists, calls and quantifiers.

use logigrid_core::{Binder, Decimal, Expr, ExprKind, FaultKind, Name, Quantifier, Span};

use super::Parsed;
use super::expressions::{Bookmark, DEEPEST, Level};
use super::lexer::{Parser, Token, TokenKind, fault};
use super::spelling::{bare_name, is_keyword};

impl Parser<'_> {
    pub(super) fn number(&mut self) -> Parsed<()> {
        let token = self.advance();
        self.operands.push(Expr::from(self.decimal(token)?).at(token.span()));
        Ok(())
    }

    pub(super) fn decimal(&self, token: Token) -> Parsed<Decimal> {
        let parsed = self.source(token).parse::<Decimal>();
        parsed.map_err(|error| Box::new(error.faults()[0].clone().at(token.span())))
    }

    /// `(a)`, or a list: `(a, b)`, `(a,)`.
    pub(super) fn bracketed(&mut self) -> Parsed<()> {
        let mark = self.mark();
        self.open_bracket();
        let is_empty = self.at_sign(b')');
        if self.members()? || is_empty {
            self.join(mark, ExprKind::List);
        }
        Ok(())
    }

    /// Reads all up to the closing bracket, and tells whether there was a comma.
    fn members(&mut self) -> Parsed<bool> {
        let mut has_comma = false;
        self.no_item_in_comment()?;
        while !self.at_sign(b')') {
            self.push_expr(Level::If)?;
            if !self.take_sign(b',') {
                break;
            }
            self.no_item_in_comment()?;
            has_comma = true;
        }
        self.close_bracket().map(|()| has_comma)
    }

    #[inline]
    pub(super) fn named(&mut self) -> Parsed<()> {
        let (mark, token) = (self.mark(), self.advance());
        if matches!(self.token.kind, TokenKind::Word | TokenKind::Number | TokenKind::Quoted)
            && self.is_misplaced(token)
            || token.end - token.start == 3 && self.source(token) == "not"
        {
            self.token = token;
            return self.expected("a name, a number or `(`");
        }
        if self.at_sign(b'(') { self.call(token, mark) } else { self.leaf(token) }
    }

    /// Whether a keyword stands in place of the operand that is the current token. With no operand
    /// after it, as in `Amy is in`, it can only be a name.
    fn is_misplaced(&self, word: Token) -> bool {
        is_keyword(self.source(word)) && !is_keyword(self.source(self.token))
    }

    #[inline]
    fn leaf(&mut self, token: Token) -> Parsed<()> {
        let name = self.name(token);
        let expr = if self.at_sign(b'[') {
            Expr::new(ExprKind::Item(name, self.bracketed_item()?))
        } else if token.kind == TokenKind::Word && self.variables.contains(&name) {
            Expr::new(ExprKind::Variable(name))
        } else {
            Expr::new(ExprKind::Name(name))
        };
        self.operands.push(expr.at(self.since(token.start)));
        Ok(())
    }

    fn call(&mut self, name: Token, mark: Bookmark) -> Parsed<()> {
        self.open_bracket();
        if let Some(quantifier) = self.quantifier_ahead(name) {
            return self.quantified(quantifier, mark);
        } else if self.token.kind == TokenKind::Number && self.is_word(name, "holds") {
            self.keep_label();
        }
        self.members()?;
        let name = self.name(name);
        self.join(mark, |arguments| ExprKind::Call(name, arguments));
        Ok(())
    }

    /// As a number, the label `07` would lose its zero.
    fn keep_label(&mut self) {
        let label = self.token;
        if self.decimal(label).ok().is_none_or(|read| read.to_string() != self.source(label)) {
            self.token.kind = TokenKind::Word;
        }
    }

    fn quantifier_ahead(&self, name: Token) -> Option<Quantifier> {
        use Quantifier::{All, Any, Count, Max, Min, Sum, Which};
        let quantifier = [All, Any, Count, Sum, Min, Max, Which]
            .into_iter()
            .find(|known| self.is_word(name, known.as_str()))?;
        let mut variable = self.token;
        while variable.kind == TokenKind::Word {
            let next = self.token_at(variable.end);
            if next.kind != TokenKind::Sign(b',') {
                let binds = next.kind == TokenKind::Sign(b':') || self.is_word(next, "in");
                return binds.then_some(quantifier);
            }
            variable = self.token_at(next.end);
        }
        None
    }

    fn quantified(&mut self, quantifier: Quantifier, mark: Bookmark) -> Parsed<()> {
        let (outer, mut binders) = (self.variables.len(), Vec::new());
        while binders.is_empty() || self.take_sign(b',') {
            let name = self.variable()?;
            let has_range = self.take_word("in");
            if has_range {
                self.push_expr(Level::Term)?;
            }
            self.bind(name, has_range, &mut binders);
        }
        if !self.take_sign(b':') {
            return self.expected("`:`");
        }
        self.push_expr(Level::If)?;
        self.variables.truncate(outer);
        self.take_sign(b',');
        self.close_bracket()?;
        self.join(mark, |mut body| {
            ExprKind::Quantifier(quantifier, binders, Box::new(body.remove(0)))
        });
        Ok(())
    }

    fn bind(&mut self, name: Name, has_range: bool, binders: &mut Vec<Binder>) {
        binders.push(Binder::new(&name, self.operands.pop_if(|_| has_range)));
        self.variables.push(name);
    }

    pub(super) fn variable(&mut self) -> Parsed<Name> {
        if self.token.kind != TokenKind::Word {
            return self.expected("a variable of one word, such as `x`,");
        } else if self.variables.len() > DEEPEST {
            let message = format!("more than {DEEPEST} variables are in force here; use fewer");
            return fault(FaultKind::TooLarge, self.token.span(), message);
        }
        let token = self.advance();
        Ok(self.name(token))
    }

    /// The name between `[`, which is the current token, and its `]`.
    fn bracketed_item(&mut self) -> Parsed<Name> {
        let open = self.token;
        let first = self.token_at(open.end);
        let close = self.skip_spaces(first.end);
        if first.kind == TokenKind::Quoted && self.byte(close) == b']' {
            self.resume(close + 1);
            return Ok(self.name(first));
        }
        let (mut at, mut depth) = (open.end, 1);
        while depth > 0 {
            at = self.skip(at, |byte| !matches!(byte, b'[' | b']' | b'\n'));
            match self.byte(at) {
                b'[' => depth += 1,
                b']' => depth -= 1,
                _ if depth == 1 && self.item_goes_on(at) => {}
                _ => {
                    let span = Span::new(open.start, open.end);
                    return fault(FaultKind::Syntax, span, "this `[` is never closed; add its `]`");
                }
            }
            at += 1;
        }
        self.resume(at);
        Ok(bare_name(self.text[open.end..at - 1].trim()))
    }

    /// Whether one of the two lines after this line end closes a `[`.
    fn item_goes_on(&self, line_end: usize) -> bool {
        let stop = |at: usize| self.skip(at + 1, |byte| !matches!(byte, b'[' | b']' | b'\n'));
        let first = stop(line_end);
        self.byte(if self.byte(first) == b'\n' { stop(first) } else { first }) == b']'
    }
}
