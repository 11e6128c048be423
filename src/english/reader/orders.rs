//! Takes up what a heading says of the order of its list.

use std::ops::Range;

use super::assemble::Gathered;
use crate::english::items::Scale;
use crate::english::layout::{End, Remark, tidy};
use crate::english::meaning::{Refusal, all};
use crate::english::words::lexicon::{COMPARATIVE, SUPERLATIVE};
use crate::english::words::senses::{Bearing, Dimension};
use crate::{CategoryId, Expr};

/// How the end's sense bears on the scale, if it does.
fn bearing(end: &End, scale: &Scale) -> Option<Bearing> {
    let is_meant = |it: &&Bearing| it.dimension == scale.kind && !it.needs_cue;
    end.way.sense.bearings.iter().find(is_meant).copied().filter(|_| !scale.is_unclear)
}

/// Whether the remark puts the least of the scale's values at its end, or else the greatest.
fn starts_at_least(remark: &Remark, scale: &Scale) -> Option<bool> {
    let numbers = || scale.written.iter().map(|it| it.number);
    let (is_least, is_greatest) = match *remark {
        Remark::Numbered(_, None) => (true, false),
        Remark::Numbered(_, number) => (number <= numbers().min(), number >= numbers().max()),
        _ => (scale.values.is_sorted(), scale.values.iter().rev().is_sorted()),
    };
    (is_least || is_greatest).then_some(is_least)
}

impl Gathered<'_> {
    pub(super) fn heed_headings(&mut self) {
        let mut others = Vec::new();
        // Which way the numbers run must be known before a list is tied to them.
        for (category, remark, span) in std::mem::take(&mut self.scene.remarks) {
            let scale = self.scene.scales[category.index()].as_ref();
            if let Remark::Runs(end) | Remark::Numbered(end, _) = &remark
                && let Some(scale) = scale
                && let Some(bearing) = bearing(end, scale)
            {
                let is_usual = starts_at_least(&remark, scale)
                    .map(|it| it == (bearing.rises != end.way.is_up));
                if is_usual.and_then(|it| self.orient(category, end, it)).is_none() {
                    self.refuse(span, "its items do not lie in the order that the heading gives");
                }
            } else if let Remark::Altering = remark {
                self.refuse(span, "the heading may change what the list means");
            } else {
                others.push((category, remark, span));
            }
        }
        for (category, remark, span) in others {
            let tie = if let Remark::Runs(end) = &remark { self.tie(category, end) } else { None };
            match tie {
                Some(statement) => {
                    let text = tidy(&self.source[span.clone()]);
                    let note = format!("\"{text}\" puts each item in its place");
                    self.state(statement, text, span, note);
                }
                None if self.may_be_clue(category, &remark) => self.suspect(span, "the lists"),
                None => {}
            }
        }
    }

    fn refuse(&mut self, span: Range<usize>, reason: &str) {
        self.faults.push(Refusal::new(span, reason).fault(self.source, "the lists"));
    }

    /// Takes up which way the list's own values run. `None` if they cannot run so.
    fn orient(&mut self, category: CategoryId, end: &End, is_usual: bool) -> Option<()> {
        let rows = self.scene.scales().filter(|it| it.1.kind == Dimension::Position).count();
        let (scale, way) = (self.scene.scales[category.index()].as_mut()?, end.way);
        let is_stacked =
            scale.kind == Dimension::Floor || end.word.is("top bottom") && scale.may_be_stacked();
        let conventions = &mut self.scene.conventions;
        match scale.kind {
            // Left and right are the same for every row of a puzzle.
            Dimension::Position if way.is("right") && rows == 1 => {
                conventions.runs_leftwards = !is_usual
            }
            Dimension::Rank | Dimension::Position if way.is("higher") => {
                conventions.first_is_highest.get_or_insert(!is_usual);
            }
            Dimension::Count if way.is("better") => scale.least_wins = Some(!is_usual),
            _ if is_usual => {}
            _ if way.is("higher") && is_stacked => {
                conventions.downwards.extend_from_slice(self.scene.usage.name(category));
            }
            _ => return None,
        }
        Some(())
    }

    /// That the items stand at the places of the one scale that the end is of. Things may have a
    /// size, a rank or a longitude of their own, so they are tied only to a row or to floors.
    fn tie(&self, category: CategoryId, end: &End) -> Option<Expr> {
        let (scene, puzzle, way) = (&self.scene, &self.scene.puzzle, end.way);
        let is_people = scene.usage.is_people(category) && !scene.usage.is_job(category);
        let is_meant = |scale: &Scale| match scale.kind {
            Dimension::Position if end.word.is("west east") => {
                is_people || scene.usage.is_colour(category)
            }
            Dimension::Position => way.is("right"),
            Dimension::Floor => end.word.is("top bottom") && !scene.usage.is_job(category),
            _ => is_people && !way.is("higher") && !way.is("longer"),
        };
        let along = scene.scales().filter(|it| is_meant(it.1) && !puzzle[it.0].is_circular());
        let along =
            along.filter_map(|it| Some((it, bearing(end, it.1).filter(|it| it.tier == 1)?)));
        let [((other, scale), bearing)] = along.collect::<Vec<_>>()[..] else { return None };
        let is_turned = way.is("right") && scene.conventions.runs_leftwards
            || way.is("higher") && scene.runs_downwards(other);
        let mut order = scale.order();
        if (bearing.rises == way.is_up) != is_turned {
            order.reverse();
        }
        let is_whole = [category, other].iter().all(|&it| puzzle[it].is_one_to_one());
        let places = order.into_iter().filter_map(|at| scene.item_at(other, at));
        let each = puzzle[category].items().zip(places);
        let each = each.map(|(item, place)| puzzle.item_expr(item).is(puzzle.item_expr(place)));
        all(each.collect()).ok().filter(|_| is_whole)
    }

    /// Whether a remark that was not read may say how its list goes with another.
    fn may_be_clue(&self, category: CategoryId, remark: &Remark) -> bool {
        let scene = &self.scene;
        let own = scene.scales[category.index()].as_ref();
        let is_only_listed = own.is_none_or(|it| it.kind == Dimension::Series);
        let has_other = scene.scales().any(|it| it.0 != category);
        match remark {
            Remark::Ordered => is_only_listed && !scene.implied.is_empty(),
            Remark::Sorted => is_only_listed && has_other,
            Remark::Aside(words) => {
                let is_other = |item| scene.usage.category_of(item) != category;
                let mentions = scene.sentence(words, None).mentions;
                mentions.iter().any(|it| it.is_firm && is_other(it.items[0]))
                    || has_other
                        && own.is_none()
                        && words.iter().any(|it| it.has(COMPARATIVE | SUPERLATIVE))
            }
            _ => has_other,
        }
    }
}
