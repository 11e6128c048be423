//! Reads every passage, and makes the puzzle and its read-back of them.

use std::collections::HashSet;
use std::ops::Range;

use super::{Budget, Prepared};
use crate::english::layout::{ClueText, tidy};
use crate::english::meaning::{Choices, Doubt, Setting};
use crate::english::passage::{Passage, Said, Voice};
use crate::english::reading::{ClueReading, Note, Reading};
use crate::english::story::Weight;
use crate::{
    About, Bounds, ClueDraft, ClueHead, Comparator, Draft, English, Error, Expr, Fault, FaultKind,
    Op, Puzzle, Span, ToText, build,
};

/// One clue of the puzzle to be.
struct Entry {
    clue: ClueDraft,
    part: String,
    span: Range<usize>,
    notes: Vec<Note>,
}

/// The whole text, read under one set of choices.
#[derive(Default)]
pub(crate) struct Attempt {
    entries: Vec<Entry>,
    /// The sentences of the story that were read as clues.
    taken: HashSet<usize>,
    notes: Vec<Note>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) doubts: Vec<Doubt>,
    labels: HashSet<String>,
}

impl Attempt {
    /// The label, or with a letter after it where it is taken.
    fn label(&mut self, wanted: &str) -> String {
        let mut label = wanted.to_string();
        while !self.labels.insert(label.clone()) {
            label = format!("{wanted}x{}", self.labels.len());
        }
        label
    }
}

impl Prepared<'_> {
    pub(crate) fn attempt(&self, choices: &Choices, budget: &Budget) -> Result<Attempt, Error> {
        let setting = Setting {
            vocabulary: &self.vocabulary,
            conventions: &self.conventions,
            choices,
            source: self.source,
        };
        let mut attempt = Attempt::default();
        let mut voice = if self.has_testimony { Voice::Reported(None) } else { Voice::Plain };
        let mut told = 0;
        for (at, sentence) in
            self.story.iter().enumerate().filter(|(_, sentence)| sentence.weight != Weight::None)
        {
            budget.check()?;
            let passage = &sentence.passage;
            match (passage.read_once(setting, voice), sentence.weight) {
                (Ok(said), _) => {
                    told += usize::from(
                        said.statements.first().is_some_and(|(speaker, _)| speaker.is_none()),
                    );
                    if let Some(&(speaker @ Some(_), _)) = said.statements.last() {
                        voice = Voice::Reported(speaker);
                    }
                    attempt.taken.extend((!said.statements.is_empty()).then_some(at));
                    let label = if told > 1 { format!("story{told}") } else { "story".into() };
                    self.add(&mut attempt, said, passage, (&label, false), "the story".into());
                }
                (Err(refusal), Weight::Clue) => {
                    attempt.faults.push(refusal.fault(self.source, "the story"))
                }
                (Err(_), _) => {}
            }
        }
        let is_all_doubtful =
            self.tally.is_some() && self.clues.iter().all(|(clue, _)| !clue.is_doubtful);
        for (place, (clue, passage)) in (1..).zip(&self.clues) {
            budget.check()?;
            let label = clue.label.clone().unwrap_or_else(|| format!("{place}"));
            let part = format!("clue {label}");
            let head = (label.as_str(), clue.is_doubtful || is_all_doubtful);
            match self.in_language(clue) {
                Some(Ok(written)) => self.add_written(&mut attempt, written, clue, head, part),
                written => match (passage.read(setting, voice), written) {
                    (Ok(said), _) => {
                        if said.statements.is_empty() && said.doubts.is_empty() {
                            attempt.notes.extend(said.notes.iter().map(|note| Note {
                                kind: note.kind,
                                text: format!("{part} is no clue: {}", note.text),
                            }));
                        }
                        self.add(&mut attempt, said, passage, head, part);
                    }
                    (Err(_), Some(Err(cause)))
                        if self.source[clue.span.clone()].contains(['[', '=', '<', '>']) =>
                    {
                        let fault = Fault::new(
                            FaultKind::NotUnderstood,
                            format!("in {part}, which looks like .lg: {cause}"),
                        );
                        attempt
                            .faults
                            .push(fault.at(Span::new(clue.span.start, clue.span.end)).within(part));
                    }
                    (Err(refusal), _) => attempt.faults.push(refusal.fault(self.source, &part)),
                },
            }
        }
        Ok(attempt)
    }

    /// The clue as `.lg`, or why it is not that. `None` if it is plainly a sentence.
    fn in_language(&self, clue: &ClueText) -> Option<Result<ClueDraft, String>> {
        let text = self.source[clue.span.clone()].trim_matches('`');
        let has_signs = text.contains(['[', '=', '<', '>', '|'])
            || text.contains("distinct(")
            || text.contains("match(");
        let text = match text.strip_suffix('.') {
            Some(_) if !has_signs => return None,
            Some(rest) if !text.contains(" | ") => rest,
            _ => text,
        };
        let written = crate::parse_clue(text, "1")
            .map_err(Error::from)
            .and_then(|written| self.check(&written).map(|()| written));
        Some(written.map_err(|error| {
            error.faults().first().map_or_else(String::new, |fault| fault.message.clone())
        }))
    }

    /// Whether the categories can take the clue. What it needs of other clues is checked later.
    fn check(&self, clue: &ClueDraft) -> Result<(), Error> {
        let is_own = |fault: &Fault| {
            fault.kind != FaultKind::Unconstrained && !matches!(fault.about, Some(About::Label(_)))
        };
        match self.vocabulary.puzzle.with_clue(clue.clone()) {
            Err(error) if error.faults().iter().any(is_own) => Err(error),
            _ => Ok(()),
        }
    }

    fn head(attempt: &mut Attempt, (label, is_doubtful): (&str, bool)) -> ClueHead {
        let label = attempt.label(label).into();
        if is_doubtful { ClueHead::Doubtful(label) } else { ClueHead::Plain(label) }
    }

    fn add_written(
        &self,
        attempt: &mut Attempt,
        mut clue: ClueDraft,
        text: &ClueText,
        head: (&str, bool),
        part: String,
    ) {
        if !matches!(clue.head, ClueHead::Says(_)) {
            clue.head = Self::head(attempt, head);
        }
        attempt.entries.push(Entry { clue, part, span: text.span.clone(), notes: Vec::new() });
    }

    fn add(
        &self,
        attempt: &mut Attempt,
        said: Said,
        passage: &Passage,
        head: (&str, bool),
        part: String,
    ) {
        let text = tidy(&self.source[passage.span.clone()]);
        if !said.doubts.is_empty() {
            let mut seen = HashSet::new();
            let doubts = said.doubts.iter().filter(|doubt| seen.insert(&doubt.key));
            attempt.faults.extend(doubts.map(|doubt| doubt.fault(self.source, &part)));
            attempt.doubts.extend(said.doubts);
            return;
        }
        for (speaker, statement) in said.statements {
            let head = match speaker {
                Some(speaker) => ClueHead::Says(self.vocabulary.puzzle.item_expr(speaker)),
                None => Self::head(attempt, head),
            };
            let clue = ClueDraft::new(head, statement).wording(&text);
            attempt.entries.push(Entry {
                clue,
                part: part.clone(),
                span: passage.span.clone(),
                notes: said.notes.clone(),
            });
        }
    }

    fn draft(&self, attempt: &Attempt) -> Draft {
        let puzzle = &self.vocabulary.puzzle;
        let mut draft = puzzle.draft().clone();
        (draft.title, draft.questions) =
            (self.title.clone(), self.questions.iter().map(Into::into).collect());
        let kept =
            self.story.iter().enumerate().filter(|(at, sentence)| {
                sentence.paragraph.is_some() && !attempt.taken.contains(at)
            });
        let kept: Vec<_> = kept.map(|(_, sentence)| sentence).collect();
        for paragraph in kept.chunk_by(|a, b| a.paragraph == b.paragraph) {
            let sentences: Vec<_> = paragraph
                .iter()
                .map(|sentence| &self.source[sentence.passage.span.clone()])
                .collect();
            draft.story.push(tidy(&sentences.join(" ")));
        }
        draft.clues = attempt.entries.iter().map(|entry| entry.clue.clone()).collect();
        let bound = |truth| {
            self.vocabulary.bound_to(truth).iter().map(|&item| puzzle.item_expr(item)).collect()
        };
        (draft.truthful, draft.lying) = (bound(true), bound(false));
        if let Some(tally) = self.tally {
            add_tally(&mut draft, tally, attempt.faults.len());
        }
        draft
    }

    /// The puzzle, without any clue that its categories cannot take.
    pub(crate) fn build(&self, attempt: &mut Attempt) -> Result<Puzzle, Error> {
        self.draft(attempt).build().or_else(|_| {
            for entry in std::mem::take(&mut attempt.entries) {
                match self.check(&entry.clue).as_ref().map_err(Error::faults) {
                    Err([fault, ..]) => {
                        let message = format!("{} cannot be stated: {}", entry.part, fault.message);
                        let span = Span::new(entry.span.start, entry.span.end);
                        attempt.faults.push(
                            Fault::new(FaultKind::NotUnderstood, message)
                                .at(span)
                                .within(entry.part),
                        );
                    }
                    _ => attempt.entries.push(entry),
                }
            }
            self.draft(attempt).build()
        })
    }

    pub(super) fn finish(&self, mut attempt: Attempt, is_partial: bool) -> Result<Reading, Error> {
        let built = self.build(&mut attempt);
        Fault::sort(&mut attempt.faults);
        if !attempt.faults.is_empty() && (!is_partial || built.is_err()) {
            return Err(Error::Invalid(attempt.faults));
        }
        if attempt.entries.is_empty() && attempt.faults.is_empty() {
            let message = "no clues were found; number them, or put each on a line of its own after the lists";
            return Err(Error::invalid(FaultKind::NotUnderstood, message));
        }
        let puzzle = built?;
        let english = English::new(&puzzle);
        let mut entries = attempt.entries.into_iter();
        let clues = puzzle.clues().map(|clue| {
            let (text, notes) = entries.next().map_or_else(Default::default, |entry| {
                (tidy(&self.source[entry.span]), entry.notes)
            });
            let meaning = english.clue(clue.id())?.to_string();
            Ok(ClueReading {
                label: clue.label().into(),
                text,
                statement: clue.expr().to_text_lossy(),
                meaning,
                notes,
            })
        });
        let clues = clues.collect::<Result<_, Error>>()?;
        Ok(Reading {
            puzzle: puzzle.clone(),
            clues,
            notes: [self.notes.clone(), attempt.notes].concat(),
            unread: attempt.faults,
        })
    }
}

/// States how many of the testimonies, or else of the doubtful clues, are false. The `unread`
/// clues that were left out may have been among them.
fn add_tally(
    draft: &mut Draft,
    (truth, comparator, count): (bool, Comparator, Bounds),
    unread: usize,
) {
    let is_spoken = |clue: &ClueDraft| matches!(clue.head, ClueHead::Says(_));
    let doubtful =
        draft.clues.iter().filter(|clue| matches!(clue.head, ClueHead::Doubtful(_))).count();
    let total = if doubtful > 0 {
        doubtful
    } else {
        draft.clues.iter().filter(|clue| is_spoken(clue)).count()
    };
    let (least, most) = match comparator {
        Comparator::AtLeast => (count.min, total + unread),
        Comparator::AtMost => (0, count.max),
        _ => (count.min, count.max),
    };
    let (least, most) = (least.saturating_sub(unread), most.min(total));
    if doubtful > 0 {
        draft.false_clues = Some(if truth {
            Bounds::new(total - most, total.saturating_sub(least))
        } else {
            Bounds::new(least, most)
        });
        return;
    }
    let sum = build::sum("x", |row| build::call(if truth { "truths" } else { "lies" }, [row]));
    let bound = |comparator, count: usize| {
        Expr::op(Op::Compare(comparator), vec![sum.clone(), (count as i64).into()])
    };
    let statement = if least == most {
        bound(Comparator::Equal, most)
    } else {
        bound(Comparator::AtLeast, least) & bound(Comparator::AtMost, most)
    };
    draft.clues.push(ClueDraft::new(ClueHead::Plain("tally".into()), statement));
}
