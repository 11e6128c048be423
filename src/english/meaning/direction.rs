//! Whether a comparison runs with a category's numbers, or against them.

use super::axis::Evidence;
use super::{Doubt, Interpreter};
use crate::CategoryId;
use crate::english::items::Scale;
use crate::english::words::among;
use crate::english::words::classes::PLACE;
use crate::english::words::comparatives::{CLOCKWISE, Dimension, HIGHER, LARGER, MORE, RIGHT};

impl Interpreter<'_> {
    /// Whether more of the category is better, as it is not of strokes, faults or prices.
    fn is_gain(&self, evidence: &Evidence, category: CategoryId) -> bool {
        const GAINS: &str = "point vote win goal run medal mark score grade rate mileag salari wage earn incom pay sale";
        let counted = evidence.relation.counted.map(|noun| &noun.stem);
        let stems = self.vocabulary.name_stems(category);
        let is_golf =
            ["golf", "golfer", "stroke", "par"].iter().any(|word| self.vocabulary.knows(word));
        !is_golf && counted.into_iter().chain(stems).any(|stem| among(stem, GAINS))
    }

    /// Whether the words run against the category's numbers.
    pub(super) fn is_reversed(
        &mut self,
        evidence: &Evidence,
        category: CategoryId,
        scale: &Scale,
    ) -> bool {
        let (way, word) = (evidence.relation.way, evidence.relation.word);
        let (puzzle, name) = (&self.vocabulary.puzzle, self.name(category));
        let doubt = |about: &str, readings: [String; 2], convention| Doubt {
            key: format!("{about} {name}"),
            span: word.span.clone(),
            readings: readings.into(),
            convention,
        };
        if way.is(&CLOCKWISE) {
            self.assume(format!("{name} is numbered clockwise"));
        } else if way.is(&RIGHT) && puzzle[category].is_circular() {
            let readings = ["a left hand that is anticlockwise", "a left hand that is clockwise"];
            return self.choose(doubt("left", readings.map(String::from), None)) == 1;
        } else if way.is(&RIGHT) {
            return self.setting.conventions.runs_leftwards;
        }
        let is_merit = way.sense.falls == [Dimension::Rank] || word.is("ahead behind");
        if is_merit
            && matches!(scale.kind, Dimension::Count | Dimension::Money)
            && !self.is_gain(evidence, category)
        {
            let readings = ["more", "less"].map(|way| format!("{way} {name} being better"));
            return self.choose(doubt("better", readings, None)) == 1;
        }
        // "Two more rounds" counts them, whichever is the highest.
        let counted = evidence.relation.counted.filter(|noun| !noun.has(PLACE));
        let is_counted = counted.is_some_and(|noun| self.vocabulary.names(noun, category));
        let is_greater =
            scale.kind == Dimension::Rank && (way.is(&MORE) || way.is(&LARGER)) && !is_counted;
        if !way.is(&HIGHER) && !is_greater
            || !scale.kind.is_stepped()
            || scale.kind == Dimension::Floor
            || evidence.says("number numbered")
        {
            return false;
        }
        let by_value = || {
            puzzle[category]
                .items()
                .zip(&scale.values)
                .map(|(item, value)| (value, puzzle[item].name()))
        };
        let [first, last] =
            [by_value().min(), by_value().max()].map(|end| end.map_or("", |(_, name)| name));
        let is_plain = scale.kind == Dimension::Rank && word.is("above below top bottom");
        let Some(first_is_top) =
            self.setting.conventions.first_is_highest.or(is_plain.then_some(true))
        else {
            let readings = [first, last].map(|top| format!("`{top}` being the highest {name}"));
            return self.choose(doubt("higher", readings, Some("highest"))) == 0;
        };
        let (top, value) = if first_is_top { (first, "first") } else { (last, "last") };
        self.assume(format!("`{top}` is the highest {name} (highest: {value})"));
        first_is_top
    }
}
