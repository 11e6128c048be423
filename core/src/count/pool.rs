//! A part whose variables are all alike, counted by multinomials instead of by search.
//!
//! Forty islanders of whom twenty are knaves are such a part, and so are the rows that no clue
//! mentions in a category whose items each take a set number of rows.

use super::Natural;
use super::residual::{is_open, still_needed};
use crate::base::random::Random;
use crate::base::{Halt, Meter, bits};
use crate::network::{Constraint, Lit, Network, Var};

/// From `min` to `max` of the variables take one of these values.
#[derive(Clone, Copy)]
struct Class {
    values: u64,
    min: usize,
    max: usize,
}

pub(super) struct Pool {
    pub(super) vars: Vec<Var>,
    /// They share no value, and together hold the variables' domain.
    classes: Vec<Class>,
    /// `ways[class][count]`: the ways for so many variables to meet the classes from that one on.
    ways: Vec<Vec<Natural>>,
}

impl Pool {
    /// The part as a pool, if it is one.
    #[inline]
    pub(super) fn of(
        vars: &[Var],
        constraints: &[u32],
        (network, domains): (&Network, &[u64]),
        meter: &mut Meter,
    ) -> Result<Option<Self>, Halt> {
        let domain = domains[vars[0].index()];
        if vars.len() < 3 || vars.iter().any(|var| domains[var.index()] != domain) {
            return Ok(None);
        }
        let constraints = constraints.iter().map(|&index| &network.constraints[index as usize]);
        let Some(classes) = classes(vars.len(), domain, constraints, domains) else {
            return Ok(None);
        };
        let ways = tabulate(vars.len(), &classes, meter)?;
        Ok(Some(Self { vars: vars.to_vec(), classes, ways }))
    }

    pub(super) fn count(&self) -> &Natural {
        &self.ways[0][self.vars.len()]
    }

    pub(super) fn bytes(&self) -> usize {
        let numbers = self.ways.iter().flatten();
        numbers.map(|number| size_of::<Natural>() + number.heap_bytes()).sum::<usize>()
            + size_of_val(&self.vars[..])
            + size_of_val(&self.classes[..])
    }

    /// The solutions in which different variables, one for each mask, have a value in it.
    pub(super) fn count_with(&self, masks: &[u64], meter: &mut Meter) -> Result<Natural, Halt> {
        count_with(self.vars.len(), &self.classes, masks, meter)
    }

    /// Gives the variables one of the solutions, each as likely.
    pub(super) fn deal(
        &self,
        domains: &mut [u64],
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let mut vars = self.vars.clone();
        random.shuffle(&mut vars);
        for (class, ways) in self.classes.iter().zip(self.ways.windows(2)) {
            meter.charge((1 + class.max.min(vars.len())) * ways[0][vars.len()].cost())?;
            let (drawn, mut below) = (ways[0][vars.len()].draw_below(random), Natural::ZERO);
            let size = shares(*class, vars.len(), &ways[1]).find(|(_, share)| {
                below += share;
                drawn < below
            });
            for var in vars.drain(..size.map_or(0, |(size, _)| size)) {
                domains[var.index()] = draw_value(class.values, random);
            }
        }
        Ok(())
    }
}

/// One of the values, each as likely, as a domain.
pub(super) fn draw_value(values: u64, random: &mut Random) -> u64 {
    if bits::is_single(values) {
        return values;
    }
    let skipped = random.below(values.count_ones() as usize);
    bits::members(values).nth(skipped).map_or(values, |value| 1 << value)
}

fn classes<'n>(
    size: usize,
    domain: u64,
    constraints: impl Iterator<Item = &'n Constraint>,
    domains: &[u64],
) -> Option<Vec<Class>> {
    let mut classes: Vec<Class> = Vec::new();
    let mut add = |values: u64, min: usize, max: usize| {
        match classes.iter_mut().find(|class| class.values & values != 0) {
            Some(class) if class.values != values => return None,
            Some(class) => (class.min, class.max) = (class.min.max(min), class.max.min(max)),
            None => classes.push(Class { values, min, max }),
        }
        Some(())
    };
    // The values that some literals ask for, if there is one for each variable and they agree.
    let common = |lits: &[Lit]| {
        let open = || lits.iter().filter(|&&lit| is_open(lit, domains));
        let values = open().next()?.mask & domain;
        let are_distinct =
            open().is_sorted_by(|a, b| a.var < b.var) || open().is_sorted_by(|a, b| a.var > b.var);
        (are_distinct && open().count() == size && open().all(|lit| lit.mask & domain == values))
            .then_some(values)
    };
    for constraint in constraints {
        match constraint {
            Constraint::AllDifferent(all)
                if all.vars.iter().filter(|var| domains[var.index()] == domain).count() == size =>
            {
                bits::members(all.once & domain)
                    .try_for_each(|value| add(1 << value, (all.needed >> value & 1) as usize, 1))?
            }
            Constraint::Cardinality(count) if count.when.is_true(domains) => {
                let (min, max, _) = still_needed(count, domains);
                add(common(&count.lits)?, min, max)?
            }
            Constraint::Clause(lits) => add(common(lits)?, 1, size)?,
            _ => return None,
        }
    }
    let rest = classes.iter().fold(domain, |rest, class| rest & !class.values);
    classes.extend((rest != 0).then_some(Class { values: rest, min: 0, max: size }));
    Some(classes)
}

/// For each number of the `count` variables that the class may take, the ways in which it does and
/// the later classes take the rest.
fn shares(class: Class, count: usize, later: &[Natural]) -> impl Iterator<Item = (usize, Natural)> {
    let (width, mut choices) = (u64::from(class.values.count_ones()), Natural::ONE);
    (0..=class.max.min(count)).filter_map(move |size| {
        if size > 0 {
            let grown = &choices * &((count + 1 - size) as u64 * width).into();
            choices = grown.divided_by(&(size as u64).into());
        }
        let rest = &later[count - size];
        (size >= class.min && !rest.is_zero()).then(|| (size, &choices * rest))
    })
}

fn tabulate(size: usize, classes: &[Class], meter: &mut Meter) -> Result<Vec<Vec<Natural>>, Halt> {
    let mut ways = vec![vec![Natural::ZERO; size + 1]; classes.len() + 1];
    ways[classes.len()][0] = Natural::ONE;
    for (index, &class) in classes.iter().enumerate().rev() {
        // Only what the earlier classes can leave is ever asked for.
        let (least, most) = classes[..index]
            .iter()
            .fold((0, 0), |(least, most), class| (least + class.min, most + class.max));
        for count in size.saturating_sub(most)..(size + 1).saturating_sub(least) {
            meter.charge(1 + class.max.min(count) * (1 + count / 128))?;
            let mut total = Natural::ZERO;
            shares(class, count, &ways[index + 1]).for_each(|(_, share)| total += &share);
            ways[index][count] = total;
        }
    }
    Ok(ways)
}

fn count_with(
    size: usize,
    classes: &[Class],
    masks: &[u64],
    meter: &mut Meter,
) -> Result<Natural, Halt> {
    let Some((mask, others)) = masks.split_first() else {
        return Ok(std::mem::take(&mut tabulate(size, classes, meter)?[0][size]));
    };
    let mut total = Natural::ZERO;
    for (index, class) in classes.iter().enumerate() {
        let width = u64::from((class.values & mask).count_ones());
        if width > 0 && class.max > 0 {
            let mut rest = classes.to_vec();
            rest[index] = Class { min: class.min.saturating_sub(1), max: class.max - 1, ..*class };
            total += &(&count_with(size - 1, &rest, others, meter)? * &width.into());
        }
    }
    Ok(total)
}
