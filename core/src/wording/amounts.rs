//! Numbers and arithmetic in words.

use std::rc::Rc;

use super::claim::{Amount, Claim, Row, Sense, Variable};
use super::clauses::{Clause, Looseness};
use super::grammar::{join, list};
use super::messages::{Message, tell};
use super::predicates::against_constant;
use super::voice::quantity_like;
use super::{Prose, Sentence, say};
use crate::model::comparison::Ruler;
use crate::model::formula::Fold;
use crate::model::{CategoryId, Comparator, Numbering};

/// How far an amount's words reach. One that reaches too far for its place goes in brackets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Term,
    Sum,
    /// Its last words could run on into what follows.
    Open,
    /// It ends in a clause.
    Clause,
}

impl Amount {
    fn reach(&self) -> Reach {
        match self {
            Self::Count(_) | Self::CountOver(..) => Reach::Clause,
            Self::Strict(Fold::Sum, _) | Self::Product(_) | Self::Negate(_) => Reach::Sum,
            Self::Strict(..) | Self::Skipping(..) | Self::FoldOver(..) => Reach::Open,
            Self::Abs(_) | Self::Remainder(_) | Self::Worded(_) => Reach::Open,
            _ => Reach::Term,
        }
    }

    /// The category whose unit it is in, where that is plain.
    fn unit(&self) -> Option<CategoryId> {
        match self {
            Self::Value(category, _) => Some(*category),
            Self::FoldOver(_, _, inner) | Self::Abs(inner) | Self::Negate(inner) => inner.unit(),
            Self::Strict(_, parts) | Self::Skipping(_, parts) => {
                let first = parts.first()?.unit();
                first.filter(|_| parts[1..].iter().all(|part| part.unit() == first))
            }
            _ => None,
        }
    }
}

impl Prose<'_> {
    /// Whether the amount has a value in every solution.
    pub(super) fn always_has_value(&self, amount: &Amount) -> bool {
        let puzzle = self.puzzle;
        let all = |parts: &[Amount]| parts.iter().all(|part| self.always_has_value(part));
        match amount {
            Amount::Constant(_) | Amount::Of(_) | Amount::Count(_) | Amount::CountOver(..) => true,
            Amount::Skipping(Fold::Sum, _) | Amount::FoldOver(Fold::Sum, ..) => true,
            Amount::Value(category, row) | Amount::Place(category, row) => {
                row.has_item(puzzle, *category)
            }
            Amount::Gap(category, a, b) | Amount::Offset(category, a, b) => {
                a.has_item(puzzle, *category) && b.has_item(puzzle, *category)
            }
            Amount::Size(_, row) | Amount::Told(row, _) => row.is_certain(puzzle),
            Amount::Negate(inner) | Amount::Abs(inner) | Amount::FoldOver(_, _, inner) => {
                self.always_has_value(inner)
            }
            Amount::Product(parts) | Amount::Strict(_, parts) | Amount::Skipping(_, parts) => {
                all(parts)
            }
            Amount::Remainder(pair) => {
                matches!(pair[1], Amount::Constant(by) if by != 0.into()) && all(&pair[..1])
            }
            Amount::Depth(..) | Amount::Worded(_) => false,
        }
    }

    /// Any comparison of two numbers.
    pub(super) fn equation(&self, sign: Comparator, sides: &[Amount; 2]) -> Clause {
        if let Some(words) = self.congruence(sign, sides) {
            return Looseness::Joined.of(words);
        } else if let Some(words) = self.likened(sign, sides) {
            return Looseness::Simple.of(words);
        }
        let (left, sign, right) = match against_constant(sign, sides) {
            Some((Amount::Remainder(pair), sign, rest))
                if matches!(pair[1], Amount::Constant(by) if by == 2.into())
                    && matches!(sign, Comparator::Equal | Comparator::NotEqual)
                    && (rest == 0.into() || rest == 1.into()) =>
            {
                let is_even = (rest == 0.into()) == (sign == Comparator::Equal);
                let number = self.amount_within(&pair[0], Reach::Open);
                return Looseness::Simple
                    .of(say![number, if is_even { " is even" } else { " is odd" }]);
            }
            Some((term, sign, number)) => {
                let unit = term
                    .unit()
                    .map(|category| &self.puzzle[category])
                    .filter(|category| category.numbering() == Numbering::Quantities);
                let number = unit.map_or(number.to_string(), |category| {
                    quantity_like(self.puzzle, category, number)
                });
                (term, sign, number.into())
            }
            None => (&sides[0], sign, self.amount_within(&sides[1], Reach::Open)),
        };
        let verb = match sign {
            Comparator::Equal if self.is_account => " is ",
            Comparator::Equal => " is exactly ",
            Comparator::NotEqual => " is different from ",
            Comparator::Less => " is less than ",
            Comparator::AtMost => " is at most ",
            Comparator::Greater => " is greater than ",
            Comparator::AtLeast => " is at least ",
        };
        Looseness::Simple.of(say![self.amount_within(left, Reach::Open), verb, right])
    }

    /// In an account, two amounts of one sort: "Amy's age is twice Bo's".
    fn likened(&self, sign: Comparator, [left, right]: &[Amount; 2]) -> Option<Sentence> {
        match (self.is_account.then_some(sign)?, left, right) {
            (Comparator::Less, Amount::Depth(category, row), Amount::Depth(same, other))
            | (Comparator::Greater, Amount::Depth(same, other), Amount::Depth(category, row))
                if category == same =>
            {
                let (name, [row, other]) =
                    (&self.voice(*category).name, [row, other].map(|it| self.noun(it)));
                Some(tell!(ShorterChain, category = name, row = row, other = other))
            }
            (
                Comparator::Equal | Comparator::NotEqual,
                own @ Amount::Value(category, _),
                Amount::FoldOver(fold @ (Fold::Min | Fold::Max), variables, body),
            ) => {
                let ([variable], Amount::Value(same, Row::Variable(each))) =
                    (&variables[..], &**body)
                else {
                    return None;
                };
                let is_of_all = variable == each && variable.is_whole && same == category;
                (is_of_all && self.always_has_value(own)).then_some(())?;
                let message = if *fold == Fold::Min { Message::Lowest } else { Message::Highest };
                let is = if sign == Comparator::Equal { "is" } else { "is not" };
                Some(tell!((message), value = self.amount(own), is = is))
            }
            (Comparator::Equal, own @ Amount::Value(..), other @ Amount::Value(..)) => {
                Some(say![self.amount(own), " equals ", self.amount(other)])
            }
            (Comparator::Equal, own @ Amount::Value(category, _), Amount::Product(parts))
            | (Comparator::Equal, Amount::Product(parts), own @ Amount::Value(category, _)) => {
                let [Amount::Constant(factor), Amount::Value(same, other)] = &parts[..] else {
                    return None;
                };
                let numbering = self.puzzle[*category].numbering();
                (same == category && matches!(numbering, Numbering::Quantities | Numbering::Given))
                    .then_some(())?;
                let times =
                    if *factor == 2.into() { "twice".into() } else { format!("{factor} times") };
                let other = self.that_of(*category, Ruler::Numbers, other);
                Some(say![self.amount(own), " is ", times, " ", other])
            }
            _ => None,
        }
    }

    /// In an account, a remainder by more than 2 as a person would put it.
    fn congruence(&self, sign: Comparator, sides: &[Amount; 2]) -> Option<Sentence> {
        let (Amount::Remainder(pair), Comparator::Equal, rest) = against_constant(sign, sides)?
        else {
            return None;
        };
        let [number, Amount::Constant(divisor)] = &**pair else { return None };
        let (divisor, rest) = (divisor.to_integer()?, rest.to_integer()?);
        (self.is_account && divisor > 2 && (0..divisor).contains(&rest)).then_some(())?;
        if let Amount::Strict(Fold::Sum, parts) = number
            && let [number, Amount::Negate(other)] = &parts[..]
            && rest > 0
        {
            return Some(tell!(
                (if rest > divisor - rest { Message::RoundLess } else { Message::RoundMore }),
                number = self.amount_within(number, Reach::Sum),
                gap = rest.min(divisor - rest).to_string(),
                other = self.amount_within(other, Reach::Term),
                divisor = divisor.to_string(),
            ));
        }
        Some(tell!(
            (if rest == 0 { Message::IsMultiple } else { Message::OverMultiple }),
            number = self.amount_within(number, Reach::Sum),
            rest = rest.to_string(),
            divisor = divisor.to_string(),
        ))
    }

    fn amount_within(&self, amount: &Amount, furthest: Reach) -> Sentence {
        let words = self.amount(amount);
        let is_plain_count = matches!(amount, Amount::CountOver(variables, body)
            if furthest == Reach::Open && self.count_directly(variables, body).is_some());
        if amount.reach() <= furthest || is_plain_count {
            words
        } else {
            say!["(", words, ")"].formal()
        }
    }

    fn terms(&self, parts: &[Amount]) -> Vec<Sentence> {
        parts.iter().map(|part| self.amount_within(part, Reach::Term)).collect()
    }

    pub(super) fn amount(&self, amount: &Amount) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.amount(amount);
        }
        match amount {
            Amount::Count(parts) => self.count_of(parts),
            Amount::CountOver(variables, body) => self.count_over(variables, body),
            Amount::Negate(inner) => {
                say!["the negative of ", self.amount_within(inner, Reach::Term)]
            }
            Amount::Abs(inner) => self.absolute(inner),
            Amount::Product(parts)
                if self.is_account
                    && matches!(parts[..], [Amount::Constant(by), _] if by == 2.into()) =>
            {
                say!["twice ", self.amount_within(&parts[1], Reach::Term)]
            }
            Amount::Product(parts) => join(self.terms(parts), " times ", " times "),
            Amount::Remainder(pair) => {
                say!["the remainder on dividing ", join(self.terms(&pair[..]), "", " by ")]
            }
            Amount::Strict(Fold::Sum, parts) => self.sum(parts),
            Amount::Strict(fold, parts) => say![fold_word(*fold), " of ", list(self.terms(parts))],
            Amount::Skipping(fold, parts) => {
                let is_whole = parts.iter().all(|part| self.always_has_value(part));
                let of = if is_whole { " of " } else { " of those that exist among " };
                say![fold_word(*fold), of, list(self.terms(parts))]
            }
            Amount::FoldOver(fold, variables, body) => self.fold_over(*fold, variables, body),
            Amount::Worded(words) => self.worded(words).words,
            _ => self.measurement(amount),
        }
    }

    /// An amount with no other inside it.
    fn measurement(&self, amount: &Amount) -> Sentence {
        let name = |category: &CategoryId| self.puzzle[*category].name();
        let is_round = |category: &CategoryId| self.puzzle[*category].is_circular();
        match amount {
            Amount::Constant(number) => number.to_string().into(),
            Amount::Of(variable) => {
                let item = self.noun(&Row::Variable(Rc::clone(variable)));
                self.number_of(variable.category.unwrap_or(CategoryId::ROWS), item)
            }
            Amount::Value(category, row) => match self.puzzle[*category].numbering() {
                Numbering::Places | Numbering::Clock => {
                    self.number_of(*category, self.item_of(*category, row))
                }
                _ => self.value_of(*category, Ruler::Numbers, row),
            },
            Amount::Place(category, row) => {
                say!["the list position of ", self.item_of(*category, row)]
            }
            Amount::Gap(category, a, b) => {
                let way = if is_round(category) { "the short way round " } else { "" };
                let (a, b) = (self.item_of(*category, a), self.item_of(*category, b));
                say!["the distance in places ", way, "between ", a, " and ", b]
            }
            Amount::Offset(category, a, b) => {
                let way =
                    if is_round(category) { "round the circle" } else { "(negative if backwards)" };
                let (a, b) = (self.item_of(*category, a), self.item_of(*category, b));
                say!["the number of places forwards ", way, " from ", a, " to ", b]
            }
            Amount::Size(category, row) => {
                self.owned(row, &format!("count of items in {}", name(category)))
            }
            Amount::Depth(category, row) => {
                let chain = format!("the length of the longest chain of {} links", name(category));
                say![chain, " that ends at ", self.noun(row)]
            }
            Amount::Told(row, truth) => {
                say![format!("the number of {truth} statements by "), self.noun(row)]
            }
            other => self.amount(other),
        }
    }

    fn number_of(&self, category: CategoryId, item: Sentence) -> Sentence {
        match self.puzzle[category].numbering() {
            Numbering::Places => say!["the list position of ", item],
            Numbering::Clock => say![item, " in minutes after midnight"],
            _ => say!["the number of ", item],
        }
    }

    fn sum(&self, parts: &[Amount]) -> Sentence {
        let mut words = Sentence::new();
        for part in parts {
            let (sign, part) = match part {
                _ if words.is_empty() => ("", self.amount_within(part, Reach::Term)),
                Amount::Negate(inner) => (" minus ", self.amount_within(inner, Reach::Term)),
                Amount::Constant(number) if number.units() < 0 => {
                    (" minus ", (-*number).to_string().into())
                }
                _ => (" plus ", self.amount_within(part, Reach::Term)),
            };
            words.push(say![sign, part]);
        }
        words
    }

    fn absolute(&self, inner: &Amount) -> Sentence {
        if let Amount::Strict(Fold::Sum, parts) = inner
            && let [a, Amount::Negate(b)] = parts.as_slice()
        {
            let [a, b] = [a, &**b].map(|side| self.amount_within(side, Reach::Term));
            return say!["the absolute difference between ", a, " and ", b];
        }
        say!["the absolute value of ", self.amount_within(inner, Reach::Term)]
    }

    fn count_of(&self, parts: &[Claim]) -> Sentence {
        let clauses = parts.iter().map(|part| self.clause(part, true).within(Looseness::Governed));
        say!["the number of these that are true: ", join(clauses, "; ", "; ")]
    }

    /// The values and the predicate of a count that is as plain as "people", "are thieves".
    pub(super) fn count_directly(
        &self,
        variables: &[Rc<Variable>],
        body: &Claim,
    ) -> Option<(Sentence, Sentence)> {
        let [variable] = variables else { return None };
        let (predicate, Looseness::Simple) = self.said_of(variable, body, true, true)? else {
            return None;
        };
        let mut values = say![self.range_plural(variable)];
        if !variable.is_whole {
            let members = variable.items.iter().map(|&item| self.item_noun(item));
            values.push(say![" among ", list(members)]);
        }
        Some((values, predicate.words))
    }

    fn count_over(&self, variables: &[Rc<Variable>], body: &Claim) -> Sentence {
        if let Some((values, predicate)) = self.count_directly(variables, body) {
            return say!["the number of ", values, " ", &self.who, " ", predicate];
        }
        variables.iter().for_each(|variable| variable.is_lettered.set(true));
        let body = self.clause(body, true).within(Looseness::Governed);
        say!["the number of ways to choose ", self.ranges(variables, "a"), " so that ", body]
    }

    fn fold_over(&self, fold: Fold, variables: &[Rc<Variable>], body: &Amount) -> Sentence {
        if let ([variable], Amount::Value(category, Row::Variable(own))) = (variables, body)
            && variable == own
            && variable.is_whole
            && self.puzzle[*category].numbering() == Numbering::Quantities
            && !self.voice(*category).is_rank()
        {
            let (name, rows) = (&self.voice(*category).name, self.range_plural(variable));
            return say![fold_word(fold), " ", name, " over all ", rows];
        }
        variables.iter().for_each(|variable| variable.is_lettered.set(true));
        let skipping = if self.always_has_value(body) { "" } else { " where it exists" };
        let (ranges, body) =
            (self.ranges(variables, "every"), self.amount_within(body, Reach::Term));
        say![fold_word(fold), ", over ", ranges, skipping, ", of ", body]
    }

    /// What stands for a parameter in a definition's wording.
    pub(super) fn argument(&self, sense: &Sense) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.argument(sense);
        }
        match sense {
            Sense::Item(Row::Item(item)) if !self.puzzle[*item].names_row() => self.label(*item),
            Sense::Item(row) => self.noun(row),
            Sense::ItemOf(category, row) => self.item_of(*category, row),
            Sense::Amount(amount) => self.amount_within(amount, Reach::Term),
            Sense::Claim(claim) => self.clause(claim, true).within(Looseness::Simple),
        }
    }
}

fn fold_word(fold: Fold) -> &'static str {
    match fold {
        Fold::Sum => "the total",
        Fold::Min => "the lowest",
        Fold::Max => "the highest",
    }
}
