//! The chart of rows: one line for each row, with its items.

use std::collections::BTreeSet;

use super::figure::{Figure, PADDING, Setting, room_for};
use super::grid::check_item;
use super::plain::table_lines;
use super::words::{Message, Words};
use crate::{Category, ClueId, Error, ItemId, Mark, Puzzle, Role, Solution};

const LINE: f64 = 26.0;
/// From one item to the next where a row has several.
const LEADING: f64 = 17.0;

/// The answer chart that stands beside a grid.
#[derive(Debug, Clone)]
pub struct Chart {
    puzzle: Puzzle,
    ticks: BTreeSet<(ItemId, ItemId)>,
    /// The false clues, where it is a whole solution.
    false_clues: Option<Vec<ClueId>>,
}

impl Chart {
    /// What the ticks against the rows say so far. It fails if a mark is from another puzzle.
    pub fn new(puzzle: &Puzzle, marks: impl IntoIterator<Item = Mark>) -> Result<Self, Error> {
        let mut chart = Self::blank(puzzle);
        for mark in marks {
            let (row, item) = (mark.a.min(mark.b), mark.a.max(mark.b));
            check_item(puzzle, item)?;
            if mark.together {
                chart.ticks.insert((row, item));
            } else {
                chart.ticks.remove(&(row, item));
            }
        }
        Ok(chart)
    }

    /// A whole solution, with its false clues.
    pub fn solved(solution: &Solution) -> Self {
        let puzzle = solution.puzzle();
        let items = (0..puzzle.items().len()).map(ItemId::new);
        let ticks = |item| solution.rows_of(item).map(move |row| (ItemId::new(row), item));
        let false_clues = Some(solution.false_clues().to_vec());
        Self { ticks: items.flat_map(ticks).collect(), false_clues, ..Self::blank(puzzle) }
    }

    /// The picture.
    pub fn to_svg(&self) -> String {
        let words = &Words::of(&self.puzzle);
        self.draw(words).to_svg(&words.say(Message::ChartPicture))
    }

    /// The same as an aligned table.
    pub fn to_text(&self) -> String {
        self.to_lines().into_iter().map(|line| line + "\n").collect()
    }

    /// The lines of that table: the heading, each row, and a note of any false clues.
    pub fn to_lines(&self) -> Vec<String> {
        let categories = self.puzzle.categories();
        let cell = |row, category| {
            let items = self.items(row, category).into_iter();
            let names: Vec<_> = items.map(|item| self.puzzle[item].name()).collect();
            if names.is_empty() { self.nothing().into() } else { names.join(", ") }
        };
        let line = |row| categories.iter().map(|category| cell(row, category)).collect();
        let heading = categories.iter().map(|category| category.name().to_owned()).collect();
        let lines: Vec<Vec<_>> = [heading].into_iter().chain(self.rows().map(line)).collect();
        table_lines(&lines).into_iter().chain(self.footnote(&Words::of(&self.puzzle))).collect()
    }

    /// A line for each row and for any false clues, where there is no room for columns.
    pub(super) fn to_list(&self, words: &Words) -> Vec<String> {
        let line = |row| {
            let items = self.puzzle.categories()[1..].iter().flat_map(|it| self.items(row, it));
            let items: Vec<_> = items.map(|item| self.puzzle[item].name()).collect();
            let row = self.puzzle[row].name();
            words.fill(Message::ChartRow, &[("row", &row), ("items", &items.join(", "))])
        };
        self.rows().map(line).chain(self.footnote(words)).collect()
    }

    pub(super) fn draw(&self, words: &Words) -> Figure {
        let categories = self.puzzle.categories();
        let width_of = |category: &Category| {
            let items = room_for(category.items().map(|item| self.puzzle[item].name()), false);
            items.max(room_for([category.name()], true)) + 2.0 * PADDING
        };
        let widths: Vec<f64> = categories.iter().map(width_of).collect();
        let width: f64 = widths.iter().sum();
        let mut figure = Figure::new(width, LINE);
        figure.band(0.0, 0.0, width, LINE);
        let (mut x, mut columns) = (0.0, Vec::new());
        for (category, width) in categories.iter().zip(widths) {
            let (room, bold) =
                (width - 2.0 * PADDING, Setting { bold: true, ..Setting::default() });
            figure.label(category.name(), (x + PADDING, LINE / 2.0), room, bold);
            columns.push((category, x, room));
            x += width;
        }
        let mut rules = String::new();
        for row in self.rows() {
            let (y, mut deepest) = (figure.height, 0.0);
            for &(category, x, room) in &columns {
                let items = self.items(row, category);
                let at = |drop| (x + PADDING, y + LINE / 2.0 + drop);
                if items.is_empty() && self.false_clues.is_some() {
                    figure.label("–", at(0.0), room, Setting::default());
                }
                for (place, item) in items.into_iter().enumerate() {
                    let drop = place as f64 * LEADING;
                    deepest = drop.max(deepest);
                    figure.label(self.puzzle[item].name(), at(drop), room, Setting::default());
                }
            }
            rules += &format!("M0 {y}h{width}");
            figure.height += LINE + deepest;
        }
        let height = figure.height;
        rules.extend(columns[1..].iter().map(|(_, x, _)| format!("M{x} 0v{height}")));
        figure.rules(&rules);
        figure.outline(0.0, 0.0, width, height);
        if let Some(note) = self.footnote(words) {
            figure.width = width.max(room_for([note.as_str()], false));
            figure.label(&note, (0.0, height + LINE / 2.0), figure.width, Setting::default());
            figure.height += LINE;
        }
        figure
    }

    pub(super) fn blank(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), ticks: BTreeSet::new(), false_clues: None }
    }

    fn rows(&self) -> impl Iterator<Item = ItemId> + use<> {
        self.puzzle.categories()[0].items()
    }

    fn items(&self, row: ItemId, category: &Category) -> Vec<ItemId> {
        let has = |&item: &ItemId| item == row || self.ticks.contains(&(row, item));
        category.items().filter(has).collect()
    }

    /// An empty cell means "no item" in a solution, and "not known" before.
    fn nothing(&self) -> &'static str {
        if self.false_clues.is_some() { "-" } else { "?" }
    }

    fn footnote(&self, words: &Words) -> Option<String> {
        let clues = self.false_clues.as_ref().filter(|clues| !clues.is_empty())?;
        let labels: Vec<_> = clues.iter().map(|&clue| cited(&self.puzzle, clue, words)).collect();
        Some(words.fill(Message::FalseClues, &[("clues", &labels.join(", "))]))
    }
}

/// Testimony is printed without its label, so a reader would not know `Zeke#2`.
fn cited(puzzle: &Puzzle, clue: ClueId, words: &Words) -> String {
    let clue = puzzle.clue(clue);
    let Role::Testimony(speaker) = clue.role() else { return clue.label().into() };
    let name = puzzle[speaker].name();
    let turn = clue.label().strip_prefix(name).and_then(|rest| rest.strip_prefix('#'));
    let later =
        |turn| words.fill(Message::LaterStatement, &[("speaker", &name), ("number", &turn)]);
    turn.map_or_else(|| name.into(), later)
}
