//! Claims as clauses. Each connective has its own words, and brackets settle any other nesting.

use super::claim::{Amount, Claim, Row, Worded};
use super::grammar::{self, join, list, number_word};
use super::predicates::{Predicate, Quota, Subject, against_constant};
use super::voice::ItemSort;
use super::{Prose, Sentence, say};
use crate::model::{CategoryId, Comparator, ItemId};

/// How loosely a clause hangs together. One that is too loose for its place goes in brackets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Looseness {
    Simple,
    /// It has "and", "or" or "nor".
    Joined,
    /// It has "if", or opens with words that govern all the rest.
    Governed,
    /// It has semicolons.
    Listed,
}

pub(super) struct Clause {
    pub(super) words: Sentence,
    pub(super) form: Looseness,
}

impl Looseness {
    pub(super) fn of(self, words: Sentence) -> Clause {
        Clause { words, form: self }
    }
}

impl Clause {
    pub(super) fn within(self, loosest: Looseness) -> Sentence {
        if self.form <= loosest { self.words } else { say!["(", self.words, ")"].formal() }
    }
}

/// A claim and whether it is asserted.
pub(super) type Part<'c> = (&'c Claim, bool);

/// How the parts of a compound claim are joined.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    And,
    Or,
    OnlyOne,
}

/// The parts of a compound, with denials pushed in and nested compounds of one sort merged.
pub(super) fn compound(claim: &Claim, truth: bool) -> Option<(Joint, Vec<Part<'_>>)> {
    let (joint, parts, truth) = match claim.signed(truth) {
        (Claim::All(parts), true) => (Joint::And, parts, true),
        (Claim::Any(parts), false) => (Joint::And, parts, false),
        (Claim::Any(parts), true) => (Joint::Or, parts, true),
        (Claim::All(parts), false) => (Joint::Or, parts, false),
        (Claim::ExactlyOne(parts), true) => (Joint::OnlyOne, parts, true),
        _ => return None,
    };
    let mut merged = Vec::new();
    for part in parts {
        match compound(part, truth) {
            Some((inner, parts)) if inner == joint && joint != Joint::OnlyOne => {
                merged.extend(parts);
            }
            _ => merged.push(part.signed(truth)),
        }
    }
    Some((joint, merged))
}

impl Prose<'_> {
    /// The claim, or its denial.
    pub(super) fn clause(&self, claim: &Claim, truth: bool) -> Clause {
        if let Some(translator) = self.translator() {
            return translator.clause(claim, truth);
        }
        if let Some((joint, parts)) = compound(claim, truth) {
            return self.joined(joint, &parts);
        }
        let (claim, truth) = claim.signed(truth);
        if let Some(words) = self.simple(claim, truth) {
            return Looseness::Simple.of(words);
        } else if let Some(clause) = self.quantified(claim, truth) {
            return clause;
        }
        match (claim, truth) {
            (Claim::If(pair), true) => self.conditional(pair),
            (Claim::Iff(pair), true) => self.equivalence(pair),
            (Claim::Compare(sign, sides), _) => self.compared(*sign, sides, truth),
            (Claim::Worded(words), true) => self.worded(words),
            (Claim::Distinct(rows), true) => Looseness::Joined.of(self.different(rows)),
            (Claim::Match(rows, options), true) => self.matched(rows, options),
            _ => self.denying(self.clause(claim, true)),
        }
    }

    pub(super) fn denying(&self, clause: Clause) -> Clause {
        Looseness::Governed.of(say!["it is not true that ", clause.within(Looseness::Simple)])
    }

    fn simple(&self, claim: &Claim, truth: bool) -> Option<Sentence> {
        match claim {
            Claim::Constant(own) if *own == truth => Some("nothing is ruled out".into()),
            Claim::Constant(_) => Some("the impossible holds".into()),
            Claim::Holds(clue) => Some(say![self.clue_name(*clue), " is ", truth.to_string()]),
            Claim::Acyclic(category) => {
                let (some, links) =
                    (if truth { "no" } else { "some" }, self.puzzle[*category].name());
                Some(format!("{some} chain of {links} links leads back to where it began").into())
            }
            _ => self.subjects(claim).iter().find_map(|subject| {
                let predicate = self.predicate(claim, truth, subject)?;
                Some(self.with_subject(subject, predicate.words))
            }),
        }
    }

    fn conditional(&self, [condition, then]: &[Claim; 2]) -> Clause {
        let condition = self.clause(condition, true).within(Looseness::Joined);
        let then = self.clause(then, true).within(Looseness::Joined);
        Looseness::Governed.of(say!["if ", condition, ", then ", then])
    }

    fn equivalence(&self, pair: &[Claim; 2]) -> Clause {
        if let Some((rows, Row::Item(kind), _)) =
            self.shared_object(&pair.each_ref().map(|side| side.signed(true)))
            && let category = self.puzzle[kind].category()
            && self.kinds(category).is_some_and(|kinds| kinds.len() == 2)
            && rows.iter().all(|row| row.is_certain(self.puzzle) && row.names_row(self.puzzle))
        {
            let kinds =
                self.puzzle[category].items().map(|kind| say!["both ", self.kind_of_many(kind)]);
            let rows = list(self.nouns(&rows, "I"));
            return Looseness::Governed.of(say![rows, " are either ", join(kinds, "", " or ")]);
        }
        let sides = pair.iter().map(|side| self.clause(side, true).within(Looseness::Simple));
        Looseness::Governed.of(join(sides, "", " if and only if "))
    }

    pub(super) fn worded(&self, runs: &[Worded]) -> Clause {
        let (mut words, mut form) = (Sentence::new(), Looseness::Simple);
        for run in runs {
            match run {
                Worded::Text(text) => {
                    let is_joining =
                        |word| ["and", "or", "nor", "but", "if", "unless"].contains(&word);
                    if text.split(' ').any(is_joining) || text.contains([',', ';']) {
                        form = Looseness::Governed;
                    }
                    words.push(text);
                }
                Worded::Argument(members) => {
                    words.push(list(members.iter().map(|member| self.argument(member))));
                }
            }
        }
        form.of(words)
    }

    pub(super) fn different(&self, rows: &[Row]) -> Sentence {
        let is_name =
            |row: &Row| matches!(*row, Row::Item(it) if self.kind_of(it) == ItemSort::Names);
        let nouns = rows.iter().map(|row| self.noun(row));
        // After a mere comma, a name or a description would seem to say who the one before is.
        let nouns = match rows.len() > 2
            && self.has_phrases
            && !self.is_account
            && !rows.iter().all(is_name)
        {
            true => join(nouns, "; ", "; and "),
            false => list(nouns),
        };
        say![nouns, " are ", number_word(rows.len()), " different ", &self.rows]
    }

    fn matched(&self, rows: &[Row], options: &[Row]) -> Clause {
        if let ([row], [option]) = (rows, options) {
            return self.clause(&Claim::Is(row.clone(), option.clone()), true);
        }
        let clumsiness = |rows: &[Row], options: &[Row]| -> u32 {
            rows.iter().zip(options).map(|(row, option)| self.clumsiness(row, option)).sum()
        };
        let is_swapped = options.iter().all(|option| option.names_row(self.puzzle))
            && clumsiness(options, rows) + 2 < clumsiness(rows, options);
        let (rows, options) = if is_swapped { (options, rows) } else { (rows, options) };
        let predicates = options.iter().map(|option| self.being(&rows[0], option, true));
        Looseness::Governed.of(if let [a, b] = rows {
            let options = join(predicates, "", " and the other ");
            say!["of ", self.noun(a), " and ", self.noun(b), ", one ", options]
        } else {
            let options = list(predicates.map(|predicate| say!["one ", predicate]));
            say![self.different(rows), ", and in some order ", options]
        })
    }

    /// Parts joined by a connective, with a subject or a predicate that they share said once.
    pub(super) fn joined(&self, joint: Joint, parts: &[Part<'_>]) -> Clause {
        if let [(claim, truth)] = parts {
            return self.clause(claim, *truth);
        } else if let Some(clause) = self.sharing(joint, parts) {
            return clause;
        }
        let clauses: Vec<_> = parts.iter().map(|&(part, truth)| self.clause(part, truth)).collect();
        let is_flat = clauses.iter().all(|clause| clause.form == Looseness::Simple);
        // "Either p or both q and r, or both" is one "both" too many.
        let has_both = clauses.iter().any(|clause| clause.words.syntax.opens_with_both);
        let is_pair = is_flat && parts.len() == 2 && !has_both;
        let is_light = clauses.iter().all(|clause| clause.form <= Looseness::Joined);
        let closer = match joint {
            Joint::And if is_flat => {
                return Looseness::Joined.of(join(
                    clauses.into_iter().map(|c| c.words),
                    ", ",
                    ", and ",
                ));
            }
            Joint::And => {
                let clauses = clauses.into_iter().map(|clause| clause.within(Looseness::Governed));
                return Looseness::Listed.of(join(clauses, "; ", "; and "));
            }
            // An account has no need to rule out the reading that only one of them holds.
            Joint::Or if self.is_account && is_pair => "",
            Joint::Or if self.is_account && is_light => {
                let options = clauses.into_iter().map(|clause| clause.words);
                let options = join(options, ", or ", ", or else ");
                return Looseness::Governed.of(say!["either ", options]);
            }
            Joint::Or if is_pair => ", or both",
            Joint::OnlyOne if is_pair => ", but not both",
            Joint::Or => return self.listed(Quota::SOME, clauses),
            Joint::OnlyOne => return self.listed(Quota::ONE, clauses),
        };
        let options = join(clauses.into_iter().map(|clause| clause.words), "", " or ");
        Looseness::Joined.of(say!["either ", options, closer])
    }

    /// "exactly two of these are true: …".
    fn listed(&self, quota: Quota, clauses: Vec<Clause>) -> Clause {
        let verb = if quota.is_plural() { "are" } else { "is" };
        let clauses =
            join(clauses.into_iter().map(|clause| clause.within(Looseness::Governed)), "; ", "; ");
        Looseness::Listed.of(say![quota.words("none"), " of these ", verb, " true: ", clauses])
    }

    /// A bound on how many of the parts are true.
    pub(super) fn tallied(&self, quota: Quota, claims: &[Claim]) -> Clause {
        let parts: Vec<_> = claims.iter().map(|claim| claim.signed(true)).collect();
        match self.shared_object(&parts) {
            Some((rows, object, truth)) if truth => self.some_of(Some(quota), &rows, &object),
            _ => self.listed(quota, claims.iter().map(|claim| self.clause(claim, true)).collect()),
        }
    }

    /// "from one to three guests are thieves".
    pub(super) fn ranged(&self, [min, max]: [usize; 2], claims: &[Claim]) -> Sentence {
        let range = format!("from {} to {}", number_word(min), number_word(max));
        let parts: Vec<_> = claims.iter().map(|claim| claim.signed(true)).collect();
        let Some((rows, object, true)) = self.shared_object(&parts) else {
            let clauses = claims.iter().map(|claim| self.clause(claim, true).words);
            return say!["(", range, " of these are true: ", join(clauses, "; ", "; "), ")"];
        };
        let subject = match self.are_everyone(&rows) {
            true => say![&self.rows],
            false => say!["of ", list(self.nouns(&rows, "me"))],
        };
        say![range, " ", subject, " ", grammar::for_many(self.being(&rows[0], &object, true))]
    }

    fn are_everyone(&self, rows: &[Row]) -> bool {
        let everyone = self.puzzle[CategoryId::ROWS].items().map(Row::Item);
        rows.len() > 2 && everyone.eq(rows.iter().cloned())
    }

    fn sharing(&self, joint: Joint, parts: &[Part<'_>]) -> Option<Clause> {
        let by_subject = || {
            self.subjects(parts.first()?.0).iter().find_map(|subject| {
                let predicate = self.joined_predicate(joint, parts, subject, false)?;
                Some(Looseness::Joined.of(self.with_subject(subject, predicate.words)))
            })
        };
        let by_object = || {
            let (rows, object, truth) = self.shared_object(parts)?;
            let quota = match (joint, truth) {
                (Joint::And, true) => None,
                (Joint::And, false) => Some(Quota::NONE),
                (Joint::Or, true) => Some(Quota::SOME),
                (Joint::OnlyOne, true) => Some(Quota::ONE),
                _ => return None,
            };
            Some(self.some_of(quota, &rows, &object))
        };
        by_subject().or_else(by_object)
    }

    /// The rows, if all the parts give or all deny them one item.
    fn shared_object(&self, parts: &[Part<'_>]) -> Option<(Vec<Row>, Row, bool)> {
        let (_, object, truth) = self.link(parts.first()?.0, parts[0].1)?;
        let rows = parts.iter().map(|&(part, own)| {
            let (row, other, own) = self.link(part, own)?;
            (other == object && own == truth).then_some(row)
        });
        Some((rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)?, object, truth))
    }

    fn some_of(&self, quota: Option<Quota>, rows: &[Row], object: &Row) -> Clause {
        let (subject, is_plural) = match quota {
            Some(quota) if self.are_everyone(rows) => {
                let word = if quota.is_plural() { &self.rows } else { &self.row };
                (say![quota.words("no"), " ", word], quota.is_plural())
            }
            // "Neither Bo nor I" would need a verb of its own.
            Some(Quota::NONE) if rows.len() == 2 => {
                self.portion_of(quota, rows.iter().map(|row| self.noun(row)).collect())
            }
            None if rows.len() == 2 => self.portion_of(quota, self.nouns(rows, "I")),
            _ => self.portion_of(quota, self.nouns(rows, "me")),
        };
        let predicate = self.being(&rows[0], object, true);
        let predicate = if is_plural { grammar::for_many(predicate) } else { predicate };
        Looseness::Simple.of(say![subject, " ", predicate])
    }

    /// "both a and b", "neither a nor b", "exactly two of a, b and c", and whether that is plural.
    /// No quota stands for all of them.
    pub(super) fn portion_of(
        &self,
        quota: Option<Quota>,
        nouns: Vec<Sentence>,
    ) -> (Sentence, bool) {
        match (quota, nouns.len()) {
            (None, 1) => (list(nouns), false),
            (None, 2) => {
                let mut words = say!["both ", list(nouns)];
                words.syntax.opens_with_both = true;
                (words, true)
            }
            (None, _) => (say!["each of ", list(nouns)], false),
            (Some(Quota::NONE), 2) => (say!["neither ", join(nouns, "", " nor ")], false),
            (Some(quota), _) => (say![quota.words("none"), " of ", list(nouns)], quota.is_plural()),
        }
    }

    /// Simple parts as one predicate of a subject that they share.
    pub(super) fn joined_predicate(
        &self,
        joint: Joint,
        parts: &[Part<'_>],
        subject: &Subject,
        is_plural: bool,
    ) -> Option<Predicate> {
        let told = |flip: bool| -> Option<Vec<Predicate>> {
            parts
                .iter()
                .map(|&(part, truth)| self.predicate(part, truth != flip, subject))
                .collect()
        };
        let predicates = told(false)?;
        let denials = predicates.iter().filter(|predicate| predicate.is_denial).count();
        let is_nor = joint == Joint::And && denials == parts.len();
        (denials == 0 || joint == Joint::And).then_some(())?;
        let predicates = if is_nor { told(true)? } else { predicates };
        let inflect = |predicate: Predicate| match is_plural {
            true => grammar::for_many(predicate.words),
            false => predicate.words,
        };
        let mut words: Vec<_> = predicates.into_iter().map(inflect).collect();
        let can_share = is_nor || denials == 0;
        let mut verb = if can_share { grammar::shared_verb(&mut words) } else { String::new() };
        if verb.is_empty()
            && (is_nor || joint != Joint::And)
            && let Some(nouns) = self.named_options(parts, subject)
        {
            (verb, words) = (if self.has_phrases { "is " } else { "goes with " }.into(), nouns);
        }
        let words = match joint {
            Joint::And if is_nor => say![verb, "neither ", join(words, ", ", " nor ")],
            Joint::And => say![verb, list(words)],
            _ => {
                let closer = match (joint, parts.len()) {
                    _ if self.exclude_each_other(parts, subject) => "",
                    (Joint::Or, _) if self.is_account => "",
                    (Joint::Or, 2) => ", or both",
                    (Joint::Or, _) => ", or more than one of these",
                    (_, 2) => ", but not both",
                    _ => ", but only one of these",
                };
                let mut words = say![verb, "either ", join(words, ", ", " or "), closer];
                words.syntax.has_commas |= !closer.is_empty();
                words
            }
        };
        Some(Predicate { words, is_denial: denials > 0 })
    }

    /// The options as nouns, where one is a name: "either is Amy or drinks tea" would be stiff.
    fn named_options(&self, parts: &[Part<'_>], subject: &Subject) -> Option<Vec<Sentence>> {
        let Subject::Row(Row::Item(own)) = subject else { return None };
        let items = self.options(parts, &Row::Item(*own))?;
        let is_name = |item: &ItemId| self.kind_of(*item) == ItemSort::Names;
        let fits = items.iter().any(is_name)
            && (self.has_phrases || !is_name(own))
            && items.iter().all(|&item| self.puzzle[item].names_row());
        fits.then(|| items.into_iter().map(|item| self.item_noun(item)).collect())
    }

    /// The item that each part gives or denies the row.
    fn options(&self, parts: &[Part<'_>], row: &Row) -> Option<Vec<ItemId>> {
        let option = |&(part, truth): &Part<'_>| match self.link(part, truth)? {
            (own, Row::Item(item), _) | (Row::Item(item), own, _) if own == *row => Some(item),
            _ => None,
        };
        parts.iter().map(option).collect()
    }

    /// Whether the parts give the subject different items of a category that allows it one.
    fn exclude_each_other(&self, parts: &[Part<'_>], subject: &Subject) -> bool {
        let (Subject::Row(row) | Subject::Value(_, _, row)) = subject;
        self.options(parts, row).is_some_and(|mut items| {
            let category = self.puzzle[items[0]].category();
            items.sort_unstable();
            !self.puzzle[category].is_several()
                && items.is_sorted_by(|a, b| a < b)
                && items.iter().all(|&item| self.puzzle[item].category() == category)
        })
    }

    /// A comparison that is about no one row.
    fn compared(&self, sign: Comparator, sides: &[Amount; 2], truth: bool) -> Clause {
        if !truth && !sides.iter().all(|side| self.always_has_value(side)) {
            return self.denying(self.compared(sign, sides, true));
        }
        let sign = if truth { sign } else { sign.negated() };
        let counted = against_constant(sign, sides).and_then(|(term, sign, number)| match term {
            Amount::Count(parts) => Some(self.tallied(Quota::new(sign, number)?, parts)),
            Amount::CountOver(variables, body) => {
                self.portion(Some(Quota::new(sign, number)?), variables, body, true)
            }
            _ => None,
        });
        counted.unwrap_or_else(|| self.equation(sign, sides))
    }
}
