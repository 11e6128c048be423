//! Statements that must be true or false. Knowing which saves flags, and lets the common clues go
//! straight to their own propagators.

use super::{Lowering, View, patterns};
use crate::base::{Halt, Sort};
use crate::model::ItemId;
use crate::model::formula::{Number, Statement, Who};
use crate::network::{Cardinality, Constraint, Either, Lit, Relation, Var};

impl Lowering<'_> {
    /// Requires that, if `when` holds, the statement has this truth value.
    #[inline]
    pub(crate) fn require(
        &mut self,
        statement: &Statement,
        truth: bool,
        when: Lit,
    ) -> Result<(), Halt> {
        match statement {
            Statement::Has(Who::Item(a), b) => {
                if let (Some(a), Some(b)) = (self.plain_slot(*a), self.plain_slot(*b)) {
                    self.network.relate(
                        a,
                        b,
                        if truth { Relation::Shift(0) } else { Relation::Differ },
                        when,
                    );
                    return Ok(());
                }
            }
            Statement::Compare(..) if self.require_comparison(statement, truth, when)? => {
                return Ok(());
            }
            Statement::Not(inner) => return self.require(inner, !truth, when),
            _ => {}
        }
        self.require_compound(statement, truth, when)
    }

    fn require_compound(
        &mut self,
        statement: &Statement,
        truth: bool,
        when: Lit,
    ) -> Result<(), Halt> {
        self.meter.charge(2)?;
        if self.network.truth(when) == Some(false) {
            return Ok(());
        }
        let is_sure = when == Lit::TRUE;
        match (statement, truth) {
            (Statement::All(parts), true) | (Statement::Any(parts), false) => {
                parts.iter().try_for_each(|part| self.require(part, truth, when))?;
            }
            (Statement::Any(parts), true) if is_sure && self.require_either(parts, false) => {}
            (Statement::ExactlyOne(parts), true) if is_sure && self.require_either(parts, true) => {
            }
            (Statement::Any(parts), true) => self.require_any(parts, when)?,
            (Statement::All(parts), false) => {
                let failures = self.cases(parts, false)?;
                self.network.clause(failures.into_iter().chain([!when]));
            }
            (Statement::ExactlyOne(parts), true) => {
                let lits = self.statements(parts)?;
                self.network.count_within(Cardinality { lits, min: 1, max: 1, when });
            }
            (Statement::If(pair), true) => {
                let conditions = [when, self.statement(&pair[0])?];
                let when = self.network.all(conditions);
                if when != Lit::FALSE {
                    self.require(&pair[1], true, when)?;
                }
            }
            (Statement::Iff(pair), _) => {
                let (a, b) = (self.statement(&pair[0])?, self.statement(&pair[1])?);
                self.network.equate(a, b.signed(truth), when);
            }
            (Statement::Compare(comparator, sides), _) => {
                if let [Number::Count(parts), Number::Constant { units, .. }] = &**sides
                    && matches!(parts.first(), Some(Statement::All(_) | Statement::Constant(_)))
                {
                    let comparator = if truth { *comparator } else { comparator.negated() };
                    return self.require_tally(parts, comparator, *units, when);
                }
                let difference = self.difference(sides)?;
                if truth {
                    self.network.clause([!when, difference.exists]);
                    self.network.require_compare(difference.node, *comparator, when);
                } else {
                    let when = self.network.all([when, difference.exists]);
                    self.network.require_compare(difference.node, comparator.negated(), when);
                }
            }
            (Statement::Distinct(rows), true) if is_sure => self.require_distinct(rows)?,
            (Statement::Match(rows, options), true) if is_sure => {
                self.require_match(rows, options)?
            }
            (Statement::Acyclic(category), true) if is_sure && !self.links_to_all(*category) => {
                let graph = self.graph(*category)?;
                self.network.post(Constraint::Acyclic(graph));
            }
            _ => {
                let holds = self.statement(statement)?;
                self.network.clause([!when, holds.signed(truth)]);
            }
        }
        Ok(())
    }

    /// The item's slot, where that is one word of the encoding and never "none".
    #[inline]
    fn plain_slot(&self, item: ItemId) -> Option<Var> {
        let item = &self.puzzle[item];
        let View::ByItem(first) = self.encoding.view(item.category()) else { return None };
        first.after(item.index()).narrow().filter(|_| item.rows().min > 0)
    }

    /// `subject is a or subject is b`. Returns false if the parts are not of that form.
    #[inline]
    fn require_either(&mut self, parts: &[Statement], is_exclusive: bool) -> bool {
        let Some([subject, a, b]) = patterns::either(parts) else { return false };
        let [Some(subject), Some(a), Some(b)] = [subject, a, b].map(|item| self.plain_slot(item))
        else {
            return false;
        };
        self.network.post(Constraint::Either(Either { subject, a, b }));
        if is_exclusive {
            self.network.relate(a, b, Relation::Differ, Lit::TRUE);
        }
        true
    }

    fn require_distinct(&mut self, rows: &[Who]) -> Result<(), Halt> {
        let mut slots = rows.iter().map(|who| self.slot(who)).collect::<Result<Vec<_>, _>>()?;
        slots.iter().for_each(|&slot| self.network.require(Self::exists(slot)));
        slots.order();
        slots.dedup();
        self.network.require(Lit::constant(slots.len() == rows.len()));
        self.network.tally(slots.into_iter(), |_| (0, 1));
        Ok(())
    }

    fn require_match(&mut self, rows: &[Who], options: &[Who]) -> Result<(), Halt> {
        self.require_distinct(rows)?;
        if options
            .iter()
            .any(|option| option.item().is_some_and(|item| !self.puzzle[item].names_row()))
        {
            let paired = self.paired_off(rows, options)?;
            self.network.require(paired);
            return Ok(());
        }
        // Different rows that are each one of as many single rows use those up, one each.
        self.require_distinct(options)?;
        for (subjects, others) in [(rows, options), (options, rows)] {
            for subject in subjects {
                let ways = others.iter().map(|other| Statement::is(subject.clone(), other.clone()));
                self.require_compound(&Statement::Any(ways.collect()), true, Lit::TRUE)?;
            }
        }
        Ok(())
    }
}
