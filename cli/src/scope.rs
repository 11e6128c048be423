//! The marks to start from and the clues to keep.

use clap::Args;
use logigrid::tiling::{Cell, Dominosa};
use logigrid::{Expr, ExprKind, FaultKind, ItemId, Limits, Mark, Op, Options, Puzzle, variables};

use crate::exit::Failure;

#[derive(Debug, Args)]
pub(crate) struct Scope {
    /// Start from this mark: "Amy is cat", "Amy is not Pet[dog]", or in a Dominosa "r1c1 is r1c2"
    #[arg(long, value_name = "MARK")]
    given: Vec<String>,
    /// Keep only the clues with these labels
    #[arg(long, value_name = "LABELS", value_delimiter = ',')]
    clues: Option<Vec<String>>,
}

impl Scope {
    pub(crate) fn of_grid(&self, puzzle: &Puzzle, limits: Limits) -> Result<Options, Failure> {
        let given = self.given.iter().map(|text| grid_mark(puzzle, text));
        let options = Options::from(limits).given(given.collect::<Result<Vec<_>, _>>()?);
        let Some(labels) = &self.clues else { return Ok(options) };
        let labels = labels.iter().map(|label| label.trim()).filter(|label| !label.is_empty());
        let clues = labels.map(|label| puzzle.find_clue(label));
        Ok(options.clues(clues.collect::<Result<Vec<_>, _>>()?))
    }

    pub(crate) fn of_dominosa(
        &self,
        puzzle: &Dominosa,
        limits: Limits,
    ) -> Result<variables::Options, Failure> {
        if self.clues.is_some() {
            return Err(Failure::new(FaultKind::Argument, "a Dominosa has no clues; drop --clues"));
        }
        let given = self.given.iter().map(|text| dominosa_mark(puzzle, text));
        Ok(variables::Options::from(limits).given(given.collect::<Result<Vec<_>, _>>()?))
    }
}

fn not_a_mark(text: &str, example: &str) -> Failure {
    Failure::new(FaultKind::Argument, format!("`{text}` is not a mark; write it like {example}"))
}

/// The two sides of `a is b` or `a is not b`, and whether they are together.
fn sides(text: &str) -> Option<(Expr, Expr, bool)> {
    match logigrid::parse_expr(text).ok()?.kind() {
        ExprKind::Op(op @ (Op::Is | Op::IsNot), sides) => {
            Some((sides.first()?.clone(), sides.get(1)?.clone(), *op == Op::Is))
        }
        _ => None,
    }
}

pub(crate) fn grid_mark(puzzle: &Puzzle, text: &str) -> Result<Mark, Failure> {
    let refusal = || not_a_mark(text, "`Amy is cat` or `Amy is not Drink[iced tea]`");
    let item = |side: Expr| -> Result<ItemId, Failure> {
        Ok(match side.kind() {
            ExprKind::Name(name) => puzzle.find_item(name)?,
            ExprKind::Number(number) => puzzle.find_item(&number.to_string())?,
            ExprKind::Item(category, name) => puzzle.find_item_in(category, name)?,
            _ => return Err(refusal()),
        })
    };
    let (a, b, together) = sides(text).ok_or_else(refusal)?;
    Ok(Mark::new(item(a)?, item(b)?, together))
}

fn dominosa_mark(puzzle: &Dominosa, text: &str) -> Result<variables::Mark, Failure> {
    let cell = |side: Expr| -> Option<Cell> {
        let ExprKind::Name(name) = side.kind() else { return None };
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        index(row).zip(index(column))
    };
    let mark = sides(text).and_then(|(a, b, placed)| Some(((cell(a)?, cell(b)?), placed)));
    let (tile, placed) =
        mark.ok_or_else(|| not_a_mark(text, "`r1c1 is r1c2` or `r1c1 is not r2c1`"))?;
    Ok(puzzle.mark(tile, placed)?)
}
