//! Follows a reply from answer to answer, to find the one that it stands by.

use std::collections::HashMap;

use super::AnswerForm;
use super::cells::Cell;
use super::sheet::{Said, Sheet};
use crate::Mark;
use crate::reply::Reader;
use crate::reply::afterword::Afterword;
use crate::reply::blocks::Sentence;
use crate::reply::cues::{self, Cue, DENIAL, SWAP};
use crate::reply::suppositions::Mood;
use crate::reply::words::{Word, any, has, opening};

/// For how many sentences a cue, or a verdict, bears on the answer next to it.
const NEAR: usize = 2;

/// How firmly an answer was given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// In the course of reasoning.
    Passing,
    /// As a table or JSON.
    Drawn,
    /// As the answer, in so many words.
    Declared,
    Tagged,
}

/// What has been said since the last answer.
#[derive(Default)]
struct Gap {
    /// The last cue, and after how many sentences it came.
    cue: Option<(Cue, usize)>,
    label: Option<String>,
    sentences: usize,
    is_refuted: bool,
    /// Whether the word "final" was said.
    is_last_word: bool,
    has_supposed: bool,
    /// The next answer is brought in as a wrong one.
    disowns_next: bool,
}

/// What a new answer does to the one that stands.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Nothing,
    Replaces,
    /// Each of its cells takes the old one's place.
    Amends,
    /// So does each that it fills.
    Adds,
    /// Each cell on which they differ is hedged.
    Rivals,
    /// So is each that it fills differently.
    Contradicts,
}

/// A new answer, and how it was brought in.
struct Offer {
    sheet: Sheet,
    rank: Rank,
    cue: Option<Cue>,
    gap: Gap,
    /// Whether it is the first in its tags.
    opens_tags: bool,
    /// Whether it has no word that may change its sense.
    is_sure: bool,
}

pub(super) struct Standing<'r> {
    reader: &'r Reader<'r>,
    held: Option<(Sheet, Rank)>,
    /// What stands again if the last answer is taken back.
    fallback: Option<(Sheet, Rank)>,
    /// Whether the last answer was only tried, so that any fault found in it takes it back.
    was_tried: bool,
    /// The answers that went by a label, as "Option A".
    labelled: HashMap<String, Sheet>,
    gap: Gap,
    afterword: Afterword,
    pub(super) is_tagged: bool,
    /// Whether the tags that are open have held an answer yet.
    has_filled_tags: bool,
    is_checking: bool,
    /// Whether the last sentence asked of some other way, to which a "that" then points.
    has_wondered: bool,
}

impl<'r> Standing<'r> {
    pub(super) fn new(reader: &'r Reader<'r>) -> Self {
        Self {
            reader,
            held: None,
            fallback: None,
            was_tried: false,
            labelled: HashMap::new(),
            gap: Gap::default(),
            afterword: Afterword::default(),
            is_tagged: false,
            has_filled_tags: false,
            is_checking: false,
            has_wondered: false,
        }
    }

    /// Whether the next words are meant as the answer.
    pub(super) fn awaits_answer(&self) -> bool {
        self.is_tagged || matches!(self.gap.cue, Some((Cue::Final, _)))
    }

    /// Starts a stretch of the reply.
    pub(super) fn enter(&mut self, is_tagged: bool) {
        (self.is_tagged, self.has_filled_tags) = (is_tagged, false);
    }

    pub(super) fn finish(self) -> Option<Sheet> {
        let (mut sheet, _) = self.held.filter(|_| !self.afterword.retracts)?;
        sheet.hedge_against(self.reader.puzzle, &self.afterword.marks);
        Some(sheet)
    }

    /// Takes in any sentence, for what it says against an answer that is already given.
    pub(super) fn overhear(&mut self, sentence: &Sentence) {
        let is_of_answer =
            || has(&sentence.words, "does/is this/that") && !any(&sentence.words, "mean");
        self.has_wondered = sentence.text.ends_with('?')
            && !is_of_answer()
            && (sentence.words.iter().filter(|it| it.is_item()).count() > 1
                || any(&sentence.words, "other another"));
        if self.held.as_ref().is_some_and(|(sheet, _)| sheet.filled() * 2 >= self.cells()) {
            self.afterword.hear(self.reader, sentence);
        }
    }

    /// No earlier draft stands for an answer that is cut short.
    pub(super) fn forget(&mut self) {
        (self.held, self.fallback) = (None, None);
    }

    /// Takes in words that give no cells: a whole sentence, or the start of one.
    pub(super) fn hear(&mut self, sentence: &Sentence, words: &[Word]) {
        let (cue, gap) = (cues::cue(words), &mut self.gap);
        let (is_stated, is_whole) =
            (sentence.mood != Mood::Supposed, words.len() == sentence.words.len());
        gap.sentences +=
            usize::from(is_whole && !words.iter().all(|it| it.is_mark() || it.is("and")));
        gap.has_supposed |= !is_stated && gap.sentences > 0 && words.iter().any(Word::is_item);
        gap.is_last_word |= any(words, "final");
        gap.is_refuted |= cues::refutes(words);
        gap.disowns_next = cues::withdraws(words)
            && sentence.text.ends_with(':')
            && cue.is_none_or(|it| it == Cue::Final)
            && !any(words, "so here")
            && !(self.held.is_some() && opening(words, "that | the above").is_some());
        if let Some(cue) = cue {
            // "I made a mistake. The answer is:" is still a correction.
            let keeps = cue == Cue::Final && matches!(gap.cue, Some((Cue::Correction, _)));
            gap.cue = Some((if keeps { Cue::Correction } else { cue }, gap.sentences));
            gap.label = cues::label(words).map(Into::into);
            self.is_checking = cue == Cue::Check || self.is_checking && cue == Cue::Trial;
        }
        let is_verdict = self.was_tried
            && gap.sentences <= NEAR
            && cues::refutes(words)
            && cues::label(words).is_none();
        if (cues::withdraws(words) && !gap.disowns_next || is_verdict)
            && !gap.has_supposed
            && (!self.has_wondered || cues::gives_up(words))
        {
            self.held = self.fallback.clone().filter(|_| !cues::gives_up(words));
        } else if let Some((sheet, _)) = &mut self.held
            && gap.sentences == 1
            && cues::is_unsure(words)
        {
            sheet.cells.values_mut().for_each(|cell| *cell = Cell::Hedged);
        } else if is_whole && !any(words, "?") && !any(words, "would") {
            self.revise(words, cue.filter(|_| is_stated), is_stated);
        }
    }

    /// Takes in a sentence of what is rejected. A table or JSON right below the heading is that too.
    pub(super) fn pass_over(&mut self, is_heading: bool) {
        self.gap.sentences += usize::from(is_heading);
        self.gap.disowns_next = is_heading;
    }

    /// Heeds "Option A is the right one", and a change that is told but not spelled out in cells.
    fn revise(&mut self, words: &[Word], cue: Option<Cue>, is_stated: bool) {
        let verdict = words.rsplit(|word| word.is(", ; so")).next().unwrap_or(words);
        let label = cues::label(verdict).filter(|_| {
            any(verdict, "correct right valid answer holds works")
                && !any(verdict, DENIAL)
                && !any(verdict, "or and also both :")
        });
        let chosen = label.and_then(|label| self.labelled.get(label));
        let items: Vec<_> = words.iter().flat_map(|word| word.items.first().copied()).collect();
        let mut clauses = words.split(|word| word.is("so ;"));
        let swaps = clauses.any(|it| has(it, SWAP) && !any(it, DENIAL)) && !cues::refutes(words);
        let corrects = cue == Some(Cue::Correction) && has(words, "correction :");
        match (chosen, &mut self.held) {
            (Some(sheet), held) => *held = Some((sheet.clone(), Rank::Declared)),
            (_, Some(_)) if swaps && cue == Some(Cue::Rival) && items.is_empty() => self.forget(),
            (_, Some((sheet, _))) if is_stated && (swaps || corrects) => {
                sheet.unsettle(self.reader.puzzle, &items)
            }
            _ => {}
        }
    }

    /// Takes in an answer. One that `is_sure` has no word that may change its sense.
    pub(super) fn offer(&mut self, said: Said, form: AnswerForm, is_sure: bool) {
        let is_prose = form == AnswerForm::Sentences;
        let earlier = self.held.as_ref().map(|(sheet, _)| sheet);
        let Some(sheet) = Sheet::new(self.reader, said, form, earlier) else { return };
        let gap = std::mem::take(&mut self.gap);
        let cue = gap
            .cue
            .filter(|&(cue, at)| gap.sentences - at < NEAR || cue == Cue::Correction && !is_prose);
        let cue = cue.map(|(cue, _)| cue);
        let opens_tags = self.is_tagged && !std::mem::replace(&mut self.has_filled_tags, true);
        let is_large = sheet.filled() * 2 >= self.cells();
        let rank = match cue {
            _ if self.is_tagged && !is_prose || opens_tags => Rank::Tagged,
            Some(Cue::Final | Cue::Correction) if is_large => Rank::Declared,
            _ if is_prose => Rank::Passing,
            _ => Rank::Drawn,
        };
        self.labelled.extend(gap.label.clone().map(|label| (label, sheet.clone())));
        if gap.disowns_next {
            return;
        }
        self.was_tried = matches!(cue, Some(Cue::Rival | Cue::Trial));
        let Some((mut held, held_rank)) = self.held.take() else {
            self.afterword = Afterword::default();
            self.fallback = None;
            // Tags round a whole solution hold its reasoning too.
            let is_passing = is_prose && !is_large;
            return self.held = Some((sheet, if is_passing { Rank::Passing } else { rank }));
        };
        let keeps_earlier = self.was_tried || rank == Rank::Passing;
        self.fallback = keeps_earlier.then(|| (held.clone(), held_rank));
        let offer = Offer { sheet, rank, cue, gap, opens_tags, is_sure };
        let effect = self.effect(&offer, &held, held_rank);
        if effect != Effect::Nothing {
            let is_restated = |it: &Mark| offer.sheet.cell_of(self.reader.puzzle, it).is_some();
            self.afterword.marks.retain(|it| effect != Effect::Replaces && !is_restated(it));
            self.afterword.retracts = false;
            self.afterword.has_digressed &= !is_large;
        }
        if effect == Effect::Replaces {
            return self.held = Some((offer.sheet, rank));
        } else if effect != Effect::Nothing {
            held.absorb(offer.sheet, |old, new| match (effect, &new) {
                (Effect::Amends, _) | (Effect::Adds, Cell::Items(_)) => new,
                (Effect::Rivals, Cell::Blank) => old.clone(),
                (Effect::Rivals, _) | (Effect::Contradicts, Cell::Items(_)) if *old != new => {
                    Cell::Hedged
                }
                _ => old.clone(),
            });
        }
        self.held = Some((held, if is_large { held_rank.max(rank) } else { held_rank }));
    }

    fn cells(&self) -> usize {
        self.reader.puzzle.row_count() * (self.reader.puzzle.categories().len() - 1)
    }

    fn effect(&self, offer: &Offer, held: &Sheet, held_rank: Rank) -> Effect {
        let Offer { sheet, rank, cue, gap, opens_tags, is_sure } = offer;
        let (is_prose, is_final) = (sheet.form == AnswerForm::Sentences, *cue == Some(Cue::Final));
        let (is_whole, is_firm) = (held.filled() >= self.cells(), held_rank > Rank::Passing);
        let (differs, restates) = (held.differs(sheet), sheet.filled() * 2 >= held.filled().max(3));
        let is_outside = held_rank == Rank::Tagged && !self.is_tagged;
        let is_beside = match cue {
            None => gap.sentences == 0 && is_firm && *rank > Rank::Passing,
            // "Answer: … Final answer: …" has a last word, and "Answer: … Answer: …" none.
            Some(_) => {
                is_final
                    && (is_outside
                        || !gap.is_last_word && gap.sentences <= 1 && held_rank >= Rank::Declared)
            }
        };
        let is_rival = *cue == Some(Cue::Rival) && (is_firm || is_whole)
            || differs && (is_beside || *opens_tags && held_rank == Rank::Tagged);
        let is_check = self.is_checking && is_whole && is_firm && (is_prose || !restates);
        let starts_afresh = !is_prose
            && (!is_firm || is_final || *opens_tags)
            && sheet.filled() * 2 >= self.cells();
        match cue {
            Some(Cue::Correction) => Effect::Amends,
            _ if is_rival && !gap.is_refuted => Effect::Rivals,
            _ if is_outside || is_check && !gap.is_refuted => Effect::Nothing,
            Some(Cue::Trial) if held_rank >= Rank::Declared && is_whole => Effect::Nothing,
            _ if *rank > Rank::Passing && (starts_afresh || restates && (differs || is_final)) => {
                Effect::Replaces
            }
            _ if *rank > Rank::Passing => Effect::Amends,
            _ if !is_firm || !differs => Effect::Adds,
            _ if !is_sure => Effect::Nothing,
            _ if restates && held_rank == Rank::Drawn => Effect::Adds,
            _ => Effect::Contradicts,
        }
    }
}
