//! The set of dominoes for a grid, and why a grid does not fit it.

use std::collections::BTreeMap;

use crate::{Error, Fault, FaultKind};

/// A domino's two numbers, the lower first.
pub(super) type Domino = (u32, u32);

pub(super) fn domino(a: u32, b: u32) -> Domino {
    (a.min(b), a.max(b))
}

/// Different dominoes, in rising order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Set {
    pub(super) dominoes: Vec<Domino>,
    /// If it is a full set: its lowest number, and how many numbers it has.
    full: Option<(u32, u32)>,
}

impl Set {
    /// The full set that covers as many cells as there are numbers. It starts at 1 if they do.
    pub(super) fn full(numbers: &[u32]) -> Result<Self, Error> {
        let (cells, size) = (numbers.len() as u32, (numbers.len() as u32).isqrt());
        let highest = numbers.iter().copied().max().unwrap_or(0);
        let lowest = u32::from(!numbers.contains(&0) && highest >= size);
        if size * (size + 1) != cells {
            let rows = u64::from(highest - lowest) + 1;
            let (columns, needed) = (rows + 1, u128::from(rows) * u128::from(rows + 1));
            let message = format!(
                "the grid has {cells} cells, but the full set of dominoes from {lowest}-{lowest} to \
                 {highest}-{highest} covers {needed}, as in {rows} rows of {columns}; mend the \
                 grid, or give the set of dominoes"
            );
            return Err(Error::invalid(FaultKind::Shape, message));
        }
        let mut dominoes = Vec::with_capacity(numbers.len() / 2);
        for low in lowest..lowest + size {
            dominoes.extend((low..lowest + size).map(|high| (low, high)));
        }
        Ok(Self { dominoes, full: Some((lowest, size)) })
    }

    pub(super) fn listed(listed: &[(u32, u32)], cells: usize) -> Result<Self, Error> {
        let mut dominoes: Vec<_> = listed.iter().map(|&(a, b)| domino(a, b)).collect();
        dominoes.sort_unstable();
        if let Some([(low, high), _]) = dominoes.windows(2).find(|pair| pair[0] == pair[1]) {
            let message = format!("the domino {low}-{high} is listed twice; list each one once");
            return Err(Error::invalid(FaultKind::Duplicate, message));
        } else if 2 * dominoes.len() != cells {
            let (count, covered) = (dominoes.len(), 2 * dominoes.len());
            let message = format!(
                "the grid has {cells} cells, but the {count} dominoes cover {covered}; give one \
                 domino for every two cells"
            );
            return Err(Error::invalid(FaultKind::Shape, message));
        }
        Ok(Self { dominoes, full: None })
    }

    /// The index of the domino with these numbers, which are on the set's dominoes.
    #[inline]
    pub(super) fn find(&self, a: u32, b: u32) -> Option<u32> {
        let (low, high) = domino(a, b);
        let Some((lowest, size)) = self.full else {
            return self.dominoes.binary_search(&(low, high)).ok().map(|index| index as u32);
        };
        let (low, high) = (low - lowest, high - lowest);
        Some(low * size - low * (low + 1) / 2 + high)
    }

    /// Checks that each number stands in the grid as often as on the dominoes.
    pub(super) fn check(&self, numbers: &[u32], width: usize) -> Result<(), Error> {
        if let Some((lowest, size)) = self.full {
            let mut counts = vec![0; size as usize + 1];
            numbers.iter().for_each(|n| counts[n.wrapping_sub(lowest).min(size) as usize] += 1);
            if counts[..size as usize].iter().all(|&count| count == size + 1) {
                return Ok(());
            }
        }
        // For each number: how often the grid has it, how often the set does, and its last cell.
        let mut counts = BTreeMap::<u32, (usize, usize, usize)>::new();
        for (cell, &number) in numbers.iter().enumerate() {
            let entry = counts.entry(number).or_default();
            (entry.0, entry.2) = (entry.0 + 1, cell);
        }
        let halves = self.dominoes.iter().flat_map(|&(low, high)| [low, high]);
        halves.for_each(|number| counts.entry(number).or_default().1 += 1);
        let Some((rare, _)) = counts.iter().find(|(_, (has, needs, _))| has < needs) else {
            return Ok(());
        };
        let fault = |(number, &(has, needs, cell)): (&u32, &(usize, usize, usize))| {
            let (row, column) = (cell / width + 1, cell % width + 1);
            let cause = match needs {
                0 => format!(
                    "the number {number}, in row {row}, column {column}, is on no domino of the set"
                ),
                _ => format!(
                    "the number {number} is too frequent: it appears {has} times, but the dominoes have it {needs} times"
                ),
            };
            Fault::new(
                FaultKind::Numbers,
                format!("{cause}; check whether one should be {rare}, which appears too seldom"),
            )
        };
        let frequent = counts.iter().filter(|(_, (has, needs, _))| has > needs);
        Err(Error::Invalid(frequent.take(10).map(fault).collect()))
    }
}
