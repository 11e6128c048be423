//! What a solver has written down: a mark for each two items, truth values, counts and ties.

use std::ops::Range;

use crate::base::{Halt, Meter, bits};
use crate::model::{Category, ClueId, ItemId, Mark, Puzzle};
use crate::steps::{Board, Fact, Tally};

/// The category of the rows.
pub(super) const ROWS: usize = 0;

/// One item's cells across one category.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line {
    /// The fewest and the most ticks that it can have.
    pub(super) min: u16,
    pub(super) max: u16,
    pub(super) ticks: u16,
    pub(super) open: u16,
    /// Whether it is on the board, or is an item that always has a row against its own category.
    pub(super) visible: bool,
}

/// A count that clues speak of, and its bounds so far.
#[derive(Debug, Clone, Copy)]
pub(super) struct Count {
    pub(super) tally: Tally,
    pub(super) size: u32,
    pub(super) min: u32,
    pub(super) max: u32,
}

impl Count {
    pub(super) fn within(self, min: usize, max: usize) -> Fact {
        Fact::Count { tally: self.tally, min: min as u32, max: max as u32 }
    }

    /// The fact that gave it these bounds, if it has been narrowed at all.
    pub(super) fn fact(self) -> Option<Fact> {
        let Self { tally, size, min, max } = self;
        (min > 0 || max < size).then_some(Fact::Count { tally, min, max })
    }
}

#[derive(Debug, Clone, Copy)]
enum Change {
    Truth(ClueId),
    Count(usize, Count),
    Tie,
}

/// How much was on the sheet at some time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Length(pub(super) usize, usize);

/// Items and categories are plain indexes here. Two items of one category have no cell, but
/// read as crossed unless a row may have both.
#[derive(Debug, Clone)]
pub(super) struct MarkSheet {
    /// The words in one item's set of items.
    pub(super) words: usize,
    /// Whether every two categories have cells, and not just each with the rows.
    pub(super) is_of_pairs: bool,
    categories: Vec<Range<usize>>,
    category_of: Vec<u8>,
    /// For each category, the items with which its own have cells.
    board: Vec<u64>,
    /// The items that have at most one row.
    naming: Vec<u64>,
    ticks: Vec<u64>,
    crosses: Vec<u64>,
    lines: Vec<Line>,
    /// Every mark, in the order of writing.
    pub(super) trail: Vec<(u16, u16, bool)>,
    truths: Vec<Option<bool>>,
    pub(super) counts: Vec<Count>,
    pub(super) ties: Vec<(Mark, Mark, bool)>,
    changes: Vec<Change>,
}

#[inline]
pub(super) fn mark(a: usize, b: usize, together: bool) -> Fact {
    Fact::Mark(Mark::new(ItemId::new(a), ItemId::new(b), together))
}

#[inline]
fn contains(set: &[u64], start: usize, item: usize) -> bool {
    set[start + item / 64] >> (item % 64) & 1 == 1
}

#[inline]
fn flip(set: &mut [u64], start: usize, item: usize) {
    set[start + item / 64] ^= 1 << (item % 64);
}

/// The fewest and the most items of a category that can share a row with this one.
fn line_bounds(puzzle: &Puzzle, item: ItemId, category: &Category) -> (usize, usize) {
    if let Some(row) = puzzle.as_row(item) {
        let bounds = category.items_per_row(row);
        return (bounds.min, bounds.max);
    }
    let rows = puzzle[item].rows();
    let per_row = if category.is_several() { category.item_count() } else { 1 };
    let least = match (category.is_total(), category.is_one_to_one()) {
        (false, _) => 0,
        (true, false) => rows.min.min(1),
        (true, true) => rows.min,
    };
    (least, rows.max.saturating_mul(per_row))
}

impl MarkSheet {
    /// A sheet with no marks. The puzzle has fewer than 2^16 items.
    pub(super) fn blank(puzzle: &Puzzle, board: Board, meter: &mut Meter) -> Result<Self, Halt> {
        let (items, all) = (puzzle.items().len(), puzzle.categories());
        let words = items.div_ceil(64);
        let range = |it: &Category| it.item_at(0).index()..it.item_at(it.item_count()).index();
        let mut sheet = Self {
            words,
            is_of_pairs: board == Board::Pairs,
            categories: all.iter().map(range).collect(),
            category_of: puzzle.items().iter().map(|item| item.category().index() as u8).collect(),
            board: vec![0; all.len() * words],
            naming: vec![0; words],
            // One word more, so that a window may always read two.
            ticks: vec![0; items * words + 1],
            crosses: vec![0; items * words + 1],
            lines: Vec::with_capacity(items * all.len()),
            trail: Vec::new(),
            truths: vec![None; puzzle.clues().len()],
            counts: Vec::new(),
            ties: Vec::new(),
            changes: Vec::new(),
        };
        for (a, item) in puzzle.items().iter().enumerate() {
            meter.charge((words + all.len()) / 4)?;
            let own = item.category().index();
            let is_itself = item.names_row() && item.rows().min > 0 && !all[own].is_several();
            if item.names_row() {
                flip(&mut sheet.naming, 0, a);
            }
            if is_itself {
                flip(&mut sheet.ticks, a * words, a);
            }
            if !all[own].is_several() {
                let siblings = sheet.items(own);
                let before = |end: usize, word: usize| bits::below(end.saturating_sub(word * 64));
                for word in 0..words {
                    sheet.crosses[a * words + word] =
                        before(siblings.end, word) & !before(siblings.start, word);
                }
                flip(&mut sheet.crosses, a * words, a);
            }
            for (index, category) in all.iter().enumerate() {
                let size = category.item_count();
                let line =
                    if index != own && (board == Board::Pairs || own == ROWS || index == ROWS) {
                        flip(&mut sheet.board, index * words, a);
                        let (min, max) = line_bounds(puzzle, ItemId::new(a), category);
                        let [min, max, open] = [min, max, size].map(|count| count.min(size) as u16);
                        Line { min, max, ticks: 0, open, visible: true }
                    } else {
                        let visible = index == own && is_itself;
                        let ticks = visible.into();
                        Line {
                            min: ticks,
                            max: if visible { 1 } else { u16::MAX },
                            ticks,
                            open: 0,
                            visible,
                        }
                    };
                sheet.lines.push(line);
            }
        }
        Ok(sheet)
    }

    #[inline]
    pub(super) fn item_count(&self) -> usize {
        self.category_of.len()
    }

    #[inline]
    pub(super) fn category_count(&self) -> usize {
        self.categories.len()
    }

    #[inline]
    pub(super) fn items(&self, category: usize) -> Range<usize> {
        self.categories[category].clone()
    }

    #[inline]
    pub(super) fn category(&self, item: usize) -> usize {
        self.category_of[item].into()
    }

    #[inline]
    pub(super) fn names_row(&self, item: usize) -> bool {
        contains(&self.naming, 0, item)
    }

    /// Whether the board has a cell for the two.
    #[inline]
    pub(super) fn has_cell(&self, a: usize, b: usize) -> bool {
        contains(&self.board, self.category(a) * self.words, b)
    }

    #[inline]
    pub(super) fn ticked(&self, a: usize, b: usize) -> bool {
        contains(&self.ticks, a * self.words, b)
    }

    #[inline]
    pub(super) fn crossed(&self, a: usize, b: usize) -> bool {
        contains(&self.crosses, a * self.words, b)
    }

    #[inline]
    pub(super) fn cell(&self, a: usize, b: usize) -> Option<bool> {
        if self.crossed(a, b) { Some(false) } else { self.ticked(a, b).then_some(true) }
    }

    #[inline]
    pub(super) fn line(&self, item: usize, category: usize) -> Line {
        self.lines[item * self.categories.len() + category]
    }

    /// One word of the set of items that are ticked with this one, or crossed.
    #[inline]
    pub(super) fn marked(&self, item: usize, together: bool, word: usize) -> u64 {
        (if together { &self.ticks } else { &self.crosses })[item * self.words + word]
    }

    /// One word of the set of items that have a cell with this one.
    #[inline]
    pub(super) fn partners(&self, item: usize, word: usize) -> u64 {
        self.board[self.category(item) * self.words + word]
    }

    #[inline]
    pub(super) fn naming(&self, word: usize) -> u64 {
        self.naming[word]
    }

    /// The places in a category that are not crossed with the item: 64 of them, from `64 * chunk`.
    #[inline]
    pub(super) fn candidates(&self, item: usize, category: usize, chunk: usize) -> u64 {
        let range = &self.categories[category];
        let start = range.start + chunk * 64;
        !self.window(&self.crosses, item, start) & bits::below(range.end - start)
    }

    #[inline]
    fn window(&self, marks: &[u64], item: usize, start: usize) -> u64 {
        let word = item * self.words + start / 64;
        ((u128::from(marks[word]) | u128::from(marks[word + 1]) << 64) >> (start % 64)) as u64
    }

    /// Whether the item has just one of the category's, and those fit in one word.
    #[inline]
    pub(super) fn is_simple(&self, item: usize, category: usize) -> bool {
        let line = self.line(item, category);
        (line.visible, line.min, line.max) == (true, 1, 1) && self.items(category).len() <= 64
    }

    /// The place of a simple line's tick, or else those of its open cells.
    #[inline]
    pub(super) fn places(&self, item: usize, category: usize) -> u64 {
        let range = &self.categories[category];
        let ticks = self.window(&self.ticks, item, range.start) & bits::below(range.len());
        if ticks == 0 { self.candidates(item, category, 0) } else { ticks & ticks.wrapping_neg() }
    }

    /// The first item of a category that is ticked with this one.
    #[inline]
    pub(super) fn tick_in(&self, item: usize, category: usize) -> Option<usize> {
        let any = self.line(item, category).ticks > 0;
        any.then(|| self.items(category).find(|&other| self.ticked(item, other))).flatten()
    }

    #[inline]
    pub(super) fn clue_truth(&self, clue: ClueId) -> Option<bool> {
        self.truths[clue.index()]
    }

    /// Whether the fact is written down, or its opposite. Bounds are either just these or open.
    pub(super) fn truth(&self, fact: Fact) -> Option<bool> {
        match fact {
            Fact::Mark(it) => self.cell(it.a.index(), it.b.index()).map(|is| is == it.together),
            Fact::Truth { clue, holds } => self.clue_truth(clue).map(|is| is == holds),
            Fact::Count { .. } => {
                self.counts.iter().any(|it| it.fact() == Some(fact)).then_some(true)
            }
            Fact::Tie { a, b, alike } => self.ties.contains(&(a, b, alike)).then_some(true),
            Fact::Value { .. } => None,
        }
    }

    /// Marks an open cell.
    #[inline]
    pub(super) fn put(&mut self, a: usize, b: usize, together: bool) {
        self.toggle(a, b, together, 1);
        self.trail.push((a as u16, b as u16, together));
    }

    #[inline]
    fn toggle(&mut self, a: usize, b: usize, together: bool, marks: i16) {
        for (item, other) in [(a, b), (b, a)] {
            flip(
                if together { &mut self.ticks } else { &mut self.crosses },
                item * self.words,
                other,
            );
            let index = item * self.categories.len() + self.category(other);
            let line = &mut self.lines[index];
            line.open = line.open.wrapping_add_signed(-marks);
            line.ticks = line.ticks.wrapping_add_signed(marks * i16::from(together));
        }
    }

    /// Writes down a fact that is open.
    pub(super) fn write(&mut self, fact: Fact) {
        match fact {
            Fact::Mark(mark) => self.put(mark.a.index(), mark.b.index(), mark.together),
            Fact::Truth { clue, holds } => {
                self.truths[clue.index()] = Some(holds);
                self.changes.push(Change::Truth(clue));
            }
            Fact::Count { tally, min, max } => {
                if let Some(index) = self.counts.iter().position(|count| count.tally == tally) {
                    self.changes.push(Change::Count(index, self.counts[index]));
                    self.counts[index] = Count { min, max, ..self.counts[index] };
                }
            }
            Fact::Tie { a, b, alike } => {
                self.ties.push((a, b, alike));
                self.changes.push(Change::Tie);
            }
            Fact::Value { .. } => {}
        }
    }

    #[inline]
    pub(super) fn length(&self) -> Length {
        Length(self.trail.len(), self.changes.len())
    }

    /// Rubs out all that was written since the sheet had this length.
    pub(super) fn truncate(&mut self, length: Length) {
        for index in length.0..self.trail.len() {
            let (a, b, together) = self.trail[index];
            self.toggle(a.into(), b.into(), together, -1);
        }
        self.trail.truncate(length.0);
        for change in self.changes.drain(length.1..).rev() {
            match change {
                Change::Truth(clue) => self.truths[clue.index()] = None,
                Change::Count(index, count) => self.counts[index] = count,
                Change::Tie => _ = self.ties.pop(),
            }
        }
    }

    /// Cites the mark of a cell, if it has one.
    pub(super) fn cite(&self, a: usize, b: usize, facts: &mut Vec<Fact>) {
        facts.extend(self.cell(a, b).filter(|_| self.has_cell(a, b)).map(|is| mark(a, b, is)));
    }

    /// Cites all the ticks of a line, or all its crosses.
    pub(super) fn cite_line(
        &self,
        item: usize,
        category: usize,
        ticks: bool,
        facts: &mut Vec<Fact>,
    ) {
        let marked = self.items(category).filter(|&other| self.cell(item, other) == Some(ticks));
        marked.for_each(|other| self.cite(item, other, facts));
    }
}
