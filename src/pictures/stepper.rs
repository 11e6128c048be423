//! An explanation to step through. Where no script may run, it reads as a list of all the steps.

use maud::{Markup, PreEscaped, html};

use super::markup::puzzle_text;
use super::words::{Message, Words};
use super::{panel, printable_lines};
use crate::player::cells::Cells;
use crate::player::{scene, script};
use crate::{Argument, Board, Ending, Error, Explanation, Fact, Kind, Narration, PrintedPuzzle};
use crate::{Sentence, Source, Step, Wording, printable};

/// The walk-through as one HTML file, which needs no server.
pub fn explanation_page(explanation: &Explanation<impl Kind>) -> Result<String, Error> {
    let words = &Words::of(explanation.puzzle());
    let printed = super::printed(explanation.puzzle());
    let body = html! { main { (PreEscaped(stepper(explanation, &printed, true)?)) } };
    Ok(script::filled_page(words, &heading(&printed, words), &body.0))
}

/// The walk-through as a [`panel`], with each step's clues and marks picked out in turn. A kind
/// that has no picture has its steps and words alone.
pub fn explanation_html(explanation: &Explanation<impl Kind>) -> Result<String, Error> {
    stepper(explanation, &super::printed(explanation.puzzle()), false)
}

fn heading(printed: &PrintedPuzzle, words: &Words) -> String {
    printed.title.clone().unwrap_or_else(|| words.say(Message::Walkthrough))
}

/// The list of steps. The script puts the player's board in its place, and shows one at a time.
fn stepper(
    explanation: &Explanation<impl Kind>,
    printed: &PrintedPuzzle,
    is_page: bool,
) -> Result<String, Error> {
    let (puzzle, words) = (explanation.puzzle(), &Words::of(explanation.puzzle()));
    let cells = &Cells::new(puzzle.to_any(), Board::Pairs)?;
    let frames = Film::of(explanation, cells, words)?;
    let html = html! {
        div class="lg-stepper" fill[is_page] {
            h2 dir="auto" { (printable(&heading(printed, words))) }
            ul class="lg-frames" { @for frame in &frames { (frame) "\n" } }
            @if let Some(figure) = &printed.figure { pre { (printable_lines(figure)) } }
            div class="lg-words" { (puzzle_text(puzzle.basis(), printed, words)) }
            (script::data(scene::scene(cells, printed)?))
        }
        script type="module" { (PreEscaped(script::of_stepper())) }
    };
    Ok(panel(&html.0))
}

/// The marks that a step takes straight from clues.
fn plain_marks(step: &Step) -> Vec<Fact> {
    let made = step.folded.iter().flat_map(|part| &part.conclusions).copied();
    made.filter(|&fact| matches!(step.source(fact), Some(Source::Clue(_)))).collect()
}

/// One state of the picture.
#[derive(Default)]
struct Frame<'a> {
    label: &'a str,
    /// Whether its label is a number.
    is_step: bool,
    text: Sentence,
    /// The frame whose marks it adds to. Going back past a supposition takes its marks away.
    after: Option<usize>,
    /// How many suppositions its marks hang on.
    depth: usize,
    /// The step whose clues and premises are picked out.
    cites: Option<&'a Step>,
    made: &'a [Fact],
    /// Marks that appear without being picked out.
    rest: &'a [Fact],
}

struct Film<'p, K> {
    cells: &'p Cells,
    words: &'p Words,
    wording: Narration<'p, K>,
    frames: Vec<Markup>,
}

impl<'p, K: Kind> Film<'p, K> {
    fn of(
        explanation: &'p Explanation<K>,
        cells: &'p Cells,
        words: &'p Words,
    ) -> Result<Vec<Markup>, Error> {
        let puzzle = explanation.puzzle();
        let mut film = Self { cells, words, wording: puzzle.wording(), frames: Vec::new() };
        let level = words.level(explanation.grade().level);
        let (text, rest) =
            (words.fill(Message::OfLevel, &[("level", &level)]) + ".", explanation.given());
        let [first, last] = &[Message::Start, Message::End].map(|it| words.say(it));
        let start = film.add(Frame { label: first, text: text.into(), rest, ..Frame::default() });
        let after = Some(film.add_steps(explanation.walkthrough(), "", start, 0)?);
        // The walk-through leaves out the marks that the answer does not need.
        let log =
            explanation.steps().iter().filter(|_| explanation.ending() != Ending::Contradiction);
        let rest: Vec<_> = log.flat_map(|step| &step.conclusions).copied().collect();
        let text = film.wording.ending(explanation)?;
        film.add(Frame { label: last, text, after, rest: &rest, ..Frame::default() });
        Ok(film.frames)
    }

    fn marks(&self, facts: &[Fact]) -> String {
        self.cells.codes(facts.iter().copied()).iter().map(|code| format!("{code} ")).collect()
    }

    fn add(&mut self, frame: Frame<'_>) -> usize {
        let clues = frame.cites.map_or(&[][..], |step| &step.clues);
        let premises = frame.cites.map(|step| [&step.premises, frame.rest].concat());
        let html = html! {
            li class="lg-lines" data-after=[frame.after] data-depth=(frame.depth)
                data-step=[frame.label.strip_suffix('.').filter(|_| frame.is_step)]
                data-clues={ @for clue in clues { (clue.index()) " " } }
                data-used=(self.marks(&premises.unwrap_or_default()))
                data-made=(self.marks(frame.made))
                data-rest=(self.marks(frame.rest))
            {
                b { (frame.label) } " "
                span { (printable_lines(frame.text.to_string().trim_end())) }
                @if let Some(step) = frame.cites {
                    " " small { "[" (self.words.technique(step.technique)) "]" }
                }
            }
        };
        self.frames.push(html);
        self.frames.len() - 1
    }

    /// Numbers the steps as the text does, and gives the frame that holds all they make.
    fn add_steps(
        &mut self,
        steps: &[Step],
        outer: &str,
        mut last: usize,
        depth: usize,
    ) -> Result<usize, Error> {
        for (index, step) in steps.iter().enumerate() {
            let label = &format!("{outer}{}.", index + 1);
            let after = Some(last);
            let mut text = self.wording.step(step)?;
            if !step.substeps.is_empty() {
                let [opening, closing] = self.wording.frame(step)?;
                let supposed = match step.argument {
                    Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
                    _ => None,
                };
                let (made, depth) = (supposed.as_slice(), depth + usize::from(supposed.is_some()));
                let opened = self.add(Frame {
                    label,
                    is_step: true,
                    text: opening,
                    after,
                    depth,
                    made,
                    ..Frame::default()
                });
                self.add_steps(&step.substeps, label, opened, depth)?;
                if matches!(step.argument, Argument::Case(_)) {
                    continue;
                }
                if !closing.is_empty() {
                    text = closing;
                }
            }
            let (cites, made) = (Some(step), &step.conclusions[..]);
            let rest = &plain_marks(step);
            last = self.add(Frame { label, is_step: true, text, after, depth, cites, made, rest });
        }
        Ok(last)
    }
}
