//! Numbers in words, with arithmetic in its signs, and the questions that ask for anything.

use super::Translator;
use super::clauses::in_series;
use super::messages::{Message, put};
use super::nouns::SlotFilling;
use crate::model::formula::Fold;
use crate::model::{CategoryId, ItemId};
use crate::wording::claim::{Amount, Row, Sense};
use crate::wording::clauses::Looseness;
use crate::wording::grammar::join;
use crate::wording::{Sentence, Speaker, say};

impl Translator<'_> {
    pub(in crate::wording) fn amount(self, amount: &Amount) -> Sentence {
        let term = |part: &Amount| match part {
            Amount::Strict(Fold::Sum, _) | Amount::Skipping(Fold::Sum, _) => {
                say!["(", self.amount(part), ")"]
            }
            Amount::Product(_) | Amount::Remainder(_) => say!["(", self.amount(part), ")"],
            _ => self.amount(part),
        };
        let terms = |parts: &[Amount], sign| join(parts.iter().map(term), sign, sign);
        let of = |message: Message, category: &CategoryId, rows: &[&Row]| {
            let names: &[_] = if rows.len() == 1 { &["row"] } else { &["first", "second"] };
            let rows = names.iter().zip(rows).map(|(&name, row)| (name, self.noun(row)));
            let arguments: Vec<_> = rows.chain([("category", self.heading(*category))]).collect();
            self.tell(message.entry(), &arguments)
        };
        match amount {
            Amount::Constant(number) => number.to_string().into(),
            Amount::Value(category, row) => of(Message::ValueOf, category, &[row]),
            Amount::Place(category, row) => of(Message::PlaceOf, category, &[row]),
            Amount::Gap(category, a, b) => of(Message::Gap, category, &[a, b]),
            Amount::Offset(category, a, b) => of(Message::Offset, category, &[a, b]),
            Amount::Size(category, row) => of(Message::Size, category, &[row]),
            Amount::Depth(category, row) => of(Message::Depth, category, &[row]),
            Amount::Told(row, true) => put!(self, TrueStatements, row = self.noun(row)),
            Amount::Told(row, false) => put!(self, FalseStatements, row = self.noun(row)),
            Amount::Count(claims) => {
                let clauses = in_series(claims.iter().map(|it| self.clause(it, true)).collect());
                put!(self, CountOf, clauses = clauses)
            }
            Amount::Negate(inner) => say!["−", term(inner)],
            Amount::Abs(inner) => say!["|", self.amount(inner), "|"],
            Amount::Product(parts) => terms(parts, " × "),
            Amount::Remainder(pair) => terms(&pair[..], " mod "),
            Amount::Strict(fold, parts) | Amount::Skipping(fold, parts) => match fold {
                Fold::Min => say!["min(", terms(parts, "; "), ")"],
                Fold::Max => say!["max(", terms(parts, "; "), ")"],
                Fold::Sum => {
                    let signed = parts.iter().enumerate().map(|(at, part)| match part {
                        _ if at == 0 => term(part),
                        Amount::Negate(inner) => say![" − ", term(inner)],
                        _ => say![" + ", term(part)],
                    });
                    join(signed, "", "")
                }
            },
            // These come from a clue as it was written, and a translator is given its expansion.
            _ => self.own_rule(),
        }
    }

    /// An item term as a noun.
    pub(in crate::wording) fn argument(self, sense: &Sense) -> Sentence {
        match sense {
            Sense::Item(row) => self.noun(row),
            Sense::ItemOf(category, row) => self.item_of(*category, row),
            Sense::Amount(amount) => self.amount(amount),
            Sense::Claim(claim) => self.clause(claim, true).within(Looseness::Simple),
        }
    }

    /// The question that an elimination answers.
    pub(in crate::wording) fn sought(self, item: ItemId, category: CategoryId) -> Option<Sentence> {
        let sense = Sense::ItemOf(category, Row::Item(item));
        self.puzzle[item].names_row().then(|| self.prose.asked(self.asking_for(&sense)))
    }

    /// The question, with no capital or closing mark.
    pub(in crate::wording) fn asking_for(self, sense: &Sense) -> Sentence {
        let (category, row) = match sense {
            Sense::Claim(claim) => {
                let clause = self.clause(claim, true).within(Looseness::Joined);
                return put!(self, AskWhether, clause = clause);
            }
            Sense::Amount(amount) => return put!(self, AskAmount, amount = self.amount(amount)),
            Sense::ItemOf(category, row) => (*category, row),
            Sense::Item(row) => (CategoryId::ROWS, row),
        };
        if let Some(phrase) = self.phrase(Some(category), "ask") {
            let filling = SlotFilling { words: self.noun(row), ..SlotFilling::default() };
            return self.fill(phrase.trim_matches(['¿', '?']), &filling, "");
        }
        match self.is_names(category) {
            true => {
                let anyone = Row::Item(self.puzzle[category].item_at(0));
                put!(self, AskWho, predicate = self.being(&anyone, row, true))
            }
            false => put!(self, AskWhich, row = self.noun(row), category = self.heading(category)),
        }
    }
}
