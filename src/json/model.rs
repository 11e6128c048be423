//! A model of variables and rules as JSON.

use logigrid_core::variables::{
    DeclaredRule, Draft, Layout, Mark, Measure, Model, Says, Term, VariableId,
};
use logigrid_core::{Cell, Direction, Error, FaultKind, Name, Value};
use serde::{Deserialize, Serialize};

use super::values::{Exact, Word};
use super::{Json, each, read, write};
use crate::input::ReadError;

const FORMAT: &str = "logigrid-model";
const VERSION: u32 = 1;

impl Json for Model {
    fn to_json(&self) -> Result<String, Error> {
        write(FORMAT, VERSION, &ModelJson::new(self)?)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        let stored = read::<ModelJson>(text, FORMAT, VERSION)?;
        stored.build().map_err(|error| ReadError::in_text(error, text))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a model")]
pub(crate) struct ModelJson {
    variables: Vec<VariableJson>,
    rules: Vec<RuleJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    objective: Option<ObjectiveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<LayoutJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variable: an object with `name`")]
struct VariableJson {
    name: Word,
    /// A flag has none.
    #[serde(default, deserialize_with = "listed", skip_serializing_if = "Option::is_none")]
    values: Option<Vec<ValueJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<Word>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    words: Vec<Word>,
}

/// A `null` would make a flag of a variable whose values were lost.
fn listed<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Vec<ValueJson>>, D::Error> {
    Vec::deserialize(from).map(Some)
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a value is a name, a number, true or false; put a long number in quotes under `number`"
)]
pub(crate) enum ValueJson {
    Truth(bool),
    Name(String),
    Number(Exact),
    /// Its digits are in a string, which alone would be a name.
    Long {
        number: Exact,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a mark is a flag, [variable, value] or [variable, value, false]")]
enum MarkJson {
    Flag(Word),
    Is(Word, ValueJson),
    Signed(Word, ValueJson, bool),
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a term is a variable, a mark, or an object with `weight` and `of`"
)]
enum TermJson {
    Plain(MarkJson),
    Weighted { weight: Exact, of: MarkJson },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rule: an object with `says`")]
struct RuleJson {
    label: Option<Word>,
    says: SaysJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    when: Option<MarkJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<Word>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum SaysJson {
    ExactlyOne(Vec<MarkJson>),
    AtMostOne(Vec<MarkJson>),
    AllDifferent(Vec<Word>),
    Table { variables: Vec<Word>, rows: Vec<Vec<ValueJson>> },
    Sum { terms: Vec<TermJson>, is: Word, total: Exact },
    OneLoop(Vec<EdgeJson>),
    Connected(Vec<(MarkJson, Vec<MarkJson>)>),
    Runs { marks: Vec<MarkJson>, lengths: Vec<usize> },
    Interchangeable { variables: Vec<Word>, values: Vec<ValueJson> },
    CycleTypes(Vec<Word>),
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an edge: [mark, node, node]")]
struct EdgeJson(MarkJson, Word, Word);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ObjectiveJson {
    Maximize(Vec<TermJson>),
    Minimize(Vec<TermJson>),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a layout")]
struct LayoutJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instructions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<(Word, Cell)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbol: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edges: Vec<(Word, [Cell; 2])>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    regions: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<(Vec<Cell>, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocks: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    texts: Vec<(Cell, String)>,
}

impl From<&Value> for ValueJson {
    fn from(value: &Value) -> Self {
        match *value {
            Value::Item(ref name) => Self::Name(name.to_string()),
            Value::Number(number) if Exact(number).fits_double() => Self::Number(Exact(number)),
            Value::Number(number) => Self::Long { number: Exact(number) },
            _ => Self::Truth(*value == Value::Truth(true)),
        }
    }
}

impl From<&ValueJson> for Value {
    fn from(value: &ValueJson) -> Self {
        match value {
            ValueJson::Truth(truth) => (*truth).into(),
            ValueJson::Name(name) => name.as_str().into(),
            ValueJson::Number(number) | ValueJson::Long { number } => number.0.into(),
        }
    }
}

fn converted<'a, A: 'a, B: From<&'a A>>(all: &'a [A]) -> Vec<B> {
    all.iter().map(B::from).collect()
}

fn has_callback(part: &str) -> Error {
    let message = format!("{part} is a callback, which JSON cannot hold; use a table or a sum");
    Error::invalid(FaultKind::Unsupported, message)
}

struct ModelWriter<'m>(&'m Model);

impl ModelWriter<'_> {
    fn name(&self, variable: VariableId) -> Word {
        Word::from(&Name::from(self.0.name(variable).unwrap_or_default()))
    }

    fn names(&self, all: &[VariableId]) -> Vec<Word> {
        all.iter().map(|&variable| self.name(variable)).collect()
    }

    fn mark(&self, Mark { variable, value, holds }: &Mark) -> MarkJson {
        match (value, holds) {
            (Value::Truth(true), true) => MarkJson::Flag(self.name(*variable)),
            (_, true) => MarkJson::Is(self.name(*variable), value.into()),
            (_, false) => MarkJson::Signed(self.name(*variable), value.into(), false),
        }
    }

    fn marks(&self, all: &[Mark]) -> Vec<MarkJson> {
        all.iter().map(|mark| self.mark(mark)).collect()
    }

    /// A bare name is here the variable's number, so a mark is written in full.
    fn terms(&self, all: &[Term]) -> Vec<TermJson> {
        let term = |(weight, variable, mark): (_, _, Option<Mark>)| {
            let of = match mark.map(|mark| self.mark(&mark)) {
                None => MarkJson::Flag(self.name(variable)),
                Some(MarkJson::Flag(name)) => MarkJson::Is(name, ValueJson::Truth(true)),
                Some(mark) => mark,
            };
            match weight == 1.into() {
                true => TermJson::Plain(of),
                false => TermJson::Weighted { weight: Exact(weight), of },
            }
        };
        all.iter().map(Term::parts).map(term).collect()
    }

    fn rule(&self, rule: DeclaredRule) -> Result<RuleJson, Error> {
        let says = match &rule.says {
            Says::ExactlyOne(marks) => SaysJson::ExactlyOne(self.marks(marks)),
            Says::AtMostOne(marks) => SaysJson::AtMostOne(self.marks(marks)),
            Says::AllDifferent(all) => SaysJson::AllDifferent(self.names(all)),
            Says::Table(all, rows) => {
                let rows = rows.iter().map(|row| converted(row)).collect();
                SaysJson::Table { variables: self.names(all), rows }
            }
            Says::Sum(terms, comparator, total) => {
                let is = Word::from(&Name::from(comparator.symbol()));
                SaysJson::Sum { terms: self.terms(terms), is, total: Exact(*total) }
            }
            Says::OneLoop(edges) => SaysJson::OneLoop(
                edges
                    .iter()
                    .map(|(mark, (a, b))| EdgeJson(self.mark(mark), a.into(), b.into()))
                    .collect(),
            ),
            Says::Connected(lists) => SaysJson::Connected(
                lists.iter().map(|(mark, others)| (self.mark(mark), self.marks(others))).collect(),
            ),
            Says::Runs(marks, lengths) => {
                SaysJson::Runs { marks: self.marks(marks), lengths: lengths.clone() }
            }
            Says::Interchangeable(all, values) => {
                SaysJson::Interchangeable { variables: self.names(all), values: converted(values) }
            }
            Says::CycleTypes(all) => SaysJson::CycleTypes(self.names(all)),
            _ => return Err(has_callback(&format!("rule `{}`", rule.label))),
        };
        let (when, wording) = (rule.when.map(|it| self.mark(&it)), rule.wording.as_ref());
        Ok(RuleJson {
            label: Some((&rule.label).into()),
            says,
            when,
            wording: wording.map(Word::from),
        })
    }

    fn layout(&self, layout: Layout) -> LayoutJson {
        let cells = layout.cells.iter().map(|&(id, cell)| (self.name(id), cell)).collect();
        let edges = layout.edges.iter().map(|&(id, ends)| (self.name(id), ends)).collect();
        let Layout { title, instructions, symbol, regions, cages, blocks, texts, .. } = layout;
        LayoutJson { title, instructions, cells, symbol, edges, regions, cages, blocks, texts }
    }
}

struct ModelReader(Draft);

fn placed(error: Error, word: &Word) -> Error {
    Error::Invalid(error.faults().iter().map(|fault| fault.clone().at(word.1)).collect())
}

impl ModelReader {
    fn variable(&self, name: &Word) -> Result<VariableId, Error> {
        self.0.find_variable(&name.0).map_err(|error| placed(error, name))
    }

    fn variables(&self, all: &[Word]) -> Result<Vec<VariableId>, Error> {
        each(all, |name| self.variable(name))
    }

    fn mark(&self, mark: &MarkJson) -> Result<Mark, Error> {
        Ok(match mark {
            MarkJson::Flag(name) => self.variable(name)?.into(),
            MarkJson::Is(name, value) => self.variable(name)?.is(value),
            MarkJson::Signed(name, value, holds) => {
                Mark { holds: *holds, ..self.variable(name)?.is(value) }
            }
        })
    }

    fn marks(&self, all: &[MarkJson]) -> Result<Vec<Mark>, Error> {
        each(all, |mark| self.mark(mark))
    }

    fn terms(&self, all: &[TermJson]) -> Result<Vec<Term>, Error> {
        each(all, |term| {
            let (weight, of) = match term {
                TermJson::Plain(of) => (1.into(), of),
                TermJson::Weighted { weight, of } => (weight.0, of),
            };
            Ok(match of {
                MarkJson::Flag(name) => (weight, self.variable(name)?).into(),
                mark => (weight, self.mark(mark)?).into(),
            })
        })
    }

    fn rule(&mut self, rule: &RuleJson) -> Result<(), Error> {
        let label = rule.label.as_ref().map_or("".into(), |label| label.0.clone());
        let clue = match &rule.says {
            SaysJson::ExactlyOne(marks) => self.0.exactly_one(label, self.marks(marks)?),
            SaysJson::AtMostOne(marks) => self.0.at_most_one(label, self.marks(marks)?),
            SaysJson::AllDifferent(all) => self.0.all_different(label, self.variables(all)?),
            SaysJson::Table { variables, rows } => {
                self.0.table(label, self.variables(variables)?, rows)
            }
            SaysJson::Sum { terms, is, total } => {
                let comparator = is.0.parse().map_err(|error| placed(error, is))?;
                self.0.sum(label, self.terms(terms)?, comparator, total.0)
            }
            SaysJson::OneLoop(edges) => {
                let edges = each(edges, |EdgeJson(it, a, b)| {
                    Ok((self.mark(it)?, (a.0.clone(), b.0.clone())))
                });
                self.0.one_loop(label, edges?)
            }
            SaysJson::Connected(lists) => {
                let lists = each(lists, |(it, others)| Ok((self.mark(it)?, self.marks(others)?)));
                self.0.connected(label, lists?)
            }
            SaysJson::Runs { marks, lengths } => {
                self.0.runs(label, self.marks(marks)?, lengths.iter().copied())
            }
            SaysJson::Interchangeable { variables, values } => {
                self.0.interchangeable(label, self.variables(variables)?, values)
            }
            SaysJson::CycleTypes(all) => self.0.cycle_types(label, self.variables(all)?),
        };
        if let Some(when) = &rule.when {
            self.0.only_if(clue, self.mark(when)?);
        }
        rule.wording.iter().for_each(|wording| self.0.word_rule(clue, wording.0.clone()));
        Ok(())
    }

    fn layout(&self, stored: LayoutJson) -> Result<Layout, Error> {
        let mut layout = Layout::default();
        layout.cells = each(&stored.cells, |(name, cell)| Ok((self.variable(name)?, *cell)))?;
        layout.edges = each(&stored.edges, |(name, ends)| Ok((self.variable(name)?, *ends)))?;
        (layout.title, layout.instructions) = (stored.title, stored.instructions);
        (layout.regions, layout.cages) = (stored.regions, stored.cages);
        (layout.symbol, layout.blocks, layout.texts) = (stored.symbol, stored.blocks, stored.texts);
        Ok(layout)
    }
}

impl ModelJson {
    pub(crate) fn new(model: &Model) -> Result<Self, Error> {
        let writer = ModelWriter(model);
        let variables = model.variables().filter_map(|id| model.declared_variable(id));
        let variables = variables.map(|it| VariableJson {
            name: (&it.name).into(),
            values: it.values.as_deref().map(converted),
            prose: it.prose.as_ref().map(Word::from),
            words: converted(&it.words),
        });
        let rules = model.clues().filter_map(|clue| model.declared_rule(clue));
        let objective = model.objective().map(|objective| match objective {
            (Direction::Maximize, Measure::Sum(it)) => {
                Ok(ObjectiveJson::Maximize(writer.terms(&it)))
            }
            (_, Measure::Sum(it)) => Ok(ObjectiveJson::Minimize(writer.terms(&it))),
            _ => Err(has_callback("the objective")),
        });
        Ok(Self {
            variables: variables.collect(),
            rules: rules.map(|rule| writer.rule(rule)).collect::<Result<_, _>>()?,
            objective: objective.transpose()?,
            layout: model.layout().map(|layout| writer.layout(layout.clone())),
        })
    }

    pub(crate) fn build(self) -> Result<Model, Error> {
        let mut draft = Draft::new();
        for VariableJson { name, values, prose, words } in self.variables {
            let id = match values {
                Some(values) => draft.variable(name.0, &values),
                None => draft.flag(name.0),
            };
            prose.into_iter().for_each(|prose| draft.word_variable(id, prose.0));
            if !words.is_empty() {
                draft.word_values(id, words.into_iter().map(|word| word.0));
            }
        }
        let mut reader = ModelReader(draft);
        self.rules.iter().try_for_each(|rule| reader.rule(rule))?;
        match self.objective {
            Some(ObjectiveJson::Maximize(it)) => {
                reader.0.maximize(Measure::Sum(reader.terms(&it)?))
            }
            Some(ObjectiveJson::Minimize(it)) => {
                reader.0.minimize(Measure::Sum(reader.terms(&it)?))
            }
            None => {}
        }
        if let Some(layout) = self.layout {
            reader.0.layout(reader.layout(layout)?);
        }
        reader.0.build()
    }
}
