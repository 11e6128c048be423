//! Clues that the target bears out, drawn by the weights of their types.

use super::plan::{Plan, refuse};
use super::statements::{ClueWriter, one};
use super::{PuzzleKind, target};
use crate::base::hash::FastMap;
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter};
use crate::evaluate::{Evaluator, Grid};
use crate::model::ClueType::*;
use crate::model::formula::{Statement, Term};
use crate::model::{
    Category, CategoryId, ClueDraft, ClueHead, ClueType, Expr, ItemId, Puzzle, Scope, Shape,
    Solution, lookup,
};
use crate::solve::find;
use crate::steps::Level;

/// How often a statement of one type is drawn before another type is tried.
const DRAWS: usize = 40;

/// A mix of clue types with their weights. A plan's menu may be the sum of several.
type Mix = &'static [(ClueType, u32)];

const EASY: Mix = &[
    (Same, 3),
    (Different, 2),
    (Before, 4),
    (Offset, 5),
    (EitherOr, 3),
    (NeitherNor, 2),
    (Pairs, 2),
    (AllDifferent, 1),
];
const HARDER: Mix = &[
    (Same, 1),
    (Different, 2),
    (Before, 6),
    (Offset, 5),
    (EitherOr, 4),
    (NeitherNor, 2),
    (Pairs, 3),
    (AllDifferent, 1),
];
/// What a row of houses adds, and a tiny grid, which is otherwise never hard.
const NEIGHBOURS: Mix = &[(NextTo, 4), (Gap, 1), (Between, 1)];
/// What a large expert grid adds. With weaker clues, nearly all need many suppositions.
const STRONG: Mix = &[(Same, 6), (Offset, 3)];
/// Clues that one supposition gets little out of. With fewer `NextTo`, the search takes far longer.
const EXTREME: Mix = &[(NextTo, 10), (Gap, 1), (Before, 1)];
const TESTIMONY: Mix = &[(Same, 3), (IfThen, 2), (AtLeast, 2), (Exactly, 3), (General, 4)];
const EXTREME_TESTIMONY: Mix = &[(AtLeast, 2), (Exactly, 4), (General, 1)];
/// With more items than this, the usual clues make extreme grids by themselves.
const LARGE: usize = 48;
const DEFINITION_WEIGHT: u32 = 5;
/// Small enough that the total fits any word size.
const MOST_WEIGHT: u32 = 1 << 16;
/// For how many targets a clue type that was asked for is tried, before it is refused.
const TRIAL_TARGETS: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ClueForm {
    Named(ClueType),
    /// A use of the frame's definition with this index.
    Defined(usize),
}

fn usual_mixes(plan: &Plan<'_>, frame: &Puzzle) -> Vec<Mix> {
    let (kind, is_large) = (plan.request.kind, frame.items().len() > LARGE);
    let can_compare = frame.categories().iter().any(|it| it.has_numbers() && !it.is_several());
    let mut mixes = match plan.level {
        Some(Level::Extreme) if kind.has_testimony() => return vec![EXTREME_TESTIMONY],
        _ if kind.has_testimony() => return vec![TESTIMONY],
        Some(Level::Extreme) if can_compare && !is_large => return vec![EXTREME],
        Some(Level::Expert) if is_large => vec![HARDER, STRONG],
        Some(Level::Easy) => vec![EASY],
        _ => vec![HARDER],
    };
    mixes.extend((kind == PuzzleKind::Houses || plan.items < 4).then_some(NEIGHBOURS));
    mixes
}

/// The forms that a plan allows, with their weights, which are not all 0.
pub(super) struct Menu(Vec<(ClueForm, u32)>);

impl Menu {
    pub(super) fn new(plan: &Plan<'_>, frame: &Puzzle) -> Result<Self, Error> {
        let (mixes, definitions) = (usual_mixes(plan, frame), &frame.draft().definitions);
        let usual = |wanted: ClueType| {
            mixes.iter().copied().flatten().filter(|it| it.0 == wanted).map(|it| it.1).sum()
        };
        let defined = definitions.iter().enumerate().map(|(index, it)| {
            let is_shape = it.wording.is_some() && !it.parameters.is_empty();
            (
                it.name.as_str(),
                ClueForm::Defined(index),
                if is_shape { DEFINITION_WEIGHT } else { 0 },
            )
        });
        let named = ClueType::ALL.iter().map(|&it| (it.as_str(), ClueForm::Named(it), usual(it)));
        let mut all: Vec<_> = defined.chain(named).collect();
        if !plan.request.clue_types.is_empty() {
            all.iter_mut().for_each(|entry| entry.2 = 0);
        }
        for (name, weight) in &plan.request.clue_types {
            let place = all.iter().position(|entry| entry.0 == name.as_str());
            let unknown = || lookup::unknown("clue type", name, all.iter().map(|entry| entry.0));
            let place = place.ok_or_else(unknown)?;
            if *weight > MOST_WEIGHT {
                let message = format!("the weight of `{name}` is over {MOST_WEIGHT}; lower it");
                return refuse(FaultKind::Argument, message);
            }
            all[place].2 = *weight;
        }
        all.retain(|entry| entry.2 > 0);
        if all.is_empty() {
            return refuse(FaultKind::Argument, "every clue type has weight 0; raise one");
        }
        Ok(Self(all.into_iter().map(|(_, form, weight)| (form, weight)).collect()))
    }

    pub(super) fn allows(&self, clue_type: ClueType) -> bool {
        self.0.iter().any(|&(form, _)| form == ClueForm::Named(clue_type))
    }

    fn pick(&self, random: &mut Random) -> ClueForm {
        let mut ticket = random.word_below(self.0.iter().map(|&(_, it)| u64::from(it)).sum());
        let mut entries = self.0.iter();
        let found = entries.find(|&&(_, weight)| {
            ticket.checked_sub(weight.into()).inspect(|&left| ticket = left).is_none()
        });
        found.expect("the ticket is below the total").0
    }
}

/// Refuses a clue type that the request names, if no clue of it can be made.
pub(super) fn check_clue_types(
    plan: &Plan<'_>,
    frame: &Puzzle,
    menu: &Menu,
    meter: &mut Meter,
) -> Result<(), Error> {
    let asked = menu.0.iter().filter(|_| !plan.request.clue_types.is_empty());
    let mut unmade: Vec<_> = asked.map(|&(form, _)| form).collect();
    let random = &mut plan.random("clue types", 0);
    for _ in 0..TRIAL_TARGETS {
        if unmade.is_empty() {
            break;
        }
        let target = target::draw(plan, frame, random, meter)?;
        let mut proposer = Proposer::new(menu, &target, plan);
        for form in std::mem::take(&mut unmade) {
            let speaker = proposer.next_speaker(random);
            unmade
                .extend(proposer.new_clue(form, speaker, random, meter)?.is_none().then_some(form));
        }
    }
    let (name, cure) = match unmade.first() {
        None => return Ok(()),
        Some(&ClueForm::Defined(index)) => (
            frame.draft().definitions[index].name.as_str(),
            "give it parameters that are rows, in a statement that may be true or false",
        ),
        Some(ClueForm::Named(named @ (Before | Offset | NextTo | Gap | Between)))
            if !frame.categories().iter().any(Category::has_numbers) =>
        {
            (named.as_str(), "use categories of which one has numbers or is `ordered`")
        }
        Some(ClueForm::Named(named)) => (named.as_str(), "ask for another kind or a larger size"),
    };
    let message =
        format!("no `{name}` clue can be made for a {}; leave it out, or {cure}", plan.describe());
    refuse(FaultKind::Impossible, message)
}

/// A clue that has no label yet.
#[derive(Debug, Clone)]
pub(super) struct Proposal {
    pub(super) form: ClueForm,
    pub(super) speaker: Option<ItemId>,
    pub(super) statement: Expr,
    pub(super) wording: Option<String>,
    /// The items that it names, in order, and the category that it compares along.
    pub(super) items: Vec<ItemId>,
    pub(super) category: Option<CategoryId>,
    /// The clues that it was joined from.
    pub(super) parts: Vec<Proposal>,
}

impl Proposal {
    /// A clue of the narrator's.
    pub(super) fn narrated(form: ClueForm, statement: Expr, items: Vec<ItemId>) -> Self {
        Self {
            form,
            speaker: None,
            statement,
            wording: None,
            items,
            category: None,
            parts: Vec::new(),
        }
    }

    fn gist(&self) -> Gist {
        (self.speaker, self.form, self.items.clone(), self.category)
    }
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
        let clue = ClueDraft::new(head, proposal.statement.clone());
        draft.clues.push(ClueDraft { wording: proposal.wording.clone(), ..clue });
    }
    draft.build()
}

/// What two clues share if one is the other reworded: speaker, form, items and category.
type Gist = (Option<ItemId>, ClueForm, Vec<ItemId>, Option<CategoryId>);

/// Makes clues for one target, and never the same one twice.
pub(super) struct Proposer<'a> {
    menu: &'a Menu,
    writer: ClueWriter<'a>,
    grid: Grid,
    made: FastMap<Gist, ()>,
    /// Whether clues are put in the mouths of the rows.
    has_speakers: bool,
    /// Who is yet to speak in this round.
    waiting: Vec<usize>,
}

impl<'a> Proposer<'a> {
    pub(super) fn new(menu: &'a Menu, target: &'a Solution, plan: &Plan<'_>) -> Self {
        let has_speakers = plan.request.kind.has_testimony();
        Self {
            menu,
            writer: ClueWriter::new(target, has_speakers, plan.level == Some(Level::Extreme)),
            grid: Grid::of(target, &Scope::default()),
            made: FastMap::default(),
            has_speakers,
            waiting: Vec::new(),
        }
    }

    /// From now on, any clue but these may be made again.
    pub(super) fn forget_all_but(&mut self, clues: &[Proposal]) {
        let parts = clues.iter().flat_map(|clue| &clue.parts);
        self.made = clues.iter().chain(parts).map(|clue| (clue.gist(), ())).collect();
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
        Some(Proposal::narrated(ClueForm::Named(Same), statement, vec![ItemId::new(row), kind]))
    }

    /// Everyone speaks once before anyone speaks again.
    fn next_speaker(&mut self, random: &mut Random) -> Option<ItemId> {
        if self.has_speakers && self.waiting.is_empty() {
            self.waiting.extend(0..self.writer.frame().row_count());
            random.shuffle(&mut self.waiting);
        }
        self.waiting.pop().map(ItemId::new)
    }

    /// Whether the categories alone give the statement this truth, as in "Bo is home or away".
    fn is_foregone(
        &self,
        statement: &Statement,
        truth: bool,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        let frame = self.writer.frame();
        if frame.row_count() > 2 && frame.categories().iter().all(Category::is_one_to_one) {
            return Ok(false);
        }
        let otherwise = if truth { statement.clone().negated() } else { statement.clone() };
        let scope = Scope { given: Vec::new(), kept: Some(vec![false; frame.clues().len()]) };
        Ok(find(frame, &scope, &[otherwise], 1, meter)?.is_empty())
    }

    /// A new clue of this form, which is true or else fits its speaker.
    fn new_clue(
        &mut self,
        form: ClueForm,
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
            if matches!(form, ClueForm::Named(named) if named != clue_type)
                || self.is_foregone(&statement, wanted, meter)?
            {
                continue;
            }
            items.sort_unstable();
            let proposal = Proposal { speaker, category, ..Proposal::narrated(form, expr, items) };
            if self.made.insert(proposal.gist(), ()).is_none() {
                return Ok(Some(proposal));
            }
            repeats += 1;
            if repeats == 3 {
                break;
            }
        }
        Ok(None)
    }
}
