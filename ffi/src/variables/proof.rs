//! Certificates for a model. They are read, saved and judged as those of a puzzle are.

use logigrid::Expr;

use super::model::{logigrid_model, logigrid_model_solution};
use crate::prelude::*;
use crate::proof::{goal, logigrid_certificate, logigrid_check, logigrid_cnf};

exports!(
    /// Proves a claim, as `logigrid_puzzle_certify` does. `question` is a variable's name.
    fn logigrid_model_certify(
        model: &logigrid_model,
        claim: Option<&str>,
        question: Option<&str>,
        at_most: usize,
        options: Option<&logigrid_options>,
        certificate: Out<*mut logigrid_certificate>,
    ) {
        let goal = goal(claim, question.map(Expr::name), at_most)?;
        give(model.inner.certify_goal(&goal, &model.options(options)?)?.into())
    }

    /// Certifies that this is a solution.
    fn logigrid_model_certify_solution(
        model: &logigrid_model,
        solution: &logigrid_model_solution,
        options: Option<&logigrid_options>,
        certificate: Out<*mut logigrid_certificate>,
    ) {
        give(model.inner.certify_solution(&solution.inner, &model.options(options)?)?.into())
    }

    /// Replays a certificate, under the marks and rules that it was made with.
    fn logigrid_model_check(
        model: &logigrid_model,
        certificate: &logigrid_certificate,
        options: Option<&logigrid_options>,
        check: Out<*mut logigrid_check>,
    ) {
        give(model.inner.check(&certificate.inner, &model.options(options)?)?.into())
    }

    /// Finds up to `at_most` solutions by the second search. `solutions` has room for that many, and
    /// gets `count`, each to be freed. With fewer than `at_most`, there are no more.
    fn logigrid_model_solve_independently(
        model: &logigrid_model,
        at_most: usize,
        options: Option<&logigrid_options>,
        solutions: OutArray<*mut logigrid_model_solution>,
        count: Out<usize>,
    ) {
        let found = model.inner.solve_independently(at_most, &model.options(options)?)?;
        solutions.fill(found.into_iter().map(|solution| give(solution.into())))?
    }

    /// The rules as clauses for a SAT solver. A callback or a symmetry must be left out.
    fn logigrid_model_to_dimacs(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        cnf: Out<*mut logigrid_cnf>,
    ) {
        give(model.inner.to_dimacs(&model.options(options)?)?.into())
    }
);
