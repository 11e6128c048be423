//! Connectives, `is`, and comparisons.

use super::terms::{Elaborator, Env, Meaning};
use super::{Checked, fault};
use crate::base::FaultKind;
use crate::model::formula::{Number, Statement, Who};
use crate::model::{Category, cycle};
use crate::model::{CategoryId, Comparator, Expr, ItemId, Numbering, Op};

impl Elaborator<'_> {
    pub(super) fn connective(
        &mut self,
        op: Op,
        operands: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Statement> {
        match (op, operands) {
            (Op::Is, [a, b]) => self.is(a, env, b, env),
            (Op::IsNot, [a, b]) => self.is(a, env, b, env).map(Statement::negated),
            (Op::OneOf, [a, list]) => self.is_each(a, list, env).map(Statement::any),
            (Op::NoneOf, [a, list]) => {
                self.is_each(a, list, env).map(|parts| Statement::any(parts).negated())
            }
            (Op::ExactlyOneOf, [a, list]) => self.is_each(a, list, env).map(Statement::ExactlyOne),
            (Op::Compare(comparator), [a, b]) => self.compare(a, comparator, b, at, env),
            (Op::Not, [inner]) => self.statement(inner, env).map(Statement::negated),
            (Op::And, [_, _, ..]) => self.statements(operands, env).map(Statement::all),
            (Op::Or, [_, _, ..]) => self.statements(operands, env).map(Statement::any),
            (Op::Xor, [_, _]) => self.statements(operands, env).map(Statement::ExactlyOne),
            (Op::Iff, [a, b]) => self.both(a, b, env).map(|pair| Statement::Iff(Box::new(pair))),
            (Op::If, [a, b]) => self.both(a, b, env).map(|[a, b]| a.implies(b)),
            _ => Self::wrong_operands(op, at),
        }
    }

    fn both(&mut self, a: &Expr, b: &Expr, env: &Env<'_>) -> Checked<[Statement; 2]> {
        Ok([self.statement(a, env)?, self.statement(b, env)?])
    }

    pub(super) fn chain(
        &mut self,
        comparators: &[Comparator],
        operands: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Statement> {
        if comparators.len() < 2 || operands.len() != comparators.len() + 1 {
            return fault(
                FaultKind::Type,
                at,
                "a chain has two or more comparisons, and one operand more; give it that many",
            );
        }
        if comparators.iter().filter(|&&comparator| comparator == Comparator::NotEqual).count() > 1
        {
            let message = "`a != b != c` would let `a` equal `c`; write each pair out with `and`, or use `distinct(…)` for rows";
            return fault(FaultKind::Ambiguous, at, message);
        }
        let links = comparators.iter().zip(operands.windows(2));
        let links =
            links.map(|(&comparator, pair)| self.compare(&pair[0], comparator, &pair[1], at, env));
        Ok(Statement::all(links.collect::<Checked<_>>()?))
    }

    fn is_each(&mut self, subject: &Expr, list: &Expr, env: &Env<'_>) -> Checked<Vec<Statement>> {
        let (options, options_env) = self.members(list, env);
        if options.is_empty() {
            return fault(FaultKind::Type, list, "this list is empty; name at least one item");
        }
        let mut statements = Vec::with_capacity(options.len());
        for option in options {
            statements.push(self.is(subject, env, option, options_env)?);
        }
        Ok(statements)
    }

    fn is(
        &mut self,
        left: &Expr,
        left_env: &Env<'_>,
        right: &Expr,
        right_env: &Env<'_>,
    ) -> Checked<Statement> {
        let meanings = (self.meaning(left, left_env)?, self.meaning(right, right_env)?);
        self.identified(meanings, left, right)
    }

    /// Apart from [`Self::is`], so that its large frame is not repeated at each level of nesting.
    fn identified(
        &self,
        meanings: (Meaning, Meaning),
        left: &Expr,
        right: &Expr,
    ) -> Checked<Statement> {
        let puzzle = self.puzzle;
        let is_link = |category: CategoryId| puzzle[category].source.is_some();
        match meanings {
            (Meaning::ItemOf(category, who), Meaning::Item(item)) if !is_link(category) => {
                self.has_named(category, who, item, right)
            }
            (Meaning::ItemOf(first, a), Meaning::ItemOf(second, b)) if !is_link(first) => {
                self.check_share_names(first, second, right)?;
                Ok(self.same_item(first, a, second, b))
            }
            (Meaning::ItemOf(category, _), Meaning::Item(item))
                if category == puzzle[item].category =>
            {
                let (category, name) = (puzzle[category].name(), puzzle[item].name());
                let message = format!(
                    "`{category}(…) is {category}[{name}]` would follow the link twice; write `{category}(…) is {name}`"
                );
                fault(FaultKind::Ambiguous, right, message)
            }
            (Meaning::ItemOf(category, _), other) if !is_link(category) => {
                self.as_who(other, right).map(|_| Statement::Constant(false))
            }
            (Meaning::Item(item), Meaning::ItemOf(category, who))
                if puzzle[item].category == category && !is_link(category) =>
            {
                Ok(puzzle.has(who, item))
            }
            (Meaning::Item(item), Meaning::ItemOf(category, _))
                if puzzle[item].category == category =>
            {
                let (category, name) = (puzzle[category].name(), puzzle[item].name());
                let message = format!(
                    "`{category}[{name}] is {category}(…)` would follow the link twice; write `{category}(…) is {name}`"
                );
                fault(FaultKind::Ambiguous, left, message)
            }
            (subject, object) => {
                let row = self.as_who(subject, left)?;
                Ok(match object {
                    Meaning::Item(item) => puzzle.has(row, item),
                    Meaning::ItemOf(category, who) if !is_link(category) => {
                        self.same_item(category, row, category, who)
                    }
                    other => Statement::is(row, self.as_who(other, right)?),
                })
            }
        }
    }

    /// The row's item in `category` has the name of `item`.
    fn has_named(
        &self,
        category: CategoryId,
        who: Who,
        item: ItemId,
        at: &Expr,
    ) -> Checked<Statement> {
        match self.puzzle.namesake_in(category, item) {
            Some(namesake) => Ok(self.puzzle.has(who, namesake)),
            None => self
                .check_share_names(category, self.puzzle[item].category, at)
                .map(|()| Statement::Constant(false)),
        }
    }

    fn same_item(&self, first: CategoryId, a: Who, second: CategoryId, b: Who) -> Statement {
        let category = &self.puzzle[first];
        match (a, b) {
            (who, Who::Item(item)) if first == second && category.one_to_one => {
                self.puzzle.has(who, item)
            }
            (a, b) if first == second && category.one_to_one => Statement::is(a, b),
            (a, b) => Statement::SameItem(first, a, second, b),
        }
    }

    fn check_share_names(&self, first: CategoryId, second: CategoryId, at: &Expr) -> Checked<()> {
        let puzzle = self.puzzle;
        if puzzle[second].items().any(|item| puzzle.namesake_in(first, item).is_some()) {
            return Ok(());
        }
        let (first, second) = (puzzle[first].name(), puzzle[second].name());
        let message = format!(
            "this compares the names of items, and `{first}` and `{second}` share none; to say that one row has both, write `row is item`, without `{first}(…)`"
        );
        fault(FaultKind::Type, at, message)
    }

    fn compare(
        &mut self,
        left: &Expr,
        comparator: Comparator,
        right: &Expr,
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Statement> {
        let (a, b) = (self.meaning(left, env)?, self.meaning(right, env)?);
        self.compared((a, left), comparator, (b, right), at)
    }

    /// Apart from [`Self::compare`], for the same reason as [`Self::identified`].
    fn compared(
        &self,
        (a, left): (Meaning, &Expr),
        comparator: Comparator,
        (b, right): (Meaning, &Expr),
        at: &Expr,
    ) -> Checked<Statement> {
        if matches!(comparator, Comparator::Equal | Comparator::NotEqual)
            && let (Some(first), Some(second)) = (self.listing(&a), self.listing(&b))
            && first == second
            && !self.puzzle[first].has_numbers()
        {
            return Ok(self.compare_items(a, comparator, b));
        }
        let (a, b) = (self.as_amount(a, left)?, self.as_amount(b, right)?);
        for (first, second) in a
            .origins
            .iter()
            .flatten()
            .flat_map(|&first| b.origins.iter().flatten().map(move |&second| (first, second)))
        {
            self.check_comparable(first, second, at)?;
        }
        self.check_times([a.origins, b.origins], at)?;
        let scale = a.scale.max(b.scale);
        Ok(Statement::compare(
            a.at_scale(scale, at)?.number,
            comparator,
            b.at_scale(scale, at)?.number,
        ))
    }

    /// The category that lists the item which this term stands for.
    fn listing(&self, meaning: &Meaning) -> Option<CategoryId> {
        let category = match meaning {
            Meaning::Item(item) => self.puzzle[*item].category,
            Meaning::ItemOf(category, _) => *category,
            Meaning::Amount(_) | Meaning::Statement(_) => return None,
        };
        Some(self.puzzle[category].source.unwrap_or(category))
    }

    /// `=` or `!=` on two items of one listing.
    fn compare_items(&self, a: Meaning, comparator: Comparator, b: Meaning) -> Statement {
        let puzzle = self.puzzle;
        let has_value = |meaning: &Meaning| match meaning {
            Meaning::ItemOf(category, who) => {
                puzzle[*category].is_total() && puzzle.always_names_row(who)
            }
            _ => true,
        };
        // Unlike `is not`, `!=` is false where a side has no value.
        let is_negation = has_value(&a) && has_value(&b);
        let place = |meaning| match meaning {
            Meaning::ItemOf(category, who) => Number::Place(category, who),
            Meaning::Item(item) => Number::whole(puzzle[item].index() as i64 + 1),
            Meaning::Amount(_) | Meaning::Statement(_) => Number::whole(0),
        };
        let equal = match (a, b) {
            (a, b) if comparator == Comparator::NotEqual && !is_negation => {
                return Statement::compare(place(a), comparator, place(b));
            }
            (Meaning::ItemOf(first, a), Meaning::ItemOf(second, b)) => {
                self.same_item(first, a, second, b)
            }
            (Meaning::ItemOf(category, who), Meaning::Item(item))
            | (Meaning::Item(item), Meaning::ItemOf(category, who)) => {
                puzzle.has(who, puzzle[category].item_at(puzzle[item].index()))
            }
            (a, b) => Statement::compare(place(a), Comparator::Equal, place(b)),
        };
        if comparator == Comparator::Equal { equal } else { equal.negated() }
    }

    #[inline]
    fn check_comparable(&self, first: CategoryId, second: CategoryId, at: &Expr) -> Checked<()> {
        let puzzle = self.puzzle;
        let placed = [first, second]
            .into_iter()
            .find(|&category| puzzle[category].numbering == Numbering::Places);
        match placed {
            Some(placed)
                if first != second && !puzzle.names_in(first).eq(puzzle.names_in(second)) =>
            {
                let (name, other) = (
                    puzzle[placed].name(),
                    puzzle[if placed == first { second } else { first }].name(),
                );
                let message = format!(
                    "the numbers of `{name}` are only places in its list, and `{other}` lists other items; if places are meant, write `place({name}, …)`"
                );
                fault(FaultKind::Numbers, at, message)
            }
            _ => Ok(()),
        }
    }

    /// Refuses times of two categories in one comparison, where they may not be of one clock.
    fn check_times(&self, origins: [[Option<CategoryId>; 2]; 2], at: &Expr) -> Checked<()> {
        let puzzle = self.puzzle;
        let origins = origins.iter().flatten().flatten().map(|&category| &puzzle[category]);
        let times = origins.filter(|category| category.numbering == Numbering::Clock);
        let mut pairs = times.clone().flat_map(|a| times.clone().map(move |b| [a, b]));
        let is_unclear =
            |&[a, b]: &[&Category; 2]| a.id < b.id && cycle::may_be_a_turn_apart(puzzle, [a, b]);
        let Some([name, other]) = pairs.find(is_unclear).map(|it| it.map(Category::name)) else {
            return Ok(());
        };
        let message = format!(
            "noon or midnight may lie between the times of `{name}` and those of `{other}`; write `am` or `pm`, or give the items of both their minutes, as in `1am = 1500`"
        );
        fault(FaultKind::Ambiguous, at, message)
    }
}
