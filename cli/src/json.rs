//! JSON as the command prints it.

use std::collections::BTreeMap;

use logigrid::printable;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

pub(crate) const RESULT_FORMAT: &str = "logigrid-result";
pub(crate) const RESULT_VERSION: u64 = 1;

/// One line of results. The `id` is put in as it was written, so that no number is rounded.
pub(crate) fn result(mut fields: Value, id: Option<&RawValue>) -> String {
    fields["format"] = json!(RESULT_FORMAT);
    fields["version"] = json!(RESULT_VERSION);
    let fields = fields.as_object().into_iter().flatten();
    let raw = fields.filter_map(|(name, value)| Some((name.as_str(), to_raw_value(value).ok()?)));
    let all: BTreeMap<_, _> = raw.chain(id.map(|id| ("id", id.to_owned()))).collect();
    serde_json::to_string(&all).unwrap_or_default()
}

/// The same JSON, with the characters escaped that a terminal would act on and JSON allows raw.
pub(crate) fn harmless(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        let mut bytes = [0; 4];
        let text = &*letter.encode_utf8(&mut bytes);
        match letter > '~' && printable(text) != text {
            true => escaped += &format!("\\u{:04x}", u32::from(letter)),
            false => escaped.push(letter),
        }
    }
    escaped
}

pub(crate) fn on_one_line(json: &str) -> String {
    json.split(['\n', '\r']).map(str::trim).collect()
}
