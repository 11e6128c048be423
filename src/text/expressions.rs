//! Reads statements and terms, by precedence climbing.

use logigrid_core::{
    Binder, Comparator, Decimal, Expr, ExprKind, FaultKind, Name, Op, Quantifier, Span, caps,
};

use super::Parsed;
use super::lexer::{Kind, Parser, Token, fault};
use super::spelling::{bare_name, is_keyword};

/// A level of the tree takes at most two of the reader's: one for an operand, one for its brackets.
const DEEPEST: usize = 2 * caps::NESTING + 1;

const QUANTIFIERS: [Quantifier; 6] = [
    Quantifier::All,
    Quantifier::Any,
    Quantifier::Count,
    Quantifier::Sum,
    Quantifier::Min,
    Quantifier::Max,
];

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

impl Parser<'_> {
    pub(super) fn expr(&mut self) -> Parsed<Expr> {
        self.expr_at(Level::If)
    }

    /// An expression with no operator looser than `level`.
    pub(super) fn expr_at(&mut self, level: Level) -> Parsed<Expr> {
        self.depth += 1;
        self.terms += 1;
        if self.depth > DEEPEST || self.terms > 2 * caps::TERMS {
            return self.too_large();
        }
        let start = self.token.start;
        let mut left = self.operand(level)?;
        while let Some(found) = self.infix().filter(|&found| found >= level) {
            left = Expr::new(self.operation(found, left)?).at(self.since(start));
        }
        self.depth -= 1;
        Ok(left)
    }

    #[cold]
    fn too_large(&self) -> Parsed<Expr> {
        let message = if self.depth > DEEPEST {
            format!("this is nested more than {} deep; split it into several clues", caps::NESTING)
        } else {
            format!("the puzzle has more than {} terms; use fewer or shorter clues", caps::TERMS)
        };
        fault(FaultKind::TooLarge, self.token.span(), message)
    }

    /// The level of the current token, if it is an operator between two operands.
    #[inline]
    fn infix(&self) -> Option<Level> {
        match self.token.kind {
            Kind::Compare(_) => Some(Level::Compare),
            Kind::Sign(b'+' | b'-') => Some(Level::Add),
            Kind::Sign(b'*' | b'%') => Some(Level::Multiply),
            Kind::Word => self.infix_word(self.token),
            _ => None,
        }
    }

    fn infix_word(&self, token: Token) -> Option<Level> {
        const WORDS: [(&str, Level); 5] = [
            ("is", Level::Compare),
            ("and", Level::And),
            ("or", Level::Or),
            ("xor", Level::Xor),
            ("iff", Level::Iff),
        ];
        WORDS.into_iter().find(|(word, _)| self.is_word(token, word)).map(|(_, level)| level)
    }

    fn operation(&mut self, level: Level, left: Expr) -> Parsed<ExprKind> {
        let mut operands = Vec::with_capacity(2);
        operands.push(left);
        let (op, tighter) = match level {
            Level::Iff => (Op::Iff, Level::Or),
            Level::Or => (Op::Or, Level::Xor),
            Level::Xor => (Op::Xor, Level::And),
            Level::And => (Op::And, Level::Not),
            Level::Compare => return self.comparison(operands),
            Level::Add => (Op::Add, Level::Multiply),
            _ if self.at_sign(b'%') => (Op::Remainder, Level::Negate),
            _ => (Op::Multiply, Level::Negate),
        };
        loop {
            let sign = self.advance();
            let operand = self.expr_at(tighter)?;
            let is_subtracted = sign.kind == Kind::Sign(b'-');
            operands.push(if is_subtracted {
                self.unary(Op::Negate, sign, operand)
            } else {
                operand
            });
            if self.infix() != Some(level) || op == Op::Remainder || self.at_sign(b'%') {
                return Ok(ExprKind::Op(op, operands));
            } else if matches!(op, Op::Xor | Op::Iff) {
                return self.unbracketed_chain(op);
            }
        }
    }

    #[cold]
    fn unbracketed_chain(&self, op: Op) -> Parsed<ExprKind> {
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

    fn comparison(&mut self, mut operands: Vec<Expr>) -> Parsed<ExprKind> {
        let op = match self.advance().kind {
            Kind::Compare(comparator) => Op::Compare(comparator),
            _ => self.after_is()?,
        };
        operands.push(self.expr_at(Level::Add)?);
        let mut chain: Vec<Comparator> = Vec::new();
        while self.infix() == Some(Level::Compare) {
            let (Op::Compare(first), Kind::Compare(next)) = (op, self.token.kind) else {
                return self.unbracketed_chain(Op::Is);
            };
            chain.extend(chain.is_empty().then_some(first));
            chain.push(next);
            self.advance();
            operands.push(self.expr_at(Level::Add)?);
        }
        Ok(if chain.is_empty() {
            ExprKind::Op(op, operands)
        } else {
            ExprKind::Chain(chain, operands)
        })
    }

    fn after_is(&mut self) -> Parsed<Op> {
        const FORMS: [(&[&str], Op); 4] = [
            (&["one", "of"], Op::OneOf),
            (&["none", "of"], Op::NoneOf),
            (&["not", "one", "of"], Op::NoneOf),
            (&["exactly", "one", "of"], Op::ExactlyOneOf),
        ];
        for (words, op) in FORMS {
            let mut next = self.token;
            let mut end = next.start;
            let matches = |word: &&str| {
                let found = self.is_word(next, word);
                if found {
                    (end, next) = (next.end, self.token_at(next.end));
                }
                found
            };
            if words.iter().all(matches) {
                (self.previous_end, self.token) = (end, next);
                return Ok(op);
            }
        }
        if self.at_prefix("not") {
            self.advance();
            return Ok(Op::IsNot);
        }
        Ok(Op::Is)
    }

    /// Whether the current token is this keyword. In another letter case, it is a name if no
    /// operand follows it, or if the puzzle has a category or definition that is so spelled.
    #[inline]
    fn at_prefix(&self, keyword: &str) -> bool {
        if !self.is_word(self.token, keyword) {
            return false;
        }
        let (written, next) = (self.source(self.token), || self.token_at(self.token.end));
        written == keyword
            || match next() {
                Token { kind: Kind::Sign(b'(' | b'-'), .. } => {
                    !self.keyword_names.iter().any(|name| name == written)
                }
                next @ Token { kind: Kind::Word, .. } => {
                    self.infix_word(next).is_none() && !self.is_word(next, "then")
                }
                next => matches!(next.kind, Kind::Number | Kind::Quoted),
            }
    }

    fn unary(&self, op: Op, sign: Token, operand: Expr) -> Expr {
        Expr::op(op, vec![operand]).at(self.since(sign.start))
    }

    fn operand(&mut self, level: Level) -> Parsed<Expr> {
        let (op, inner) = match self.token.kind {
            Kind::Word if self.at_prefix("if") => return self.condition(level),
            Kind::Word if level <= Level::Not && self.at_prefix("not") => (Op::Not, Level::Not),
            Kind::Sign(b'-') => (Op::Negate, Level::Negate),
            Kind::Word | Kind::Quoted => return self.named(),
            Kind::Number => return self.number(),
            Kind::Sign(b'(') => return self.bracketed(),
            _ => return self.expected("a name, a number or `(`"),
        };
        let sign = self.advance();
        self.expr_at(inner).map(|operand| self.unary(op, sign, operand))
    }

    fn condition(&mut self, level: Level) -> Parsed<Expr> {
        let first = self.advance();
        if level > Level::If {
            let message = "an `if` inside another connective takes brackets; write `(if … then …)`";
            return fault(FaultKind::Ambiguous, first.span(), message);
        }
        let condition = self.expr_at(Level::Iff)?;
        self.take_sign(b',');
        if !self.take_word("then") {
            return self.expected("`then`");
        }
        let operands = vec![condition, self.expr()?];
        Ok(Expr::op(Op::If, operands).at(self.since(first.start)))
    }

    fn number(&mut self) -> Parsed<Expr> {
        let token = self.advance();
        Ok(Expr::from(self.decimal(token)?).at(token.span()))
    }

    pub(super) fn decimal(&self, token: Token) -> Parsed<Decimal> {
        let parsed = self.source(token).parse::<Decimal>();
        parsed.map_err(|error| Box::new(error.faults()[0].clone().at(token.span())))
    }

    /// `(a)`, or a list: `(a, b)`, `(a,)`.
    fn bracketed(&mut self) -> Parsed<Expr> {
        let start = self.token.start;
        self.open_bracket();
        let (mut members, has_comma) = self.members()?;
        Ok(match members.pop_if(|_| !has_comma) {
            Some(inner) => inner,
            None => Expr::new(ExprKind::List(members)).at(self.since(start)),
        })
    }

    /// All up to the closing bracket, and whether there was a comma.
    fn members(&mut self) -> Parsed<(Vec<Expr>, bool)> {
        let (mut members, mut has_comma) = (Vec::new(), false);
        while !self.at_sign(b')') {
            members.push(self.expr()?);
            if !self.take_sign(b',') {
                break;
            }
            has_comma = true;
        }
        self.close_bracket()?;
        Ok((members, has_comma))
    }

    fn named(&mut self) -> Parsed<Expr> {
        let token = self.token;
        let (name, is_bare) = (self.name(token), token.kind == Kind::Word);
        if is_bare && name.len() <= 4 && self.is_misplaced(&name) {
            return self.expected("a name, a number or `(`");
        }
        self.advance();
        let kind = match self.token.kind {
            Kind::Sign(b'(') => self.call(name)?,
            Kind::Sign(b'[') => ExprKind::Item(name, self.bracketed_item()?),
            _ if is_bare && self.variables.contains(&name) => ExprKind::Variable(name),
            _ => ExprKind::Name(name),
        };
        Ok(Expr::new(kind).at(self.since(token.start)))
    }

    /// Whether a keyword stands where an operand should. Without a further operand after it, as in
    /// `Amy is in`, it can only be a name.
    fn is_misplaced(&self, word: &str) -> bool {
        let is_operand = |next: Token| match next.kind {
            Kind::Word => !is_keyword(self.source(next)),
            kind => matches!(kind, Kind::Number | Kind::Quoted),
        };
        word == "not" || is_keyword(word) && is_operand(self.token_at(self.token.end))
    }

    fn call(&mut self, name: Name) -> Parsed<ExprKind> {
        self.open_bracket();
        if let Some(quantifier) = self.quantifier_ahead(&name) {
            return self.quantified(quantifier);
        }
        // As a number, the label `07` would lose its zero.
        let label = self.token;
        if label.kind == Kind::Number
            && name.eq_ignore_ascii_case("holds")
            && self.decimal(label).ok().is_none_or(|read| read.to_string() != self.source(label))
        {
            self.token.kind = Kind::Word;
        }
        Ok(ExprKind::Call(name, self.members()?.0))
    }

    fn quantifier_ahead(&self, name: &str) -> Option<Quantifier> {
        let quantifier =
            QUANTIFIERS.into_iter().find(|known| name.eq_ignore_ascii_case(known.as_str()))?;
        let mut variable = self.token;
        while variable.kind == Kind::Word {
            let next = self.token_at(variable.end);
            if next.kind != Kind::Sign(b',') {
                let binds = next.kind == Kind::Sign(b':') || self.is_word(next, "in");
                return binds.then_some(quantifier);
            }
            variable = self.token_at(next.end);
        }
        None
    }

    fn quantified(&mut self, quantifier: Quantifier) -> Parsed<ExprKind> {
        let (outer, mut binders) = (self.variables.len(), Vec::new());
        while binders.is_empty() || self.take_sign(b',') {
            let name = self.variable()?;
            let range = if self.take_word("in") { Some(self.expr_at(Level::Term)?) } else { None };
            self.variables.push(name.clone());
            binders.push(Binder::new(name, range));
        }
        if !self.take_sign(b':') {
            return self.expected("`:`");
        }
        let body = Box::new(self.expr()?);
        self.variables.truncate(outer);
        self.take_sign(b',');
        self.close_bracket()?;
        Ok(ExprKind::Quantifier(quantifier, binders, body))
    }

    pub(super) fn variable(&mut self) -> Parsed<Name> {
        if self.token.kind != Kind::Word {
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
        if first.kind == Kind::Quoted && self.byte(close) == b']' {
            self.resume(close + 1);
            return Ok(self.name(first));
        }
        let (mut at, mut depth) = (open.end, 1);
        while depth > 0 {
            at = self.skip(at, |byte| !matches!(byte, b'[' | b']' | b'\n'));
            match self.byte(at) {
                b'[' => depth += 1,
                b']' => depth -= 1,
                _ if self.item_goes_on(at) => {}
                _ => {
                    let span = Span::new(open.start, open.end);
                    return fault(FaultKind::Syntax, span, "this `[` is never closed; add its `]`");
                }
            }
            at += 1;
        }
        self.resume(at);
        Ok(bare_name(&self.text[open.end..at - 1]))
    }

    /// Whether the line after this line end closes a `[`.
    fn item_goes_on(&self, line_end: usize) -> bool {
        let next = self.skip(line_end, |byte| byte.is_ascii_whitespace());
        self.byte(self.skip(next, |byte| !matches!(byte, b'[' | b']' | b'\n'))) == b']'
            || self.text[..line_end].trim_end().ends_with('[')
                && next == self.skip_spaces(line_end + 1)
                && next < self.text.len()
    }
}
