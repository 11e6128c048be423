//! Seeded models of every kind of rule, each with its meaning in plain code; and seeded grids.

#[path = "random_shapes.rs"]
mod random_shapes;

use logigrid::variables::{Draft, Mark, Measure, Model, Term, VariableId};
use logigrid::{Callback, ClueId, Comparator, Value};

use self::random_shapes::random_shapes;
use crate::support::dice::Dice;

/// A number, with true as 1.
pub(crate) fn number(value: &Value) -> i64 {
    match value {
        Value::Number(number) => number.to_integer().unwrap(),
        other => i64::from(*other == Value::Truth(true)),
    }
}

pub(crate) type Test = Box<dyn Fn(&[i64]) -> bool>;

pub(crate) struct RandomModel {
    pub(crate) model: Model,
    /// Every solution, found by trying all values, in rising order.
    pub(crate) solutions: Vec<Vec<i64>>,
    /// The objective's weight for each variable. It is maximised.
    pub(crate) weights: Vec<i64>,
    pub(crate) has_callback: bool,
}

/// A draft, and the plain meaning of each of its rules.
pub(crate) struct Rules {
    pub(crate) draft: Draft,
    pub(crate) tests: Vec<Test>,
    domains: Vec<Vec<Value>>,
    dice: Dice,
}

impl Rules {
    pub(crate) fn new(draft: Draft, domains: Vec<Vec<Value>>, seed: u64) -> Self {
        Self { draft, tests: Vec::new(), domains, dice: Dice::new(!seed) }
    }

    /// Takes the meaning of the latest rule, which now and then gets a condition.
    pub(crate) fn add(&mut self, test: Test) {
        if self.dice.below(6) > 0 {
            return self.tests.push(test);
        }
        let (at, holds) = (self.dice.below(self.domains.len()), self.dice.below(3) > 0);
        let value = self.dice.some(1, &self.domains[at]).remove(0);
        let wanted = number(&value);
        let when = Mark { variable: VariableId::new(at), value, holds };
        self.draft.only_if(ClueId::new(self.tests.len()), when);
        self.tests.push(Box::new(move |values| (values[at] == wanted) != holds || test(values)));
    }

    pub(crate) fn finish(mut self, dice: &mut Dice, has_callback: bool) -> RandomModel {
        let weights: Vec<_> = self.domains.iter().map(|_| dice.below(7) as i64 - 3).collect();
        self.draft.maximize(Measure::sum(weights.iter().copied().zip((0..).map(VariableId::new))));
        let mut solutions = vec![Vec::new()];
        for domain in &self.domains {
            let longer = |start: Vec<i64>| {
                domain.iter().map(move |value| [&start[..], &[number(value)]].concat())
            };
            solutions = solutions.into_iter().flat_map(longer).collect();
        }
        solutions.retain(|values| self.tests.iter().all(|test| test(values)));
        solutions.sort();
        RandomModel { model: self.draft.build().unwrap(), solutions, weights, has_callback }
    }
}

/// Even seeds give rules on values, and odd ones rules on many marks.
pub(crate) fn random_model(seed: u64) -> RandomModel {
    if seed.is_multiple_of(2) { random_values(seed / 2) } else { random_shapes(seed / 2) }
}

fn random_values(seed: u64) -> RandomModel {
    let (mut dice, mut draft) = (Dice::new(seed), Draft::new());
    let (mut domains, mut plain) = (Vec::<Vec<Value>>::new(), Vec::new());
    for index in 0..2 + dice.below(4) {
        if dice.below(4) == 0 {
            draft.flag(format!("f{index}"));
            domains.push(vec![false.into(), true.into()]);
            continue;
        }
        // A variable wider than a word also stops the others from sharing their bits.
        let (count, range) =
            if index == 0 && seed.is_multiple_of(8) { (66, 70) } else { (1 + dice.below(4), 5) };
        let values = dice.some(count, &(0..range).map(Value::from).collect::<Vec<_>>());
        plain.push(draft.variable(format!("x{index}"), values.clone()));
        domains.push(values);
    }
    let all: Vec<_> = (0..domains.len()).map(VariableId::new).collect();
    let (mut rules, mut has_callback) = (Rules::new(draft, domains.clone(), seed), false);
    for _ in 0..1 + dice.below(4) {
        let (kind, count) = (dice.below(7), 1 + dice.below(4));
        let reads = dice.some(count, if kind == 2 { &plain } else { &all });
        let own = reads.clone();
        let read =
            move |values: &[i64]| own.iter().map(|id| values[id.index()]).collect::<Vec<_>>();
        let pick = |dice: &mut Dice, id: &VariableId| dice.some(1, &domains[id.index()]).remove(0);
        let draft = &mut rules.draft;
        let test: Test = match kind {
            0 | 1 => {
                let mut marks = Vec::new();
                for id in &reads {
                    let count = if plain.contains(id) { 1 + dice.below(2) } else { 1 };
                    for value in dice.some(count, &domains[id.index()]) {
                        marks.push(Mark { variable: *id, value, holds: dice.below(5) > 0 });
                    }
                }
                [Draft::exactly_one, Draft::at_most_one][kind](draft, "", marks.clone());
                Box::new(move |values| {
                    let holds = |mark: &&Mark| {
                        (values[mark.variable.index()] == number(&mark.value)) == mark.holds
                    };
                    (1 - kind..=1).contains(&marks.iter().filter(holds).count())
                })
            }
            2 => {
                draft.all_different("", reads);
                Box::new(move |values| {
                    let own = read(values);
                    (0..own.len()).all(|at| !own[..at].contains(&own[at]))
                })
            }
            3 => {
                let count = dice.below(if seed.is_multiple_of(8) { 300 } else { 20 });
                let rows: Vec<Vec<_>> = (0..count)
                    .map(|_| reads.iter().map(|id| pick(&mut dice, id)).collect())
                    .collect();
                draft.table("", reads, rows.clone());
                Box::new(move |values| {
                    rows.iter().any(|row| row.iter().map(number).eq(read(values)))
                })
            }
            4 | 5 => {
                let weights: Vec<_> = reads.iter().map(|_| dice.below(5) as i64 - 1).collect();
                let (mark, total) = (reads[0].is(pick(&mut dice, &reads[0])), dice.below(6) as i64);
                let terms =
                    weights
                        .iter()
                        .copied()
                        .zip(reads)
                        .map(Term::from)
                        .chain([(2, mark.clone()).into()]);
                #[allow(clippy::type_complexity, reason = "the type stands once")]
                let signs: [(_, fn(&i64, &i64) -> bool); 6] = [
                    (Comparator::Equal, i64::eq),
                    (Comparator::NotEqual, i64::ne),
                    (Comparator::Less, i64::lt),
                    (Comparator::AtMost, i64::le),
                    (Comparator::Greater, i64::gt),
                    (Comparator::AtLeast, i64::ge),
                ];
                let (comparator, holds) = signs[dice.below(6)];
                draft.sum("", terms, comparator, total);
                Box::new(move |values| {
                    let bonus = 2 * i64::from(read(values)[0] == number(&mark.value));
                    holds(&(dot(&weights, &read(values)) + bonus), &total)
                })
            }
            _ => {
                has_callback = true;
                let rule =
                    Callback::new(|values| Ok(values.iter().map(number).sum::<i64>() % 3 != 1));
                draft.callback("", reads, rule);
                Box::new(move |values| read(values).iter().sum::<i64>() % 3 != 1)
            }
        };
        rules.add(test);
    }
    rules.finish(&mut dice, has_callback)
}

pub(crate) fn dot(a: &[i64], b: &[i64]) -> i64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A grid of the full set up to `highest`. It has a tiling, unless `swaps` of two cells spoil it.
pub(crate) fn random_grid(seed: u64, highest: u32, swaps: usize) -> Vec<Vec<u32>> {
    let (mut dice, width) = (Dice::new(seed), highest as usize + 2);
    let cells = width * (width - 1);
    let along =
        |cell: usize| if (cell / width).is_multiple_of(2) { cell + width } else { cell - width };
    let mut partners: Vec<_> = (0..cells)
        .map(|cell| if width.is_multiple_of(2) { cell ^ 1 } else { along(cell) })
        .collect();
    for _ in 0..8 * cells {
        let a = dice.below(cells - width);
        let (b, c, d) = (a + 1, a + width, a + width + 1);
        if b % width != 0 && d < cells && [[b, c], [c, b]].contains(&[partners[a], partners[d]]) {
            let (first, second) = (partners[d], partners[a]);
            (partners[a], partners[first], partners[d], partners[second]) = (first, a, second, d);
        }
    }
    let set: Vec<_> =
        (0..=highest).flat_map(|low| (low..=highest).map(move |high| [low, high])).collect();
    let mut numbers = vec![0; cells];
    for (cell, domino) in
        (0..cells).filter(|&cell| cell < partners[cell]).zip(dice.some(set.len(), &set))
    {
        let side = dice.below(2);
        (numbers[cell], numbers[partners[cell]]) = (domino[side], domino[1 - side]);
    }
    (0..swaps).for_each(|_| numbers.swap(dice.below(cells), dice.below(cells)));
    numbers.chunks(width).map(<[u32]>::to_vec).collect()
}
