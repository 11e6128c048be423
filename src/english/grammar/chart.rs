//! A top-down chart parser. It keeps every parse of each symbol at each place, and merges those
//! that mean the same. A parse whose meaning does not suit the puzzle is dropped at once, which
//! no parsing library offers over tokens that overlap, as items and numbers do.

use std::rc::Rc;

use super::rules::{Element, GRAMMAR, Rule, Template, Terminal};
use super::term::Term;
use crate::english::words::token::Token;

/// Past these a sentence is too involved. The depths keep to a small stack.
const MOST_STEPS: usize = 400_000;
const MOST_PARSES: usize = 400;
const DEEPEST_CALL: usize = 260;
const DEEPEST_TERM: usize = 48;
const STEPS_PER_POLL: usize = 1_024;

/// A sentence, with what its puzzle makes of it.
pub(crate) trait Input {
    fn tokens(&self) -> &[Token];
    /// Where each match of a terminal at this place ends, and what it means.
    fn terminal(&self, name: Terminal, at: usize) -> Vec<(usize, Term)>;
    /// What a call means, if it has a meaning here.
    fn call(&self, name: &'static str, arguments: Vec<Term>) -> Option<Term>;
    /// Whether the token is part of something that only a terminal may take.
    fn is_taken(&self, _at: usize) -> bool {
        false
    }
    /// Whether the caller's limits have ended the call.
    fn is_stopped(&self) -> bool {
        false
    }
}

type Parses = Rc<[(usize, Term)]>;

pub(crate) struct Chart<'i, I> {
    input: &'i I,
    known: Vec<Option<Parses>>,
    steps: usize,
    depth: usize,
    /// Whether some parse was given up, so that those found may not be all.
    pub(crate) is_cut_short: bool,
}

impl<'i, I: Input> Chart<'i, I> {
    pub(crate) fn new(input: &'i I) -> Self {
        let known = vec![None; (input.tokens().len() + 1) * GRAMMAR.rules.len()];
        Self { input, known, steps: 0, depth: 0, is_cut_short: false }
    }

    /// The meanings of a symbol that takes all the tokens.
    pub(crate) fn whole(&mut self, symbol: &str) -> Vec<Term> {
        let end = self.input.tokens().len();
        let parses = self.parses(GRAMMAR.symbol(symbol), 0);
        parses.iter().filter(|parse| parse.0 == end).map(|parse| parse.1.clone()).collect()
    }

    /// Where each parse of a symbol from this place ends, and what it means.
    pub(crate) fn parses(&mut self, symbol: usize, at: usize) -> Parses {
        let slot = at * GRAMMAR.rules.len() + symbol;
        if let Some(parses) = &self.known[slot] {
            return parses.clone();
        }
        let (mut found, mut parts) = (Vec::new(), vec![Term::Word(at)]);
        for rule in &GRAMMAR.rules[symbol] {
            self.extend(rule, 0, at, &mut parts, &mut found);
        }
        self.known[slot].insert(found.into()).clone()
    }

    fn extend(
        &mut self,
        rule: &Rule,
        mut next: usize,
        mut at: usize,
        parts: &mut Vec<Term>,
        found: &mut Vec<(usize, Term)>,
    ) {
        let input = self.input;
        let takes = |element: &Element, at: usize| {
            input.tokens().get(at).is_some_and(|it| element.takes(it)) && !input.is_taken(at)
        };
        while let Some(element @ Element::Words(..)) = rule.pattern.get(next) {
            if !takes(element, at) {
                return;
            }
            (next, at) = (next + 1, at + 1);
        }
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_POLL) && input.is_stopped() {
            self.steps = MOST_STEPS + 1;
        }
        if self.steps > MOST_STEPS || self.depth > DEEPEST_CALL || found.len() > MOST_PARSES {
            self.is_cut_short = true;
            return;
        }
        self.depth += 1;
        let size = parts.len();
        let mut go_on = |chart: &mut Self, end: usize, part: Term| {
            parts.push(part);
            chart.extend(rule, next + 1, end, parts, found);
            parts.pop();
        };
        match rule.pattern.get(next) {
            None => self.complete(rule, at, parts, found),
            Some(&Element::Optional(length, meanings)) => {
                self.extend(rule, next + 1, at, parts, found);
                parts.resize(size + meanings, Term::Nil);
                self.extend(rule, next + 1 + length, at, parts, found);
                parts.truncate(size);
            }
            Some(&Element::Symbol(symbol)) => {
                for (end, part) in self.parses(symbol, at).iter() {
                    go_on(self, *end, part.clone());
                }
            }
            Some(Element::Terminal(name)) if at < input.tokens().len() => {
                for (end, part) in input.terminal(name, at) {
                    go_on(self, end, part);
                }
            }
            Some(element) if takes(element, at) => go_on(self, at + 1, Term::Word(at)),
            Some(_) => {}
        }
        self.depth -= 1;
    }

    fn complete(
        &mut self,
        rule: &Rule,
        end: usize,
        parts: &[Term],
        found: &mut Vec<(usize, Term)>,
    ) {
        let Some(meaning) = self.fill(&rule.meaning, parts) else { return };
        if !matches!(rule.meaning, Template::Part(_)) && meaning.depth() > DEEPEST_TERM {
            self.is_cut_short = true;
        } else if !found.iter().any(|(other, known)| *other == end && *known == meaning) {
            found.push((end, meaning));
        }
    }

    fn fill(&self, template: &Template, parts: &[Term]) -> Option<Term> {
        let all = |templates: &[Template]| -> Option<Vec<Term>> {
            templates.iter().map(|template| self.fill(template, parts)).collect()
        };
        Some(match template {
            Template::Part(index) => parts[*index].clone(),
            Template::Symbol("nil") => Term::Nil,
            Template::Symbol(name) => Term::Symbol(name),
            Template::Count(count) => Term::count(*count),
            Template::Bound(index) => Term::Bound(*index),
            Template::Function(body) => Term::Function(Rc::new(self.fill(body, parts)?)),
            Template::Call(name, arguments) => self.input.call(name, all(arguments)?)?,
            Template::Apply(terms) => all(terms)?.into_iter().reduce(|it, next| it.apply(&next))?,
        })
    }
}
