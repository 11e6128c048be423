//! Reads one passage, which is a clue or a sentence of the story, into statements.

use std::ops::Range;

use super::asides;
use super::blame::blame;
use super::grammar::speech::speeches;
use super::grammar::{LONGEST, Parser};
use super::items::{Mending, Vocabulary};
use super::meaning::{Doubt, Interpreter, Refusal, Setting, all};
use super::reading::{Note, NoteKind};
use super::story::{restates_setting, takes_for_granted};
use super::words::pattern::{Run, trim};
use super::words::sentences;
use super::words::token::{Token, tokens};
use crate::{Expr, Fault, FaultKind, ItemId, Span};

/// Opens the plain form that follows an author's own wording.
const GLOSS: &str = " (That is: ";

/// A stretch of text, with its items found.
#[derive(Debug, Clone)]
pub(super) struct Passage {
    pub(super) span: Range<usize>,
    pub(super) tokens: Vec<Token>,
    /// Where the plain form of an author's wording starts.
    gloss: Option<usize>,
}

/// What a passage says.
#[derive(Debug, Default)]
pub(super) struct Said {
    /// Its statements, each with its speaker if it has one. Only the first may have none.
    pub(super) statements: Vec<(Option<ItemId>, Expr)>,
    pub(super) notes: Vec<Note>,
    pub(super) doubts: Vec<Doubt>,
}

/// Who may be speaking.
#[derive(Debug, Clone, Copy)]
pub(super) enum Voice {
    /// The puzzle reports no speech.
    Plain,
    /// The passage may name a speaker; "he" is this one.
    Reported(Option<ItemId>),
    /// The passage is this row's words, with or without a frame.
    Of(ItemId),
}

impl Passage {
    pub(super) fn new(
        source: &str,
        span: Range<usize>,
        vocabulary: &Vocabulary,
        mending: Mending,
    ) -> Self {
        Self::of_tokens(source, &tokens(source, span.clone()), span, vocabulary, mending)
    }

    pub(super) fn of_tokens(
        source: &str,
        words: &[Token],
        span: Range<usize>,
        vocabulary: &Vocabulary,
        mending: Mending,
    ) -> Self {
        let text = &source[span.clone()];
        let gloss = text
            .rfind(GLOSS)
            .filter(|_| text.ends_with(')'))
            .map(|at| span.start + at + GLOSS.len());
        Self { span, tokens: vocabulary.find_items(words, mending), gloss }
    }

    /// Reads it; and if that fails, again with bolder mending of typos.
    pub(super) fn read(&self, setting: Setting, voice: Voice) -> Result<Said, Refusal> {
        self.read_once(setting, voice).or_else(|refusal| {
            let mut bold =
                Self::new(setting.source, self.span.clone(), setting.vocabulary, Mending::Bold);
            setting.vocabulary.settle_rivals(&mut bold.tokens);
            let is_same = bold
                .tokens
                .iter()
                .map(|word| (&word.text, word.is_item()))
                .eq(self.tokens.iter().map(|word| (&word.text, word.is_item())));
            if is_same { Err(refusal) } else { bold.read_once(setting, voice).or(Err(refusal)) }
        })
    }

    pub(super) fn read_once(&self, setting: Setting, voice: Voice) -> Result<Said, Refusal> {
        let mut reader = Reader {
            setting,
            interpreter: Interpreter::new(setting),
            plain: Vec::new(),
            spoken: Vec::new(),
        };
        let mut words = self.tokens.as_slice();
        let mut voice = voice;
        if let Some(start) = self.gloss {
            let (wording, gloss) =
                words.split_at(words.partition_point(|word| word.span.start < start));
            if let (Voice::Reported(_), Some(says)) =
                (voice, wording.iter().position(|word| word.text == "says"))
                && wording.get(says + 1).is_some_and(|mark| mark.text == ",")
                && let Some(name) = wording[..says].iter().find(|word| word.is_item())
            {
                voice = Voice::Of(reader.interpreter.item(name)?);
            }
            reader
                .interpreter
                .note(NoteKind::Assumed, "only the plain form in brackets was read".into());
            words = &gloss[..gloss.len().saturating_sub(1)];
        }
        for sentence in sentences::split(words) {
            voice = reader.sentence(sentence, voice)?;
        }
        let Reader { mut interpreter, plain, spoken, .. } = reader;
        for word in words.iter().filter(|word| word.mended) {
            interpreter.note(
                NoteKind::Mended,
                format!("\"{}\" was read as \"{}\"", &setting.source[word.span.clone()], word.text),
            );
        }
        let plain = (!plain.is_empty()).then(|| (None, all(plain)));
        Ok(Said {
            statements: plain.into_iter().chain(spoken).collect(),
            notes: interpreter.notes,
            doubts: interpreter.doubts,
        })
    }
}

struct Reader<'a> {
    setting: Setting<'a>,
    interpreter: Interpreter<'a>,
    plain: Vec<Expr>,
    spoken: Vec<(Option<ItemId>, Expr)>,
}

impl Reader<'_> {
    /// Reads one sentence, and gives the voice for the next.
    fn sentence(&mut self, sentence: &[Token], mut voice: Voice) -> Result<Voice, Refusal> {
        let vocabulary = self.setting.vocabulary;
        let run: Vec<_> = sentence.iter().collect();
        let has_read = !self.plain.is_empty() || !self.spoken.is_empty();
        let is_query = sentences::is_question(sentence)
            && sentence.iter().take(3).any(|word| word.is("who what which where whose how can"));
        if is_query && !takes_for_granted(&run) && (has_read || run.len() < 12) {
            self.interpreter.note(NoteKind::Assumed, "a question states nothing".into());
            return Ok(voice);
        }
        if restates_setting(&run, vocabulary) {
            self.interpreter.note(NoteKind::Assumed, "it says only what the lists say".into());
            return Ok(voice);
        }
        if let (Some(subject), Voice::Plain | Voice::Reported(_)) =
            (asides::subject(&run, self.setting), voice)
        {
            let row = vocabulary.puzzle.item_expr(self.interpreter.item(subject)?);
            self.interpreter.note(NoteKind::Assumed, "it says nothing of the grid".into());
            self.plain.push(row.clone().is(row));
            return Ok(voice);
        }
        let found = if matches!(voice, Voice::Plain) || run.len() > LONGEST {
            None
        } else {
            speeches(&run, vocabulary)
        };
        let Some(found) = found else {
            let unquoted: Vec<_> = run
                .iter()
                .copied()
                .filter(|word| word.text != "\"" || matches!(voice, Voice::Reported(_)))
                .collect();
            // After "Amy: …", the sentences that follow are hers too.
            let speaker = match voice {
                Voice::Of(speaker) => Some(speaker),
                _ => None,
            };
            self.interpreter.set_speaker(speaker, true);
            let said = self.statement(&unquoted)?;
            match speaker {
                Some(_) => self.spoken.push((speaker, said)),
                None => self.plain.push(said),
            }
            return Ok(voice);
        };
        for speech in found {
            let speaker = match (speech.speaker, voice) {
                (Some(name), _) => self.interpreter.item(name)?,
                (None, Voice::Reported(Some(speaker)) | Voice::Of(speaker)) => speaker,
                (None, _) => return Err(blame(&run, vocabulary)),
            };
            if speech.said.is_empty() {
                return Err(blame(&run, vocabulary));
            }
            if speech.said.len() > 1 {
                self.interpreter.note(
                    NoteKind::Assumed,
                    "each sentence said is true or false by itself".into(),
                );
            }
            self.interpreter.set_speaker(Some(speaker), speech.is_direct);
            self.interpreter.listener =
                speech.listener.map(|name| self.interpreter.item(name)).transpose()?;
            for words in &speech.said {
                let said = self.statement(words)?;
                self.spoken.push((Some(speaker), said));
            }
            let runs_on = speech.is_direct && run.iter().all(|word| word.text != "\"");
            voice = if runs_on { Voice::Of(speaker) } else { Voice::Reported(Some(speaker)) };
        }
        Ok(voice)
    }

    fn statement(&mut self, run: Run) -> Result<Expr, Refusal> {
        let vocabulary = self.setting.vocabulary;
        let links = || {
            vocabulary
                .categories()
                .filter(|&category| vocabulary.puzzle[category].source().is_some())
        };
        let is_link = |word: &&&Token| {
            word.is_content()
                && links()
                    .any(|link| vocabulary.names(word, link) || vocabulary.goes_with(word, link))
        };
        if let Some(word) = run.iter().find(is_link) {
            let reason = "a category whose items stand for rows is read only in .lg".into();
            return Err(Refusal { span: word.span.clone(), reason, is_ambiguous: false });
        }
        let mut parser = Parser::new(vocabulary);
        let statement = parser
            .statement(run)
            .filter(|_| !parser.gave_up())
            .ok_or_else(|| blame(run, vocabulary))?;
        self.interpreter.sentence(&statement).map_err(|mut refusal| {
            if let ([first, .., last], true) = (trim(run), refusal.span.is_empty()) {
                refusal.span = first.span.start..last.span.end;
            }
            refusal
        })
    }
}

/// The words as they are quoted in a message.
fn quoted(source: &str, span: &Range<usize>) -> String {
    const SHOWN: usize = 160;
    let words = super::layout::tidy(source.get(span.clone()).unwrap_or_default());
    match words.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("\"{}…\"", &words[..cut]),
        None => format!("\"{words}\""),
    }
}

impl Refusal {
    pub(super) fn describe(&self, source: &str) -> String {
        let verdict =
            if self.is_ambiguous { "has more than one reading" } else { "was not understood" };
        format!("{} {verdict}: {}", quoted(source, &self.span), self.reason)
    }

    pub(super) fn fault(&self, source: &str, part: &str) -> Fault {
        let kind = if self.is_ambiguous { FaultKind::Ambiguous } else { FaultKind::NotUnderstood };
        let message = format!(
            "in {part}, {}; reword it, write it in .lg, or ask for the partial puzzle",
            self.describe(source)
        );
        Fault::new(kind, message).at(Span::new(self.span.start, self.span.end)).within(part)
    }
}

impl Doubt {
    pub(super) fn describe(&self, source: &str) -> String {
        let count = if self.readings.len() == 2 { "two" } else { "several" };
        format!(
            "{} has {count} readings: {}",
            quoted(source, &self.span),
            self.readings.join(", or ")
        )
    }

    pub(super) fn fault(&self, source: &str, part: &str) -> Fault {
        let cure =
            self.convention.map_or(String::new(), |name| format!("set the convention `{name}`, "));
        let message = format!(
            "in {part}, {}; {cure}reword it, write it in .lg, or ask for a guess",
            self.describe(source)
        );
        Fault::new(FaultKind::Ambiguous, message)
            .at(Span::new(self.span.start, self.span.end))
            .within(part)
    }
}
