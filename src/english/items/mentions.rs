//! Finds the items in a run of tokens, before any grammar is tried.

use super::vocabulary::extend_key;
use super::{Mending, Vocabulary};
use crate::ItemId;
use crate::english::words::classes::{
    AUXILIARY, COPULA, DETERMINER, FUNCTION, LOGIC, NOUN, PREPOSITION, REFUSED, SPEECH, TITLE, VERB,
};
use crate::english::words::quantity;
use crate::english::words::token::{Token, accents_of, stem};
use crate::english::words::units::{self, Measure};
use crate::english::words::{idioms, roles, sentences};

/// How closely the words match an item, from the closest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    /// A plural, a people's other name, the same value.
    NumberForm,
    /// One word of a longer name.
    Part,
    /// Another word from the same stem.
    Stem,
    Typo,
}

#[derive(Debug, Clone)]
pub(crate) struct Mention {
    pub(crate) item: ItemId,
    pub(crate) fit: Fit,
    /// Other items that the words may mean as well.
    pub(crate) rivals: Vec<ItemId>,
    /// Whether the words around it had to tell it from its rivals.
    pub(crate) is_settled: bool,
}

pub(super) type Candidates = Vec<(ItemId, Fit)>;

impl Vocabulary {
    /// Joins the tokens of each item and each quantity into one. Where a name stands in two
    /// categories, [`Self::settle_rivals`] is still to choose.
    pub(crate) fn find_items(&self, tokens: &[Token], mending: Mending) -> Vec<Token> {
        let mut found: Vec<Token> = Vec::with_capacity(tokens.len());
        let mut at = 0;
        while at < tokens.len() {
            let rest = &tokens[at..];
            let previous = match found.as_slice() {
                [.., title, stop] if title.has(TITLE) && !title.is("no") && stop.is(".") => {
                    Some(title)
                }
                _ => found.last(),
            };
            let (mut length, mut candidates) = self.by_name(previous, rest);
            let mut measured = quantity::read(rest).or_else(|| self.as_zero(rest));
            if let Some((value, taken)) = measured.filter(|&(_, taken)| taken >= length) {
                let next = rest.get(taken);
                candidates.retain(|_| taken == length);
                candidates.extend(self.by_value(value, previous, next));
                candidates.retain(|&(item, _)| !self.is_belied(item, value, previous, next));
                length = taken;
            } else if let Some((taken, mended)) = self.by_typo(rest, length, mending) {
                (length, candidates) = (taken, vec![(mended, Fit::Typo)]);
            }
            let is_governed =
                previous.is_some_and(|word| word.has(DETERMINER | VERB) || word.is("with"));
            if length == 0
                && mending == Mending::Bold
                && is_governed
                && let Some(&Some(item)) = self.heads.get(&rest[0].stem)
            {
                candidates.push((item, Fit::Part));
            }
            // The "First" of "First Aid" is no number.
            measured.take_if(|&mut (_, taken)| {
                taken < length
                    && candidates
                        .iter()
                        .all(|&(item, _)| self.scale(self.puzzle[item].category()).is_none())
            });
            let length = length.max(1);
            let mut token = joined(&rest[..length]);
            token.quantity = measured.map(|(value, _)| value);
            if token.quantity.is_some() && token.is("no") {
                token.respell("0".into());
            }
            // `Zoe` and `Zoë` may both be items.
            let accents: String = rest[..length].iter().map(|word| word.accents.as_str()).collect();
            let is_spelt =
                |&(item, _): &(ItemId, Fit)| accents_of(self.puzzle[item].name()) == accents;
            if candidates.len() > 1 && candidates.iter().any(is_spelt) {
                candidates.retain(is_spelt);
            }
            token.mention = mention(candidates);
            found.push(token);
            at += length;
        }
        self.drop_quotes_and_verbs(&mut found);
        self.mend_logic_words(&mut found, mending);
        sentences::drop_abbreviating_stops(&mut found);
        drop_rates(&mut found);
        let in_line = self.is_lined_up();
        idioms::put_plainly(&mut found, in_line, |word| {
            word.is_item()
                || word.is_content() && !word.has(NOUN | VERB | COPULA) && self.names_any(word)
        });
        self.turn_compass(&mut found);
        roles::settle(&mut found);
        if let Some(first) = found.first_mut().filter(|first| self.has_host && first.is("he she")) {
            first.class = NOUN;
        }
        self.free_names_of_categories(&mut found);
        found
    }

    /// The longest run at the start of `rest` that spells an item.
    fn by_name(&self, previous: Option<&Token>, rest: &[Token]) -> (usize, Candidates) {
        let (mut key, mut stems, mut best) = (String::new(), String::new(), (0, Vec::new()));
        for (length, token) in (1..).zip(rest.iter().take(self.longest)) {
            if token.text == "." {
                if length == 1 {
                    break;
                }
                continue;
            }
            extend_key(&mut key, &token.text);
            extend_key(&mut stems, &token.stem);
            let mut candidates = self.forms.get(&key).cloned().unwrap_or_default();
            if candidates.is_empty() && token.is_word() && !token.has(FUNCTION | LOGIC) {
                candidates = self.by_stem(&key, &stems, token);
            }
            // "Fixed a tap" is `fixing tap`.
            if let ([verb, article, _, ..], true) = (&rest[..length], candidates.is_empty())
                && verb.has(VERB)
                && article.is("a an the his her")
            {
                let deed =
                    format!("{}{}", verb.stem, &stems[verb.stem.len() + article.stem.len()..]);
                candidates.extend(
                    self.stems.get(&deed).into_iter().flatten().map(|&item| (item, Fit::Stem)),
                );
            }
            candidates.retain_mut(|(item, fit)| {
                self.suits(*item, fit, previous, &rest[..length], rest.get(length))
            });
            if !candidates.is_empty() {
                best = (length, candidates);
            }
        }
        best
    }

    fn by_stem(&self, key: &str, stems: &str, last: &Token) -> Candidates {
        let singular = key.strip_suffix('s').and_then(|key| self.forms.get(key));
        let hissing = || self.forms.get(key.strip_suffix("es").filter(|key| key.ends_with('s'))?);
        let singular = singular.or_else(hissing);
        let plural = || self.forms.get(&format!("{key}s"));
        if let Some(items) = singular.or_else(plural) {
            let whole = items.iter().filter(|(_, fit)| *fit != Fit::Part);
            return whole.map(|&(item, _)| (item, Fit::NumberForm)).collect();
        }
        // "The swimmer" and "the guitarist" name their pastimes.
        let doer = ["er", "ist", "man"].iter().find_map(|ending| key.strip_suffix(ending));
        let by_doer = || {
            let base = doer.filter(|base| base.len() > 2 && !self.names_any(last))?;
            let pastimes =
                [base.into(), stem(base), stem(&format!("{base}ing")), format!("{base}o")];
            pastimes.iter().find_map(|pastime| self.stems.get(pastime))
        };
        let fit = |item: ItemId| {
            let name = self.puzzle[item].name();
            let is_plural = |word: &str| word.ends_with("es") || word.ends_with("ice");
            if is_plural(name) != is_plural(key)
                && !name.ends_with("er")
                && !key.ends_with("ed")
                && !name.ends_with("ing")
            {
                Fit::NumberForm
            } else {
                Fit::Stem
            }
        };
        let by_deed = || self.stems.get(&format!("{stems}er")).filter(|_| last.is_finite_verb());
        let items = self.stems.get(stems).or_else(by_doer).or_else(by_deed);
        items.into_iter().flatten().map(|&item| (item, fit(item))).collect()
    }

    /// Whether words that spell an item are used for it, and not in their everyday sense.
    fn suits(
        &self,
        item: ItemId,
        fit: &mut Fit,
        previous: Option<&Token>,
        words: &[Token],
        next: Option<&Token>,
    ) -> bool {
        let (name, first) = (self.puzzle[item].name(), &words[0]);
        let is_proper = name.starts_with(char::is_uppercase);
        let opens = previous.is_none_or(|token| token.is(". ! ? : \" ("));
        if words.len() > 1 {
            // "A my" does not spell Amy.
            let opening = name.split([' ', '-', '.']).next().unwrap_or(name);
            return !first.has(FUNCTION | LOGIC)
                || opening.eq_ignore_ascii_case(&first.text)
                || words[1].glued;
        }
        if *fit == Fit::Part {
            let is_other_name = |token: &Token| {
                token.capital && token.class == 0 && !token.is_item() && !self.names_any(token)
            };
            return first.capital
                && (!opens || first.class == 0)
                && !next.is_some_and(is_other_name)
                && !previous.is_some_and(is_other_name)
                && !self.names_any(first);
        }
        if first.has(FUNCTION)
            || first.is("i may")
            || (is_proper && first.has(LOGIC) && self.scale(self.puzzle[item].category()).is_none())
        {
            let acts = next.is_none_or(|next| {
                next.has(AUXILIARY | SPEECH)
                    || next.is_finite_verb()
                    || next.is("and or nor 's , : . )")
            });
            let is_governed = first.text == "may"
                && previous.is_some_and(|token| token.has(PREPOSITION | COPULA));
            return is_governed || (first.capital && (!opens || acts));
        }
        if is_proper && !first.capital && first.has(VERB | NOUN) || *fit > Fit::Exact {
            if self.names_any(first) && !self.names(first, self.puzzle[item].category()) {
                return false;
            }
            let is_object = *fit == Fit::NumberForm && previous.is_some_and(|word| word.has(VERB));
            if is_proper
                && !first.capital
                && first.has(VERB | NOUN)
                && *fit > Fit::Exact
                && !is_object
            {
                return false;
            }
        }
        if is_proper && !first.capital && self.names_any(first) {
            return false;
        }
        if first.has(VERB)
            && (is_proper && !first.capital || *fit == Fit::NumberForm && first.is_finite_verb())
        {
            *fit = Fit::Stem;
        }
        true
    }

    /// Drops the quotes round an item, and takes a loose match before a firm one for a mere verb.
    fn drop_quotes_and_verbs(&self, found: &mut Vec<Token>) {
        let mut at = 0;
        while at < found.len() {
            let is_loose =
                |token: &Token| token.mention.as_ref().is_some_and(|found| found.fit == Fit::Stem);
            if is_loose(&found[at]) && found[at].has(VERB) && !found[at].text.ends_with("ing") {
                let object = found[at + 1..]
                    .iter()
                    .find(|token| token.is_item() || !token.has(DETERMINER | PREPOSITION | TITLE));
                if object.is_some_and(Token::is_item) {
                    found[at].mention = None;
                }
            }
            let inner = 1 + usize::from(found.get(at + 2).is_some_and(|token| token.is(", .")));
            if found[at].text == "\""
                && found.get(at + 1).is_some_and(Token::is_item)
                && found.get(at + inner + 1).is_some_and(|token| token.text == "\"")
            {
                found.remove(at + inner + 1);
                found.remove(at);
            }
            at += 1;
        }
    }

    /// In a row that runs from west to east, "west of" is "left of".
    fn turn_compass(&self, found: &mut [Token]) {
        for (point, side) in self.compass.iter().flatten().zip(["left", "right"]) {
            for word in found.iter_mut().filter(|word| !word.is_item()) {
                match word.text.strip_prefix(point.as_str()) {
                    Some("") => word.respell(side.into()),
                    Some("ernmost" | "most") => word.respell(format!("{side}most")),
                    _ => {}
                }
            }
        }
    }

    /// "Top speed", "dislikes" and the like bear on no logic where they name a category.
    fn free_names_of_categories(&self, found: &mut [Token]) {
        for at in 0..found.len() {
            let word = &found[at];
            if !word.has(LOGIC)
                || word.is_item()
                || !self.names_any(word)
                || word.is("not no and or each all different other every only")
            {
                continue;
            }
            let is_paired = found.get(at + 1).is_some_and(|next| {
                !next.has(FUNCTION)
                    && self.name_pairs.contains(&(word.stem.clone(), next.stem.clone()))
            });
            let is_named = |category| self.names(word, category);
            let item = found[at + 1..].iter().find_map(|token| self.category_of(token));
            let is_owned = at > 0 && found[at - 1].is("'s the a");
            if is_paired || word.has(REFUSED | SPEECH) && (is_owned || item.is_some_and(is_named)) {
                (found[at].class, found[at].quantity) = (NOUN | VERB, None);
            }
        }
    }
}

/// Drops the "a month" of "$5 a month" and "$5 more a month", and the "/month" of "$5/month".
fn drop_rates(found: &mut Vec<Token>) {
    let measure = |word: &Token| Some(word.quantity?.unit?.measure);
    let mut at = 0;
    while at + 1 < found.len() {
        let start = at + 1 + usize::from(found[at + 1].is("more less"));
        let length = match &found[start..] {
            _ if measure(&found[at]) != Some(Measure::Money) => 0,
            [slash, unit, ..] if slash.text == "/" && units::named(&unit.text).is_some() => 2,
            [_, next, ..] if next.is("before after earlier later ago") => 0,
            [rate, ..] if rate.text.starts_with("a_") || rate.text.starts_with("an_") => {
                usize::from(!rate.is_item() && measure(rate) != Some(Measure::Money))
            }
            _ => 0,
        };
        if length > 0 {
            found.drain(start..start + length);
        }
        at += 1;
    }
}

fn joined(tokens: &[Token]) -> Token {
    let [first, .., last] = tokens else { return tokens[0].clone() };
    let words: Vec<_> = tokens.iter().map(|token| token.text.as_str()).collect();
    let text = words.join("_");
    Token {
        stem: text.clone(),
        text,
        span: first.span.start..last.span.end,
        class: 0,
        ..first.clone()
    }
}

fn mention(mut candidates: Candidates) -> Option<Mention> {
    candidates.sort_by_key(|&(item, fit)| (fit, item));
    let (item, fit) = *candidates.first()?;
    let mut rivals: Vec<_> =
        candidates.iter().map(|&(rival, _)| rival).filter(|&rival| rival != item).collect();
    rivals.dedup();
    Some(Mention { item, fit, rivals, is_settled: false })
}
