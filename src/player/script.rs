//! The modules of `web/` as one script, for a page or a notebook, which cannot import files.

use maud::{Markup, PreEscaped, html};

use crate::pictures::document;
use crate::pictures::words::Words;

macro_rules! modules {
    ($($name:literal),*) => { [$(include_str!(concat!("web/", $name, ".js"))),*] };
}

/// What draws a scene.
fn scenery() -> String {
    joined(&modules!("dom", "marks", "style", "board", "staircase", "layout", "texts"))
}

/// A module imports on single lines, and no two share a name at the top.
fn joined(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}

/// The web component as one JavaScript module, which defines `<logigrid-player>`.
pub fn script() -> String {
    scenery()
        + &joined(&modules!("moves", "pointer", "controls", "storage", "link", "play", "element"))
}

pub(super) fn of_page() -> String {
    script() + &joined(&modules!("position", "offline", "page"))
}

pub(crate) fn of_stepper() -> String {
    scenery() + &joined(&modules!("stepper"))
}

/// JSON for a script to read. Without `<`, nothing in it can end its element.
pub(crate) fn data(data: serde_json::Value) -> Markup {
    let text = sorted(data).replace('<', "\\u003c");
    html! { script type="application/json" { (PreEscaped(text)) } }
}

/// As text, with its fields in one order whichever features serde_json has.
pub(super) fn sorted(mut data: serde_json::Value) -> String {
    data.sort_all_objects();
    data.to_string()
}

/// A page whose `main` fills the window.
pub(crate) fn filled_page(words: &Words, title: &str, body: &str) -> String {
    document(words, title, include_str!("page.css"), body)
}
