//! The `format` and `version` fields around a body, and serde's errors in this library's form.

use std::fmt;
use std::marker::PhantomData;

use logigrid_core::{Error, Fault, FaultKind, Span};
use serde::de::value::MapAccessDeserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, IgnoredAny, IntoDeserializer, MapAccess, Visitor,
};
use serde::{Deserialize, Deserializer, Serialize};

use super::{layout, values};
use crate::input::{MAX_STORED_BYTES, ReadError, check_size, clean};

#[derive(Deserialize)]
#[serde(expecting = "an object with `format` and `version`")]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

/// The body's fields, after the format's name and version.
pub(crate) fn write(format: &str, version: u32, body: &impl Serialize) -> Result<String, Error> {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        format: &'a str,
        version: u32,
        #[serde(flatten)]
        body: &'a T,
    }
    let json = layout::written(&Envelope { format, version, body })?;
    // What is written must load again, even once it has a line end.
    if json.len() >= MAX_STORED_BYTES {
        let most = MAX_STORED_BYTES >> 20;
        let message = format!("the JSON would be larger than {most} MB; store something smaller");
        return Err(Error::invalid(FaultKind::TooLarge, message));
    }
    Ok(json)
}

/// Checks the format and version, and reads the other fields as `T`. Spans in what it reads are
/// for [`ReadError::in_text`] with the same text.
pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    format: &str,
    newest: u32,
) -> Result<T, ReadError> {
    read_with_version(text, format, newest).map(|(body, _)| body)
}

/// The same, for a format whose versions differ in what the fields mean.
pub(crate) fn read_with_version<T: DeserializeOwned>(
    text: &str,
    format: &str,
    newest: u32,
) -> Result<(T, u64), ReadError> {
    check_size(text.as_bytes())?;
    let text = clean(text);
    let (json, header) = match serde_json::from_str::<Header>(&text) {
        Ok(header) => (text.as_ref().into(), Ok(header)),
        Err(_) => {
            let mended = layout::mended(&text);
            let header = serde_json::from_str(&mended);
            (std::borrow::Cow::Owned(mended), header)
        }
    };
    let placed = |error, stage| ReadError::in_text(fault(&error, stage, &json).into(), &text);
    let header: Header = header.map_err(|error| placed(error, Stage::Syntax))?;
    check(header.format.as_deref(), header.version, format, newest).map_err(|fault| {
        let field =
            if header.format.as_deref() == Some(format) { "\"version\"" } else { "\"format\"" };
        let span = json.find(field).map_or(Span::new(0, 1), |at| Span::new(at, at + field.len()));
        ReadError::in_text(fault.at(span).into(), &text)
    })?;
    let body = || serde_json::Deserializer::from_str(&json).deserialize_map(Body(PhantomData));
    let (body, is_too_large) = values::with_source(&json, body);
    let stage = if is_too_large { Stage::Size } else { Stage::Meaning };
    Ok((body.map_err(|error| placed(error, stage))?, header.version.unwrap_or_default()))
}

pub(super) fn check(
    found: Option<&str>,
    version: Option<u64>,
    format: &str,
    newest: u32,
) -> Result<(), Fault> {
    let message = match (found, version) {
        (Some(found), _) if found != format => {
            format!(
                "this is JSON of the format `{found}`, and `{format}` is needed; read it with the call for its own format"
            )
        }
        (Some(_), Some(version)) if version > newest.into() => {
            format!(
                "this is version {version} of `{format}`, newer than the {newest} that this release reads; update Logigrid"
            )
        }
        (Some(_), Some(1..)) => return Ok(()),
        _ => format!(
            "this JSON lacks its format or version; begin it with `\"format\": \"{format}\", \"version\": {newest}`"
        ),
    };
    Err(Fault::new(FaultKind::Version, message))
}

/// What was being checked. Reading the header has passed all of the text as JSON.
#[derive(PartialEq)]
enum Stage {
    Syntax,
    Size,
    Meaning,
}

/// serde keeps the codes of its errors private, so all but the broadest are told by their text.
fn fault(error: &serde_json::Error, stage: Stage, json: &str) -> Fault {
    let whole = error.to_string();
    let cause = whole.rsplit_once(" at line ").map_or(whole.as_str(), |(cause, _)| cause);
    let (kind, message) = if cause.starts_with("recursion limit") {
        (FaultKind::TooLarge, "this is nested too deep; split it into several clues".into())
    } else if stage == Stage::Size {
        (FaultKind::TooLarge, cause.to_owned())
    } else if stage == Stage::Meaning && cause == "expected value" {
        let message = "just one choice goes here, as a name or as an object with one key; \
                       give a further one an entry of its own";
        (FaultKind::Syntax, message.into())
    } else if let Some((found, "u8" | "u32" | "u64" | "usize" | "i32" | "i64")) =
        cause.rsplit_once(", expected ")
    {
        (FaultKind::Syntax, format!("{found}; write a whole number, with no point or quotes"))
    } else if cause.starts_with("unknown field") {
        (
            FaultKind::Version,
            format!("{cause}; mend its name, or update Logigrid if a newer release wrote it"),
        )
    } else if error.is_eof() {
        (FaultKind::Syntax, "the JSON ends too soon; check that all of it was saved".into())
    } else if error.is_syntax() {
        (FaultKind::Syntax, format!("this is not valid JSON: {cause}; mend it here"))
    } else {
        (FaultKind::Syntax, cause.to_owned())
    };
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let mut at = (line_start + error.column().saturating_sub(1)).min(json.len());
    while !json.is_char_boundary(at) {
        at -= 1;
    }
    Fault::new(kind, message).at(Span::new(at, at + 1))
}

struct Body<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Body<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(WithoutHeader(fields)))
    }
}

/// Unlike `#[serde(flatten)]`, this keeps the body's unknown fields an error, with their place.
struct WithoutHeader<A>(A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutHeader<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.0.next_key::<String>()? {
            if key != "format" && key != "version" {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
            self.0.next_value::<IgnoredAny>()?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}
