//! Writes the meaning of a sentence as a statement of the puzzle language.

use super::rows::count_of;
use super::spacing::{comparator, compare};
use crate::english::grammar::Term;
use crate::english::items::{Scene, Sentence};
use crate::english::reading::Note;
use crate::{
    Binder, Bounds, Comparator, Expr, ExprKind, ItemId, Op, Quantifier, QuestionDraft, build,
};

/// A statement, or why there is none.
pub(super) type Lowered = Result<Expr, String>;

pub(super) fn refuse<T>(reason: &str) -> Result<T, String> {
    Err(reason.into())
}

/// One thing that a sentence does.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Said {
    Fact(Expr),
    Testimony(ItemId, Expr),
    Question(Box<QuestionDraft>),
}

/// How the part being written bears on the whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Polarity {
    /// The whole asserts it.
    Sure,
    Positive,
    /// It is denied or supposed, in some part at least.
    Negative,
}

pub(super) struct Writer<'s> {
    pub(super) scene: &'s Scene,
    pub(super) sentence: &'s Sentence,
    pub(super) notes: Vec<Note>,
    pub(super) polarity: Polarity,
    pub(super) speaker: Option<ItemId>,
    /// Each subject with its place, from that of the sentence before.
    pub(super) subjects: Vec<(Option<usize>, Term)>,
    /// What the descriptions take for granted.
    pub(super) presumed: Vec<Expr>,
    pub(super) asserted: Vec<(ItemId, ItemId)>,
    pub(super) variables: usize,
    /// Which way to go where a word has two readings, and whether one had.
    pub(super) fork: (bool, bool),
    /// How many rows an item has, if the sentence says only that.
    pub(super) size: Option<(ItemId, Bounds)>,
}

fn operands(expr: &Expr, op: Op) -> Option<&[Expr]> {
    match expr.kind() {
        ExprKind::Op(own, operands) if *own == op => Some(operands),
        _ => None,
    }
}

fn joined(op: Op, parts: Vec<Expr>) -> Lowered {
    let mut flat = Vec::new();
    for part in
        parts.iter().flat_map(|part| operands(part, op).unwrap_or(std::slice::from_ref(part)))
    {
        if !flat.contains(part) {
            flat.push(part.clone());
        }
    }
    match flat.len() {
        0 => refuse("it says nothing of the lists"),
        1 => Ok(flat.remove(0)),
        _ => Ok(Expr::op(op, flat)),
    }
}

pub(crate) fn all(parts: Vec<Expr>) -> Lowered {
    joined(Op::And, parts)
}

/// The one row and the items, where each part says that the row is one of them.
fn one_row(parts: &[Expr]) -> Option<(Expr, Expr)> {
    let pairs: Vec<_> = parts.iter().map(|part| operands(part, Op::Is)).collect::<Option<_>>()?;
    let is_item = |expr: &Expr| matches!(expr.kind(), ExprKind::Name(_) | ExprKind::Item(..));
    let is_one =
        pairs.len() > 1 && pairs.iter().all(|pair| pair[0] == pairs[0][0] && is_item(&pair[1]));
    is_one.then(|| (pairs[0][0].clone(), build::list(pairs.iter().map(|pair| &pair[1]))))
}

pub(crate) fn any(parts: Vec<Expr>) -> Lowered {
    one_row(&parts).map_or_else(|| joined(Op::Or, parts), |(row, items)| Ok(row.one_of(items)))
}

fn exactly_one(parts: Vec<Expr>) -> Expr {
    match (one_row(&parts), &parts[..]) {
        (Some((row, items)), _) => row.exactly_one_of(items),
        (None, [first, second]) => first.clone() ^ second,
        _ => build::exactly(1, parts),
    }
}

pub(crate) fn not(statement: Expr) -> Expr {
    let opposites = [(Op::Is, Op::IsNot), (Op::IsNot, Op::Is), (Op::OneOf, Op::NoneOf)];
    let opposite = |(op, other)| Some(Expr::op(other, operands(&statement, op)?.to_vec()));
    let twice = operands(&statement, Op::Not).map(|inner| inner[0].clone());
    twice.or_else(|| opposites.into_iter().find_map(opposite)).unwrap_or(!statement)
}

impl Writer<'_> {
    pub(super) fn assume(&mut self, text: String) {
        let note = Note::assumed(text);
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Says that a word has two readings, and gives the one for this time.
    pub(super) fn fork(&mut self) -> bool {
        self.fork.1 = true;
        self.fork.0
    }

    pub(super) fn note(&mut self, name: &str) {
        self.assume(
            match name {
                "first-highest" => "the first is the highest (highest: first)",
                "last-highest" => "the last is the highest (highest: last)",
                "facing" => "all face the centre, so that the left is clockwise",
                _ => "the first names show who is a man and who a woman",
            }
            .into(),
        );
    }

    pub(super) fn under<T>(&mut self, polarity: Polarity, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.polarity;
        self.polarity = match (outer, polarity) {
            (Polarity::Sure, _) | (Polarity::Positive, Polarity::Negative) => polarity,
            _ => outer,
        };
        let result = work(self);
        self.polarity = outer;
        result
    }

    fn each(&mut self, polarity: Polarity, parts: &[Term]) -> Result<Vec<Expr>, String> {
        self.under(polarity, |writer| parts.iter().map(|part| writer.truth(part)).collect())
    }

    fn denied(&mut self, term: &Term) -> Lowered {
        self.under(Polarity::Negative, |writer| writer.truth(term))
    }

    pub(super) fn truth(&mut self, term: &Term) -> Lowered {
        match term.parts() {
            ("and" | "list", parts) => {
                let says = |part: &&Term| !matches!(part.parts().0, "always" | "apart");
                let parts =
                    [parts.iter().filter(says).cloned().collect(), self.apart(parts)?].concat();
                all(self.each(Polarity::Sure, &parts)?)
            }
            ("or", [only]) | ("at", [_, _, only]) => self.truth(only),
            ("or", parts) => any(self.each(Polarity::Positive, parts)?),
            ("not", [inner]) => Ok(not(self.denied(inner)?)),
            ("if", [condition, result]) => {
                let condition = self.denied(condition)?;
                Ok(condition
                    .implies(self.under(Polarity::Positive, |writer| writer.truth(result))?))
            }
            ("iff", [first, second]) => Ok(self.denied(first)?.iff(self.denied(second)?)),
            (name @ ("any-of" | "either"), [parts, both]) => {
                self.either(name, parts.parts().1, both)
            }
            ("noted", [note, inner]) => {
                self.note(note.parts().0);
                self.truth(inner)
            }
            (name @ ("could" | "must"), [inner]) => Ok(build::call(name, [self.denied(inner)?])),
            ("about", [row, predicate]) => self.about(row, predicate),
            ("likewise", [row, clause]) => self.likewise(row, clause),
            ("someone", [predicate]) => self.someone(predicate),
            ("tally", [bound, rows, predicate]) => self.tally(bound, rows, predicate),
            ("outnumber", [rows, more, fewer]) => {
                Ok(self.count(rows, more)?.greater_than(self.count(rows, fewer)?))
            }
            ("true-of", [bound, parts]) => self.true_of(bound, parts.parts().1),
            ("paired" | "in-turn" | "distinct" | "pairwise", _) => self.together(term),
            ("holds", [Term::Word(at)]) => {
                let label = &self.sentence.tokens[*at].text;
                Ok(build::call(
                    "holds",
                    [label.parse::<i64>().map_or(Expr::name(label.as_str()), Expr::from)],
                ))
            }
            _ => self.atom(term),
        }
    }

    fn either(&mut self, name: &str, parts: &[Term], both: &Term) -> Lowered {
        let is_marked =
            name == "either" && *both == Term::Nil && self.polarity != Polarity::Negative;
        let parts = self.each(Polarity::Positive, parts)?;
        if both.parts().0 == "one" {
            return Ok(exactly_one(parts));
        }
        let puzzle = &self.scene.puzzle;
        let is_one_kind = one_row(&parts).is_some_and(|(_, items)| {
            let has = |category: &crate::Category, expr: &Expr| {
                category.items().any(|it| puzzle.item_expr(it) == *expr)
            };
            puzzle
                .categories()
                .iter()
                .any(|it| !it.is_several() && items.children().all(|item| has(it, item)))
        });
        if !is_marked || is_one_kind {
            return any(parts);
        }
        let is_exclusive = self.scene.conventions.is_exclusive.unwrap_or(self.speaker.is_none());
        let (verb, value) =
            if is_exclusive { ("rules out", "exclusive") } else { ("allows", "inclusive") };
        self.assume(format!("\"either… or\" {verb} both (either_or: {value})"));
        if is_exclusive { Ok(exactly_one(parts)) } else { any(parts) }
    }

    /// The least and the most that a bound allows, of so many.
    fn bounds(&mut self, bound: &Term, size: usize) -> Result<(i64, i64), String> {
        let (name, counts) = bound.parts();
        let (counts, size): (Vec<_>, _) =
            (counts.iter().filter_map(count_of).collect(), size as i64);
        Ok(match (name, &counts[..]) {
            ("all", []) => (size, size),
            ("all", &[count]) if count == size => (size, size),
            ("none", _) => (0, 0),
            ("not-all", _) => (0, size - 1),
            ("some", _) => (1, size),
            ("majority", _) => (size / 2 + 1, size),
            // One who says "one of us is a knave" may well mean at least one.
            ("bare", &[count]) if self.speaker.is_some() && count < size && self.fork() => {
                (count, size)
            }
            ("bare" | "exactly", &[count]) => (count, count),
            ("least", &[count]) => (count, size),
            ("most", &[count]) => (0, count),
            ("over", &[count]) => (count + 1, size),
            ("under", &[count]) => (0, count - 1),
            ("range", &[least, most]) => (least, most),
            ("one-of", &[least, most]) if least + 1 == most => (least, most),
            _ => return refuse("its count does not fit what it counts"),
        })
    }

    /// That a count keeps to a bound.
    fn counted(&mut self, bound: &Term, count: Expr, size: usize) -> Lowered {
        let equals = |number: &Term| count_of(number).map(|number| count.clone().equals(number));
        let (least, most) = match bound.parts() {
            (name @ ("odd" | "even"), _) => return Ok((count % 2).equals(i64::from(name == "odd"))),
            ("one-of", numbers) => return any(numbers.iter().filter_map(equals).collect()),
            _ => self.bounds(bound, size)?,
        };
        Ok(match (least, most) {
            _ if least == most => count.equals(least),
            _ if most >= size as i64 => count.at_least(least),
            (0, _) => count.at_most(most),
            _ => count.clone().at_least(least) & count.at_most(most),
        })
    }

    fn true_of(&mut self, bound: &Term, parts: &[Term]) -> Lowered {
        let size = parts.len() as i64;
        match self.bounds(bound, parts.len()).ok() {
            Some(bounds) if bounds == (size, size) => all(self.each(Polarity::Sure, parts)?),
            Some((0, 0)) => {
                all(self.each(Polarity::Negative, parts)?.into_iter().map(not).collect())
            }
            Some((1, most)) if most == size => any(self.each(Polarity::Positive, parts)?),
            Some((1, 1)) => Ok(exactly_one(self.each(Polarity::Negative, parts)?)),
            _ => {
                let count = build::call("count", self.each(Polarity::Negative, parts)?);
                self.counted(bound, count, parts.len())
            }
        }
    }

    /// Writes the body for a new variable, under a quantifier over all rows.
    pub(super) fn quantified(
        &mut self,
        quantifier: Quantifier,
        body: impl FnOnce(&Term) -> Term,
    ) -> Lowered {
        let polarity =
            if quantifier == Quantifier::Count { Polarity::Negative } else { Polarity::Positive };
        self.variables += 1;
        let variable = self.variables - 1;
        let body = self.under(polarity, |writer| writer.truth(&body(&Term::Variable(variable))));
        self.variables -= 1;
        let binder = Binder::new(self.variable_name(variable), None);
        Ok(Expr::new(ExprKind::Quantifier(quantifier, vec![binder], Box::new(body?))))
    }

    /// The members of a set of rows, unless it is all of them, and the tests that they must pass.
    pub(super) fn members(&self, rows: &Term) -> Result<(Option<Vec<Term>>, Vec<Term>), String> {
        let words = |words| self.sentence.tokens.iter().any(|word| word.is(words));
        let everyone = || self.scene.puzzle.categories()[0].items();
        Ok(match rows.parts() {
            ("list", members) => (Some(members.to_vec()), Vec::new()),
            ("among", [rows, test]) => {
                let (members, tests) = self.members(rows)?;
                (members, [tests, vec![test.clone()]].concat())
            }
            ("everyone", _)
                if words("we us") && words("both neither") && everyone().count() != 2 =>
            {
                return refuse("it does not say which two are meant");
            }
            ("everyone", _) => (None, Vec::new()),
            ("others", _) if self.speaker.is_some_and(|it| everyone().any(|row| row == it)) => (
                Some(everyone().filter(|it| Some(*it) != self.speaker).map(Term::Item).collect()),
                Vec::new(),
            ),
            _ => return refuse("it does not say who is meant"),
        })
    }

    /// What must be true of a row for it to count.
    fn counting(tests: &[Term], predicate: &Term, row: &Term) -> Term {
        let own = Term::call("about", [row.clone(), predicate.clone()]);
        let is_idle = predicate.apply(row).parts().0 == "always" && !tests.is_empty();
        Term::call("and", tests.iter().map(|test| test.apply(row)).chain((!is_idle).then_some(own)))
    }

    /// How many of the rows the predicate is true of.
    pub(super) fn count(&mut self, rows: &Term, predicate: &Term) -> Lowered {
        match self.members(rows)? {
            (None, tests) => {
                self.quantified(Quantifier::Count, |row| Self::counting(&tests, predicate, row))
            }
            (Some(members), tests) => {
                let each: Vec<_> =
                    members.iter().map(|row| Self::counting(&tests, predicate, row)).collect();
                Ok(build::call("count", self.each(Polarity::Negative, &each)?))
            }
        }
    }

    fn tally(&mut self, bound: &Term, rows: &Term, predicate: &Term) -> Lowered {
        let (members, mut tests) = self.members(rows)?;
        tests.retain(|test| test.apply(&Term::Nil).parts().0 != "always");
        let is_all = bound.parts().0 == "all" && !tests.is_empty();
        let body = |row: &Term| match is_all {
            true => Term::call(
                "if",
                [Self::counting(&tests[1..], &tests[0], row), Self::counting(&[], predicate, row)],
            ),
            false => Self::counting(&tests, predicate, row),
        };
        if let Some(members) = members {
            return self.true_of(bound, &members.iter().map(body).collect::<Vec<_>>());
        }
        let size = self.scene.puzzle.row_count();
        let bounds = self.bounds(bound, size).ok();
        if let (Polarity::Sure, Some((least, most)), true) =
            (self.polarity, bounds, tests.is_empty())
            && let ("is", [Term::Nil, Term::Item(item)]) = predicate.apply(&Term::Nil).parts()
            && 0 <= least
            && least <= most
            && most <= size as i64
            && !self.scene.names_row(*item)
        {
            self.size = Some((*item, Bounds::new(least as usize, most as usize)));
        }
        match bounds {
            Some((least, _)) if least == size as i64 && bound.parts().0 == "all" => {
                self.quantified(Quantifier::All, body)
            }
            _ => {
                let count = self.quantified(Quantifier::Count, body)?;
                self.counted(bound, count, size)
            }
        }
    }

    /// That a row made so many true or false statements.
    pub(super) fn spoke(&mut self, truth: &Term, bound: &Term, row: Expr) -> Lowered {
        let count = build::call(if truth.parts().0 == "true" { "truths" } else { "lies" }, [row]);
        match (bound.parts(), comparator(bound.parts().0)) {
            (("none", _), _) => Ok(count.equals(0)),
            (("bare", [number]), _) => Ok(count.equals(count_of(number).unwrap_or(0))),
            ((_, [number]), Some(it)) => {
                Ok(compare(it, count, count_of(number).unwrap_or(0).into()))
            }
            (("some", _), _) => Ok(compare(Comparator::AtLeast, count, 1.into())),
            _ => refuse("its count does not fit what it counts"),
        }
    }

    /// The statement, with what its descriptions take for granted.
    pub(super) fn whole(&mut self, term: &Term) -> Lowered {
        let statement = self.truth(term)?;
        all([vec![statement], std::mem::take(&mut self.presumed)].concat())
    }

    /// All that a sentence does.
    pub(super) fn said(&mut self, term: &Term) -> Result<Vec<Said>, String> {
        let speaks =
            |term: &Term| term.any(&mut |part| matches!(part.parts().0, "says" | "says-one"));
        let mut said = match term.parts() {
            ("silent", _) => Vec::new(),
            ("idle", [row]) => vec![Said::Fact(self.row(row).map(|row| row.clone().is(row))?)],
            ("at", [_, _, inner]) if speaks(inner) => self.said(inner)?,
            ("and", [first, second]) if speaks(term) => {
                [self.said(first)?, self.said(second)?].concat()
            }
            ("says" | "says-one", [who, words @ ..]) => self.testimony(who, words)?,
            (
                "ask" | "ask-each" | "whether" | "whether-each" | "how-many" | "how-many-could"
                | "supposing" | "list",
                _,
            ) => self.under(Polarity::Positive, |writer| writer.questions(term))?,
            _ => vec![Said::Fact(self.whole(term)?)],
        };
        said.extend(std::mem::take(&mut self.presumed).into_iter().map(Said::Fact));
        Ok(said)
    }
}
