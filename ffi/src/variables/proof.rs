//! Certificates for a model. They are read, saved and judged as those of a puzzle are.

use logigrid::Expr;
use logigrid::certificate::Goal;

use super::model::{call, logigrid_model, logigrid_model_solution};
use crate::prelude::*;
use crate::proof::{logigrid_certificate, logigrid_check, logigrid_cnf};

/// Proves a claim, as `logigrid_puzzle_certify` does. `question` is a variable's name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_certify(
    model: Option<&logigrid_model>,
    claim: Text,
    question: Text,
    at_most: usize,
    options: Option<&logigrid_options>,
    certificate: Out<*mut logigrid_certificate>,
) -> logigrid_code {
    call(model, options, certificate, |model, options| {
        let question = question.optional()?.map(Expr::name);
        let goal = Goal::named(claim.optional()?, question, (at_most > 0).then_some(at_most))?;
        Ok(give(model.inner.certify_goal(&goal, options)?.into()))
    })
}

/// Certifies that this is a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_certify_solution(
    model: Option<&logigrid_model>,
    solution: Option<&logigrid_model_solution>,
    options: Option<&logigrid_options>,
    certificate: Out<*mut logigrid_certificate>,
) -> logigrid_code {
    call(model, options, certificate, |model, options| {
        Ok(give(model.inner.certify_solution(&need(solution)?.inner, options)?.into()))
    })
}

/// Replays a certificate, under the marks and rules that it was made with.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_check(
    model: Option<&logigrid_model>,
    certificate: Option<&logigrid_certificate>,
    options: Option<&logigrid_options>,
    check: Out<*mut logigrid_check>,
) -> logigrid_code {
    call(model, options, check, |model, options| {
        Ok(give(model.inner.check(&need(certificate)?.inner, options)?.into()))
    })
}

/// Finds up to `at_most` solutions by the second search. `solutions` has room for that many, and
/// gets `count`, each to be freed. With fewer than `at_most`, there are no more.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solve_independently(
    model: Option<&logigrid_model>,
    at_most: usize,
    options: Option<&logigrid_options>,
    solutions: Out<*mut logigrid_model_solution>,
    count: Out<usize>,
) -> logigrid_code {
    call(model, options, count, |model, options| {
        let found = model.inner.solve_independently(at_most, options)?;
        let slots = solutions.slots(found.len())?;
        let count = found.len();
        slots.into_iter().zip(found).for_each(|(slot, solution)| slot.set(give(solution.into())));
        Ok(count)
    })
}

/// The rules as clauses for a SAT solver. A callback or a symmetry must be left out.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_to_dimacs(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    cnf: Out<*mut logigrid_cnf>,
) -> logigrid_code {
    call(model, options, cnf, |model, options| Ok(give(model.inner.to_dimacs(options)?.into())))
}
