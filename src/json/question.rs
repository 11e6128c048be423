//! A question in JSON: an expression alone, or an object.

use std::fmt;

use logigrid_core::{ChoiceDraft, Expr, ExprKind, Quantifier, QuestionDraft};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::expr::ExprJson;
use super::values::Word;

pub(super) struct QuestionJson(pub(super) QuestionDraft);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a question, with `asks` or `choices`")]
struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    supposing: Option<ExprJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asks: Option<ExprJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<ChoiceJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a choice, with `label` and `statement`")]
struct ChoiceJson {
    label: Word,
    statement: ExprJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<String>,
}

fn bare(question: &QuestionDraft) -> Option<&Expr> {
    question.lone_term().filter(|_| question.wording.is_none())
}

/// Whether version 1 of the format can hold it.
pub(super) fn is_plain(question: &QuestionDraft) -> bool {
    bare(question).is_some_and(|asks| {
        !asks.speaks_of_all() && !matches!(asks.kind(), ExprKind::Quantifier(Quantifier::Which, ..))
    })
}

impl Serialize for QuestionJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(asks) = bare(&self.0) {
            return ExprJson(asks.clone()).serialize(serializer);
        }
        let QuestionDraft { asks, supposing, choices, wording, .. } = self.0.clone();
        let choice = |ChoiceDraft { label, statement, wording, .. }| ChoiceJson {
            label: (&label).into(),
            statement: ExprJson(statement),
            wording,
        };
        let choices = choices.into_iter().map(choice).collect();
        Fields { supposing: supposing.map(ExprJson), asks: asks.map(ExprJson), wording, choices }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for QuestionJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(QuestionVisitor).map(Self)
    }
}

struct QuestionVisitor;

fn term<'de, D: Deserializer<'de>>(deserializer: D) -> Result<QuestionDraft, D::Error> {
    ExprJson::deserialize(deserializer).map(|ExprJson(asks)| asks.into())
}

impl<'de> Visitor<'de> for QuestionVisitor {
    type Value = QuestionDraft;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an expression, or an object with `asks` or `choices`")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<QuestionDraft, E> {
        term(name.into_deserializer())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<QuestionDraft, E> {
        term(number.into_deserializer())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<QuestionDraft, E> {
        term(number.into_deserializer())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<QuestionDraft, E> {
        term(number.into_deserializer())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<QuestionDraft, A::Error> {
        term(SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<QuestionDraft, A::Error> {
        let fields = Fields::deserialize(MapAccessDeserializer::new(fields))?;
        let mut question = QuestionDraft::among(fields.choices.into_iter().map(|stored| {
            let mut choice = ChoiceDraft::new(stored.label.0, stored.statement.0);
            (choice.span, choice.wording) = (stored.label.1, stored.wording);
            choice
        }));
        (question.asks, question.supposing, question.wording) =
            (fields.asks.map(|it| it.0), fields.supposing.map(|it| it.0), fields.wording);
        Ok(question)
    }
}
