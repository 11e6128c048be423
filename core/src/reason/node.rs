//! Clues in the form that the techniques work on.

use std::ops::Range;

use super::partner_table::PartnerTable;
use crate::base::Callback;
use crate::base::hash::FastMap;
use crate::model::formula::{Fold, Who};
use crate::model::{CategoryId, ClueId, Comparator, Puzzle};
use crate::steps::{Equation, Fact, Technique, Total};

/// A node of the [`Program`], or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) node: u32,
    pub(super) holds: bool,
}

impl Claim {
    /// Node 0 is [`Node::True`].
    pub(super) const TRUE: Self = Self { node: 0, holds: true };

    /// Itself if `truth`, else its negation.
    #[inline]
    pub(super) fn is(self, truth: bool) -> Self {
        Self { holds: self.holds == truth, ..self }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Node {
    True,
    /// A cell of the board. The first item names a row.
    Cell(usize, usize),
    Truth(ClueId),
    /// A row has an item, where the board has no one cell for that.
    Has(Who, usize),
    SameRow(Who, Who),
    /// The two rows' items in two categories have one name.
    SameName([(usize, Who); 2]),
    Among(Among),
    Iff([Claim; 2]),
    /// A testimony or doubtful clue has the truth value of its statement.
    Said(ClueId, Claim),
    Honest(Honest),
    Span(Span),
    /// The row's item in the category is at one of the allowed places.
    Within(usize, Who, Vec<bool>),
    /// Two sides, and the equation that they make, if it is of a shape to work out.
    Compare(Comparator, Box<[Amount; 2]>, Option<Equation>),
    Match(Match),
    Acyclic(usize),
    Rule(Callback<bool>, Vec<Reading>),
}

/// That an item, which has just one of a category's at most 64, has one at these places.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Confined {
    pub(super) item: usize,
    pub(super) category: usize,
    pub(super) places: u64,
}

/// A claim that says no more of some rows than which of them are in one group, such as the women.
#[derive(Debug, Clone, Copy)]
pub(super) struct Grouping {
    /// The group is the items at these places of the category.
    pub(super) category: usize,
    pub(super) places: u64,
    /// The rows are named by the items at these places of the `owner` category.
    pub(super) owner: usize,
    pub(super) rows: u64,
    /// Whether it has connectives inside connectives.
    pub(super) is_nested: bool,
}

/// A claim about a count or a sum over different rows.
#[derive(Debug, Clone)]
pub(super) struct Totalled {
    pub(super) total: Total,
    /// For a sum: how a multiple of it compares with a number. A count has its own bounds.
    pub(super) target: Option<(i64, Comparator, i64)>,
}

/// A limit on the pairs of some rows that are alike, which leaves them so many different values.
#[derive(Debug, Clone)]
pub(super) struct Variety {
    pub(super) rows: Vec<usize>,
    pub(super) category: usize,
    pub(super) needed: usize,
}

/// Between `min` and `max` of the members are true. Every connective but `iff` is one of these.
#[derive(Debug, Clone)]
pub(super) struct Among {
    pub(super) members: Vec<Claim>,
    pub(super) min: usize,
    pub(super) max: usize,
    /// The technique that reads it: either/or, if/then, pairs or quota.
    pub(super) technique: Technique,
    /// Where the members are ticks of one item that names a row: it, and the other item of each.
    pub(super) options: Option<(usize, Vec<usize>)>,
    /// Its index among the sheet's counts.
    pub(super) count: Option<usize>,
}

impl Among {
    /// Whether it only says that some member is true, so that its negation splits into parts.
    pub(super) fn is_any(&self) -> bool {
        self.technique != Technique::Quota && self.min == 1 && self.max >= self.members.len()
    }

    /// Its truth, given that the number of true members lies in `low..=high`.
    pub(super) fn verdict(&self, low: usize, high: usize) -> Option<bool> {
        let may_hold = low <= self.max && high >= self.min;
        if may_hold { (low >= self.min && high <= self.max).then_some(true) } else { Some(false) }
    }

    /// The bounds on the number of true members for it to have this truth value, given that the
    /// number lies in `low..=high`. The bounds cross if that cannot be.
    pub(super) fn demands(&self, holds: bool, low: usize, high: usize) -> (usize, usize) {
        let size = self.members.len();
        match (holds, low < self.min, high > self.max) {
            (true, ..) => (self.min, self.max),
            (false, true, true) => (0, size),
            (false, true, false) => (0, self.min - 1),
            // There cannot be too many, so it is the true members that break it.
            (false, false, _) if self.max >= size && self.min > 0 => (0, self.min - 1),
            (false, false, _) => (self.max + 1, size),
        }
    }
}

/// If the speaker is of this kind, the testimony has this truth value.
#[derive(Debug, Clone)]
pub(super) struct Honest {
    pub(super) clue: ClueId,
    pub(super) speaker: usize,
    pub(super) kind: usize,
    pub(super) is_kind: Claim,
    pub(super) truthful: bool,
}

/// A comparison of two rows in one category.
#[derive(Debug, Clone)]
pub(super) struct Span {
    pub(super) category: usize,
    pub(super) ends: [Who; 2],
    /// The pairs of places at which it holds.
    pub(super) table: usize,
    /// Those at which it fails, where both rows always have a place.
    pub(super) opposite: Option<usize>,
    /// Bounds or offsets.
    pub(super) technique: Technique,
    /// If it is an exact gap: whether that is in places, and the second end less the first.
    pub(super) gap: Option<(bool, i64)>,
}

/// Different rows are the options in some order.
#[derive(Debug, Clone)]
pub(super) struct Match {
    pub(super) size: usize,
    /// Whether each row is each option, a row's options together.
    pub(super) links: Vec<Claim>,
    pub(super) distinct: Claim,
    /// The pairs of items that it makes different rows.
    pub(super) apart: Vec<(usize, usize)>,
    /// What it says of each row and each option.
    pub(super) lines: Vec<Claim>,
    /// Whether no row can be two of the options.
    pub(super) exclusive: bool,
}

/// A number, or no value.
#[derive(Debug, Clone)]
pub(super) enum Amount {
    Constant(i64),
    Value(usize, Who),
    Place(usize, Who),
    /// The offset between two rows' places if signed, else the gap.
    Between(usize, [Who; 2], bool),
    Depth(usize, Who),
    /// How many of the claims are true. It has a value where the last field is true.
    Count(Vec<Claim>, Claim),
    Abs(Box<Amount>),
    Multiply(Box<[Amount; 2]>),
    Remainder(Box<[Amount; 2]>),
    Strict(Fold, Vec<Amount>),
    Skipping(Fold, Vec<Amount>),
}

/// What a callback reads.
#[derive(Debug, Clone)]
pub(super) enum Reading {
    Claim(Claim),
    Item(usize, Who),
    Amount(Amount, u8),
}

/// A claim that is known to hold, and what makes it so.
#[derive(Debug, Clone)]
pub(super) struct Goal {
    pub(super) claim: Claim,
    pub(super) clue: Option<ClueId>,
    /// The parts of the clue that it comes from; none if it is from the whole.
    pub(super) parts: Range<usize>,
    /// If the clue is also read by other names for the rows: its one part, and whose names it has.
    pub(super) instance: Option<(usize, CategoryId)>,
    /// The facts that switch it on. They are kept only while steps are recorded.
    pub(super) because: Vec<Fact>,
    /// The technique that switched it on. After a quota, no step from it is easy.
    pub(super) via: Option<Technique>,
    /// Whether all that it says is now written down, or said by other goals.
    pub(super) spent: bool,
}

impl Goal {
    pub(super) fn new(claim: Claim, clue: Option<ClueId>, parts: Range<usize>) -> Self {
        Self { claim, clue, parts, instance: None, because: Vec::new(), via: None, spent: false }
    }
}

/// One clue, ready for the techniques.
#[derive(Debug, Clone, Default)]
pub(super) struct Prepared {
    /// What holds once the clue is kept.
    pub(super) goals: Vec<Goal>,
    /// Each of its separate facts.
    pub(super) parts: Vec<Claim>,
    /// For a testimony or a doubtful clue, its statement.
    pub(super) statement: Option<Claim>,
    /// For a testimony: that the statement suits the speaker's kind.
    pub(super) voice: Option<Claim>,
    /// Each count that it speaks of, and whether it does so under some condition.
    pub(super) counts: Vec<(usize, bool)>,
    /// Each part that lists all the rows, or all but one, with the items that name them.
    pub(super) rolls: Vec<(usize, Vec<usize>)>,
}

/// All of a puzzle's clues, prepared once.
#[derive(Debug, Clone)]
pub(super) struct Program {
    pub(super) puzzle: Puzzle,
    pub(super) nodes: Vec<Node>,
    /// For each node, the set of places that it comes to, if it does.
    pub(super) confined: Vec<Option<Confined>>,
    /// By node: what it implies in a shape that has a technique.
    pub(super) implied: FastMap<u32, Vec<Claim>>,
    /// By node, for what a plain clue says outright.
    pub(super) totals: FastMap<u32, Totalled>,
    pub(super) varieties: FastMap<u32, Variety>,
    pub(super) groupings: FastMap<u32, Grouping>,
    pub(super) tables: Vec<PartnerTable>,
    pub(super) clues: Vec<Prepared>,
    /// What holds whichever clues are kept.
    pub(super) frame: Vec<Goal>,
    /// The members of each of the sheet's counts.
    pub(super) counted: Vec<Vec<Claim>>,
    /// How many rows have each item that decides who tells the truth.
    pub(super) kinds: Vec<Claim>,
    /// The lines that settle something before any mark is made.
    pub(super) tight_lines: Vec<(usize, usize)>,
    /// The items that may have no row, or several.
    pub(super) loose_items: Vec<usize>,
    /// For each category, whether each of its items has at most one row and each row one item.
    pub(super) exclusive: Vec<bool>,
    /// Whether a clue joins or parts rows that have no one cell on the board.
    pub(super) has_unseen_links: bool,
    pub(super) has_equations: bool,
    /// By node: each equation of any size, and each exact gap in a category that has one.
    pub(super) equations: FastMap<u32, Equation>,
}

impl Program {
    #[inline]
    pub(super) fn node(&self, claim: Claim) -> &Node {
        &self.nodes[claim.node as usize]
    }

    /// Reports the claims that this one is the conjunction of, and what those imply.
    pub(super) fn conjuncts(&self, claim: Claim, report: &mut impl FnMut(Claim)) {
        match self.node(claim) {
            Node::True if claim.holds => {}
            Node::Among(among) if !claim.holds && among.is_any() => {
                among.members.iter().for_each(|member| self.conjuncts(member.is(false), report));
            }
            Node::Compare(..) if claim.holds => {
                report(claim);
                self.implied.get(&claim.node).into_iter().flatten().for_each(|&it| report(it));
            }
            _ => report(claim),
        }
    }

    /// Whether two claims part the same rows by the same values, whichever side each names.
    pub(super) fn is_same_group(&self, a: &Grouping, b: &Grouping) -> bool {
        let all = crate::base::bits::below(self.puzzle.categories()[a.category].item_count());
        (a.category, a.owner) == (b.category, b.owner) && [0, all].contains(&(a.places ^ b.places))
    }

    /// The category and the two items, in order, of a claim that they have the same value.
    pub(super) fn likeness(&self, claim: Claim) -> Option<(usize, [usize; 2])> {
        let Node::Span(span) = self.node(claim) else { return None };
        let (a, b) = (span.ends[0].item()?.index(), span.ends[1].item()?.index());
        let table = &self.tables[if claim.holds { span.table } else { span.opposite? }];
        (table.allows_equal && !table.allows_unequal)
            .then_some((span.category, [a.min(b), a.max(b)]))
    }

    /// The fact that a claim is, if it is a cell or a truth value.
    #[inline]
    pub(super) fn as_fact(&self, claim: Claim) -> Option<Fact> {
        match *self.node(claim) {
            Node::Cell(a, b) => Some(super::sheet::mark(a, b, claim.holds)),
            Node::Truth(clue) => Some(Fact::Truth { clue, holds: claim.holds }),
            _ => None,
        }
    }
}
