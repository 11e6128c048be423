//! Whether more of a count is better, or fewer.

use super::{Listed, Scene};
use crate::english::words::lexicon::{PENALTY, SCORE};
use crate::english::words::senses::Way;
use crate::english::words::token::Token;
use crate::{CategoryId, ItemDraft};

/// Whether the text speaks of golf, and not just as one hobby or car among others.
pub(crate) fn has_golf(source: &str, lists: &[Listed]) -> bool {
    let is_golf = |item: &&ItemDraft| item.name.to_lowercase().contains("golf");
    let mixed =
        lists.iter().map(|it| &it.category.items).filter(|it| !it.iter().all(|it| is_golf(&it)));
    let items = mixed.flatten().filter(is_golf);
    items
        .fold(source.to_lowercase(), |text, it| text.replace(&it.name.to_lowercase(), ""))
        .contains("golf")
}

impl Scene {
    /// Whether to be better, or ahead, is to have fewer of this count. `None` if it may be either.
    pub(crate) fn least_wins(&self, category: CategoryId, way: Way) -> Option<bool> {
        const EARNED: &str =
            "earned won gained awarded collected obtained achieved cast given total result results";
        let name = self.usage.name(category);
        let is_named = |class| name.iter().any(|word| word.has(class));
        let stated = self.scales[category.index()].as_ref().and_then(|it| it.least_wins);
        // "Goals this season" are goals, but "goals let in" and "dropped points" are not.
        let own = name.iter().take_while(|it| !it.is("( in for at on out per this today"));
        let own: Vec<_> = own.filter(|it| !it.is(EARNED)).collect();
        let is_hinted = |it: &&Token| way.sense.is_hinted_by(&it.stem);
        let is_merit = way.is("behind")
            || own.last().is_some_and(is_hinted)
                && own
                    .iter()
                    .all(|it| !it.is_past() || it.is("speed combined weighted") || is_hinted(it));
        let is_golf_score =
            name.iter().any(|it| it.has(SCORE) || it.is("shots putts total totals"));
        stated.or(match &self.conventions.least_wins {
            _ if name.last().is_some_and(|word| word.has(PENALTY)) => Some(true),
            _ if is_named(PENALTY) || name.iter().any(|it| it.stem.starts_with("penalt")) => None,
            Some((least, Some(noun))) if self.usage.is_name_of(category, noun) => Some(*least),
            Some((least, None)) if is_named(SCORE) => Some(*least),
            // This may be what it speaks of, by another name.
            Some((true, noun)) if noun.as_ref().is_none_or(|it| !self.usage.is_label(it)) => None,
            _ if self.conventions.has_golf && is_golf_score => None,
            _ => is_merit.then_some(false),
        })
    }
}
