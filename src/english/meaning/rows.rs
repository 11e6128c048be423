//! The phrases that name rows, groups of rows, and the category that a question asks for.

use std::rc::Rc;

use super::terminals::Clause;
use crate::english::grammar::{Alternative, Term};
use crate::english::items::{Role, is_person_noun};
use crate::english::words::lexicon::*;
use crate::english::words::quantity::NumberForm;
use crate::english::words::senses::{Dimension, Sense};
use crate::english::words::token::Token;
use crate::{Category, CategoryId, ItemId};

pub(super) fn count_of(term: &Term) -> Option<i64> {
    let Term::Number(found, _) = term else { return None };
    found.whole(NumberForm::Cardinal).or(found.whole(NumberForm::Ordinal))
}

impl Clause<'_> {
    fn is_known_noun(&self, at: usize) -> bool {
        let word = self.word(at);
        let is_common =
            word.marks.any("npa") || word.has(PERSON | HOLDER | PLAIN | STEP | TITLE | DOING);
        is_common && !word.has(CONTRARY)
            || self.scene.usage.is_familiar(word, self.sentence.clue)
            || self.stray(at, None)
    }

    /// The noun of "the *diner* who…". What follows it says which row is meant.
    pub(super) fn head(&self, words: &Term) -> Option<Term> {
        let places = words.words();
        let last = self.word(*places.last()?);
        let is_noun = !last.is_past()
            || last.marks.any("n") && (places.len() == 1 || !last.has(DOING | HOLDING));
        (is_noun && places.iter().all(|&at| self.is_known_noun(at))).then(|| words.clone())
    }

    /// The row that fits a description, which is an item if it names only that.
    pub(super) fn the(description: &Term) -> Term {
        if let Term::Function(body) = description
            && let ("is", [Term::Bound(0), row]) = body.parts()
            && !row.is_open_past(0)
        {
            return row.clone();
        }
        Term::call("the", [description.clone()])
    }

    /// The rows whose first names show this sex. Nothing, if the names show that both sexes are
    /// there but not who is which; and no list, if they do not show that.
    fn of_sex(&self, sex: Class, is_title: bool, row: &Term) -> Option<Option<Vec<ItemId>>> {
        let scene = self.scene;
        let is_surname = row.any(&mut |term| {
            matches!(term, Term::Item(item) if scene.usage.name(scene.puzzle[*item].category()).iter().any(|it| it.is("last surname surnames family")))
        });
        if is_title && !is_surname || !is_title && scene.usage.has_two_people() {
            return Some(None);
        }
        for category in scene.puzzle.categories().iter().filter(|it| scene.usage.is_people(it.id()))
        {
            let sexes: Vec<_> = category.items().map(|item| scene.sex_of(item)).collect();
            if sexes.contains(&Some(MALE)) && sexes.contains(&Some(FEMALE)) {
                let members = category.items().zip(&sexes).filter(|it| *it.1 == Some(sex));
                return (!sexes.contains(&None)).then(|| Some(members.map(|it| it.0).collect()));
            }
        }
        Some(None)
    }

    /// Whether the noun is for only some of the rows, as "boy" is among boys and girls.
    pub(super) fn is_one_sex(&self, word: &Token) -> bool {
        let sex = word.class & (MALE | FEMALE);
        sex != 0 && !word.has(TITLE) && self.of_sex(sex, false, &Term::Nil) != Some(None)
    }

    /// That the row is a man or a woman, where the first names show it.
    pub(super) fn sexed(&self, at: usize, row: &Term) -> Option<Term> {
        let word = self.word(at);
        (self.is_one_sex(word) && self.scene.group(word).is_none()).then_some(())?;
        let members = self.of_sex(word.class & (MALE | FEMALE), false, row)??;
        let within = Self::member(&Term::call("list", members.into_iter().map(Term::Item)), row)?;
        Some(Term::call("noted", [Term::Symbol("sexes"), within]))
    }

    /// The row, which its nouns may put in a group: "the *woman* who…", "*Mr.* Green".
    pub(super) fn typed(&self, words: &Term, row: &Term) -> Option<Term> {
        let mut row = row.clone();
        for at in words.words() {
            let word = self.word(at);
            let members = match (self.scene.group(word), word.class & (MALE | FEMALE)) {
                (Some(group), _) => {
                    let alike = self.scene.groups.iter().filter(|it| {
                        it.noun.last().map(|it| &it.stem) == group.noun.last().map(|it| &it.stem)
                    });
                    Some(alike.flat_map(|it| it.members.clone()).collect())
                }
                (None, 0) => None,
                (None, sex) => self
                    .of_sex(sex, word.has(TITLE), &row)
                    .or_else(|| self.stray(at, None).then_some(None))?,
            };
            if let Some(members) = members {
                let members = Term::call("list", Vec::into_iter(members).map(Term::Item));
                let mut within = Self::member(&members, &Term::Bound(0))?;
                if self.scene.group(word).is_none() {
                    within = Term::call("noted", [Term::Symbol("sexes"), within]);
                }
                row = Term::call("given", [row, Term::Function(Rc::new(within))]);
            }
        }
        Some(row)
    }

    /// That no one has the item that they are named after, as Mr. White has no white tie.
    pub(super) fn unlike_names(&self, words: &Term) -> Option<Term> {
        let (puzzle, usage) = (&self.scene.puzzle, &self.scene.usage);
        let items = || puzzle.categories().iter().flat_map(|it| it.items());
        let last = |item: ItemId| puzzle[item].name().rsplit(' ').next().map(str::to_lowercase);
        let (people, things): (Vec<_>, Vec<_>) = items()
            .partition(|&it| usage.is_person_item(it) && !usage.is_job(usage.category_of(it)));
        let pairs = people.iter().flat_map(|&person| {
            things.iter().filter(move |&&it| last(it) == last(person)).map(move |&it| [person, it])
        });
        let pairs: Vec<_> = pairs.collect();
        let category = usage.category_of(pairs.first()?[1]);
        let is_own = |at: usize| {
            usage.accounts_for(
                category,
                self.word(at),
                if self.word(at).marks.any("v") { Role::Verb } else { Role::Thing },
                self.sentence.clue,
                false,
            )
        };
        let is_clear = pairs.iter().all(|it| usage.category_of(it[1]) == category)
            && words.words().into_iter().all(is_own);
        let each =
            pairs.iter().map(|pair| Term::call("not", [Term::call("is", pair.map(Term::Item))]));
        is_clear.then(|| Term::call("and", each))
    }

    /// An item that several rows may have, and so one that can be counted.
    pub(super) fn shared(&self, item: &Term) -> Option<Term> {
        let is_shared =
            item.any(&mut |it| matches!(it, Term::Item(item) if !self.scene.names_row(*item)));
        self.close(item, false).filter(|_| is_shared)
    }

    pub(super) fn is_someone(&self, at: usize) -> bool {
        let is_named = self
            .sentence
            .firm_at(at)
            .is_some_and(|it| self.scene.usage.is_person_item(it.items[0]));
        is_named
            || is_person_noun(self.word(at)) && self.word(at).is_plain()
            || self.word(at).is("who")
    }

    /// What stands after a verb with whole rows on both sides. It joins them into one row only
    /// if one side is things, as in "the tie was bought by the man in red".
    pub(super) fn given_by(&self, verb: &Term, term: &Term) -> Option<Term> {
        let (usage, places) = (&self.scene.usage, verb.words());
        let is_plain = |word: &Token| {
            word.has(HOLDING) && !word.is("like love likes loves liked loved")
                || word.has(DOING) && usage.is_familiar(word, self.sentence.clue)
        };
        // "A tie from an uncle" is a thing.
        let is_giver = |at: usize| (0..at).rev().take(2).any(|it| self.word(it).is("from"));
        let is_someone = |at| self.is_someone(at) && !is_giver(at);
        let at = *places.first()?;
        let are_things =
            !(0..at).any(is_someone) || !(at..self.sentence.tokens.len()).any(is_someone);
        (are_things && places.iter().all(|&at| is_plain(self.word(at)))).then(|| term.clone())
    }

    /// The test that a row is one of these.
    pub(super) fn within(rows: &Term) -> Option<Term> {
        match rows.parts() {
            ("among", [Term::Symbol("everyone"), test]) => Some(test.clone()),
            _ => Self::member(rows, &Term::Bound(0)).map(|test| Term::Function(Rc::new(test))),
        }
    }

    pub(super) fn member(rows: &Term, x: &Term) -> Option<Term> {
        let ("list", members) = rows.parts() else { return None };
        Some(Term::call(
            "or",
            members.iter().map(|member| Term::call("is", [x.clone(), member.clone()])),
        ))
    }

    /// "Amy's pet" is of Amy's row, but "Amy's sister" is someone else.
    pub(super) fn owned(&self, row: &Term, words: &Term) -> Option<Term> {
        let (usage, places) = (&self.scene.usage, words.words());
        for &at in &places {
            let word = self.word(at);
            let is_person = is_person_noun(word) && Some(&at) == places.last() || word.has(KIN);
            let is_own = match () {
                () if usage.is_label(word) && (!word.has(PERSON) || usage.has_two_people()) => true,
                () if is_person => word.has(HOLDER) || word.has(SERVED) && usage.has_two_people(),
                () if word.marks.any("q") && !word.has(STEP | PLAIN) => {
                    usage.is_familiar(word, self.sentence.clue)
                }
                () => self.is_known_noun(at) && (!word.is_past() || word.marks.any("n")),
            };
            (is_own || self.stray(at, None)).then_some(())?;
        }
        Some(if places.is_empty() {
            row.clone()
        } else {
            Term::call("cued", [row.clone(), words.clone()])
        })
    }

    /// "The house of the Dane" and "the owner of the green house".
    pub(super) fn is_part_of(&self, head: &Term, row: &Term) -> bool {
        let Some(at) = head.words().pop() else { return false };
        let mut nouns =
            self.sentence.tokens[at + 2..].iter().skip(1).take_while(|it| it.is_plain()).take(2);
        let is_person = nouns.any(|word| word.has(PERSON | HOLDER))
            || row.any(
                &mut |it| matches!(it, Term::Item(item) if self.scene.usage.is_person_item(*item)),
            );
        let word = self.word(at);
        word.has(STEP)
            || word.has(HOLDER) && !is_person
            || self.scene.usage.is_label(word) && !is_person_noun(word)
    }

    pub(super) fn about(&self, row: &Term, predicate: &Term) -> Option<Term> {
        let parts = match row.parts() {
            ("cued", [row, words]) => [row.clone(), self.cue(words, predicate, true)?],
            _ => [row.clone(), predicate.clone()],
        };
        Some(Term::call("about", parts))
    }

    fn size(&self, rows: &Term) -> Option<i64> {
        match rows.parts() {
            ("everyone", _) => Some(self.scene.puzzle.row_count() as i64),
            ("list", members) => Some(members.len() as i64),
            ("among", [_, test]) => {
                let mut size = None;
                test.any(&mut |it| {
                    let Term::Item(item) = it else { return false };
                    let rows = self.scene.puzzle[*item].rows();
                    size = (rows.min == rows.max).then_some(rows.max as i64);
                    true
                });
                size
            }
            _ => None,
        }
    }

    /// The rows, if there are as many as is said.
    pub(super) fn sized(&self, count: &Term, rows: &Term) -> Option<Term> {
        (*count == Term::Nil || count_of(count) == self.size(rows)).then(|| rows.clone())
    }

    /// "The four guests are A, B, C and D".
    pub(super) fn all_rows(&self, count: &Term, words: &Term, rows: &Term) -> Option<Term> {
        self.head(words)?;
        self.sized(count, rows)?;
        let group = words.words().into_iter().find_map(|at| self.scene.group(self.word(at)));
        let size = group.map_or(self.scene.puzzle.row_count(), |group| group.members.len());
        (count_of(count)? == size as i64).then_some(())?;
        let rows =
            rows.try_map(|row| group.map_or(Some(row.clone()), |_| self.typed(words, row)))?;
        Some(Term::call("distinct", [rows]))
    }

    /// "… are three different people". Two islanders who "are different" are of different kinds.
    pub(super) fn different(&self, count: &Term, words: &Term, rows: &Term) -> Option<Term> {
        let places = words.words();
        let repeats = |category: &&Category| !category.is_one_to_one();
        let mut shared = self.scene.puzzle.categories().iter().filter(repeats);
        if places.is_empty() && *count == Term::Nil && !self.scene.honesty.is_empty() {
            let differ = Term::call(
                "not",
                [self.close(&self.alike(&Term::Bound(1), &Term::Bound(0), false)?, false)?],
            );
            let differ = Term::Function(Rc::new(Term::Function(Rc::new(differ))));
            return Some(Term::call("pairwise", [rows.clone(), differ]));
        }
        let names_shared = |category: &Category| {
            places.iter().any(|&at| {
                self.scene.usage.is_name_of(category.id(), self.word(at))
                    || self.word(at).has(PLAIN) && !self.scene.honesty.is_empty()
            })
        };
        (!shared.any(names_shared) && (places.is_empty() || self.head(words).is_some()))
            .then_some(())?;
        Some(Term::call("distinct", [rows.clone(), count.clone()]))
    }

    /// "Is the same person as". Where rows may share an item, a bare "the same as" means that.
    pub(super) fn identical(&self, word: &Term, x: &Term, y: &Term) -> Option<Term> {
        match word.words().first().map(|&at| self.word(at)) {
            None if !self.scene.honesty.is_empty() => self.close(&self.alike(x, y, false)?, false),
            Some(word) if !word.has(PERSON) && !self.scene.row_nouns.contains(&word.stem) => None,
            _ => Some(Term::call("is", [x.clone(), y.clone()])),
        }
    }

    /// That two rows have the same item, in a category whose items repeat or that the words name.
    pub(super) fn alike(&self, x: &Term, y: &Term, may_be_named: bool) -> Option<Term> {
        let scene = self.scene;
        let categories = scene.puzzle.categories().iter().filter(|category| {
            !category.is_several()
                && scene.selected.is_none_or(|it| scene.puzzle[it].category() != category.id())
        });
        let alternatives = categories.filter_map(|category| {
            let needs_cue = category.items().all(|item| scene.names_row(item));
            let term = match needs_cue {
                true => Term::call("is", [x.clone(), y.clone()]),
                false => Term::call("same", [Term::Category(category.id()), x.clone(), y.clone()]),
            };
            (may_be_named || !needs_cue)
                .then(|| Alternative { needs_cue, ..Alternative::new(category.id(), term) })
        });
        Term::choice(alternatives.collect(), true)
    }

    /// "Is chosen", or any verb of the story, where some rows are in and some are out.
    pub(super) fn selected(&self, words: &Term, x: &Term) -> Option<Term> {
        let (item, places) = (self.scene.selected?, words.words());
        let fits = |&at: &usize| {
            let word = self.word(at);
            let mut known = self.scene.choosing.iter().flat_map(Token::roots);
            let is_told = known.any(|known| word.roots().any(|root| root == known));
            if self.scene.is_whodunit {
                is_told
            } else {
                word.has(SELECTING) || is_told && !word.has(CONTRARY)
            }
        };
        (!places.is_empty() && places.iter().all(fits))
            .then(|| Term::call("is", [x.clone(), Term::Item(item)]))
    }

    /// Whether the clues give the category, and no other, by the verb among these words.
    fn is_tied_by_verb(&self, category: CategoryId, words: &Term) -> bool {
        let (usage, clue) = (&self.scene.usage, self.sentence.clue);
        words.words().into_iter().map(|at| self.word(at)).any(|word| {
            let all = self.scene.puzzle.categories().iter().map(Category::id);
            let tied = all.filter(|&it| usage.cues(it, word, clue)[2] && !usage.is_people(it));
            word.may_be_verb() && !word.has(HOLDING) && tied.eq([category])
        })
    }

    /// The category that a question's words name. With no words it asks who.
    pub(super) fn asked(&self, words: &Term) -> Option<Term> {
        let (usage, puzzle) = (&self.scene.usage, &self.scene.puzzle);
        let all =
            puzzle.categories().iter().map(|it| Alternative::new(it.id(), Term::Category(it.id())));
        let is_anyone = |&at: &usize| {
            let word = self.word(at);
            word.is("person people")
                || word.is("family couple")
                    && !usage.is_label(word)
                    && self.scene.people().count() == 1
        };
        if !words.words().iter().all(is_anyone) {
            let (places, tokens) = (words.words(), &self.sentence.tokens);
            let others: Vec<_> = all.clone().filter(|it| !usage.is_people(it.category)).collect();
            if let [only] = &others[..]
                && places.iter().all(|&at| self.word(at).has(HOLDING))
            {
                return Some(only.term.clone());
            }
            // In "what size is Amy's house", it is the size that is asked for.
            let noun = places
                .iter()
                .take_while(|&&at| {
                    self.word(at).is_plain()
                        && tokens[..at]
                            .iter()
                            .rfind(|it| !it.is_plain())
                            .is_some_and(|it| it.is("what which"))
                })
                .last();
            let noun = noun.map(|&at| self.word(at)).filter(|it| !it.has(PLAIN));
            let is_asked = |it: &Alternative| {
                let thing = usage
                    .coloured(it.category)
                    .last()
                    .filter(|_| tokens.iter().any(|it| it.is("is was")));
                let is_spoken_of = |thing: &Token| {
                    tokens.iter().any(|it| it.stem == thing.stem)
                        || self.sentence.mentions.iter().any(|it| {
                            usage.cues(usage.category_of(it.items[0]), thing, self.sentence.clue)
                                [..2]
                                != [false; 2]
                        })
                };
                let is_deed =
                    tokens.windows(2).any(|it| it[0].is("what") && it[1].is("do does did"));
                !(is_deed && usage.is_people(it.category) && !usage.is_job(it.category))
                    && thing.is_none_or(is_spoken_of)
                    && noun.is_none_or(|noun| {
                        usage.cues(it.category, noun, self.sentence.clue)[..2] != [false; 2]
                    })
            };
            let named = all.filter(is_asked).map(|it| Alternative {
                needs_cue: !self.is_tied_by_verb(it.category, words) || noun.is_some(),
                ..it
            });
            return self
                .close(&self.cue(words, &Term::choice(named.collect(), false)?, false)?, false)
                .filter(|_| {
                    words
                        .words()
                        .into_iter()
                        .all(|at| self.word(at).has(HOLDING | RESERVED) || self.is_known_noun(at))
                });
        }
        let is_name =
            |it: &Alternative| matches!(usage.name(it.category), [word] if word.is("name names"));
        // "Who married Clara?" asks for the other of her row.
        let is_other = |it: &Alternative| {
            let [only] = &self.sentence.mentions[..] else { return true };
            !usage.has_two_people()
                || usage.category_of(only.items[0]) != it.category
                || self.sentence.tokens.iter().any(|it| it.has(COMPARATIVE | LIMITING | RELATING))
        };
        let mut people = all.clone().filter(is_other);
        let people =
            people.clone().find(is_name).or_else(|| people.find(|it| usage.is_people(it.category)));
        let mut plain = all.filter(|it| self.scene.scales[it.category.index()].is_none());
        let is_sole = plain.clone().count() == 1;
        Some(people.or_else(|| plain.find(|it| is_sole || it.category.index() == 0))?.term)
    }

    /// The category of "where", "when" and "how old". With no way, it is that of "where from".
    pub(super) fn placed(&self, way: &Term, words: &Term) -> Option<Term> {
        let (scene, is_where) = (self.scene, matches!(way, Term::Symbol("left") | Term::Nil));
        let along = self.way(if is_where { &Term::Symbol("before") } else { way })?;
        let scales = self.bearings(along).filter(|(it, _, scale)| {
            let is_hinted = |sense: &Sense| {
                scene.usage.name(it.category).iter().any(|word| sense.is_hinted_by(&word.stem))
            };
            match way {
                Term::Nil => false,
                // "How tall" asks for a height, and not for a floor, a distance or a place among the tall.
                Term::Word(_) => {
                    scale.kind > Dimension::Series
                        && !scene.implied.contains(&it.category)
                        && (is_hinted(along.sense) || !LEXICON.senses.iter().any(is_hinted))
                }
                _ => !is_where || scale.kind.is_stepped(),
            }
        });
        let locales = scene.puzzle.categories().iter().map(Category::id).filter(|&it| {
            is_where
                && scene.scales[it.index()].is_none()
                && scene
                    .usage
                    .name(it)
                    .iter()
                    .any(|word| word.has(LOCALE) || word.is("place places"))
        });
        let alternatives =
            scales.map(|it| it.0).chain(locales.map(|it| Alternative::new(it, Term::Nil)));
        let alternatives =
            alternatives.map(|it| Alternative { term: Term::Category(it.category), ..it });
        self.close(
            &self.hold(words, Role::Verb, &Term::choice(alternatives.collect(), true)?)?,
            false,
        )
    }

    /// The category of "What is A?" on an island.
    pub(super) fn kind_asked(&self) -> Option<Term> {
        Some(Term::Category(self.scene.puzzle[self.scene.honesty.first()?.0].category()))
    }
}
