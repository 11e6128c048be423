//! Steps as data: the command's form of one, and the fields that it leaves out.

use logigrid::results::Names;
use logigrid::{AnyPuzzle, Argument, Fact, HintStrength, Kind, Limits, Narration, Step};
use logigrid::{ToText, Wording};
use serde_json::{Value, json};

use super::wording::pieces;
use crate::Result;

/// The words and names of one puzzle.
pub(super) struct Teller<'p> {
    puzzle: &'p AnyPuzzle,
    pub(super) words: Narration<'p, AnyPuzzle>,
    pub(super) names: Names<'p>,
}

impl<'p> Teller<'p> {
    pub(super) fn of(puzzle: &'p AnyPuzzle) -> Self {
        Self { puzzle, words: puzzle.wording(), names: Names::of(puzzle) }
    }

    pub(super) fn main_steps(&self, steps: &[Step], limits: &Limits) -> Result {
        steps.iter().map(|it| limits.check().map(|()| self.main_step(it))?).collect()
    }

    /// A step that stands within no other.
    pub(super) fn main_step(&self, step: &Step) -> Result {
        let mut fields = self.step(step)?;
        fields["pieces"] = pieces(self.puzzle, &self.words.step(step)?);
        fields["folded"] = step.folded.iter().map(|it| self.step(it)).collect::<Result>()?;
        Ok(fields)
    }

    /// A step, with its words at each strength.
    pub(super) fn hint(&self, found: Option<Step>) -> Result {
        let Some(step) = &found else { return Ok(Value::Null) };
        let mut fields = self.main_step(step)?;
        for strength in [HintStrength::Look, HintStrength::Clue, HintStrength::Step] {
            fields["hints"][strength.as_str()] =
                self.words.hint(step, strength)?.to_string().into();
        }
        Ok(fields)
    }

    fn step(&self, step: &Step) -> Result {
        let mut fields = self.names.step(step, &self.words)?;
        self.complete(step, &mut fields)?;
        Ok(fields)
    }

    fn complete(&self, step: &Step, fields: &mut Value) -> Result<()> {
        let supposed = match step.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
            _ => None,
        };
        for (name, fact) in [("supposed", supposed), ("clash", step.clash)] {
            let told = |fact| self.names.mark(fact).map_or_else(|| self.fact(fact), Ok);
            fields[name] = fact.map_or(Ok(Value::Null), told)?;
        }
        for (name, facts) in [("given", &step.premises), ("found", &step.conclusions)] {
            let others = facts.iter().filter(|&&fact| self.names.mark(fact).is_none());
            fields[name] = others.map(|&fact| self.fact(fact)).collect::<Result>()?;
        }
        let parts =
            step.parts.iter().map(|it| json!([self.puzzle.clue_label(it.clue).ok(), it.index]));
        fields["parts"] = parts.collect();
        fields["level"] = step.technique.level().as_str().into();
        fields["is_routine"] = step.is_routine().into();
        fields["is_contradiction"] = step.conclusions.is_empty().into();
        for (at, inner) in step.substeps.iter().enumerate() {
            self.complete(inner, &mut fields["substeps"][at])?;
        }
        Ok(())
    }

    /// Something known that is no mark. Only a grid has such facts.
    fn fact(&self, fact: Fact) -> Result {
        let statement = self.puzzle.grid("a fact")?.fact_expr(fact)?.to_text_lossy();
        Ok(json!({"text": self.words.fact(fact)?.to_string(), "statement": statement}))
    }
}
