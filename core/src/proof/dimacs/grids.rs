//! The rules of a grid puzzle as a circuit.

use std::collections::BTreeMap;

use super::circuit::Bit;
use super::{Amount, Circuit, Cnf};
use crate::base::{Error, FaultKind, Sort};
use crate::model::formula::{Fold, Number, Statement, Who};
use crate::model::{Bounds, CategoryId, ClueId, ItemId, Options, Puzzle, Role};
use crate::proof::checker::{GridModel, GridRule};

impl Puzzle {
    /// The puzzle as clauses, under the given marks and kept clues, so that a SAT solver or a model
    /// counter can confirm an answer. Questions and the objective are no part of it.
    pub fn to_dimacs(&self, options: &Options) -> Result<Cnf, Error> {
        let (scope, mut meter) = options.start(self)?;
        let model = GridModel::new(self, &scope);
        let circuit = Circuit::new(&model, &mut meter)?;
        let mut encoder = Encoder { puzzle: self, model: &model, circuit, depths: BTreeMap::new() };
        for rule in &model.rules {
            encoder.circuit.check()?;
            encoder.require(rule)?;
        }
        encoder.circuit.finish()
    }
}

struct Encoder<'a> {
    puzzle: &'a Puzzle,
    model: &'a GridModel<'a>,
    circuit: Circuit<'a>,
    depths: BTreeMap<CategoryId, Vec<Amount>>,
}

impl Encoder<'_> {
    fn require(&mut self, rule: &GridRule) -> Result<(), Error> {
        let puzzle = self.puzzle;
        let (bits, Bounds { min, max, .. }) = match *rule {
            GridRule::Item(item) => (self.column(item), puzzle[item].rows()),
            GridRule::Row(row, category) => {
                (self.line(row, category), puzzle[category].items_per_row(row))
            }
            GridRule::FalseClues => {
                let doubtful = puzzle.clues().filter(|clue| clue.role() == Role::Doubtful);
                let bits = doubtful.map(|clue| !self.truth(clue.id())).collect();
                (bits, puzzle.false_clues().unwrap_or(Bounds::new(0, usize::MAX)))
            }
            GridRule::Clue(clue) => {
                let Some(statement) = puzzle.clue(clue).statement() else {
                    let label = puzzle.clue(clue).label();
                    let message =
                        format!("clue {label} is a callback, which has no clauses; leave it out");
                    return Err(Error::invalid(FaultKind::Unsupported, message));
                };
                let (said, truth) = (self.statement(statement), self.truth(clue));
                (vec![self.circuit.xor(said, truth)], Bounds::new(0, 0))
            }
            GridRule::Honesty(clue) => {
                let Role::Testimony(speaker) = puzzle.clue(clue).role() else { return Ok(()) };
                let truth = self.truth(clue);
                for (item, demanded) in puzzle.honesty() {
                    let is_bound = self.has(&Who::Item(speaker), item);
                    self.circuit.clause(&[!is_bound, if demanded { truth } else { !truth }]);
                }
                return Ok(());
            }
            GridRule::Given(_, ref statement) => {
                (vec![self.statement(statement)], Bounds::new(1, 1))
            }
        };
        self.circuit.require_count(&bits, min, max);
        Ok(())
    }

    fn cell(&self, row: usize, item: ItemId) -> Bit {
        let choice = self.model.column(item).nth(row);
        choice.map_or(Bit::constant(item.index() == row), |choice| self.circuit.choice(choice))
    }

    fn truth(&self, clue: ClueId) -> Bit {
        self.model.truth_choice(clue).map_or(Bit::TRUE, |choice| self.circuit.choice(choice))
    }

    fn column(&self, item: ItemId) -> Vec<Bit> {
        (0..self.puzzle.row_count()).map(|row| self.cell(row, item)).collect()
    }

    fn line(&self, row: usize, category: CategoryId) -> Vec<Bit> {
        self.puzzle[category].items().map(|item| self.cell(row, item)).collect()
    }

    fn meet(&mut self, a: &[Bit], b: &[Bit]) -> Bit {
        let pairs = a.iter().copied().zip(b.iter().copied());
        self.circuit.any_pair(pairs.filter(|&(a, b)| a != Bit::FALSE && b != Bit::FALSE))
    }

    /// For each row, whether the term names it.
    fn rows(&mut self, who: &Who) -> Vec<Bit> {
        match who {
            Who::Item(item) => self.column(*item),
            Who::Link(category, inner) => {
                let places = self.places(*category, inner);
                self.linked(*category, &places)
            }
        }
    }

    /// For each row, whether one of the chosen items of the category stands for it.
    fn linked(&mut self, category: CategoryId, chosen: &[Bit]) -> Vec<Bit> {
        let puzzle = self.puzzle;
        let source = puzzle[category].source().unwrap_or(category);
        let is_named = |row| match self.circuit.proceed(1 + chosen.len() / 8) {
            true => self.meet(chosen, &self.line(row, source)),
            false => Bit::FALSE,
        };
        (0..puzzle.row_count()).map(is_named).collect()
    }

    /// For each item of the category, whether the row has it.
    fn places(&mut self, category: CategoryId, who: &Who) -> Vec<Bit> {
        let (rows, items) = (self.rows(who), self.puzzle[category].items());
        let has = |item| match self.circuit.proceed(1 + rows.len() / 8) {
            true => self.meet(&rows, &self.column(item)),
            false => Bit::FALSE,
        };
        items.map(has).collect()
    }

    fn has(&mut self, who: &Who, item: ItemId) -> Bit {
        let rows = self.rows(who);
        self.meet(&rows, &self.column(item))
    }

    fn statements(&mut self, parts: &[Statement]) -> Vec<Bit> {
        parts.iter().map(|part| self.statement(part)).collect()
    }

    fn statement(&mut self, statement: &Statement) -> Bit {
        let puzzle = self.puzzle;
        if !self.circuit.proceed(1 + puzzle.row_count() / 8) {
            return Bit::FALSE;
        }
        match statement {
            Statement::Constant(truth) => Bit::constant(*truth),
            Statement::Has(who, item) => self.has(who, *item),
            Statement::SameRow(a, b) => {
                let (a, b) = (self.rows(a), self.rows(b));
                self.meet(&a, &b)
            }
            Statement::SameItem(first, a, second, b) => {
                let (a, b) = (self.places(*first, a), self.places(*second, b));
                self.circuit.any_pair(puzzle[*second].items().zip(b).filter_map(|(item, has)| {
                    Some((a[puzzle[puzzle.namesake_in(*first, item)?].index()], has))
                }))
            }
            Statement::Compare(comparator, sides) => {
                let (a, b) = (self.number(&sides[0]), self.number(&sides[1]));
                self.circuit.compare(&a, *comparator, &b)
            }
            Statement::Distinct(terms) => self.distinct(terms.iter()).0,
            Statement::Match(terms, options) => self.paired_off(terms, options),
            Statement::Holds(clue) => self.truth(*clue),
            Statement::Acyclic(category) => {
                let depths = self.depths(*category);
                let ends: Vec<_> =
                    depths.iter().map(|depth| self.circuit.has_value(depth)).collect();
                self.circuit.and(ends)
            }
            Statement::Not(inner) => !self.statement(inner),
            Statement::All(parts) => {
                let parts = self.statements(parts);
                self.circuit.and(parts)
            }
            Statement::Any(parts) => {
                let parts = self.statements(parts);
                self.circuit.or(parts)
            }
            Statement::ExactlyOne(parts) => {
                let parts = self.statements(parts);
                self.circuit.count_within(&parts, 1, 1)
            }
            Statement::Iff(pair) => {
                let parts = self.statements(&pair[..]);
                !self.circuit.xor(parts[0], parts[1])
            }
            Statement::If(pair) => {
                let parts = self.statements(&pair[..]);
                self.circuit.or([!parts[0], parts[1]])
            }
        }
    }

    /// Whether the terms name different rows, and for each row whether one names it.
    fn distinct<'w>(&mut self, terms: impl Iterator<Item = &'w Who>) -> (Bit, Vec<Bit>) {
        let (mut needs, mut taken) = (Vec::new(), vec![Bit::FALSE; self.puzzle.row_count()]);
        for who in terms {
            if !self.circuit.proceed(1) {
                break;
            }
            let rows = self.rows(who);
            needs.extend([self.circuit.or(rows.iter().copied()), !self.meet(&taken, &rows)]);
            taken
                .iter_mut()
                .zip(rows)
                .for_each(|(taken, row)| *taken = self.circuit.or([*taken, row]));
        }
        (self.circuit.and(needs), taken)
    }

    /// Options that name rows take those. Each other term, in turn, takes a repeating item that is
    /// still wanted: a state is how many of each are.
    fn paired_off(&mut self, terms: &[Who], options: &[Who]) -> Bit {
        let puzzle = self.puzzle;
        let repeating = |option: &Who| option.item().filter(|&item| !puzzle[item].names_row());
        let (are_apart, _) = self.distinct(terms.iter());
        let (are_named, named) =
            self.distinct(options.iter().filter(|who| repeating(who).is_none()));
        let mut wanted: Vec<_> = options.iter().filter_map(repeating).collect();
        wanted.order();
        let mut states = BTreeMap::from([(wanted, Bit::TRUE)]);
        for who in terms {
            let rows = self.rows(who);
            let is_named = self.meet(&rows, &named);
            let mut ways = BTreeMap::<_, Vec<_>>::new();
            for (wanted, reached) in states {
                for (at, &item) in wanted.iter().enumerate() {
                    if !self.circuit.proceed(rows.len() + wanted.len()) {
                        return Bit::FALSE;
                    }
                    if at == 0 || wanted[at - 1] != item {
                        let takes = [reached, !is_named, self.meet(&rows, &self.column(item))];
                        let rest = [&wanted[..at], &wanted[at + 1..]].concat();
                        ways.entry(rest).or_default().push(self.circuit.and(takes));
                    }
                }
                ways.entry(wanted).or_default().push(self.circuit.and([reached, is_named]));
            }
            states =
                ways.into_iter().map(|(wanted, ways)| (wanted, self.circuit.or(ways))).collect();
            states.retain(|_, reached| *reached != Bit::FALSE);
        }
        let are_served = states.get(&Vec::new()).copied().unwrap_or(Bit::FALSE);
        self.circuit.and([are_apart, are_named, are_served])
    }

    /// A row's depth is the last length at which some walk ends there. Only a loop allows every length.
    fn depths(&mut self, category: CategoryId) -> Vec<Amount> {
        if let Some(known) = self.depths.get(&category) {
            return known.clone();
        }
        let rows = self.puzzle.row_count();
        let (mut ends, mut options) = (vec![Bit::TRUE; rows], vec![Vec::new(); rows]);
        for length in 0..rows as i64 {
            if !self.circuit.proceed(rows * rows / 8) {
                break;
            }
            let items = self.puzzle[category].items();
            let chosen: Vec<_> = items.map(|item| self.meet(&ends, &self.column(item))).collect();
            let longer = self.linked(category, &chosen);
            for row in 0..rows {
                options[row].push((length, self.circuit.and([ends[row], !longer[row]])));
            }
            ends = longer;
        }
        self.depths
            .entry(category)
            .or_insert(options.into_iter().map(Amount::Listed).collect())
            .clone()
    }

    fn place(&mut self, category: CategoryId, who: &Who) -> Amount {
        let places = self.places(category, who);
        self.circuit.pick((1..).zip(places))
    }

    fn offset(&mut self, category: CategoryId, from: &Who, to: &Who) -> Amount {
        let (from, to) = (self.place(category, from), self.place(category, to));
        let (places, table) = (self.circuit.minus(&to, &from), &self.puzzle[category]);
        if table.is_circular() {
            self.circuit.remainder(&places, &Amount::constant(table.item_count() as i64))
        } else {
            places
        }
    }

    fn of_row(&mut self, who: &Who, amount: impl Fn(&mut Self, usize) -> Amount) -> Amount {
        let mut guarded = Vec::new();
        for (row, is_row) in self.rows(who).into_iter().enumerate() {
            if is_row != Bit::FALSE && self.circuit.proceed(1) {
                guarded.push((is_row, amount(self, row)));
            }
        }
        self.circuit.select(&guarded)
    }

    fn told(&mut self, row: usize, wanted: bool) -> Amount {
        let told = self.puzzle.clues().filter_map(|clue| {
            let Role::Testimony(speaker) = clue.role() else { return None };
            let (speaks, truth) = (self.cell(row, speaker), self.truth(clue.id()));
            Some(self.circuit.and([speaks, if wanted { truth } else { !truth }]))
        });
        let told: Vec<_> = told.filter(|&bit| bit != Bit::FALSE).collect();
        self.circuit.count(&told)
    }

    fn number(&mut self, number: &Number) -> Amount {
        let puzzle = self.puzzle;
        if !self.circuit.proceed(1) {
            return Amount::constant(0);
        }
        match number {
            Number::Constant { units, .. } => Amount::constant(*units),
            Number::Value(category, who) => {
                let numbers = puzzle[*category].items().map(|item| puzzle[item].scaled_number());
                let places = self.places(*category, who);
                self.circuit.pick(numbers.zip(places))
            }
            Number::Place(category, who) => self.place(*category, who),
            Number::Offset(category, a, b) => self.offset(*category, a, b),
            Number::Gap(category, a, b) => {
                let forth = self.offset(*category, a, b);
                if !puzzle[*category].is_circular() {
                    return self.circuit.absolute(&forth);
                }
                let back = self.offset(*category, b, a);
                self.circuit.join(Fold::Min, &forth, &back)
            }
            Number::Size(category, who) => {
                self.of_row(who, |this, row| this.circuit.count(&this.line(row, *category)))
            }
            Number::Depth(category, who) => {
                let depths = self.depths(*category);
                self.of_row(who, |_, row| depths[row].clone())
            }
            Number::Told(who, truth) => self.of_row(who, |this, row| this.told(row, *truth)),
            Number::Count(parts) => {
                let parts = self.statements(parts);
                self.circuit.count(&parts)
            }
            Number::Rescale(factor, inner) => {
                let inner = self.number(inner);
                self.circuit.times(&inner, &Amount::constant(*factor))
            }
            Number::Negate(inner) => {
                let inner = self.number(inner);
                self.circuit.minus(&Amount::constant(0), &inner)
            }
            Number::Abs(inner) => {
                let inner = self.number(inner);
                self.circuit.absolute(&inner)
            }
            Number::Multiply(pair) => {
                let (a, b) = (self.number(&pair[0]), self.number(&pair[1]));
                self.circuit.times(&a, &b)
            }
            Number::Remainder(pair) => {
                let (a, b) = (self.number(&pair[0]), self.number(&pair[1]));
                self.circuit.remainder(&a, &b)
            }
            Number::Strict(fold, parts) | Number::Skipping(fold, parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.number(part)).collect();
                self.circuit.fold(*fold, &parts, matches!(number, Number::Skipping(..)))
            }
        }
    }
}
