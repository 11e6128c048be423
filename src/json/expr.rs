//! An expression in JSON: a name, a number, or `[operator, operand, …]`.
//!
//! Each level of the tree is one level of JSON, so all that the model allows is within the depth
//! that JSON readers take.

use std::fmt;

use logigrid_core::{Binder, Comparator, Expr, ExprKind, Op, Quantifier};
use serde::de::{self, SeqAccess, Visitor};
use serde::ser::{self, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::values::{Either, Exact, ExactVisitor, Word};

const OPERATORS: [(&str, Op); 21] = [
    ("is", Op::Is),
    ("is not", Op::IsNot),
    ("one of", Op::OneOf),
    ("exactly one of", Op::ExactlyOneOf),
    ("none of", Op::NoneOf),
    ("=", Op::Compare(Comparator::Equal)),
    ("!=", Op::Compare(Comparator::NotEqual)),
    ("<", Op::Compare(Comparator::Less)),
    ("<=", Op::Compare(Comparator::AtMost)),
    (">", Op::Compare(Comparator::Greater)),
    (">=", Op::Compare(Comparator::AtLeast)),
    ("not", Op::Not),
    ("and", Op::And),
    ("xor", Op::Xor),
    ("or", Op::Or),
    ("iff", Op::Iff),
    ("if", Op::If),
    ("+", Op::Add),
    ("-", Op::Negate),
    ("*", Op::Multiply),
    ("%", Op::Remainder),
];

pub(super) struct ExprJson(pub(super) Expr);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ranged<E> {
    name: Word,
    #[serde(rename = "in")]
    range: E,
}

struct Borrowed<'a>(&'a Expr);

impl Serialize for ExprJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Borrowed(&self.0).serialize(serializer)
    }
}

impl Serialize for Borrowed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = self.0.kind();
        match kind {
            ExprKind::Name(name) => return serializer.serialize_str(name),
            ExprKind::Number(number) if Exact(*number).fits_double() => {
                return Exact(*number).serialize(serializer);
            }
            _ => {}
        }
        let mut list = serializer.serialize_seq(None)?;
        let operands = write_head(kind, &mut list)?;
        for (index, operand) in operands.iter().enumerate() {
            list.serialize_element(&Borrowed(operand))?;
            if let ExprKind::Chain(comparators, _) = kind
                && let Some(comparator) = comparators.get(index)
            {
                list.serialize_element(comparator.symbol())?;
            }
        }
        list.end()
    }
}

/// Writes all that comes before the operands, and returns those.
fn write_head<'a, L: SerializeSeq>(
    kind: &'a ExprKind,
    list: &mut L,
) -> Result<&'a [Expr], L::Error> {
    let mut words = |words: &[&str]| words.iter().try_for_each(|word| list.serialize_element(word));
    let unsupported = || ser::Error::custom("this expression has no form in JSON");
    match kind {
        ExprKind::Number(number) => words(&["number", &number.to_string()]).map(|()| &[][..]),
        ExprKind::Variable(name) => words(&["variable", name]).map(|()| &[][..]),
        ExprKind::Item(category, item) => words(&["item", category, item]).map(|()| &[][..]),
        ExprKind::List(members) => words(&["list"]).map(|()| &members[..]),
        ExprKind::Call(name, arguments) => words(&["call", name]).map(|()| &arguments[..]),
        ExprKind::Chain(_, operands) => words(&["chain"]).map(|()| &operands[..]),
        ExprKind::Op(op, operands) => {
            let (word, _) =
                OPERATORS.iter().find(|(_, known)| known == op).ok_or_else(unsupported)?;
            words(&[word]).map(|()| &operands[..])
        }
        ExprKind::Quantifier(quantifier, binders, body) => {
            words(&[quantifier.as_str()])?;
            let variable = |binder: &'a Binder| match &binder.range {
                Some(range) => {
                    Either::Long(Ranged { name: (&binder.name).into(), range: Borrowed(range) })
                }
                None => Either::Short((&binder.name).into()),
            };
            list.serialize_element(&binders.iter().map(variable).collect::<Vec<_>>())?;
            Ok(std::slice::from_ref(body))
        }
        _ => Err(unsupported()),
    }
}

impl<'de> Deserialize<'de> for ExprJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ExprVisitor).map(Self)
    }
}

struct ExprVisitor;

impl<'de> Visitor<'de> for ExprVisitor {
    type Value = Expr;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(r#"a name, a number, or a list such as ["is", "Amy", "cat"]"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Expr, E> {
        let Word(name, span) = Word::found(name);
        Ok(Expr::name(name).at(span))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Expr, E> {
        ExactVisitor.visit_i64(number).map(|exact| exact.0.into())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Expr, E> {
        ExactVisitor.visit_u64(number).map(|exact| exact.0.into())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Expr, E> {
        ExactVisitor.visit_f64(number).map(|exact| exact.0.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Expr, A::Error> {
        let Word(head, mut span) = part(&mut list, "an operator")?;
        let kind = match head.as_str() {
            "list" => ExprKind::List(rest(&mut list)?),
            "chain" => chain(&mut list)?,
            "call" => {
                let name: Word = part(&mut list, "the name to call")?;
                span = name.1;
                ExprKind::Call(name.0, rest(&mut list)?)
            }
            word => match operator(word) {
                Some(op) => ExprKind::Op(op, rest(&mut list)?),
                None => fixed_form(word, &mut list)?,
            },
        };
        Ok(Expr::new(kind).at(span))
    }
}

fn operator(word: &str) -> Option<Op> {
    OPERATORS.iter().find(|(known, _)| *known == word).map(|&(_, op)| op)
}

fn part<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    list: &mut A,
    what: &str,
) -> Result<T, A::Error> {
    list.next_element()?
        .ok_or_else(|| de::Error::custom(format!("this list ends too soon; add {what}")))
}

fn rest<'de, A: SeqAccess<'de>>(list: &mut A) -> Result<Vec<Expr>, A::Error> {
    let mut operands = Vec::new();
    while let Some(ExprJson(operand)) = list.next_element()? {
        operands.push(operand);
    }
    Ok(operands)
}

fn chain<'de, A: SeqAccess<'de>>(list: &mut A) -> Result<ExprKind, A::Error> {
    let (mut comparators, mut operands) = (Vec::new(), Vec::new());
    loop {
        operands.push(part::<ExprJson, _>(list, "a number to compare")?.0);
        match list.next_element::<Word>()?.map(|sign| operator(&sign.0)) {
            Some(Some(Op::Compare(comparator))) => comparators.push(comparator),
            Some(_) => {
                return Err(de::Error::custom(
                    r#"a chain needs a comparison here, as in ["chain", 1, "<", n, "<=", 5]"#,
                ));
            }
            None => return Ok(ExprKind::Chain(comparators, operands)),
        }
    }
}

/// The forms that have a set number of parts.
fn fixed_form<'de, A: SeqAccess<'de>>(head: &str, list: &mut A) -> Result<ExprKind, A::Error> {
    let mut name = |what| part::<Word, _>(list, what).map(|word| word.0);
    let kind = match (head, Quantifier::named(head)) {
        ("variable", _) => ExprKind::Variable(name("the variable's name")?),
        ("item", _) => ExprKind::Item(name("a category")?, name("an item")?),
        ("number", _) => ExprKind::Number(part::<Exact, _>(list, "its digits")?.0),
        (_, Some(quantifier)) => {
            let variables: Vec<Either<Ranged<ExprJson>>> = part(list, "a list of variables")?;
            let binder = |variable| match variable {
                Either::Short(Word(name, _)) => Binder::new(name, None),
                Either::Long(Ranged { name, range: ExprJson(range) }) => {
                    Binder::new(name.0, Some(range))
                }
            };
            let ExprJson(body) = part(list, "the quantifier's body")?;
            ExprKind::Quantifier(
                quantifier,
                variables.into_iter().map(binder).collect(),
                Box::new(body),
            )
        }
        _ => {
            return Err(de::Error::custom(format!(
                r#"no operator `{head}`; write ["call", "{head}", …] for a category, definition or function, or ["list", …] for a list"#
            )));
        }
    };
    match list.next_element::<de::IgnoredAny>()? {
        Some(_) => Err(de::Error::custom(format!("`{head}` has too many parts; remove the last"))),
        None => Ok(kind),
    }
}
