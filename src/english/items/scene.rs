//! All that a clue is read against: the categories, and what the text says of them.

use std::ops::Range;

use super::bearers::Bearer;
use super::relations::Verb;
use super::{Mention, Names, Scale, Usage};
use crate::english::layout::Remark;
use crate::english::options::Conventions;
use crate::english::words::lexicon::{ADJECTIVE, Class, FEMALE, FEMALE_NAME, MALE, MALE_NAME};
use crate::english::words::quantity::{self, Quantity};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{sentences, units};
use crate::{CategoryDraft, CategoryId, Draft, Error, ExprKind, ItemId, ListDraft, Puzzle};

/// A category, with the words that introduced it.
#[derive(Debug, Clone)]
pub(crate) struct Listed {
    pub(crate) category: CategoryDraft,
    pub(crate) label: String,
    /// What it orders the rows by, if the text only implies it. Its numbers are then mere places.
    pub(crate) implied: Option<Dimension>,
    /// What its heading says of it, and where that stands in the text.
    pub(crate) remark: Option<Remark>,
    pub(crate) span: Range<usize>,
}

impl From<CategoryDraft> for Listed {
    fn from(category: CategoryDraft) -> Self {
        Self { category, label: String::new(), implied: None, remark: None, span: 0..0 }
    }
}

/// Some of the rows, with a noun of their own: the women, the dance tunes.
#[derive(Debug, Clone)]
pub(crate) struct Group {
    pub(crate) noun: Vec<Token>,
    pub(crate) members: Vec<ItemId>,
}

/// A comparison in the author's own words: "towers over", "arrived … before".
#[derive(Debug, Clone)]
pub(crate) struct Taught {
    pub(crate) category: CategoryId,
    /// The words before an amount, and those after it if it takes one.
    pub(crate) words: (Vec<Token>, Option<Vec<Token>>),
    /// `up`, `down` or `either`.
    pub(crate) way: &'static str,
    pub(crate) is_next: bool,
}

pub(crate) struct Scene {
    /// The categories, with no clues.
    pub(crate) puzzle: Puzzle,
    pub(crate) scales: Vec<Option<Scale>>,
    pub(crate) implied: Vec<CategoryId>,
    pub(crate) remarks: Vec<(CategoryId, Remark, Range<usize>)>,
    pub(crate) names: Names,
    pub(crate) usage: Usage,
    pub(crate) conventions: Conventions,
    pub(crate) groups: Vec<Group>,
    /// Those whom the story calls men or women.
    sexes: Vec<(ItemId, Class)>,
    /// Whom or what the clues give each colour or measure to.
    pub(super) bearers: Vec<(Bearer, CategoryId)>,
    pub(super) verbs: Vec<Verb>,
    /// The stems of the nouns that the story counts its rows by.
    pub(crate) row_nouns: Vec<String>,
    pub(crate) phrases: Vec<Taught>,
    /// The items whose rows always tell the truth, or always lie.
    pub(crate) honesty: Vec<(ItemId, bool)>,
    /// The item of the rows that are chosen, where some are in and some are out.
    pub(crate) selected: Option<ItemId>,
    /// The words of the sentences that say how they are chosen.
    pub(crate) choosing: Vec<Token>,
    /// Whether to be chosen is to be the culprit.
    pub(crate) is_whodunit: bool,
    /// Whether a rule counts those who lie or tell the truth. One who is silent then does neither.
    pub(crate) counts_speakers: bool,
    /// The adjective of "ranked from most productive to least productive".
    pub(crate) ranking: Option<String>,
}

/// One sentence, with its items and quantities found.
pub(crate) struct Sentence {
    pub(crate) tokens: Vec<Token>,
    pub(crate) mentions: Vec<Mention>,
    /// The quantity that starts at each token, and how many it takes.
    pub(crate) quantities: Vec<Option<(Quantity, usize)>>,
    /// Which clue it is part of. A clue does not vouch for its own words.
    pub(crate) clue: usize,
}

impl Sentence {
    pub(crate) fn new(tokens: Vec<Token>, mentions: Vec<Mention>, clue: usize) -> Self {
        let quantities = (0..tokens.len()).map(|at| quantity::read(&tokens[at..])).collect();
        Self { tokens, mentions, quantities, clue }
    }

    /// The words that stand for just one item: its quantities, and then its names.
    pub(super) fn items(&self, scene: &Scene) -> Vec<(Range<usize>, ItemId)> {
        let valued = self.quantities.iter().enumerate().filter_map(|(at, found)| {
            let (found, length) = found.filter(|_| !self.tokens[at].is("one a an"))?;
            let [item] = scene.valued(found)[..] else { return None };
            Some((at..at + length, item))
        });
        let named = self.mentions.iter().filter(|mention| mention.items.len() == 1);
        valued.chain(named.map(|it| (it.tokens.clone(), it.items[0]))).collect()
    }

    /// The mention that the token can only be part of.
    pub(crate) fn firm_at(&self, at: usize) -> Option<&Mention> {
        self.mentions.iter().find(|mention| mention.is_firm && mention.tokens.contains(&at))
    }
}

impl Scene {
    /// Builds the categories, with numbers for months, ranks and whatever else has an order.
    pub(crate) fn of_lists(lists: &[Listed], conventions: Conventions) -> Result<Self, Error> {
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
            if let Some(scale) = scale.as_ref().filter(|it| !it.is_unclear) {
                scale.number(category, plain.as_ref().ok().and_then(|puzzle| numbers(puzzle, at)));
            }
        }
        let puzzle = match plain {
            Ok(puzzle) if *puzzle.draft() == draft => puzzle,
            _ => draft.build()?,
        };
        Ok(Self::new(puzzle, lists, scales, conventions))
    }

    /// The scene of a puzzle that is already made, whose phrases teach its author's words.
    pub(crate) fn of_puzzle(puzzle: &Puzzle, conventions: Conventions) -> Self {
        let draft = puzzle.draft();
        let mut lists: Vec<Listed> = draft.categories.iter().cloned().map(Listed::from).collect();
        let (mut phrases, mut row_nouns) = (Vec::new(), Vec::new());
        for phrase in &draft.phrases {
            let Ok(category) = puzzle.find_category(&phrase.category) else { continue };
            let way = match phrase.role.as_str() {
                "less" | "less by" | "just less" => "down",
                "more" | "more by" | "just more" => "up",
                "next to" | "apart" => "either",
                "row" | "rows" => {
                    row_nouns.extend(tokens_of(&phrase.text).pop().map(|word| word.stem));
                    continue;
                }
                "is not" | "who" => continue,
                _ => {
                    lists[category.index()].label += &format!(" {}", phrase.text);
                    continue;
                }
            };
            let is_next = phrase.role.starts_with("just") || phrase.role == "next to";
            phrases.push(Taught::new(category, &phrase.text, "{}", way, is_next));
        }
        let scales = (0..lists.len()).map(|at| Scale::in_puzzle(puzzle, at)).collect();
        let mut scene = Self::new(puzzle.clone(), &lists, scales, conventions);
        let bound = [(&draft.truthful, true), (&draft.lying, false)];
        for item in puzzle.categories().iter().flat_map(|category| category.items()) {
            let names = |kinds: &[crate::Expr]| kinds.contains(&puzzle.item_expr(item));
            scene.honesty.extend(bound.iter().filter(|it| names(it.0)).map(|it| (item, it.1)));
        }
        draft.story.iter().for_each(|paragraph| scene.usage.hear_story(&tokens_of(paragraph)));
        scene
            .row_nouns
            .iter()
            .chain(&row_nouns)
            .for_each(|it| scene.usage.hear_story(&tokens_of(it)));
        let group = |list: &ListDraft| {
            let members = list.items.iter().map(|member| match member.kind() {
                ExprKind::Name(name) => puzzle.find_item(name).ok(),
                _ => None,
            });
            Some(Group { noun: tokens_of(&list.name), members: members.collect::<Option<_>>()? })
        };
        Self { phrases, row_nouns, groups: draft.lists.iter().filter_map(group).collect(), ..scene }
    }

    fn new(
        puzzle: Puzzle,
        lists: &[Listed],
        mut scales: Vec<Option<Scale>>,
        mut conventions: Conventions,
    ) -> Self {
        let (mut implied, mut remarks) = (Vec::new(), Vec::new());
        for ((listed, scale), category) in lists.iter().zip(&mut scales).zip(puzzle.categories()) {
            if let (Some(kind), Some(scale)) = (listed.implied, scale) {
                (scale.kind, scale.unit) = (kind, scale.unit.filter(|_| kind.is_time()));
                implied.push(category.id());
            }
            remarks
                .extend(listed.remark.clone().map(|it| (category.id(), it, listed.span.clone())));
        }
        if scales[0].as_ref().is_some_and(|scale| scale.kind == Dimension::Position) {
            conventions.sets_apart.get_or_insert(false);
        }
        let mut scene = Self {
            names: Names::new(&puzzle, &scales, &implied),
            usage: Usage::new(&puzzle, lists, &scales),
            puzzle,
            scales,
            implied,
            remarks,
            conventions,
            groups: Vec::new(),
            sexes: Vec::new(),
            bearers: Vec::new(),
            verbs: Vec::new(),
            row_nouns: Vec::new(),
            phrases: Vec::new(),
            honesty: Vec::new(),
            selected: None,
            choosing: Vec::new(),
            is_whodunit: false,
            counts_speakers: false,
            ranking: None,
        };
        scene.hear_headings();
        scene
    }

    /// Whether the text numbers this category from the top.
    pub(crate) fn runs_downwards(&self, category: CategoryId) -> bool {
        self.scales[category.index()].as_ref().is_some_and(Scale::may_be_stacked)
            && self.conventions.downwards.iter().any(|word| self.usage.is_name_of(category, word))
    }

    pub(crate) fn scales(&self) -> impl Iterator<Item = (CategoryId, &Scale)> {
        let all = self.puzzle.categories().iter().zip(&self.scales);
        all.filter_map(|(category, scale)| Some((category.id(), scale.as_ref()?)))
    }

    /// The categories whose items are people.
    pub(crate) fn people(&self) -> impl Iterator<Item = CategoryId> {
        self.puzzle.categories().iter().map(|it| it.id()).filter(|&it| self.usage.is_people(it))
    }

    pub(crate) fn item_at(&self, category: CategoryId, at: usize) -> Option<ItemId> {
        self.puzzle[category].items().nth(at)
    }

    /// Whether the item stands for one row.
    pub(crate) fn names_row(&self, item: ItemId) -> bool {
        self.puzzle[item].rows().max == 1
    }

    /// Whether the word is a currency, and the lists have only others.
    pub(crate) fn is_foreign_money(&self, word: &Token) -> bool {
        let Some(currency) = units::currency(&word.text) else { return false };
        let names = self
            .puzzle
            .items()
            .iter()
            .map(|it| it.name())
            .chain(self.puzzle.categories().iter().map(|it| it.name()));
        let words: Vec<_> =
            names.filter(|it| !it.chars().all(char::is_alphabetic)).flat_map(tokens_of).collect();
        let mut own = words.iter().filter_map(|it| units::currency(&it.text)).peekable();
        own.peek().is_some() && own.all(|it| it != currency)
    }

    /// The items whose value is this quantity.
    pub(crate) fn valued(&self, found: Quantity) -> Vec<ItemId> {
        let measure = found.unit.map(|unit| unit.measure);
        let has_measure = |scale: &Scale| scale.unit.map(|unit| unit.measure) == measure;
        let is_claimed = measure.is_some() && self.scales().any(|(_, scale)| has_measure(scale));
        let scales = self.scales().filter(|(category, scale)| {
            let is_place = self.implied.contains(category)
                && (measure.is_some() || scale.kind > Dimension::Series);
            !is_place && (!is_claimed || scale.unit.is_some())
        });
        let items = scales.filter_map(|(category, scale)| {
            let value = scale.value_of(found)?;
            self.item_at(category, scale.values.iter().position(|own| *own == value)?)
        });
        items.collect()
    }

    /// Finds the items of a sentence, with its typos mended if it is a clue's.
    pub(crate) fn sentence(&self, tokens: &[Token], clue: Option<usize>) -> Sentence {
        let mut tokens = tokens.to_vec();
        if clue.is_some() {
            self.names.mend(&mut tokens, &self.usage);
        }
        tokens
            .iter_mut()
            .filter(|it| Some(&it.text) == self.ranking.as_ref())
            .for_each(|it| it.class |= ADJECTIVE);
        let mentions = self.names.find(&tokens, &self.usage);
        Sentence::new(tokens, mentions, clue.unwrap_or(usize::MAX))
    }

    /// The sentences of a clue that stands alone.
    pub(crate) fn sentences(&self, text: &str, clue: usize) -> Vec<Sentence> {
        let mut words = tokens_of(text);
        let shortened = sentences::shortened(self.puzzle.items().iter().map(|item| item.name()));
        sentences::drop_abbreviating_stops(&mut words, &shortened);
        sentences::split(&words).into_iter().map(|it| self.sentence(it, Some(clue))).collect()
    }

    /// Learns how a clue's sentence speaks of the categories.
    pub(crate) fn hear(&mut self, sentence: &Sentence) {
        let mut named = vec![None; sentence.tokens.len()];
        for (words, item) in sentence.items(self) {
            named[words].fill(Some(self.puzzle[item].category()));
        }
        self.hear_clue_verbs(sentence);
        self.usage.hear_clue(sentence.clue, &sentence.tokens, &named);
        for borne in sentence.bearers(self) {
            if !self.bearers.contains(&borne) {
                self.bearers.push(borne);
            }
        }
        let says = |words| sentence.tokens.iter().any(|word| word.is(words));
        self.conventions.marks_direct |= says("directly immediately immediate");
        self.conventions.marks_loose |= says("somewhere anywhere")
            || sentence
                .tokens
                .windows(4)
                .any(|it| it[0].is("on") && it[2].is("left right") && it[3].is("of or"));
    }

    /// The group that a noun stands for. "Mr" and "boy" stand for the men.
    pub(crate) fn group(&self, word: &Token) -> Option<&Group> {
        let sex = word.class & (MALE | FEMALE);
        self.groups.iter().find(|group| {
            let is_all = |noun: &Token| {
                noun.has(sex)
                    && self.groups.iter().filter(|it| it.noun.iter().any(|it| it.has(sex))).count()
                        == 1
            };
            group.noun.last().is_some_and(|noun| noun.stem == word.stem || is_all(noun))
        })
    }

    /// The sex that an item's first name shows.
    pub(crate) fn sex_of(&self, item: ItemId) -> Option<Class> {
        let first = tokens_of(self.puzzle[item].name()).into_iter().next()?;
        let is = |sex, name| first.has(sex | name).then_some(sex);
        let by_name = is(FEMALE, FEMALE_NAME).or(is(MALE, MALE_NAME));
        let told = self.sexes.iter().find(|it| it.0 == item).map(|it| it.1);
        told.or(by_name).filter(|_| self.usage.is_person_item(item))
    }

    /// Whether someone is known to be of another sex than this.
    pub(crate) fn has_other_sex(&self, sex: Class) -> bool {
        let mut items = self.puzzle.categories().iter().flat_map(|it| it.items());
        items.any(|it| self.sex_of(it).is_some_and(|own| own != sex))
    }

    /// Learns from "two women named Kim and Lee".
    pub(crate) fn hear_sexes(&mut self, sentence: &Sentence) {
        let mut sex = None;
        for (at, word) in sentence.tokens.iter().enumerate() {
            match sentence.firm_at(at) {
                Some(name) => self.sexes.extend(sex.map(|sex| (name.items[0], sex))),
                None if word.is("named called are and , : ( -") => {}
                None => {
                    let is_counted = at > 0 && sentence.quantities[at - 1].is_some();
                    sex = Some(word.class & (MALE | FEMALE)).filter(|&it| it != 0 && is_counted);
                }
            }
        }
    }
}

impl Taught {
    /// A phrase that has `slot` where its amount goes.
    pub(crate) fn new(
        category: CategoryId,
        text: &str,
        slot: &str,
        way: &'static str,
        is_next: bool,
    ) -> Self {
        let words = match text.split_once(slot) {
            Some((before, after)) => (tokens_of(before), Some(tokens_of(after))),
            None => (tokens_of(text), None),
        };
        Self { category, words, way, is_next }
    }
}
