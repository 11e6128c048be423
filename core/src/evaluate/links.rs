//! Chains in an `of` category, and pairing off two lists.

use super::candidates::Candidates;
use super::{Evaluator, Interval};
use crate::model::CategoryId;

impl Evaluator<'_> {
    pub(super) fn acyclic(&self, category: CategoryId) -> Option<bool> {
        let depths = self.depths(category);
        if depths.iter().any(|depth| depth.is_empty()) {
            Some(false)
        } else {
            depths.iter().all(|depth| !depth.may_lack).then_some(true)
        }
    }

    /// Each row's depth: at least that by the links that are sure, at most that by all possible.
    pub(super) fn depths(&self, category: CategoryId) -> Vec<Interval> {
        let rows = self.puzzle.row_count();
        let nowhere = || (0..rows).map(|_| Candidates::default()).collect::<Vec<_>>();
        let (mut sure, mut possible) = (nowhere(), nowhere());
        for item in self.puzzle[category].items() {
            let targets = self.rows_of(self.puzzle.stands_for(item));
            if !self.may_read(16 * rows) {
                break;
            }
            for (row, &cell) in self.grid.column(item).iter().enumerate() {
                if cell != Some(false) {
                    possible[row].add(&targets);
                }
                if cell == Some(true) && targets.len() == 1 {
                    sure[row].add(&targets);
                }
            }
        }
        let bounds = |(least, most): (Option<i64>, Option<i64>)| match least {
            Some(least) => {
                Interval::new(least, most.unwrap_or(rows as i64 - 1)).lacking_if(most.is_none())
            }
            None => Interval::NO_VALUE,
        };
        longest_chains(&sure).into_iter().zip(longest_chains(&possible)).map(bounds).collect()
    }
}

/// The links in the longest chain that ends at each node; `None` on or after a loop.
fn longest_chains(successors: &[Candidates]) -> Vec<Option<i64>> {
    let mut waiting = vec![0; successors.len()];
    successors.iter().flat_map(Candidates::values).for_each(|next| waiting[next] += 1);
    let mut lengths = vec![0; successors.len()];
    let mut ready: Vec<_> = (0..successors.len()).filter(|&node| waiting[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for next in successors[node].values() {
            lengths[next] = lengths[next].max(lengths[node] + 1);
            waiting[next] -= 1;
            if waiting[next] == 0 {
                ready.push(next);
            }
        }
    }
    lengths
        .into_iter()
        .zip(waiting)
        .map(|(length, waiting)| (waiting == 0).then_some(length))
        .collect()
}

/// Whether `size` rows can each take a different one of `size` options, by augmenting paths.
pub(crate) fn has_perfect_matching(size: usize, fits: &dyn Fn(usize, usize) -> bool) -> bool {
    let (mut owner, mut choice) = (vec![None; size], vec![None; size]);
    (0..size).all(|start| {
        let mut reached_from = vec![None; size];
        let mut rows = vec![start];
        while let Some(row) = rows.pop() {
            for option in 0..size {
                if reached_from[option].is_some() || !fits(row, option) {
                    continue;
                }
                reached_from[option] = Some(row);
                if let Some(holder) = owner[option] {
                    rows.push(holder);
                    continue;
                }
                let mut freed = Some(option);
                while let Some((option, row)) =
                    freed.and_then(|option| Some((option, reached_from[option]?)))
                {
                    owner[option] = Some(row);
                    freed = choice[row].replace(option);
                }
                return true;
            }
        }
        false
    })
}
