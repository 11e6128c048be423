//! Gathers the cells of an answer into rows.

use std::collections::BTreeMap;

use super::cells::{self, AnswerCell, bare};
use super::{AnswerForm, AnswerReading};
use crate::english::items::Vocabulary;
use crate::{CategoryId, ItemId};

/// Cells that are said to be of one row, each with the heading that it stood under.
pub(super) type Record = Vec<(Option<String>, String)>;

/// The cells of one row, by category.
pub(super) type Facts = Vec<(CategoryId, AnswerCell)>;

pub(super) struct AnswerRows<'v> {
    vocabulary: &'v Vocabulary,
    pub(super) rows: Vec<Facts>,
    pub(super) reading: AnswerReading,
}

/// The one row that the cells name.
fn row_of(facts: &Facts) -> Option<ItemId> {
    let mut keys =
        facts.iter().filter(|(category, _)| *category == CategoryId::ROWS).map(|(_, cell)| {
            match cell {
                AnswerCell::Items(items, _) => items.first().copied(),
                _ => None,
            }
        });
    let first = keys.next()?;
    first.filter(|_| keys.all(|other| other == first))
}

impl<'v> AnswerRows<'v> {
    pub(super) fn new(vocabulary: &'v Vocabulary) -> Self {
        Self { vocabulary, rows: Vec::new(), reading: AnswerReading::default() }
    }

    pub(super) fn of_records(vocabulary: &'v Vocabulary, records: &[Record]) -> Self {
        let mut columns: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (heading, text) in records.iter().flatten() {
            heading.iter().for_each(|heading| columns.entry(heading).or_default().push(text));
        }
        let columns: BTreeMap<_, _> = columns
            .iter()
            .map(|(&heading, texts)| {
                (heading, cells::category_of(vocabulary, Some(heading), texts))
            })
            .collect();
        let mut sheet = Self::new(vocabulary);
        for record in records {
            let mut facts = Facts::new();
            for (heading, text) in record {
                let category = match heading {
                    Some(heading) => columns[heading.as_str()],
                    None => cells::category_of(vocabulary, None, &[text]),
                };
                match category {
                    Some(category) => facts.push((category, sheet.cell(text, category))),
                    None if heading.is_none() && text.contains(char::is_alphanumeric) => {
                        sheet.reading.unknown.push(format!("\"{}\" is no one item", bare(text)))
                    }
                    None => {}
                }
            }
            sheet.rows.push(facts);
        }
        sheet
    }

    fn cell(&mut self, text: &str, category: CategoryId) -> AnswerCell {
        let (puzzle, cell) =
            (&self.vocabulary.puzzle, cells::read(self.vocabulary, text, category));
        let (text, name) = (bare(text), puzzle[category].name());
        match &cell {
            AnswerCell::Items(items, true) => {
                let names: Vec<_> = items.iter().map(|&item| puzzle[item].name()).collect();
                self.reading
                    .mended
                    .push(format!("\"{text}\" was read as `{}`", names.join("`, `")));
            }
            AnswerCell::Hedged => self.reading.hedged.push(format!("\"{text}\" is no one {name}")),
            AnswerCell::Unknown => {
                self.reading.unknown.push(format!("\"{text}\" is no item of {name}"))
            }
            AnswerCell::Items(..) | AnswerCell::Blank => {}
        }
        cell
    }

    /// The reading, if the cells tie any two things together.
    pub(super) fn finish(mut self, form: AnswerForm) -> Option<AnswerReading> {
        let puzzle = &self.vocabulary.puzzle;
        let is_item = |(_, cell): &&(CategoryId, AnswerCell)| {
            matches!(cell, AnswerCell::Items(..) | AnswerCell::Hedged)
        };
        let speaks = |facts: &Facts| {
            facts.iter().filter(|(_, cell)| *cell != AnswerCell::Blank).count() > 1
                && facts.iter().any(|fact| is_item(&fact))
        };
        let mut rows = std::mem::take(&mut self.rows);
        let is_in_order = form != AnswerForm::Sentences
            && rows.len() == puzzle.row_count()
            && rows.iter().flatten().all(|(category, _)| *category != CategoryId::ROWS)
            && self.vocabulary.scale(CategoryId::ROWS).is_some_and(|scale| scale.kind.is_stepped());
        if is_in_order && rows.iter().flatten().any(|fact| is_item(&fact)) {
            self.reading.mended.push(format!(
                "the rows have no {}, and were taken in order",
                puzzle[CategoryId::ROWS].name()
            ));
            for (facts, row) in rows.iter_mut().zip(puzzle[CategoryId::ROWS].items()) {
                facts.push((CategoryId::ROWS, AnswerCell::Items(vec![row], false)));
            }
        }
        rows.retain(speaks);
        (!rows.is_empty()).then_some(())?;
        let mut grid: BTreeMap<(ItemId, CategoryId), AnswerCell> = BTreeMap::new();
        // A row that is not named may be known by an item that a named row has.
        loop {
            let count = rows.len();
            rows.retain(|facts| {
                let Some(row) = row_of(facts).or_else(|| self.known_by_item(facts, &grid)) else {
                    return true;
                };
                facts
                    .iter()
                    .filter(|(category, _)| *category != CategoryId::ROWS)
                    .for_each(|(category, cell)| self.enter(&mut grid, (row, *category), cell));
                false
            });
            if rows.len() == count {
                break;
            }
        }
        for facts in rows {
            let items = facts.iter().flat_map(|(_, cell)| {
                if let AnswerCell::Items(items, _) = cell { items.as_slice() } else { &[] }
            });
            let names: Vec<_> = items.map(|&item| puzzle[item].name()).collect();
            self.reading.unknown.push(format!(
                "the row of {} has no one {}",
                names.join(", "),
                puzzle[CategoryId::ROWS].name()
            ));
        }
        let cells: Vec<_> = grid.into_iter().collect();
        for row in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
            let filled = row.iter().filter_map(|((_, category), cell)| {
                if let AnswerCell::Items(items, _) = cell {
                    Some((*category, items.clone()))
                } else {
                    None
                }
            });
            self.reading
                .answer
                .add_row([(CategoryId::ROWS, vec![row[0].0.0])].into_iter().chain(filled));
        }
        self.reading.form = Some(form);
        Some(self.reading)
    }

    fn known_by_item(
        &self,
        facts: &Facts,
        grid: &BTreeMap<(ItemId, CategoryId), AnswerCell>,
    ) -> Option<ItemId> {
        facts.iter().all(|(category, _)| *category != CategoryId::ROWS).then_some(())?;
        facts.iter().find_map(|(category, cell)| {
            let AnswerCell::Items(items, _) = cell else { return None };
            let item =
                items.first().filter(|&&item| self.vocabulary.puzzle[item].rows().max == 1)?;
            let mut rows = grid.iter().filter(|((_, own), cell)| {
                own == category && matches!(cell, AnswerCell::Items(own, _) if own.contains(item))
            });
            rows.next().filter(|_| rows.next().is_none()).map(|((row, _), _)| *row)
        })
    }

    fn enter(
        &mut self,
        grid: &mut BTreeMap<(ItemId, CategoryId), AnswerCell>,
        place: (ItemId, CategoryId),
        cell: &AnswerCell,
    ) {
        let puzzle = &self.vocabulary.puzzle;
        let known = grid.entry(place).or_insert(AnswerCell::Blank);
        match (&mut *known, cell) {
            (_, AnswerCell::Blank) | (AnswerCell::Hedged, _) => {}
            (AnswerCell::Blank, _) | (_, AnswerCell::Hedged) => *known = cell.clone(),
            (AnswerCell::Items(items, _), AnswerCell::Items(more, _))
                if puzzle[place.1].is_several() =>
            {
                items.extend(more.iter().filter(|item| !items.contains(item)).collect::<Vec<_>>())
            }
            (AnswerCell::Items(items, _), AnswerCell::Items(same, _)) if items == same => {}
            _ => {
                *known = AnswerCell::Hedged;
                self.reading.hedged.push(format!(
                    "{} is given more than one {}",
                    puzzle[place.0].name(),
                    puzzle[place.1].name()
                ));
            }
        }
    }
}
