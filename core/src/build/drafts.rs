//! Chainable methods that fill in a draft. Nothing is checked until [`Draft::build`].

use std::ops::RangeInclusive;

use crate::base::{Decimal, Name};
use crate::model::{
    Bounds, CategoryDraft, ClueDraft, ClueHead, Definition, Direction, Draft, Expr, ItemDraft,
    ListDraft, Phrase, QuestionDraft, caps,
};

impl Draft {
    /// Sets the title.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Adds a paragraph of the story.
    #[must_use]
    pub fn story(mut self, paragraph: impl Into<String>) -> Self {
        self.story.push(paragraph.into());
        self
    }

    /// Adds a category. The items of the first are the rows.
    #[must_use]
    pub fn category(mut self, category: impl Into<CategoryDraft>) -> Self {
        // One past the cap is enough for the refusal.
        if self.categories.len() <= caps::CATEGORIES {
            self.categories.push(category.into());
        }
        self
    }

    /// Says how a category is put into words.
    #[must_use]
    pub fn phrase(mut self, category: &str, role: &str, text: impl Into<String>) -> Self {
        self.phrases.push(Phrase::new(category, role, text));
        self
    }

    /// Adds a named list of items.
    #[must_use]
    pub fn list(
        mut self,
        name: impl Into<Name>,
        items: impl IntoIterator<Item: Into<Expr>>,
    ) -> Self {
        let held: usize = self.lists.iter().map(|list| list.items.len()).sum();
        if self.lists.len() <= caps::DECLARATIONS {
            let room = (caps::TERMS + 1).saturating_sub(held);
            self.lists.push(ListDraft::new(name, super::exprs(items.into_iter().take(room))));
        }
        self
    }

    /// Adds a definition. `body` gets one expression for each parameter.
    #[must_use]
    pub fn define<const N: usize>(
        mut self,
        name: impl Into<Name>,
        parameters: [&str; N],
        body: impl FnOnce([Expr; N]) -> Expr,
    ) -> Self {
        let body = body(parameters.map(super::variable));
        self.definitions.push(Definition::new(name, parameters.map(Name::from).into(), body));
        self
    }

    /// Adds a clue that is true.
    #[must_use]
    pub fn clue(self, label: impl Into<Name>, statement: Expr) -> Self {
        self.with_clue(ClueDraft::new(ClueHead::Plain(label.into()), statement))
    }

    /// Adds a clue that may be false.
    #[must_use]
    pub fn doubtful(self, label: impl Into<Name>, statement: Expr) -> Self {
        self.with_clue(ClueDraft::new(ClueHead::Doubtful(label.into()), statement))
    }

    /// Adds testimony by the row that `speaker` names.
    #[must_use]
    pub fn says(self, speaker: impl Into<Expr>, statement: Expr) -> Self {
        self.with_clue(ClueDraft::new(ClueHead::Says(speaker.into()), statement))
    }

    /// Adds a clue of any sort, such as one with a wording.
    #[must_use]
    pub fn with_clue(mut self, clue: ClueDraft) -> Self {
        self.clues.push(clue);
        self
    }

    /// Says how many of the doubtful clues are false: `2`, or `0..=3`.
    #[must_use]
    pub fn false_clues(mut self, count: impl Into<Bounds>) -> Self {
        self.false_clues = Some(count.into());
        self
    }

    /// Makes all testimony true that comes from a row with this item.
    #[must_use]
    pub fn truthful(mut self, item: impl Into<Expr>) -> Self {
        self.truthful.push(item.into());
        self
    }

    /// Makes all testimony false that comes from a row with this item.
    #[must_use]
    pub fn lying(mut self, item: impl Into<Expr>) -> Self {
        self.lying.push(item.into());
        self
    }

    /// Adds a question: a statement, an item term, a number or a [`QuestionDraft`].
    #[must_use]
    pub fn ask(mut self, question: impl Into<QuestionDraft>) -> Self {
        self.questions.push(question.into());
        self
    }

    /// Sets the objective to as much of this number as can be.
    #[must_use]
    pub fn maximize(mut self, number: Expr) -> Self {
        self.objective = Some((Direction::Maximize, number));
        self
    }

    /// Sets the objective to as little of this number as can be.
    #[must_use]
    pub fn minimize(mut self, number: Expr) -> Self {
        self.objective = Some((Direction::Minimize, number));
        self
    }
}

macro_rules! options {
    ($($(#[$doc:meta])* $option:ident)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $option(mut self) -> Self {
            self.$option = true;
            self
        }
    )*};
}

impl CategoryDraft {
    /// A category of whole numbers: `Rank: 1..5`.
    pub fn range(name: impl Into<Name>, numbers: RangeInclusive<i64>) -> Self {
        Self::new(name, numbers.map(|number| number.to_string()))
    }

    /// A category whose items stand for rows: `Hero: of Name`.
    pub fn of(name: impl Into<Name>, source: impl Into<Name>) -> Self {
        Self { of: Some(source.into()), ..Self::new::<Name>(name, []) }
    }

    options! {
        /// An item may go unused.
        spare
        /// An item may have any number of rows, or none.
        repeats
        /// A row may have no item.
        optional
        /// A row may have any number of items, or none.
        several
        /// The listed order is meaningful.
        ordered
        /// The listed order is meaningful, and its ends join.
        circular
    }

    /// Only these rows take part: a [`super::list`], or the name of one.
    #[must_use]
    pub fn for_rows(mut self, rows: impl Into<Expr>) -> Self {
        self.rows = Some(rows.into());
        self
    }

    /// `Category(row)`: the row's item here, or in arithmetic its number.
    pub fn at(&self, row: impl Into<Expr>) -> Expr {
        Expr::call(&self.name, vec![row.into()])
    }

    /// `Category[item]`.
    pub fn item(&self, item: impl ToString) -> Expr {
        Expr::item(&self.name, item.to_string())
    }
}

impl From<&Self> for CategoryDraft {
    fn from(category: &Self) -> Self {
        category.clone()
    }
}

impl ItemDraft {
    /// Gives it a number: `March = 3`.
    #[must_use]
    pub fn number(mut self, number: impl Into<Decimal>) -> Self {
        self.number = Some(number.into());
        self
    }

    /// Says how many rows it has: `2`, or `1..=3`.
    #[must_use]
    pub fn rows(mut self, count: impl Into<Bounds>) -> Self {
        self.rows = Some(count.into());
        self
    }
}

impl ClueDraft {
    /// Gives it the author's own words.
    #[must_use]
    pub fn wording(mut self, wording: impl Into<String>) -> Self {
        self.wording = Some(wording.into());
        self
    }
}

impl From<usize> for Bounds {
    fn from(count: usize) -> Self {
        Self::new(count, count)
    }
}

impl From<RangeInclusive<usize>> for Bounds {
    fn from(counts: RangeInclusive<usize>) -> Self {
        Self::new(*counts.start(), *counts.end())
    }
}
