//! What a statement, an item term or a number can come to, over all the solutions.

use super::no_solution;
use crate::base::{Decimal, Error, FaultKind, Halt, Meter, Sort, Value};
use crate::lower::{GridEncoding, Lowering};
use crate::model::formula::{Number, Statement, Term, Who};
use crate::model::{CategoryId, Expr, Options, Puzzle, Scope, Solution};
use crate::network::{Lit, Network, UNBOUNDED};
use crate::search::{self, Solver};

/// In how many of the solutions a statement holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Frequency {
    /// In all: it follows from the clues and marks.
    Always,
    /// In none.
    Never,
    /// In some, and not in others.
    Sometimes,
}

impl Frequency {
    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Always => "always",
            Self::Never => "never",
            Self::Sometimes => "sometimes",
        }
    }

    /// Of a statement that can be true, false or both.
    pub(crate) fn of(can_be_true: bool, can_be_false: bool) -> Self {
        match (can_be_true, can_be_false) {
            (true, true) => Self::Sometimes,
            (true, false) => Self::Always,
            (false, _) => Self::Never,
        }
    }
}

/// One value that a question can have.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Possibility {
    /// The value. It is [`Value::Nothing`] where the term has none, and never [`Value::Open`].
    pub value: Value,
    /// A solution in which the question has this value.
    pub witness: Solution,
}

/// All that a question can come to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The question, as it was written.
    pub question: Expr,
    /// Its values, of which there is at least one: true before false, items in listed order,
    /// numbers rising, and "no value" last.
    pub possibilities: Vec<Possibility>,
}

impl Reply {
    /// The answer, if every solution gives the same one.
    pub fn settled(&self) -> Option<&Value> {
        match &self.possibilities[..] {
            [only] => Some(&only.value),
            _ => None,
        }
    }

    /// A solution in which the question has this value.
    pub fn witness(&self, value: &Value) -> Option<&Solution> {
        self.possibilities.iter().find(|one| one.value == *value).map(|one| &one.witness)
    }

    /// How often it holds, if the question is a statement.
    pub fn frequency(&self) -> Option<Frequency> {
        let [holds, fails] =
            [true, false].map(|truth| self.witness(&Value::Truth(truth)).is_some());
        (holds || fails).then(|| Frequency::of(holds, fails))
    }
}

impl Puzzle {
    /// Whether a statement holds always, never or sometimes.
    ///
    /// With chosen clues and marks, "always" means that it follows from just those. If they
    /// contradict each other, it fails with [`FaultKind::NoSolution`].
    pub fn ask(&self, statement: &Expr, options: &Options) -> Result<Frequency, Error> {
        let term = Term::Statement(self.statement_asked(statement)?);
        let (scope, mut meter) = options.start(self)?;
        let reply = self.reply(statement, &term, &scope, &mut meter)?;
        Ok(reply.frequency().unwrap_or(Frequency::Sometimes))
    }

    /// The values that a statement, an item term or a number can have, each with a witness.
    ///
    /// It fails with [`FaultKind::NoSolution`] if there is no solution.
    pub fn answer(&self, question: &Expr, options: &Options) -> Result<Reply, Error> {
        let term = self.term(question)?;
        let (scope, mut meter) = options.start(self)?;
        self.reply(question, &term, &scope, &mut meter)
    }

    /// The reply to each of the puzzle's `ask:` lines, in order.
    pub fn answers(&self, options: &Options) -> Result<Vec<Reply>, Error> {
        let (scope, mut meter) = options.start(self)?;
        let questions = self.draft().questions.iter().zip(self.questions());
        questions.map(|(question, term)| self.reply(question, term, &scope, &mut meter)).collect()
    }

    pub(super) fn statement_asked(&self, statement: &Expr) -> Result<Statement, Error> {
        match self.term(statement)? {
            Term::Statement(statement) => Ok(statement),
            Term::Item(..) | Term::Number(..) => Err(Error::invalid(
                FaultKind::Type,
                "this is an item or a number, not a statement; compare it with something, \
                 or call `answer` for its possible values",
            )),
        }
    }

    pub(super) fn reply(
        &self,
        question: &Expr,
        term: &Term,
        scope: &Scope,
        meter: &mut Meter,
    ) -> Result<Reply, Error> {
        let possibilities = match term {
            Term::Statement(statement) => truths(self, scope, statement, meter)?,
            Term::Item(category, who) => items(self, scope, (*category, who), meter)?,
            Term::Number(number, scale) => {
                numbers(Lowering::new(self, scope, meter)?, number, *scale)?
            }
        };
        if possibilities.is_empty() {
            return Err(no_solution());
        }
        Ok(Reply { question: question.clone(), possibilities })
    }
}

fn truths(
    puzzle: &Puzzle,
    scope: &Scope,
    statement: &Statement,
    meter: &mut Meter,
) -> Result<Vec<Possibility>, Halt> {
    let mut found = Vec::new();
    for truth in [true, false] {
        let mut lowering = Lowering::new(puzzle, scope, meter)?;
        lowering.require(statement, truth, Lit::TRUE)?;
        let Lowering { network, encoding, .. } = lowering;
        found.extend(find(network, &encoding, |_| Value::Truth(truth), meter)?);
    }
    Ok(found)
}

fn items(
    puzzle: &Puzzle,
    scope: &Scope,
    (category, who): (CategoryId, &Who),
    meter: &mut Meter,
) -> Result<Vec<Possibility>, Halt> {
    let mut lowering = Lowering::new(puzzle, scope, meter)?;
    let choice = lowering.item(category, who)?;
    let Lowering { network, encoding, .. } = lowering;
    let (mut solver, mut found) = (Solver::new(network), Vec::new());
    let values = puzzle[category].items().map(|item| Value::Item(puzzle[item].name().into()));
    for (place, value) in values.chain([Value::Nothing]).enumerate() {
        if solver.solve(&[choice.is(place)], meter)? {
            found.push(Possibility { value, witness: encoding.solution(solver.domains()) });
        }
    }
    Ok(found)
}

/// Each value found splits its range in two, until no range has a solution.
fn numbers(
    mut lowering: Lowering<'_>,
    number: &Number,
    scale: u8,
) -> Result<Vec<Possibility>, Halt> {
    let quantity = lowering.number(number)?;
    let Lowering { mut network, encoding, meter, .. } = lowering;
    let shaped = network.shape(quantity.node);
    let (mut found, mut ranges) = (Vec::new(), vec![(-UNBOUNDED, UNBOUNDED)]);
    while let Some((low, high)) = ranges.pop() {
        meter.charge(network.constraints.len())?;
        let (mut narrowed, mut units) = (network.clone(), 0);
        narrowed.require(quantity.exists);
        narrowed.post(shaped.within(low, high, Lit::TRUE));
        let read = |domains: &[u64]| {
            units = shaped.bounds(domains).0;
            Value::Number(Decimal::scaled(units, scale))
        };
        if let Some(possibility) = find(narrowed, &encoding, read, meter)? {
            found.push((units, possibility));
            let sides = [(low, units - 1), (units + 1, high)];
            ranges.extend(sides.into_iter().filter(|(low, high)| low <= high));
        }
    }
    found.order_by_key(|(units, _)| *units);
    network.require(!quantity.exists);
    let nothing = find(network, &encoding, |_| Value::Nothing, meter)?;
    Ok(found.into_iter().map(|(_, possibility)| possibility).chain(nothing).collect())
}

fn find(
    network: Network,
    encoding: &GridEncoding,
    mut read: impl FnMut(&[u64]) -> Value,
    meter: &mut Meter,
) -> Result<Option<Possibility>, Halt> {
    let mut found = None;
    search::find(network, 1, meter, &mut |domains| {
        found = Some(Possibility { value: read(domains), witness: encoding.solution(domains) });
    })?;
    Ok(found)
}
