//! The words of one puzzle: its items in all their forms, and what points to each category.

use std::collections::{HashMap, HashSet};

use super::{DefinedPhrase, Fit, Scale};
use crate::english::words::classes::{FUNCTION, LOGIC, PERSON, TITLE, VERB};
use crate::english::words::comparatives::Dimension;
use crate::english::words::sexes::{self, Sex};
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{open_classes, peoples, units};
use crate::{CategoryId, Expr, ExprKind, ItemId, Puzzle};

pub(crate) struct Vocabulary {
    pub(crate) puzzle: Puzzle,
    scales: Vec<Option<Scale>>,
    /// For each category, the stems of the words that name it.
    names: Vec<Vec<String>>,
    /// For each category, whether its items are the names of the rows' people.
    people: Vec<bool>,
    /// The categories whose items were seen before a noun for a person, as in "the horse keeper".
    pub(super) compounded: HashSet<CategoryId>,
    /// The categories whose numbers were seen after their name, as in "flight 233".
    pub(super) labelled: HashSet<CategoryId>,
    /// Items by their tokens run together, as written and as stems.
    pub(super) forms: HashMap<String, Vec<(ItemId, Fit)>>,
    pub(super) stems: HashMap<String, Vec<ItemId>>,
    /// The stem of each longer name's last word, or rare first one, with its item if no other has it.
    pub(super) heads: HashMap<String, Option<ItemId>>,
    /// The whole names, in order, for mending typos.
    pub(super) spellings: Vec<(String, ItemId)>,
    /// The most tokens in an item.
    pub(super) longest: usize,
    /// The pairs of stems that stand side by side in the name of a category.
    pub(super) name_pairs: HashSet<(String, String)>,
    /// For a stem, the categories beside whose items it was seen.
    pub(super) company: HashMap<String, Vec<CategoryId>>,
    /// The stems that the story or a description shows to be the puzzle's own words.
    pub(super) attested: HashSet<String>,
    /// The words that stand more than once in the text, and so are no slips.
    pub(super) repeated: HashSet<String>,
    /// The comparatives and the words of degree that the clues use.
    pub(super) comparing: HashSet<String>,
    /// Whether the story names someone who is in no list, and whom "he" or "she" may mean.
    pub(super) has_host: bool,
    /// The points of the compass at the left and the right end of the row.
    pub(super) compass: Option<[String; 2]>,
    /// The items whose rows always lie, and those whose rows always tell the truth.
    bound: [Vec<ItemId>; 2],
    pub(crate) phrases: Vec<DefinedPhrase>,
}

/// Adds a token to a key. Only numbers are kept apart, so that "F-150" is `f150`.
pub(super) fn extend_key(key: &mut String, word: &str) {
    let is_digit = |letter: char| letter.is_ascii_digit();
    if key.ends_with(is_digit) && word.starts_with(is_digit) {
        key.push(' ');
    }
    if word != "." {
        key.push_str(word);
    }
}

fn key_of<'t>(words: impl IntoIterator<Item = &'t String>) -> String {
    let mut key = String::new();
    words.into_iter().for_each(|word| extend_key(&mut key, word));
    key
}

impl Vocabulary {
    /// `labels` are the words that introduced each category's list.
    pub(crate) fn new(puzzle: Puzzle, scales: Vec<Option<Scale>>, labels: &[&str]) -> Self {
        let mut vocabulary = Self {
            phrases: DefinedPhrase::all_of(&puzzle),
            puzzle: puzzle.clone(),
            scales,
            names: Vec::new(),
            people: Vec::new(),
            compounded: HashSet::new(),
            labelled: HashSet::new(),
            forms: HashMap::new(),
            stems: HashMap::new(),
            heads: HashMap::new(),
            spellings: Vec::new(),
            longest: 1,
            name_pairs: HashSet::new(),
            company: HashMap::new(),
            attested: HashSet::new(),
            repeated: HashSet::new(),
            comparing: HashSet::new(),
            has_host: false,
            compass: None,
            bound: Default::default(),
        };
        for category in puzzle.categories() {
            let label = labels.get(category.id().index()).unwrap_or(&"");
            vocabulary.add_names(category.id(), label);
        }
        vocabulary.find_people();
        vocabulary.add_items();
        vocabulary.learn_phrases();
        let named = |items: &Vec<Expr>| {
            items.iter().filter_map(|item| vocabulary.item_named(item)).collect()
        };
        vocabulary.bound = [&puzzle.draft().lying, &puzzle.draft().truthful].map(named);
        vocabulary
    }

    /// The vocabulary of a puzzle that is already built.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let scales =
            (0..puzzle.categories().len()).map(|at| Scale::in_puzzle(puzzle, at)).collect();
        Self::new(puzzle.clone(), scales, &[])
    }

    fn add_names(&mut self, category: CategoryId, label: &str) {
        let name = tokens_of(&spaced(self.puzzle[category].name()));
        let mut stems = self.scale(category).map_or_else(Vec::new, |scale| scale.affixes.clone());
        let label = tokens_of(label);

        for words in [name, label] {
            let pairs = words.windows(2).map(|pair| (pair[0].stem.clone(), pair[1].stem.clone()));
            self.name_pairs.extend(pairs);
            let words = words.into_iter().filter(|word| word.is_word() && !word.has(FUNCTION));
            stems.extend(words.map(|word| word.stem));
        }
        self.attested.extend(stems.iter().cloned());
        self.names.push(stems);
    }

    fn learn_phrases(&mut self) {
        for phrase in &self.puzzle.draft().phrases {
            let Ok(category) = self.puzzle.find_category(&phrase.category) else { continue };
            for word in tokens_of(&phrase.text).into_iter().filter(Token::is_content) {
                self.attested.insert(word.stem.clone());
                match phrase.role.as_str() {
                    "name" | "unit" | "units" => self.names[category.index()].push(word.stem),
                    _ => self.company.entry(word.stem).or_default().push(category),
                }
            }
        }
    }

    fn find_people(&mut self) {
        let puzzle = &self.puzzle;
        let names = puzzle.categories().iter().map(|category| {
            let is_proper =
                category.items().all(|item| puzzle[item].name().starts_with(char::is_uppercase));
            if is_proper { tokens_of(&spaced(category.name())) } else { Vec::new() }
        });
        let names: Vec<_> = names.collect();
        let is_plain = |word: &Token| {
            word.is("name names person people who first last surname surnames forename forenames given christian")
        };
        self.people =
            names.iter().map(|name| !name.is_empty() && name.iter().all(is_plain)).collect();
        let first = names.iter().position(|name| name.last().is_some_and(|word| word.has(PERSON)));
        if let Some(first) = first.filter(|_| !self.people.contains(&true)) {
            self.people[first] = true;
        }
    }

    fn add_items(&mut self) {
        let puzzle = self.puzzle.clone();
        let own = puzzle.categories().iter().filter(|category| category.source().is_none());
        let mut parts: HashMap<String, Option<ItemId>> = HashMap::new();
        for category in own {
            let items: Vec<_> =
                category.items().map(|item| (item, tokens_of(puzzle[item].name()))).collect();
            let is_shared = |end: fn(&[Token]) -> Option<&Token>| {
                let text =
                    |tokens| end(tokens).filter(|word| word.is_word()).map(|word| &word.stem);
                items.len() > 1
                    && items.iter().all(|(_, tokens)| {
                        tokens.len() > 1
                            && text(tokens).is_some()
                            && text(tokens) == text(&items[0].1)
                    })
            };
            let is_counted =
                self.scale(category.id()).is_some_and(|scale| !scale.written.is_empty());
            let shortest = if self.is_people(category.id()) { 1 } else { 2 };
            let shares_last = !is_counted && is_shared(<[Token]>::last);
            for (item, tokens) in &items {
                self.add_form(tokens, *item, Fit::Exact);
                self.longest = self.longest.max(tokens.len().min(24) + 1);
                match tokens.as_slice() {
                    _ if is_counted => continue,
                    [word] => self.add_kindred(&word.text, *item, category.id()),
                    [article, rest @ ..] if article.is("the a an") => {
                        self.add_form(rest, *item, Fit::NumberForm)
                    }
                    [rest @ .., _] if shares_last => self.add_form(rest, *item, Fit::NumberForm),
                    _ => {}
                }
                self.spellings.push((key_of(tokens.iter().map(|token| &token.text)), *item));
                let ends = match tokens.as_slice() {
                    [first, .., last] => [Some(first).filter(|it| it.class == 0), Some(last)],
                    _ => [None; 2],
                };
                for head in ends.into_iter().flatten() {
                    if head.is_word()
                        && !head.capital
                        && !self.names_any(head)
                        && !head.has(FUNCTION | LOGIC | PERSON)
                    {
                        let owner = self.heads.entry(head.stem.clone());
                        owner.and_modify(|owner| *owner = None).or_insert(Some(*item));
                    }
                }
                for word in
                    tokens.iter().filter(|word| word.is_word() && word.text.len() > shortest)
                {
                    let names =
                        tokens.len() > 1 && word.capital && !word.has(FUNCTION | LOGIC | TITLE);
                    let owner = parts.entry(word.text.clone()).or_insert(Some(*item));
                    *owner = owner.filter(|owner| names && owner == item);
                }
            }
        }
        // The English are British, where they are not listed themselves.
        if let Some(british) = self.forms.get("briton").cloned() {
            for word in peoples::kindred("english").into_iter().flatten().skip(2) {
                self.forms.entry(word.into()).or_insert_with(|| british.clone());
            }
        }
        for (word, item) in parts {
            if let Some(item) = item.filter(|_| !self.forms.contains_key(&word)) {
                self.forms.insert(word, vec![(item, Fit::Part)]);
            }
        }
    }

    fn add_form(&mut self, tokens: &[Token], item: ItemId, fit: Fit) {
        let key = key_of(tokens.iter().map(|token| &token.text));
        self.forms.entry(key).or_default().push((item, fit));
        self.stems.entry(key_of(tokens.iter().map(|token| &token.stem))).or_default().push(item);
    }

    /// The other words for a people, a month or a day.
    fn add_kindred(&mut self, word: &str, item: ItemId, category: CategoryId) {
        let kind = self.scale(category).map(|scale| scale.kind);
        let others: Vec<&str> = match kind {
            Some(Dimension::Month | Dimension::Day) => units::spellings(word).collect(),
            _ => peoples::kindred(word).into_iter().flatten().collect(),
        };
        for other in others.into_iter().filter(|&other| other != word) {
            self.forms.entry(other.into()).or_default().push((item, Fit::NumberForm));
            self.spellings.push((other.into(), item));
        }
    }

    pub(crate) fn scale(&self, category: CategoryId) -> Option<&Scale> {
        self.scales[category.index()].as_ref()
    }

    pub(crate) fn scales(&self) -> impl Iterator<Item = (CategoryId, &Scale)> {
        self.categories().filter_map(|category| Some((category, self.scale(category)?)))
    }

    pub(crate) fn categories(&self) -> impl Iterator<Item = CategoryId> {
        self.puzzle.categories().iter().map(|category| category.id())
    }

    pub(crate) fn category_of(&self, token: &Token) -> Option<CategoryId> {
        token.mention.as_ref().map(|mention| self.puzzle[mention.item].category())
    }

    /// Whether the word is in the category's name.
    pub(crate) fn names(&self, word: &Token, category: CategoryId) -> bool {
        let names = &self.names[category.index()];
        // "The keeper" is the one who keeps.
        let deed = word.text.strip_suffix("er").filter(|_| word.has(PERSON));
        let deed = deed.or_else(|| open_classes::noun_of(&word.text));
        names.contains(&word.stem) || deed.is_some_and(|deed| names.iter().any(|name| name == deed))
    }

    pub(crate) fn names_category_of(&self, word: &Token, item: &Token) -> bool {
        self.category_of(item).is_some_and(|own| self.names(word, own))
    }

    pub(crate) fn names_any(&self, word: &Token) -> bool {
        self.categories().any(|category| self.names(word, category))
    }

    /// Whether the word was seen beside the category's items.
    pub(crate) fn goes_with(&self, word: &Token, category: CategoryId) -> bool {
        self.company.get(&word.stem).is_some_and(|seen| seen.contains(&category))
    }

    /// Whether some clue compares with this word.
    pub(crate) fn compares_by(&self, word: &str) -> bool {
        self.comparing.contains(word)
    }

    /// The stems of the words that name a category.
    pub(crate) fn name_stems(&self, category: CategoryId) -> &[String] {
        &self.names[category.index()]
    }

    /// Whether the puzzle's story or lists have a word with this stem.
    pub(crate) fn knows(&self, stem: &str) -> bool {
        self.attested.contains(stem)
    }

    pub(crate) fn is_attested(&self, word: &Token) -> bool {
        self.knows(&word.stem)
    }

    /// Whether the category's numbers only tell its items apart, as those of shirts do.
    pub(crate) fn is_label(&self, category: CategoryId) -> bool {
        let is_marked = |item: ItemId| {
            self.puzzle[item].name().starts_with(|it: char| it == '#' || it.is_alphabetic())
        };
        let is_count = self.scale(category).is_some_and(|scale| {
            scale.kind == Dimension::Count && scale.written.first().is_some_and(|it| !it.spelled)
        });
        is_count
            && (self.labelled.contains(&category) || self.puzzle[category].items().all(is_marked))
    }

    pub(crate) fn is_people(&self, category: CategoryId) -> bool {
        self.people[category.index()]
    }

    /// Whether the token is the name of one of the rows' people.
    pub(crate) fn is_person(&self, token: &Token) -> bool {
        self.category_of(token).is_some_and(|category| self.is_people(category))
    }

    /// Whether the token names someone of the story who is in no list.
    pub(crate) fn is_host(&self, token: &Token) -> bool {
        let is_named = token.capital && token.class == 0 && self.is_attested(token);
        token.is_filler() && (is_named && !self.names_any(token) || token.is("he she"))
    }

    /// The sex that a person's name shows.
    pub(crate) fn sex_of(&self, item: ItemId) -> Option<Sex> {
        let item = &self.puzzle[item];
        sexes::of_name(item.name()).filter(|_| self.is_people(item.category()))
    }

    /// Whether the rows are known to be of both sexes.
    pub(crate) fn has_both_sexes(&self) -> bool {
        let has = |sex| {
            let people = self.categories().filter(|&category| self.is_people(category)).take(1);
            let mut items = people.flat_map(|category| self.puzzle[category].items());
            items.any(|item| self.sex_of(item) == Some(sex))
        };
        has(Sex::Female) && has(Sex::Male)
    }

    pub(crate) fn is_lined_up(&self) -> bool {
        self.scales().any(|(_, scale)| scale.kind == Dimension::Position)
    }

    /// The items whose rows always tell the truth, or always lie.
    pub(crate) fn bound_to(&self, truth: bool) -> &[ItemId] {
        &self.bound[usize::from(truth)]
    }

    pub(crate) fn bind(&mut self, item: ItemId, truth: bool) {
        if !self.bound_to(truth).contains(&item) {
            self.bound[usize::from(truth)].push(item);
        }
    }

    /// Takes the category's items to stand in a row, from left to right.
    pub(crate) fn line_up(&mut self, category: CategoryId) {
        self.scales[category.index()].iter_mut().for_each(|scale| scale.kind = Dimension::Position);
    }

    pub(crate) fn item_named(&self, item: &Expr) -> Option<ItemId> {
        match item.kind() {
            ExprKind::Name(name) => self.puzzle.find_item(name).ok(),
            ExprKind::Item(category, name) => self.puzzle.find_item_in(category, name).ok(),
            _ => None,
        }
    }

    /// The category with repeating items that these words speak of, as in "the same kind".
    pub(crate) fn repeating_category(&self, words: &[&Token]) -> Option<CategoryId> {
        let repeats = |category: &CategoryId| {
            self.puzzle[*category].items().any(|item| self.puzzle[item].rows().max > 1)
        };
        let is_named = |category: &CategoryId| {
            words.iter().any(|word| {
                self.names(word, *category) || self.goes_with(word, *category) && word.has(VERB)
            })
        };
        let is_vague = |word: &&Token| {
            !word.is_content()
                || word.is("kind kinds type types sort sorts tribe tribes side sides nature")
        };
        let of_speakers = || {
            let &bound = [true, false].into_iter().flat_map(|truth| self.bound_to(truth)).next()?;
            words.iter().all(is_vague).then(|| self.puzzle[bound].category())
        };
        self.categories().filter(repeats).find(is_named).or_else(of_speakers)
    }
}

/// `HairColor` as two words.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}
