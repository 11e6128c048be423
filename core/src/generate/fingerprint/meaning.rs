//! All that a puzzle says, and nothing of how it says it, as a forest.

use super::forest::{Forest, Tree, digest, tag};
use crate::base::{Error, FaultKind, Halt, Meter, Sort};
use crate::model::comparison::Comparison;
use crate::model::formula::{Body, Fold, Measure, Number, Statement, Term, Who};
use crate::model::question::Asked;
use crate::model::{
    Category, CategoryId, ClueId, Comparator, Direction, Expr, ItemId, Puzzle, QuestionDraft, Role,
};

/// In a category of up to this many items, a comparison is told by the pairs that it allows. So
/// "$2 more" among $4, $6 and $8 is "a year older" among 7, 8 and 9.
const TABLED: usize = 64;

struct Scribe<'a> {
    puzzle: &'a Puzzle,
    forest: Forest,
    /// For each category, the places of its items in their order, where it has one.
    orders: Vec<Option<Vec<usize>>>,
    /// For each category, a digest of its numbers in that order.
    numbers: Vec<u128>,
    /// The work done and not yet charged.
    work: usize,
}

fn order(puzzle: &Puzzle, category: &Category) -> Option<Vec<usize>> {
    let mut places: Vec<_> = (0..category.item_count()).collect();
    if !category.is_ordered() {
        category.has_numbers().then_some(())?;
        places.order_by_key(|&place| puzzle[category.item_at(place)].scaled_number());
    }
    Some(places)
}

fn labelled<const N: usize>(name: &str, details: [u128; N]) -> u128 {
    digest([tag(name)].into_iter().chain(details))
}

pub(super) fn write(puzzle: &Puzzle, meter: &mut Meter) -> Result<Forest, Error> {
    if puzzle.has_callback() {
        let message =
            "a callback cannot be read, so the puzzle has no fingerprint; write it as a clue";
        return Err(Error::invalid(FaultKind::Unsupported, message));
    }
    let orders: Vec<_> = puzzle.categories().iter().map(|it| order(puzzle, it)).collect();
    let numbers = puzzle.categories().iter().zip(&orders).map(|(category, order)| {
        let number = |&place: &usize| puzzle[category.item_at(place)].scaled_number() as u128;
        digest(order.iter().flatten().map(number))
    });
    let numbers = numbers.collect();
    let mut scribe = Scribe { puzzle, forest: Forest::default(), orders, numbers, work: 0 };
    let mut lines = scribe.clues(meter)?;
    lines.extend(scribe.other_lines());
    lines.extend(scribe.categories());
    scribe.forest.set(tag("puzzle"), lines);
    Ok(scribe.forest)
}

impl Scribe<'_> {
    fn item(&mut self, item: ItemId) -> Tree {
        self.forest.symbol(item.index())
    }

    fn category(&mut self, category: CategoryId) -> Tree {
        self.forest.symbol(self.puzzle.items().len() + category.index())
    }

    fn clue_symbol(&self, clue: ClueId) -> usize {
        self.puzzle.items().len() + self.puzzle.categories().len() + clue.index()
    }

    fn clues(&mut self, meter: &mut Meter) -> Result<Vec<Tree>, Halt> {
        let (puzzle, mut statements, mut lines) = (self.puzzle, Vec::new(), Vec::new());
        for clue in puzzle.clues() {
            if let Body::Statement(statement) = clue.body() {
                statements.push((clue, self.statement(statement)));
            }
            meter.charge(1 + std::mem::take(&mut self.work) / 8)?;
        }
        let questions = puzzle.draft().questions.iter().map(|it| self.question(it)).collect();
        lines.push(self.forest.set(tag("questions"), questions));
        if let Some((direction, Measure::Number(number, _))) = puzzle.objective() {
            let parts = vec![self.number(number)];
            let label = labelled("objective", [(*direction == Direction::Maximize).into()]);
            lines.push(self.forest.list(label, parts));
        }
        for (clue, statement) in statements {
            let (role, speaker) = match clue.role() {
                Role::Plain => ("clue", None),
                Role::Doubtful => ("doubtful", None),
                Role::Testimony(speaker) => ("testimony", Some(self.item(speaker))),
            };
            let symbol = self.forest.symbol_if_used(self.clue_symbol(clue.id()));
            let parts = [Some(statement), speaker, symbol].into_iter().flatten().collect();
            lines.push(self.forest.list(tag(role), parts));
        }
        Ok(lines)
    }

    /// Who is honest, how many clues are false, and how categories lean on each other.
    fn other_lines(&mut self) -> Vec<Tree> {
        let (puzzle, mut lines) = (self.puzzle, Vec::new());
        for (item, truth) in puzzle.honesty() {
            let parts = vec![self.item(item)];
            lines.push(self.forest.list(labelled("honesty", [truth.into()]), parts));
        }
        if let Some(bounds) = puzzle.false_clues() {
            let label = labelled("false clues", [bounds.min as u128, bounds.max as u128]);
            lines.push(self.forest.list(label, Vec::new()));
        }
        for category in puzzle.categories() {
            for item in category.items().filter(|_| category.source().is_some()) {
                let parts = vec![self.item(item), self.item(puzzle.stands_for(item))];
                lines.push(self.forest.list(tag("stands for"), parts));
            }
            for row in (0..puzzle.row_count()).filter(|&row| category.items_per_row(row).max == 0) {
                let parts = vec![self.category(category.id()), self.item(ItemId::new(row))];
                lines.push(self.forest.list(tag("left out"), parts));
            }
        }
        lines
    }

    /// Any category that is one to one could be the rows, so the first is not told apart.
    fn categories(&mut self) -> Vec<Tree> {
        let (puzzle, mut lines) = (self.puzzle, Vec::new());
        for (category, order) in puzzle.categories().iter().zip(self.orders.clone()) {
            let mut items = Vec::new();
            for rank in 0..category.item_count() {
                let item = category.item_at(order.as_ref().map_or(rank, |order| order[rank]));
                let rows = puzzle[item].rows();
                let label = labelled("item", [rows.min as u128, rows.max as u128]);
                let symbol = self.forest.symbol_if_used(item.index());
                items.push(self.forest.list(label, Vec::from_iter(symbol)));
            }
            let items = match order {
                Some(_) => self.forest.list(tag("in order"), items),
                None => self.forest.set(tag("in no order"), items),
            };
            let is_needed = (0..puzzle.row_count()).any(|row| category.items_per_row(row).min > 0);
            let options = [is_needed, category.is_several(), category.is_circular()];
            let symbol = puzzle.items().len() + category.id().index();
            let parts = [Some(items), self.forest.symbol_if_used(symbol)].into_iter().flatten();
            let label = labelled("category", options.map(u128::from));
            lines.push(self.forest.list(label, parts.collect()));
        }
        lines
    }

    /// A plain question is its term alone.
    fn question(&mut self, question: &QuestionDraft) -> Tree {
        let parts: Vec<_> = question.parts().filter_map(|expr| self.part(expr)).collect();
        let asked = match parts[..] {
            [only] if question.asks.is_some() => only,
            _ => self.forest.set(tag("choices"), parts),
        };
        match question.supposing.as_ref().and_then(|expr| self.part(expr)) {
            Some(supposed) => self.forest.list(tag("supposing"), vec![supposed, asked]),
            None => asked,
        }
    }

    fn part(&mut self, expr: &Expr) -> Option<Tree> {
        let part = self.puzzle.part(expr, false, &[]).ok()?;
        let asked = match &part.asked {
            Asked::Term(term) => self.term(term),
            Asked::Which(members) => {
                let members = members.iter().map(|(_, it)| self.statement(it)).collect();
                self.forest.set(tag("which"), members)
            }
        };
        if part.probes.is_empty() {
            return Some(asked);
        }
        let mut trees = vec![asked];
        for probe in &part.probes {
            let statement = vec![self.statement(&probe.statement)];
            trees.push(self.forest.list(tag(probe.modality.as_str()), statement));
        }
        Some(self.forest.set(tag("probes"), trees))
    }

    fn term(&mut self, term: &Term) -> Tree {
        match term {
            Term::Statement(statement) => self.statement(statement),
            Term::Item(category, who) => self.along(tag("item of"), *category, &[who]),
            Term::Number(number, _) => self.number(number),
        }
    }

    fn who(&mut self, who: &Who) -> Tree {
        match who {
            Who::Item(item) => self.item(*item),
            Who::Link(category, inner) => self.along(tag("link"), *category, &[inner]),
        }
    }

    /// A category, and some rows in order.
    fn along(&mut self, label: u128, category: CategoryId, rows: &[&Who]) -> Tree {
        let mut parts = vec![self.category(category)];
        parts.extend(rows.iter().map(|who| self.who(who)));
        self.forest.list(label, parts)
    }

    /// A category, and two rows in either order.
    fn across(&mut self, label: u128, category: CategoryId, rows: [&Who; 2]) -> Tree {
        let parts = vec![self.category(category), self.rows(rows)];
        self.forest.list(label, parts)
    }

    fn rows<'w>(&mut self, rows: impl IntoIterator<Item = &'w Who>) -> Tree {
        let parts = rows.into_iter().map(|who| self.who(who)).collect();
        self.forest.set(tag("rows"), parts)
    }

    fn statements(&mut self, name: &str, parts: &[Statement]) -> Tree {
        let parts = parts.iter().map(|part| self.statement(part)).collect();
        self.forest.set(tag(name), parts)
    }

    fn statement(&mut self, statement: &Statement) -> Tree {
        let puzzle = self.puzzle;
        let (name, parts) = match statement {
            Statement::Constant(truth) => (if *truth { "true" } else { "false" }, Vec::new()),
            Statement::Has(who, item) => ("together", vec![self.rows([who, &Who::Item(*item)])]),
            Statement::SameRow(a, b) => ("together", vec![self.rows([a, b])]),
            Statement::SameItem(first, a, second, b) if first == second => {
                return self.across(tag("same item"), *first, [a, b]);
            }
            Statement::SameItem(first, a, second, b) => {
                let sides = [(*first, a), (*second, b)];
                let mut parts = sides.map(|(it, who)| self.along(tag("side"), it, &[who])).to_vec();
                for item in puzzle[*first].items() {
                    let other = puzzle.namesake_in(*second, item);
                    parts.extend(other.map(|other| self.rows(&[item, other].map(Who::Item))));
                }
                return self.forest.set(tag("same name"), parts);
            }
            Statement::Compare(comparator, sides) => {
                let found = Comparison::of(puzzle, statement);
                return match found.filter(|it| puzzle[it.category].item_count() <= TABLED) {
                    Some(comparison) => self.tabled(comparison),
                    None => self.comparison(*comparator, sides),
                };
            }
            Statement::Distinct(rows) => ("distinct", vec![self.rows(rows)]),
            Statement::Match(rows, options) => {
                let parts = vec![self.rows(rows), self.rows(options)];
                if options.iter().all(|who| who.item().is_some_and(|it| puzzle[it].names_row())) {
                    return self.forest.set(tag("pairs"), parts);
                }
                ("match", parts)
            }
            Statement::Holds(clue) => ("holds", vec![self.forest.symbol(self.clue_symbol(*clue))]),
            Statement::Acyclic(category) => ("acyclic", vec![self.category(*category)]),
            Statement::Not(inner) => ("not", vec![self.statement(inner)]),
            Statement::All(parts) => return self.statements("all", parts),
            Statement::Any(parts) => return self.statements("any", parts),
            Statement::ExactlyOne(parts) => return self.statements("exactly one", parts),
            Statement::Iff(pair) => return self.statements("iff", pair.as_slice()),
            Statement::If(pair) => ("if", pair.iter().map(|part| self.statement(part)).collect()),
        };
        self.forest.list(tag(name), parts)
    }

    fn tabled(&mut self, comparison: Comparison<'_>) -> Tree {
        let Comparison { category, a, b, .. } = comparison;
        let order = self.orders[category.index()].as_deref().unwrap_or_default();
        let holds = |x, y| u128::from(comparison.holds_at(self.puzzle, x, y));
        let table = |is_swapped: bool| {
            let cell = |x, y| if is_swapped { holds(y, x) } else { holds(x, y) };
            digest(order.iter().map(|&x| order.iter().fold(0, |line, &y| line << 1 | cell(x, y))))
        };
        let (forwards, backwards, work) = (table(false), table(true), order.len().pow(2));
        self.work += work;
        if forwards == backwards {
            return self.across(forwards, category, [a, b]);
        }
        let rows = if forwards < backwards { [a, b] } else { [b, a] };
        self.along(forwards.min(backwards), category, &rows)
    }

    fn comparison(&mut self, comparator: Comparator, sides: &[Number; 2]) -> Tree {
        let mut parts: Vec<_> = sides.iter().map(|side| self.number(side)).collect();
        match comparator {
            Comparator::Equal | Comparator::NotEqual => {
                self.forest.set(tag(comparator.symbol()), parts)
            }
            Comparator::Less | Comparator::AtMost => {
                self.forest.list(tag(comparator.symbol()), parts)
            }
            Comparator::Greater | Comparator::AtLeast => {
                parts.reverse();
                self.forest.list(tag(comparator.mirrored().symbol()), parts)
            }
        }
    }

    /// The places that the listing gives to the items in their order.
    fn places(&self, name: &str, category: CategoryId) -> u128 {
        let order = self.orders[category.index()].iter().flatten();
        labelled(name, [digest(order.map(|&place| place as u128))])
    }

    fn number(&mut self, number: &Number) -> Tree {
        let fold = |name, fold: &Fold| labelled(name, [*fold as u128]);
        let (label, parts, is_ordered): (_, &[Number], _) = match number {
            Number::Constant { units, .. } => (labelled("number", [*units as u128]), &[], true),
            Number::Value(category, who) => {
                return self.along(self.numbers[category.index()], *category, &[who]);
            }
            Number::Place(it, who) => return self.along(self.places("place", *it), *it, &[who]),
            Number::Gap(it, a, b) => return self.across(self.places("gap", *it), *it, [a, b]),
            Number::Offset(it, a, b) => {
                return self.along(self.places("offset", *it), *it, &[a, b]);
            }
            Number::Size(category, who) => return self.along(tag("size"), *category, &[who]),
            Number::Depth(category, who) => return self.along(tag("depth"), *category, &[who]),
            Number::Told(who, truth) => {
                let parts = vec![self.who(who)];
                return self.forest.list(labelled("told", [(*truth).into()]), parts);
            }
            Number::Count(parts) => return self.statements("count", parts),
            Number::Rescale(factor, inner) => {
                (labelled("times", [*factor as u128]), std::slice::from_ref(&**inner), true)
            }
            Number::Negate(inner) => (tag("negate"), std::slice::from_ref(&**inner), true),
            Number::Abs(inner) => (tag("abs"), std::slice::from_ref(&**inner), true),
            Number::Multiply(pair) => (tag("multiply"), pair.as_slice(), false),
            Number::Remainder(pair) => (tag("remainder"), pair.as_slice(), true),
            Number::Strict(it, parts) => (fold("strict", it), parts, false),
            Number::Skipping(it, parts) => (fold("skipping", it), parts, false),
        };
        let parts = parts.iter().map(|part| self.number(part)).collect();
        if is_ordered { self.forest.list(label, parts) } else { self.forest.set(label, parts) }
    }
}
