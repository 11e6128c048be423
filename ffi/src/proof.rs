//! Certificates.
//!
//! A certificate is a claim about a puzzle with a proof that a small separate checker replays. It
//! speaks of choices, numbered from 1, each with a name of one to three parts: a row, category and
//! item, or a clue's label, or a variable and a value. DIMACS variables are numbered the same way.

use logigrid::certificate::{Claim, Goal};
use logigrid::{Certificate, Cnf, Error, Expr, Json, Name, ToText, Value, Verdict};

use crate::prelude::*;
use crate::puzzle::NONE;

/// A claim with its proof. It is worth nothing until it has been checked against a puzzle.
pub struct logigrid_certificate {
    pub(crate) inner: Certificate,
    texts: Texts,
}

/// What the checker makes of a certificate.
pub struct logigrid_check {
    verdict: Verdict,
    texts: Texts,
}

/// A formula in conjunctive normal form whose models are a puzzle's solutions.
pub struct logigrid_cnf {
    inner: Cnf,
    texts: Texts,
}

/// The checker's verdict.
#[repr(C)]
pub enum logigrid_verdict {
    /// The certificate does not prove its claim of this puzzle.
    LOGIGRID_REJECTED = 0,
    /// The claim is true of this puzzle.
    LOGIGRID_CHECKED = 1,
    /// The claim is true if the obligations are.
    LOGIGRID_CHECKED_WITH_OBLIGATIONS = 2,
}

impl From<Certificate> for logigrid_certificate {
    fn from(inner: Certificate) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

impl From<Verdict> for logigrid_check {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, texts: Texts::default() }
    }
}

impl From<Cnf> for logigrid_cnf {
    fn from(inner: Cnf) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

/// The goal for the arguments of a call that certifies.
pub(crate) fn goal(
    claim: Option<&str>,
    question: Option<Expr>,
    at_most: usize,
) -> Result<Goal, Error> {
    Goal::named(claim, question, (at_most > 0).then_some(at_most))
}

fn name_part(choices: &[Vec<Name>], choice: usize, part: usize) -> Result<Option<&str>, Failure> {
    let name = choices.get(choice.wrapping_sub(1)).ok_or_else(|| no_choice(choice, choices.len()));
    Ok(name?.get(part).map(Name::as_str))
}

fn no_choice(choice: usize, count: usize) -> Failure {
    Failure::range(format!("there is no choice {choice}; use 1 to {count}"))
}

exports!(
    /// Proves a claim: "solution", "unique", "none", "all", "forced" or "best". A null `claim` takes
    /// the strongest that is true. `question` is for "forced", where null is the first `ask:` line.
    /// `at_most` is for "all", where 0 is 100. A claim that is not true is `LOGIGRID_ERROR_INVALID`.
    fn logigrid_puzzle_certify(
        puzzle: &logigrid_puzzle,
        claim: Option<&str>,
        question: Option<&str>,
        at_most: usize,
        options: Option<&logigrid_options>,
        certificate: Out<*mut logigrid_certificate>,
    ) {
        let goal = goal(claim, question.map(logigrid::parse_expr).transpose()?, at_most)?;
        give(puzzle.inner.certify_goal(&goal, &options_of(options, &puzzle.inner)?)?.into())
    }

    /// Certifies that this is a solution.
    fn logigrid_puzzle_certify_solution(
        puzzle: &logigrid_puzzle,
        solution: &logigrid_solution,
        options: Option<&logigrid_options>,
        certificate: Out<*mut logigrid_certificate>,
    ) {
        let (puzzle, solution) = (&puzzle.inner, &solution.inner);
        give(puzzle.certify_solution(solution, &options_of(options, puzzle)?)?.into())
    }

    /// Replays a certificate against the puzzle, under the marks and clues that it was made with.
    /// A wrong certificate is no error: read the check's verdict.
    fn logigrid_puzzle_check(
        puzzle: &logigrid_puzzle,
        certificate: &logigrid_certificate,
        options: Option<&logigrid_options>,
        check: Out<*mut logigrid_check>,
    ) {
        let (puzzle, certificate) = (&puzzle.inner, &certificate.inner);
        give(puzzle.check(certificate, &options_of(options, puzzle)?)?.into())
    }

    /// Finds up to `at_most` solutions by a second search, which shares nothing with the engine. With
    /// fewer, there are no more. `solutions` has room for `at_most`; free each of the `count` found.
    fn logigrid_puzzle_solve_independently(
        puzzle: &logigrid_puzzle,
        at_most: usize,
        options: Option<&logigrid_options>,
        solutions: OutArray<*mut logigrid_solution>,
        count: Out<usize>,
    ) {
        let puzzle = &puzzle.inner;
        let found = puzzle.solve_independently(at_most, &options_of(options, puzzle)?)?;
        solutions.fill(found.into_iter().map(|solution| give(solution.into())))?
    }

    /// The puzzle as clauses for a SAT solver. Questions and the objective are no part of it.
    fn logigrid_puzzle_to_dimacs(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        cnf: Out<*mut logigrid_cnf>,
    ) {
        let puzzle = &puzzle.inner;
        give(puzzle.to_dimacs(&options_of(options, puzzle)?)?.into())
    }

    /// Frees a certificate.
    fn logigrid_certificate_free(certificate: Box<logigrid_certificate>);

    /// Reads a certificate from its JSON.
    fn logigrid_certificate_from_json(json: &str, certificate: Out<*mut logigrid_certificate>) {
        give(Certificate::from_json(json)?.into())
    }

    /// Its versioned JSON. Free it with `logigrid_string_free`.
    fn logigrid_certificate_to_json(certificate: &logigrid_certificate, json: Out<*mut c_char>) {
        give_text(&certificate.inner.to_json()?)
    }

    /// What it claims: "solution", "unique", "none", "all", "forced" or "best".
    fn logigrid_certificate_claim(certificate: &logigrid_certificate, claim: Out<*const c_char>) {
        certificate.texts.lend(certificate.inner.claim.as_str())
    }

    /// The question of a forced answer, as `.lg` text; otherwise null.
    fn logigrid_certificate_question(
        certificate: &logigrid_certificate,
        question: Out<*const c_char>,
    ) {
        let Claim::Forced { question, .. } = &certificate.inner.claim else {
            return Ok(std::ptr::null());
        };
        certificate.texts.lend(&question.to_text_lossy())
    }

    /// The best value or the forced answer: exact decimal text, "true", "false" or an item's name.
    /// It is null for other claims, and for a forced term that has no value.
    fn logigrid_certificate_value(certificate: &logigrid_certificate, value: Out<*const c_char>) {
        match certificate.inner.claim.value() {
            Value::Truth(truth) => certificate.texts.lend(&truth.to_string()),
            Value::Number(number) => certificate.texts.lend_number(Some(number)),
            Value::Item(name) => certificate.texts.lend(&name),
            _ => std::ptr::null(),
        }
    }

    /// How many steps its proof has.
    fn logigrid_certificate_step_count(certificate: &logigrid_certificate, count: Out<usize>) {
        certificate.inner.steps.len()
    }

    /// How many solutions it lists.
    fn logigrid_certificate_solution_count(certificate: &logigrid_certificate, count: Out<usize>) {
        certificate.inner.solutions.len()
    }

    /// How many choices are true in a listed solution.
    fn logigrid_certificate_tick_count(
        certificate: &logigrid_certificate,
        solution: usize,
        count: Out<usize>,
    ) {
        at(&certificate.inner.solutions, solution, "solution")?.len()
    }

    /// One of the choices that are true in a listed solution.
    fn logigrid_certificate_tick(
        certificate: &logigrid_certificate,
        solution: usize,
        index: usize,
        choice: Out<usize>,
    ) {
        let ticks = at(&certificate.inner.solutions, solution, "solution")?;
        *at(ticks, index, "tick")? as usize
    }

    /// One part, from 0, of a choice's name; null past the last.
    fn logigrid_certificate_choice(
        certificate: &logigrid_certificate,
        choice: usize,
        part: usize,
        name: Out<*const c_char>,
    ) {
        certificate.texts.lend_optional(name_part(&certificate.inner.choices, choice, part)?)
    }

    /// Frees a check.
    fn logigrid_check_free(check: Box<logigrid_check>);

    /// The verdict.
    fn logigrid_check_verdict(check: &logigrid_check, verdict: Out<logigrid_verdict>) {
        match check.verdict {
            Verdict::Checked => logigrid_verdict::LOGIGRID_CHECKED,
            Verdict::CheckedWithObligations(_) => {
                logigrid_verdict::LOGIGRID_CHECKED_WITH_OBLIGATIONS
            }
            _ => logigrid_verdict::LOGIGRID_REJECTED,
        }
    }

    /// Why it was rejected, with the failing step; null if it was not.
    fn logigrid_check_reason(check: &logigrid_check, reason: Out<*const c_char>) {
        check.texts.lend_optional(check.verdict.rejection().map(ToString::to_string).as_deref())
    }

    /// The stable name of the way in which it is wrong, such as "does_not_follow"; null if it is not.
    fn logigrid_check_flaw(check: &logigrid_check, flaw: Out<*const c_char>) {
        check
            .texts
            .lend_optional(check.verdict.rejection().map(|rejection| rejection.flaw.as_str()))
    }

    /// The failing step, from 0; `LOGIGRID_NONE` if the fault lies in none.
    fn logigrid_check_step(check: &logigrid_check, step: Out<usize>) {
        check.verdict.rejection().and_then(|it| it.step).unwrap_or(NONE)
    }

    /// How many things were taken on trust.
    fn logigrid_check_obligation_count(check: &logigrid_check, count: Out<usize>) {
        check.verdict.obligations().len()
    }

    /// One of them: "callback: …" or "symmetry: …".
    fn logigrid_check_obligation(
        check: &logigrid_check,
        index: usize,
        obligation: Out<*const c_char>,
    ) {
        check.texts.lend(&at(check.verdict.obligations(), index, "obligation")?.to_string())
    }

    /// Frees a formula.
    fn logigrid_cnf_free(cnf: Box<logigrid_cnf>);

    /// Its DIMACS text, with the map of its variables in comments. Free it with `logigrid_string_free`.
    fn logigrid_cnf_to_text(cnf: &logigrid_cnf, text: Out<*mut c_char>) {
        give_text(&cnf.inner.to_string())
    }

    /// How many of its variables, from 1, are the puzzle's choices. They settle all the others.
    fn logigrid_cnf_choice_count(cnf: &logigrid_cnf, count: Out<usize>) {
        cnf.inner.choice_count()
    }

    /// One part, from 0, of a choice's name; null past the last.
    fn logigrid_cnf_choice(
        cnf: &logigrid_cnf,
        choice: usize,
        part: usize,
        name: Out<*const c_char>,
    ) {
        let parts = cnf.inner.choice(choice);
        let parts = parts.ok_or_else(|| no_choice(choice, cnf.inner.choice_count()))?;
        cnf.texts.lend_optional(parts.get(part).copied())
    }
);
