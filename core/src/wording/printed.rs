//! A whole puzzle as it would be printed: story, categories, rules, clues and questions.

use super::grammar::{join, printable};
use super::{English, Sentence, say};
use crate::model::formula::Statement;
use crate::model::{
    Category, Clue, ClueType, Direction, ExprKind, ItemId, Numbering, Puzzle, Role,
};

/// More whole numbers in a row than this are given by their ends.
const LONGEST_LIST: usize = 30;

impl Puzzle {
    /// The whole puzzle in English, with every convention that its solution needs.
    pub fn to_english(&self) -> String {
        English::new(self).printed().to_string()
    }
}

fn section(heading: &str, bullet: &str, lines: Vec<Sentence>) -> Option<Sentence> {
    let lines = lines.into_iter().map(|line| say!["\n", bullet, line]);
    Some(join(lines, "", "")).filter(|lines| !lines.is_empty()).map(|lines| say![heading, lines])
}

impl English<'_> {
    /// The whole puzzle, in lines. [`Puzzle::to_english`] is its text.
    pub fn puzzle(&self) -> Sentence {
        // Afresh, so that its rules do not depend on what else has been said.
        English::new(self.puzzle).printed()
    }

    fn printed(&self) -> Sentence {
        let draft = self.puzzle.draft();
        let clues: Vec<_> = self.puzzle.clues().map(|clue| self.clue_line(clue)).collect();
        let mut questions: Vec<_> =
            draft.questions.iter().filter_map(|expr| self.question(expr).ok()).collect();
        questions.extend(self.objective());
        let categories = self.puzzle.categories().iter().map(|category| self.listing(category));
        let sections = [
            section("Categories:", "- ", categories.collect()),
            section("Rules:", "- ", self.rules()),
            section("Clues:", "", clues),
            section("Questions:", "- ", questions),
        ];
        let opening = draft.title.iter().chain(&draft.story).map(|text| printable(text).into());
        join(opening.chain(sections.into_iter().flatten()), "\n\n", "\n\n").then("\n")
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

    fn clue_line(&self, clue: Clue<'_>) -> Sentence {
        if let Role::Testimony(speaker) = clue.role() {
            self.quoted.set(Some(speaker));
        }
        let plain = self.closed(self.clue_clause(clue.id(), false));
        let shown = match clue.wording() {
            Some(wording) => printable(wording).into(),
            None => self.closed(self.clue_clause(clue.id(), true)),
        };
        self.quoted.set(None);
        // Only its author knows what "outranks" or "either" means, so the plain form follows.
        let is_evident = shown.to_string() == plain.to_string()
            || matches!(clue.statement(), None | Some(Statement::Constant(true)))
            || clue.wording().is_some()
                && matches!(clue.shape().clue_type, ClueType::Same | ClueType::Different);
        let gloss = if is_evident { Sentence::new() } else { say![" (That is: ", plain, ")"] };
        match clue.role() {
            Role::Plain => say![clue.label(), ". ", shown, gloss],
            Role::Doubtful => say![clue.label(), ". (may be false) ", shown, gloss],
            Role::Testimony(speaker) => {
                let is_quoted =
                    shown.to_string().starts_with(['"', '“']) && clue.wording().is_some();
                let quote = if is_quoted { "" } else { "\"" };
                let speaker = self.opened(self.item_noun(speaker));
                say![speaker, " says, ", quote, shown, quote, gloss]
            }
        }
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
