//! The marks to start from and the clues to keep.

use clap::Args;
use logigrid::{AnyOptions, Expr, ExprKind, FaultKind, Kind, MarkSide, NamedMark, Op};

use crate::exit::Failure;
use crate::session::Job;

#[derive(Debug, Args)]
pub(crate) struct Scope {
    /// Start from this mark: "Amy is cat", "Amy is not Pet[dog]", or of two cells "r1c1 is r1c2"
    #[arg(long, value_name = "MARK")]
    given: Vec<String>,
    /// Keep only the clues with these labels
    #[arg(long, value_name = "LABELS", value_delimiter = ',')]
    clues: Option<Vec<String>>,
}

impl Scope {
    pub(crate) fn options(&self, job: &Job) -> Result<AnyOptions, Failure> {
        let mut given = Vec::new();
        for text in &self.given {
            given.push(job.puzzle.find_mark(&named_mark(text).ok_or_else(|| not_a_mark(text))?)?);
        }
        let options = AnyOptions::from(job.limits.clone()).given(given);
        let Some(labels) = &self.clues else { return Ok(options) };
        let puzzle = job.puzzle.grid("--clues")?;
        let labels = labels.iter().map(|label| label.trim()).filter(|label| !label.is_empty());
        let clues = labels.map(|label| puzzle.find_clue(label));
        Ok(options.clues(clues.collect::<Result<Vec<_>, _>>()?))
    }
}

fn not_a_mark(text: &str) -> Failure {
    let examples = "`Amy is cat`, `Amy is not Drink[iced tea]` or `r1c1 is r1c2`";
    Failure::new(FaultKind::Argument, format!("`{text}` is not a mark; write it like {examples}"))
}

/// Reads `a is b` or `a is not b`.
fn named_mark(text: &str) -> Option<NamedMark> {
    let side = |side: &Expr| -> Option<MarkSide> {
        match side.kind() {
            ExprKind::Name(name) => Some(name.as_str().into()),
            ExprKind::Number(number) => Some((*number).into()),
            ExprKind::Item(category, name) => Some((category.as_str(), name.as_str()).into()),
            _ => None,
        }
    };
    match logigrid::parse_expr(text).ok()?.kind() {
        ExprKind::Op(op @ (Op::Is | Op::IsNot), sides) => {
            Some(NamedMark::new(side(sides.first()?)?, side(sides.get(1)?)?, *op == Op::Is))
        }
        _ => None,
    }
}
