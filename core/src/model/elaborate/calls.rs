//! Calls of categories, definitions and built-in functions, and quantifiers.

use super::arithmetic::Amount;
use super::terms::{Elaborator, Env, Meaning};
use super::{Checked, fault, placed};
use crate::base::{About, Fault, FaultKind, Name};
use crate::model::formula::{Fold, Number, Statement, Who};
use crate::model::{
    Binder, CategoryId, Expr, ExprKind, Modality, Puzzle, Quantifier, Role, caps, lookup,
};

pub(super) const BUILT_IN: [&str; 22] = [
    "abs", "min", "max", "place", "gap", "offset", "size", "count", "lies", "truths", "depth",
    "distinct", "match", "holds", "acyclic", "sum", "all", "any", "which", "must", "could",
    "settles",
];

pub(super) fn unknown_function(puzzle: &Puzzle, name: &Name) -> Fault {
    let definitions = puzzle.draft().definitions.iter().map(|definition| definition.name.as_str());
    if definitions.clone().any(|defined| *name == *defined) {
        let message = format!(
            "a definition may use only earlier ones, and not itself; define `{name}` above this line"
        );
        return Fault::new(FaultKind::UnknownName, message).about(About::Name(name.clone()));
    }
    let categories = puzzle.categories().iter().map(|category| category.name());
    lookup::unknown(
        "category, definition or function",
        name,
        categories.chain(definitions).chain(BUILT_IN),
    )
}

fn usage(name: &str) -> String {
    let form = match name {
        "abs" => "abs(n)".into(),
        "min" | "max" => format!("{name}(n, m)` or `{name}(x: n)"),
        "place" | "size" | "depth" => format!("{name}(Category, a)"),
        "gap" | "offset" => format!("{name}(Category, a, b)"),
        "count" => "count(p, q)` or `count(x: p)".into(),
        "sum" => "sum(x: n)".into(),
        "all" | "any" | "which" => format!("{name}(x: p)"),
        "must" | "could" | "settles" => format!("{name}(p)"),
        "distinct" => "distinct(a, b, c)".into(),
        "match" => "match((a, b), (c, d))".into(),
        "holds" => "holds(label)".into(),
        "acyclic" => "acyclic(Category)".into(),
        _ => format!("{name}(a)"),
    };
    format!("`{name}` does not take these arguments; write `{form}`")
}

impl Elaborator<'_> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Meaning> {
        if let Some(category) = self.puzzle.category_by_name(name) {
            let [row] = arguments else {
                return fault(
                    FaultKind::Type,
                    at,
                    format!("`{name}` is a category, and takes one row; write `{name}(a)`"),
                );
            };
            self.check_single(category, at)?;
            return Ok(Meaning::ItemOf(category, self.who(row, env)?));
        }
        let definitions = &self.puzzle.draft().definitions[..self.definitions_in_force(env)];
        let Some(index) = definitions.iter().position(|definition| definition.name == *name) else {
            return self.built_in(name, arguments, at, env);
        };
        let (wanted, given) = (definitions[index].parameters.len(), arguments.len());
        if wanted != given {
            return fault(
                FaultKind::Type,
                at,
                format!(
                    "`{name}` takes {wanted} arguments, and has {given}; give one for each parameter"
                ),
            );
        }
        self.met_variables = true;
        self.meaning(&definitions[index].body, &Env::Definition { index, arguments, caller: env })
    }

    fn definitions_in_force(&self, mut env: &Env<'_>) -> usize {
        loop {
            match env {
                Env::Top => return self.puzzle.draft().definitions.len(),
                Env::Definition { index, .. } => return *index,
                Env::Variable { outer, .. } => env = outer,
            }
        }
    }

    fn built_in(
        &mut self,
        name: &Name,
        arguments: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Meaning> {
        let statement = match (name.utf8(), arguments) {
            (b"distinct", [_, ..]) => self.distinct(arguments, at, env),
            (b"match", [rows, options]) => self.matching(rows, options, at, env),
            (b"holds", [label]) => self.holds(label, env),
            (b"acyclic", [category]) => self.linking(category, env).map(Statement::Acyclic),
            (b"must", [inner]) => self.probe(Modality::Must, inner, at, env),
            (b"could", [inner]) => self.probe(Modality::Could, inner, at, env),
            (b"settles", [inner]) => self.probe(Modality::Settles, inner, at, env),
            _ => return self.built_in_number(name, arguments, at, env).map(Meaning::Amount),
        };
        statement.map(Meaning::Statement)
    }

    fn built_in_number(
        &mut self,
        name: &Name,
        arguments: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Amount> {
        let folded = |fold, parts| Amount::fold(fold, parts, Number::Strict, at);
        let counted = |parts| Amount::whole(Number::Count(parts), arguments.len());
        match (name.utf8(), arguments) {
            (b"abs", [number]) => self.amount(number, env).map(Amount::absolute),
            (b"min", [_, _, ..]) => folded(Fold::Min, self.amounts(arguments, env)?),
            (b"max", [_, _, ..]) => folded(Fold::Max, self.amounts(arguments, env)?),
            (b"count", [_, ..]) => self.statements(arguments, env).map(counted),
            _ => self.number_of_rows(name, arguments, at, env),
        }
    }

    fn number_of_rows(
        &mut self,
        name: &Name,
        arguments: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Amount> {
        let number = match (name.utf8(), arguments) {
            (word @ (b"lies" | b"truths"), [row]) => {
                self.reads_testimony = true;
                let clues = self.puzzle.clues().len();
                self.spend(clues / 8, at)?;
                return Ok(Amount::whole(
                    Number::Told(self.who(row, env)?, word == b"truths"),
                    clues,
                ));
            }
            (b"place", [category, a]) => {
                Number::Place(self.placing(category, env)?, self.who(a, env)?)
            }
            (b"gap", [category, a, b]) => {
                Number::Gap(self.placing(category, env)?, self.who(a, env)?, self.who(b, env)?)
            }
            (b"offset", [category, a, b]) => {
                Number::Offset(self.placing(category, env)?, self.who(a, env)?, self.who(b, env)?)
            }
            (b"size", [category, a]) => {
                Number::Size(self.category(category, env)?, self.who(a, env)?)
            }
            (b"depth", [category, a]) => {
                Number::Depth(self.linking(category, env)?, self.who(a, env)?)
            }
            _ if BUILT_IN.contains(&name.as_str()) => {
                return fault(FaultKind::Type, at, usage(name));
            }
            _ => return Err(placed(unknown_function(self.puzzle, name), at)),
        };
        Ok(Amount::whole(number, self.puzzle.items().len().min(caps::ITEMS)))
    }

    fn category(&self, expr: &Expr, env: &Env<'_>) -> Checked<CategoryId> {
        let (expr, _) = self.substitute(expr, env);
        let ExprKind::Name(name) = expr.kind() else {
            return fault(
                FaultKind::Type,
                expr,
                "the first argument is a category; write its name alone",
            );
        };
        self.puzzle
            .category_by_name(name)
            .ok_or_else(|| placed(self.puzzle.unknown_category(name), expr))
    }

    #[inline]
    fn check_single(&self, category: CategoryId, at: &Expr) -> Checked<()> {
        if !self.puzzle[category].several {
            return Ok(());
        }
        let name = self.puzzle[category].name();
        fault(
            FaultKind::Type,
            at,
            format!(
                "a row may have several items of `{name}`; write `a is item`, or `size({name}, a)`"
            ),
        )
    }

    /// A category whose items have places.
    fn placing(&self, expr: &Expr, env: &Env<'_>) -> Checked<CategoryId> {
        let id = self.category(expr, env)?;
        self.check_single(id, expr)?;
        if self.puzzle[id].ordered || self.puzzle[id].has_numbers() {
            Ok(id)
        } else {
            self.no_numbers(id, expr)
        }
    }

    /// An `of` category.
    fn linking(&self, expr: &Expr, env: &Env<'_>) -> Checked<CategoryId> {
        let id = self.category(expr, env)?;
        if self.puzzle[id].source.is_some() {
            return Ok(id);
        }
        let (name, first) = (self.puzzle[id].name(), self.puzzle[CategoryId::ROWS].name());
        fault(
            FaultKind::Type,
            expr,
            format!(
                "the items of `{name}` do not stand for rows; use a category declared as in `Hero: of {first}`"
            ),
        )
    }

    fn distinct(&mut self, arguments: &[Expr], at: &Expr, env: &Env<'_>) -> Checked<Statement> {
        let (rows, env) =
            if let [list] = arguments { self.members(list, env) } else { (arguments, env) };
        if rows.len() < 2 {
            return fault(FaultKind::Type, at, usage("distinct"));
        }
        self.spend(rows.len() * rows.len() / 2, at)?;
        Ok(Statement::Distinct(rows.iter().map(|row| self.who(row, env)).collect::<Checked<_>>()?))
    }

    fn matching(
        &mut self,
        rows: &Expr,
        options: &Expr,
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Statement> {
        let ((rows, rows_env), (options, options_env)) =
            (self.members(rows, env), self.members(options, env));
        if rows.len() != options.len() || rows.is_empty() {
            let message = format!(
                "`match` pairs off two lists, and these have {} and {} members; make them as long as each other",
                rows.len(),
                options.len()
            );
            return fault(FaultKind::Type, at, message);
        }
        self.spend(rows.len() * rows.len(), at)?;
        let rows = rows.iter().map(|row| self.who(row, rows_env)).collect::<Checked<_>>()?;
        let options = options.iter().map(|option| match self.meaning(option, options_env)? {
            Meaning::Item(item) => Ok(Who::Item(item)),
            other => self.as_who(other, option),
        });
        Ok(Statement::Match(rows, options.collect::<Checked<_>>()?))
    }

    fn holds(&mut self, label: &Expr, env: &Env<'_>) -> Checked<Statement> {
        let (label, _) = self.substitute(label, env);
        let name = match label.kind() {
            ExprKind::Name(name) => name.clone(),
            ExprKind::Number(number) => number.to_string().into(),
            _ => return fault(FaultKind::Type, label, usage("holds")),
        };
        let Some(&clue) = self.puzzle.0.labels.get(&name) else {
            let labels = self.puzzle.clues().map(|clue| clue.label());
            let unknown = lookup::unknown("clue", &name, labels);
            return Err(placed(unknown.about(About::Label(name)), label));
        };
        match self.puzzle.clue(clue).role() {
            Role::Doubtful => self.reads_doubtful = true,
            Role::Testimony(_) => self.reads_testimony = true,
            Role::Plain => {
                return fault(
                    FaultKind::Type,
                    label,
                    format!(
                        "clue {name} is always true; if it may be false, begin its line with `{name}?`"
                    ),
                );
            }
        }
        Ok(Statement::Holds(clue))
    }

    pub(super) fn quantify(
        &mut self,
        quantifier: Quantifier,
        binders: &[Binder],
        body: &Expr,
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Meaning> {
        self.met_variables = true;
        if binders.is_empty() {
            return fault(FaultKind::Type, at, usage(quantifier.as_str()));
        }
        let fold = match quantifier {
            Quantifier::Sum => Fold::Sum,
            Quantifier::Min => Fold::Min,
            Quantifier::Max => Fold::Max,
            Quantifier::Which => {
                let message = "`which` is a whole question, as in `ask: which(x: p)`; elsewhere write `all`, `any` or `count`";
                return fault(FaultKind::Type, at, message);
            }
            Quantifier::All | Quantifier::Any | Quantifier::Count => {
                let mut parts = Vec::new();
                self.each_binding(binders, at, env, &mut |this, env| {
                    this.statement(body, env).map(|part| parts.push(part))
                })?;
                let count = parts.len();
                return Ok(match quantifier {
                    Quantifier::All => Meaning::Statement(Statement::all(parts)),
                    Quantifier::Any => Meaning::Statement(Statement::any(parts)),
                    _ => Meaning::Amount(Amount::whole(Number::Count(parts), count)),
                });
            }
        };
        let mut parts = Vec::new();
        self.each_binding(binders, at, env, &mut |this, env| {
            this.amount(body, env).map(|part| parts.push(part))
        })?;
        Amount::fold(fold, parts, Number::Skipping, at).map(Meaning::Amount)
    }

    pub(super) fn each_binding(
        &mut self,
        binders: &[Binder],
        at: &Expr,
        env: &Env<'_>,
        visit: &mut dyn FnMut(&mut Self, &Env<'_>) -> Checked<()>,
    ) -> Checked<()> {
        let Some((binder, rest)) = binders.split_first() else { return visit(self, env) };
        let items = match &binder.range {
            Some(range) => self.range(range, env)?,
            None => self.puzzle[CategoryId::ROWS].items().collect(),
        };
        if items.is_empty() {
            return fault(
                FaultKind::Type,
                at,
                format!("`{}` ranges over an empty list; name at least one item", binder.name),
            );
        }
        let before = self.spent();
        items.iter().enumerate().try_for_each(|(index, &item)| {
            if index == 1 {
                self.foresee((self.spent() - before).saturating_mul(items.len()), at)?;
            }
            let env = Env::Variable { name: &binder.name, item, outer: env };
            self.nested(at, |this| this.each_binding(rest, at, &env, visit))
        })
    }
}
