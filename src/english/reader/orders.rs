//! Takes up what a heading says of the order of its list.

use std::ops::Range;

use super::assemble::{Entry, Gathered};
use crate::english::items::Scale;
use crate::english::layout::{Remark, tidy};
use crate::english::meaning::{Refusal, all};
use crate::english::words::senses::{Dimension, Way};
use crate::{CategoryId, ClueDraft, ClueHead, Expr};

/// Whether the scale's values rise that way, if the way is about it.
fn bearing(way: Way, scale: &Scale) -> Option<bool> {
    let found = way.sense.bearings.iter().find(|it| it.dimension == scale.kind && !it.needs_cue)?;
    (!scale.is_unclear).then_some(found.rises == way.is_up)
}

impl Gathered<'_> {
    pub(super) fn heed_headings(&mut self) {
        let (source, remarks) = (self.source, std::mem::take(&mut self.scene.remarks));
        // Which way the numbers run must be known before a list is tied to them.
        let open: Vec<_> = remarks.into_iter().filter(|it| !self.orients(it.0, it.1)).collect();
        for (category, remark, span) in open {
            let (scene, refusal) = (&self.scene, |why| Refusal::new(span.clone(), why));
            let own = scene.scales[category.index()].as_ref();
            let is_listed = own.is_none_or(|it| it.kind == Dimension::Series);
            let has_other = scene.scales().any(|it| it.0 != category);
            let may_tie = match remark {
                Remark::Loosened => {
                    let why = "the heading may change how the lists go together";
                    self.faults.push(refusal(why).fault(source, "the lists"));
                    continue;
                }
                Remark::Runs(way) if own.is_some_and(|it| bearing(way, it).is_some()) => {
                    let why = "its items do not lie in the order that the heading gives";
                    self.faults.push(refusal(why).fault(source, "the lists"));
                    continue;
                }
                Remark::Runs(way) => match self.tie(category, way) {
                    Some(statement) => {
                        self.state(statement, span);
                        continue;
                    }
                    None => has_other,
                },
                Remark::Sorted => has_other && is_listed,
                Remark::Ordered => !scene.implied.is_empty() && is_listed,
            };
            if may_tie {
                self.suspect(span, "the lists");
            }
        }
    }

    /// Whether the remark only says which way the list's own values run, which it then takes up.
    fn orients(&mut self, category: CategoryId, remark: Remark) -> bool {
        let scene = &mut self.scene;
        let (Remark::Runs(way), Some(scale)) = (remark, &scene.scales[category.index()]) else {
            return false;
        };
        let Some(should_rise) = bearing(way, scale) else { return false };
        let rises = scale.values.is_sorted();
        let (is_usual, conventions) = (rises == should_rise, &mut scene.conventions);
        match scale.kind {
            _ if !rises && !scale.values.iter().rev().is_sorted() => return false,
            Dimension::Position if way.is("right") => conventions.runs_leftwards = !is_usual,
            Dimension::Rank if way.is("higher") => {
                conventions.first_is_highest.get_or_insert(!is_usual);
            }
            _ if is_usual => {}
            _ if way.is("higher") && scale.may_be_stacked() => {
                conventions.downwards.extend_from_slice(scene.usage.name(category));
            }
            _ => return false,
        }
        true
    }

    /// That the items stand at the places of the one scale that the way is about. A list of things
    /// may have a size or an age of its own, so it is tied only to a row or to floors.
    fn tie(&self, category: CategoryId, way: Way) -> Option<Expr> {
        let (scene, puzzle) = (&self.scene, &self.scene.puzzle);
        let is_meant = |scale: &Scale| match scale.kind {
            Dimension::Position => way.is("right") && !puzzle[category].is_circular(),
            Dimension::Floor => way.is("higher") && scene.scales[category.index()].is_none(),
            Dimension::Rank if way.is("higher") => false,
            _ => scene.usage.is_people(category),
        };
        let along = scene.scales().filter(|it| is_meant(it.1));
        let along: Vec<_> = along.filter_map(|it| Some((it, bearing(way, it.1)?))).collect();
        let [((other, scale), rises)] = along[..] else { return None };
        let is_turned = way.is("right") && scene.conventions.runs_leftwards
            || way.is("higher") && scene.runs_downwards(other);
        let mut order = scale.order();
        if rises == is_turned {
            order.reverse();
        }
        let is_whole = [category, other].iter().all(|&it| puzzle[it].is_one_to_one());
        let places = order.into_iter().filter_map(|at| scene.item_at(other, at));
        let each = puzzle[category].items().zip(places);
        let each = each.map(|(item, place)| puzzle.item_expr(item).is(puzzle.item_expr(place)));
        all(each.collect()).ok().filter(|_| is_whole)
    }

    fn state(&mut self, statement: Expr, span: Range<usize>) {
        let clue = ClueDraft::new(ClueHead::Plain("story".into()), statement);
        self.entries.push(Entry {
            label: "story".into(),
            part: "the story".into(),
            written: Some(clue.wording(tidy(&self.source[span.clone()]))),
            span,
            passage: usize::MAX,
            is_rule: true,
            ..Entry::default()
        });
    }
}
