//! Finds the sentences that change how the lists go together, or how the clues are to be taken.

use std::ops::Range;

use crate::english::items::{Mention, Scene, Sentence};
use crate::english::setting::Told;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::NumberForm;
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, ends_phrase};
use crate::english::words::units::{is_period, month, weekday};

/// Whether a sentence that may name no item changes the rules of the lists, clues or liars.
pub(super) fn alters_rules(told: &Told, sentence: &Sentence, scene: &Scene) -> bool {
    let free: Vec<_> = told
        .uncovered()
        .filter(|&at| sentence.firm_at(at).is_none())
        .map(|at| &told.tokens[at])
        .collect();
    let says = |words| free.iter().any(|word| word.is(words));
    let pairs =
        |test: &dyn Fn(&Token, &Token) -> bool| free.windows(2).any(|it| test(it[0], it[1]));
    let is_label =
        |word: &Token| word.is_plain() && scene.usage.is_label(word) && !word.has(PERSON);
    let is_round = scene.puzzle.categories().iter().any(|it| it.is_circular());
    let is_top_down = told.puts_first_highest()
        && scene.scales().any(|it| it.1.kind == Dimension::Floor && !scene.runs_downwards(it.0));
    if scene.honesty.is_empty() && doubts_clues(told, sentence)
        || is_top_down
        || starts_high(told, scene)
        || lists_in_order(told)
        || is_round && faces_away(&told.tokens)
        || pairs(&|a, b| {
            a.is("square") && b.is("table") || a.is("facing face faces") && b.is("south")
        })
    {
        return true;
    }
    if told.is_instruction() {
        return false;
    }
    // A count takes all the words after it, whatever they say: "all three tied".
    let counts = told.facts.iter().filter(|it| it.term.parts().0 == "count");
    let counted = counts.flat_map(|it| it.tokens.clone()).filter(|&at| {
        sentence.firm_at(at).is_none() && !told.lists.iter().any(|it| it.contains(&at))
    });
    let counted = counted.map(|at| &told.tokens[at]).filter(|it| it.has(ALTERING));
    let is_denial = says("no none not nobody never neither different");
    let is_shared =
        pairs(&|a, b| a.is("same") && is_label(b)) && !is_denial && says("two some both may can")
            || says("same") && says("letter initial");
    let allows = |it: &[&Token]| {
        it[0].is("may can might") && it[1..].iter().take(2).any(|it| it.is("share more several"))
    };
    let is_loose = (0..free.len()).any(|at| allows(&free[at..]))
        && free.iter().any(|it| is_label(it))
        || pairs(&|a, b| a.is("have has") && b.is("no")) && free.iter().any(|it| is_label(it));
    let is_kind = |it: &Mention| {
        it.is_firm && !scene.names_row(it.items[0]) && !told.tokens[it.tokens.end - 1].is_plural()
    };
    let is_counted = |it: &Mention| {
        it.tokens.start > 0
            && told.uncovered().any(|at| at == it.tokens.start)
            && told.tokens[it.tokens.start - 1].is("a one")
    };
    let counts_kinds = sentence.mentions.iter().any(|it| is_kind(it) && is_counted(it))
        && !says("or who whether if")
        && !told.has("habit")
        || told.has("habit")
            && !told.has("kind-counted")
            && pairs(&|a, b| a.is("one two") && b.is("is are"))
            && !says("every each kind kinds type types");
    let is_qualified = (told.has("habit") || says("truth lie lies"))
        && says("unless when usually except weekdays others often");
    let goes_back =
        told.tokens[0].is("this that they both") && says("lie true false different same");
    let of_liars = !scene.honesty.is_empty()
        && !told.has_speech()
        && (counts_kinds
            || is_qualified
            || goes_back
            || pairs(&|a, b| a.is("is are") && b.is("neither")));
    let spares_kin = (says("nobody none") || pairs(&|a, b| a.is("no") && b.is("one")))
        && free.iter().any(|it| it.has(KIN) || it.is("wife husband"));
    is_shared
        || scene.honesty.is_empty()
            && told.lists.is_empty()
            && tells_rows_apart(told, sentence, scene)
        || spares_kin
        || is_loose
        || of_liars
        || free
            .iter()
            .copied()
            .chain(counted)
            .any(|it| it.has(ALTERING) && !it.capital || it.is("ties"))
        || pairs(&|a, b| a.is("that") && b.is("order"))
            && !says("necessarily")
            && !told.tokens.iter().any(Token::is_digits)
}

/// Whether it puts a later number at the bottom: "floor 3 is the lowest", "numbered 3 to 1 upwards".
fn starts_high(told: &Told, scene: &Scene) -> bool {
    let tokens = &told.tokens;
    let digits: Vec<u32> = tokens.iter().filter_map(|it| it.text.parse().ok()).collect();
    let is_stacked =
        |word| scene.scales().any(|it| it.1.may_be_stacked() && scene.usage.is_name_of(it.0, word));
    let end = tokens.iter().find(|it| it.is("top highest bottom lowest upwards"));
    end.is_some_and(|it| it.is("bottom lowest upwards"))
        && match digits[..] {
            [only] => {
                only > 1 && is_stacked(&tokens[0]) && tokens.get(2).is_some_and(|it| it.is("is"))
            }
            [from, to] => from > to && tokens.iter().any(|it| it.is("numbered")),
            _ => false,
        }
}

/// Whether it says where the items of its list stand: "from left to right they are red and blue".
fn lists_in_order(told: &Told) -> bool {
    let tokens = &told.tokens;
    let is_numbering = |it: &Token| {
        it.is_digits()
            || it.is("first")
            || month(&it.text).or(weekday(&it.text)).is_some()
            || it.text.len() == 1 && it.capital
    };
    let ways = told.facts.iter().filter(|fact| {
        matches!(fact.term.parts().0, "row" | "leftwards" | "highest" | "serial")
            && tokens[fact.tokens.clone()]
                .iter()
                .any(|it| it.is("left right west east top bottom front first"))
            && tokens[fact.tokens.clone()].iter().any(|it| it.is("to"))
    });
    let is_beside = |way: &Range<usize>, list: &Range<usize>| {
        let between = way.end.min(list.end)..way.start.max(list.start);
        way.start == 0 && list.start > 0 && tokens[list.start - 1].is("are were stand sit :")
            || tokens
                .get(between)
                .is_none_or(|it| it.iter().all(|it| !it.is_word() || it.is("are were")))
    };
    let lists = || told.lists.iter().filter(|it| !tokens[(*it).clone()].iter().any(is_numbering));
    !tokens.iter().any(|it| it.is("numbered necessarily some unknown"))
        && !tokens[0].is("arrange rank order put place sort list")
        && ways.into_iter().any(|way| lists().any(|list| is_beside(&way.tokens, list)))
}

/// Whether it says, in a form that is no rule, that some clue does not hold as it stands.
fn doubts_clues(told: &Told, sentence: &Sentence) -> bool {
    // A count takes in whatever words follow it, as in "one clue" and "all lies".
    let is_counted = |at: usize| {
        told.facts.iter().any(|it| it.term.parts().0 == "count" && it.tokens.contains(&at))
    };
    let open: Vec<_> = told.uncovered().collect();
    let free = (0..told.tokens.len()).filter(|at| {
        (open.binary_search(at).is_ok() || is_counted(*at)) && sentence.firm_at(*at).is_none()
    });
    let free: Vec<_> = free.map(|at| &told.tokens[at]).collect();
    let says = |words| free.iter().any(|word| word.is(words));
    says("clue clues statement statements")
        && !says("who whether")
        && (says(
            "false lie lies wrong untrue ignore fib fibs misleading unreliable incorrect bogus",
        ) || says("true") && says("not none only but one")
            || free.windows(2).any(|it| it[0].is("should") && it[1].is("say read")))
        || disbelieves(told)
        || withdraws_clue(&told.tokens) && !told.role.is_clue()
}

/// Whether it takes back one clue: "disregard the first clue", "clue 2 is out of date".
fn withdraws_clue(tokens: &[Token]) -> bool {
    let is_one = |it: &[Token]| {
        it[0].is("first second third last final") && it[1].is("clue")
            || it[0].is("clue") && it[1].is_digits()
    };
    let withdraws =
        |it: &Token| it.has(CONTRARY) || it.is("disregard herring outdated date trick joke");
    tokens.windows(2).any(is_one) && tokens.iter().any(withdraws)
}

/// The same of facts or rumours. These words are common in stories, so the verdict must stand close.
fn disbelieves(told: &Told) -> bool {
    let (tokens, is_ruled) = (&told.tokens[..], told.has("guilty"));
    let is_told =
        |it: &Token| it.is("fact facts hint hints claims rumour rumours rumor rumors everything");
    let verdicts =
        if tokens[0].is("none") { "true correct right" } else { "wrong false untrue incorrect" };
    let is_judged = |at: usize| {
        let mut rest =
            tokens[at + 1..].iter().skip_while(|it| it.is("below here is are was were all"));
        is_told(&tokens[at]) && rest.next().is_some_and(|it| it.is(verdicts))
    };
    let says = |words| tokens.iter().any(|it| it.is(words));
    let is_liar = says("narrator informant") && says("liar lies lied lying unreliable")
        || tokens
            .windows(3)
            .any(|it| it[0].is("lies lied lying") && it[1].is("about") && is_told(&it[2]));
    let always_lies = |it: &[Token]| {
        it[0].is("always") && it[1].is("lies lied") && !it[2].is("in on at by under")
    };
    let is_liar = is_liar || tokens.windows(3).any(always_lies) && !is_ruled;
    let warns =
        matches!(tokens, [a, b, c, ..] if a.is("do") && b.is("not") && c.is("believe trust"));
    !tokens[0].is("no") && (0..tokens.len()).any(is_judged)
        || is_liar
        || warns
            && tokens.iter().any(|it| is_told(it) || it.is("clues statements below follows read"))
        || tokens.windows(2).any(|it| it[0].is("what that") && it[1].is("follows"))
            && (says("false wrong untrue lie lies invented made")
                || says("true trusted believed") && says("not none half nothing"))
}

/// Whether the sentence opens with only some of the rows or items: "one of them", "the girls".
fn opens_with_some(told: &Told, sentence: &Sentence, scene: &Scene) -> bool {
    let [first, second, third, ..] = &told.tokens[..] else { return false };
    let is_counted =
        second.is("of") || second.has(PERSON) || scene.usage.is_label(second) && !is_period(second);
    let sex = second.class & (MALE | FEMALE);
    match sentence.quantities[0].and_then(|it| it.0.whole(NumberForm::Cardinal)) {
        Some(1) => is_counted && !told.tokens.iter().any(|it| it.is("each every per time")),
        _ if told.uncovered().next() != Some(0) => false,
        Some(count) => is_counted && count != scene.puzzle.row_count() as i64,
        None if first.is("the a an") => {
            second.has(SUPERLATIVE) || sex != 0 && !third.is("and") && scene.has_other_sex(sex)
        }
        None => {
            first.is("someone somebody only")
                || first.is("not") && second.is("everyone everybody all every")
                || first.is("some") && (third.is("them") || second.has(HOLDING | AUXILIARY))
        }
    }
}

/// Whether it says of a category what its list does not: that some rows stand apart in it, that
/// its items are shared or passed on, or that they go by their letters or their order.
fn tells_rows_apart(told: &Told, sentence: &Sentence, scene: &Scene) -> bool {
    let (tokens, usage) = (&told.tokens, &scene.usage);
    let says = |words| tokens.iter().any(|word| word.is(words));
    let names_list = |at: usize| scene.usage.names_list(tokens, at);
    let is_thing = |at: usize| {
        names_list(at)
            || tokens[at].is("nothing")
            || sentence.firm_at(at).is_some_and(|it| !usage.is_person_item(it.items[0]))
            || tokens[at].is_plain() && usage.is_like_items(&tokens[at]) && ends_phrase(tokens, at)
    };
    let follows = |at: usize, test: &dyn Fn(&Token) -> bool| {
        let passes = |it: &&Token| it.is("of") || !it.has(PREPOSITION) && !it.is("which what");
        tokens[..at].iter().rev().take(4).take_while(passes).any(test)
    };
    let is_had = |at: usize| is_thing(at) && follows(at, &|it| it.has(HOLDING | CONTRARY));
    let is_subject = |at: usize| at < 4 && names_list(at);
    let sets_apart = || {
        opens_with_some(told, sentence, scene)
            && (0..tokens.len())
                .any(|at| is_subject(at) || is_had(at) || scene.usage.is_lack(&tokens[at]))
    };
    let is_denial = says("no none not nobody never neither different");
    let is_passed_on = |at: usize| {
        follows(at, &|it| it.is("share shares shared traded exchanged switched"))
            || at > 0 && tokens[at - 1].is("same")
            || at < 2 && (says("shared") || says("may can") && says("two several more"))
    };
    let goes_by_names = says("initial initials")
        || says("letter") && says("name names")
        || says("listed") && says("order") && says("of") && !is_denial;
    sets_apart()
        || told
            .uncovered()
            .any(|at| names_list(at) && (goes_by_names || !is_denial && is_passed_on(at)))
}

/// Whether it turns those in a circle from its centre.
fn faces_away(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| {
        let leads_to = |words| tokens[at + 1..].iter().take(2).any(|it| it.is(words));
        tokens[at].is("facing face faces") && leads_to("away out outside wall walls windows")
            || tokens[at].is("backs") && leads_to("to towards toward against facing turned")
    })
}
