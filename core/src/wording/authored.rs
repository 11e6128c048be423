//! Reads an expression that has passed its checks as its author wrote it, quantifiers and all.
//!
//! It gives `None` for the rare forms that it has no exact reading of. Those are worded from
//! their formula.

use std::cell::Cell;
use std::rc::Rc;

use super::claim::{Amount, Claim, Row, Sense, Variable, Variables, Worded};
use crate::base::Name;
use crate::base::printable;
use crate::model::formula::Fold;
use crate::model::{
    Binder, CategoryId, Definition, Expr, ExprKind, ItemId, Op, Puzzle, Quantifier, caps,
};

/// A wording may repeat an argument that the body ignores, so the puzzle's caps do not bound it.
const BUDGET: usize = 100_000;

#[derive(Clone, Copy)]
pub(super) enum Env<'a> {
    Top,
    Variable { name: &'a Name, row: &'a Row, outer: &'a Env<'a> },
    Definition { index: usize, arguments: &'a [Expr], caller: &'a Env<'a> },
}

pub(super) struct ClaimReader<'p> {
    pub(super) puzzle: &'p Puzzle,
    /// Whether a definition's own wording stands for its body.
    keeps_wordings: bool,
    live: Variables,
    depth: usize,
    terms: usize,
}

/// Variables that stand for one item each, the outermost first.
pub(super) type Pinned<'a> = [(&'a Name, ItemId)];

pub(super) fn read(puzzle: &Puzzle, expr: &Expr, keeps_wordings: bool) -> Option<Sense> {
    ClaimReader::new(puzzle, keeps_wordings).sense(expr, &Env::Top)
}

/// A statement from inside a quantifier, as it reads for one item of each variable.
pub(super) fn instance(puzzle: &Puzzle, expr: &Expr, pinned: &Pinned<'_>) -> Option<Claim> {
    match ClaimReader::new(puzzle, true).pinning(expr, pinned, &Env::Top)? {
        Sense::Claim(claim) => Some(claim),
        _ => None,
    }
}

impl<'p> ClaimReader<'p> {
    fn new(puzzle: &'p Puzzle, keeps_wordings: bool) -> Self {
        Self { puzzle, keeps_wordings, live: Vec::new(), depth: 0, terms: 0 }
    }

    fn pinning(&mut self, expr: &Expr, pinned: &Pinned<'_>, outer: &Env<'_>) -> Option<Sense> {
        let &[(name, item), ref rest @ ..] = pinned else { return self.sense(expr, outer) };
        self.pinning(expr, rest, &Env::Variable { name, row: &Row::Item(item), outer })
    }

    pub(super) fn sense(&mut self, expr: &Expr, env: &Env<'_>) -> Option<Sense> {
        (self.depth, self.terms) = (self.depth + 1, self.terms + 1);
        (self.depth <= caps::NESTING && self.terms <= BUDGET).then_some(())?;
        let (expr, env) = self.substitute(expr, env);
        let sense = match expr.kind() {
            ExprKind::Number(number) => Some(Sense::Amount(Amount::Constant(*number))),
            ExprKind::Call(name, arguments) => self.call(name, arguments, env),
            ExprKind::Quantifier(quantifier, binders, body) => {
                self.quantify(*quantifier, binders, body, env)
            }
            ExprKind::Op(op @ (Op::Negate | Op::Add | Op::Multiply | Op::Remainder), operands) => {
                self.arithmetic(*op, operands, env).map(Sense::Amount)
            }
            ExprKind::Op(op, operands) => self.connective(*op, operands, env).map(Sense::Claim),
            ExprKind::Chain(comparators, operands) => {
                self.chain(comparators, operands, env).map(Sense::Claim)
            }
            ExprKind::List(members) if members.len() == 1 => self.sense(&members[0], env),
            _ => self.named(expr, env).map(Sense::Item),
        };
        self.depth -= 1;
        sense
    }

    fn substitute<'a>(&self, expr: &'a Expr, env: &'a Env<'a>) -> (&'a Expr, &'a Env<'a>) {
        let ExprKind::Variable(wanted) = expr.kind() else { return (expr, env) };
        let mut search = env;
        loop {
            match *search {
                Env::Variable { name, outer, .. } if name != wanted => search = outer,
                Env::Definition { index, arguments, caller } => {
                    let parameters = &self.puzzle.draft().definitions[index].parameters;
                    let given = parameters.iter().zip(arguments).find(|(name, _)| *name == wanted);
                    return given.map_or((expr, env), |(_, given)| self.substitute(given, caller));
                }
                _ => return (expr, search),
            }
        }
    }

    fn named(&self, expr: &Expr, env: &Env<'_>) -> Option<Row> {
        let (expr, env) = self.substitute(expr, env);
        match (expr.kind(), env) {
            (ExprKind::Variable(_), Env::Variable { row, .. }) => Some((*row).clone()),
            (ExprKind::Name(name), _) => self.puzzle.find_item(name).ok().map(Row::Item),
            (ExprKind::Item(category, name), _) => {
                self.puzzle.find_item_in(category, name).ok().map(Row::Item)
            }
            _ => None,
        }
    }

    fn category_named(&self, name: &str) -> Option<CategoryId> {
        Some(self.puzzle.categories().iter().find(|category| category.name() == name)?.id())
    }

    fn category(&self, expr: &Expr, env: &Env<'_>) -> Option<CategoryId> {
        match self.substitute(expr, env).0.kind() {
            ExprKind::Name(name) => self.category_named(name),
            _ => None,
        }
    }

    /// The members of a bracketed or named list. Anything else is a list of one.
    pub(super) fn members(&mut self, list: &Expr, env: &Env<'_>) -> Option<Vec<Sense>> {
        let (list, env) = self.substitute(list, env);
        let lists = &self.puzzle.draft().lists;
        let (members, env) = match list.kind() {
            ExprKind::List(members) => (members.as_slice(), env),
            ExprKind::Name(name) => match lists.iter().find(|named| named.name == *name) {
                Some(named) => (named.items.as_slice(), &Env::Top),
                None => (std::slice::from_ref(list), env),
            },
            _ => (std::slice::from_ref(list), env),
        };
        members.iter().map(|member| self.sense(member, env)).collect()
    }

    fn call(&mut self, name: &Name, arguments: &[Expr], env: &Env<'_>) -> Option<Sense> {
        if let Some(category) = self.category_named(name) {
            return Some(Sense::ItemOf(category, self.row(arguments.first()?, env)?));
        }
        let definitions = &self.puzzle.draft().definitions;
        let mut scope = env;
        while let Env::Variable { outer, .. } = scope {
            scope = outer;
        }
        let in_force = if let Env::Definition { index, .. } = scope { *index } else { usize::MAX };
        let Some(index) = definitions.iter().take(in_force).position(|found| found.name == *name)
        else {
            return self.built_in(name, arguments, env);
        };
        let inner = Env::Definition { index, arguments, caller: env };
        let body = self.sense(&definitions[index].body, &inner)?;
        Some(match (self.wording(&definitions[index], arguments, env), body) {
            (Some(words), Sense::Claim(_)) => Sense::Claim(Claim::Worded(words)),
            (Some(words), Sense::Amount(_)) => Sense::Amount(Amount::Worded(words)),
            (_, body) => body,
        })
    }

    /// The definition's wording with its arguments in place, if it has one that names them all.
    fn wording(
        &mut self,
        definition: &Definition,
        arguments: &[Expr],
        env: &Env<'_>,
    ) -> Option<Vec<Worded>> {
        let wording =
            printable(definition.wording.as_deref().filter(|_| self.keeps_wordings)?.trim());
        let mut rest = wording.trim_end_matches('.');
        let slots: Vec<_> =
            definition.parameters.iter().map(|name| format!("{{{name}}}")).collect();
        (!rest.is_empty() && slots.iter().all(|slot| rest.contains(slot))).then_some(())?;
        let mut words = Vec::new();
        while let Some((start, index)) =
            (0..slots.len()).filter_map(|index| Some((rest.find(&slots[index])?, index))).min()
        {
            words.push(Worded::Text(rest[..start].into()));
            let argument = arguments.get(index)?;
            words.push(match self.category(argument, env) {
                Some(category) => Worded::Text(self.puzzle[category].name().into()),
                None => Worded::Argument(self.members(argument, env)?),
            });
            rest = &rest[start + slots[index].len()..];
        }
        words.push(Worded::Text(rest.into()));
        Some(words)
    }

    fn built_in(&mut self, name: &str, arguments: &[Expr], env: &Env<'_>) -> Option<Sense> {
        Some(Sense::Claim(match (name, arguments) {
            ("distinct", [list]) => Claim::Distinct(self.rows(list, env)?),
            ("distinct", _) => Claim::Distinct(
                arguments.iter().map(|row| self.row(row, env)).collect::<Option<_>>()?,
            ),
            ("match", [rows, options]) => {
                Claim::Match(self.rows(rows, env)?, self.rows(options, env)?)
            }
            ("holds", [label]) => {
                let clue = match self.substitute(label, env).0.kind() {
                    ExprKind::Name(label) => self.puzzle.find_clue(label),
                    ExprKind::Number(label) => self.puzzle.find_clue(&label.to_string()),
                    _ => return None,
                };
                Claim::Holds(clue.ok()?)
            }
            ("acyclic", [category]) => Claim::Acyclic(self.category(category, env)?),
            ("must" | "could" | "settles", [inner]) => {
                // The quotes show how far the word reaches.
                let verb = match name {
                    "settles" => "\" is true in exactly one solution".into(),
                    _ => format!("\" {name} be true"),
                };
                let inner = Worded::Argument(vec![self.sense(inner, env)?]);
                Claim::Worded(vec![Worded::Text("\"".into()), inner, Worded::Text(verb)])
            }
            _ => return self.built_in_number(name, arguments, env).map(Sense::Amount),
        }))
    }

    fn built_in_number(&mut self, name: &str, arguments: &[Expr], env: &Env<'_>) -> Option<Amount> {
        Some(match (name, arguments) {
            ("abs", [number]) => Amount::Abs(Box::new(self.amount(number, env)?)),
            ("min", _) => Amount::Strict(Fold::Min, self.amounts(arguments, env)?),
            ("max", _) => Amount::Strict(Fold::Max, self.amounts(arguments, env)?),
            ("count", _) => Amount::Count(self.claims(arguments, env)?),
            ("lies" | "truths", [row]) => Amount::Told(self.row(row, env)?, name == "truths"),
            (_, [category, rows @ ..]) => {
                self.measure(name, self.category(category, env)?, rows, env)?
            }
            _ => return None,
        })
    }

    fn measure(
        &mut self,
        name: &str,
        category: CategoryId,
        rows: &[Expr],
        env: &Env<'_>,
    ) -> Option<Amount> {
        let a = self.row(rows.first()?, env)?;
        Some(match (name, rows) {
            ("place", _) => Amount::Place(category, a),
            ("size", _) => Amount::Size(category, a),
            ("depth", _) => Amount::Depth(category, a),
            ("gap", [_, b]) => Amount::Gap(category, a, self.row(b, env)?),
            ("offset", [_, b]) => Amount::Offset(category, a, self.row(b, env)?),
            _ => return None,
        })
    }

    fn quantify(
        &mut self,
        quantifier: Quantifier,
        binders: &[Binder],
        body: &Expr,
        env: &Env<'_>,
    ) -> Option<Sense> {
        let outer = self.live.len();
        let body = self.bind(binders, body, env);
        let variables = self.live.split_off(outer);
        let fold = match quantifier {
            Quantifier::Sum => Fold::Sum,
            Quantifier::Min => Fold::Min,
            Quantifier::Max => Fold::Max,
            _ => {
                let Sense::Claim(body) = body? else { return None };
                return Some(match quantifier {
                    Quantifier::All => Sense::Claim(Claim::Every(variables, Box::new(body))),
                    Quantifier::Any => Sense::Claim(Claim::Exists(variables, Box::new(body))),
                    _ => Sense::Amount(Amount::CountOver(variables, Box::new(body))),
                });
            }
        };
        Some(Sense::Amount(Amount::FoldOver(fold, variables, Box::new(self.as_amount(body?)?))))
    }

    fn bind(&mut self, binders: &[Binder], body: &Expr, env: &Env<'_>) -> Option<Sense> {
        let Some((binder, rest)) = binders.split_first() else { return self.sense(body, env) };
        let items = self.range(binder.range.as_ref(), env)?;
        let category_of = |item: &ItemId| self.puzzle[*item].category();
        let first = category_of(items.first()?);
        // Such a variable names one row and stands for another, which no pronoun can convey.
        let mut categories = items.iter().map(category_of);
        categories.all(|category| self.puzzle[category].source().is_none()).then_some(())?;
        let category = items.iter().all(|item| category_of(item) == first).then_some(first);
        self.live.iter().for_each(|outer| outer.is_lettered.set(true));
        let variable = Rc::new(Variable {
            depth: self.live.len(),
            is_whole: category.is_some() && items.len() == self.puzzle[first].item_count(),
            items,
            category,
            is_lettered: Cell::new(!self.live.is_empty()),
            description: Default::default(),
        });
        self.live.push(Rc::clone(&variable));
        let row = &Row::Variable(variable);
        self.bind(rest, body, &Env::Variable { name: &binder.name, row, outer: env })
    }

    fn range(&mut self, range: Option<&Expr>, env: &Env<'_>) -> Option<Vec<ItemId>> {
        let Some(range) = range else {
            return Some(self.puzzle[CategoryId::ROWS].items().collect());
        };
        if let Some(category) = self.category(range, env) {
            return Some(self.puzzle[category].items().collect());
        }
        let item =
            |member| if let Sense::Item(Row::Item(item)) = member { Some(item) } else { None };
        self.members(range, env)?.into_iter().map(item).collect()
    }
}
