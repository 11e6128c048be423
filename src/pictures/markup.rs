//! What every piece of HTML is made with. The templates escape whatever is put into them.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Grid;
use crate::{Basis, Kind, PrintedClue, PrintedPuzzle, Sentence, printable};

/// Trusted HTML, with the style of these pages, to stand in another page or a notebook.
pub fn panel(html: &str) -> String {
    let panel = html! {
        // A notebook would otherwise typeset whatever stands between two prices.
        div class="lg-panel tex2jax_ignore mathjax_ignore" {
            style { (PreEscaped(include_str!("panel.css"))) }
            (PreEscaped(html))
        }
    };
    panel.0 + "\n"
}

/// A whole HTML file around a [`panel`]. The title is plain text. The page can load nothing.
pub fn page(title: &str, panel: &str) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (printable(title)) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { (PreEscaped(panel)) }
        }
    };
    page.0 + "\n"
}

/// The story, rules, clues and questions as HTML, for a [`panel`]. Each clue is an `li` whose
/// `data-clue` is its index. It lists only those categories that the grid does not tell all of.
pub fn clues_html(puzzle: &impl Kind) -> String {
    words(puzzle.basis(), &puzzle.printed()).0
}

pub(super) fn words(basis: Basis<'_>, printed: &PrintedPuzzle) -> Markup {
    let grid = if let Basis::Grid(grid) = basis { Some(grid) } else { None };
    let is_told = |index: usize| {
        grid.filter(|grid| Grid::is_legible(grid)).is_some_and(|grid| {
            grid.draft().categories[index].items.iter().all(|item| item.number.is_none())
        })
    };
    let untold = printed.categories.iter().enumerate().filter(|(index, _)| !is_told(*index));
    let is_authored =
        |it: &PrintedClue| grid.is_some_and(|grid| grid.clue(it.id).wording().is_some());
    html! {
        @for paragraph in &printed.story { p dir="auto" { (printable(paragraph)) } "\n" }
        (notes("Categories", untold.map(|(_, listing)| listing)))
        (notes("Rules", printed.rules.iter()))
        @if !printed.clues.is_empty() {
            h3 { "Clues" }
            ul class="lg-clues" { @for it in &printed.clues { (clue(it, is_authored(it))) "\n" } }
        }
        (notes("Questions", printed.questions.iter()))
    }
}

fn notes<'a>(heading: &str, notes: impl Iterator<Item = &'a Sentence>) -> Markup {
    let notes: Vec<_> = notes.map(shown).collect();
    html! {
        @if !notes.is_empty() {
            h3 { (heading) }
            ul class="lg-notes" { @for note in notes { li { (note) } "\n" } }
        }
    }
}

fn clue(clue: &PrintedClue, is_authored: bool) -> Markup {
    html! {
        li data-clue=(clue.id.index()) {
            @if let Some(label) = &clue.label { b { (printable(label)) "." } " " }
            // An author's wording may run from the right, but our own English never does.
            @if is_authored && clue.label.is_some() { bdi { (shown(&clue.text)) } }
            @else { span { (shown(&clue.text)) } }
            @if let Some(gloss) = &clue.gloss { small { " (That is: " (shown(gloss)) ")" } }
        }
    }
}

fn shown(sentence: &Sentence) -> String {
    printable(&sentence.to_string())
}
