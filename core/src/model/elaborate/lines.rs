//! Checks every line but the categories, each on its own, so that all faults are found at once.

use std::sync::Arc;

use super::calls::BUILT_IN;
use super::terms::{Elaborator, Env};
use super::{Checked, MOST_FAULTS, categories, names, placed};
use crate::base::hash::FastMap;
use crate::base::{About, Error, Fault, FaultKind, Name, Span};
use crate::model::clue::CheckedClue;
use crate::model::formula::{Body, Statement};
use crate::model::{
    CategoryId, ClueHead, ClueId, Expr, ExprKind, ItemId, Puzzle, QuestionDraft, Role, phrase,
};

struct Faults<'a>(&'a mut Vec<Fault>);

impl Faults<'_> {
    #[inline]
    fn is_full(&self) -> bool {
        self.0.len() >= MOST_FAULTS
    }

    /// Elaborates one line, unless so much is wrong already that it would be of no use.
    #[inline]
    fn line<'p, T>(
        &mut self,
        elaborator: &mut Elaborator<'p>,
        expr: &Expr,
        elaborate: impl FnOnce(&mut Elaborator<'p>, &Expr) -> Checked<T>,
        span: Span,
        part: impl Fn() -> String,
    ) -> Option<T> {
        let is_tried = !self.is_full() && !elaborator.is_spent();
        let found =
            is_tried.then(|| self.keep(elaborator.checked(expr, elaborate), span, part)).flatten();
        if found.is_none() && may_read_truth(elaborator.puzzle, expr) {
            (elaborator.reads_doubtful, elaborator.reads_testimony) = (true, true);
        }
        found
    }

    #[inline]
    fn keep<T>(
        &mut self,
        result: Result<T, Error>,
        span: Span,
        part: impl Fn() -> String,
    ) -> Option<T> {
        let error = match result {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        for fault in error.faults() {
            let span = if fault.span.range().is_empty() { span } else { fault.span };
            self.0.push(fault.clone().at(span).within(part()));
        }
        None
    }

    fn add(&mut self, kind: FaultKind, span: Span, part: String, message: impl Into<String>) {
        self.0.push(Fault::new(kind, message).at(span).within(part));
    }
}

pub(super) fn add_all(puzzle: &mut Puzzle, faults: &mut Vec<Fault>) {
    phrase::check(&puzzle.draft().phrases, puzzle, faults);
    let faults = &mut Faults(faults);
    check_declarations(puzzle, faults);
    settle_rows(puzzle, faults);
    add_labels(puzzle, faults);

    let draft = puzzle.draft();
    let mut elaborator = Elaborator::new(puzzle);
    let mut bodies = Vec::with_capacity(draft.clues.len());
    for (stated, clue) in draft.clues.iter().zip(puzzle.clues()) {
        let body =
            |elaborator: &mut Elaborator<'_>, expr: &Expr| elaborator.body(expr, clue.role());
        let part = || format!("clue {}", clue.label());
        bodies.extend(faults.line(&mut elaborator, &stated.statement, body, stated.span, part));
    }
    for question in &draft.questions {
        check_question(&mut elaborator, question, faults);
    }
    let objective = draft.objective.as_ref().and_then(|(direction, expr)| {
        let part = || "objective".into();
        Some((
            *direction,
            faults.line(&mut elaborator, expr, Elaborator::measure, expr.span(), part)?,
        ))
    });
    check_truth_is_constrained(puzzle, &elaborator, faults);
    let truthful = honest_items(&mut elaborator, &draft.truthful, &[], "truthful", faults);
    let lying = honest_items(&mut elaborator, &draft.lying, &truthful, "lying", faults);

    let parts = Arc::make_mut(&mut puzzle.0);
    parts.clues.iter_mut().zip(bodies).for_each(|(clue, body)| clue.body = body);
    (parts.objective, parts.truthful, parts.lying) = (objective, truthful, lying);
}

fn check_question(
    elaborator: &mut Elaborator<'_>,
    question: &QuestionDraft,
    faults: &mut Faults<'_>,
) {
    let (span, place) = (question.span, || "ask".into());
    faults.keep(question.check_form().map_err(Error::from), span, place);
    if let Some(expr) = &question.supposing {
        faults.line(elaborator, expr, |it, expr| it.statement(expr, &Env::Top), span, place);
    }
    let choices = question.choices.iter().map(|choice| (&choice.statement, true));
    for (expr, is_choice) in question.asks.iter().map(|asks| (asks, false)).chain(choices) {
        faults.line(elaborator, expr, |it, expr| it.part(expr, is_choice, &[]), span, place);
    }
}

/// Whether a line that has a fault may have been meant to use `holds`, `lies` or `truths`.
fn may_read_truth(puzzle: &Puzzle, expr: &Expr) -> bool {
    let is_harmless = |name: &Name| {
        puzzle.category_by_name(name).is_some()
            || BUILT_IN.contains(&name.as_str())
                && !matches!(name.as_str(), "holds" | "lies" | "truths")
    };
    matches!(expr.kind(), ExprKind::Call(name, _) if !is_harmless(name))
        || expr.children().any(|child| may_read_truth(puzzle, child))
}

fn check_declarations(puzzle: &Puzzle, faults: &mut Faults<'_>) {
    let draft = puzzle.draft();
    let mut taken: FastMap<(&Name, bool), ()> = FastMap::default();
    let lists = draft.lists.iter().map(|list| (&list.name, list.span, false));
    for (name, span, is_definition) in
        lists.chain(draft.definitions.iter().map(|found| (&found.name, found.span, true)))
    {
        let part = format!("{} {name}", if is_definition { "definition" } else { "list" });
        if let Err(message) = categories::check_name(name) {
            faults.add(FaultKind::Syntax, span, part, message);
        } else if taken.insert((name, is_definition), ()).is_some()
            || puzzle.category_by_name(name).is_some()
        {
            faults.add(
                FaultKind::Duplicate,
                span,
                part,
                format!("the name `{name}` is already taken; rename one"),
            );
        }
    }
    let mut elaborator = Elaborator::new(puzzle);
    for list in &draft.lists {
        let members = Expr::new(ExprKind::List(list.items.clone())).at(list.span);
        let part = || format!("list {}", list.name);
        faults.line(&mut elaborator, &members, Elaborator::items, list.span, part);
    }
    for (index, definition) in draft.definitions.iter().enumerate() {
        if faults.is_full() {
            return;
        }
        let found = names::check_definition(puzzle, index);
        let result = if found.is_empty() { Ok(()) } else { Err(Error::Invalid(found)) };
        faults.keep(result, definition.span, || format!("definition {}", definition.name));
    }
}

/// Reads each `for` option, which needs the lists, and then checks that the sizes fit.
fn settle_rows(puzzle: &mut Puzzle, faults: &mut Faults<'_>) {
    for id in (1..puzzle.categories().len()).map(CategoryId::new) {
        let stated = &puzzle.draft().categories[id.index()];
        let (span, name) = (stated.span, stated.name.clone());
        let part = || format!("category {name}");
        if let Some(list) = &stated.rows {
            let rows = Elaborator::new(puzzle)
                .checked(list, |elaborator, expr| taking_part(elaborator, expr));
            let Some(rows) = faults.keep(rows, span, part) else { continue };
            categories::restrict_rows(puzzle, id, &rows);
        }
        if let Err(message) = categories::check_fit(puzzle, &puzzle[id]) {
            faults.add(FaultKind::Shape, span, part(), message);
        }
    }
}

fn taking_part(elaborator: &mut Elaborator<'_>, list: &Expr) -> Checked<Vec<ItemId>> {
    let (items, puzzle) = (elaborator.items(list)?, elaborator.puzzle);
    if let Some(&other) = items.iter().find(|&&item| puzzle.as_row(item).is_none()) {
        let (other, first) = (puzzle[other].name(), puzzle[CategoryId::ROWS].name());
        let message =
            format!("`for` takes rows, and `{other}` is not one; list items of `{first}`");
        return Err(placed(Fault::new(FaultKind::Type, message).about(About::Rows), list));
    }
    Ok(items)
}

/// Gives each clue its label and role, which `holds` and `lies` need before any is elaborated.
fn add_labels(puzzle: &mut Puzzle, faults: &mut Faults<'_>) {
    let count = puzzle.draft().clues.len();
    let mut labels: FastMap<Name, ClueId> =
        FastMap::with_capacity_and_hasher(count, Default::default());
    let mut spoken: FastMap<Name, usize> = FastMap::default();
    let mut clues = Vec::with_capacity(count);
    let mut elaborator = Elaborator::new(puzzle);
    for (index, stated) in puzzle.draft().clues.iter().enumerate() {
        let (label, role) = match &stated.head {
            ClueHead::Plain(label) => (label.clone(), Role::Plain),
            ClueHead::Doubtful(label) => (label.clone(), Role::Doubtful),
            ClueHead::Says(expr) => {
                let part = || "testimony".into();
                let speaker =
                    faults.line(&mut elaborator, expr, Elaborator::speaker, stated.span, part);
                let name =
                    speaker.map_or_else(|| "?".into(), |speaker| puzzle[speaker].name.clone());
                let turn = *spoken.entry(name.clone()).and_modify(|turn| *turn += 1).or_insert(1);
                let label = if turn == 1 { name } else { format!("{name}#{turn}").into() };
                (label, Role::Testimony(speaker.unwrap_or(ItemId::new(0))))
            }
        };
        let part = || format!("clue {label}");
        if !matches!(role, Role::Testimony(_)) && !is_label(&label) {
            faults.add(
                FaultKind::Syntax,
                stated.span,
                part(),
                "a label is letters and digits only, as in `7` or `8a`",
            );
        }
        if let Some(earlier) = labels.insert(label.clone(), ClueId::new(index)) {
            let says = |index: usize| matches!(puzzle.draft().clues[index].head, ClueHead::Says(_));
            let cure = if says(index) || says(earlier.index()) {
                "testimony takes its speaker's name, so give the other clue another"
            } else {
                "give this clue another"
            };
            faults.add(
                FaultKind::Duplicate,
                stated.span,
                part(),
                format!("the label `{label}` is used twice; {cure}"),
            );
        }
        clues.push(CheckedClue { label, role, body: Body::Statement(Statement::Constant(true)) });
    }
    let parts = Arc::make_mut(&mut puzzle.0);
    (parts.labels, parts.clues) = (labels, clues);
}

fn is_label(label: &Name) -> bool {
    !label.utf8().is_empty()
        && (label.utf8().iter().all(u8::is_ascii_alphanumeric)
            || label.chars().all(char::is_alphanumeric))
}

fn honest_items(
    elaborator: &mut Elaborator<'_>,
    stated: &[Expr],
    opposite: &[ItemId],
    line: &str,
    faults: &mut Faults<'_>,
) -> Vec<ItemId> {
    let mut items = Vec::new();
    for expr in stated {
        let item = faults.line(elaborator, expr, Elaborator::item, expr.span(), || line.into());
        if item.is_some_and(|item| opposite.contains(&item)) {
            faults.add(
                FaultKind::Duplicate,
                expr.span(),
                line.into(),
                "this item is both `truthful` and `lying`; keep one",
            );
        }
        items.extend(item);
    }
    items
}

fn check_truth_is_constrained(
    puzzle: &Puzzle,
    elaborator: &Elaborator<'_>,
    faults: &mut Faults<'_>,
) {
    let draft = puzzle.draft();
    let mut report = |clue: crate::model::Clue<'_>, message: &str| {
        let span = draft.clues[clue.id().index()].span;
        faults.add(FaultKind::Unconstrained, span, format!("clue {}", clue.label()), message);
    };
    let mut doubtful = puzzle.clues().filter(|clue| clue.role() == Role::Doubtful);
    let doubtful_count = doubtful.clone().count();
    if let Some(clue) =
        doubtful.next().filter(|_| draft.false_clues.is_none() && !elaborator.reads_doubtful)
    {
        report(
            clue,
            "this clue may be false, and nothing says how many are; add a line such as `false clues: 1`, or end its label with `.`",
        );
    }
    let honesty_is_stated =
        !draft.truthful.is_empty() || !draft.lying.is_empty() || elaborator.reads_testimony;
    if let Some(clue) = puzzle
        .clues()
        .find(|clue| matches!(clue.role(), Role::Testimony(_)))
        .filter(|_| !honesty_is_stated)
    {
        report(
            clue,
            "nothing says who tells the truth; add a `truthful:` or `lying:` line, or a clue with `lies` or `truths`",
        );
    }
    if let Some(bounds) = draft.false_clues {
        let (min, max) = (bounds.min, bounds.max);
        let message = if min > max {
            format!("`{min}..{max}` runs backwards; write `{max}..{min}`")
        } else if min > doubtful_count {
            format!(
                "{min} clues are to be false, but {doubtful_count} are doubtful; mark those that may be false with `?`, as in `7?`"
            )
        } else {
            return;
        };
        let fault = Fault::new(FaultKind::Shape, message).about(About::DoubtfulClues);
        faults.0.push(fault.at(bounds.span).within("false clues"));
    }
}
