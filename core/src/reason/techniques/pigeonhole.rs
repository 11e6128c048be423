//! Some rows fill all the room that some repeating items have.

use crate::model::ItemId;
use crate::reason::turn::{Flow, Turn};
use crate::steps::Step;
use crate::steps::matching::assign;

impl Turn<'_> {
    /// Different rows that are confined to values with room for just that many use them up. This is
    /// the argument of sets, with each value standing for as many places as it has room for.
    pub(super) fn pigeonhole(&mut self) -> Flow {
        let (puzzle, categories) = (&self.program.puzzle, 0..self.sheet.category_count());
        for category in categories.clone().filter(|&it| !self.program.exclusive[it]) {
            let room = |value: ItemId| puzzle[value].rows().max.min(puzzle.row_count());
            let values = &puzzle.categories()[category];
            if values.item_count() > 64 || values.items().all(|it| room(it) == puzzle.row_count()) {
                continue;
            }
            // The place of the value that each hole is of.
            let holes = values.items().enumerate().flat_map(|(at, it)| vec![at; room(it)]);
            let holes: Vec<_> = holes.collect();
            for owner in categories.clone().filter(|&it| !puzzle.categories()[it].is_several()) {
                let is_row = |&it: &usize| {
                    owner != category
                        && self.sheet.names_row(it)
                        && self.sheet.is_simple(it, category)
                };
                let rows: Vec<_> = self.sheet.items(owner).filter(is_row).collect();
                self.fill_holes(&rows, &holes, category)?;
            }
        }
        Ok(())
    }

    fn fill_holes(&mut self, rows: &[usize], holes: &[usize], category: usize) -> Flow {
        self.meter.charge(rows.len() * holes.len() / 4)?;
        let own: Vec<_> = rows.iter().map(|&row| self.sheet.places(row, category)).collect();
        let among = |places: u64| (0..holes.len()).filter(move |&at| places >> holes[at] & 1 == 1);
        let mut owners = vec![None; holes.len()];
        if let Err(crowd) = assign(rows.len(), |at| among(own[at]), &mut owners) {
            let places = crowd.iter().fold(0, |places, &at| places | own[at]);
            let crowd: Vec<_> = crowd.into_iter().map(|at| rows[at]).collect();
            return self.fail(|turn, step| turn.cite_crowd(&crowd, places, category, step));
        }
        for &start in &own {
            // The owner of each hole needs its own values, and so on, unless a hole is free.
            let grown =
                |places| among(places).try_fold(places, |all, at| Some(all | own[owners[at]?]));
            let mut each = std::iter::successors(Some(start), |&places| grown(places));
            let Some(places) = each.find(|&places| grown(places) == Some(places)) else { continue };
            let crowd: Vec<_> =
                among(places).filter_map(|at| owners[at]).map(|at| rows[at]).collect();
            if !crowd.is_empty() {
                self.bar_outsiders(&crowd, places, category);
            }
            self.conclude(|turn, step| turn.cite_crowd(&crowd, places, category, step))?;
        }
        Ok(())
    }

    fn cite_crowd(&self, rows: &[usize], places: u64, category: usize, step: &mut Step) {
        rows.iter().for_each(|&row| self.cite_places(row, category, !places, step));
        self.cite_outsiders(rows, places, category, step);
    }
}
