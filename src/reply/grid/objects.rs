//! Answers in JSON: by row, by column, keyed by item, or as a header and rows.

use super::cells::Cell;
use super::sheet::{Facts, Record, Said};
use super::tables::{REJECTED, is_cross};
use crate::CategoryId;
use crate::reply::Reader;
use crate::reply::cues::{DENIAL, DOUBT};
use crate::reply::json::{Value, is_answer_key};
use crate::reply::words::{self, key};

/// The keys of what is no part of an answer, by how they begin.
const ASIDES: [&str; 9] =
    ["reason", "why", "explan", "think", "thought", "step", "clue", "check", "verif"];

type Known<'k> = &'k [(Option<String>, String)];

impl Reader<'_> {
    /// What the JSON says, and any answers in it that are given as one string.
    pub(super) fn said_in<'v>(&self, value: &'v Value) -> (Said, Vec<&'v str>) {
        if let Some(said) = self.as_prompted(value) {
            return (said, Vec::new());
        }
        let mut walk = Walk {
            reader: self,
            records: Vec::new(),
            texts: Vec::new(),
            shared: Vec::new(),
            has_denial: false,
        };
        walk.value(value, &[]);
        let mut said = self.said_by(&walk.records);
        said.listed =
            walk.shared.iter().flat_map(|it| self.words(it)).flat_map(|it| it.items).collect();
        said.has_denial = walk.has_denial;
        (said, walk.texts)
    }

    /// The form that the prompt asks for, which needs no guess, whatever the names are.
    fn as_prompted(&self, value: &Value) -> Option<Said> {
        let (puzzle, mut said) = (self.puzzle, Said::default());
        let Value::Object(rows) = value else { return None };
        for (name, cells) in rows.iter().take_while(|_| self.may_go_on()) {
            let row = puzzle[CategoryId::ROWS].items().find(|&row| puzzle[row].name() == name)?;
            let Value::Object(cells) = cells else { return None };
            let mut facts: Facts = vec![(CategoryId::ROWS, Cell::Items(vec![row]))];
            for (name, value) in cells {
                let category = puzzle.categories().iter().find(|it| it.name() == name)?.id();
                let texts = value.texts().or_else(|| Some(vec![value.text()?.into()]))?;
                facts.extend(texts.is_empty().then(|| (category, Cell::Items(Vec::new()))));
                facts.extend(
                    texts.iter().map(|text| (category, self.noted(text, category, &mut said))),
                );
            }
            said.rows.push(facts);
        }
        Some(said)
    }
}

struct Walk<'r, 'v> {
    reader: &'r Reader<'r>,
    records: Vec<Record>,
    texts: Vec<&'v str>,
    /// The keys that list all their rows, as in `"knights": ["A", "B"]`.
    shared: Vec<String>,
    has_denial: bool,
}

impl<'v> Walk<'_, 'v> {
    /// `known` are the cells that the keys above this value give.
    fn value(&mut self, value: &'v Value, known: Known<'_>) {
        if !self.reader.may_go_on() {
            return;
        }
        let with = |texts: Vec<String>| {
            known.iter().cloned().chain(texts.into_iter().map(|text| (None, text))).collect()
        };
        match (value, value.texts()) {
            // In `"Ivo": {"dog": false}`, the text is a verdict on the two keys.
            (Value::Text(text), _)
                if known.len() > 1 && self.reader.category_of(None, &[text]).is_none() =>
            {
                let words = words::plain(text);
                let is_denied = is_cross(text)
                    || text.parse().is_ok_and(|chance: f64| chance < 1.0)
                    || [DENIAL, DOUBT, REJECTED, "n null unknown"]
                        .iter()
                        .any(|it| words::any(&words, it));
                self.has_denial |= is_denied;
                self.records.extend((!is_denied).then(|| known.to_vec()));
            }
            (Value::Text(text), _) => self.records.push(with(vec![text.clone()])),
            (_, Some(texts)) if self.is_shared(known) => {
                self.shared.extend(known.last().map(|(_, name)| name.clone()));
                self.records.extend(texts.into_iter().map(|text| with(vec![text])));
            }
            (_, Some(texts)) => self.records.push(with(texts)),
            (Value::List(values), None) => {
                match values.iter().map(Value::texts).collect::<Option<Vec<_>>>() {
                    Some(rows) => self.records.extend(self.reader.records(&rows)),
                    None => values.iter().for_each(|value| self.value(value, known)),
                }
            }
            (Value::Object(members), None) => self.object(members, known),
        }
    }

    /// Whether the last key is an item that several rows may have.
    fn is_shared(&self, known: Known<'_>) -> bool {
        let puzzle = self.reader.puzzle;
        let category = known.last().and_then(|(_, name)| self.reader.category_of(None, &[name]));
        category.is_some_and(|it| puzzle[it].items().any(|item| puzzle[item].rows().max > 1))
    }

    fn object(&mut self, members: &'v [(String, Value)], known: Known<'_>) {
        let reader = self.reader;
        let is_item = |name: &str| {
            reader.may_go_on()
                && !reader.names_any(name)
                && reader.category_of(None, &[name]).is_some()
        };
        let member = |names: &[&str]| {
            let is_named =
                |name: &str| names.contains(&key(name).as_str()) && !reader.names_any(name);
            members.iter().rfind(|(name, _)| is_named(name)).map(|(_, value)| value)
        };
        if member(&["holds", "true", "correct", "valid"]).and_then(Value::text) == Some("false") {
            self.has_denial = true;
            return;
        }
        if let (Some(header), Some(Value::List(rows))) = (
            member(&["header", "headers", "columns"]).and_then(Value::texts),
            member(&["rows", "data"]),
        ) {
            let rows: Vec<_> =
                [header].into_iter().chain(rows.iter().filter_map(Value::texts)).collect();
            return self.records.extend(reader.records(&rows));
        }
        let mut answers: Vec<_> = members
            .iter()
            .filter(|(name, _)| is_answer_key(name) && !reader.names_any(name))
            .collect();
        // A grid comes before a string beside it, which may answer a question.
        if answers.iter().any(|(_, value)| value.text().is_none()) {
            answers.retain(|(_, value)| value.text().is_none());
        }
        if let Some((last, _)) =
            answers.last().filter(|_| !members.iter().any(|(name, _)| is_item(name)))
        {
            for (_, value) in answers.iter().filter(|(name, _)| name == last) {
                match value {
                    Value::Text(text) => self.texts.push(text),
                    _ => self.value(value, known),
                }
            }
            return;
        }
        self.has_denial |= members.iter().any(|(name, _)| reader.denies(name));
        let is_aside = |name: &str| {
            (ASIDES.iter().any(|it| key(name).starts_with(it)) && !reader.names_any(name)
                || reader.denies(name))
                && !is_item(name)
        };
        let members: Vec<_> = members.iter().filter(|(name, _)| !is_aside(name)).collect();
        let column = |(name, value): &&(String, Value)| {
            Some([vec![name.clone()], value.texts().filter(|_| !is_item(name))?].concat())
        };
        if let Some(columns) =
            members.iter().map(column).collect::<Option<Vec<_>>>().filter(|it| {
                known.is_empty() && it.iter().all(|column| column.len() == it[0].len())
            })
        {
            let row = |at: usize| {
                columns.iter().map(|it| (Some(it[0].clone()), it[at].clone())).collect()
            };
            return self.records.extend((1..columns.first().map_or(0, Vec::len)).map(row));
        }
        let mut record = known.to_vec();
        for (name, value) in members {
            match (value, value.texts()) {
                _ if is_item(name) => self.value(value, &[known, &[(None, name.clone())]].concat()),
                (Value::Text(text), _) => record.push((Some(name.clone()), text.clone())),
                (_, Some(texts)) if texts.is_empty() => {
                    record.push((Some(name.clone()), "none".into()))
                }
                (_, Some(texts)) => record.push((Some(name.clone()), texts.join(", "))),
                _ => self.value(value, known),
            }
        }
        if record.len() > known.len() {
            self.records.push(record);
        }
    }
}
