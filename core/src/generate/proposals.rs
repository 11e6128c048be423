//! Clues that the target bears out, drawn by the weights of their types.

use super::PuzzleKind;
use super::plan::{Plan, refuse};
use super::statements::{Writer, one};
use crate::base::hash::FastMap;
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter};
use crate::evaluate::{Evaluator, Grid};
use crate::model::formula::{Statement, Term};
use crate::model::{
    CategoryId, ClueDraft, ClueHead, ClueType, Expr, ItemId, Puzzle, Scope, Shape, Solution, lookup,
};
use crate::steps::Level;

/// How often a statement of one type is drawn before another type is tried.
const DRAWS: usize = 40;

/// Each type with its weights: in an easy grid, in a harder one, in an extreme one, what a row of
/// houses adds to these, and in testimony.
const WEIGHTS: [(ClueType, [u32; 5]); 16] = [
    (ClueType::Same, [3, 1, 0, 0, 3]),
    (ClueType::Different, [2, 2, 1, 0, 0]),
    (ClueType::Before, [4, 6, 6, 0, 0]),
    (ClueType::Offset, [5, 5, 0, 0, 0]),
    (ClueType::NextTo, [0, 0, 4, 4, 0]),
    (ClueType::Gap, [0, 0, 4, 1, 0]),
    (ClueType::Between, [0, 0, 0, 1, 0]),
    (ClueType::EitherOr, [3, 4, 4, 0, 0]),
    (ClueType::NeitherNor, [2, 2, 0, 0, 0]),
    (ClueType::Pairs, [2, 3, 0, 0, 0]),
    (ClueType::AllDifferent, [1, 1, 0, 0, 0]),
    (ClueType::IfThen, [0, 0, 0, 0, 2]),
    (ClueType::AtLeast, [0, 0, 0, 0, 2]),
    (ClueType::AtMost, [0, 0, 0, 0, 0]),
    (ClueType::Exactly, [0, 0, 4, 0, 3]),
    (ClueType::General, [0, 0, 0, 0, 4]),
];
const DEFINITION_WEIGHT: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Named(ClueType),
    /// A use of the frame's definition with this index.
    Defined(usize),
}

/// The forms that a plan allows, with their weights, which are not all 0.
pub(super) struct Menu(Vec<(Form, u32)>);

impl Menu {
    pub(super) fn new(plan: &Plan<'_>, frame: &Puzzle) -> Result<Self, Error> {
        let (kind, definitions) = (plan.request.kind, &frame.draft().definitions);
        let usual = |weights: [u32; 5]| match plan.level {
            _ if kind.has_testimony() => weights[4],
            Some(Level::Extreme) => weights[2],
            level => {
                weights[usize::from(level != Some(Level::Easy))]
                    + if kind == PuzzleKind::Houses { weights[3] } else { 0 }
            }
        };
        let defined = definitions.iter().enumerate().map(|(index, it)| {
            let is_shape = it.wording.is_some() && !it.parameters.is_empty();
            (it.name.as_str(), Form::Defined(index), if is_shape { DEFINITION_WEIGHT } else { 0 })
        });
        let named = WEIGHTS.map(|(it, weights)| (it.as_str(), Form::Named(it), usual(weights)));
        let mut all: Vec<_> = defined.chain(named).collect();
        if !plan.request.clue_types.is_empty() {
            all.iter_mut().for_each(|entry| entry.2 = 0);
        }
        for (name, weight) in &plan.request.clue_types {
            let place = all.iter().position(|entry| entry.0 == name.as_str());
            let unknown = || lookup::unknown("clue type", name, all.iter().map(|entry| entry.0));
            let place = place.ok_or_else(unknown)?;
            // Small enough that the total fits any word size.
            all[place].2 = (*weight).min(1 << 16);
        }
        all.retain(|entry| entry.2 > 0);
        if all.is_empty() {
            return refuse(FaultKind::Argument, "every clue type has weight 0; raise one");
        }
        Ok(Self(all.into_iter().map(|(_, form, weight)| (form, weight)).collect()))
    }

    pub(super) fn allows(&self, clue_type: ClueType) -> bool {
        self.0.iter().any(|&(form, _)| form == Form::Named(clue_type))
    }

    fn pick(&self, random: &mut Random) -> Form {
        let mut ticket = random.below(self.0.iter().map(|&(_, weight)| weight as usize).sum());
        let mut entries = self.0.iter();
        let found = entries.find(|&&(_, weight)| {
            ticket.checked_sub(weight as usize).inspect(|&left| ticket = left).is_none()
        });
        found.expect("the ticket is below the total").0
    }
}

/// A clue that has no label yet.
#[derive(Debug, Clone)]
pub(super) struct Proposal {
    pub(super) form: Form,
    pub(super) speaker: Option<ItemId>,
    pub(super) statement: Expr,
}

/// The frame with these clues after its own.
pub(super) fn assemble<'a>(
    frame: &Puzzle,
    proposals: impl IntoIterator<Item = &'a Proposal>,
) -> Result<Puzzle, Error> {
    let (mut draft, mut label) =
        (frame.draft().clone(), frame.next_label().parse().unwrap_or(1u64));
    for proposal in proposals {
        let head = match proposal.speaker {
            Some(speaker) => ClueHead::Says(frame.item_expr(speaker)),
            None => ClueHead::Plain(label.to_string().into()),
        };
        label += u64::from(proposal.speaker.is_none());
        draft.clues.push(ClueDraft::new(head, proposal.statement.clone()));
    }
    draft.build()
}

/// What two clues share if one is the other reworded: speaker, form, items and category.
type Gist = (Option<ItemId>, Form, Vec<ItemId>, Option<CategoryId>);

/// Makes clues for one target, and never the same one twice.
pub(super) struct Proposer<'a> {
    menu: &'a Menu,
    writer: Writer<'a>,
    grid: Grid,
    made: FastMap<Gist, ()>,
    /// Whether clues are put in the mouths of the rows.
    has_speakers: bool,
    /// Who is yet to speak in this round.
    waiting: Vec<usize>,
}

impl<'a> Proposer<'a> {
    pub(super) fn new(menu: &'a Menu, target: &'a Solution, has_speakers: bool) -> Self {
        Self {
            menu,
            writer: Writer::new(target, has_speakers),
            grid: Grid::of(target, &Scope::default()),
            made: FastMap::default(),
            has_speakers,
            waiting: Vec::new(),
        }
    }

    /// Up to `count` further clues; fewer if new ones are hard to come by.
    pub(super) fn several(
        &mut self,
        count: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Vec<Proposal>, Error> {
        let (mut found, mut failures) = (Vec::new(), 0);
        while found.len() < count && failures < 20 {
            let (form, speaker) = (self.menu.pick(random), self.next_speaker(random));
            let proposal = self.new_clue(form, speaker, random, meter)?;
            failures = if proposal.is_some() { 0 } else { failures + 1 };
            found.extend(proposal);
        }
        Ok(found)
    }

    /// The narrator's word that one speaker is of a kind that is bound to the truth or to lies.
    pub(super) fn opening_fact(&self, random: &mut Random) -> Option<Proposal> {
        let frame = self.writer.frame();
        let rows = || 0..frame.row_count();
        let facts = frame.honesty().flat_map(|(kind, _)| rows().map(move |row| (row, kind)));
        let facts: Vec<_> = facts.filter(|&(row, kind)| self.writer.has(row, kind)).collect();
        let (row, kind) = one(&facts, random)?;
        let statement = frame.item_expr(ItemId::new(row)).is(frame.item_expr(kind));
        Some(Proposal { form: Form::Named(ClueType::Same), speaker: None, statement })
    }

    /// Everyone speaks once before anyone speaks again.
    fn next_speaker(&mut self, random: &mut Random) -> Option<ItemId> {
        if self.has_speakers && self.waiting.is_empty() {
            self.waiting.extend(0..self.writer.frame().row_count());
            random.shuffle(&mut self.waiting);
        }
        self.waiting.pop().map(ItemId::new)
    }

    /// A new clue of this form, which is true or else fits its speaker.
    fn new_clue(
        &mut self,
        form: Form,
        speaker: Option<ItemId>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Proposal>, Error> {
        let frame = self.writer.frame();
        let wanted = speaker.is_none_or(|speaker| {
            let bound = frame.honesty().find(|&(kind, _)| self.writer.has(speaker.index(), kind));
            bound.map_or_else(|| random.below(5) == 0, |(_, truth)| truth)
        });
        let mut repeats = 0;
        for _ in 0..DRAWS {
            meter.charge(40)?;
            let Some(expr) = self.writer.statement(form, speaker, random) else { continue };
            let Ok(Term::Statement(statement)) = frame.term(&expr) else { continue };
            if matches!(statement, Statement::Constant(_))
                || Evaluator::new(frame, &self.grid).statement(&statement) != Some(wanted)
            {
                continue;
            }
            let Shape { clue_type, mut items, category, .. } = Shape::of(frame, &statement);
            if matches!(form, Form::Named(named) if named != clue_type) {
                continue;
            }
            items.sort_unstable();
            if self.made.insert((speaker, form, items, category), ()).is_none() {
                return Ok(Some(Proposal { form, speaker, statement: expr }));
            }
            repeats += 1;
            if repeats == 3 {
                break;
            }
        }
        Ok(None)
    }
}
