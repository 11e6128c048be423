//! The language that a puzzle is written in, and the source of its messages.

use std::fmt;
use std::sync::Arc;

use super::Name;

/// What a message may choose its words by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selector<'a> {
    /// How many there are.
    Count(usize),
    /// A gender, a case or the like.
    Word(&'a str),
}

/// The messages of one language other than English.
pub trait Catalog: Send + Sync {
    /// The message of this name. A variable that `selector` has no value for stays as `{name}`.
    fn template<'a>(
        &self,
        message: &str,
        selector: &dyn Fn(&str) -> Option<Selector<'a>>,
    ) -> String;

    /// The text that it was read from, unless it comes with the library.
    fn source(&self) -> Option<&str>;
}

/// The messages that are lists, with commas between their entries. They are read once.
#[derive(Default)]
pub(crate) struct WordLists {
    pub(crate) articles: String,
    /// The first is the case of a subject.
    pub(crate) cases: String,
    pub(crate) contractions: String,
    pub(crate) genders: String,
    pub(crate) numbers: String,
}

impl WordLists {
    /// The name and the English of each.
    pub(crate) const MESSAGES: [(&str, &str); 5] = [
        ("Articles", "the, a, no"),
        ("Cases", "nominative"),
        ("Contractions", "do not > don't"),
        ("Genders", "masculine, feminine"),
        ("NumberWords", "zero, one, two, and so on to twelve"),
    ];
}

/// What a language other than English has.
struct Foreign {
    code: Name,
    catalog: Option<Arc<dyn Catalog>>,
    lists: WordLists,
}

/// A language, by its code. The default is English. Two are equal if their codes are.
#[derive(Clone, Default)]
pub struct Language(Option<Arc<Foreign>>);

impl Language {
    /// English, whose messages are part of the core.
    pub const ENGLISH: Self = Self(None);

    /// A language with its messages.
    pub fn new(code: &str, catalog: Arc<dyn Catalog>) -> Self {
        let [articles, cases, contractions, genders, numbers] =
            WordLists::MESSAGES.map(|(name, _)| catalog.template(name, &|_| None));
        let lists = WordLists { articles, cases, contractions, genders, numbers };
        Self(Some(Arc::new(Foreign { code: code.into(), catalog: Some(catalog), lists })))
    }

    /// Whether the text has the form of a code, as `de` and `pt-BR` do.
    pub fn is_code(text: &str) -> bool {
        let (language, region) = text.split_once('-').unwrap_or((text, "XX"));
        (2..=3).contains(&language.len())
            && language.bytes().all(|byte| byte.is_ascii_lowercase())
            && (2..=8).contains(&region.len())
            && region.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    /// Its code, such as `de`.
    pub fn code(&self) -> &str {
        self.0.as_ref().map_or("en", |it| &it.code)
    }

    /// Whether it is English.
    pub fn is_english(&self) -> bool {
        self.0.is_none()
    }

    /// Its messages. English needs none, and a puzzle in another language without them is
    /// worded in English.
    pub fn catalog(&self) -> Option<&dyn Catalog> {
        self.0.as_ref()?.catalog.as_deref()
    }

    /// Its lists, if it has its messages.
    pub(crate) fn lists(&self) -> Option<&WordLists> {
        self.0.as_ref().filter(|it| it.catalog.is_some()).map(|it| &it.lists)
    }
}

/// The language of this code, without its messages.
impl From<&str> for Language {
    fn from(code: &str) -> Self {
        let foreign = || Foreign { code: code.into(), catalog: None, lists: WordLists::default() };
        Self((code != "en").then(|| Arc::new(foreign())))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Language").field(&self.code()).finish()
    }
}
