//! The steps of a Dominosa in words. A cell goes by its row and column from 1, as in `r2c3`.

use super::{Dominosa, Tiling};
use crate::variables::{Literal, Voice};
use crate::{Argument, ClueId, Sentence, SentencePiece, Step, Technique, say};

impl Dominosa {
    fn is_cell(&self, clue: ClueId) -> bool {
        clue.index() < self.0.numbers.len()
    }

    fn labels(&self, clues: impl IntoIterator<Item = ClueId>) -> Sentence {
        let label = |clue: ClueId| SentencePiece::Clue(clue, self.item_name(clue.index()));
        Sentence::list(clues.into_iter().map(label), "and")
    }

    fn spot(&self, placement: Literal) -> String {
        let [a, b, _] = self.items(placement);
        format!("{}-{}", self.item_name(a), self.item_name(b))
    }

    fn domino_on(&self, placement: Literal) -> String {
        format!("the {} on {}", self.item_name(self.items(placement)[2]), self.spot(placement))
    }
}

impl Voice for Dominosa {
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
        let empty =
            (!spots.is_empty()).then(|| say!["no domino lies on ", Sentence::list(&spots, "or")]);
        Sentence::list(placed.chain(empty), "and")
    }

    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence> {
        let culprits = || Sentence::list(found.iter().map(|&own| self.spot(own)), "or");
        let none = Vec::new();
        let (subjects, others) = match &step.argument {
            Argument::Rules { subjects, others } => (subjects, others),
            _ => (&step.clues, &none),
        };
        let (subject, names) = (*subjects.first()?, self.labels(subjects.iter().copied()));
        let dominoes = self.labels(others.iter().copied().filter(|&clue| !self.is_cell(clue)));
        let (name, count) = (self.rule_name(subject), Sentence::number(subjects.len()));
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
            (Self::ONLY_PLACEMENT | Technique::LastOneStanding, []) => {
                say![name, " has no placement left"]
            }
            (Self::ONLY_PLACEMENT, &[last]) => match self.is_cell(subject) {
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
            (Self::FORCED_DUPLICATE, _) if dominoes.is_empty() => {
                say![
                    "a domino on ",
                    culprits(),
                    " would leave ",
                    name,
                    " no placement, so none lies there"
                ]
            }
            (Self::FORCED_DUPLICATE, _) => {
                let harm = match subjects.len() {
                    1 => say![" would leave ", name, " only a second ", dominoes],
                    _ => say![" would force one ", dominoes, " at each of ", names],
                };
                say!["a domino on ", culprits(), harm, ", so none lies there"]
            }
            (Self::PARITY, _) => {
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
            (Self::DOMINO_SET, []) => {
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
            (Self::DOMINO_SET, _) => {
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

    fn solution(&self, choices: &[usize]) -> String {
        Tiling::new(self, choices.iter().copied()).to_string()
    }
}
