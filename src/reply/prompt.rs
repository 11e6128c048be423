//! A puzzle as it is put to a language model.

use super::rotations::start_of;
use crate::{AnswerSort, Category, CategoryId, Puzzle, QuestionDraft, printable};

/// What stands in the place of each answer. It names no item, so an echo earns nothing.
const GAP: &str = "___";

/// The puzzle in its own language, with an English instruction on the form of the answer that
/// [`super::judge`] reads.
pub fn to_prompt(puzzle: &Puzzle) -> String {
    let questions = &puzzle.draft().questions;
    let (form, template) =
        if questions.is_empty() { grid(puzzle) } else { asked(puzzle, questions) };
    format!(
        "{}\nReason as you like. Then give one answer, at the end and in the form below. {form}\n\n<answer>\n{template}\n</answer>\n",
        crate::english::printed(puzzle)
    )
}

fn grid(puzzle: &Puzzle) -> (String, String) {
    let (rows, others) = (&puzzle[CategoryId::ROWS], &puzzle.categories()[1..]);
    let quoted = |name: &str| serde_json::Value::from(name).to_string();
    let lines = rows.items().map(|row| {
        let taken = others.iter().filter(|it| it.items_per_row(row.index()).max > 0);
        let cells = taken.map(|category| {
            let gap = if category.is_several() { format!("[\"{GAP}\"]") } else { quoted(GAP) };
            format!("{}: {gap}", quoted(category.name()))
        });
        format!("  {}: {{{}}}", quoted(puzzle[row].name()), cells.collect::<Vec<_>>().join(", "))
    });
    let may_be_empty = |category: &Category| {
        let mut bounds = (0..puzzle.row_count()).map(|row| category.items_per_row(row));
        !category.is_several() && bounds.any(|bounds| bounds.min == 0 && bounds.max > 0)
    };
    let mut form = format!("It is JSON. Replace each {GAP} by one item, spelled as it is listed.");
    if start_of(puzzle).is_some() {
        form += " Count the seats clockwise. Everyone faces the centre.";
    }
    if others.iter().any(Category::is_several) {
        form += " A list takes all the items that belong there, and may be empty.";
    }
    if others.iter().any(may_be_empty) {
        form += " Write null, without quotes, where there is no item.";
    }
    (form, format!("{{\n{}\n}}", lines.collect::<Vec<_>>().join(",\n")))
}

fn asked(puzzle: &Puzzle, questions: &[QuestionDraft]) -> (String, String) {
    let wanted = |question: &QuestionDraft| match puzzle.answer_sort(question) {
        Ok(AnswerSort::Choice) => "the label of the right choice".into(),
        Ok(AnswerSort::Truth) => "yes or no".into(),
        Ok(AnswerSort::Item(category)) => {
            format!("one item of {}, or none if it has none", printable(puzzle[category].name()))
        }
        Ok(AnswerSort::Items(_)) => "a JSON list of their names, which may be empty".into(),
        _ => "a number, or none if it has none".to_owned(),
    };
    let (mut form, template) = match questions {
        [only] => (format!("Replace {GAP} by {}.", wanted(only)), GAP.into()),
        _ => {
            let each =
                (1..).zip(questions).map(|(at, it)| format!(" For {at}, write {}.", wanted(it)));
            let lines: Vec<_> = (1..=questions.len()).map(|at| format!("{at}. {GAP}")).collect();
            let form =
                format!("It has a line for each question, in order.{}", each.collect::<String>());
            (form, lines.join("\n"))
        }
    };
    if questions.iter().any(|question| question.choices.is_empty()) {
        form += " Write unknown where the clues allow more than one answer.";
    }
    if questions.iter().any(|it| it.choices.is_empty() && it.supposing.is_some()) {
        form += " Write impossible where they rule out what a question supposes.";
    }
    (form, template)
}
