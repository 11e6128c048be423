//! What every piece of HTML is made with. The templates escape whatever is put into them.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::words::{Message, Words};
use super::{Grid, printable_lines};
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
    document(&Words::default(), title, include_str!("page.css"), panel)
}

/// The style and the body are trusted.
pub(crate) fn document(words: &Words, title: &str, style: &str, body: &str) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(words.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (printable(title)) }
                style { (PreEscaped(style)) }
            }
            body { (PreEscaped(body)) }
        }
    };
    page.0 + "\n"
}

/// The story, rules, clues and questions as HTML, for a [`panel`]. Each clue is an `li` whose
/// `data-clue` is its index. It lists only those categories that the grid does not tell all of.
pub fn clues_html(puzzle: &impl Kind) -> String {
    let words = &Words::of(puzzle);
    puzzle_text(puzzle.basis(), &super::printed(puzzle), words).0
}

/// The listings of the categories that the grid does not tell all of.
pub(crate) fn untold_categories(basis: Basis<'_>, printed: &PrintedPuzzle) -> Vec<Sentence> {
    let is_told = |index: usize| {
        matches!(basis, Basis::Grid(grid) if Grid::is_legible(grid)
            && grid.draft().categories[index].items.iter().all(|item| item.number.is_none()))
    };
    let untold = printed.categories.iter().enumerate().filter(|(index, _)| !is_told(*index));
    untold.map(|(_, listing)| listing.clone()).collect()
}

/// Whether all of a clue's text is its author's. That may run from the right, as ours never does.
pub(crate) fn is_authored(basis: Basis<'_>, clue: &PrintedClue) -> bool {
    matches!(basis, Basis::Grid(grid) if grid.clue(clue.id).wording().is_some())
        && clue.label.is_some()
}

pub(super) fn puzzle_text(basis: Basis<'_>, printed: &PrintedPuzzle, words: &Words) -> Markup {
    html! {
        @for paragraph in &printed.story { p dir="auto" { (printable(paragraph)) } "\n" }
        (notes(&words.say(Message::Categories), &untold_categories(basis, printed)))
        (notes(&words.say(Message::Rules), &printed.rules))
        @if !printed.clues.is_empty() {
            h3 { (words.say(Message::Clues)) }
            ul class="lg-clues" { @for it in &printed.clues { (clue(basis, it, words)) "\n" } }
        }
        (notes(&words.say(Message::Questions), &printed.questions))
    }
}

fn notes(heading: &str, notes: &[Sentence]) -> Markup {
    html! {
        @if !notes.is_empty() {
            h3 { (heading) }
            ul class="lg-notes" {
                @for note in notes { li class="lg-lines" { (printable_lines(&note.to_string())) } "\n" }
            }
        }
    }
}

fn clue(basis: Basis<'_>, clue: &PrintedClue, words: &Words) -> Markup {
    html! {
        li data-clue=(clue.id.index()) {
            @if let Some(label) = &clue.label { b { (printable(label)) "." } " " }
            @if is_authored(basis, clue) { bdi { (shown(&clue.text)) } }
            @else { span { (shown(&clue.text)) } }
            @if let Some(gloss) = &clue.gloss {
                small { " " (words.fill(Message::Gloss, &[("meaning", gloss)])) }
            }
        }
    }
}

fn shown(sentence: &Sentence) -> String {
    printable(&sentence.to_string())
}
