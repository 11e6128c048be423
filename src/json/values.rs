//! The small values of a puzzle's JSON: names with their places, numbers and counts.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

use logigrid_core::{Bounds, Decimal, Name, Span, caps};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A double holds any decimal of this many digits.
const DOUBLE_DIGITS: u32 = 15;

thread_local! {
    /// The address and length of the text being read. serde gives no places, but it lends strings
    /// straight from that text, so their addresses do.
    static SOURCE: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    /// The terms and items read from it so far.
    static PARTS: Cell<usize> = const { Cell::new(0) };
    /// Whether it was refused for its size. serde's errors carry only text.
    static IS_TOO_LARGE: Cell<bool> = const { Cell::new(false) };
}

fn too_many<E: de::Error>(most: usize, what: &str) -> E {
    IS_TOO_LARGE.set(true);
    E::custom(format!("the puzzle has more than {most} {what}; use fewer"))
}

/// Refuses a flood of terms or items as they come, since each takes many times its size in text.
pub(super) fn count_parts<E: de::Error>(parts: usize) -> Result<(), E> {
    if PARTS.replace(PARTS.get() + parts) > 2 * caps::TERMS {
        return Err(too_many(caps::TERMS, "terms or items"));
    }
    Ok(())
}

/// A list that is refused as soon as it is longer than `most`.
pub(super) fn at_most<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    most: usize,
    what: &'static str,
) -> Result<Vec<T>, D::Error> {
    struct Capped<T>(usize, &'static str, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Capped<T> {
        type Value = Vec<T>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a sequence")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut members: A) -> Result<Vec<T>, A::Error> {
            let (Self(most, what, _), mut list) = (self, Vec::new());
            while let Some(member) = members.next_element()? {
                if list.len() == most {
                    return Err(too_many(most, what));
                }
                list.push(member);
            }
            Ok(list)
        }
    }

    deserializer.deserialize_seq(Capped(most, what, PhantomData))
}

/// What `read` makes of this text, and whether the text was refused for its size.
pub(super) fn with_source<T>(text: &str, read: impl FnOnce() -> T) -> (T, bool) {
    let outer = SOURCE.replace((text.as_ptr().addr(), text.len()));
    PARTS.set(0);
    IS_TOO_LARGE.set(false);
    let result = read();
    SOURCE.set(outer);
    (result, IS_TOO_LARGE.get())
}

/// A name, and where it was written. A whole number is taken as its digits.
pub(super) struct Word(pub(super) Name, pub(super) Span);

impl Word {
    pub(super) fn found(name: &str) -> Self {
        let (source, length) = SOURCE.get();
        let start = name.as_ptr().addr().checked_sub(source).filter(|&start| start < length);
        Self(
            name.into(),
            start.map_or_else(Span::default, |start| Span::new(start, start + name.len())),
        )
    }
}

impl From<&Name> for Word {
    fn from(name: &Name) -> Self {
        Self(name.clone(), Span::default())
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        count_parts(1)?;
        match deserializer.deserialize_any(ShortOrLong::<Never>::new("a name"))? {
            Either::Short(word) => Ok(word),
            Either::Long(never) => match never {},
        }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a name")]
enum Never {}

/// A bare name, or an object that says more.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Either<T> {
    Short(Word),
    Long(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Either<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        count_parts(2)?;
        deserializer.deserialize_any(ShortOrLong::new("a name, or an object with `name`"))
    }
}

struct ShortOrLong<T>(&'static str, PhantomData<T>);

impl<T> ShortOrLong<T> {
    fn new(expected: &'static str) -> Self {
        Self(expected, PhantomData)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortOrLong<T> {
    type Value = Either<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Either<T>, E> {
        Ok(Either::Short(Word::found(name)))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Either<T>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Either<T>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Either<T>, A::Error> {
        T::deserialize(de::value::MapAccessDeserializer::new(fields)).map(Either::Long)
    }
}

/// An exact decimal: a JSON number where every reader keeps it exact, and else a string.
pub(crate) struct Exact(pub(super) Decimal);

impl Exact {
    pub(super) fn fits_double(&self) -> bool {
        self.0.units().unsigned_abs() < 10_u64.pow(DOUBLE_DIGITS)
    }
}

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_integer() {
            _ if !self.fits_double() => serializer.collect_str(&self.0),
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer
                .serialize_f64(self.0.units() as f64 / 10_u64.pow(self.0.scale().into()) as f64),
        }
    }
}

impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ExactVisitor)
    }
}

pub(super) struct ExactVisitor;

impl Visitor<'_> for ExactVisitor {
    type Value = Exact;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number, or its digits in a string")
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> Result<Exact, E> {
        digits.parse().map(Exact).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Exact, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Exact, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Exact, E> {
        let exact = self.visit_str::<E>(&number.to_string())?;
        if exact.fits_double() {
            return Ok(exact);
        }
        Err(E::custom(format!(
            "{number} may have been rounded, as it has more than {DOUBLE_DIGITS} digits; round it yourself, or give its digits as a string"
        )))
    }
}

/// `2`, or `[1, 3]`.
#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a count is a whole number, or the least and the most, as in `[1, 3]`"
)]
pub(super) enum Counts {
    Exactly(usize),
    Between(usize, usize),
}

impl From<Bounds> for Counts {
    fn from(Bounds { min, max, .. }: Bounds) -> Self {
        if min == max { Self::Exactly(min) } else { Self::Between(min, max) }
    }
}

impl From<Counts> for Bounds {
    fn from(counts: Counts) -> Self {
        match counts {
            Counts::Exactly(count) => Self::new(count, count),
            Counts::Between(min, max) => Self::new(min, max),
        }
    }
}
