//! How a category is put into words. Phrases change no solution.

use std::sync::Arc;

use super::formula::Statement;
use super::inflection::{self, Slot};
use super::puzzle::Parts;
use super::{CategoryId, Puzzle, lookup};
use crate::base::{Fault, FaultKind, Language, Name, Span};

/// One `phrase Category role: text` line.
///
/// | Role | Example |
/// |---|---|
/// | `noun` | `the {} drinker` |
/// | `is`, `is not` | `drinks {}`, `does not drink {}` |
/// | `name`, `of` | `favourite drink`, `the drink that {} ordered` |
/// | `less`, `more` | `is younger than`, `is older than` |
/// | `less by`, `more by` | `is {} younger than`, `is {} older than` |
/// | `just less`, `just more` | `lives directly left of`, `lives directly right of` |
/// | `next to`, `apart` | `lives next to`, `lives {} away from` |
/// | `unit`, `units` | `year`, `years` |
/// | `row`, `rows`, `who` | `guest`, `guests`, `who` |
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phrase {
    /// The category that it speaks of.
    pub category: Name,
    /// The job that it does in a sentence: one or more lower-case words.
    pub role: Name,
    /// The words, with `{}` where the item or amount goes.
    pub text: String,
    /// Where it was written.
    pub span: Span,
}

/// The roles of a phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Job {
    Noun,
    Is,
    IsNot,
    Name,
    Of,
    Less,
    More,
    LessBy,
    MoreBy,
    JustLess,
    JustMore,
    NextTo,
    Apart,
    Unit,
    Units,
    Row,
    Rows,
    Who,
}

/// Each role's name, and an example that shows whether it takes `{}`.
const ROLES: [(&str, Job, &str); 18] = [
    ("noun", Job::Noun, "the {} drinker"),
    ("is", Job::Is, "drinks {}"),
    ("is not", Job::IsNot, "does not drink {}"),
    ("less", Job::Less, "is younger than"),
    ("more", Job::More, "is older than"),
    ("less by", Job::LessBy, "is {} younger than"),
    ("more by", Job::MoreBy, "is {} older than"),
    ("next to", Job::NextTo, "lives next to"),
    ("just less", Job::JustLess, "lives directly left of"),
    ("just more", Job::JustMore, "lives directly right of"),
    ("apart", Job::Apart, "lives {} away from"),
    ("name", Job::Name, "favourite drink"),
    ("of", Job::Of, "the drink that {} ordered"),
    ("unit", Job::Unit, "year"),
    ("units", Job::Units, "years"),
    ("row", Job::Row, "guest"),
    ("rows", Job::Rows, "guests"),
    ("who", Job::Who, "who"),
];

impl Job {
    /// Whether it sets one row against another, which is named after it.
    pub(crate) fn compares(self) -> bool {
        use Job::*;
        matches!(self, Less | More | LessBy | MoreBy | JustLess | JustMore | NextTo | Apart)
    }

    fn takes_item(self) -> bool {
        matches!(self, Self::Noun | Self::Is | Self::IsNot)
    }

    /// Whether it speaks of the rows, whichever category carries it.
    fn is_for_puzzle(self) -> bool {
        matches!(self, Self::Row | Self::Rows | Self::Who)
    }
}

impl Phrase {
    /// A phrase for one role of one category.
    pub fn new(category: impl Into<Name>, role: impl Into<Name>, text: impl Into<String>) -> Self {
        Self {
            category: category.into(),
            role: role.into(),
            text: text.into(),
            span: Span::default(),
        }
    }

    /// Its role, which is known once the puzzle is built.
    pub(crate) fn job(&self) -> Option<Job> {
        ROLES.iter().find(|(name, ..)| self.role == *name).map(|&(_, job, _)| job)
    }
}

impl Puzzle {
    /// Its phrases, which serve only the language that it is written in.
    pub(crate) fn phrases_in(&self, language: &Language) -> &[Phrase] {
        if self.draft().language == *language { &self.draft().phrases } else { &[] }
    }

    /// The same puzzle, worded in this language. If that is not its own, it goes without its
    /// phrases and without the wordings of whatever can be worded afresh. Names, the title, the
    /// story and the wordings of questions stay as their author wrote them.
    pub fn in_language(&self, language: &Language) -> Self {
        let mut parts = Parts::clone(&self.0);
        let draft = &mut parts.draft;
        if draft.language != *language {
            draft.phrases.clear();
            draft.definitions.iter_mut().for_each(|definition| definition.wording = None);
            for (line, clue) in draft.clues.iter_mut().zip(self.clues()) {
                line.wording
                    .take_if(|_| !matches!(clue.statement(), None | Some(Statement::Constant(_))));
            }
        }
        draft.language = language.clone();
        Self(Arc::new(parts))
    }
}

/// A phrase that has passed its checks.
struct Accepted<'a> {
    phrase: &'a Phrase,
    category: CategoryId,
    /// It has none if only other languages have its role.
    job: Option<Job>,
}

/// Adds the faults of the puzzle's phrases to `faults`.
pub(super) fn check(phrases: &[Phrase], puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    let mut accepted = Vec::new();
    for phrase in phrases {
        match check_alone(phrase, puzzle).and_then(|new| check_against(new, &accepted, puzzle)) {
            Ok(new) => accepted.push(new),
            Err(fault) => {
                faults.push(fault.at(phrase.span).within(format!("phrase {}", phrase.category)));
            }
        }
    }
}

fn check_alone<'a>(phrase: &'a Phrase, puzzle: &Puzzle) -> Result<Accepted<'a>, Fault> {
    let Phrase { category: name, role, text, .. } = phrase;
    let category = puzzle.category_by_name(name).ok_or_else(|| puzzle.unknown_category(name))?;
    let is_english = puzzle.draft().language.is_english();
    if !is_english {
        inflection::check(phrase, category, puzzle)?;
        if role.starts_with("gender ") || role.starts_with("form ") {
            return Ok(Accepted { phrase, category, job: None });
        }
    }
    let further = inflection::ROLES.into_iter().filter(|_| !is_english);
    // Each of those has one slot, as `is` has.
    let like = if further.clone().any(|known| *role == known) { "is" } else { role };
    let Some(&(_, job, example)) = ROLES.iter().find(|(known, ..)| like == *known) else {
        let known = ROLES.iter().map(|&(name, ..)| name).chain(further);
        return Err(lookup::unknown("phrase role", role, known));
    };
    let slots = match is_english {
        true => text.matches("{}").count(),
        false => match Slot::all(text).filter(|(_, slot)| slot.is_main()).count() {
            // "So much more or so much less".
            2 if job == Job::Apart => 1,
            count => count,
        },
    };
    let wanted = example.matches("{}").count();
    // The only item of a category needs no naming: "holds the prize".
    let may_omit = job.takes_item() && puzzle[category].item_count() == 1;
    let listing = &puzzle[category];
    let (kind, cause) = if text.trim().is_empty() {
        (FaultKind::Syntax, "this phrase has no words".into())
    } else if slots != wanted && !(slots == 0 && may_omit) {
        let needs = if wanted == 0 { "no `{}`" } else { "`{}` exactly once" };
        (FaultKind::Syntax, format!("the phrase `{role}` takes {needs}"))
    } else if job.compares() && !listing.has_numbers() && !listing.is_ordered() {
        let message = format!(
            "the phrase `{role}` compares rows, and the items of `{name}` have no order; declare `{name} (ordered)`"
        );
        return Err(Fault::new(FaultKind::Numbers, message));
    } else {
        return Ok(Accepted { phrase, category, job: phrase.job() });
    };
    Err(Fault::new(kind, format!("{cause}; write it as in `phrase {name} {role}: {example}`")))
}

/// Refuses a second phrase for one role, and words that would then stand for two things.
fn check_against<'a>(
    new: Accepted<'a>,
    earlier: &[Accepted<'_>],
    puzzle: &Puzzle,
) -> Result<Accepted<'a>, Fault> {
    for old in earlier {
        let is_shared = old.category == new.category || new.job.is_some_and(Job::is_for_puzzle);
        if old.phrase.role == new.phrase.role && is_shared {
            return Err(Fault::new(FaultKind::Duplicate, "this phrase is given twice; keep one"));
        }
        let (Some(old_job), Some(new_job)) = (old.job, new.job) else { continue };
        let share_an_item = || {
            let mut items = puzzle[new.category].items();
            items.any(|item| puzzle.namesake_in(old.category, item).is_some())
        };
        let clashes = old.phrase.text.trim() == new.phrase.text.trim()
            && (old_job.compares() && new_job.compares()
                || old_job == new_job && matches!(new_job, Job::Name | Job::Of)
                || old_job.takes_item() && new_job.takes_item() && share_an_item());
        if clashes {
            let Phrase { category, role, .. } = old.phrase;
            let message = format!(
                "`phrase {category} {role}` has the same words, so a clue could be read in two ways; reword one"
            );
            return Err(Fault::new(FaultKind::Ambiguous, message));
        }
    }
    Ok(new)
}
