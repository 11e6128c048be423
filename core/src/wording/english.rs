//! Words for the parts of one puzzle.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::claim::{Amount, Claim, Row, Sense, Variable};
use super::clauses::Looseness;
use super::grammar::{self, list};
use super::translated::Translator;
use super::variants::Variant;
use super::voice::{CategoryVoice, ItemSort};
use super::{Sentence, SentencePiece, Speaker, authored, lexicon, say};
use crate::base::{Error, Language};
use crate::model::formula::{Body, Statement};
use crate::model::phrase::Job;
use crate::model::quantity::{self, Unit};
use crate::model::{CategoryId, Clue, ClueId, ClueType, Expr, ItemId, Mark, Puzzle};

/// Puts the parts of a puzzle into plain words that have one reading, in its own language and
/// phrases.
///
/// A call that is given an id from another puzzle returns an error.
pub struct Prose<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) language: Language,
    pub(super) voices: Arc<[CategoryVoice]>,
    /// What one row is called, and several.
    pub(super) row: String,
    pub(super) rows: String,
    /// Outside English, the gender of that word.
    gender: String,
    /// "who" or "that".
    pub(super) who: String,
    pub(super) the_one_who: String,
    /// Whether some category has a noun or a verb, beside which a bare item would jar.
    pub(super) has_phrases: bool,
    /// Whether it tells an account, with the phrases of the lexicon.
    pub(super) is_account: bool,
    /// The voices of its accounts, and their word for a row, once one has been told.
    account: OnceCell<(Arc<[CategoryVoice]>, String)>,
    /// For each clue, the variant that is its wording.
    pub(super) variants_in_use: Arc<OnceLock<Vec<Option<Variant>>>>,
    /// Whose own words are being quoted, and so says "I".
    pub(super) quoted: Cell<Option<ItemId>>,
}

/// The [`Prose`] of a puzzle in English, whatever language it is written in.
#[derive(Debug)]
pub struct English<'p>(Prose<'p>);

impl<'p> English<'p> {
    /// The English of this puzzle.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self(Prose::speaking(puzzle, Language::ENGLISH))
    }
}

impl<'p> Deref for English<'p> {
    type Target = Prose<'p>;

    fn deref(&self) -> &Prose<'p> {
        &self.0
    }
}

impl Speaker for Prose<'_> {
    fn language(&self) -> &Language {
        &self.language
    }

    fn gender(&self) -> &str {
        &self.gender
    }
}

impl<'p> Prose<'p> {
    /// The prose of this puzzle. [`Puzzle::in_language`] gives it another language.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let own = &puzzle.draft().language;
        Self::speaking(puzzle, own.catalog().map_or(Language::ENGLISH, |_| own.clone()))
    }

    pub(super) fn speaking(puzzle: &'p Puzzle, language: Language) -> Self {
        let voices = CategoryVoice::all(puzzle, &language);
        let given = |job| voices.iter().find_map(|voice| voice.phrase(job)).map(str::to_owned);
        let named = voices.iter().find(|voice| voice.kind == ItemSort::Names);
        let row = given(Job::Row).or_else(|| grammar::stem(&given(Job::Rows)?));
        let is_personal = row.is_none() && named.is_some();
        let who = given(Job::Who).unwrap_or(if is_personal { "who" } else { "that" }.into());
        let the_one_who = format!("the {} {who}", row.as_deref().unwrap_or("one"));
        let row = row.unwrap_or_else(|| match named {
            Some(voice) if voice.name.ends_with("name") => "person".into(),
            _ => named.unwrap_or(&voices[0]).name.clone(),
        });
        let rows = given(Job::Rows).unwrap_or_else(|| grammar::plural(&row));
        let mut jobs = puzzle.phrases_in(&language).iter().filter_map(|phrase| phrase.job());
        let has_phrases = jobs.any(|job| matches!(job, Job::Noun | Job::Is));
        let mut prose = Self {
            puzzle,
            language,
            gender: String::new(),
            voices: voices.into(),
            row,
            rows,
            who,
            the_one_who,
            has_phrases,
            is_account: false,
            account: OnceCell::new(),
            variants_in_use: Arc::default(),
            quoted: Cell::new(None),
        };
        if let Some(words) = prose.translator().map(Translator::row_words) {
            [prose.row, prose.rows, prose.gender] = words;
        }
        prose
    }

    /// The prose of this puzzle's walk-throughs, which in English has words of its own.
    pub(crate) fn of_account(&self) -> Self {
        if self.translator().is_some() {
            return Self::speaking(self.puzzle, self.language.clone());
        }
        let (voices, row) = self.account.get_or_init(|| {
            let mut voices = CategoryVoice::all(self.puzzle, &self.language);
            let row = lexicon::enrich(self.puzzle, &mut voices, &self.row);
            (voices.into(), row)
        });
        let is_personal = voices.iter().any(CategoryVoice::is_personal);
        // Only houses and seats are lined up, and whoever has one is a person.
        let is_lived_in = voices[0].is_lined_up
            && voices.iter().all(|it| it.phrase(Job::Row).or(it.phrase(Job::Who)).is_none());
        let (rows, who, the_one_who) = match *row == self.row {
            true if is_lived_in => (self.rows.clone(), "who".into(), "the one who".into()),
            true => (self.rows.clone(), self.who.clone(), self.the_one_who.clone()),
            false if is_personal => (grammar::plural(row), "who".into(), "the one who".into()),
            false => (grammar::plural(row), self.who.clone(), format!("the {row} that")),
        };
        Self {
            puzzle: self.puzzle,
            language: Language::ENGLISH,
            gender: String::new(),
            voices: Arc::clone(voices),
            row: row.clone(),
            rows,
            who,
            the_one_who,
            has_phrases: true,
            is_account: true,
            account: self.account.clone(),
            variants_in_use: Arc::clone(&self.variants_in_use),
            quoted: Cell::new(None),
        }
    }

    /// The category that has the rows' names in a walk-through, or else the rows' own.
    pub(crate) fn names(puzzle: &Puzzle) -> CategoryId {
        let prose = Prose::new(puzzle);
        if let Some(translator) = prose.translator() {
            let mut categories = puzzle.categories().iter().map(|category| category.id());
            return categories.find(|&it| translator.is_names(it)).unwrap_or(CategoryId::ROWS);
        }
        let mut voices = CategoryVoice::all(puzzle, &Language::ENGLISH);
        lexicon::settle_names(puzzle, &mut voices);
        let named = voices.iter().position(|voice| voice.kind == ItemSort::Names);
        named.map_or(CategoryId::ROWS, CategoryId::new)
    }

    /// The row that an item names, as a sentence would call it: "Amy", "the tea drinker".
    pub fn item(&self, item: ItemId) -> Result<Sentence, Error> {
        self.puzzle.check_mark(Mark::new(item, item, true))?;
        Ok(if self.puzzle[item].names_row() { self.item_noun(item) } else { self.label(item) })
    }

    /// What a tick or a cross says: "Amy does not drink tea."
    pub fn mark(&self, mark: Mark) -> Result<Sentence, Error> {
        self.puzzle.check_mark(mark)?;
        Ok(self.closed(self.mark_clause(mark)))
    }

    /// What a clue's statement says, whatever wording its author gave the clue.
    pub fn clue(&self, clue: ClueId) -> Result<Sentence, Error> {
        self.check_clue(clue)?;
        Ok(self.closed(self.clue_clause(clue, true)))
    }

    /// A statement as a sentence, or an item term or a number as a phrase: "Amy's age".
    pub fn expr(&self, expr: &Expr) -> Result<Sentence, Error> {
        Ok(match self.sense(expr)? {
            Sense::Claim(claim) => self.closed(self.clause(&claim, true).words),
            Sense::Amount(amount) => self.amount(&amount),
            other => self.argument(&other),
        })
    }

    /// The question that asks for a statement's truth, an item or a number.
    pub fn question(&self, expr: &Expr) -> Result<Sentence, Error> {
        Ok(self.asked(self.asking(expr)?))
    }

    pub(super) fn asking_for(&self, sense: Sense) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.asking_for(&sense);
        }
        match sense {
            Sense::Claim(claim) => {
                say!["is it true that ", self.clause(&claim, true).within(Looseness::Joined)]
            }
            Sense::Amount(amount) => self.how_much(&amount),
            Sense::ItemOf(category, row) => self.which(category, &row),
            Sense::Item(row) => self.which(CategoryId::ROWS, &row),
        }
    }

    fn how_much(&self, amount: &Amount) -> Sentence {
        if let Amount::CountOver(variables, body) = amount
            && let Some((values, predicate)) = self.count_directly(variables, body)
        {
            return say!["how many ", values, " ", predicate];
        }
        say!["what is ", self.amount(amount)]
    }

    fn which(&self, category: CategoryId, row: &Row) -> Sentence {
        let voice = self.voice(category);
        let is_only_name =
            self.voices.iter().filter(|voice| voice.kind == ItemSort::Names).count() == 1;
        match row {
            Row::Item(item) if voice.kind == ItemSort::Names && is_only_name => {
                let asked =
                    if self.who == "who" { "who".into() } else { format!("which {}", self.row) };
                say![asked, " ", self.attribute(*item, self.slot(*item), true, true)]
            }
            _ => self
                .which_kind(category, row)
                .or_else(|| self.which_by_verb(category, row))
                .unwrap_or_else(|| say!["what is ", self.item_of(category, row)]),
        }
    }

    /// "is Ann a knight or a knave".
    fn which_kind(&self, category: CategoryId, row: &Row) -> Option<Sentence> {
        let kinds = self.kinds(category).filter(|kinds| kinds.len() <= 3)?;
        Some(say!["is ", self.noun(row), " ", grammar::join(kinds, ", ", " or ")])
    }

    /// "which room did Ann stay in", from the denial "did not stay in the {} Room".
    fn which_by_verb(&self, category: CategoryId, row: &Row) -> Option<Sentence> {
        let voice = self.voice(category);
        (voice.kind != ItemSort::Links && voice.kind != ItemSort::Counts).then_some(())?;
        voice.phrase(Job::Of).is_none().then_some(())?;
        let denial = self.denial(voice, voice.phrase(Job::Is)?);
        let (helper, rest) = denial.split_once(" not ")?;
        let (verb, after) = rest.split_once(" {}")?;
        let before_item = ["the", "a", "an", voice.name.as_str()];
        let verb = before_item
            .iter()
            .find_map(|it| verb.strip_suffix(it)?.strip_suffix(' '))
            .unwrap_or(verb);
        let is_bare = after.is_empty() || after.trim_start().eq_ignore_ascii_case(&voice.name);
        let is_verb = verb.split(' ').skip(1).all(grammar::is_preposition);
        (["does", "did"].contains(&helper) && is_bare && is_verb).then_some(())?;
        let plain = verb.strip_suffix(" for").unwrap_or(verb);
        let (asked, verb) = match self.how_much_of(category).filter(|_| !plain.contains(' ')) {
            Some(asked) => (asked, plain),
            None => (format!("which {}", voice.name), verb),
        };
        Some(say![asked, " ", helper, " ", self.noun(row), " ", verb])
    }

    /// "what price", "how long" or "how many miles", if the category's items are amounts.
    fn how_much_of(&self, category: CategoryId) -> Option<String> {
        let listing = &self.puzzle[category];
        let last = self.puzzle[listing.item_at(listing.item_count() - 1)].name();
        match quantity::read(last).filter(|_| listing.has_numbers())?.unit {
            Unit::Written { prefix: "", suffix: "" } | Unit::Clock => None,
            // "How much" would not say which category is meant.
            Unit::Written { suffix: "", .. } => Some(format!("what {}", self.voice(category).name)),
            Unit::Written { suffix: "minutes" | "hours" | "days" | "weeks" | "years", .. } => {
                Some("how long".into())
            }
            Unit::Written { suffix, .. } if grammar::stem(suffix).is_some() => {
                Some(format!("how many {suffix}"))
            }
            Unit::Written { .. } => None,
        }
    }

    /// An expression with its quantifiers and definitions whole, which only English can word.
    pub(super) fn as_written(&self, expr: &Expr, keeps_wordings: bool) -> Option<Sense> {
        self.translator().is_none().then(|| authored::read(self.puzzle, expr, keeps_wordings))?
    }

    pub(super) fn sense(&self, expr: &Expr) -> Result<Sense, Error> {
        let term = self.puzzle.term(expr)?;
        Ok(self.as_written(expr, true).unwrap_or_else(|| (&term).into()))
    }

    /// A term as the number that it stands for.
    pub(super) fn number(&self, expr: &Expr) -> Result<Sentence, Error> {
        match self.sense(expr)? {
            Sense::ItemOf(category, row) => Ok(self.amount(&Amount::Value(category, row))),
            _ => self.expr(expr),
        }
    }

    /// The words as a whole sentence, with a capital and a full stop.
    pub(crate) fn closed(&self, mut words: Sentence) -> Sentence {
        if let Some(translator) = self.translator() {
            words = translator.spelt(words);
        }
        let is_closed = words.pieces.last().is_none_or(|last| grammar::is_closed(last.text()));
        self.opened(if is_closed { words } else { words.then(".") })
    }

    /// The words with a capital.
    pub(super) fn opened(&self, mut words: Sentence) -> Sentence {
        // The case of a code such as `a1` is part of it, and `red` may differ from `Red`.
        let keeps_case = |piece: &SentencePiece| {
            let (name, capital) = (piece.text(), grammar::capitalized(piece.text()));
            matches!(piece, SentencePiece::Item(..))
                && (name.contains(|letter: char| letter.is_numeric() || letter.is_uppercase())
                    || self.puzzle.items().iter().any(|item| item.name() == capital))
        };
        if let Some(first) = words.pieces.first_mut().filter(|first| !keeps_case(first)) {
            let text = first.text().trim_start_matches(['(', '¿', '¡']);
            let brackets = &first.text()[..first.text().len() - text.len()];
            *first.text_mut() = format!("{brackets}{}", grammar::capitalized(text));
        }
        words
    }

    pub(super) fn mark_claim(&self, mark: Mark) -> Claim {
        let (a, b) = (Row::Item(mark.a), Row::Item(mark.b));
        let together = match (a.names_row(self.puzzle), b.names_row(self.puzzle)) {
            (true, _) => Claim::Is(a, b),
            (_, true) => Claim::Is(b, a),
            _ => {
                let row = Rc::new(Variable {
                    depth: 0,
                    items: self.puzzle[CategoryId::ROWS].items().collect(),
                    category: Some(CategoryId::ROWS),
                    is_whole: true,
                    is_lettered: Cell::new(false),
                    description: Default::default(),
                });
                let has = |item| Claim::Is(Row::Variable(Rc::clone(&row)), item);
                let both = Claim::All(vec![has(a), has(b)]);
                Claim::Exists(vec![row], Box::new(both))
            }
        };
        together.with_truth(mark.together)
    }

    /// A mark as a clause, with no capital or full stop.
    pub(crate) fn mark_clause(&self, mark: Mark) -> Sentence {
        self.clause(&self.mark_claim(mark), true).words
    }

    /// A formula as a clause.
    pub(crate) fn statement_clause(&self, statement: &Statement) -> Sentence {
        self.clause(&statement.into(), true).words
    }

    /// What the clue says, unless it is a callback.
    pub(super) fn clue_claim(&self, id: ClueId, keeps_wordings: bool) -> Option<Claim> {
        let clue = self.puzzle.clue(id);
        let statement = clue.statement()?;
        let claim = match self.as_written(clue.expr(), keeps_wordings) {
            Some(Sense::Claim(claim)) => claim,
            _ => statement.into(),
        };
        let is_longhand = matches!(&claim, Claim::Any(cases) | Claim::ExactlyOne(cases)
            if matches!(cases.as_slice(), [Claim::All(_), Claim::All(_)]));
        match is_longhand.then(|| clue.shape()).filter(|shape| shape.clue_type == ClueType::Pairs) {
            Some(shape) => {
                let mut rows: Vec<_> = shape.items.into_iter().map(Row::Item).collect();
                let options = rows.split_off(rows.len() / 2);
                Some(Claim::Match(rows, options))
            }
            None => Some(claim),
        }
    }

    pub(super) fn clue_clause(&self, id: ClueId, keeps_wordings: bool) -> Sentence {
        if let Some(claim) = self.clue_claim(id, keeps_wordings) {
            return self.clause(&claim, true).words;
        }
        if let Some(translator) = self.translator() {
            return translator.own_rule();
        }
        let mut words = say!["the author's own rule for ", self.clue_name(id), " holds"];
        if let Body::Rule(_, reads) = self.puzzle.clue(id).body()
            && !reads.is_empty()
        {
            words.push(say![" of ", list(reads.iter().map(|term| self.argument(&term.into())))]);
        }
        words
    }
}

impl std::fmt::Debug for Prose<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Prose").finish_non_exhaustive()
    }
}

impl Clue<'_> {
    /// Its statement in plain English with one reading. [`English::clue`] gives it in pieces.
    pub fn to_english(self) -> String {
        let english = English::new(self.puzzle());
        english.closed(english.clue_clause(self.id(), true)).to_string()
    }
}
