//! The steps of a Dominosa in words. A cell goes by its row and column from 1, as in `r2c3`.

use super::{Dominosa, Tiling};
use crate::variables::{Literal, Voice};
use crate::{Argument, ClueId, Sentence, SentencePiece, Step, Technique};

const CELL: &str = "cell {name}";
const DOMINO: &str = "the {name}";
const CELL_RULE: &str = "cell {name} is covered by one domino";
const DOMINO_RULE: &str = "the {name} is used once";
const LIES: &str = "the {domino} lies on {spot}";
const EMPTY: &str = "no domino lies on {spots}";
const WOULD_OVERLAP: &str = "a domino on {spots} would overlap the {domino}";
const WOULD_REPEAT: &str = "a domino on {spots} would be a second {domino}";

const COVERED_TWICE: &str = "{subject} is covered twice: {known}";
const USED_TWICE: &str = "{subject} is used twice: {known}";
const COVERED: &str = "{subject} is covered by the {domino} on {spot}, so {found}";
const USED: &str = "{subject} already lies on {spot}, so {found}";
const NO_PLACEMENT: &str = "{subject} has no placement left";
const CELL_PLACED: &str = "{subject} has one placement left: the {domino} on {spot}";
const DOMINO_PLACED: &str = "{subject} has one placement left: {spot}";
const OVERLAP: &str =
    "a domino on {spots} would overlap every placement of {subject}, so none lies there";
const STRANDED: &str = "a domino on {spots} would leave {subject} no placement, so none lies there";
const DUPLICATE: &str =
    "a domino on {spots} would leave {subject} only a second {dominoes}, so none lies there";
const TWINS: &str = "a domino on {spots} would force one {dominoes} at {first} and a second \
    {dominoes} at {last}, so none lies there";
const SMALL_REGION: &str = "{count} cells ({names})";
const LARGE_REGION: &str = "{count} cells (the region of {first})";
const SHUT_IN: &str = "{region} are shut in, and dominoes cannot fill an odd number";
const PARITY: &str =
    "a domino on {spots} would shut in {region}, an odd number, so none lies there";
const TOO_FEW: &str = "the {count} cells {names} can take only the {dominoes}, which are too few";
const USED_UP: &str = "between them, cells {names} use up the {dominoes}, so {found}";

/// The most cells of a region that are listed.
const LISTED: usize = 7;

impl Dominosa {
    fn is_cell(&self, clue: ClueId) -> bool {
        clue.index() < self.0.numbers.len()
    }

    fn labels(&self, clues: impl IntoIterator<Item = ClueId>) -> Sentence {
        let label = |clue: ClueId| SentencePiece::Clue(clue, self.item_name(clue.index()));
        Sentence::list(clues.into_iter().map(label), "and")
    }

    fn spots(&self, placements: impl IntoIterator<Item = Literal>) -> Sentence {
        let spot = |placement| {
            let [a, b, _] = self.items(placement);
            format!("{}-{}", self.item_name(a), self.item_name(b))
        };
        Sentence::list(placements.into_iter().map(spot), "or")
    }

    fn domino(&self, placement: Literal) -> Sentence {
        self.labels([ClueId::new(self.items(placement)[2])])
    }
}

impl Voice for Dominosa {
    fn rule_name(&self, clue: ClueId) -> Sentence {
        let template = if self.is_cell(clue) { CELL } else { DOMINO };
        Sentence::from_template(template, &[("name", self.labels([clue]))])
    }

    fn rule(&self, clue: ClueId) -> Sentence {
        let template = if self.is_cell(clue) { CELL_RULE } else { DOMINO_RULE };
        Sentence::from_template(template, &[("name", self.labels([clue]))])
    }

    fn literals(&self, literals: &[Literal]) -> Sentence {
        let with = |holds| literals.iter().copied().filter(move |own| own.holds == holds);
        let placed = with(true).map(|own| {
            let arguments = [("domino", self.domino(own)), ("spot", self.spots([own]))];
            Sentence::from_template(LIES, &arguments)
        });
        let spots = Some(self.spots(with(false))).filter(|spots| !spots.is_empty());
        let empty = spots.map(|spots| Sentence::from_template(EMPTY, &[("spots", spots)]));
        Sentence::list(placed.chain(empty), "and")
    }

    fn ruled_out(&self, crosses: &[Literal], choice: Literal) -> Option<Sentence> {
        let cells = &self.items(choice)[..2];
        let overlaps = |own: &Literal| self.items(*own).iter().any(|item| cells.contains(item));
        let (covered, repeated): (Vec<_>, Vec<_>) = crosses.iter().copied().partition(overlaps);
        let groups = [(WOULD_OVERLAP, covered), (WOULD_REPEAT, repeated)];
        let each = groups.into_iter().filter(|(_, own)| !own.is_empty()).map(|(template, own)| {
            let arguments = [("spots", self.spots(own)), ("domino", self.domino(choice))];
            Sentence::from_template(template, &arguments)
        });
        let is_placed = choice.holds && crosses.iter().all(|own| !own.holds);
        is_placed.then(|| Sentence::list(each, "and"))
    }

    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence> {
        let (subjects, others) = match &step.argument {
            Argument::Rules { subjects, others } => (&subjects[..], &others[..]),
            _ => (&step.clues[..], &[][..]),
        };
        let (first, last) = (*subjects.first()?, *subjects.last()?);
        let dominoes = self.labels(others.iter().copied().filter(|&clue| !self.is_cell(clue)));
        let by_subject = |of_cell, of_domino| if self.is_cell(first) { of_cell } else { of_domino };
        let template = match (step.technique, found) {
            (Technique::CrossOut, []) => by_subject(COVERED_TWICE, USED_TWICE),
            (Technique::CrossOut, _) if !premises.is_empty() => by_subject(COVERED, USED),
            (Self::ONLY_PLACEMENT | Technique::LastOneStanding, []) => NO_PLACEMENT,
            (Self::ONLY_PLACEMENT, [_]) => by_subject(CELL_PLACED, DOMINO_PLACED),
            (Technique::Overlap, _) => OVERLAP,
            (Self::FORCED_DUPLICATE, _) if dominoes.is_empty() => STRANDED,
            (Self::FORCED_DUPLICATE, _) if first == last => DUPLICATE,
            (Self::FORCED_DUPLICATE, _) => TWINS,
            (Self::PARITY, []) => SHUT_IN,
            (Self::PARITY, _) => PARITY,
            (Self::DOMINO_SET, []) => TOO_FEW,
            (Self::DOMINO_SET, _) => USED_UP,
            _ => return None,
        };
        let mut arguments = vec![
            ("subject", self.rule_name(first)),
            ("names", self.labels(subjects.iter().copied())),
            ("first", self.labels([first])),
            ("last", self.labels([last])),
            ("count", Sentence::number(subjects.len())),
            ("dominoes", dominoes),
            ("spots", self.spots(found.iter().copied())),
            ("known", self.literals(premises)),
            ("found", self.literals(found)),
        ];
        let region = if subjects.len() <= LISTED { SMALL_REGION } else { LARGE_REGION };
        arguments.push(("region", Sentence::from_template(region, &arguments)));
        if let Some(&placed) = found.iter().chain(premises).find(|own| own.holds) {
            arguments.extend([("domino", self.domino(placed)), ("spot", self.spots([placed]))]);
        }
        Some(Sentence::from_template(template, &arguments))
    }

    fn solution(&self, choices: &[usize]) -> String {
        Tiling::new(self, choices.iter().copied()).to_string()
    }
}
