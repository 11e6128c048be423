//! Finds the values that a term can have, each with a witness.

use std::collections::BTreeMap;

use super::Possibility;
use super::inquiry::Inquiry;
use crate::base::{Decimal, Halt, Meter, Sort, Value};
use crate::lower::{GridEncoding, Lowering};
use crate::model::formula::{Number, Statement, Term, Who};
use crate::model::question::Asked;
use crate::model::{CategoryId, ItemId};
use crate::network::{Lit, Network, UNBOUNDED};
use crate::search::{self, Solver};

/// There can be as many sets of items as solutions.
const MOST_SETS: usize = 64;

/// The values, and whether there are more.
pub(super) fn of(
    inquiry: &mut Inquiry<'_>,
    asked: &Asked,
) -> Result<(Vec<Possibility>, bool), Halt> {
    let all = match asked {
        Asked::Term(Term::Statement(statement)) => truths(inquiry, statement)?,
        Asked::Term(Term::Item(category, who)) => items(inquiry, *category, who)?,
        Asked::Term(Term::Number(number, scale)) => numbers(inquiry.lowering()?, number, *scale)?,
        Asked::Which(members) => return sets(inquiry, members),
    };
    Ok((all, false))
}

fn truths(inquiry: &mut Inquiry<'_>, statement: &Statement) -> Result<Vec<Possibility>, Halt> {
    let mut found = Vec::new();
    for truth in [true, false] {
        let witness = inquiry.example(statement, truth)?;
        found.extend(witness.map(|witness| Possibility { value: Value::Truth(truth), witness }));
    }
    Ok(found)
}

fn sets(
    inquiry: &mut Inquiry<'_>,
    members: &[(ItemId, Statement)],
) -> Result<(Vec<Possibility>, bool), Halt> {
    let (puzzle, mut lowering) = (inquiry.puzzle, inquiry.lowering()?);
    let lits = members.iter().map(|(_, statement)| lowering.statement(statement));
    let lits = lits.collect::<Result<Vec<_>, _>>()?;
    let Lowering { network, encoding, meter, .. } = lowering;
    let (mut solver, mut found) = (Solver::new(network), Vec::new());
    while found.len() <= MOST_SETS && solver.solve(&[], meter)? {
        let holds = |lit: &Lit| solver.domains()[lit.var.index()] & lit.mask != 0;
        let chosen = members.iter().zip(&lits).filter(|(_, lit)| holds(lit));
        let mut chosen: Vec<_> = chosen.map(|((item, _), _)| *item).collect();
        chosen.order_by_key(|item| *item);
        found.push((chosen, encoding.solution(solver.domains())));
        // A clause has one literal for each variable.
        let mut differs = BTreeMap::new();
        for lit in lits.iter().map(|lit| lit.signed(!holds(lit))) {
            differs.entry(lit.var.index()).or_insert(lit).mask |= lit.mask;
        }
        solver.add_clause(differs.into_values().collect());
    }
    let has_more = found.len() > MOST_SETS;
    found.truncate(MOST_SETS);
    found.order_by_key(|(chosen, _)| chosen.clone());
    let named = |(chosen, witness): (Vec<ItemId>, _)| {
        let names = chosen.iter().map(|&item| puzzle[item].name().into());
        Possibility { value: Value::Items(names.collect()), witness }
    };
    Ok((found.into_iter().map(named).collect(), has_more))
}

fn items(
    inquiry: &mut Inquiry<'_>,
    category: CategoryId,
    who: &Who,
) -> Result<Vec<Possibility>, Halt> {
    let (puzzle, mut lowering) = (inquiry.puzzle, inquiry.lowering()?);
    let choice = lowering.item(category, who)?;
    let Lowering { network, encoding, meter, .. } = lowering;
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
