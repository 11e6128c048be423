//! What every piece of HTML is made with.

use super::printable;
use crate::Puzzle;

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
/// `data-clue` is its index.
pub fn clues_html(puzzle: &Puzzle) -> String {
    let story = puzzle.draft().story.iter();
    let mut html: String =
        story.map(|text| format!("<p dir=\"auto\">{}</p>\n", escape(text))).collect();
    // The English form has the conventions that a solver needs. The grid lists the categories.
    let english = puzzle.to_english();
    let sections = english.split_once("Categories:\n- ").map_or("", |(_, sections)| sections);
    for section in sections.split("\n\n").skip(1) {
        let mut lines = section.lines();
        let heading = lines.next().unwrap_or_default().trim_end_matches(':');
        let are_clues = heading == "Clues";
        let entry = |(index, line): (usize, &str)| {
            if !are_clues {
                return format!("<li>{}</li>\n", escape(line.strip_prefix("- ").unwrap_or(line)));
            }
            let (clue, gloss) = line.split_at(line.find(" (That is: ").unwrap_or(line.len()));
            format!(
                "<li data-clue=\"{index}\">{}<small>{}</small></li>\n",
                escape(clue),
                escape(gloss)
            )
        };
        let class = if are_clues { "lg-clues" } else { "lg-notes" };
        let entries: String = lines.enumerate().map(entry).collect();
        html += &format!("<h3>{}</h3>\n<ul class=\"{class}\">\n{entries}</ul>\n", escape(heading));
    }
    html
}
