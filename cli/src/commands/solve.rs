//! `logigrid solve`.

use clap::Args;
use logigrid::pictures::Grid;
use logigrid::results::Names;
use logigrid::{AnySolution, FaultKind, Kind, Outcome, ToText, Value as Term};
use logigrid::{
    Decimal, Direction, English, Error, Name, Optimum, Puzzle, Reply, Status, StopReason,
};
use serde_json::{Value, json};

use crate::exit::{Exit, Failure};
use crate::page::{BAD, DOUBTFUL, GOOD, PLAIN, Page, STRONG};
use crate::scope::Scope;
use crate::session::{Job, Report, Reported, Sources};

#[derive(Debug, Args)]
pub(crate) struct Solve {
    /// Also draw the grid, with its ticks and crosses
    #[arg(long)]
    grid: bool,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    pub(super) sources: Sources,
}

impl Solve {
    pub(super) fn check(&self, wants_json: bool) -> Result<(), Failure> {
        let message = "--json has no place for a drawing; drop either it or --grid";
        if self.grid && wants_json {
            Err(Failure::new(FaultKind::Argument, message))
        } else {
            Ok(())
        }
    }

    pub(super) fn report(&self, job: &Job) -> Reported {
        if self.grid {
            job.puzzle.grid("--grid")?;
        }
        let options = self.scope.options(job)?;
        let mut outcome = job.puzzle.solve(&options)?;
        let mut exit = Exit::from(outcome.status);
        // Only a grid has an objective or questions.
        let grid = job.puzzle.downcast::<Puzzle>().filter(|_| outcome.solution.is_some());
        let asking = grid.filter(|it| !it.draft().questions.is_empty());
        let (mut optimum, mut replies) = (None, Vec::new());
        if let Some(&(direction, _)) = grid.and_then(|it| it.draft().objective.as_ref()) {
            let best = job.puzzle.optimize_with(&options, |_, _| Ok(()))?;
            exit = match (best.proved, &best.solution) {
                (false, _) => Exit::Stopped,
                (true, None) => Exit::NoSolution,
                (true, Some(_)) => Exit::Success,
            };
            outcome.stopped = best.stopped;
            optimum = Some((direction, best));
        }
        if let Some(puzzle) = asking {
            match puzzle.answers(&options.for_grid()?) {
                Err(Error::Stopped(reason)) => {
                    (outcome.stopped, exit) = (Some(reason), Exit::Stopped)
                }
                answers => replies = answers?,
            }
        }
        if job.wants_json {
            let names = Names::of(&job.puzzle);
            let fields = json!({
                "status": outcome.status.as_str(),
                "solution": outcome.solution.as_ref().map(|it| names.solution(it)),
                "other": outcome.other.as_ref().map(|it| names.solution(it)),
                "stopped": outcome.stopped.map(StopReason::as_str),
                "answers": replies.iter().map(reply_fields).collect::<Value>(),
                "optimum": optimum.map(|(_, best)| optimum_fields(&best, &names)),
            });
            return Ok((Report::Fields(fields), exit));
        }
        let (mut page, shown) = match optimum {
            Some((direction, best)) => (optimum_page(direction, &best), best.solution),
            None => (page(&outcome), outcome.solution),
        };
        if let Some(AnySolution::Grid(solution)) = shown.filter(|_| self.grid) {
            page.blank_line().line(PLAIN, Grid::solved(&solution).to_text()?);
        }
        if let Some(puzzle) = asking {
            add_replies(page.blank_line(), puzzle, &replies);
        }
        Ok((Report::Page(page), exit))
    }
}

fn page(outcome: &Outcome<AnySolution>) -> Page {
    let (style, verdict) = match (outcome.status, &outcome.solution) {
        (Status::Unique, _) => (GOOD, "Exactly one solution."),
        (Status::Multiple, _) => (DOUBTFUL, "Several solutions. Here are two."),
        (Status::None, _) => (BAD, "No solution."),
        (Status::Unknown, None) => (DOUBTFUL, "Stopped before any solution was found."),
        (Status::Unknown, Some(_)) => (DOUBTFUL, "Stopped. This solution may not be the only one."),
    };
    let mut page = Page::default();
    page.line(style, verdict);
    for solution in outcome.solution.iter().chain(&outcome.other) {
        page.blank_line().solution(solution);
    }
    page
}

/// Numbers are text, since they are exact.
fn optimum_fields(best: &Optimum<AnySolution>, names: &Names<'_>) -> Value {
    json!({
        "value": best.value.as_ref().map(Decimal::to_string),
        "bound": best.bound.as_ref().map(Decimal::to_string),
        "proved": best.proved,
        "solution": best.solution.as_ref().map(|it| names.solution(it)),
    })
}

fn optimum_page(direction: Direction, best: &Optimum<AnySolution>) -> Page {
    let extreme = if direction == Direction::Maximize { "maximum" } else { "minimum" };
    let mut page = Page::default();
    match (best.value, best.proved) {
        (Some(value), true) => page.line(GOOD, format_args!("The {extreme} is {value}.")),
        (Some(value), false) => {
            let bound = best.bound.map(|bound| format!(", and none can beat {bound}"));
            let bound = bound.unwrap_or_default();
            page.line(DOUBTFUL, format_args!("Stopped. The best so far is {value}{bound}."))
        }
        (None, true) => page.line(BAD, "No solution gives the objective a value."),
        (None, false) => page.line(DOUBTFUL, format_args!("Stopped short of the {extreme}.")),
    };
    if let Some(solution) = &best.solution {
        page.blank_line().solution(solution);
    }
    page
}

fn term(value: &Term) -> Value {
    match value {
        Term::Truth(holds) => json!(holds),
        Term::Number(number) => json!(number.to_string()),
        Term::Item(name) => json!(name.as_str()),
        Term::Items(names) => names.iter().map(Name::as_str).collect(),
        _ => Value::Null,
    }
}

pub(super) fn spelled(value: &Term) -> String {
    match term(value) {
        Value::Bool(holds) => if holds { "yes" } else { "no" }.into(),
        Value::String(text) => text,
        _ => "none".into(),
    }
}

fn reply_fields(reply: &Reply) -> Value {
    json!({
        "question": logigrid::question_text(&reply.question),
        "wording": reply.question.wording,
        "settled": reply.settled().is_some(),
        "standing": reply.standing.as_str(),
        "values": reply.possibilities.iter().map(|it| term(&it.value)).collect::<Value>(),
    })
}

fn add_replies(page: &mut Page, puzzle: &Puzzle, replies: &[Reply]) {
    if replies.is_empty() {
        page.line(DOUBTFUL, "Stopped before the questions were answered.");
    }
    let english = English::new(puzzle);
    for reply in replies {
        let question = &reply.question;
        match english.stem(question) {
            Ok(words) => page.add(PLAIN, words),
            Err(_) => page.add(PLAIN, question.to_text_lossy()),
        };
        page.add(PLAIN, ' ');
        let is_right = |label: &Name| reply.settled() == Some(&Term::Item(label.clone()));
        let right = question.choices.iter().find(|choice| is_right(&choice.label));
        match right.and_then(|choice| english.choice(choice).ok()) {
            Some(words) => page.line(STRONG, format_args!("({reply}) {words}")),
            None => page.line(if reply.settled().is_some() { STRONG } else { DOUBTFUL }, reply),
        };
    }
}
