//! Holds each word of a phrase against the category that the phrase speaks of. An alternative
//! whose category does not account for the word is dropped.

use std::rc::Rc;

use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::{Alternative, Choice, Term};
use crate::english::items::{Role, is_person_noun};
use crate::english::words::lexicon::*;
use crate::english::words::senses::Dimension;
use crate::english::words::token::Token;
use crate::english::words::units;

/// The term with each open choice changed, unless one is left with no alternative.
fn change_open(term: &Term, change: &mut impl FnMut(&mut Choice)) -> Option<Term> {
    match term {
        Term::Choice(choice) if choice.is_open => {
            let mut choice = Choice::clone(choice);
            change(&mut choice);
            (!choice.alternatives.is_empty()).then(|| Term::Choice(Rc::new(choice)))
        }
        Term::Choice(_) => Some(term.clone()),
        _ => term.try_map(|part| change_open(part, change)),
    }
}

fn has_open(term: &Term) -> bool {
    term.any(&mut |part| matches!(part, Term::Choice(choice) if choice.is_open))
}

impl Clause<'_> {
    /// Notes a word that is not accounted for, and says whether it passes all the same.
    pub(super) fn stray(&self, at: usize, category: Option<CategoryId>) -> bool {
        self.strays.borrow_mut().push((at, category));
        self.excused == Some(at)
    }

    pub(super) fn only_in(&self, category: CategoryId, term: &Term) -> Option<Term> {
        change_open(term, &mut |choice| choice.alternatives.retain(|it| it.category == category))
    }

    pub(super) fn note_cues(&self, alternative: &mut Alternative, at: usize) -> [bool; 3] {
        let cues = self.scene.usage.cues(alternative.category, self.word(at), self.sentence.clue);
        for (set, is_cue) in alternative.cues.iter_mut().zip(cues) {
            *set |= u64::from(is_cue) << (at % 64);
        }
        cues
    }

    /// Whether the word speaks of another measure than this one: "6 *wins*" is no number of losses.
    pub(super) fn is_of_other_scale(&self, category: CategoryId, word: &Token) -> bool {
        let (scene, clue) = (self.scene, self.sentence.clue);
        let [is_called, is_of_topic, _] = scene.usage.cues(category, word, clue);
        let is_measure = || {
            Dimension::called(word)
                .is_some_and(|it| it > Dimension::Series && it != Dimension::Count)
        };
        !is_called
            && !is_of_topic
            && (scene
                .scales()
                .any(|(other, _)| scene.usage.is_name_of(other, word) && !word.has(PLAIN | STEP))
                || is_measure() && !word.may_be_verb() && !scene.usage.is_told(word))
    }

    /// The category of the thing that a verb is done to, in "the Ford was washed" and "the car
    /// that Amy washed".
    fn object_before(&self, verb: usize) -> Option<CategoryId> {
        let usage = &self.scene.usage;
        let thing = |at: usize| {
            let named = self.sentence.firm_at(at).map(|it| usage.category_of(it.items[0]));
            let mut all = self.scene.puzzle.categories().iter().map(|it| it.id());
            let is_headed = |&it: &CategoryId| matches!(usage.name(it), [noun] if noun.stem == self.word(at).stem);
            named.or_else(|| all.find(is_headed)).filter(|&it| !usage.is_people(it))
        };
        let is_passed = |at: usize| {
            self.word(at).has(AUXILIARY)
                || self.word(at).is("that which not never the one ,")
                || self.sentence.firm_at(at).is_some() && thing(at).is_none()
        };
        let object = match (0..verb).rfind(|&at| !is_passed(at)) {
            Some(at) => thing(at),
            None => (verb + 1..self.sentence.tokens.len()).find_map(thing),
        };
        object.filter(|it| self.scene.scales[it.index()].is_none() && !usage.is_colour(*it))
    }

    fn holds(&self, alternative: &mut Alternative, choice: &Choice, at: usize, role: Role) -> bool {
        let (usage, word, category) = (&self.scene.usage, self.word(at), alternative.category);
        let cues = self.note_cues(alternative, at);
        let is_trade = |it: &Token| is_person_noun(it) && !it.has(PERSON | SERVED);
        // "The Ford washed by Amy" says no more than "Amy washed the Ford" does.
        if role == Role::Verb
            && choice.is_agent
            && cues == [false; 3]
            && usage.is_people(category)
            && !usage.name(category).last().is_some_and(|it| is_trade(it) && !it.has(HOLDER))
            && let Some(object) = self.object_before(at)
            && !usage.accounts_for(object, word, role, self.sentence.clue, false)
        {
            return self.stray(at, Some(object));
        }
        if matches!(role, Role::Verb | Role::Preposition)
            && (usage.is_people(category) || usage.is_job(category) && !word.has(HOLDING))
            && !choice.is_agent
        {
            let is_thing = |it: usize| {
                self.word(it).is_plain()
                    && self.word(it).marks.any("n")
                    && !self.word(it).marks.any("q")
                    && self.sentence.firm_at(it).is_none()
                    && it > 0
                    && self.sentence.quantities[it - 1].is_some()
                        | self.word(it - 1).is("the")
                        | self.sentence.firm_at(it - 1).is_some()
            };
            let is_anyone = |it: usize| {
                self.is_someone(it)
                    || it > 0 && self.word(it).is("one") && self.word(it - 1).is("the")
            };
            // Of two people in one row, the text must say what the one is to the other.
            let is_pairing = word.has(NAMING | SELECTING)
                || word.has(HOLDING) && !word.is("like likes liked love loves loved");
            if role == Role::Verb
                && usage.has_two_people()
                && usage.is_people(category)
                && (0..at).any(is_anyone)
                && !self.sentence.tokens.get(at + 1).is_some_and(|it| it.is("about"))
                && cues == [false; 3]
                && !is_pairing
                && !usage.is_told(word)
                && !self.stray(at, Some(category))
            {
                return false;
            }
            let is_vouched = cues != [false; 3]
                || (0..at).any(is_thing) && !(0..at).any(is_anyone)
                || word.has(NAMING)
                || usage.has_two_people()
                || self.scene.puzzle.categories().len() == 2 && usage.is_told(word)
                || word.is("with")
                    && usage.name(category).iter().any(|it| {
                        is_person_noun(it) && !it.has(PERSON | SERVED) || it.is("friends")
                    })
                || word.is("for") && usage.name(category).iter().any(|it| it.has(SERVED));
            // One who knows, works for or marries the doctor is not the doctor.
            let is_another = usage.is_job(category)
                && alternative.cues[0] == 0
                && (at + 1..self.sentence.tokens.len())
                    .take(3)
                    .take_while(|&it| self.sentence.firm_at(it).is_none())
                    .any(|it| self.word(it).is("the"))
                && !self.sentence.tokens[at + 1..]
                    .iter()
                    .take(6)
                    .any(|it| it.is("job position post role"))
                || word.has(NAMING) && !word.is_past() && word.stem != "become";
            alternative.needs_host = is_another && word.stem != "become"
                || !is_vouched
                    && (alternative.needs_host
                        || role == Role::Preposition
                        || alternative.cues == [0; 3]);
        }
        let scale = self.scene.scales[category.index()].as_ref().filter(|_| role != Role::Verb);
        let measure = |unit: Option<units::Unit>| unit.map(|unit| unit.measure);
        let is_unit = scale.is_some_and(|scale| {
            scale.unit.is_some() && measure(scale.unit) == measure(units::named(&word.text))
                || is_person_noun(word)
                    && (word.has(PERSON) && !word.marks.any("k") || usage.is_told(word))
                    && word.is_plural()
                    && choice.is_measure
                    && matches!(scale.kind, Dimension::Count | Dimension::Volume)
        });
        // In "who loves the stew eater", the verb is the category's own, and the noun only repeats it.
        let verb =
            self.sentence.tokens[..at].windows(2).rfind(|it| it[0].is("who")).map(|it| &it[1]);
        let is_repeated = role == Role::Thing
            && cues[1]
            && word.marks.any("p")
            && !word.has(HOLDER | PERSON)
            && verb.is_some_and(|verb| {
                usage.cues(category, verb, self.sentence.clue)[2] && verb.has(HOLDING)
            });
        // Whatever is done to a thing by one of the climbers is how that climber comes to have it.
        let is_deed = role == Role::Verb
            && choice.is_agent
            && word.is_past()
            && !word.has(CONTRARY)
            && (usage.name(category).last().is_some_and(is_trade)
                || word.has(DOING)
                    && self.sentence.tokens[at..].iter().take(3).any(|it| it.is("by")))
            && !(0..at).rev().take(4).any(|it| self.is_someone(it));
        if role == Role::Verb
            && word.has(SPEECH)
            && !word.has(DOING)
            && (!self.scene.honesty.is_empty() || word.is("says said claims"))
        {
            return false;
        }
        let is_near_number = || {
            (at + 1..self.sentence.tokens.len())
                .take(2)
                .any(|it| self.sentence.quantities[it].is_some())
        };
        if role == Role::Preposition && word.is("about under within") && is_near_number() {
            return false;
        }
        let is_of_places = self.scene.scales[category.index()]
            .as_ref()
            .is_some_and(|it| it.kind == Dimension::Position);
        if choice.is_measure
            && is_of_places
            && word.has(PASSING)
            && word.stem != "finish"
            && !usage.is_told(word)
            && !self.scene.implied.contains(&category)
        {
            return self.stray(at, Some(category));
        }
        let is_time_of_day = word.is("day")
            && at > 2
            && self.word(at - 2).is("in")
            && self.word(at - 3).has(COMPARATIVE);
        if is_time_of_day {
            return scale.is_some_and(|scale| scale.kind == Dimension::Clock);
        }
        let is_astray = choice.is_measure && self.is_of_other_scale(category, word)
            || role != Role::Verb
                && choice.is_measure
                && (self.scene.group(word).is_some() || self.is_one_sex(word))
            || !is_unit
                && !is_repeated
                && !is_deed
                && !usage.accounts_for(category, word, role, self.sentence.clue, choice.is_measure);
        !is_astray || self.stray(at, Some(category))
    }

    fn hold_at(&self, words: &[usize], role: Role, term: &Term) -> Option<Term> {
        if words.is_empty() {
            return Some(term.clone());
        }
        has_open(term).then_some(())?;
        change_open(term, &mut |choice| {
            let mut alternatives = std::mem::take(&mut choice.alternatives);
            alternatives.retain_mut(|it| words.iter().all(|&at| self.holds(it, choice, at, role)));
            choice.alternatives = alternatives;
        })
    }

    pub(super) fn hold(&self, words: &Term, role: Role, term: &Term) -> Option<Term> {
        self.hold_at(&words.words(), role, term)
    }

    /// An item with nouns around it. What follows a bare number in the plural is what it counts.
    pub(super) fn described(
        &self,
        before: &Term,
        after: &Term,
        role: Role,
        term: &Term,
    ) -> Option<Term> {
        let after = after.words();
        if let Some(&last) = after.last() {
            let word = self.word(last);
            let is_label = role == Role::Thing && self.scene.usage.is_label(word);
            (!word.is_past() || is_label || word.marks.any("n") && !word.has(DOING | HOLDING))
                .then_some(())?;
        }
        // In "Amy drinks", the second word is a verb.
        let is_person = term.any(
            &mut |it| matches!(it, Term::Item(item) if self.scene.usage.is_person_item(*item)),
        );
        (!is_person
            || !after.iter().any(|&at| {
                self.word(at).may_be_verb()
                    && self.word(at).is_plural()
                    && !is_person_noun(self.word(at))
            }))
        .then_some(())?;
        let term = self.hold_at(&after, role, &self.hold(before, role, term)?)?;
        let counted = after
            .first()
            .filter(|&&at| self.word(at).is_plural() || self.word(at - 1).is("one"))
            .map(|&at| self.word(at));
        change_open(&term, &mut |choice| {
            let Some(word) = counted.filter(|_| choice.is_measure) else { return };
            choice.alternatives.retain(|it| {
                let (usage, clue) = (&self.scene.usage, self.sentence.clue);
                let [is_called, is_of_topic, _] = usage.cues(it.category, word, clue);
                let counts = self.scene.scales[it.category.index()]
                    .as_ref()
                    .is_some_and(|it| it.kind > Dimension::Series);
                is_called
                    && (counts
                        || word.is_plural() && Dimension::called(word) != Some(Dimension::Position))
                    || counts
                        && !usage.is_label(word)
                        && (is_of_topic || is_person_noun(word) || usage.is_familiar(word, clue))
            });
        })
    }

    /// The verbs and the idle nouns before a complement.
    pub(super) fn with_verb(&self, words: &Term, term: &Term) -> Option<Term> {
        match words.parts() {
            ("list", parts) => {
                parts.iter().rev().try_fold(term.clone(), |term, part| self.with_verb(part, &term))
            }
            ("filler", [Term::Word(at), ..]) if self.word(*at).is("under") => None,
            ("filler", [preposition, article, nouns]) => {
                // "The house left of" and "a spot ahead of" are amounts, which other rules read.
                let is_step = nouns.words().last().is_some_and(|&at| self.is_step(at));
                let is_amount = *article == Term::Symbol("the")
                    || *article != Term::Nil && *preposition == Term::Nil;
                (!is_step || !is_amount || Self::definite(term) == *term).then_some(())?;
                if !term.any(&mut |it| matches!(it.parts().0, "exceeds" | "spaced")) {
                    return self.hold(nouns, Role::Thing, term);
                }
                // Before a comparison, a noun that the text does not know may say by how much.
                let is_placed =
                    preposition.words().iter().any(|&at| self.word(at).is("in on at for during"));
                let is_unit =
                    |&at: &usize| units::named(&self.word(at).text).is_some() && !is_placed;
                (!nouns.words().iter().any(is_unit)).then_some(())?;
                let term = self.hold(nouns, Role::Thing, term)?;
                if *article == Term::Symbol("the") {
                    Some(term)
                } else {
                    self.hold(nouns, Role::Aside, &term)
                }
            }
            ("passive", [verb]) => {
                let is_placed = verb
                    .words()
                    .iter()
                    .any(|&at| self.word(at).has(POSTURE) && !self.word(at).is("built"));
                // What is done to a person by another does not make them one.
                let is_owner = |at: usize| {
                    self.word(at).has(HOLDER)
                        || self.word(at).marks.any("p")
                            && at > 0
                            && self.sentence.firm_at(at - 1).is_some()
                };
                let start = verb.words().first().copied().unwrap_or(0);
                let is_done_to_person = start > 1
                    && self.word(start - 1).has(AUXILIARY)
                    && is_owner(start - 2)
                    && !self.scene.usage.has_two_people();
                self.hold(verb, Role::Verb, term).filter(|_| !is_placed && !is_done_to_person)
            }
            _ => self.hold(words, Role::Verb, term),
        }
    }

    /// A verb with its first complement, and any others, for which it is only a cue.
    pub(super) fn acts(&self, words: &Term, first: &Term, more: &Term) -> Option<Term> {
        let (mut first, mut more, mut others) = (self.with_verb(words, first)?, more, Vec::new());
        loop {
            match more.parts() {
                ("tail", [tail]) => first = self.hold(tail, Role::Aside, &first)?,
                ("list", [next, rest @ ..]) => {
                    let compares = |term: &Term| term.any(&mut |it| it.parts().0 == "exceeds");
                    // After "than Bo is", another comparison belongs to another clause.
                    (!compares(&first) || !compares(next)).then_some(())?;
                    others.push(self.close(&self.cue(words, next, false)?, false)?);
                    if let [rest] = rest {
                        more = rest;
                        continue;
                    }
                }
                _ => {}
            }
            break;
        }
        let all = [self.close(&first, false)?].into_iter().chain(others);
        all.reduce(|first, next| {
            let both = [first, next].map(|part| part.apply(&Term::Bound(0)));
            Term::Function(Rc::new(Term::call("and", both)))
        })
    }

    /// Lets the words choose among the categories. If they are a subject's, they also rule out
    /// a comparison along another measure, as "height" does.
    pub(super) fn cue(&self, words: &Term, term: &Term, is_subject: bool) -> Option<Term> {
        let Term::Choice(choice) = term else {
            return term.try_map(|part| self.cue(words, part, is_subject));
        };
        let (mut choice, places) = (Choice::clone(choice), words.words());
        let is_binding = is_subject && choice.is_measure;
        choice.alternatives.retain_mut(|it| {
            places.iter().for_each(|&at| _ = self.note_cues(it, at));
            !is_binding
                || !places.iter().any(|&at| {
                    self.is_of_other_scale(it.category, self.word(at))
                        && !self.scene.usage.is_label(self.word(at))
                })
        });
        (!choice.alternatives.is_empty()).then(|| Self::tidied(choice))
    }

    /// Forgets the cues where nothing is left to choose, so that more parses are equal.
    fn tidied(mut choice: Choice) -> Term {
        if let ([only], false) = (&mut choice.alternatives[..], choice.is_open) {
            only.needs_cue &= only.cues[..2] == [0; 2];
            (only.cues, choice.is_agent) =
                ([u64::from(choice.is_measure && only.cues[..2] != [0; 2]), 0, 0], false);
        }
        Term::Choice(Rc::new(choice))
    }

    /// Ends the phrase. A person is a row's own only if `is_hosted`, or if some word said so.
    pub(super) fn close(&self, term: &Term, is_hosted: bool) -> Option<Term> {
        match term {
            Term::Choice(choice) if choice.is_open => {
                let mut choice = Choice { is_open: false, ..Choice::clone(choice) };
                choice
                    .alternatives
                    .retain_mut(|it| !std::mem::take(&mut it.needs_host) || is_hosted);
                (!choice.alternatives.is_empty()).then(|| Self::tidied(choice))
            }
            Term::Choice(_) => Some(term.clone()),
            _ => term.try_map(|part| self.close(part, is_hosted)),
        }
    }

    /// What the phrases after a noun say of its row. Only the first stands right by the noun.
    pub(super) fn modified(&self, head: &Term, modifier: &Term) -> Option<Term> {
        let function = |body| Term::Function(Rc::new(body));
        match modifier.parts() {
            ("list", [only]) => self.modified(head, only),
            ("list", [first, rest]) => {
                let both = [self.modified(head, first)?, self.modified(&Term::Nil, rest)?];
                Some(function(Term::call("and", both.map(|part| part.apply(&Term::Bound(0))))))
            }
            ("linked", [term]) => self.hosted(head, term),
            ("by-maker", [term]) => self.hosted(head, &self.made(head, term)?),
            ("of-item", [term]) => self.of(head, term),
            ("of-row", [row]) => self
                .is_part_of(head, row)
                .then(|| function(Term::call("is", [Term::Bound(0), row.clone()]))),
            // "A stone heavier than Bo" is no stone.
            ("standing", [term]) => {
                let is_row = |&at: &usize| {
                    self.word(at).has(PERSON | STEP)
                        || self.scene.usage.is_familiar(self.word(at), self.sentence.clue)
                };
                let is_amount = |&at: &usize| {
                    at > 0 && self.word(at - 1).is("a an") && !self.word(at).has(PERSON)
                };
                head.words()
                    .last()
                    .is_none_or(|at| is_row(at) && !is_amount(at))
                    .then(|| term.clone())
            }
            _ if *modifier == Term::Nil => Some(function(Term::Symbol("always"))),
            _ => Some(modifier.clone()),
        }
    }

    /// A phrase that describes a head noun: a trip may be "with Ann", but a person may not.
    fn hosted(&self, head: &Term, term: &Term) -> Option<Term> {
        let is_thing = head.words().last().is_some_and(|&at| !is_person_noun(self.word(at)));
        self.close(&self.cue(head, term, false)?, is_thing)
    }

    /// "The shot of the rhino" is a row of things, but "the sister of" and "the copy of" say more.
    fn of(&self, head: &Term, term: &Term) -> Option<Term> {
        let is_thing = |at: usize| {
            !is_person_noun(self.word(at))
                && !self.word(at).has(CONTRARY)
                && !self.word(at).marks.any("q")
                || self.scene.usage.is_familiar(self.word(at), self.sentence.clue)
                    && !is_person_noun(self.word(at))
        };
        let is_plain = head.words().into_iter().all(is_thing);
        self.hosted(head, &if is_plain { term.clone() } else { self.own(head, term)? })
            .filter(|_| *head != Term::Nil)
    }

    pub(super) fn as_agent(term: &Term) -> Option<Term> {
        change_open(term, &mut |choice| {
            choice.is_agent = true;
            choice.alternatives.iter_mut().for_each(|it| it.needs_host = false);
        })
    }

    /// "The novel by Woolf", but not "the man by the red house".
    pub(super) fn made(&self, head: &Term, term: &Term) -> Option<Term> {
        let is_person = head.words().last().is_some_and(|&at| is_person_noun(self.word(at)));
        let term = change_open(term, &mut |choice| {
            let is_maker = |it: &Alternative| {
                let is_proper = |item: crate::ItemId| {
                    self.scene.puzzle[item].name().starts_with(char::is_uppercase)
                };
                let is_named = || {
                    self.scene
                        .usage
                        .name(it.category)
                        .iter()
                        .any(|it| it.has(PERSON) || it.is("name names"))
                };
                matches!(it.term, Term::Item(item) if is_proper(item))
                    && (*head != Term::Nil || !is_named())
            };
            choice.alternatives.retain(is_maker);
        });
        term.filter(|_| !is_person)
    }

    /// A noun that says what the item is to the row: "the *mother* of Tim", "whose *pet* is the cat".
    pub(super) fn own(&self, words: &Term, term: &Term) -> Option<Term> {
        let places = words.words();
        let term = self.hold_at(&places, Role::Row, term)?;
        change_open(&term, &mut |choice| {
            choice.alternatives.retain_mut(|it| {
                let is_named = it.cues[..2] != [0; 2];
                let is_other = |&at: &usize| {
                    let word = self.word(at);
                    (is_person_noun(word) || word.marks.any("q")) && !word.has(HOLDER)
                };
                let is_people = self.scene.usage.is_people(it.category);
                it.needs_host &= !is_named;
                is_named || !is_people || !places.is_empty() && !places.iter().any(is_other)
            });
        })
    }

    /// Whether the story or another clue has each word, so that it only sets the scene.
    pub(super) fn familiar(&self, words: &Term) -> bool {
        words.words().into_iter().all(|at| {
            let word = self.word(at);
            let is_known = word.has(PLAIN | STEP | HOLDING | POSTURE)
                || self.scene.usage.is_familiar(word, self.sentence.clue);
            let is_part =
                self.scene.group(word).is_some() && word.is_plural() && self.scene.groups.len() > 1;
            is_known && !word.has(CONTRARY | KIN) && !is_part || self.stray(at, None)
        })
    }
}
