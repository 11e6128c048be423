//! An expression in JSON: a name, a number, or `[operator, operand, …]`.
//!
//! Each level of the tree is one level of JSON, so all that the model allows is within the depth
//! that JSON readers take.

use std::fmt;

use logigrid_core::{Binder, Expr, ExprKind, Name, Op, Quantifier, Span};
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::{self, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::values::{Either, Exact, ExactVisitor, Word, count_parts};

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

    match kind {
        ExprKind::Number(number) => words(&["number", &number.to_string()]).map(|()| &[][..]),
        ExprKind::Variable(name) => words(&["variable", name]).map(|()| &[][..]),
        ExprKind::Item(category, item) => words(&["item", category, item]).map(|()| &[][..]),
        ExprKind::List(members) => words(&["list"]).map(|()| &members[..]),
        ExprKind::Call(name, arguments) => words(&["call", name]).map(|()| &arguments[..]),
        ExprKind::Chain(_, operands) => words(&["chain"]).map(|()| &operands[..]),
        ExprKind::Op(op, operands) => words(&[operator_name(*op)]).map(|()| &operands[..]),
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
        _ => Err(ser::Error::custom("a callback cannot be written as JSON; leave it out")),
    }
}

impl<'de> Deserialize<'de> for ExprJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut read = Vec::with_capacity(1);
        Push(&mut read).deserialize(deserializer)?;
        read.pop().map(Self).ok_or_else(|| de::Error::custom("an expression is needed here"))
    }
}

/// Adds one expression to a list. Returning it would make the frames of the stack large.
struct Push<'a>(&'a mut Vec<Expr>);

impl<'de> DeserializeSeed<'de> for Push<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        count_parts(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Push<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(r#"a name, a number, or a list such as ["is", "Amy", "cat"]"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<(), E> {
        let Word(name, span) = Word::found(name);
        self.0.push(Expr::name(name).at(span));
        Ok(())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        ExactVisitor.visit_i64(number).map(|exact| self.0.push(exact.0.into()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        ExactVisitor.visit_u64(number).map(|exact| self.0.push(exact.0.into()))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        ExactVisitor.visit_f64(number).map(|exact| self.0.push(exact.0.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let (head, mut operands) = (read_head(&mut list)?, Vec::new());
        while list.next_element_seed(Push(&mut operands))?.is_some() {}
        head.finish(operands, self.0).map_err(de::Error::custom)
    }
}

/// All that comes before the operands.
struct Head {
    form: ExprShape,
    span: Span,
}

enum ExprShape {
    Leaf(ExprKind),
    List,
    Chain,
    Call(Name),
    Op(Op),
    Quantifier(Quantifier, Vec<Binder>),
}

/// With the operator first, `one of` and its like read better without their `is`.
fn operator_name(op: Op) -> &'static str {
    op.symbol().strip_prefix("is ").filter(|rest| rest.ends_with(" of")).unwrap_or(op.symbol())
}

fn operator(word: &str) -> Option<Op> {
    let mut of_lists = [Op::OneOf, Op::ExactlyOneOf, Op::NoneOf].into_iter();
    Op::named(word).or_else(|| of_lists.find(|&op| operator_name(op) == word))
}

fn part<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    list: &mut A,
    what: &str,
) -> Result<T, A::Error> {
    list.next_element()?
        .ok_or_else(|| de::Error::custom(format!("this list ends too soon; add {what}")))
}

fn read_head<'de, A: SeqAccess<'de>>(list: &mut A) -> Result<Box<Head>, A::Error> {
    let Word(word, mut span) = part(list, "an operator")?;
    let mut name =
        |what| part::<Word, _>(list, what).inspect(|name| span = name.1).map(|name| name.0);
    let form = match (word.as_str(), operator(&word), Quantifier::named(&word)) {
        (_, Some(op), _) => ExprShape::Op(op),
        ("list", ..) => ExprShape::List,
        ("chain", ..) => ExprShape::Chain,
        ("call", ..) => ExprShape::Call(name("the name to call")?),
        ("variable", ..) => ExprShape::Leaf(ExprKind::Variable(name("the variable's name")?)),
        ("item", ..) => ExprShape::Leaf(ExprKind::Item(name("a category")?, name("an item")?)),
        ("number", ..) => {
            ExprShape::Leaf(ExprKind::Number(part::<Exact, _>(list, "its digits")?.0))
        }
        (.., Some(quantifier)) => {
            let variables: Vec<Either<Box<Ranged<ExprJson>>>> = part(list, "a list of variables")?;
            let binder = |variable: Either<Box<Ranged<ExprJson>>>| match variable {
                Either::Short(Word(name, _)) => Binder::new(name, None),
                Either::Long(ranged) => Binder::new(ranged.name.0, Some(ranged.range.0)),
            };
            ExprShape::Quantifier(quantifier, variables.into_iter().map(binder).collect())
        }
        _ => {
            return Err(de::Error::custom(format!(
                r#"no operator `{word}`; write ["call", "{word}", …] for a category, definition or function, or ["list", …] for a list"#
            )));
        }
    };
    Ok(Box::new(Head { form, span }))
}

impl Head {
    fn finish(self, mut operands: Vec<Expr>, into: &mut Vec<Expr>) -> Result<(), &'static str> {
        let kind = match self.form {
            ExprShape::Leaf(leaf) if operands.is_empty() => leaf,
            ExprShape::Leaf(_) => return Err("this list has too many parts; remove the last"),
            ExprShape::List => ExprKind::List(operands),
            ExprShape::Chain => chain(operands).ok_or(r#"a chain has a comparison between each two numbers, as in ["chain", 1, "<", 2, "<=", 5]"#)?,
            ExprShape::Call(name) => ExprKind::Call(name, operands),
            ExprShape::Op(op) => ExprKind::Op(op, operands),
            ExprShape::Quantifier(quantifier, binders) => {
                let body = operands.pop().filter(|_| operands.is_empty());
                ExprKind::Quantifier(quantifier, binders, Box::new(body.ok_or("a quantifier has its variables and then one body; give it just those")?))
            }
        };
        into.push(Expr::new(kind).at(self.span));
        Ok(())
    }
}

fn chain(parts: Vec<Expr>) -> Option<ExprKind> {
    let comparator = |sign: &Expr| match sign.kind() {
        ExprKind::Name(sign) => match operator(sign)? {
            Op::Compare(comparator) => Some(comparator),
            _ => None,
        },
        _ => None,
    };
    let comparators = parts.iter().skip(1).step_by(2).map(comparator).collect::<Option<_>>()?;
    Some(ExprKind::Chain(comparators, parts.into_iter().step_by(2).collect()))
}
