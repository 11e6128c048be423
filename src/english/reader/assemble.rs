//! Makes the puzzle and its read-back of what was read.

use std::collections::HashSet;
use std::ops::Range;

use super::passages::check;
use crate::english::grammar::Term;
use crate::english::items::Scene;
use crate::english::layout::{Role, tidy};
use crate::english::meaning::{Meaning, Refusal, Said, all};
use crate::english::options::ReadOptions;
use crate::english::reading::{ClueReading, Note, Reading};
use crate::english::setting::{Told, Verdicts};
use crate::english::words::lexicon::SPEECH;
use crate::english::words::token::tokens;
use crate::{
    Bounds, CategoryId, ClueDraft, ClueHead, Draft, English, Error, Expr, Fault, FaultKind, Limits,
    Phrase, Puzzle, QuestionDraft, Span, ToText, build,
};

/// One clue of the text.
#[derive(Default, Clone)]
pub(super) struct Entry {
    pub(super) label: String,
    /// How a fault names it.
    pub(super) part: String,
    pub(super) span: Range<usize>,
    pub(super) passage: usize,
    pub(super) is_doubtful: bool,
    /// Whether it stands among the rules, and so is true whatever is said of the clues.
    pub(super) is_rule: bool,
    /// Each of its sentences, with every reading.
    pub(super) sentences: Vec<(Range<usize>, Vec<Meaning>)>,
    /// The clue, if it is written in `.lg`.
    pub(super) written: Option<ClueDraft>,
}

pub(super) struct Gathered<'s> {
    pub(super) source: &'s str,
    pub(super) scene: Scene,
    pub(super) limits: Limits,
    title: Option<String>,
    /// The paragraphs of the story, each with the passage that it is from.
    story: Vec<(usize, String)>,
    pub(super) verdicts: Option<Verdicts>,
    pub(super) entries: Vec<Entry>,
    pub(super) questions: Vec<QuestionDraft>,
    pub(super) phrases: Vec<Phrase>,
    pub(super) notes: Vec<Note>,
    pub(super) faults: Vec<Fault>,
    /// The faults that count only if the clues do not settle the puzzle.
    pub(super) suspects: Vec<Fault>,
}

impl Entry {
    pub(super) fn is_ambiguous(&self) -> bool {
        self.sentences.iter().any(|(_, readings)| readings.len() > 1)
    }

    fn meanings(&self) -> impl Iterator<Item = &Meaning> {
        self.sentences.iter().map(|(_, readings)| &readings[0])
    }
}

impl<'s> Gathered<'s> {
    pub(super) fn new(
        source: &'s str,
        scene: Scene,
        title: Option<String>,
        verdicts: Option<Verdicts>,
        notes: Vec<Note>,
        limits: Limits,
    ) -> Self {
        let (story, entries, questions, phrases, faults, suspects) = Default::default();
        Self {
            source,
            scene,
            limits,
            title,
            story,
            verdicts,
            entries,
            questions,
            phrases,
            notes,
            faults,
            suspects,
        }
    }

    /// The label of the next clue that has none.
    pub(super) fn next_number(&self) -> String {
        let clues = self.entries.iter().filter(|entry| entry.part != "the story").count();
        (clues
            + self
                .faults
                .iter()
                .filter(|it| it.part.as_ref().is_some_and(|it| it.starts_with("clue")))
                .count()
            + 1)
        .to_string()
    }

    /// The subject of the last sentence, if that was of this passage.
    pub(super) fn subject_before(&self, passage: usize) -> Option<&Term> {
        self.entries
            .last()
            .filter(|entry| entry.passage == passage)?
            .meanings()
            .last()?
            .subject
            .as_ref()
    }

    /// Whether the text was given an order that no clue speaks of.
    pub(super) fn has_idle_order(&self) -> bool {
        let is_used = |order: &CategoryId| {
            self.entries.iter().flat_map(Entry::meanings).any(|it| it.categories.contains(order))
        };
        self.faults.is_empty() && !self.scene.implied.iter().all(is_used)
    }

    /// Keeps a sentence as part of the story.
    pub(super) fn tell(&mut self, told: &Told) {
        let text = tidy(&self.source[told.span()]);
        match self.story.last_mut() {
            _ if told.role != Role::Story => {}
            Some((passage, paragraph)) if *passage == told.passage => {
                *paragraph += &format!(" {text}")
            }
            _ => self.story.push((told.passage, text)),
        }
    }

    /// Adds a clue that the text gives in no sentence.
    pub(super) fn state(
        &mut self,
        statement: Expr,
        wording: String,
        span: Range<usize>,
        note: String,
    ) {
        self.notes.push(Note::assumed(note));
        let clue = ClueDraft::new(ClueHead::Plain("story".into()), statement);
        self.entries.push(Entry {
            label: "story".into(),
            part: "the story".into(),
            written: Some(clue.wording(wording)),
            span,
            is_rule: true,
            ..Entry::default()
        });
    }

    /// The clues of an entry: what it states, and each testimony in it.
    fn clues_of(&self, entry: &Entry, labels: &mut HashSet<String>) -> Vec<ClueDraft> {
        let is_all_doubtful = self.verdicts.is_some()
            && !self.entries.iter().any(|it| {
                it.is_doubtful
                    || it
                        .meanings()
                        .flat_map(|it| &it.said)
                        .any(|it| matches!(it, Said::Testimony(..)))
            });
        let mut head = || {
            let label = new_label(&entry.label, labels).into();
            if entry.is_doubtful || is_all_doubtful && !entry.is_rule {
                ClueHead::Doubtful(label)
            } else {
                ClueHead::Plain(label)
            }
        };
        if let Some(mut written) = entry.written.clone() {
            written.head = if let ClueHead::Says(_) = written.head { written.head } else { head() };
            return vec![written];
        }
        let (mut facts, mut clues) = (Vec::new(), Vec::new());
        for (span, readings) in &entry.sentences {
            let said = &readings[0].said;
            for one in said.iter().filter(|_| !entry.is_rule || readings[0].size.is_none()) {
                match one.clone() {
                    Said::Testimony(speaker, statement) => {
                        let head = ClueHead::Says(self.scene.puzzle.item_expr(speaker));
                        let words =
                            spoken_words(self.source, span.clone()).filter(|_| said.len() == 1);
                        clues.push(
                            words
                                .into_iter()
                                .fold(ClueDraft::new(head, statement), ClueDraft::wording),
                        );
                    }
                    Said::Fact(statement) => facts.push(statement),
                    Said::Question(_) => {}
                }
            }
        }
        let stated = all(facts).ok().map(|statement| ClueDraft::new(head(), statement));
        let text = tidy(&self.source[entry.span.clone()]);
        stated.map(|clue| clue.wording(text)).into_iter().chain(clues).collect()
    }

    /// The draft, and the entry that each of its clues is from.
    pub(super) fn draft(&self, entries: &[Entry]) -> (Draft, Vec<usize>) {
        let puzzle = &self.scene.puzzle;
        let (mut draft, mut labels, mut origins) =
            (puzzle.draft().clone(), HashSet::new(), Vec::new());
        (draft.title, draft.questions) = (self.title.clone(), self.questions.clone());
        draft.story = self.story.iter().map(|(_, paragraph)| paragraph.clone()).collect();
        for (at, entry) in entries.iter().enumerate() {
            draft.clues.extend(self.clues_of(entry, &mut labels));
            origins.resize(draft.clues.len(), at);
            for (item, size) in entry.meanings().filter_map(|it| it.size).filter(|_| entry.is_rule)
            {
                let rows = &mut draft.categories[puzzle[item].category().index()].items
                    [puzzle[item].index()]
                .rows;
                *rows =
                    Some(rows.map_or(size, |it| {
                        Bounds::new(it.min.max(size.min), it.max.min(size.max))
                    }));
            }
        }
        let bound = |truth| {
            self.scene
                .honesty
                .iter()
                .filter(|it| it.1 == truth)
                .map(|it| puzzle.item_expr(it.0))
                .collect()
        };
        (draft.truthful, draft.lying) = (bound(true), bound(false));
        if let Some(verdicts) = &self.verdicts {
            add_verdicts(&mut draft, verdicts, self.faults.len(), &mut labels);
        }
        (draft, origins)
    }

    /// The puzzle, without any clue that its categories cannot take.
    fn build(&mut self) -> Result<(Puzzle, Vec<usize>), Error> {
        let attempt = |this: &Self| {
            this.limits.check()?;
            let (draft, origins) = this.draft(&this.entries);
            this.limits.check()?;
            Ok((draft.build()?, origins))
        };
        attempt(self).or_else(|error| {
            if let Error::Stopped(_) = error {
                return Err(error);
            }
            for entry in std::mem::take(&mut self.entries) {
                self.limits.check()?;
                let checked = self
                    .clues_of(&entry, &mut HashSet::new())
                    .iter()
                    .try_for_each(|clue| check(&self.scene, clue));
                if let Err([fault, ..]) = checked.as_ref().map_err(Error::faults) {
                    let fault = Fault::new(
                        FaultKind::NotUnderstood,
                        format!("{} cannot be stated: {}", entry.part, fault.message),
                    );
                    self.faults.push(
                        fault.at(Span::new(entry.span.start, entry.span.end)).within(entry.part),
                    );
                } else {
                    self.entries.push(entry);
                }
            }
            attempt(self)
        })
    }

    pub(super) fn finish(mut self, options: &ReadOptions) -> Result<Reading, Error> {
        let unguessed = self.settle_doubts(options.guess)?;
        for entry in self.entries.extract_if(.., |entry| entry.is_ambiguous()) {
            for (span, readings) in entry.sentences.iter().filter(|it| it.1.len() > 1) {
                let mut fault =
                    Refusal::ambiguous(span.clone(), readings).fault(self.source, &entry.part);
                fault.message += &unguessed.map_or(", or ask for a guess".into(), |why| {
                    format!(" (no guess was made: {why})")
                });
                self.faults.push(fault);
            }
        }
        self.refuse_overruled()?;
        self.start_circle();
        let built = self.build();
        self.limits.check()?;
        if let Some((id, scale)) = self.scene.scales().find(|it| it.1.is_unclear || it.1.is_pointed)
        {
            let name = self.scene.puzzle[id].name();
            let advice = match scale.is_pointed {
                true => format!(" (if the points in {name} part thousands, leave them out)"),
                false => format!(
                    " (no clue can compare by {name}, whose order is unclear: list it from the least, with `(in order)` after its heading)"
                ),
            };
            let unread = self.faults.iter_mut().filter(|it| it.kind == FaultKind::NotUnderstood);
            unread.for_each(|fault| fault.message += &advice);
        }
        if let Ok((puzzle, _)) = &built
            && !self.suspects.is_empty()
            && (self.faults.is_empty() || options.partial)
            && !self.is_settled(puzzle)?
        {
            self.faults.append(&mut self.suspects);
        }
        Fault::sort(&mut self.faults);
        if !self.faults.is_empty() && (!options.partial || built.is_err()) {
            return Err(Error::Invalid(self.faults));
        }
        let (puzzle, origins) = built?;
        if origins.is_empty() && self.faults.is_empty() {
            let message = "no clues were found; number them, or put each on a line of its own after the lists";
            return Err(Error::invalid(FaultKind::NotUnderstood, message));
        }
        let english = English::new(&puzzle);
        let clues = puzzle.clues().enumerate().map(|(at, clue)| {
            self.limits.check()?;
            let entry = origins.get(at).map(|&origin| &self.entries[origin]);
            Ok(ClueReading {
                label: clue.label().into(),
                text: match entry.filter(|it| !it.span.is_empty()) {
                    Some(entry) => tidy(&self.source[entry.span.clone()]),
                    None => clue.wording().unwrap_or_default().into(),
                },
                statement: clue.expr().to_text_lossy(),
                meaning: english.clue(clue.id())?.to_string(),
                notes: entry
                    .into_iter()
                    .flat_map(Entry::meanings)
                    .flat_map(|it| it.notes.clone())
                    .collect(),
            })
        });
        let clues = clues.collect::<Result<_, Error>>()?;
        // The read-back does without the phrases, or it would only repeat the clues.
        let mut phrased = puzzle.draft().clone();
        phrased.phrases = self.phrases;
        self.limits.check()?;
        let puzzle = if phrased.phrases.is_empty() { puzzle.clone() } else { phrased.build()? };
        Ok(Reading { puzzle, clues, notes: self.notes, unread: self.faults })
    }
}

/// The label, or one like it if that is taken.
fn new_label(label: &str, taken: &mut HashSet<String>) -> String {
    let joint = if label == "story" { "" } else { "x" };
    let others = (2..).map(|count| format!("{label}{joint}{count}"));
    let mut all = std::iter::once(label.to_string()).chain(others);
    all.find(|it| taken.insert(it.clone())).unwrap_or_default()
}

/// A speaker's own words, which are the wording of a testimony. Reported speech has none.
fn spoken_words(source: &str, sentence: Range<usize>) -> Option<String> {
    let words = tokens(source, sentence.clone());
    let quotes: Vec<_> = (0..words.len()).filter(|&at| words[at].is("\"")).collect();
    let is_whole = |open: usize, close: usize| {
        open == 0
            || (words[open - 1].is(", :") || words[open - 1].has(SPEECH))
                && !words[close..].iter().any(|it| it.is_word())
    };
    let span = match quotes[..] {
        [open, close] if is_whole(open, close) => words[open].span.end..words[close].span.start,
        [] => words.iter().find(|it| it.is(":"))?.span.end..sentence.end,
        _ => return None,
    };
    let text = tidy(source.get(span)?.trim_matches(['*', ' ']));
    let text = text.trim_end_matches(',');
    Some(format!("{text}{}", if text.ends_with(['.', '!']) { "" } else { "." }))
}

/// States how many of the doubtful clues, or else of the testimonies, have this truth. The
/// `unread` clues that were left out may have been among them.
fn add_verdicts(
    draft: &mut Draft,
    &Verdicts { truth, count, ref wording }: &Verdicts,
    unread: usize,
    labels: &mut HashSet<String>,
) {
    let counted =
        |test: fn(&ClueHead) -> bool| draft.clues.iter().filter(|clue| test(&clue.head)).count();
    let doubtful = counted(|head| matches!(head, ClueHead::Doubtful(_)));
    let total =
        if doubtful > 0 { doubtful } else { counted(|head| matches!(head, ClueHead::Says(_))) };
    let (least, most) = (count.min.saturating_sub(unread), count.max.min(total));
    if doubtful > 0 {
        draft.false_clues = Some(if truth {
            Bounds::new(total - most, total.saturating_sub(least))
        } else {
            Bounds::new(least, most)
        });
        return;
    }
    let sum = build::sum("x", |row| build::call(if truth { "truths" } else { "lies" }, [row]));
    let (least, most) = (least as i64, most as i64);
    let statement = if least == most {
        sum.equals(most)
    } else {
        sum.clone().at_least(least) & sum.at_most(most)
    };
    let clue = ClueDraft::new(ClueHead::Plain(new_label("story", labels).into()), statement);
    draft.clues.push(if unread == 0 { clue.wording(wording) } else { clue });
}
