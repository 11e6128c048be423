//! Finds the rows that descriptions and pronouns stand for, and writes what is said of them.

use std::rc::Rc;

use super::rows::count_of;
use super::statement::{Lowered, Polarity, Writer, all, any, not, refuse};
use crate::english::grammar::Term;
use crate::english::words::lexicon::{FEMALE, MALE};
use crate::english::words::quantity::to_decimal;
use crate::{Expr, ItemId, Quantifier, build};

/// Stands for a row while its description is searched for a name.
const SOUGHT: Term = Term::Variable(usize::MAX);

fn is(x: &Term, y: &Term) -> Term {
    Term::call("is", [x.clone(), y.clone()])
}

/// Whether a description fits one row at the most, as "directly left of Bo" does.
fn is_unique(description: &Term) -> bool {
    description.any(&mut |part| match part.parts() {
        ("exceeds", [.., spacing]) => match spacing.parts() {
            ("next" | "beside", _) => true,
            ("steps" | "numbers" | "values", [bound, _]) => {
                matches!(bound.parts().0, "" | "exactly")
            }
            _ => false,
        },
        ("spaced", [.., spacing]) => spacing.parts().0 == "opposite",
        _ => false,
    })
}

fn permutations(size: usize) -> Vec<Vec<usize>> {
    (0..size).fold(vec![Vec::new()], |shorter, next| {
        let longer = |front: &Vec<usize>, at| [&front[..at], &[next], &front[at..]].concat();
        shorter.iter().flat_map(|front| (0..=next).rev().map(move |at| longer(front, at))).collect()
    })
}

impl Writer<'_> {
    pub(super) fn variable_name(&self, variable: usize) -> String {
        let names =
            ["x", "y", "z"].map(String::from).into_iter().chain((1..).map(|at| format!("x{at}")));
        names
            .filter(|name| self.scene.puzzle.find_item(name).is_err())
            .nth(variable)
            .unwrap_or_default()
    }

    fn presume(&mut self, term: &Term) -> Result<(), String> {
        if term.any(&mut |part| matches!(part, Term::Variable(_))) {
            return refuse("a description in it depends on who is meant");
        }
        let outer = self.polarity;
        self.polarity = if self.speaker.is_some() { Polarity::Positive } else { Polarity::Sure };
        let statement = self.truth(term);
        self.polarity = outer;
        statement.map(|statement| self.presumed.push(statement))
    }

    fn conjuncts(&mut self, term: &Term, found: &mut Vec<Term>) {
        match term.parts() {
            ("and", parts) => parts.iter().for_each(|part| self.conjuncts(part, found)),
            ("noted", [note, inner]) => {
                self.note(note.parts().0);
                self.conjuncts(inner, found);
            }
            ("always", _) => {}
            _ => found.push(term.clone()),
        }
    }

    fn is_named(&self, row: &Term) -> bool {
        match row {
            Term::Item(item) => self.scene.names_row(*item),
            _ => matches!(row, Term::Variable(_)) && *row != SOUGHT,
        }
    }

    /// The name in a description, and all else that the description says of it.
    fn anchor(&mut self, description: &Term) -> Result<Option<(Term, Vec<Term>)>, String> {
        let mut parts = Vec::new();
        self.conjuncts(&description.apply(&SOUGHT), &mut parts);
        for at in 0..parts.len() {
            if let ("is", [SOUGHT, other] | [other, SOUGHT]) = parts[at].parts()
                && let row = self.resolve(other)?
                && self.is_named(&row)
            {
                parts.remove(at);
                let rest = parts.iter().map(|part| part.replace(&SOUGHT, &row)).collect();
                return Ok(Some((row, rest)));
            }
        }
        Ok(None)
    }

    /// An item or a variable; or else a description that has no name in it.
    pub(super) fn resolve(&mut self, row: &Term) -> Result<Term, String> {
        match row.parts() {
            ("cued", [row, _]) => self.resolve(row),
            ("given", [row, aside]) => {
                let row = self.resolve(row)?;
                if self.is_named(&row) {
                    return self.presume(&aside.apply(&row)).map(|()| row);
                }
                let both =
                    Term::call("and", [is(&Term::Bound(0), &row), aside.apply(&Term::Bound(0))]);
                Ok(Term::call("the", [Term::Function(Rc::new(both))]))
            }
            ("speaker", _) => {
                self.speaker.map(Term::Item).ok_or("it does not say who is speaking".into())
            }
            ("pronoun", [Term::Word(at)]) => {
                let sex = self.sentence.tokens[*at].class & (MALE | FEMALE);
                let is_quoted = self.sentence.tokens[..*at]
                    .iter()
                    .rfind(|it| it.is("\" that"))
                    .is_some_and(|it| it.text == "\"");
                let earlier = self.subjects.iter().filter(|(place, _)| *place < Some(*at));
                let subject = earlier.max_by_key(|(place, _)| *place).map(|(_, row)| row.clone());
                match self
                    .resolve(&subject.ok_or("it does not say whom its pronoun stands for")?)?
                {
                    // One who is quoted says "I" of themselves, and one who is reported may be the "he".
                    Term::Item(item)
                        if self.speaker.is_some_and(|it| (it == item) == is_quoted) =>
                    {
                        refuse("it does not say whom its pronoun stands for")
                    }
                    Term::Item(item)
                        if sex == 0 || self.scene.sex_of(item).is_none_or(|own| own == sex) =>
                    {
                        Ok(Term::Item(item))
                    }
                    _ => refuse("it does not say whom its pronoun stands for"),
                }
            }
            ("the", [description]) => match self.anchor(description)? {
                Some((row, rest)) => {
                    rest.iter().try_for_each(|part| self.presume(part)).map(|()| row)
                }
                None => Ok(row.clone()),
            },
            _ => Ok(row.clone()),
        }
    }

    pub(super) fn row(&mut self, row: &Term) -> Lowered {
        match self.resolve(row)? {
            Term::Item(item) if self.scene.names_row(item) => Ok(self.scene.puzzle.item_expr(item)),
            Term::Variable(variable) if variable != usize::MAX => {
                Ok(build::variable(self.variable_name(variable)))
            }
            _ => refuse("it speaks of one row where there may be several"),
        }
    }

    /// That some row fits the predicate.
    fn exists(&mut self, predicate: &Term) -> Lowered {
        match self.anchor(predicate)? {
            Some((_, rest)) => self.truth(&Term::call("and", rest)),
            None => self.quantified(Quantifier::Any, |row| predicate.apply(row)),
        }
    }

    pub(super) fn about(&mut self, row: &Term, predicate: &Term) -> Lowered {
        let row = self.resolve(row)?;
        let ("the", [description]) = row.parts() else { return self.truth(&predicate.apply(&row)) };
        let denies = predicate.any(&mut |part| part.parts().0 == "not");
        if (denies || self.polarity == Polarity::Negative) && !is_unique(description) {
            return refuse("it speaks of one row where there may be several");
        }
        let both = [description, predicate].map(|part| part.apply(&Term::Bound(0)));
        self.exists(&Term::Function(Rc::new(Term::call("and", both))))
    }

    /// "…, and so is Bo".
    pub(super) fn likewise(&mut self, row: &Term, clause: &Term) -> Lowered {
        let ("at", [_, _, inner]) = clause.parts() else {
            return refuse("it does not say what is alike");
        };
        let ("about", [_, predicate]) = inner.parts() else {
            return refuse("it does not say what is alike");
        };
        let said = predicate.apply(&Term::Bound(0));
        let said = if let ("not", [denied]) = said.parts() { denied.clone() } else { said };
        self.about(row, &Term::Function(Rc::new(said)))
    }

    /// What someone outside the lists does: "Harriet bought the sandals on Monday".
    pub(super) fn someone(&mut self, predicate: &Term) -> Lowered {
        let body = predicate.apply(&Term::Bound(0));
        match body.parts() {
            ("not", [denied]) => {
                let inner = Term::call("someone", [Term::Function(Rc::new(denied.clone()))]);
                self.truth(&Term::call("not", [inner]))
            }
            _ => {
                let Some((row, rest)) = self.anchor(predicate)? else {
                    return refuse("it does not name a row");
                };
                let category = |term: &Term| {
                    if let Term::Item(item) = term {
                        Some(self.scene.puzzle[*item].category())
                    } else {
                        None
                    }
                };
                let is_rival = |part: &Term| matches!(part.parts(), ("is", [own, other]) if *own == row && category(other) == category(own));
                let rest = Term::call("and", rest);
                if rest.any(&mut |part| is_rival(part)) {
                    refuse("it would give one row two items of one category")
                } else {
                    self.truth(&rest)
                }
            }
        }
    }

    fn is(&mut self, first: &Term, second: &Term) -> Lowered {
        let puzzle = &self.scene.puzzle;
        let (row, other) = if self.is_named(first) { (first, second) } else { (second, first) };
        let Term::Item(item) = *other else { return Ok(self.row(row)?.is(self.row(other)?)) };
        if let (Term::Item(own), Polarity::Sure) = (row, self.polarity) {
            let is_rival = |other: ItemId| puzzle[other].category() == puzzle[item].category();
            let clashes = |&(a, b): &(ItemId, ItemId)| {
                let has_one = !puzzle[puzzle[item].category()].is_several();
                a == *own && b != item && is_rival(b) && has_one
                    || b == item
                        && a != *own
                        && self.scene.names_row(item)
                        && puzzle[a].category() == puzzle[*own].category()
            };
            if is_rival(*own) || self.asserted.iter().any(clashes) {
                return refuse("it would give one row two items of one category");
            }
            self.asserted.push((*own, item));
        }
        Ok(self.row(row)?.is(puzzle.item_expr(item)))
    }

    /// A statement about one or two rows.
    pub(super) fn atom(&mut self, term: &Term) -> Lowered {
        let (name, parts) = term.parts();
        let parts: Vec<_> =
            parts.iter().map(|part| self.resolve(part)).collect::<Result<_, _>>()?;
        if let Some(at) = parts.iter().position(|part| part.parts().0 == "the") {
            let description = &parts[at].parts().1[0];
            if name == "is" {
                return self.about(&parts[1 - at], description);
            }
            let open = (0..parts.len())
                .map(|it| if it == at { Term::Bound(0) } else { parts[it].clone() });
            return self.about(&parts[at], &Term::Function(Rc::new(Term::call(name, open))));
        }
        match (name, &parts[..]) {
            ("is", [first, second]) => self.is(first, second),
            ("exceeds" | "spaced" | "same", [_, first, second, ..])
                if first == second && self.polarity == Polarity::Sure =>
            {
                refuse("it sets a row against itself")
            }
            ("exceeds", [Term::Category(category), high, low, spacing]) => {
                self.exceeds(*category, [high, low], spacing)
            }
            ("spaced", [Term::Category(category), first, second, spacing]) => {
                self.spaced(*category, [first, second], spacing)
            }
            (name @ ("same" | "same-parity"), [Term::Category(category), first, second]) => {
                let [first, second] =
                    [self.row(first)?, self.row(second)?].map(|row| self.lookup(*category, row));
                Ok(if name == "same" { first.is(second) } else { (first % 2).equals(second % 2) })
            }
            ("sum", [Term::Category(category), rows, Term::Number(total, _)]) => {
                let rows = self.rows(rows)?.into_iter().map(|row| self.lookup(*category, row));
                let sum = rows.reduce(|sum, next| sum + next).zip(to_decimal(total.number));
                sum.map(|(sum, total)| sum.equals(total)).ok_or("its amount is too large".into())
            }
            ("spoke", [truth, bound, row]) => {
                self.row(row).and_then(|row| self.spoke(truth, bound, row))
            }
            _ => self.honesty(name, &parts),
        }
    }

    fn listed(&self, rows: &Term) -> Result<Vec<Term>, String> {
        let everyone = || self.scene.puzzle.categories()[0].items().map(Term::Item).collect();
        match self.members(rows)? {
            (members, tests) if tests.is_empty() => Ok(members.unwrap_or_else(everyone)),
            _ => refuse("it does not say who is meant"),
        }
    }

    fn rows(&mut self, rows: &Term) -> Result<Vec<Expr>, String> {
        self.listed(rows)?.iter().map(|row| self.row(row)).collect()
    }

    /// That the rows of "neither A nor B" and "A and B" differ, where the convention says so.
    pub(super) fn apart(&mut self, parts: &[Term]) -> Result<Vec<Term>, String> {
        let Some(("apart", [rows])) = parts.first().map(Term::parts) else { return Ok(Vec::new()) };
        let rows =
            rows.parts().1.iter().map(|row| self.resolve(row)).collect::<Result<Vec<_>, _>>()?;
        let category = |row: &Term| match row {
            Term::Item(item) if self.is_named(row) => Some(self.scene.puzzle[*item].category()),
            _ => None,
        };
        let pairs =
            (1..rows.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let pairs = pairs.map(|(first, second)| (&rows[first], &rows[second]));
        let open = pairs.filter(|(a, b)| category(a).zip(category(b)).is_some_and(|(a, b)| a != b));
        let open: Vec<_> = open.map(|(a, b)| Term::call("not", [is(a, b)])).collect();
        if open.is_empty() || self.polarity != Polarity::Sure {
            return Ok(Vec::new());
        }
        let is_apart = self.scene.conventions.sets_apart.unwrap_or(true);
        let (words, value) =
            if is_apart { ("are different", "different") } else { ("may be one", "free") };
        self.assume(format!("the rows that it names side by side {words} (side_by_side: {value})"));
        Ok(if is_apart { open } else { Vec::new() })
    }

    /// What is said of several rows at once.
    pub(super) fn together(&mut self, term: &Term) -> Lowered {
        let (name, [rows, rest @ ..]) = term.parts() else { return refuse("it names no rows") };
        let rows = self
            .listed(rows)?
            .iter()
            .map(|row| self.resolve(row))
            .collect::<Result<Vec<_>, _>>()?;
        let list = Term::call("list", rows.clone());
        let (size, predicates) = (rows.len(), rest.first().map_or(&[][..], |it| it.parts().1));
        let in_order = |order: &[usize]| {
            Term::call("and", rows.iter().zip(order).map(|(row, &at)| predicates[at].apply(row)))
        };
        match (name, rest) {
            ("distinct", _)
                if rest.iter().filter_map(count_of).any(|count| count != size as i64) =>
            {
                refuse("its count does not fit what it counts")
            }
            ("distinct", _) => Ok(build::call("distinct", self.rows(&list)?)),
            ("pairwise", [relation])
                if size == 2 || relation.any(&mut |it| it.parts().0 == "same") =>
            {
                let pairs =
                    (1..size).flat_map(|second| (0..second).map(move |first| (first, second)));
                self.truth(&Term::call(
                    "and",
                    pairs.map(|(a, b)| relation.apply(&rows[a]).apply(&rows[b])),
                ))
            }
            _ if predicates.len() != size || size > 4 => {
                refuse("it does not say which goes with which")
            }
            ("in-turn", _) => self.truth(&in_order(&(0..size).collect::<Vec<_>>())),
            _ => {
                let mut names = Vec::new();
                for predicate in predicates {
                    names.extend(
                        self.anchor(predicate)?.filter(|it| it.1.is_empty()).map(|it| it.0),
                    );
                }
                let own = self.rows(&list)?;
                if names.len() == size && size == 2 {
                    let others = self.rows(&Term::call("list", names))?;
                    return Ok(build::call("match", [build::list(own), build::list(others)]));
                }
                let orders = permutations(size).into_iter().map(|order| in_order(&order));
                let orders = self.under(Polarity::Positive, |writer| {
                    orders.map(|it| writer.truth(&it)).collect::<Result<_, _>>()
                })?;
                let differ = if let [a, b] = &own[..] {
                    not(a.clone().is(b))
                } else {
                    build::call("distinct", own)
                };
                all(vec![any(orders)?, differ])
            }
        }
    }
}
