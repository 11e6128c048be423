//! What makes a Dominosa a kind of puzzle.

use std::collections::BTreeMap;

use super::Dominosa;
use crate::variables::{Cover, Mark, Model, Techniques, Voice};
use crate::{Cell, Diagram, Error, Fact, FaultKind, MarkSide, ModelKind, NamedMark, PrintedPuzzle};

impl ModelKind for Dominosa {
    fn model(&self) -> &Model {
        self.model()
    }

    fn kind_name(&self) -> &str {
        "Dominosa"
    }

    fn techniques(&self) -> Box<dyn Techniques> {
        Box::new(self.clone())
    }

    fn voice(&self) -> &dyn Voice {
        self
    }

    fn print(&self) -> PrintedPuzzle {
        let pairs = || self.dominoes().iter().map(|(low, high)| format!("{low}-{high}"));
        let task = match pairs().next().zip(pairs().next_back()).filter(|_| self.has_full_set()) {
            Some((first, last)) => format!(
                "Cut the grid into dominoes, so that each pair of numbers from {first} to {last} appears exactly once."
            ),
            None => {
                let set: Vec<_> = pairs().collect();
                format!("Cut the grid into these dominoes, using each once: {}.", set.join(", "))
            }
        };
        let mut printed = PrintedPuzzle::default();
        (printed.title, printed.story) = (Some(self.kind_name().into()), vec![task]);
        printed.figure = Some(self.to_string());
        printed
    }

    fn diagram(&self) -> Option<Diagram> {
        let rows = self.rows().map(|row| row.iter().map(u32::to_string).collect()).collect();
        let mut diagram = Diagram::new(rows, self.placements().to_vec());
        // The word joiners keep a domino on one line.
        let piece = |(low, high): &(u32, u32)| format!("{low}\u{2060}–\u{2060}{high}");
        diagram.pieces = self.dominoes().iter().map(piece).collect();
        Some(diagram)
    }

    /// A mark is named by its two cells, as in `r1c1` and `r1c2`.
    fn mark_named(&self, named: &NamedMark) -> Result<Mark, Error> {
        let cell = |side: &MarkSide| -> Option<Cell> {
            let name = side.spelled().to_lowercase();
            let (row, column) = name.strip_prefix('r')?.split_once('c')?;
            let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
            index(row).zip(index(column)).filter(|_| side.category.is_none())
        };
        let tile = cell(&named.a).zip(cell(&named.b));
        tile.and_then(|tile| self.mark(tile, named.holds).ok()).ok_or_else(|| {
            let message = format!(
                "no domino can lie on `{}` and `{}`; give two neighbouring cells, such as `r1c1` \
                 and `r1c2`, whose numbers are a domino of the set",
                named.a, named.b
            );
            Error::invalid(FaultKind::Argument, message)
        })
    }

    fn mark_names(&self, mark: Fact) -> Option<NamedMark> {
        let placement = self.model().literal(mark)?;
        let [a, b, _] = self.items(placement);
        Some(NamedMark::new(self.item_name(a), self.item_name(b), placement.holds))
    }

    /// Its numbers are mere names, so each goes by where it first stands.
    fn canonical_form(&self) -> Option<Vec<u64>> {
        let mut names = BTreeMap::new();
        let mut renamed = |number: u32| {
            let next = names.len() as u64;
            *names.entry(number).or_insert(next)
        };
        let cells: Vec<_> = self.rows().flatten().map(|&number| renamed(number)).collect();
        let halves = self.dominoes().iter().map(|&(a, b)| [renamed(a), renamed(b)]);
        let mut set: Vec<_> = halves.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        set.sort_unstable();
        Some([vec![self.width() as u64], cells, set.concat()].concat())
    }

    fn exact_cover(&self) -> Option<Cover> {
        Some(Cover::new(self.item_count(), self.item_count(), &self.0.covers))
    }
}
