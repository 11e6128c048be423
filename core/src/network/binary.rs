//! Constraints on two or three words, by shifts and masks.

use std::sync::Arc;

use super::{Cause, Conflict, Constraint, Lit, Network, Store, Var};
use crate::base::bits;

/// Which values of `b` go with which of `a`. Shifts are by less than 64.
#[derive(Debug, Clone)]
pub(crate) enum Relation {
    /// `b = a + k`.
    Shift(i8),
    /// `b >= a + k`.
    AtLeast(i8),
    /// `|b - a| = k`.
    Gap(u8),
    /// `b != a`.
    Differ,
    /// From `a` to `b`, and back.
    Table(Arc<[Supports; 2]>),
}

/// For each value of one variable, the values of the other that go with it.
#[derive(Debug)]
pub(crate) struct Supports {
    partners: Vec<u64>,
    all: u64,
}

impl Supports {
    fn new(partners: Vec<u64>) -> Self {
        Self { all: partners.iter().fold(0, |all, some| all | some), partners }
    }

    /// It works from both ends, since in an order one of those has every partner.
    #[inline]
    fn of(&self, mut values: u64) -> u64 {
        let mut found = self.partners[values.ilog2() as usize];
        while values != 0 && found != self.all {
            found |= self.partners[bits::lowest(values)];
            values &= values - 1;
        }
        found
    }
}

#[inline]
fn shifted(set: u64, by: i8) -> u64 {
    if by >= 0 { set << by } else { set >> -by }
}

impl Relation {
    /// The relation that holds for the pairs that pass, among values in these two sets.
    pub(crate) fn tabulate(a: u64, b: u64, mut passes: impl FnMut(usize, usize) -> bool) -> Self {
        let mut forwards = vec![0; a.ilog2() as usize + 1];
        bits::members(a).for_each(|x| forwards[x] = bits::filtered(b, |y| passes(x, y)));
        Self::of_table(forwards, a, b)
    }

    /// The same from each value's partners, by shifts where those say as much.
    pub(super) fn of_table(forwards: Vec<u64>, a: u64, b: u64) -> Self {
        let rises = bits::members(a).filter(|&x| forwards[x] != 0);
        let least = rises.map(|x| bits::lowest(forwards[x]) as i8 - x as i8).min().unwrap_or(0);
        let shifts = [
            Self::Shift(least),
            Self::AtLeast(least),
            Self::Gap(least.unsigned_abs()),
            Self::Differ,
        ];
        let fits =
            |shift: &Self| bits::members(a).all(|x| shift.forwards(1 << x) & b == forwards[x]);
        shifts.into_iter().find(fits).unwrap_or_else(|| {
            let mut backwards = vec![0; b.ilog2() as usize + 1];
            for x in bits::members(a) {
                bits::members(forwards[x]).for_each(|y| backwards[y] |= 1 << x);
            }
            Self::Table(Arc::new([forwards, backwards].map(Supports::new)))
        })
    }

    /// The values of `b` that go with any of these of `a`, which is not empty.
    #[inline]
    pub(crate) fn forwards(&self, a: u64) -> u64 {
        match self {
            Self::Shift(by) => shifted(a, *by),
            Self::AtLeast(by) => {
                !bits::below((bits::lowest(a) as i32 + i32::from(*by)).max(0) as usize)
            }
            Self::Gap(by) => a << by | a >> by,
            Self::Differ => {
                if bits::is_single(a) {
                    !a
                } else {
                    u64::MAX
                }
            }
            Self::Table(table) => table[0].of(a),
        }
    }

    /// The values of `a` that go with any of these of `b`, which is not empty.
    #[inline]
    pub(crate) fn backwards(&self, b: u64) -> u64 {
        match self {
            Self::Shift(by) => shifted(b, -by),
            Self::AtLeast(by) => {
                bits::below((b.ilog2() as i32 + 1 - i32::from(*by)).max(0) as usize)
            }
            Self::Gap(_) | Self::Differ => self.forwards(b),
            Self::Table(table) => table[1].of(b),
        }
    }
}

/// If `when` holds, the two different variables are in the relation.
#[derive(Debug, Clone)]
pub(crate) struct Binary {
    pub(crate) a: Var,
    pub(crate) b: Var,
    pub(crate) relation: Relation,
    pub(crate) when: Lit,
}

const NARROWED_A: u64 = 0;
const NARROWED_B: u64 = 1;
const RULED_OUT: u64 = 2;
const NARROWED_SUBJECT: u64 = 3;

impl Binary {
    #[inline]
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        if self.when.is_false(store.domains()) {
            return Ok(());
        }
        let partners = self.relation.forwards(store.domain(self.a));
        if self.when.is_true(store.domains()) {
            store.keep(self.b, partners, NARROWED_B)?;
            store.keep(self.a, self.relation.backwards(store.domain(self.b)), NARROWED_A)
        } else if partners & store.domain(self.b) == 0 {
            store.assert(!self.when, RULED_OUT)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn explain(&self, cause: &mut impl Cause) {
        match cause.why() {
            NARROWED_A => cause.absent(self.b, self.relation.forwards(cause.removed())),
            NARROWED_B => cause.absent(self.a, self.relation.backwards(cause.removed())),
            _ => {
                let (a, b) = (cause.domain(self.a), cause.domain(self.b));
                // The smaller domain is the shorter story.
                if a.count_ones() <= b.count_ones() {
                    cause.absent(self.a, !a);
                    cause.absent(self.b, self.relation.forwards(a));
                } else {
                    cause.absent(self.b, !b);
                    cause.absent(self.a, self.relation.backwards(b));
                }
                return;
            }
        }
        cause.holds(self.when);
    }
}

/// `subject = a` or `subject = b`, for three different variables.
#[derive(Debug, Clone)]
pub(crate) struct Either {
    pub(crate) subject: Var,
    pub(crate) a: Var,
    pub(crate) b: Var,
}

impl Either {
    #[inline]
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        let (a, b) = (store.domain(self.a), store.domain(self.b));
        store.keep(self.subject, a | b, NARROWED_SUBJECT)?;
        let subject = store.domain(self.subject);
        if subject & b == 0 {
            store.keep(self.a, subject, NARROWED_A)
        } else if subject & a == 0 {
            store.keep(self.b, subject, NARROWED_B)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let removed = cause.removed();
        if cause.why() == NARROWED_SUBJECT {
            cause.absent(self.a, removed);
            return cause.absent(self.b, removed);
        }
        let other = if cause.why() == NARROWED_A { self.b } else { self.a };
        let (subject, others) = (cause.domain(self.subject), cause.domain(other));
        let of_subject =
            if subject.count_ones() <= others.count_ones() { !subject } else { others | removed };
        cause.absent(self.subject, of_subject);
        cause.absent(other, !of_subject);
    }
}

impl Network {
    /// Posts that, if `when` holds, `a` and `b` are in the relation.
    #[inline]
    pub(crate) fn relate(&mut self, a: Var, b: Var, relation: Relation, when: Lit) {
        let (first, second) = (self.domains[a.index()], self.domains[b.index()]);
        let implied = if a == b {
            a.within(
                bits::members(first)
                    .fold(0, |mask, value| mask | relation.forwards(1 << value) & 1 << value),
            )
        } else if bits::is_single(first) {
            b.within(relation.forwards(first))
        } else if bits::is_single(second) {
            a.within(relation.backwards(second))
        } else if when.is_false(&self.domains) {
            return;
        } else {
            return self.post(Constraint::Binary(Binary { a, b, relation, when }));
        };
        if when == Lit::TRUE { self.require(implied) } else { self.clause([!when, implied]) }
    }
}
