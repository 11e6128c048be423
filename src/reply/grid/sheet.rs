//! Gathers the cells of one answer into rows, and sets two answers against each other.

use std::collections::BTreeMap;

use super::cells::{Cell, bare};
use super::{AnswerForm, AnswerReading};
use crate::reply::Reader;
use crate::{CategoryId, ItemId, Mark, Puzzle, caps};

/// A sheet is copied at each new answer, so its notes may not grow with the reply.
const MOST_NOTES: usize = 500;

/// Texts that are said to be of one row, each with the heading that it stood under.
pub(super) type Record = Vec<(Option<String>, String)>;

/// Cells that are said to be of one row, by category.
pub(super) type Facts = Vec<(CategoryId, Cell)>;

/// What one table, JSON value or run of sentences says, before its rows are known.
#[derive(Default)]
pub(super) struct Said {
    pub(super) rows: Vec<Facts>,
    /// Lists of all the items of one category, in the order of the rows.
    pub(super) columns: Vec<Vec<ItemId>>,
    /// The items of "everyone else is…".
    pub(super) rest: Vec<ItemId>,
    /// Items whose rows are all named, as by "the knights are…".
    pub(super) listed: Vec<ItemId>,
    /// Whether some part was left out since it denies. As prose, it might fill cells.
    pub(super) has_denial: bool,
    pub(super) mended: Vec<String>,
    pub(super) unknown: Vec<String>,
}

/// An answer, by row and category.
#[derive(Clone)]
pub(super) struct Sheet {
    pub(super) form: AnswerForm,
    pub(super) cells: BTreeMap<(ItemId, CategoryId), Cell>,
    mended: Vec<String>,
    unknown: Vec<String>,
}

impl Reader<'_> {
    pub(super) fn said_by(&self, records: &[Record]) -> Said {
        let mut columns: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (heading, text) in records.iter().flatten() {
            heading.iter().for_each(|heading| columns.entry(heading).or_default().push(text));
        }
        let category = |(&heading, texts): (&&str, &Vec<&str>)| {
            let category = self.category_of(Some(heading), texts);
            (heading.to_owned(), category.filter(|_| !self.denies(heading)))
        };
        let columns: BTreeMap<_, _> = columns.iter().map(category).collect();
        let mut said = Said::default();
        for record in records.iter().take_while(|_| self.may_go_on()) {
            let mut facts = Facts::new();
            // Beside a column that is named for a category, another that fits it is a remark.
            let is_named = |heading: &Option<String>, category| {
                heading
                    .as_ref()
                    .is_some_and(|it| columns[it] == Some(category) && self.names(it, category))
            };
            let is_remark = |heading: &Option<String>, category| {
                heading.is_some()
                    && !is_named(heading, category)
                    && record.iter().take(caps::CATEGORIES).any(|it| is_named(&it.0, category))
            };
            for (heading, text) in record {
                match heading
                    .as_ref()
                    .map_or_else(|| self.category_of(None, &[text]), |it| columns[it])
                {
                    Some(category) if is_remark(heading, category) => {}
                    Some(category) => facts.push((category, self.noted(text, category, &mut said))),
                    None if heading.is_none() && text.contains(char::is_alphanumeric) => {
                        said.unknown.push(format!("\"{}\" is no one item", bare(text)));
                    }
                    None => {}
                }
            }
            said.rows.push(facts);
        }
        self.number_rows(&mut said);
        said
    }

    /// Reads a cell, and notes what was mended or not known.
    pub(super) fn noted(&self, text: &str, category: CategoryId, said: &mut Said) -> Cell {
        let (puzzle, (cell, is_mended), text) =
            (self.puzzle, self.cell(text, category), bare(text));
        match &cell {
            Cell::Items(items) if is_mended => {
                let names: Vec<_> = items.iter().map(|&item| puzzle[item].name()).collect();
                said.mended.push(format!("\"{text}\" was read as `{}`", names.join("`, `")));
            }
            Cell::Unknown => {
                said.unknown.push(format!("\"{text}\" is no item of {}", puzzle[category].name()));
            }
            _ => {}
        }
        cell
    }

    /// Takes the rows in order, where they are places and none is named.
    fn number_rows(&self, said: &mut Said) {
        let rows = &self.puzzle[CategoryId::ROWS];
        let is_unnamed = |facts: &Facts| {
            !facts.is_empty() && facts.iter().all(|(category, _)| *category != CategoryId::ROWS)
        };
        if rows.has_numbers()
            && said.rows.len() == rows.item_count()
            && said.rows.iter().all(is_unnamed)
        {
            said.mended.push(format!("the rows have no {}, and were taken in order", rows.name()));
            for (facts, row) in said.rows.iter_mut().zip(rows.items()) {
                facts.push((CategoryId::ROWS, Cell::Items(vec![row])));
            }
        }
    }
}

impl Sheet {
    /// The sheet, if any cell is filled or hedged. A row that is not named may be known by an item
    /// that a named row has, here or else in the `earlier` answer.
    pub(super) fn new(
        reader: &Reader<'_>,
        said: Said,
        form: AnswerForm,
        earlier: Option<&Self>,
    ) -> Option<Self> {
        let Said { mut rows, mut columns, rest, listed, mended, unknown, .. } = said;
        let puzzle = reader.puzzle;
        let first = &puzzle[CategoryId::ROWS];
        if first.has_numbers() && columns.iter().all(|it| puzzle[it[0]].category() != first.id()) {
            columns.push(first.items().collect());
        }
        let fact = |item: ItemId| (puzzle[item].category(), Cell::Items(vec![item]));
        rows.extend(
            (0..first.item_count()).map(|at| columns.iter().map(|it| fact(it[at])).collect()),
        );
        let mut sheet = Self { form, cells: BTreeMap::new(), mended, unknown };
        let is_bare = puzzle.categories().len() == 1
            && form == AnswerForm::Json
            && rows.iter().any(|it| !it.is_empty());
        rows.retain(|facts| facts.len() > 1);
        for earlier in [None, earlier] {
            // Each pass follows one more link from item to item.
            for _ in puzzle.categories() {
                rows.retain(|facts| {
                    if !reader.may_go_on() {
                        return false;
                    }
                    let row =
                        sheet.row_of(puzzle, facts).or_else(|| earlier?.row_of(puzzle, facts));
                    let cells = facts.iter().filter(|(category, _)| *category != CategoryId::ROWS);
                    row.map(|row| {
                        cells.for_each(|(it, cell)| sheet.enter(puzzle, (row, *it), cell))
                    })
                    .is_none()
                });
            }
        }
        for facts in rows.into_iter().take(MOST_NOTES) {
            let items = facts
                .iter()
                .flat_map(|(_, cell)| if let Cell::Items(it) = cell { &it[..] } else { &[] });
            let names: Vec<_> = items.map(|&item| puzzle[item].name()).collect();
            let (names, first) = (names.join(", "), puzzle[CategoryId::ROWS].name());
            sheet.unknown.push(format!("the row of {names} has no one {first}"));
        }
        for item in rest.into_iter().take_while(|_| reader.may_go_on()) {
            sheet.fill(puzzle, puzzle[item].category(), &[item]);
        }
        puzzle.categories()[1..].iter().for_each(|it| sheet.complete(puzzle, it.id(), &listed));
        let speaks = |cell: &Cell| !matches!(cell, Cell::Blank | Cell::Unknown);
        (is_bare || sheet.cells.values().any(speaks)).then_some(sheet)
    }

    fn row_of(&self, puzzle: &Puzzle, facts: &Facts) -> Option<ItemId> {
        let mut keys = facts.iter().filter(|(category, _)| *category == CategoryId::ROWS);
        if let Some(first) = keys.next() {
            let Cell::Items(items) = &first.1 else { return None };
            return items.first().copied().filter(|_| keys.all(|other| other == first));
        }
        facts.iter().find_map(|(category, cell)| {
            let Cell::Items(items) = cell else { return None };
            let item = items.first().filter(|&&item| puzzle[item].rows().max == 1)?;
            let mut rows =
                puzzle[CategoryId::ROWS].items().filter(|&row| self.has(row, *category, *item));
            rows.next().filter(|_| rows.next().is_none())
        })
    }

    fn has(&self, row: ItemId, category: CategoryId, item: ItemId) -> bool {
        matches!(self.cells.get(&(row, category)), Some(Cell::Items(items)) if items.contains(&item))
    }

    fn enter(&mut self, puzzle: &Puzzle, place: (ItemId, CategoryId), cell: &Cell) {
        let known = self.cells.entry(place).or_insert(Cell::Blank);
        match (&mut *known, cell) {
            (_, Cell::Blank) | (Cell::Hedged, _) => {}
            (Cell::Blank, _) | (Cell::Doubted(_), Cell::Items(_) | Cell::Doubted(_)) => {
                *known = cell.clone()
            }
            (Cell::Items(items), Cell::Items(more)) if puzzle[place.1].is_several() => {
                items.extend(more);
                items.sort_unstable();
                items.dedup();
            }
            // "Amy has the cat" stands, though a clue gave her the cat or the dog.
            (Cell::Items(items), Cell::Doubted(among))
                if among.len() > 1
                    && self.form == AnswerForm::Sentences
                    && items.iter().all(|it| among.contains(it)) => {}
            (known, same) if known == same => {}
            _ => *known = Cell::Hedged,
        }
    }

    /// Gives these items to each row that has no cell in the category.
    fn fill(&mut self, puzzle: &Puzzle, category: CategoryId, items: &[ItemId]) {
        for row in puzzle[CategoryId::ROWS].items().filter(|_| category != CategoryId::ROWS) {
            if puzzle[category].items_per_row(row.index()).max > 0 {
                self.cells.entry((row, category)).or_insert(Cell::Items(items.into()));
            }
        }
    }

    /// To name the spy is to name the patriots: rows that are passed over get all that is left.
    fn complete(&mut self, puzzle: &Puzzle, category: CategoryId, listed: &[ItemId]) {
        let (rows, own) = (puzzle[CategoryId::ROWS].items(), &puzzle[category]);
        let cells: Vec<_> =
            rows.clone().filter_map(|row| self.cells.get(&(row, category))).collect();
        if cells.is_empty() || !cells.iter().all(|cell| matches!(cell, Cell::Items(_))) {
            return;
        }
        let has_room = |item: &ItemId| {
            let uses = rows.clone().filter(|&row| self.has(row, category, *item)).count();
            uses < puzzle[*item].rows().max && !listed.contains(item)
        };
        let is_needed = rows.clone().all(|row| {
            let bounds = own.items_per_row(row.index());
            bounds.min > 0 || bounds.max == 0
        });
        let repeats = own.items().any(|item| puzzle[item].rows().max > 1);
        match own.items().filter(has_room).collect::<Vec<_>>()[..] {
            [only] if is_needed && repeats => self.fill(puzzle, category, &[only]),
            [] if !is_needed => self.fill(puzzle, category, &[]),
            _ => {}
        }
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.values().filter(|cell| matches!(cell, Cell::Items(_))).count()
    }

    /// Whether the two fill some cell differently.
    pub(super) fn differs(&self, other: &Self) -> bool {
        other.cells.iter().any(|(place, cell)| {
            matches!((self.cells.get(place), cell), (Some(Cell::Items(a)), Cell::Items(b)) if a != b)
        })
    }

    /// Takes up a later answer. `choose` gives each cell that both speak of, from the old and the new.
    pub(super) fn absorb(&mut self, later: Self, choose: impl Fn(&Cell, Cell) -> Cell) {
        if later.filled() > self.filled() {
            self.form = later.form;
        }
        for (place, cell) in later.cells {
            let chosen = match self.cells.get(&place) {
                None | Some(Cell::Blank) => cell,
                Some(known) => choose(known, cell),
            };
            self.cells.insert(place, chosen);
        }
        self.mended.extend(later.mended);
        self.unknown.extend(later.unknown);
        self.mended.truncate(MOST_NOTES);
        self.unknown.truncate(MOST_NOTES);
    }

    /// The filled cell that a mark speaks of, and whether the two agree.
    pub(super) fn cell_of(
        &self,
        puzzle: &Puzzle,
        mark: &Mark,
    ) -> Option<((ItemId, CategoryId), bool)> {
        let mut ways = [(mark.a, mark.b), (mark.b, mark.a)].into_iter();
        ways.find_map(|(key, item)| {
            let row =
                self.row_of(puzzle, &vec![(puzzle[key].category(), Cell::Items(vec![key]))])?;
            let place = (row, puzzle[item].category());
            let Cell::Items(items) = self.cells.get(&place)? else { return None };
            Some((place, items.contains(&item) == mark.together))
        })
    }

    /// Hedges each cell that one of the marks belies.
    pub(super) fn hedge_against(&mut self, puzzle: &Puzzle, marks: &[Mark]) {
        let cells: Vec<_> = marks.iter().filter_map(|mark| self.cell_of(puzzle, mark)).collect();
        self.cells.extend(cells.into_iter().filter(|it| !it.1).map(|it| (it.0, Cell::Hedged)));
    }

    /// Hedges each row that is, or has, one of these items.
    pub(super) fn unsettle(&mut self, puzzle: &Puzzle, items: &[ItemId]) {
        let is_meant = |row: &ItemId| {
            items.iter().any(|&it| it == *row || self.has(*row, puzzle[it].category(), it))
        };
        let rows: Vec<_> = puzzle[CategoryId::ROWS].items().filter(is_meant).collect();
        let cells = self.cells.iter_mut().filter(|((row, _), _)| rows.contains(row));
        cells.for_each(|(_, cell)| *cell = Cell::Hedged);
    }

    pub(super) fn into_reading(self, puzzle: &Puzzle) -> AnswerReading {
        let Self { form, cells, mended, unknown } = self;
        let mut reading = AnswerReading { form: Some(form), mended, unknown, ..Default::default() };
        let cells: Vec<_> = cells.into_iter().collect();
        for row in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
            let mut filled = vec![(CategoryId::ROWS, vec![row[0].0.0])];
            for ((row, category), cell) in row {
                match cell {
                    Cell::Items(items) => filled.push((*category, items.clone())),
                    Cell::Doubted(_) | Cell::Hedged => {
                        let (row, category) = (puzzle[*row].name(), puzzle[*category].name());
                        reading.hedged.push(format!("{row} is given no one {category}"));
                    }
                    Cell::Blank | Cell::Unknown => {}
                }
            }
            reading.answer.add_row(filled);
        }
        reading
    }
}
