//! On random puzzles: true claims are proved, and no false claim is ever accepted.

use logigrid::certificate::{Claim, Goal, Reason, Step};
use logigrid::{
    Certificate, ClueId, Filling, ItemId, Options, Puzzle, Role, Value, Verdict, parse_expr,
};

use crate::support::brute_force::{self, Plain};
use crate::support::dice::cases;
use crate::support::random_puzzle::{random_puzzle, random_puzzle_text};
use crate::{Dice, certify, check, read};

/// How many seeds a test takes. `LOGIGRID_CASES` asks for a longer run.
pub(crate) fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..cases(usual)
}

/// A solution from its true choices, by the order that the manual gives.
pub(crate) fn plain(puzzle: &Puzzle, ticks: &[u32], kept: &[ClueId]) -> Plain {
    let (rows, items) = (puzzle.row_count(), puzzle.items().len());
    let is_true = |choice: usize| ticks.contains(&(choice as u32 + 1));
    let row = |row| {
        let others = (rows..items).filter(move |item| is_true((item - rows) * rows + row));
        [row].into_iter().chain(others).map(ItemId::new).collect()
    };
    let unsure = puzzle.clues().filter(|clue| clue.role() != Role::Plain).map(|clue| clue.id());
    let false_clues = unsure
        .zip((items - rows) * rows..)
        .filter(|(clue, at)| kept.contains(clue) && !is_true(*at));
    Plain {
        rows: (0..rows).map(row).collect(),
        false_clues: false_clues.map(|pair| pair.0).collect(),
    }
}

fn listed(puzzle: &Puzzle, certificate: &Certificate, kept: &[ClueId]) -> Vec<Plain> {
    let mut all: Vec<_> =
        certificate.solutions.iter().map(|ticks| plain(puzzle, ticks, kept)).collect();
    all.sort();
    all
}

#[test]
fn the_prover_and_the_second_search_agree_with_brute_force() {
    for seed in seeds(24) {
        let puzzle = random_puzzle(seed);
        let (given, kept) = Dice(seed).scope(&puzzle);
        let expected = brute_force::solutions_under(&puzzle, &given, Some(&kept));
        let options = Options::new().given(given).clues(kept.clone());
        let found = brute_force::sorted(puzzle.solve_independently(20, &options).unwrap());
        assert_eq!(found.len(), expected.len().min(20), "seed {seed}");
        assert!(found.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}");
        assert!(found.iter().all(|solution| expected.contains(solution)), "seed {seed}");
        if expected.len() <= 60 {
            let certificate = puzzle.certify_goal(&Goal::All(60), &options).unwrap();
            assert_eq!(listed(&puzzle, &certificate, &kept), expected, "seed {seed}");
            assert_eq!(
                puzzle.check(&certificate, &options).unwrap(),
                Verdict::Checked,
                "seed {seed}"
            );
        }
        let certificate = puzzle.certify(&options).unwrap();
        assert_eq!(puzzle.check(&certificate, &options).unwrap(), Verdict::Checked, "seed {seed}");
    }
}

#[test]
fn partial_answers_hold_in_every_completion() {
    let mut settled = 0;
    for seed in seeds(30) {
        let (puzzle, mut dice) = (random_puzzle(seed), Dice(seed));
        let mut fillings = Vec::new();
        brute_force::each_filling(&puzzle, &mut |_, rows| fillings.push(rows.to_vec()));
        for _ in 0..fillings.len().min(8) {
            let rows = &fillings[dice.below(fillings.len())];
            let (mut whole, mut part) = (Filling::new(&puzzle), Filling::new(&puzzle));
            let known = 1 + dice.below(9);
            for item in (rows.len()..puzzle.items().len()).map(ItemId::new) {
                for (row, items) in rows.iter().enumerate() {
                    let mark = Some(items.contains(&item));
                    whole.set(row, item, mark).unwrap();
                    part.set(row, item, mark.filter(|_| dice.below(10) < known)).unwrap();
                }
            }
            for clue in puzzle.clues().filter(|clue| clue.role() != Role::Plain) {
                let truth = Some(dice.below(2) == 0);
                whole.set_truth(clue.id(), truth).unwrap();
                part.set_truth(clue.id(), truth).unwrap();
            }
            let [whole, part] =
                [whole, part].map(|filling| filling.evaluate(&Options::new()).unwrap());
            assert!(whole.open.is_empty() && whole.is_solution.is_some(), "seed {seed}");
            assert!(
                part.is_solution.is_none() || part.is_solution == whole.is_solution,
                "seed {seed}"
            );
            for clue in
                puzzle.clues().map(|clue| clue.id()).filter(|clue| !part.open.contains(clue))
            {
                assert_eq!(
                    part.broken.contains(&clue),
                    whole.broken.contains(&clue),
                    "seed {seed}"
                );
                settled += 1;
            }
        }
    }
    assert!(settled > 500, "only {settled} partial answers were tested");
}

fn alter(certificate: &mut Certificate, dice: &mut Dice) {
    let (choices, rules) = (certificate.choices.len(), certificate.rules.len());
    let mark = (1 + dice.below(choices + 1) as i32) * [1, -1][dice.below(2)];
    let index = dice.below(3) as u32;
    let rule = Reason::Rule(dice.below(rules + 1) as u32);
    let reason =
        [rule, rule, Reason::Case(index), Reason::Listed(index), Reason::Claim][dice.below(5)];
    let (steps, solutions) = (&mut certificate.steps, &mut certificate.solutions);
    let at = dice.below(steps.len().max(1));
    match (dice.below(9), steps.get(at).cloned()) {
        (0, Some(_)) => drop(steps.remove(at)),
        (1, Some(Step::Mark(mark, reason))) => steps[at] = Step::Mark(-mark, reason),
        (1, Some(Step::Suppose(mark))) => steps[at] = Step::Suppose(-mark),
        (2, Some(Step::Mark(mark, _))) => steps[at] = Step::Suppose(mark),
        (2, Some(Step::Suppose(mark))) => steps[at] = Step::Mark(mark, reason),
        (3, _) => steps.insert(at, Step::Mark(mark, reason)),
        (4, _) => drop(steps.splice(at.., [Step::Refute(reason)])),
        (5, _) => drop(solutions.pop()),
        (6, _) if !solutions.is_empty() => {
            solutions[0].push(mark.unsigned_abs());
            solutions[0].sort_unstable();
        }
        (7, _) => {
            solutions.truncate(index as usize);
            certificate.claim = [Claim::None, Claim::Unique, Claim::All][index as usize].clone();
        }
        _ => steps.retain(|step| !matches!(step, Step::Mark(_, Reason::Listed(_)))),
    }
}

#[test]
fn no_false_claim_is_accepted() {
    let (mut accepted, mut false_claims) = (0, 0);
    for seed in seeds(12) {
        let (puzzle, mut dice) = (random_puzzle(seed), Dice(seed));
        let Ok(sound) = puzzle.certify_goal(&Goal::All(20), &Options::new()) else { continue };
        // The weakened puzzle keeps every name, so only the replay can tell it from the first.
        let mut draft = puzzle.draft().clone();
        for clue in puzzle.clues().filter(|clue| clue.role() == Role::Plain && dice.below(3) == 0) {
            let statement = &mut draft.clues[clue.id().index()].statement;
            *statement = statement.clone() | parse_expr("1 < 2").unwrap();
        }
        for puzzle in [draft.build().unwrap(), puzzle] {
            let truth = brute_force::solutions(&puzzle);
            let kept: Vec<_> = puzzle.clues().map(|clue| clue.id()).collect();
            for round in 0..24 {
                let mut certificate = sound.clone();
                (0..round % 4).for_each(|_| alter(&mut certificate, &mut dice));
                let is_true = listed(&puzzle, &certificate, &kept) == truth;
                let is_accepted = check(&puzzle, &certificate) == Verdict::Checked;
                assert!(is_true || !is_accepted, "seed {seed}, round {round}");
                accepted += usize::from(is_accepted);
                false_claims += usize::from(!is_true);
            }
        }
    }
    assert!(accepted > 20 && false_claims > 20, "{accepted} and {false_claims} are too few");
}

#[test]
fn best_values_and_forced_answers_agree_with_brute_force() {
    for seed in seeds(9) {
        let (frame, mut dice) = (random_puzzle(seed), Dice(seed));
        let (rows, items) = (frame.row_count(), frame.items().len());
        let cells: Vec<_> =
            (0..4).map(|_| (dice.below(rows), rows + dice.below(items - rows))).collect();
        let name = |item| logigrid::ToText::to_text_lossy(&frame.item_expr(ItemId::new(item)));
        let term =
            |(&(row, item), weight)| format!("{weight} * count({} is {})", name(row), name(item));
        let sum = cells.iter().zip(1..).map(term).collect::<Vec<_>>().join(" + ");
        let text = random_puzzle_text(seed);
        let lines: String =
            text.split_inclusive('\n').filter(|line| !line.contains("imize:")).collect();
        let puzzle = read(&format!("{lines}maximize: {sum}"));
        let worth = |solution: &Plain| -> i64 {
            let has =
                |&(row, item): &(usize, usize)| solution.rows[row].contains(&ItemId::new(item));
            cells.iter().zip(1..).filter(|(cell, _)| has(cell)).map(|(_, weight)| weight).sum()
        };
        let values: Vec<_> = brute_force::solutions(&puzzle).iter().map(worth).collect();
        let Some(&best) = values.iter().max() else { continue };
        let certificate = certify(&puzzle);
        assert_eq!(certificate.claim, Claim::Best { value: best.into() }, "seed {seed}");
        assert_eq!(check(&puzzle, &certificate), Verdict::Checked, "seed {seed}");

        let is_forced = values.iter().all(|&value| value == best);
        let question = parse_expr(&sum).unwrap();
        let forced = puzzle.certify_goal(&Goal::Forced(Some(question.clone())), &Options::new());
        assert_eq!(forced.is_ok(), is_forced, "seed {seed}");
        forced.iter().for_each(|forced| assert_eq!(check(&puzzle, forced), Verdict::Checked));

        // The proof that nothing is better must not pass for a proof that nothing differs, or is worse.
        let mut borrowed = certificate.clone();
        borrowed.claim = Claim::Forced { question, answer: Value::Number(best.into()) };
        assert!(is_forced || check(&puzzle, &borrowed) != Verdict::Checked, "seed {seed}");
        let reversed = read(&format!("{lines}minimize: {sum}"));
        assert!(is_forced || check(&reversed, &certificate) != Verdict::Checked, "seed {seed}");
    }
}
