//! On seeded models, every call agrees with trying all values.

use logigrid::certificate::{Claim, Goal};
use logigrid::variables::{Options, Solution};
use logigrid::{Ending, Expr, Method, Status, Verdict};

use crate::random_model::{RandomModel, dot, number, random_model};
use crate::step_test;
use crate::support::dice::cases;
use crate::support::sat::Models;

fn plain(solution: &Solution) -> Vec<i64> {
    solution.values().map(number).collect()
}

fn sorted(solutions: impl IntoIterator<Item = Solution>) -> Vec<Vec<i64>> {
    let mut all: Vec<_> = solutions.into_iter().map(|solution| plain(&solution)).collect();
    all.sort();
    all
}

#[test]
fn searches_find_exactly_the_solutions() {
    let options = Options::new();
    for seed in 0..cases(300) {
        let RandomModel { model, solutions, weights, .. } = random_model(seed);
        assert_eq!(
            sorted(model.solutions(&options).unwrap().map(Result::unwrap)),
            solutions,
            "{seed}"
        );
        let outcome = model.solve(&options).unwrap();
        assert_eq!(
            outcome.status,
            [Status::None, Status::Unique, Status::Multiple][solutions.len().min(2)]
        );
        assert!(
            sorted(outcome.solution.into_iter().chain(outcome.other))
                .iter()
                .all(|own| solutions.contains(own))
        );
        let best = solutions.iter().map(|values| dot(values, &weights)).max();
        let optimum = model.optimize(&options).unwrap();
        assert_eq!((optimum.value, optimum.proved), (best.map(Into::into), true), "{seed}");
        if solutions.len() < 100 {
            assert_eq!(
                sorted(model.solve_independently(100, &options).unwrap()),
                solutions,
                "{seed}"
            );
        }
    }
}

#[test]
fn counts_odds_and_samples_agree_with_the_solutions() {
    let options = Options::new();
    for seed in 0..cases(300) {
        let RandomModel { model, solutions, .. } = random_model(seed);
        assert_eq!(model.count(&options).unwrap().to_u64(), Some(solutions.len() as u64), "{seed}");
        let Ok(odds) = model.odds(&options) else {
            assert!(solutions.is_empty() && model.sample(seed, &options).is_err(), "{seed}");
            continue;
        };
        assert!(solutions.contains(&plain(&model.sample(seed, &options).unwrap())), "{seed}");
        for variable in model.variables() {
            for value in model.values(variable).unwrap() {
                let with = solutions
                    .iter()
                    .filter(|values| values[variable.index()] == number(value))
                    .count();
                let counts = [variable.is(value.clone()), variable.is_not(value.clone())]
                    .map(|mark| odds.of(mark).unwrap().favourable().to_u64().unwrap() as usize);
                assert_eq!(counts, [with, solutions.len() - with], "{seed}");
            }
        }
    }
}

#[test]
fn certificates_check_and_trust_only_callbacks() {
    let options = Options::new();
    for seed in 0..cases(120) {
        let RandomModel { model, solutions, weights, has_callback } = random_model(seed);
        let certificate = model.certify(&options).unwrap();
        let best = solutions.iter().map(|values| dot(values, &weights)).max();
        assert_eq!(
            certificate.claim,
            best.map_or(Claim::None, |best| Claim::Best { value: best.into() })
        );
        let verdict = model.check(&certificate, &options).unwrap();
        assert!(
            verdict == Verdict::Checked || has_callback && verdict.rejection().is_none(),
            "{seed}: {verdict}"
        );
        assert!(!(has_callback && best.is_some() && verdict == Verdict::Checked), "{seed}");

        let first = model.variables().next().unwrap();
        let question = Goal::Forced(Some(Expr::name(model.name(first).unwrap())));
        let is_forced =
            best.is_some() && solutions.iter().all(|values| values[0] == solutions[0][0]);
        let forced = model.certify_goal(&question, &options);
        assert_eq!(forced.is_ok(), is_forced, "{seed}");
        let found = model
            .solve(&options)
            .unwrap()
            .solution
            .map(|own| model.certify_solution(&own, &options).unwrap());
        for certificate in forced.into_iter().chain(found) {
            assert_eq!(model.check(&certificate, &options).unwrap().rejection(), None, "{seed}");
        }
    }
}

#[test]
fn explanations_settle_all_that_follows() {
    for seed in 0..cases(120) {
        let RandomModel { model, solutions, .. } = random_model(seed);
        let explanation = model.explain(&Options::new(), &Method::new()).unwrap();
        assert_eq!(
            explanation.ending(),
            [Ending::Contradiction, Ending::Solved, Ending::Open][solutions.len().min(2)],
            "{seed}"
        );
        step_test::check(&model, &explanation);
        for mark in explanation.open().iter().map(|&fact| model.mark(fact).unwrap()) {
            let holding = solutions
                .iter()
                .filter(|values| values[mark.variable.index()] == number(&mark.value));
            assert!((1..solutions.len()).contains(&holding.count()), "{seed}: {mark:?}");
        }
        let text = explanation.to_string();
        assert!(text.lines().count() > explanation.walkthrough().len(), "{text}");
    }
}

#[test]
fn exported_clauses_have_as_many_solutions() {
    for seed in 0..cases(60) {
        let RandomModel { model, solutions, has_callback, .. } = random_model(seed);
        let count = model.to_dimacs(&Options::new()).ok().map(|cnf| Models::of(&cnf).len());
        assert_eq!(count, (!has_callback).then_some(solutions.len()), "{seed}");
    }
}
