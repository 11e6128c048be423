//! Which scales a word may be about, and which way it runs along each. Every such category gives
//! one alternative.

use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::{Alternative, Term};
use crate::english::items::Scale;
use crate::english::words::quantity::ONE;
use crate::english::words::senses::{Dimension, Way};

pub(super) fn noted(note: &'static str, term: Term) -> Term {
    Term::call("noted", [Term::Symbol(note), term])
}

impl<'s> Clause<'s> {
    pub(super) fn text(&self, term: &Term) -> Option<&'s str> {
        match (term, term.parts()) {
            (Term::Word(at), _) => Some(&self.word(*at).text),
            (_, ("reversed", [word])) => self.text(word),
            (_, ("last", [])) => Some("latest"),
            (_, (name, [])) => Some(name),
            _ => None,
        }
    }

    pub(super) fn way(&self, term: &Term) -> Option<Way> {
        let text = self.text(term)?;
        let way =
            Way::of(if self.scene.ranking.as_deref() == Some(text) { "better" } else { text })?;
        Some(Way { is_up: way.is_up != (term.parts().0 == "reversed"), ..way })
    }

    /// Each scale that the way can be about, with whether its values rise that way.
    pub(super) fn bearings(
        &self,
        way: Way,
    ) -> impl Iterator<Item = (Alternative, bool, &'s Scale)> {
        let scene = self.scene;
        scene.scales().filter_map(move |(category, scale)| {
            let name = scene.usage.name(category);
            let is_hinted = name.iter().any(|word| way.sense.is_hinted_by(&word.stem));
            let own = way.sense.bearings.iter().find(|it| it.dimension == scale.kind);
            let other =
                way.sense.bearings.iter().find(|it| scale.may_be(it.dimension) && !it.needs_cue);
            let alternative = Alternative::new(category, Term::Nil);
            let (tier, needs_cue, rises) =
                match (own.filter(|it| !it.needs_cue || other.is_none()), other) {
                    (Some(it), _) => {
                        (it.tier - u8::from(is_hinted), it.needs_cue && !is_hinted, it.rises)
                    }
                    (_, Some(it)) if !is_hinted => (it.tier + 3, false, it.rises),
                    _ => (0, false, is_hinted.then_some(true)?),
                };
            let is_mirrored = way.is("right") && scene.conventions.runs_leftwards;
            Some((
                Alternative { tier, needs_cue, ..alternative },
                (rises == way.is_up) != is_mirrored,
                scale,
            ))
        })
    }

    /// The ways that a word may run along a scale. Of ranks and positions, the first may be highest
    /// or lowest.
    fn directions(
        &self,
        word: &Term,
        category: CategoryId,
        is_rising: bool,
        scale: &Scale,
    ) -> Vec<(bool, Option<&'static str>)> {
        let text = self.text(word).unwrap_or_default();
        let merit = self.way(word).filter(|it| it.is("better") || it.is("behind"));
        if let Some(way) = merit.filter(|it| {
            scale.kind == Dimension::Count || it.is("better") && scale.kind != Dimension::Rank
        }) {
            return match self.scene.least_wins(category, way) {
                Some(least_wins) => vec![(is_rising != least_wins, None)],
                None => vec![(true, None), (false, None)],
            };
        }
        let is_numbered = self.sentence.tokens.iter().any(|it| it.is("numbered number"));
        let is_upwards = self.way(word).is_some_and(|it| it.is("higher")) && !is_numbered;
        if is_upwards && self.scene.runs_downwards(category) {
            return vec![(!is_rising, Some("first-highest"))];
        }
        if !matches!(scale.kind, Dimension::Rank | Dimension::Position) || !is_upwards {
            return vec![(is_rising, None)];
        }
        let is_clear = scale.kind == Dimension::Rank
            && (!text.starts_with("high") && !text.starts_with("low")
                || self.scene.implied.contains(&category)
                || self
                    .sentence
                    .tokens
                    .windows(2)
                    .any(|it| it[0].is("placed finished") && it[1].text == text));
        let [first, last] =
            [(!is_rising, Some("first-highest")), (is_rising, Some("last-highest"))];
        match self.scene.conventions.first_is_highest {
            Some(false) => vec![last],
            None if !is_clear => vec![first, last],
            _ => vec![first],
        }
    }

    pub(super) fn along(
        &self,
        word: &Term,
        meaning: impl Fn(CategoryId, bool, &Scale) -> Option<Term>,
    ) -> Option<Term> {
        let mut alternatives = Vec::new();
        for (alternative, is_rising, scale) in
            self.bearings(self.way(word)?).filter(|it| !it.2.is_unclear)
        {
            for (is_rising, note) in self.directions(word, alternative.category, is_rising, scale) {
                let term = meaning(alternative.category, is_rising, scale);
                let term =
                    term.map(|term| note.into_iter().fold(term, |term, note| noted(note, term)));
                alternatives.extend(term.map(|term| Alternative { term, ..alternative.clone() }));
            }
        }
        Term::choice(alternatives, true)
    }

    /// One alternative for each scale. Rows and orders come before times, and those before amounts.
    pub(super) fn on_any_scale(
        &self,
        meaning: impl Fn(CategoryId, &Scale) -> Option<Term>,
    ) -> Option<Term> {
        let alternatives =
            self.scene.scales().filter(|it| !it.1.is_unclear).filter_map(|(category, scale)| {
                let tier = match scale.kind {
                    Dimension::Position => 0,
                    kind if kind.is_stepped() => 1,
                    kind => 2 + u8::from(!kind.is_time()),
                };
                let is_numbering = scale.written.first().is_some_and(|it| it.number == ONE);
                let needs_cue = tier > 1 && !(tier == 2 && is_numbering);
                Some(Alternative {
                    tier,
                    needs_cue,
                    ..Alternative::new(category, meaning(category, scale)?)
                })
            });
        Term::choice(alternatives.collect(), true)
    }
}
