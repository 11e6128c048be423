//! Why each option of a line goes: "Amy does not drink tea (clue 1) or milk (Bo does, step 2)".

use super::claim::Row;
use super::denials::Denial;
use super::facts::Crosses;
use super::grammar::{first_word, gathered, join, list, plural, possessive, stem};
use super::messages::{Message, tell};
use super::voice::ItemSort;
use super::{Prose, Sentence, Speaker, say};
use crate::base::Sort;
use crate::model::phrase::Job;
use crate::model::{CategoryId, ItemId, Mark};
use crate::steps::{Fact, Ground, Source, Step};

/// An item, the category that its line runs across, and how its crosses are told.
pub(super) type Line = (ItemId, CategoryId, Crosses);

/// An option that goes, and the facts that show it.
type Lost = (ItemId, Vec<Fact>);

/// The most options that are each given their own source. More are told as one list.
const ITEMISED: usize = 5;

/// One line's crosses in words.
#[derive(Default)]
pub(super) struct RuledOut {
    /// Clauses that come first: what is known of the line's own item, and any long list.
    pub(super) setting: Vec<Sentence>,
    /// The ticks of that item which they say.
    pub(super) own: Vec<Fact>,
    pub(super) options: Sentence,
    /// "water or juice", if the options are told so that this completes them.
    pub(super) left: Option<Sentence>,
    /// Whether other rows have all the options. Their words then end on the one that is left.
    pub(super) are_all_taken: bool,
}

/// The other item, if the fact is a tick of this one, or else a cross.
pub(super) fn marked_with(fact: Fact, item: ItemId, together: bool) -> Option<ItemId> {
    let Mark { a, b, .. } = fact.as_mark().filter(|mark| mark.together == together)?;
    (a == item).then_some(b).or((b == item).then_some(a))
}

impl Prose<'_> {
    /// Takes out the ticks of one line, or its crosses, each with the facts that show it.
    pub(super) fn take_line(
        &self,
        grounds: &mut Vec<Ground>,
        (item, category): (ItemId, CategoryId),
        together: bool,
    ) -> Vec<Lost> {
        let option = |fact| {
            marked_with(fact, item, together).filter(|&it| self.puzzle[it].category() == category)
        };
        let taken = grounds.extract_if(.., |(fact, _)| option(*fact).is_some());
        let mut line: Vec<_> =
            taken.filter_map(|(fact, shown)| Some((option(fact)?, shown))).collect();
        line.sort_unstable();
        line
    }

    /// Takes the crosses of a line out of the grounds, and says why each option goes. It passes
    /// over those that were `just_said`.
    pub(super) fn ruled_out(
        &self,
        step: &Step,
        (item, category, crosses): Line,
        grounds: &mut Vec<Ground>,
        just_said: &[Fact],
    ) -> RuledOut {
        let mut lost = self.take_line(grounds, (item, category), false);
        let is_left = |it: &ItemId| lost.iter().all(|(option, _)| option != it);
        let mut left: Vec<_> = self.puzzle[category].items().filter(is_left).collect();
        let uncrossed = left.len();
        left.retain(|&option| crosses != Crosses::Left || !self.is_held(step, item, option));
        let is_said =
            |(option, shown): &Lost| shown[..] == [Mark::new(item, *option, false).into()];
        let count = lost.len();
        lost.retain(|it| !is_said(it) || !just_said.contains(&it.1[0]));
        let (mut told, said) = (RuledOut::default(), lost.iter().filter(|it| is_said(it)).count());
        let is_list = step.telling.is_none()
            || said == count && crosses != Crosses::Listed && left.len() == uncrossed;
        let mut listed = None;
        if said > ITEMISED || is_list && said > 0 {
            let facts: Vec<_> = lost.extract_if(.., |it| is_said(it)).flat_map(|it| it.1).collect();
            let is_whole = said == count && left.len() == uncrossed;
            let crosses = if is_whole { crosses } else { Crosses::shortest_in(step) };
            let words = self.line_clause(item, &facts, crosses);
            listed = Some(self.narrator().cited(words, Sentence::new(), step, &facts));
        }
        let mut own = take_own_ticks(item, &mut lost);
        let mates: Vec<_> = own.iter().filter_map(|&it| marked_with(it, item, true)).collect();
        own.retain(|tick| !just_said.contains(tick));
        told.setting.extend(self.own_ticks(step, item, &own).into_iter().chain(listed));
        told.own.clone_from(&own);
        let all: Vec<_> = lost.iter().map(|&(option, _)| option).chain(left.clone()).collect();
        if self.translator().is_some() {
            told.options = self.all_of(self.lost_by_source(step, item, lost));
            return told;
        }
        let Some(denial) = self.denial_of(item, &all).filter(|_| !lost.is_empty()) else {
            told.options =
                self.and(lost.iter().map(|lost| self.lost_by_itself(step, item, lost)).collect());
            return told;
        };
        told.left = (!left.is_empty())
            .then(|| self.alternatives(&denial, &left, [true, denial.verb != "is not "]));
        let (taken, others): (Vec<_>, Vec<_>) =
            lost.iter().cloned().partition(|lost| self.is_taken(step, item, lost));
        let is_last = step.is_elimination() && step.conclusions.len() == 1 && left.len() == 1;
        let shown: Vec<_> = taken.iter().map(|(_, shown)| shown[0]).collect();
        let cited = |words| self.narrator().cited(words, Sentence::new(), step, &shown);
        told.options = if taken.len() < 2 || others.is_empty() && !is_last {
            self.itemised(step, (item, &mates), &lost, &denial)
        } else if others.is_empty() {
            let reasons = cited(self.others_taken(category, all[0]));
            let conclusion = match self.kind_of(left[0]) {
                ItemSort::Names => self.mark_clause(Mark::new(item, left[0], true)),
                _ => self.one_of(item, &left),
            };
            let options = tell!(Therefore, reasons = reasons, conclusion = conclusion);
            return RuledOut { options, are_all_taken: true, ..told };
        } else {
            let first = self.itemised(step, (item, &mates), &others, &denial);
            let options: Vec<_> = taken.iter().map(|&(option, _)| option).collect();
            let verdict = match (self.is_who(all[0]), is_last && options.len() >= ITEMISED) {
                (true, true) => Message::ManyAccountedFor,
                (true, false) => Message::AccountedFor,
                (false, true) => Message::ManyTaken,
                (false, false) => Message::Taken,
            };
            let (count, options) =
                (self.count(options.len()), self.options_together(&denial, &options));
            let second = cited(tell!((verdict), count = count, options = options));
            let is_long = first.syntax.has_commas || !own.is_empty();
            let joint = if is_long { Message::BesidesList } else { Message::Besides };
            tell!((joint), first = first, second = second)
        };
        if let ([_], [setting]) = (&own[..], &told.setting[..])
            && setting.syntax.subject.is_some_and(|(subject, _)| subject == item)
            && let Some((_, predicate)) = told.options.split_subject()
        {
            told.options = tell!(Both, first = told.setting.remove(0), second = predicate);
        }
        // No further predicate may be joined to two.
        told.options.syntax.subject.take_if(|_| taken.len() > 1 || !own.is_empty());
        told
    }

    /// Whether one tick gives the option to a row that is plainly another.
    fn is_taken(&self, step: &Step, item: ItemId, (option, shown): &Lost) -> bool {
        let &[tick] = &shown[..] else { return false };
        let is_rival = |holder: ItemId| {
            self.puzzle[holder].category() == self.puzzle[item].category()
                || matches!(step.source(tick), Some(Source::Step(_)))
        };
        self.puzzle[*option].names_row() && marked_with(tick, *option, true).is_some_and(is_rival)
    }

    /// Whether the item says who a row is, and not what it has.
    pub(super) fn is_who(&self, item: ItemId) -> bool {
        self.kind_of(item) == ItemSort::Names
            || self.voice_of(item).phrase(Job::Noun) == Some("the {}")
    }

    fn others_taken(&self, category: CategoryId, option: ItemId) -> Sentence {
        let name = &self.voice(category).name;
        if self.is_who(option) || self.kind_of(option) == ItemSort::Links {
            tell!(OthersAccountedFor)
        } else if stem(name).is_some() || name.split(' ').count() > 2 {
            tell!(ChoicesTaken)
        } else {
            tell!(OthersTaken, categories = plural(name))
        }
    }

    /// The options that go, each as a clause. Those that one source crosses out share one.
    fn lost_by_source(&self, step: &Step, item: ItemId, mut lost: Vec<Lost>) -> Vec<Sentence> {
        let source = |(option, shown): &Lost| {
            let cross = Mark::new(item, *option, false).into();
            (shown[..] == [cross]).then(|| step.source(cross))
        };
        let mut clauses = Vec::new();
        while let Some(first) = lost.first() {
            let Some(own) = source(first) else {
                clauses.push(self.lost_by_itself(step, item, &lost.remove(0)));
                continue;
            };
            let alike = lost.extract_if(.., |it| source(it) == Some(own));
            let facts: Vec<_> = alike.flat_map(|(_, shown)| shown).collect();
            let words = self.line_clause(item, &facts, Crosses::Listed);
            clauses.push(self.narrator().cited(words, Sentence::new(), step, &facts));
        }
        clauses
    }

    /// An option that goes, as a clause of its own.
    fn lost_by_itself(&self, step: &Step, item: ItemId, (option, shown): &Lost) -> Sentence {
        let (words, reason) = match shown[..] {
            [fact] => (self.fact_clause(fact), Sentence::new()),
            _ => (
                self.mark_clause(Mark::new(item, *option, false)),
                match self.translator() {
                    Some(_) => self.all_of(self.fact_clauses(shown, Crosses::Listed)),
                    None => list(self.fact_clauses(shown, Crosses::Listed)),
                },
            ),
        };
        self.narrator().cited(words, reason, step, shown)
    }

    /// Whether the step's facts give the option to a row that they tell from this item's.
    pub(super) fn is_held(&self, step: &Step, item: ItemId, option: ItemId) -> bool {
        let known: Vec<_> =
            step.grounds().into_iter().map(|(fact, _)| fact).chain(step.premises.clone()).collect();
        let are_rivals = |a: ItemId, b: ItemId| {
            let category = &self.puzzle[self.puzzle[a].category()];
            a != b && category.id() == self.puzzle[b].category() && !category.is_several()
                || known.contains(&Mark::new(a, b, false).into())
        };
        let clashes = |own: ItemId, other: ItemId| {
            let mut ticked = known.iter().filter_map(|&fact| marked_with(fact, own, true));
            self.puzzle[own].names_row() && ticked.any(|it| are_rivals(it, other))
        };
        clashes(option, item) || clashes(item, option)
    }

    /// What the item's own row is known to have.
    fn own_ticks(&self, step: &Step, item: ItemId, own: &[Fact]) -> Option<Sentence> {
        let cited = |words, fact| self.narrator().cited(words, Sentence::new(), step, &[fact]);
        let predicate = |&fact: &Fact| {
            let other = Row::Item(marked_with(fact, item, true)?);
            Some(cited(self.being(&Row::Item(item), &other, true), fact))
        };
        let is_owned = |&fact: &Fact| {
            let other = marked_with(fact, item, true);
            other.is_some_and(|other| self.is_told_as_owned(&Row::Item(item), other))
        };
        if own.is_empty() {
            None
        } else if self.translator().is_some() {
            let words = self.all_of(self.fact_clauses(own, Crosses::Listed));
            Some(self.narrator().cited(words, Sentence::new(), step, own))
        } else if self.puzzle[item].names_row() && !own.iter().any(is_owned) {
            let predicates = list(own.iter().filter_map(predicate));
            let words = Sentence::about(item, self.item_noun(item), predicates);
            Some(if own.len() == 1 { words } else { words.aside() })
        } else {
            Some(list(own.iter().map(|&fact| cited(self.fact_clause(fact), fact))))
        }
    }

    /// Each option with its own reason. Those that go for one reason share its brackets. The
    /// `mates` have just been said to be in the item's row.
    fn itemised(
        &self,
        step: &Step,
        (item, mates): (ItemId, &[ItemId]),
        lost: &[Lost],
        denial: &Denial,
    ) -> Sentence {
        let mut groups = gathered(lost.iter().map(|(option, shown)| {
            let is_said = |&own: &ItemId| shown[..] == [Mark::new(own, *option, false).into()];
            let reason = match is_said(&item) || mates.iter().any(is_said) {
                true => Sentence::new(),
                false => self.reason_against((item, mates), (*option, shown), denial),
            };
            (self.narrator().cited(Sentence::new(), reason, step, shown), *option)
        }));
        // An option with no brackets would seem to share those of the next.
        groups.order_by_key(|(brackets, _)| brackets.is_empty());
        let (count, has_pair) = (groups.len(), groups.iter().any(|(_, it)| it.len() > 1));
        let each = groups.into_iter().enumerate().map(|(at, (brackets, options))| {
            self.alternatives(denial, &options, [at == 0, at + 1 == count]).then(brackets)
        });
        let predicate =
            say![&denial.verb, join(each, ", ", if has_pair { ", or " } else { " or " })];
        match denial.is_owned {
            true => say![&denial.subject, " ", predicate],
            false => Sentence::about(item, denial.subject.clone(), predicate),
        }
    }

    /// "Bo does", "who drinks tea", or else the facts in full.
    fn reason_against(
        &self,
        (item, mates): (ItemId, &[ItemId]),
        (option, shown): (ItemId, &[Fact]),
        denial: &Denial,
    ) -> Sentence {
        let ticked = shown.iter().find_map(|&fact| marked_with(fact, option, true));
        // In "was painted by Moreau", the name is not that of the row.
        let is_named = self
            .voice_of(option)
            .phrase(Job::Is)
            .is_none_or(|it| ["is {}", "is the {}"].contains(&it));
        let is_person = self.is_who(option) && is_named && self.is_personal(&Row::Item(item));
        let echo = |other| self.echo((other, option), denial);
        let short = || match (shown, ticked) {
            (&[_], Some(other)) if is_person && self.kind_of(other) != ItemSort::Names => {
                Some(self.relative(option, other))
            }
            (&[_], Some(other)) => {
                let (other, verb) = echo(other)?;
                Some(tell!(Also, other = other, verb = verb))
            }
            (&[cross], None) => {
                let (other, verb) = echo(marked_with(cross, option, false)?)?;
                Some(tell!(Nor, other = other, verb = verb))
            }
            (&[_, _], Some(other)) => {
                let is_apart =
                    |&&own: &&ItemId| shown.contains(&Mark::new(own, other, false).into());
                let item = *[item].iter().chain(mates).find(is_apart)?;
                if is_person {
                    let reason = self.relative(option, other);
                    return Some(tell!(Unlike, reason = reason, row = self.item_noun(item)));
                }
                let difference = match denial.is_owned {
                    true => self.mark_clause(Mark::new(item, other, false)),
                    false => self.being(&Row::Item(other), &Row::Item(item), false),
                };
                let (other, verb) = echo(other)?;
                Some(tell!(AlsoAnother, other = other, verb = verb, difference = difference))
            }
            _ => None,
        };
        short().unwrap_or_else(|| list(self.fact_clauses(shown, Crosses::Listed)))
    }

    /// "who drinks tea", "whose age is 9".
    fn relative(&self, person: ItemId, item: ItemId) -> Sentence {
        let (row, voice) = (Row::Item(person), self.voice_of(item));
        let who = match &*self.who {
            _ if self.voice_of(person).has_demonyms => "who",
            "that" => "which",
            who => who,
        };
        match self.is_told_as_owned(&row, item) && voice.phrase(Job::Of).is_none() {
            true => {
                tell!(Whose, category = &voice.name, item = say![voice.article, self.slot(item)])
            }
            false => tell!(Who, who = who, predicate = self.being(&row, &Row::Item(item), true)),
        }
    }

    /// The subject and verb of "Bo does" or "Bo's is", if the denial's own words fit that row too.
    fn echo<'d>(
        &self,
        (other, option): (ItemId, ItemId),
        denial: &'d Denial,
    ) -> Option<(Sentence, &'d str)> {
        // "Bo is" answers "is not in March", though by itself it would be "Bo's month is March".
        let theirs = self.denial_as(other, &[option], denial.is_owned)?;
        let verb = Some(first_word(&denial.verb)).filter(|&verb| verb != "cannot")?;
        (theirs.verb == denial.verb && theirs.objects == [denial.object(option)]).then_some(())?;
        match (denial.is_owned, theirs.is_owned) {
            (false, false) => Some((theirs.subject, verb)),
            (_, true) if self.takes_possessive(&Row::Item(other)) => {
                Some((possessive(self.item_noun(other)), verb))
            }
            _ => None,
        }
    }
}

/// Takes the item's own ticks out of the reasons, to be said once before them.
fn take_own_ticks(item: ItemId, lost: &mut Vec<Lost>) -> Vec<Fact> {
    let mut own = Vec::new();
    lost.retain_mut(|(_, shown)| {
        let count = shown.len();
        own.extend(shown.extract_if(.., |fact| marked_with(*fact, item, true).is_some()));
        count == 0 || !shown.is_empty()
    });
    own.sort_unstable();
    own.dedup();
    own
}
