//! Results as JavaScript reads them: JSON with its keys in camel case.

use serde::{Serialize, Serializer};
use serde_json::Value;

/// Under these keys, the keys are the user's names or the library's words, and stay as they are.
const VERBATIM: [&str; 3] = ["rows", "values", "techniques"];

/// An object of one field.
pub(crate) fn write(field: &str, value: &Value) -> String {
    format!("{{\"{field}\":{}}}", serde_json::to_string(&Camel(value)).unwrap_or_default())
}

struct Camel<'a>(&'a Value);

impl Serialize for Camel<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let fields = match self.0 {
            Value::Array(values) => return serializer.collect_seq(values.iter().map(Camel)),
            Value::Object(fields) => fields,
            plain => return plain.serialize(serializer),
        };
        let mut object = serializer.serialize_map(None)?;
        for (key, value) in fields {
            match VERBATIM.contains(&key.as_str()) {
                true => object.serialize_entry(key, value)?,
                false => object.serialize_entry(&camel(key), &Camel(value))?,
            }
        }
        object.end()
    }
}

fn camel(snake: &str) -> String {
    let mut camel = String::from(snake);
    while let Some(at) = camel.find('_') {
        camel.remove(at);
        camel[at..=at].make_ascii_uppercase();
    }
    camel
}
