//! Settles the sentences with several readings, where the rest of the text or the caller allows.

use super::assemble::{Entry, Gathered};
use crate::english::meaning::{Meaning, Said};
use crate::english::reading::{Note, NoteKind};
use crate::{ClueDraft, ClueHead, Error, Options, Status};

/// Whole readings of the text that are tried.
const MOST_TRIED: usize = 256;

/// Each way to take one reading of every doubtful sentence, where like words name like items.
fn combinations<'m>(doubts: &[&'m [Meaning]]) -> Option<Vec<Vec<&'m Meaning>>> {
    doubts.iter().try_fold(vec![Vec::new()], |ways: Vec<Vec<&Meaning>>, readings| {
        let longer = ways.iter().flat_map(|way| {
            let clashes = |new: &Meaning| {
                let mut taken = way.iter().flat_map(|meaning| &meaning.rivals);
                taken.any(|(words, item)| {
                    new.rivals.iter().any(|it| it.0 == *words && it.1 != *item)
                })
            };
            readings.iter().filter(move |it| !clashes(it)).map(move |it| [&way[..], &[it]].concat())
        });
        Some(longer.collect::<Vec<_>>()).filter(|ways| ways.len() <= MOST_TRIED)
    })
}

impl Gathered<'_> {
    /// Says why no guess was made, if one was asked for and failed.
    pub(super) fn settle_doubts(&mut self, may_guess: bool) -> Result<Option<&'static str>, Error> {
        self.follow_other_comparisons();
        let differ_in_items = |readings: &[Meaning]| {
            (1..readings.len())
                .all(|at| readings[..at].iter().all(|it| it.rivals != readings[at].rivals))
        };
        let doubts = self.doubts();
        match may_guess {
            _ if doubts.is_empty() => Ok(None),
            true => self.try_each(false),
            false if self.faults.is_empty() && doubts.into_iter().all(differ_in_items) => {
                if !self.try_any()? {
                    self.try_each(true)?;
                }
                Ok(None)
            }
            false => Ok(None),
        }
    }

    fn doubts(&self) -> Vec<&[Meaning]> {
        let sentences = self.entries.iter().flat_map(|entry| &entry.sentences);
        sentences.map(|(_, readings)| &readings[..]).filter(|it| it.len() > 1).collect()
    }

    /// Settles a comparison that could be along several scales, where the others use just one.
    fn follow_other_comparisons(&mut self) {
        let clear = self.entries.iter().flat_map(|it| &it.sentences).filter(|it| it.1.len() == 1);
        let mut usual: Vec<_> = clear.flat_map(|it| it.1[0].compared.clone()).collect();
        // Where rows share a day, "before" may go by the day and then by the hour.
        usual.retain(|&scale| self.scene.puzzle[scale].is_one_to_one());
        for readings in doubts_in(&mut self.entries) {
            let is_usual = |it: &&Meaning| it.compared.iter().all(|it| usual.contains(it));
            if let [only] = readings.iter().filter(is_usual).collect::<Vec<_>>()[..]
                && let Some(&scale) = only.compared.first()
            {
                let note = format!(
                    "it compares by {}, as the other clues do",
                    self.scene.puzzle[scale].name()
                );
                *readings = vec![only.clone()];
                readings[0].notes.push(Note::assumed(note));
            }
        }
    }

    /// Takes the readings that hold, if there is one solution even where any reading will do. If
    /// only the questions are then settled, it lets any reading do.
    fn try_any(&mut self) -> Result<bool, Error> {
        let fact = |meaning: &Meaning| match &meaning.said[..] {
            [Said::Fact(statement)] => Some(statement.clone()),
            _ => None,
        };
        let mut loose = self.entries.clone();
        for readings in doubts_in(&mut loose) {
            let each: Option<Vec<_>> = readings.iter().map(fact).collect();
            let Some(any) = each.and_then(|each| each.into_iter().reduce(|a, b| a | b)) else {
                return Ok(false);
            };
            readings.truncate(1);
            readings[0].said = vec![Said::Fact(any)];
            readings[0].notes =
                vec![Note::assumed("a name stands in two lists, and may be either")];
        }
        let Ok(puzzle) = self.draft(&loose).0.build() else { return Ok(false) };
        let options = Options::from(self.limits.clone());
        if self.verdicts.is_some() {
            return Ok(false);
        }
        if puzzle.solve(&options)?.status != Status::Unique {
            let is_settled = self.are_answers_settled(&puzzle, &options)?;
            if is_settled {
                self.entries = loose;
            }
            return Ok(is_settled);
        }
        let holds = |meaning: &Meaning| {
            let head = ClueHead::Plain(puzzle.next_label().into());
            let trial = puzzle.with_clue(ClueDraft::new(head, fact(meaning)?)).ok()?;
            trial.solve(&options).ok()?.solution
        };
        let mut entries = self.entries.clone();
        for readings in doubts_in(&mut entries) {
            let Some(mut chosen) = readings.iter().find(|it| holds(it).is_some()).cloned() else {
                return Ok(false);
            };
            let text = format!(
                "of {} readings, `{}` fits the one solution",
                readings.len(),
                chosen.to_text()
            );
            chosen.notes.insert(0, Note::assumed(text));
            *readings = vec![chosen];
        }
        self.entries = entries;
        Ok(true)
    }

    /// Takes the readings that give the puzzle its one solution, or says why it cannot. If
    /// `must_follow`, no other readings may give any solution but that one.
    fn try_each(&mut self, must_follow: bool) -> Result<Option<&'static str>, Error> {
        let Some(ways) = combinations(&self.doubts()) else {
            return Ok(Some("there are too many readings to try"));
        };
        let mut unique = Vec::new();
        for way in ways {
            let mut entries = self.entries.clone();
            for (readings, chosen) in doubts_in(&mut entries).zip(way) {
                let text = format!(
                    "of {} readings, `{}` gives the one solution",
                    readings.len(),
                    chosen.to_text()
                );
                *readings = vec![chosen.clone()];
                readings[0].notes.insert(
                    0,
                    Note {
                        kind: if must_follow { NoteKind::Assumed } else { NoteKind::Chosen },
                        text,
                    },
                );
            }
            let Ok(puzzle) = self.draft(&entries).0.build() else { continue };
            let outcome = puzzle.solve(&Options::from(self.limits.clone()))?;
            outcome.stopped.map_or(Ok(()), |reason| Err(Error::Stopped(reason)))?;
            match outcome.solution {
                Some(solution) if outcome.status == Status::Unique => {
                    let items = puzzle.categories().iter().flat_map(|category| category.items());
                    unique.push((
                        items
                            .map(|item| solution.rows_of(item).collect::<Vec<_>>())
                            .collect::<Vec<_>>(),
                        entries,
                    ));
                }
                Some(_) if must_follow => return Ok(Some("some reading gives several solutions")),
                _ => {}
            }
        }
        let agree = unique.iter().all(|(rows, _)| *rows == unique[0].0);
        Ok(match unique.into_iter().next() {
            Some((_, entries)) if agree => {
                self.entries = entries;
                None
            }
            Some(_) => Some("more than one reading gives a unique solution"),
            None => Some("no reading gives a unique solution"),
        })
    }
}

fn doubts_in(entries: &mut [Entry]) -> impl Iterator<Item = &mut Vec<Meaning>> {
    let sentences = entries.iter_mut().flat_map(|entry| &mut entry.sentences);
    sentences.map(|(_, readings)| readings).filter(|readings| readings.len() > 1)
}
