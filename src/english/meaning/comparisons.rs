//! The phrases that set one row against another: "two years older than", "between A and B".

use std::rc::Rc;

use super::rows::count_of;
use super::scales::noted;
use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::Term;
use crate::english::items::Role;
use crate::english::words::lexicon::STEP;
use crate::english::words::quantity::Quantity;
use crate::english::words::senses::Dimension;
use crate::english::words::units;

impl Clause<'_> {
    pub(super) fn parity(&self, how: &Term, x: &Term, y: &Term) -> Option<Term> {
        self.on_any_scale(|category, _| {
            let same = Term::call("same-parity", [Term::Category(category), x.clone(), y.clone()]);
            Some(if *how == Term::Symbol("same") { same } else { Term::call("not", [same]) })
        })
    }

    /// Whether the noun is one step of some scale: a house, a day, a "stop".
    pub(super) fn is_step(&self, at: usize) -> bool {
        let (scene, word) = (self.scene, self.word(at));
        word.has(STEP)
            || units::is_period(word)
            || scene.row_nouns.contains(&word.stem)
            || scene
                .scales()
                .any(|(it, scale)| scale.kind.is_stepped() && scene.usage.is_name_of(it, word))
    }

    /// The one step of "the day after" and "the house left of".
    pub(super) fn single(&self, word: &Term, just: &Term) -> Option<Term> {
        let at = word
            .words()
            .pop()
            .filter(|&at| self.is_step(at) || *just != Term::Nil && self.familiar(word))?;
        Some(match units::named(&self.word(at).text).filter(|_| *just == Term::Nil) {
            Some(unit) => {
                let one = Quantity { unit: Some(unit), ..Quantity::count(1) };
                Term::call("amount", [Term::Nil, Term::Number(Rc::new(one), Some(at)), Term::Nil])
            }
            None => Term::call("step", [Term::Word(at), just.clone()]),
        })
    }

    /// "The one left of" names one row, and so the next.
    pub(super) fn definite(term: &Term) -> Term {
        match term {
            Term::Symbol("sideways") => Term::Symbol("beside"),
            Term::Symbol("onwards") => Term::Symbol("next"),
            Term::Choice(choice) if !choice.is_open => term.clone(),
            _ => term.map(Self::definite),
        }
    }

    /// The amount of "3 fewer miles", whose unit comes after the comparative.
    pub(super) fn in_units(&self, degree: &Term, nouns: &Term) -> Term {
        let unit =
            nouns.words().first().and_then(|&at| Some((units::named(&self.word(at).text)?, at)));
        match (degree.parts(), unit) {
            (("amount", [bound, Term::Number(found, _), nouns]), Some((unit, at)))
                if found.unit.is_none() =>
            {
                let amount =
                    Term::Number(Rc::new(Quantity { unit: Some(unit), ..**found }), Some(at));
                Term::call("amount", [bound.clone(), amount, nouns.clone()])
            }
            _ => degree.clone(),
        }
    }

    /// The nouns of an amount, and its unit, which may name the category.
    fn with_nouns(&self, degree: &Term, term: Option<Term>) -> Option<Term> {
        match degree.parts() {
            ("amount", [bound, Term::Number(found, unit), nouns]) => {
                let mut term = self.cue(&unit.map_or(Term::Nil, Term::Word), &term?, false)?;
                if let Term::Choice(choice) = &mut term {
                    // "Five years before" is not about years of service for its unit alone.
                    let doubtful =
                        Rc::make_mut(choice).alternatives.iter_mut().filter(|it| it.needs_cue);
                    doubtful.for_each(|it| it.cues = [0; 3]);
                    let named =
                        choice.alternatives.iter().map(|it| it.cues).max().unwrap_or_default();
                    // Nor is it about a scale on which no two items lie so far apart, if another has such.
                    for alternative in &mut Rc::make_mut(choice).alternatives {
                        let Some(scale) = &self.scene.scales[alternative.category.index()] else {
                            continue;
                        };
                        // Ages are in years, though only another list is headed so.
                        if scale.kind == Dimension::Age && !alternative.needs_cue {
                            alternative.cues = named;
                            continue;
                        }
                        let is_gap = |gap| {
                            scale.values.iter().any(|low| scale.values.contains(&(low + gap)))
                        };
                        let is_met = *bound != Term::Nil
                            || scale.convert(found.number, found.unit).is_none_or(is_gap);
                        alternative.tier += 8 * u8::from(!is_met);
                    }
                }
                self.hold(nouns, Role::Aside, &term)
            }
            ("step", [noun, _]) => self.hold(noun, Role::Aside, &term?),
            _ => term,
        }
    }

    pub(super) fn ordered(&self, word: &Term, degree: &Term, x: &Term, y: &Term) -> Option<Term> {
        let way = self.way(word)?;
        let is_place =
            matches!(self.text(word)?, "before" | "after" | "above" | "below" | "behind" | "ahead");
        let degree = match degree.parts() {
            ("step", [_, Term::Nil]) if way.is("right") => {
                Term::call("step", [degree.parts().1[0].clone(), Term::Symbol("beside")])
            }
            _ if *degree != Term::Nil => degree.clone(),
            _ if way.is("right") => Term::Symbol("sideways"),
            _ => Term::Symbol(if is_place { "onwards" } else { "loose" }),
        };
        let term = self.along(word, |category, is_rising, _| {
            let is_round = self.scene.puzzle[category].is_circular() && way.is("right");
            // Of one who faces the centre, the left is clockwise.
            let term = self.ordered_in(category, is_rising != is_round, &degree, x, y)?;
            Some(if is_round { noted("facing", term) } else { term })
        });
        self.with_nouns(&degree, term)
    }

    pub(super) fn ordered_in(
        &self,
        category: CategoryId,
        is_rising: bool,
        degree: &Term,
        x: &Term,
        y: &Term,
    ) -> Option<Term> {
        let spacing = self.spacing(category, degree)?;
        let (high, low) = match spacing.parts().0 {
            "fraction" => (y, x),
            _ if is_rising => (x, y),
            _ => (y, x),
        };
        Some(Term::call("exceeds", [Term::Category(category), high.clone(), low.clone(), spacing]))
    }

    pub(super) fn apart_in(
        &self,
        category: CategoryId,
        degree: &Term,
        x: &Term,
        y: &Term,
    ) -> Option<Term> {
        let spacing = self.spacing(category, degree)?;
        Some(Term::call("spaced", [Term::Category(category), x.clone(), y.clone(), spacing]))
    }

    /// "Two years older or younger than".
    pub(super) fn unsigned(&self, word: &Term, degree: &Term, x: &Term, y: &Term) -> Option<Term> {
        self.with_nouns(
            degree,
            self.along(word, |category, _, _| self.apart_in(category, degree, x, y)),
        )
    }

    pub(super) fn distance(&self, degree: &Term, x: &Term, y: &Term) -> Option<Term> {
        let mut term = self.on_any_scale(|category, _| self.apart_in(category, degree, x, y));
        if let (Some(Term::Choice(choice)), ("amount", [_, Term::Number(found, _), _])) =
            (&mut term, degree.parts())
        {
            // A unit says enough.
            Rc::make_mut(choice)
                .alternatives
                .iter_mut()
                .for_each(|it| it.needs_cue &= found.unit.is_none());
        }
        self.with_nouns(degree, term)
    }

    /// "Two houses between".
    pub(super) fn between(&self, bound: &Term, x: &Term, y: &Term) -> Option<Term> {
        let (name, count) = match bound.parts() {
            ("none", []) => ("exactly", 0),
            ("bare", [count]) => ("exactly", count_of(count)?),
            (name @ ("exactly" | "least" | "most" | "over" | "under"), [count]) => {
                (name, count_of(count)?)
            }
            _ => return None,
        };
        let steps = Term::call("steps", [Term::Symbol(name), Term::count(count.checked_add(1)?)]);
        self.on_any_scale(|category, _| {
            Some(Term::call(
                "spaced",
                [Term::Category(category), x.clone(), y.clone(), steps.clone()],
            ))
        })
    }

    /// "Between A and B".
    pub(super) fn amid(
        &self,
        degree: &Term,
        order: &Term,
        x: &Term,
        [first, second]: [&Term; 2],
    ) -> Option<Term> {
        self.on_any_scale(|category, _| {
            // Round a circle everyone is somewhere between any two.
            let usual = Term::Symbol(if self.scene.puzzle[category].is_circular() {
                "next"
            } else {
                "amid"
            });
            let degree = if *degree == Term::Nil { &usual } else { degree };
            let is_rising = !self.scene.conventions.runs_leftwards;
            let run = |low, high| {
                let steps = [(x, low), (high, x)]
                    .map(|(x, y)| self.ordered_in(category, is_rising, degree, x, y));
                Some(Term::call("and", steps.into_iter().collect::<Option<Vec<_>>>()?))
            };
            let forwards = run(first, second)?;
            Some(if *order == Term::Nil {
                Term::call("or", [forwards, run(second, first)?])
            } else {
                forwards
            })
        })
    }
}
