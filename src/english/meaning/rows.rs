//! Which row a noun means.

use super::statements::{all, not};
use super::{Interpreter, Meant, Row, refuse};
use crate::english::grammar::tree::{Amount, Head, Join, Noun, Place, Property};
use crate::english::items::{Fit, Reach};
use crate::english::reading::NoteKind;
use crate::english::words::comparatives::APART;
use crate::english::words::token::Token;
use crate::{Comparator, Expr, ItemId, build};

const NO_ONE_ROW: &str = "several rows may have this item, so it names none of them";

type Say<'s, I, T> = &'s mut dyn FnMut(&mut I, &T) -> Meant<Expr>;

impl Interpreter<'_> {
    /// The item that a token names.
    pub(crate) fn item(&mut self, token: &Token) -> Meant<ItemId> {
        let Some(found) = &token.mention else { return refuse(&[token], "it is not an item") };
        let puzzle = &self.vocabulary.puzzle;
        let mut item = found.item;
        if !found.rivals.is_empty() {
            let items = [&[item], found.rivals.as_slice()].concat();
            let reading = |&item: &ItemId| {
                format!("`{}` in {}", puzzle[item].name(), self.name(puzzle[item].category()))
            };
            item = items[self.choose_here(&[token], items.iter().map(reading).collect())];
        }
        let text = format!("\"{}\" was read as `{}`", self.written(token), puzzle[item].name());
        match found.fit {
            Fit::Typo => self.note(NoteKind::Mended, text),
            Fit::Stem | Fit::Part => self.assume(text),
            _ if found.is_settled => {
                self.assume(format!("{text} in {}", self.name(puzzle[item].category())))
            }
            Fit::Exact | Fit::NumberForm => {}
        }
        Ok(item)
    }

    /// A new variable, and its name, which hides no item.
    pub(super) fn variable(&mut self) -> (String, Row) {
        loop {
            self.variables += 1;
            let name = ["x", "y", "z"]
                .get(self.variables - 1)
                .map_or_else(|| format!("x{}", self.variables), |name| (*name).into());
            if self.vocabulary.puzzle.items().iter().all(|item| item.name() != name) {
                let row = Row {
                    expr: build::variable(name.as_str()),
                    item: None,
                    is_person: false,
                    owned: Vec::new(),
                };
                return (name, row);
            }
        }
    }

    /// The one item that a noun's head comes to, if it comes to one.
    pub(super) fn head_item(&mut self, noun: &Noun) -> Meant<Option<ItemId>> {
        let rows = || self.vocabulary.puzzle.categories()[0].items();
        let found = match &noun.head {
            Head::Item(token) => Some(self.item(token)?),
            Head::Speaker => self.speaker,
            Head::Listener => self.listener.or_else(|| {
                let speaker =
                    self.speaker.filter(|speaker| speaker.index() < 2 && rows().count() == 2)?;
                rows().find(|&row| row != speaker)
            }),
            Head::Previous => Some(self.previous(&noun.words)?),
            Head::OfTwo(which) => Some(self.of_two(&noun.words, *which)?),
            Head::Described(property) => {
                return match &**property {
                    Property::Place(place, words) => Ok(self
                        .place(*place, words, &[])?
                        .try_into()
                        .ok()
                        .map(|[item]: [_; 1]| item)),
                    Property::Is(link, inner)
                        if inner.details.is_empty() && inner.asides.is_empty() =>
                    {
                        let subject = Row { is_person: noun.is_person, ..self.variable().1 };
                        self.variables -= 1;
                        self.check_link(&subject, link, inner)?;
                        self.head_item(inner)
                    }
                    _ => Ok(None),
                };
            }
        };
        found.map_or_else(
            || refuse(&noun.words, "it is not clear who is meant"),
            |item| Ok(Some(item)),
        )
    }

    /// What `say` says of the noun's row.
    pub(super) fn with_row(&mut self, noun: &Noun, say: Say<Self, Row>) -> Meant<Expr> {
        let owned = noun.owned.iter().map(|&word| word.clone()).collect();
        let item = self.head_item(noun)?;
        if let Some(item) = item.filter(|&item| self.vocabulary.puzzle[item].rows().max <= 1) {
            let row = Row { is_person: noun.is_person, owned, ..self.row_of(item) };
            self.antecedents.add(item);
            let details = self.details(noun, &row)?;
            return Ok(all([say(self, &row)?].into_iter().chain(details).collect()));
        }
        if item.is_some() && !noun.words.first().is_some_and(|word| word.is("a an some")) {
            return refuse(&noun.words, NO_ONE_ROW);
        }
        let (name, row) = self.variable();
        let row = Row { is_person: noun.is_person, owned, ..row };
        let parts = vec![self.describes(noun, item, &row)?, say(self, &row)?];
        Ok(build::any(name.as_str(), |_| all(parts)))
    }

    /// What `say` says of the rows of all the nouns, of which `found` are the first.
    pub(super) fn with_rows(
        &mut self,
        nouns: &[Noun],
        mut found: Vec<Row>,
        say: Say<Self, [Row]>,
    ) -> Meant<Expr> {
        const MOST_DESCRIBED: usize = 5;
        let is_described = |noun: &Noun| matches!(noun.head, Head::Described(_));
        if nouns.iter().filter(|noun| is_described(noun)).count() > MOST_DESCRIBED {
            return refuse(&nouns[0].words, "too many of its rows are only described");
        }
        let (named, rest) =
            nouns.split_at(nouns.iter().position(is_described).unwrap_or(nouns.len()));
        let mut details = Vec::new();
        for noun in named {
            let item =
                self.head_item(noun)?.filter(|&item| self.vocabulary.puzzle[item].rows().max <= 1);
            let Some(item) = item else { return refuse(&noun.words, NO_ONE_ROW) };
            let row = Row { is_person: noun.is_person, ..self.row_of(item) };
            details.extend(self.details(noun, &row)?);
            self.antecedents.add(item);
            found.push(row);
        }
        let said = match rest {
            [] => say(self, &found)?,
            [noun, rest @ ..] => self.with_row(noun, &mut |this, row| {
                this.with_rows(rest, [found.as_slice(), std::slice::from_ref(row)].concat(), say)
            })?,
        };
        Ok(all([said].into_iter().chain(details).collect()))
    }

    /// That the row fits a noun that names no one row. `item` is what its head comes to.
    pub(super) fn describes(
        &mut self,
        noun: &Noun,
        item: Option<ItemId>,
        row: &Row,
    ) -> Meant<Expr> {
        let head = match (item, &noun.head) {
            (None, Head::Described(property)) => {
                let owned = noun.owned.iter().map(|&word| word.clone()).collect();
                self.apply(property, &Row { owned, ..row.clone() })?
            }
            (item, _) => all(item
                .map(|item| row.expr.clone().is(self.row_of(item).expr))
                .into_iter()
                .collect()),
        };
        let more =
            noun.details.iter().chain(&noun.asides).map(|property| self.apply(property, row));
        Ok(all([Ok(head)].into_iter().chain(more).collect::<Meant<_>>()?))
    }

    /// What a noun says of its row besides naming it. What it takes for granted is set aside.
    pub(super) fn details(&mut self, noun: &Noun, row: &Row) -> Meant<Vec<Expr>> {
        let is_name = noun.words.iter().all(|word| word.is_item() && word.capital);
        let is_plain = self.is_asserted || self.speaker.is_some();
        if !is_plain && !noun.details.is_empty() && !is_name {
            return refuse(&noun.words, "it names two things where only one may be meant to hold");
        }
        let was_asserted = std::mem::replace(&mut self.is_asserted, true);
        let said =
            noun.details.iter().chain(&noun.asides).map(|property| self.apply(property, row));
        let mut said = said.collect::<Meant<Vec<_>>>()?;
        self.is_asserted = was_asserted;
        if self.speaker.is_none() {
            self.granted.append(&mut said);
        }
        Ok(said)
    }

    /// "The one next to Bo is Amy" as "Amy is next to Bo", which needs no variable.
    pub(super) fn turned_round(
        &mut self,
        subject: &Noun,
        property: &Property,
    ) -> Meant<Option<Expr>> {
        let (link, object, is_denied) = match property {
            Property::Is(link, object) => (link, object, false),
            Property::Not(inner) => match &**inner {
                Property::Is(link, object) => (link, object, true),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        let puzzle = &self.vocabulary.puzzle;
        let names_row = |noun: &Noun| match noun.head {
            Head::Item(Token { mention: Some(found), .. }) => puzzle[found.item].rows().max <= 1,
            Head::Described(_) => false,
            _ => true,
        };
        let is_kind = matches!(subject.head, Head::Item(_));
        if names_row(subject) || !names_row(object) || (is_denied && !is_kind) {
            return Ok(None);
        }
        let item = self.head_item(subject)?;
        if item.is_some_and(|item| puzzle[item].rows().max <= 1) {
            return Ok(None);
        }
        let said = self.with_row(object, &mut |this, row| {
            this.check_link(
                &Row { is_person: subject.is_person, item: None, ..row.clone() },
                link,
                object,
            )?;
            this.describes(subject, item, row)
        })?;
        Ok(Some(if is_denied { not(said) } else { said }))
    }

    /// "Amy's neighbour is not Danish" may speak of one neighbour or of both.
    pub(super) fn check_definite(&self, subject: &Noun, property: &Property) -> Meant<()> {
        let is_one = |described: &Property| match described {
            Property::Compare(relation, _) => {
                let is_exact = matches!(relation.amount, Some(Amount::By(Comparator::Equal, _)));
                !relation.way.is(&APART)
                    && (is_exact || matches!(relation.reach, Reach::Directly | Reach::Implied))
                    || matches!(relation.amount, Some(Amount::Opposite))
            }
            Property::Place(place, _) => !matches!(place, Place::AnEnd | Place::Even(_)),
            Property::Is(..) | Property::Joined(Join::And, _) => true,
            _ => false,
        };
        let is_plural =
            subject.words.iter().any(|word| word.is("neighbors neighbours people those"));
        match (&subject.head, property) {
            (Head::Described(_), _) if is_plural && !subject.words[0].is("one") => {
                refuse(&subject.words, "it may speak of one row or of several")
            }
            (Head::Described(described), Property::Not(_) | Property::Joined(Join::Neither, _))
                if !is_one(described) =>
            {
                refuse(&subject.words, "it may speak of one row or of several")
            }
            _ => Ok(()),
        }
    }
}
