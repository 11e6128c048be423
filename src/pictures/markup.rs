//! What every piece of HTML is made with.

use super::{Grid, printable};
use crate::{CategoryDraft, Clue, Puzzle};

/// Text that stays text, between tags or in a quoted attribute.
pub(super) fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

/// Trusted HTML, with the style of these pages, to stand in another page or a notebook.
pub fn panel(html: &str) -> String {
    // A notebook would otherwise typeset whatever stands between two prices.
    format!(
        "<div class=\"lg-panel tex2jax_ignore mathjax_ignore\"><style>{}</style>\n{html}</div>\n",
        include_str!("panel.css")
    )
}

/// A whole HTML file around a [`panel`]. The title is plain text. The page can load nothing.
pub fn page(title: &str, panel: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
{panel}</body>
</html>
"#,
        escape(title),
        include_str!("page.css")
    )
}

/// The story, rules, clues and questions as HTML, for a [`panel`]. Each clue is an `li` whose
/// `data-clue` is its index. It lists only those categories that the grid does not tell all of.
pub fn clues_html(puzzle: &Puzzle) -> String {
    let story = puzzle.draft().story.iter();
    let mut html: String =
        story.map(|text| format!("<p dir=\"auto\">{}</p>\n", escape(text))).collect();
    // The English form has the conventions that a solver needs.
    let english = puzzle.to_english();
    let sections = english.find("Categories:\n- ").map_or("", |start| &english[start..]);
    let is_untold = |category: &CategoryDraft| {
        !Grid::is_legible(puzzle) || category.items.iter().any(|item| item.number.is_some())
    };
    for section in sections.split("\n\n") {
        let mut lines = section.lines();
        let heading = lines.next().unwrap_or_default().trim_end_matches(':');
        let note =
            |line: &str| format!("<li>{}</li>\n", escape(line.strip_prefix("- ").unwrap_or(line)));
        let (class, entries): (_, String) = match heading {
            "Clues" => ("lg-clues", puzzle.clues().zip(lines).map(clue_html).collect()),
            "Categories" => {
                let untold =
                    puzzle.draft().categories.iter().zip(lines).filter(|it| is_untold(it.0));
                ("lg-notes", untold.map(|(_, line)| note(line)).collect())
            }
            _ => ("lg-notes", lines.map(note).collect()),
        };
        if entries.is_empty() {
            continue;
        }
        html += &format!("<h3>{}</h3>\n<ul class=\"{class}\">\n{entries}</ul>\n", escape(heading));
    }
    html
}

fn clue_html((clue, line): (Clue<'_>, &str)) -> String {
    let (line, gloss) = line.split_at(line.find(" (That is: ").unwrap_or(line.len()));
    let (label, words) = match line.strip_prefix(clue.label()) {
        Some(rest) if rest.starts_with(['.', '?']) => line.split_at(clue.label().len() + 1),
        _ => ("", line),
    };
    // An author's wording may run from the right, but our own English never does.
    let tag = if clue.wording().is_some() && !label.is_empty() { "bdi" } else { "span" };
    format!(
        "<li data-clue=\"{}\"><b>{}</b> <{tag}>{}</{tag}><small>{}</small></li>\n",
        clue.id().index(),
        escape(label),
        escape(words.trim_start()),
        escape(gloss)
    )
}
