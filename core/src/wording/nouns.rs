//! Items and rows as the subjects and objects of sentences.

use super::claim::{Row, Variable};
use super::grammar::{self, fill, possessive};
use super::messages::{Message, tell};
use super::predicates::Subject;
use super::voice::{CategoryVoice, ItemSort};
use super::{Prose, Sentence, SentencePiece, lexicon, say};
use crate::model::phrase::Job;
use crate::model::{CategoryId, ItemId};

impl Prose<'_> {
    pub(super) fn voice(&self, category: CategoryId) -> &CategoryVoice {
        &self.voices[category.index()]
    }

    pub(super) fn voice_of(&self, item: ItemId) -> &CategoryVoice {
        self.voice(self.puzzle[item].category())
    }

    /// An item's name alone, in quotes if it could be taken for a list or a denial.
    pub(crate) fn bare(&self, item: ItemId) -> Sentence {
        let name = self.puzzle[item].name();
        let piece = SentencePiece::Item(item, name.into());
        let is_joining = |word| ["and", "or", "nor", "not", "if", "then"].contains(&word);
        if name.split(' ').any(is_joining) || name.contains(", ") || name.contains([';', '(', ')'])
        {
            say!["\"", piece, "\""]
        } else {
            piece.into()
        }
    }

    /// The kind of its category, unless another category has an item of the same name.
    pub(super) fn kind_of(&self, item: ItemId) -> ItemSort {
        let (own, kind) = (self.puzzle[item].category(), self.voice_of(item).kind);
        let mut others = self.puzzle.categories().iter().filter(|other| other.source().is_none());
        let is_shared = !matches!(kind, ItemSort::Labels | ItemSort::Counts | ItemSort::Links)
            && others.any(|other| {
                other.id() != own && self.puzzle.namesake_in(other.id(), item).is_some()
            });
        if is_shared { ItemSort::Labels } else { kind }
    }

    /// An item with as much of its category's name as it needs: "tea", "house 3", "2nd place".
    pub(crate) fn label(&self, item: ItemId) -> Sentence {
        self.labelled(item, self.bare(item))
    }

    /// `names` under the label that suits `item`: "house 1 or 2".
    pub(super) fn labelled(&self, item: ItemId, names: Sentence) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.labelled(item, names);
        }
        let voice = self.voice_of(item);
        match (self.kind_of(item), voice.name.strip_prefix("number of ")) {
            (kind, Some(things)) if kind == ItemSort::Counts || self.is_account => {
                let one = grammar::stem(things).filter(|_| names.to_string() == "1");
                say![names, " ", one.as_deref().unwrap_or(things)]
            }
            // "8 miles" and "$5" say what they are.
            (ItemSort::Labels, _) if self.is_account && self.has_unit(item) => names,
            (ItemSort::Labels, _) if self.is_account && voice.is_ordinal && voice.is_time() => {
                say!["the ", names]
            }
            (ItemSort::Labels, _) if voice.is_ordinal && voice.phrase(Job::Is) == Some("is {}") => {
                names
            }
            (ItemSort::Labels, _) if voice.is_ordinal => say![names, " ", &voice.name],
            (ItemSort::Labels | ItemSort::Counts | ItemSort::Links, _) => {
                say![&voice.name, " ", names]
            }
            _ => names,
        }
    }

    fn has_unit(&self, item: ItemId) -> bool {
        let (name, voice) = (self.puzzle[item].name(), self.voice_of(item));
        voice.kind == ItemSort::Labels
            && !voice.is_ordinal
            && name.len() > 1
            && name.parse::<f64>().is_err()
    }

    /// The row as a subject or object: "Amy", "the tea drinker", "Amy's hero".
    pub(super) fn noun(&self, row: &Row) -> Sentence {
        match row {
            Row::Item(item) => self.item_noun(*item),
            Row::Variable(variable) => self.variable_noun(variable),
            Row::Link(category, inner) if self.puzzle[*category].source().is_some() => {
                self.item_of(*category, inner)
            }
            Row::Link(category, inner) => say!["the one with ", self.item_of(*category, inner)],
        }
    }

    fn variable_noun(&self, variable: &Variable) -> Sentence {
        let mut words = match &*variable.description.borrow() {
            Some((words, _)) => words.clone(),
            None if variable.is_lettered.get() => Sentence::from(self.letter(variable)).formal(),
            None => say!["that ", self.range_word(variable)],
        };
        words.syntax.mentions[variable.slot()] = 1;
        words
    }

    pub(crate) fn item_noun(&self, item: ItemId) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.item_noun(item);
        }
        let (voice, kind) = (self.voice_of(item), self.kind_of(item));
        if let Some(template) = voice.phrase(Job::Noun) {
            let modifier = voice.is_modifier.then(|| lexicon::modifier(self.puzzle[item].name()));
            return match modifier.flatten() {
                Some(words) => fill(template, &SentencePiece::Item(item, words).into()),
                None => fill(template, &self.slot(item)),
            };
        }
        let is_row_label = kind == ItemSort::Labels && self.puzzle.as_row(item).is_some();
        match kind {
            ItemSort::Names => self.bare(item),
            _ if is_row_label && voice.name == self.row => self.label(item),
            _ if voice.phrase(Job::Is).is_some() => {
                let predicate = self.affirmed(item, true);
                match grammar::had(&predicate).filter(|_| self.is_account) {
                    Some(had) => say!["the one with ", had],
                    None => say![&self.the_one_who, " ", predicate],
                }
            }
            ItemSort::Traits => say!["the ", self.trait_noun(item).unwrap_or_default()],
            ItemSort::Links => say!["the one whose ", &voice.name, " is ", self.slot(item)],
            ItemSort::Labels if voice.is_location() && self.has_phrases => {
                say!["the one in ", self.label(item)]
            }
            _ if self.has_phrases || kind == ItemSort::Counts || voice.kind == ItemSort::Names => {
                say!["the one with ", self.label(item)]
            }
            _ => self.label(item),
        }
    }

    /// The items' nouns, or in an account one for them all: "the ones in slots 2, 3 and 4".
    pub(super) fn nouns_together(&self, items: &[ItemId]) -> Vec<Sentence> {
        let together = || {
            let [first, _, _, ..] = *items else { return None };
            let (voice, category) = (self.voice_of(first), self.puzzle[first].category());
            let rest = voice.phrase(Job::Noun)?.strip_prefix("the one ")?;
            let is_alike = self.is_account
                && voice.kind == ItemSort::Labels
                && grammar::is_preposition(grammar::first_word(rest))
                && rest.ends_with("{}")
                && items.iter().all(|&item| self.puzzle[item].category() == category);
            let rest = match rest.strip_suffix(&format!(" {} {{}}", voice.name)) {
                Some(lead) => format!("{lead} {} {{}}", grammar::plural(&voice.name)),
                None => rest.into(),
            };
            is_alike
                .then(|| vec![fill(&format!("the ones {rest}"), &grammar::list(self.runs(items)))])
        };
        together().unwrap_or_else(|| items.iter().map(|&item| self.item_noun(item)).collect())
    }

    /// "knight", "guilty person": one row of this kind, with no article.
    pub(super) fn trait_noun(&self, item: ItemId) -> Option<Sentence> {
        let is_adjective = grammar::is_adjective(self.puzzle[item].name());
        (self.kind_of(item) == ItemSort::Traits).then(|| match is_adjective {
            true => say![self.bare(item), " ", &self.row],
            false => self.bare(item),
        })
    }

    /// What fills `{}` for an item: its name, or in an `of` category the row that it stands for.
    pub(super) fn slot(&self, item: ItemId) -> Sentence {
        let demonym = || lexicon::demonym(self.puzzle[item].name());
        if let Some(noun) = self.voice_of(item).has_demonyms.then(demonym).flatten() {
            return SentencePiece::Item(item, noun.into()).into();
        }
        match self.puzzle.stands_for(item) {
            source if source == item => self.bare(item),
            source => self.item_noun(source),
        }
    }

    /// The predicate that gives a row this item. A mere thing "goes with" what a person "has".
    fn template(&self, item: ItemId, is_personal: bool) -> Option<String> {
        let voice = self.voice_of(item);
        let of_place = voice.said_of_place.as_deref().filter(|_| !is_personal);
        if let Some(template) = of_place.or(voice.phrase(Job::Is)) {
            return Some(template.into());
        } else if let Some(template) = voice.phrase(Job::Noun) {
            return Some(format!("is {template}"));
        }
        match self.kind_of(item) {
            ItemSort::Names => Some("is {}".into()),
            ItemSort::Traits if grammar::is_adjective(self.puzzle[item].name()) => {
                Some("is {}".into())
            }
            ItemSort::Traits => Some("is a {}".into()),
            ItemSort::Links => Some(format!("has {{}} as {}", voice.name)),
            ItemSort::Things if self.has_phrases && is_personal => Some("has {}".into()),
            _ => None,
        }
    }

    fn affirmed(&self, item: ItemId, is_personal: bool) -> Sentence {
        self.attribute(item, self.slot(item), true, is_personal)
    }

    /// "a knight", "guilty": what a row can be, if the category gives each row one such kind.
    pub(super) fn kinds(&self, category: CategoryId) -> Option<Vec<Sentence>> {
        let (listing, voice) = (&self.puzzle[category], self.voice(category));
        let is_plain = listing.is_total()
            && !listing.is_several()
            && listing.item_count() > 1
            && voice.phrase(Job::Is).or(voice.phrase(Job::Noun)).is_none()
            && listing.items().all(|item| self.kind_of(item) == ItemSort::Traits);
        let kind = |item: ItemId| match grammar::is_adjective(self.puzzle[item].name()) {
            true => self.bare(item),
            false => fill("a {}", &self.bare(item)),
        };
        is_plain.then(|| listing.items().map(kind).collect())
    }

    /// "knights", "guilty".
    pub(super) fn kind_of_many(&self, item: ItemId) -> Sentence {
        let name = self.puzzle[item].name();
        match grammar::is_adjective(name) || self.bare(item).pieces.len() > 1 {
            true => self.bare(item),
            false => SentencePiece::Item(item, grammar::plural(name)).into(),
        }
    }

    /// A subject with its predicate. One who is quoted says "I am".
    pub(super) fn with_subject(&self, subject: &Subject, mut predicate: Sentence) -> Sentence {
        if matches!(subject, Subject::Row(row) if self.is_quoted(row))
            && let Some(SentencePiece::Text(verb)) = predicate.pieces.first_mut()
            && verb.starts_with("is ")
        {
            verb.replace_range(.."is".len(), "I am");
            return predicate;
        }
        match *subject {
            Subject::Row(Row::Item(item)) => Sentence::about(item, self.item_noun(item), predicate),
            _ => say![self.subject(subject), " ", predicate],
        }
    }

    pub(super) fn is_quoted(&self, row: &Row) -> bool {
        self.quoted.get().is_some_and(|speaker| *row == Row::Item(speaker))
    }

    /// The rows' nouns, in which one who is quoted comes last, as `pronoun`.
    pub(super) fn nouns(&self, rows: &[Row], pronoun: &str) -> Vec<Sentence> {
        let (own, others): (Vec<_>, Vec<_>) = rows.iter().partition(|row| self.is_quoted(row));
        let others = others.into_iter().map(|row| self.noun(row));
        others.chain(own.iter().map(|_| pronoun.into())).collect()
    }

    /// "drinks tea", or "does not drink tea". `names` is the item's name, or several like it.
    pub(super) fn attribute(
        &self,
        item: ItemId,
        names: Sentence,
        truth: bool,
        is_personal: bool,
    ) -> Sentence {
        let (template, names) = self.predication(item, names, truth, is_personal);
        fill(&template, &names)
    }

    /// The template of [`Self::attribute`], and what fills it.
    pub(super) fn predication(
        &self,
        item: ItemId,
        names: Sentence,
        truth: bool,
        is_personal: bool,
    ) -> (String, Sentence) {
        let voice = self.voice_of(item);
        let (template, names) = match self.template(item, is_personal) {
            Some(template) => (template, names),
            None => {
                let verb = match self.kind_of(item) {
                    ItemSort::Labels if voice.is_location() && voice.name != self.row => "is in {}",
                    ItemSort::Labels if voice.name == "house" => "is in {}",
                    ItemSort::Labels | ItemSort::Counts if is_personal => "has {}",
                    _ => "goes with {}",
                };
                (verb.into(), self.labelled(item, names))
            }
        };
        (if truth { template } else { self.denial(voice, &template) }, names)
    }

    pub(super) fn denial(&self, voice: &CategoryVoice, template: &str) -> String {
        let given = voice.phrase(Job::IsNot).map(str::to_owned);
        given.unwrap_or_else(|| self.denied(template))
    }

    /// The denial of any predicate, whatever its verb.
    pub(super) fn denied(&self, predicate: &str) -> String {
        grammar::denial(predicate).unwrap_or_else(|| format!("is not one {} {predicate}", self.who))
    }

    /// What is said of `subject` where it is, or has, `object`.
    pub(super) fn being(&self, subject: &Row, object: &Row, truth: bool) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.being(subject, object, truth);
        }
        let puzzle = self.puzzle;
        let home = match subject {
            Row::Link(category, _) => puzzle[*category].source(),
            other => other.category(puzzle),
        };
        let is_alike = object.category(puzzle).is_some_and(|category| {
            home == Some(category) && !puzzle[category].is_several() && object.names_row(puzzle)
        });
        let is = if truth { "is " } else { "is not " };
        match object {
            Row::Item(item) if !is_alike => {
                self.attribute(*item, self.slot(*item), truth, self.is_personal(subject))
            }
            Row::Variable(variable) if !is_alike && !self.is_over_rows(variable) => {
                say![if truth { "goes with " } else { "does not go with " }, self.noun(object)]
            }
            _ => say![is, self.noun(object)],
        }
    }

    /// Whether the item is best told as the row's own: "Amy's month is April".
    pub(super) fn is_told_as_owned(&self, row: &Row, item: ItemId) -> bool {
        let (voice, category) = (self.voice_of(item), self.puzzle[item].category());
        let is_unphrased =
            [Job::Is, Job::Noun].iter().all(|&job| voice.phrase(job).is_none()) || voice.is_owned;
        matches!(self.kind_of(item), ItemSort::Things | ItemSort::Labels)
            && is_unphrased
            && !voice.is_location()
            && !self.puzzle[category].is_several()
            && row.category(self.puzzle) != Some(category)
            && row.names_row(self.puzzle)
            && self.takes_possessive(row)
    }

    pub(super) fn is_personal(&self, row: &Row) -> bool {
        match row {
            Row::Item(item) if self.voice_of(*item).is_place => false,
            Row::Item(item) => self.has_phrases || self.kind_of(*item) != ItemSort::Things,
            _ => true,
        }
    }

    /// How clumsy it is to say that `subject` has `object`, and not the other way round.
    pub(super) fn clumsiness(&self, subject: &Row, object: &Row) -> u32 {
        let has = |item, job| self.voice_of(item).phrase(job).is_some();
        let as_subject = match subject {
            _ if !subject.names_row(self.puzzle) => 1000,
            &Row::Item(item) => match self.kind_of(item) {
                ItemSort::Names if !has(item, Job::Noun) => 0,
                _ if has(item, Job::Noun) && self.voice_of(item).is_place => {
                    3 + u32::from(self.puzzle.as_row(item).is_none())
                }
                // A number is better said of a row than made its name.
                ItemSort::Labels if has(item, Job::Noun) && self.is_account => {
                    if self.voice_of(item).is_modifier { 3 } else { 6 }
                }
                _ if self.voice_of(item).is_owned => 5,
                _ if has(item, Job::Noun) => 2,
                ItemSort::Labels | ItemSort::Counts | ItemSort::Links => 5,
                _ => 4,
            },
            Row::Variable(_) | Row::Link(..) => 0,
        };
        let as_object = match object {
            &Row::Item(item) if has(item, Job::Is) => 0,
            &Row::Item(item) if self.kind_of(item) != ItemSort::Names => 1,
            Row::Item(_) => 2,
            Row::Variable(_) => 3,
            Row::Link(..) => 6,
        };
        as_subject + as_object + if subject.is_certain(self.puzzle) { 0 } else { 3 }
    }

    /// The row's item in a category: "Amy's age", "the age of the tea drinker".
    pub(super) fn item_of(&self, category: CategoryId, row: &Row) -> Sentence {
        let voice = self.voice(category);
        let verb = voice.phrase(Job::Is).and_then(|is| is.strip_suffix(" {}"));
        let is_link = voice.kind == ItemSort::Links && voice.phrase(Job::Name).is_none();
        match (voice.phrase(Job::Of), verb.filter(|_| is_link)) {
            (Some(template), _) => fill(template, &self.noun(row)),
            (None, Some(verb)) if self.is_account && matches!(row, Row::Link(..)) => {
                self.links_on(category, row, verb)
            }
            (None, Some(verb)) => say!["the one that ", self.noun(row), " ", verb],
            (None, None) => self.owned(row, &voice.name),
        }
    }

    /// Counts the links, since "the one that the one that Amy waves at waves at" is beyond a reader.
    fn links_on(&self, category: CategoryId, row: &Row, verb: &str) -> Sentence {
        let (mut start, mut count) = (row, 1);
        while let Row::Link(inner, from) = start
            && *inner == category
        {
            (start, count) = (from, count + 1);
        }
        let message = if count == 1 { Message::LinkOn } else { Message::LinksOn };
        tell!((message), count = grammar::number_word(count), verb = verb, row = self.noun(start))
    }

    /// "Amy's rank", "the rank of tea".
    pub(super) fn owned(&self, row: &Row, what: &str) -> Sentence {
        if self.takes_possessive(row) {
            say![possessive(self.noun(row)), " ", what]
        } else {
            say!["the ", what, " of ", self.noun(row)]
        }
    }

    pub(super) fn takes_possessive(&self, row: &Row) -> bool {
        match row {
            Row::Item(item) => match self.voice_of(*item).phrase(Job::Noun) {
                Some("{}") if self.is_account => true,
                Some(noun) => noun.split(' ').count() <= 3 && noun.starts_with("the {}"),
                None => self.kind_of(*item) == ItemSort::Names,
            },
            Row::Variable(variable) => variable.description.borrow().as_ref().is_none_or(|it| it.1),
            Row::Link(..) => false,
        }
    }

    fn is_over_rows(&self, variable: &Variable) -> bool {
        variable.category.is_some_and(|category| {
            category == CategoryId::ROWS || self.voice(category).kind == ItemSort::Names
        })
    }

    /// What one value of the variable is called: "person", "day".
    pub(super) fn range_word(&self, variable: &Variable) -> &str {
        match variable.category {
            Some(category)
                if self.is_over_rows(variable) && self.puzzle[category].is_one_to_one() =>
            {
                &self.row
            }
            Some(category) => &self.voice(category).name,
            None => "one",
        }
    }

    pub(super) fn range_plural(&self, variable: &Variable) -> String {
        match self.range_word(variable) {
            word if word == self.row => self.rows.clone(),
            word => grammar::plural(word),
        }
    }

    /// A letter for the variable that is no item's name.
    pub(super) fn letter(&self, variable: &Variable) -> String {
        let letters = ["X", "Y", "Z"].into_iter().map(str::to_owned);
        let names = letters.chain((4_usize..).map(|number| format!("X{number}")));
        let is_free = |name: &String| self.puzzle.items().iter().all(|item| item.name() != name);
        names.filter(is_free).nth(variable.depth).unwrap_or_default()
    }
}
