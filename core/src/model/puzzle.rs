//! The checked, immutable puzzle.

use std::ops::Index;
use std::sync::Arc;

use super::clue::CheckedClue;
use super::formula::{Body, Measure, Statement, Term, Who};
use super::question::Part;
use super::{
    Bounds, Category, CategoryId, Clue, ClueDraft, ClueId, Direction, Draft, Expr, Item, ItemId,
    Mark,
};
use crate::base::hash::FastMap;
use crate::base::{Error, FaultKind, Name};

/// A logic puzzle. It never changes, is cheap to clone, and can be shared between threads.
///
/// `puzzle[id]` gives a [`Category`] or an [`Item`], and panics if the id is out of range.
/// Two puzzles are equal when their lines are, labels and wording included.
#[derive(Clone)]
pub struct Puzzle(pub(super) Arc<Parts>);

#[derive(Clone, Default)]
pub(super) struct Parts {
    pub(super) draft: Draft,
    pub(super) categories: Vec<Category>,
    pub(super) items: Vec<Item>,
    /// The last item of each name; the others follow through `Item::namesake`.
    pub(super) item_names: FastMap<Name, ItemId>,
    pub(super) labels: FastMap<Name, ClueId>,
    pub(super) clues: Vec<CheckedClue>,
    pub(super) truthful: Vec<ItemId>,
    pub(super) lying: Vec<ItemId>,
    pub(super) objective: Option<(Direction, Measure)>,
}

impl Puzzle {
    /// The lines that it was built from.
    pub fn draft(&self) -> &Draft {
        &self.0.draft
    }

    /// Its title.
    pub fn title(&self) -> Option<&str> {
        self.0.draft.title.as_deref()
    }

    /// The number of rows.
    #[inline]
    pub fn row_count(&self) -> usize {
        self.0.categories[0].item_count()
    }

    /// Its categories. The items of the first are the rows.
    #[inline]
    pub fn categories(&self) -> &[Category] {
        &self.0.categories
    }

    /// All items, in the order of their ids.
    #[inline]
    pub fn items(&self) -> &[Item] {
        &self.0.items
    }

    /// Its clues and testimony, in order.
    #[inline]
    pub fn clues(&self) -> impl ExactSizeIterator<Item = Clue<'_>> + DoubleEndedIterator + Clone {
        let clues = self.0.clues.iter().enumerate();
        clues.map(|(index, checked)| Clue { puzzle: self, id: ClueId::new(index), checked })
    }

    /// One clue.
    ///
    /// # Panics
    /// If the id is out of range.
    #[inline]
    pub fn clue(&self, id: ClueId) -> Clue<'_> {
        Clue { puzzle: self, id, checked: &self.0.clues[id.index()] }
    }

    /// Whether a clue or the objective is a callback, which no file can hold.
    pub fn has_callback(&self) -> bool {
        self.clues().any(|clue| matches!(clue.body(), Body::Rule(..)))
            || matches!(self.objective(), Some((_, Measure::Callback(..))))
    }

    /// A copy with one more clue.
    pub fn with_clue(&self, clue: ClueDraft) -> Result<Self, Error> {
        let mut draft = self.draft().clone();
        draft.clues.push(clue);
        draft.build()
    }

    /// A copy with these clues deleted, as if their lines had never been written.
    ///
    /// A deleted doubtful clue or testimony no longer counts among the false ones. To keep it in
    /// the count and only stop relying on what it says, use [`crate::Options::clues`].
    pub fn without(&self, clues: &[ClueId]) -> Result<Self, Error> {
        let mut deleted = self.clue_set(clues)?.into_iter();
        let mut draft = self.draft().clone();
        draft.clues.retain(|_| deleted.next() == Some(false));
        draft.build()
    }

    /// The lowest whole number above all that label a clue: the label for the next one.
    pub fn next_label(&self) -> String {
        let numbers = self.clues().filter_map(|clue| clue.label().parse::<u32>().ok());
        let mut next = numbers.max().map_or(1, |highest| u64::from(highest) + 1);
        while self.0.labels.contains_key(&next.to_string().into()) {
            next += 1;
        }
        next.to_string()
    }

    /// How many of the doubtful clues are false, where the puzzle says.
    #[inline]
    pub(crate) fn false_clues(&self) -> Option<Bounds> {
        self.0.draft.false_clues
    }

    /// Each item that binds its rows' testimony, with the truth value that it demands.
    #[inline]
    pub(crate) fn honesty(&self) -> impl Iterator<Item = (ItemId, bool)> + Clone {
        let truthful = self.0.truthful.iter().map(|&item| (item, true));
        truthful.chain(self.0.lying.iter().map(|&item| (item, false)))
    }

    pub(crate) fn objective(&self) -> Option<&(Direction, Measure)> {
        self.0.objective.as_ref()
    }

    /// The meaning of a statement, item term or number, in this puzzle's names.
    pub(crate) fn term(&self, expr: &Expr) -> Result<Term, Error> {
        super::elaborate::term(self, expr)
    }

    pub(crate) fn statement_asked(&self, statement: &Expr) -> Result<Statement, Error> {
        match self.term(statement)? {
            Term::Statement(statement) => Ok(statement),
            Term::Item(..) | Term::Number(..) => Err(Error::invalid(
                FaultKind::Type,
                "this is an item or a number, not a statement; compare it with something, \
                 or call `answer` for its possible values",
            )),
        }
    }

    /// The meaning of a question's term or choice, with these truth values for its first probes.
    pub(crate) fn part(
        &self,
        expr: &Expr,
        is_choice: bool,
        truths: &[Option<bool>],
    ) -> Result<Part, Error> {
        super::elaborate::part(self, expr, is_choice, truths)
    }

    /// The row that a first-category item is.
    #[inline]
    pub(crate) fn as_row(&self, item: ItemId) -> Option<usize> {
        (item.index() < self.row_count()).then_some(item.index())
    }

    /// The item whose row this one stands for: its source in an `of` category, else itself.
    #[inline]
    pub(crate) fn stands_for(&self, item: ItemId) -> ItemId {
        let source = self[self[item].category].source;
        source.map_or(item, |source| self[source].item_at(self[item].index()))
    }

    /// Whether the term names a row in every solution.
    #[inline]
    pub(crate) fn always_names_row(&self, who: &Who) -> bool {
        match who {
            Who::Item(item) => self[*item].min_rows > 0,
            Who::Link(category, inner) => {
                self[*category].is_total() && self.always_names_row(inner)
            }
        }
    }

    /// False only where the categories alone keep the row from having the item.
    #[inline]
    pub(crate) fn may_share_row(&self, who: &Who, item: ItemId) -> bool {
        let category = self[item].category;
        who.item().is_none_or(|other| {
            other == item || self[other].category != category || self[category].several
        })
    }

    /// The row has the item; a constant where the categories alone settle it.
    pub(crate) fn has(&self, who: Who, item: ItemId) -> Statement {
        if !self.may_share_row(&who, item) {
            Statement::Constant(false)
        } else if who.item() == Some(item) && self.always_names_row(&who) {
            Statement::Constant(true)
        } else {
            Statement::Has(who, item)
        }
    }

    /// What a mark says.
    pub(crate) fn mark_statement(&self, mark: Mark) -> Statement {
        let together = if self[mark.a].names_row() {
            self.has(Who::Item(mark.a), mark.b)
        } else if self[mark.b].names_row() {
            self.has(Who::Item(mark.b), mark.a)
        } else {
            let has = |row, item| Statement::Has(Who::Item(row), item);
            let both = |row| Statement::All(vec![has(row, mark.a), has(row, mark.b)]);
            Statement::any(self[CategoryId::ROWS].items().map(both).collect())
        };
        if mark.together { together } else { together.negated() }
    }
}

impl Index<CategoryId> for Puzzle {
    type Output = Category;

    #[inline]
    fn index(&self, id: CategoryId) -> &Category {
        &self.0.categories[id.index()]
    }
}

impl Index<ItemId> for Puzzle {
    type Output = Item;

    #[inline]
    fn index(&self, id: ItemId) -> &Item {
        &self.0.items[id.index()]
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.draft == other.0.draft
    }
}

impl Eq for Puzzle {}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Puzzle").field(self.draft()).finish()
    }
}
