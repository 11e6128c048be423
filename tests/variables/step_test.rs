//! That each step follows from just what it cites, and cites nothing that it does not need.

use logigrid::variables::{Model, Options};
use logigrid::{Argument, ClueId, Explanation, Fact, Status, Step, Technique};

/// Whether some solution of these rules and facts denies a conclusion, or exists if there is none.
fn has_counter_example(
    model: &Model,
    clues: &[ClueId],
    premises: &[Fact],
    conclusions: &[Fact],
) -> bool {
    let exists = |denial: Option<Fact>| {
        let given = premises.iter().copied().chain(denial).map(|fact| model.mark(fact).unwrap());
        model.solve(&Options::new().given(given).clues(clues.to_vec())).unwrap().status
            != Status::None
    };
    if conclusions.is_empty() {
        exists(None)
    } else {
        conclusions.iter().any(|fact| exists(fact.negated()))
    }
}

fn without<T: Clone>(all: &[T], at: usize) -> Vec<T> {
    [&all[..at], &all[at + 1..]].concat()
}

fn check_all(model: &Model, steps: &[Step], mut known: Vec<Fact>, must_be_tight: bool) {
    for step in steps {
        let Step { clues, premises, conclusions, .. } = step;
        let mut inside = known.clone();
        if let Argument::Refutation(supposed) | Argument::Case(supposed) = step.argument {
            inside.push(supposed);
        }
        assert!(premises.iter().all(|fact| inside.contains(fact)), "unknown premise: {step:?}");
        assert!(!has_counter_example(model, clues, premises, conclusions), "unsound: {step:?}");
        // A count over a large set is beyond the search that drops citations.
        let is_large = step.technique == Technique::CountSet && clues.len() > 4;
        if must_be_tight && step.substeps.is_empty() && !is_large {
            for at in 0..clues.len() {
                assert!(
                    has_counter_example(model, &without(clues, at), premises, conclusions),
                    "spare clue: {step:?}"
                );
            }
            for at in 0..premises.len() {
                assert!(
                    has_counter_example(model, clues, &without(premises, at), conclusions),
                    "spare premise: {step:?}"
                );
            }
        }
        check_all(model, &step.substeps, inside, false);
        known.extend(conclusions);
    }
}

pub(crate) fn check<P>(model: &Model, explanation: &Explanation<P>) {
    check_all(model, explanation.steps(), explanation.given().to_vec(), true);
}
