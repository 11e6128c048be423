//! Checks that the wording of each clue says what its statement does.

use std::fmt;

use super::items::{Scene, Sentence};
use super::layout;
use super::meaning::{Context, Said, all, filling_for};
use super::options::ReadOptions;
use super::reading::{Note, line};
use super::setting::{Told, apply_conventions};
use super::words::sentences;
use super::words::token::tokens_of;
use crate::{Clue, Error, Expr, ExprKind, Limits, Puzzle, Role, Solution, ToText};

/// How a wording compares with its statement.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WordingVerdict {
    /// They are true of just the same fillings of the grid.
    Same,
    /// Some filling makes one true and the other false.
    Differs,
    /// The wording was not understood whole, or has more than one reading.
    NotUnderstood,
}

impl WordingVerdict {
    /// The verdict's stable name, as Python and C spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Differs => "differs",
            Self::NotUnderstood => "not understood",
        }
    }
}

/// What proofreading found for one clue.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proofreading {
    /// The clue's label.
    pub label: String,
    /// Its wording.
    pub wording: String,
    /// How the wording compares with the statement.
    pub verdict: WordingVerdict,
    /// What the wording was read as, in `.lg`, if it was understood.
    pub read_as: Option<String>,
    /// Which of the two the filling makes true, or what was not understood. Empty if they agree.
    pub reason: String,
    /// A filling that tells the two apart. It need not fit the other clues.
    pub filling: Option<Solution>,
    /// What was mended or assumed in the wording.
    pub notes: Vec<Note>,
}

/// Compares each clue that has a wording with its statement, over all fillings of the grid.
pub fn proofread(puzzle: &Puzzle, options: &ReadOptions) -> Result<Vec<Proofreading>, Error> {
    let (limits, mut conventions) = (options.limits.started(), options.conventions.clone());
    let story: Vec<_> = puzzle.draft().story.iter().map(|paragraph| tokens_of(paragraph)).collect();
    let story = story.iter().flat_map(|paragraph| sentences::split(paragraph));
    let story: Vec<_> = story.map(|sentence| Told::new(sentence, layout::Role::Story, 0)).collect();
    apply_conventions(&story, &mut conventions);
    let mut scene = Scene::of_puzzle(puzzle, conventions);
    let worded: Vec<_> = puzzle.clues().filter_map(|clue| Some((clue, clue.wording()?))).collect();
    let mut texts = Vec::new();
    for (at, (_, wording)) in worded.iter().enumerate() {
        limits.check()?;
        texts.push(scene.sentences(wording, at));
        texts[at].iter().for_each(|sentence| scene.hear(sentence));
    }
    let check = |((clue, wording), text): ((Clue, &str), Vec<Sentence>)| {
        limits.check()?;
        let mut found = Proofreading {
            label: clue.label().into(),
            wording: wording.into(),
            verdict: WordingVerdict::NotUnderstood,
            read_as: None,
            reason: String::new(),
            filling: None,
            notes: Vec::new(),
        };
        match meaning_of(clue, &text, &scene, Context::new(wording, &limits)) {
            Ok((meaning, notes)) => {
                found.notes = notes;
                found.compare(puzzle, clue.expr(), meaning, &limits)?;
            }
            Err(reason) => found.reason = reason,
        }
        Ok(found)
    };
    worded.into_iter().zip(texts).map(check).collect()
}

fn meaning_of(
    clue: Clue,
    text: &[Sentence],
    scene: &Scene,
    context: Context,
) -> Result<(Expr, Vec<Note>), String> {
    if matches!(clue.expr().kind(), ExprKind::Rule(..)) {
        return Err("its statement is a callback, which cannot be compared".into());
    }
    let speaker = if let Role::Testimony(speaker) = clue.role() { Some(speaker) } else { None };
    let (mut statements, mut notes, mut subject) = (Vec::new(), Vec::new(), None);
    for sentence in text {
        let context = Context { speaker, subject: subject.as_ref(), ..context };
        let meaning = sentence.meaning(scene, context).map_err(|it| it.describe(context.source))?;
        for said in meaning.said {
            statements.push(match said {
                Said::Fact(statement) => statement,
                Said::Testimony(named, statement) if Some(named) == speaker => statement,
                _ => return Err("it names another speaker than the statement does".into()),
            });
        }
        notes.extend(meaning.notes);
        subject = meaning.subject;
    }
    Ok((all(statements)?, notes))
}

impl Proofreading {
    fn compare(
        &mut self,
        puzzle: &Puzzle,
        stated: &Expr,
        worded: Expr,
        limits: &Limits,
    ) -> Result<(), Error> {
        let sides =
            [("wording", "statement", &worded, stated), ("statement", "wording", stated, &worded)];
        for (true_one, false_one, holds, fails) in sides {
            self.filling = match filling_for(puzzle, holds.clone() & !fails.clone(), limits) {
                Err(Error::Invalid(faults)) => {
                    self.reason = faults.first().map_or_else(String::new, |it| it.message.clone());
                    return Ok(());
                }
                other => other?,
            };
            if self.filling.is_some() {
                self.reason =
                    format!("the filling makes the {true_one} true and the {false_one} false");
                break;
            }
        }
        self.verdict =
            if self.filling.is_some() { WordingVerdict::Differs } else { WordingVerdict::Same };
        self.read_as = Some(worded.to_text_lossy());
        Ok(())
    }
}

impl fmt::Display for Proofreading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        line(
            formatter,
            format_args!("{}. {}: {}", self.label, self.verdict.as_str(), self.wording),
        )?;
        if let Some(statement) =
            self.read_as.as_ref().filter(|_| self.verdict != WordingVerdict::Same)
        {
            line(formatter, format_args!("    read as: {statement}"))?;
        }
        self.notes.iter().try_for_each(|note| line(formatter, format_args!("    {note}")))?;
        if !self.reason.is_empty() {
            line(formatter, format_args!("    {}", self.reason))?;
        }
        let Some(filling) = &self.filling else { return Ok(()) };
        let puzzle = filling.puzzle();
        (0..puzzle.row_count()).try_for_each(|row| {
            let items =
                puzzle.categories().iter().flat_map(|category| filling.items(row, category.id()));
            let names: Vec<_> = items.map(|item| puzzle[item].name()).collect();
            line(formatter, format_args!("      {}", names.join(", ")))
        })
    }
}
