//! A plain SAT solver, for exported clauses.

use logigrid::Cnf;

/// Lists models by unit propagation and by branching on the choices alone.
pub(crate) struct Models<'a> {
    cnf: &'a Cnf,
    /// For each variable, its clauses.
    uses: Vec<Vec<&'a [i32]>>,
    found: Vec<Vec<u32>>,
}

impl<'a> Models<'a> {
    pub(crate) fn of(cnf: &'a Cnf) -> Vec<Vec<u32>> {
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
