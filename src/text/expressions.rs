//! Reads operators, by precedence climbing.

use logigrid_core::{Comparator, Expr, ExprKind, FaultKind, Op, caps};

use super::Parsed;
use super::lexer::{Parser, Token, TokenKind, fault};

/// A level of the tree takes at most two of the reader's: one for an operand, one for its brackets.
pub(super) const DEEPEST: usize = 2 * caps::NESTING + 1;

/// How tightly an operator binds, from the loosest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    If,
    Iff,
    Or,
    Xor,
    And,
    Not,
    Compare,
    Add,
    Multiply,
    Negate,
    Term,
}

/// Where an expression began, in the text and on the stack of operands.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    pub(super) start: usize,
    base: usize,
}

impl Parser<'_> {
    pub(super) fn expr(&mut self) -> Parsed<Expr> {
        self.expr_at(Level::If)
    }

    /// An expression with no operator looser than `level`.
    #[inline]
    pub(super) fn expr_at(&mut self, level: Level) -> Parsed<Expr> {
        self.push_expr(level)?;
        self.pop()
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Parsed<Expr> {
        self.operands.pop().map_or_else(|| self.expected("an expression"), Ok)
    }

    /// Reads an expression onto the stack of operands.
    pub(super) fn push_expr(&mut self, level: Level) -> Parsed<()> {
        self.depth += 1;
        self.count_terms(1)?;
        let mark = self.mark();
        self.operand(level)?;
        while let Some(found) = self.infix().filter(|&found| found >= level) {
            self.operation(found, mark)?;
        }
        self.depth -= 1;
        Ok(())
    }

    /// Refuses a flood as it comes. Brackets count too, so up to twice the cap is let through, and
    /// what cannot be a bracket counts double.
    #[inline]
    pub(super) fn count_terms(&mut self, count: usize) -> Parsed<()> {
        self.terms += count;
        if self.depth > DEEPEST || self.terms > 2 * caps::TERMS { self.too_large() } else { Ok(()) }
    }

    #[inline]
    pub(super) fn mark(&self) -> Bookmark {
        Bookmark { start: self.token.start, base: self.operands.len() }
    }

    /// Makes one expression of the operands since `mark`.
    #[inline]
    pub(super) fn join(&mut self, mark: Bookmark, form: impl FnOnce(Vec<Expr>) -> ExprKind) {
        let operands = self.operands.split_off(mark.base);
        self.operands.push(Expr::new(form(operands)).at(self.since(mark.start)));
    }

    #[cold]
    fn too_large(&self) -> Parsed<()> {
        let message = if self.depth > DEEPEST {
            format!("this is nested more than {} deep; split it into several clues", caps::NESTING)
        } else {
            format!(
                "the puzzle has more than {} terms; use fewer or shorter clues and lists",
                caps::TERMS
            )
        };
        fault(FaultKind::TooLarge, self.token.span(), message)
    }

    /// The level of the current token, if it is an operator between two operands.
    #[inline]
    fn infix(&self) -> Option<Level> {
        match self.token.kind {
            TokenKind::Compare(_) => Some(Level::Compare),
            TokenKind::Sign(b'+' | b'-') => Some(Level::Add),
            TokenKind::Sign(b'*' | b'%') => Some(Level::Multiply),
            TokenKind::Word => self.infix_word(self.token),
            _ => None,
        }
    }

    #[inline]
    fn infix_word(&self, token: Token) -> Option<Level> {
        let is = |word| self.is_word(token, word);
        match self.byte(token.start) | 0x20 {
            b'i' if is("is") => Some(Level::Compare),
            b'i' if is("iff") => Some(Level::Iff),
            b'a' if is("and") => Some(Level::And),
            b'o' if is("or") => Some(Level::Or),
            b'x' if is("xor") => Some(Level::Xor),
            _ => None,
        }
    }

    fn operation(&mut self, level: Level, mark: Bookmark) -> Parsed<()> {
        let (op, tighter) = match level {
            Level::Iff => (Op::Iff, Level::Or),
            Level::Or => (Op::Or, Level::Xor),
            Level::Xor => (Op::Xor, Level::And),
            Level::And => (Op::And, Level::Not),
            Level::Compare => return self.comparison(mark),
            Level::Add => (Op::Add, Level::Multiply),
            _ if self.at_sign(b'%') => (Op::Remainder, Level::Negate),
            _ => (Op::Multiply, Level::Negate),
        };
        loop {
            let (sign, is_subtracted) = (self.mark(), self.at_sign(b'-'));
            self.advance();
            self.push_expr(tighter)?;
            if is_subtracted {
                self.apply(Op::Negate, sign);
            }
            if self.infix() != Some(level) || op == Op::Remainder || self.at_sign(b'%') {
                self.apply(op, mark);
                return Ok(());
            } else if matches!(op, Op::Xor | Op::Iff) {
                return self.unbracketed_chain(op);
            }
        }
    }

    fn apply(&mut self, op: Op, mark: Bookmark) {
        self.join(mark, |operands| ExprKind::Op(op, operands));
    }

    #[cold]
    fn unbracketed_chain(&self, op: Op) -> Parsed<()> {
        let message = match op {
            Op::Xor => {
                "`a xor b xor c` is also true when all three are; write `count(a, b, c) = 1` for exactly one, or add brackets"
            }
            Op::Iff => {
                "`a iff b iff c` does not say that all three agree; write `(a iff b) and (b iff c)`, or add brackets"
            }
            _ => "`is` does not chain with another comparison; join the two with `and`",
        };
        fault(FaultKind::Ambiguous, self.token.span(), message)
    }

    fn comparison(&mut self, mark: Bookmark) -> Parsed<()> {
        let op = match self.advance().kind {
            TokenKind::Compare(comparator) => Op::Compare(comparator),
            _ => self.after_is(),
        };
        self.push_expr(Level::Add)?;
        let mut chain: Vec<Comparator> = Vec::new();
        while self.infix() == Some(Level::Compare) {
            let (Op::Compare(first), TokenKind::Compare(next)) = (op, self.token.kind) else {
                return self.unbracketed_chain(Op::Is);
            };
            chain.extend(chain.is_empty().then_some(first));
            chain.push(next);
            self.advance();
            self.push_expr(Level::Add)?;
        }
        if chain.is_empty() {
            self.apply(op, mark)
        } else {
            self.join(mark, |operands| ExprKind::Chain(chain, operands))
        }
        Ok(())
    }

    fn after_is(&mut self) -> Op {
        if self.take_words(["one", "of"]) {
            Op::OneOf
        } else if self.take_words(["exactly", "one", "of"]) {
            Op::ExactlyOneOf
        } else if self.take_words(["none", "of"]) || self.take_words(["not", "one", "of"]) {
            Op::NoneOf
        } else if self.at_prefix("not") {
            self.advance();
            Op::IsNot
        } else {
            Op::Is
        }
    }

    /// Takes all of these words, or none.
    #[inline]
    fn take_words<const N: usize>(&mut self, words: [&str; N]) -> bool {
        let before = (self.token, self.previous_end);
        let found = words.iter().all(|word| self.take_word(word));
        if !found {
            (self.token, self.previous_end) = before;
        }
        found
    }

    /// Whether the current token is this keyword. In another letter case, it is a name if no
    /// operand follows it, or if the puzzle has a category or definition that is so spelled.
    #[inline]
    fn at_prefix(&self, keyword: &str) -> bool {
        self.is_word(self.token, keyword) && self.is_meant_as(keyword)
    }

    fn is_meant_as(&self, keyword: &str) -> bool {
        let (written, next) = (self.source(self.token), || self.token_at(self.token.end));
        written == keyword
            || match next() {
                Token { kind: TokenKind::Sign(b'(' | b'-'), .. } => {
                    !self.keyword_names.iter().any(|name| name == written)
                }
                next @ Token { kind: TokenKind::Word, .. } => {
                    self.infix_word(next).is_none() && !self.is_word(next, "then")
                }
                next => matches!(next.kind, TokenKind::Number | TokenKind::Quoted),
            }
    }

    #[inline]
    fn operand(&mut self, level: Level) -> Parsed<()> {
        let (op, inner) = match self.token.kind {
            TokenKind::Word if self.at_prefix("if") => return self.condition(level),
            TokenKind::Word if level <= Level::Not && self.at_prefix("not") => {
                (Op::Not, Level::Not)
            }
            TokenKind::Sign(b'-') => (Op::Negate, Level::Negate),
            TokenKind::Word | TokenKind::Quoted => return self.named(),
            TokenKind::Number => return self.number(),
            TokenKind::Sign(b'(') => return self.bracketed(),
            _ => return self.expected("a name, a number or `(`"),
        };
        let mark = self.mark();
        self.advance();
        self.push_expr(inner).map(|()| self.apply(op, mark))
    }

    fn condition(&mut self, level: Level) -> Parsed<()> {
        if level > Level::If {
            let message = "an `if` inside another connective takes brackets; write `(if … then …)`";
            return fault(FaultKind::Ambiguous, self.token.span(), message);
        }
        let mark = self.mark();
        self.advance();
        self.push_expr(Level::Iff)?;
        self.take_sign(b',');
        if !self.take_word("then") {
            return self.expected("`then`");
        }
        self.push_expr(Level::If).map(|()| self.apply(Op::If, mark))
    }
}
