//! Comparisons, sorted into the shapes that have a technique of their own.

use super::node::{Amount, Claim, Node, Span};
use super::partner_table::PartnerTable;
use super::prepare::{Preparer, counted_marks};
use crate::base::Halt;
use crate::model::comparison::{Comparison, Ruler};
use crate::model::formula::{Fold, Number, Statement, Who};
use crate::model::{CategoryId, Comparator, ItemId, Puzzle, Role};
use crate::steps::Technique;

/// The most items in a category whose comparisons get a table, which grows with their square.
const TABLE_SIZE: usize = 4096;

/// The most items in a puzzle for each to be compared with the row that has the least or the most.
const RIVALS: usize = 128;

/// The place of the row's item, where the row is named by that very item, as in `Seat(Seat[3])`.
fn own_place(puzzle: &Puzzle, category: CategoryId, who: &Who) -> Option<usize> {
    let item = &puzzle[who.item()?];
    let is_own = item.category() == category && !puzzle[category].is_several();
    (is_own && item.names_row() && puzzle.always_names_row(who)).then(|| item.index())
}

/// The number, if it is the same in every solution for that reason.
fn own_number(puzzle: &Puzzle, number: &Number) -> Option<i64> {
    match number {
        Number::Value(category, who) => own_place(puzzle, *category, who)
            .map(|place| puzzle[puzzle[*category].item_at(place)].scaled_number()),
        Number::Place(category, who) => own_place(puzzle, *category, who).map(|at| at as i64 + 1),
        _ => None,
    }
}

/// Splits a number into a constant, added to `constant`, and terms with their signs.
fn gather<'n>(
    puzzle: &Puzzle,
    number: &'n Number,
    sign: i64,
    constant: &mut i64,
    terms: &mut Vec<(&'n Number, i64)>,
) {
    match number {
        Number::Constant { units, .. } => *constant += sign * units,
        Number::Negate(inner) => gather(puzzle, inner, -sign, constant, terms),
        Number::Rescale(factor, inner) => {
            gather(puzzle, inner, sign.saturating_mul(*factor), constant, terms)
        }
        Number::Strict(Fold::Sum, parts) => {
            parts.iter().for_each(|part| gather(puzzle, part, sign, constant, terms))
        }
        _ => match own_number(puzzle, number) {
            Some(units) => *constant += sign * units,
            None => terms.push((number, sign)),
        },
    }
}

fn times(factor: i64, amount: Amount) -> Amount {
    Amount::Multiply(Box::new([Amount::Constant(factor), amount]))
}

impl Preparer<'_> {
    pub(super) fn compare(
        &mut self,
        statement: &Statement,
        comparator: Comparator,
        sides: &[Number; 2],
    ) -> Result<Claim, Halt> {
        if let Some(comparison) = Comparison::of(self.puzzle, statement)
            && let Some(claim) = self.span(comparison)?
        {
            return Ok(claim);
        }
        let (mut constant, mut terms) = (0, Vec::new());
        gather(self.puzzle, &sides[0], 1, &mut constant, &mut terms);
        gather(self.puzzle, &sides[1], -1, &mut constant, &mut terms);
        match terms[..] {
            [] => return Ok(Claim::TRUE.is(comparator.holds(constant, 0))),
            [(term, factor)] => return self.one_term(term, factor, comparator, -constant),
            _ => {}
        }
        let rivals = if comparator == Comparator::Equal { self.rivals(sides)? } else { Vec::new() };
        let sides = [self.amount(&sides[0])?, self.amount(&sides[1])?];
        let linear = (comparator == Comparator::Equal).then(|| self.linear(&sides)).flatten();
        let equation = linear.clone().filter(|it| self.is_small(it));
        self.program.has_equations |= equation.is_some();
        let claim = self.add(Node::Compare(comparator, Box::new(sides), equation));
        self.program.equations.extend(linear.map(|it| (claim.node, it)));
        self.program.implied.extend((!rivals.is_empty()).then_some((claim.node, rivals)));
        Ok(claim)
    }

    /// The row with the least of all has no more than any item's row, whichever row that is.
    fn rivals(&mut self, sides: &[Number; 2]) -> Result<Vec<Claim>, Halt> {
        let puzzle = self.puzzle;
        let ([own @ Number::Value(category, who), Number::Skipping(fold, parts)]
        | [Number::Skipping(fold, parts), own @ Number::Value(category, who)]) = sides
        else {
            return Ok(Vec::new());
        };
        let value = |item| Number::Value(*category, Who::Item(item));
        let is_of_all = puzzle[CategoryId::ROWS].items().map(value).eq(parts.iter().cloned());
        if !is_of_all || *fold == Fold::Sum || puzzle.items().len() > RIVALS {
            return Ok(Vec::new());
        }
        let comparator = if *fold == Fold::Min { Comparator::AtMost } else { Comparator::AtLeast };
        let is_rival = |&item: &ItemId| {
            self.sheet.is_simple(item.index(), category.index())
                && puzzle[item].names_row()
                && puzzle[item].category() != *category
                && who.item() != Some(item)
        };
        let rivals = (0..puzzle.items().len()).map(ItemId::new).filter(is_rival);
        let each = rivals.map(|item| Statement::compare(own.clone(), comparator, value(item)));
        let claims = self.claims(&each.collect::<Vec<_>>())?;
        Ok(claims.into_iter().filter(|&claim| claim != Claim::TRUE).collect())
    }

    /// A multiple of one term against a constant. A value, a place or a count has a shape of its own.
    fn one_term(
        &mut self,
        term: &Number,
        factor: i64,
        comparator: Comparator,
        bound: i64,
    ) -> Result<Claim, Halt> {
        let puzzle = self.puzzle;
        let holds =
            |value: i64| comparator.holds(i128::from(value) * i128::from(factor), bound.into());
        if let Number::Value(category, who) | Number::Place(category, who) = term {
            let value = |item: ItemId| match term {
                Number::Value(..) => puzzle[item].scaled_number(),
                _ => puzzle[item].index() as i64 + 1,
            };
            self.meter.charge(puzzle[*category].item_count() / 8)?;
            let allowed = puzzle[*category].items().map(|item| holds(value(item))).collect();
            return Ok(self.within(*category, who, allowed));
        }
        let members = match self.amount(term)? {
            Amount::Count(members, Claim::TRUE) => members,
            other => {
                let sides = [times(factor, other), Amount::Constant(bound)];
                let sum = (comparator == Comparator::Equal).then(|| self.linear(&sides)).flatten();
                let claim = self.add(Node::Compare(comparator, Box::new(sides), None));
                self.program.equations.extend(sum.map(|it| (claim.node, it)));
                return Ok(claim);
            }
        };
        let count = match term {
            Number::Count(parts) => {
                counted_marks(parts).and_then(|marks| self.counts.get(&marks).copied())
            }
            _ => None,
        };
        // The numbers that fit form one run, or all but one do.
        let fits: Vec<_> = (0..=members.len()).map(|count| holds(count as i64)).collect();
        let inside = !(fits[0] && fits[members.len()]);
        let run =
            (fits.iter().position(|&it| it == inside), fits.iter().rposition(|&it| it == inside));
        let (Some(min), Some(max)) = run else { return Ok(Claim::TRUE.is(!inside)) };
        Ok(self.among(members, min, max, Technique::Quota, count).is(inside))
    }

    fn within(&mut self, category: CategoryId, who: &Who, allowed: Vec<bool>) -> Claim {
        let only = |truth| {
            let mut places = (0..allowed.len()).filter(|&place| allowed[place] == truth);
            places
                .next()
                .filter(|_| places.next().is_none())
                .map(|place| self.puzzle[category].item_at(place))
        };
        match (only(true), only(false)) {
            _ if !allowed.contains(&true) => Claim::TRUE.is(false),
            _ if !allowed.contains(&false) && self.has_place(category, who) => Claim::TRUE,
            (Some(item), _) => self.has(who, item),
            (_, Some(item)) if self.has_place(category, who) => self.has(who, item).is(false),
            _ => self.add(Node::Within(category.index(), who.clone(), allowed)),
        }
    }

    /// Whether the term has an item of the category in every solution.
    fn has_place(&self, category: CategoryId, who: &Who) -> bool {
        self.puzzle[category].is_total() && self.puzzle.always_names_row(who)
    }

    pub(super) fn same_item(
        &mut self,
        a: (CategoryId, &Who),
        b: (CategoryId, &Who),
    ) -> Result<Claim, Halt> {
        let (category, ruler, comparator) = (a.0, Ruler::Places, Comparator::Equal);
        let same =
            Comparison { category, ruler, a: a.1, b: b.1, unsigned: false, comparator, amount: 0 };
        let span = if a.0 == b.0 { self.span(same)? } else { None };
        let ends = [a, b].map(|(category, who)| (category.index(), who.clone()));
        Ok(span.unwrap_or_else(|| self.add(Node::SameName(ends))))
    }

    fn span(&mut self, it: Comparison<'_>) -> Result<Option<Claim>, Halt> {
        let category = &self.puzzle[it.category];
        if category.item_count() > TABLE_SIZE {
            return Ok(None);
        }
        let puzzle = self.puzzle;
        let places = [it.a, it.b].map(|who| own_place(puzzle, it.category, who));
        if let [Some(a), Some(b)] = places {
            return Ok(Some(Claim::TRUE.is(it.holds_at(puzzle, a, b))));
        } else if places != [None; 2] || it.a == it.b {
            self.meter.charge(category.item_count() / 8)?;
            let holds = |at| it.holds_at(puzzle, places[0].unwrap_or(at), places[1].unwrap_or(at));
            let open = if places[0].is_some() { it.b } else { it.a };
            let allowed = (0..category.item_count()).map(holds).collect();
            return Ok(Some(self.within(it.category, open, allowed)));
        }
        let table = self.table(&it)?;
        let always = self.has_place(it.category, it.a) && self.has_place(it.category, it.b);
        let negation = Comparison { comparator: it.comparator.negated(), ..it };
        let opposite = always.then(|| self.table(&negation)).transpose()?;
        if let Some(opposite) = opposite.filter(|_| category.is_one_to_one()) {
            let [holds, fails] = [table, opposite].map(|index| &self.program.tables[index]);
            let is_same_row = !holds.allows_unequal && !fails.allows_equal;
            if is_same_row || !holds.allows_equal && !fails.allows_unequal {
                return Ok(Some(self.is(it.a, it.b).is(is_same_row)));
            }
        }
        let is_gap = matches!(it.comparator, Comparator::Equal | Comparator::NotEqual);
        let technique = if is_gap { Technique::Offsets } else { Technique::Bounds };
        let (category, ends) = (it.category.index(), [it.a.clone(), it.b.clone()]);
        let is_exact = it.comparator == Comparator::Equal && !it.unsigned;
        let gap = (is_exact && it.ruler != Ruler::Circle)
            .then_some((it.ruler == Ruler::Places, it.amount));
        Ok(Some(self.add(Node::Span(Span { category, ends, table, opposite, technique, gap }))))
    }

    fn table(&mut self, it: &Comparison<'_>) -> Result<usize, Halt> {
        let key = (it.category, it.ruler as u8, it.unsigned, it.comparator, it.amount);
        let index = *self.tables.entry(key).or_insert(self.program.tables.len());
        if index == self.program.tables.len() {
            self.program.tables.push(PartnerTable::of(self.puzzle, it, self.meter)?);
        }
        Ok(index)
    }

    pub(super) fn amount(&mut self, number: &Number) -> Result<Amount, Halt> {
        if let Some(units) = own_number(self.puzzle, number) {
            return Ok(Amount::Constant(units));
        }
        match number {
            Number::Count(parts) => {
                self.claims(parts).map(|parts| Amount::Count(parts, Claim::TRUE))
            }
            Number::Rescale(factor, inner) => self.amount(inner).map(|inner| times(*factor, inner)),
            Number::Negate(inner) => self.amount(inner).map(|inner| times(-1, inner)),
            Number::Abs(inner) => self.amount(inner).map(|inner| Amount::Abs(Box::new(inner))),
            Number::Multiply(pair) => self.both(pair).map(Amount::Multiply),
            Number::Remainder(pair) => self.both(pair).map(Amount::Remainder),
            Number::Strict(fold, parts) => self.fold(*fold, parts, Amount::Strict),
            Number::Skipping(fold, parts) => self.fold(*fold, parts, Amount::Skipping),
            Number::Size(category, who) => self.size(*category, who),
            Number::Told(who, truth) => self.told(who, *truth),
            Number::Constant { units, .. } => Ok(Amount::Constant(*units)),
            Number::Value(category, who) => Ok(Amount::Value(category.index(), who.clone())),
            Number::Place(category, who) => Ok(Amount::Place(category.index(), who.clone())),
            Number::Depth(category, who) => Ok(Amount::Depth(category.index(), who.clone())),
            Number::Gap(category, a, b) | Number::Offset(category, a, b) => {
                let signed = matches!(number, Number::Offset(..));
                Ok(Amount::Between(category.index(), [a.clone(), b.clone()], signed))
            }
        }
    }

    fn both(&mut self, pair: &[Number; 2]) -> Result<Box<[Amount; 2]>, Halt> {
        Ok(Box::new([self.amount(&pair[0])?, self.amount(&pair[1])?]))
    }

    /// A sum of counts becomes one count, so that a budget of lies is a quota.
    fn fold(
        &mut self,
        fold: Fold,
        parts: &[Number],
        join: fn(Fold, Vec<Amount>) -> Amount,
    ) -> Result<Amount, Halt> {
        let parts = parts.iter().map(|part| self.amount(part)).collect::<Result<Vec<_>, _>>()?;
        let members = |part: &Amount| match part {
            Amount::Count(members, Claim::TRUE) if fold == Fold::Sum => Some(members.clone()),
            _ => None,
        };
        Ok(match parts.iter().map(members).collect::<Option<Vec<_>>>() {
            Some(members) => Amount::Count(members.concat(), Claim::TRUE),
            None => join(fold, parts),
        })
    }

    fn size(&mut self, category: CategoryId, who: &Who) -> Result<Amount, Halt> {
        self.meter.charge(self.puzzle[category].item_count())?;
        let members = self.puzzle[category].items().map(|item| self.has(who, item)).collect();
        Ok(Amount::Count(members, self.names_row(who)))
    }

    fn told(&mut self, who: &Who, truth: bool) -> Result<Amount, Halt> {
        let (puzzle, mut members) = (self.puzzle, Vec::new());
        self.meter.charge(puzzle.clues().len())?;
        for clue in puzzle.clues() {
            if let Role::Testimony(speaker) = clue.role()
                && puzzle.may_share_row(who, speaker)
            {
                let both = vec![self.has(who, speaker), self.truth(clue.id()).is(truth)];
                members.push(self.all(both));
            }
        }
        Ok(Amount::Count(members, self.names_row(who)))
    }
}
