//! A step as a flat list: `["suppose", 7]`, `["mark", -3, "rule", 12]`, `["refute", "claim"]`.

use std::fmt;

use logigrid_core::certificate::{Reason, Step};
use serde::de::{self, SeqAccess, Visitor};
use serde::ser::{self, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) struct StepJson(pub(super) Step);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StepWord {
    Suppose,
    Mark,
    Refute,
    Cycles,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ReasonWord {
    Rule,
    Case,
    Listed,
    Claim,
    Symmetry,
}

impl Serialize for StepJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let unknown = || ser::Error::custom("this step is newer than the format");
        let (word, mark, reason, lengths) = match &self.0 {
            Step::Suppose(mark) => (StepWord::Suppose, Some(mark), None, &[][..]),
            Step::Mark(mark, reason) => (StepWord::Mark, Some(mark), Some(*reason), &[][..]),
            Step::Refute(reason) => (StepWord::Refute, None, Some(*reason), &[][..]),
            Step::CycleType(lengths) => (StepWord::Cycles, None, None, &lengths[..]),
            _ => return Err(unknown()),
        };
        let (reason, index) = match reason {
            None => (None, None),
            Some(Reason::Rule(index)) => (Some(ReasonWord::Rule), Some(index)),
            Some(Reason::Case(index)) => (Some(ReasonWord::Case), Some(index)),
            Some(Reason::Listed(index)) => (Some(ReasonWord::Listed), Some(index)),
            Some(Reason::Symmetry(index)) => (Some(ReasonWord::Symmetry), Some(index)),
            Some(Reason::Claim) => (Some(ReasonWord::Claim), None),
            Some(_) => return Err(unknown()),
        };
        let mut list = serializer.serialize_seq(None)?;
        list.serialize_element(&word)?;
        mark.iter().try_for_each(|mark| list.serialize_element(mark))?;
        reason.iter().try_for_each(|reason| list.serialize_element(reason))?;
        index.iter().chain(lengths).try_for_each(|number| list.serialize_element(number))?;
        list.end()
    }
}

impl<'de> Deserialize<'de> for StepJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(StepVisitor)
    }
}

struct StepVisitor;

impl<'de> Visitor<'de> for StepVisitor {
    type Value = StepJson;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a step, such as `[\"mark\", -3, \"rule\", 12]`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<StepJson, A::Error> {
        let step = match next(&mut list)? {
            StepWord::Suppose => Step::Suppose(next(&mut list)?),
            StepWord::Mark => Step::Mark(next(&mut list)?, reason(&mut list)?),
            StepWord::Refute => Step::Refute(reason(&mut list)?),
            StepWord::Cycles => {
                let lengths = std::iter::from_fn(|| list.next_element::<u32>().transpose());
                return Ok(StepJson(Step::CycleType(lengths.collect::<Result<_, _>>()?)));
            }
        };
        match list.next_element::<de::IgnoredAny>()? {
            None => Ok(StepJson(step)),
            Some(_) => {
                Err(de::Error::custom("this step has too many parts; delete the extra ones"))
            }
        }
    }
}

fn next<'de, A: SeqAccess<'de>, T: Deserialize<'de>>(list: &mut A) -> Result<T, A::Error> {
    let message = "this step ends too soon; write it in full, as in `[\"mark\", -3, \"rule\", 12]`";
    list.next_element()?.ok_or_else(|| de::Error::custom(message))
}

fn reason<'de, A: SeqAccess<'de>>(list: &mut A) -> Result<Reason, A::Error> {
    Ok(match next(list)? {
        ReasonWord::Rule => Reason::Rule(next(list)?),
        ReasonWord::Case => Reason::Case(next(list)?),
        ReasonWord::Listed => Reason::Listed(next(list)?),
        ReasonWord::Symmetry => Reason::Symmetry(next(list)?),
        ReasonWord::Claim => Reason::Claim,
    })
}
