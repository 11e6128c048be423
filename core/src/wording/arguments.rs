//! One deduction in words: what its clues say, what is known, why that counts, and what follows.

use super::clauses::{Joint, compound};
use super::facts::{Crosses, all_of};
use super::grammar::{join, list, number_word};
use super::voice::ItemSort;
use super::{English, Narrator, Sentence, SentencePiece, say};
use crate::model::comparison::Ruler;
use crate::model::{Bounds, ClueId, ItemId, Role};
use crate::steps::{Argument, Fact, Step, Technique};

/// Whether a ", so" after these words would seem to follow from their last part alone.
fn is_intricate(reason: &Sentence) -> bool {
    reason.pieces().iter().any(|piece| piece.text().contains("; "))
}

impl English<'_> {
    /// Clauses as the sentences of one paragraph.
    pub(super) fn paragraph(&self, clauses: impl IntoIterator<Item = Sentence>) -> Sentence {
        <dyn Narrator>::paragraph(self, clauses)
    }

    /// A step that has no substeps, without the routine that is folded into it.
    pub(super) fn argued(&self, step: &Step) -> Sentence {
        let mut premises = step.premises.clone();
        let denied = step.clash.and_then(Fact::negated).filter(|fact| premises.contains(fact));
        premises.retain(|&fact| Some(fact) != denied);
        let is_listed_later = |clue: &&ClueId| match &step.argument {
            Argument::Liars(cases) => cases.iter().any(|case| case.false_clues.contains(clue)),
            _ => false,
        };
        let cited = step.clues.iter().filter(|clue| !is_listed_later(clue));
        let mut clauses: Vec<_> =
            cited.map(|&clue| self.citation(clue, step, &mut premises)).collect();
        let clash = step.clash.map(|_| match denied {
            Some(denied) => say!["but ", self.fact_clause(denied), ": a contradiction"],
            None => "that is a contradiction".into(),
        });
        if self.is_mere_entry(step, &premises) && (clash.is_some() || !step.is_contradiction()) {
            return self.paragraph(clauses.into_iter().chain(clash));
        }
        clauses.extend(self.budget(step));
        let crosses = match (&step.argument, step.technique) {
            (_, Technique::LastOneStanding | Technique::HiddenSet) => Crosses::Listed,
            (Argument::Disjoint { .. } | Argument::Set { .. }, _) => Crosses::Left,
            _ if step.is_contradiction() => Crosses::Listed,
            _ => Crosses::Shortest,
        };
        let mut known = all_of(self.fact_clauses(&premises, crosses));
        let found = self.found(step);
        if !clauses.is_empty() && !known.is_empty() {
            known = say![if found.is_none() { "but " } else { "we know that " }, known];
        }
        let reason = match self.reason(step) {
            Some(reason) => {
                clauses.push(known);
                reason
            }
            None => match &step.argument {
                &Argument::Speaker { kind, truthful, .. } if step.clues.is_empty() => {
                    all_of(vec![known, self.habit(kind, truthful)])
                }
                _ => known,
            },
        };
        let is_difference = step.technique == Technique::ImpliedDifference
            && matches!(
                (&step.argument, &step.conclusions[..]),
                (Argument::Comparison { .. }, [_])
            );
        clauses.push(match (reason.is_empty(), found) {
            (true, Some(found)) if is_difference => {
                say!["so they are not the same ", &self.row, ": ", found]
            }
            (true, Some(found)) => say!["so ", found],
            (false, Some(found)) => {
                let so = if is_intricate(&reason) { ". So " } else { self.therefore(step) };
                say![reason, so, found]
            }
            (true, None) => "that is impossible".into(),
            (false, None) if step.technique == Technique::LastOneStanding => {
                say![reason, ", which leaves too few choices: a contradiction"]
            }
            (false, None) => say![reason, ": a contradiction"],
        });
        self.paragraph(clauses.into_iter().chain(clash))
    }

    /// Whether citing the clue already says all that the step concludes.
    fn is_mere_entry(&self, step: &Step, premises: &[Fact]) -> bool {
        let &[clue] = step.clues.as_slice() else { return false };
        let is_unworded = self.puzzle.clue(clue).wording().is_none();
        let claim = self.cited_claim(clue, step).0.filter(|_| is_unworded && premises.is_empty());
        let is_taken_as_true = self.puzzle.clue(clue).role() == Role::Plain
            || step.premises.contains(&Fact::Truth { clue, holds: true });
        let is_mark = |claim, truth| self.link(claim, truth).is_some();
        let is_marks = claim.as_ref().is_some_and(|claim| match compound(claim, true) {
            Some((Joint::And, parts)) => parts.iter().all(|&(part, truth)| is_mark(part, truth)),
            _ => is_mark(claim, true),
        });
        is_marks
            && is_taken_as_true
            && matches!(step.technique, Technique::DirectEntry | Technique::Testimony)
    }

    /// What the step concludes, or the fact that clashes with what is known.
    fn found(&self, step: &Step) -> Option<Sentence> {
        let facts = if step.is_contradiction() { step.clash.as_slice() } else { &step.conclusions };
        match (facts, step.clues.as_slice()) {
            ([], _) => None,
            (&[Fact::Truth { clue, holds }], &[cited]) if clue == cited => {
                let is_said = matches!(self.puzzle.clue(clue).role(), Role::Testimony(_));
                let name = if is_said { "that statement" } else { "that clue" };
                Some(say![SentencePiece::Clue(clue, name.into()), " is ", holds.to_string()])
            }
            _ => Some(all_of(self.fact_clauses(facts, Crosses::Shortest))),
        }
    }

    fn therefore(&self, step: &Step) -> &'static str {
        match step.technique {
            Technique::LastOneStanding if step.conclusions.len() == 1 => {
                ", which leaves one choice: "
            }
            Technique::TransitiveEitherOr | Technique::TransitivePair => ", so either way ",
            _ => ", so ",
        }
    }

    /// The `false clues` line, where the step rests on it.
    fn budget(&self, step: &Step) -> Option<Sentence> {
        let is_doubt = |fact: &Fact| matches!(*fact, Fact::Truth { clue, .. } if self.puzzle.clue(clue).role() == Role::Doubtful);
        let mut facts = step.premises.iter().chain(&step.conclusions);
        (step.clues.is_empty() && facts.any(is_doubt)).then_some(())?;
        let Bounds { min, max, .. } = self.puzzle.false_clues()?;
        let (bound, count) = match step.argument {
            _ if min == max => ("exactly", min),
            Argument::Limit { most: false, .. } => ("at least", min),
            _ => ("at most", max),
        };
        let verb = if count == 1 { "is" } else { "are" };
        Some(format!("{bound} {} of the doubtful clues {verb} false", number_word(count)).into())
    }

    /// The link between what is known and what follows, where a reader would miss it.
    fn reason(&self, step: &Step) -> Option<Sentence> {
        let nouns = |items: &[ItemId]| list(items.iter().map(|&item| self.item_noun(item)));
        let labels = |items: &[ItemId]| list(items.iter().map(|&item| self.value_label(item)));
        Some(match &step.argument {
            Argument::Disjoint { category, .. }
                if self.voice(*category).kind == ItemSort::Names =>
            {
                say!["no ", &self.row, " fits both"]
            }
            Argument::Disjoint { category, .. } => {
                say!["they have no ", &self.voice(*category).name, " in common"]
            }
            Argument::Anchor { anchor, items, .. } => {
                say![nouns(items), " are both measured from ", self.item_noun(*anchor)]
            }
            Argument::Set { items, values } if values.len() < items.len() => {
                let takers = join(items.iter().map(|&item| self.item_noun(item)), ", ", " or ");
                say!["either ", takers, " must take ", labels(values)]
            }
            Argument::Set { items, values } if step.technique == Technique::HiddenSet => {
                say!["that leaves only ", nouns(items), " for ", labels(values)]
            }
            Argument::Set { items, values } => {
                say!["between them, ", nouns(items), " use up ", labels(values)]
            }
            Argument::Predecessors { item, others, category, before } => {
                let voice = self.voice(*category);
                let side = match voice.is_lined_up {
                    true => {
                        if *before {
                            "to the left of".into()
                        } else {
                            "to the right of".into()
                        }
                    }
                    false => {
                        let side = self.directions(*category, Ruler::Numbers)[usize::from(!before)];
                        format!("{side} than that of")
                    }
                };
                let room = format!(" each need a different {} {side} ", voice.name);
                say![nouns(others), room, self.item_noun(*item)]
            }
            Argument::Block { items, others, .. } => {
                let beside = match others.is_empty() {
                    true => Sentence::new(),
                    false => say![", and must leave room for ", nouns(others)],
                };
                say![nouns(items), " stand at fixed distances", beside]
            }
            Argument::Loop { rows, .. } if rows.len() == 1 => {
                "a link to itself would be a loop".into()
            }
            Argument::Loop { rows, .. } => {
                let (first, last) = (self.item_noun(*rows.first()?), self.item_noun(*rows.last()?));
                say!["a link from ", last, " back to ", first, " would close a loop"]
            }
            Argument::Limit { .. } if step.is_contradiction() || step.premises.is_empty() => {
                return None;
            }
            Argument::Limit { most: true, .. } => "that reaches the limit".into(),
            Argument::Limit { most: false, .. } => "that leaves only just enough".into(),
            Argument::Liars(cases) => self.corroborated(cases),
            _ if matches!(step.technique, Technique::SameOrOpposite | Technique::ClueCheck) => {
                self.dependence(step)?
            }
            _ if step.technique == Technique::SelfReference => self.unsayable(step)?,
            _ => return None,
        })
    }

    fn value_label(&self, item: ItemId) -> Sentence {
        if self.puzzle.stands_for(item) == item { self.label(item) } else { self.slot(item) }
    }

    /// "every person who is a knight always tells the truth".
    pub(super) fn habit(&self, kind: ItemId, is_truthful: bool) -> Sentence {
        let habit = if is_truthful { " always tells the truth" } else { " always lies" };
        if self.puzzle.as_row(kind).is_some() {
            return say![self.item_noun(kind), habit];
        }
        let predicate = self.attribute(kind, self.slot(kind), true, true);
        say!["every ", &self.row, " ", &self.who, " ", predicate, habit]
    }
}
