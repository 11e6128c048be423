//! What is known at one point of an account, and how a reader would come to know each fact.

use super::Setting;
use crate::base::hash::FastMap;
use crate::model::{CategoryId, ClueId, ItemId, Mark, Puzzle};
use crate::steps::prune::Facts;
use crate::steps::{Argument, Fact, Level, Step, Technique};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// A mark to start from, or one that is supposed.
    Given,
    /// One clue says so by itself. It is cited, and is no step.
    Plain,
    /// A step must say it before another can use it.
    Said,
    /// A tick that other ticks make. It is said only if it is used.
    Carried,
    /// It goes without saying, and is shown by the facts behind it.
    Routine,
}

/// Facts that a reader can look up, which show another at a glance.
#[derive(Debug, Clone, Default)]
pub(super) struct Support {
    pub(super) facts: Vec<Fact>,
    /// The rules of a model by which they do.
    pub(super) rules: Vec<ClueId>,
}

/// About how many words a known fact takes, and how many more where its row goes by no name.
const FACT: usize = 6;
pub(super) const DESCRIPTION: usize = 2;
/// The words that an option saves by being simply taken, since it shares its reason with others.
const TAKEN: usize = 2;

/// The reader's effort for a fact, in words.
pub(super) type Price<'a> = &'a dyn Fn(Fact, Standing) -> usize;

pub(super) struct Chart<'a> {
    pub(super) grid: Option<&'a Puzzle>,
    names: CategoryId,
    /// Facts that must be told outright.
    pub(super) asked: Facts,
    /// Each step, with the facts that it was the first to make.
    steps: Vec<(Step, Vec<Fact>)>,
    entries: FastMap<Fact, (usize, Standing)>,
    /// For each item, those that are ticked with it.
    ticks: Vec<Vec<ItemId>>,
    /// The crosses that a tick of the only other item stands for.
    two_way: FastMap<Fact, Fact>,
}

impl Step {
    /// Whether a reader makes its marks unasked: it is routine, or a speaker's kind settles a word.
    pub(super) fn goes_without_saying(&self) -> bool {
        let is_word = |fact: &Fact| matches!(fact, Fact::Truth { .. });
        let is_habit = matches!(self.argument, Argument::Speaker { .. })
            && self.clues.is_empty()
            && self.conclusions.iter().all(is_word);
        (self.is_routine() && !self.closes_item() || is_habit) && !self.is_contradiction()
    }

    /// Whether it finds that an item lacks what all its rows lack, which takes more than a glance.
    pub(super) fn closes_item(&self) -> bool {
        self.technique == Technique::Transposition
            && self.argument == Argument::Plain
            && self.clues.is_empty()
    }

    /// Whether it finds what holds for each of the two ways in which a clue can be met.
    pub(super) fn is_either_way(&self) -> bool {
        matches!(self.technique, Technique::TransitiveEitherOr | Technique::TransitivePair)
    }

    /// Whether it applies a clue to what is known, in the plainest way.
    pub(super) fn is_direct(&self) -> bool {
        self.technique.level() == Level::Easy && !self.premises.is_empty()
    }

    /// Whether it leads straight from ticks to ticks, or from one side of a comparison to the other.
    pub(super) fn is_evident(&self) -> bool {
        let is_across = |fact: &Fact| match (&self.argument, fact.as_mark()) {
            (Argument::Comparison { items, .. }, Some(Mark { a, b, .. })) => {
                items.contains(&a) || items.contains(&b)
            }
            _ => false,
        };
        let mut facts = self.premises.iter().chain(&self.conclusions);
        self.is_direct()
            && !self.is_contradiction()
            && (self.premises.iter().all(is_across) || facts.all(|fact| fact.is_tick()))
    }

    /// Whether it only reads one clue.
    pub(super) fn is_plain(&self) -> bool {
        let is_reading =
            self.is_either_way() || self.technique.level() == Level::Easy && !self.is_elimination();
        is_reading
            && self.clues.len() == 1
            && self.premises.is_empty()
            && !self.is_contradiction()
            && self.conclusions.iter().all(|fact| !matches!(fact, Fact::Truth { .. }))
    }
}

impl Fact {
    pub(super) fn is_tick(self) -> bool {
        self.is_entry() && self.holds() == Some(true)
    }
}

/// The tick that a cross amounts to where there are two choices, as "no knight" is "a knave".
pub(crate) fn tick_for(grid: &Puzzle, cross: Mark) -> Option<Mark> {
    [(cross.a, cross.b), (cross.b, cross.a)].into_iter().find_map(|(row, item)| {
        let category = &grid[grid[item].category()];
        let is_two_way = !cross.together
            && category.item_count() == 2
            && category.is_total()
            && !category.is_several()
            && grid[row].names_row()
            && grid[row].rows().min > 0;
        let other = category.items().find(|&other| is_two_way && other != item)?;
        Some(Mark::new(row, other, true))
    })
}

impl<'a> Chart<'a> {
    pub(super) fn new(Setting { grid, names, .. }: Setting<'a>, asked: Facts) -> Self {
        let ticks = vec![Vec::new(); grid.map_or(0, |grid| grid.items().len())];
        let (entries, two_way) = Default::default();
        Self { grid, names, asked, steps: Vec::new(), entries, ticks, two_way }
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn has(&self, fact: Fact) -> bool {
        self.entries.contains_key(&fact)
    }

    /// Whether the fact was entered after the chart had this length.
    pub(super) fn is_since(&self, fact: Fact, length: usize) -> bool {
        self.entries.get(&fact).is_some_and(|&(index, _)| index >= length)
    }

    pub(super) fn is_name(&self, item: ItemId) -> bool {
        self.grid.is_none_or(|grid| grid[item].category() == self.names)
    }

    /// Whether the item's row has a name, and this is not it.
    pub(super) fn has_name(&self, item: ItemId) -> bool {
        !self.is_name(item) && self.ticks[item.index()].iter().any(|&other| self.is_name(other))
    }

    /// About how many words it takes to cite a fact.
    pub(super) fn length(&self, fact: Fact) -> usize {
        let is_named = fact.as_mark().is_none_or(|it| self.is_name(it.a) || self.is_name(it.b));
        FACT + if is_named { 0 } else { DESCRIPTION }
    }

    /// A fact that no step made was there from the start.
    pub(super) fn standing(&self, fact: Fact) -> Standing {
        self.entries.get(&fact).map_or(Standing::Given, |&(_, standing)| standing)
    }

    pub(super) fn maker(&self, fact: Fact) -> Option<&Step> {
        self.entries.get(&fact).map(|&(index, _)| &self.steps[index].0)
    }

    /// The fact, or the tick that it amounts to if that is news.
    pub(super) fn as_tick(&self, fact: Fact) -> Fact {
        let tick = self.grid.zip(fact.as_mark()).and_then(|(grid, mark)| tick_for(grid, mark));
        let is_news = |tick: &Fact| !self.has(*tick) && !self.asked.contains(&fact);
        tick.map(Fact::from).filter(is_news).unwrap_or(fact)
    }

    /// Enters a fact that needs no reason.
    pub(super) fn suppose(&mut self, fact: Fact) {
        let mut step = Step::new(Technique::Supposition, Argument::Plain);
        step.conclusions.push(fact);
        self.enter(step, |_, _| Standing::Given);
    }

    /// Supposes a fact, as a tick if it amounts to one. Returns what is supposed.
    pub(super) fn suppose_as_tick(&mut self, fact: Fact) -> Fact {
        let told = self.as_tick(fact);
        self.suppose(told);
        if told != fact {
            let mut step = Step::new(Technique::CrossOut, Argument::Plain);
            (step.premises, step.conclusions) = (vec![told], vec![fact]);
            self.push(step);
        }
        told
    }

    pub(super) fn push(&mut self, step: Step) {
        let (is_routine, is_plain) = (step.goes_without_saying(), step.is_plain());
        self.enter(step, |chart, fact| match fact {
            _ if chart.asked.contains(&fact) => Standing::Said,
            _ if is_plain => Standing::Plain,
            _ if !is_routine => Standing::Said,
            _ if fact.is_tick() => Standing::Carried,
            _ => Standing::Routine,
        });
    }

    fn enter(&mut self, mut step: Step, standing: impl Fn(&Self, Fact) -> Standing) {
        let (mut made, index) = (Vec::new(), self.steps.len());
        for fact in &mut step.conclusions {
            if self.has(*fact) {
                continue;
            }
            let standing = standing(self, *fact);
            // A clue is cited for a tick only where that is its very word, as "innocent" is.
            let is_kind = |mark: Mark| self.grid.is_some_and(|grid| !grid[mark.b].names_row());
            let is_told = standing == Standing::Said
                || standing == Standing::Plain && fact.as_mark().is_some_and(is_kind);
            let told = if is_told { self.as_tick(*fact) } else { *fact };
            if told != *fact {
                self.entries.insert(*fact, (index, Standing::Routine));
                self.two_way.insert(*fact, told);
                made.push(std::mem::replace(fact, told));
            }
            self.entries.insert(told, (index, standing));
            made.push(told);
            if let Fact::Mark(Mark { a, b, together: true }) = told {
                self.ticks[a.index()].push(b);
                self.ticks[b.index()].push(a);
            }
        }
        self.steps.push((step, made));
    }

    /// Takes the last step off, with the facts that it made.
    pub(super) fn pop(&mut self) -> Option<(Step, Vec<Fact>)> {
        let (step, made) = self.steps.pop()?;
        for fact in &made {
            self.entries.remove(fact);
            self.two_way.remove(fact);
            if let Fact::Mark(Mark { a, b, together: true }) = *fact {
                self.ticks[a.index()].pop();
                self.ticks[b.index()].pop();
            }
        }
        Some((step, made))
    }

    /// Whether these facts have a run of crosses in a line that has further crosses.
    pub(super) fn is_partial(&self, facts: &[Fact]) -> bool {
        let Some(grid) = self.grid else { return false };
        let crosses = facts.iter().filter_map(|fact| fact.as_mark()).filter(|it| !it.together);
        crosses.flat_map(|it| [(it.a, it.b), (it.b, it.a)]).take(64).any(|(item, other)| {
            let line =
                grid[grid[other].category()].items().map(|it| Mark::new(item, it, false).into());
            let (told, rest): (Vec<Fact>, _) = line.partition(|cross| facts.contains(cross));
            told.len() > 2 && rest.into_iter().any(|cross| self.has(cross))
        })
    }

    /// The facts that show a known one with the least effort.
    pub(super) fn support(&self, fact: Fact, effort: Price<'_>) -> Support {
        let mut support = Support::default();
        self.add_support(fact, effort, &mut support);
        support
    }

    fn add_support(&self, fact: Fact, effort: Price<'_>, support: &mut Support) {
        let facts = match self.standing(fact) {
            Standing::Given => vec![fact],
            Standing::Carried => {
                // What the clues join by themselves follows no step, and so is told in place.
                let links = self.links(fact, &|_| false);
                let is_stated = |&link: &Fact| self.standing(link) != Standing::Said;
                if self.grid.is_some() && links.iter().all(is_stated) { links } else { vec![fact] }
            }
            standing => match (self.across_rows(fact, effort), self.two_way.get(&fact)) {
                (Some(facts), _) => facts,
                (None, Some(&tick)) => vec![tick],
                (None, None) if standing != Standing::Routine => vec![fact],
                (None, None) => {
                    let Some(step) = self.maker(fact) else { return };
                    support.rules.extend(&step.clues);
                    return step
                        .premises
                        .iter()
                        .for_each(|&it| self.add_support(it, effort, support));
                }
            },
        };
        for shown in facts {
            if shown != fact && self.standing(shown) == Standing::Carried {
                self.add_support(shown, effort, support);
            } else if !support.facts.contains(&shown) {
                support.facts.push(shown);
            }
        }
    }

    /// The ticks that a carried one comes from. `is_told` says which carried ones a reader has.
    pub(super) fn links(&self, tick: Fact, is_told: &dyn Fn(Fact) -> bool) -> Vec<Fact> {
        let (mut links, mut seen, mut waiting) = (Vec::new(), Facts::default(), vec![tick]);
        while let Some(link) = waiting.pop() {
            match self.maker(link).filter(|_| self.standing(link) == Standing::Carried) {
                Some(step) if !is_told(link) => {
                    waiting.extend(step.premises.iter().filter(|&&it| seen.insert(it)));
                }
                _ => links.push(link),
            }
        }
        links
    }

    /// Shows a cross by what its two rows have: two items of one category, or two that are crossed.
    fn across_rows(&self, fact: Fact, effort: Price<'_>) -> Option<Vec<Fact>> {
        let (grid, cross) = (self.grid?, fact.as_mark().filter(|mark| !mark.together)?);
        let priced = |fact: Fact| (Some(fact), effort(fact, self.standing(fact)));
        let row_of = |item: ItemId| -> Vec<_> {
            let others = self.ticks[item.index()].iter().filter(|_| grid[item].names_row());
            let others = others.map(|&other| (other, priced(Mark::new(item, other, true).into())));
            [(item, (None, 0))].into_iter().chain(others).collect()
        };
        let (mut best, seconds) = (None, row_of(cross.b));
        for (a, first) in row_of(cross.a) {
            for &(b, second) in seconds.iter().filter(|(b, _)| *b != a) {
                let (category, between) = (grid[a].category(), Mark::new(a, b, false).into());
                let gap = match self.entries.get(&between) {
                    _ if category == grid[b].category() && !grid[category].is_several() => {
                        (None, 0)
                    }
                    None | Some((_, Standing::Routine)) => continue,
                    Some(_) => priced(between),
                };
                let is_taken = gap.0.is_none() && first.0.is_some() != second.0.is_some();
                let total =
                    (first.1 + gap.1 + second.1).saturating_sub(TAKEN * usize::from(is_taken));
                if best.is_none_or(|(least, _)| total < least) {
                    best = Some((total, [first.0, gap.0, second.0]));
                }
            }
        }
        Some(best?.1.into_iter().flatten().collect())
    }
}
