//! A round table whose seats the text does not tell apart, so that its rotations are one seating.

use super::assemble::Gathered;
use crate::english::words::sentences;
use crate::english::words::token::{Token, tokens_of};
use crate::{CategoryId, ClueHead, Draft, Expr, ExprKind};

/// The label of the clue that says whom the seats are counted from.
pub(crate) const START: &str = "start";

/// Whether it would come to something else if all moved on by one seat.
pub(crate) fn tells_seats_apart(expr: &Expr, circle: &str) -> bool {
    let (is_own, skipped) = match expr.kind() {
        ExprKind::Call(name, _) if name == "gap" || name == "offset" => (false, 1),
        ExprKind::Call(name, _) | ExprKind::Name(name) | ExprKind::Item(name, _) => {
            (name == circle, 0)
        }
        _ => (false, 0),
    };
    is_own || expr.children().skip(skipped).any(|it| tells_seats_apart(it, circle))
}

/// Whether nothing but the clue `start` tells the seats apart.
pub(crate) fn turns_freely(draft: &Draft, circle: &str) -> bool {
    let asked = draft.questions.iter().flat_map(|it| it.parts());
    let is_start = |head: &ClueHead| matches!(head, ClueHead::Plain(label) if **label == *START);
    let stated = draft.clues.iter().filter(|it| !is_start(&it.head)).map(|it| &it.statement);
    let defined = draft.definitions.iter().map(|it| &it.body);
    draft.objective.is_none()
        && !stated.chain(asked).chain(defined).any(|it| tells_seats_apart(it, circle))
}

/// Whether the sentence speaks of rotations, and does not say that they are one seating.
fn tells_rotations_apart(sentence: &[Token]) -> bool {
    let says = |words| sentence.iter().any(|it| it.is(words));
    let are_one = says("ignore ignored ignoring up same equivalent identical once")
        || sentence.windows(2).any(|it| it[0].is("as") && it[1].is("one"));
    says("rotation rotations") && !are_one
}

impl Gathered<'_> {
    /// Counts the seats of such a table from the first in the list of people.
    pub(super) fn start_circle(&mut self) -> Option<()> {
        let puzzle = &self.scene.puzzle;
        let circle =
            self.scene.implied.iter().map(|&it| &puzzle[it]).find(|it| it.is_circular())?;
        let people = &puzzle[self.scene.people().next().unwrap_or(CategoryId::ROWS)];
        let (seat, first) = (circle.items().next()?, people.items().next()?);
        let draft = self.draft(&self.entries).0;
        let mut story = tokens_of(&draft.story.join(" "));
        sentences::drop_abbreviating_stops(&mut story, &[]);
        let is_numbered = story.iter().any(|it| it.is("numbered distinguishable"))
            || sentences::split(&story).into_iter().any(tells_rotations_apart);
        if !self.faults.is_empty()
            || self.entries.is_empty()
            || is_numbered
            || !turns_freely(&draft, circle.name())
        {
            return None;
        }
        let wording = format!("{} is in {} 1.", puzzle[first].name(), circle.name().to_lowercase());
        let note = format!(
            "the circle starts at {}, so that its rotations count as one",
            puzzle[first].name()
        );
        self.state(puzzle.item_expr(first).is(puzzle.item_expr(seat)), wording, 0..0, note);
        self.entries.last_mut()?.label = START.into();
        Some(())
    }
}
