//! Every call of the face, on every kind.

use logigrid::certificate::Goal;
use logigrid::{
    AnyOptions, Ending, FaultKind, Kind, Limits, Method, NamedMark, Status, StopSignal, Verdict,
    Wording,
};

use super::{fault_kind, one_of_each};

#[test]
fn the_calls_agree_with_each_other_on_every_kind() {
    let (all, method) = (AnyOptions::new(), Method::new());
    for (puzzle, named) in one_of_each() {
        let right = puzzle.find_mark(&named).unwrap();
        assert_eq!(puzzle.name_mark(right).unwrap(), named);
        let wrong = AnyOptions::new().given(right.negated());

        let outcome = puzzle.solve(&all).unwrap();
        assert_eq!(outcome.status, Status::Unique);
        assert_eq!(puzzle.solve(&wrong).unwrap().status, Status::None);
        let solution = outcome.solution.unwrap();
        assert!(solution.agrees_with(right) && !solution.agrees_with(right.negated().unwrap()));
        assert_eq!(solution.puzzle(), puzzle);
        let listed: Vec<_> = puzzle.solutions(&all).unwrap().map(Result::unwrap).collect();
        assert_eq!(listed, std::slice::from_ref(&solution));
        assert_eq!(puzzle.solve_independently(2, &all).unwrap(), listed);
        assert_eq!(puzzle.sample(1, &all).unwrap(), solution);

        assert_eq!(puzzle.count(&all).unwrap(), 1);
        assert_eq!(puzzle.count(&wrong).unwrap(), 0);
        let odds = puzzle.odds(&all).unwrap();
        assert_eq!(*odds.of(right).unwrap().favourable(), 1);
        assert_eq!(*odds.of(right.negated().unwrap()).unwrap().favourable(), 0);

        let explanation = puzzle.explain(&all, &method).unwrap();
        assert_eq!(explanation.ending(), Ending::Solved);
        assert_eq!(explanation.grade(), &puzzle.grade(&all, &method).unwrap());
        assert!(explanation.to_string().contains("That solves the puzzle:\n"));
        let first = puzzle.steps(&all, &method).unwrap().next().unwrap().unwrap();
        assert_eq!(first, explanation.steps()[0]);
        let hint = puzzle.hint(&all, &method).unwrap().unwrap();
        assert_eq!((&hint.clues, &hint.conclusions), (&first.clues, &first.conclusions));
        assert!(puzzle.wording().step(&first).unwrap().to_string().ends_with('.'));
        assert_eq!(fault_kind(puzzle.hint(&wrong, &method).unwrap_err()), FaultKind::WrongMarks);
        let why = explanation.behind(right, &Limits::new()).unwrap();
        assert!(why.last().unwrap().conclusions.contains(&right));

        for certificate in
            [puzzle.certify_goal(&Goal::Unique, &all), puzzle.certify_solution(&solution, &all)]
        {
            assert_eq!(puzzle.check(&certificate.unwrap(), &all).unwrap(), Verdict::Checked);
        }
        assert!(puzzle.to_dimacs(&all).unwrap().clauses().count() > 0);
    }
}

#[test]
fn what_belongs_to_another_kind_is_refused() {
    let (each, all) = (one_of_each(), AnyOptions::new());
    for (one, other) in [(0, 1), (1, 0), (0, 2), (1, 2)] {
        let ((puzzle, _), (other, named)) = (&each[one], &each[other]);
        assert_ne!(puzzle, other);
        assert!(puzzle.find_mark(named).is_err());
        let solution = other.solve(&all).unwrap().solution.unwrap();
        let refusal = puzzle.certify_solution(&solution, &all).unwrap_err();
        assert_eq!(fault_kind(refusal), FaultKind::Argument);
    }
    let of_grid = AnyOptions::new().given(each[0].0.find_mark(&each[0].1));
    assert_eq!(fault_kind(each[2].0.solve(&of_grid).unwrap_err()), FaultKind::Argument);
    let apart = each[2].0.find_mark(&NamedMark::new("r1c1", "r3c1", true)).unwrap_err();
    assert!(apart.to_string().contains("`r1c1` and `r3c1`"), "{apart}");
}

#[test]
fn why_obeys_the_stop_signal() {
    let mut draft = logigrid::variables::Draft::new();
    let [x, y] = ["x", "y"].map(|name| draft.variable(name, 1..=4));
    draft.sum("total", [x, y], logigrid::Comparator::Equal, 8);
    let model = draft.build().unwrap().to_any();
    let explanation = model.explain(&AnyOptions::new(), &Method::new()).unwrap();
    let (mark, signal) =
        (model.find_mark(&NamedMark::new("x", 1, false)).unwrap(), StopSignal::new());
    signal.stop();
    let stopped = explanation.behind(mark, &Limits::new().signal(signal)).unwrap_err();
    assert!(matches!(stopped, logigrid::Error::Stopped(_)));
}

#[test]
fn a_solution_of_every_kind_prints() {
    let printed: Vec<_> = one_of_each()
        .iter()
        .map(|(puzzle, _)| puzzle.sample(0, &AnyOptions::new()).unwrap().to_string())
        .collect();
    assert_eq!(printed[..2], ["Amy, 7\nBo, 8\nCy, 9", "x = 2\ny = 3"]);
    assert!(printed[2].starts_with("1 3-0 1 2\n"), "{}", printed[2]);
}

#[test]
fn a_printed_model_names_its_rules_as_its_steps_do() {
    let (model, _) = &one_of_each()[1];
    let hint = model.hint(&AnyOptions::new(), &Method::new()).unwrap().unwrap();
    let name = format!("\"{}\"", model.clue_label(hint.clues[0]).unwrap());
    assert!(model.wording().step(&hint).unwrap().to_string().contains(&name));
    let rule = model.printed().rules[hint.clues[0].index()].to_string();
    assert!(rule.to_lowercase().starts_with(&name), "{rule}");
}
