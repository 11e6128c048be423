//! Each claim is proved where it is true, and refused where it is not.

use std::time::Duration;

use logigrid::certificate::{Claim, Goal, Obligation};
use logigrid::{
    Callback, CallbackError, ClueDraft, ClueHead, Decimal, Direction, Error, Expr, ExprKind,
    FaultKind, Limits, Mark, Options, Puzzle, StopReason, Value, Verdict, parse_expr,
};

use crate::support::data::{answers, corpus};
use crate::{certify, check, example, read};

fn proved(puzzle: &Puzzle, goal: Goal) -> Claim {
    let certificate = puzzle.certify_goal(&goal, &Options::new()).unwrap();
    assert_eq!(check(puzzle, &certificate), Verdict::Checked);
    certificate.claim
}

fn refused(puzzle: &Puzzle, goal: Goal) -> FaultKind {
    puzzle.certify_goal(&goal, &Options::new()).unwrap_err().faults()[0].kind
}

fn forced(question: &str) -> Goal {
    Goal::Forced(Some(parse_expr(question).unwrap()))
}

#[test]
fn every_example_has_a_checked_certificate() {
    for (name, answer) in answers() {
        let puzzle = example(&name);
        let all = puzzle.certify_goal(&Goal::All(1000), &Options::new()).unwrap();
        assert_eq!(all.solutions.len() as u64, answer["count"].as_u64().unwrap(), "{name}");
        assert_eq!(check(&puzzle, &all), Verdict::Checked, "{name}");
    }
}

/// With `LOGIGRID_CASES` set it takes every puzzle, as the benchmark always does.
#[test]
fn the_corpus_is_certified_unique() {
    let sets = ["zebralogic", "knights", "minimal-5x5"].into_iter().flat_map(corpus);
    let every = if std::env::var_os("LOGIGRID_CASES").is_some() { 1 } else { 7 };
    for record in sets.step_by(every) {
        let puzzle = read(record["puzzle"].as_str().unwrap());
        assert_eq!(proved(&puzzle, Goal::Strongest), Claim::Unique, "{}", record["id"]);
    }
}

#[test]
fn the_default_is_the_strongest_claim() {
    let free = "Name: A, B, C, D, E, F\nAge: 1..6\n";
    let claim = |text: &str| proved(&read(text), Goal::Strongest).as_str();
    assert_eq!(proved(&example("rota"), Goal::Strongest), Claim::Best { value: 226.into() });
    assert_eq!(proved(&example("two-islanders"), Goal::Strongest), Claim::All);
    assert_eq!(claim(&format!("{free}1. Age(A) > 6\nmaximize: Age(B)")), "none");
    assert_eq!(claim(&format!("{free}1. Age(A) > 5\nask: Age(A)")), "forced");
    assert_eq!(claim(&format!("{free}1. Age(A) > 5\nask: Age(B)")), "solution");
    assert_eq!(claim("Name: A, B"), "unique");
}

#[test]
fn answers_of_every_sort_are_forced() {
    let puzzle =
        read("Name: A, B, C\nFee: 1.5, 2, 3\nPet (optional): cat\n1. Fee(A) < 2\n2. A is cat");
    for (question, expected) in [
        ("Fee(B) > Fee(A)", Value::Truth(true)),
        ("B is cat", Value::Truth(false)),
        ("Name(cat)", Value::Item("A".into())),
        ("Pet(C)", Value::Nothing),
        ("Fee(B) + Fee(C) - Fee(A)", Value::Number("3.5".parse().unwrap())),
    ] {
        let Claim::Forced { answer, .. } = proved(&puzzle, forced(question)) else { panic!() };
        assert_eq!(answer, expected, "{question}");
    }
    assert_eq!(refused(&puzzle, forced("Fee(B)")), FaultKind::Impossible);
    assert_eq!(refused(&puzzle, forced("Fee(Z)")), FaultKind::UnknownName);
    assert_eq!(refused(&puzzle, Goal::Forced(None)), FaultKind::Argument);
}

#[test]
fn an_untrue_claim_is_refused() {
    let (several, none) = (example("two-islanders"), read("Name: A, B\nAge: 1, 2\n1. Age(A) > 2"));
    for goal in [Goal::Unique, Goal::None, Goal::All(2)] {
        assert_eq!(refused(&several, goal), FaultKind::Impossible);
    }
    assert_eq!(refused(&several, Goal::Best), FaultKind::Argument);
    for goal in [Goal::Unique, Goal::Solution, forced("Age(A)")] {
        assert_eq!(refused(&none, goal), FaultKind::NoSolution);
    }
    let valueless =
        read("Name: A, B\nAge (optional, spare): 1, 2\n1. size(Age, A) = 0\nmaximize: Age(A)");
    assert_eq!(refused(&valueless, Goal::Best), FaultKind::Impossible);
    assert_eq!(proved(&valueless, Goal::Strongest), Claim::All);
}

#[test]
fn a_given_solution_is_certified() {
    let puzzle = example("two-islanders");
    let amara =
        Mark::new(puzzle.find_item("Amara").unwrap(), puzzle.find_item("knave").unwrap(), true);
    let mut listed = Vec::new();
    for solution in puzzle.solve_independently(9, &Options::new()).unwrap() {
        let certificate = puzzle.certify_solution(&solution, &Options::new()).unwrap();
        assert_eq!(check(&puzzle, &certificate), Verdict::Checked);
        listed.extend(certificate.solutions);
        let under_mark = puzzle.certify_solution(&solution, &Options::new().given([amara]));
        assert_eq!(under_mark.is_ok(), solution.agrees_with(amara));
        assert!(example("zebra").certify_solution(&solution, &Options::new()).is_err());
    }
    assert_eq!(listed, certify(&puzzle).solutions);
}

fn ages() -> Vec<Expr> {
    ["A", "B", "C"].map(|name| parse_expr(&format!("Age({name}) + 0")).unwrap()).into()
}

fn whole(value: &Value) -> Option<i64> {
    if let Value::Number(number) = value { number.to_integer() } else { None }
}

fn with_rule(text: &str, rule: Callback<bool>) -> Puzzle {
    let rule = Expr::new(ExprKind::Rule(rule, ages()));
    read(text).with_clue(ClueDraft::new(ClueHead::Plain("own".into()), rule)).unwrap()
}

const AGES: &str = "Name: A, B, C\nAge: 1..3\n";

#[test]
fn callbacks_are_obligations_just_where_they_are_used() {
    let rising = Callback::new(|ages: &[Value]| Ok(ages.iter().filter_map(whole).is_sorted()));
    for rule in [rising.clone(), rising.clone().early()] {
        let puzzle = with_rule(AGES, rule);
        let certificate = certify(&puzzle);
        assert_eq!(certificate.claim, Claim::Unique);
        let verdict = check(&puzzle, &certificate);
        assert_eq!(verdict.obligations(), [Obligation::Callback("clue own".into())]);
        assert_eq!(verdict.to_string(), "checked with obligations\n- callback: clue own");
    }
    assert_eq!(
        proved(&with_rule(&format!("{AGES}1. Age(A) > 3"), rising), Goal::None),
        Claim::None
    );

    let digits =
        |ages: &[Value]| ages.iter().fold(0, |sum, age| 10 * sum + whole(age).unwrap_or(9));
    let measure = Callback::new(move |ages: &[Value]| Ok(Decimal::from(digits(ages))));
    for measure in [measure.clone(), measure.early()] {
        let mut draft = read(AGES).draft().clone();
        draft.objective =
            Some((Direction::Maximize, Expr::new(ExprKind::Measure(measure, ages()))));
        let puzzle = draft.build().unwrap();
        let certificate = certify(&puzzle);
        assert_eq!(certificate.claim, Claim::Best { value: 321.into() });
        let obligation = Obligation::Callback("the objective".into());
        assert_eq!(check(&puzzle, &certificate).obligations(), [obligation]);
        assert_eq!(proved(&puzzle, Goal::All(6)), Claim::All);
    }
}

#[test]
fn a_failing_callback_is_an_error_and_no_verdict() {
    let certificate = certify(&with_rule(AGES, Callback::new(|_| Ok(true))));
    let puzzle = with_rule(AGES, Callback::new(|_| Err(CallbackError::new("no"))));
    assert!(matches!(puzzle.certify(&Options::new()), Err(Error::Callback(_))));
    assert!(matches!(puzzle.check(&certificate, &Options::new()), Err(Error::Callback(_))));
    assert_eq!(
        puzzle.to_dimacs(&Options::new()).unwrap_err().faults()[0].kind,
        FaultKind::Unsupported
    );
}

#[test]
fn a_stop_at_any_point_is_a_stop_or_the_whole_answer() {
    fn sweep<T: PartialEq + std::fmt::Debug>(call: impl Fn(&Options) -> Result<T, Error>) {
        let whole = call(&Options::new()).unwrap();
        let late = call(&Limits::new().timeout(Duration::ZERO).into());
        assert!(matches!(late, Err(Error::Stopped(StopReason::Timeout))));
        let mut work = 0;
        loop {
            match call(&Limits::new().work(work).into()) {
                Ok(answer) => return assert_eq!(answer, whole),
                Err(error) => assert!(matches!(error, Error::Stopped(StopReason::Work))),
            }
            work += 1 + work / 3;
        }
    }
    for puzzle in ["rota", "race"].map(example) {
        let certificate = certify(&puzzle);
        sweep(|options| puzzle.certify(options));
        sweep(|options| puzzle.check(&certificate, options));
        sweep(|options| puzzle.solve_independently(3, options));
        sweep(|options| puzzle.to_dimacs(options));
    }
}

#[test]
fn more_than_a_word_of_rows() {
    let puzzle = read(
        "Seat: 1..70\nToken (optional): a, b\n1. Seat(a) = Seat(b) + 60\n2. Seat(a) * Seat(b) = 544",
    );
    let solutions = puzzle.solve_independently(2, &Options::new()).unwrap();
    let rows: Vec<_> = solutions[0].rows_of(puzzle.find_item("a").unwrap()).collect();
    assert_eq!((solutions.len(), rows), (1, vec![67]));
    assert_eq!(proved(&puzzle, Goal::Unique), Claim::Unique);
}
