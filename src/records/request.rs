//! A request as JSON. What is left at its default is not written.

use logigrid_core::{Board, Bounds, Draft, Error, Fault, Puzzle, Request};
use serde::{Deserialize, Serialize};

use crate::input::{ReadError, ReadFault, written_in};
use crate::json::{self, Json, PuzzleJson};
use crate::parse_theme;

const FORMAT: &str = "logigrid-request";
const VERSION: u32 = 1;

impl Json for Request {
    fn to_json(&self) -> Result<String, Error> {
        json::write(FORMAT, VERSION, &RequestJson::new(self)?)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        let stored = json::read::<RequestJson>(text, FORMAT, VERSION)?;
        stored.build(Draft::build).map_err(|error| ReadError::in_text(error, text))
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a request")]
pub(super) struct RequestJson {
    kind: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    categories: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    items: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    level: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    board: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    score: Option<(u64, u64)>,
    seed: String,
    #[serde(skip_serializing_if = "is_default")]
    theme: Option<String>,
    /// The text of the caller's own theme.
    #[serde(skip_serializing_if = "is_default")]
    own_theme: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    language: Option<String>,
    /// The text of the language's file, unless it comes with the library.
    #[serde(skip_serializing_if = "is_default")]
    messages: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<PuzzleJson>,
    #[serde(skip_serializing_if = "is_default")]
    solution: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    clue_types: Vec<(String, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    max_clues: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    spare_clues: usize,
    #[serde(skip_serializing_if = "is_default")]
    irrelevant_clues: usize,
    #[serde(skip_serializing_if = "is_default")]
    question: bool,
    #[serde(skip_serializing_if = "is_default")]
    best_of: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    technique: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    liars: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "is_default")]
    certificate: bool,
    /// The document's own `version` is that of its format.
    #[serde(skip_serializing_if = "is_default")]
    pinned_version: Option<u32>,
}

/// The faults of a text in this field, placed in its own lines, which are not those of the JSON.
fn within(error: ReadError, field: &str) -> Error {
    let placed = |fault: &ReadFault| {
        let line = fault.line.map_or(String::new(), |line| format!("line {line} of "));
        Fault::new(fault.kind, &fault.message).within(format!("{line}`{field}`"))
    };
    Error::Invalid(error.faults().iter().map(placed).collect())
}

impl RequestJson {
    pub(super) fn new(request: &Request) -> Result<Self, Error> {
        let language = &request.language;
        Ok(Self {
            kind: Some(request.kind.to_string()),
            categories: request.categories,
            items: request.items,
            level: request.level.map(|level| level.to_string()),
            board: (request.board != Board::Pairs).then(|| request.board.to_string()),
            score: request.score,
            seed: request.seed.clone(),
            theme: request.theme.clone(),
            own_theme: request.own_theme.as_ref().map(|theme| theme.text().into()),
            language: (!language.is_english()).then(|| language.code().into()),
            messages: language.catalog().and_then(|it| it.source()).map(String::from),
            base: request.base.as_ref().map(PuzzleJson::new).transpose()?,
            solution: request.solution.clone(),
            clue_types: request.clue_types.clone(),
            max_clues: request.max_clues,
            spare_clues: request.spare_clues,
            irrelevant_clues: request.irrelevant_clues,
            question: request.question,
            best_of: Some(request.best_of).filter(|&count| count != 1),
            technique: request.technique.map(|technique| technique.to_string()),
            liars: request.liars.map(|liars| (liars.min, liars.max)),
            certificate: request.certificate,
            pinned_version: request.version,
        })
    }

    pub(super) fn build(
        self,
        build_base: fn(Draft) -> Result<Puzzle, Error>,
    ) -> Result<Request, Error> {
        let kind = self.kind.map(|kind| kind.parse()).transpose()?;
        let mut request = Request::new(kind.unwrap_or_default());
        request.categories = self.categories;
        request.items = self.items;
        request.level = self.level.map(|level| level.parse()).transpose()?;
        request.board = self.board.map(|board| board.parse()).transpose()?.unwrap_or_default();
        request.score = self.score;
        request.seed = self.seed;
        request.theme = self.theme;
        request.own_theme = self
            .own_theme
            .as_deref()
            .map(parse_theme)
            .transpose()
            .map_err(|it| within(it, "own_theme"))?;
        request.language = written_in(self.language.as_deref().unwrap_or("en"))?;
        #[cfg(feature = "languages")]
        if let Some(messages) = &self.messages {
            request.language =
                crate::parse_language(messages).map_err(|it| within(it, "messages"))?;
        }
        request.base = self.base.map(|base| build_base(base.draft()?)).transpose()?;
        request.solution = self.solution;
        request.clue_types = self.clue_types;
        request.max_clues = self.max_clues;
        request.spare_clues = self.spare_clues;
        request.irrelevant_clues = self.irrelevant_clues;
        request.question = self.question;
        request.best_of = self.best_of.unwrap_or(1);
        request.technique = self.technique.map(|technique| technique.parse()).transpose()?;
        request.liars = self.liars.map(|(min, max)| Bounds::new(min, max));
        request.certificate = self.certificate;
        request.version = self.pinned_version;
        Ok(request)
    }
}
