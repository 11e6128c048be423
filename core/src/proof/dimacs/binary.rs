//! Arithmetic in two's complement, lowest bit first, for numbers with too many values to list.

use super::circuit::{Bit, Circuit};

/// Every number in a puzzle, and the difference of any two, fits in this many bits.
const WIDEST: usize = 64;

/// A bit of a word, whose sign extends for ever.
pub(super) fn bit_at(word: &[Bit], place: usize) -> Bit {
    word[place.min(word.len() - 1)]
}

pub(super) fn sign(word: &[Bit]) -> Bit {
    bit_at(word, WIDEST)
}

/// The bits that a value needs, its sign included.
pub(super) fn width(value: i64) -> usize {
    WIDEST + 1 - (value ^ (value >> 63)).leading_zeros() as usize
}

impl Circuit<'_> {
    fn adder(&mut self, a: &[Bit], b: &[Bit], mut carry: Bit, width: usize) -> Vec<Bit> {
        let column = |place| {
            let (a, b) = (bit_at(a, place), bit_at(b, place));
            let odd = self.xor(a, b);
            let sum = self.xor(odd, carry);
            carry = self.any_pair([(a, b), (odd, carry)]);
            sum
        };
        (0..width.min(WIDEST)).map(column).collect()
    }

    pub(super) fn add_words(&mut self, a: &[Bit], b: &[Bit]) -> Vec<Bit> {
        self.adder(a, b, Bit::FALSE, a.len().max(b.len()) + 1)
    }

    pub(super) fn subtract_words(&mut self, a: &[Bit], b: &[Bit]) -> Vec<Bit> {
        let flipped: Vec<_> = b.iter().map(|&bit| !bit).collect();
        self.adder(a, &flipped, Bit::TRUE, a.len().max(b.len()) + 1)
    }

    pub(super) fn multiply_words(&mut self, a: &[Bit], b: &[Bit]) -> Vec<Bit> {
        let width = (a.len() + b.len()).min(WIDEST);
        (0..width).fold(vec![Bit::FALSE], |total, shift| {
            let mut row = vec![Bit::FALSE; shift];
            row.extend(
                (0..width - shift).map(|place| self.and([bit_at(a, place), bit_at(b, shift)])),
            );
            self.adder(&total, &row, Bit::FALSE, width)
        })
    }

    pub(super) fn choose_word(&mut self, test: Bit, then: &[Bit], otherwise: &[Bit]) -> Vec<Bit> {
        let column = |at| self.any_pair([(test, bit_at(then, at)), (!test, bit_at(otherwise, at))]);
        (0..then.len().max(otherwise.len())).map(column).collect()
    }

    pub(super) fn absolute_word(&mut self, word: &[Bit]) -> Vec<Bit> {
        let negated = self.subtract_words(&[Bit::FALSE], word);
        self.choose_word(sign(word), &negated, word)
    }

    /// Long division, keeping the remainder that is never negative. A negative `a` is `-1 - !a`.
    pub(super) fn remainder_words(&mut self, a: &[Bit], b: &[Bit]) -> Vec<Bit> {
        let (divisor, mut rest) = (self.absolute_word(b), vec![Bit::FALSE]);
        for &bit in a.iter().rev() {
            rest.insert(0, self.xor(bit, sign(a)));
            let reduced = self.subtract_words(&rest, &divisor);
            rest = self.choose_word(sign(&reduced), &rest, &reduced);
            rest.truncate(divisor.len());
        }
        let flipped: Vec<_> = rest.iter().map(|&bit| !bit).collect();
        let from_below = self.add_words(&divisor, &flipped);
        self.choose_word(sign(a), &from_below, &rest)
    }
}
