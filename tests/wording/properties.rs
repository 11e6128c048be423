//! What holds of the English of any puzzle.

use std::collections::HashMap;

use logigrid::{
    ClueDraft, ClueHead, Comparator, English, Expr, ExprKind, Op, Options, Prose, Puzzle,
    Quantifier, Role, Sentence, SentencePiece, Status, ToText,
};

use super::support::dice::cases;
use super::support::random_puzzle::{random_puzzle, random_puzzle_text};

/// Fails on the marks of a sentence that was put together wrongly.
pub(crate) fn assert_well_formed(puzzle: &Puzzle, sentence: &Sentence) {
    let text = sentence.to_string();
    for flaw in ["  ", " ,", " .", "..", ",,", "{}", "()", " that that that"] {
        assert!(!text.contains(flaw), "`{flaw}` in: {text}");
    }
    assert!(text.trim_end_matches('"').ends_with(['.', '?']), "unfinished: {text}");
    assert_eq!(text.matches('(').count(), text.matches(')').count(), "{text}");
    for piece in sentence.pieces() {
        if let SentencePiece::Item(item, text) = piece {
            let name = puzzle[*item].name().to_lowercase();
            let is_whole = text.to_lowercase().starts_with(name.trim_end_matches(['f', 'y']));
            // A walk-through says "6 or 7 kg", and "the 6-mile hiker".
            let number = name.split_once(' ').map(|it| it.0).filter(|it| it.parse::<f64>().is_ok());
            let modifier = name.strip_suffix('s').map(|one| one.replace(' ', "-"));
            let is_short = [number, modifier.as_deref()].contains(&Some(text));
            assert!(is_whole || is_short, "`{text}` for `{name}`");
        }
    }
}

#[test]
fn every_clue_and_question_has_words() {
    for seed in 0..cases(80) {
        let puzzle = random_puzzle(seed);
        let (english, printed) = (English::new(&puzzle), puzzle.to_english());
        for clue in puzzle.clues() {
            let sentence = english.clue(clue.id()).unwrap();
            assert_well_formed(&puzzle, &sentence);
            // A speaker is printed as "I".
            let names_speaker = sentence.pieces().iter().any(|piece| {
                matches!(piece, SentencePiece::Item(item, _) if clue.role() == Role::Testimony(*item))
            });
            let is_reworded = clue.wording().is_some() || names_speaker;
            assert!(is_reworded || printed.contains(&sentence.to_string()), "{sentence}");
        }
        for question in &puzzle.draft().questions {
            assert_well_formed(&puzzle, &english.stem(question).unwrap());
        }
    }
}

/// The forms that differ from this one at its root.
fn near_forms(kind: &ExprKind) -> Vec<ExprKind> {
    use Comparator::*;
    let signs = [Equal, NotEqual, Less, AtMost, Greater, AtLeast].map(Op::Compare);
    let families: [&[Op]; 5] = [
        &signs,
        &[Op::And, Op::Or, Op::Xor, Op::Iff, Op::If],
        &[Op::Is, Op::IsNot],
        &[Op::OneOf, Op::ExactlyOneOf, Op::NoneOf],
        &[Op::Add, Op::Multiply, Op::Remainder],
    ];
    let reversed = |operands: &[Expr]| operands.iter().rev().cloned().collect();
    let mut forms = vec![ExprKind::Op(Op::Not, vec![Expr::new(kind.clone())])];
    match kind {
        ExprKind::Op(op, operands) => {
            let others = families.into_iter().filter(|family| family.contains(op)).flatten();
            forms.extend(others.map(|&other| ExprKind::Op(other, operands.clone())));
            forms.push(ExprKind::Op(*op, reversed(operands)));
        }
        ExprKind::Quantifier(_, binders, body) => {
            use Quantifier::*;
            let others = [All, Any, Sum, Min, Max];
            forms.extend(
                others.map(|other| ExprKind::Quantifier(other, binders.clone(), body.clone())),
            );
        }
        ExprKind::Call(name, arguments) if !arguments.is_empty() => {
            let others = ["gap", "offset", "place", "size", "lies", "truths", "min", "max"];
            forms.extend(others.map(|other| ExprKind::Call(other.into(), arguments.clone())));
            let mut swapped = arguments.clone();
            swapped.swap(arguments.len() - 1, arguments.len().saturating_sub(2));
            forms.push(ExprKind::Call(name.clone(), swapped));
            let placed = [Expr::name(name), arguments[0].clone()];
            forms.push(ExprKind::Call("place".into(), placed.into()));
        }
        ExprKind::Number(_) => forms.extend([0, 1, 2].map(|number| Expr::from(number).into_kind())),
        _ => forms.clear(),
    }
    forms
}

/// The expressions that differ from this one in one place.
fn near_misses(expr: &Expr) -> Vec<Expr> {
    let mut forms = near_forms(expr.kind());
    let vary = |operands: &[Expr]| -> Vec<Vec<Expr>> {
        let each = operands.iter().enumerate().flat_map(|(index, operand)| {
            near_misses(operand)
                .into_iter()
                .map(move |miss| [&operands[..index], &[miss], &operands[index + 1..]].concat())
        });
        each.collect()
    };
    match expr.kind() {
        ExprKind::Op(op, operands) => {
            forms.extend(vary(operands).into_iter().map(|varied| ExprKind::Op(*op, varied)));
        }
        ExprKind::Call(name, arguments) => {
            forms.extend(
                vary(arguments).into_iter().map(|varied| ExprKind::Call(name.clone(), varied)),
            );
        }
        ExprKind::Quantifier(quantifier, binders, body) => {
            let rebuilt = |miss| ExprKind::Quantifier(*quantifier, binders.clone(), Box::new(miss));
            forms.extend(near_misses(body).into_iter().map(rebuilt));
        }
        _ => {}
    }
    forms.into_iter().map(Expr::new).collect()
}

/// Gives every category all the phrases that it can take.
pub(crate) fn with_phrases(text: &str) -> Puzzle {
    let mut text = text.to_owned();
    for category in super::read(&text.clone()).categories() {
        let name = category.name();
        text += &format!("phrase {name} is: holds {name} {{}}\n");
        if category.has_numbers() {
            let roles = ["less", "more", "just less", "just more", "next to"];
            for role in roles {
                text += &format!("phrase {name} {role}: is {name} {role} than\n");
            }
            for role in ["less by", "more by", "apart"] {
                text += &format!("phrase {name} {role}: is {{}} {name} {role} than\n");
            }
        }
    }
    super::read(&text)
}

#[test]
fn statements_that_differ_in_meaning_differ_in_words() {
    let mut compared = 0;
    for seed in 0..cases(24) {
        let text = random_puzzle_text(seed);
        let puzzle = match seed % 4 {
            0 => super::read(&text),
            2 => super::languages::translated(&super::read(&text), seed / 4),
            _ => with_phrases(&text),
        };
        let english = Prose::new(&puzzle);
        let plain = puzzle.clues().filter(|clue| clue.role() == Role::Plain);
        let mut seen: HashMap<String, Expr> = HashMap::new();
        let is_number = |expr: &Expr| matches!(expr.kind(), ExprKind::Call(name, _) if name == "min" || name == "max");
        for expr in plain.flat_map(|clue| near_misses(clue.expr())).filter(|it| !is_number(it)) {
            let Ok(words) = english.expr(&expr) else { continue };
            let earlier = seen.entry(words.to_string()).or_insert_with(|| expr.clone());
            if *earlier != expr {
                compared += 1;
                let texts = [&*earlier, &expr].map(ToText::to_text_lossy);
                assert!(
                    agree(&puzzle, earlier, &expr),
                    "seed {seed}: {texts:?} both read: {words}"
                );
            }
        }
    }
    assert!(compared > 100, "only {compared} pairs shared their words");
}

/// Whether no filling of the categories tells the two statements apart.
fn agree(puzzle: &Puzzle, a: &Expr, b: &Expr) -> bool {
    let differ = Expr::op(Op::Xor, vec![a.clone(), b.clone()]);
    let puzzle =
        puzzle.with_clue(ClueDraft::new(ClueHead::Plain("differ".into()), differ)).unwrap();
    let options = Options::new().clues([puzzle.find_clue("differ").unwrap()]);
    puzzle.solve(&options).unwrap().status == Status::None
}

#[test]
fn the_deepest_statements_fit_a_small_stack() {
    let wrappers = [
        ("(Amy is cat or ", " and Bo is cat)"),
        ("(if Amy is cat then ", ")"),
        ("count(Bo is cat, ", ") = 1"),
        ("not (Amy is cat xor ", ")"),
        ("any(x in (Amy): ", ")"),
        ("count(x in (Amy): ", ") + 1 > 1"),
    ];
    for (open, close) in wrappers {
        let nested = |depth| {
            let statement = format!("{}Amy is dog{}", open.repeat(depth), close.repeat(depth));
            logigrid::parse(&format!("Name: Amy, Bo\nPet: cat, dog\n1. {statement}")).ok()
        };
        let puzzle = (10..100).rev().find_map(nested).unwrap();
        let thread = std::thread::Builder::new().name(open.into()).stack_size(512 << 10);
        assert!(thread.spawn(move || puzzle.to_english()).unwrap().join().unwrap().contains("dog"));
    }
}
