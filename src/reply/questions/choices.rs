//! Which choice a piece of text picks: by its label, its wording or its one item.

use super::values::{Asked, Given, head, only};
use crate::reply::Reader;
use crate::reply::cues::{ALL_BUT, DOUBT};
use crate::reply::words::{self, Word, after, any, has, key, opening};
use crate::{ChoiceDraft, Value};

impl Reader<'_> {
    pub(super) fn choice(&self, asked: &Asked<'_>, text: &str) -> Option<Given> {
        let (choices, labels) = (&asked.question.choices, labels(asked, text));
        let label = |choice: &ChoiceDraft| Value::Item(choice.label.clone());
        let worded = |text: &str| {
            let wanted = key(text);
            let same = choices
                .iter()
                .zip(&asked.choices)
                .filter(|(_, known)| **known == wanted && !wanted.is_empty());
            same.map(|(choice, _)| label(choice)).collect::<Vec<_>>()
        };
        if let Some(given) = only(worded(text).into_iter()) {
            return Some(given);
        }
        let words = words::plain(text);
        let Some((index, first)) = labels.first() else {
            let is_none = opening(&words, "none").is_some().then_some(Given::Value(Value::Nothing));
            return is_none.or_else(|| self.choice_by_item(asked, text));
        };
        let (before, rest) = (words::plain(&text[..first.span.start]), &text[first.span.end..]);
        let (own, repeated) = (label(&choices[*index]), worded(rest));
        let tail = words::plain(rest);
        let tail = head(&tail);
        let end = first.span.end + tail.last().map_or(0, |word| word.span.end);
        let after_word = |word: &Word| words.partition_point(|it| it.span.start < word.span.end);
        // A choice's own words may hold letters, denials and "or".
        let is_listed = |word: &Word| {
            let gap = &words[after_word(first)..after_word(first).max(after_word(word) - 1)];
            text[..word.span.start].ends_with('(')
                || gap.last().is_some_and(|it| it.is("option choice"))
                || gap.iter().all(|it| {
                    it.is_mark() || it.is(DOUBT) || it.is("and also as well plus with then")
                })
        };
        let seeks_false = asked.seeks_false();
        let is_dismissed = |word: &Word| {
            let rest = &words[after_word(word)..];
            let verdict = &rest[rest
                .iter()
                .take_while(|it| {
                    it.is(", ( ) and are is both all") || it.text.len() == 1 && !it.is_mark()
                })
                .count()..];
            let dismissals = if seeks_false {
                "true/possible|could/can/must be true"
            } else {
                "false/fail/fails/impossible|ruled out"
            };
            opening(verdict, dismissals).or(opening(verdict, "wrong/incorrect")).is_some()
        };
        let has_rival = labels[1..].iter().any(|(other, word)| {
            other != index && word.span.end <= end && is_listed(word) && !is_dismissed(word)
        });
        let near = &before[before.len().saturating_sub(3)..];

        let verdict = opening(after(tail, "is"), "false/eliminated/excluded/ruled/impossible");
        let is_doubted = any(&before, DOUBT)
            || any(near, "not neither than excluding")
            || !seeks_false && (any(near, "except") || has(near, ALL_BUT))
            || !seeks_false && repeated.is_empty() && verdict.is_some()
            || !seeks_false
                && self.echo(head(&self.words(rest)), &asked.wordings[*index]) == Some(false)
            || tail.len() <= 3 && any(tail, DOUBT)
            || opening(after(tail, "is"), "not correct/right/the|wrong/incorrect").is_some();
        let is_clear = if repeated.is_empty() { !has_rival } else { repeated.contains(&own) };
        Some(if is_clear && !is_doubted { Given::Value(own) } else { Given::Hedged })
    }

    /// "Amy", where just one choice names her and no other item.
    fn choice_by_item(&self, asked: &Asked<'_>, text: &str) -> Option<Given> {
        let named = |text: &str| -> Vec<_> {
            self.words(text).into_iter().flat_map(|it| it.items).collect()
        };
        let words = self.words(text);
        let is_lone = words.iter().all(|it| it.is_item() || it.is("the a an ."));
        let items = Some(named(text)).filter(|items| is_lone && items.len() == 1)?;
        let choices = asked.question.choices.iter();
        let same =
            choices.filter(|choice| choice.wording.as_deref().is_some_and(|it| named(it) == items));
        only(same.map(|choice| Value::Item(choice.label.clone())))
    }
}

/// Each word that is the label of a choice, and is no article or pronoun.
pub(super) fn labels(asked: &Asked<'_>, text: &str) -> Vec<(usize, Word)> {
    let words = words::plain(text);
    let is_alone = words.iter().all(|it| it.is_mark() || it.text.len() == 1 || it.is("or and"));
    let label = |(at, word): (usize, &Word)| {
        let index =
            asked.question.choices.iter().position(|it| it.label.to_lowercase() == word.text)?;
        let (before, next) = (at.checked_sub(1).map(|at| &words[at]), words.get(at + 1));
        let is_set_off = before.is_some_and(|it| it.is("option choice answer"))
            || next.is_some_and(|it| it.is(")"));
        let is_lower = text[word.span.clone()].starts_with(char::is_lowercase);
        let is_word = word.is("a i")
            && next.is_some_and(|it| !it.is_mark() && !it.is("is and or because since"));
        (is_set_off || is_alone || !is_lower && !is_word).then(|| (index, word.clone()))
    };
    words.iter().enumerate().filter_map(label).collect()
}
