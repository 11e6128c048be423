//! Settles the categories and rules of a text, and finds the items in its sentences.

use super::Budget;
use crate::english::items::{Mending, Scale, Vocabulary};
use crate::english::layout::{ClueText, ISLANDERS, Layout, Listed, add_islanders, add_row, tidy};
use crate::english::options::{Conventions, ReadOptions};
use crate::english::passage::Passage;
use crate::english::reading::Note;
use crate::english::story::{Weight, takes_for_granted, weigh};
use crate::english::words::classes::{FUNCTION, LOGIC, PERSON, TITLE};
use crate::english::words::comparatives::Dimension;
use crate::english::words::token::{Token, tokens};
use crate::english::words::{sentences, sexes};
use crate::english::{question, rules, sizes};
use crate::{Bounds, Comparator, Draft, Error, Expr, FaultKind, ItemId, Puzzle};

/// The reader compares words with all the items.
const MOST_ITEMS: usize = 5_000;

pub(super) struct StorySentence {
    pub(super) passage: Passage,
    pub(super) weight: Weight,
    /// The paragraph of the story that it is part of; `None` for a rule.
    pub(super) paragraph: Option<usize>,
}

pub(crate) struct Prepared<'s> {
    pub(super) source: &'s str,
    pub(super) title: Option<String>,
    pub(super) vocabulary: Vocabulary,
    pub(super) conventions: Conventions,
    pub(super) story: Vec<StorySentence>,
    pub(super) clues: Vec<(ClueText, Passage)>,
    pub(super) has_testimony: bool,
    pub(super) questions: Vec<Expr>,
    /// How many clues or testimonies are true, or false.
    pub(super) tally: Option<(bool, Comparator, Bounds)>,
    pub(super) notes: Vec<Note>,
}

impl<'s> Prepared<'s> {
    pub(super) fn new(
        source: &'s str,
        layout: Layout,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let Layout { title, story, mut lists, clues, has_solution } = layout;
        if lists.iter().map(|listed| listed.category.items.len()).sum::<usize>() > MOST_ITEMS {
            let message =
                format!("English is read up to {MOST_ITEMS} items; write the puzzle in .lg");
            return Err(Error::invalid(FaultKind::TooLarge, message));
        }
        let mut paragraphs: Vec<_> =
            story.iter().map(|paragraph| tokens(source, paragraph.span.clone())).collect();
        let clue_words: Vec<_> =
            clues.iter().map(|clue| tokens(source, clue.span.clone())).collect();
        for (paragraph, words) in story.iter().zip(&mut paragraphs) {
            let run: Vec<_> = words.iter().collect();
            if paragraph.is_rule && sizes::apply(source, &run, &mut lists).is_some() {
                words.clear();
            }
        }
        sizes::make_room(&mut lists);
        let mut notes = complete(source, &mut lists, &paragraphs.concat(), &clue_words.concat())?;
        notes.extend(has_solution.then(|| Note::assumed("the printed solution was not read")));
        let mut vocabulary = vocabulary_of(&lists)?;
        vocabulary.learn_words(paragraphs.iter().flatten(), clue_words.iter().flatten());

        let has_testimony = paragraphs.iter().chain(&clue_words).flatten().any(|word| word.is("lie lies lying lied liar liars truth knave knaves knight knights statement statements"));
        let conventions = options.conventions.clone();
        let mut prepared = Self {
            source,
            title,
            vocabulary,
            conventions,
            story: Vec::new(),
            clues: Vec::new(),
            has_testimony,
            questions: Vec::new(),
            tally: None,
            notes,
        };
        for (index, (paragraph, words)) in story.iter().zip(&paragraphs).enumerate() {
            budget.check()?;
            prepared.add_paragraph(words, (!paragraph.is_rule).then_some(index));
        }
        for (clue, words) in clues.into_iter().zip(&clue_words) {
            budget.check()?;
            let passage = Passage::of_tokens(
                source,
                words,
                clue.span.clone(),
                &prepared.vocabulary,
                Mending::Careful,
            );
            prepared.vocabulary.learn_company(&passage.tokens);
            let is_one_sentence = sentences::split(&passage.tokens).len() == 1;
            if is_one_sentence && prepared.take_rule(&passage.tokens) {
                let text = tidy(&source[clue.span.clone()]);
                prepared.notes.push(Note::assumed(format!("\"{text}\" is a rule, and no clue")));
            } else {
                prepared.clues.push((clue, passage));
            }
        }
        prepared.settle();
        Ok(prepared)
    }

    fn add_paragraph(&mut self, words: &[Token], paragraph: Option<usize>) {
        let found = self.vocabulary.find_items(words, Mending::Never);
        for sentence in sentences::split(&found) {
            let span = sentence[0].span.start..sentence[sentence.len() - 1].span.end;
            let run: Vec<_> = sentence.iter().collect();
            if sentences::is_question(sentence)
                && !takes_for_granted(&run)
                && self.take_question(sentence)
            {
                continue;
            }
            let weight = match () {
                () if sentences::is_question(sentence) && takes_for_granted(&run) => Weight::Clue,
                () if self.take_rule(sentence) || sentences::is_question(sentence) => Weight::None,
                () if sizes::is_about_sizes(&run, &self.vocabulary) => Weight::Clue,
                () => weigh(&run, &self.vocabulary, self.has_testimony),
            };
            let mending = Mending::Careful;
            let passage = match weight {
                Weight::None => {
                    Passage::of_tokens(self.source, &[], span, &self.vocabulary, mending)
                }
                _ => Passage::new(self.source, span, &self.vocabulary, mending),
            };
            self.story.push(StorySentence { passage, weight, paragraph });
        }
    }

    /// Takes up the question if it asks for a row's item, and says whether it does.
    fn take_question(&mut self, sentence: &[Token]) -> bool {
        let mut words = sentence.to_vec();
        self.vocabulary.settle_rivals(&mut words);
        let run: Vec<_> = words.iter().collect();
        let asked = question::asked(&run, &self.vocabulary);
        if asked.is_none() && question::subject(&run, &self.vocabulary).is_some() {
            let text = tidy(&self.source[run[0].span.start..run[run.len() - 1].span.end]);
            self.notes
                .push(Note::assumed(format!("\"{text}\" stays in the story, and is not asked")));
        }
        asked.map(|terms| self.questions.extend(terms)).is_some()
    }

    /// Takes up the sentence if it is a rule, and says whether it is.
    fn take_rule(&mut self, sentence: &[Token]) -> bool {
        let run: Vec<_> = sentence.iter().collect();
        if sentence.iter().any(|word| word.is("clue clues statement statements"))
            && let Some(tally) = rules::false_clues(&run)
        {
            return self.tally.replace(tally).is_none();
        }
        if rules::offers_every_kind(&run, &self.vocabulary) {
            return true;
        }
        if self.has_testimony {
            if rules::deals_one_of_each(&run, &self.vocabulary) {
                return true;
            }
            let habits = rules::habits(&run);
            let bound: Vec<_> = habits
                .iter()
                .filter_map(|(subject, truth)| Some((subject.mention.as_ref()?.item, *truth)))
                .collect();
            let names_row = |word: &&Token| {
                word.mention
                    .as_ref()
                    .is_some_and(|found| found.item.index() < self.vocabulary.puzzle.row_count())
            };
            let is_general = !run.iter().any(|word| {
                names_row(word) && habits.iter().all(|(subject, _)| subject.span != word.span)
            });
            if is_general && (!bound.is_empty() || rules::allows_either(&run)) {
                bound.into_iter().for_each(|(item, truth)| self.vocabulary.bind(item, truth));
                return true;
            }
        }
        let may_set = sentence.iter().any(|word| {
            word.is("right highest best top lowest worst bottom clue means circle exist")
        });
        may_set
            && rules::apply_conventions(
                self.source,
                &run,
                &mut self.vocabulary,
                &mut self.conventions,
            )
    }

    /// What can be done only once the whole text has been seen.
    fn settle(&mut self) {
        let story = self.story.iter_mut().map(|sentence| &mut sentence.passage);
        for passage in story.chain(self.clues.iter_mut().map(|(_, passage)| passage)) {
            self.vocabulary.settle_rivals(&mut passage.tokens);
        }
        let mut words = self.clues.iter().flat_map(|(_, passage)| &passage.tokens);
        if self.vocabulary.has_both_sexes()
            && words.any(|word| {
                word.has(TITLE | PERSON) && !word.is_item() && sexes::of_word(&word.text).is_some()
            })
        {
            self.notes.push(Note::assumed("a word such as \"Mr\" or \"girl\" rules out no name"));
        }
        let puzzle = self.vocabulary.puzzle.clone();
        for (kind, truth) in ISLANDERS.into_iter().filter(|_| self.has_testimony) {
            let item = puzzle
                .find_item(kind)
                .ok()
                .filter(|&item| puzzle[item].rows().max > 1 || puzzle.find_item("knave").is_ok());
            let is_bound = |item: &ItemId| {
                [true, false]
                    .into_iter()
                    .any(|truth| self.vocabulary.bound_to(truth).contains(item))
            };
            if let (Some(item), Some(truth)) = (item.filter(|item| !is_bound(item)), truth) {
                self.vocabulary.bind(item, truth);
                self.notes.push(Note::assumed(format!(
                    "a {kind} always {}",
                    if truth { "tells the truth" } else { "lies" }
                )));
            }
        }
        if self.vocabulary.scales().next().is_some_and(|(category, scale)| {
            category.index() == 0 && scale.kind == Dimension::Position
        }) {
            self.conventions.sets_apart.get_or_insert(false);
        }
    }
}

/// Adds the categories that the text takes for granted, or says why it holds no puzzle.
fn complete(
    source: &str,
    lists: &mut Vec<Listed>,
    story: &[Token],
    clues: &[Token],
) -> Result<Vec<Note>, Error> {
    let words = [story, clues].concat();
    let count = words.iter().filter(|word| word.is_word()).count();
    // "A", "in" and a few more are words of other languages too.
    let english = words
        .iter()
        .filter(|word| {
            word.has(FUNCTION | LOGIC)
                && !word.is("a an in on no me i as do am so was will also per via ex non")
        })
        .count();
    let is_foreign = count >= 12 && english * 14 < count
        || count > 0 && !words.iter().any(|word| word.text.is_ascii() && word.is_word());
    if is_foreign
        && !source.contains(['[', '=', '<', '>'])
        && words.iter().filter(|word| word.class != 0).count() * 3 < count
    {
        return Err(Error::invalid(
            FaultKind::NotUnderstood,
            "the text does not seem to be in English; translate it, or write the puzzle in .lg",
        ));
    }
    let run: Vec<_> = story.iter().collect();
    let told: Vec<_> =
        run.split(|word| word.text == ".").flat_map(rules::habits).map(|(noun, _)| noun).collect();
    let missing = add_islanders(source, lists, &words, &told).err();
    let notes = Vec::from_iter(add_row(lists, story, clues));
    if lists.len() < 2 {
        let cause = match (missing, lists.first()) {
            (Some(cause), _) => cause,
            (None, Some(only)) => format!("only one category, {}, is listed", only.category.name),
            (None, None) if clues.is_empty() => {
                "no puzzle was found: the text lists no categories and no clues".into()
            }
            (None, None) => "the categories are not listed".into(),
        };
        let message = format!(
            "{cause}; list the categories, one to a line as in `Pets: cat, dog, fish`, or pass them with the text"
        );
        return Err(Error::invalid(FaultKind::NotUnderstood, message));
    }
    Ok(notes)
}

/// Builds the categories, with numbers for months, ranks and whatever else is compared by value.
fn vocabulary_of(lists: &[Listed]) -> Result<Vocabulary, Error> {
    let mut draft = Draft::new();
    draft.categories = lists.iter().map(|listed| listed.category.clone()).collect();
    let plain = draft.clone().build();
    let scales: Vec<_> = match &plain {
        Ok(puzzle) => (0..lists.len()).map(|at| Scale::in_puzzle(puzzle, at)).collect(),
        Err(_) => draft.categories.iter().map(Scale::of).collect(),
    };
    let numbers = |puzzle: &Puzzle, at: usize| {
        puzzle.categories()[at].items().map(|item| puzzle[item].number()).collect()
    };
    for (at, (category, scale)) in draft.categories.iter_mut().zip(&scales).enumerate() {
        if let Some(scale) = scale.as_ref().filter(|scale| !scale.is_unclear) {
            scale.number(category, plain.as_ref().ok().and_then(|puzzle| numbers(puzzle, at)));
        }
    }
    let puzzle = match plain {
        Ok(puzzle) if *puzzle.draft() == draft => puzzle,
        _ => draft.build()?,
    };
    let labels: Vec<_> = lists.iter().map(|listed| listed.label.as_str()).collect();
    Ok(Vocabulary::new(puzzle, scales, &labels))
}
