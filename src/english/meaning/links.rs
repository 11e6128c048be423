//! Holds each word of a phrase against the category that the phrase speaks of. An alternative
//! whose category does not account for the word is dropped.

use super::choices::{change_open, has_open};
use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::{Alternative, Choice, Term};
use crate::english::items::{Role, is_person_noun};
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::senses::Dimension;
use crate::english::words::token::Token;
use crate::english::words::{among, units};

impl Clause<'_> {
    /// Notes a word that is not accounted for, and says whether it passes all the same.
    pub(super) fn stray(&self, at: usize, category: Option<CategoryId>) -> bool {
        self.strays.borrow_mut().push((at, category));
        self.excused == Some(at)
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

    /// Whether the verb tells when, and the category where: to arrive first is not to have the
    /// first seat, or to live on the first floor.
    fn takes_place_for_turn(&self, category: CategoryId, at: usize, is_measure: bool) -> bool {
        let (scene, word) = (self.scene, self.word(at));
        let kind = scene.scales[category.index()].as_ref().map(|it| it.kind);
        let next = (at + 1..self.sentence.tokens.len())
            .find(|&it| !self.word(it).is("just immediately directly"));
        let tells_when = next.is_some_and(|next| {
            self.word(next).is("last before after earlier later ahead behind")
                || self.sentence.quantities[next].is_some_and(|it| it.0.form == NumberForm::Ordinal)
                    && !self.sentence.tokens.get(next + 1).is_some_and(Token::is_plain)
        });
        // "The first to leave", "the last train to leave".
        let before = self.sentence.tokens[..at].iter().zip(&self.sentence.quantities).rev();
        let is_turn = |(word, found): (&Token, &Option<(Quantity, usize)>)| {
            word.is("last") || found.is_some_and(|it| it.0.form == NumberForm::Ordinal)
        };
        let tells_when = tells_when
            || at > 1 && self.word(at - 1).is("to") && before.skip(1).take(2).any(is_turn);
        let may_be_rank = |it: &Token| among(&it.stem, "posit spot slot");
        let has_times = scene.scales().any(|it| it.1.kind == Dimension::Clock)
            && !scene.usage.name(category).iter().any(may_be_rank);
        let is_spatial =
            |it: &Token| Dimension::called(it) == Some(Dimension::Position) && !may_be_rank(it);
        !scene.implied.contains(&category)
            && match kind {
                Some(Dimension::Floor) => {
                    tells_when && (word.has(PASSING) || word.is("came comes"))
                }
                Some(Dimension::Position) if word.stem == "finish" => {
                    tells_when && scene.usage.name(category).iter().any(is_spatial)
                }
                Some(Dimension::Position) => {
                    word.has(PASSING)
                        && (tells_when && has_times
                            || (is_measure || tells_when) && !scene.usage.is_told(word))
                }
                _ => false,
            }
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
        if self.takes_place_for_turn(category, at, choice.is_measure) {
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

    pub(super) fn hold_at(&self, words: &[usize], role: Role, term: &Term) -> Option<Term> {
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
