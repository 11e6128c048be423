//! Items and rows as nouns, with their articles and cases.

use super::Translator;
use super::messages::{Message, put};
use crate::base::printable;
use crate::model::inflection::{Slot, forms_in, words_in};
use crate::model::{CategoryId, ClueId, ItemId, Role};
use crate::wording::claim::Row;
use crate::wording::clue_names::unlabelled;
use crate::wording::messages::tell;
use crate::wording::voice::ItemSort;
use crate::wording::{Sentence, SentencePiece, Speaker};

/// What the places of a phrase take.
#[derive(Default)]
pub(super) struct SlotFilling {
    pub(super) category: Option<CategoryId>,
    /// The item in `{}`, or else the `words` there.
    pub(super) item: Option<ItemId>,
    pub(super) words: Sentence,
    pub(super) other: Sentence,
}

impl<'a> Translator<'a> {
    /// What one row is called, several, and the gender of that word.
    pub(in crate::wording) fn row_words(self) -> [String; 3] {
        let mut categories = self.puzzle.categories().iter().map(|category| category.id());
        let are_people = categories.any(|it| self.is_names(it) || self.prose.voice(it).is_lined_up);
        let sort = [("sort", if are_people { "people" } else { "things" })];
        let default = |message: Message| self.template(message.entry().0, &[], &sort);
        let given = self.phrase(None, "row").zip(self.phrase(None, "rows"));
        match given.and_then(|(row, rows)| Some([row, rows, self.gender_of(None, row)?])) {
            Some(words) => words.map(printable),
            None => [Message::Row, Message::Rows, Message::RowGender].map(default),
        }
    }

    fn gender_of(self, category: Option<CategoryId>, word: &str) -> Option<&'a str> {
        let mut listing =
            self.phrases(category).filter(|(_, it)| words_in(it).any(|it| it == word));
        listing.find_map(|(role, _)| role.strip_prefix("gender "))
    }

    /// The word with the article and in the case that the slot asks for, or else in `case`.
    fn inflected(self, item: Option<ItemId>, slot: &Slot<'_>, case: &str) -> Sentence {
        let category = item.map(|item| self.puzzle[item].category());
        let word = item.map_or(self.prose.row.as_str(), |item| self.puzzle[item].name());
        let is_article =
            |form: &&str| words_in(&self.lists.articles).any(|article| article == *form);
        let article = slot.forms().find(is_article).or(item.is_none().then_some("the"));
        let case = slot.forms().find(|form| !is_article(form)).unwrap_or(case);
        let forms = self.phrase(category, &format!("form {case}")).unwrap_or_default();
        let form = forms_in(forms).find(|(own, _)| *own == word).and_then(|(_, form)| form);
        let words = match (item, form.map(printable)) {
            (Some(item), Some(form)) => SentencePiece::Item(item, form).into(),
            (Some(item), None) => self.prose.bare(item),
            (None, form) => form.as_deref().unwrap_or(word).into(),
        };
        let Some(article) = article else { return words };
        let gender = self.gender_of(category, word).unwrap_or(self.gender());
        let choices = [("article", article), ("case", case), ("gender", gender)];
        self.select(Message::Word.entry().0, &[("word", words)], &choices)
    }

    /// A phrase with its places filled. `case` is that of a slot which names none.
    pub(super) fn fill(self, phrase: &str, filling: &SlotFilling, case: &str) -> Sentence {
        self.filled(&printable(phrase), &|place| {
            let slot = Slot::new(place);
            let declined = |words| self.in_form(words, slot.forms().next().unwrap_or(case));
            Some(match (slot.name, filling.item) {
                ("row", _) => self.inflected(None, &slot, case),
                ("other", _) => declined(&filling.other),
                ("category", _) => self.heading(filling.category?),
                (_, Some(item)) if self.puzzle.stands_for(item) != item => {
                    declined(&self.item_noun(self.puzzle.stands_for(item)))
                }
                ("item", Some(item)) => self.label(item),
                (_, Some(item)) => self.inflected(Some(item), &slot, case),
                (_, None) => declined(&filling.words),
            })
        })
    }

    /// The category's own phrase in this role, or else the language's.
    pub(super) fn phrase_or(self, category: CategoryId, role: &str, default: Message) -> String {
        let own = self.phrase(Some(category), role).map(str::to_owned);
        own.unwrap_or_else(|| self.template(default.entry().0, &[], &[]))
    }

    pub(super) fn heading(self, category: CategoryId) -> Sentence {
        printable(self.phrase(Some(category), "name").unwrap_or(self.puzzle[category].name()))
            .into()
    }

    /// Whether its items are the names of the rows.
    pub(in crate::wording) fn is_names(self, category: CategoryId) -> bool {
        match self.phrase(Some(category), "noun") {
            Some(noun) => noun == "{}",
            None => {
                self.prose.voice(category).kind == ItemSort::Names
                    && self.phrase(Some(category), "is").is_none()
            }
        }
    }

    /// An item, after its category's name if it is a mere number or is in two categories.
    pub(in crate::wording) fn label(self, item: ItemId) -> Sentence {
        self.labelled(item, self.prose.bare(item))
    }

    pub(in crate::wording) fn labelled(self, item: ItemId, names: Sentence) -> Sentence {
        let (category, name) = (self.puzzle[item].category(), self.puzzle[item].name());
        let is_shared = self.prose.kind_of(item) != self.prose.voice(category).kind;
        match is_shared || name.len() == 1 || name.parse::<f64>().is_ok() {
            true => put!(self, Label, category = self.heading(category), item = names),
            false => names,
        }
    }

    pub(in crate::wording) fn item_noun(self, item: ItemId) -> Sentence {
        let category = self.puzzle[item].category();
        if self.is_names(category) {
            return self.label(item);
        }
        let phrase = self.phrase_or(category, "noun", Message::DefaultNoun);
        let filling =
            SlotFilling { category: Some(category), item: Some(item), ..SlotFilling::default() };
        self.declined(&|case| self.fill(&phrase, &filling, case))
    }

    pub(super) fn noun(self, row: &Row) -> Sentence {
        match row {
            Row::Item(item) => self.item_noun(*item),
            Row::Link(category, inner) if self.puzzle[*category].source().is_some() => {
                self.item_of(*category, inner)
            }
            Row::Link(category, inner) => {
                let filling =
                    SlotFilling { other: self.item_of(*category, inner), ..SlotFilling::default() };
                let phrase = self.template(Message::HolderOf.entry().0, &[], &[]);
                self.declined(&|case| self.fill(&phrase, &filling, case))
            }
            Row::Variable(_) => self.prose.row.as_str().into(),
        }
    }

    /// The rows as a list, in which one who is quoted comes last, as "I".
    pub(super) fn nouns(self, rows: &[Row]) -> Sentence {
        let (own, others): (Vec<_>, Vec<_>) = rows.iter().partition(|it| self.prose.is_quoted(it));
        let others = others.into_iter().map(|row| self.noun(row));
        self.and(others.chain(own.iter().map(|_| self.me())).collect())
    }

    pub(super) fn me(self) -> Sentence {
        self.noun_phrase(Message::Me.entry(), &[])
    }

    /// The row's item in a category.
    pub(super) fn item_of(self, category: CategoryId, row: &Row) -> Sentence {
        let arguments = [("category", self.heading(category)), ("other", self.noun(row))];
        self.noun_phrase(Message::ItemOf.entry(), &arguments)
    }

    pub(in crate::wording) fn clue_name(self, id: ClueId) -> Sentence {
        let clue = self.puzzle.clue(id);
        let is_spoken = matches!(clue.role(), Role::Testimony(_));
        if let Some(name) = unlabelled(clue.label()).filter(|_| !is_spoken) {
            return SentencePiece::Clue(id, tell!(self, (name)).to_string()).into();
        }
        let (message, speaker) = match (clue.role(), self.prose.turn(id)) {
            (Role::Testimony(speaker), None) => (Message::Statement, self.item_noun(speaker)),
            (Role::Testimony(speaker), _) => (Message::NthStatement, self.item_noun(speaker)),
            _ if clue.label().starts_with(char::is_numeric) => {
                (Message::NumberedClue, Sentence::new())
            }
            _ => (Message::NamedClue, Sentence::new()),
        };
        let number = self.prose.turn(id).unwrap_or(1).to_string().into();
        let arguments = [("speaker", speaker), ("number", number), ("label", clue.label().into())];
        self.declined(&|case| {
            let name = self.select(message.entry().0, &arguments, &[("case", case)]);
            SentencePiece::Clue(id, self.spelt(name).to_string()).into()
        })
    }
}
