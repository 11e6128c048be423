//! From inferences to printed steps: their order, what is told together, and their numbers.

use super::selection::Inference;
use super::{Source, Style, Telling};
use crate::base::Sort;
use crate::base::hash::FastMap;
use crate::model::{CategoryId, ClueId, ItemId};
use crate::steps::prune::{Facts, cite_outside};
use crate::steps::{Argument, Fact, Level, Step, Technique};

/// The most clauses, roughly, of a printed step that has several inferences.
const HEAVIEST: usize = 9;
/// The same inside a supposition, where the point of a step is only to lead on.
const HEAVIEST_SUPPOSED: usize = 14;
/// The most inferences of a printed step, however light they are.
const LONGEST: usize = 4;
/// The most facts that like inferences may rest on, and still be told as one.
const SHARED_GROUNDS: usize = 6;

type Paragraph = Vec<Inference>;
/// Some parts of a clue, each with the category that names its rows.
type Instances = Vec<(CategoryId, usize)>;

pub(super) fn write(inferences: Vec<Inference>, style: Style, is_numbered: bool) -> Vec<Step> {
    let mut writer = ParagraphWriter { style, is_numbered, ..ParagraphWriter::default() };
    writer.steps(inferences, &[])
}

impl Inference {
    fn uses(&self, fact: Fact) -> bool {
        self.step.premises.contains(&fact) || self.inner.iter().any(|inner| inner.uses(fact))
    }

    fn all_premises(&self, all: &mut Vec<Fact>) {
        all.extend(&self.step.premises);
        self.inner.iter().for_each(|inner| inner.all_premises(all));
    }

    fn leans_on(&self, other: &Self) -> bool {
        other.step.conclusions.iter().any(|&fact| self.uses(fact))
    }

    fn has_point(&self) -> bool {
        self.step.is_contradiction() || self.step.conclusions.iter().any(|fact| fact.is_tick())
    }

    fn is_framed(&self) -> bool {
        self.step.is_supposition() || matches!(self.step.argument, Argument::Case(_))
    }

    /// Whether it only draws out what the inference before it found.
    fn is_sequel(&self) -> bool {
        let Step { argument, clues, .. } = &self.step;
        self.step.is_carry() || matches!(argument, Argument::Speaker { .. }) && clues.is_empty()
    }

    /// Whether one clue leads to it from just what the other found.
    fn follows_at_once(&self, other: &Self) -> bool {
        let Step { premises, .. } = &self.step;
        self.weight() <= 3
            && !self.step.is_elimination()
            && !premises.is_empty()
            && premises.iter().all(|fact| other.step.conclusions.contains(fact))
    }

    fn weight(&self) -> usize {
        match self.is_sequel() {
            true => 0,
            false => 1 + self.step.clues.len() + self.step.premises.len(),
        }
    }

    /// Whether one telling serves both: the same argument from the same clues.
    fn is_like(&self, next: &Self) -> bool {
        let (own, other) = (&self.step, &next.step);
        let fresh = next.grounds.iter().filter(|ground| !self.grounds.contains(ground)).count();
        let is_direct = own.technique.level() == Level::Easy || own.is_either_way();
        let is_same = (own.technique, &own.clues) == (other.technique, &other.clues)
            && (own.argument == other.argument || is_direct && fresh == 0)
            && !own.clues.is_empty()
            && own.instances.is_empty() == other.instances.is_empty()
            && (fresh == 0 || self.grounds.len() + fresh <= SHARED_GROUNDS)
            && !next.leans_on(self);
        let is_linked = next.leans_on(self) || own.premises.iter().any(|&fact| next.uses(fact));
        (is_same
            || own.is_carry() && other.is_carry() && is_linked
            || own.closes_item() && other.closes_item() && !next.leans_on(self))
            && !(self.is_framed() || own.is_elimination() || other.is_contradiction())
    }

    /// The line whose candidates set one item apart from others of one category, in both.
    fn shared_line(&self, next: &Self) -> Option<Argument> {
        let Argument::Disjoint { items, category } = next.step.argument else { return None };
        let is_same = matches!(self.step.argument, Argument::Disjoint { category: own, .. }
            | Argument::Line { category: own, .. } if own == category);
        let is_own =
            |fact: &Fact, item| fact.as_mark().is_some_and(|it| [it.a, it.b].contains(&item));
        let is_shared = |&item: &ItemId| {
            let line = |it: &Self| -> Vec<_> {
                it.grounds.iter().map(|(fact, _)| *fact).filter(|it| is_own(it, item)).collect()
            };
            2 * line(next).len() >= next.grounds.len()
                && line(self) == line(next)
                && self.step.conclusions.iter().all(|it| is_own(it, item))
        };
        let is_alike = is_same
            && self.step.technique == Technique::CrossElimination
            && !(self.step.is_contradiction()
                || next.step.is_contradiction()
                || next.leans_on(self));
        let item = items.into_iter().filter(|_| is_alike).find(is_shared)?;
        Some(Argument::Line { item, category })
    }

    fn absorb(&mut self, next: Self) {
        fn add_new<T: PartialEq>(all: &mut Vec<T>, more: Vec<T>) {
            more.into_iter().for_each(|it| all.extend((!all.contains(&it)).then_some(it)));
        }
        add_new(&mut self.step.premises, next.step.premises);
        add_new(&mut self.grounds, next.grounds);
        add_new(&mut self.readings, next.readings);
        add_new(&mut self.rules, next.rules);
        self.is_partial |= next.is_partial;
        self.step.premises.retain(|fact| !self.step.conclusions.contains(fact));
        self.grounds.retain(|(fact, _)| !self.step.conclusions.contains(fact));
        self.step.conclusions.extend(next.step.conclusions);
        self.step.parts.extend(next.step.parts);
        self.step.instances.extend(next.step.instances);
        self.step.sort_clues();
    }
}

/// Holds back each inference that makes no tick until the first that needs it.
fn in_order_of_need(inferences: Vec<Inference>) -> Vec<Inference> {
    let mut makers = FastMap::<Fact, usize>::default();
    let (mut due, mut premises) = (vec![usize::MAX; inferences.len()], Vec::new());
    for (index, inference) in inferences.iter().enumerate() {
        makers.extend(inference.step.conclusions.iter().map(|&fact| (fact, index)));
    }
    for (index, inference) in inferences.iter().enumerate().rev() {
        // A model's cross is told at once: after later ticks, its argument may seem beside the point.
        let is_of_model = matches!(inference.step.conclusions[..], [Fact::Value { .. }, ..]);
        if inference.has_point() || is_of_model || due[index] == usize::MAX {
            due[index] = index;
        }
        inference.all_premises(&mut premises);
        for maker in premises.drain(..).filter_map(|fact| makers.get(&fact).copied()) {
            // A supposition may find, for its own use, what a later step finds for good.
            if maker < index {
                due[maker] = due[maker].min(due[index]);
            }
        }
    }
    let mut dated: Vec<_> = due.into_iter().zip(inferences).collect();
    dated.order_by_key(|&(due, _)| due);
    dated.into_iter().map(|(_, inference)| inference).collect()
}

fn paragraphs(inferences: Vec<Inference>, is_supposed: bool) -> Vec<Paragraph> {
    let mut merged: Vec<Inference> = Vec::new();
    for next in in_order_of_need(inferences) {
        let line = merged.last().and_then(|last| last.shared_line(&next));
        match (merged.last_mut(), line) {
            (Some(last), Some(line)) => {
                last.step.argument = line;
                last.absorb(next);
            }
            (Some(last), None) if last.is_like(&next) => last.absorb(next),
            _ => merged.push(next),
        }
    }
    let mut all: Vec<Paragraph> = Vec::new();
    for next in merged {
        match all.last_mut() {
            Some(paragraph) if runs_on(paragraph, &next, is_supposed) => paragraph.push(next),
            _ => all.push(vec![next]),
        }
    }
    all
}

/// A printed step has one elimination at the most. It ends on its tick, or on what one clue makes
/// of that.
fn runs_on(paragraph: &[Inference], next: &Inference, is_supposed: bool) -> bool {
    let all = || paragraph.iter().chain([next]);
    if all().any(Inference::is_framed) || all().filter(|it| it.step.is_elimination()).count() > 1 {
        return false;
    }
    let leans = paragraph.iter().any(|earlier| next.leans_on(earlier));
    let weight: usize = all().map(Inference::weight).sum();
    let shares_clue = paragraph
        .last()
        .is_some_and(|last| !last.step.clues.is_empty() && last.step.clues == next.step.clues);
    let is_light = paragraph.last().is_some_and(|last| next.follows_at_once(last));
    match is_supposed {
        _ if next.is_sequel() && leans => true,
        true => weight <= HEAVIEST_SUPPOSED,
        false if paragraph.iter().any(Inference::has_point) => {
            is_light && next.has_point() && paragraph.len() < LONGEST
        }
        false => {
            (leans || shares_clue) && weight <= HEAVIEST || is_light && paragraph.len() < LONGEST
        }
    }
}

#[derive(Default)]
struct ParagraphWriter {
    style: Style,
    /// The printed step that said each fact.
    numbers: FastMap<Fact, Vec<usize>>,
    /// The printed step that last used some parts of a clue, once they have been told.
    told: FastMap<(ClueId, Instances), Vec<usize>>,
    just_said: Vec<Fact>,
    is_numbered: bool,
}

impl ParagraphWriter {
    /// `outer` is the number of the step that these are inside.
    fn steps(&mut self, inferences: Vec<Inference>, outer: &[usize]) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for paragraph in paragraphs(inferences, !outer.is_empty()) {
            let number = [outer, &[steps.len() + 1]].concat();
            let step = self.step(paragraph, &number);
            if !matches!(step.argument, Argument::Case(_)) {
                self.numbers.extend(step.conclusions.iter().map(|&fact| (fact, number.clone())));
            }
            steps.push(step);
        }
        for fact in steps.iter().flat_map(|step| &step.conclusions).filter(|_| !outer.is_empty()) {
            self.numbers.remove(fact);
        }
        steps
    }

    fn step(&mut self, paragraph: Paragraph, number: &[usize]) -> Step {
        let (mut parts, mut read) = (Vec::new(), Facts::default());
        for Inference { mut step, grounds, readings, rules, is_partial, inner } in paragraph {
            let source = |&fact: &Fact| {
                let reading = readings.iter().find(|reading| reading.conclusions == [fact]);
                let said = || self.numbers.get(&fact).filter(|_| self.is_numbered).cloned();
                let clue = reading.map(|reading| Source::Clue(reading.clues[0]));
                Some((fact, clue.or_else(|| said().map(Source::Step))?))
            };
            let sources = step.premises.iter().filter_map(source).collect();
            // A hint stands alone, and so it always tells its clue.
            let is_evident = self.is_numbered && step.is_evident();
            let familiar = self.familiar(&step, number, is_evident);
            let just_said = std::mem::replace(&mut self.just_said, step.conclusions.clone());
            let (style, argued_from) = (self.style, step.clues.clone());
            step.telling = Some(Box::new(Telling {
                style,
                grounds,
                sources,
                argued_from,
                familiar,
                is_evident,
                just_said,
                is_partial,
            }));
            step.clues.extend(rules);
            step.sort_clues();
            if let Argument::Refutation(supposed) | Argument::Case(supposed) = step.argument {
                self.just_said = vec![supposed];
            }
            step.substeps = self.steps(inner, number);
            parts.extend(readings.into_iter().filter(|it| read.insert(it.conclusions[0])));
            parts.push(step);
        }
        self.just_said.clear();
        let mut whole = self.joined(parts);
        let outer = whole.premises.iter().filter_map(|fact| self.numbers.get(fact));
        let outer = outer.filter(|number| self.is_numbered && number.len() == 1);
        whole.uses = outer.map(|number| number[0]).collect();
        whole.uses.sort_unstable();
        whole.uses.dedup();
        whole
    }

    /// A clue is told where it is first used, and again where an argument turns on its form.
    fn familiar(&mut self, step: &Step, number: &[usize], is_evident: bool) -> Vec<ClueId> {
        let is_paired = step.clues.len() > 1
            && !step.is_direct()
            && !matches!(step.argument, Argument::Block { .. });
        let is_set = matches!(step.argument, Argument::Set { .. });
        let is_familiar = |&clue: &ClueId| {
            let key = (clue, step.instances_of(clue));
            let last = match is_evident {
                true => self.told.get(&key).cloned(),
                false => self.told.insert(key, number.to_vec()),
            };
            last.is_some_and(|last| !is_paired && (!is_set || last == number))
        };
        step.clues.iter().copied().filter(is_familiar).collect()
    }

    /// One step for the inferences and readings of a paragraph. It goes by the hardest of them.
    fn joined(&self, mut parts: Vec<Step>) -> Step {
        let told = || parts.iter().filter(|part| part.telling.is_some());
        let main = told().max_by_key(|part| (!part.is_carry(), part.technique.level()));
        let Some(mut whole) = main.cloned() else { unreachable!("no paragraph is empty") };
        let is_framed = whole.is_supposition() || matches!(whole.argument, Argument::Case(_));
        if parts.len() > 1 {
            (whole.clues, whole.parts, whole.premises) = Default::default();
            cite_outside(&mut whole, &parts, None);
            whole.conclusions = told().flat_map(|part| &part.conclusions).copied().collect();
            if let Some(last) = parts.last().filter(|last| last.is_contradiction()) {
                (whole.conclusions, whole.clash) = (Vec::new(), last.clash);
            }
        }
        if is_framed {
            let substeps = std::mem::take(&mut whole.substeps);
            whole.cite_substeps(&substeps);
            whole.substeps = substeps;
        } else if parts.len() > 1 {
            whole.folded = std::mem::take(&mut parts);
        }
        whole
    }
}

impl Step {
    /// Cites what the steps of its supposition use from outside. A case cites what it supposes.
    fn cite_substeps(&mut self, substeps: &[Step]) {
        match self.argument {
            Argument::Refutation(supposed) => cite_outside(self, substeps, Some(supposed)),
            Argument::Case(supposed) => {
                self.premises.push(supposed);
                cite_outside(self, substeps, Some(supposed));
            }
            _ => {
                for case in substeps {
                    cite_outside(self, std::slice::from_ref(case), case.premises.first().copied());
                }
            }
        }
    }
}
