//! One solution of each class, and what the checker takes on trust.

use logigrid::certificate::{Goal, Obligation};
use logigrid::variables::{Draft, Measure, Model, Options, VariableId};
use logigrid::{Comparator, Ending, Method, Status, Verdict};

use crate::step_test;

const COLOURS: [&str; 3] = ["red", "green", "blue"];

/// Colourings of a ring, and whatever `more` adds.
fn ring(size: usize, more: impl FnOnce(&mut Draft, &[VariableId])) -> Model {
    let mut draft = Draft::new();
    let nodes: Vec<_> = (0..size).map(|node| draft.variable(format!("n{node}"), COLOURS)).collect();
    for node in 0..size {
        draft.all_different("", [nodes[node], nodes[(node + 1) % size]]);
    }
    draft.interchangeable("colours", nodes.clone(), COLOURS);
    more(&mut draft, &nodes);
    draft.build().unwrap()
}

fn permutations(size: i64, must_move: bool) -> Model {
    let mut draft = Draft::new();
    let places: Vec<_> =
        (0..size).map(|place| draft.variable(format!("p{place}"), 0..size)).collect();
    draft.cycle_types("cycles", places.clone());
    for (place, index) in places.iter().zip(0..).filter(|_| must_move) {
        draft.exactly_one("", [place.is_not(index)]);
    }
    draft.build().unwrap()
}

fn verdict(model: &Model, goal: &Goal) -> Verdict {
    model.check(&model.certify_goal(goal, &Options::new()).unwrap(), &Options::new()).unwrap()
}

#[test]
fn interchangeable_values_leave_one_colouring_of_six() {
    let model = ring(5, |_, _| ());
    assert_eq!(model.solutions(&Options::new()).unwrap().count(), 5);
    assert_eq!(model.solve_independently(99, &Options::new()).unwrap().len(), 5);
    assert_eq!(model.solutions(&Options::new().clues(model.clues().take(5))).unwrap().count(), 30);
    assert_eq!(verdict(&model, &Goal::Strongest), Verdict::Checked);

    let triangle = ring(3, |_, _| ());
    let explanation = triangle.explain(&Options::new(), &Method::new()).unwrap();
    assert_eq!(explanation.ending(), Ending::Solved);
    step_test::check(&triangle, &explanation);
}

#[test]
fn a_symmetry_that_the_rules_do_not_show_is_an_obligation() {
    let trusted = Verdict::CheckedWithObligations(vec![Obligation::Symmetry("colours".into())]);
    let changes: [fn(&mut Draft, &[VariableId]); 4] = [
        |draft, nodes| _ = draft.exactly_one("", [nodes[2].is_not("blue")]),
        |draft, nodes| {
            _ = draft.table("", [nodes[0], nodes[2]], [["red", "red"], ["green", "green"]])
        },
        |draft, nodes| {
            _ = draft.sum("", nodes.iter().map(|node| node.is("blue")), Comparator::AtMost, 1)
        },
        |draft, nodes| draft.maximize(Measure::sum(nodes.iter().map(|node| node.is("blue")))),
    ];
    for change in changes {
        assert_eq!(verdict(&ring(5, change), &Goal::Strongest), trusted);
    }
    let even = ring(5, |draft, nodes| {
        draft.table("", [nodes[0], nodes[2]], COLOURS.map(|colour| [colour; 2]));
        for colour in COLOURS {
            draft.sum("", nodes.iter().map(|node| node.is(colour)), Comparator::AtMost, 2);
        }
    });
    assert_eq!(verdict(&even, &Goal::Strongest), Verdict::Checked);
}

#[test]
fn a_mark_that_breaks_a_symmetry_needs_a_decision() {
    let model = ring(5, |_, _| ());
    let given = Options::new().given([VariableId::new(0).is("blue")]);
    assert!(model.solve(&given).unwrap_err().to_string().contains("breaks the symmetry `colours`"));
    assert_eq!(model.solve(&given.clone().clues(model.clues())).unwrap().status, Status::None);
    assert_eq!(model.solutions(&given.clues(model.clues().take(5))).unwrap().count(), 10);
}

#[test]
fn cycle_types_are_the_partitions() {
    let partitions = [1, 1, 2, 3, 5, 7, 11, 15, 22, 30, 42];
    for size in 1..=10 {
        let count = |must_move| {
            permutations(size as i64, must_move).solutions(&Options::new()).unwrap().count()
        };
        assert_eq!(
            [count(false), count(true)],
            [partitions[size], partitions[size] - partitions[size - 1]]
        );
    }
    let model = permutations(6, true);
    let mut both = [
        model.solutions(&Options::new()).unwrap().map(Result::unwrap).collect(),
        model.solve_independently(99, &Options::new()).unwrap(),
    ]
    .map(|found: Vec<_>| found.iter().map(ToString::to_string).collect::<Vec<_>>());
    both.iter_mut().for_each(|found| found.sort());
    assert_eq!(both[0], both[1]);
    assert_eq!(verdict(&model, &Goal::All(9)), Verdict::Checked);
    step_test::check(&model, &model.explain(&Options::new(), &Method::new()).unwrap());
}
