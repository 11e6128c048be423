//! Results as JSON, in the forms that the command and JavaScript share.

mod names;

use serde_json::{Map, Value, json};

use crate::variables::{self, Model};
use crate::{AnyPuzzle, Certificate, Diagnosis, Error, Grade, Narration, Step, Suggestion};
use crate::{ToText, Verdict, Wording};
pub use names::{Names, plain};

impl Names<'_> {
    /// Each as by [`Self::step`].
    pub fn steps(&self, steps: &[Step], words: &Narration<'_, AnyPuzzle>) -> Result<Value, Error> {
        steps.iter().map(|step| self.step(step, words)).collect()
    }

    /// A step, with its sentence and the steps within it.
    pub fn step(&self, step: &Step, words: &Narration<'_, AnyPuzzle>) -> Result<Value, Error> {
        Ok(json!({
            "technique": step.technique.as_str(),
            "text": words.step(step)?.to_string(),
            "clues": self.clues(&step.clues),
            "premises": self.marks(&step.premises),
            "marks": self.marks(&step.conclusions),
            "uses": step.uses,
            "substeps": self.steps(&step.substeps, words)?,
        }))
    }

    /// The diagnosis of a grid.
    pub fn diagnosis(&self, it: &Diagnosis) -> Value {
        let suggested = |all: &[Suggestion]| -> Value {
            let one =
                |it: &Suggestion| json!({"clue": it.expr.to_text_lossy(), "text": it.english});
            all.iter().map(one).collect()
        };
        let repairs = it
            .repairs
            .iter()
            .map(|repair| json!({"clues": self.clues(&repair.clues), "unique": repair.unique}));
        let sticking = it.sticking.as_ref().map(|sticking| {
        json!({"level": sticking.level.as_str(), "suggestions": suggested(&sticking.suggestions)})
    });
        json!({
            "status": it.status.as_str(),
            "text": it.to_string(),
            "solution": it.solution.as_ref().map(|it| self.rows(it)),
            "other": it.other.as_ref().map(|it| self.rows(it)),
            "conflict": self.clues(&it.conflict),
            "repairs": repairs.collect::<Value>(),
            "more_repairs": it.more_repairs,
            "settled": self.marks(&it.settled),
            "differences": self.marks(&it.differences),
            "suggestions": suggested(&it.suggestions),
            "redundant": self.clues(&it.redundant),
            "sufficient": self.clues(&it.sufficient),
            "allows_intended": it.allows_intended,
            "broken": self.clues(&it.broken),
            "sticking": sticking,
        })
    }

    /// The diagnosis of a model.
    pub fn model_diagnosis(&self, it: &variables::Diagnosis, model: &Model) -> Value {
        json!({
            "status": it.status.as_str(),
            "text": it.to_string(),
            "conflict": self.clues(&it.conflict),
            "culprits": self.clues(&it.culprits),
            "differences": it.differences.iter().map(|&id| model.name(id)).collect::<Value>(),
            "redundant": self.clues(&it.redundant),
        })
    }
}

/// A grade, with the count of each technique under its name.
pub fn grade(grade: &Grade) -> Value {
    let techniques = grade.techniques.iter().map(|(it, count)| (it.to_string(), json!(count)));
    json!({
        "level": grade.level.as_str(),
        "techniques": techniques.collect::<Map<_, _>>(),
        "suppositions": grade.suppositions,
        "depth": grade.depth,
        "score": grade.score,
    })
}

/// What checking this certificate found.
pub fn verdict(certificate: &Certificate, verdict: &Verdict) -> Value {
    json!({
        "verdict": verdict.as_str(),
        "claim": certificate.claim.as_str(),
        "reason": verdict.rejection().map(ToString::to_string),
        "obligations": verdict.obligations().iter().map(ToString::to_string).collect::<Value>(),
    })
}

/// The marks that this reply got.
#[cfg(feature = "english")]
pub fn judgement(found: &crate::reply::Judgement, reply: &str) -> Value {
    let claim = |claim: &crate::reply::Claim| {
        json!({
            "text": claim.text,
            "line": claim.line_in(reply),
            "statement": claim.statement.to_text_lossy(),
            "follows": claim.follows,
            "frequency": claim.frequency.as_str(),
            "thinking": claim.thinking,
        })
    };
    json!({
        "readable": found.readable,
        "right": found.right,
        "credit": found.credit,
        "claims": found.claims.iter().map(claim).collect::<Value>(),
    })
}
