//! Building a puzzle by calls.
//!
//! A draft takes the lines of a puzzle, one call each, and `logigrid_draft_build` checks them by
//! the same code as text. A call that fails leaves the lines as they were.

use logigrid::{
    Bounds, CategoryDraft, ClueDraft, ClueHead, Definition, Direction, Draft, Error, FaultKind,
    ItemDraft, ListDraft, Name, Phrase,
};

use crate::expr::{Arena, logigrid_expr};
use crate::language::logigrid_language;
use crate::prelude::*;

/// A category's option: an item may go unused.
pub const LOGIGRID_SPARE: u32 = 1;
/// A category's option: an item may have any number of rows, or none.
pub const LOGIGRID_REPEATS: u32 = 2;
/// A category's option: a row may have no item.
pub const LOGIGRID_OPTIONAL: u32 = 4;
/// A category's option: a row may have any number of items, or none.
pub const LOGIGRID_SEVERAL: u32 = 8;
/// A category's option: the listed order is meaningful.
pub const LOGIGRID_ORDERED: u32 = 16;
/// A category's option: the listed order is meaningful, and its ends join.
pub const LOGIGRID_CIRCULAR: u32 = 32;

pub(crate) fn flags_of(category: &CategoryDraft) -> u32 {
    let flag = |set, flag| if set { flag } else { 0 };
    flag(category.spare, LOGIGRID_SPARE)
        | flag(category.repeats, LOGIGRID_REPEATS)
        | flag(category.optional, LOGIGRID_OPTIONAL)
        | flag(category.several, LOGIGRID_SEVERAL)
        | flag(category.ordered, LOGIGRID_ORDERED)
        | flag(category.circular, LOGIGRID_CIRCULAR)
}

fn with_flags(mut category: CategoryDraft, flags: u32) -> Result<CategoryDraft, Failure> {
    category.spare = flags & LOGIGRID_SPARE != 0;
    category.repeats = flags & LOGIGRID_REPEATS != 0;
    category.optional = flags & LOGIGRID_OPTIONAL != 0;
    category.several = flags & LOGIGRID_SEVERAL != 0;
    category.ordered = flags & LOGIGRID_ORDERED != 0;
    category.circular = flags & LOGIGRID_CIRCULAR != 0;
    if flags_of(&category) != flags {
        let message = format!("{flags} holds an unknown flag; use `LOGIGRID_SPARE` and its like");
        return Err(Failure::range(message));
    }
    Ok(category)
}

/// The lines of a puzzle that is being built.
#[derive(Default)]
pub struct logigrid_draft {
    pub(crate) lines: Draft,
    pub(crate) arena: Arena,
}

impl logigrid_draft {
    /// Its callers read their texts inside, so that every failure ends an expression's.
    fn edit(
        &mut self,
        body: impl FnOnce(&mut Draft, &Arena) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        body(&mut self.lines, &self.arena).inspect_err(|_| self.arena.forget_failure())
    }
}

fn names(texts: &[Text]) -> Result<Vec<Name>, Failure> {
    texts.iter().map(|text| text.get().map(Name::from)).collect()
}

pub(crate) fn category_named<'d>(
    lines: &'d mut Draft,
    name: &str,
) -> Result<&'d mut CategoryDraft, Error> {
    lines.categories.iter_mut().find(|category| category.name == name).ok_or_else(|| {
        Error::invalid(FaultKind::UnknownName, format!("no category `{name}`; add it first"))
    })
}

fn item_named<'d>(
    lines: &'d mut Draft,
    category: &str,
    name: &str,
) -> Result<&'d mut ItemDraft, Error> {
    category_named(lines, category)?.items.iter_mut().find(|item| item.name == name).ok_or_else(
        || {
            let message = format!("no {category} item `{name}`; spell it as in its category");
            Error::invalid(FaultKind::UnknownName, message)
        },
    )
}

fn push_clue(
    lines: &mut Draft,
    head: ClueHead,
    statement: logigrid::Expr,
    wording: Text,
) -> Result<(), Failure> {
    let mut clue = ClueDraft::new(head, statement);
    clue.wording = wording.optional()?.map(String::from);
    lines.clues.push(clue);
    Ok(())
}

exports!(
    /// Makes an empty draft.
    fn logigrid_draft_new(draft: Out<*mut logigrid_draft>) {
        give(logigrid_draft::default())
    }

    /// Makes a draft with all the lines of a puzzle, to add to.
    fn logigrid_puzzle_draft(puzzle: &logigrid_puzzle, draft: Out<*mut logigrid_draft>) {
        let lines = puzzle.inner.draft().clone();
        give(logigrid_draft { lines, arena: Arena::default() })
    }

    /// Frees a draft, and its expressions.
    fn logigrid_draft_free(draft: Box<logigrid_draft>);

    /// Checks the draft and makes its puzzle, or reports every fault. The draft stays as it is.
    fn logigrid_draft_build(draft: &logigrid_draft, puzzle: Out<*mut logigrid_puzzle>) {
        give(draft.lines.clone().build()?.into())
    }

    /// `title: ...`
    fn logigrid_draft_set_title(draft: &mut logigrid_draft, title: Text) {
        draft.edit(|lines, _| title.get().map(|title| lines.title = Some(title.into())))?;
    }

    /// `written in ...`
    fn logigrid_draft_set_language(draft: &mut logigrid_draft, language: &logigrid_language) {
        draft.edit(|lines, _| {
            lines.language = language.inner.clone();
            Ok(())
        })?;
    }

    /// `story: ...`
    fn logigrid_draft_add_story(draft: &mut logigrid_draft, paragraph: Text) {
        draft
            .edit(|lines, _| paragraph.get().map(|paragraph| lines.story.push(paragraph.into())))?;
    }

    /// `Name (options): a, b, c`. The items of the first category are the rows. `flags` is 0, or
    /// options such as `LOGIGRID_SPARE | LOGIGRID_ORDERED`.
    fn logigrid_draft_add_category(
        draft: &mut logigrid_draft,
        name: Text,
        items: Array<Text>,
        count: usize,
        flags: u32,
    ) {
        draft.edit(|lines, _| {
            let category = CategoryDraft::new(name.get()?, names(items.get(count)?)?);
            with_flags(category, flags).map(|category| lines.categories.push(category))
        })?;
    }

    /// `Name (options): of Source`, whose items each stand for a row.
    fn logigrid_draft_add_category_of(
        draft: &mut logigrid_draft,
        name: Text,
        source: Text,
        flags: u32,
    ) {
        draft.edit(|lines, _| {
            let mut category = CategoryDraft::new(name.get()?, Vec::<Name>::new());
            category.of = Some(source.get()?.into());
            with_flags(category, flags).map(|category| lines.categories.push(category))
        })?;
    }

    /// `for Suspects`: only these rows, a list or a list's name, have an item in the category.
    fn logigrid_draft_set_category_rows(
        draft: &mut logigrid_draft,
        category: Text,
        rows: Option<&logigrid_expr>,
    ) {
        draft.edit(|lines, arena| {
            category_named(lines, category.get()?)?.rows = Some(arena.get(rows)?);
            Ok(())
        })?;
    }

    /// `March = 3`, with the number as decimal text.
    fn logigrid_draft_set_item_number(
        draft: &mut logigrid_draft,
        category: Text,
        item: Text,
        number: Text,
    ) {
        draft.edit(|lines, _| {
            item_named(lines, category.get()?, item.get()?)?.number = Some(number.get()?.parse()?);
            Ok(())
        })?;
    }

    /// `Monday * 1..3`: how many rows an item has.
    fn logigrid_draft_set_item_rows(
        draft: &mut logigrid_draft,
        category: Text,
        item: Text,
        min: usize,
        max: usize,
    ) {
        draft.edit(|lines, _| {
            item_named(lines, category.get()?, item.get()?)?.rows = Some(Bounds::new(min, max));
            Ok(())
        })?;
    }

    /// `phrase Category role: text`
    fn logigrid_draft_add_phrase(
        draft: &mut logigrid_draft,
        category: Text,
        role: Text,
        text: Text,
    ) {
        draft.edit(|lines, _| {
            lines.phrases.push(Phrase::new(category.get()?, role.get()?, text.get()?));
            Ok(())
        })?;
    }

    /// `Staff = a, b, c`
    fn logigrid_draft_add_list(
        draft: &mut logigrid_draft,
        name: Text,
        items: Array<Option<&logigrid_expr>>,
        count: usize,
    ) {
        draft.edit(|lines, arena| {
            lines.lists.push(ListDraft::new(name.get()?, arena.all(items.get(count)?)?));
            Ok(())
        })?;
    }

    /// `define name(a, b): body | wording`. The body has each parameter as `logigrid_expr_variable`.
    /// `wording` may be null.
    fn logigrid_draft_add_definition(
        draft: &mut logigrid_draft,
        name: Text,
        parameters: Array<Text>,
        count: usize,
        body: Option<&logigrid_expr>,
        wording: Text,
    ) {
        draft.edit(|lines, arena| {
            let parameters = names(parameters.get(count)?)?;
            let mut definition = Definition::new(name.get()?, parameters, arena.get(body)?);
            definition.wording = wording.optional()?.map(String::from);
            lines.definitions.push(definition);
            Ok(())
        })?;
    }

    /// `7. statement | wording`. `wording` may be null.
    fn logigrid_draft_add_clue(
        draft: &mut logigrid_draft,
        label: Text,
        statement: Option<&logigrid_expr>,
        wording: Text,
    ) {
        draft.edit(|lines, arena| {
            push_clue(lines, ClueHead::Plain(label.get()?.into()), arena.get(statement)?, wording)
        })?;
    }

    /// `7? statement | wording`. `wording` may be null.
    fn logigrid_draft_add_doubtful_clue(
        draft: &mut logigrid_draft,
        label: Text,
        statement: Option<&logigrid_expr>,
        wording: Text,
    ) {
        draft.edit(|lines, arena| {
            push_clue(
                lines,
                ClueHead::Doubtful(label.get()?.into()),
                arena.get(statement)?,
                wording,
            )
        })?;
    }

    /// `Aria says: statement | wording`. `wording` may be null.
    fn logigrid_draft_add_testimony(
        draft: &mut logigrid_draft,
        speaker: Option<&logigrid_expr>,
        statement: Option<&logigrid_expr>,
        wording: Text,
    ) {
        draft.edit(|lines, arena| {
            push_clue(lines, ClueHead::Says(arena.get(speaker)?), arena.get(statement)?, wording)
        })?;
    }

    /// `false clues: 0..3`
    fn logigrid_draft_set_false_clues(draft: &mut logigrid_draft, min: usize, max: usize) {
        draft.edit(|lines, _| {
            lines.false_clues = Some(Bounds::new(min, max));
            Ok(())
        })?;
    }

    /// `truthful: innocent`
    fn logigrid_draft_add_truthful(draft: &mut logigrid_draft, item: Option<&logigrid_expr>) {
        draft.edit(|lines, arena| arena.get(item).map(|item| lines.truthful.push(item)))?;
    }

    /// `lying: knave`
    fn logigrid_draft_add_lying(draft: &mut logigrid_draft, item: Option<&logigrid_expr>) {
        draft.edit(|lines, arena| arena.get(item).map(|item| lines.lying.push(item)))?;
    }

    /// `ask: question`
    fn logigrid_draft_add_question(draft: &mut logigrid_draft, question: Option<&logigrid_expr>) {
        draft.edit(|lines, arena| {
            arena.get(question).map(|question| lines.questions.push(question.into()))
        })?;
    }

    /// A question from its text: an `ask` line with any supposition, wording and choices.
    fn logigrid_draft_add_question_text(draft: &mut logigrid_draft, text: &str) {
        let question = logigrid::parse_question(text)?;
        draft.edit(|lines, _| {
            lines.questions.push(question);
            Ok(())
        })?;
    }

    /// `maximize: number`, in place of any earlier objective.
    fn logigrid_draft_maximize(draft: &mut logigrid_draft, number: Option<&logigrid_expr>) {
        draft.edit(|lines, arena| {
            arena.get(number).map(|number| lines.objective = Some((Direction::Maximize, number)))
        })?;
    }

    /// `minimize: number`, in place of any earlier objective.
    fn logigrid_draft_minimize(draft: &mut logigrid_draft, number: Option<&logigrid_expr>) {
        draft.edit(|lines, arena| {
            arena.get(number).map(|number| lines.objective = Some((Direction::Minimize, number)))
        })?;
    }
);
