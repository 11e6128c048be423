//! Testimony, and questions.

use super::statement::{Lowered, Polarity, Said, Writer, any, not, refuse};
use crate::english::grammar::Term;
use crate::{Binder, Expr, ExprKind, ItemId, Quantifier, QuestionDraft, build};

impl Writer<'_> {
    /// Whether each row always tells the truth or always lies.
    fn are_all_bound(&self) -> bool {
        let (puzzle, honesty) = (&self.scene.puzzle, &self.scene.honesty);
        let is_bound = |item| honesty.iter().any(|(bound, _)| *bound == item);
        honesty
            .first()
            .is_some_and(|(item, _)| puzzle[puzzle[*item].category()].items().all(is_bound))
    }

    fn always(&self, row: &Expr, truth: bool) -> Lowered {
        let kinds = self.scene.honesty.iter().filter(|(_, own)| *own == truth);
        any(kinds.map(|(item, _)| row.clone().is(self.scene.puzzle.item_expr(*item))).collect())
    }

    fn speaker_in(&mut self, row: &Term) -> Result<ItemId, String> {
        match self.resolve(row)? {
            Term::Item(item) if self.scene.names_row(item) => Ok(item),
            _ => refuse("it does not say who is speaking"),
        }
    }

    /// One statement in a speaker's mouth.
    fn spoken(&mut self, speaker: ItemId, words: &Term) -> Lowered {
        let outer = (self.speaker.replace(speaker), std::mem::take(&mut self.presumed));
        let statement = self.under(Polarity::Positive, |writer| writer.whole(words));
        (self.speaker, self.presumed) = outer;
        statement
    }

    /// That a speaker's kind allows all these words.
    fn may_say(&mut self, speaker: ItemId, words: &Term) -> Lowered {
        let (row, mut rules) = (self.scene.puzzle.item_expr(speaker), Vec::new());
        for part in
            if let ("list", parts) = words.parts() { parts } else { std::slice::from_ref(words) }
        {
            let statement = self.spoken(speaker, part)?;
            if self.are_all_bound() {
                rules.push(self.always(&row, true)?.iff(statement));
            } else {
                rules.extend(self.always(&row, true).map(|it| it.implies(&statement)));
                rules.extend(self.always(&row, false).map(|it| it.implies(not(statement))));
            }
        }
        super::statement::all(rules)
    }

    pub(super) fn honesty(&mut self, name: &str, parts: &[Term]) -> Lowered {
        match (name, parts) {
            ("truthful" | "lying", [row]) => {
                let row = self.row(row)?;
                match self.are_all_bound() {
                    true => self.always(&row, name == "truthful"),
                    false => {
                        let [own, other] =
                            if name == "lying" { ["lies", "truths"] } else { ["truths", "lies"] };
                        let never = build::call(other, [row.clone()]).equals(0);
                        let speaks = build::call(own, [row]).at_least(1);
                        Ok(if self.scene.counts_speakers { never & speaks } else { never })
                    }
                }
            }
            ("would-say", [row, words]) if self.are_all_bound() => {
                let row = self.row(row)?;
                Ok(self
                    .always(&row, true)?
                    .iff(self.under(Polarity::Negative, |writer| writer.truth(words))?))
            }
            ("only-says", [Term::Item(kind), words])
                if self.are_all_bound() && self.scene.honesty.len() == 2 =>
            {
                let is_true = self.scene.honesty.contains(&(*kind, true));
                self.truth(&if is_true {
                    words.clone()
                } else {
                    Term::call("not", [words.clone()])
                })
            }
            _ => refuse("the puzzle's rules give it no meaning"),
        }
    }

    pub(super) fn testimony(&mut self, who: &Term, words: &[Term]) -> Result<Vec<Said>, String> {
        let speaker = self.speaker_in(who)?;
        let [words] = words else {
            let either =
                words.iter().map(|words| self.may_say(speaker, words)).collect::<Result<_, _>>()?;
            return Ok(vec![Said::Fact(any(either)?)]);
        };
        let parts =
            if let ("list", parts) = words.parts() { parts } else { std::slice::from_ref(words) };
        let said = parts.iter().map(|part| {
            let inner = if let ("at", [_, _, inner]) = part.parts() { inner } else { part };
            let ("said", [other, quoted]) = inner.parts() else {
                return Ok(Said::Testimony(speaker, self.spoken(speaker, part)?));
            };
            // If the report is false, nothing is known of what the other said.
            let other = self.speaker_in(other)?;
            self.assume("a false report of what another said tells nothing of the other".into());
            let is_true = self.always(&self.scene.puzzle.item_expr(speaker), true)?;
            Ok(Said::Fact(is_true.implies(self.may_say(other, quoted)?)))
        });
        said.collect()
    }

    fn asks(&mut self, term: &Term) -> Lowered {
        match term.parts() {
            ("whether", [statement]) => self.whole(statement),
            ("how-many", [rows, predicate]) => self.count(rows, predicate),
            // Where several are chosen, it may ask how many could be so together.
            ("how-many-could", [Term::Category(category), predicate])
                if self.scene.selected.is_none() =>
            {
                let could = |item| Term::call("could", [predicate.apply(&Term::Item(item))]);
                let each =
                    self.scene.puzzle[*category].items().map(|item| self.truth(&could(item)));
                Ok(build::call("count", each.collect::<Result<Vec<_>, _>>()?))
            }
            ("ask", [category, row]) => {
                let category = match (category, category.parts()) {
                    (Term::Category(category), _) => *category,
                    (_, ("category-of", [first, _])) => match first.apply(&Term::Nil).parts() {
                        ("is", [_, Term::Item(item)]) => self.scene.puzzle[*item].category(),
                        _ => return refuse("it does not say what it asks for"),
                    },
                    _ => return refuse("it does not say what it asks for"),
                };
                let row = self.resolve(row)?;
                let test = match (&row, row.parts()) {
                    (Term::Item(item), _) if self.scene.puzzle[*item].category() == category => {
                        return refuse("it names its own answer");
                    }
                    (Term::Item(item), _) if self.scene.names_row(*item) => {
                        return self.row(&row).map(|row| self.lookup(category, row));
                    }
                    _ => Term::call("is", [Term::Variable(0), row]),
                };
                let is_sure = self
                    .sentence
                    .tokens
                    .windows(2)
                    .any(|it| it[0].is("must") || it[0].is("can could") && it[1].is("not"));
                let test = if is_sure { Term::call("must", [test]) } else { test };
                self.variables += 1;
                let body = self.truth(&test);
                self.variables -= 1;
                let range =
                    (category.index() > 0).then(|| Expr::name(self.scene.puzzle[category].name()));
                let binder = Binder::new(self.variable_name(0), range);
                Ok(Expr::new(ExprKind::Quantifier(
                    Quantifier::Which,
                    vec![binder],
                    Box::new(body?),
                )))
            }
            _ => refuse("it does not say what it asks for"),
        }
    }

    pub(super) fn questions(&mut self, term: &Term) -> Result<Vec<Said>, String> {
        match term.parts() {
            ("list", parts) => Ok(parts
                .iter()
                .map(|it| self.questions(it))
                .collect::<Result<Vec<_>, _>>()?
                .concat()),
            ("whether-each", [rows, predicate]) => {
                let about = |row: &Term| {
                    Term::call("whether", [Term::call("about", [row.clone(), predicate.clone()])])
                };
                self.questions(&Term::call("list", rows.parts().1.iter().map(about)))
            }
            ("ask-each", [category, rows]) => {
                let ask = |row: &Term| Term::call("ask", [category.clone(), row.clone()]);
                self.questions(&Term::call("list", rows.parts().1.iter().map(ask)))
            }
            ("supposing", [condition, inner]) => {
                let (condition, mut questions) = (self.whole(condition)?, self.questions(inner)?);
                for question in &mut questions {
                    if let Said::Question(question) = question {
                        question.supposing = Some(condition.clone());
                    }
                }
                Ok(questions)
            }
            _ => Ok(vec![Said::Question(Box::new(QuestionDraft::new(self.asks(term)?)))]),
        }
    }
}
