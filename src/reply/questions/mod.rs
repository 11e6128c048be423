//! Marks the answers that a reply gives to a puzzle's questions.

mod asides;
mod choices;
mod headings;
mod offers;
mod parting;
mod values;

use std::collections::HashSet;

use super::blocks::Sentence;
use super::cues::{Cue, cue};
use super::judgement::marks;
use super::lengths::LONGEST_SENTENCE;
use super::regions::{Region, Role};
use super::words::any;
use super::{AnswerReading, Reader};
use crate::{AnswerSort, Error, Expr, Mark, Options, Reply, Standing, Value};
use offers::{Offer, Offers, Rank, line_of};
use values::{Asked, Given};

impl Reader<'_> {
    /// For each question, whether it is answered rightly; `None` if it is not answered.
    pub(super) fn mark_questions(
        &self,
        reply: &str,
        regions: &[Region],
        options: &Options,
    ) -> Result<Vec<Option<bool>>, Error> {
        let (puzzle, truths) = (self.puzzle, self.puzzle.answers(options)?);
        let asked =
            puzzle.draft().questions.iter().map(|it| Ok(self.asked(it, puzzle.answer_sort(it)?)));
        let asked = asked.collect::<Result<Vec<_>, Error>>()?;
        let Offers { all: mut offers, afterword, .. } = self.offers(reply, regions, &asked);
        let mut each: Vec<Vec<Offer>> = asked.iter().map(|_| Vec::new()).collect();
        if asked.len() == 1 {
            each[0] = offers;
        } else {
            // A reply may be the list and nothing else, or end with it.
            if offers.is_empty() {
                let last = regions.iter().rfind(|region| region.role != Role::Thinking);
                offers.extend(
                    last.map(|it| self.last_paragraph(&reply[it.span.clone()], asked.len())),
                );
            }
            self.deal(offers, &mut each);
        }
        let (mut marked, mut grid) = (Vec::new(), None);
        for ((asked, offers), truth) in asked.iter().zip(each).zip(truths) {
            let (asides, offers) = offers.into_iter().partition(|it| it.rank == Rank::Aside);
            let given = match self.standing(asked, offers, options)? {
                Some(Some(given)) => self.after_all(asked, given, &afterword, options)?,
                Some(None) => None,
                // A grid answers the questions that it settles.
                None => {
                    let grid = grid.get_or_insert_with(|| self.grid(reply, regions));
                    match self.by_grid(asked, grid, options)?.and_then(|it| it.settled().cloned()) {
                        Some(value) => Some(Given::Value(value)),
                        None => self.standing(asked, asides, options)?.flatten(),
                    }
                }
            };
            marked.push(given.map(|given| is_right(&given, &truth, &asked.sort)));
        }
        Ok(marked)
    }

    /// What the reply stands by at its end; `None` if it offers nothing.
    fn standing(
        &self,
        asked: &Asked<'_>,
        offers: Vec<Offer>,
        options: &Options,
    ) -> Result<Option<Option<Given>>, Error> {
        let mut held: Option<(Option<Given>, Rank)> = None;
        for Offer { text, rank, cue, is_beside, .. } in
            offers.into_iter().take_while(|_| self.may_go_on())
        {
            let given = self.read_offer(asked, &text, options)?;
            if given.is_none() && rank < Rank::Declared {
                continue;
            }
            held = Some(match held {
                Some((old, old_rank)) if old.is_some() && cue != Some(Cue::Correction) => {
                    let is_rival = cue == Some(Cue::Rival) && rank < Rank::Declared
                        || is_beside && (rank <= old_rank || old_rank > Rank::Bare)
                        || old_rank == Rank::Tagged && rank >= Rank::Declared
                        || cue == Some(Cue::Rival) && old_rank >= Rank::Told;
                    match given {
                        Some(_) if given != old && is_rival => {
                            (Some(Given::Hedged), old_rank.max(rank))
                        }
                        None if rank < Rank::Tagged && (is_beside || old_rank == Rank::Tagged) => {
                            (old, old_rank)
                        }
                        _ if rank < old_rank
                            && (rank == Rank::Bare || old_rank == Rank::Tagged) =>
                        {
                            (old, old_rank)
                        }
                        _ => (given, rank),
                    }
                }
                _ => (given, rank),
            });
        }
        Ok(held.map(|(given, _)| given))
    }

    /// An answer that names items of several categories is held against the grid that it makes.
    fn read_offer(
        &self,
        asked: &Asked<'_>,
        text: &str,
        options: &Options,
    ) -> Result<Option<Given>, Error> {
        let given = self.given(asked, text);
        let is_of_items = matches!(asked.sort, AnswerSort::Item(_) | AnswerSort::Items(_));
        let is_bare = || text.len() <= LONGEST_SENTENCE && self.is_bare(asked, text);
        if given.is_some() && (!is_of_items || is_bare()) || !self.names_several(text) {
            return Ok(given);
        }
        let Some(drawn) = self.by_grid(asked, &self.grid_in(text), options)? else {
            return Ok(given);
        };
        Ok(match (drawn.settled(), given) {
            (Some(value), _) => Some(Given::Value(value.clone())),
            (_, Some(Given::Value(value))) if rules_out(&drawn, &value) => Some(Given::Hedged),
            (_, given) => given,
        })
    }

    /// What a plain question comes to on the filled cells alone, with no help from the clues.
    fn by_grid(
        &self,
        asked: &Asked<'_>,
        grid: &AnswerReading,
        options: &Options,
    ) -> Result<Option<Reply>, Error> {
        let cells = grid.form.map(|_| marks(self.puzzle, &grid.answer));
        cells.map_or(Ok(None), |cells| self.by_marks(asked, cells, options))
    }

    fn by_marks(
        &self,
        asked: &Asked<'_>,
        marks: Vec<Mark>,
        options: &Options,
    ) -> Result<Option<Reply>, Error> {
        let definitions = &self.puzzle.draft().definitions;
        let is_modal = |term: &Expr| {
            term.speaks_of_all() || definitions.iter().any(|it| it.body.speaks_of_all())
        };
        let term = asked.question.lone_term().filter(|term| !is_modal(term));
        let cells = options.clone().clues([]).given(marks);
        match term.map(|term| self.puzzle.answer(term, &cells)).transpose() {
            Err(Error::Invalid(_)) => Ok(None),
            other => other,
        }
    }

    fn last_paragraph(&self, text: &str, count: usize) -> Offer {
        let mut blocks = Vec::new();
        self.add_prose(text, 0, &mut blocks);
        let sentences: Vec<_> = blocks.iter().filter_map(|block| block.sentence()).collect();
        let start_of =
            |all: &[&Sentence]| all.iter().rposition(|it| it.starts_paragraph).unwrap_or(0);
        let (before, last) = sentences.split_at(start_of(&sentences));
        // Steps under "Explanation:" do not replace the bare numbered answers just before it.
        let is_bare = |it: &&Sentence| it.number.is_some() && it.words.len() <= 3;
        let is_plain_heading = |it: &&Sentence| {
            it.heads()
                && any(&it.words, "explanation reasoning")
                && cue(&it.words) != Some(Cue::Correction)
        };
        let explains = last.first().is_some_and(is_plain_heading)
            && before.last().is_some_and(|it| is_bare(it) && it.number == Some(count.to_string()))
            && !last.iter().any(is_bare);
        let answers = if explains { &before[start_of(before)..] } else { last };
        let text = answers.iter().map(|it| line_of(it)).collect();
        Offer { text, rank: Rank::Bare, number: None, cue: None, is_beside: false }
    }

    /// Gives each question its own offers, from lists of all the answers and from single ones.
    fn deal(&self, offers: Vec<Offer>, each: &mut [Vec<Offer>]) {
        let mut singles = Vec::new();
        for offer in offers.into_iter().take_while(|_| self.may_go_on()) {
            let parts = match offer.number {
                Some(number) => vec![(number, offer.text.clone())],
                None => self.parts(&offer.text, each.len()),
            };
            if parts.is_empty() {
                singles.push(offer);
                continue;
            }
            singles.clear();
            let mut seen = HashSet::new();
            for (number, text) in parts {
                // Two answers under one number are offered side by side.
                let is_beside = offer.is_beside && offer.number.is_none() || seen.contains(&number);
                let cue = offer.cue.filter(|it| {
                    !seen.contains(&number) && (offer.number.is_none() || *it != Cue::Rival)
                });
                seen.insert(number);
                let own = each.get_mut(number.wrapping_sub(1));
                own.into_iter().for_each(|own| {
                    own.push(Offer { text: text.clone(), cue, is_beside, ..offer })
                });
            }
        }
        let best = singles.iter().map(|offer| offer.rank).max();
        singles.retain(|offer| Some(offer.rank) == best);
        if singles.len() == each.len() {
            for (own, offer) in each.iter_mut().zip(singles) {
                own.push(Offer { cue: None, is_beside: false, ..offer });
            }
        }
    }

    /// The answers in a list, each with the number of its question: on numbered lines, or else in
    /// order, if there are just as many as questions.
    fn parts(&self, text: &str, count: usize) -> Vec<(usize, String)> {
        let mut blocks = Vec::new();
        self.add_prose(text, 0, &mut blocks);
        let plain: String =
            blocks.iter().filter_map(|block| block.sentence()).map(line_of).collect();
        let by = |text: &str, marks: &[char]| -> Vec<String> {
            let text = text.trim().trim_start_matches('[').trim_end_matches([']', '.']);
            let parts = text.split(marks).map(|part| part.trim().trim_start_matches("and "));
            parts
                .take_while(|_| self.may_go_on())
                .filter(|part| !part.is_empty())
                .map(Into::into)
                .collect()
        };
        let lines: Vec<_> =
            text.lines().filter(|line| !line.trim().is_empty()).map(Into::into).collect();
        let splits = [
            lines,
            by(&plain, &['\n']),
            by(&plain, &['\n', ';']),
            by(&plain, &['\n', ';', ',']),
            by(&plain, &[' ', ',']),
        ];
        let numbered = |parts: &Vec<String>| -> Vec<_> {
            parts.iter().take_while(|_| self.may_go_on()).filter_map(|it| numbered(it)).collect()
        };
        let most =
            splits.iter().rev().skip(1).map(numbered).max_by_key(|found| found.len().min(count));
        let in_order = splits.iter().find(|parts| parts.len() == count);
        match (most.filter(|found| !found.is_empty()), in_order) {
            (Some(found), _) => found,
            (None, Some(parts)) => (1..).zip(parts.iter().cloned()).collect(),
            (None, None) => Vec::new(),
        }
    }
}

/// The number and the rest of "2. Amy", "(2) Amy" or "Q2: Amy".
fn numbered(line: &str) -> Option<(usize, String)> {
    let line = line.trim().trim_start_matches(['(', '*', '#', '-', ' ']);
    let (word, line) = line.split_at(line.find(|letter: char| letter.is_ascii_digit())?);
    let (digits, rest) = line.split_at(line.find(|letter: char| !letter.is_ascii_digit())?);
    let word = word.trim_end_matches([' ', '_']).to_lowercase();
    let rest = rest
        .trim_start_matches('*')
        .strip_prefix(['.', ')', ':'])?
        .trim_start_matches('*')
        .strip_prefix(' ')?;
    // A question that is repeated before its answer is no part of it.
    let answer = rest.rsplit_once("? ").map_or(rest, |(_, answer)| answer);
    ["", "q", "a", "question", "answer"]
        .contains(&word.as_str())
        .then_some((digits.parse().ok()?, answer.into()))
}

/// Whether the value is surely none of those that the question may have.
fn rules_out(drawn: &Reply, value: &Value) -> bool {
    drawn.witness(value).is_none() && !drawn.has_more
}

fn is_right(given: &Given, truth: &Reply, sort: &AnswerSort) -> bool {
    match (given, truth.standing) {
        (Given::Value(Value::Nothing), Standing::Settled) if *sort == AnswerSort::Number => {
            truth.witness(&Value::Nothing).or(truth.witness(&Value::Number(0.into()))).is_some()
        }
        (Given::Value(value), Standing::Settled | Standing::SeveralRight) => {
            truth.witness(value).is_some()
        }
        (Given::Value(Value::Nothing), Standing::NoChoiceRight)
        | (Given::Unknown, Standing::Open)
        | (Given::Impossible, Standing::Impossible) => true,
        _ => false,
    }
}
