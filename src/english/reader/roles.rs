//! Tells the sentences that must be read from those that only tell the story.

use super::alterations::alters_rules;
use super::descriptions::may_describe_clue;
use super::suspects::may_be_clue;
use crate::english::items::{Likeness, Mention, Scene, Sentence};
use crate::english::layout::Role;
use crate::english::setting::Told;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::token::Token;
use crate::english::words::units::Measure;
use crate::{CategoryId, ItemId};

/// The items that a sentence names outside its lists and rules, each with where.
pub(super) fn named(told: &Told, sentence: &Sentence, scene: &Scene) -> Vec<(usize, ItemId)> {
    let quotes: Vec<_> =
        (0..told.tokens.len()).filter(|&at| told.tokens[at].text == "\"").collect();
    let is_asked = |at: usize| {
        quotes
            .chunks_exact(2)
            .any(|it| it[0] < at && at < it[1] && told.tokens[it[1] - 1].text == "?")
    };
    let is_ruled = |at: usize| {
        told.facts.iter().any(|it| {
            it.is_used
                && it.tokens.contains(&at)
                && matches!(it.term.parts().0, "habit" | "kind-counted" | "highest")
        })
    };
    let is_free = |at: usize| {
        !told.lists.iter().any(|list| list.contains(&at)) && !is_asked(at) && !is_ruled(at)
    };
    let is_clear = |it: &&Mention| {
        let word = &sentence.tokens[it.tokens.start];
        let is_letter =
            word.text.len() == 1 && word.capital && scene.puzzle[it.items[0]].name().len() == 1;
        (it.is_firm || is_letter)
            && (it.likeness < Likeness::Derived || word.capital && it.likeness == Likeness::Part)
    };
    let mut named: Vec<_> = sentence
        .mentions
        .iter()
        .filter(is_clear)
        .map(|it| (it.tokens.start, it.items[0]))
        .collect();
    for (at, found) in sentence.quantities.iter().enumerate() {
        let is_count = |it: &Quantity| {
            it.spelled
                || it.unit.is_none() && it.whole(NumberForm::Cardinal).is_some_and(|it| it < 100)
        };
        if let Some((found, _)) = found.filter(|it| !is_count(&it.0)) {
            named.extend(scene.valued(found).first().map(|&item| (at, item)));
        }
    }
    named.retain(|(at, _)| is_free(*at));
    named
}

/// Whether the items are just those of one list, which the sentence only goes through.
fn is_roll_call(told: &Told, named: &[(usize, ItemId)], scene: &Scene) -> bool {
    let category = |it: &(usize, ItemId)| -> CategoryId { scene.puzzle[it.1].category() };
    named.first().is_some_and(|first| {
        let mut items = scene.puzzle[category(first)].items();
        let is_joined = |pair: &[(usize, ItemId)]| {
            told.tokens[pair[0].0..pair[1].0].iter().any(|it| it.is(", and or / ;"))
        };
        !told.has_speech()
            && named.windows(2).all(is_joined)
            && named.iter().all(|it| category(it) == category(first))
            && items.all(|item| named.iter().any(|it| it.1 == item))
    })
}

/// What is to be done with a sentence that has no mark of a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    /// It tells the story, sets the puzzle up or speaks to the solver.
    Idle,
    /// It is a suspect, since it may pick out a row or an item that it does not name.
    Opaque,
    /// It is a clue if it can be read as one, and else a suspect.
    Doubtful,
    /// It may constrain the answer, and so is read or reported.
    Binding,
}

impl Weight {
    /// Whether the sentence is never read as a clue.
    pub(super) fn is_unread(self) -> bool {
        matches!(self, Self::Idle | Self::Opaque)
    }
}

/// `is_strict` is for a sentence among the clues, or in a story that gives the puzzle its shape.
pub(super) fn weigh(told: &Told, sentence: &Sentence, scene: &Scene, is_strict: bool) -> Weight {
    if told.is_rule && !told.has("two-kinds") || told.has("free") || told.has("complete") {
        return Weight::Idle;
    }
    // "The 100 metres" limits nothing where no list is of lengths.
    let is_scenery = |at: usize| {
        let measure = sentence.quantities[at].and_then(|it| it.0.unit).map(|it| it.measure);
        measure == Some(Measure::Length)
            && scene.scales().all(|it| it.1.unit.map(|it| it.measure) != measure)
    };
    let limits = told.limits().filter(|&at| sentence.firm_at(at).is_none() && !is_scenery(at));
    let limits = limits.map(|at| &told.tokens[at]).collect();
    let it = Weighed { told, sentence, scene, named: named(told, sentence, scene), limits };
    match () {
        () if alters_rules(told, sentence, scene) => Weight::Binding,
        () if told.is_instruction() && it.instruction_states() => Weight::Binding,
        // Among the clues, "the pet that barks answers to a boy" only looks like an instruction.
        () if told.role == Role::Line
            && told.is_instruction()
            && told.tokens[0].is("the")
            && may_be_clue(told, sentence, scene) =>
        {
            Weight::Doubtful
        }
        () if told.is_instruction() || it.says_nothing_new() => Weight::Idle,
        () if it.is_aside_on_island() => Weight::Doubtful,
        () if it.binds(is_strict) => Weight::Binding,
        () if it.only_selects() => Weight::Idle,
        () if !it.named.is_empty() || may_be_clue(told, sentence, scene) => Weight::Doubtful,
        () if may_describe_clue(told, scene) => Weight::Opaque,
        () => Weight::Idle,
    }
}

struct Weighed<'t> {
    told: &'t Told,
    sentence: &'t Sentence,
    scene: &'t Scene,
    named: Vec<(usize, ItemId)>,
    /// The words that limit something, and that no rule accounts for.
    limits: Vec<&'t Token>,
}

impl Weighed<'_> {
    fn says(&self, words: &str) -> bool {
        self.told.tokens.iter().any(|word| word.is(words))
    }

    fn has_pair(&self, first: &str, second: &str) -> bool {
        self.told.tokens.windows(2).any(|it| it[0].is(first) && it[1].is(second))
    }

    fn is_limited_by(&self, words: &str) -> bool {
        self.limits.iter().any(|word| word.is(words))
    }

    /// "Note: Ben has the dog" and "Find the owner if Ben has the dog" state something.
    fn instruction_states(&self) -> bool {
        let (tokens, scene) = (&self.told.tokens, self.scene);
        let from = tokens.iter().rposition(|it| it.is("if that :")).unwrap_or(0);
        let stated = self.named.iter().filter(|it| it.0 > from);
        let stated: Vec<_> = stated.map(|it| scene.puzzle[it.1].category()).collect();
        let compares =
            tokens[from..].iter().any(|it| it.is("than before after")) && !stated.is_empty();
        let asks = tokens[from..]
            .iter()
            .any(|it| it.is("who what which whose whether where or") || it.has(ANSWERING))
            || !scene.honesty.is_empty();
        let is_example = self.says("example instance format answer (");
        (compares || stated.iter().any(|it| *it != stated[0])) && !asks && !is_example
    }

    fn compares(&self) -> bool {
        let (tokens, sentence) = (&self.told.tokens, self.sentence);
        let is_place = |at: usize| {
            let is_ordinal =
                sentence.quantities[at].is_some_and(|it| it.0.form == NumberForm::Ordinal);
            (is_ordinal || tokens[at].is("last"))
                && !tokens.get(at + 1).is_some_and(|it| it.is_plain() && !it.has(STEP))
                && sentence.firm_at(at).is_none()
        };
        self.limits.iter().any(|word| word.has(COMPARATIVE | SUPERLATIVE))
            || self.is_limited_by("next adjacent beside between opposite across same middle")
            || self.named.len() == 1 && (0..tokens.len()).any(is_place)
    }

    fn denies(&self) -> bool {
        self.is_limited_by(
            "not no neither nor never none except unless if exactly least most twice",
        )
    }

    fn says_nothing_new(&self) -> bool {
        // "No owners have the same pet" is what the lists say already.
        let restates = self.told.tokens.iter().take(2).any(|it| it.is("no none"))
            && self.is_limited_by("same")
            && !self.says("as")
            && self.limits.iter().all(|it| it.is("no none same two nor other"))
            && self.scene.puzzle.categories().iter().all(|it| it.is_one_to_one());
        self.named.is_empty() && (restates || self.says("solve solved"))
            || is_roll_call(self.told, &self.named, self.scene)
                && !self.compares()
                && !self.denies()
    }

    /// "Four of J, K, L, M and N will be selected" brought in the item that it names.
    fn only_selects(&self) -> bool {
        matches!(self.named[..], [(_, only)] if Some(only) == self.scene.selected)
            && !self.told.lists.is_empty()
    }

    /// What one person does or privately thinks says nothing of who lies.
    fn is_aside_on_island(&self) -> bool {
        const OF_TRUTH: &str = "truth lie lies lying liar true false is are yes agrees agreed disagrees disagreed nods nodded denies denied";
        let is_aside = self.has_pair("thinks believes", "his her their")
            || self.limits.is_empty() && !self.says(OF_TRUTH);
        matches!(self.named[..], [(_, only)] if self.scene.names_row(only))
            && !self.scene.honesty.is_empty()
            && !self.told.has_speech()
            && is_aside
    }

    fn binds(&self, is_strict: bool) -> bool {
        let (told, tokens, named) = (self.told, &self.told.tokens, &self.named);
        let is_island = !self.scene.honesty.is_empty();
        let is_unlisted = !is_island && told.lists.is_empty();
        let is_example = |at: usize| {
            at > 1 && tokens[..at].iter().rev().take(7).any(|it| it.is("one including"))
        };
        let blames = self.scene.is_whodunit && tokens.iter().any(|it| it.has(CULPRIT));
        match named[..] {
            _ if blames && self.denies() => true,
            _ if self.says("means") && self.says("\"") => !self.limits.is_empty(),
            _ if is_strict && (tokens[0].is("then") && !is_island || !self.limits.is_empty()) => {
                true
            }
            [] => self.relates_rows(),
            _ if is_strict && is_unlisted => true,
            [(0, only)] if is_island && self.scene.names_row(only) && tokens.len() < 6 => true,
            [(0 | 1, _)] if is_unlisted && tokens.len() < 10 => true,
            [(at, _)] => {
                let shuns = |it: &Token| it.is("allergic afraid hates dislikes avoids refuses");
                self.compares()
                    || tokens[at..].iter().take(3).any(shuns)
                    || self.denies() && !is_example(at)
                    || is_island && told.has_speech() && self.says("that \"") && !self.says("?")
            }
            _ => !named.iter().all(|it| is_example(it.0)) || self.compares(),
        }
    }

    /// "No two girls sit next to each other", "the oldest is the tallest".
    fn relates_rows(&self) -> bool {
        let (told, tokens) = (self.told, &self.told.tokens);
        let sets_up_row = told.has("row") || told.has("leftwards") || told.has("ends");
        let relates = self.is_limited_by("than adjacent beside opposite")
            || self.has_pair("next left right", "to of") && !sets_up_row;
        let is_ranked = tokens.len() > 2
            && tokens[0].is("the")
            && tokens[1].has(SUPERLATIVE)
            && told.uncovered().any(|at| at == 1);
        relates && self.says("no each every any nobody none everyone two")
            || self.is_limited_by("across opposite adjacent beside")
                && self.has_pair("each one", "other another")
            || is_ranked && self.scene.scales().next().is_some()
    }
}
