//! The walk over an expression: variables, definitions, lists, and terms that name rows.

use super::arithmetic::Amount;
use super::questions::Probing;
use super::{Checked, fault, names, placed, too_deep};
use crate::base::{Error, FaultKind, Name};
use crate::model::formula::{Body, Measure, Statement, Term, Who};
use crate::model::{CategoryId, Expr, ExprKind, ItemId, Op, Puzzle, Role, caps, lookup};

/// What an expression turned out to be.
pub(super) enum Meaning {
    Item(ItemId),
    /// `Category(row)`.
    ItemOf(CategoryId, Who),
    Amount(Amount),
    Statement(Statement),
}

/// The variables in force. An argument is elaborated where it is used, so depth and size are
/// counted on the expanded tree.
#[derive(Clone, Copy)]
pub(super) enum Env<'a> {
    Top,
    Variable { name: &'a Name, item: ItemId, outer: &'a Env<'a> },
    Definition { index: usize, arguments: &'a [Expr], caller: &'a Env<'a> },
}

pub(super) struct Elaborator<'p> {
    pub(super) puzzle: &'p Puzzle,
    depth: usize,
    terms: usize,
    /// Whether the line has variables, whose names are checked apart.
    pub(super) met_variables: bool,
    pub(super) reads_doubtful: bool,
    pub(super) reads_testimony: bool,
    /// `None` wherever `must`, `could` and `settles` cannot stand.
    pub(super) probing: Option<Probing>,
}

impl<'p> Elaborator<'p> {
    pub(super) fn new(puzzle: &'p Puzzle) -> Self {
        Self {
            puzzle,
            depth: 0,
            terms: 0,
            met_variables: false,
            reads_doubtful: false,
            reads_testimony: false,
            probing: None,
        }
    }

    /// Elaborates one line. If that fails, all its unknown names are reported, not just the first.
    #[inline]
    pub(super) fn checked<T>(
        &mut self,
        expr: &Expr,
        elaborate: impl FnOnce(&mut Self, &Expr) -> Checked<T>,
    ) -> Result<T, Error> {
        self.depth = 0;
        let result = elaborate(self, expr);
        // Elaborating meets every name, but for those in an argument that a definition ignores.
        let is_plain = !std::mem::take(&mut self.met_variables);
        let mut faults = if result.is_ok() && is_plain {
            Vec::new()
        } else {
            names::check_expr(self.puzzle, expr)
        };
        match result {
            Ok(value) if faults.is_empty() => return Ok(value),
            Ok(_) => {}
            Err(fault) if faults.iter().any(|found| found.span.range() == fault.span.range()) => {}
            Err(fault) => faults.push(*fault),
        }
        Err(Error::Invalid(faults))
    }

    pub(super) fn body(&mut self, expr: &Expr, role: Role) -> Checked<Body> {
        match expr.kind() {
            ExprKind::Rule(rule, reads) if role == Role::Plain => {
                Ok(Body::Rule(rule.clone(), self.terms(reads)?))
            }
            _ => Ok(Body::Statement(self.statement(expr, &Env::Top)?)),
        }
    }

    pub(super) fn measure(&mut self, expr: &Expr) -> Checked<Measure> {
        match expr.kind() {
            ExprKind::Measure(measure, reads) => {
                Ok(Measure::Callback(measure.clone(), self.terms(reads)?))
            }
            _ => self
                .amount(expr, &Env::Top)
                .map(|amount| Measure::Number(amount.number, amount.scale)),
        }
    }

    pub(super) fn term(&mut self, expr: &Expr) -> Checked<Term> {
        Ok(match self.meaning(expr, &Env::Top)? {
            Meaning::Statement(statement) => Term::Statement(statement),
            Meaning::Amount(amount) => Term::Number(amount.number, amount.scale),
            Meaning::ItemOf(category, who) => Term::Item(category, who),
            item @ Meaning::Item(_) => Term::Item(CategoryId::ROWS, self.as_who(item, expr)?),
        })
    }

    fn terms(&mut self, exprs: &[Expr]) -> Checked<Vec<Term>> {
        exprs.iter().map(|expr| self.term(expr)).collect()
    }

    pub(super) fn item(&mut self, expr: &Expr) -> Checked<ItemId> {
        self.item_in(expr, &Env::Top)
    }

    pub(super) fn speaker(&mut self, expr: &Expr) -> Checked<ItemId> {
        let item = self.item(expr)?;
        self.as_who(Meaning::Item(item), expr).map(|_| item)
    }

    pub(super) fn items(&mut self, list: &Expr) -> Checked<Vec<ItemId>> {
        self.range(list, &Env::Top)
    }

    /// Whether the limit on terms has been passed, and reported.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.terms > caps::TERMS
    }

    /// Counts `terms` more towards the size of the expanded puzzle.
    #[inline]
    pub(super) fn spend(&mut self, terms: usize, at: &Expr) -> Checked<()> {
        self.terms = self.terms.saturating_add(terms);
        if self.is_spent() {
            let message = format!(
                "expanded, the puzzle has more than {} terms; use fewer nested quantifiers or shorter ranges",
                caps::TERMS
            );
            return fault(FaultKind::TooLarge, at, message);
        }
        Ok(())
    }

    pub(super) fn spent(&self) -> usize {
        self.terms
    }

    /// Refuses an expansion that is on course for far too many terms, before it takes their memory.
    pub(super) fn foresee(&mut self, terms: usize, at: &Expr) -> Checked<()> {
        if terms > 2 * caps::TERMS { self.spend(terms, at) } else { Ok(()) }
    }

    /// Runs `inner` one level deeper.
    #[inline]
    pub(super) fn nested<T>(
        &mut self,
        at: &Expr,
        inner: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        self.spend(1, at)?;
        self.depth += 1;
        if self.depth > caps::NESTING || matches!(at.kind(), ExprKind::TooDeep) {
            return Err(placed(too_deep(), at));
        }
        let result = inner(self);
        self.depth -= 1;
        result
    }

    #[inline]
    pub(super) fn meaning(&mut self, expr: &Expr, env: &Env<'_>) -> Checked<Meaning> {
        match self.plain_item(expr) {
            Some(item) => Ok(Meaning::Item(item)),
            None => self.any_meaning(expr, env),
        }
    }

    /// Most terms are a name that just one item has.
    #[inline]
    fn plain_item(&mut self, expr: &Expr) -> Option<ItemId> {
        let ExprKind::Name(name) = expr.kind() else { return None };
        let item = *self.puzzle.0.item_names.get(name)?;
        let fits = self.depth < caps::NESTING && self.terms < caps::TERMS;
        (fits && self.puzzle[item].namesake.is_none()).then(|| {
            self.terms += 1;
            item
        })
    }

    fn any_meaning(&mut self, expr: &Expr, env: &Env<'_>) -> Checked<Meaning> {
        let (expr, env) = self.substitute(expr, env);
        self.nested(expr, |this| match expr.kind() {
            ExprKind::Number(number) => Amount::constant(*number, expr).map(Meaning::Amount),
            ExprKind::Name(_) | ExprKind::Variable(_) | ExprKind::Item(..) => this.named(expr, env).map(Meaning::Item),
            ExprKind::Call(name, arguments) => this.call(name, arguments, expr, env),
            ExprKind::Quantifier(quantifier, binders, body) => this.quantify(*quantifier, binders, body, expr, env),
            ExprKind::Op(op @ (Op::Negate | Op::Add | Op::Multiply | Op::Remainder), operands) => {
                this.arithmetic(*op, operands, expr, env).map(Meaning::Amount)
            }
            ExprKind::Op(op, operands) => this.connective(*op, operands, expr, env).map(Meaning::Statement),
            ExprKind::Chain(comparators, operands) => this.chain(comparators, operands, expr, env).map(Meaning::Statement),
            ExprKind::List(items) if items.len() == 1 => this.meaning(&items[0], env),
            ExprKind::List(_) => fault(FaultKind::Type, expr, "a list cannot stand here; write `is one of (…)`, or a quantifier such as `all(x in (…): …)`"),
            ExprKind::Rule(..) | ExprKind::Measure(..) | ExprKind::TooDeep => {
                fault(FaultKind::Type, expr, "a callback is a whole plain clue or a whole objective; give it a line of its own")
            }
        })
    }

    /// Follows parameters to the arguments that they stand for.
    #[inline]
    pub(super) fn substitute<'a>(
        &self,
        mut expr: &'a Expr,
        mut env: &'a Env<'a>,
    ) -> (&'a Expr, &'a Env<'a>) {
        let mut search = env;
        while let ExprKind::Variable(wanted) = expr.kind() {
            match *search {
                Env::Variable { name, outer, .. } if name != wanted => search = outer,
                Env::Definition { index, arguments, caller } => {
                    let parameters = &self.puzzle.draft().definitions[index].parameters;
                    let Some(place) = parameters.iter().position(|name| name == wanted) else {
                        break;
                    };
                    (expr, env, search) = (&arguments[place], caller, caller);
                }
                Env::Variable { .. } | Env::Top => break,
            }
        }
        (expr, env)
    }

    pub(super) fn named(&self, expr: &Expr, mut env: &Env<'_>) -> Checked<ItemId> {
        let puzzle = self.puzzle;
        let found = match expr.kind() {
            ExprKind::Variable(wanted) => loop {
                match *env {
                    Env::Variable { name, item, .. } if name == wanted => break Ok(item),
                    Env::Variable { outer, .. } => env = outer,
                    _ => break Err(lookup::unknown("variable", wanted, std::iter::empty())),
                }
            },
            ExprKind::Item(category, item) => match puzzle.category_by_name(category) {
                Some(category) => puzzle.item_by_name(category, item).ok_or_else(|| puzzle.unknown_item_in(category, item)),
                None => Err(puzzle.unknown_category(category)),
            },
            ExprKind::Name(name) => puzzle.bare_item(name).map_err(|mut fault| {
                if fault.kind == FaultKind::UnknownName && puzzle.category_by_name(name).is_some() {
                    fault.message = format!("`{name}` is a category; write `{name}(row)` for a row's item, or `{name}[item]`");
                } else if fault.kind == FaultKind::UnknownName && self.list(name).is_some() {
                    fault.message = format!("`{name}` is a list; write `is one of {name}`, or `all(x in {name}: …)`");
                }
                fault
            }),
            _ => return fault(FaultKind::Type, expr, "an item is needed here; write its name, or `Category[item]`"),
        };
        found.map_err(|fault| placed(fault, expr))
    }

    fn item_in(&mut self, expr: &Expr, env: &Env<'_>) -> Checked<ItemId> {
        let (expr, env) = self.substitute(expr, env);
        self.named(expr, env)
    }

    fn list(&self, name: &Name) -> Option<&'p [Expr]> {
        self.puzzle
            .draft()
            .lists
            .iter()
            .find(|list| list.name == *name)
            .map(|list| list.items.as_slice())
    }

    /// The members of a bracketed or named list. Anything else is a list of one.
    pub(super) fn members<'a>(&self, list: &'a Expr, env: &'a Env<'a>) -> (&'a [Expr], &'a Env<'a>)
    where
        'p: 'a,
    {
        let (list, env) = self.substitute(list, env);
        match list.kind() {
            ExprKind::List(members) => (members, env),
            ExprKind::Name(name) => self
                .list(name)
                .map_or((std::slice::from_ref(list), env), |members| (members, &Env::Top)),
            _ => (std::slice::from_ref(list), env),
        }
    }

    /// The different items of a list or a category.
    pub(super) fn range(&mut self, range: &Expr, env: &Env<'_>) -> Checked<Vec<ItemId>> {
        let (range, env) = self.substitute(range, env);
        if let ExprKind::Name(name) = range.kind() {
            if let Some(category) = self.puzzle.category_by_name(name) {
                return Ok(self.puzzle[category].items().collect());
            } else if self.list(name).is_none() && self.puzzle.bare_item(name).is_err() {
                let lists = self.puzzle.draft().lists.iter().map(|list| list.name.as_str());
                let known =
                    lists.chain(self.puzzle.categories().iter().map(|category| category.name()));
                return Err(placed(lookup::unknown("list or category", name, known), range));
            }
        }
        let (members, env) = self.members(range, env);
        self.spend(members.len(), range)?;
        let mut seen = std::collections::BTreeSet::new();
        let items = members.iter().map(|member| match self.item_in(member, env)? {
            item if seen.insert(item) || matches!(member.kind(), ExprKind::Variable(_)) => Ok(item),
            item => fault(
                FaultKind::Duplicate,
                member,
                format!("`{}` is in this list twice; remove one", self.puzzle[item].name()),
            ),
        });
        items.collect()
    }

    #[inline]
    pub(super) fn statement(&mut self, expr: &Expr, env: &Env<'_>) -> Checked<Statement> {
        match self.meaning(expr, env)? {
            Meaning::Statement(statement) => Ok(statement),
            Meaning::Amount(_) => fault(
                FaultKind::Type,
                expr,
                "this is a number, and a statement is needed; compare it, as in `… = 1`",
            ),
            Meaning::Item(_) | Meaning::ItemOf(..) => fault(
                FaultKind::Type,
                expr,
                "this is an item, and a statement is needed; say something of it, as in `a is b`",
            ),
        }
    }

    pub(super) fn statements(&mut self, exprs: &[Expr], env: &Env<'_>) -> Checked<Vec<Statement>> {
        let mut statements = Vec::with_capacity(exprs.len());
        for expr in exprs {
            statements.push(self.statement(expr, env)?);
        }
        Ok(statements)
    }

    #[inline]
    pub(super) fn who(&mut self, expr: &Expr, env: &Env<'_>) -> Checked<Who> {
        let meaning = self.meaning(expr, env)?;
        self.as_who(meaning, expr)
    }

    #[inline]
    pub(super) fn as_who(&self, meaning: Meaning, at: &Expr) -> Checked<Who> {
        match meaning {
            Meaning::Item(item) if self.puzzle[item].names_row() => Ok(Who::Item(item)),
            Meaning::ItemOf(category, who) if self.puzzle[category].source.is_some() => {
                Ok(Who::Link(category, Box::new(who)))
            }
            Meaning::ItemOf(category, who) if self.puzzle[category].names_rows => {
                Ok(if self.puzzle[category].is_total() {
                    who
                } else {
                    Who::Link(category, Box::new(who))
                })
            }
            other => self.not_a_row(&other, at),
        }
    }

    #[cold]
    fn not_a_row<T>(&self, meaning: &Meaning, at: &Expr) -> Checked<T> {
        let puzzle = self.puzzle;
        let message = match meaning {
            Meaning::Item(item) => {
                format!("`{0}` can have several rows, so it names none; write `a is {0}`, or `any(x: x is {0} and …)`", puzzle[*item].name())
            }
            Meaning::ItemOf(category, _) => {
                format!("an item of `{}` can have several rows, so it names none; use the row itself", puzzle[*category].name())
            }
            Meaning::Amount(amount) => {
                let named = amount.as_constant().and_then(|number| puzzle.items_named(&number.to_string().into()).last());
                let example = named.map_or_else(|| "Category[item]".into(), |item| puzzle.qualified(item));
                format!("this is a number, and a row or item is needed; write `{example}` for the item, or compare numbers with `=`")
            }
            Meaning::Statement(_) => "this is a statement, and a row or item is needed; join statements with `and`, `or` or `iff`".into(),
        };
        fault(FaultKind::Type, at, message)
    }
}
