//! The WebAssembly side of the npm package.
//!
//! The main entry takes the name of a call and its arguments as JSON, and gives JSON back.
//! JavaScript owns every value as its [`source`], so nothing here has to be freed, and after a
//! trap a fresh instance can take over.

mod arguments;
mod engine;
mod failure;
mod generator;
mod options;
mod output;
mod reader;
mod source;

use std::time::Duration;

use serde_json::Value;
use wasm_bindgen::prelude::*;

use arguments::Arguments;
use failure::Failure;
use source::Subject;

type Result<T = Value> = std::result::Result<T, Failure>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn clock() -> Duration {
    Duration::from_nanos((now() * 1e6) as u64)
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Gives `{"value": …}` or `{"failure": …}`. `family` is the module of that name.
#[wasm_bindgen]
pub fn call(family: &str, name: &str, subject: &Subject, json: &str) -> String {
    let call = match family {
        "generator" => generator::call,
        "reader" => reader::call,
        _ => engine::call,
    };
    let result = Arguments::parse(json).and_then(|arguments| {
        let value = call(name, subject, &arguments)?;
        arguments.finish().map(|()| value)
    });
    match result {
        Ok(value) => output::write("value", &value),
        Err(failure) => output::write("failure", &failure.to_json()),
    }
}

/// Gives a grid's outcome as [numbers](engine::packed), or throws `{"failure": …}` as a string.
#[wasm_bindgen(js_name = solveGrid)]
pub fn solve_grid(subject: &Subject, json: &str) -> std::result::Result<Vec<i32>, String> {
    Arguments::parse(json)
        .and_then(|arguments| engine::packed::solve(subject, &arguments))
        .map_err(|failure| output::write("failure", &failure.to_json()))
}
