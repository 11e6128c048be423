//! Questions with lettered choices. A choice is put into the gap that its question leaves, and
//! the sentence that comes of it is read as any clue is.

use std::ops::Range;

use super::passages::Reader;
use crate::english::grammar::{Chart, Term};
use crate::english::items::{Likeness, Mention};
use crate::english::layout::{Role, tidy};
use crate::english::meaning::{Context, Refusal, Said, all, not};
use crate::english::setting::Phrases;
use crate::english::words::lexicon::AUXILIARY;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::token::Token;
use crate::{ChoiceDraft, Expr, ExprKind, ItemId, QuestionDraft, build};

pub(super) type Read<T> = Result<T, Refusal>;

/// Stands for an item that is put into a gap.
pub(super) const GAP: &str = "□";

fn without_stops(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().rposition(|it| !it.is(". ? : ! , ;")).map_or(0, |at| at + 1)]
}

fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |it| it.span.start)..tokens.last().map_or(0, |it| it.span.end)
}

pub(super) fn unread<T>(tokens: &[Token], reason: &str) -> Read<T> {
    Err(Refusal::new(span_of(tokens), reason))
}

/// Words that the text does not have, at the place of one that it has.
pub(super) fn words(text: &str, near: &Token) -> Vec<Token> {
    text.split(' ').map(|word| Token::new(word.into(), near.span.clone())).collect()
}

pub(super) fn modal(name: &str, statement: Expr) -> Expr {
    match name {
        "cannot" => !build::call("could", [statement]),
        _ => build::call(name, [statement]),
    }
}

/// A sentence with a gap in it and its modal taken out.
pub(super) struct Frame {
    before: Vec<Token>,
    after: Vec<Token>,
    pub(super) modal: &'static str,
}

impl Frame {
    pub(super) fn new(mut before: Vec<Token>, mut after: Vec<Token>) -> Self {
        let mut modal = "must";
        for part in [&mut before, &mut after] {
            let Some(at) = part.iter().position(|it| it.is("must can could might may")) else {
                continue;
            };
            let is_denied =
                part[at].is("can could") && part.get(at + 1).is_some_and(|it| it.is("not never"));
            if part[at].text != "must" {
                modal = if is_denied { "cannot" } else { "could" };
                part.drain(at..=at + usize::from(is_denied));
            } else if at == 0 {
                part.remove(0);
            }
            break;
        }
        Self { before, after, modal }
    }

    pub(super) fn around(&self, filling: &[Token]) -> Vec<Token> {
        [&self.before[..], filling, &self.after].concat()
    }
}

impl Reader<'_> {
    /// For each run of choices, the sentences of its question and its own.
    pub(super) fn questions_with_choices(&self) -> Vec<(Range<usize>, Range<usize>)> {
        let is_choice = |at: usize| matches!(self.text[at].0.role, Role::Choice(_));
        let starts =
            (0..self.text.len()).filter(|&at| is_choice(at) && (at == 0 || !is_choice(at - 1)));
        let found = starts.map(|start| {
            let end =
                (start..self.text.len()).find(|&at| !is_choice(at)).unwrap_or(self.text.len());
            let told = |at: usize| &self.text[at].0;
            let asks = |at: usize| {
                told(at).is_question()
                    || !told(at).tokens.last().is_some_and(|it| it.is(". !"))
                    || told(at).tokens.iter().any(|it| it.is("except"))
            };
            let mut first = start
                - usize::from(start > 0 && asks(start - 1) && !told(start - 1).role.is_labelled());
            let is_own = first < start
                && self.text[..first].first().is_some_and(|it| it.0.passage != told(first).passage)
                && told(first).role == Role::Story;
            while first > 0
                && first < start
                && (told(first - 1).tokens[0].is("assume suppose")
                    || is_own && told(first - 1).passage == told(first).passage)
            {
                first -= 1;
            }
            (first..start, start..end)
        });
        found.collect()
    }

    /// What the words state, with the item in their gap if they have one.
    pub(super) fn statement(&self, tokens: &[Token], gap: Option<ItemId>) -> Read<Expr> {
        let scene = &self.found.scene;
        let mut sentence = scene.sentence(tokens, Some(usize::MAX - 1));
        let place = tokens.iter().position(|it| it.text == GAP).zip(gap);
        sentence.mentions.extend(place.map(|(at, item)| Mention {
            tokens: at..at + 1,
            items: vec![item],
            likeness: Likeness::Same,
            is_firm: true,
        }));
        let meaning = sentence.meaning(scene, Context { is_claim: true, ..self.context() })?;
        let facts = meaning
            .said
            .into_iter()
            .map(|said| if let Said::Fact(fact) = said { Some(fact) } else { None });
        facts
            .collect::<Option<_>>()
            .and_then(|facts| all(facts).ok())
            .map_or_else(|| unread(tokens, "it states nothing"), Ok)
    }

    /// The supposition that opens a question, and the rest of it.
    fn supposition<'t>(&self, stem: &'t [Token]) -> Read<(Option<Expr>, &'t [Token])> {
        if !stem.first().is_some_and(|it| it.is("if")) {
            let is_asked_first = stem.first().is_some_and(|it| it.is("which"));
            return Ok(
                match (2..stem.len()).find(|&at| {
                    is_asked_first
                        && stem[at].is("if")
                        && !stem.get(at + 1).is_some_and(|it| it.is("true"))
                }) {
                    Some(at) => {
                        (Some(self.statement(&stem[at + 1..], None)?), without_stops(&stem[..at]))
                    }
                    None => (None, stem),
                },
            );
        }
        let opens = |at: &usize| {
            stem[*at].is("then")
                || stem[*at - 1].is(",")
                    && stem[*at].is("which each any what how who all on in for")
        };
        let split = (2..stem.len())
            .find(opens)
            .or_else(|| stem.iter().position(|it| it.is(",")).map(|at| at + 1));
        let Some(split) = split.filter(|&at| at < stem.len()) else {
            return unread(stem, "it does not say where its supposition ends");
        };
        let condition: Vec<_> =
            without_stops(&stem[1..split]).iter().filter(|it| !it.is("if")).cloned().collect();
        Ok((
            Some(self.statement(&condition, None)?),
            &stem[split + usize::from(stem[split].is("then"))..],
        ))
    }

    pub(super) fn question_with_choices(
        &self,
        stem: Range<usize>,
        choices: Range<usize>,
    ) -> Read<QuestionDraft> {
        let (mut supposed, stems) = (Vec::new(), &self.text[stem]);
        for (told, _) in &stems[..stems.len().saturating_sub(1)] {
            let [first, rest @ ..] = &told.tokens[..] else { continue };
            if !first.is("assume suppose") {
                return unread(
                    &told.tokens,
                    "only a sentence that opens \"Suppose\" may add to a question",
                );
            }
            supposed.push(self.statement(
                &rest[usize::from(rest.first().is_some_and(|it| it.is("that")))..],
                None,
            )?);
        }
        let (condition, asked) =
            self.supposition(stems.last().map_or(&[][..], |it| without_stops(&it.0.tokens)))?;
        supposed.extend(condition);
        let is_except = asked.last().is_some_and(|it| it.is("except"));
        let asked = without_stops(&asked[..asked.len() - usize::from(is_except)]);
        let passages = self.text[choices].chunk_by(|a, b| a.0.passage == b.0.passage);
        let choices: Vec<_> = passages
            .map(|it| {
                (&it[0].0.role, it.iter().flat_map(|it| it.0.tokens.clone()).collect::<Vec<_>>())
            })
            .collect();
        let mut forms = Chart::new(&Phrases(asked)).whole("Choice");
        forms.push(Term::Symbol("completed"));
        forms.push(Term::Symbol("plain"));
        let mut first_refusal = None;
        for form in forms {
            let mut before = Vec::<Expr>::new();
            let each = choices.iter().map(|(role, tokens)| {
                let Role::Choice(label) = role else { return unread(tokens, "it is no choice") };
                let words: Vec<_> =
                    without_stops(tokens).iter().map(|it| it.text.as_str()).collect();
                let statement = match (&words[..], form.parts().0, is_except) {
                    (["none", "of", "the", "above"], "claim", false) => {
                        all(before.iter().cloned().map(not).collect())
                            .or_else(|it| unread(tokens, &it))?
                    }
                    (.., false) => self.choice(&form, asked, without_stops(tokens))?,
                    (.., true) => not(self.choice(&form, asked, without_stops(tokens))?),
                };
                before.push(statement.clone());
                Ok(ChoiceDraft::new(label.as_str(), statement)
                    .worded(tidy(&self.source[span_of(tokens)])))
            });
            match each.collect::<Read<Vec<_>>>() {
                Ok(choices) => {
                    let mut question = QuestionDraft::among(choices);
                    question.supposing = all(supposed).ok();
                    let span = stems
                        .first()
                        .zip(stems.last())
                        .map(|(first, last)| first.0.span().start..last.0.span().end);
                    question.wording = span.map(|span| tidy(&self.source[span]));
                    return Ok(question);
                }
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        first_refusal.map_or_else(|| unread(asked, "no known form of question fits"), Err)
    }

    /// What must hold for a choice to be the right one.
    fn choice(&self, form: &Term, asked: &[Token], choice: &[Token]) -> Read<Expr> {
        let part = |term: &Term| -> Vec<Token> {
            term.words().into_iter().map(|at| asked[at].clone()).collect()
        };
        let frame = |gap: &Term| match gap.parts().1 {
            [before, after] => Frame::new(part(before), part(after)),
            _ => Frame::new(Vec::new(), Vec::new()),
        };
        let with_truth = |statement, truth: &Term| {
            if truth.parts().0 == "true" { statement } else { not(statement) }
        };
        let Some(near) = choice.first() else { return unread(asked, "a choice is empty") };
        match form.parts() {
            ("claim", [mode, truth])
                if choice.iter().any(|it| it.is("must can could"))
                    && (mode.parts().0, truth.parts().0) != ("must", "true") =>
            {
                unread(choice, "it has a `must` or a `can` of its own")
            }
            ("claim", [mode, truth]) => {
                Ok(modal(mode.parts().0, with_truth(self.statement(choice, None)?, truth)))
            }
            ("begun", [mode, truth, start]) => Ok(modal(
                mode.parts().0,
                with_truth(self.statement(&[&part(start)[..], choice].concat(), None)?, truth),
            )),
            ("settles", _)
                if !self.found.scene.sentence(asked, None).mentions.iter().any(|it| it.is_firm)
                    && !asked.iter().any(|it| it.is("first second third last")) =>
            {
                Ok(build::call("settles", [self.statement(choice, None)?]))
            }
            ("suffices", [result]) => {
                let (result, condition) =
                    (Frame::new(part(result), Vec::new()), self.statement(choice, None)?);
                let outcome = self.statement(&result.before, None)?;
                let outcome = match result.modal {
                    "could" => modal("could", condition.clone() & outcome),
                    "cannot" => modal("cannot", condition.clone() & outcome),
                    _ => modal("must", condition.clone().implies(outcome)),
                };
                Ok(modal("could", condition) & outcome)
            }
            ("named", [gap]) => {
                let (frame, mut choice) = (frame(gap), choice.to_vec());
                if let (Some(last), false) = (
                    choice.iter().rposition(|it| it.is(",")),
                    choice.iter().any(|it| it.is("and or")),
                ) {
                    choice[last] = Token::new("and".into(), near.span.clone());
                }
                Ok(modal(frame.modal, self.statement(&frame.around(&choice), None)?))
            }
            ("arranged", [mode, rest]) => {
                Ok(modal(mode.parts().0, self.arrangement(asked, &part(rest), choice)?))
            }
            ("exactly", [mode, rest]) => {
                let rest = part(rest);
                let has_verb = rest
                    .first()
                    .is_some_and(|it| it.has(AUXILIARY) || it.may_be_verb() && !it.is_past());
                let frame = Frame::new(
                    Vec::new(),
                    [if has_verb { Vec::new() } else { words("be", near) }, rest].concat(),
                );
                Ok(modal(mode.parts().0, self.just_these(&frame, choice, |it| it)?))
            }
            ("every", [gap]) => {
                let frame = frame(gap);
                self.just_these(&frame, choice, |statement| modal(frame.modal, statement))
            }
            ("extreme", [end, gap]) => {
                self.extreme(asked, end.parts().0 == "most", &frame(gap), choice)
            }
            ("number", [end, rest]) => self.number(end.parts().0 == "most", part(rest), choice),
            ("how-many", [gap]) => {
                let (frame, scene) = (frame(gap), &self.found.scene);
                let count = quantity::read(choice)
                    .filter(|it| it.1 == choice.len())
                    .and_then(|it| it.0.whole(NumberForm::Cardinal));
                let names = |category: &&crate::Category| {
                    let counted = &asked[..gap.words().into_iter().min().unwrap_or(0)];
                    counted.iter().any(|word| scene.usage.is_name_of(category.id(), word))
                        && !counted.iter().any(|it| scene.group(it).is_some())
                };
                let (Some(count), Some(category), true) = (
                    count,
                    scene.puzzle.categories().iter().find(names),
                    frame.modal != "must" || asked.iter().any(|it| it.is("must")),
                ) else {
                    return unread(asked, "it does not say what it counts");
                };
                let each = category
                    .items()
                    .map(|item| Ok(modal(frame.modal, self.filled(&frame, item, near)?)));
                // Where several may fit at once, "how many could" may ask how many together.
                match scene.selected {
                    Some(_) => unread(
                        asked,
                        "it may count those that could each, or those that could together",
                    ),
                    None => Ok(build::call("count", each.collect::<Read<Vec<_>>>()?).equals(count)),
                }
            }
            ("completed", _) if !asked.iter().any(|it| it.is("which what who how where")) => {
                let frame = Frame::new(asked.to_vec(), Vec::new());
                Ok(modal(frame.modal, self.statement(&frame.around(choice), None)?))
            }
            _ => self.answer(asked, choice),
        }
    }

    /// That the choice answers a plain question.
    fn answer(&self, asked: &[Token], choice: &[Token]) -> Read<Expr> {
        let scene = &self.found.scene;
        let meaning = scene
            .sentence(asked, Some(usize::MAX - 1))
            .meaning(scene, Context { symbol: "Question", ..self.context() })?;
        let [Said::Question(question)] = &meaning.said[..] else {
            return unread(asked, "no known form of question fits");
        };
        let Some(asks) = question.lone_term().cloned() else {
            return unread(asked, "no known form of question fits");
        };
        let says = |list| choice.iter().any(|word| word.is(list));
        let count = quantity::read(choice)
            .filter(|it| it.1 == choice.len())
            .and_then(|it| it.0.whole(NumberForm::Cardinal));
        let is_open = says("unknown uncertain undetermined") || says("not") && says("determined");
        Ok(match (asked[0].has(AUXILIARY) && !asked.iter().any(|it| it.is("or")), count) {
            (true, _) if is_open => modal("could", asks.clone()) & modal("could", not(asks)),
            (false, _) if is_open => {
                let ExprKind::Call(name, row) = asks.kind() else {
                    return unread(choice, "it is not one item");
                };
                let items = scene
                    .puzzle
                    .categories()
                    .iter()
                    .filter(|it| it.name() == name.as_str())
                    .flat_map(|it| it.items());
                let each = items
                    .map(|it| not(modal("must", row[0].clone().is(scene.puzzle.item_expr(it)))));
                all(each.collect()).or_else(|reason| unread(choice, &reason))?
            }
            (true, _) if choice.len() == 1 && says("yes true no false") => {
                modal("must", if says("yes true") { asks } else { not(asks) })
            }
            (false, Some(count)) if asked[0].is("how") => modal("must", asks.equals(count)),
            (false, _) => match (&self.items(choice)?[..], asks.kind()) {
                (&[(item, _)], ExprKind::Call(_, row)) => {
                    modal("must", row[0].clone().is(scene.puzzle.item_expr(item)))
                }
                _ => return unread(choice, "it is not one item"),
            },
            _ => return unread(choice, "it is neither yes nor no"),
        })
    }
}
