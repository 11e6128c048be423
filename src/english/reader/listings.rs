//! Choices that list items: an arrangement, a complete list, the earliest place or the greatest
//! number.

use super::choices::{Frame, GAP, Read, modal, unread, words};
use super::passages::Reader;
use crate::english::items::{Scale, Sentence};
use crate::english::layout::Role;
use crate::english::meaning::{all, not};
use crate::english::words::lexicon::RESERVED;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::senses::Dimension;
use crate::english::words::token::Token;
use crate::{CategoryId, Expr, ItemId};

impl Reader<'_> {
    /// The items of a choice that has nothing else, each with whether a colon follows it.
    pub(super) fn items(&self, choice: &[Token]) -> Read<Vec<(ItemId, bool)>> {
        let scene = &self.found.scene;
        let sentence: Sentence = scene.sentence(choice, Some(usize::MAX - 1));
        let (mut items, mut at) = (Vec::new(), 0);
        while at < choice.len() {
            let mention = sentence
                .mentions
                .iter()
                .find(|it| it.tokens.start == at)
                .map(|it| (it.items.clone(), it.tokens.len()));
            let valued = || {
                let (mut found, length) = sentence.quantities[at]?;
                if let (NumberForm::Ordinal, Some(place)) =
                    (found.form, found.whole(NumberForm::Ordinal))
                {
                    found = quantity::Quantity::count(place);
                }
                Some((scene.valued(found), length))
            };
            let word = &sentence.tokens[at];
            match mention.or_else(valued) {
                Some((found, length)) if found.len() == 1 => {
                    at += length;
                    let mut rest = choice[at..].iter().take(3).take_while(|it| {
                        it.is(":") || it.is_plain() && !it.capital && scene.usage.is_told(it)
                    });
                    items.push((found[0], rest.any(|it| it.is(":"))));
                }
                None if word.is(", ; : and the a an 's only none")
                    || !word.has(RESERVED) && scene.usage.is_told(word) =>
                {
                    at += 1
                }
                _ => return unread(&choice[at..=at], "it is no item of any category"),
            }
        }
        if items.is_empty() { unread(choice, "it names no item") } else { Ok(items) }
    }

    /// The one category of some items.
    fn category_of(&self, items: &[(ItemId, bool)], choice: &[Token]) -> Read<CategoryId> {
        let category = |it: &(ItemId, bool)| self.found.scene.puzzle[it.0].category();
        match items.iter().all(|it| category(it) == category(&items[0])) {
            true => Ok(category(&items[0])),
            false => unread(choice, "its items are of different categories"),
        }
    }

    pub(super) fn filled(&self, frame: &Frame, item: ItemId, near: &Token) -> Read<Expr> {
        self.statement(&frame.around(&words(GAP, near)), Some(item))
    }

    /// That the frame holds of the items of the choice, and of no other of their kind.
    pub(super) fn just_these(
        &self,
        frame: &Frame,
        choice: &[Token],
        wrap: impl Fn(Expr) -> Expr,
    ) -> Read<Expr> {
        let (scene, listed) = (&self.found.scene, self.items(choice)?);
        let category = self.category_of(&listed, choice)?;
        let is_grouped =
            scene.groups.iter().any(|group| listed.iter().all(|it| group.members.contains(&it.0)));
        let names_group = self
            .text
            .iter()
            .rfind(|it| !matches!(it.0.role, Role::Choice(_)))
            .is_some_and(|it| it.0.tokens.iter().any(|it| scene.group(it).is_some()));
        if is_grouped && names_group {
            return unread(choice, "it lists only some of the rows");
        }
        let each = scene.puzzle[category].items().map(|item| {
            let statement = wrap(self.filled(frame, item, &choice[0])?);
            Ok(if listed.iter().any(|it| it.0 == item) { statement } else { not(statement) })
        });
        all(each.collect::<Read<_>>()?).or_else(|reason| unread(choice, &reason))
    }

    /// That the frame could hold of the choice, and of no item beyond it.
    pub(super) fn extreme(
        &self,
        asked: &[Token],
        is_most: bool,
        frame: &Frame,
        choice: &[Token],
    ) -> Read<Expr> {
        let (scene, listed) = (&self.found.scene, self.items(choice)?);
        let category = self.category_of(&listed, choice)?;
        // The highest rank may be the least number.
        let is_clear = |it: &&Scale| {
            it.kind != Dimension::Rank || asked.iter().any(|it| it.is("earliest latest"))
        };
        let scale = scene.scales[category.index()]
            .as_ref()
            .filter(is_clear)
            .filter(|_| listed.len() == 1 && frame.modal == "could");
        let Some(scale) = scale else { return unread(choice, "it is no place in an order") };
        let own = scale.values[scene.puzzle[listed[0].0].index()];
        let items = scene.puzzle[category]
            .items()
            .zip(&scale.values)
            .filter(|it| *it.1 == own || (*it.1 > own) == is_most);
        let each = items.map(|(item, value)| {
            Ok(modal(
                if *value == own { "could" } else { "cannot" },
                self.filled(frame, item, &choice[0])?,
            ))
        });
        all(each.collect::<Read<_>>()?).or_else(|reason| unread(choice, &reason))
    }

    /// That the choice is the greatest or the least number of some rows.
    pub(super) fn number(
        &self,
        is_most: bool,
        mut rest: Vec<Token>,
        choice: &[Token],
    ) -> Read<Expr> {
        let Some(relative) = rest
            .iter()
            .position(|it| it.is("that who which"))
            .filter(|&at| at > 0 && choice.len() == 1)
        else {
            return unread(&rest, "no known form of question fits");
        };
        rest.remove(relative);
        if rest[0].is("the") {
            rest.insert(0, Token::new("of".into(), rest[0].span.clone()));
        }
        let frame = Frame::new(Vec::new(), rest);
        let with = |bound| {
            self.statement(
                &frame.around(&[words(bound, &choice[0]), choice.to_vec()].concat()),
                None,
            )
        };
        Ok(modal("could", with("exactly")?)
            & modal("cannot", with(if is_most { "more than" } else { "fewer than" })?))
    }

    /// That the rows stand as the choice lists them: in order, by group, or as those chosen.
    pub(super) fn arrangement(
        &self,
        asked: &[Token],
        rest: &[Token],
        choice: &[Token],
    ) -> Read<Expr> {
        let (scene, listed) = (&self.found.scene, self.items(choice)?);
        let (puzzle, mut ticks) = (&scene.puzzle, Vec::new());
        let is = |first: ItemId, second: ItemId| {
            let (row, item) =
                if scene.names_row(first) { (first, second) } else { (second, first) };
            puzzle.item_expr(row).is(puzzle.item_expr(item))
        };
        let mut just = |head: ItemId, members: &[(ItemId, bool)]| {
            let category = if members.is_empty() {
                puzzle.categories()[0].id()
            } else {
                self.category_of(members, choice)?
            };
            for item in puzzle[category].items() {
                ticks.push(if members.iter().any(|it| it.0 == item) {
                    is(item, head)
                } else {
                    not(is(item, head))
                });
            }
            Ok(())
        };
        // Whatever narrows the list to some rows or places is not known here.
        let narrows = |it: &&Token| {
            it.is("not only except who that") && !asked.iter().any(|it| it.is("violate"))
        };
        let named = scene
            .sentence(rest, None)
            .mentions
            .into_iter()
            .find(|it| it.is_firm && !rest.iter().any(|it| it.is("through to")));
        if let Some(word) = rest
            .iter()
            .find(narrows)
            .filter(|_| scene.selected.is_some() || listed[0].1)
            .or(named.map(|it| &rest[it.tokens.start]))
        {
            return unread(
                std::slice::from_ref(word),
                "it narrows the list in a way that is not known",
            );
        }
        let mut listed = listed.clone();
        let mut is_ordered = !listed[0].1;
        if listed[0].1 {
            for group in listed.chunk_by(|_, next| !next.1) {
                let [(head, _), members @ ..] = group else { continue };
                just(*head, members)?;
            }
            listed.retain(|it| it.1);
            is_ordered = asked.iter().any(|it| it.is("from order ordering sequence"))
                && scene.scales[puzzle[listed[0].0].category().index()].is_none();
        } else if let Some(selected) = scene
            .selected
            .filter(|_| scene.groups.is_empty() || !rest.iter().any(|it| scene.group(it).is_some()))
        {
            is_ordered = rest.iter().any(|it| it.is("order"));
            just(selected, &listed)?;
        }
        if is_ordered {
            let own = self.category_of(&listed, choice)?;
            let [(category, scale)] =
                scene.scales().filter(|it| it.0 != own).collect::<Vec<_>>()[..]
            else {
                return unread(choice, "it does not say which order it lists");
            };
            let mut order = Some(scale.order())
                .filter(|it| it.len() == listed.len())
                .map_or_else(|| unread(choice, "it does not list every place"), Ok)?;
            let start = rest
                .iter()
                .rposition(|it| it.is("from starting beginning"))
                .and_then(|at| rest[at + 1..].iter().find(|it| !it.is("the with at")));
            let place = start
                .and_then(|it| quantity::read(std::slice::from_ref(it)))
                .and_then(|it| it.0.whole(it.0.form));
            let is_first_highest = scale.kind == Dimension::Rank
                && scene.conventions.first_is_highest != Some(false)
                || scene.runs_downwards(category);
            let is_reversed = match start.map_or("", |it| it.text.as_str()) {
                "last" | "latest" | "back" => true,
                _ if place == Some(order.len() as i64) => true,
                "left" | "west" => scene.conventions.runs_leftwards,
                "right" | "east" => !scene.conventions.runs_leftwards,
                "highest" | "top" | "best" | "most" => !is_first_highest,
                "lowest" | "bottom" | "worst" | "least" => is_first_highest,
                _ if start.is_some_and(|it| it.has(RESERVED) && !it.is("earliest front")) => {
                    return unread(rest, "it does not say which way its order runs");
                }
                _ if rest.iter().any(|it| it.is("ending descending")) => {
                    return unread(rest, "it does not say which way its order runs");
                }
                _ => rest.iter().any(|it| it.is("reverse reversed backwards")),
            };
            if is_reversed {
                order.reverse();
            }
            ticks.extend(
                listed
                    .iter()
                    .zip(order)
                    .filter_map(|(row, at)| Some(is(row.0, scene.item_at(category, at)?))),
            );
        }
        all(ticks).or_else(|reason| unread(choice, &reason))
    }
}
