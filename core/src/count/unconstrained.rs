//! Items that no clue mentions: taken out before the search, for a falling factorial.
//!
//! A choice is *unconstrained* if only one all-different reads it, and each of its rivals there takes
//! either one of its values for certain or none. However the rivals choose, as many values are
//! left for it, so it multiplies every count by the same number.

use super::Natural;
use crate::base::random::Random;
use crate::base::{Halt, Meter, Sort, bits};
use crate::network::{AllDifferent, Constraint, ELSEWHERE, Lit, Network, Var};

/// The loose choices of one all-different. Each choice is named by its first word.
pub(super) struct Unconstrained {
    choices: Vec<Var>,
    /// The choices that stay in the network, and take some of the same values.
    rivals: Vec<Var>,
    /// The values that they share, word by word.
    values: Vec<u64>,
    /// A rival that could have been loose too, and so has the same odds as each that is.
    stand_in: Option<Var>,
}

/// What the rest of the network is wanted for.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    Count,
    /// Only choices of one family go together, and one of them stays to stand in for the others.
    Odds(&'a dyn Fn(Var) -> usize),
    /// A draw settles decisions alone, so no other variable can be a rival.
    Draw,
}

/// Which variables may be taken out together.
pub(super) struct Taking<'a> {
    pub(super) purpose: Purpose<'a>,
    /// Whether a variable's value tells solutions apart.
    pub(super) is_shown: &'a dyn Fn(Var) -> bool,
}

/// Takes the loose choices out of their constraints and fixes them, so that they count once.
pub(super) fn take_out(
    network: &mut Network,
    taking: &Taking<'_>,
    meter: &mut Meter,
) -> Result<Vec<Unconstrained>, Halt> {
    let mut readers = vec![0_u8; network.domains.len()];
    for constraint in network.constraints.iter().filter(|c| !joins_words(network, c)) {
        constraint.for_each_var(&mut |var| {
            readers[var.index()] = readers[var.index()].saturating_add(1);
        });
    }
    let mut taken = Vec::new();
    for index in 0..network.constraints.len() {
        let Constraint::AllDifferent(all) = &network.constraints[index] else { continue };
        meter.charge(all.vars.len())?;
        let Some((loose, words)) = find(network, index, &readers, taking) else { continue };
        for (word, constraint) in network.constraints[index..][..words].iter_mut().enumerate() {
            if let Constraint::AllDifferent(all) = constraint {
                let stays =
                    |var: &Var| loose.choices.binary_search(&Var(var.0 - word as u32)).is_err();
                all.vars = all.vars.iter().filter(stays).collect();
                all.needed &= !loose.values[word];
            }
        }
        network.failed |= loose.rivals.len() + loose.choices.len() > loose.value_count();
        let word = loose.values.iter().position(|&values| values != 0).unwrap_or(0);
        for &choice in &loose.choices {
            loose.set(choice, (word, bits::lowest(loose.values[word])), &mut network.domains);
        }
        taken.extend((taking.is_shown)(loose.choices[0]).then_some(loose));
    }
    Ok(taken)
}

/// The first word and the number of words of the choice that a variable is part of.
fn choice_of(network: &Network, var: Var) -> (Var, usize) {
    let wide = network.wide_choices();
    let after = wide.partition_point(|choice| choice.words().next() <= Some(var));
    let found = wide[..after].last().filter(|choice| choice.words().next_back() >= Some(var));
    found.map_or((var, 1), |choice| (choice.is(0).var, choice.words().len()))
}

/// Whether the constraint says only that a wide choice has its value in exactly one word.
fn joins_words(network: &Network, constraint: &Constraint) -> bool {
    let Constraint::Cardinality(count) = constraint else { return false };
    let Some((first, width @ 2..)) = count.lits.first().map(|lit| choice_of(network, lit.var))
    else {
        return false;
    };
    let mut lits = count.lits.iter().peekable();
    let covers = (first.0..first.0 + width as u32).map(Var).all(|word| {
        let lit = word.within(!ELSEWHERE);
        lits.next_if_eq(&&lit).is_some() || lit.is_false(&network.domains)
    });
    covers && lits.next().is_none() && (count.min, count.max, count.when) == (1, 1, Lit::TRUE)
}

fn all_different(network: &Network, index: usize) -> Option<&AllDifferent> {
    match network.constraints.get(index)? {
        Constraint::AllDifferent(all) => Some(all),
        _ => None,
    }
}

/// The loose choices of the all-different at `index`, and the number of constraints in a row that
/// it is made of: wide choices have one for each word.
fn find(
    network: &Network,
    index: usize,
    readers: &[u8],
    taking: &Taking<'_>,
) -> Option<(Unconstrained, usize)> {
    let all = all_different(network, index)?;
    let width = choice_of(network, all.vars.iter().next()?).1;
    if all.vars.iter().any(|var| choice_of(network, var) != (var, width)) {
        return None;
    }
    let word_of = |word: usize| {
        let expected = all.vars.iter().map(|var| Var(var.0 + word as u32));
        all_different(network, index + word).filter(|next| next.vars.iter().eq(expected))
    };
    let words = (1..width).take_while(|&word| word_of(word).is_some()).count() + 1;
    let here = if width > 1 { !ELSEWHERE } else { u64::MAX };
    let values = |var: Var| network.domains[var.index()..][..width].iter().map(|word| word & here);
    let is_unread =
        |var: &Var| (0..width).all(|word| readers[var.index() + word] == u8::from(word < words));
    let size = |var: &Var| values(*var).map(u64::count_ones).sum::<u32>();
    let widest = all.vars.iter().filter(is_unread).max_by_key(size).filter(|var| size(var) > 1)?;
    let mut loose = Unconstrained {
        choices: Vec::with_capacity(all.vars.len()),
        rivals: Vec::with_capacity(all.vars.len()),
        values: values(widest).collect(),
        stand_in: None,
    };
    let is_kin = |var| match taking.purpose {
        Purpose::Odds(family) => family(var) == family(widest),
        _ => true,
    };
    let last_drawn = network.decisions().next_back();
    for var in all.vars.iter() {
        let pairs = || values(var).zip(&loose.values);
        if pairs().all(|(own, shared)| own & shared == 0) {
            continue;
        } else if pairs().any(|(own, shared)| own & !shared != 0)
            || (taking.is_shown)(var) != (taking.is_shown)(widest)
            || matches!(taking.purpose, Purpose::Draw) && Some(var) > last_drawn
        {
            return None;
        }
        let is_loose =
            is_unread(&var) && pairs().all(|(own, &shared)| own == shared) && is_kin(var);
        if is_loose { &mut loose.choices } else { &mut loose.rivals }.push(var);
    }
    let takes_all = loose.rivals.len() + loose.choices.len() >= loose.value_count();
    let fits = loose.values.iter().enumerate().all(|(word, &values)| {
        let all = all_different(network, index + word).filter(|_| word < words);
        let (once, needed) = all.map_or((0, 0), |all| (all.once, all.needed));
        values & !once == 0 && (takes_all || values & needed == 0)
    });
    if matches!(taking.purpose, Purpose::Odds(_)) {
        loose.stand_in = loose.choices.pop();
        loose.rivals.extend(loose.stand_in);
    }
    loose.choices.order();
    (fits && !loose.choices.is_empty()).then_some((loose, words))
}

impl Unconstrained {
    fn value_count(&self) -> usize {
        self.values.iter().map(|values| values.count_ones() as usize).sum()
    }

    /// The ways to give the loose choices values, once their rivals have theirs.
    pub(super) fn ways(&self) -> Natural {
        let left = self.value_count().saturating_sub(self.rivals.len());
        (0..self.choices.len())
            .fold(Natural::ONE, |ways, placed| &ways * &(left.saturating_sub(placed) as u64).into())
    }

    /// Each word of a loose choice, with the same word of its stand-in.
    pub(super) fn stand_ins(&self) -> impl Iterator<Item = (Var, Var)> {
        let pairs = self.choices.iter().filter_map(|choice| Some((choice.0, self.stand_in?.0)));
        pairs.flat_map(|(own, other)| {
            (0..self.values.len() as u32).map(move |word| (Var(own + word), Var(other + word)))
        })
    }

    /// Deals the values that the rivals have left, in one of the [`Self::ways`], each as likely.
    pub(super) fn deal(&self, domains: &mut [u64], random: &mut Random) {
        let mut left = Vec::new();
        for (word, &values) in self.values.iter().enumerate() {
            let taken =
                self.rivals.iter().fold(0, |all, rival| all | domains[rival.index() + word]);
            left.extend(bits::members(values & !taken).map(|bit| (word, bit)));
        }
        random.shuffle(&mut left);
        self.choices.iter().zip(left).for_each(|(&choice, value)| self.set(choice, value, domains));
    }

    fn set(&self, choice: Var, (word, bit): (usize, usize), domains: &mut [u64]) {
        domains[choice.index()..][..self.values.len()].fill(ELSEWHERE);
        domains[choice.index() + word] = 1 << bit;
    }
}
