//! How a kind of puzzle speaks, and how a plain model does: of variables, values and labels.

use super::messages::Message::*;
use super::model::{Literal, Objective, Rule, RuleBody, Sum, Variable};
use super::terms::spelled;
use super::{Model, Solution, Term};
use crate::base::{Decimal, Name};
use crate::model::{ClueId, Direction};
use crate::steps::Step;
use crate::wording::grammar::{gathered, join, list};
use crate::wording::messages::tell;
use crate::wording::{Sentence, SentencePiece, say};

/// The words of a kind that stands on a model. They have no capital and no full stop. A [`Model`]
/// is a voice too, for whatever a kind would say as it does.
pub trait Voice {
    /// What a rule is called.
    fn rule_name(&self, clue: ClueId) -> Sentence;

    /// What a rule says.
    fn rule(&self, clue: ClueId) -> Sentence;

    /// That all of these hold.
    fn literals(&self, literals: &[Literal]) -> Sentence;

    /// Whether [`Self::literals`] words marks as its model does, by variables and values. One
    /// variable's crosses are then told in one clause, whatever their reasons.
    fn speaks_of_variables(&self) -> bool {
        false
    }

    /// Why these crosses follow from a choice that was made, if the kind has words for that.
    fn ruled_out(&self, _crosses: &[Literal], _choice: Literal) -> Option<Sentence> {
        None
    }

    /// A step's argument, if its technique has words of its own.
    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence>;

    /// The solution in which these choices are true, in lines. They are in rising order.
    fn solution(&self, choices: &[usize]) -> String;
}

pub(super) fn named(name: &str) -> Sentence {
    SentencePiece::Name(name.into()).into()
}

pub(super) fn apart(parts: impl IntoIterator<Item = Sentence>, between: &str) -> Sentence {
    join(parts, between, between)
}

pub(super) fn numbers(all: &[usize]) -> Sentence {
    list(all.iter().map(|number| number.to_string().into()))
}

impl Variable {
    pub(super) fn in_prose(&self) -> Sentence {
        self.prose.as_ref().map_or_else(|| named(&self.name), |prose| prose.as_str().into())
    }

    pub(super) fn value_in_prose(&self, value: usize) -> Name {
        self.value_prose.get(value).cloned().unwrap_or_else(|| spelled(&self.values[value]))
    }
}

impl Model {
    fn each(&self, marks: &[Literal]) -> Sentence {
        apart(marks.iter().map(|&mark| self.literals(&[mark])), "; ")
    }

    fn term(&self, Term { weight, variable, test }: &Term, is_first: bool) -> Sentence {
        let own = &self.0.variables[variable.index()];
        let mark = test.as_ref().and_then(|(value, holds)| {
            let mark = own.literal(self.0.value_index(own, value)?);
            Some(if *holds { mark } else { mark.negated() })
        });
        let subject = mark.map_or(own.in_prose(), |it| tell!((Indicator), mark = self.each(&[it])));
        let is_negative = weight.units() < 0;
        let sign = [[" + ", " - "], ["", "-"]][usize::from(is_first)][usize::from(is_negative)];
        match if is_negative { -*weight } else { *weight } {
            size if size == 1.into() => say![sign, subject],
            size => say![sign, size.to_string(), " × ", subject],
        }
    }

    fn sum(&self, sum: &Sum) -> Sentence {
        let terms = sum.written.iter().enumerate().map(|(at, term)| self.term(term, at == 0));
        if sum.written.is_empty() { "0".into() } else { apart(terms, "") }
    }

    /// The question that its objective asks.
    pub(crate) fn goal(&self) -> Option<Sentence> {
        let (direction, objective) = self.0.objective.as_ref()?;
        let measure = match objective {
            Objective::Sum(sum) => self.sum(sum),
            Objective::Callback(..) => tell!(OwnMeasure),
        };
        let words = match direction {
            Direction::Maximize => tell!(Maximize, measure = measure),
            Direction::Minimize => tell!(Minimize, measure = measure),
        };
        Some(tell!(Question, words = words).closed())
    }

    /// What a rule says where it holds, with all that a solver needs to know of it.
    fn claim(&self, rule: &Rule) -> Sentence {
        let read = || rule.reads.iter().map(|&at| &self.0.variables[at]);
        let variables = || list(read().map(Variable::in_prose));
        match &rule.kind {
            RuleBody::Count(group) => {
                let message = if group.min == 0 { AtMostOne } else { ExactlyOne };
                tell!((message), marks = self.each(&group.literals))
            }
            RuleBody::AllDifferent(_) => tell!((AllDiffer), variables = variables()),
            RuleBody::Table(rows) if rows.is_empty() => {
                tell!((EmptyTable), variables = variables())
            }
            RuleBody::Table(rows) => {
                let row = |row: &Vec<usize>| {
                    let cells = read().zip(row).map(|(own, &at)| named(&own.value_in_prose(at)));
                    say!["(", apart(cells, ", "), ")"]
                };
                tell!((InTable), variables = variables(), rows = apart(rows.iter().map(row), ", "))
            }
            RuleBody::Sum(sum, comparator) => {
                let total = Decimal::scaled(-sum.constant, sum.scale).to_string();
                tell!(
                    (Compares),
                    sum = self.sum(sum),
                    comparator = comparator.symbol(),
                    total = total
                )
            }
            RuleBody::Loop(graph) => {
                let edges = graph.marks.iter().zip(&*graph.neighbours).map(|(&mark, ends)| {
                    let [start, end] = [0, 1].map(|end| named(graph.node_name(ends[end])));
                    tell!((Edge), mark = self.each(&[mark]), start = start, end = end)
                });
                tell!((OneLoop), edges = apart(edges, "; "))
            }
            RuleBody::Connected(graph) => {
                let marks = graph.marks.iter().enumerate().map(|(vertex, &mark)| {
                    let others: Vec<_> = graph.marks_at(vertex).collect();
                    match (self.each(&[mark]), others.is_empty()) {
                        (mark, true) => mark,
                        (mark, _) => {
                            tell!((Touching), mark = mark, others = self.literals(&others))
                        }
                    }
                });
                tell!((OnePiece), marks = apart(marks, "; "))
            }
            RuleBody::Runs(runs) => {
                let message = if runs.lengths.is_empty() { NoRuns } else { InRuns };
                tell!((message), lengths = numbers(&runs.lengths), marks = self.each(&runs.marks))
            }
            RuleBody::Callback(_) => tell!((Callback), variables = variables()),
            RuleBody::Interchangeable(_) => tell!((Interchangeable), variables = variables()),
            RuleBody::CycleTypes(_) => tell!((CycleTypes), variables = variables()),
        }
    }
}

impl Voice for Model {
    fn rule_name(&self, clue: ClueId) -> Sentence {
        let label = self.0.rules[clue.index()].label.as_str();
        let message =
            if label.bytes().all(|byte| byte.is_ascii_digit()) { Numbered } else { Quoted };
        SentencePiece::Clue(clue, tell!((message), label = label).to_string()).into()
    }

    fn rule(&self, clue: ClueId) -> Sentence {
        let rule = &self.0.rules[clue.index()];
        match (&rule.wording, rule.when) {
            (Some(wording), _) => wording.as_str().into(),
            (None, None) => self.claim(rule),
            (None, Some(when)) => {
                tell!((OnlyIf), condition = self.each(&[when]), claim = self.claim(rule))
            }
        }
    }

    fn literals(&self, literals: &[Literal]) -> Sentence {
        let (mut ticks, mut crosses) = (Vec::new(), Vec::new());
        for literal in literals {
            let (at, value) = self.0.meaning(literal.choice);
            match &self.0.variables[at] {
                flag if flag.is_flag => ticks.push((flag.value_in_prose(literal.holds.into()), at)),
                own if literal.holds => ticks.push((own.value_in_prose(value), at)),
                own => crosses.push((at, own.value_in_prose(value))),
            }
        }
        let who = |all: &[usize]| list(all.iter().map(|&at| self.0.variables[at].in_prose()));
        let ticks = gathered(ticks.into_iter()).into_iter().map(|(value, all)| match all.len() {
            1 => tell!((Is), variable = who(&all), value = named(&value)),
            _ => tell!((Are), variables = who(&all), value = named(&value)),
        });
        let crosses = gathered(crosses.into_iter()).into_iter().map(|(at, values)| (values, at));
        let crosses = gathered(crosses).into_iter().map(|(values, all)| {
            let values = Sentence::list(values.iter().map(|value| named(value)), "or");
            match all.len() {
                1 => tell!((IsNot), variable = who(&all), values = values),
                _ => tell!((AreNot), variables = who(&all), value = values),
            }
        });
        list(ticks.chain(crosses))
    }

    fn speaks_of_variables(&self) -> bool {
        true
    }

    fn argument(&self, step: &Step, premises: &[Literal], found: &[Literal]) -> Option<Sentence> {
        super::working::Working { model: self, step, premises, found }.words()
    }

    fn solution(&self, choices: &[usize]) -> String {
        let solution = Solution::of_choices(self, choices.iter().copied());
        match &self.0.layout {
            Some(layout) => layout.text(self, Some(&solution)),
            None => solution.to_string(),
        }
    }
}
