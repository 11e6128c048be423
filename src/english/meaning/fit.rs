//! How well each category suits a comparison.

use super::Interpreter;
use super::axis::Evidence;
use crate::english::items::{Scale, kind_of};
use crate::english::words::among;
use crate::english::words::classes::PLACE;
use crate::english::words::comparatives::{
    APART, Dimension, HIGHER, LARGER, LATER, MORE, RIGHT, kinds_meant,
};
use crate::english::words::token::Token;
use crate::english::words::units::{self, Measure};
use crate::{CategoryId, Comparator};

impl Interpreter<'_> {
    /// How well a category suits the comparison, and whether its values rise with the sense.
    pub(super) fn weigh(
        &self,
        evidence: &Evidence,
        category: CategoryId,
        scale: &Scale,
    ) -> Option<(u32, bool)> {
        let (vocabulary, relation, kind) = (self.vocabulary, evidence.relation, scale.kind);
        let (way, sense) = (relation.way, relation.way.sense);
        let names = |word: &&Token| word.is_content() && vocabulary.names(word, category);
        let means = |word: &Token| kinds_meant(&word.stem).any(|meant| meant == kind);
        let hinted = vocabulary
            .name_stems(category)
            .iter()
            .any(|stem| sense.is_hinted_by(stem) && self.suits_opposite(relation.word, stem));
        let (named, owned) = (relation.cues.iter().any(names), evidence.owned.iter().any(names));
        let (meant, kept_company) = (
            evidence.words().any(means),
            relation
                .cues
                .iter()
                .any(|word| word.is_content() && vocabulary.goes_with(word, category)),
        );

        let is_deed = relation.cues.iter().any(|word| word.is_past() && names(word));

        let mut measured = 0;
        let unit = evidence.quantity().and_then(|(_, quantity)| quantity.unit);
        if let Some((comparator, quantity)) = evidence.quantity() {
            let amount = scale.convert(quantity.number, quantity.unit)?;
            let is_possible = comparator != Comparator::Equal
                || scale
                    .values
                    .iter()
                    .take(64)
                    .any(|value| scale.values.contains(&(value + amount)));
            measured += u32::from(is_possible)
                + if unit.is_some() && scale.unit.is_some() {
                    4
                } else if unit.is_some() && kind != Dimension::Count {
                    2
                } else {
                    0
                };
        }
        let counted = match relation.counted.filter(|_| unit.is_none()) {
            Some(noun) if names(&noun) => 12,
            Some(noun)
                if units::named(&noun.text).is_some_and(|unit| {
                    scale.unit.is_some_and(|own| own.measure == unit.measure)
                }) =>
            {
                4
            }
            Some(noun) if noun.has(PLACE) => 4 * u32::from(kind.is_stepped()),
            Some(noun) if means(noun) || vocabulary.goes_with(noun, category) => 4,
            // "Won two more games" counts wins.
            Some(_) if is_deed && scale.unit.is_none() => 0,
            Some(_) if self.may_count(evidence, category, scale, measured > 0) => 0,
            Some(_) => return None,
            None => 0,
        };

        let is_general =
            [&LATER, &HIGHER, &APART, &RIGHT].into_iter().any(|general| way.is(general));
        let is_numeric = (way.is(&MORE) || way.is(&LARGER))
            && (evidence.says("number numbered")
                || counted == 12
                || !kind.is_stepped() && (named || owned));
        let is_tally = scale.is_tally();
        let is_only_order = || {
            let mut kinds = vocabulary.scales().map(|(_, scale)| scale.kind);
            vocabulary.is_label(category)
                && kinds.all(|it| it >= Dimension::Money && it != Dimension::Duration)
        };
        let is_called_for = (is_general || is_numeric) && (named || owned || counted == 12)
            || (is_general || way.is(&MORE)) && measured >= 4
            || way.is(&MORE) && relation.is_bound
            // "Two pages longer".
            || counted == 12 && is_tally && sense.falls.is_empty()
            // "Five degrees colder", among numbers that have no unit.
            || is_tally && unit.is_some_and(|unit| sense.rises.contains(&kind_of(unit)))
            || sense.rises.is_empty() && sense.falls.is_empty() && measured >= 4
            || kind == Dimension::Age && named && sense.rises.contains(&Dimension::Duration);
        let is_merit = sense.falls == [Dimension::Rank];
        let is_raced = || {
            let is_time = |stem: &String| among(stem, "time finish result");
            let is_short = scale.unit.is_none_or(|unit| unit.measure == Measure::Time);
            is_short
                && (vocabulary.name_stems(category).iter().any(is_time)
                    || evidence.says("finish finished finishes"))
        };
        let is_origin = || {
            vocabulary
                .name_stems(category)
                .iter()
                .any(|stem| stem.starts_with("birth") || stem == "born")
                || relation.word.is("newer newest")
                || evidence.says("recent recently")
        };
        let (fit, rises) = match kind {
            _ if kind.is_time() && evidence.period_excludes(kind) => return None,
            _ if kind.is_time() && self.is_other_end(evidence, category) => return None,
            _ if scale.counts_back && evidence.says("number") => (1, false),
            _ if scale.counts_back
                && !way.is(&LATER)
                && !way.is(&APART)
                && !sense.falls.contains(&kind) =>
            {
                return None;
            }
            // Only the time of a race is longer for one who comes later.
            Dimension::Duration
                if (way.is(&LATER) || relation.word.is("ahead behind front trails trailed"))
                    && !owned
                    && !is_raced() =>
            {
                return None;
            }
            Dimension::Duration if is_merit && is_raced() => (2, false),
            Dimension::Count | Dimension::Money if is_merit && (named || meant) => (1, true),
            Dimension::Clock
                if sense.falls.contains(&Dimension::Duration) && scale.may_be_stopwatch() =>
            {
                (1, false)
            }
            // To have been "licensed longer" is a matter of dates, where licences have them.
            Dimension::Duration
                if !named && !owned && unit.is_none() && self.dates_deed(evidence) =>
            {
                return None;
            }
            Dimension::Floor if relation.word.is("taller tallest shorter shortest") => (1, true),
            Dimension::Age
                if way.is(&MORE)
                    && !named
                    && !meant
                    && evidence.words().any(Token::is_finite_verb) =>
            {
                (2, true)
            }
            Dimension::Count if way.is(&LATER) && (scale.may_be_years() || is_only_order()) => {
                (1, true)
            }
            Dimension::Age
                if way.is(&LATER) && evidence.says("born hatched built founded planted") =>
            {
                (3, false)
            }
            Dimension::Age if way.is(&LATER) && !owned => return None,
            // One who is some points behind has fewer.
            Dimension::Count | Dimension::Floor
                if relation.word.is("ahead behind") && (named || counted == 12) =>
            {
                (3, false)
            }
            // Only a date of birth or of making tells an age.
            Dimension::Month | Dimension::Day if sense.falls.contains(&kind) && !is_origin() => {
                return None;
            }
            Dimension::Rank if is_merit => (5, false),
            _ if sense.falls.contains(&kind) => (
                if kind.is_time() || kind == Dimension::Rank && !sense.rises.is_empty() {
                    2
                } else {
                    3
                },
                false,
            ),
            Dimension::Position if evidence.is_loose && way.is(&LATER) || way.is(&APART) => {
                (4, true)
            }
            Dimension::Position if way.is(&LATER) => (2, true),
            _ if sense.rises.contains(&kind) => (3, true),
            _ if hinted || is_called_for => (1, true),
            _ if evidence.is_loose
                && (way.is(&APART) || way.is(&LATER) && kind == Dimension::Floor)
                || way.is(&LATER) && kind == Dimension::Duration =>
            {
                (1, true)
            }
            _ => return None,
        };
        let support = counted
            + 8 * u32::from(named)
            + 5 * u32::from(owned)
            + 4 * u32::from(hinted)
            + 4 * u32::from(meant)
            + 2 * u32::from(kept_company);
        // "Bigger" and "higher" do not speak of money or years unless something says so.
        let is_natural = matches!(kind, Dimension::Length | Dimension::Depth | Dimension::Floor)
            || way.is(&LARGER) && matches!(kind, Dimension::Volume | Dimension::Weight)
            || way.is(&LARGER) && kind == Dimension::Count && vocabulary.scales().count() == 1
            || way.is(&HIGHER) && kind.is_stepped();
        let means_other = || {
            evidence
                .words()
                .any(|word| kinds_meant(&word.stem).any(|meant| meant >= Dimension::Money))
                && kind != Dimension::Count
        };
        let is_stretched =
            (way.is(&LARGER) || way.is(&HIGHER)) && !is_natural || way.is(&MORE) && means_other();
        (!is_stretched || support > 0 || measured > 1).then_some((fit + measured + support, rises))
    }

    /// Whether the verb names a category of times.
    fn dates_deed(&self, evidence: &Evidence) -> bool {
        let mut times = self.vocabulary.scales().filter(|(_, scale)| scale.kind.is_time());
        times.any(|(category, _)| {
            evidence.words().any(|word| word.is_past() && self.vocabulary.names(word, category))
        })
    }

    /// Whether the words speak of the end of what starts at the category's times, or the other way
    /// about, while the rows last for different times.
    fn is_other_end(&self, evidence: &Evidence, category: CategoryId) -> bool {
        const ENDS: [&str; 2] =
            ["start begin began depart departur leav left open", "end finish return close arriv"];
        let vocabulary = self.vocabulary;
        let listed =
            ENDS.map(|end| vocabulary.name_stems(category).iter().any(|it| among(it, end)));
        let said = ENDS.map(|end| evidence.words().any(|word| among(&word.stem, end)));
        listed[0] != listed[1]
            && said == [listed[1], listed[0]]
            && vocabulary.scales().any(|(_, scale)| scale.kind == Dimension::Duration)
    }

    /// Whether a noun that is not known may be what the category counts: "3 more *strokes*".
    fn may_count(
        &self,
        evidence: &Evidence,
        category: CategoryId,
        scale: &Scale,
        fits_amount: bool,
    ) -> bool {
        let (vocabulary, relation) = (self.vocabulary, evidence.relation);
        let is_bare = |&(category, scale): &(CategoryId, &Scale)| {
            scale.unit.is_none() && scale.kind >= Dimension::Money && !vocabulary.is_label(category)
        };
        // "More experienced" may be about any scale, and "more cookies" only about a count.
        let is_plural =
            relation.counted.is_some_and(|noun| noun.text.ends_with('s') || noun.is("people"));
        let rivals = || vocabulary.scales().filter(|rival| !is_plural || is_bare(rival)).count();
        let is_only = || relation.way.is(&MORE) && rivals() == 1;
        let is_bare = is_bare(&(category, scale));
        is_bare && if evidence.quantity().is_some() { fits_amount } else { is_only() }
    }

    /// "Shorter" is the opposite of whichever of "longer" and "taller" the clues use.
    fn suits_opposite(&self, word: &Token, stem: &str) -> bool {
        let [longer, taller] =
            ["longer", "taller"].map(|opposite| self.vocabulary.compares_by(opposite));
        !word.is("shorter shortest") || longer == taller || (stem == "height") == taller
    }
}
