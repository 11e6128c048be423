//! A diagnosis in English.

use std::fmt::{self, Formatter};

use super::{Diagnosis, Sticking, Suggestion};
use crate::model::{ClueId, Mark};
use crate::solve::Status;
use crate::wording::{English, Sentence, grammar, is_of_story};

/// The most lines in one list of the report. The fields hold them all.
const LINES: usize = 10;

impl fmt::Display for Diagnosis {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let mut lines = match self.status {
            Status::Unique => self.of_one(),
            Status::Multiple => self.of_several(),
            Status::None | Status::Unknown => self.of_none(),
        };
        lines.extend(self.allows_intended.map(|is_allowed| match (is_allowed, &self.broken[..]) {
            (true, _) => "The intended answer fits the clues.".into(),
            (false, []) => "No solution agrees with the intended answer.".into(),
            (false, broken) => format!("The intended answer breaks {}.", self.named(broken)),
        }));
        lines.extend(self.sticking.iter().flat_map(of_sticking));
        formatter.write_str(&lines.join("\n"))
    }
}

/// A heading and its first few entries; nothing if there are none.
fn listed(heading: &str, entries: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let (heading, rest) =
        ((entries.len() > 0).then(|| heading.into()), entries.len().saturating_sub(LINES));
    let entries = entries.take(LINES).chain((rest > 0).then(|| format!("and {rest} more")));
    heading.into_iter().chain(entries.map(|entry| format!("- {entry}"))).collect()
}

fn suggested(heading: &str, suggestions: &[Suggestion]) -> Vec<String> {
    listed(heading, suggestions.iter().map(|suggestion| suggestion.english.clone()))
}

fn of_sticking(sticking: &Sticking) -> Vec<String> {
    let (level, made) = (sticking.level.as_str(), sticking.marks.len());
    let plural = if made == 1 { "" } else { "s" };
    let mut lines =
        vec![format!("A solver of the {level} level sticks after {made} mark{plural}.")];
    lines.extend(suggested("Adding these would get it going again:", &sticking.suggestions));
    lines
}

impl Diagnosis {
    /// `clue 3`, or `clues 3, 5 and 8`. A sentence of the story has no number, and is quoted.
    fn named(&self, ids: &[ClueId]) -> String {
        let (mut labels, mut names) = (Vec::new(), Vec::new());
        for clue in ids.iter().filter_map(|id| self.puzzle.clues().nth(id.index())) {
            match clue.wording().filter(|_| is_of_story(clue.label())) {
                Some(words) => {
                    names.push(format!("the story's \"{}\"", words.trim_end_matches('.')))
                }
                None => labels.push(Sentence::from(clue.label())),
            }
        }
        if !labels.is_empty() {
            let noun = if labels.len() == 1 { "clue" } else { "clues" };
            names.push(format!("{noun} {}", grammar::list(labels)));
        }
        grammar::list(names.into_iter().map(Sentence::from)).to_string()
    }

    fn ticks(&self, heading: &str, marks: &[Mark]) -> Vec<String> {
        let english = English::new(&self.puzzle).of_account();
        let ticks: Vec<_> = marks.iter().filter(|mark| mark.together).collect();
        let word = |&mark| english.mark(mark).map(|words| words.to_string()).unwrap_or_default();
        listed(heading, ticks.into_iter().map(word))
    }

    fn of_none(&self) -> Vec<String> {
        let beside = if self.given.is_empty() { "" } else { " with the given marks" };
        let cause = match &self.conflict[..] {
            [] => format!("There is none{beside} even with every clue left out"),
            [_] => {
                format!("The cause is {}, which cannot hold{beside}", self.named(&self.conflict))
            }
            all => format!("The cause is {}, which cannot all hold{beside}", self.named(all)),
        };
        let mut lines = vec![format!("The puzzle has no solution. {cause}.")];
        let repairs = self.repairs.iter().map(|repair| {
            let left = if repair.unique { "one solution" } else { "several solutions" };
            format!("{}, for {left}", self.named(&repair.clues))
        });
        lines.extend(listed("Leave out any one of these:", repairs));
        lines.extend(self.more_repairs.then(|| "There are further ways, not listed.".into()));
        lines
    }

    fn of_several(&self) -> Vec<String> {
        let mut lines = vec!["The puzzle has several solutions.".into()];
        lines.extend(self.ticks("In all of them:", &self.settled));
        lines.extend(self.ticks("In one of them, and not in another:", &self.differences));
        lines
            .extend(suggested("Adding these would make that one the only one:", &self.suggestions));
        lines
    }

    fn of_one(&self) -> Vec<String> {
        let spare = self.named(&self.redundant);
        let enough = match &self.sufficient[..] {
            [] => "No clue is needed".into(),
            clues => format!("It is enough to keep {}", self.named(clues)),
        };
        let verdict = match self.redundant.len() {
            0 => "Every clue is needed.".into(),
            1 => format!("It does not need {spare}."),
            _ if self.redundant.iter().any(|clue| self.sufficient.contains(clue)) => format!(
                "Any one of {spare} can be left out, but they cannot all go together. {enough}."
            ),
            _ => format!("It needs none of {spare}, and here they can all go together."),
        };
        vec![format!("The puzzle has one solution. {verdict}")]
    }
}
