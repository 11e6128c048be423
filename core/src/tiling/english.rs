//! The steps of a Dominosa in words.

use std::fmt;

use super::Dominosa;
use crate::model::ClueId;
use crate::steps::{Argument, Explanation, Step, Technique};
use crate::variables::english::{Voice, joined};
use crate::variables::model::Literal;
use crate::variables::{English, Model};
use crate::wording::grammar::{list, number_word};
use crate::wording::{Sentence, SentencePiece, Wording, say};

impl Dominosa {
    /// The English for its steps. It names a cell by its row and column from 1, as in `r2c3`.
    pub fn english(&self) -> English<'_, Self> {
        English::new(self)
    }

    fn is_cell(&self, clue: ClueId) -> bool {
        clue.index() < self.0.numbers.len()
    }

    fn labels(&self, clues: impl IntoIterator<Item = ClueId>) -> Sentence {
        list(
            clues
                .into_iter()
                .map(|clue| SentencePiece::Clue(clue, self.item_name(clue.index())).into()),
        )
    }

    fn spot(&self, placement: Literal) -> String {
        self.model().0.variables[placement.choice].name.to_string()
    }

    fn domino_on(&self, placement: Literal) -> String {
        format!("the {} on {}", self.item_name(self.items(placement)[2]), self.spot(placement))
    }
}

impl Voice for Dominosa {
    fn model(&self) -> &Model {
        self.model()
    }

    fn rule_name(&self, clue: ClueId) -> Sentence {
        say![if self.is_cell(clue) { "cell " } else { "the " }, self.labels([clue])]
    }

    fn rule(&self, clue: ClueId) -> Sentence {
        let duty = if self.is_cell(clue) { " is covered by one domino" } else { " is used once" };
        say![self.rule_name(clue), duty]
    }

    fn literals(&self, literals: &[Literal]) -> Sentence {
        let with = |holds| literals.iter().copied().filter(move |own| own.holds == holds);
        let placed = with(true).map(|own| {
            say!["the ", self.item_name(self.items(own)[2]), " lies on ", self.spot(own)]
        });
        let spots: Vec<_> = with(false).map(|own| self.spot(own)).collect();
        let empty = (!spots.is_empty()).then(|| say!["no domino lies on ", joined(&spots, "or")]);
        list(placed.chain(empty))
    }

    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence> {
        let culprits =
            || joined(&found.iter().map(|&own| self.spot(own)).collect::<Vec<_>>(), "or");
        let none = Vec::new();
        let (subjects, others) = match &step.argument {
            Argument::Rules { subjects, others } => (subjects, others),
            _ => (&step.clues, &none),
        };
        let (subject, names) = (*subjects.first()?, self.labels(subjects.iter().copied()));
        let dominoes = self.labels(others.iter().copied().filter(|&clue| !self.is_cell(clue)));
        let (name, count) = (self.rule_name(subject), number_word(subjects.len()));
        Some(match (step.technique, found) {
            (Technique::CrossOut, []) => {
                let verb =
                    if self.is_cell(subject) { " is covered twice: " } else { " is used twice: " };
                say![name, verb, self.literals(premises)]
            }
            (Technique::CrossOut, _) => {
                let verb =
                    if self.is_cell(subject) { " is covered by " } else { " already lies on " };
                let by = if self.is_cell(subject) { Self::domino_on } else { Self::spot };
                say![name, verb, by(self, *premises.first()?), ", so ", self.literals(found)]
            }
            (Technique::OnlyPlacement | Technique::LastOneStanding, []) => {
                say![name, " has no placement left"]
            }
            (Technique::OnlyPlacement, &[last]) => match self.is_cell(subject) {
                true => say![name, " has one placement left: ", self.domino_on(last)],
                false => say![name, " has one placement left: ", self.spot(last)],
            },
            (Technique::Overlap, _) => {
                say![
                    "a domino on ",
                    culprits(),
                    " would overlap every placement of ",
                    name,
                    ", so none lies there"
                ]
            }
            (Technique::ForcedDuplicate, _) if dominoes.is_empty() => {
                say![
                    "a domino on ",
                    culprits(),
                    " would leave ",
                    name,
                    " no placement, so none lies there"
                ]
            }
            (Technique::ForcedDuplicate, _) => {
                let harm = match subjects.len() {
                    1 => say![" would leave ", name, " only a second ", dominoes],
                    _ => say![" would force one ", dominoes, " at each of ", names],
                };
                say!["a domino on ", culprits(), harm, ", so none lies there"]
            }
            (Technique::Parity, _) => {
                let region = match subjects.len() {
                    ..=7 => say![count, " cells (", names, ")"],
                    _ => say![count, " cells (the region of ", self.labels([subject]), ")"],
                };
                match found {
                    [] => say![region, " are shut in, and dominoes cannot fill an odd number"],
                    _ => say![
                        "a domino on ",
                        culprits(),
                        " would shut in ",
                        region,
                        ", an odd number, so none lies there"
                    ],
                }
            }
            (Technique::DominoSet, []) => {
                say![
                    "the ",
                    count,
                    " cells ",
                    names,
                    " can take only the ",
                    dominoes,
                    ", which are too few"
                ]
            }
            (Technique::DominoSet, _) => {
                say![
                    "between them, cells ",
                    names,
                    " use up the ",
                    dominoes,
                    ", so ",
                    self.literals(found)
                ]
            }
            _ => return None,
        })
    }

    fn answer(&self, ticks: &[Literal]) -> Sentence {
        let tiling = super::Tiling::new(self, ticks.iter().map(|tick| tick.choice));
        say!["So the tiling is:\n", tiling.to_string()]
    }
}

impl fmt::Display for Explanation<Dominosa> {
    /// The walk-through, in English.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle().english().walkthrough(self).map_err(|_| fmt::Error)?.fmt(formatter)
    }
}
