//! The models of the exported clauses are the puzzle's solutions.

use logigrid::{Cnf, Options, Puzzle};

use crate::random::{plain, seeds};
use crate::support::brute_force;
use crate::support::random_puzzle::random_puzzle;
use crate::{Dice, read};

/// Lists models by unit propagation and by branching on the choices alone.
struct Models<'a> {
    cnf: &'a Cnf,
    /// For each variable, its clauses.
    uses: Vec<Vec<&'a [i32]>>,
    found: Vec<Vec<u32>>,
}

impl<'a> Models<'a> {
    fn of(cnf: &'a Cnf) -> Vec<Vec<u32>> {
        let mut uses = vec![Vec::new(); cnf.variable_count() + 1];
        for clause in cnf.clauses() {
            clause.iter().for_each(|literal| uses[literal.unsigned_abs() as usize].push(clause));
        }
        let mut models = Self { cnf, uses, found: Vec::new() };
        let units = cnf.clauses().filter(|clause| clause.len() == 1).map(|clause| clause[0]);
        models.search(vec![0; cnf.variable_count() + 1], units.collect());
        models.found
    }

    fn search(&mut self, mut values: Vec<i32>, mut forced: Vec<i32>) {
        while let Some(literal) = forced.pop() {
            let variable = literal.unsigned_abs() as usize;
            match std::mem::replace(&mut values[variable], literal) {
                0 => {}
                earlier if earlier == literal => continue,
                _ => return,
            }
            for clause in &self.uses[variable] {
                let mut live =
                    clause.iter().filter(|&&other| values[other.unsigned_abs() as usize] != -other);
                match (live.next(), live.next()) {
                    (None, _) => return,
                    (Some(&last), None) => forced.push(last),
                    _ => {}
                }
            }
        }
        let mut choices = 1..self.cnf.choice_count() as u32 + 1;
        if let Some(open) = choices.clone().find(|&choice| values[choice as usize] == 0) {
            self.search(values.clone(), vec![open as i32]);
            return self.search(values, vec![-(open as i32)]);
        }
        assert!(!values[1..].contains(&0), "the choices settle every other variable");
        self.found.push(choices.by_ref().filter(|&choice| values[choice as usize] > 0).collect());
    }
}

fn assert_same_solutions(puzzle: &Puzzle, seed: Option<u64>) -> usize {
    let everything = || (Vec::new(), puzzle.clues().map(|clue| clue.id()).collect());
    let (given, kept) = seed.map_or_else(everything, |seed| Dice(seed).scope(puzzle));
    let cnf = puzzle.to_dimacs(&Options::new().given(given.clone()).clues(kept.clone())).unwrap();
    let mut found: Vec<_> =
        Models::of(&cnf).iter().map(|ticks| plain(puzzle, ticks, &kept)).collect();
    found.sort();
    found.dedup();
    assert_eq!(
        found,
        brute_force::solutions_under(puzzle, &given, Some(&kept)),
        "{seed:?} {puzzle:?}"
    );
    found.len()
}

#[test]
fn random_puzzles() {
    for seed in seeds(16) {
        assert_same_solutions(&random_puzzle(seed), Some(seed));
    }
}

#[test]
fn arithmetic_on_too_many_values_to_list() {
    let frame = "Name: A, B\nN (optional, spare): -16..16\ndefine p(): N(A) * N(B)\ndefine d(): N(A) - N(B)\n";
    for clue in [
        "p() = d() + 11",
        "p() % d() = 3",
        "abs(d()) >= 30 or p() < -200",
        "min(p(), d()) > 9 and max(p(), d()) <= 40",
        "not d() != 2",
        "sum(x: N(x) * d() + N(x) * N(x)) < 3",
        "max(x: N(x) * N(x) * N(x)) = 8 or min(x: N(x) * N(x) - 7) = 9",
        "p() * 1000000000000 > 200000000000000",
    ] {
        let count =
            assert_same_solutions(&read(&format!("{frame}0. not N(A) % 4 > 0\n1. {clue}")), None);
        assert!((1..1000).contains(&count), "{clue}");
    }
}

#[test]
fn the_text_has_the_map_and_keeps_names_on_their_line() {
    let mut draft =
        read("Name: A, B\nPet: बिल्ली, dog\nfalse clues: 0..1\n1? A is बिल्ली").draft().clone();
    draft.categories[1].items[1].name = "a \"dog\"".into();
    let text = draft.build().unwrap().to_dimacs(&Options::new().clues([])).unwrap().to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], r#"c choice 1 "A" "Pet" "बिल्ली""#);
    assert_eq!(
        lines[3..8],
        [
            r#"c choice 4 "B" "Pet" "a \"dog\"""#,
            r#"c choice 5 "1""#,
            "p cnf 5 8",
            "c p show 1 2 3 4 0",
            "1 2 0",
        ]
    );
}
