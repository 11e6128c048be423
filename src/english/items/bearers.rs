//! Whose colour, age or size a category is. A row has one of each, but the red of Amy's house is
//! not that of her cat, nor is her age its age.

use std::ops::Range;

use super::{Scene, Sentence, is_person_noun};
use crate::CategoryId;
use crate::english::words::lexicon::{PLAIN, STEP};
use crate::english::words::senses::{Dimension, Way};
use crate::english::words::token::Token;

/// What a sentence gives a colour or a measure to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bearer {
    /// An item of this category: "Amy", "the cat".
    Item(CategoryId),
    /// Something that an item of this category has: "Amy's pet".
    Owned(CategoryId),
}

/// A bearer, the place of its last word, and the category that it is said to bear.
type Claim = (Bearer, usize, CategoryId);

struct Search<'s> {
    scene: &'s Scene,
    sentence: &'s Sentence,
}

impl Search<'_> {
    fn is(&self, at: usize, words: &str) -> bool {
        self.sentence.tokens.get(at).is_some_and(|it| it.is(words))
    }

    /// The category of the one item that the word is part of, and its words.
    fn item(&self, at: usize) -> Option<(CategoryId, Range<usize>)> {
        let mention = self.sentence.firm_at(at).filter(|it| it.items.len() == 1)?;
        Some((self.scene.usage.category_of(mention.items[0]), mention.tokens.clone()))
    }

    /// The bearer whose words start here, and where they end.
    fn bearer(&self, at: usize) -> Option<(Bearer, usize)> {
        let (category, words) = self.item(at + usize::from(self.is(at, "the")))?;
        if !self.is(words.end, "'s") {
            return Some((Bearer::Item(category), words.end));
        }
        let noun = self.sentence.tokens.get(words.end + 1);
        let noun = noun.filter(|it| {
            it.is_plain() && self.attribute(words.end + 1).is_none()
                || self.item(words.end + 1).is_some()
        });
        let end = self.item(words.end + 1).map_or(words.end + 2, |it| it.1.end);
        Some(noun.map_or((Bearer::Item(category), words.end), |_| (Bearer::Owned(category), end)))
    }

    /// The colour or the measure of a body that the word gives, compares or asks for.
    fn attribute(&self, at: usize) -> Option<CategoryId> {
        let (scene, word) = (self.scene, self.sentence.tokens.get(at)?);
        if let Some((category, words)) = self.item(at).filter(|it| scene.usage.is_colour(it.0)) {
            let has_noun = self.sentence.tokens.get(words.end).is_some_and(Token::is_plain);
            return (!has_noun).then_some(category);
        }
        let valued = self.sentence.quantities[at].map_or(Vec::new(), |it| scene.valued(it.0));
        let way = Way::of(&word.text);
        let mut scales = scene.scales().filter(|(category, scale)| {
            let mut name = scene.usage.name(*category).iter();
            matches!(scale.kind, Dimension::Age | Dimension::Length | Dimension::Weight)
                && (matches!(valued[..], [item] if scene.usage.category_of(item) == *category)
                    || Dimension::called(word) == Some(scale.kind)
                    || way.is_some_and(|way| name.any(|it| way.sense.is_hinted_by(&it.stem))))
        });
        scales.next().map(|it| it.0)
    }

    /// Those of "Amy's pet is older than Bo", "how old is the cat?" and "what is Amy's cat's age?".
    fn claims(&self) -> Vec<Claim> {
        let (tokens, mut claims) = (&self.sentence.tokens, Vec::new());
        let mut claim = |bearer: Option<(Bearer, usize)>, attribute: Option<CategoryId>| {
            claims.extend(bearer.zip(attribute).map(|((bearer, end), of)| (bearer, end - 1, of)));
        };
        let whole = |at| self.bearer(at).filter(|it| it.1 == tokens.len() || self.is(it.1, ". ?"));
        let subject = match self.is(0, "is was") {
            true => self.bearer(1).filter(|it| !tokens.get(it.1).is_some_and(is_person_noun)),
            false => self.bearer(0).filter(|it| self.is(it.1, "is was are were weighs weighed")),
        };
        let said = subject.and_then(|(_, end)| {
            let ends = "the a an in at on with from than who that 's";
            let words = (end..tokens.len()).take(5).take_while(|&at| !self.is(at, ends));
            words.filter_map(|at| self.attribute(at)).last()
        });
        claim(subject, said);
        for at in 1..tokens.len() {
            if self.is(at, "than") {
                claim(whole(at + 1), said);
            } else if self.is(at, "is was of") && self.is(0, "how what") {
                claim(whole(at + 1), self.attribute(at - 1));
            } else if self.is(at, "old") && !self.is(0, "how") {
                // "A 3-year-old cat", but not "the 30-year-old cat owner".
                let is_last = |end: usize| !tokens.get(end).is_some_and(Token::is_plain);
                let bearer =
                    self.bearer(at + 1).filter(|it| is_last(it.1) && !self.is(at + 1, "the"));
                claim(bearer, self.attribute(at));
            }
        }
        let owner = self.bearer(2).filter(|it| self.is(0, "what") && self.is(it.1, "'s"));
        claim(owner, owner.and_then(|it| self.attribute(it.1 + 1)));
        claims
    }

    /// Whether the word, which may be an item, is something other than what has the colour.
    fn lacks_colour(&self, at: usize, colour: CategoryId) -> bool {
        let (usage, clue) = (&self.scene.usage, self.sentence.clue);
        let (things, word) = (usage.colour_bearers(colour, clue), &self.sentence.tokens[at]);
        let categories = self.scene.puzzle.categories().iter().map(|it| it.id());
        let own: Vec<_> = match self.item(at) {
            Some((category, _)) => vec![category],
            None => categories.filter(|&it| it != colour && usage.is_name_of(it, word)).collect(),
        };
        let is_thing = |thing: &Token| {
            thing.stem == word.stem
                || thing.has(STEP) && word.has(STEP)
                || ["A", "G", "V"].iter().any(|it| thing.marks.any(it) && word.marks.any(it))
                || own.iter().any(|&it| usage.cues(it, thing, clue)[..2] != [false; 2])
        };
        // A brand or a name may be that of anything.
        let is_open = |&it: &CategoryId| {
            let is_vague =
                |it: &Token| it.has(PLAIN) || it.is("make makes maker manufacturer name names");
            usage.name(it).iter().all(is_vague) || self.scene.scales[it.index()].is_some()
        };
        let is_known = !own.is_empty() && !own.iter().any(is_open) || word.marks.any("AGV");
        // Where no heading says what is coloured, the story may have several words for it.
        let is_told = self.item(at).is_none()
            && usage.coloured(colour).is_empty()
            && usage.is_told_in_story(word);
        is_known
            && !is_told
            && !things.is_empty()
            && !things.iter().any(is_thing)
            && !own.iter().any(|&it| it == colour || usage.is_people(it))
            && (self.item(at).is_some() || !word.has(PLAIN) && !is_person_noun(word))
    }

    /// The noun of "a red cat", where that is not what is red.
    fn miscoloured(&self) -> Option<(usize, CategoryId)> {
        let tokens = &self.sentence.tokens;
        (1..tokens.len()).find_map(|at| {
            let (colour, words) = self.item(at - 1).filter(|it| it.1.end == at)?;
            let is_noun = self.item(at).is_some()
                || tokens[at].is_plain()
                    && words.start > 0
                    && self.is(words.start - 1, "a an the his her 's");
            (is_noun && self.scene.usage.is_colour(colour) && self.lacks_colour(at, colour))
                .then_some((at, colour))
        })
    }

    /// Whether the heading or the clues give the category to someone or something else.
    fn is_mistaken(&self, &(bearer, at, attribute): &Claim, is_asked: bool) -> bool {
        let (scene, word) = (self.scene, &self.sentence.tokens[at]);
        let usage = &scene.usage;
        if usage.is_colour(attribute) {
            return self.lacks_colour(at, attribute);
        }
        let is_person = |it: &Bearer| matches!(it, Bearer::Item(it) if usage.is_people(*it));
        let categories = || scene.puzzle.categories().iter().map(|it| it.id());
        let kept = || categories().filter(|&it| usage.is_kept(it));
        let is_headed =
            |own: CategoryId| usage.name(own).iter().any(|it| usage.is_name_of(attribute, it));
        let known: Vec<_> =
            scene.bearers.iter().filter(|it| it.1 == attribute).map(|it| it.0).collect();
        // With nothing else to go by, it is the people who have an age.
        let is_presumed = is_asked && known.iter().all(is_person) && !kept().any(is_headed);
        match bearer {
            Bearer::Item(own) if usage.is_people(own) => {
                is_asked
                    && !known.contains(&bearer)
                    && (known.contains(&Bearer::Owned(own)) || kept().any(is_headed))
            }
            _ if usage.is_name_of(attribute, word) || Dimension::called(word).is_some() => false,
            Bearer::Item(own) => {
                usage.is_kept(own)
                    && !is_person_noun(word)
                    && !is_headed(own)
                    && !usage.has_two_people()
                    && (known.iter().any(is_person) || is_presumed)
            }
            Bearer::Owned(owner) => {
                let is_listed = usage.is_label(word) || self.item(at).is_some();
                usage.is_people(owner)
                    && (known.contains(&Bearer::Item(owner)) || is_presumed && is_listed)
            }
        }
    }
}

impl Sentence {
    /// Each bearer of the sentence, with the category that it is said to bear.
    pub(super) fn bearers(&self, scene: &Scene) -> Vec<(Bearer, CategoryId)> {
        let claims = Search { scene, sentence: self }.claims().into_iter();
        let is_stated = |it: &Claim| {
            !self.tokens.iter().any(|it| it.is("?"))
                && !scene.usage.is_name_of(it.2, &self.tokens[it.1])
        };
        claims.filter(is_stated).map(|it| (it.0, it.2)).collect()
    }

    /// A word that is given a colour or a measure of something else, and that category.
    pub(crate) fn wrong_bearer(&self, scene: &Scene) -> Option<(usize, CategoryId)> {
        let search = Search { scene, sentence: self };
        let is_asked = self.tokens.iter().any(|it| it.is("?"));
        let claim = search.claims().into_iter().find(|it| search.is_mistaken(it, is_asked));
        claim.map(|it| (it.1, it.2)).or_else(|| search.miscoloured())
    }
}
