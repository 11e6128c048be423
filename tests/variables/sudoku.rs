//! A sudoku on the model, through every call.

use logigrid::variables::{Draft, Model, Options, VariableId};
use logigrid::{
    Ending, FaultKind, Kind, Level, Method, Status, Technique, Value, Verdict, Wording,
};

use crate::step_test;

const EASY: &str =
    ".3...51..2...6...4...7...2...79..5...1...63..5....4..1...49..1...3...97...6..3...";
const HARD: &str =
    ".38.....92.....734.....1.2....9..5...12......56.3...8.8....76......58.....6.2....";

fn sudoku(digits: &str) -> Model {
    let mut draft = Draft::new();
    for (cell, digit) in digits.chars().enumerate() {
        let values = digit.to_digit(10).map_or(1..=9, |digit| i64::from(digit)..=digit.into());
        draft.variable(format!("r{}c{}", cell / 9 + 1, cell % 9 + 1), values);
    }
    for at in 0..9 {
        let cells =
            |cell: fn(usize, usize) -> usize| (0..9).map(move |k| VariableId::new(cell(at, k)));
        draft.all_different(format!("row {}", at + 1), cells(|at, k| at * 9 + k));
        draft.all_different(format!("column {}", at + 1), cells(|at, k| k * 9 + at));
        draft.all_different(
            format!("box {}", at + 1),
            cells(|at, k| at / 3 * 27 + at % 3 * 3 + k / 3 * 9 + k % 3),
        );
    }
    draft.build().unwrap()
}

#[test]
fn is_solved_explained_and_proved() {
    let (model, options) = (sudoku(EASY), Options::new());
    let outcome = model.solve(&options).unwrap();
    assert_eq!(outcome.status, Status::Unique);
    assert_eq!(outcome.solution.unwrap()[model.find_variable("r1c1").unwrap()], Value::from(7));
    let explanation = model.explain(&options, &Method::new()).unwrap();
    assert_eq!((explanation.ending(), explanation.grade().level), (Ending::Solved, Level::Easy));
    assert!(explanation.to_string().ends_with("r9c9 = 8"));
    assert_eq!(model.check(&model.certify(&options).unwrap(), &options).unwrap(), Verdict::Checked);
}

#[test]
fn a_hard_one_passes_the_step_test_by_every_technique() {
    let (model, options) = (sudoku(HARD), Options::new());
    let explanation = model.explain(&options, &Method::new()).unwrap();
    assert_eq!(explanation.ending(), Ending::Solved);
    assert_eq!(&model.grade(&options, &Method::new()).unwrap(), explanation.grade());
    step_test::check(&model, &explanation);
    for technique in
        [Technique::Overlap, Technique::NakedSet, Technique::HiddenSet, Technique::Supposition]
    {
        assert!(explanation.grade().count(technique) > 0, "{technique}");
    }
    assert_eq!(model.check(&model.certify(&options).unwrap(), &options).unwrap(), Verdict::Checked);
}

#[test]
fn hints_start_from_the_marks_and_refuse_wrong_ones() {
    let (model, method) = (sudoku(EASY), Method::new());
    let corner = VariableId::new(0);
    let hint = model.hint(&Options::new(), &method).unwrap().unwrap();
    let words = model.wording().step(&hint).unwrap().to_string();
    assert_eq!(
        words,
        "In \"row 1\", r1c7 is 1, so r1c1, r1c3, r1c4, r1c5, r1c8 and r1c9 are not 1."
    );
    let marks = hint.conclusions.iter().map(|&fact| model.mark(fact).unwrap());
    assert_ne!(model.hint(&Options::new().given(marks), &method).unwrap().unwrap(), hint);
    let wrong = model.hint(&Options::new().given([corner.is(4)]), &method).unwrap_err();
    assert_eq!(wrong.faults()[0].kind, FaultKind::WrongMarks);

    let explanation = model.explain(&Options::new(), &method).unwrap();
    let why = explanation.why(corner.is(7)).unwrap();
    assert_eq!(model.mark(why.last().unwrap().conclusions[0]), Some(corner.is(7)));
    assert!(why.len() < explanation.steps().len());
    let pulled: Vec<_> =
        model.steps(&Options::new(), &method).unwrap().map(Result::unwrap).collect();
    assert_eq!(pulled, explanation.steps());
}

#[test]
fn a_certificate_of_another_sudoku_is_rejected() {
    let certificate = sudoku(EASY).certify(&Options::new()).unwrap();
    let model = sudoku(EASY);
    let fewer = Options::new().clues(model.clues().skip(3));
    assert!(model.check(&certificate, &fewer).unwrap().rejection().is_some());
}
