//! Takes every parse of a sentence, and keeps the readings that differ in meaning.

use std::ops::Range;

use super::blame::{Refusal, blame};
use super::statement::{Polarity, Said, Writer};
use super::terminals::Clause;
use crate::english::grammar::{Alternative, Chart, Choice, Term};
use crate::english::items::{Likeness, Scene, Sentence};
use crate::english::reading::{Note, NoteKind};
use crate::english::words::lexicon::{HOLDER, HOLDING, RESERVED};
use crate::english::words::sentences;
use crate::{
    Bounds, CategoryId, ClueDraft, ClueHead, Error, Expr, ItemId, Limits, Options, Puzzle,
    Solution, ToText,
};

/// More readings than this of one parse are not tried.
const MOST_READINGS: usize = 64;

/// One reading of a sentence.
#[derive(Debug, Clone)]
pub(crate) struct Meaning {
    pub(crate) said: Vec<Said>,
    pub(crate) notes: Vec<Note>,
    /// The row that a pronoun in the next sentence stands for.
    pub(crate) subject: Option<Term>,
    /// How many rows an item has, if it says only that.
    pub(crate) size: Option<(ItemId, Bounds)>,
    /// The categories that it speaks of, and those along which it compares rows.
    pub(crate) categories: Vec<CategoryId>,
    pub(crate) compared: Vec<CategoryId>,
    /// For each name that stands in two lists, the words around it and the item that it is taken for.
    pub(crate) rivals: Vec<(String, ItemId)>,
}

/// What a sentence is read as, and after what.
#[derive(Clone, Copy)]
pub(crate) struct Context<'c> {
    pub(crate) source: &'c str,
    /// The symbol of the grammar.
    pub(crate) symbol: &'c str,
    pub(crate) subject: Option<&'c Term>,
    /// Whose testimony it is, where the sentence does not say.
    pub(crate) speaker: Option<ItemId>,
    /// Whether it may be false, and so may say what cannot be.
    pub(crate) is_claim: bool,
    pub(crate) limits: &'c Limits,
}

impl<'c> Context<'c> {
    pub(crate) fn new(source: &'c str, limits: &'c Limits) -> Self {
        Self { source, symbol: "Clue", subject: None, speaker: None, is_claim: false, limits }
    }
}

/// A filling of the grid that makes the statement true, whatever the clues say.
pub(crate) fn filling_for(
    puzzle: &Puzzle,
    statement: Expr,
    limits: &Limits,
) -> Result<Option<Solution>, Error> {
    let trial =
        puzzle.with_clue(ClueDraft::new(ClueHead::Plain(puzzle.next_label().into()), statement))?;
    let only = Options::from(limits.clone()).clues(trial.clues().last().map(|clue| clue.id()));
    trial.solutions(&only)?.next().transpose()
}

impl Meaning {
    pub(crate) fn to_text(&self) -> String {
        let each = self.said.iter().flat_map(|said| match said {
            Said::Fact(statement) | Said::Testimony(_, statement) => {
                vec![statement.to_text_lossy()]
            }
            Said::Question(question) => question.parts().map(Expr::to_text_lossy).collect(),
        });
        each.collect::<Vec<_>>().join("; ")
    }

    fn agrees_with(&self, other: &Self, puzzle: &Puzzle, limits: &Limits) -> bool {
        let are_alike = |first: &Expr, second: &Expr| {
            first == second
                || matches!(filling_for(puzzle, first.clone() ^ second, limits), Ok(None))
        };
        self.said.len() == other.said.len()
            && self.said.iter().zip(&other.said).all(|pair| match pair {
                (Said::Fact(first), Said::Fact(second)) => are_alike(first, second),
                (Said::Testimony(a, first), Said::Testimony(b, second)) => {
                    a == b && are_alike(first, second)
                }
                (first, second) => first == second,
            })
    }
}

/// Keeps those that pass the test, if any does.
fn prefer(among: &mut Vec<&Alternative>, test: impl Fn(&Alternative, &[&Alternative]) -> bool) {
    let passing: Vec<_> = among.iter().copied().filter(|it| test(it, among)).collect();
    if !passing.is_empty() {
        *among = passing;
    }
}

/// The alternatives that the conventions leave, in the order that `docs/english.md` gives them.
fn meant<'c>(
    choice: &'c Choice,
    whole: &Term,
    scene: &Scene,
    sentence: &Sentence,
) -> Vec<&'c Alternative> {
    let usage = &scene.usage;
    let mut left: Vec<_> =
        choice.alternatives.iter().filter(|it| !it.needs_cue || it.cues[..2] != [0; 2]).collect();
    let idle = sentence
        .tokens
        .iter()
        .enumerate()
        .filter(|(_, word)| word.has(HOLDING | HOLDER | RESERVED));
    let idle = idle.fold(0, |set, (at, _)| set | 1_u64 << (at % 64));
    let is_best_cued = |by: usize, mask: u64| {
        move |it: &Alternative, all: &[&Alternative]| {
            let own = it.cues[by] & mask;
            !all.iter()
                .map(|other| other.cues[by] & mask)
                .any(|other| other != own && other & own == own)
        }
    };
    prefer(&mut left, is_best_cued(0, !0));
    prefer(&mut left, |it, _| it.cues[0].count_ones() as usize >= usage.name(it.category).len());
    prefer(&mut left, is_best_cued(1, if choice.is_measure { !0 } else { !idle }));
    // In "the first or the last to arrive", the words of one serve for both.
    prefer(&mut left, |it, _| {
        whole.any(&mut |part| {
            let Term::Choice(other) = part else { return false };
            let is_cued = |own: &Alternative| {
                own.category == it.category
                    && own.cues[..2] != [0; 2]
                    && own.term.parts().0 == it.term.parts().0
            };
            choice.is_measure && other.is_measure && other.alternatives.iter().any(is_cued)
        })
    });
    prefer(&mut left, |it, all| all.iter().all(|other| other.tier >= it.tier));
    prefer(&mut left, is_best_cued(2, !idle));
    if !choice.is_measure {
        prefer(
            &mut left,
            |it, _| matches!(usage.name(it.category), [word] if word.is("name names")),
        );
        prefer(&mut left, |it, _| it.cues[0] != 0 || !usage.is_always_named(it.category));
    }
    left
}

/// The term with each choice made in every way that is left, and a note of each that was narrowed.
fn expand(term: &Term, scene: &Scene, sentence: &Sentence, notes: &mut Vec<Note>) -> Vec<Term> {
    let mut first = None;
    term.any(&mut |part| {
        first = first.take().or(if let Term::Choice(choice) = part {
            Some(choice.clone())
        } else {
            None
        });
        first.is_some()
    });
    let Some(choice) = first else { return vec![term.clone()] };
    let left = meant(&choice, term, scene, sentence);
    if let [only] = left[..]
        && choice.alternatives.iter().any(|it| it.category != only.category && !it.needs_cue)
    {
        let category = scene.puzzle[only.category].name();
        notes.push(Note::assumed(match only.term {
            Term::Item(item) => {
                format!("`{}` is the item of {category}", scene.puzzle[item].name())
            }
            _ => format!("it speaks of {category}"),
        }));
    }
    let mut terms = Vec::new();
    for alternative in &left {
        let made = match left.len() {
            1 => term.replace(&Term::Choice(choice.clone()), &alternative.term),
            _ => replace_first(term, &mut Some(alternative.term.clone())),
        };
        if terms.len() <= MOST_READINGS {
            terms.extend(expand(&made, scene, sentence, notes));
        }
    }
    terms
}

fn replace_first(term: &Term, new: &mut Option<Term>) -> Term {
    match term {
        Term::Choice(_) => new.take().unwrap_or_else(|| term.clone()),
        _ => term.map(|part| replace_first(part, new)),
    }
}

impl Sentence {
    pub(crate) fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let words = &self.tokens[tokens];
        let start = words.iter().map(|word| word.span.start).min().unwrap_or(0);
        start..words.iter().map(|word| word.span.end).max().unwrap_or(0)
    }

    /// What was mended in it, and which words were taken for an item of another name.
    fn notes(&self, scene: &Scene, source: &str) -> Vec<Note> {
        let mended = self.tokens.iter().filter(|word| word.mended).map(|word| Note {
            kind: NoteKind::Mended,
            text: format!("\"{}\" was read as \"{}\"", &source[word.span.clone()], word.text),
        });
        let loose =
            self.mentions.iter().filter(|it| it.likeness >= Likeness::Derived && it.is_firm).map(
                |it| {
                    let (words, name) =
                        (&source[self.span(it.tokens.clone())], scene.puzzle[it.items[0]].name());
                    Note::assumed(format!("\"{words}\" stands for `{name}`"))
                },
            );
        mended.chain(loose).collect()
    }

    /// Each reading that differs from the others. There is at least one.
    pub(crate) fn readings(
        &self,
        scene: &Scene,
        context: Context,
    ) -> Result<Vec<Meaning>, Refusal> {
        let clause = Clause::new(scene, self, context.limits);
        if self.tokens.len() > sentences::LONGEST {
            return Err(blame(&clause, context.symbol, None, true));
        }
        let mut chart = Chart::new(&clause);
        let parses = chart.whole(context.symbol);
        let (mut readings, mut reason, mut is_cut_short) =
            (Vec::<Meaning>::new(), None, chart.is_cut_short);
        for polarity in
            [Polarity::Sure, Polarity::Positive].into_iter().take(1 + usize::from(context.is_claim))
        {
            for parse in &parses {
                let mut notes = self.notes(scene, context.source);
                let terms = expand(parse, scene, self, &mut notes);
                is_cut_short |= terms.len() > MOST_READINGS || readings.len() > MOST_READINGS;
                for term in terms.iter().take_while(|_| !is_cut_short) {
                    for meaning in self.write(scene, context, term, polarity, &notes) {
                        match meaning {
                            Ok(new)
                                if readings.iter().any(|it| {
                                    it.agrees_with(&new, &scene.puzzle, context.limits)
                                }) => {}
                            Ok(new) => readings.push(new),
                            Err(why) => reason = reason.or(Some(why)),
                        }
                    }
                }
            }
            if !readings.is_empty() {
                break;
            }
        }
        if readings.is_empty() || is_cut_short {
            let reason = reason
                .or((!parses.is_empty())
                    .then(|| "it does not say which category it is about".into()));
            return Err(
                blame(&clause, context.symbol, reason, is_cut_short).or_prefix(&mut chart, self)
            );
        }
        if let Some((at, category)) = self.wrong_bearer(scene) {
            let name = scene.puzzle[category].name();
            let reason = format!("the text does not show that {name} belongs to it");
            return Err(Refusal::new(self.tokens[at].span.clone(), reason));
        }
        if let Some((at, category, other)) = self.rival_verb(scene) {
            let name = scene.puzzle[category].name();
            let reason = format!("elsewhere {name} goes with `{other}`, which says something else");
            return Err(Refusal::new(self.tokens[at].span.clone(), reason));
        }
        Ok(readings)
    }

    /// The meaning of one term, or both where it has a word with two.
    fn write(
        &self,
        scene: &Scene,
        context: Context,
        term: &Term,
        polarity: Polarity,
        notes: &[Note],
    ) -> Vec<Result<Meaning, String>> {
        let mut subjects: Vec<_> =
            context.subject.map(|row| (None, row.clone())).into_iter().collect();
        let (mut categories, mut compared) = (Vec::new(), Vec::new());
        term.any(&mut |part| {
            match part {
                Term::Item(item) => categories.push(scene.puzzle[*item].category()),
                Term::Category(category) => compared.push(*category),
                _ => {}
            }
            if let ("at", [Term::Word(at), row, _]) = part.parts() {
                subjects.extend((row.parts().0 != "pronoun").then(|| (Some(*at), row.clone())));
            }
            false
        });
        categories.extend(&compared);
        let mut meanings = Vec::new();
        for way in [false, true] {
            let mut writer = Writer {
                scene,
                sentence: self,
                notes: Vec::new(),
                polarity: if context.speaker.is_some() { Polarity::Positive } else { polarity },
                speaker: context.speaker,
                subjects: subjects.clone(),
                presumed: Vec::new(),
                asserted: Vec::new(),
                variables: 0,
                fork: (way, false),
                size: None,
            };
            notes.iter().for_each(|note| {
                writer.notes.extend((!writer.notes.contains(note)).then(|| note.clone()))
            });
            let said = writer.said(term);
            let opening = self.tokens.iter().position(|it| it.text == "\"").filter(|&at| at > 0);
            let is_own = |it: &&(Option<usize>, Term)| {
                it.0.is_some_and(|at| opening.is_none_or(|quote| at < quote))
            };
            let subject =
                subjects.iter().find(is_own).or(subjects.first().filter(|_| opening.is_none()));
            let subject = subject
                .and_then(|(_, row)| writer.resolve(row).ok())
                .filter(|it| matches!(it, Term::Item(_)));
            let (size, has_forked) =
                (writer.size.filter(|_| term.parts().0 == "tally"), writer.fork.1);
            meanings.push(said.map(|said| Meaning {
                said,
                notes: writer.notes,
                subject,
                size,
                categories: categories.clone(),
                compared: compared.clone(),
                rivals: self.rivals(term),
            }));
            if !has_forked {
                break;
            }
        }
        meanings
    }

    fn rivals(&self, term: &Term) -> Vec<(String, ItemId)> {
        let shared = self.mentions.iter().filter(|mention| mention.items.len() > 1);
        let taken = shared.filter_map(|mention| {
            let mut used =
                mention.items.iter().filter(|&&item| term.any(&mut |it| *it == Term::Item(item)));
            let item = *used.next().filter(|_| used.next().is_none())?;
            let before =
                self.tokens[..mention.tokens.start].iter().rev().take(2).find(|it| it.is_plain());
            let noun = self
                .tokens
                .get(mention.tokens.end)
                .filter(|it| it.is_plain() && !it.is_past() && !it.text.ends_with('s'));
            let words = noun.or(before).into_iter().chain(&self.tokens[mention.tokens.clone()]);
            Some((words.map(|word| word.stem.as_str()).collect(), item))
        });
        taken.collect()
    }

    /// Its one reading.
    pub(crate) fn meaning(&self, scene: &Scene, context: Context) -> Result<Meaning, Refusal> {
        let mut readings = self.readings(scene, context)?;
        match readings.len() {
            1 => Ok(readings.remove(0)),
            _ => Err(Refusal::ambiguous(self.span(0..self.tokens.len()), &readings)),
        }
    }
}
