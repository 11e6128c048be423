//! The example of Enigma 1225, against the known totals and against all permutations.

use logigrid::certificate::{Claim, Flaw, Obligation, Step};
use logigrid::variables::Options;

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/enigma_1225.rs"]
mod example;

fn best(size: i64) -> (i64, Vec<usize>) {
    let optimum = example::model(size).unwrap().optimize(&Options::new()).unwrap();
    assert!(optimum.proved);
    (optimum.value.unwrap().to_integer().unwrap(), example::permutation(&optimum.solution.unwrap()))
}

/// The best total of all permutations that start so and leave no row in place.
fn best_of_all(size: usize, start: &[usize]) -> i64 {
    let next = (0..size).filter(|image| *image != start.len() && !start.contains(image));
    let own = if start.len() == size { example::total(start) } else { 0 };
    next.map(|image| best_of_all(size, &[start, &[image]].concat())).fold(own, i64::max)
}

#[test]
fn gives_the_known_totals() {
    let known = [(4, 40), (5, 55), (6, 180), (7, 275), (8, 544), (9, 753), (14, 4_900)];
    assert_eq!(known.map(|(size, _)| (size, best(size).0)), known);
    assert_eq!(best(8).1, [1, 0, 3, 2, 5, 4, 7, 6]);
}

#[test]
fn gives_the_known_total_for_30() {
    assert_eq!(best(30).0, 101_700);
}

#[test]
fn agrees_with_all_permutations() {
    for size in 2..=6 {
        assert_eq!(best(size as i64).0, best_of_all(size, &[]), "{size}");
    }
}

#[test]
fn rearranging_the_board_transposes_it() {
    let images = best(7).1;
    let board = example::board(&images).unwrap();
    for (row, &image) in images.iter().enumerate() {
        assert_eq!(board[image], board.iter().map(|other| other[row]).collect::<Vec<_>>());
    }
}

#[test]
fn trusts_only_its_symmetry_and_callback_and_visits_every_cycle_type() {
    let (model, options) = (example::model(8).unwrap(), Options::new());
    let mut certificate = model.certify(&options).unwrap();
    assert_eq!(certificate.claim, Claim::Best { value: 544.into() });
    let trusted = [
        Obligation::Symmetry("only the cycle type matters".into()),
        Obligation::Callback("the objective".into()),
    ];
    assert_eq!(model.check(&certificate, &options).unwrap().obligations(), trusted);

    let starts =
        certificate.steps.iter().enumerate().filter(|(_, step)| matches!(step, Step::CycleType(_)));
    let starts: Vec<_> = starts.map(|(at, _)| at).collect();
    assert_eq!(starts.len(), 22);
    certificate.steps.drain(starts[3]..starts[4]);
    assert_eq!(
        model.check(&certificate, &options).unwrap().rejection().unwrap().flaw,
        Flaw::NotCovered
    );
}
