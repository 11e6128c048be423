//! An explanation to step through. Where no script may run, it reads as a list of all the steps.

use super::grid::cell_name;
use super::markup::escape;
use super::{Grid, Tiles, clues_html, page, panel};
use crate::tiling::Dominosa;
use crate::{Argument, Ending, English, Error, Explanation, Fact, Puzzle, Sentence, Step, Wording};

/// A kind of puzzle whose explanations have a picture: [`Puzzle`] and [`Dominosa`].
pub trait Illustrated: sealed::Stage {}

impl Illustrated for Puzzle {}
impl Illustrated for Dominosa {}

mod sealed {
    use crate::{Error, Fact, Wording};

    /// What the steps play on.
    pub trait Stage: Sized {
        fn heading(&self) -> &str;
        fn words(&self) -> Box<dyn Wording<Self> + '_>;
        /// The live picture, and whatever stands beside it.
        fn scenery(&self) -> Result<String, Error>;
        /// The `data-cell` that shows a fact, and whether it is ticked.
        fn cell_of(&self, fact: Fact) -> Option<(String, bool)>;
    }
}

impl sealed::Stage for Puzzle {
    fn heading(&self) -> &str {
        self.title().unwrap_or("Walk-through")
    }

    fn words(&self) -> Box<dyn Wording<Self> + '_> {
        Box::new(English::new(self))
    }

    fn scenery(&self) -> Result<String, Error> {
        let grid = Grid::new(self).live().with_chart().to_svg()?;
        let class = if Grid::is_legible(self) { "" } else { "lg-scroll" };
        let grid = drawn(&format!("<div class=\"{class}\">{grid}</div>"));
        Ok(format!("{grid}<div class=\"lg-words\">{}</div>", clues_html(self)))
    }

    fn cell_of(&self, fact: Fact) -> Option<(String, bool)> {
        fact.as_mark().map(|mark| (cell_name(mark.a, mark.b), mark.together))
    }
}

impl sealed::Stage for Dominosa {
    fn heading(&self) -> &str {
        "Dominosa"
    }

    fn words(&self) -> Box<dyn Wording<Self> + '_> {
        Box::new(crate::Kind::wording(self))
    }

    fn scenery(&self) -> Result<String, Error> {
        let plain = format!("<pre class=\"lg-plain\">{self}</pre>");
        Ok(drawn(&Tiles::live(self).to_svg()?) + &plain)
    }

    fn cell_of(&self, fact: Fact) -> Option<(String, bool)> {
        let (tile, placed) = self.placement(fact)?;
        Some((self.find_placement(tile).ok()?.to_string(), placed))
    }
}

/// Hidden unless the panel's style is in force, since a sanitiser would leave a jumble of labels.
fn drawn(picture: &str) -> String {
    format!("<div class=\"lg-drawn\" style=\"display: none\">{picture}</div>")
}

/// The walk-through as one HTML file, which needs no server.
pub fn explanation_page(explanation: &Explanation<impl Illustrated>) -> Result<String, Error> {
    Ok(page(explanation.puzzle().heading(), &explanation_html(explanation)?))
}

/// The walk-through as a [`panel`], with each step's clues and marks picked out in turn.
pub fn explanation_html(explanation: &Explanation<impl Illustrated>) -> Result<String, Error> {
    let puzzle = explanation.puzzle();
    let scenery = puzzle.scenery()?;
    let mut film = Film { puzzle, wording: puzzle.words(), frames: Vec::new() };
    let level = format!("Level: {}.", explanation.grade().level.as_str());
    let start = film.add(Frame {
        label: "Start.",
        text: level.into(),
        rest: explanation.given(),
        ..Frame::default()
    });
    let last = film.add_steps(explanation.walkthrough(), "", start, 0)?;
    // The walk-through leaves out the marks that the answer does not need.
    let log = explanation.steps().iter().filter(|_| explanation.ending() != Ending::Contradiction);
    let rest: Vec<_> = log.flat_map(|step| &step.conclusions).copied().collect();
    let text = film.wording.ending(explanation)?;
    film.add(Frame { label: "End.", text, after: Some(last), rest: &rest, ..Frame::default() });
    Ok(panel(&format!(
        r#"<div class="lg-stepper" tabindex="-1">
<h2 dir="auto">{}</h2>
<div class="lg-bar" style="display: none"><button data-by="-Infinity">First</button><button data-by="-1">Back</button>
<button data-by="1">Next</button><button data-by="Infinity">Last</button>
<input type="range" aria-label="Step" min="0" max="{}" value="0"><output></output>
<span class="lg-key-used">used</span><span class="lg-key-made">made</span></div>
<ul class="lg-frames" aria-live="polite">
{}</ul>
<div class="lg-row">{scenery}</div>
</div>
<script>{}</script>
"#,
        escape(puzzle.heading()),
        film.frames.len() - 1,
        film.frames.concat(),
        include_str!("stepper.js")
    )))
}

/// One state of the picture.
#[derive(Default)]
struct Frame<'a> {
    label: &'a str,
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

struct Film<'p, P> {
    puzzle: &'p P,
    wording: Box<dyn Wording<P> + 'p>,
    frames: Vec<String>,
}

impl<P: Illustrated> Film<'_, P> {
    fn add(&mut self, frame: Frame<'_>) -> usize {
        let marks = |facts: &[Fact]| -> String {
            let cells = facts.iter().filter_map(|&fact| self.puzzle.cell_of(fact));
            cells.map(|(cell, ticked)| cell + if ticked { "+ " } else { "x " }).collect()
        };
        let clues = frame.cites.iter().flat_map(|step| &step.clues);
        let lines: Vec<_> = frame.text.to_string().lines().map(escape).collect();
        let technique = frame.cites.map(|step| step.technique.as_str().replace('_', " "));
        let html = format!(
            "<li class=\"lg-lines\" data-after=\"{}\" data-depth=\"{}\" data-clues=\"{}\" data-used=\"{}\" data-made=\"{}\" data-rest=\"{}\"><b>{}</b> {}{}</li>\n",
            frame.after.map(|index| index.to_string()).unwrap_or_default(),
            frame.depth,
            clues.map(|clue| clue.index().to_string() + " ").collect::<String>(),
            marks(frame.cites.map_or(&[][..], |step| &step.premises)),
            marks(frame.made),
            marks(frame.rest),
            frame.label,
            lines.join("\n"),
            technique.map(|name| format!(" <small>[{name}]</small>")).unwrap_or_default(),
        );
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
            let (main, after) = (step.folded.first().unwrap_or(step), Some(last));
            let mut text = self.wording.step(step)?;
            if !main.substeps.is_empty() {
                let [opening, closing] = self.wording.frame(step)?;
                let supposed = match main.argument {
                    Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
                    _ => None,
                };
                let (made, depth) = (supposed.as_slice(), depth + usize::from(supposed.is_some()));
                let opened = self.add(Frame {
                    label,
                    text: opening,
                    after,
                    depth,
                    made,
                    ..Frame::default()
                });
                self.add_steps(&main.substeps, label, opened, depth)?;
                if matches!(main.argument, Argument::Case(_)) {
                    continue;
                }
                if !closing.is_empty() {
                    text = closing;
                }
            }
            let (cites, made) = (Some(step), &step.conclusions[..]);
            last = self.add(Frame { label, text, after, depth, cites, made, rest: &[] });
        }
        Ok(last)
    }
}
