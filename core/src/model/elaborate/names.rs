//! Finds every unknown name in a tree, also in parts that no expansion reaches.

use super::calls::{BUILT_IN, unknown_function};
use super::{MOST_FAULTS, too_deep};
use crate::base::{Fault, FaultKind, Name};
use crate::model::{Expr, ExprKind, Puzzle, caps, lookup};

pub(super) fn check_expr(puzzle: &Puzzle, expr: &Expr) -> Vec<Fault> {
    let mut checker =
        Checker { puzzle, definitions: usize::MAX, variables: Vec::new(), faults: Vec::new() };
    checker.expr(expr);
    checker.faults
}

pub(super) fn check_definition(puzzle: &Puzzle, index: usize) -> Vec<Fault> {
    let definition = &puzzle.draft().definitions[index];
    let mut checker =
        Checker { puzzle, definitions: index, variables: Vec::new(), faults: Vec::new() };
    if definition.parameters.len() > caps::NESTING {
        let message =
            format!("a definition may have at most {} parameters; use fewer", caps::NESTING);
        return vec![Fault::new(FaultKind::TooLarge, message)];
    }
    for parameter in &definition.parameters {
        checker.bind(parameter, 0, &definition.body);
    }
    checker.expr(&definition.body);
    checker.faults
}

struct Checker<'a> {
    puzzle: &'a Puzzle,
    /// How many definitions may be used.
    definitions: usize,
    variables: Vec<&'a Name>,
    faults: Vec<Fault>,
}

impl<'a> Checker<'a> {
    fn bind(&mut self, name: &'a Name, siblings_from: usize, at: &Expr) {
        let is_word = name.starts_with(|first: char| !first.is_numeric())
            && name
                .chars()
                .all(|letter| letter == '_' || !letter.is_ascii() || letter.is_alphanumeric());
        if !is_word {
            self.report(
                Fault::new(
                    FaultKind::Syntax,
                    format!("the variable `{name}` is not one word; rename it"),
                ),
                at,
            );
        } else if self.variables[siblings_from..].contains(&name) {
            self.report(
                Fault::new(
                    FaultKind::Duplicate,
                    format!("the variable `{name}` stands twice; rename one"),
                ),
                at,
            );
        }
        self.variables.push(name);
    }

    fn report(&mut self, fault: Fault, at: &Expr) {
        self.faults.push(fault.at(at.span()));
    }

    fn expr(&mut self, expr: &'a Expr) {
        if self.faults.len() >= MOST_FAULTS {
            return;
        }
        let (puzzle, draft) = (self.puzzle, self.puzzle.draft());
        let fault = match expr.kind() {
            ExprKind::Name(name) => {
                let is_range = || {
                    puzzle.category_by_name(name).is_some()
                        || draft.lists.iter().any(|list| list.name == *name)
                };
                if is_range() { None } else { puzzle.bare_item(name).err() }
            }
            ExprKind::Variable(name) if !self.variables.contains(&name) => Some(lookup::unknown(
                "variable",
                name,
                self.variables.iter().map(|known| known.as_str()),
            )),
            ExprKind::Item(category, item) => match puzzle.category_by_name(category) {
                Some(category) => puzzle
                    .item_by_name(category, item)
                    .is_none()
                    .then(|| puzzle.unknown_item_in(category, item)),
                None => Some(puzzle.unknown_category(category)),
            },
            ExprKind::Call(name, _) if puzzle.category_by_name(name).is_none() => {
                let defined =
                    draft.definitions.iter().position(|definition| definition.name == *name);
                match defined.filter(|&index| index < self.definitions) {
                    Some(_) => None,
                    // Its argument is a label.
                    None if name == "holds" => return,
                    None => {
                        (!BUILT_IN.contains(&name.as_str())).then(|| unknown_function(puzzle, name))
                    }
                }
            }
            // Each variable is a level of the expansion.
            ExprKind::Quantifier(_, binders, _) if binders.len() > caps::NESTING => {
                return self.report(too_deep(), expr);
            }
            ExprKind::Quantifier(_, binders, body) => {
                let outer = self.variables.len();
                for binder in binders {
                    binder.range.iter().for_each(|range| self.expr(range));
                    self.bind(&binder.name, outer, expr);
                }
                self.expr(body);
                return self.variables.truncate(outer);
            }
            ExprKind::TooDeep => Some(too_deep()),
            _ => None,
        };
        fault.into_iter().for_each(|fault| self.report(fault, expr));
        expr.children().for_each(|child| self.expr(child));
    }
}
