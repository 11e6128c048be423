//! Questions with lettered choices. A choice is put into the gap that its question leaves, and
//! the sentence that comes of it is read as any clue is.

use std::ops::Range;

use super::passages::Reader;
use crate::english::grammar::{Chart, Term};
use crate::english::items::{Likeness, Mention, Scale, Sentence};
use crate::english::layout::{Role, tidy};
use crate::english::meaning::{Context, Refusal, Said, all, not};
use crate::english::setting::Phrases;
use crate::english::words::lexicon::{AUXILIARY, RESERVED};
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::senses::Dimension;
use crate::english::words::token::Token;
use crate::{CategoryId, ChoiceDraft, Expr, ItemId, QuestionDraft, build};

type Read<T> = Result<T, Refusal>;

/// Stands for an item that is put into a gap.
const GAP: &str = "□";

fn without_stops(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().rposition(|it| !it.is(". ? : ! , ;")).map_or(0, |at| at + 1)]
}

fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |it| it.span.start)..tokens.last().map_or(0, |it| it.span.end)
}

fn unread<T>(tokens: &[Token], reason: &str) -> Read<T> {
    Err(Refusal::new(span_of(tokens), reason))
}

/// Words that the text does not have, at the place of one that it has.
fn words(text: &str, near: &Token) -> Vec<Token> {
    text.split(' ').map(|word| Token::new(word.into(), near.span.clone())).collect()
}

fn modal(name: &str, statement: Expr) -> Expr {
    match name {
        "cannot" => !build::call("could", [statement]),
        _ => build::call(name, [statement]),
    }
}

/// A sentence with a gap in it and its modal taken out.
struct Frame {
    before: Vec<Token>,
    after: Vec<Token>,
    modal: &'static str,
}

impl Frame {
    fn new(mut before: Vec<Token>, mut after: Vec<Token>) -> Self {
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

    fn around(&self, filling: &[Token]) -> Vec<Token> {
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
    fn statement(&self, tokens: &[Token], gap: Option<ItemId>) -> Read<Expr> {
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
            let each = choices.iter().map(|(role, tokens)| {
                let Role::Choice(label) = role else { return unread(tokens, "it is no choice") };
                let statement = self.choice(&form, asked, without_stops(tokens))?;
                let statement = if is_except { not(statement) } else { statement };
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

    /// The items of a choice that has nothing else, each with whether a colon follows it.
    fn items(&self, choice: &[Token]) -> Read<Vec<(ItemId, bool)>> {
        let scene = &self.found.scene;
        let sentence: Sentence = scene.sentence(choice, Some(usize::MAX - 1));
        let (mut items, mut at) = (Vec::new(), 0);
        while at < choice.len() {
            let mention = sentence
                .mentions
                .iter()
                .find(|it| it.tokens.start == at)
                .map(|it| (it.items.clone(), it.tokens.len()));
            let valued = || {
                let (mut found, length) = sentence.quantities[at]?;
                if let (NumberForm::Ordinal, Some(place)) =
                    (found.form, found.whole(NumberForm::Ordinal))
                {
                    found = quantity::Quantity::count(place);
                }
                Some((scene.valued(found), length))
            };
            let word = &sentence.tokens[at];
            match mention.or_else(valued) {
                Some((found, length)) if found.len() == 1 => {
                    at += length;
                    let mut rest = choice[at..].iter().take(3).take_while(|it| {
                        it.is(":") || it.is_plain() && !it.capital && scene.usage.is_told(it)
                    });
                    items.push((found[0], rest.any(|it| it.is(":"))));
                }
                None if word.is(", ; : and the a an 's only none")
                    || !word.has(RESERVED) && scene.usage.is_told(word) =>
                {
                    at += 1
                }
                _ => return unread(&choice[at..=at], "it is no item of any category"),
            }
        }
        if items.is_empty() { unread(choice, "it names no item") } else { Ok(items) }
    }

    /// The one category of some items.
    fn category_of(&self, items: &[(ItemId, bool)], choice: &[Token]) -> Read<CategoryId> {
        let category = |it: &(ItemId, bool)| self.found.scene.puzzle[it.0].category();
        match items.iter().all(|it| category(it) == category(&items[0])) {
            true => Ok(category(&items[0])),
            false => unread(choice, "its items are of different categories"),
        }
    }

    fn filled(&self, frame: &Frame, item: ItemId, near: &Token) -> Read<Expr> {
        self.statement(&frame.around(&words(GAP, near)), Some(item))
    }

    /// That the frame holds of the items of the choice, and of no other of their kind.
    fn just_these(
        &self,
        frame: &Frame,
        choice: &[Token],
        wrap: impl Fn(Expr) -> Expr,
    ) -> Read<Expr> {
        let (scene, listed) = (&self.found.scene, self.items(choice)?);
        let category = self.category_of(&listed, choice)?;
        let is_grouped =
            scene.groups.iter().any(|group| listed.iter().all(|it| group.members.contains(&it.0)));
        let names_group = self
            .text
            .iter()
            .rfind(|it| !matches!(it.0.role, Role::Choice(_)))
            .is_some_and(|it| it.0.tokens.iter().any(|it| scene.group(it).is_some()));
        if is_grouped && names_group {
            return unread(choice, "it lists only some of the rows");
        }
        let each = scene.puzzle[category].items().map(|item| {
            let statement = wrap(self.filled(frame, item, &choice[0])?);
            Ok(if listed.iter().any(|it| it.0 == item) { statement } else { not(statement) })
        });
        all(each.collect::<Read<_>>()?).or_else(|reason| unread(choice, &reason))
    }

    /// That the frame could hold of the choice, and of no item beyond it.
    fn extreme(
        &self,
        asked: &[Token],
        is_most: bool,
        frame: &Frame,
        choice: &[Token],
    ) -> Read<Expr> {
        let (scene, listed) = (&self.found.scene, self.items(choice)?);
        let category = self.category_of(&listed, choice)?;
        // The highest rank may be the least number.
        let is_clear = |it: &&Scale| {
            it.kind != Dimension::Rank || asked.iter().any(|it| it.is("earliest latest"))
        };
        let scale = scene.scales[category.index()]
            .as_ref()
            .filter(is_clear)
            .filter(|_| listed.len() == 1 && frame.modal == "could");
        let Some(scale) = scale else { return unread(choice, "it is no place in an order") };
        let own = scale.values[scene.puzzle[listed[0].0].index()];
        let items = scene.puzzle[category]
            .items()
            .zip(&scale.values)
            .filter(|it| *it.1 == own || (*it.1 > own) == is_most);
        let each = items.map(|(item, value)| {
            Ok(modal(
                if *value == own { "could" } else { "cannot" },
                self.filled(frame, item, &choice[0])?,
            ))
        });
        all(each.collect::<Read<_>>()?).or_else(|reason| unread(choice, &reason))
    }

    /// That the choice is the greatest or the least number of some rows.
    fn number(&self, is_most: bool, mut rest: Vec<Token>, choice: &[Token]) -> Read<Expr> {
        let Some(relative) = rest
            .iter()
            .position(|it| it.is("that who which"))
            .filter(|&at| at > 0 && choice.len() == 1)
        else {
            return unread(&rest, "no known form of question fits");
        };
        rest.remove(relative);
        if rest[0].is("the") {
            rest.insert(0, Token::new("of".into(), rest[0].span.clone()));
        }
        let frame = Frame::new(Vec::new(), rest);
        let with = |bound| {
            self.statement(
                &frame.around(&[words(bound, &choice[0]), choice.to_vec()].concat()),
                None,
            )
        };
        Ok(modal("could", with("exactly")?)
            & modal("cannot", with(if is_most { "more than" } else { "fewer than" })?))
    }

    /// That the rows stand as the choice lists them: in order, by group, or as those chosen.
    fn arrangement(&self, asked: &[Token], rest: &[Token], choice: &[Token]) -> Read<Expr> {
        let (scene, listed) = (&self.found.scene, self.items(choice)?);
        let (puzzle, mut ticks) = (&scene.puzzle, Vec::new());
        let is = |first: ItemId, second: ItemId| {
            let (row, item) =
                if scene.names_row(first) { (first, second) } else { (second, first) };
            puzzle.item_expr(row).is(puzzle.item_expr(item))
        };
        let mut just = |head: ItemId, members: &[(ItemId, bool)]| {
            let category = if members.is_empty() {
                puzzle.categories()[0].id()
            } else {
                self.category_of(members, choice)?
            };
            for item in puzzle[category].items() {
                ticks.push(if members.iter().any(|it| it.0 == item) {
                    is(item, head)
                } else {
                    not(is(item, head))
                });
            }
            Ok(())
        };
        // Whatever narrows the list to some rows or places is not known here.
        let narrows = |it: &&Token| {
            it.is("not only except who that") && !asked.iter().any(|it| it.is("violate"))
        };
        let named = scene
            .sentence(rest, None)
            .mentions
            .into_iter()
            .find(|it| it.is_firm && !rest.iter().any(|it| it.is("through to")));
        if let Some(word) = rest
            .iter()
            .find(narrows)
            .filter(|_| scene.selected.is_some() || listed[0].1)
            .or(named.map(|it| &rest[it.tokens.start]))
        {
            return unread(
                std::slice::from_ref(word),
                "it narrows the list in a way that is not known",
            );
        }
        let mut listed = listed.clone();
        let mut is_ordered = !listed[0].1;
        if listed[0].1 {
            for group in listed.chunk_by(|_, next| !next.1) {
                let [(head, _), members @ ..] = group else { continue };
                just(*head, members)?;
            }
            listed.retain(|it| it.1);
            is_ordered = asked.iter().any(|it| it.is("from order ordering sequence"))
                && scene.scales[puzzle[listed[0].0].category().index()].is_none();
        } else if let Some(selected) = scene
            .selected
            .filter(|_| scene.groups.is_empty() || !rest.iter().any(|it| scene.group(it).is_some()))
        {
            is_ordered = rest.iter().any(|it| it.is("order"));
            just(selected, &listed)?;
        }
        if is_ordered {
            let own = self.category_of(&listed, choice)?;
            let [(category, scale)] =
                scene.scales().filter(|it| it.0 != own).collect::<Vec<_>>()[..]
            else {
                return unread(choice, "it does not say which order it lists");
            };
            let mut order = Some(scale.order())
                .filter(|it| it.len() == listed.len())
                .map_or_else(|| unread(choice, "it does not list every place"), Ok)?;
            let start = rest
                .iter()
                .rposition(|it| it.is("from starting beginning"))
                .and_then(|at| rest[at + 1..].iter().find(|it| !it.is("the with at")));
            let place = start
                .and_then(|it| quantity::read(std::slice::from_ref(it)))
                .and_then(|it| it.0.whole(it.0.form));
            let is_first_highest =
                scale.kind == Dimension::Rank && scene.conventions.first_is_highest != Some(false);
            let is_reversed = match start.map_or("", |it| it.text.as_str()) {
                "last" | "latest" | "back" => true,
                _ if place == Some(order.len() as i64) => true,
                "left" | "west" => scene.conventions.runs_leftwards,
                "right" | "east" => !scene.conventions.runs_leftwards,
                "highest" | "top" | "best" | "most" => !is_first_highest,
                "lowest" | "bottom" | "worst" | "least" => is_first_highest,
                _ if start.is_some_and(|it| it.has(RESERVED) && !it.is("earliest front")) => {
                    return unread(rest, "it does not say which way its order runs");
                }
                _ if rest.iter().any(|it| it.is("ending descending")) => {
                    return unread(rest, "it does not say which way its order runs");
                }
                _ => rest.iter().any(|it| it.is("reverse reversed backwards")),
            };
            if is_reversed {
                order.reverse();
            }
            ticks.extend(
                listed
                    .iter()
                    .zip(order)
                    .filter_map(|(row, at)| Some(is(row.0, scene.item_at(category, at)?))),
            );
        }
        all(ticks).or_else(|reason| unread(choice, &reason))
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
        Ok(match (asked[0].has(AUXILIARY) && !asked.iter().any(|it| it.is("or")), count) {
            (true, _) if says("unknown uncertain determined undetermined") => {
                modal("could", asks.clone()) & modal("could", not(asks))
            }
            (true, _) if choice.len() == 1 && says("yes true no false") => {
                modal("must", if says("yes true") { asks } else { not(asks) })
            }
            (false, Some(count)) if asked[0].is("how") => modal("must", asks.equals(count)),
            (false, _) => match (&self.items(choice)?[..], asks.kind()) {
                (&[(item, _)], crate::ExprKind::Call(_, row)) => {
                    modal("must", row[0].clone().is(scene.puzzle.item_expr(item)))
                }
                _ => return unread(choice, "it is not one item"),
            },
            _ => return unread(choice, "it is neither yes nor no"),
        })
    }
}
