//! A whole puzzle as it would be printed: story, categories, rules, clues and questions.

use super::grammar::join;
use super::messages::{Message, tell};
use super::{English, Prose, Sentence, Speaker, say};
use crate::base::{Language, printable};
use crate::model::formula::Statement;
use crate::model::{
    Category, Clue, ClueId, ClueType, Direction, ExprKind, ItemId, Numbering, Puzzle, Role,
};

/// More whole numbers in a row than this are given by their ends.
const LONGEST_LIST: usize = 30;

/// A puzzle as it is printed, in its parts. It prints as one text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintedPuzzle {
    /// The language that it is printed in.
    pub language: Language,
    /// Its title.
    pub title: Option<String>,
    /// The paragraphs of its story.
    pub story: Vec<String>,
    /// Each category with its items.
    pub categories: Vec<Sentence>,
    /// The conventions that its solution needs.
    pub rules: Vec<Sentence>,
    /// Its clues, in order.
    pub clues: Vec<PrintedClue>,
    /// Its questions and its objective.
    pub questions: Vec<Sentence>,
    /// Lines that stand for its picture where there is only text, such as a grid of numbers.
    pub figure: Option<String>,
}

/// One clue of a [`PrintedPuzzle`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintedClue {
    /// Which it is.
    pub id: ClueId,
    /// What it is numbered by. Testimony goes by its speaker instead.
    pub label: Option<String>,
    /// What it says.
    pub text: Sentence,
    /// Its plain meaning, where its author's wording may leave that in doubt.
    pub gloss: Option<Sentence>,
    language: Language,
}

impl PrintedClue {
    /// Its label, text and gloss, as one line.
    pub fn line(&self) -> Sentence {
        let label = self.label.as_ref().map(|label| say![label, ". "]);
        let language = &self.language;
        label.unwrap_or_default().then(match &self.gloss {
            Some(plain) => tell!(language, ThatIs, clue = &self.text, meaning = plain),
            None => self.text.clone(),
        })
    }
}

impl PrintedPuzzle {
    /// All its parts as one text, in lines.
    pub fn text(&self) -> Sentence {
        let language = &self.language;
        let section = |heading: Message, bullet: &str, lines: &[Sentence]| {
            let lines = join(lines.iter().map(|line| say!["\n", bullet, line]), "", "");
            (!lines.is_empty()).then(|| tell!(language, (heading)).then(lines))
        };
        let clues: Vec<_> = self.clues.iter().map(PrintedClue::line).collect();
        let sections = [
            self.figure.as_ref().map(Into::into),
            section(Message::CategoriesHeading, "- ", &self.categories),
            section(Message::RulesHeading, "- ", &self.rules),
            section(Message::CluesHeading, "", &clues),
            section(Message::QuestionsHeading, "- ", &self.questions),
        ];
        let opening = self.title.iter().chain(&self.story).map(Into::into);
        join(opening.chain(sections.into_iter().flatten()), "\n\n", "\n\n").then("\n")
    }
}

impl std::fmt::Display for PrintedPuzzle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text().fmt(formatter)
    }
}

impl Puzzle {
    /// The whole puzzle in English, with every convention that its solution needs.
    pub fn to_english(&self) -> String {
        English::new(self).printed().to_string()
    }

    /// The same in its own language.
    pub fn to_prose(&self) -> String {
        Prose::new(self).printed().to_string()
    }
}

impl Prose<'_> {
    /// The whole puzzle, in lines. [`Puzzle::to_english`] is its text.
    pub fn puzzle(&self) -> Sentence {
        // Afresh, so that its rules do not depend on what else has been said.
        Self::speaking(self.puzzle, self.language.clone()).printed().text()
    }

    pub(crate) fn printed(&self) -> PrintedPuzzle {
        let draft = self.puzzle.draft();
        let clues = self.puzzle.clues().map(|clue| self.printed_clue(clue)).collect();
        let questions = draft.questions.iter().map(|question| self.printed_question(question));
        let questions = questions.chain(self.objective()).collect();
        PrintedPuzzle {
            language: self.language.clone(),
            title: draft.title.as_deref().map(|title| printable(title.trim())),
            story: draft.story.iter().map(|text| printable(text.trim())).collect(),
            categories: self.puzzle.categories().iter().map(|it| self.listing(it)).collect(),
            rules: self.rules(),
            clues,
            questions,
            figure: None,
        }
    }

    fn listing(&self, category: &Category) -> Sentence {
        let order = match category {
            _ if category.is_circular() => Message::ListingInCircle,
            _ if category.is_ordered() && category.source().is_none() => Message::ListingInOrder,
            _ => Message::Listing,
        };
        let listed = |item: ItemId| match self.puzzle[item].number() {
            Some(number) if category.numbering() == Numbering::Given => {
                say![self.bare(item), format!(" ({number})")]
            }
            _ => self.bare(item),
        };
        let (first, last) = (category.item_at(0), category.item_at(category.item_count() - 1));
        let is_range = category.numbering() == Numbering::Quantities
            && category.spacing() == Some(1)
            && category.items().all(|item| self.puzzle[item].name().parse::<i64>().is_ok());
        let items = match category.source() {
            Some(source) => tell!(self, SameItemsAs, category = self.puzzle[source].name()),
            None if category.item_count() > LONGEST_LIST && is_range => {
                tell!(self, FromTo, first = self.bare(first), last = self.bare(last))
            }
            None => join(category.items().map(listed), ", ", ", "),
        };
        tell!(self, (order), category = category.name(), items = items)
    }

    fn printed_clue(&self, clue: Clue<'_>) -> PrintedClue {
        if let Role::Testimony(speaker) = clue.role() {
            self.quoted.set(Some(speaker));
        }
        let plain = self.closed(self.clue_clause(clue.id(), false));
        let variant = self.variant_in_use(clue);
        let shown = match (variant, clue.wording()) {
            (Some(variant), _) => variant.words.clone(),
            (None, Some(wording)) => printable(wording.trim()).into(),
            (None, None) => self.closed(self.clue_clause(clue.id(), true)),
        };
        self.quoted.set(None);
        // Only its author knows what "outranks" or "either" means, so the plain form follows.
        let is_evident = variant.is_some()
            || shown.to_string() == plain.to_string()
            || matches!(clue.statement(), None | Some(Statement::Constant(true)))
            || clue.wording().is_some()
                && matches!(clue.shape().clue_type, ClueType::Same | ClueType::Different);
        let (label, text) = match clue.role() {
            Role::Plain => (Some(clue.label().into()), shown),
            Role::Doubtful => (Some(clue.label().into()), tell!(self, MayBeFalse, clue = shown)),
            Role::Testimony(speaker) => {
                let is_quoted =
                    clue.wording().is_some_and(|it| it.trim().starts_with(['"', '“', '„', '«']));
                let quotation =
                    if is_quoted { shown } else { tell!(self, Quotation, words = shown) };
                let speaker = self.opened(self.item_noun(speaker));
                (None, tell!(self, Testifies, speaker = speaker, quotation = quotation))
            }
        };
        PrintedClue {
            id: clue.id(),
            label,
            text,
            gloss: (!is_evident).then_some(plain),
            language: self.language.clone(),
        }
    }

    fn objective(&self) -> Option<Sentence> {
        let (direction, expr) = self.puzzle.draft().objective.as_ref()?;
        let measure = match expr.kind() {
            ExprKind::Measure(..) => tell!(self, OwnMeasure),
            _ => self.number(expr).ok()?,
        };
        let question =
            if *direction == Direction::Maximize { Message::Maximize } else { Message::Minimize };
        Some(self.asked(tell!(self, (question), measure = measure)))
    }
}
