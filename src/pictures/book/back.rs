//! The back of a book: hints, solutions and walk-throughs.

use super::pages::Pages;
use super::typeset::{Galley, Paragraph, Style};
use super::{LEAST_SCALE, PlacedSheet};
use crate::pictures::Chart;
use crate::pictures::figure::Figure;
use crate::pictures::words::{Message, Words};
use crate::{
    AnySolution, Error, HintStrength, Kind, Prose, Puzzle, Reply, Standing, Status, Step, Value,
    Wording,
};

/// The type at the back is smaller by this much.
const SMALLER: f64 = 0.92;

/// Each puzzle's heading, and what `set` has for it.
fn galley(
    pages: &Pages,
    columns: usize,
    entries: &[PlacedSheet<'_>],
    mut set: impl FnMut(&mut Galley, usize),
) -> Result<Galley, Error> {
    let mut galley = pages.galley(columns);
    galley.font_size *= SMALLER;
    for (index, entry) in entries.iter().enumerate() {
        pages.limits.check()?;
        galley.set(Style::Subheading, Paragraph::authored(&entry.short_heading()));
        set(&mut galley, index);
    }
    Ok(galley)
}

type SetSteps = fn(&mut Galley, &PlacedSheet<'_>, &[Step], &Words) -> Result<(), Error>;

fn of_steps(
    pages: &Pages,
    entries: &[PlacedSheet<'_>],
    words: &Words,
    set: SetSteps,
) -> Result<Galley, Error> {
    galley(pages, 1 + usize::from(pages.size.is_wide()), entries, |galley, index| {
        let entry = &entries[index];
        match entry.sheet.steps() {
            Some([]) => galley.add(Style::Item, &words.say(Message::NoSteps)),
            Some(steps) if set(galley, entry, steps, words).is_ok() => {}
            _ => galley.add(Style::Item, &words.say(Message::NotExplained)),
        }
    })
}

/// Where to start, what that gives, and where the first of the hardest steps lies.
pub(super) fn hints(
    pages: &Pages,
    entries: &[PlacedSheet<'_>],
    words: &Words,
) -> Result<Galley, Error> {
    of_steps(pages, entries, words, |galley, entry, steps, words| {
        let narration = entry.sheet.puzzle.wording();
        let mut hints = vec![
            (Message::HintStart, narration.hint(&steps[0], HintStrength::Clue)?),
            (Message::HintResult, narration.step(&steps[0])?),
        ];
        let hardest = steps.iter().enumerate().rev().max_by_key(|(_, step)| step.technique);
        if let Some((1.., step)) = hardest {
            hints.push((Message::HintHardest, narration.hint(step, HintStrength::Clue)?));
        }
        for (label, hint) in hints {
            let (label, text) = (&words.say(label), &hint.to_string());
            galley.set(Style::Item, Paragraph { label, ..Paragraph::new(text) });
        }
        Ok(())
    })
}

pub(super) fn walkthroughs(
    pages: &Pages,
    entries: &[PlacedSheet<'_>],
    words: &Words,
) -> Result<Galley, Error> {
    of_steps(pages, entries, words, |galley, entry, steps, _| {
        for line in entry.sheet.puzzle.wording().lines(steps)?.to_string().lines() {
            let text = line.trim_start();
            let inset = (line.len() - text.len()).min(15) as f64 / 2.5;
            galley.set(Style::Item, Paragraph { inset, ..Paragraph::new(text) });
        }
        Ok(())
    })
}

/// In as many columns as leave every picture large enough to read.
pub(super) fn solutions(
    pages: &Pages,
    entries: &[PlacedSheet<'_>],
    words: &Words,
) -> Result<Galley, Error> {
    let picture = |entry: &PlacedSheet<'_>| match &entry.sheet.solution {
        Some(AnySolution::Grid(rows)) => Some(Chart::solved(rows).draw(words)),
        _ => entry.sheet.solved_board.clone(),
    };
    let pictures = entries.iter().map(|entry| pages.limits.check().map(|()| picture(entry)));
    let pictures: Vec<_> = pictures.collect::<Result<_, _>>()?;
    let fits = |&columns: &usize| {
        let width = pages.galley(columns).width;
        let fits = |it: &Figure| it.size()[0] * LEAST_SCALE <= width;
        width >= 200.0 && pictures.iter().all(|it| it.as_ref().is_some_and(fits))
    };
    galley(pages, [3, 2].into_iter().find(fits).unwrap_or(1), entries, |galley, index| {
        set_solution(galley, &entries[index], pictures[index].as_ref(), words);
    })
}

fn set_solution(
    galley: &mut Galley,
    entry: &PlacedSheet<'_>,
    picture: Option<&Figure>,
    words: &Words,
) {
    let sheet = entry.sheet;
    let scale = picture.map_or(0.0, |it| it.scale_to([galley.width, galley.tallest]));
    match (&sheet.solution, picture) {
        (None, _) => galley.add(Style::Item, &words.say(Message::NoSolution)),
        (Some(AnySolution::Grid(_)), Some(chart)) if scale >= LEAST_SCALE => {
            galley.picture(chart, &words.say(Message::ChartPicture), scale.min(0.85));
        }
        (Some(AnySolution::Grid(rows)), _) => {
            Chart::solved(rows).to_list(words).iter().for_each(|it| galley.add(Style::Item, it));
        }
        (_, Some(board)) => {
            galley.picture(board, &words.say(Message::BoardPicture), scale.min(0.7))
        }
        (Some(values), None) => {
            values.to_string().lines().for_each(|line| galley.add(Style::Fixed, line));
        }
    }
    if let Some(value) = &sheet.best {
        galley.add(Style::Item, &words.fill(Message::Best, &[("value", value)]));
    } else if sheet.status() == Status::Multiple {
        galley.add(Style::Item, &words.say(Message::OneOfSeveral));
    }
    let Some(puzzle) = sheet.puzzle.downcast::<Puzzle>() else { return };
    for (reply, number) in sheet.replies.iter().zip(1..) {
        // An answer that opened a page would seem to belong to the next puzzle.
        galley.blocks.last_mut().into_iter().for_each(|last| last.keeps_next = true);
        let unworded = |_| words.fill(Message::OwnQuestion, &[("number", &number)]);
        let question = Prose::new(puzzle).stem(&reply.question);
        let question = question.map_or_else(unworded, |it| it.to_string());
        galley.add(Style::Item, &format!("{question} {}", answer(puzzle, reply, words)));
    }
}

fn answer(puzzle: &Puzzle, reply: &Reply, words: &Words) -> String {
    let spoken = |value: &Value| match value {
        Value::Truth(holds) => words.say(if *holds { Message::Yes } else { Message::No }),
        Value::Number(number) => number.to_string(),
        Value::Item(name) => name.as_str().into(),
        Value::Items(names) if !names.is_empty() => {
            names.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ")
        }
        _ => words.say(Message::Nothing),
    };
    let values: Vec<_> = reply.possibilities.iter().map(|it| spoken(&it.value)).collect();
    let values = &values.join(", ");
    let right = reply.question.choices.iter().find(|it| it.label.as_str() == values);
    match (reply.standing, right.and_then(|it| Prose::new(puzzle).choice(it).ok())) {
        (Standing::Settled, Some(choice)) => {
            words.fill(Message::AnswerChoice, &[("label", values), ("choice", &choice)])
        }
        (Standing::Settled, None) => words.fill(Message::Answer, &[("answer", values)]),
        (Standing::NoChoiceRight, _) => words.say(Message::NoChoiceRight),
        (Standing::SeveralRight, _) => words.fill(Message::SeveralRight, &[("labels", values)]),
        (Standing::Impossible, _) => words.say(Message::Impossible),
        _ => words.say(Message::Undetermined),
    }
}
