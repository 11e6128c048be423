//! Each shortcut gives what listing every solution gives.

use std::collections::{BTreeMap, BTreeSet};

use logigrid::{
    CategoryId, FaultKind, Frequency, ItemId, Options, Puzzle, Standing, Value, parse_expr,
    parse_question,
};

use crate::puzzles::{Setting, read, seeds, sparse_puzzle_text};
use crate::support::brute_force::{self, Plain};
use crate::support::dice::Dice;
use crate::support::random_puzzle::random_puzzle_text;

const CAPS: [usize; 3] = [0, 700, 1 << 28];

/// Puzzles of every construct, with their solutions by brute force; then larger ones, with theirs
/// from the solver.
fn each_case(first: u64, cases: u64, check: impl Fn(&Puzzle, &Setting, &[Plain], &mut Dice)) {
    for seed in seeds(first, cases) {
        let is_sparse = seed % 2 == 0;
        let text = if is_sparse { sparse_puzzle_text(seed) } else { random_puzzle_text(seed) };
        let (puzzle, dice) = (read(&text), &mut Dice(seed));
        let setting = Setting::random(&puzzle, dice);
        let solutions = if is_sparse {
            let listed = puzzle.solutions(&setting.options()).unwrap().take(601);
            brute_force::sorted(listed.map(Result::unwrap))
        } else {
            brute_force::solutions_under(&puzzle, &setting.given, Some(&setting.kept))
        };
        if !is_sparse || solutions.len() <= 600 {
            println!("seed {seed}, given {:?}, kept {:?}:\n{text}", setting.given, setting.kept);
            check(&puzzle, &setting, &solutions, dice);
        }
    }
}

#[test]
fn counts_and_thresholds_agree_under_any_memory_cap() {
    each_case(0, 12, |puzzle, setting, solutions, dice| {
        let count = solutions.len() as u64;
        for options in CAPS.map(|bytes| setting.within(bytes)) {
            assert_eq!(puzzle.count(&options).unwrap(), count);
            for least in [0, 1, 2, dice.below(solutions.len() + 1) as u64, count, count + 1] {
                assert_eq!(puzzle.has_at_least(least, &options).unwrap(), count >= least);
            }
        }
    });
}

#[test]
fn projections_agree() {
    each_case(1_000_000, 12, |puzzle, setting, solutions, dice| {
        let all = puzzle.categories().iter().map(|category| category.id());
        let chosen: Vec<CategoryId> = all.filter(|_| dice.below(2) == 0).collect();
        let project = |row: &Vec<ItemId>| -> Vec<ItemId> {
            row.iter().copied().filter(|&item| chosen.contains(&puzzle[item].category())).collect()
        };
        let different: BTreeSet<Vec<_>> =
            solutions.iter().map(|solution| solution.rows.iter().map(project).collect()).collect();
        let count = different.len() as u64;
        for options in CAPS.map(|bytes| setting.within(bytes)) {
            assert_eq!(puzzle.count_on(&chosen, &options).unwrap(), count, "on {chosen:?}");
            assert!(puzzle.has_at_least_on(count / 2, &chosen, &options).unwrap());
            assert!(!puzzle.has_at_least_on(count + 1, &chosen, &options).unwrap());
        }
    });
}

#[test]
fn every_cell_of_the_odds_agrees() {
    each_case(2_000_000, 16, |puzzle, setting, solutions, dice| {
        let odds = match puzzle.odds(&setting.within(CAPS[dice.below(3)])) {
            Ok(odds) => odds,
            Err(error) => {
                assert_eq!((error.faults()[0].kind, solutions.len()), (FaultKind::NoSolution, 0));
                return;
            }
        };
        assert_eq!(*odds.total(), solutions.len() as u64);
        for a in (0..puzzle.items().len()).map(ItemId::new) {
            for b in (0..=a.index()).map(ItemId::new) {
                let expected = solutions.iter().filter(|solution| solution.together(a, b)).count();
                let share = odds.together(a, b).unwrap();
                assert_eq!(*share.favourable(), expected as u64, "{a:?} with {b:?}");
                assert_eq!(odds.together(b, a).unwrap(), share);
            }
        }
    });
}

#[test]
fn samples_are_solutions() {
    each_case(3_000_000, 6, |puzzle, setting, solutions, dice| {
        let Ok(samples) = puzzle.samples(7, &setting.within(CAPS[dice.below(3)])) else {
            return assert!(solutions.is_empty());
        };
        let drawn: BTreeSet<_> = samples.take(150).map(|one| Plain::of(&one.unwrap())).collect();
        assert!(drawn.iter().all(|sample| solutions.binary_search(sample).is_ok()));
        assert!(drawn.len() >= solutions.len().min(8), "only {} differ", drawn.len());
    });
}

/// `b` differs only from the rows of spare items, which a draw does not settle by themselves.
#[test]
fn a_sample_keeps_an_item_apart_from_spare_ones() {
    let puzzle =
        read("House: 1..4\nA (spare): v, w, x, y, z\nB (several): b\n1. distinct(b, y, z)");
    let solutions = brute_force::solutions_under(&puzzle, &[], None);
    let samples = puzzle.samples(1, &Default::default()).unwrap().take(2_000);
    let drawn: BTreeSet<_> = samples.map(|one| Plain::of(&one.unwrap())).collect();
    assert_eq!(drawn.into_iter().collect::<Vec<_>>(), solutions);
}

#[test]
fn counts_for_each_clue_agree() {
    each_case(4_000_000, 4, |puzzle, setting, _, _| {
        let listed = |kept: &mut dyn Iterator<Item = &logigrid::ClueId>| {
            let options = setting.options().clues(kept.copied());
            puzzle.solutions(&options).unwrap().take(500).count() as u64
        };
        let without = puzzle.counts_without(&setting.options()).unwrap();
        let in_order = puzzle.counts_in_order(&setting.options()).unwrap();
        assert_eq!((without.len(), in_order.len()), (setting.kept.len(), setting.kept.len()));
        for (index, clue) in setting.kept.iter().enumerate().take(4) {
            let capped =
                |(clue, count): &(_, logigrid::Natural)| (*clue, count.to_u64().unwrap().min(500));
            let others = listed(&mut setting.kept.iter().filter(|&other| other != clue));
            assert_eq!(capped(&without[index]), (*clue, others));
            assert_eq!(
                capped(&in_order[index]),
                (*clue, listed(&mut setting.kept[..=index].iter()))
            );
        }
    });
}

#[test]
fn a_clue_left_out_is_answered_as_a_question() {
    for seed in seeds(5_000_000, 3) {
        let puzzle = read(&random_puzzle_text(seed));
        let is_plain = |clue: &logigrid::Clue<'_>| clue.role() == logigrid::Role::Plain;
        let Some(asked) = puzzle.clues().rfind(is_plain) else { continue };
        let kept = puzzle.clues().filter(|clue| !is_plain(clue) || clue.id().index() % 4 == 0);
        let mut kept: Vec<_> = kept.map(|clue| clue.id()).filter(|&id| id != asked.id()).collect();
        let options = Options::new().clues(kept.clone());
        let all = brute_force::solutions_under(&puzzle, &[], Some(&kept));
        kept.push(asked.id());
        let holding = brute_force::solutions_under(&puzzle, &[], Some(&kept));
        let Ok(frequency) = puzzle.ask(asked.expr(), &options) else {
            assert!(all.is_empty(), "seed {seed}");
            continue;
        };
        let expected = match holding.len() {
            0 => Frequency::Never,
            count if count == all.len() => Frequency::Always,
            _ => Frequency::Sometimes,
        };
        assert_eq!(frequency, expected, "seed {seed}");
        let share = puzzle.odds_of(asked.expr(), &options).unwrap();
        assert_eq!(*share.favourable(), holding.len() as u64, "seed {seed}");
        assert_eq!(*share.total(), all.len() as u64, "seed {seed}");
        for one in puzzle.answer(asked.expr(), &options).unwrap().possibilities {
            let witness = Plain::of(&one.witness);
            assert!(all.contains(&witness), "seed {seed}");
            assert_eq!(one.value, Value::Truth(holding.contains(&witness)), "seed {seed}");
        }
    }
}

#[test]
fn items_and_numbers_have_just_their_possible_values() {
    each_case(6_000_000, 10, |puzzle, setting, solutions, dice| {
        let category = &puzzle.categories()[dice.below(puzzle.categories().len())];
        let (name, row) = (category.name(), dice.below(puzzle.row_count()));
        let row_name =
            |row| format!("{}[{}]", puzzle.categories()[0].name(), puzzle[ItemId::new(row)].name());
        let item = category.items().next().unwrap();
        let check = |question: String, value: &dyn Fn(&Plain) -> Value| {
            let Ok(reply) = puzzle.answer(parse_expr(&question).unwrap(), &setting.options())
            else {
                return assert!(solutions.is_empty(), "{question}");
            };
            let expected: BTreeMap<_, _> =
                solutions.iter().map(|one| (format!("{:?}", value(one)), ())).collect();
            assert_eq!(reply.possibilities.len(), expected.len(), "{question}");
            assert_eq!(reply.settled().is_some(), expected.len() == 1);
            for one in &reply.possibilities {
                let witness = Plain::of(&one.witness);
                assert!(solutions.contains(&witness) && value(&witness) == one.value, "{question}");
            }
        };
        if !category.is_several() {
            check(format!("{name}({})", row_name(row)), &|solution| {
                let own = category.items().find(|item| solution.rows[row].contains(item));
                own.map_or(Value::Nothing, |item| Value::Item(puzzle[item].name().into()))
            });
        }
        let weighted = (0..puzzle.row_count()).map(|row| {
            format!(
                "{} * count({} is {name}[{}])",
                row * row + 1,
                row_name(row),
                puzzle[item].name()
            )
        });
        check(weighted.collect::<Vec<_>>().join(" + "), &|solution| {
            let rows = solution.rows.iter().enumerate().filter(|(_, items)| items.contains(&item));
            Value::Number(rows.map(|(row, _)| (row * row + 1) as i64).sum::<i64>().into())
        });
    });
}

#[test]
fn choices_and_sets_agree_under_a_supposition() {
    each_case(7_000_000, 40, |puzzle, setting, solutions, dice| {
        let term = |item: ItemId| {
            format!("{}[{}]", puzzle[puzzle[item].category()].name(), puzzle[item].name())
        };
        let mut cell =
            || (dice.below(puzzle.row_count()), ItemId::new(dice.below(puzzle.items().len())));
        let (supposed, a, b) = (cell(), cell(), cell());
        let said = |(row, item)| format!("{} is {}", term(ItemId::new(row)), term(item));
        let has = |one: &Plain, (row, item): (usize, ItemId)| one.rows[row].contains(&item);
        let left: Vec<_> = solutions.iter().filter(|one| !has(one, supposed)).collect();
        let with = |cell| left.iter().filter(|one| has(one, cell)).count();
        let rows = || 0..puzzle.row_count();
        let holders = rows().filter(|&row| with((row, a.1)) > 0).count();
        let choices = [
            (said(a), with(a) == left.len()),
            (format!("could({})", said(a)), with(a) > 0),
            (format!("not could({})", said(b)), with(b) == 0),
            (format!("settles({})", said(b)), with(b) == 1),
            (format!("count(x: could(x is {})) >= 2", term(a.1)), holders >= 2),
            (format!("must({}) or {}", said(a), said(b)), with(a).max(with(b)) == left.len()),
        ];
        let lines = ('A'..).zip(&choices).map(|(label, (text, _))| format!("\n({label}) {text}"));
        let answer = |rest: String| {
            let question = parse_question(&format!("ask if not ({}):{rest}", said(supposed)));
            puzzle.answer(question.unwrap(), &setting.options())
        };
        let reply = match answer(lines.collect()) {
            Ok(reply) => reply,
            Err(error) => {
                return assert_eq!(
                    (error.faults()[0].kind, solutions),
                    (FaultKind::NoSolution, &[][..])
                );
            }
        };
        let sets = answer(format!(" which(x: x is {})", term(a.1))).unwrap();
        for reply in [&reply, &sets] {
            assert_eq!(reply.standing == Standing::Impossible, left.is_empty());
            assert!(reply.possibilities.iter().all(|it| left.contains(&&Plain::of(&it.witness))));
        }
        let right = ('A'..).zip(&choices).filter(|(_, (_, holds))| *holds && !left.is_empty());
        let right = right.map(|(label, _)| Value::Item(label.to_string().into()));
        let found = reply.possibilities.iter().map(|it| it.value.clone());
        assert_eq!(found.collect::<Vec<_>>(), right.collect::<Vec<_>>());

        let holding = |one: &Plain| rows().filter(|&row| has(one, (row, a.1))).collect::<Vec<_>>();
        let expected: BTreeSet<_> = left.iter().map(|one| holding(one)).collect();
        assert_eq!(sets.possibilities.len(), expected.len());
        for (found, rows) in sets.possibilities.iter().zip(expected) {
            let names = rows.iter().map(|&row| puzzle[ItemId::new(row)].name().into());
            assert_eq!(found.value, Value::Items(names.collect()));
            assert_eq!(holding(&Plain::of(&found.witness)), rows);
        }
    });
}
