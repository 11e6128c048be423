//! Fills a message in the puzzle's language, with each argument in the form that it asks for.
//!
//! A place is `{name}` or `{name-form}`. The form is a case of the language, `capital`, or one of
//! `verb`, `rest` and `inverted`, which take a clause or a predicate apart at its verb.

use super::Sentence;
use super::grammar::{join, number_word};
use super::messages::{Message, tell};
use crate::base::{Catalog, Language, Selector};

/// The words that go in each named place.
pub(crate) type Arguments<'a> = [(&'a str, Sentence)];

/// In a template, this stands before the verb of a clause.
const VERB_MARK: char = '|';

/// Whoever words things in a language.
pub(crate) trait Speaker {
    fn language(&self) -> &Language;

    /// The gender of the word for a row.
    fn gender(&self) -> &str {
        ""
    }

    fn tell(&self, (name, english): (&str, &str), arguments: &Arguments<'_>) -> Sentence {
        match self.language().catalog() {
            None => Sentence::from_template(english, arguments),
            Some(_) => self.select(name, arguments, &[]),
        }
    }

    /// A message of another language, which may also choose by these words.
    fn select(&self, name: &str, arguments: &Arguments<'_>, words: &[(&str, &str)]) -> Sentence {
        let template = self.template(name, arguments, words);
        self.filled(&template, &|place| {
            let (name, form) = place.split_once('-').unwrap_or((place, ""));
            let (_, argument) = arguments.iter().find(|(own, _)| *own == name)?;
            Some(self.in_form(argument, form))
        })
    }

    /// The message with its choices made, and its places still open.
    fn template(&self, name: &str, arguments: &Arguments<'_>, words: &[(&str, &str)]) -> String {
        let selector = |variable: &str| {
            if let Some((_, word)) = words.iter().find(|(own, _)| *own == variable) {
                return Some(Selector::Word(word));
            }
            let (name, feature) = variable.split_once('-').unwrap_or((variable, ""));
            let syntax = || Some(arguments.iter().find(|(own, _)| *own == name)?.1.syntax);
            match (name, feature) {
                ("gender", "") => Some(Selector::Word(self.gender())),
                (_, "number") => Some(Selector::Count(syntax()?.count.unwrap_or(1))),
                (_, "shape") if syntax()?.verb.is_some() && syntax()?.count < Some(2) => {
                    Some(Selector::Word("simple"))
                }
                (_, "shape") => Some(Selector::Word("other")),
                _ => None,
            }
        };
        let ask = |catalog: &dyn Catalog| catalog.template(name, &selector);
        self.language().catalog().map(ask).unwrap_or_default()
    }

    /// The template with words in its places. It keeps the verb of a clause that it opens with.
    fn filled(&self, template: &str, words: &dyn Fn(&str) -> Option<Sentence>) -> Sentence {
        let (mut filled, mut verb, mut may_have_verb) = (Sentence::new(), None, true);
        for (index, part) in template.split(['{', '}']).enumerate() {
            let start = filled.length();
            if index % 2 == 1 {
                let argument = words(part).unwrap_or_else(|| format!("{{{part}}}").into());
                let own = argument.syntax.verb.filter(|_| may_have_verb);
                verb = verb.or(own.map(|(from, to)| (start + from, start + to)));
                may_have_verb &= part == "subject";
                filled.push(Sentence { cases: Vec::new(), ..argument });
            } else if let Some((before, after)) = part.split_once(VERB_MARK) {
                let (from, word) = (start + before.len(), after.split([' ', ',', ':']).next());
                verb = word.filter(|it| !it.is_empty()).map(|it| (from, from + it.len()));
                may_have_verb = after.is_empty();
                filled.push(format!("{before}{after}"));
            } else {
                may_have_verb &= part.trim().is_empty();
                filled.push(part);
            }
        }
        (filled.syntax.verb, filled.syntax.count) = (verb, None);
        filled
    }

    fn in_form(&self, words: &Sentence, form: &str) -> Sentence {
        let (from, to) = words.syntax.verb.unwrap_or_default();
        let rest = || words.slice((to + usize::from(to > 0)).min(words.length())..words.length());
        match form {
            "" => words.clone(),
            "verb" => words.slice(from..to).with_verb(to - from),
            "rest" => rest(),
            "capital" => words.clone().opened(),
            "inverted" if to == 0 || words.syntax.count > Some(1) => {
                tell!(self, Uninverted, clause = words)
            }
            "inverted" => {
                let parts = [words.slice(from..to), words.slice(0..from.saturating_sub(1)), rest()];
                join(parts.into_iter().filter(|part| !part.is_empty()), " ", " ")
            }
            case => {
                let found = words.cases.iter().find(|(own, _)| own == case);
                found.map_or(words, |(_, declined)| declined).clone()
            }
        }
    }

    /// Words that change with their case. The first case is the one of a subject.
    fn declined(&self, in_case: &dyn Fn(&str) -> Sentence) -> Sentence {
        let cases = self.language().lists().map_or("", |lists| &lists.cases);
        let mut cases = cases.split(',').map(str::trim);
        let subject = in_case(cases.next().unwrap_or_default());
        Sentence { cases: cases.map(|case| (case.into(), in_case(case))).collect(), ..subject }
    }

    /// A message that is a noun, and so takes its own case from where it is put.
    fn noun_phrase(&self, message: (&str, &str), arguments: &Arguments<'_>) -> Sentence {
        match self.language().catalog() {
            None => self.tell(message, arguments),
            Some(_) => self.declined(&|case| self.select(message.0, arguments, &[("case", case)])),
        }
    }

    /// The parts with commas between them, and this message's word before the last.
    fn listing(&self, last: Message, parts: Vec<Sentence>) -> Sentence {
        let count = Some(parts.len());
        let mut words = join(parts, ", ", &self.joint(last));
        words.syntax.count = count;
        words
    }

    /// The parts with this message's words between every two.
    fn joining(&self, between: Message, parts: Vec<Sentence>) -> Sentence {
        join(parts, &self.joint(between), &self.joint(between))
    }

    fn joint(&self, message: Message) -> String {
        let words = tell!(self, (message)).to_string();
        format!("{}{words} ", if words.starts_with([',', ';']) { "" } else { " " })
    }

    /// "a, b and c".
    fn and(&self, parts: Vec<Sentence>) -> Sentence {
        self.listing(Message::And, parts)
    }

    /// "a, b or c".
    fn or(&self, parts: Vec<Sentence>) -> Sentence {
        self.listing(Message::Or, parts)
    }

    /// Clauses as one: "p, q, and r".
    fn all_of(&self, clauses: Vec<Sentence>) -> Sentence {
        let clauses = self.with_subjects_once(clauses);
        let count = clauses.len();
        let fewest = if self.language().is_english() { 3 } else { 2 };
        let mut words = match count >= fewest && clauses.iter().any(|it| it.syntax.has_commas) {
            true => join(clauses, "; ", &self.joint(Message::AndLongClause)),
            false => join(clauses, ", ", &self.joint(Message::AndClause)),
        };
        words.syntax.count = words.syntax.count.max(Some(count));
        words
    }

    /// Joins the predicates of neighbouring clauses that have one subject and a known verb.
    fn with_subjects_once(&self, clauses: Vec<Sentence>) -> Vec<Sentence> {
        if self.language().is_english() {
            return clauses;
        }
        let start = |clause: &Sentence| clause.syntax.verb.map_or(0, |(from, _)| from);
        let is_simple = |clause: &Sentence| {
            start(clause) > 0 && clause.syntax.count < Some(2) && !clause.syntax.has_commas
        };
        let is_shared = |a: &Sentence, b: &Sentence| {
            is_simple(a) && is_simple(b) && a.slice(0..start(a)) == b.slice(0..start(b))
        };
        let joined = clauses.chunk_by(is_shared).map(|run| match run {
            [only] => only.clone(),
            _ => {
                let rest = run[1..].iter().map(|it| it.slice(start(it)..it.length()));
                join(run[..1].iter().cloned().chain(rest), ", ", &self.joint(Message::And))
            }
        });
        joined.collect()
    }

    /// A small count in words, and any other in digits.
    fn count(&self, count: usize) -> Sentence {
        let mut words = Sentence::from(match self.language().lists() {
            None => number_word(count),
            Some(lists) => lists
                .numbers
                .split(',')
                .nth(count)
                .map_or_else(|| count.to_string(), |it| it.trim().into()),
        });
        words.syntax.count = Some(count);
        words
    }
}

impl Speaker for Language {
    fn language(&self) -> &Language {
        self
    }
}

impl Language {
    /// A message of your own table, by its name, or in English by `english`.
    pub fn say(&self, name: &str, english: &str, arguments: &[(&str, Sentence)]) -> Sentence {
        self.tell((name, english), arguments)
    }
}
