//! Finds the phrases of `data/setting.txt` in a sentence.

use std::ops::Range;

use crate::Bounds;
use crate::english::grammar::{Chart, GRAMMAR, Input, Term, Terminal};
use crate::english::items::Listed;
use crate::english::layout::Role;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::sentences;
use crate::english::words::token::Token;

/// A phrase that sets the puzzle up.
#[derive(Debug, Clone)]
pub(crate) struct Fact {
    pub(crate) tokens: Range<usize>,
    pub(crate) term: Term,
    /// Whether the puzzle took it up. If not, its words are still to be accounted for.
    pub(crate) is_used: bool,
}

/// One sentence of the text.
#[derive(Debug, Clone)]
pub(crate) struct Told {
    pub(crate) tokens: Vec<Token>,
    pub(crate) role: Role,
    /// Which passage of the layout it is part of.
    pub(crate) passage: usize,
    pub(crate) facts: Vec<Fact>,
    /// The tokens that list a category.
    pub(crate) lists: Vec<Range<usize>>,
    /// Whether it was taken whole as a rule, whatever items it names.
    pub(crate) is_rule: bool,
}

/// Words with no puzzle behind them yet.
pub(crate) struct Phrases<'t>(pub(crate) &'t [Token]);

pub(super) fn count_in(word: &Token) -> Option<usize> {
    let found = quantity::read(std::slice::from_ref(word))?.0;
    usize::try_from(found.whole(NumberForm::Cardinal)?).ok()
}

impl Input for Phrases<'_> {
    fn tokens(&self) -> &[Token] {
        self.0
    }

    fn terminal(&self, name: Terminal, at: usize) -> Vec<(usize, Term)> {
        let word = &self.0[at];
        let is_word = || word.is_plain() && quantity::read(&self.0[at..=at]).is_none();
        let fits = match name {
            "count" => {
                return Vec::from_iter(
                    count_in(word).map(|count| (at + 1, Term::count(count as i64))),
                );
            }
            "rest" => {
                let run = |end| (end, Term::call("list", (at..end).map(Term::Word)));
                return (at + 1..=self.0.len()).take(80).map(run).collect();
            }
            "word" => is_word(),
            "noun" => is_word() && !word.marks.any("a") && !word.has(CONTRARY),
            "acted" => word.may_be_verb() && word.is_past(),
            "plural" => is_word() && word.is_plural(),
            "past" => {
                word.may_be_verb() && word.is_past() || word.has(PREPOSITION) && word.text != "of"
            }
            _ => true,
        };
        Vec::from_iter(fits.then(|| (at + 1, Term::Word(at))))
    }

    fn call(&self, name: &'static str, arguments: Vec<Term>) -> Option<Term> {
        Some(Term::call(name, arguments))
    }
}

/// The least and the most that a bound allows.
pub(super) fn bounds(bound: &Term) -> Option<Bounds> {
    let count = |term: &Term| match term {
        Term::Number(found, _) => usize::try_from(found.whole(NumberForm::Cardinal)?).ok(),
        _ => None,
    };
    let (name, counts) = bound.parts();
    let (least, most) = match (name, &counts.iter().map(count).collect::<Option<Vec<_>>>()?[..]) {
        ("bare" | "exactly" | "all", &[count]) => (count, count),
        ("least", &[count]) => (count, usize::MAX),
        ("most", &[count]) => (0, count),
        ("over", &[count]) => (count + 1, usize::MAX),
        ("under", &[count]) => (0, count.checked_sub(1)?),
        ("range", &[least, most]) => (least, most),
        ("one-of", &[least, most]) if least + 1 == most => (least, most),
        _ => return None,
    };
    Some(Bounds::new(least, most))
}

impl Told {
    pub(crate) fn new(tokens: &[Token], role: Role, passage: usize) -> Self {
        let mut told = Self {
            tokens: tokens.to_vec(),
            role,
            passage,
            facts: Vec::new(),
            lists: Vec::new(),
            is_rule: false,
        };
        let may_set = |word: &Token| {
            word.is("there each every truth lie lies clue clues statement statements")
        };
        let is_prose = matches!(told.role, Role::Story | Role::Rules);
        if tokens.len() < 200
            && (is_prose
                || told.role.is_clue() && tokens.iter().any(may_set)
                || told.role == Role::Line)
        {
            told.find_facts();
        }
        told
    }

    /// Takes the longest phrase at each place.
    fn find_facts(&mut self) {
        let input = Phrases(&self.tokens);
        let (mut chart, mut at) = (Chart::new(&input), 0);
        while at < self.tokens.len() {
            let parses = chart.parses(GRAMMAR.symbol("Setup"), at);
            // A count takes all the words after it, so a phrase that says more comes first.
            let is_count = |term: &Term| matches!(term.parts().0, "count" | "each" | "different");
            // Who "lied about his age" or "is lying down" may have told the truth here.
            let is_cut = |(end, term): &&(usize, Term)| {
                term.parts().0 == "speakers"
                    && matches!(&self.tokens[*end - 1..], [verb, word, rest @ ..]
                        if verb.is("lying lies") && word.is("on down awake")
                            || verb.is("lied") && word.is("about")
                                && !rest.first().is_some_and(|it| it.is("it who what the")))
            };
            let whole = parses.iter().rev().filter(|it| !is_cut(it));
            let Some((end, term)) = whole.max_by_key(|it| (!is_count(&it.1), it.0)) else {
                at += 1;
                continue;
            };
            for term in
                if let ("list", parts) = term.parts() { parts } else { std::slice::from_ref(term) }
            {
                let is_used = matches!(
                    term.parts().0,
                    "idle"
                        | "ranked"
                        | "serial"
                        | "row"
                        | "leftwards"
                        | "ends"
                        | "highest"
                        | "wins"
                        | "free"
                        | "complete"
                        | "left-is"
                );
                self.facts.push(Fact { tokens: at..*end, term: term.clone(), is_used });
            }
            let words = term.words();
            let nouns =
                words.iter().position(|&it| self.tokens[it].is_plural()).filter(|_| is_count(term));
            at = nouns.map_or(*end, |last| words[last] + 1);
        }
    }

    pub(crate) fn span(&self) -> Range<usize> {
        self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.facts.iter().any(|fact| fact.term.parts().0 == name)
    }

    pub(crate) fn puts_first_highest(&self) -> bool {
        self.facts.iter().any(|it| it.term == Term::call("highest", [Term::Symbol("first")]))
    }

    /// Whether it numbers things from the top, as "floor 1 is at the top" does.
    pub(crate) fn numbers_downwards(&self) -> bool {
        let says = |words| self.tokens.iter().any(|word| word.is(words));
        self.puts_first_highest()
            && says("numbered counted 1 first 1st")
            && !says("not")
            && self.tokens.iter().find(|it| it.is_digits()).is_none_or(|it| it.is("1 1st"))
    }

    pub(crate) fn is_question(&self) -> bool {
        sentences::is_question(&self.tokens)
    }

    /// Whether someone says something in it.
    pub(crate) fn has_speech(&self) -> bool {
        let tokens = &self.tokens;
        let says = |at: usize| {
            let (word, rest) = (&tokens[at], &tokens[at + 1..]);
            let is_habit =
                word.is("tells speaks told") && rest.iter().take(2).any(|it| it.is("truth lies"));
            let is_inflected = word.text != word.stem && !word.is_gerund() || word.is_past();
            word.has(SPEECH)
                && is_inflected
                && !is_habit
                && (word.is("says said") || tokens[at - 1].capital && !word.has(DOING))
        };
        tokens.iter().any(|it| it.text == "\"") && !self.has("means") && !self.has("verdicts")
            || tokens.get(1).is_some_and(|it| it.text == ":")
                && tokens[0].capital
                && !tokens[0].is("hint note")
            || (1..tokens.len()).any(says)
    }

    /// Whether it speaks to the solver: of the task, or of the form of the answer.
    pub(crate) fn is_instruction(&self) -> bool {
        let mut words = self
            .tokens
            .iter()
            .filter(|word| word.is_word() && !word.is("please now then so first"));
        let opens = words.next().is_some_and(|first| {
            first.has(INSTRUCTING)
                && !first.has(FIRST_NAME)
                && (first.text == first.stem
                    || first.text.ends_with('e')
                    || first.is("using based identify classify reply try"))
        });
        let is_about_task = |word: &Token| {
            word.has(ANSWERING)
                && !word.is_past()
                && word.is("answer answers reply response format output")
        };
        let is_reply = self
            .tokens
            .windows(2)
            .any(|it| it[0].capital && it[1].is("answers") && !it[0].is("the your all"));
        let is_example = self.tokens.iter().take(3).any(|word| word.is("example instance"));
        let is_condition = self.tokens.windows(2).any(|it| {
            it[0].is("given assuming knowing remembering remember note assume suppose")
                && it[1].is("that")
        });
        let is_lead = self.tokens.iter().any(|word| word.is("can could"))
            && self.tokens.iter().any(|word| word.is("you"))
            && self.is_question();
        (opens
            || is_example
            || is_lead
            || self.tokens.iter().any(is_about_task) && !is_reply && !self.has("count")
            || self.is_about_answer())
            && !is_condition
            && !self.role.is_labelled()
    }

    fn is_about_answer(&self) -> bool {
        let says = |words| self.tokens.iter().any(|word| word.is(words));
        says("yes") && says("no") && !self.is_question() && !self.has_speech()
            || self
                .tokens
                .windows(2)
                .any(|it| it[0].is("your final the") && it[1].is("answer response reply"))
    }

    /// The words that no list and no phrase in use accounts for.
    pub(crate) fn uncovered(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|at| {
            !self.lists.iter().any(|list| list.contains(at))
                && !self.facts.iter().any(|fact| fact.is_used && fact.tokens.contains(at))
        })
    }

    /// Those of them that limit something.
    pub(crate) fn limits(&self) -> impl Iterator<Item = usize> {
        self.uncovered().filter(|&at| {
            let word = &self.tokens[at];
            let is_number = count_in(word).is_some()
                && word.text != "one"
                && self.tokens.get(at + 1).is_none_or(|it| it.text != "%");
            is_number
                || word.has(LIMITING | COMPARATIVE | SUPERLATIVE)
                    && !word
                        .is("all any each every everyone both some several many few center centre")
        })
    }

    /// The list of a rule that opens "In Pets, …".
    pub(super) fn category_named(&self, source: &str, lists: &[Listed]) -> Option<usize> {
        let text = &source[self.span()];
        let rest = text.strip_prefix("In ").or(text.strip_prefix("in "))?;
        lists.iter().position(|listed| {
            rest.strip_prefix(listed.category.name.as_str()).is_some_and(|it| it.starts_with(','))
        })
    }
}
