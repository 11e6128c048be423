//! Clues as data, and edited copies of a puzzle.

use logigrid::{CategoryId, ClueType, Role, ToText};

use crate::prelude::*;
use crate::puzzle::NONE;

/// What a clue says, however it was written, with the order of its items. "Lower", "higher" and
/// amounts are in the numbers of the clue's category. Later releases may add types.
#[repr(C)]
pub enum logigrid_clue_type {
    /// Anything else. The items are those that it mentions, each once, in order.
    LOGIGRID_CLUE_GENERAL = 0,
    /// a, b: a is b.
    LOGIGRID_CLUE_SAME = 1,
    /// a, b: a is not b.
    LOGIGRID_CLUE_DIFFERENT = 2,
    /// a, b: a is somewhere lower than b.
    LOGIGRID_CLUE_BEFORE = 3,
    /// a, b: b is exactly the amount, which is positive, higher than a.
    LOGIGRID_CLUE_OFFSET = 4,
    /// a, b: they are one place apart, in either order.
    LOGIGRID_CLUE_NEXT_TO = 5,
    /// a, b: they are exactly the amount apart, in either order.
    LOGIGRID_CLUE_GAP = 6,
    /// a, b, c: b is higher than a and lower than c.
    LOGIGRID_CLUE_BETWEEN = 7,
    /// a, b, c, ...: a is one of the others. The amount is 1 where it is exactly one.
    LOGIGRID_CLUE_EITHER_OR = 8,
    /// a, b, c, ...: a is none of the others.
    LOGIGRID_CLUE_NEITHER_NOR = 9,
    /// a, b, c, d: the first half are different rows, and the second half in some order.
    LOGIGRID_CLUE_PAIRS = 10,
    /// a, b, c, ...: all are different rows.
    LOGIGRID_CLUE_ALL_DIFFERENT = 11,
    /// a, b, c, d: if a is b, then c is d.
    LOGIGRID_CLUE_IF_THEN = 12,
    /// a, b, c, d, ...: at least the amount of "a is b", "c is d", ... are true.
    LOGIGRID_CLUE_AT_LEAST = 13,
    /// The same, but at most the amount.
    LOGIGRID_CLUE_AT_MOST = 14,
    /// The same, but exactly the amount.
    LOGIGRID_CLUE_EXACTLY = 15,
}

impl From<ClueType> for logigrid_clue_type {
    fn from(clue_type: ClueType) -> Self {
        match clue_type {
            ClueType::Same => Self::LOGIGRID_CLUE_SAME,
            ClueType::Different => Self::LOGIGRID_CLUE_DIFFERENT,
            ClueType::Before => Self::LOGIGRID_CLUE_BEFORE,
            ClueType::Offset => Self::LOGIGRID_CLUE_OFFSET,
            ClueType::NextTo => Self::LOGIGRID_CLUE_NEXT_TO,
            ClueType::Gap => Self::LOGIGRID_CLUE_GAP,
            ClueType::Between => Self::LOGIGRID_CLUE_BETWEEN,
            ClueType::EitherOr => Self::LOGIGRID_CLUE_EITHER_OR,
            ClueType::NeitherNor => Self::LOGIGRID_CLUE_NEITHER_NOR,
            ClueType::Pairs => Self::LOGIGRID_CLUE_PAIRS,
            ClueType::AllDifferent => Self::LOGIGRID_CLUE_ALL_DIFFERENT,
            ClueType::IfThen => Self::LOGIGRID_CLUE_IF_THEN,
            ClueType::AtLeast => Self::LOGIGRID_CLUE_AT_LEAST,
            ClueType::AtMost => Self::LOGIGRID_CLUE_AT_MOST,
            ClueType::Exactly => Self::LOGIGRID_CLUE_EXACTLY,
            _ => Self::LOGIGRID_CLUE_GENERAL,
        }
    }
}

/// Whether a clue may be false.
#[repr(C)]
pub enum logigrid_role {
    /// It is true.
    LOGIGRID_ROLE_PLAIN = 0,
    /// It may be false.
    LOGIGRID_ROLE_DOUBTFUL = 1,
    /// Someone says it, and may be lying.
    LOGIGRID_ROLE_TESTIMONY = 2,
}

exports!(
    /// The number of clues, testimony included.
    fn logigrid_puzzle_clue_count(puzzle: &logigrid_puzzle, count: Out<usize>) {
        puzzle.inner.clues().len()
    }

    /// The clue with this label.
    fn logigrid_puzzle_find_clue(puzzle: &logigrid_puzzle, label: &str, clue: Out<usize>) {
        puzzle.inner.find_clue(label)?.index()
    }

    /// A clue's label: "7", "intro", or "Aria#2" for a speaker's second testimony.
    fn logigrid_puzzle_clue_label(
        puzzle: &logigrid_puzzle,
        clue: usize,
        label: Out<*const c_char>,
    ) {
        puzzle.texts.lend(puzzle.clue(clue)?.label())
    }

    /// A clue's statement as `.lg` text, for showing.
    fn logigrid_puzzle_clue_statement(
        puzzle: &logigrid_puzzle,
        clue: usize,
        statement: Out<*const c_char>,
    ) {
        puzzle.texts.lend(&puzzle.clue(clue)?.expr().to_text_lossy())
    }

    /// The author's own words for a clue; null where there are none.
    fn logigrid_puzzle_clue_wording(
        puzzle: &logigrid_puzzle,
        clue: usize,
        wording: Out<*const c_char>,
    ) {
        puzzle.texts.lend_optional(puzzle.clue(clue)?.wording())
    }

    /// Whether a clue may be false.
    fn logigrid_puzzle_clue_role(puzzle: &logigrid_puzzle, clue: usize, role: Out<logigrid_role>) {
        match puzzle.clue(clue)?.role() {
            Role::Plain => logigrid_role::LOGIGRID_ROLE_PLAIN,
            Role::Testimony(_) => logigrid_role::LOGIGRID_ROLE_TESTIMONY,
            _ => logigrid_role::LOGIGRID_ROLE_DOUBTFUL,
        }
    }

    /// For testimony, the item that names its speaker; otherwise `LOGIGRID_NONE`.
    fn logigrid_puzzle_clue_speaker(puzzle: &logigrid_puzzle, clue: usize, item: Out<usize>) {
        match puzzle.clue(clue)?.role() {
            Role::Testimony(speaker) => speaker.index(),
            _ => NONE,
        }
    }

    /// A clue's type.
    fn logigrid_puzzle_clue_type(
        puzzle: &logigrid_puzzle,
        clue: usize,
        clue_type: Out<logigrid_clue_type>,
    ) {
        puzzle.clue(clue)?.shape().clue_type.into()
    }

    /// How many items a clue has.
    fn logigrid_puzzle_clue_item_count(puzzle: &logigrid_puzzle, clue: usize, count: Out<usize>) {
        puzzle.clue(clue)?.shape().items.len()
    }

    /// One of a clue's items, in the order that its type gives.
    fn logigrid_puzzle_clue_item(
        puzzle: &logigrid_puzzle,
        clue: usize,
        index: usize,
        item: Out<usize>,
    ) {
        at(&puzzle.clue(clue)?.shape().items, index, "clue item")?.index()
    }

    /// The category along which a clue compares; `LOGIGRID_NONE` where there is none.
    fn logigrid_puzzle_clue_category(puzzle: &logigrid_puzzle, clue: usize, category: Out<usize>) {
        puzzle.clue(clue)?.shape().category.map_or(NONE, CategoryId::index)
    }

    /// A clue's offset, gap or count, as exact decimal text; null where it has none.
    fn logigrid_puzzle_clue_amount(
        puzzle: &logigrid_puzzle,
        clue: usize,
        amount: Out<*const c_char>,
    ) {
        puzzle.texts.lend_number(puzzle.clue(clue)?.shape().amount)
    }

    /// Makes a copy with one more clue: a statement, which gets the next free number as its label, or
    /// a whole clue line such as "9. Amy is April | Amy was born in April."
    fn logigrid_puzzle_with_clue(
        puzzle: &logigrid_puzzle,
        clue: &str,
        copy: Out<*mut logigrid_puzzle>,
    ) {
        give(logigrid::with_clue(&puzzle.inner, clue)?.into())
    }

    /// Makes a copy with these clues deleted, as if their lines had never been written.
    fn logigrid_puzzle_without(
        puzzle: &logigrid_puzzle,
        clues: Array<usize>,
        count: usize,
        copy: Out<*mut logigrid_puzzle>,
    ) {
        let clues = clues.get(count)?.iter().map(|&clue| Ok(puzzle.clue(clue)?.id()));
        give(puzzle.inner.without(&clues.collect::<Result<Vec<_>, Failure>>()?)?.into())
    }
);
