//! Proofs that visit one solution of each class.

use logigrid::certificate::{Claim, Flaw, Goal, Obligation, Reason, Step};
use logigrid::variables::{Draft, Measure, Model, Options};
use logigrid::{Callback, Certificate, Decimal, Expr, Value, Verdict};

/// The ways to give `count` variables three colours, up to renaming the colours.
fn colourings(count: usize, first_is_red: bool) -> Model {
    let (mut draft, colours) = (Draft::new(), ["red", "green", "blue"]);
    let variables: Vec<_> =
        (0..count).map(|at| draft.variable(format!("x{at}"), colours)).collect();
    if first_is_red {
        draft.exactly_one("start", [variables[0].is("red")]);
    }
    draft.interchangeable("colours", variables, colours);
    draft.build().unwrap()
}

/// Permutations of `size` by cycle type, worth the number of places that they leave alone.
fn permutations(size: i64) -> Model {
    let mut draft = Draft::new();
    let images: Vec<_> = (0..size).map(|at| draft.variable(format!("p{at}"), 0..size)).collect();
    draft.all_different("apart", images.clone());
    draft.cycle_types("shape", images.clone());
    let fixed = |images: &[Value]| {
        let stays = |(image, at): &(&Value, i64)| **image == Value::from(*at);
        Ok(Decimal::from(images.iter().zip(0..).filter(stays).count() as i64))
    };
    draft.maximize(Measure::callback(images, Callback::new(fixed)));
    draft.build().unwrap()
}

fn certify(model: &Model, goal: Goal) -> Certificate {
    model.certify_goal(&goal, &Options::new()).unwrap()
}

fn check(model: &Model, certificate: &Certificate) -> Verdict {
    model.check(certificate, &Options::new()).unwrap()
}

#[track_caller]
fn assert_rejected(model: &Model, certificate: &Certificate, flaw: Flaw, words: &str) {
    let verdict = check(model, certificate);
    assert_eq!(verdict.rejection().map(|rejection| rejection.flaw), Some(flaw), "{verdict}");
    assert!(verdict.to_string().contains(words), "{verdict}");
}

#[test]
fn interchangeable_values_leave_one_solution_for_each_partition_of_the_variables() {
    for (count, classes) in [(1, 1), (2, 2), (3, 5), (4, 14), (5, 41)] {
        let model = colourings(count, false);
        let certificate = certify(&model, Goal::All(100));
        assert_eq!(certificate.solutions.len(), classes);
        assert_eq!(check(&model, &certificate), Verdict::Checked);
    }
}

#[test]
fn a_symmetry_is_an_obligation_unless_it_is_confirmed_for_the_claim() {
    let trusted = [Obligation::Symmetry("colours".into())];
    let lopsided = colourings(3, true);
    assert_eq!(check(&lopsided, &certify(&lopsided, Goal::All(9))).obligations(), trusted);
    let even = colourings(3, false);
    let forced = certify(&even, Goal::Forced(Some(Expr::name("x0"))));
    assert_eq!(check(&even, &forced).obligations(), trusted);
}

#[test]
fn a_symmetry_rules_out_only_what_is_out_of_order() {
    let model = colourings(2, false);
    let mut certificate = certify(&model, Goal::All(9));
    certificate.solutions.push(vec![2, 5]);
    assert_rejected(&model, &certificate, Flaw::NotASolution, "not the one of its class");
    certificate.solutions.pop();
    certificate.steps.insert(0, Step::Mark(-5, Reason::Symmetry(0)));
    assert_rejected(&model, &certificate, Flaw::DoesNotFollow, "symmetry 0");
}

#[test]
fn each_cycle_type_is_visited_once() {
    for (size, types) in [(1, 1), (2, 2), (4, 5), (7, 15), (9, 30)] {
        let model = permutations(size);
        let (all, best) = (certify(&model, Goal::All(100)), certify(&model, Goal::Best));
        assert_eq!(all.solutions.len(), types);
        assert!(check(&model, &all).rejection().is_none());
        assert_eq!(best.claim, Claim::Best { value: size.into() });
        let trusted =
            [Obligation::Symmetry("shape".into()), Obligation::Callback("the objective".into())];
        assert!(size == 1 || check(&model, &best).obligations() == trusted);
    }
}

#[test]
fn cycle_types_that_do_not_cover_everything() {
    let model = permutations(4);
    let sound = certify(&model, Goal::Best);
    assert_eq!(sound.steps[2..4], [Step::CycleType(vec![3, 1]), Step::Refute(Reason::Claim)]);
    let altered = |range: std::ops::Range<usize>, steps: &[Step], flaw, words| {
        let mut certificate = sound.clone();
        certificate.steps.splice(range, steps.iter().cloned());
        assert_rejected(&model, &certificate, flaw, words);
    };
    altered(2..4, &[], Flaw::NotCovered, "visits 4 of 5 cycle types");
    altered(3..4, &[], Flaw::NotCovered, "before this one is not refuted");
    altered(9..10, &[], Flaw::NotCovered, "before every case");
    altered(2..3, &[Step::CycleType(vec![4])], Flaw::OutOfPlace, "falling order");
    altered(0..0, &[Step::Suppose(1)], Flaw::OutOfPlace, "come first");
    for lengths in [vec![1, 3], vec![3], vec![3, 1, 0], vec![u32::MAX, 5], vec![]] {
        altered(2..3, &[Step::CycleType(lengths)], Flaw::BadReference, "not a cycle type of 4");
    }
    let mut all = certify(&model, Goal::All(9));
    all.solutions.push(vec![1, 6, 12, 15]);
    assert_rejected(&model, &all, Flaw::NotASolution, "not the one of its class");
}
