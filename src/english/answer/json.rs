//! Answers in JSON: by row, by column, keyed by item, or as a header and rows.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::sheet::Record;
use super::{AnswerForm, AnswerReading, AnswerRows, Candidate, cells, tables};
use crate::english::items::{Mending, Vocabulary};
use crate::english::words::among;
use crate::english::words::token::tokens_of;

/// JSON that keeps the order of keys, and a key that is given twice, which is a hedge.
enum Value {
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

struct ValueVisitor;

macro_rules! as_text {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E>(self, value: $kind) -> Result<Value, E> {
            Ok(Value::Text(value.to_string()))
        }
    )*};
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Text("null".into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| values.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Object)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

const DEEPEST: usize = 12;

/// A key or a value with no quotes round it.
fn bare_word(text: &str) -> &str {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && !" _.+-".contains(letter));
    text[..end.unwrap_or(text.len())].trim_end()
}

/// The text from an opening bracket to its match, with single or missing quotes, bare line breaks,
/// comments and trailing commas mended; its length in the reply; and whether it is closed.
fn bracketed(text: &str) -> (String, usize, bool) {
    let (mut json, mut depth, mut quote, mut is_escaped) = (String::new(), 0, None, false);
    let mut resume = 0;
    for (at, letter) in text.char_indices() {
        let rest = &text[at..];
        match (quote, letter) {
            _ if at < resume => {}
            (None, '/' | '#') => {
                let end = if rest.starts_with("/*") { "*/" } else { "\n" };
                resume = rest.find(end).map_or(text.len(), |length| at + length + end.len());
            }
            (None, _) if letter.is_alphanumeric() || letter == '-' => {
                let word = bare_word(rest);
                resume = at + word.len();
                let is_value = !text[resume..].trim_start().starts_with(':')
                    && serde_json::from_str::<Value>(word).is_ok();
                json += &if is_value { word.into() } else { format!("\"{word}\"") };
            }
            (Some(_), _) if std::mem::take(&mut is_escaped) => json.push(letter),
            (Some(open), _) if letter == open || open == '“' && letter == '”' => {
                quote = None;
                json.push('"');
            }
            (Some(_), '"') => json.push_str("\\\""),
            (Some(_), '\n') => json.push_str("\\n"),
            (Some(_), _) => {
                is_escaped = letter == '\\';
                json.push(letter);
            }
            (None, '"' | '\'' | '“') => {
                quote = Some(letter);
                json.push('"');
            }
            (None, '}' | ']') => {
                if json.trim_end().ends_with(',') {
                    json.truncate(json.trim_end().len() - 1);
                }
                json.push(letter);
                depth -= 1;
            }
            (None, '`') => return (json, at, false),
            (None, _) => {
                depth += usize::from(matches!(letter, '{' | '['));
                json.push(letter);
            }
        }
        if depth == 0 || depth > DEEPEST {
            return (json, at + letter.len_utf8(), depth == 0);
        }
    }
    (json, text.len(), false)
}

pub(super) fn last(reply: &str, vocabulary: &Vocabulary) -> Option<Candidate> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = reply[at..].find(['{', '[']).map(|offset| at + offset) {
        at = start + 1;
        let opening = reply[at..].trim_start();
        let value = opening[bare_word(opening).len()..].strip_prefix(':').map(str::trim_start);
        if opening.starts_with(['"', '\'', '“'])
            || opening.starts_with("//")
            || value.is_some_and(|value| value.starts_with(['"', '\'', '{', '[']))
            || reply[start..].starts_with('[') && opening.starts_with(['{', '['])
        {
            let (json, length, is_closed) = bracketed(&reply[start..]);
            at = start + length;
            found.push((start..at, json, is_closed));
        }
    }
    found.into_iter().rev().take(50).find_map(|(span, json, is_closed)| {
        let text = &reply[span.clone()];
        let Some(value) = serde_json::from_str::<Value>(&json).ok().filter(|_| is_closed) else {
            // An answer that was cut short is unreadable; an earlier draft does not stand for it.
            let items = vocabulary
                .find_items(&tokens_of(text), Mending::Never)
                .iter()
                .filter(|word| word.is_item())
                .count();
            let unknown = vec!["the last JSON is not well formed".into()];
            return (items > 1 && text.contains(':')).then(|| Candidate {
                span,
                reading: AnswerReading { unknown, ..AnswerReading::default() },
            });
        };
        let mut walk = Walk { vocabulary, records: Vec::new(), text: None };
        walk.value(&value, &[]);
        if let Some(text) = walk.text {
            return Some(Candidate { span, reading: super::read_answer(&vocabulary.puzzle, text) })
                .filter(|found| found.reading.form.is_some());
        }
        let mut reading =
            AnswerRows::of_records(vocabulary, &walk.records).finish(AnswerForm::Json)?;
        if json != text {
            reading.mended.push("the JSON's quotes, commas or comments were mended".into());
        }
        Some(Candidate { span, reading })
    })
}

struct Walk<'a> {
    vocabulary: &'a Vocabulary,
    records: Vec<Record>,
    /// An answer that is given as one string.
    text: Option<&'a str>,
}

fn texts(value: &Value) -> Option<Vec<String>> {
    let text =
        |value: &Value| if let Value::Text(text) = value { Some(text.clone()) } else { None };
    if let Value::List(values) = value { values.iter().map(text).collect() } else { None }
}

impl<'a> Walk<'a> {
    /// `known` are the cells that the keys above this value give.
    fn value(&mut self, value: &'a Value, known: &[(Option<String>, String)]) {
        let with = |texts: Vec<String>| {
            known.iter().cloned().chain(texts.into_iter().map(|text| (None, text))).collect()
        };
        match (value, texts(value)) {
            (Value::Text(text), _) => self.records.push(with(vec![text.clone()])),
            (_, Some(texts)) if self.is_shared(known) => {
                self.records.extend(texts.into_iter().map(|text| with(vec![text])))
            }
            (_, Some(texts)) => self.records.push(with(texts)),
            (Value::List(values), None) => {
                match values.iter().map(texts).collect::<Option<Vec<_>>>() {
                    Some(rows) => self.records.extend(tables::records(self.vocabulary, rows)),
                    None => values.iter().for_each(|value| self.value(value, known)),
                }
            }
            (Value::Object(members), None) => self.object(members, known),
        }
    }

    /// Whether the key is an item that several rows may have, as in `"knights": ["A", "B"]`.
    fn is_shared(&self, known: &[(Option<String>, String)]) -> bool {
        let category =
            known.last().and_then(|(_, key)| cells::category_of(self.vocabulary, None, &[key]));
        category.is_some_and(|category| {
            self.vocabulary.puzzle[category]
                .items()
                .any(|item| self.vocabulary.puzzle[item].rows().max > 1)
        })
    }

    fn object(&mut self, members: &'a [(String, Value)], known: &[(Option<String>, String)]) {
        let vocabulary = self.vocabulary;
        let is_heading = |key: &str| {
            vocabulary.categories().any(|category| cells::names(vocabulary, key, category))
        };
        let member = |keys| {
            members
                .iter()
                .rfind(|(key, _)| {
                    among(&key.to_lowercase().replace([' ', '_'], ""), keys) && !is_heading(key)
                })
                .map(|(_, value)| value)
        };
        if let (Some(header), Some(Value::List(rows))) =
            (member("header headers columns").and_then(texts), member("rows data"))
        {
            let rows = [header].into_iter().chain(rows.iter().filter_map(texts)).collect();
            return self.records.extend(tables::records(vocabulary, rows));
        }
        match member("solution answer finalanswer finalsolution") {
            Some(Value::Text(text))
                if members.iter().all(|(_, value)| matches!(value, Value::Text(_))) =>
            {
                return self.text = Some(text);
            }
            Some(answer @ (Value::List(_) | Value::Object(_))) => return self.value(answer, known),
            _ => {}
        }
        let is_item =
            |key: &str| !is_heading(key) && cells::category_of(vocabulary, None, &[key]).is_some();
        let column = |(key, value): &(String, Value)| {
            Some([vec![key.clone()], texts(value).filter(|_| !is_item(key))?].concat())
        };
        if let Some(columns) =
            members.iter().map(column).collect::<Option<Vec<_>>>().filter(|_| known.is_empty())
        {
            let length = columns.iter().map(Vec::len).max().unwrap_or(0);
            let row = |at: usize| {
                columns
                    .iter()
                    .filter_map(|column| Some((Some(column[0].clone()), column.get(at)?.clone())))
                    .collect()
            };
            return self.records.extend((1..length).map(row));
        }
        let mut record = known.to_vec();
        for (key, value) in members {
            match (value, texts(value)) {
                _ if is_item(key) => self.value(value, &[known, &[(None, key.clone())]].concat()),
                (Value::Text(text), _) => record.push((Some(key.clone()), text.clone())),
                (_, Some(texts)) => record.push((
                    Some(key.clone()),
                    if texts.is_empty() { "none".into() } else { texts.join(", ") },
                )),
                _ => self.value(value, known),
            }
        }
        if record.len() > known.len() {
            self.records.push(record);
        }
    }
}
