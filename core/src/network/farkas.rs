//! Proves that linear rows have no solution, by multiples of them that add up to an absurdity
//! (Farkas's lemma).
//!
//! The multiples are the rows' errors where their squares are least, which accelerated projected
//! descent finds (FISTA: Beck and Teboulle; with the steps of Pock and Chambolle, and the restarts
//! of O'Donoghue and Candès). Floating point only proposes them: whole numbers check the proof.

use std::ops::Range;

use super::Lit;
use crate::base::{Halt, Meter, Sort};

/// With every error below this, the rows count as met.
const TOLERANCE: f64 = 1e-4;
/// The largest term of a proof. Millions of them add up within 128 bits.
const LARGEST_TERM: f64 = (1_u128 << 90) as f64;
/// A proof with more conditions than this is too weak to be worth shortening.
const MOST_CONDITIONS: usize = 64;

/// If `when` holds, the shares in these columns, times their weights, add up to `low..=high`.
pub(super) struct Row {
    pub(super) terms: Vec<(u32, i64)>,
    pub(super) low: i128,
    pub(super) high: i128,
    pub(super) when: Lit,
}

impl Row {
    fn scale(&self) -> f64 {
        self.terms.iter().map(|&(_, weight)| weight.abs()).max().unwrap_or(1) as f64
    }
}

#[derive(Default)]
pub(super) struct System {
    /// Runs of columns whose shares are not negative, and add up to 1.
    blocks: Vec<Range<usize>>,
    pub(super) rows: Vec<Row>,
}

/// Moves to the nearest shares that are not negative and add up to 1 (Michelot).
fn project(shares: &mut [f64]) {
    let (mut cut, mut kept) = (f64::MIN, usize::MAX);
    loop {
        let above = shares.iter().filter(|&&share| share > cut);
        let (count, total) =
            above.fold((0, 0.0), |(count, total), share| (count + 1, total + share));
        if count >= kept {
            return shares.iter_mut().for_each(|share| *share = (*share - cut).max(0.0));
        }
        (cut, kept) = ((total - 1.0) / count as f64, count);
    }
}

impl System {
    fn width(&self) -> usize {
        self.blocks.last().map_or(0, |block| block.end)
    }

    /// Adds a block, and gives its first column.
    pub(super) fn block(&mut self, size: usize) -> usize {
        let first = self.width();
        self.blocks.push(first..first + size);
        first
    }

    /// The work of one pass over all terms.
    fn pass(&self) -> usize {
        1 + (self.width() + self.rows.iter().map(|row| 4 + row.terms.len()).sum::<usize>()) / 12
    }

    /// For each row the weight of its error and its bounds, and for each block a step that is safe.
    fn metric(&self) -> (Vec<[f64; 3]>, Vec<f64>) {
        let mut loads = vec![0.0; self.width()];
        let rows = self.rows.iter().map(|row| {
            let (scale, mut length) = (row.scale(), 0.0_f64);
            for &(column, weight) in &row.terms {
                loads[column as usize] += weight.abs() as f64 / scale;
                length += weight.abs() as f64 / scale;
            }
            [1.0 / (scale * scale * length.max(1.0)), row.low as f64, row.high as f64]
        });
        let rows = rows.collect();
        let step =
            |block: &Range<usize>| 1.0 / loads[block.clone()].iter().copied().fold(1.0, f64::max);
        (rows, self.blocks.iter().map(step).collect())
    }

    /// The conditions of some rows that cannot all be met, or `None` if it finds that all can. It
    /// may do neither, so the meter must have a limit.
    pub(super) fn refute(&self, meter: &mut Meter) -> Result<Option<Vec<Lit>>, Halt> {
        let ((metric, steps), pass) = (self.metric(), self.pass());
        let even = |block: &Range<usize>| vec![1.0 / block.len() as f64; block.len()];
        let mut shares: Vec<_> = self.blocks.iter().flat_map(even).collect();
        let (mut ahead, mut slopes) = (shares.clone(), vec![0.0; shares.len()]);
        let (mut multiples, mut run) = (vec![0.0; self.rows.len()], 0.0);
        loop {
            meter.charge(pass)?;
            slopes.fill(0.0);
            let (mut absurdity, mut worst) = (0.0, 0.0_f64);
            for ((row, &[weight, low, high]), multiple) in
                self.rows.iter().zip(&metric).zip(&mut multiples)
            {
                let terms = row.terms.iter().map(|&(column, by)| (column as usize, by as f64));
                let total: f64 = terms.clone().map(|(column, by)| ahead[column] * by).sum();
                let bound = total.max(low).min(high);
                *multiple = (total - bound) * weight;
                if total != bound {
                    (absurdity, worst) =
                        (absurdity - *multiple * bound, worst.max((total - bound).abs()));
                    terms.for_each(|(column, by)| slopes[column] += *multiple * by);
                }
            }
            for (block, step) in self.blocks.iter().zip(&steps) {
                let (ahead, slopes) = (&mut ahead[block.clone()], &slopes[block.clone()]);
                absurdity += slopes.iter().copied().fold(f64::MAX, f64::min);
                ahead.iter_mut().zip(slopes).for_each(|(share, slope)| *share -= step * slope);
                project(ahead);
            }
            if absurdity > 0.0
                && let Some(conditions) = self.conditions(&multiples, meter)?
            {
                return Ok(Some(conditions));
            } else if worst < TOLERANCE {
                return Ok(None);
            }
            let moves = ahead.iter().zip(&shares).map(|(new, old)| new - old);
            let climb: f64 = moves.zip(&slopes).map(|(by, slope)| by * slope).sum();
            run = if climb > 0.0 { 0.0 } else { run + 1.0 };
            for (new, old) in ahead.iter_mut().zip(&mut shares) {
                (*old, *new) = (*new, *new + (*new - *old) * (run / (run + 3.0)));
            }
        }
    }

    /// The conditions that the proof needs, if these multiples make one.
    fn conditions(&self, multiples: &[f64], meter: &mut Meter) -> Result<Option<Vec<Lit>>, Halt> {
        let used = || self.rows.iter().zip(multiples).filter(|(_, multiple)| **multiple != 0.0);
        let largest =
            used().map(|(row, multiple)| multiple.abs() * row.scale()).fold(0.0, f64::max);
        let whole =
            used().map(|(row, multiple)| (row, (multiple / largest * LARGEST_TERM) as i128));
        let mut proof: Vec<_> = whole.collect();
        meter.charge(self.pass())?;
        if !self.is_absurd(&proof) {
            return Ok(None);
        }
        let mut conditions: Vec<_> = proof.iter().map(|(row, _)| row.when).collect();
        conditions.order();
        conditions.dedup();
        if conditions.len() <= MOST_CONDITIONS {
            meter.owe(self.pass() * conditions.len());
            conditions.retain(|&when| {
                let rest = proof.iter().copied().filter(|(row, _)| row.when != when).collect();
                let whole = std::mem::replace(&mut proof, rest);
                let is_needed = !self.is_absurd(&proof);
                if is_needed {
                    proof = whole;
                }
                is_needed
            });
        }
        Ok(Some(conditions))
    }

    /// Whether the sum of these multiples of rows is beyond its bound for all shares.
    fn is_absurd(&self, proof: &[(&Row, i128)]) -> bool {
        let (mut weights, mut bound) = (vec![0_i128; self.width()], 0);
        for &(row, multiple) in proof {
            bound += multiple * if multiple > 0 { row.high } else { row.low };
            for &(column, weight) in &row.terms {
                weights[column as usize] += multiple * i128::from(weight);
            }
        }
        let least = self.blocks.iter().filter_map(|block| weights[block.clone()].iter().min());
        least.sum::<i128>() > bound
    }
}
