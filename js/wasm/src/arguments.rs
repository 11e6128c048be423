//! The arguments of a call, with errors that name the one at fault.

use std::cell::RefCell;
use std::str::FromStr;

use logigrid::{Error, printable};
use serde_json::{Map, Value};

use crate::{Failure, Result};

/// Those that go by place in JavaScript, and those of its object of options.
#[derive(Default)]
pub(crate) struct Arguments {
    placed: Value,
    options: Map<String, Value>,
    /// The options that the call has asked for.
    known: RefCell<Vec<&'static str>>,
}

impl Arguments {
    /// An empty text stands for none.
    pub(crate) fn parse(json: &str) -> Result<Self> {
        if json.is_empty() {
            return Ok(Self::default());
        }
        let mut all = parse(json)?;
        let options = match all["options"].take() {
            Value::Object(options) => options,
            Value::Null => Map::new(),
            other => return Err(Argument::new(&other, "options").wrong("an object")),
        };
        Ok(Self { placed: all["placed"].take(), options, known: RefCell::default() })
    }

    pub(crate) fn get(&self, name: &str) -> Argument<'_> {
        Argument::new(&self.placed[name], name)
    }

    /// The key under which a cache has what this call made or goes on with.
    pub(crate) fn id(&self) -> Result<f64> {
        Ok(self.get("id").whole::<u64>()? as f64)
    }

    pub(crate) fn option(&self, name: &'static str) -> Option<Argument<'_>> {
        if self.options.is_empty() {
            return None;
        }
        self.known.borrow_mut().push(name);
        Argument::new(self.options.get(name)?, name).given()
    }

    /// An option, as `read` takes it.
    pub(crate) fn read<'a, T>(
        &'a self,
        name: &'static str,
        read: fn(&Argument<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.option(name).as_ref().map(read).transpose()
    }

    /// Refuses any option that has not been asked for.
    pub(crate) fn finish(&self) -> Result<()> {
        let known = self.known.borrow();
        let Some(name) = self.options.keys().find(|name| !known.contains(&name.as_str())) else {
            return Ok(());
        };
        let message = format!("there is no such option; use {}", known.join(", "));
        Err(Failure::new("wrong_type", message).at(name))
    }
}

/// JavaScript wrote it, so only its depth can be at fault.
pub(crate) fn parse(json: &str) -> Result {
    let message = "an argument is nested too deep; give plain data";
    serde_json::from_str(json).map_err(|_| Failure::new("too_large", message.into()))
}

#[derive(Clone)]
pub(crate) struct Argument<'a> {
    pub(crate) value: &'a Value,
    path: String,
}

impl<'a> Argument<'a> {
    pub(crate) fn new(value: &'a Value, path: &str) -> Self {
        Self { value, path: path.into() }
    }

    pub(crate) fn given(self) -> Option<Self> {
        Some(self).filter(|it| !it.value.is_null())
    }

    pub(crate) fn wrong(&self, wanted: &str) -> Failure {
        let shown = match (self.digits(), self.value["form"].as_str()) {
            (Some(digits), _) => digits,
            (_, Some("lg")) => "a Puzzle".into(),
            (_, Some(class)) => format!("a {class}"),
            _ => self.value.to_string(),
        };
        let shown: String = shown.chars().take(60).collect();
        let message = format!("{} cannot stand here; give {wanted}", printable(&shown));
        Failure::new("wrong_type", message).at(&self.path)
    }

    /// Lays the library's error at this argument's door.
    pub(crate) fn blame<T>(&self, result: std::result::Result<T, Error>) -> Result<T> {
        result.map_err(|error| Failure::from(error).at(&self.path))
    }

    pub(crate) fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.wrong("a string"))
    }

    /// Those of a number. A long BigInt comes as `{"number": digits}`.
    pub(crate) fn digits(&self) -> Option<String> {
        match self.value {
            Value::Number(number) => Some(number.to_string()),
            long => long["number"].as_str().map(String::from),
        }
    }

    /// A number stands for its digits.
    pub(crate) fn name(&self) -> Result<String> {
        let name = self.value.as_str().map(String::from).or_else(|| self.digits());
        name.ok_or_else(|| self.wrong("a string or a number"))
    }

    pub(crate) fn word<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.blame(self.text()?.parse())
    }

    pub(crate) fn truth(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.wrong("true or false"))
    }

    pub(crate) fn whole<T: TryFrom<u64>>(&self) -> Result<T> {
        let whole = self.value.as_u64().or_else(|| self.digits()?.parse().ok());
        let whole = whole.ok_or_else(|| self.wrong("a whole number, 0 or more"))?;
        whole.try_into().map_err(|_| self.wrong("a smaller number"))
    }

    pub(crate) fn pair<T: TryFrom<u64>>(&self) -> Result<(T, T)> {
        match &self.list()?[..] {
            [a, b] => Ok((a.whole()?, b.whole()?)),
            _ => Err(self.wrong("two whole numbers")),
        }
    }

    pub(crate) fn field(&self, name: &str) -> Self {
        Self { value: &self.value[name], path: format!("{}.{name}", self.path) }
    }

    pub(crate) fn fields(&self) -> Result<Vec<(&'a str, Self)>> {
        let fields = self.value.as_object().ok_or_else(|| self.wrong("an object"))?;
        Ok(fields.keys().map(|name| (name.as_str(), self.field(name))).collect())
    }

    pub(crate) fn list(&self) -> Result<Vec<Self>> {
        let values = self.value.as_array().ok_or_else(|| self.wrong("an array"))?;
        let member = |(at, value)| Self { value, path: format!("{}[{at}]", self.path) };
        Ok(values.iter().enumerate().map(member).collect())
    }

    /// A list, or else one value that stands for a list of one.
    pub(crate) fn one_or_more(&self) -> Vec<Self> {
        self.list().unwrap_or_else(|_| self.clone().given().into_iter().collect())
    }

    pub(crate) fn each<T>(&self, read: &dyn Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        for member in self.list()? {
            all.push(read(&member)?);
        }
        Ok(all)
    }
}
