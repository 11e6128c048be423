//! What the search is asked when a grid's step is tightened.

use super::cases;
use super::parts::stated;
use super::prepare_viewpoints::renamed;
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort};
use crate::lower::Lowering;
use crate::model::formula::{Statement, Who};
use crate::model::{Category, CategoryId, ClueId, ItemId, Mark, Puzzle, Scope};
use crate::network::Lit;
use crate::search::Solver;
use crate::solve::find;
use crate::steps::tighten::{drop_citations, drop_needless};
use crate::steps::{Argument, Equation, Fact, PartId, Quoted, Step, Technique, Ways};

/// The work that one question may take. Past it, the clue or premise stays, which is always sound.
const PATIENCE: u64 = 2_000_000;

/// The work of one question past which those about a step's premises share one search.
const DEAR: u64 = 1_000;

/// Leaves a step so that without any one of its clues or premises there is a counter-example.
pub(crate) fn tighten(puzzle: &Puzzle, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
    let cited = step.clues.len() + step.premises.len();
    let worked = total_working(puzzle, step, &step.premises, meter)?;
    shorten(puzzle, step, &[], None, meter)?;
    if total_working(puzzle, step, &step.premises, meter)? != worked {
        step.argument = Argument::Plain;
    }
    if step.clues.len() + step.premises.len() < cited
        && let Some(ways) = listed_ways(puzzle, &step.argument)
    {
        let mut question = Question { puzzle, failure: Some(ways.negated()), meter };
        if !question.suffice(&step.clues, &[], &step.premises)? {
            step.argument = Argument::Ways(Vec::new());
        }
    }
    Ok(())
}

/// The same, but what shows that there are no ways besides those listed stays, and so does what
/// a total or an equation is worked out from.
pub(crate) fn trim(puzzle: &Puzzle, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
    let mut kept = Vec::new();
    if let worked @ Some(_) = total_working(puzzle, step, &step.premises, meter)? {
        kept.clone_from(&step.premises);
        drop_needless(&mut kept, |rest| Ok(total_working(puzzle, step, rest, meter)? == worked))?;
    } else if let Argument::Equations(equations) = &step.argument {
        kept = worked_from(puzzle, step, equations, meter)?;
    }
    shorten(puzzle, step, &kept, listed_ways(puzzle, &step.argument), meter)
}

/// The fewest premises that leave the equations only ways in which the conclusions hold.
fn worked_from(
    puzzle: &Puzzle,
    step: &Step,
    equations: &[Equation],
    meter: &mut Meter,
) -> Result<Vec<Fact>, Halt> {
    let equations = Vec::from_iter(equations);
    let most = if equations.len() > 1 { Ways::LISTED } else { usize::MAX };
    let is_term = |item| equations.iter().flat_map(|it| &it.terms).any(|term| term.0 == item);
    // The ticks that join the equations keep their ways few enough to go through.
    let (mut joins, mut rest): (Vec<_>, Vec<_>) =
        step.premise_marks().partition(|it| it.together && is_term(it.a) && is_term(it.b));
    let mut suffice = |rest: &[Mark]| {
        let (ticks, mut crosses): (Vec<Mark>, Vec<Mark>) =
            joins.iter().chain(rest).partition(|it| it.together);
        crosses.order();
        let cell = |a, b| match crosses.binary_search(&Mark::new(a, b, false)) {
            Ok(_) => Some(false),
            Err(_) => puzzle.cell_among(&ticks, a, b),
        };
        let ways = Ways::find(&equations, puzzle, cell, most);
        meter.charge(ways.work + ways.items.len() * puzzle[equations[0].category].item_count())?;
        let is_met = |way| !step.is_contradiction() && step.marks().all(|it| ways.has(way, it));
        Ok(ways.each().len() <= most && ways.each().all(is_met))
    };
    if !suffice(&rest)? {
        return Ok(Vec::new());
    }
    // Crosses are tried first, so that a tick stays where it does their work.
    rest.order_by_key(|mark| !mark.together);
    drop_needless(&mut rest, suffice)?;
    joins.append(&mut rest);
    Ok(joins.into_iter().map(Fact::from).collect())
}

/// The bounds that these premises give, if the argument is about a total.
fn total_working(
    puzzle: &Puzzle,
    step: &Step,
    premises: &[Fact],
    meter: &mut Meter,
) -> Result<Option<Vec<Quoted>>, Halt> {
    let Argument::Total(total) = &step.argument else { return Ok(None) };
    let marks: Vec<_> = premises.iter().filter_map(|fact| fact.as_mark()).collect();
    meter.charge(puzzle.row_count() * puzzle[total.category].item_count() * marks.len() / 32)?;
    Ok(Some(total.working(puzzle, step, &marks)))
}

/// That one of the ways holds, if the argument lists some.
fn listed_ways(puzzle: &Puzzle, argument: &Argument) -> Option<Statement> {
    let ways: Vec<_> = match argument {
        Argument::Ways(ways) => {
            let stated =
                |way: &Vec<Fact>| way.iter().map(|&it| puzzle.fact_statement(it)).collect();
            ways.iter().map(stated).map(Statement::all).collect()
        }
        Argument::Patterns { rows, group, ways } => {
            let is_in = |row| group.iter().map(|&it| puzzle.has(Who::Item(row), it)).collect();
            let whole = |way: &Vec<ItemId>| {
                rows.iter()
                    .map(|row| stated(Statement::any(is_in(*row)), way.contains(row)))
                    .collect()
            };
            ways.iter().map(whole).map(Statement::all).collect()
        }
        _ => return None,
    };
    (!ways.is_empty()).then(|| Statement::any(ways))
}

/// Drops what the conclusions, and the `working` if there is any, do not need. `kept` stays.
fn shorten(
    puzzle: &Puzzle,
    step: &mut Step,
    kept: &[Fact],
    working: Option<Statement>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    meter.charge(1)?;
    if step.clues.is_empty() && step.premises.is_empty() || is_tight(puzzle, step) {
        return Ok(());
    }
    let failures = step.conclusions.iter().map(|&fact| puzzle.fact_statement(fact).negated());
    let failures = failures.chain(working.map(Statement::negated));
    let failure = (!step.is_contradiction()).then(|| Statement::any(failures.collect()));
    let mut question = Question { puzzle, failure, meter };
    let (clues, cited) = (step.clues.len(), step.clues.len() + step.premises.len());
    let had_cases = matches!(step.argument, Argument::Liars(_));
    let old_premises = if had_cases { step.premises.clone() } else { Vec::new() };
    question.drop_citations(step, kept)?;
    let is_shorter = step.clues.len() + step.premises.len() < cited;
    if is_shorter {
        add_parts(step, &mut question)?;
        check_instances(step, &mut question)?;
    }
    if let (Technique::CrossElimination, &Argument::Line { category, .. }, &[Fact::Mark(only)]) =
        (step.technique, &step.argument, &step.conclusions[..])
    {
        step.argument = Argument::Disjoint { items: [only.a, only.b], category };
    }
    step.clash =
        step.clash.filter(|clash| clash.negated().is_some_and(|it| step.premises.contains(&it)));
    // What has lost one of its gaps or equations no longer fits just where it is said to.
    let gaps = match &step.argument {
        Argument::Block { block, beside, .. } => {
            [block].into_iter().chain(beside).map(|it| it.items.len() - 1).sum()
        }
        Argument::Equations(_) | Argument::Spacing { .. } => clues,
        _ => 1,
    };
    if step.clues.len() < clues.min(gaps) {
        step.argument = Argument::Plain;
    } else if is_shorter && let Argument::Liars(cases) = &step.argument {
        let dropped = old_premises.into_iter().filter(|fact| !step.premises.contains(fact));
        let cases = cases::retold(step, cases.clone(), dropped, &mut question)?;
        step.argument = cases.map_or(Argument::Plain, Argument::Liars);
    }
    Ok(())
}

/// Cites the further parts of the step's clues that do the work of what was dropped.
fn add_parts(step: &mut Step, question: &mut Question<'_>) -> Result<(), Halt> {
    let is_whole = |clue: &ClueId| step.parts.iter().all(|part| part.clue != *clue);
    let (whole, parted): (Vec<_>, Vec<_>) = step.clues.iter().copied().partition(is_whole);
    let puzzle = question.puzzle;
    let all = parted.into_iter().flat_map(|clue| {
        let parts = puzzle.clue(clue).statement().map(Statement::conjuncts).unwrap_or_default();
        parts.into_iter().enumerate().map(move |(index, part)| (PartId { clue, index }, part))
    });
    let (used, mut further): (Vec<_>, Vec<_>) = all.partition(|(id, _)| step.parts.contains(id));
    let mut suffice = |further: &[_]| {
        let parts: Vec<_> = used.iter().chain(further).map(|&(_, part)| part).collect();
        question.suffice(&whole, &parts, &step.premises)
    };
    if !further.is_empty() && !suffice(&[])? {
        drop_needless(&mut further, suffice)?;
        step.parts.extend(further.iter().map(|&(id, _)| id));
        step.sort_clues();
    }
    Ok(())
}

/// Forgets which instances of its clues the step used, if they no longer do the work alone.
fn check_instances(step: &mut Step, question: &mut Question<'_>) -> Result<(), Halt> {
    step.instances.retain(|(part, _)| step.clues.contains(&part.clue));
    let puzzle = question.puzzle;
    let statement = |&(part, names): &(PartId, CategoryId)| {
        Some(renamed(puzzle, &puzzle.part_statement(part)?, names))
    };
    let statements: Vec<_> = step.instances.iter().filter_map(statement).collect();
    let mut others = step.clues.clone();
    others.retain(|&clue| step.instances.iter().all(|(part, _)| part.clue != clue));
    let parts: Vec<_> = statements.iter().map(|it| (it, true)).collect();
    if !parts.is_empty() && !question.suffice(&others, &parts, &step.premises)? {
        step.instances.clear();
    }
    Ok(())
}

/// Whether the category's shape alone settles no cell, nor ties one to those of other lines.
fn is_roomy(puzzle: &Puzzle, category: &Category) -> bool {
    let first = puzzle[category.item_at(0)].rows();
    let is_free = || {
        first.min == 0
            && first.max > 0
            && category.is_total()
            && category.items().all(|item| puzzle[item].rows() == first)
    };
    category.item_count() > 1 && (category.is_one_to_one() || is_free())
}

/// Whether the argument is one that cannot cite too much, among roomy categories.
fn is_tight(puzzle: &Puzzle, step: &Step) -> bool {
    let is_exact = match (step.technique, &step.argument) {
        (Technique::CrossElimination, argument) => matches!(argument, Argument::Disjoint { .. }),
        (_, Argument::Line { .. } | Argument::Carry { .. }) => step.clues.is_empty(),
        (Technique::DirectEntry, _) => step.premises.is_empty(),
        _ => false,
    };
    // Kinds of speaker in two categories could exclude each other.
    let mut kinds = puzzle.honesty().map(|(kind, _)| puzzle[kind].category());
    let first = kinds.next();
    if !is_exact || step.is_contradiction() || kinds.any(|other| Some(other) != first) {
        return false;
    }
    let mut checked = Vec::new();
    let mut is_in_roomy = |item: ItemId| {
        let category = puzzle[item].category();
        checked.contains(&category) || {
            checked.push(category);
            is_roomy(puzzle, &puzzle[category])
        }
    };
    let mut facts = step.premises.iter().chain(&step.conclusions);
    puzzle.row_count() > 1
        && facts.all(|fact| fact.as_mark().is_some_and(|it| is_in_roomy(it.a) && is_in_roomy(it.b)))
}

pub(super) struct Question<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// That some conclusion is wrong; `None` for a contradiction.
    pub(super) failure: Option<Statement>,
    pub(super) meter: &'a mut Meter,
}

/// A search under some clues, in which each premise can be assumed.
struct PremiseSearch {
    solver: Solver,
    switches: FastMap<Fact, Lit>,
}

impl Question<'_> {
    fn drop_citations(&mut self, step: &mut Step, kept: &[Fact]) -> Result<(), Halt> {
        let (all, mut is_dear, mut standing) = (step.premises.clone(), false, None);
        drop_citations(step, |clues, premises| {
            if !kept.iter().all(|fact| premises.contains(fact)) {
                return Ok(false);
            }
            // The clues are settled before the first premise is left out.
            if !is_dear || premises.len() == all.len() || all.len() < 4 {
                let before = self.meter.spent();
                let answer = self.suffice(clues, &[], premises)?;
                is_dear |= self.meter.spent() - before > DEAR;
                return Ok(answer);
            }
            let mut own = standing.take().map_or_else(|| self.stand(clues, &all), Ok)?;
            let assumed: Vec<_> = premises.iter().map(|fact| own.switches[fact]).collect();
            let found = self.meter.within(PATIENCE, |meter| own.solver.solve(&assumed, meter))?;
            standing = found.map(|_| own);
            // A search of its own knows the premises from the start, and may do better.
            found.map_or_else(|| self.suffice(clues, &[], premises), |is_met| Ok(!is_met))
        })
    }

    fn scope(&self, clues: &[ClueId], premises: &[Fact]) -> Scope {
        let mut kept = vec![false; self.puzzle.clues().len()];
        clues.iter().for_each(|clue| kept[clue.index()] = true);
        Scope {
            given: premises.iter().filter_map(|fact| fact.as_mark()).collect(),
            kept: Some(kept),
        }
    }

    fn stand(&mut self, clues: &[ClueId], premises: &[Fact]) -> Result<PremiseSearch, Halt> {
        let (scope, mut switches) = (self.scope(clues, &[]), FastMap::default());
        let mut lowering = Lowering::new(self.puzzle, &scope, self.meter)?;
        self.failure.iter().try_for_each(|it| lowering.require(it, true, Lit::TRUE))?;
        for &fact in premises {
            switches.insert(fact, lowering.statement(&self.puzzle.fact_statement(fact))?);
        }
        Ok(PremiseSearch { solver: Solver::new(lowering.network), switches })
    }

    /// Whether the search shows that these clues, parts and premises leave no counter-example.
    pub(super) fn suffice(
        &mut self,
        clues: &[ClueId],
        parts: &[(&Statement, bool)],
        premises: &[Fact],
    ) -> Result<bool, Halt> {
        let scope = self.scope(clues, premises);
        let others = premises
            .iter()
            .filter(|fact| !fact.is_entry())
            .map(|&fact| self.puzzle.fact_statement(fact));
        let parts = parts.iter().map(|&(part, truth)| stated(part.clone(), truth));
        let also: Vec<_> = others.chain(parts).chain(self.failure.clone()).collect();
        let found = self.meter.within(PATIENCE, |own| find(self.puzzle, &scope, &also, 1, own))?;
        Ok(found.is_some_and(|found| found.is_empty()))
    }
}
