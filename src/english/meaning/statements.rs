//! Statements, and how many of several things hold.

use super::{Interpreter, Meant, Row, refuse};
use crate::english::grammar::tree::{Group, Head, Join, Members, Noun, Property, Statement};
use crate::english::words::token::Token;
use crate::{Comparator, Expr, ExprKind, Op, build};

/// The conjunction, kept flat.
pub(crate) fn all(parts: Vec<Expr>) -> Expr {
    joined(Op::And, parts)
}

fn joined(op: Op, parts: Vec<Expr>) -> Expr {
    let mut flat = Vec::new();
    for part in parts {
        match part.kind() {
            ExprKind::Op(inner, operands) if *inner == op => flat.extend(operands.iter().cloned()),
            _ => flat.push(part),
        }
    }
    match flat.len() {
        0 => constant(op == Op::And),
        1 => flat.remove(0),
        _ => Expr::op(op, flat),
    }
}

pub(super) fn any(parts: Vec<Expr>) -> Expr {
    one_subject(Op::OneOf, &parts).unwrap_or_else(|| joined(Op::Or, parts))
}

fn parity(count: Expr, is_even: bool) -> Expr {
    (count % 2).equals(i64::from(!is_even))
}

fn constant(truth: bool) -> Expr {
    Expr::from(0).equals(i64::from(!truth))
}

fn is_constant(statement: &Expr) -> bool {
    match statement.kind() {
        ExprKind::Op(_, operands) => operands.iter().all(is_constant),
        kind => matches!(kind, ExprKind::Number(_)),
    }
}

pub(super) fn not(statement: Expr) -> Expr {
    let opposite = match statement.kind() {
        ExprKind::Op(Op::Not, inner) => return inner[0].clone(),
        ExprKind::Op(Op::Is, operands) => (Op::IsNot, operands),
        ExprKind::Op(Op::IsNot, operands) => (Op::Is, operands),
        ExprKind::Op(Op::OneOf, operands) => (Op::NoneOf, operands),
        _ => return !statement,
    };
    Expr::op(opposite.0, opposite.1.clone())
}

/// `a is one of (b, c)` and the like, for parts that are `a is b` and `a is c`.
fn one_subject(op: Op, parts: &[Expr]) -> Option<Expr> {
    let sides = |part| match Expr::kind(part) {
        ExprKind::Op(Op::Is, sides) => Some(sides),
        _ => None,
    };
    let sides: Vec<_> = parts.iter().map(sides).collect::<Option<_>>()?;
    let subject = &sides.first().filter(|_| parts.len() > 1)?[0];
    let options = build::list(sides.iter().map(|sides| &sides[1]));
    sides
        .iter()
        .all(|sides| sides[0] == *subject)
        .then(|| Expr::op(op, vec![subject.clone(), options]))
}

impl Interpreter<'_> {
    /// The meaning of a whole sentence.
    pub(crate) fn sentence(&mut self, statement: &Statement) -> Meant<Expr> {
        let said = self.statement(statement)?;
        if is_constant(&said) && self.speaker.is_none() {
            return refuse(&[], "as it was read, no choice of items would bear on it");
        }
        Ok(all([said].into_iter().chain(self.granted.drain(..)).collect()))
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Meant<Expr> {
        match statement {
            Statement::About(group, property) => self.about(group, property),
            Statement::Closed(inner) => self.statement(inner),
            Statement::Not(inner) => self.unasserted(|this| this.statement(inner)).map(not),
            Statement::Joined(join, parts) => {
                self.join(*join, parts, &[], |this, part| this.statement(part))
            }
            Statement::If(sides) | Statement::Iff(sides) => self.unasserted(|this| {
                let (a, b) = (this.statement(&sides[0])?, this.statement(&sides[1])?);
                Ok(if matches!(statement, Statement::If(_)) { a.implies(b) } else { a.iff(b) })
            }),
            Statement::Distinct(nouns) => self.with_rows(nouns, Vec::new(), &mut |this, rows| {
                this.end_clause(rows);
                Ok(distinct(rows))
            }),
            Statement::Match(nouns, properties) => {
                self.with_rows(nouns, Vec::new(), &mut |this, rows| {
                    this.matched(nouns, rows, properties)
                })
            }
            Statement::Holds(label) => {
                let name = self.written(label);
                let label = name.parse::<i64>().map_or_else(|_| Expr::name(name), Expr::from);
                Ok(build::call("holds", [label]))
            }
        }
    }

    /// `words` are those to show if the count is in doubt.
    pub(super) fn join<T>(
        &mut self,
        join: Join,
        parts: &[T],
        words: &[&Token],
        mut read: impl FnMut(&mut Self, &T) -> Meant<Expr>,
    ) -> Meant<Expr> {
        let mut read_all =
            |this: &mut Self| parts.iter().map(|part| read(this, part)).collect::<Meant<Vec<_>>>();
        let mut parts = if join == Join::And { read_all(self) } else { self.unasserted(read_all) }?;
        Ok(match self.settled(join, words, &parts) {
            Join::And => all(parts),
            Join::Neither | Join::Count(Comparator::Equal, 0) => one_subject(Op::NoneOf, &parts)
                .unwrap_or_else(|| all(parts.into_iter().map(not).collect())),
            Join::Exclusive | Join::Count(Comparator::Equal, 1) => {
                match one_subject(Op::ExactlyOneOf, &parts) {
                    Some(found) => found,
                    None if parts.len() == 2 => parts.remove(0) ^ parts.remove(0),
                    None => build::exactly(1, parts),
                }
            }
            Join::Count(comparator, count) if (comparator, count) != (Comparator::AtLeast, 1) => {
                Expr::op(Op::Compare(comparator), vec![build::call("count", parts), count.into()])
            }
            Join::Even(is_even) => parity(build::call("count", parts), is_even),
            _ => any(parts),
        })
    }

    /// The join with its convention applied.
    pub(super) fn settled(&mut self, join: Join, words: &[&Token], parts: &[Expr]) -> Join {
        match join {
            Join::Either if self.exclude_each_other(parts) => Join::Inclusive,
            Join::Either => {
                let is_exclusive =
                    self.setting.conventions.is_exclusive.unwrap_or(self.speaker.is_none());
                self.assume(match is_exclusive {
                    true => "\"either… or\" means just one of them (either_or: exclusive)",
                    false => "\"either… or\" allows both (either_or: inclusive)",
                });
                if is_exclusive { Join::Exclusive } else { Join::Inclusive }
            }
            Join::Bare(count) if self.speaker.is_some() && !words.is_empty() => {
                let readings = ["exactly", "at least"].map(|bound| format!("{bound} {count}"));
                Join::Count(
                    [Comparator::Equal, Comparator::AtLeast]
                        [self.choose_here(words, readings.into())],
                    count,
                )
            }
            Join::Bare(count) => {
                self.assume(format!("a bare count means exactly {count}"));
                Join::Count(Comparator::Equal, count)
            }
            Join::Most => {
                let all =
                    if parts.is_empty() { self.vocabulary.puzzle.row_count() } else { parts.len() };
                Join::Count(Comparator::Greater, all as i64 / 2)
            }
            other => other,
        }
    }

    /// Whether the parts give one row different items of one category, so that both cannot hold.
    fn exclude_each_other(&self, parts: &[Expr]) -> bool {
        let puzzle = &self.vocabulary.puzzle;
        let category = |part: &Expr| {
            let category = puzzle[self.vocabulary.item_named(part.children().nth(1)?)?].category();
            Some(category).filter(|&category| !puzzle[category].is_several())
        };
        one_subject(Op::OneOf, parts).is_some()
            && parts
                .iter()
                .all(|part| category(part).is_some() && category(part) == category(&parts[0]))
    }

    fn about(&mut self, group: &Group, property: &Property) -> Meant<Expr> {
        let mut subjects = Vec::new();
        let mut say = |this: &mut Self, row: &Row| {
            subjects.push(row.clone());
            this.apply(property, row)
        };
        let said = match group.nouns() {
            [noun] => match self.turned_round(noun, property)? {
                Some(turned) => turned,
                None => {
                    self.check_definite(noun, property)?;
                    self.with_row(noun, &mut say)?
                }
            },
            _ => self.over(group, &mut say)?,
        };
        self.end_clause(&subjects);
        Ok(said)
    }

    fn end_clause(&mut self, subjects: &[Row]) {
        let items: Option<Vec<_>> = subjects.iter().map(|row| row.item).collect();
        self.antecedents.end_clause(items.unwrap_or_default());
    }

    /// What `say` says of each member of a group, joined as the group has it.
    pub(super) fn over(
        &mut self,
        group: &Group,
        say: &mut dyn FnMut(&mut Self, &Row) -> Meant<Expr>,
    ) -> Meant<Expr> {
        let words: Vec<_> = group.words.clone();
        let filter = match &group.members {
            Members::Listed(nouns) => {
                if matches!(group.join, Join::Neither | Join::And) {
                    self.set_side_by_side(&nouns.iter().collect::<Vec<_>>());
                }
                return self.join(group.join, nouns, &words, |this, noun| this.with_row(noun, say));
            }
            Members::Others | Members::They => {
                let named = match group.members {
                    Members::They => self.they(&words)?,
                    _ => None,
                };
                let rows = self.vocabulary.puzzle.categories()[0].items();
                let items = named
                    .clone()
                    .unwrap_or_else(|| rows.filter(|&row| Some(row) != self.speaker).collect());
                let is_all = named.is_none() && items.len() == self.vocabulary.puzzle.row_count();
                let needs_two = words.first().is_some_and(|word| word.is("both neither"));
                if is_all && (self.speaker.is_some() || matches!(group.members, Members::Others))
                    || needs_two && items.len() != 2
                {
                    return refuse(&words, "it does not say who they are");
                }
                if !is_all {
                    let rows: Vec<_> = items.into_iter().map(|item| self.row_of(item)).collect();
                    return self.join(group.join, &rows, &words, |this, row| say(this, row));
                }
                &None
            }
            Members::Rows(Some(_)) if group.join == Join::Most => {
                return refuse(&words, "it does not say how many they are");
            }
            Members::Rows(filter) => filter,
        };
        let join = self.settled(group.join, &words, &[]);
        let (name, row) = self.variable();
        let (filter, said) = self.unasserted(|this| {
            Ok((
                filter.as_ref().map(|filter| this.apply(filter, &row)).transpose()?,
                say(this, &row)?,
            ))
        })?;
        let both = |said| all(filter.iter().cloned().chain([said]).collect());
        Ok(match join {
            Join::And => build::all(name.as_str(), |_| {
                filter.map_or(said.clone(), |filter| filter.implies(said))
            }),
            Join::Neither => !build::any(name.as_str(), |_| both(said)),
            Join::Count(comparator, count) => Expr::op(
                Op::Compare(comparator),
                vec![build::count(name.as_str(), |_| both(said)), count.into()],
            ),
            Join::Even(is_even) => parity(build::count(name.as_str(), |_| both(said)), is_even),
            _ => build::any(name.as_str(), |_| both(said)),
        })
    }

    /// By the convention of magazines, rows that a clue lists together are different.
    pub(super) fn set_side_by_side(&mut self, nouns: &[&Noun]) {
        let puzzle = &self.vocabulary.puzzle;
        let item = |noun: &&Noun| match noun.head {
            Head::Item(Token { mention: Some(found), .. }) if found.rivals.is_empty() => {
                Some(found.item).filter(|&item| puzzle[item].rows().max == 1)
            }
            _ => None,
        };
        let items: Vec<_> = nouns.iter().filter_map(item).collect();
        if items.iter().all(|&item| puzzle[item].category() == puzzle[items[0]].category())
            || !self.is_asserted
            || self.speaker.is_some()
        {
            return;
        }
        if self.setting.conventions.sets_apart.unwrap_or(true) {
            self.assume("those named side by side are different rows (side_by_side: different)");
            self.granted.push(distinct(
                &items.into_iter().map(|item| self.row_of(item)).collect::<Vec<_>>(),
            ));
        } else {
            self.assume("those named side by side may be one row (side_by_side: free)");
        }
    }

    fn matched(&mut self, nouns: &[Noun], rows: &[Row], properties: &[Property]) -> Meant<Expr> {
        self.end_clause(rows);
        let table = self.unasserted(|this| {
            let of_row =
                |row| properties.iter().map(|property| this.apply(property, row)).collect();
            rows.iter().map(of_row).collect::<Meant<Vec<Vec<_>>>>()
        })?;
        let object = |said: &Expr| {
            matches!(said.kind(), ExprKind::Op(Op::Is, sides) if sides[0] == rows[0].expr)
                .then(|| said.children().nth(1).cloned())?
        };
        if let Some(objects) = table[0].iter().map(object).collect::<Option<Vec<_>>>() {
            return Ok(build::pairs(rows.iter().map(|row| &row.expr), objects));
        }
        let [first, second] = table.as_slice() else {
            return refuse(
                &nouns[0].words,
                "with more than two rows, each part must name one item",
            );
        };
        let ways = [[0, 1], [1, 0]].map(|[a, b]| all(vec![first[a].clone(), second[b].clone()]));
        Ok(all(vec![distinct(rows), any(ways.into())]))
    }
}

fn distinct(rows: &[Row]) -> Expr {
    match rows {
        [a, b] => a.expr.clone().is_not(&b.expr),
        _ => build::all_different(rows.iter().map(|row| &row.expr)),
    }
}
