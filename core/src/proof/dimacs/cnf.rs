//! Clauses, and the DIMACS text for them.

use std::fmt;

use crate::base::{Name, Quoted};

/// A formula in conjunctive normal form whose models are a puzzle's solutions. It displays as
/// DIMACS, with the map of its variables in comments.
///
/// Its first variables are the puzzle's choices, numbered as in a certificate. They settle all
/// the others, so each solution is one model.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cnf {
    /// Each choice's name as places in `words`, padded with a place past its end. There can be
    /// millions, and to free a vector for each would outlast a timeout.
    pub(super) choices: Vec<[u32; 3]>,
    pub(super) words: Vec<Name>,
    pub(super) shown: Vec<u32>,
    pub(super) variable_count: usize,
    /// Each clause ends in 0.
    pub(super) literals: Vec<i32>,
}

impl Cnf {
    /// How many variables, from 1, are the puzzle's choices. Those after them are auxiliary.
    pub fn choice_count(&self) -> usize {
        self.choices.len()
    }

    /// What a variable stands for, if it is a choice: `[row, category, item]`, `[clue label]` or
    /// `[variable, value]`.
    pub fn choice(&self, variable: usize) -> Option<Vec<&str>> {
        let places = self.choices.get(variable.checked_sub(1)?)?.iter();
        Some(places.filter_map(|&place| Some(self.words.get(place as usize)?.as_str())).collect())
    }

    /// The variables that tell solutions apart: all choices but the truth of a clue left out.
    pub fn shown(&self) -> &[u32] {
        &self.shown
    }

    /// How many variables there are, auxiliary ones included.
    pub fn variable_count(&self) -> usize {
        self.variable_count
    }

    /// The clauses. A literal is a variable, negated for false.
    pub fn clauses(&self) -> impl Iterator<Item = &[i32]> {
        let clauses = self.literals.split_inclusive(|&literal| literal == 0);
        clauses.map(|clause| &clause[..clause.len() - 1])
    }
}

impl fmt::Display for Cnf {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for variable in 1..=self.choices.len() {
            write!(formatter, "c choice {variable}")?;
            let name = self.choice(variable).unwrap_or_default();
            name.iter().try_for_each(|part| write!(formatter, " {}", Quoted(part)))?;
            writeln!(formatter)?;
        }
        writeln!(formatter, "p cnf {} {}", self.variable_count, self.clauses().count())?;
        if self.shown.len() < self.choices.len() {
            formatter.write_str("c p show")?;
            self.shown.iter().try_for_each(|variable| write!(formatter, " {variable}"))?;
            writeln!(formatter, " 0")?;
        }
        self.literals.iter().try_for_each(|&literal| match literal {
            0 => writeln!(formatter, "0"),
            _ => write!(formatter, "{literal} "),
        })
    }
}
