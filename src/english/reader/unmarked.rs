//! The sentences with no mark of a clue, each of which may be story, rule, clue or question.

use super::additions::addition;
use super::alterations::alters_rules;
use super::assemble::Entry;
use super::passages::Reader;
use super::roles::{Weight, named, weigh};
use crate::english::items::Sentence;
use crate::english::layout::Role;
use crate::english::meaning::Refusal;
use crate::english::setting::Told;
use crate::english::words::lexicon::LIKING;
use crate::english::words::token::{Token, tokens_of};

/// After the numbered clues, a heading or an instruction with one of these may bring in more.
const LEADING_ON: &str = "hint hints fact facts know known note notes remember also more further additional additionally addition extra bonus rule rules following clue finally lastly new important tip part";

fn likes(words: &[Token]) -> bool {
    words.iter().any(|it| it.has(LIKING))
}

impl Reader<'_> {
    /// Notes whether the sentence ends the clues, and says whether it speaks of the answer.
    fn watch_for_end(&mut self, at: usize) -> bool {
        let (told, sentence) = &self.text[at];
        let is_unnamed = named(told, sentence, &self.found.scene).is_empty();
        let is_answer = |it: &[Token]| {
            (it[0].is("the for") && it[1].is("solution solutions answer answers")
                || it[0].is("'s answer") && it[1].is("key"))
                && !self.found.scene.usage.is_label(&it[1])
        };
        let is_of_answer = is_unnamed && told.tokens.windows(2).any(is_answer);
        let is_aside = told.is_instruction()
            || told.tokens[0].is("solved")
            || told.tokens.last().is_some_and(|it| it.is(":"));
        let leads_on = told.tokens.iter().any(|it| it.is(LEADING_ON));
        let mut earlier = self.layout.passages[..told.passage].iter();
        let is_closing = is_of_answer && !told.tokens[0].is("use find work")
            || is_unnamed
                && (told.is_question() || is_aside && !leads_on)
                && earlier.any(|it| it.role.is_labelled());
        self.is_past_clues |= is_closing && self.found.entries.iter().any(|it| it.label != "story");
        is_of_answer
    }

    /// Whether the puzzle is about tastes, by its headings, its clues or what it says of everyone.
    fn has_tastes(&self) -> bool {
        *self.has_tastes.get_or_init(|| {
            let headings =
                self.layout.lists.iter().map(|it| format!("{} {}", it.category.name, it.label));
            let is_general = |(told, sentence): &&(Told, Sentence)| {
                let is_unnamed = || named(told, sentence, &self.found.scene).is_empty();
                (!told.is_instruction() || told.tokens.iter().any(|it| it.is("each")))
                    && (told.role.is_clue() || told.is_question() || is_unnamed())
            };
            let mut general = self.text.iter().filter(is_general).map(|it| &it.0);
            general.any(|it| likes(&it.tokens))
                || likes(&headings.flat_map(|it| tokens_of(&it)).collect::<Vec<_>>())
        })
    }

    pub(super) fn unmarked_sentence(&mut self, at: usize) {
        let is_of_answer = self.watch_for_end(at);
        let (told, sentence) = &self.text[at];
        if told.is_question() {
            return self.question(at);
        }
        // What brings in a list only sets the scene, unless it turns, allows, denies or
        // compares something.
        let start = self.layout.passages[told.passage].span.start;
        if self.layout.lists.iter().any(|it| it.span.start == start && !it.span.is_empty())
            && !(told.tokens.iter().any(|it| {
                it.is("face faces facing backs may can some false") && !(it.capital && it.is("may"))
            }) && alters_rules(told, sentence, &self.found.scene))
            && (!told.tokens.iter().any(|it| it.is("not never than"))
                || named(told, sentence, &self.found.scene).is_empty())
        {
            return;
        }
        let is_line = told.role == Role::Line && !is_of_answer;
        let weight = weigh(
            told,
            sentence,
            &self.found.scene,
            self.is_inferred || self.is_among_clues || is_line,
        );
        let is_set = told.is_instruction()
            || told.facts.iter().any(|it| it.is_used)
            || told.tokens.iter().any(|it| it.is("means : clue clues"));
        let weight = if is_line
            && !is_set
            && sentence.tokens.iter().any(|it| it.may_be_verb() || it.is("is"))
        {
            Weight::Binding
        } else {
            weight
        };
        let is_clue = is_line || !self.has_marked && told.role == Role::Story;
        let clue = || self.readings(&[at], self.found.verdicts.is_some() && is_clue);
        let added =
            addition(told, sentence, &self.found.scene).filter(|_| weight != Weight::Binding);
        if let Some(word) = added.filter(|_| weight.is_unread() || clue().is_err()) {
            let word = &self.source[told.tokens[word].span.clone()];
            let reason = format!("`{word}` may be a row, an item or a kind that the lists lack");
            self.found
                .faults
                .push(Refusal::new(told.span(), reason).fault(self.source, "the story"));
            return;
        }
        match (weight, (!weight.is_unread()).then(clue)) {
            (_, Some(Ok(_))) if self.is_past_clues && !told.tokens[0].is("hint note remember") => {
                self.found.refuse_late(told.span(), "the story")
            }
            // One who loves dogs need not have the dog.
            (_, Some(Ok(_))) if !is_clue && likes(&told.tokens) && !self.has_tastes() => {
                self.found.suspect(told.span(), "the story");
                self.found.tell(told);
            }
            (_, Some(Ok(mut readings))) => {
                let label = if is_clue { self.found.next_number() } else { "story".into() };
                let part = if is_clue { format!("clue {label}") } else { "the story".into() };
                let sentences = vec![(told.span(), readings.remove(0))];
                self.is_among_clues |= is_clue;
                let is_rule = !is_line && (!is_clue || !self.found.scene.honesty.is_empty());
                self.found.entries.push(Entry {
                    label,
                    part,
                    span: told.span(),
                    passage: told.passage,
                    sentences,
                    is_rule,
                    ..Entry::default()
                });
            }
            (Weight::Binding, Some(Err(mut refusal))) => {
                let part = if is_line {
                    format!("clue {}", self.found.next_number())
                } else {
                    "the story".into()
                };
                if let Some(limit) = told.limits().next().filter(|_| {
                    sentence.mentions.iter().all(|it| !it.is_firm || !told.lists.is_empty())
                        && !is_line
                }) {
                    refusal = Refusal::new(
                        told.span(),
                        format!(
                            "`{}` may limit the answer in a way that is not known",
                            &self.source[told.tokens[limit].span.clone()]
                        ),
                    );
                }
                self.found.faults.push(refusal.fault(self.source, &part));
            }
            (Weight::Doubtful | Weight::Opaque, _) => {
                self.found.suspect(told.span(), "the story");
                self.found.tell(told);
            }
            _ => self.found.tell(told),
        }
    }
}
