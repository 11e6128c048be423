//! A whole puzzle as it would be printed: story, categories, rules, clues and questions.

use super::grammar::join;
use super::{English, Sentence, say};
use crate::base::printable;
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
}

impl PrintedClue {
    /// Its label, text and gloss, as one line.
    pub fn line(&self) -> Sentence {
        let label = self.label.as_ref().map(|label| say![label, ". "]);
        let gloss = self.gloss.as_ref().map(|plain| say![" (That is: ", plain, ")"]);
        say![label.unwrap_or_default(), &self.text, gloss.unwrap_or_default()]
    }
}

impl PrintedPuzzle {
    /// All its parts as one text, in lines.
    pub fn text(&self) -> Sentence {
        let section = |heading: &str, bullet: &str, lines: &[Sentence]| {
            let lines = join(lines.iter().map(|line| say!["\n", bullet, line]), "", "");
            (!lines.is_empty()).then(|| say![heading, lines])
        };
        let clues: Vec<_> = self.clues.iter().map(PrintedClue::line).collect();
        let sections = [
            self.figure.as_ref().map(Into::into),
            section("Categories:", "- ", &self.categories),
            section("Rules:", "- ", &self.rules),
            section("Clues:", "", &clues),
            section("Questions:", "- ", &self.questions),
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
}

impl English<'_> {
    /// The whole puzzle, in lines. [`Puzzle::to_english`] is its text.
    pub fn puzzle(&self) -> Sentence {
        // Afresh, so that its rules do not depend on what else has been said.
        English::new(self.puzzle).printed().text()
    }

    pub(crate) fn printed(&self) -> PrintedPuzzle {
        let draft = self.puzzle.draft();
        let clues = self.puzzle.clues().map(|clue| self.printed_clue(clue)).collect();
        let questions = draft.questions.iter().map(|question| self.printed_question(question));
        let questions = questions.chain(self.objective()).collect();
        PrintedPuzzle {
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
            _ if category.is_circular() => " (in a circle)",
            _ if category.is_ordered() && category.source().is_none() => " (in order)",
            _ => "",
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
            Some(source) => say!["the same items as ", self.puzzle[source].name()],
            None if category.item_count() > LONGEST_LIST && is_range => {
                say![self.bare(first), " to ", self.bare(last)]
            }
            None => join(category.items().map(listed), ", ", ", "),
        };
        say![category.name(), order, ": ", items]
    }

    fn printed_clue(&self, clue: Clue<'_>) -> PrintedClue {
        if let Role::Testimony(speaker) = clue.role() {
            self.quoted.set(Some(speaker));
        }
        let plain = self.closed(self.clue_clause(clue.id(), false));
        let shown = match clue.wording() {
            Some(wording) => printable(wording.trim()).into(),
            None => self.closed(self.clue_clause(clue.id(), true)),
        };
        self.quoted.set(None);
        // Only its author knows what "outranks" or "either" means, so the plain form follows.
        let is_evident = shown.to_string() == plain.to_string()
            || matches!(clue.statement(), None | Some(Statement::Constant(true)))
            || clue.wording().is_some()
                && matches!(clue.shape().clue_type, ClueType::Same | ClueType::Different);
        let (label, text) = match clue.role() {
            Role::Plain => (Some(clue.label().into()), shown),
            Role::Doubtful => (Some(clue.label().into()), say!["(may be false) ", shown]),
            Role::Testimony(speaker) => {
                let is_quoted =
                    shown.to_string().starts_with(['"', '“']) && clue.wording().is_some();
                let quote = if is_quoted { "" } else { "\"" };
                let speaker = self.opened(self.item_noun(speaker));
                (None, say![speaker, " says, ", quote, shown, quote])
            }
        };
        PrintedClue { id: clue.id(), label, text, gloss: (!is_evident).then_some(plain) }
    }

    fn objective(&self) -> Option<Sentence> {
        let (direction, expr) = self.puzzle.draft().objective.as_ref()?;
        let measure = match expr.kind() {
            ExprKind::Measure(..) => "the author's own measure".into(),
            _ => self.number(expr).ok()?,
        };
        let extreme = if *direction == Direction::Maximize { "large" } else { "small" };
        let words = say!["which solution makes this as ", extreme, " as possible: ", measure, "?"];
        Some(self.closed(words))
    }
}
