//! Which words go with which category: by its name, by its topic in the lexicon, or because the
//! puzzle's own text uses them for it. A word that goes with none is not accounted for.

use std::collections::{HashMap, HashSet};

use super::{Listed, Scale};
use crate::english::words::among;
use crate::english::words::lexicon::*;
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, ends_phrase, tokens_of};
use crate::{CategoryId, ItemId, Puzzle};

/// The job of a word beside an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Verb,
    Preposition,
    /// A noun of a row: "the cat *owner*".
    Row,
    /// A noun of a thing, and so never of a person: "a *bouquet* of lilies".
    Thing,
    /// One that the dictionary alone does not vouch for: "tea for *lunch*".
    Aside,
}

struct Wording {
    /// Its name.
    name: Vec<Token>,
    /// The sentence that introduced it, and the phrases of its author.
    label: Vec<Token>,
    topics: Vec<&'static Topic>,
    is_strict: bool,
    /// Whether its name gives it a topic, so that the lexicon knows the usual words for it.
    is_topical: bool,
    /// Whether its items are colours.
    is_colour: bool,
    /// The nouns that follow its items, each with its clue.
    nouns: Vec<(usize, Token)>,
    /// The clues that have a person live, sit or stay at one of its items.
    placings: Vec<usize>,
    /// Whether its items are people, whom a verb relates a row to and does not give to it.
    is_people: bool,
    /// The clues that join it to a row by a verb of the lexicon.
    usual: Vec<usize>,
    /// For each mention of it in a clue, whether a word of its name follows, as in "red hair".
    named: Vec<bool>,
}

#[derive(Default)]
pub(crate) struct Usage {
    categories: Vec<Wording>,
    of_item: Vec<CategoryId>,
    story: HashSet<String>,
    /// For each root, the clues that use it, and the category that it then stands by.
    uses: HashMap<String, Vec<(usize, Option<CategoryId>)>>,
}

fn has_root(words: &[Token], word: &Token) -> bool {
    words.iter().flat_map(Token::roots).any(|known| word.roots().any(|root| root == known))
}

pub(crate) fn is_person_noun(word: &Token) -> bool {
    word.has(PERSON | HOLDER | KIN | SERVED) && !word.is_past() || word.marks.any("p")
}

impl Wording {
    fn new(listed: &Listed, scale: Option<&Scale>) -> Self {
        let name = tokens_of(&listed.category.name);
        let affixes = scale.iter().flat_map(|scale| &scale.affixes);
        let mut label =
            tokens_of(&affixes.fold(listed.label.clone(), |label, affix| label + " " + affix));
        label.retain(|word| word.is_word() && !word.is("person people has have"));
        let items: Vec<_> =
            listed.category.items.iter().take(12).map(|it| tokens_of(&it.name)).collect();
        let most = |test: &dyn Fn(&Token) -> bool| {
            2 * items.iter().filter(|words| words.iter().any(test)).count() > items.len()
        };
        let head = name
            .iter()
            .rfind(|word| word.is_plain() && !word.has(PLAIN) && !word.is("genre genres"));
        // "Doctor Black" is a name, and no job.
        let is_titled = items.iter().all(|words| words.len() > 1);
        let is_named = |topic: &Topic| head.is_some_and(|head| topic.is_named_by(head));
        let topics = LEXICON.topics.iter().filter(|topic| match Dimension::named(topic.name) {
            Some(dimension) => scale.is_some_and(|scale| scale.kind == dimension),
            None if topic.name == "nationality" && most(&|word| word.has(PEOPLE)) => true,
            None if topic.name == "job"
                && most(&|word| word.marks.any("p") && !word.capital && !word.marks.any("A")) =>
            {
                true
            }
            None => {
                name.iter().any(|word| topic.is_named_by(word))
                    || most(&|word| {
                        word.marks.any(topic.mark)
                            && !(word.capital && word.has(TITLE) && is_titled)
                    })
            }
        });
        let topics: Vec<_> = topics.collect();
        let is_proper = most(&|word| word.capital);
        let is_people = scale.is_none()
            && (most(&|word| word.has(FIRST_NAME | TITLE))
                || head.is_some_and(|head| is_proper && is_person_noun(head))
                || topics.iter().any(|it| is_named(it) && matches!(it.name, "name" | "job"))
                || head.is_some_and(|head| head.is("nationality nationalities")));
        let is_strict = topics.iter().any(|topic| topic.is_strict && is_named(topic));
        let is_topical =
            scale.is_none() && !is_people && topics.iter().any(|topic| is_named(topic));
        let is_colour = scale.is_none() && !is_people && topics.iter().any(|it| it.name == "color");
        let (usual, named, nouns, placings) = Default::default();
        Self {
            name,
            label,
            topics,
            is_strict,
            is_topical,
            is_colour,
            nouns,
            placings,
            is_people,
            usual,
            named,
        }
    }

    /// If its items are colours, the words of its name that say of what.
    fn coloured(&self) -> Option<&[Token]> {
        let (last, thing) = self.name.split_last()?;
        let thing = &thing[thing.iter().take_while(|word| word.has(PLAIN)).count()..];
        last.is("color colour colors colours").then_some(thing)
    }

    fn is_called(&self, word: &Token) -> bool {
        has_root(&self.name, word) || has_root(&self.label, word)
    }
}

impl Usage {
    pub(crate) fn new(puzzle: &Puzzle, lists: &[Listed], scales: &[Option<Scale>]) -> Self {
        let categories =
            lists.iter().zip(scales).map(|(it, scale)| Wording::new(it, scale.as_ref()));
        let of_item = puzzle.items().iter().map(|item| item.category()).collect();
        Self { categories: categories.collect(), of_item, ..Self::default() }
    }

    pub(crate) fn hear_story(&mut self, words: &[Token]) {
        let plain = words.iter().filter(|word| word.is_plain() || word.may_be_verb());
        self.story.extend(plain.flat_map(Token::roots).map(String::from));
    }

    /// Learns from one sentence of a clue, where `named` has the category of each token that
    /// names one item.
    pub(crate) fn hear_clue(&mut self, clue: usize, words: &[Token], named: &[Option<CategoryId>]) {
        let passes = |word: &Token| {
            word.is_plain() || word.has(PREPOSITION) || word.is("a an the his her by as 's is")
        };
        for (at, word) in words.iter().enumerate() {
            let mut after = (at + 1..words.len())
                .take(5)
                .take_while(|&it| passes(&words[it]) || named[it].is_some());
            let mut before =
                (0..at).rev().take(2).take_while(|&it| words[it].is_plain() || named[it].is_some());
            if let Some(category) = named[at].filter(|_| at == 0 || named[at - 1] != named[at]) {
                let wording = &mut self.categories[category.index()];
                let next = (at..words.len()).find(|&it| named[it] != named[at]);
                wording.named.push(next.is_some_and(|it| has_root(&wording.name, &words[it])));
                let noun = next.filter(|&it| named[it].is_none()).map(|it| &words[it]);
                let noun = noun.filter(|it| {
                    let is_bare = !it.is_plural() && !it.is_past() && !it.is_gerund();
                    it.is_plain() && is_bare && !is_person_noun(it)
                });
                wording.nouns.extend(noun.map(|it| (clue, it.clone())));
            }
            if named[at].is_some() || !word.is_word() {
                continue;
            }
            let (next, last) = (after.find_map(|it| named[it]), before.find_map(|it| named[it]));
            if let Some(wording) = next.map(|category| &mut self.categories[category.index()])
                && word.may_be_verb()
                && (word.has(HOLDING) || wording.topics.iter().any(|topic| topic.is_done_by(word)))
            {
                wording.usual.push(clue);
            }
            let follows_person = at > 0
                && (words[at - 1].is("who") || named[at - 1].is_some_and(|it| self.is_people(it)));
            if let Some(category) = next.filter(|_| follows_person && word.has(POSTURE)) {
                self.categories[category.index()].placings.push(clue);
            }
            let is_noun = word.is_plain() && (is_person_noun(word) || next.is_none());
            for root in word.roots() {
                let near = [next, last.filter(|_| is_noun)];
                self.uses
                    .entry(root.into())
                    .or_default()
                    .extend(near.map(|category| (clue, category)));
            }
        }
    }

    /// Whether the word is part of the name of any category.
    pub(crate) fn is_label(&self, word: &Token) -> bool {
        self.categories.iter().any(|wording| has_root(&wording.name, word))
    }

    pub(crate) fn is_name_of(&self, category: CategoryId, word: &Token) -> bool {
        has_root(&self.categories[category.index()].name, word)
    }

    /// Whether the word brought in the rows, or some other list of people.
    pub(crate) fn calls_rows(&self, word: &Token) -> bool {
        let mut all = self.categories.iter().enumerate();
        all.any(|(at, it)| (at == 0 || it.is_people) && it.is_called(word))
    }

    /// Whether there is a word at this place that stands for a list of things.
    pub(crate) fn names_list(&self, tokens: &[Token], at: usize) -> bool {
        let Some(word) = tokens.get(at) else { return false };
        word.is_plain()
            && !word.has(PERSON | PLAIN)
            && self.categories.iter().any(|it| !it.is_people && has_root(&it.name, word))
            && ends_phrase(tokens, at)
    }

    /// Whether the word says that a row has no item of some list, as "petless" does.
    pub(crate) fn is_lack(&self, word: &Token) -> bool {
        let base = word.text.strip_suffix("less").filter(|it| it.len() > 2);
        base.is_some_and(|it| self.is_label(&Token::new(it.into(), 0..0)))
    }

    pub(crate) fn name(&self, category: CategoryId) -> &[Token] {
        &self.categories[category.index()].name
    }

    /// Whether the story or the words that introduce some category have it.
    pub(crate) fn is_told(&self, word: &Token) -> bool {
        self.is_told_in_story(word) || self.categories.iter().any(|wording| wording.is_called(word))
    }

    pub(super) fn is_told_in_story(&self, word: &Token) -> bool {
        word.roots().any(|root| self.story.contains(root))
    }

    fn other_uses(
        &self,
        word: &Token,
        clue: usize,
    ) -> impl Iterator<Item = (usize, Option<CategoryId>)> {
        let uses = word.roots().filter_map(|root| self.uses.get(root)).flatten();
        uses.copied().filter(move |(other, _)| *other != clue)
    }

    /// Whether the story or another clue has it.
    pub(crate) fn is_familiar(&self, word: &Token, clue: usize) -> bool {
        self.is_told(word) || self.other_uses(word, clue).next().is_some()
    }

    pub(crate) fn is_people(&self, category: CategoryId) -> bool {
        self.categories[category.index()].is_people
    }

    pub(crate) fn is_job(&self, category: CategoryId) -> bool {
        self.has_topic(category, "job")
    }

    pub(crate) fn has_topic(&self, category: CategoryId, topic: &str) -> bool {
        self.categories[category.index()].topics.iter().any(|it| it.name == topic)
    }

    pub(crate) fn category_of(&self, item: ItemId) -> CategoryId {
        self.of_item[item.index()]
    }

    pub(crate) fn is_person_item(&self, item: ItemId) -> bool {
        self.of_item.get(item.index()).is_some_and(|&category| self.is_people(category))
    }

    /// Whether each row has two people, as a lawyer and a client, so that one may act on the other.
    pub(crate) fn has_two_people(&self) -> bool {
        let is_someone = |it: &&Wording| {
            it.is_people
                && !it.topics.iter().any(|topic| matches!(topic.name, "job" | "nationality"))
        };
        let people: Vec<_> = self.categories.iter().filter(is_someone).collect();
        let is_part_of_name =
            |it: &&&Wording| it.name.iter().any(|word| word.is("first last surname surnames"));
        people.len() > 1 && people.iter().filter(is_part_of_name).count() + 1 < people.len()
    }

    /// Whether the clues always put a word of the category's name after its items.
    pub(crate) fn is_always_named(&self, category: CategoryId) -> bool {
        let named = &self.categories[category.index()].named;
        !named.is_empty() && named.iter().all(|&is_named| is_named)
    }

    /// Whether the word is the very verb of the category's topic, as "drinks" is.
    pub(crate) fn is_own_verb(&self, category: CategoryId, word: &Token) -> bool {
        let wording = &self.categories[category.index()];
        wording.is_strict && wording.topics.iter().any(|topic| topic.is_done_by(word))
    }

    /// If the category is the colour of something, the words that say of what.
    pub(crate) fn coloured(&self, category: CategoryId) -> &[Token] {
        self.categories[category.index()].coloured().unwrap_or_default()
    }

    pub(crate) fn is_colour(&self, category: CategoryId) -> bool {
        self.categories[category.index()].is_colour
    }

    /// The words for what has these colours: those of the heading, or else of the other clues.
    pub(super) fn colour_bearers(&self, category: CategoryId, clue: usize) -> Vec<Token> {
        let wording = &self.categories[category.index()];
        let is_thing =
            |it: &&Token| it.is_plain() && !it.has(PLAIN) && !it.stem.starts_with("colo");
        let named: Vec<_> = wording.name.iter().filter(is_thing).cloned().collect();
        let others = wording.nouns.iter().filter(|it| it.0 != clue).map(|it| &it.1);
        if named.is_empty() { others.filter(is_thing).cloned().collect() } else { named }
    }

    /// Whether its items are things that people have, as pets are.
    pub(super) fn is_kept(&self, category: CategoryId) -> bool {
        let wording = &self.categories[category.index()];
        wording.is_topical
            && (!wording.usual.is_empty() || wording.name.iter().any(|it| it.is("pet pets")))
            && self.categories.iter().any(|it| it.is_people)
    }

    /// Whether the dictionary has the word under the topic of some category.
    pub(crate) fn is_like_items(&self, word: &Token) -> bool {
        self.categories.iter().flat_map(|it| &it.topics).any(|it| word.marks.any(it.mark))
    }

    /// Whether it is a word of some category's topic, as "animal" and "adopted" are of pets.
    pub(crate) fn is_topic(&self, word: &Token) -> bool {
        self.is_label(word)
            || self.categories.iter().flat_map(|it| &it.topics).any(|it| it.has(word))
    }

    /// Whether the word points to the category: by its name, by its topic or introduction, or by other
    /// clues.
    pub(crate) fn cues(&self, category: CategoryId, word: &Token, clue: usize) -> [bool; 3] {
        let wording = &self.categories[category.index()];
        let is_idle =
            word.has(RESERVED) && !word.may_be_verb() && !word.is("first last") || word.has(PLAIN);
        [
            has_root(&wording.name, word),
            !is_idle && has_root(&wording.label, word)
                || wording.topics.iter().any(|topic| topic.has(word)),
            self.other_uses(word, clue).any(|(_, other)| other == Some(category)),
        ]
    }

    /// Whether the word may stand by an item of the category without changing what is said.
    pub(crate) fn accounts_for(
        &self,
        category: CategoryId,
        word: &Token,
        role: Role,
        clue: usize,
        is_measure: bool,
    ) -> bool {
        let wording = &self.categories[category.index()];
        let [_, is_of_topic, is_tied] = self.cues(category, word, clue);
        let is_called = wording.is_called(word);
        let is_someone = is_person_noun(word) && !word.capital;
        let is_contrary = |word: &Token| word.has(CONTRARY) && !word.has(HOLDING | HOLDER);
        let is_unrivalled = || {
            let uses: Vec<_> = self.other_uses(word, clue).map(|(other, _)| other).collect();
            wording.usual.iter().all(|other| *other == clue || uses.contains(other))
        };
        let is_familiar = self.is_familiar(word, clue);
        match role {
            Role::Preposition if word.is("from") => {
                !wording.name.iter().any(|it| it.is("destination destinations"))
            }
            Role::Preposition if word.is("to") => {
                !wording.name.iter().any(|it| it.is("origin origins hometown hometowns birthplace"))
            }
            Role::Preposition => !word.is("via") || is_familiar,
            Role::Thing
                if is_someone
                    && !wording.is_people
                    && !wording.name.iter().any(|it| it.stem == word.stem)
                    && (!word.marks.any("a") || word.has(PERSON)) =>
            {
                false
            }
            _ if is_called => true,
            // In "Dislikes: peas, kale", one who likes peas does not have that item.
            Role::Verb
                if word.is("like likes liked love loves enjoys prefers")
                    && wording.label.iter().chain(&wording.name).any(is_contrary) =>
            {
                false
            }
            Role::Verb
                if word.roots().any(|root| among(root, "pay spend cost"))
                    && wording.name.iter().any(|it| it.has(REMAINDER)) =>
            {
                false
            }
            // A hat is no shirt, and a dog house no dog.
            Role::Thing
                if wording.is_strict
                    && (word.marks.any("G")
                        && wording
                            .name
                            .iter()
                            .any(|it| it.marks.any("G") && !it.is("clothing costume outfit"))
                        || word.has(STEP) && !is_of_topic) =>
            {
                false
            }
            _ if is_of_topic => true,
            // "Red hair" is not the colour of a house, however often the text speaks of hair.
            Role::Thing
                if wording.coloured().is_some_and(|it| !it.is_empty())
                    && word.marks.any("n")
                    && !word.has(PLAIN | STEP)
                    && !word.marks.any("aGV") =>
            {
                false
            }
            _ if word.has(KIN) && !(role == Role::Verb && word.has(DOING))
                || word.marks.any("k")
                    && !word.has(PERSON)
                    && !self.categories[0].is_called(word) =>
            {
                false
            }
            _ if is_contrary(word) => is_familiar && is_unrivalled(),
            _ if self.is_told(word)
                || word.has(PLAIN | NAMING)
                || word.has(TITLE) && word.capital =>
            {
                true
            }
            _ if is_measure && (word.has(STEP) || is_familiar) => true,
            Role::Verb
                if word.has(HOLDING)
                    || word.has(POSTURE) && word.has(DOING) && !wording.is_strict =>
            {
                true
            }
            // Where the lexicon or the clues have a verb for it, another may mean something else.
            Role::Verb
                if word.has(DOING)
                    && !wording.is_topical
                    && !wording.is_strict
                    && wording.placings.iter().filter(|it| **it != clue).count() < 2 =>
            {
                true
            }
            // In "drives the black car", the verb is that of what is black.
            Role::Verb
                if wording.coloured().is_some_and(<[Token]>::is_empty)
                    && self
                        .categories
                        .iter()
                        .flat_map(|it| &it.topics)
                        .any(|it| it.is_done_by(word)) =>
            {
                true
            }
            Role::Verb => is_tied && (word.has(DOING) || is_unrivalled()),
            _ if is_familiar => true,
            Role::Aside => false,
            _ if word.has(PERSON | HOLDER | STEP | SERVED) => true,
            Role::Row if wording.is_topical && is_someone && word.roots().count() > 1 => false,
            // A bare colour is that of whatever the clues agree on.
            _ if wording.coloured().is_some_and(<[Token]>::is_empty) => {
                word.marks.any("npa")
                    && (role == Role::Row || wording.nouns.iter().all(|it| it.0 == clue))
            }
            Role::Thing if wording.is_topical && !word.marks.any("a") => false,
            _ => !wording.is_strict && (word.marks.any("npa") || word.has(DOING)),
        }
    }
}
