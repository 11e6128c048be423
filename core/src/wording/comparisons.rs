//! What is said of one row, or of its value, when it is compared with another.

use super::claim::Row;
use super::grammar::fill;
use super::span::{Span, rises};
use super::voice::ItemSort;
use super::{Prose, Sentence, say};
use crate::base::Decimal;
use crate::model::comparison::Ruler;
use crate::model::phrase::Job;
use crate::model::{CategoryId, Comparator, Numbering};

/// "exactly", "at least" and so on.
pub(super) fn bound(comparator: Comparator) -> &'static str {
    match comparator {
        Comparator::Equal => "exactly",
        Comparator::NotEqual => "other than",
        Comparator::Less => "less than",
        Comparator::AtMost => "at most",
        Comparator::Greater => "more than",
        Comparator::AtLeast => "at least",
    }
}

impl Span<'_> {
    /// Whether it puts the subject higher, with the bound on how far. `None` if it allows both.
    pub(super) fn direction(self) -> Option<(bool, Comparator, Decimal)> {
        let zero = Decimal::default();
        let sides = [
            (true, self.comparator, self.amount),
            (false, self.comparator.mirrored(), -self.amount),
        ];
        sides.into_iter().find(|&(_, comparator, amount)| match comparator {
            Comparator::Greater => amount >= zero,
            Comparator::Equal | Comparator::AtLeast => amount > zero,
            _ => false,
        })
    }

    fn is_one_place(self) -> bool {
        self.comparator == Comparator::Equal && self.amount == 1.into()
    }
}

impl Prose<'_> {
    /// The comparison in the category's own phrases: "is 2 years older than Bo".
    pub(super) fn phrased(&self, span: Span<'_>) -> Option<Sentence> {
        let verb = self.comparing_verb(span, false)?;
        let mut other = self.noun(span.other);
        // After "the one with the dog", a "who" would seem to be the dog.
        if let Row::Item(item) = *span.other
            && self.takes_possessive(span.other)
            && !self.voice_of(item).is_place
        {
            other.syntax.object = Some(item);
        }
        Some(say![verb, " ", other])
    }

    /// "is 2 years older than", or `with_exactly` "is exactly 2 years older than".
    pub(super) fn comparing_verb(&self, span: Span<'_>, with_exactly: bool) -> Option<Sentence> {
        let (category, voice) = (&self.puzzle[span.category], self.voice(span.category));
        // In a circle the phrases go round, and a difference of numbers does not.
        (category.is_circular() == (span.ruler == Ruler::Circle)).then_some(())?;
        if span.is_distance
            && span.ruler != Ruler::Numbers
            && span.is_one_place()
            && let Some(next_to) = voice.say(Job::NextTo)
        {
            return Some(next_to.into());
        }
        let span = span.in_numbers(self.puzzle)?;
        let step = category.spacing().map(|step| Decimal::scaled(step.abs(), category.scale()));
        let is_step = |comparator, amount| {
            comparator == Comparator::Equal && Some(amount) == step && amount != 0.into()
        };
        let by = |job, comparator, amount, says_exactly: bool| {
            let measure = voice.measure(self.puzzle, category, amount);
            let measure = match comparator {
                Comparator::Equal if !says_exactly => measure,
                _ => format!("{} {measure}", bound(comparator)),
            };
            Some(fill(voice.say(job)?, &measure.into()))
        };
        let plain = |job, fits: bool| fits.then(|| voice.say(job).map(Sentence::from))?;
        if span.is_distance {
            (span.amount > 0.into() && span.comparator != Comparator::NotEqual).then_some(())?;
            plain(Job::NextTo, is_step(span.comparator, span.amount))
                .or_else(|| by(Job::Apart, span.comparator, span.amount, true))
        } else {
            let (is_more, comparator, amount) = span.direction()?;
            let is_round = span.ruler == Ruler::Circle;
            (!is_round || is_more && comparator == Comparator::Equal).then_some(())?;
            let [some, just, exact] = match is_more {
                true => [Job::More, Job::JustMore, Job::MoreBy],
                false => [Job::Less, Job::JustLess, Job::LessBy],
            };
            match plain(just, is_step(comparator, amount)) {
                _ if amount == 0.into() => plain(some, true),
                None => by(exact, comparator, amount, with_exactly || voice.is_lined_up),
                just => just,
            }
        }
    }

    /// Whether the category's numbers say no more than the order of its list.
    fn is_mere_order(&self, category: CategoryId) -> bool {
        self.puzzle[category].numbering() == Numbering::Places
    }

    /// The words for down and for up, along this ruler.
    pub(super) fn directions(&self, category: CategoryId, ruler: Ruler) -> [&'static str; 2] {
        let (numbering, is_time) =
            (self.puzzle[category].numbering(), self.voice(category).is_time());
        let is_listed = ruler != Ruler::Numbers || self.is_mere_order(category);
        match numbering {
            Numbering::Places if is_time => ["earlier", "later"],
            Numbering::Clock if self.is_account && rises(self.puzzle, category) => {
                ["earlier", "later"]
            }
            _ if is_listed => ["earlier in the list", "later in the list"],
            Numbering::Clock => ["earlier", "later"],
            Numbering::Quantities if is_time && self.voice(category).kind == ItemSort::Labels => {
                ["earlier", "later"]
            }
            _ => ["lower", "higher"],
        }
    }

    /// Whether the word "number" is needed to tell the row's number from its item.
    fn says_number(&self, category: CategoryId, ruler: Ruler) -> bool {
        let (listing, voice) = (&self.puzzle[category], self.voice(category));
        ruler == Ruler::Numbers
            && match listing.numbering() {
                Numbering::Given => true,
                Numbering::Quantities => voice.is_rank() || voice.kind == ItemSort::Links,
                _ => false,
            }
    }

    /// The row's value as a subject: "Amy's age", "Amy's rank number".
    pub(super) fn value_of(&self, category: CategoryId, ruler: Ruler, row: &Row) -> Sentence {
        match self.value_name(category, ruler) {
            _ if !self.says_number(category, ruler) => self.item_of(category, row),
            Some(name) => self.owned(row, &name),
            None => say!["the number of ", self.item_of(category, row)],
        }
    }

    /// What a row's value is called, if that is as plain as "age" or "rank number".
    pub(super) fn value_name(&self, category: CategoryId, ruler: Ruler) -> Option<String> {
        let voice = self.voice(category);
        let number = if self.says_number(category, ruler) { " number" } else { "" };
        let is_plain = voice.kind != ItemSort::Links && voice.phrase(Job::Of).is_none();
        is_plain.then(|| format!("{}{number}", voice.name))
    }

    /// A second row's value, after the first: "Bo's", "that of the tea drinker".
    pub(super) fn that_of(&self, category: CategoryId, ruler: Ruler, row: &Row) -> Sentence {
        let voice = self.voice(category);
        if voice.kind == ItemSort::Links || voice.phrase(Job::Of).is_some() {
            self.value_of(category, ruler, row)
        } else if self.takes_possessive(row) {
            super::grammar::possessive(self.noun(row))
        } else {
            say!["that of ", self.noun(row)]
        }
    }

    /// The comparison as said of the subject's value: "is exactly $2 higher than Bo's".
    pub(super) fn valued(&self, span: Span<'_>) -> Option<Sentence> {
        let (category, voice) = (&self.puzzle[span.category], self.voice(span.category));
        let other = self.that_of(span.category, span.ruler, span.other);
        let [down, up] = self.directions(span.category, span.ruler);
        let measure = |comparator, amount: Decimal| match span.ruler {
            Ruler::Numbers if self.is_account && comparator == Comparator::Equal => {
                voice.measure(self.puzzle, category, amount)
            }
            Ruler::Numbers => {
                format!("{} {}", bound(comparator), voice.measure(self.puzzle, category, amount))
            }
            _ if self.is_account && comparator == Comparator::Equal && amount == 1.into() => {
                "one place".into()
            }
            _ if amount == 1.into() => format!("{} 1 place", bound(comparator)),
            _ => format!("{} {amount} places", bound(comparator)),
        };
        let is_flat = span.amount == 0.into();
        let is_listed = span.ruler != Ruler::Numbers || self.is_mere_order(span.category);
        Some(match span.comparator {
            Comparator::Equal if is_flat => say!["is the same as ", other],
            Comparator::NotEqual if is_flat => say!["is different from ", other],
            _ if span.is_distance => {
                (span.amount > 0.into() && span.comparator != Comparator::NotEqual).then_some(())?;
                let is_neighbour = is_listed && span.is_one_place();
                let along = match span.ruler {
                    Ruler::Circle if is_neighbour && self.is_account => "",
                    Ruler::Circle if is_neighbour => " in the circle",
                    Ruler::Circle => ", the short way round the circle",
                    _ if is_listed && !(self.is_account && category.has_numbers()) => {
                        " in the list"
                    }
                    _ => "",
                };
                match is_neighbour {
                    true => say!["is next to ", other, along],
                    false => {
                        say![
                            "is ",
                            measure(span.comparator, span.amount),
                            " away from ",
                            other,
                            along
                        ]
                    }
                }
            }
            Comparator::Equal if span.ruler == Ruler::Circle && span.amount > 0.into() => {
                let places = measure(span.comparator, span.amount);
                say!["is ", places, " after ", other, ", going forwards round the circle"]
            }
            _ if span.ruler == Ruler::Circle => return None,
            Comparator::AtLeast if is_flat => say!["is no ", down, " than ", other],
            Comparator::AtMost if is_flat => say!["is no ", up, " than ", other],
            Comparator::AtMost if self.is_account && span.amount > 0.into() => {
                say!["is ", measure(span.comparator, span.amount), " ", up, " than ", other]
            }
            _ => {
                let (is_more, comparator, amount) = span.direction()?;
                let by = if is_flat { String::new() } else { measure(comparator, amount) + " " };
                say!["is ", by, if is_more { up } else { down }, " than ", other]
            }
        })
    }

    /// What a comparing phrase means, for the rules of a puzzle.
    pub(super) fn meaning_of(&self, category: CategoryId, job: Job) -> String {
        let listing = &self.puzzle[category];
        let way = match job {
            Job::Less | Job::LessBy | Job::JustLess => ["earlier", "lower"],
            Job::More | Job::MoreBy | Job::JustMore => ["later", "higher"],
            _ => ["earlier or later", "lower or higher"],
        };
        let along = if listing.is_circular() { "round the circle" } else { "in the list" };
        let is_listed = listing.is_circular() || rises(self.puzzle, category);
        // "That much later in the list" would read as places, where dollars or years are meant.
        let counts_units = !listing.is_circular() && listing.numbering() != Numbering::Places;
        match (job, way) {
            (Job::Less | Job::More, [way, _]) if is_listed => format!("{way} {along}"),
            (Job::Less | Job::More, [_, way]) => format!("a {way} number"),
            (Job::JustLess | Job::JustMore, [_, way]) if !is_listed => {
                format!("the next {way} number")
            }
            (Job::JustLess | Job::JustMore | Job::NextTo, [way, _]) => {
                format!("one place {way} {along}")
            }
            (_, [_, way]) if counts_units => format!("{way} by the amount given"),
            (Job::Apart, [way, _]) if listing.is_circular() => {
                format!("that much {way}, the short way {along}")
            }
            (_, [way, _]) => format!("exactly that much {way} {along}"),
        }
    }
}
