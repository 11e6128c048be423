//! Why each option of a line goes: "Amy does not drink tea (clue 1) or milk (Bo does, step 2)".

use super::claim::Row;
use super::facts::Crosses;
use super::grammar::{first_word, join, list};
use super::messages::{Message, tell};
use super::voice::ItemSort;
use super::{English, Sentence, SentencePiece, say};
use crate::base::Sort;
use crate::model::{CategoryId, ItemId, Mark};
use crate::steps::{Fact, Ground, Step};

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
    pub(super) options: Sentence,
    /// "water or juice", if the options are told so that this completes them.
    pub(super) left: Option<Sentence>,
}

/// "Amy", "does not drink ", and "tea" and "milk".
pub(super) struct Denial {
    subject: Sentence,
    verb: String,
    pub(super) objects: Vec<Sentence>,
    /// Whether the subject is the row's own item, as in "Amy's age".
    is_owned: bool,
}

/// The other item, if the fact is a tick of this one, or else a cross.
pub(super) fn marked_with(fact: Fact, item: ItemId, together: bool) -> Option<ItemId> {
    let Mark { a, b, .. } = fact.as_mark().filter(|mark| mark.together == together)?;
    (a == item).then_some(b).or((b == item).then_some(a))
}

impl English<'_> {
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
            let words = self.line_clause(
                item,
                &facts,
                if said == count && left.len() == uncrossed { crosses } else { Crosses::Shortest },
            );
            listed = Some(self.narrator().cited(words, Sentence::new(), step, &facts));
        }
        told.setting.extend(self.own_ticks(step, item, &mut lost).into_iter().chain(listed));
        let all: Vec<_> = lost.iter().map(|&(option, _)| option).chain(left).collect();
        let Some(mut denial) = self.denial_of(item, &all).filter(|_| !lost.is_empty()) else {
            told.options = list(lost.iter().map(|(option, shown)| {
                if let [fact] = shown[..] {
                    return self.narrator().cited(
                        self.fact_clause(fact),
                        Sentence::new(),
                        step,
                        shown,
                    );
                }
                let words = self.mark_clause(Mark::new(item, *option, false));
                let reason = self.reason_against((item, *option), shown, None);
                self.narrator().cited(words, reason, step, shown)
            }));
            return told;
        };
        let left = denial.objects.split_off(lost.len());
        told.left = (!left.is_empty()).then(|| join(left, ", ", " or "));
        let holder = |(option, shown): &Lost| match shown[..] {
            [fact] => marked_with(fact, *option, true)
                .filter(|&holder| self.puzzle[holder].category() == self.puzzle[item].category()),
            _ => None,
        };
        // To say who has each option is a help, unless it is all that there is to say, or they
        // go by long descriptions.
        let is_long = |&holder: &ItemId| self.item_noun(holder).to_string().split(' ').count() > 4;
        let holders: Vec<_> = lost.iter().filter_map(holder).collect();
        let is_all = holders.len() == count && count > 2 && told.setting.is_empty();
        let are_taken = (is_all || holders.iter().filter(|it| is_long(it)).count() > 1)
            && step.is_elimination()
            && (denial.is_owned || !denial.verb.starts_with("is "));
        if !are_taken {
            told.options = self.itemised(step, item, &lost, denial);
            return told;
        }
        let (mut taken, others): (Vec<_>, Vec<_>) = lost
            .into_iter()
            .zip(std::mem::take(&mut denial.objects))
            .partition(|(it, _)| holder(it).is_some());
        taken.sort_by_key(|((_, shown), _)| step.source(shown[0]).is_none());
        let each = taken.into_iter().map(|((option, shown), object)| {
            let words = if denial.is_owned { self.label(option) } else { object };
            self.narrator().cited(words, Sentence::new(), step, &shown)
        });
        told.options = tell!(Taken, options = list(each));
        if others.is_empty() {
            told.left = told.left.map(|it| tell!(LeftFor, option = it, row = self.item_noun(item)));
        } else {
            let lost: Vec<_>;
            (lost, denial.objects) = others.into_iter().unzip();
            let first = self.itemised(step, item, &lost, denial);
            told.options = tell!(Besides, first = first, second = told.options);
        }
        told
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

    /// Takes the item's own ticks out of the reasons that would each repeat them, and says them.
    fn own_ticks(&self, step: &Step, item: ItemId, lost: &mut Vec<Lost>) -> Option<Sentence> {
        let (mut own, is_shared) = (Vec::new(), lost.len() > 1);
        lost.retain_mut(|(_, shown)| {
            let count = shown.len();
            let is_own = |fact: &mut Fact| {
                marked_with(*fact, item, true).is_some() && (is_shared || count == 1)
            };
            own.extend(shown.extract_if(.., is_own));
            count == 0 || !shown.is_empty()
        });
        own.sort_unstable();
        own.dedup();
        let cited = |words, fact| self.narrator().cited(words, Sentence::new(), step, &[fact]);
        let predicate = |&fact: &Fact| {
            let other = Row::Item(marked_with(fact, item, true)?);
            Some(cited(self.being(&Row::Item(item), &other, true), fact))
        };
        match own[..] {
            [] => None,
            [_, _, ..] if self.puzzle[item].names_row() => {
                Some(say![self.item_noun(item), " ", list(own.iter().filter_map(predicate))])
            }
            _ => Some(list(own.iter().map(|&fact| cited(self.fact_clause(fact), fact)))),
        }
    }

    /// Each option with its own reason. Those that go for one reason share its brackets.
    fn itemised(&self, step: &Step, item: ItemId, lost: &[Lost], denial: Denial) -> Sentence {
        let mut groups: Vec<(Sentence, Vec<Sentence>)> = Vec::new();
        for ((option, shown), object) in lost.iter().zip(&denial.objects) {
            let reason = self.reason_against((item, *option), shown, Some(&denial));
            let brackets = self.narrator().cited(Sentence::new(), reason, step, shown);
            match groups.iter_mut().find(|(known, _)| *known == brackets) {
                Some((_, objects)) => objects.push(object.clone()),
                None => groups.push((brackets, vec![object.clone()])),
            }
        }
        // An option with no brackets would seem to share those of the next.
        groups.order_by_key(|(brackets, _)| brackets.is_empty());
        let last =
            if groups.iter().any(|(_, objects)| objects.len() > 1) { ", or " } else { " or " };
        let each = groups
            .into_iter()
            .map(|(brackets, objects)| join(objects, ", ", " or ").then(brackets));
        say![denial.subject, " ", denial.verb, join(each, ", ", last)]
    }

    /// "Bo does", or the facts in full. Nothing if the cross itself was said.
    fn reason_against(
        &self,
        (item, option): (ItemId, ItemId),
        shown: &[Fact],
        denial: Option<&Denial>,
    ) -> Sentence {
        if shown == [Mark::new(item, option, false).into()] {
            return Sentence::new();
        }
        let in_full = list(self.fact_clauses(shown, Crosses::Listed));
        let (Some(denial), &[fact]) = (denial, shown) else { return in_full };
        if self.kind_of(option) == ItemSort::Names && self.is_personal(&Row::Item(item)) {
            let predicate = in_full.without_prefix(&say![self.item_noun(option), " "]);
            return predicate.map_or(in_full, |it| tell!(Who, who = &self.who, predicate = it));
        }
        let echo = |together| {
            let other = marked_with(fact, option, together)?;
            (self.kind_of(option) != ItemSort::Names || !self.is_personal(&Row::Item(other)))
                .then_some(())?;
            let (own, theirs) =
                (self.denial_of(item, &[option])?, self.denial_of(other, &[option])?);
            ((&own.verb, &own.objects) == (&theirs.verb, &theirs.objects)).then_some(())?;
            let other = match (denial.is_owned, theirs.is_owned) {
                (false, false) => theirs.subject,
                _ if theirs.is_owned && self.takes_possessive(&Row::Item(other)) => {
                    say![self.item_noun(other), "'s"]
                }
                _ => return None,
            };
            let verb = Some(first_word(&denial.verb)).filter(|&verb| verb != "cannot")?;
            Some(tell!(
                (if together { Message::Also } else { Message::Nor }),
                other = other,
                verb = verb
            ))
        };
        echo(true).or_else(|| echo(false)).unwrap_or(in_full)
    }

    /// The words that deny an item these options of one category, if they share a verb.
    pub(super) fn denial_of(&self, item: ItemId, options: &[ItemId]) -> Option<Denial> {
        let (row, category) = (Row::Item(item), self.puzzle[*options.first()?].category());
        self.puzzle[item].names_row().then_some(())?;
        let is_number =
            self.voice(category).is_owned && self.kind_of(options[0]) == ItemSort::Labels;
        if is_number || self.is_told_as_owned(&row, options[0]) || self.is_plain_link(options[0]) {
            let objects = options.iter().map(|&option| self.slot(option)).collect();
            let subject = self.item_of(category, &row);
            return Some(Denial { subject, verb: "is not ".into(), objects, is_owned: true });
        }
        let (mut shared, mut objects) = (None, Vec::new());
        for &option in options {
            let mut words = self.being(&row, &Row::Item(option), false);
            let Some(SentencePiece::Text(text)) = words.pieces.first_mut() else { return None };
            // In "does not smoke Kools" the heading is the verb.
            let labelled = text.strip_suffix(&format!(" {} ", self.voice(category).name));
            let labelled = labelled.filter(|verb| !["does not", "did not"].contains(verb));
            let starts = [" the ", " a ", " an "].map(|article| text.find(article));
            let end = starts.into_iter().chain([labelled.map(str::len)]).flatten().min();
            let verb: String = text.drain(..end.map_or(text.len(), |at| at + 1)).collect();
            (verb.ends_with(' ') && *shared.get_or_insert_with(|| verb.clone()) == verb)
                .then_some(())?;
            words.pieces.retain(|piece| !piece.text().is_empty());
            objects.push(words);
        }
        Some(Denial { subject: self.item_noun(item), verb: shared?, objects, is_owned: false })
    }
}
