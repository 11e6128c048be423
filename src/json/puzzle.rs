//! The JSON form of a puzzle: its draft, field for field.

use logigrid_core::{
    CategoryDraft, ClueDraft, ClueHead, Definition, Direction, Draft, Error, Expr, Fault,
    FaultKind, ItemDraft, ListDraft, Phrase, Puzzle, caps,
};
use serde::{Deserialize, Deserializer, Serialize};

use super::expr::ExprJson;
use super::question::{QuestionJson, is_plain};
use super::values::{Counts, Either, Exact, Word, at_most};
use super::{Json, envelope, layout};
use crate::input::{ReadError, written_in};

const FORMAT: &str = "logigrid-puzzle";
/// Version 2 adds the language, and more that a question may say. A puzzle is written in the lowest that holds it.
const VERSION: u32 = 2;

macro_rules! capped_lists {
    ($($reader:ident: $most:expr, $what:literal;)*) => {$(
        fn $reader<'de, D: Deserializer<'de>, T: Deserialize<'de>>(list: D) -> Result<Vec<T>, D::Error> {
            at_most(list, $most, $what)
        }
    )*};
}

capped_lists! {
    story: caps::TERMS, "paragraphs";
    categories: caps::CATEGORIES, "categories";
    items: caps::ITEMS, "items in a category";
    phrases: caps::DECLARATIONS, "phrases";
    lists: caps::DECLARATIONS, "lists";
    definitions: caps::DECLARATIONS, "definitions";
    clues: caps::CLUES, "clues";
}

/// A puzzle as a field of another document. It carries its own format and version.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a puzzle")]
pub(crate) struct PuzzleJson {
    format: Option<String>,
    version: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "story")]
    story: Vec<String>,
    #[serde(deserialize_with = "categories")]
    categories: Vec<CategoryJson>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "phrases")]
    phrases: Vec<PhraseJson>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "lists")]
    lists: Vec<ListJson>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "definitions")]
    definitions: Vec<DefinitionJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    truthful: Vec<ExprJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lying: Vec<ExprJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    false_clues: Option<Counts>,
    #[serde(deserialize_with = "clues")]
    clues: Vec<ClueJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ask: Vec<QuestionJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maximize: Option<ExprJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimize: Option<ExprJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a category, with `name` and `items`")]
struct CategoryJson {
    name: Word,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    options: Vec<CategoryOption>,
    #[serde(rename = "for", skip_serializing_if = "Option::is_none")]
    rows: Option<ExprJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    of: Option<Word>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "items")]
    items: Vec<Either<ItemJson>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CategoryOption {
    Ordered,
    Circular,
    Spare,
    Repeats,
    Optional,
    Several,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemJson {
    name: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Counts>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a phrase, with `category`, `role` and `text`")]
struct PhraseJson {
    category: Word,
    role: Word,
    text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a list, with `name` and `items`")]
struct ListJson {
    name: Word,
    items: Vec<ExprJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a definition, with `name`, `parameters` and `body`")]
struct DefinitionJson {
    name: Word,
    #[serde(default)]
    parameters: Vec<Word>,
    body: ExprJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a clue, with `label` and `statement`")]
struct ClueJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Word>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    doubtful: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    speaker: Option<ExprJson>,
    statement: ExprJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    wording: Option<String>,
}

impl Json for Puzzle {
    fn to_json(&self) -> Result<String, Error> {
        layout::written(&PuzzleJson::new(self)?)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        let json: PuzzleJson = envelope::read(text, FORMAT, VERSION)?;
        json.into_draft().and_then(Draft::build).map_err(|error| ReadError::in_text(error, text))
    }
}

fn stored(expr: &Expr) -> ExprJson {
    ExprJson(expr.clone())
}

fn exprs(stored: Vec<ExprJson>) -> Vec<Expr> {
    stored.into_iter().map(|ExprJson(expr)| expr).collect()
}

impl PuzzleJson {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        if puzzle.has_callback() {
            let message = "a callback cannot be written as JSON; state its rule in the puzzle language, or leave it out";
            return Err(Error::invalid(FaultKind::Unsupported, message));
        }
        let draft = puzzle.draft();
        let objective = |wanted| {
            draft
                .objective
                .as_ref()
                .filter(|(direction, _)| *direction == wanted)
                .map(|(_, expr)| stored(expr))
        };
        let is_english = draft.language.is_english();
        Ok(Self {
            format: Some(FORMAT.into()),
            version: Some(if is_english && draft.questions.iter().all(is_plain) {
                1
            } else {
                VERSION.into()
            }),
            language: (!is_english).then(|| draft.language.code().into()),
            title: draft.title.clone(),
            story: draft.story.clone(),
            categories: draft.categories.iter().map(CategoryJson::new).collect(),
            phrases: draft.phrases.iter().map(PhraseJson::new).collect(),
            lists: draft.lists.iter().map(ListJson::new).collect(),
            definitions: draft.definitions.iter().map(DefinitionJson::new).collect(),
            truthful: draft.truthful.iter().map(stored).collect(),
            lying: draft.lying.iter().map(stored).collect(),
            false_clues: draft.false_clues.map(Counts::from),
            clues: draft.clues.iter().map(ClueJson::new).collect(),
            ask: draft.questions.iter().cloned().map(QuestionJson).collect(),
            maximize: objective(Direction::Maximize),
            minimize: objective(Direction::Minimize),
        })
    }

    /// Its lines, once its format and version are checked.
    pub(crate) fn draft(self) -> Result<Draft, Error> {
        envelope::check(self.format.as_deref(), self.version, FORMAT, VERSION)?;
        self.into_draft()
    }

    fn into_draft(self) -> Result<Draft, Error> {
        let mut draft = Draft::new();
        draft.language = self.language.as_deref().map(written_in).transpose()?.unwrap_or_default();
        (draft.title, draft.story) = (self.title, self.story);
        draft.categories = self.categories.into_iter().map(CategoryJson::into_draft).collect();
        draft.phrases = self.phrases.into_iter().map(PhraseJson::into_draft).collect();
        draft.lists = self.lists.into_iter().map(ListJson::into_draft).collect();
        draft.definitions = self.definitions.into_iter().map(DefinitionJson::into_draft).collect();
        (draft.truthful, draft.lying) = (exprs(self.truthful), exprs(self.lying));
        draft.questions = self.ask.into_iter().map(|QuestionJson(question)| question).collect();
        draft.false_clues = self.false_clues.map(Into::into);
        draft.clues = self.clues.into_iter().map(ClueJson::into_draft).collect::<Result<_, _>>()?;
        draft.objective = match (self.maximize, self.minimize) {
            (Some(_), Some(ExprJson(second))) => {
                let message = "a puzzle has one objective; keep `maximize` or `minimize`";
                return Err(Fault::new(FaultKind::Duplicate, message).at(second.span()).into());
            }
            (Some(ExprJson(expr)), None) => Some((Direction::Maximize, expr)),
            (None, minimize) => minimize.map(|ExprJson(expr)| (Direction::Minimize, expr)),
        };
        Ok(draft)
    }
}

impl CategoryOption {
    const ALL: [Self; 6] =
        [Self::Ordered, Self::Circular, Self::Spare, Self::Repeats, Self::Optional, Self::Several];
}

impl CategoryJson {
    fn new(category: &CategoryDraft) -> Self {
        let &CategoryDraft { ordered, circular, spare, repeats, optional, several, .. } = category;
        let flags = CategoryOption::ALL
            .into_iter()
            .zip([ordered, circular, spare, repeats, optional, several]);
        let item = |item: &ItemDraft| match (Word::from(&item.name), item.number, item.rows) {
            (name, None, None) => Either::Short(name),
            (name, number, rows) => Either::Long(ItemJson {
                name,
                number: number.map(Exact),
                rows: rows.map(Counts::from),
            }),
        };
        Self {
            name: (&category.name).into(),
            options: flags.filter_map(|(option, on)| on.then_some(option)).collect(),
            rows: category.rows.as_ref().map(stored),
            of: category.of.as_ref().map(Word::from),
            items: category.items.iter().map(item).collect(),
        }
    }

    fn into_draft(self) -> CategoryDraft {
        let items = self.items.into_iter().map(|stored| {
            let (Word(name, span), number, rows) = match stored {
                Either::Short(name) => (name, None, None),
                Either::Long(ItemJson { name, number, rows }) => (name, number, rows),
            };
            let mut item = ItemDraft::from(name);
            (item.span, item.number, item.rows) =
                (span, number.map(|exact| exact.0), rows.map(Into::into));
            item
        });
        let mut draft = CategoryDraft::new(self.name.0, items);
        [
            draft.ordered,
            draft.circular,
            draft.spare,
            draft.repeats,
            draft.optional,
            draft.several,
        ] = CategoryOption::ALL.map(|option| self.options.contains(&option));
        (draft.span, draft.of, draft.rows) =
            (self.name.1, self.of.map(|word| word.0), self.rows.map(|rows| rows.0));
        draft
    }
}

impl PhraseJson {
    fn new(phrase: &Phrase) -> Self {
        Self {
            category: (&phrase.category).into(),
            role: (&phrase.role).into(),
            text: phrase.text.clone(),
        }
    }

    fn into_draft(self) -> Phrase {
        let mut phrase = Phrase::new(self.category.0, self.role.0, self.text);
        phrase.span = self.category.1;
        phrase
    }
}

impl ListJson {
    fn new(list: &ListDraft) -> Self {
        Self { name: (&list.name).into(), items: list.items.iter().map(stored).collect() }
    }

    fn into_draft(self) -> ListDraft {
        let mut list = ListDraft::new(self.name.0, exprs(self.items));
        list.span = self.name.1;
        list
    }
}

impl DefinitionJson {
    fn new(definition: &Definition) -> Self {
        Self {
            name: (&definition.name).into(),
            parameters: definition.parameters.iter().map(Word::from).collect(),
            body: stored(&definition.body),
            wording: definition.wording.clone(),
        }
    }

    fn into_draft(self) -> Definition {
        let parameters = self.parameters.into_iter().map(|word| word.0).collect();
        let mut definition = Definition::new(self.name.0, parameters, self.body.0);
        (definition.span, definition.wording) = (self.name.1, self.wording);
        definition
    }
}

impl ClueJson {
    fn new(clue: &ClueDraft) -> Self {
        let (label, speaker) = match &clue.head {
            ClueHead::Plain(label) | ClueHead::Doubtful(label) => (Some(label.into()), None),
            ClueHead::Says(speaker) => (None, Some(stored(speaker))),
            _ => (None, None),
        };
        let doubtful = matches!(clue.head, ClueHead::Doubtful(_));
        Self {
            label,
            doubtful,
            speaker,
            statement: stored(&clue.statement),
            wording: clue.wording.clone(),
        }
    }

    fn into_draft(self) -> Result<ClueDraft, Fault> {
        let (span, head) = match (self.label, self.doubtful, self.speaker) {
            (Some(Word(label, span)), false, None) => (span, ClueHead::Plain(label)),
            (Some(Word(label, span)), true, None) => (span, ClueHead::Doubtful(label)),
            (None, false, Some(ExprJson(speaker))) => (speaker.span(), ClueHead::Says(speaker)),
            _ => {
                let message = "a clue has a `label` and may be `doubtful`, or it has a `speaker`; give one or the other";
                return Err(Fault::new(FaultKind::Syntax, message).at(self.statement.0.span()));
            }
        };
        let mut clue = ClueDraft::new(head, self.statement.0);
        (clue.span, clue.wording) = (span, self.wording);
        Ok(clue)
    }
}
