//! One inference in words: what its clues say, what is known, why that counts, and what follows.

use super::claim::Row;
use super::facts::Crosses;
use super::grammar::{for_many, join};
use super::messages::{Message, tell};
use super::options::{Line, RuledOut, marked_with};
use super::voice::ItemSort;
use super::{Prose, Sentence, SentencePiece, Speaker};
use crate::base::Sort;
use crate::model::comparison::Ruler;
use crate::model::{Bounds, ClueId, ItemId, Mark, Role};
use crate::steps::{Argument, Fact, Fits, Ground, Source, Step, Technique};

/// The most placements of a block that are listed.
const PLACEMENTS: usize = 6;
/// The most items that are set apart from one, each with its own crosses told by themselves.
const SET_APART: usize = 3;
/// The most words of reasons that lead to a conclusion in one sentence.
const BREATH: usize = 34;

fn word_count(clauses: &[Sentence]) -> usize {
    clauses.iter().map(|clause| clause.to_string().split(' ').count()).sum()
}

impl Prose<'_> {
    /// Clauses as the sentences of one paragraph.
    pub(super) fn paragraph(&self, clauses: impl IntoIterator<Item = Sentence>) -> Sentence {
        self.narrator().paragraph(clauses)
    }

    pub(super) fn argued(&self, step: &Step, earlier: &[&Step]) -> Sentence {
        let mut grounds = step.grounds();
        // What the sentence before has just found, or supposed, is not said again.
        let just_said = step.telling.as_ref().map_or(&[][..], |telling| &telling.just_said);
        if step.is_carry()
            && step.premises.iter().any(|it| step.source(*it).is_none())
            && !just_said.is_empty()
        {
            let found = self.findings(step, &step.conclusions);
            let found = self.narrator().cited(found, Sentence::new(), step, &step.premises);
            return tell!(self, (self.sequel(earlier)), conclusion = found);
        } else if let (true, &Argument::Line { item, category }) =
            (step.is_elimination(), &step.argument)
        {
            return self.eliminated(step, (item, category, Crosses::Listed), just_said);
        }
        // With nothing else to go on, the fact that clashes is all that there is to tell.
        let clash =
            step.clash.filter(|_| grounds.len() > 1 || step.technique == Technique::DirectEntry);
        let is_denial = |(fact, _): &mut Ground| clash.and_then(Fact::negated) == Some(*fact);
        let denied: Vec<_> = grounds.extract_if(.., is_denial).collect();
        let found = self.found(step, clash);
        let clash = clash.map(|_| match self.all_of(self.known(step, denied, &[])) {
            facts if facts.is_empty() => tell!(self, Impossible),
            facts => tell!(self, But, facts = facts),
        });
        if let Some(entry) = self.mere_entry(step, &grounds, just_said) {
            return self.paragraph([entry].into_iter().chain(clash));
        }
        let (mut clues, mut cited) = self.citations(step, &mut grounds, just_said, earlier);
        // The working of these names the clues itself.
        match &step.argument {
            Argument::Patterns { ways, .. } if ways.is_empty() => cited.clear(),
            Argument::Ways(_) => cited.clear(),
            _ => {}
        }
        clues.extend(self.budget(step).map(|words| (words, false)));
        let lines = self.lines_of(step, &grounds);
        if lines.is_empty() && (found.is_some() || grounds.len() == 1 && !cited.is_empty()) {
            grounds.retain(|(_, shown)| shown.len() != 1 || !just_said.contains(&shown[0]));
        }
        let mut known = self.sharing_subjects(self.known(step, grounds, &lines));
        known.extend(self.speakers_habit(step, known.is_empty() && !earlier.is_empty()));
        let reasons = self.reasons(step);
        let Some(mut conclusion) = found else {
            let clues = clues.into_iter().map(|(words, _)| words).collect();
            return self.refuted(clues, &cited, known, reasons);
        };
        let notes = self.only_sums(step).into_iter().chain([self.clue_names(&cited)]);
        let notes = join(notes.filter(|note| !note.is_empty()), ", ", ", ").aside();
        if !notes.is_empty() {
            conclusion = tell!(self, Cited, words = conclusion, sources = notes);
        }
        // A short clue shares the sentence of the facts that it is set against.
        if let [(words, true)] = &clues[..]
            && known.len() < 2
            && word_count(&known) + word_count(std::slice::from_ref(words)) <= BREATH
        {
            known.insert(0, clues.remove(0).0);
            known = self.sharing_subjects(known);
        }
        let mut sentences: Vec<_> = clues.into_iter().map(|(words, _)| words).collect();
        let mut lead = known;
        for reason in reasons {
            sentences.extend(self.in_sentences(std::mem::replace(&mut lead, vec![reason])));
        }
        let ways = if let Argument::Ways(ways) = &step.argument { ways.len() } else { 0 };
        if word_count(&lead) > BREATH || ways > 1 {
            sentences.extend(self.in_sentences(std::mem::take(&mut lead)));
        }
        // Nothing stands before it for a "so" to follow from.
        if lead.is_empty() && sentences.is_empty() && just_said.is_empty() && earlier.is_empty() {
            return self.paragraph([conclusion].into_iter().chain(clash));
        }
        let follows = match step.technique {
            _ if lead.is_empty() && sentences.is_empty() && !just_said.is_empty() => {
                self.sequel(earlier)
            }
            _ if ways == 2 => Message::EitherWay,
            _ if ways > 2 => Message::EveryCase,
            _ if lead.is_empty() => Message::So,
            Technique::TransitiveEitherOr | Technique::TransitivePair if cited.is_empty() => {
                Message::FollowsEitherWay
            }
            _ => Message::Follows,
        };
        sentences.push(tell!(
            self,
            (follows),
            reasons = self.all_of(lead),
            conclusion = conclusion
        ));
        self.paragraph(sentences.into_iter().chain(clash))
    }

    /// How the speaker's kind speaks, if the step rests on that and on no clue.
    fn speakers_habit(&self, step: &Step, is_plain: bool) -> Option<Sentence> {
        let (&Argument::Speaker { kind, truthful, .. }, []) = (&step.argument, &step.clues[..])
        else {
            return None;
        };
        Some(match self.trait_noun(kind).filter(|_| is_plain && self.translator().is_none()) {
            Some(kind) => tell!(Unsayable, kind = kind),
            None => self.habit(kind, truthful),
        })
    }

    /// A step that ends in a contradiction. It opens with the `sentences` of its clues.
    fn refuted(
        &self,
        mut sentences: Vec<Sentence>,
        cited: &[ClueId],
        known: Vec<Sentence>,
        reasons: Vec<Sentence>,
    ) -> Sentence {
        let mut opening = if sentences.is_empty() { Message::Absurd } else { Message::But };
        let mut facts = self.all_of(known);
        for reason in reasons {
            sentences.push(std::mem::replace(&mut facts, reason));
            opening = Message::Absurd;
        }
        let closing = match (facts.is_empty(), cited.is_empty()) {
            (true, true) => Message::Impossible,
            (true, false) => Message::BreaksClue,
            (false, true) => opening,
            (false, false) => Message::Breaks,
        };
        sentences.push(tell!(self, (closing), facts = facts, clues = self.clue_names(cited)));
        self.paragraph(sentences)
    }

    /// How a sentence that has no reasons of its own follows on, without a second "so".
    fn sequel(&self, earlier: &[&Step]) -> Message {
        let since = earlier.iter().rev().take_while(|it| !it.is_elimination()).count();
        if since % 2 == 1 || earlier.is_empty() { Message::Hence } else { Message::So }
    }

    /// Clauses in as few sentences as can each be read in one breath.
    fn in_sentences(&self, clauses: Vec<Sentence>) -> Vec<Sentence> {
        let mut groups: Vec<Vec<Sentence>> = Vec::new();
        for clause in clauses {
            let length = word_count(std::slice::from_ref(&clause));
            match groups.last_mut() {
                Some(group) if word_count(group) + length <= BREATH => group.push(clause),
                _ => groups.push(vec![clause]),
            }
        }
        groups.into_iter().map(|group| self.all_of(group)).collect()
    }

    /// Why each other option goes, and what that leaves.
    fn eliminated(&self, step: &Step, line: Line, just_said: &[Fact]) -> Sentence {
        let mut grounds = step.grounds();
        let conclusion = self.findings(step, &step.conclusions);
        let mut sources = step.premises.iter().map(|&fact| step.source(fact));
        if let Some(Some(first @ &Source::Clue(clue))) = sources.next()
            && sources.all(|source| source == Some(first))
            && let Some(claim) = self.comparison(clue).filter(|_| !step.is_contradiction())
        {
            return tell!(self, OnlyFit, claim = claim, conclusion = conclusion);
        }
        // Of two kinds, one who is not the one culprit is the other.
        if let ([(_, shown)], ItemSort::Traits) = (&grounds[..], self.voice(line.1).kind)
            && let [Fact::Mark(Mark { together: true, a, b })] = shown[..]
            && [a, b]
                .iter()
                .any(|&it| self.puzzle[it].category() == line.1 && self.puzzle[it].names_row())
            && ![a, b].contains(&line.0)
            && !step.is_contradiction()
        {
            let reasons =
                self.narrator().cited(self.fact_clause(shown[0]), Sentence::new(), step, shown);
            return tell!(self, Follows, reasons = reasons, conclusion = conclusion);
        }
        let RuledOut { setting, options, left, are_all_taken, .. } =
            self.ruled_out(step, line, &mut grounds, just_said);
        let mut known = self.known(step, grounds, &[]);
        known.extend(setting);
        let (item, fewest) = (line.0, self.puzzle[line.0].rows().min);
        if !self.puzzle[item].names_row() && self.puzzle[line.1].is_one_to_one() && fewest > 1 {
            let predicate = match self.translator() {
                Some(translator) => translator.of_many(item),
                None => for_many(self.attribute(item, self.slot(item), true, true)),
            };
            known.insert(
                0,
                tell!(
                    self,
                    Needed,
                    count = self.count(fewest),
                    rows = &self.rows,
                    predicate = predicate
                ),
            );
        }
        let is_unforced = step.premises.is_empty();
        let last = match (left, step.conclusions.len()) {
            (_, 0) => tell!(self, LeavesNothing),
            _ if are_all_taken => Sentence::new(),
            _ if is_unforced => tell!(self, NoChoice, conclusion = conclusion),
            (Some(left), 1) if self.voice(line.1).kind != ItemSort::Traits => {
                tell!(Leaves, option = left)
            }
            _ => tell!(self, LeavesFact, conclusion = conclusion),
        };
        // In English the options share a verb, which shows what is being sought.
        let sought = self.translator().filter(|_| step.premises.len() > 1);
        let sought = sought.and_then(|translator| translator.sought(item, line.1));
        let known = self.in_sentences(self.sharing_subjects(known));
        self.paragraph(sought.into_iter().chain(known).chain([options, last]))
    }

    /// The lines that the argument is about.
    fn lines_of(&self, step: &Step, grounds: &[Ground]) -> Vec<Line> {
        match &step.argument {
            &Argument::Disjoint { mut items, category } => {
                let marks = || grounds.iter().filter_map(|(fact, _)| fact.as_mark());
                items.order_by_key(|item| marks().filter(|it| [it.a, it.b].contains(item)).count());
                vec![(items[1], category, Crosses::Left), (items[0], category, Crosses::Listed)]
            }
            &Argument::Line { item, category } if step.technique == Technique::CrossElimination => {
                let others = step.conclusions.iter().filter_map(|&it| marked_with(it, item, false));
                let others = others.map(|other| (other, category, Crosses::Listed));
                match step.conclusions.len() <= SET_APART {
                    true => [(item, category, Crosses::Left)].into_iter().chain(others).collect(),
                    false => Vec::new(),
                }
            }
            Argument::Set { items, values } if step.technique != Technique::StaggeredPair => {
                let category = values.first().map(|&value| self.puzzle[value].category());
                let line = |&item| Some((item, category?, Crosses::Left));
                items.iter().filter_map(line).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn findings(&self, step: &Step, facts: &[Fact]) -> Sentence {
        let whole = self.with_misfits(step, facts);
        // What the crosses leave is not told, if the same sentence gives some of it to another.
        let leaves_taken = facts.len() > 2
            && step.marks().take(SET_APART).any(|cross| {
                [(cross.a, cross.b), (cross.b, cross.a)].into_iter().any(|(item, option)| {
                    let mut line = self.puzzle[self.puzzle[option].category()].items();
                    line.any(|it| {
                        !facts.contains(&Mark::new(item, it, false).into())
                            && self.is_held(step, item, it)
                    })
                })
            });
        let crosses = if leaves_taken { Crosses::Partial } else { Crosses::shortest_in(step) };
        self.all_of(self.fact_clauses(whole.as_deref().unwrap_or(facts), crosses))
    }

    /// What the step concludes, or the fact that clashes with what is known.
    fn found(&self, step: &Step, clash: Option<Fact>) -> Option<Sentence> {
        let facts = if step.is_contradiction() { clash.as_slice() } else { &step.conclusions };
        match (facts, step.clues.as_slice()) {
            ([], _) => None,
            (&[Fact::Truth { clue, holds }], &[cited]) if clue == cited => {
                let name = match self.puzzle.clue(clue).role() {
                    Role::Testimony(_) => tell!(self, ThatStatement),
                    _ => tell!(self, ThatClue),
                };
                Some(self.verdict(SentencePiece::Clue(clue, name.to_string()).into(), holds))
            }
            _ => Some(self.findings(step, facts)),
        }
    }

    /// The `false clues` line, where the step rests on it.
    fn budget(&self, step: &Step) -> Option<Sentence> {
        let is_doubt = |fact: &Fact| matches!(*fact, Fact::Truth { clue, .. } if self.puzzle.clue(clue).role() == Role::Doubtful);
        let mut facts = step.premises.iter().chain(&step.conclusions);
        (step.clues.is_empty() && facts.any(is_doubt)).then_some(())?;
        let Bounds { min, max, .. } = self.puzzle.false_clues()?;
        let (message, count) = match step.argument {
            _ if min == max => (Message::ExactlyFalse, min),
            Argument::Limit { most: false, .. } => (Message::AtLeastFalse, min),
            _ => (Message::AtMostFalse, max),
        };
        Some(tell!(self, (message), count = self.count(count)))
    }

    pub(super) fn item_nouns(&self, items: &[ItemId]) -> Sentence {
        self.and(self.nouns_together(items))
    }

    /// The link between what is known and what follows, where a reader would miss it.
    fn reasons(&self, step: &Step) -> Vec<Sentence> {
        if let Some(working) = self.group_working(step) {
            return working;
        }
        let noun = |item: &ItemId| self.item_noun(*item);
        vec![match &step.argument {
            Argument::Anchor { anchor, .. } => {
                let mut found = step.conclusions.iter().chain(&step.clash);
                let is_same = found.any(|fact| fact.holds() == Some(true));
                let message = if is_same { Message::SameValue } else { Message::OtherValues };
                tell!(self, (message), anchor = noun(anchor))
            }
            Argument::Line { item, .. }
                if self.is_account
                    && step.technique == Technique::CrossElimination
                    && step.conclusions.len() > SET_APART =>
            {
                tell!(NowhereLeft, item = noun(item))
            }
            Argument::Set { items, values } => self.set_reason(step, items, values),
            Argument::Predecessors { item, others, category, before } => {
                let (others, item) = (self.item_nouns(others), noun(item));
                if let Some(translator) = self.translator() {
                    return vec![translator.need_room([others, item], *category, *before)];
                }
                let voice = self.voice(*category);
                let message = match (voice.is_lined_up, before) {
                    (true, true) => Message::RoomLeft,
                    (true, false) => Message::RoomRight,
                    (false, _) => Message::RoomBeyond,
                };
                let side = self.directions(*category, Ruler::Numbers)[usize::from(!before)];
                tell!((message), others = others, category = &voice.name, side = side, item = item)
            }
            Argument::Block { block, beside, .. } => {
                let own = self.placements(step, block);
                return match beside {
                    None => vec![own],
                    Some(Fits { items, .. }) if items.len() == 1 => {
                        vec![own, tell!(self, LeavesRoom, other = self.item_nouns(items))]
                    }
                    Some(other) => vec![own, self.placements(step, other), tell!(self, NoOverlap)],
                };
            }
            Argument::Loop { rows, .. } => match &rows[..] {
                [first, .., last] => {
                    tell!(self, ClosesLoop, first = noun(first), last = noun(last))
                }
                _ => tell!(self, SelfLink),
            },
            Argument::Limit { .. } if step.is_contradiction() || step.premises.is_empty() => {
                return Vec::new();
            }
            Argument::Limit { most: true, .. } => tell!(self, AtLimit),
            Argument::Limit { most: false, .. } => tell!(self, JustEnough),
            Argument::Equations(_) | Argument::Spacing { .. } => {
                return Vec::from_iter(self.working(step));
            }
            Argument::Liars(cases) => return self.corroborated(cases),
            _ => {
                return Vec::from_iter(match step.technique {
                    Technique::SameOrOpposite | Technique::ClueCheck | Technique::EitherOr => {
                        self.dependence(step)
                    }
                    Technique::SelfReference => self.unsayable(step),
                    _ => None,
                });
            }
        }]
    }

    fn set_reason(&self, step: &Step, items: &[ItemId], values: &[ItemId]) -> Sentence {
        let label = |&item: &ItemId| match self.puzzle.stands_for(item) == item {
            true => self.label(item),
            false => self.slot(item),
        };
        let message = match (step.technique, items, values) {
            (Technique::StaggeredPair, &[first, second], &[value]) => {
                let takers = self.or(vec![self.item_noun(first), self.item_noun(second)]);
                let predicate = self.being(&Row::Item(first), &Row::Item(value), true);
                return tell!(self, Staggered, takers = takers, predicate = predicate);
            }
            _ if values.len() < items.len() => Message::TooFew,
            _ if values.iter().all(|&value| self.kind_of(value) == ItemSort::Names) => {
                Message::InSomeOrder
            }
            _ => Message::UseUp,
        };
        if self.is_account && values.iter().all(|&it| self.kind_of(it) == ItemSort::Labels) {
            return tell!(
                self,
                (message),
                items = self.item_nouns(items),
                values = self.labels(values)
            );
        }
        let objects = items.first().and_then(|&item| self.denial_of(item, values));
        let objects = objects.filter(|_| message != Message::InSomeOrder).map(|it| it.objects);
        let values = self.and(objects.unwrap_or_else(|| values.iter().map(label).collect()));
        tell!(self, (message), items = self.item_nouns(items), values = values)
    }

    /// Where a block fits, by the facts that the step tells.
    fn placements(&self, step: &Step, block: &Fits) -> Sentence {
        let known: Vec<_> = step.grounds().iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let is_open = |(&item, &value): (&ItemId, &ItemId)| {
            !known.contains(&Mark::new(item, value, false)) && !self.is_held(step, item, value)
        };
        let open = block.placements.iter().filter(|it| block.items.iter().zip(*it).all(is_open));
        let open: Vec<_> = open.map(|it| self.labels(it)).collect();
        let message = match open.len() {
            0 => Message::FitsNowhere,
            1..=PLACEMENTS => Message::FitsAt,
            _ => Message::FixedDistances,
        };
        let placements = self.joining(Message::OrAt, open);
        tell!(self, (message), items = self.item_nouns(&block.items), placements = placements)
    }

    /// "every person who is a knight always tells the truth".
    pub(super) fn habit(&self, kind: ItemId, is_truthful: bool) -> Sentence {
        let speaker = match self.puzzle.as_row(kind) {
            Some(_) => self.item_noun(kind),
            None => match self.translator() {
                Some(translator) => {
                    tell!(self, Whoever, predicate = translator.choosing(&[kind], true))
                }
                None => {
                    let predicate = self.attribute(kind, self.slot(kind), true, true);
                    tell!(Every, row = &self.row, who = &self.who, predicate = predicate)
                }
            },
        };
        let habit = if is_truthful { Message::AlwaysTruthful } else { Message::AlwaysLies };
        tell!(self, (habit), speaker = speaker)
    }
}
