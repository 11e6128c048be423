//! The shape of a step's argument: what a sentence needs beside the facts and the clues.

use super::{Equation, Fact, Total};
use crate::model::{CategoryId, ClueId, ItemId};

/// Who and what a step's argument is about.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// The clues and premises give the conclusions, and there is no more to say.
    Plain,
    /// One line of the grid has all its ticks, or needs all its open cells, or has only
    /// candidates that several other items lack.
    Line {
        /// Whose line it is.
        item: ItemId,
        /// What the line runs across.
        category: CategoryId,
    },
    /// Two items share a row, so a mark of one passes to the other.
    Carry {
        /// The item whose mark was known.
        from: ItemId,
        /// The item that gets it.
        to: ItemId,
    },
    /// A clue compares two items.
    Comparison {
        /// The two items.
        items: [ItemId; 2],
        /// What they are compared in.
        category: CategoryId,
    },
    /// A clue makes the subject one of the options.
    Options {
        /// The subject.
        subject: ItemId,
        /// The options that were still open.
        options: Vec<ItemId>,
    },
    /// Two items have no candidate in common.
    Disjoint {
        /// The two items.
        items: [ItemId; 2],
        /// Where their candidates lie.
        category: CategoryId,
    },
    /// Two items are each compared with one anchor.
    Anchor {
        /// The item in the middle.
        anchor: ItemId,
        /// The two ends.
        items: [ItemId; 2],
        /// What they are compared in.
        category: CategoryId,
    },
    /// Between them, these different items take all of these values.
    Set {
        /// The items.
        items: Vec<ItemId>,
        /// The values, of one category.
        values: Vec<ItemId>,
    },
    /// Some different items all lie on one side of an item.
    Predecessors {
        /// The item that is pushed.
        item: ItemId,
        /// Those that need room.
        others: Vec<ItemId>,
        /// What they are compared in.
        category: CategoryId,
        /// Whether the others have the lower numbers or places.
        before: bool,
    },
    /// Exact gaps hold these items together.
    Block {
        /// The block.
        block: Fits,
        /// The item, or the other block, that must fit beside it.
        beside: Option<Fits>,
        /// What they are compared in.
        category: CategoryId,
    },
    /// These equations hold together in only some ways.
    Equations(Vec<Equation>),
    /// Each two of some different items keep a like distance.
    Spacing {
        /// The items.
        items: Vec<ItemId>,
        /// The sets of values that they could take between them if no mark were known.
        patterns: Vec<Vec<ItemId>>,
    },
    /// The values that there are to go round bound this count or sum.
    Total(Total),
    /// So few pairs of these rows are alike that they need this many different values.
    Variety {
        /// The rows.
        rows: Vec<ItemId>,
        /// Where the values lie.
        category: CategoryId,
        /// How many.
        needed: usize,
    },
    /// These items name different rows: all of them, or all but one.
    Roll(Vec<ItemId>),
    /// A clue is met in one of these ways, each told by its marks. None are listed if they are many.
    Ways(Vec<Vec<Fact>>),
    /// Only some patterns of these rows can be the ones with a value of a group.
    Patterns {
        /// The rows.
        rows: Vec<ItemId>,
        /// The values, of one category.
        group: Vec<ItemId>,
        /// In each way, the rows that have one.
        ways: Vec<Vec<ItemId>>,
    },
    /// Every row has a link, so no chain ends.
    Endless {
        /// The `of` category.
        category: CategoryId,
    },
    /// Each of these rows links to the next, so the last cannot link to the first.
    Loop {
        /// The chain. One row alone would link to itself.
        rows: Vec<ItemId>,
        /// The `of` category.
        category: CategoryId,
    },
    /// A `truthful` or `lying` line binds a speaker.
    Speaker {
        /// The speaker.
        speaker: ItemId,
        /// The item that the line names.
        kind: ItemId,
        /// Whether that kind tells the truth.
        truthful: bool,
    },
    /// A count is at its limit.
    Limit {
        /// The limit.
        count: usize,
        /// Whether it is the most that there may be, rather than the least.
        most: bool,
    },
    /// Each of these cases makes too many statements false.
    Liars(Vec<LiarCase>),
    /// An argument about some variables and values, by their indexes.
    Variables {
        /// The variables.
        variables: Vec<usize>,
        /// The values.
        values: Vec<usize>,
    },
    /// An argument about some rules of a model of variables.
    Rules {
        /// The rules that it starts from, such as the cells of a region.
        subjects: Vec<ClueId>,
        /// The rules that those bear on, such as the lines that they use up.
        others: Vec<ClueId>,
    },
    /// The substeps lead from this supposed fact to a contradiction.
    Refutation(Fact),
    /// The substeps are cases, each an [`Argument::Case`], and one of them must hold.
    Cases,
    /// The substeps lead from this supposed fact to the conclusions.
    Case(Fact),
    /// The clues and premises fail in every case, by search. The cases are too many to tell.
    Exhausted,
    /// The substeps, in order, lead to the conclusions. A hint is such a chain where its mark
    /// rests on facts that are not marks.
    Chain,
}

/// Items that exact gaps hold together, and where they could be if no mark were known.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fits {
    /// The items, in the order of their places.
    pub items: Vec<ItemId>,
    /// For each way in which they fit, the value of each. None are listed for an item alone.
    pub placements: Vec<Vec<ItemId>>,
}

/// A case that corroboration rules out.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LiarCase {
    /// One mark, one value of a count, or a pair of marks.
    pub supposed: Vec<Fact>,
    /// The statements that would then be false.
    pub false_clues: Vec<ClueId>,
    /// The most liars that their group can have; 0 where the statement is known to be true.
    pub most: usize,
}
