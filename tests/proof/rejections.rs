//! One rejected certificate for each way of being wrong.

use logigrid::certificate::{Claim, Flaw, Goal, Reason, Step};
use logigrid::{Certificate, Json, Mark, Options, Puzzle, Value, Verdict, parse_expr};

use crate::{certify, check, example, read};

/// Choices: 1 A cat, 2 B cat, 3 A dog, 4 B dog. Rules: 0 cat, 1 dog, 2 A, 3 B, 4 the clue.
const PETS: &str = include_str!("samples/pets.lg");

/// Step 0 supposes A dog, step 2 refutes that, and step 7 ends the proof.
fn written() -> Certificate {
    Certificate::from_json(include_str!("samples/certificate-1.json")).unwrap()
}

#[track_caller]
fn assert_rejected(
    puzzle: &Puzzle,
    certificate: &Certificate,
    flaw: Flaw,
    step: Option<usize>,
    words: &str,
) {
    let verdict = check(puzzle, certificate);
    let rejection = verdict.rejection().expect("it must be rejected");
    assert_eq!((rejection.flaw, rejection.step), (flaw, step), "{verdict}");
    assert!(rejection.message.contains(words), "{verdict}");
}

#[track_caller]
fn altered(alter: impl FnOnce(&mut Certificate), flaw: Flaw, step: Option<usize>, words: &str) {
    let mut certificate = written();
    alter(&mut certificate);
    assert_rejected(&read(PETS), &certificate, flaw, step, words);
}

#[track_caller]
fn with_step(at: usize, step: Step, flaw: Flaw, words: &str) {
    altered(|certificate| certificate.steps[at] = step, flaw, Some(at), words);
}

#[test]
fn the_proof_that_the_others_alter_is_sound() {
    assert_eq!(check(&read(PETS), &written()), Verdict::Checked);
}

#[test]
fn about_another_puzzle() {
    let other = |text: &str, words| {
        assert_rejected(&read(text), &written(), Flaw::OtherPuzzle, None, words)
    };
    other("Name: A, B\nPet: cat, eel\n1. A is cat", "choice 3");
    other("Name: A, B\nPet: cat, dog", "it has 5 rules, and this puzzle has 4");
    let best = Claim::Best { value: 1.into() };
    altered(|it| it.claim = best, Flaw::OtherPuzzle, None, "no objective");
    let forced =
        Claim::Forced { question: parse_expr("Z is cat").unwrap(), answer: Value::Truth(true) };
    altered(|it| it.claim = forced, Flaw::OtherPuzzle, None, "no item `Z`");
}

#[test]
fn about_a_weaker_puzzle_with_the_same_names() {
    let weaker = read("Name: A, B\nPet: cat, dog\n1. A is cat or A is dog");
    assert_rejected(&weaker, &written(), Flaw::NoContradiction, Some(2), "clue 1");
}

#[test]
fn made_under_marks_that_the_check_does_not_grant() {
    let puzzle = read("Name: A, B\nPet: cat, dog");
    let mark = Mark::new(puzzle.find_item("A").unwrap(), puzzle.find_item("cat").unwrap(), true);
    let options = Options::new().given([mark]);
    let mut certificate = puzzle.certify(&options).unwrap();
    assert_eq!(puzzle.check(&certificate, &options).unwrap(), Verdict::Checked);
    assert_rejected(&puzzle, &certificate, Flaw::OtherPuzzle, None, "5 rules");
    certificate.rules.pop();
    assert_rejected(&puzzle, &certificate, Flaw::BadReference, Some(0), "rule 4");
}

#[test]
fn the_wrong_number_of_solutions() {
    altered(|it| it.solutions.clear(), Flaw::WrongCount, None, "this lists 0");
    altered(|it| it.claim = Claim::None, Flaw::WrongCount, None, "this lists 1");
    let twice = |it: &mut Certificate| (it.claim, it.solutions) = (Claim::All, vec![vec![1, 4]; 2]);
    altered(twice, Flaw::WrongCount, None, "repeats");
}

#[test]
fn a_listed_solution_that_is_none() {
    altered(|it| it.solutions[0] = vec![2, 3], Flaw::NotASolution, None, "breaks clue 1");
    altered(|it| it.solutions[0] = vec![1, 2, 4], Flaw::NotASolution, None, "the rows of Pet[cat]");
    for ticks in [vec![4, 1], vec![0, 1, 4], vec![1, 4, u32::MAX], vec![1, 1, 4]] {
        altered(
            |it| it.solutions[0] = ticks,
            Flaw::BadReference,
            None,
            "out of range or out of order",
        );
    }
}

#[test]
fn a_value_or_answer_that_the_solution_does_not_give() {
    let (rota, question) = (example("rota"), parse_expr("A is cat").unwrap());
    let mut best = certify(&rota);
    best.claim = Claim::Best { value: 225.into() };
    assert_rejected(&rota, &best, Flaw::WrongValue, None, "claims 225, and its solution gives 226");
    let forced = Claim::Forced { question, answer: Value::Truth(false) };
    altered(|it| it.claim = forced, Flaw::WrongValue, None, "claims false");
}

#[test]
fn a_value_that_is_reached_but_is_not_the_best() {
    let puzzle = read("Name: A, B\nAge: 1, 2\nmaximize: Age(A)");
    let mut certificate = certify(&puzzle);
    (certificate.claim, certificate.solutions) =
        (Claim::Best { value: 1.into() }, vec![vec![1, 4]]);
    certificate.steps = vec![Step::Refute(Reason::Claim)];
    assert_rejected(
        &puzzle,
        &certificate,
        Flaw::NoContradiction,
        Some(0),
        "the denial of the claim",
    );
}

#[test]
fn a_solution_left_off_the_list() {
    let puzzle = example("two-islanders");
    let mut certificate = puzzle.certify_goal(&Goal::All(3), &Options::new()).unwrap();
    certificate.solutions.pop();
    let verdict = check(&puzzle, &certificate);
    assert!(verdict.to_string().ends_with("the exclusion of solution 2 cannot be cited here"));
}

#[test]
fn a_reference_to_nothing() {
    for mark in [0, 5, i32::MIN] {
        with_step(0, Step::Suppose(mark), Flaw::BadReference, "of no choice");
    }
    for reason in
        [Reason::Rule(5), Reason::Case(0), Reason::Listed(1), Reason::Claim, Reason::Symmetry(0)]
    {
        with_step(2, Step::Refute(reason), Flaw::BadReference, "cannot be cited");
    }
    with_step(0, Step::CycleType(vec![2]), Flaw::BadReference, "declares no permutation");
}

#[test]
fn excluding_the_listed_solution_from_a_forced_answer() {
    let claim =
        Claim::Forced { question: parse_expr("A is cat").unwrap(), answer: Value::Truth(true) };
    altered(|it| it.claim = claim, Flaw::BadReference, Some(7), "exclusion of solution 0");
}

#[test]
fn a_step_out_of_place() {
    with_step(1, Step::Suppose(-3), Flaw::OutOfPlace, "marked already");
    altered(
        |it| it.steps.push(Step::Refute(Reason::Listed(0))),
        Flaw::OutOfPlace,
        Some(8),
        "nothing is left",
    );
    altered(|it| it.claim = Claim::Solution, Flaw::OutOfPlace, Some(0), "nothing is left");
}

#[test]
fn a_mark_that_does_not_follow() {
    with_step(1, Step::Mark(1, Reason::Rule(2)), Flaw::DoesNotFollow, "the Pet of A");
    with_step(1, Step::Mark(-1, Reason::Rule(3)), Flaw::DoesNotFollow, "the Pet of B");
    with_step(3, Step::Mark(3, Reason::Case(0)), Flaw::DoesNotFollow, "case 0");
}

#[test]
fn a_mark_from_a_closed_case_is_not_kept() {
    with_step(3, Step::Refute(Reason::Rule(4)), Flaw::NoContradiction, "clue 1");
}

#[test]
fn a_refutation_with_no_contradiction() {
    with_step(2, Step::Refute(Reason::Rule(3)), Flaw::NoContradiction, "the Pet of B");
    with_step(6, Step::Refute(Reason::Listed(0)), Flaw::NoContradiction, "exclusion");
}

#[test]
fn cases_that_do_not_cover_everything() {
    altered(|it| it.steps.clear(), Flaw::NotCovered, None, "before every case");
    altered(|it| it.steps.truncate(3), Flaw::NotCovered, None, "before every case");
    altered(|it| it.steps[3] = Step::Suppose(-3), Flaw::NotCovered, None, "before every case");
}
