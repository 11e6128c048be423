//! Certificates.
//!
//! A certificate is a claim about a puzzle with a proof that a small separate checker replays. It
//! speaks of choices, numbered from 1, each with a name of one to three parts: a row, category and
//! item, or a clue's label, or a variable and a value. DIMACS variables are numbered the same way.

use logigrid::certificate::{Claim, Goal};
use logigrid::{Certificate, Cnf, Json, Name, ToText, Value, Verdict};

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
pub(crate) fn goal(claim: Text, question: Text, at_most: usize) -> Result<Goal, Failure> {
    let question = question.optional()?.map(logigrid::parse_expr).transpose()?;
    Ok(Goal::named(claim.optional()?, question, (at_most > 0).then_some(at_most))?)
}

fn name_part(choices: &[Vec<Name>], choice: usize, part: usize) -> Result<Option<&str>, Failure> {
    let name = choices.get(choice.wrapping_sub(1)).ok_or_else(|| no_choice(choice, choices.len()));
    Ok(name?.get(part).map(Name::as_str))
}

fn no_choice(choice: usize, count: usize) -> Failure {
    Failure::range(format!("there is no choice {choice}; use 1 to {count}"))
}

/// Proves a claim: "solution", "unique", "none", "all", "forced" or "best". A null `claim` takes
/// the strongest that is true. `question` is for "forced", where null is the first `ask:` line.
/// `at_most` is for "all", where 0 is 100. A claim that is not true is `LOGIGRID_ERROR_INVALID`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_certify(
    puzzle: Option<&logigrid_puzzle>,
    claim: Text,
    question: Text,
    at_most: usize,
    options: Option<&logigrid_options>,
    certificate: Out<*mut logigrid_certificate>,
) -> logigrid_code {
    answer(certificate, || {
        let (puzzle, goal) = (&need(puzzle)?.inner, goal(claim, question, at_most)?);
        Ok(give(puzzle.certify_goal(&goal, &options_of(options, puzzle)?)?.into()))
    })
}

/// Certifies that this is a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_certify_solution(
    puzzle: Option<&logigrid_puzzle>,
    solution: Option<&logigrid_solution>,
    options: Option<&logigrid_options>,
    certificate: Out<*mut logigrid_certificate>,
) -> logigrid_code {
    answer(certificate, || {
        let (puzzle, solution) = (&need(puzzle)?.inner, &need(solution)?.inner);
        Ok(give(puzzle.certify_solution(solution, &options_of(options, puzzle)?)?.into()))
    })
}

/// Replays a certificate against the puzzle, under the marks and clues that it was made with.
/// A wrong certificate is no error: read the check's verdict.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_check(
    puzzle: Option<&logigrid_puzzle>,
    certificate: Option<&logigrid_certificate>,
    options: Option<&logigrid_options>,
    check: Out<*mut logigrid_check>,
) -> logigrid_code {
    answer(check, || {
        let (puzzle, certificate) = (&need(puzzle)?.inner, &need(certificate)?.inner);
        Ok(give(puzzle.check(certificate, &options_of(options, puzzle)?)?.into()))
    })
}

/// Finds up to `at_most` solutions by a second search, which shares nothing with the engine. With
/// fewer, there are no more. `solutions` has room for `at_most`; free each of the `count` found.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_solve_independently(
    puzzle: Option<&logigrid_puzzle>,
    at_most: usize,
    options: Option<&logigrid_options>,
    solutions: Out<*mut logigrid_solution>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || {
        let puzzle = &need(puzzle)?.inner;
        let found = puzzle.solve_independently(at_most, &options_of(options, puzzle)?)?;
        let (slots, count) = (solutions.slots(found.len())?, found.len());
        slots.into_iter().zip(found).for_each(|(slot, solution)| slot.set(give(solution.into())));
        Ok(count)
    })
}

/// The puzzle as clauses for a SAT solver. Questions and the objective are no part of it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_to_dimacs(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    cnf: Out<*mut logigrid_cnf>,
) -> logigrid_code {
    answer(cnf, || {
        let puzzle = &need(puzzle)?.inner;
        Ok(give(puzzle.to_dimacs(&options_of(options, puzzle)?)?.into()))
    })
}

/// Frees a certificate.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_free(certificate: Option<Box<logigrid_certificate>>) {
    release(certificate);
}

/// Reads a certificate from its JSON.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_from_json(
    json: Text,
    certificate: Out<*mut logigrid_certificate>,
) -> logigrid_code {
    answer(certificate, || Ok(give(Certificate::from_json(json.get()?)?.into())))
}

/// Its versioned JSON. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_to_json(
    certificate: Option<&logigrid_certificate>,
    json: Out<*mut c_char>,
) -> logigrid_code {
    answer(json, || Ok(give_text(&need(certificate)?.inner.to_json()?)))
}

/// What it claims: "solution", "unique", "none", "all", "forced" or "best".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_claim(
    certificate: Option<&logigrid_certificate>,
    claim: Out<*const c_char>,
) -> logigrid_code {
    answer(claim, || need(certificate).map(|it| it.texts.lend(it.inner.claim.as_str())))
}

/// The question of a forced answer, as `.lg` text; otherwise null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_question(
    certificate: Option<&logigrid_certificate>,
    question: Out<*const c_char>,
) -> logigrid_code {
    answer(question, || {
        let it = need(certificate)?;
        let Claim::Forced { question, .. } = &it.inner.claim else { return Ok(std::ptr::null()) };
        Ok(it.texts.lend(&question.to_text_lossy()))
    })
}

/// The best value or the forced answer: exact decimal text, "true", "false" or an item's name.
/// It is null for other claims, and for a forced term that has no value.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_value(
    certificate: Option<&logigrid_certificate>,
    value: Out<*const c_char>,
) -> logigrid_code {
    answer(value, || {
        let it = need(certificate)?;
        Ok(match it.inner.claim.value() {
            Value::Truth(truth) => it.texts.lend(&truth.to_string()),
            Value::Number(number) => it.texts.lend_number(Some(number)),
            Value::Item(name) => it.texts.lend(&name),
            _ => std::ptr::null(),
        })
    })
}

/// How many steps its proof has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_step_count(
    certificate: Option<&logigrid_certificate>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(certificate)?.inner.steps.len()))
}

/// How many solutions it lists.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_solution_count(
    certificate: Option<&logigrid_certificate>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(certificate)?.inner.solutions.len()))
}

/// How many choices are true in a listed solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_tick_count(
    certificate: Option<&logigrid_certificate>,
    solution: usize,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(at(&need(certificate)?.inner.solutions, solution, "solution")?.len()))
}

/// One of the choices that are true in a listed solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_tick(
    certificate: Option<&logigrid_certificate>,
    solution: usize,
    index: usize,
    choice: Out<usize>,
) -> logigrid_code {
    answer(choice, || {
        let ticks = at(&need(certificate)?.inner.solutions, solution, "solution")?;
        Ok(*at(ticks, index, "tick")? as usize)
    })
}

/// One part, from 0, of a choice's name; null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_certificate_choice(
    certificate: Option<&logigrid_certificate>,
    choice: usize,
    part: usize,
    name: Out<*const c_char>,
) -> logigrid_code {
    answer(name, || {
        let it = need(certificate)?;
        Ok(it.texts.lend_optional(name_part(&it.inner.choices, choice, part)?))
    })
}

/// Frees a check.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_free(check: Option<Box<logigrid_check>>) {
    release(check);
}

/// The verdict.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_verdict(
    check: Option<&logigrid_check>,
    verdict: Out<logigrid_verdict>,
) -> logigrid_code {
    answer(verdict, || {
        Ok(match need(check)?.verdict {
            Verdict::Checked => logigrid_verdict::LOGIGRID_CHECKED,
            Verdict::CheckedWithObligations(_) => {
                logigrid_verdict::LOGIGRID_CHECKED_WITH_OBLIGATIONS
            }
            _ => logigrid_verdict::LOGIGRID_REJECTED,
        })
    })
}

/// Why it was rejected, with the failing step; null if it was not.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_reason(
    check: Option<&logigrid_check>,
    reason: Out<*const c_char>,
) -> logigrid_code {
    answer(reason, || {
        let it = need(check)?;
        Ok(it.texts.lend_optional(it.verdict.rejection().map(ToString::to_string).as_deref()))
    })
}

/// The stable name of the way in which it is wrong, such as "does_not_follow"; null if it is not.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_flaw(
    check: Option<&logigrid_check>,
    flaw: Out<*const c_char>,
) -> logigrid_code {
    answer(flaw, || {
        let it = need(check)?;
        Ok(it.texts.lend_optional(it.verdict.rejection().map(|rejection| rejection.flaw.as_str())))
    })
}

/// The failing step, from 0; `LOGIGRID_NONE` if the fault lies in none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_step(
    check: Option<&logigrid_check>,
    step: Out<usize>,
) -> logigrid_code {
    answer(step, || Ok(need(check)?.verdict.rejection().and_then(|it| it.step).unwrap_or(NONE)))
}

/// How many things were taken on trust.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_obligation_count(
    check: Option<&logigrid_check>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(check)?.verdict.obligations().len()))
}

/// One of them: "callback: …" or "symmetry: …".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_check_obligation(
    check: Option<&logigrid_check>,
    index: usize,
    obligation: Out<*const c_char>,
) -> logigrid_code {
    answer(obligation, || {
        let it = need(check)?;
        Ok(it.texts.lend(&at(it.verdict.obligations(), index, "obligation")?.to_string()))
    })
}

/// Frees a formula.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_cnf_free(cnf: Option<Box<logigrid_cnf>>) {
    release(cnf);
}

/// Its DIMACS text, with the map of its variables in comments. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_cnf_to_text(
    cnf: Option<&logigrid_cnf>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    answer(text, || Ok(give_text(&need(cnf)?.inner.to_string())))
}

/// How many of its variables, from 1, are the puzzle's choices. They settle all the others.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_cnf_choice_count(
    cnf: Option<&logigrid_cnf>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(cnf)?.inner.choice_count()))
}

/// One part, from 0, of a choice's name; null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_cnf_choice(
    cnf: Option<&logigrid_cnf>,
    choice: usize,
    part: usize,
    name: Out<*const c_char>,
) -> logigrid_code {
    answer(name, || {
        let it = need(cnf)?;
        let parts = it.inner.choice(choice);
        let parts = parts.ok_or_else(|| no_choice(choice, it.inner.choice_count()))?;
        Ok(it.texts.lend_optional(parts.get(part).copied()))
    })
}
