//! The words by which a clue compares two rows.

use super::Sample;
use super::wording::Wording;
use crate::english::items::Scale;
use crate::english::meaning::{Meaning, Said};
use crate::english::words::lexicon::COMPARATIVE;
use crate::english::words::quantity::{NumberForm, ONE, from_decimal};
use crate::english::words::senses::Dimension;
use crate::english::words::{dictionary, token::Token};
use crate::{Comparator, Expr, ExprKind, Op};

/// The row with the greater number, and the difference if that is given.
fn greater(statement: &Expr) -> Option<(&Expr, Option<i128>)> {
    let ExprKind::Op(Op::Compare(sign), sides) = statement.kind() else { return None };
    let ExprKind::Call(_, row) = sides[0].kind() else { return None };
    let difference = match (sign, sides[1].kind()) {
        (Comparator::Greater, ExprKind::Call(..)) => None,
        (Comparator::Equal, ExprKind::Op(Op::Add, terms)) => match terms[1].kind() {
            ExprKind::Number(number) => Some(from_decimal(*number)?),
            _ => return None,
        },
        _ => return None,
    };
    Some((row.first()?, difference))
}

/// Whether the items show what a difference between them is counted in.
fn has_unit(scale: &Scale) -> bool {
    scale
        .written
        .first()
        .is_some_and(|it| it.unit.is_some() || matches!(it.form, NumberForm::Clock(_)))
}

/// "Finished {} before", and "finished before".
pub(super) fn of(wording: &Wording, meaning: &Meaning) -> Option<Sample> {
    let ([Said::Fact(statement)], &[category]) = (&meaning.said[..], &meaning.compared[..]) else {
        return None;
    };
    let (scene, tokens, (high, difference)) =
        (wording.scene, wording.tokens(), greater(statement)?);
    // A row of houses has good words already.
    let scale =
        scene.scales[category.index()].as_ref().filter(|it| it.kind != Dimension::Position)?;
    let way = tokens.iter().position(|it| it.has(COMPARATIVE))?;
    let (verb, subject, _) = wording.verbs().find(|it| it.2 && it.0 < way)?;
    let margin = (verb..way).find(|&at| {
        wording.sentence.quantities[at].is_some() || tokens[at].is("sometime somewhat somewhere")
    });
    let is_whole = tokens[way].is("before after above below behind");
    let end = if is_whole {
        way
    } else {
        (way..tokens.len())
            .take(3)
            .find(|&at| tokens[at].is("than") || tokens[at].is("of") && tokens[way].is("ahead"))?
    };
    let front = wording
        .text(verb..margin.unwrap_or(way))
        .filter(|it| it.len() < 5 && !it.iter().any(|it| ["a", "an", "the"].contains(it)))?;
    (!tokens[verb..way].iter().any(|it| it.is("not")) && (is_whole || !tokens[way].capital))
        .then_some(())?;
    let (front, counted) = (front.join(" "), &tokens[(way + 1).min(end)..end]);
    let words =
        |words: &[Token]| words.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
    let is_more = scene.puzzle.item_expr(wording.named[0].1) == *high;
    let mut lines = vec![(
        if is_more { "more" } else { "less" },
        format!("{front} {}", words(&tokens[way..=end])),
    )];
    let amount = margin.and_then(|at| Some((at, wording.sentence.quantities[at]?)));
    if let Some((at, (found, length))) = amount {
        let last =
            counted.last().or(Some(&tokens[way - 1]).filter(|it| it.is_plain() && way - at > 1));
        (way - at <= length + 1).then_some(())?;
        if !has_unit(scale) {
            let unit = last.filter(|_| Some(found.number) == difference)?;
            let one = dictionary::singulars(&unit.text)
                .find(|it| !dictionary::look_up(it).marks.is_empty());
            lines.push((
                "unit",
                one.or((!unit.is_plural() && found.number == ONE).then(|| unit.text.clone()))?,
            ));
        }
        let rest = if is_whole { String::new() } else { format!(" {}", tokens[end].text) };
        let way = if tokens[way].is("fewer") { "less" } else { &tokens[way].text };
        lines.insert(
            0,
            (if is_more { "more by" } else { "less by" }, format!("{front} {{}} {way}{rest}")),
        );
    }
    // "Is older than" alone would only displace a default that also says by how much.
    (amount.is_some() == difference.is_some() && (amount.is_some() || front != "is"))
        .then_some(Sample { category, subject, lines })
}
