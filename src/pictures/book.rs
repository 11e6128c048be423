//! Sheets and books for paper.

use maud::{Markup, PreEscaped, html};

use super::figure::Figure;
use super::markup::words;
use super::{Chart, Grid, Tiles, page, panel, printable_lines};
use crate::certificate::Goal;
use crate::english::{Proofreading, ReadOptions, WordingVerdict, proofread};
use crate::{AnyOptions, PrintedPuzzle, Status, StopReason, Verdict, printable};
use crate::{AnyPuzzle, AnySolution, Basis, Ending, Error, FaultKind, Kind, Level, Limits, Method};

/// A grid no wider than this stands beside the clues, and not under them.
const NARROW: f64 = 230.0;

/// The work allowed for each of grading and certifying, which a sheet can do without.
const EFFORT: u64 = 50_000_000;

/// One puzzle, ready for print. All that it says of the puzzle is worked out when it is made.
#[derive(Debug, Clone)]
pub struct Sheet {
    title: Option<String>,
    /// Its text and its picture.
    body: Markup,
    is_narrow: bool,
    answer: Option<Markup>,
    status: Status,
    /// With whether it may be higher.
    level: Option<(Level, bool)>,
    is_checked: bool,
    proofreadings: Vec<Proofreading>,
}

impl Sheet {
    /// Solves and proofreads a puzzle of any kind. If it has one solution, it also grades it,
    /// certifies that and checks the certificate, each within a fixed allowance of work, and leaves
    /// out what needs more. The time limit is for all of this, and the work limit for each part;
    /// reaching either is [`Error::Stopped`].
    pub fn new(puzzle: &impl Kind, limits: &Limits) -> Result<Self, Error> {
        Self::with_conventions(puzzle, limits, &ReadOptions::new())
    }

    /// The same, with the wordings read by the conventions that these options fix.
    pub fn with_conventions(
        puzzle: &impl Kind,
        limits: &Limits,
        conventions: &ReadOptions,
    ) -> Result<Self, Error> {
        Self::with_effort(&puzzle.to_any(), limits, conventions, EFFORT)
    }

    fn with_effort(
        puzzle: &AnyPuzzle,
        limits: &Limits,
        conventions: &ReadOptions,
        effort: u64,
    ) -> Result<Self, Error> {
        let (limits, printed) = (limits.started(), puzzle.printed());
        let (body, is_narrow) = body(puzzle, &printed)?;
        let outcome = puzzle.solve(&limits.clone().into())?;
        if let Some(reason) = outcome.stopped {
            return Err(Error::Stopped(reason));
        }
        let (mut level, mut is_checked) = (None, false);
        if outcome.status == Status::Unique {
            let allowance = Allowance::new(&limits, effort);
            (level, is_checked) = (allowance.level(puzzle)?, allowance.is_checked(puzzle)?);
        }
        let proofreadings = match puzzle {
            AnyPuzzle::Grid(grid) => proofread(grid, &conventions.clone().limits(limits))?,
            AnyPuzzle::Model(_) => Vec::new(),
        };
        let (title, status) = (printed.title, outcome.status);
        let answer = outcome.solution.map(answer).transpose()?;
        Ok(Self { title, body, is_narrow, answer, status, level, is_checked, proofreadings })
    }

    /// Whether the puzzle has one solution, several or none.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Its level, if it has one solution and was not too much work to grade.
    pub fn level(&self) -> Option<Level> {
        self.level.and_then(|(level, may_be_higher)| (!may_be_higher).then_some(level))
    }

    /// Its level, or the least that it is known to be.
    pub fn least_level(&self) -> Option<Level> {
        self.level.map(|(level, _)| level)
    }

    /// Whether a certificate of its one solution was checked, with nothing taken on trust.
    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// What proofreading found for each clue that has a wording.
    pub fn proofreadings(&self) -> &[Proofreading] {
        &self.proofreadings
    }

    /// What should be mended before it is printed: each wording that differs from its statement,
    /// and having no solution or several.
    pub fn warnings(&self) -> Vec<String> {
        let differing =
            self.proofreadings.iter().filter(|it| it.verdict == WordingVerdict::Differs);
        let difference = |it: &Proofreading| {
            format!("the wording of clue {} differs from its statement\n{it}", it.label)
        };
        let solutions = match self.status {
            Status::Unique => None,
            Status::None => Some("it has no solution; `diagnose` says which clues conflict"),
            _ => Some("it has several solutions; `diagnose` suggests clues to add"),
        };
        differing.map(difference).chain(solutions.map(Into::into)).collect()
    }

    fn byline(&self) -> Markup {
        let verdict = match self.status {
            Status::Unique if self.is_checked => "exactly one solution, checked",
            Status::Unique => "one solution, not certified",
            Status::None => "no solution",
            _ => "more than one solution",
        };
        html! {
            @if let Some((level, may_be_higher)) = self.level {
                "Level: " b { (level) @if may_be_higher { " or harder" } } " · "
            }
            (verdict)
        }
    }
}

/// The bounds on what a sheet can do without.
struct Allowance {
    options: AnyOptions,
    /// Whether the bound on work is the sheet's own, and not the caller's.
    is_own: bool,
}

impl Allowance {
    fn new(limits: &Limits, effort: u64) -> Self {
        let is_own = limits.work_allowed().is_none_or(|units| units > effort);
        Self { options: limits.clone().work_at_most(effort).into(), is_own }
    }

    /// Nothing, if it was too much work.
    fn if_cheap<T>(&self, result: Result<T, Error>) -> Result<Option<T>, Error> {
        match result {
            Err(Error::Stopped(StopReason::Work)) if self.is_own => Ok(None),
            Err(error) if error.faults().iter().any(|it| it.kind == FaultKind::TooLarge) => {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Its level, and whether that is only the least that it can be.
    fn level(&self, puzzle: &AnyPuzzle) -> Result<Option<(Level, bool)>, Error> {
        if let Some(grade) = self.if_cheap(puzzle.grade(&self.options, &Method::new()))? {
            return Ok(Some((grade.level, false)));
        }
        // The work goes into suppositions, and it takes little to see that they are needed.
        let without = puzzle.explain(&self.options, &Method::new().up_to(Level::Hard));
        let is_stuck = self.if_cheap(without)?.is_some_and(|it| it.ending() == Ending::Stuck);
        Ok(is_stuck.then_some((Level::Expert, true)))
    }

    fn is_checked(&self, puzzle: &AnyPuzzle) -> Result<bool, Error> {
        let proof = puzzle.certify_goal(&Goal::Unique, &self.options);
        let verdict = proof.and_then(|it| puzzle.check(&it, &self.options));
        Ok(self.if_cheap(verdict)? == Some(Verdict::Checked))
    }
}

/// The puzzle's text and picture, and whether the picture is narrow enough to stand beside the text.
fn body(puzzle: &AnyPuzzle, printed: &PrintedPuzzle) -> Result<(Markup, bool), Error> {
    let text = words(puzzle.basis(), printed);
    let (picture, description) = match puzzle.basis() {
        Basis::Grid(grid) if Grid::is_legible(grid) => (Grid::new(grid).draw()?, "Logic grid"),
        Basis::Grid(grid) => (Chart::new(grid, [])?.draw(), "Chart of rows"),
        Basis::Model(kind) => {
            let html = html! {
                (text)
                @if let Some(diagram) = kind.diagram() {
                    p { (printable(&diagram.pieces.join(", "))) }
                }
                @if Tiles::suit(kind) {
                    (figure(&Tiles::new(puzzle).draw()?, kind.kind_name()))
                } @else if let Some(figure) = &printed.figure {
                    pre { (printable_lines(figure)) }
                }
            };
            return Ok((html, false));
        }
    };
    let (figure, is_narrow) = (figure(&picture, description), picture.width <= NARROW);
    Ok((html! { @if is_narrow { (figure) (text) } @else { (text) (figure) } }, is_narrow))
}

/// On paper it takes what is left of the page, within bounds that the style sets by its height.
fn figure(picture: &Figure, description: &str) -> Markup {
    let svg = PreEscaped(picture.to_svg(description));
    html! { figure style={ "--lg-height: " (picture.height) "px" } { (svg) } }
}

fn answer(solution: AnySolution) -> Result<Markup, Error> {
    Ok(match &solution {
        AnySolution::Grid(rows) => PreEscaped(Chart::solved(rows).to_svg()),
        AnySolution::Model(values) if !Tiles::suit(&**values.puzzle()) => {
            html! { pre { (printable_lines(&values.to_string())) } }
        }
        AnySolution::Model(_) => PreEscaped(Tiles::solved(solution).to_svg()?),
    })
}

/// Sheets as HTML for paper: each starts a page, and the solutions stand at the back.
#[derive(Debug, Clone)]
pub struct Book {
    sheets: Vec<Sheet>,
    title: Option<String>,
    has_solutions: bool,
}

impl Book {
    /// A book of these sheets. They are numbered if there are several.
    pub fn new(sheets: impl IntoIterator<Item = Sheet>) -> Self {
        Self { sheets: sheets.into_iter().collect(), title: None, has_solutions: true }
    }

    /// With a title page.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// With or without the solutions.
    #[must_use]
    pub fn solutions(self, has_solutions: bool) -> Self {
        Self { has_solutions, ..self }
    }

    /// One HTML file, with no script.
    pub fn to_html(&self) -> String {
        let heading = |index: usize| match (&self.sheets[index].title, self.sheets.len()) {
            (Some(title), 1) => printable(title),
            (Some(title), _) => format!("{}. {}", index + 1, printable(title)),
            (None, 1) => "Puzzle".into(),
            (None, _) => format!("Puzzle {}", index + 1),
        };
        let html = html! {
            @if let Some(title) = &self.title { h1 class="lg-cover" dir="auto" { (printable(title)) } }
            @for (index, sheet) in self.sheets.iter().enumerate() {
                section class={ "lg-sheet " @if sheet.is_narrow { "lg-beside" } @else { "lg-under" } } {
                    header { h2 dir="auto" { (heading(index)) } p { (sheet.byline()) } }
                    (sheet.body)
                }
            }
            @if self.has_solutions && !self.sheets.is_empty() {
                section class="lg-back-pages" {
                    h2 { "Solutions" }
                    @for (index, sheet) in self.sheets.iter().enumerate() {
                        div class="lg-answer" {
                            h3 {
                                bdi { (heading(index)) }
                                @if sheet.status == Status::Multiple { " (one of several)" }
                            }
                            @if let Some(answer) = &sheet.answer { (answer) }
                            @else { p { "There is no solution." } }
                        }
                    }
                }
            }
        };
        let only = self.sheets.first().filter(|_| self.sheets.len() == 1);
        let title = self.title.as_deref().or_else(|| only?.title.as_deref());
        page(title.unwrap_or("Puzzles"), &panel(&html.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PuzzleKind, Request};

    #[test]
    fn with_less_effort_a_sheet_says_less_and_nothing_false() {
        let request = Request::new(PuzzleKind::Knights).level(Level::Extreme).seed("audit");
        let record = crate::generate(&request, 0, &Limits::new()).unwrap();
        let (puzzle, limits) = (&record.solved().puzzle(), Limits::new());
        let sheet = |effort| Sheet::with_effort(puzzle, &limits, &ReadOptions::new(), effort);
        let mut bylines: Vec<_> = (8..24).map(|it| sheet(1 << it).unwrap().byline().0).collect();
        assert_eq!(bylines[0], "one solution, not certified");
        assert_eq!(bylines.pop().unwrap(), "Level: <b>extreme</b> · exactly one solution, checked");
        assert!(bylines.iter().any(|it| it.contains("expert or harder")), "{bylines:?}");
    }
}
