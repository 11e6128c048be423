//! Set phrases, whose sense is not that of their words. Each is put plainly, or refused.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::classes::{LOGIC, REFUSED};
use super::pattern::after;
use super::quantity;
use super::token::Token;

/// Where a phrase has its set sense.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Anywhere,
    BeforeNumber,
    /// At the end of a clause.
    Last,
    /// In a puzzle whose rows stand in a line.
    InLine,
}

/// Lines of `pattern = plain words`. A lone `?` refuses, and `@` carries one name across.
const IDIOMS: [(Context, &str); 4] = [
    (
        Context::Anywhere,
        "even though = although
        even if|not much/quite/very/yet/far|need/needs not|does/do not have/need to = ?
        not known/sure/certain/bound/guaranteed/required/obliged/proven/shown to = ?
        can/could not help/wait|chances/odds are = ?
        in theory/principle/spirit/jest|in his/her/their dreams|on paper = ?
        is/are/was/were/ran/runs/opted/opts/moved/dropped/stays/stayed/keeps/kept/backed out of = ?
        is/are/stays/stayed/keeps/kept/swore/swears off|hides/hid/shies/shied from = ?
        keep/keeps/kept/stay/stays/stayed/steer/steers/steered clear|run/runs/ran away = ?
        passes/passed on|little/zero interest/use/love/liking|stranger to|candidate for the = ?
        add/adds/added/adding up|sum/sums/summed to = ?
        tops/topped the/that|in the wake of|on the heels of|in place/lieu of = ?
        ≠ = is not
        not only = both
        but also = and
        as well as = and
        by no means|in no way = not
        provided/providing that|on condition that = if
        can be found/seen/heard = is
        can hold/carry/seat/lift/accommodate = holds
        can reach/travel/fly/dive = travels
        look/looks/looked after = keeps
        named after = named for
        than does/did/do = than
        in advance of = before
        subsequent to = after
        on the eve of = a day before
        followed immediately/directly by = directly followed by
        preceded immediately/directly by = directly preceded by
        predates/predated/antedates = is earlier than
        postdates/postdated = is later than
        exceeds/exceeded/surpasses/surpassed = is more than
        outsold/outsells = sold more than
        outearns/outearned/outspent/outspends/outbid|out earns/earned/spent = paid more than
        outlasts/outlasted = lasted longer than
        further/farther back|closer/nearer to? the back/rear = behind
        further/farther forward|closer/nearer to? the front = ahead
        farther/further away? from us = farther
        closer/nearer to us = closer
        away from us/here = distant
        everyone/everybody else = each of the others
        nobody else|no one else = none of the others
        claims/claimed to be = says that he is
        call/calls/called @ a/an = says that @ is a
        accuse/accuses/accused @ of being = says that @ is
        accuse/accuses/accused @ of lying = says that @ is lying
        ( your left/right ) =",
    ),
    (
        Context::BeforeNumber,
        "a minimum of|≥ = at least
        a maximum of|≤ = at most
        in excess of = more than
        upwards/upward/shy of|going on|pushing|circa|a multiple/fraction/factor/divisor of = ?
        in the region/neighborhood/neighbourhood/vicinity/order of = ?",
    ),
    (
        Context::Last,
        "at the latest/earliest/minimum/maximum|at minimum/maximum/best/worst|extra|soon = ?
        on the next/following day|the next/following day|the day after = a day later
        on the previous/preceding day|the previous/preceding day|the day before = a day earlier",
    ),
    (
        Context::InLine,
        "borders/abuts/touches/flanks|shares a wall/fence with = is next to
        is attached/connected/joined to = is next to
        flanked by|sandwiched between = directly between
        next door but one to = two doors from
        one of the corners/extremes/extremities = one of the ends
        on the border|at/in a corner = at an end
        at/on/in neither end = not at an end",
    ),
];

struct Idiom {
    context: Context,
    pattern: &'static str,
    plain: &'static str,
}

static BY_FIRST_WORD: LazyLock<HashMap<&str, Vec<Idiom>>> = LazyLock::new(|| {
    let mut idioms = HashMap::<_, Vec<_>>::new();
    for (context, lines) in IDIOMS {
        for (patterns, plain) in lines.lines().filter_map(|line| line.trim().split_once(" =")) {
            for pattern in patterns.split('|') {
                for first in pattern.split(' ').take(1).flat_map(|words| words.split('/')) {
                    idioms.entry(first).or_default().push(Idiom { context, pattern, plain });
                }
            }
        }
    }
    idioms
});

impl Idiom {
    /// How many of the tokens it takes, and the name that it carries.
    fn fit<'t>(&self, tokens: &'t [Token], in_line: bool) -> Option<(usize, Option<&'t Token>)> {
        let run: Vec<_> = tokens.iter().take(8).collect();
        let (rest, name) = match self.pattern.split_once(" @ ") {
            None => (after(&run, self.pattern)?, None),
            Some((front, back)) => {
                let (name, rest) = after(&run, front)?.split_first()?;
                (name.is_item() || name.is("me")).then_some(())?;
                (after(rest, back)?, Some(*name))
            }
        };
        let suits = match self.context {
            Context::Anywhere => true,
            Context::BeforeNumber => rest.first().is_some_and(|next| next.quantity.is_some()),
            Context::Last => rest.first().is_none_or(|next| next.is(". , ; ! ) and but")),
            Context::InLine => in_line,
        };
        suits.then_some((run.len() - rest.len(), name))
    }
}

/// `is_own` picks the words that the puzzle uses in a sense of its own, which are left alone.
pub(crate) fn put_plainly(tokens: &mut Vec<Token>, in_line: bool, is_own: impl Fn(&Token) -> bool) {
    let (mut plain, mut at) = (Vec::with_capacity(tokens.len()), 0);
    while at < tokens.len() {
        let rest = &tokens[at..];
        let mut idioms = BY_FIRST_WORD.get(rest[0].text.as_str()).into_iter().flatten();
        let found = idioms.find_map(|idiom| {
            let (length, name) = idiom.fit(rest, in_line)?;
            let is_carried = |word: &Token| name.is_some_and(|name| name.span == word.span);
            let is_set = rest[..length].iter().all(|word| is_carried(word) || !is_own(word));
            is_set.then_some((idiom, length, name))
        });
        let Some((idiom, length, name)) = found else {
            plain.push(std::mem::take(&mut tokens[at]));
            at += 1;
            continue;
        };
        let span = rest[0].span.start..rest[length - 1].span.end;
        let mut words: Vec<_> = (idiom.plain.split_whitespace())
            .map(|word| match (word, name) {
                ("@", Some(name)) => name.clone(),
                ("?", _) => {
                    Token { class: LOGIC | REFUSED, ..Token::new("idiom".into(), span.clone()) }
                }
                _ => Token::new(word.into(), span.clone()),
            })
            .collect();
        if let Some((amount, taken)) = quantity::read(&words) {
            words.drain(1..taken);
            (words[0].quantity, words[0].class) = (Some(amount), 0);
            words[0].text = "amount".into();
        }
        plain.extend(words);
        at += length;
    }
    *tokens = plain;
}
