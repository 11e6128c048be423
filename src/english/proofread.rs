//! Checks that the wording of each clue says what its statement does.

use std::fmt;

use super::items::{Mending, Vocabulary};
use super::meaning::{Choices, Setting, all};
use super::options::ReadOptions;
use super::passage::{Passage, Voice};
use super::reader::Budget;
use super::reading::{Note, line};
use super::rules;
use super::words::comparatives::Dimension;
use super::words::token::tokens_of;
use crate::{
    Clue, ClueDraft, ClueHead, Error, Expr, ExprKind, Options, Puzzle, Role, Solution, ToText,
};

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
    let budget = Budget::new(options);
    let (mut vocabulary, mut conventions) = (Vocabulary::of(puzzle), options.conventions.clone());
    let worded: Vec<_> = puzzle.clues().filter_map(|clue| Some((clue, clue.wording()?))).collect();
    let story: Vec<_> =
        puzzle.draft().story.iter().map(|paragraph| (paragraph, tokens_of(paragraph))).collect();
    vocabulary.learn_words(story.iter().flat_map(|(_, words)| words), [].into_iter());
    for (paragraph, words) in &story {
        let words = vocabulary.find_items(words, Mending::Never);
        rules::apply_conventions(
            paragraph,
            &words.iter().collect::<Vec<_>>(),
            &mut vocabulary,
            &mut conventions,
        );
    }
    if vocabulary
        .scales()
        .any(|(category, scale)| category.index() == 0 && scale.kind == Dimension::Position)
    {
        conventions.sets_apart.get_or_insert(false);
    }
    let mut passages = Vec::new();
    for (_, wording) in &worded {
        budget.check()?;
        let passage = Passage::new(wording, 0..wording.len(), &vocabulary, Mending::Careful);
        vocabulary.learn_company(&passage.tokens);
        passages.push(passage);
    }
    let choices = Choices::new();
    let check = |((clue, wording), mut passage): ((Clue, &str), Passage)| {
        budget.check()?;
        vocabulary.settle_rivals(&mut passage.tokens);
        let setting = Setting {
            vocabulary: &vocabulary,
            conventions: &conventions,
            choices: &choices,
            source: wording,
        };
        let mut found = Proofreading {
            label: clue.label().into(),
            wording: wording.into(),
            verdict: WordingVerdict::NotUnderstood,
            read_as: None,
            reason: String::new(),
            filling: None,
            notes: Vec::new(),
        };
        match meaning_of(clue, &passage, setting) {
            Ok((meaning, notes)) => {
                found.notes = notes;
                found.compare(puzzle, clue.expr(), meaning, &budget)?;
            }
            Err(reason) => found.reason = reason,
        }
        Ok(found)
    };
    worded.into_iter().zip(passages).map(check).collect()
}

fn meaning_of(
    clue: Clue,
    passage: &Passage,
    setting: Setting,
) -> Result<(Expr, Vec<Note>), String> {
    if matches!(clue.expr().kind(), ExprKind::Rule(..)) {
        return Err("its statement is a callback, which cannot be compared".into());
    }
    let (speaker, voice) = match clue.role() {
        Role::Testimony(speaker) => (Some(speaker), Voice::Of(speaker)),
        _ => (None, Voice::Plain),
    };
    let said = passage.read(setting, voice).map_err(|refusal| refusal.describe(setting.source))?;
    if let Some(doubt) = said.doubts.first() {
        return Err(doubt.describe(setting.source));
    }
    if said.statements.iter().any(|(named, _)| *named != speaker) {
        return Err("it names another speaker than the statement does".into());
    }
    Ok((all(said.statements.into_iter().map(|(_, statement)| statement).collect()), said.notes))
}

impl Proofreading {
    fn compare(
        &mut self,
        puzzle: &Puzzle,
        stated: &Expr,
        worded: Expr,
        budget: &Budget,
    ) -> Result<(), Error> {
        let sides =
            [("wording", "statement", &worded, stated), ("statement", "wording", stated, &worded)];
        for (true_one, false_one, holds, fails) in sides {
            let head = ClueHead::Plain(puzzle.next_label().into());
            let trial = match puzzle.with_clue(ClueDraft::new(head, holds.clone() & !fails.clone()))
            {
                Ok(trial) => trial,
                Err(error) => {
                    self.reason = error
                        .faults()
                        .first()
                        .map_or_else(String::new, |fault| fault.message.clone());
                    return Ok(());
                }
            };
            let only = Options::from(budget.left()).clues(trial.clues().last().map(Clue::id));
            self.filling = trial.solutions(&only)?.next().transpose()?;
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
