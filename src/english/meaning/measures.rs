//! The phrases that speak of numbers and orders. Each gives one alternative for every category
//! that it could be about.

use std::rc::Rc;

use super::rows::count_of;
use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::{Alternative, Term};
use crate::english::items::{Role, Scale};
use crate::english::words::lexicon::STEP;
use crate::english::words::quantity::{self, NumberForm, ONE, Quantity};
use crate::english::words::senses::{Dimension, Way};
use crate::english::words::token::tokens_of;
use crate::english::words::units;

fn one_of(x: &Term, items: impl IntoIterator<Item = crate::ItemId>) -> Option<Term> {
    let each: Vec<_> =
        items.into_iter().map(|it| Term::call("is", [x.clone(), Term::Item(it)])).collect();
    match &each[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(Term::call("or", each)),
    }
}

fn noted(note: &'static str, term: Term) -> Term {
    Term::call("noted", [Term::Symbol(note), term])
}

impl<'s> Clause<'s> {
    fn text(&self, term: &Term) -> Option<&'s str> {
        match (term, term.parts()) {
            (Term::Word(at), _) => Some(&self.word(*at).text),
            (_, ("reversed", [word])) => self.text(word),
            (_, ("last", [])) => Some("latest"),
            (_, (name, [])) => Some(name),
            _ => None,
        }
    }

    pub(super) fn way(&self, term: &Term) -> Option<Way> {
        let text = self.text(term)?;
        let way =
            Way::of(if self.scene.ranking.as_deref() == Some(text) { "better" } else { text })?;
        Some(Way { is_up: way.is_up != (term.parts().0 == "reversed"), ..way })
    }

    /// Each scale that the way can be about, with whether its values rise that way.
    pub(super) fn bearings(
        &self,
        way: Way,
    ) -> impl Iterator<Item = (Alternative, bool, &'s Scale)> {
        let scene = self.scene;
        scene.scales().filter_map(move |(category, scale)| {
            let name = scene.usage.name(category);
            let is_hinted = name.iter().any(|word| way.sense.is_hinted_by(&word.stem));
            let own = way.sense.bearings.iter().find(|it| it.dimension == scale.kind);
            let other =
                way.sense.bearings.iter().find(|it| scale.may_be(it.dimension) && !it.needs_cue);
            let alternative = Alternative::new(category, Term::Nil);
            let (tier, needs_cue, rises) =
                match (own.filter(|it| !it.needs_cue || other.is_none()), other) {
                    (Some(it), _) => {
                        (it.tier - u8::from(is_hinted), it.needs_cue && !is_hinted, it.rises)
                    }
                    (_, Some(it)) if !is_hinted => (it.tier + 3, false, it.rises),
                    _ => (0, false, is_hinted.then_some(true)?),
                };
            let is_mirrored = way.is("right") && scene.conventions.runs_leftwards;
            Some((
                Alternative { tier, needs_cue, ..alternative },
                (rises == way.is_up) != is_mirrored,
                scale,
            ))
        })
    }

    /// The ways that a word may run along a scale. Of ranks and positions, the first may be highest
    /// or lowest.
    fn directions(
        &self,
        word: &Term,
        category: CategoryId,
        is_rising: bool,
        scale: &Scale,
    ) -> Vec<(bool, Option<&'static str>)> {
        let text = self.text(word).unwrap_or_default();
        let merit = self.way(word).filter(|it| it.is("better") || it.is("behind"));
        if let Some(way) = merit.filter(|it| {
            scale.kind == Dimension::Count || it.is("better") && scale.kind != Dimension::Rank
        }) {
            return match self.scene.least_wins(category, way) {
                Some(least_wins) => vec![(is_rising != least_wins, None)],
                None => vec![(true, None), (false, None)],
            };
        }
        let is_numbered = self.sentence.tokens.iter().any(|it| it.is("numbered number"));
        let is_upwards = self.way(word).is_some_and(|it| it.is("higher")) && !is_numbered;
        if is_upwards && self.scene.runs_downwards(category) {
            return vec![(!is_rising, Some("first-highest"))];
        }
        if !matches!(scale.kind, Dimension::Rank | Dimension::Position) || !is_upwards {
            return vec![(is_rising, None)];
        }
        let is_clear = scale.kind == Dimension::Rank
            && (!text.starts_with("high") && !text.starts_with("low")
                || self.scene.implied.contains(&category));
        let [first, last] =
            [(!is_rising, Some("first-highest")), (is_rising, Some("last-highest"))];
        match self.scene.conventions.first_is_highest {
            Some(false) => vec![last],
            None if !is_clear => vec![first, last],
            _ => vec![first],
        }
    }

    fn along(
        &self,
        word: &Term,
        meaning: impl Fn(CategoryId, bool, &Scale) -> Option<Term>,
    ) -> Option<Term> {
        let mut alternatives = Vec::new();
        for (alternative, is_rising, scale) in
            self.bearings(self.way(word)?).filter(|it| !it.2.is_unclear)
        {
            for (is_rising, note) in self.directions(word, alternative.category, is_rising, scale) {
                let term = meaning(alternative.category, is_rising, scale);
                let term =
                    term.map(|term| note.into_iter().fold(term, |term, note| noted(note, term)));
                alternatives.extend(term.map(|term| Alternative { term, ..alternative.clone() }));
            }
        }
        Term::choice(alternatives, true)
    }

    /// One alternative for each scale. Rows and orders come before times, and those before amounts.
    fn on_any_scale(&self, meaning: impl Fn(CategoryId, &Scale) -> Option<Term>) -> Option<Term> {
        let alternatives =
            self.scene.scales().filter(|it| !it.1.is_unclear).filter_map(|(category, scale)| {
                let tier = match scale.kind {
                    Dimension::Position => 0,
                    kind if kind.is_stepped() => 1,
                    kind => 2 + u8::from(!kind.is_time()),
                };
                let is_numbering = scale.written.first().is_some_and(|it| it.number == ONE);
                let needs_cue = tier > 1 && !(tier == 2 && is_numbering);
                Some(Alternative {
                    tier,
                    needs_cue,
                    ..Alternative::new(category, meaning(category, scale)?)
                })
            });
        Term::choice(alternatives.collect(), true)
    }

    pub(super) fn value(&self, amount: &Term) -> Option<Term> {
        let Term::Number(found, unit) = amount else { return None };
        let items = self.scene.valued(**found).into_iter();
        let alternatives = items
            .map(|item| Alternative::new(self.scene.puzzle[item].category(), Term::Item(item)));
        let is_bare = found.unit.is_none() && found.form == NumberForm::Cardinal;
        self.cue(
            &unit.map_or(Term::Nil, Term::Word),
            &Term::choice(alternatives.collect(), is_bare)?,
            false,
        )
    }

    fn amounts(
        &self,
        amount: &Term,
        meaning: impl Fn(CategoryId, &Scale, i128) -> Option<Term>,
    ) -> Option<Term> {
        let Term::Number(found, _) = amount else { return None };
        let scales = self
            .scene
            .scales()
            .filter(|it| !it.1.is_unclear && !self.scene.implied.contains(&it.0));
        let alternatives = scales.filter_map(|(category, scale)| {
            let term = meaning(category, scale, scale.value_of(**found)?)?;
            Some(Alternative {
                needs_cue: scale.kind.is_stepped(),
                ..Alternative::new(category, term)
            })
        });
        Term::choice(alternatives.collect(), true)
    }

    /// "More than $5": the items that are so.
    pub(super) fn bounded(&self, bound: &Term, amount: &Term, x: &Term) -> Option<Term> {
        let comparator = super::spacing::comparator(bound.parts().0)
            .filter(|_| *bound != Term::Symbol("exactly"))?;
        self.amounts(amount, |category, scale, value| {
            let items = self.scene.puzzle[category].items().zip(&scale.values);
            let fits = |own: i128| comparator.holds(own, value);
            one_of(x, items.filter(|it| fits(*it.1) && !scale.counts_back).map(|it| it.0))
        })
    }

    pub(super) fn total(&self, amount: &Term, rows: &Term) -> Option<Term> {
        self.amounts(amount, |category, scale, value| {
            let number =
                self.in_numbers(category, scale, value).filter(|_| !scale.kind.is_time())?;
            Some(Term::call("sum", [Term::Category(category), rows.clone(), number]))
        })
    }

    /// "Third", "the second oldest", "last".
    pub(super) fn rank(&self, way: &Term, place: &Term, x: &Term) -> Option<Term> {
        let (scene, count) = (self.scene, count_of(place)?);
        let nth = |category: CategoryId, is_rising: bool, scale: &Scale| {
            let is_whole =
                scene.puzzle[category].is_one_to_one() || scale.kind <= Dimension::Series;
            let mut order = Some(scale.order()).filter(|_| is_whole)?;
            if is_rising {
                order.reverse();
            }
            one_of(x, scene.item_at(category, *order.get(usize::try_from(count - 1).ok()?)?))
        };
        if *way != Term::Nil {
            // "At least" is no place.
            let is_bound = matches!(way, Term::Word(at) if *at > 0 && self.word(at - 1).is("at") && self.word(*at).is("least most"));
            return self.along(way, nth).filter(|_| !is_bound);
        }
        let is_spelled = matches!(place, Term::Number(found, _) if found.spelled);
        let alternatives = scene.scales().filter_map(|(category, scale)| {
            let is_place = scale.kind.is_stepped() && !scale.written.is_empty();
            let own = scale.written.iter().position(|it| match it.form {
                NumberForm::Date(day) => day == count && !is_spelled,
                _ => is_place && it.number == i128::from(count) * ONE,
            });
            // Of houses 101 to 105, the first is 101.
            let is_sequel = is_spelled
                && scale.kind == Dimension::Position
                && scale.written.iter().all(|it| it.number > 20 * ONE);
            let is_timed = matches!(scale.kind, Dimension::Duration | Dimension::Age);
            let floors = || {
                scene.puzzle[category].items().map(|item| {
                    let found = quantity::read(&tokens_of(scene.puzzle[item].name()));
                    (item, found.and_then(|it| it.0.whole(NumberForm::Ordinal)))
                })
            };
            let term = match own {
                Some(at) => one_of(x, scene.item_at(category, at))?,
                // Above a ground floor, the first is not the lowest.
                None if scale.kind == Dimension::Floor
                    && !is_place
                    && floors().any(|it| it.1.is_some()) =>
                {
                    one_of(x, floors().find(|it| it.1 == Some(count)).map(|it| it.0))?
                }
                None if scale.is_unclear || is_place && !is_sequel => return None,
                None => nth(category, scale.kind == Dimension::Age, scale)
                    .filter(|_| scale.kind <= Dimension::Series || is_timed)?,
            };
            let tier = u8::from(scale.kind != Dimension::Rank) + u8::from(!scale.kind.is_stepped());
            Some(Alternative { tier, needs_cue: is_timed, ..Alternative::new(category, term) })
        });
        Term::choice(alternatives.collect(), true)
    }

    /// "One of the first three".
    pub(super) fn leading(&self, way: &Term, count: &Term, x: &Term) -> Option<Term> {
        let count = usize::try_from(count_of(count)?).ok()?;
        self.along(way, |category, is_rising, scale| {
            let mut order =
                Some(scale.order()).filter(|_| self.scene.puzzle[category].is_one_to_one())?;
            order.drain(..if is_rising { order.len().checked_sub(count)? } else { 0 });
            one_of(
                x,
                order.into_iter().take(count).filter_map(|at| self.scene.item_at(category, at)),
            )
        })
    }

    /// The middle, the ends, or the odd or even places.
    pub(super) fn spot(&self, name: &str, x: &Term) -> Option<Term> {
        self.on_any_scale(|category, scale| {
            let (order, size) = (scale.order(), scale.values.len());
            let number = |at: usize| {
                scale.written.get(order[at]).map_or(at as i128 + 1, |it| it.number / ONE)
            };
            let fits = |&at: &usize| match name {
                "middle" => 2 * at + 1 == size,
                "ends" => at == 0 || at + 1 == size,
                _ => (number(at) % 2 == 1) == (name == "odd"),
            };
            let has_ends =
                !self.scene.puzzle[category].is_circular() || matches!(name, "odd" | "even");
            let places = (0..size).filter(fits).filter(|_| has_ends);
            one_of(x, places.filter_map(|at| self.scene.item_at(category, order[at])))
        })
    }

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
