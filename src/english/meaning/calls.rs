//! The calls of the grammar that are made while parsing. Any other call is kept for the writer.

use super::choices::change_open;
use super::terminals::Clause;
use crate::english::grammar::Term;
use crate::english::items::Role;
use crate::english::words::quantity::Quantity;
use crate::english::words::units;

impl Clause<'_> {
    pub(super) fn evaluate(&self, name: &'static str, arguments: Vec<Term>) -> Option<Term> {
        let list = |parts: &mut dyn Iterator<Item = Term>| Some(Term::call("list", parts));
        match (name, &arguments[..]) {
            ("list", _) => list(&mut arguments.into_iter().filter(|part| *part != Term::Nil)),
            ("cons", [first, rest]) => {
                list(&mut [first].into_iter().chain(rest.parts().1).cloned())
            }
            ("spread", [all, x]) => list(&mut all.parts().1.iter().map(|each| each.apply(x))),
            ("map", [all, each]) => list(&mut all.parts().1.iter().map(|x| each.apply(x))),
            ("else", [first, second]) => {
                Some(if *first == Term::Nil { second } else { first }.clone())
            }
            ("exact", [bound]) if bound.parts().0 == "bare" => {
                Some(Term::call("exactly", bound.parts().1.to_vec()))
            }
            ("exact", [bound]) => Some(bound.clone()),
            ("everyone", []) => Some(Term::Symbol(name)),

            // Words, held against the items that they stand by.
            ("by", [Term::Category(category), term]) => self.only_in(*category, term),
            ("by", [words, term]) => self.hold(words, Role::Row, term),
            ("aside", [words, term]) => self.hold(words, Role::Aside, term),
            ("verb", [words, term]) => self.with_verb(words, term),
            ("link", [word, term]) => self.hold(word, Role::Preposition, term),
            ("means", [term]) => change_open(term, &mut |choice| {
                choice.alternatives.retain(|it| self.scene.usage.has_topic(it.category, "vehicle"))
            }),
            ("own", [words, term]) => self.own(words, term),
            ("agent", [term]) => Self::as_agent(term),
            ("made", [head, term]) => self.made(head, term),
            ("thing", [before, after, term]) => self.described(before, after, Role::Thing, term),
            ("naming", [before, after, term]) => self.described(before, after, Role::Row, term),
            ("acts", [words, first, more]) => self.acts(words, first, more),
            ("close", [term]) => self.close(term, false),
            ("modified", [head, modifier]) => self.modified(head, modifier),
            ("setting" | "echo", [words]) => self.familiar(words).then_some(Term::Symbol("always")),

            // Rows.
            ("head", [words]) => self.head(words),
            ("the", [description]) => Some(Self::the(description)),
            ("typed", [words, row]) => self.typed(words, row),
            ("owned", [row, words]) => self.owned(row, words),
            ("about", [row, predicate]) => self.about(row, predicate),
            ("headed", [words, rows]) => self.familiar(words).then(|| rows.clone()),
            ("sized", [count, rows]) => self.sized(count, rows),
            ("them", [Term::Word(at)]) => {
                let named = self.sentence.mentions.iter().filter(|it| it.tokens.start < *at);
                (named.count() < 2).then_some(Term::Symbol("everyone"))
            }
            ("unlike-names", [words]) => self.unlike_names(words),
            ("shared", [item]) => self.shared(item),
            ("sexed", [Term::Word(at), x]) => self.sexed(*at, x),
            ("culprit", [x]) => {
                let guilty = self.scene.selected.filter(|_| self.scene.is_whodunit)?;
                Some(Term::call("is", [x.clone(), Term::Item(guilty)]))
            }
            ("given-by", [verb, rows]) => self.given_by(verb, rows),
            ("subgroup", [rows]) => (rows.parts().0 == "list").then(|| rows.clone()),
            ("member", [rows, x]) => Self::member(rows, x),
            ("all-rows", [count, words, rows]) => self.all_rows(count, words, rows),
            ("different", [count, words, rows]) => self.different(count, words, rows),
            ("identical", [word, x, y]) => self.identical(word, x, y),
            ("alike", [x, y]) => self.alike(x, y, true),
            ("grouped", [x, y]) => {
                self.alike(x, y, false).filter(|_| self.scene.honesty.is_empty())
            }
            ("selected", [words, x]) => self.selected(words, x),
            ("chosen", [rows]) if rows.parts().0 == "list" => {
                self.scene.selected.map(|_| rows.clone())
            }
            ("chosen", [x]) => {
                Some(Term::call("is", [x.clone(), Term::Item(self.scene.selected?)]))
            }
            ("within", [rows]) => Self::within(rows),
            ("asked", [words]) => self.asked(words),
            ("partner", []) => self.asked(&Term::Nil).filter(|_| self.scene.usage.has_two_people()),
            ("anyone", [words]) => self
                .head(words)
                .filter(|_| {
                    words.words().iter().all(|&at| self.scene.group(self.word(at)).is_none())
                })
                .and(self.asked(words).or_else(|| self.asked(&Term::Nil))),
            ("recurring", [Term::Word(at)]) => self
                .scene
                .usage
                .is_familiar(self.word(*at), self.sentence.clue)
                .then_some(Term::Nil),
            ("when", [Term::Word(step), row, verb]) => {
                (self.is_step(*step) && self.familiar(verb)).then(|| row.clone())
            }
            ("placed", [way, words]) => self.placed(way, words),
            ("kind-asked", []) => self.kind_asked(),

            // Numbers and orders.
            ("value", [amount]) => self.value(amount),
            ("bounded", [bound, amount, x]) => self.bounded(bound, amount, x),
            ("total", [amount, rows]) => self.total(amount, rows),
            ("rank", [way, place, x]) => self.rank(way, place, x),
            ("leading", [way, count, x]) => self.leading(way, count, x),
            ("numbering", [word]) => {
                self.way(word).map(|way| Term::Symbol(if way.is_up { "after" } else { "before" }))
            }
            ("like", [Term::Number(count, _), other]) => match other.parts().1 {
                [bound, Term::Number(found, unit), nouns] => {
                    let count = Quantity { unit: found.unit, ..**count };
                    Some(Term::call(
                        "amount",
                        [bound.clone(), Term::Number(count.into(), *unit), nouns.clone()],
                    ))
                }
                _ => None,
            },
            ("middle" | "ends", [x]) => self.spot(name, x),
            ("odd", [rest, x]) => {
                self.spot(if *rest == Term::count(1) { "odd" } else { "even" }, x)
            }
            ("parity", [how, x, y]) => self.parity(how, x, y),
            ("single", [word, just]) => self.single(word, just),
            ("one-more", [nouns]) => {
                let is_unit =
                    nouns.words().iter().any(|&at| units::named(&self.word(at).text).is_some());
                (!is_unit).then(|| Term::call("amount", [Term::Nil, Term::count(1), nouns.clone()]))
            }
            ("in-units", [degree, nouns]) => Some(self.in_units(degree, nouns)),
            ("definite", [term]) => Some(Self::definite(term)),
            ("ordered", [way, degree, x, y]) => self.ordered(way, degree, x, y),
            ("unsigned", [way, degree, x, y]) => self.unsigned(way, degree, x, y),
            ("distance", [degree, x, y]) => self.distance(degree, x, y),
            ("between", [bound, x, y]) => self.between(bound, x, y),
            ("amid", [degree, order, x, first, second]) => {
                self.amid(degree, order, x, [first, second])
            }
            _ => Some(Term::call(name, arguments)),
        }
    }
}
