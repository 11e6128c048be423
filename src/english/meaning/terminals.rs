//! A sentence as the parser sees it: what each `#terminal` of the grammar matches.

use std::cell::RefCell;
use std::rc::Rc;

use crate::english::grammar::{Alternative, Input, Term, Terminal};
use crate::english::items::{Likeness, Scene, Sentence, Taught, is_person_noun};
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::token::Token;
use crate::english::words::units::is_period;
use crate::{CategoryId, ItemId, Limits};

/// A sentence in its scene.
pub(crate) struct Clause<'s> {
    pub(super) scene: &'s Scene,
    pub(super) sentence: &'s Sentence,
    limits: &'s Limits,
    /// The words that were not accounted for, each with the category that it was held against.
    pub(super) strays: RefCell<Vec<(usize, Option<CategoryId>)>>,
    /// A word that is taken as accounted for, to see whether it alone is at fault.
    pub(super) excused: Option<usize>,
    /// The author's own comparisons: where each starts and ends, and what it means.
    phrases: Vec<(usize, usize, Term)>,
}

impl<'s> Clause<'s> {
    pub(crate) fn new(scene: &'s Scene, sentence: &'s Sentence, limits: &'s Limits) -> Self {
        let mut clause = Self {
            scene,
            sentence,
            limits,
            strays: RefCell::default(),
            excused: None,
            phrases: Vec::new(),
        };
        let starts =
            (0..sentence.tokens.len()).flat_map(|at| scene.phrases.iter().map(move |it| (at, it)));
        clause.phrases = starts.filter_map(|(at, phrase)| clause.phrase_at(at, phrase)).collect();
        clause
    }

    pub(super) fn excusing(&self, at: usize) -> Self {
        Self { excused: Some(at), ..Self::new(self.scene, self.sentence, self.limits) }
    }

    pub(super) fn word(&self, at: usize) -> &'s Token {
        &self.sentence.tokens[at]
    }

    fn phrase_at(&self, start: usize, phrase: &Taught) -> Option<(usize, usize, Term)> {
        let past = |at: usize, words: &[Token]| {
            let found = self.sentence.tokens.get(at..at + words.len())?;
            found.iter().zip(words).all(|(a, b)| a.text == b.text).then_some(at + words.len())
        };
        // "Lives left of Al and right of Bo" has the verb once.
        let elided = || {
            let (verb, rest) = phrase.words.0.split_first()?;
            let (and, before) = self.sentence.tokens[..start].split_last()?;
            let has_verb = and.is("and but") && before.iter().any(|it| it.text == verb.text);
            past(start, rest).filter(|_| has_verb && !rest.is_empty())
        };
        let mut end = past(start, &phrase.words.0).or_else(elided)?;
        let mut degree = Term::Symbol("loose");
        if let Some(rest) = &phrase.words.1 {
            end += usize::from(self.sentence.tokens.get(end)?.is("exactly"));
            let (after, amount) = self.quantity(end)?;
            degree = Term::call("amount", [Term::Nil, amount, Term::Nil]);
            end = past(after, rest).or_else(|| past(after + 1, rest))?;
        } else if phrase.is_next {
            degree = Term::Symbol("next");
        }
        let (x, y) = (&Term::Bound(0), &Term::Bound(1));
        let meaning = match phrase.way {
            "either" => self.apart_in(phrase.category, &degree, x, y),
            way => {
                // A phrase goes by the numbers, which in "300 BC" fall as time goes on.
                let falls = super::spacing::falls(self.scene, phrase.category);
                self.ordered_in(phrase.category, (way == "up") != falls, &degree, x, y)
            }
        };
        Some((start, end, Term::Function(Rc::new(Term::Function(Rc::new(meaning?))))))
    }

    fn quantity(&self, at: usize) -> Option<(usize, Term)> {
        let (found, length) = (*self.sentence.quantities.get(at)?)?;
        let is_inner = at > 0
            && self.sentence.quantities[at - 1]
                .is_some_and(|it| it.1 > length && self.word(at).glued);
        let last =
            Some(at + length - 1).filter(|&last| found.unit.is_some() && self.word(last).is_word());
        let is_named = self.sentence.firm_at(at).is_some_and(|it| it.tokens.end >= at + length);
        let is_foreign =
            self.sentence.tokens[at..at + length].iter().any(|it| self.scene.is_foreign_money(it));
        (!is_named && !is_inner && !is_foreign)
            .then(|| (at + length, Term::Number(Rc::new(found), last)))
    }

    fn quantity_where(&self, at: usize, test: impl Fn(&Quantity) -> bool) -> Option<(usize, Term)> {
        self.quantity(at).filter(|(_, it)| matches!(it, Term::Number(found, _) if test(found)))
    }

    /// A whole number alone, though a unit may follow it: the two of "two days between".
    fn count(&self, at: usize) -> Option<(usize, Term)> {
        let word = std::slice::from_ref(self.word(at));
        let alone = crate::english::words::quantity::read(word)
            .filter(|_| self.sentence.firm_at(at).is_none());
        let whole = self.quantity_where(at, |it| it.whole(NumberForm::Cardinal).is_some());
        whole.or(Some((at + 1, Term::count(alone?.0.whole(NumberForm::Cardinal)?))))
    }

    /// A quantity that may be an item. "The one" is no number, and "two cats" counts cats.
    fn amount(&self, at: usize) -> Option<(usize, Term)> {
        let is_pronoun = self.word(at).is("one")
            && at.checked_sub(1).is_none_or(|last| {
                let is_item = self.sentence.mentions.iter().any(|it| it.tokens.end == at)
                    || self.sentence.quantities[last].is_some();
                let is_described =
                    last > 0 && self.word(last).marks.any("a") && self.word(last - 1).is("a an");
                is_item
                    || is_described
                    || self.word(last).is("the other each no every , and last")
                    || self.word(last).has(SUPERLATIVE)
                    || self.word(last).is("exactly only") && !self.kind(at + 1).is_empty()
            });
        let (end, amount) = self.quantity_where(at, |it| it.form != NumberForm::Ordinal)?;
        let is_small = matches!(&amount, Term::Number(it, _) if it.whole(NumberForm::Cardinal).is_some_and(|it| it < 1000));
        let counts = is_small && self.sentence.mentions.iter().any(|it| it.tokens.start == end);
        // What stands just before "more" or "places behind" says by how much.
        let mut rest = self.sentence.tokens[end..].iter();
        let is_noun = |word: &Token| {
            word.is_plain()
                && (self.is_step(end)
                    || self.scene.usage.is_label(word)
                    || word.is_plural() && self.scene.usage.is_told(word))
        };
        let is_placed = at > 0
            && (self.word(at - 1).is("at in on")
                || self.is_step(at - 1) && !self.word(at - 1).is_past() && is_small);
        let is_margin = rest.next().is_some_and(|it| {
            it.has(COMPARATIVE)
                || is_noun(it)
                    && rest.next().is_some_and(|it| {
                        it.has(COMPARATIVE) || it.is("to away apart down") && self.is_step(end)
                    })
        }) && !is_placed;
        (!is_pronoun && !counts && !is_margin).then_some((end, amount))
    }

    /// Whether a rank is counted from another row, as in "the second house to the left of Bo".
    fn counts_from_row(&self, at: usize) -> bool {
        let skips = |word: &&Token| word.has(STEP) && !word.is_past() || word.is("to the on");
        let mut rest = self.sentence.tokens[at + 1..].iter().skip_while(skips);
        let is_described = at > 0 && self.word(at - 1).is("the")
            || self.sentence.tokens.get(at + 1).is_some_and(|it| !it.has(STEP));
        is_described
            && rest.next().is_some_and(|it| {
                it.is("before after above below behind")
                    || it.is("left right") && rest.next().is_some_and(|it| it.is("of"))
            })
    }

    fn is_free(&self, at: usize) -> bool {
        self.sentence.firm_at(at).is_none() && !self.is_taken(at)
    }

    fn is_noun(&self, at: usize) -> bool {
        let word = self.word(at);
        let is_number = self.sentence.quantities[at].is_some();
        // "Last year" says when, and is no place in an order.
        let is_dating = at > 0
            && self.word(at - 1).is("last")
            && is_period(word)
            && (at < 2 || !self.word(at - 2).is("the"));
        let is_nominal = word.marks.any("npa") || !word.marks.any("v") || word.is_past();
        let is_own = || {
            word.has(PERSON | STEP | PLAIN | TITLE)
                || self.scene.usage.is_told(word) && word.text == word.stem
        };
        let is_label = word.is_word()
            && !word.has(FUNCTION | PREPOSITION | AUXILIARY | LIMITING)
            && self.scene.usage.is_label(word);
        (word.is_plain() && (is_nominal || is_own() || word.has(CONTRARY)) || is_label)
            && !is_number
            && !word.is("has have had")
            && !(word.has(NAMING) && word.is_past())
            && !is_dating
            && self.is_free(at)
    }

    fn is_verb(&self, at: usize) -> bool {
        let word = self.word(at);
        let is_also_verb = || {
            !word.capital
                && word.text != word.stem
                && (word.has(HOLDING | DOING) || self.scene.usage.is_told(word))
        };
        let intends = (word.has(INTENDING)
            || word.is("have") && at > 0 && self.word(at - 1).is("not"))
            && self.sentence.tokens.get(at + 1).is_some_and(|it| it.is("to"));
        // In "or position 5", the word numbers a place.
        let is_numbering = word.has(STEP)
            && !word.is_past()
            && !word.is_plural()
            && at > 0
            && self.word(at - 1).is("or nor and ,")
            && self.sentence.tokens.get(at + 1).is_some_and(Token::is_digits);
        word.may_be_verb()
            && !intends
            && !is_numbering
            && !self.is_taken(at)
            && (self.is_free(at) || is_also_verb())
    }

    fn items(&self, at: usize, wanted: impl Fn(Likeness) -> bool) -> Option<(usize, Term)> {
        let mention = self
            .sentence
            .mentions
            .iter()
            .find(|it| it.tokens.start == at && wanted(it.likeness))?;
        let alternative =
            |&item: &ItemId| Alternative::new(self.scene.puzzle[item].category(), Term::Item(item));
        Some((
            mention.tokens.end,
            Term::choice(mention.items.iter().map(alternative).collect(), false)?,
        ))
    }

    /// The rows or items that a noun may be counted over: "student", "dance tunes", "panels".
    fn kind(&self, start: usize) -> Vec<(usize, Term)> {
        let scene = self.scene;
        let list =
            |items: &mut dyn Iterator<Item = ItemId>| Term::call("list", items.map(Term::Item));
        let nouns = (start..self.sentence.tokens.len()).take(3).take_while(|&at| self.is_noun(at));
        let kinds = nouns.filter_map(|at| {
            let (word, front) = (self.word(at), &self.sentence.tokens[start..at]);
            let is_part =
                |noun: &[Token]| front.iter().all(|it| noun.iter().any(|own| own.stem == it.stem));
            let mut groups = scene
                .groups
                .iter()
                .filter(|it| it.noun.last().is_some_and(|it| it.stem == word.stem));
            let own = groups.clone().filter(|group| is_part(&group.noun));
            let members: Vec<_> = own.flat_map(|group| group.members.clone()).collect();
            let group = scene.group(word).filter(|_| front.is_empty() && groups.next().is_none());
            if !members.is_empty() || group.is_some() {
                return Some((
                    at + 1,
                    list(&mut group.map_or(members, |it| it.members.clone()).into_iter()),
                ));
            }
            front
                .iter()
                .all(|it| scene.usage.is_told(it) && !it.has(CONTRARY) && scene.group(it).is_none())
                .then_some(())?;
            let is_head = |category: &&crate::Category| {
                scene.usage.name(category.id()).last().is_some_and(|it| it.stem == word.stem)
            };
            let is_anyone = word.is(
                "person people individual individuals inhabitant inhabitants islander islanders",
            ) || word.is("child children") && !scene.usage.has_two_people();
            match scene.puzzle.categories().iter().find(is_head) {
                Some(category)
                    if scene.scales[category.id().index()].as_ref().is_some_and(|it| {
                        it.kind > crate::english::words::senses::Dimension::Series
                    }) =>
                {
                    None
                }
                Some(category) if !category.is_one_to_one() => {
                    Some((at + 1, list(&mut category.items())))
                }
                None if !is_anyone && !scene.row_nouns.contains(&word.stem) => None,
                _ => Some((at + 1, Term::Symbol("everyone"))),
            }
        });
        kinds.collect()
    }

    /// Someone of the story who is in no list: "Harriet bought…", "the crew cleaned…".
    fn outsider(&self, start: usize) -> Vec<(usize, Term)> {
        let usage = &self.scene.usage;
        let is_outside = |&at: &usize| {
            let word = self.word(at);
            let is_single = !word.is_plural() && !word.has(PERSON | HOLDER) && start > 0;
            self.is_noun(at)
                && usage.is_told(word)
                && !usage.is_label(word)
                && self.kind(at).is_empty()
                && (word.capital && !word.has(TITLE)
                    || is_single
                        && (self.scene.selected.is_some()
                            || !self.scene.implied.is_empty()
                            || !is_person_noun(word) && self.scene.puzzle.categories().len() == 2))
        };
        let words = (start..self.sentence.tokens.len()).take(2).take_while(is_outside);
        words.map(|at| (at + 1, Term::Nil)).collect()
    }

    /// One of the generator's red herrings, if it touches on no list.
    fn remark(&self, at: usize) -> Option<(usize, Term)> {
        let rest: Vec<_> =
            self.sentence.tokens[at..].iter().take_while(|it| it.text != ".").collect();
        let is_it = |remark: &&str| {
            let mut words = remark
                .split([' ', '-'])
                .flat_map(|it| if it == "cannot" { vec!["can", "not"] } else { vec![it] });
            remark.as_bytes().first() == rest[0].text.as_bytes().first()
                && rest.iter().all(|word| words.next() == Some(&word.text))
                && words.next().is_none()
        };
        let is_idle = || {
            !self.sentence.mentions.iter().any(|it| it.is_firm && it.tokens.start >= at)
                && !rest.iter().any(|word| word.is_plain() && self.scene.usage.is_label(word))
        };
        (!rest.is_empty() && logigrid_core::idle_remarks().any(|it| is_it(&it)) && is_idle())
            .then(|| (at + rest.len(), Term::Nil))
    }

    fn category(&self, at: usize) -> Option<(usize, Term)> {
        let length = self.sentence.tokens[at..].iter().take(5).position(|word| word.text == ":")?;
        let words = &self.sentence.tokens[at..at + length];
        let is_it = |category: &&crate::Category| {
            self.scene
                .usage
                .name(category.id())
                .iter()
                .map(|it| &it.text)
                .eq(words.iter().map(|it| &it.text))
        };
        let category = self.scene.puzzle.categories().iter().find(is_it)?;
        Some((at + length, Term::Category(category.id())))
    }
}

impl Input for Clause<'_> {
    fn tokens(&self) -> &[Token] {
        &self.sentence.tokens
    }

    fn terminal(&self, name: Terminal, at: usize) -> Vec<(usize, Term)> {
        let word = self.word(at);
        let word_if = |fits: bool| fits.then(|| (at + 1, Term::Word(at)));
        let found = match name {
            "noun" => word_if(self.is_noun(at)),
            "verb" => word_if(self.is_verb(at) && !word.is_gerund()),
            "participle" => word_if(self.is_verb(at) && (word.is_gerund() || word.is_past())),
            "gerund" => word_if(self.is_verb(at) && word.is_gerund()),
            "denying" => word_if(
                word.is("can may")
                    && self.sentence.tokens[at..].iter().take(4).any(|it| it.is("neither")),
            ),
            // One who is "not much older" may well be older.
            "much" => word_if(
                word.is("much")
                    && !self
                        .sentence
                        .tokens
                        .iter()
                        .any(|it| it.is("not no never neither nobody none if unless false")),
            ),
            "heading" => word_if(
                self.is_noun(at) && self.scene.usage.is_label(word) && !is_person_noun(word),
            ),
            "label" => word_if(word.is_digits() || word.is_word()),
            // In "Sport:golf", the first word is a category's name, whatever item it is like.
            "item" if self.category(at).is_some() => None,
            "item" => self.items(at, |it| {
                it != Likeness::Derived
                    || !word.marks.any("v")
                    || word.marks.any("p")
                    || word.is_gerund()
            }),
            "doing" => self.items(at, |it| {
                (it == Likeness::Derived || self.scene.honesty.is_empty())
                    && word.marks.any("v")
                    && word.text != word.stem
                    && !word.capital
                    && !word.is_gerund()
            }),
            "quantity" => self.quantity_where(at, |it| it.form == NumberForm::Cardinal),
            "amount" => self.amount(at),
            "count" => self.count(at),
            "ordinal" => {
                // In "was first seen", it is no place.
                let is_adverb = self
                    .sentence
                    .tokens
                    .get(at + 1)
                    .is_some_and(|it| it.is_past() && !it.marks.any("n"))
                    && word.is("first")
                    && at > 0
                    && (self.word(at - 1).has(AUXILIARY)
                        || self.word(at - 1).is_plain() && !self.word(at - 1).is_past());
                self.quantity_where(at, |it| {
                    it.form == NumberForm::Ordinal && !is_adverb && !self.counts_from_row(at)
                })
            }
            "last" => word_if(word.is("last final") && !self.counts_from_row(at)),
            "nth" => {
                let place =
                    self.sentence.quantities[at].and_then(|it| it.0.whole(NumberForm::Ordinal));
                place.filter(|_| self.counts_from_row(at)).map(|place| (at + 1, Term::count(place)))
            }
            "category" => self.category(at),
            "remark" => self.remark(at),
            "kind" => return self.kind(at),
            "outsider" => return self.outsider(at),
            "phrase" | "elided" => {
                let has_verb = self
                    .scene
                    .phrases
                    .iter()
                    .any(|it| it.words.0.first().is_none_or(|verb| verb.text == word.text));
                let is_elided = at > 0 && self.word(at - 1).is("and but") && !has_verb;
                let here =
                    self.phrases.iter().filter(|it| it.0 == at && is_elided == (name == "elided"));
                return here.map(|it| (it.1, it.2.clone())).collect();
            }
            _ => None,
        };
        found.into_iter().collect()
    }

    fn call(&self, name: &'static str, arguments: Vec<Term>) -> Option<Term> {
        self.evaluate(name, arguments)
    }

    fn is_stopped(&self) -> bool {
        self.limits.check().is_err()
    }

    fn is_taken(&self, at: usize) -> bool {
        self.phrases.iter().any(|phrase| {
            phrase.1 == at + 1 && self.sentence.tokens.get(at + 1).is_some_and(|it| it.text != ".")
        }) || self.word(at).is_plain()
            && self.word(at).capital
            && self.sentence.firm_at(at).is_some()
    }
}
