//! The step test: each step follows from just what it cites, and needs all of it.

use std::collections::HashSet;

use logigrid::{
    Argument, ClueDraft, ClueId, Ending, Explanation, Expr, Fact, Mark, Method, Op, Options,
    Puzzle, Status, Step,
};

/// Whether the search finds a solution under these clues and facts in which not all the
/// conclusions hold. With no conclusions, any solution is one.
fn has_counter_example(
    puzzle: &Puzzle,
    clues: &[ClueId],
    facts: &[Fact],
    conclusions: &[Fact],
) -> bool {
    let solvable = |facts: &[Fact], denied: Option<Fact>| {
        let opposite = denied.and_then(Fact::as_mark).map(Mark::negated);
        let marks = facts.iter().filter_map(|fact| fact.as_mark()).chain(opposite);
        let state =
            |&fact: &Fact| fact.as_mark().is_none().then(|| puzzle.fact_expr(fact).unwrap());
        let denial = denied.as_ref().and_then(state).map(|expr| Expr::op(Op::Not, vec![expr]));
        let (mut extended, mut kept) = (puzzle.clone(), clues.to_vec());
        for expr in facts.iter().filter_map(state).chain(denial) {
            kept.push(ClueId::new(extended.clues().len()));
            extended = extended
                .with_clue(ClueDraft::new(
                    logigrid::ClueHead::Plain(extended.next_label().into()),
                    expr,
                ))
                .unwrap();
        }
        extended.solve(&Options::new().given(marks).clues(kept)).unwrap().status != Status::None
    };
    match conclusions {
        [] => solvable(facts, None),
        _ => conclusions.iter().any(|&conclusion| solvable(facts, Some(conclusion))),
    }
}

fn without<T: Clone>(list: &[T], index: usize) -> Vec<T> {
    [&list[..index], &list[index + 1..]].concat()
}

/// Whether a printed step cites no more than a search needs. One that goes through options or gaps
/// tells each, and a tick that stands for a cross may say more than is needed.
fn is_lean(step: &Step) -> bool {
    matches!(
        step.argument,
        Argument::Plain | Argument::Comparison { .. } | Argument::Options { .. }
    ) && step.premise_marks().all(|mark| !mark.together)
}

/// Checks a run of steps that starts from the known facts.
pub(crate) fn audit_steps(puzzle: &Puzzle, steps: &[Step], known: &HashSet<Fact>, minimal: bool) {
    let mut known = known.clone();
    for step in steps {
        let Step { clues, premises, conclusions, .. } = step;
        let fault =
            |what: &str| format!("{what}\n{step:#?}\n{}", logigrid::ToText::to_text_lossy(puzzle));
        let supposed = match step.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
            _ => None,
        };
        let is_known = |fact: &Fact| known.contains(fact) || Some(*fact) == supposed;
        assert!(premises.iter().all(is_known), "{}", fault("a premise was never made"));
        assert!(!conclusions.iter().any(|fact| known.contains(fact)), "{}", fault("nothing new"));
        assert!(!has_counter_example(puzzle, clues, premises, conclusions), "{}", fault("unsound"));
        if !step.substeps.is_empty() {
            let cites = |inner: &Step| inner.clues.iter().all(|clue| clues.contains(clue));
            assert!(step.substeps.iter().all(cites), "{}", fault("a substep's clue is not cited"));
            audit_steps(
                puzzle,
                &step.substeps,
                &premises.iter().copied().chain(supposed).collect(),
                false,
            );
        } else if minimal && step.folded.is_empty() && (step.uses.is_empty() || is_lean(step)) {
            for index in 0..clues.len() {
                let is_needed =
                    has_counter_example(puzzle, &without(clues, index), premises, conclusions);
                assert!(is_needed, "{}", fault("a needless clue"));
            }
            for index in 0..premises.len() {
                let is_needed =
                    has_counter_example(puzzle, clues, &without(premises, index), conclusions);
                assert!(is_needed, "{}", fault("a needless premise"));
            }
        }
        if !matches!(step.argument, Argument::Case(_)) {
            known.extend(conclusions);
        }
    }
}

/// Explains a puzzle and checks both views, and that it ends as the search says.
pub(crate) fn audit(puzzle: &Puzzle, options: &Options, method: &Method) -> Explanation {
    let explanation = puzzle.explain(options, method).unwrap();
    let given = explanation.given().iter().copied().collect();
    audit_steps(puzzle, explanation.steps(), &given, true);
    audit_steps(puzzle, explanation.walkthrough(), &given, true);
    let expected = match puzzle.solve(options).unwrap().status {
        Status::Unique => Ending::Solved,
        Status::Multiple => Ending::Open,
        _ => Ending::Contradiction,
    };
    assert_eq!(explanation.ending(), expected, "{}", logigrid::ToText::to_text_lossy(puzzle));
    explanation
}
