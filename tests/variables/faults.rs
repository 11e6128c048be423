//! Bad models, failing callbacks and stops.

use logigrid::tiling::ExactCover;
use logigrid::variables::{Draft, Measure, Model, Options, VariableId};
use logigrid::{
    Callback, CallbackError, ClueId, Comparator, Decimal, Error, FaultKind, Limits, Method, Status,
    Value,
};

#[test]
fn what_is_known_to_be_too_long_is_refused_unread() {
    let unread = |_: i64| -> i64 { panic!("an entry was read") };
    type Slip<'a> = &'a dyn Fn(&mut Draft, VariableId);
    let slips: [Slip; 4] = [
        &|draft, _| _ = draft.variable("z", (0..10_001).map(unread)),
        &|draft, x| _ = draft.exactly_one("", (0..).map(|at| x.is(unread(at)))),
        &|draft, x| _ = draft.table("", [x], (0..).map(|at| [unread(at)])),
        &|draft, x| _ = draft.table("", [x], [(0..).map(unread)]),
    ];
    for slip in slips {
        let mut draft = Draft::new();
        let x = draft.variable("x", 0..3);
        slip(&mut draft, x);
        assert_eq!(draft.build().unwrap_err().faults()[0].kind, FaultKind::TooLarge);
    }
}

#[test]
fn each_fault_names_its_place_and_cause() {
    type Slip = fn(&mut Draft, VariableId, VariableId);
    let slips: [(Slip, &str); 16] = [
        (|draft, _, _| _ = draft.variable("x", 1..3), "variable `x`: it is declared twice"),
        (|draft, _, _| _ = draft.variable("z", 1..1), "variable `z`: it has no values"),
        (|draft, _, _| _ = draft.variable("z", [4, 4]), "`4` is listed twice"),
        (|draft, _, _| _ = draft.variable("z", 0..), "more than 10000 values"),
        (|draft, _, _| _ = draft.variable("z", [Value::Open]), "a value is missing"),
        (|draft, x, _| _ = draft.all_different("r", [x, x]), "rule `r`: `x` stands twice"),
        (
            |draft, _, _| _ = draft.all_different("", [VariableId::new(9)]),
            "rule `1`: there is no variable 9",
        ),
        (|draft, _, y| _ = draft.exactly_one("", [y.is("gren")]), "did you mean `green`?"),
        (|draft, x, _| _ = draft.exactly_one("", [x.is("1")]), "as another type"),
        (|draft, x, y| _ = draft.table("", [x, y], [[1]]), "row 1 has 1 values for 2 variables"),
        (|draft, _, y| _ = draft.table("", [y], [["rde"]]), "did you mean `red`?"),
        (
            |draft, _, y| _ = draft.sum("", [y], Comparator::Equal, 1),
            "`y` can be `red`, which is not a number",
        ),
        (
            |draft, x, _| _ = draft.sum("", [(i64::MAX / 4, x)], Comparator::Equal, 1),
            "could pass 18 digits",
        ),
        (|draft, x, y| _ = draft.cycle_types("", [x, y]), "as many values as variables"),
        (
            |draft, x, _| _ = [[1, 2], [2, 3]].map(|pair| draft.interchangeable("", [x], pair)),
            "both move `x is 2`",
        ),
        (
            |draft, x, _| (0..2).for_each(|_| draft.minimize(Measure::sum([x]))),
            "the objective: there is one already",
        ),
    ];
    for (slip, message) in slips {
        let mut draft = Draft::new();
        let (x, y) = (draft.variable("x", 1..=3), draft.variable("y", ["red", "green"]));
        slip(&mut draft, x, y);
        let error = draft.build().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn decimals_add_exactly() {
    let decimal = |text: &str| text.parse::<Decimal>().unwrap();
    let mut draft = Draft::new();
    let (x, y) = (draft.variable("x", ["0.1", "0.25"].map(decimal)), draft.variable("y", 0..9));
    draft.sum("", [(decimal("2"), x), (decimal("0.1"), y)], Comparator::Equal, decimal("0.6"));
    draft.minimize(Measure::sum([x, y]));
    assert_eq!(
        draft.build().unwrap().optimize(&Options::new()).unwrap().value,
        Some(decimal("1.25"))
    );
}

/// The result of every long call, less its value.
fn every_call(model: &Model, options: &Options) -> Vec<Result<(), Error>> {
    vec![
        model.solutions(options).and_then(|mut all| all.try_for_each(|one| one.map(drop))),
        model.explain(options, &Method::new()).map(drop),
        model.hint(options, &Method::new()).map(drop),
        model.count(options).map(drop),
        model.odds(options).map(drop),
        model.certify(options).map(drop),
        model.solve_independently(2, options).map(drop),
    ]
}

#[test]
fn a_failing_callback_reaches_the_caller() {
    let mut draft = Draft::new();
    let x = draft.variable("x", 1..=3);
    draft.callback("", [x], Callback::new(|_| Err(CallbackError::new("no luck"))));
    draft.maximize(Measure::sum([x]));
    let (model, options) = (draft.build().unwrap(), Options::new());
    let more = [model.solve(&options).map(drop), model.optimize(&options).map(drop)];
    for result in every_call(&model, &options).into_iter().chain(more) {
        assert!(matches!(result, Err(Error::Callback(error)) if error.to_string() == "no luck"));
    }
}

fn queens(size: i32) -> Model {
    let mut cover = ExactCover::new();
    for line in 0..size {
        cover.item(format!("row {line}"));
        cover.item(format!("column {line}"));
    }
    for line in 0..2 * size {
        cover.optional_item(format!("rising {line}"));
        cover.optional_item(format!("falling {line}"));
    }
    for (row, column) in (0..size * size).map(|cell| (cell / size, cell % size)) {
        let lines = [
            ("row", row),
            ("column", column),
            ("rising", row + column),
            ("falling", row + size - column),
        ];
        cover.option(format!("{row},{column}"), lines.map(|(kind, line)| format!("{kind} {line}")));
    }
    cover.build().unwrap()
}

#[test]
fn exact_cover_places_queens_and_names_unknown_items() {
    for (size, count) in [(1, 1), (3, 0), (4, 2), (6, 4), (7, 40)] {
        let model = queens(size);
        assert_eq!(model.solutions(&Options::new()).unwrap().count(), count);
        let outcome = model.solve(&Options::new()).unwrap();
        assert_eq!(outcome.status, [Status::None, Status::Unique, Status::Multiple][count.min(2)]);
        assert!(outcome.solution.iter().all(|solution| solution.chosen().count() == size as usize));
    }
    let mut cover = ExactCover::new();
    cover.item("apple");
    cover.option("first", ["aple"]);
    assert_eq!(
        cover.build().unwrap_err().to_string(),
        "option `first`: no item `aple`; did you mean `apple`?"
    );
}

#[test]
fn a_cover_too_hard_for_the_lean_search_is_still_solved() {
    // Eight pigeons in seven holes: a search that does not learn meets 5,040 dead ends.
    let mut cover = ExactCover::new();
    (0..8).for_each(|pigeon| cover.item(format!("pigeon {pigeon}")));
    (0..7).for_each(|hole| cover.optional_item(format!("hole {hole}")));
    for at in 0..56 {
        cover.option(at.to_string(), [format!("pigeon {}", at / 7), format!("hole {}", at % 7)]);
    }
    assert_eq!(cover.build().unwrap().solve(&Options::new()).unwrap().status, Status::None);
}

#[test]
fn a_stop_is_never_an_answer() {
    let model = queens(4);
    for work in (0..1500).step_by(31) {
        let options = Options::from(Limits::new().work(work));
        assert!(matches!(
            model.solve(&options).unwrap().status,
            Status::Multiple | Status::Unknown
        ));
        for result in every_call(&model, &options) {
            assert!(
                matches!(result, Err(Error::Stopped(_))) || work > 0 && result.is_ok(),
                "{result:?}"
            );
        }
    }
}

#[test]
fn options_of_another_model_are_refused() {
    for options in
        [Options::new().clues([ClueId::new(99)]), Options::new().given([VariableId::new(99)])]
    {
        assert_eq!(queens(2).solve(&options).unwrap_err().faults()[0].kind, FaultKind::Argument);
    }
}
