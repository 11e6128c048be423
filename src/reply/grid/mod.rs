//! Reads the grid that a reply ends with, for [`Puzzle::score`].

mod cells;
mod objects;
mod orders;
mod sentences;
mod sheet;
mod standing;
mod tables;

use std::ops::Range;

use super::Reader;
use super::blocks::{Block, Sentence};
use super::cues::{Cue, DENIAL, DOUBT, cue};
use super::json::Value;
use super::regions::{Region, Role};
use super::rejection::Rejection;
use super::rotations;
use super::suppositions::Mood;
use super::words::{Word, opening};
use crate::{Answer, Error, Limits, Puzzle};
use orders::runs_backwards;
use sheet::{Said, Sheet};
use standing::Standing;

/// The forms that an answer may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerForm {
    /// A JSON object or array.
    Json,
    /// A table.
    Table,
    /// A list of sentences, or of rows.
    Sentences,
}

impl AnswerForm {
    /// The form's stable name, as Python and C spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Table => "table",
            Self::Sentences => "sentences",
        }
    }
}

/// The answer found in a reply.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerReading {
    /// The form that it took; `None` if the reply is unreadable, which is not the same as wrong.
    pub form: Option<AnswerForm>,
    /// Its rows, for [`Puzzle::score`]. Hedged and unknown cells are blank.
    pub answer: Answer,
    /// Each typo or fault of form that was mended.
    pub mended: Vec<String>,
    /// Each cell that was given more than one item, or one with a doubt.
    pub hedged: Vec<String>,
    /// Each cell that names no item, and each row that could not be placed.
    pub unknown: Vec<String>,
}

/// Reads the grid that a reply stands by at its end: in JSON, a table or sentences.
pub fn read_answer(puzzle: &Puzzle, reply: &str) -> AnswerReading {
    read_answer_within(puzzle, reply, &Limits::new()).expect("nothing can stop it")
}

/// The same, under a timeout or a stop signal.
pub fn read_answer_within(
    puzzle: &Puzzle,
    reply: &str,
    limits: &Limits,
) -> Result<AnswerReading, Error> {
    let reader = Reader::new(puzzle, limits);
    let reading = reader.grid(reply, &reader.regions(reply));
    reader.stop.into_inner().map_or(Ok(reading), Err)
}

impl Reader<'_> {
    pub(super) fn grid(&self, reply: &str, regions: &[Region]) -> AnswerReading {
        let shown = || regions.iter().filter(|region| region.role != Role::Thinking);
        let read = |regions: &mut dyn Iterator<Item = &Region>, heeds_tags: bool| {
            let mut standing = Standing::new(self);
            for Region { span, role } in regions.take_while(|_| self.may_go_on()) {
                let is_tagged = heeds_tags && *role == Role::Tagged;
                standing.enter(is_tagged);
                self.add_stretch(reply, span.clone(), &mut standing);
            }
            standing.finish()
        };
        let has_tags = shown().any(|region| region.role == Role::Tagged);
        let mut sheet =
            read(&mut shown().skip_while(|it| has_tags && it.role != Role::Tagged), true);
        // The tags may hold only the answer to a question.
        if sheet.is_none() && has_tags && !self.puzzle.draft().questions.is_empty() {
            sheet = read(&mut shown(), false);
        }
        let mut reading = sheet.map(|sheet| sheet.into_reading(self.puzzle)).unwrap_or_default();
        rotations::turn(self.puzzle, shown().map(|it| &reply[it.span.clone()]), &mut reading);
        reading
    }

    /// The grid in a text that is known to be an answer.
    pub(super) fn grid_in(&self, text: &str) -> AnswerReading {
        self.grid(text, &[Region { span: 0..text.len(), role: Role::Open }])
    }

    fn add_stretch(&self, reply: &str, span: Range<usize>, standing: &mut Standing<'_>) {
        let is_wanted = |value: &Value| {
            let (said, texts) = self.said_in(value);
            // A form whose cells are all blank is no answer, and no prose either.
            let is_form =
                said.has_denial || said.rows.iter().filter(|facts| facts.len() > 1).count() > 1;
            is_form || !texts.is_empty() || Sheet::new(self, said, AnswerForm::Json, None).is_some()
        };
        let blocks = self.blocks(reply, span, &is_wanted);
        let is_alike = |a: &Block, b: &Block| {
            matches!(
                (a, b),
                (Block::Row(_), Block::Row(_)) | (Block::Sentence(_), Block::Sentence(_))
            )
        };
        for run in blocks.chunk_by(is_alike).take_while(|_| self.may_go_on()) {
            match &run[0] {
                Block::Json(value) => {
                    let (said, texts) = self.said_in(value);
                    standing.offer(said, AnswerForm::Json, true);
                    for text in texts {
                        let was_tagged = standing.is_tagged;
                        standing.enter(true);
                        self.add_stretch(text, 0..text.len(), standing);
                        standing.is_tagged = was_tagged;
                    }
                }
                Block::Truncated => standing.forget(),
                Block::TableStart => {}
                Block::Row(_) => {
                    let rows = run.iter().filter_map(|it| {
                        if let Block::Row(cells) = it { Some(&cells[..]) } else { None }
                    });
                    for table in self.tables(&rows.collect::<Vec<_>>()) {
                        let records = self.records(table);
                        standing.offer(self.said_by(&records), AnswerForm::Table, true);
                    }
                }
                Block::Sentence(_) => {
                    self.add_prose_run(run.iter().filter_map(Block::sentence), standing)
                }
            }
        }
        self.free(blocks);
    }

    /// Offers each unbroken run of sentences that state cells.
    fn add_prose_run<'s>(
        &self,
        sentences: impl DoubleEndedIterator<Item = &'s Sentence> + Clone,
        standing: &mut Standing<'_>,
    ) {
        // Only a closing remark may follow the last sentence that says anything.
        let says_something = |it: &&Sentence| {
            it.words
                .iter()
                .any(|word| word.is_item() || word.is(DENIAL) && !word.is("!") || word.is(DOUBT))
                || cue(&it.words).is_some_and(|cue| cue != Cue::Trial)
        };
        let last_named = sentences.clone().rfind(says_something).map(|it| it.place.start);
        let (mut said, mut heading, mut is_sure) = (Said::default(), None, true);
        let (mut subject, mut rejection, mut is_led) = (None, Rejection::None, false);
        let (mut sentences, mut way) = (sentences.peekable(), standing.is_tagged.then_some(false));
        while let Some(sentence) = sentences.next().filter(|_| self.may_go_on()) {
            let (above, next) = (way, sentences.peek());
            // Under "This is wrong:" even a line that calls itself the answer is none.
            let is_cited =
                std::mem::replace(&mut is_led, sentence.text.ends_with(':')) && above.is_none();
            if sentence.heads() {
                // A list that counts down has the places for its numbers.
                way = runs_backwards(&sentence.words).filter(|_| {
                    next.is_some_and(|it| it.number.as_ref().is_none_or(|it| it == "1"))
                });
            } else if sentence.number.is_none() {
                way = None;
            }
            rejection = rejection.at(sentence);
            if rejection != Rejection::None {
                standing.offer(std::mem::take(&mut said), AnswerForm::Sentences, is_sure);
                standing.pass_over(rejection == Rejection::Heading);
                continue;
            }
            // A bare order says too little to be set against what follows it, unless it is a seating.
            let is_last_word = (last_named == Some(sentence.place.start)
                || sentence.text.contains("lockwise"))
                && sentence.mood == Mood::Stated
                && !sentence.is_listed
                && !is_cited;
            if let Some(order) = is_last_word.then(|| self.order(sentence, above)).flatten() {
                standing.offer(std::mem::take(&mut said), AnswerForm::Sentences, is_sure);
                standing
                    .hear(sentence, sentence.words.split(Word::is_item).next().unwrap_or_default());
                let said = Said { columns: order.into(), ..Said::default() };
                standing.offer(said, AnswerForm::Sentences, true);
                continue;
            }
            if let Some(column) = self.column(sentence).filter(|_| standing.awaits_answer()) {
                said.columns.push(column);
                continue;
            }
            let words = &sentence.words;
            let lead = &words[..words.iter().position(Word::is_item).unwrap_or(words.len())];
            if cue(lead).is_some() || sentence.starts_paragraph && sentence.text.ends_with('.') {
                heading = None;
            }
            let (mut own, opened) = (Said::default(), self.heading(sentence));
            // Under "House 1:", a bare name is a cell, and no new heading.
            let kind = |item: crate::ItemId| self.puzzle[item].category();
            // At a round table, a numbered list of bare names gives the seats.
            let is_seated = sentence.number.is_some()
                && self.numbered_seats().is_some()
                && next
                    .is_none_or(|it| it.number.is_some() || it.starts_paragraph || !it.is_listed);
            let opened = opened.filter(|_| !is_seated).filter(|&it| {
                heading.is_none_or(|known| kind(known) == kind(it) || sentence.text.ends_with(':'))
            });
            heading = opened.or(heading);
            let is_pronoun = opening(words, "he/she/his/her/it/they/their").is_some();
            let key = subject.filter(|_| is_pronoun).or(heading);
            let numbered = self.numbered_row(sentence, way == Some(true));
            let says = opened.is_some()
                || sentence.mood != Mood::Supposed
                    && !sentence.only_wonders(next.copied())
                    && self.add_sentence(sentence, [key, numbered], &mut own);
            let first = words.get(lead.len()).map(|word| word.items[0]);
            subject = if is_pronoun { subject } else { first.filter(|_| says) };
            if !says && words.iter().all(Word::is_mark) {
                continue;
            } else if !says || cue(lead).is_some() {
                standing.offer(std::mem::take(&mut said), AnswerForm::Sentences, is_sure);
                standing.hear(sentence, if says { lead } else { words });
                is_sure = true;
            }
            standing.overhear(sentence);
            let is_plain = |word: &Word| {
                word.is_item()
                    || word.is_mark()
                    || word.is("so thus the a an is has are and")
                    || self.names_any(&word.text)
            };
            is_sure = is_sure
                && (!says
                    || words[lead.len()..].iter().all(is_plain)
                    || self.phrasebook.statement(&sentence.text, &self.limits).is_some());
            said.rows.extend(own.rows);
            said.rest.extend(own.rest);
            said.listed.extend(own.listed);
            said.mended.extend(own.mended);
        }
        standing.offer(said, AnswerForm::Sentences, is_sure);
    }
}
