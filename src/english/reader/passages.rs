//! Reads each passage of a text as what its role calls for.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use logigrid_core::About;

use super::assemble::{Entry, Gathered};
use super::roles::{named, weigh};
use crate::english::items::{Scene, Sentence};
use crate::english::layout::{Layout, Role, tidy};
use crate::english::meaning::{Context, Meaning, Refusal, Said};
use crate::english::phrases;
use crate::english::reading::Note;
use crate::english::setting::{Setting, Told};
use crate::english::words::lexicon::AUXILIARY;
use crate::english::words::sentences::LONGEST;
use crate::{ClueDraft, ClueHead, Error, Fault, FaultKind, Limits, Span};

pub(super) struct Reader<'s> {
    pub(super) source: &'s str,
    pub(super) layout: &'s Layout,
    pub(super) text: Vec<(Told, Sentence)>,
    pub(super) is_inferred: bool,
    /// Whether any clue is marked as one.
    pub(super) has_marked: bool,
    pub(super) found: Gathered<'s>,
    /// Whether the story has begun to give its clues.
    pub(super) is_among_clues: bool,
    /// Whether a question, or a word of the answer, has come after clues.
    pub(super) is_past_clues: bool,
    pub(super) has_tastes: OnceCell<bool>,
    /// The questions that were not understood.
    unasked: Vec<Fault>,
}

impl<'s> Reader<'s> {
    pub(super) fn new(
        source: &'s str,
        layout: &'s Layout,
        text: Vec<Told>,
        setting: Setting,
        limits: Limits,
    ) -> Result<Self, Error> {
        let Setting { mut scene, mut notes, verdicts, is_inferred, .. } = setting;
        let is_story = |told: &Told, scene: &Scene| {
            let is_prose = matches!(told.role, Role::Story | Role::Rules) || told.is_instruction();
            is_prose
                && (told.is_instruction()
                    || told.is_rule
                    || !told.lists.is_empty()
                    || named(told, &scene.sentence(&told.tokens, None), scene).is_empty())
        };
        // What may be a clue must not vouch for its own words.
        let is_claim = |told: &Told| {
            told.tokens[0].is("no every any if") && !told.facts.iter().any(|it| it.is_used)
        };
        let stories = text.iter().map(|told| limits.check().map(|()| is_story(told, &scene)));
        let stories = stories.collect::<Result<Vec<_>, _>>()?;
        for (told, _) in
            text.iter().zip(&stories).filter(|it| *it.1 && !it.0.is_rule && !is_claim(it.0))
        {
            limits.check()?;
            scene.usage.hear_story(&told.tokens);
        }
        let mut sentences = Vec::new();
        for (at, (told, is_story)) in text.iter().zip(stories).enumerate() {
            limits.check()?;
            let clue = if told.role.is_labelled() { text.len() + told.passage } else { at };
            sentences.push(scene.sentence(&told.tokens, (!is_story).then_some(clue)));
            limits.check()?;
            if is_story {
                scene.hear_story_verbs(&sentences[at]);
            } else if told.tokens.len() <= LONGEST {
                scene.hear(&sentences[at]);
            }
            if !told.role.is_clue() {
                scene.hear_sexes(&sentences[at]);
            }
        }
        notes.extend(
            layout.has_solution.then(|| Note::assumed("the printed solution was not read")),
        );
        let mut found = Gathered::new(source, scene, layout.title.clone(), verdicts, notes, limits);
        found.heed_headings();
        layout.asides.iter().for_each(|span| found.refuse_aside(span.clone()));
        Ok(Self {
            source,
            layout,
            has_marked: text.iter().any(|told| told.role.is_clue() && !told.is_question()),
            text: text.into_iter().zip(sentences).collect(),
            is_inferred,
            found,
            is_among_clues: false,
            is_past_clues: false,
            has_tastes: OnceCell::new(),
            unasked: Vec::new(),
        })
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context::new(self.source, &self.found.limits)
    }

    pub(super) fn read(mut self) -> Result<Gathered<'s>, Error> {
        let mut asked = HashSet::new();
        let mut questions = Vec::new();
        for (stem, choices) in self.questions_with_choices() {
            asked.extend(stem.clone().chain(choices.clone()));
            questions.push((stem.start, stem, choices));
        }
        let mut at = 0;
        while at < self.text.len() {
            self.found.limits.check()?;
            let (role, passage) = (self.text[at].0.role.clone(), self.text[at].0.passage);
            let length = self.text[at..].partition_point(|it| it.0.passage == passage);
            if let Some((_, stem, choices)) = questions.iter().find(|it| it.0 == at) {
                match self.question_with_choices(stem.clone(), choices.clone()) {
                    Ok(question) => self.found.questions.push(question),
                    Err(refusal) => {
                        self.found.faults.push(refusal.fault(self.source, "the question"))
                    }
                }
            }
            at += match role {
                _ if asked.contains(&at) => 1,
                Role::Clue { .. } => self.clue(at..at + length),
                Role::Line
                    if self
                        .in_language(self.layout.passages[passage].span.clone())
                        .is_some_and(|it| it.is_ok()) =>
                {
                    self.clue(at..at + length)
                }
                _ if self.refuse_trial_of_clues(at) => 1,
                _ => {
                    self.unmarked_sentence(at);
                    1
                }
            };
        }
        // A parse that was stopped is no fault of its clue.
        self.found.limits.check()?;
        let sentences = self.found.entries.iter().flat_map(|entry| &entry.sentences);
        let clear = sentences.filter(|it| it.1.len() == 1).filter_map(|(span, readings)| {
            let at = self.text.binary_search_by_key(&span.start, |it| it.0.span().start).ok()?;
            Some((&self.text[at].1, &readings[0]))
        });
        self.found.phrases =
            phrases::of(self.context(), &self.found.scene, &clear.collect::<Vec<_>>());
        Ok(self.found)
    }

    /// The clue as `.lg`, or why it is not that. `None` if it is plainly a sentence.
    fn in_language(&self, span: Range<usize>) -> Option<Result<ClueDraft, String>> {
        let text = self.source[span].trim_matches('`');
        let has_signs = text.contains(['[', '=', '<', '>', '|'])
            || text.contains("distinct(")
            || text.contains("match(");
        let text = match text.strip_suffix('.') {
            Some(_) if !has_signs => return None,
            Some(rest) if !text.contains(" | ") => rest,
            _ => text,
        };
        let written = crate::parse_clue(text, "1").map_err(Error::from);
        let written =
            written.and_then(|written| check(&self.found.scene, &written).map(|()| written));
        Some(written.map_err(|error| {
            error.faults().first().map_or_else(String::new, |fault| fault.message.clone())
        }))
    }

    /// The readings of each sentence in turn, where a pronoun may go back to the one before.
    pub(super) fn readings(
        &self,
        sentences: &[usize],
        is_claim: bool,
    ) -> Result<Vec<Vec<Meaning>>, Refusal> {
        let mut all = Vec::<Vec<Meaning>>::new();
        for &at in sentences {
            let subject =
                all.last().map_or(self.found.subject_before(self.text[at].0.passage), |it| {
                    it[0].subject.as_ref()
                });
            let context = Context { subject, is_claim, ..self.context() };
            all.push(self.text[at].1.readings(&self.found.scene, context)?);
        }
        Ok(all)
    }

    /// Reads a passage that is marked as a clue, and says how many sentences it has.
    fn clue(&mut self, sentences: Range<usize>) -> usize {
        let passage = self.text[sentences.start].0.passage;
        let (span, role) =
            (self.layout.passages[passage].span.clone(), &self.layout.passages[passage].role);
        let (label, is_doubtful) = match role {
            Role::Clue { label, is_doubtful } => (label.clone(), *is_doubtful),
            _ => (None, false),
        };
        let label = label.unwrap_or_else(|| self.found.next_number());
        let mut entry = Entry {
            part: format!("clue {label}"),
            label,
            is_doubtful,
            span: span.clone(),
            passage,
            ..Entry::default()
        };
        let written = self.in_language(span.clone());
        if let Some(Ok(written)) = written {
            self.found.entries.push(Entry { written: Some(written), ..entry });
            return sentences.len();
        }
        let mut stating = Vec::new();
        for at in sentences.clone() {
            let (told, sentence) = &self.text[at];
            let sets_up =
                told.facts.iter().any(|fact| fact.is_used && fact.term.parts().0 != "idle");
            if told.is_question()
                && (at > sentences.start
                    || told
                        .tokens
                        .iter()
                        .take(2)
                        .any(|it| it.is("who whom what which where whose how when")))
            {
                self.question(at);
            } else if sets_up
                && weigh(told, sentence, &self.found.scene, true).is_unread()
                && sentence.mentions.iter().all(|it| !it.is_firm || told.has("habit"))
            {
                let text = tidy(&self.source[told.span()]);
                self.found.notes.push(Note::assumed(format!("\"{text}\" is a rule, and no clue")));
            } else {
                stating.push(at);
            }
        }
        // A clue that spells itself out in brackets means just that.
        let spells_out = |&at: &usize| self.source[self.text[at].0.span()].starts_with("(That is:");
        if stating.last().is_some_and(spells_out) {
            stating.drain(..stating.len() - 1);
        }
        let starts_again =
            self.is_past_clues && self.found.entries.iter().any(|it| it.label == entry.label);
        match (self.readings(&stating, is_doubtful || self.found.verdicts.is_some()), written) {
            (Ok(_), _) if starts_again && !stating.is_empty() => {
                self.found.refuse_late(span, &entry.part)
            }
            (Ok(readings), _) => {
                entry.sentences =
                    stating.iter().map(|&at| self.text[at].0.span()).zip(readings).collect();
                self.found.entries.push(entry);
            }
            (Err(_), Some(Err(cause)))
                if self.source[span.clone()].contains(['[', '<', '>'])
                    || self.source[span.clone()].contains(" = ") =>
            {
                let fault = Fault::new(
                    FaultKind::NotUnderstood,
                    format!("in {}, which looks like .lg: {cause}", entry.part),
                );
                self.found
                    .faults
                    .push(fault.at(Span::new(span.start, span.end)).within(entry.part));
            }
            (Err(refusal), _) => self.found.faults.push(refusal.fault(self.source, &entry.part)),
        }
        sentences.len()
    }

    /// Takes up a question. One that is not understood constrains nothing, unless it states something.
    pub(super) fn question(&mut self, at: usize) {
        let (told, sentence) = &self.text[at];
        let (scene, text) = (&self.found.scene, tidy(&self.source[told.span()]));
        let is_whole_grid = weigh(told, sentence, scene, false).is_unread()
            && !named(told, sentence, scene).is_empty()
            && told.tokens.iter().filter(|it| it.is("who")).count() > 1;
        let (says, items) =
            (|words| told.tokens.iter().any(|it| it.is(words)), named(told, sentence, scene));
        let opens_with_item = items.len() > 1
            && items[0].0 < 2
            && !told.tokens[0].has(AUXILIARY)
            && !says("who what which");
        // What follows "Which is true?" would pass for clues.
        let points_on = told.tokens[0].has(AUXILIARY)
            && says("following this statement conclusion")
            && !told.is_instruction();
        let offers = points_on
            || says("true false correct")
                && says("which or")
                && !says("who")
                && at + 1 < self.text.len();
        let states = says("given assuming knowing if") && !items.is_empty()
            || opens_with_item
            || offers
            || says("false") && told.tokens.len() < 6;
        match sentence.meaning(scene, Context { symbol: "Question", ..self.context() }) {
            _ if is_whole_grid => self.found.tell(told),
            Ok(meaning) if meaning.said.iter().all(|it| matches!(it, Said::Question(_))) => {
                // The answers would no longer be in the order of the questions.
                self.found.faults.append(&mut self.unasked);
                self.is_past_clues |= self.found.entries.iter().any(|it| it.label != "story");
                let is_alone = meaning.said.len() == 1;
                for said in meaning.said {
                    if let Said::Question(question) = said {
                        self.found.questions.push(if is_alone {
                            question.worded(&text)
                        } else {
                            *question
                        });
                    }
                }
            }
            Err(refusal) if states => {
                self.found.faults.push(refusal.fault(self.source, "the question"))
            }
            unread => {
                let is_earnest = !items.is_empty() || !self.found.entries.is_empty();
                if is_earnest && !told.is_instruction() {
                    // "Who lives where?" asks for the grid, and has no place among the answers.
                    let asking = told
                        .tokens
                        .iter()
                        .filter(|it| it.is("who what which whose where when how"));
                    let has_one_answer = !items.is_empty()
                        || asking.count() == 1
                            && !says("each every everyone all solution arrangement answer order")
                            && told
                                .tokens
                                .iter()
                                .rfind(|it| it.is_word())
                                .is_some_and(|it| it.is("downstairs upstairs") || !it.is_plural());
                    let refusal = unread.err().filter(|_| has_one_answer);
                    self.unasked.extend(refusal.map(|it| it.fault(self.source, "the question")));
                    self.found.notes.push(Note::assumed(format!(
                        "\"{text}\" stays in the story, and is not asked"
                    )));
                }
                self.found.tell(told);
            }
        }
    }
}

/// Whether the categories can take the clue. What it needs of other clues is checked later.
pub(super) fn check(scene: &Scene, clue: &ClueDraft) -> Result<(), Error> {
    let is_own = |fault: &Fault| {
        fault.kind != FaultKind::Unconstrained && !matches!(fault.about, Some(About::Label(_)))
    };
    let head = if let ClueHead::Says(_) = clue.head {
        clue.head.clone()
    } else {
        ClueHead::Plain("1".into())
    };
    match scene.puzzle.with_clue(ClueDraft::new(head, clue.statement.clone())) {
        Err(error) if error.faults().iter().any(is_own) => Err(error),
        _ => Ok(()),
    }
}
