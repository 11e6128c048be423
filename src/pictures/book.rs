//! Sheets and books for paper.

use std::time::Instant;

use super::figure::Figure;
use super::markup::escape;
use super::{Chart, Grid, Tiles, clues_html, page, panel};
use crate::certificate::Goal;
use crate::english::{Proofreading, ReadOptions, WordingVerdict, proofread};
use crate::tiling::Dominosa;
use crate::{Ending, Error, FaultKind, Level, Limits, Method, Outcome, Puzzle};
use crate::{Status, StopReason, Verdict};

/// A grid no wider than this stands beside the clues, and not under them.
const NARROW: f64 = 230.0;

/// The work allowed for each of grading and certifying, which a sheet can do without.
const EFFORT: u64 = 50_000_000;

/// One puzzle, ready for print. All that it says of the puzzle is worked out when it is made.
#[derive(Debug, Clone)]
pub struct Sheet {
    title: Option<String>,
    /// Its text and its picture.
    body: String,
    is_narrow: bool,
    answer: Option<String>,
    status: Status,
    /// With whether it may be higher.
    level: Option<(Level, bool)>,
    is_checked: bool,
    proofreadings: Vec<Proofreading>,
}

impl Sheet {
    /// Solves and proofreads the puzzle. If it has one solution, it also grades it, certifies that
    /// and checks the certificate, each within a fixed amount of work, and leaves out what needs
    /// more. The time limit is for all of this, and the work limit for solving and proofreading;
    /// reaching either is [`Error::Stopped`].
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Result<Self, Error> {
        Self::with_conventions(puzzle, limits, &ReadOptions::new())
    }

    /// The same, with the wordings read by the conventions that these options fix.
    pub fn with_conventions(
        puzzle: &Puzzle,
        limits: &Limits,
        conventions: &ReadOptions,
    ) -> Result<Self, Error> {
        Self::with_effort(puzzle, limits, conventions, EFFORT)
    }

    fn with_effort(
        puzzle: &Puzzle,
        limits: &Limits,
        conventions: &ReadOptions,
        effort: u64,
    ) -> Result<Self, Error> {
        let started = Instant::now();
        let options = || limits.after(started.elapsed()).into();
        let (picture, description) = match Grid::is_legible(puzzle) {
            true => (Grid::new(puzzle).draw()?, "Logic grid"),
            false => (Chart::new(puzzle, [])?.draw(), "Chart of rows"),
        };
        let (text, figure) = (clues_html(puzzle), figure(&picture, description));
        let is_narrow = picture.width <= NARROW;
        let outcome = puzzle.solve(&options())?;
        let mut sheet =
            Self::of(&outcome, if is_narrow { figure + &text } else { text + &figure })?;
        sheet.is_narrow = is_narrow;
        sheet.title = puzzle.title().map(Into::into);
        sheet.answer = outcome.solution.map(|solution| Chart::solved(&solution).to_svg());
        if sheet.status == Status::Unique {
            let bounded = || limits.after(started.elapsed()).work(effort).into();
            sheet.level = level(
                |method| Ok(puzzle.grade(&bounded(), method)?.level),
                |method| Ok(puzzle.explain(&bounded(), method)?.ending()),
            )?;
            let proof = puzzle.certify_goal(&Goal::Unique, &bounded());
            sheet.is_checked = is_checked(proof.and_then(|it| puzzle.check(&it, &bounded())))?;
        }
        let reading = conventions.clone().limits(limits.after(started.elapsed()));
        sheet.proofreadings = proofread(puzzle, &reading)?;
        Ok(sheet)
    }

    /// The same for a Dominosa.
    pub fn dominosa(puzzle: &Dominosa, limits: &Limits) -> Result<Self, Error> {
        let started = Instant::now();
        let options = || limits.after(started.elapsed()).into();
        let set =
            puzzle.dominoes().iter().map(|(low, high)| format!("{low}\u{2060}–\u{2060}{high}"));
        let text = format!(
            "<p>Cut the grid into these dominoes, using each once.</p>\n<p>{}</p>\n",
            set.collect::<Vec<_>>().join(", ")
        );
        let outcome = puzzle.solve(&options())?;
        let mut sheet =
            Self::of(&outcome, text + &figure(&Tiles::new(puzzle).draw()?, "Dominosa"))?;
        sheet.title = Some("Dominosa".into());
        sheet.answer = outcome.solution.map(|it| Tiles::solved(&it).to_svg()).transpose()?;
        if sheet.status == Status::Unique {
            let bounded = || limits.after(started.elapsed()).work(EFFORT).into();
            sheet.level = level(
                |method| Ok(puzzle.grade(&bounded(), method)?.level),
                |method| Ok(puzzle.explain(&bounded(), method)?.ending()),
            )?;
            let proof = puzzle.certify_goal(&Goal::Unique, &bounded());
            sheet.is_checked = is_checked(proof.and_then(|it| puzzle.check(&it, &bounded())))?;
        }
        Ok(sheet)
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

    fn of<S>(outcome: &Outcome<S>, body: String) -> Result<Self, Error> {
        if let Some(reason) = outcome.stopped {
            return Err(Error::Stopped(reason));
        }
        let status = outcome.status;
        Ok(Self {
            title: None,
            body,
            is_narrow: false,
            answer: None,
            status,
            level: None,
            is_checked: false,
            proofreadings: Vec::new(),
        })
    }

    fn byline(&self) -> String {
        let verdict = match self.status {
            Status::Unique if self.is_checked => "exactly one solution, checked",
            Status::Unique => "one solution, not certified",
            Status::None => "no solution",
            _ => "more than one solution",
        };
        let level = self.level.map(|(level, may_be_higher)| {
            format!("Level: <b>{level}{}</b> · ", if may_be_higher { " or harder" } else { "" })
        });
        level.unwrap_or_default() + verdict
    }
}

/// Nothing, if it was too much work.
fn if_cheap<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Stopped(StopReason::Work)) => Ok(None),
        Err(error) if error.faults().iter().any(|it| it.kind == FaultKind::TooLarge) => Ok(None),
        result => result.map(Some),
    }
}

/// Its level, and whether that is only the least that it can be.
fn level(
    grade: impl Fn(&Method) -> Result<Level, Error>,
    ending: impl Fn(&Method) -> Result<Ending, Error>,
) -> Result<Option<(Level, bool)>, Error> {
    if let Some(level) = if_cheap(grade(&Method::new()))? {
        return Ok(Some((level, false)));
    }
    // The work goes into suppositions, and it takes little to see that they are needed.
    let without = if_cheap(ending(&Method::new().up_to(Level::Hard)))?;
    Ok((without == Some(Ending::Stuck)).then_some((Level::Expert, true)))
}

fn is_checked(verdict: Result<Verdict, Error>) -> Result<bool, Error> {
    Ok(if_cheap(verdict)? == Some(Verdict::Checked))
}

/// On paper it takes what is left of the page, within bounds that the style sets by its height.
fn figure(picture: &Figure, description: &str) -> String {
    let svg = picture.to_svg(description);
    format!("<figure style=\"--lg-height: {}px\">{svg}</figure>\n", picture.height)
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
        let cover = |title: &String| {
            format!("<h1 class=\"lg-cover\" dir=\"auto\">{}</h1>\n", escape(title))
        };
        let mut html = self.title.as_ref().map(cover).unwrap_or_default();
        let mut answers = String::new();
        for (index, sheet) in self.sheets.iter().enumerate() {
            let heading = match (&sheet.title, self.sheets.len()) {
                (Some(title), 1) => escape(title),
                (Some(title), _) => format!("{}. {}", index + 1, escape(title)),
                (None, 1) => "Puzzle".into(),
                (None, _) => format!("Puzzle {}", index + 1),
            };
            let (byline, body) = (sheet.byline(), &sheet.body);
            let layout = if sheet.is_narrow { "lg-beside" } else { "lg-under" };
            html += &format!(
                "<section class=\"lg-sheet {layout}\">\n<header><h2 dir=\"auto\">{heading}</h2><p>{byline}</p></header>\n{body}</section>\n"
            );
            let note = if sheet.status == Status::Multiple { " (one of several)" } else { "" };
            let answer = sheet.answer.as_deref().unwrap_or("<p>There is no solution.</p>");
            answers += &format!(
                "<div class=\"lg-answer\"><h3><bdi>{heading}</bdi>{note}</h3>\n{answer}</div>\n"
            );
        }
        if self.has_solutions && !self.sheets.is_empty() {
            html += &format!(
                "<section class=\"lg-back-pages\"><h2>Solutions</h2>\n{answers}</section>\n"
            );
        }
        let only = self.sheets.first().filter(|_| self.sheets.len() == 1);
        let title = self.title.as_deref().or_else(|| only?.title.as_deref());
        page(title.unwrap_or("Puzzles"), &panel(&html))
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
        let (puzzle, limits) = (record.puzzle().unwrap(), Limits::new());
        let sheet = |effort| Sheet::with_effort(puzzle, &limits, &ReadOptions::new(), effort);
        let mut bylines: Vec<_> = (8..24).map(|it| sheet(1 << it).unwrap().byline()).collect();
        assert_eq!(bylines[0], "one solution, not certified");
        assert_eq!(bylines.pop().unwrap(), "Level: <b>extreme</b> · exactly one solution, checked");
        assert!(bylines.iter().any(|it| it.contains("expert or harder")), "{bylines:?}");
    }
}
