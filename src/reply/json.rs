//! Finds the JSON in a text, however loosely it is written.

use std::ops::Range;

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ast, parse_to_ast};

use super::Reader;
use super::words::key;

const DEEPEST: usize = 12;
/// A value with this many more tokens than a whole grid needs is read by the values inside it.
const SPARE_TOKENS: usize = 50_000;
/// False starts may together read the text this many times over, which keeps the time linear.
const MOST_PASSES: usize = 4 * DEEPEST;

/// JSON that keeps the order of keys, and a key that is given twice, which is a hedge.
pub(super) enum Value {
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    fn new(value: ast::Value<'_>) -> Self {
        match value {
            ast::Value::StringLit(text) => Self::Text(text.value.into()),
            ast::Value::NumberLit(number) => Self::Text(number.value.into()),
            ast::Value::BooleanLit(truth) => Self::Text(truth.value.to_string()),
            ast::Value::NullKeyword(_) => Self::Text("null".into()),
            ast::Value::Array(list) => {
                Self::List(list.elements.into_iter().map(Self::new).collect())
            }
            ast::Value::Object(object) => {
                let members = object.properties.into_iter();
                Self::Object(
                    members.map(|it| (it.name.into_string(), Self::new(it.value))).collect(),
                )
            }
        }
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its members, if it is a list of texts.
    pub(super) fn texts(&self) -> Option<Vec<String>> {
        let Self::List(values) = self else { return None };
        values.iter().map(|value| value.text().map(Into::into)).collect()
    }
}

pub(super) fn is_answer_key(name: &str) -> bool {
    let name = key(name);
    let name = name.trim_start_matches("final").trim_start_matches("correct");
    ["answer", "answers", "solution", "result", "choice", "option"].contains(&name)
}

pub(super) struct Found {
    pub(super) span: Range<usize>,
    /// `None` if it is cut short.
    pub(super) value: Option<Value>,
    /// Where the texts stand that come before any key for the answer.
    pub(super) remarks: Vec<Range<usize>>,
}

impl Reader<'_> {
    /// Each outermost object or list. Where one has a slip, those inside it are found.
    pub(super) fn json_in(&self, text: &str) -> Vec<Found> {
        let cells = self.puzzle.row_count() * self.puzzle.categories().len();
        let most_tokens = SPARE_TOKENS + 8 * (cells + self.puzzle.items().len());
        let (mut found, mut at, mut wasted) = (Vec::new(), 0, 0_usize);
        while let Some(start) = text[at..].find(['{', '[']).map(|offset| at + offset)
            && self.may_go_on()
        {
            at = start + 1;
            let inside = text[at..].trim_start();
            let after_word =
                inside.trim_start_matches(|it: char| it.is_alphanumeric() || it == ' ');
            let looks_right = inside.starts_with(['"', '\''])
                || inside.starts_with("//")
                || match &text[start..at] {
                    "{" => after_word.starts_with(':'),
                    _ => inside.starts_with(['{', '[']),
                };
            if !looks_right || wasted / MOST_PASSES > start + SPARE_TOKENS {
                continue;
            }
            let mut scanner = Scanner::new(&text[start..], &Default::default());
            match read(&mut scanner, &text[start..], start, most_tokens) {
                Some(json) => {
                    at = json.span.end;
                    found.push(json);
                }
                None => wasted = wasted.saturating_add(scanner.token_end()),
            }
        }
        found
    }
}

/// The value that opens a text, which itself begins at `start`.
fn read(scanner: &mut Scanner<'_>, text: &str, start: usize, most_tokens: usize) -> Option<Found> {
    let mut tokens = 0..most_tokens;
    let (mut json, mut depth, mut end) = (String::new(), 0, 0);
    let (mut remarks, mut has_answer, mut was_word) = (Vec::new(), false, false);
    while end == 0 || depth > 0 {
        tokens.next()?;
        let token = match scanner.scan() {
            Ok(Some(token)) => token,
            other => {
                let unclosed =
                    ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral);
                let rest = text[end..].trim_start();
                let is_cut = other
                    .err()
                    .is_none_or(|error| *error.kind() == unclosed || rest.starts_with('`'));
                let line_end =
                    text.len() - rest.len() + rest.find(['\n', '`']).unwrap_or(rest.len());
                // The answer inside may be whole, and is looked at on its own.
                let span = start..start + line_end;
                return (is_cut && !has_answer).then_some(Found { span, value: None, remarks });
            }
        };
        let written = &text[scanner.token_start()..scanner.token_end()];
        let is_word = matches!(token, Token::Word(_) | Token::Number(_));
        let goes_on = is_word && was_word && !text[end..scanner.token_start()].contains('\n');
        end = scanner.token_end();
        match token {
            Token::OpenBrace | Token::OpenBracket if depth == DEEPEST => return None,
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth -= 1,
            Token::String(name) if text[end..].starts_with(':') => {
                has_answer |= is_answer_key(&name)
            }
            Token::String(_) if !has_answer => {
                remarks.push(start + scanner.token_start() + 1..start + end - 1);
            }
            Token::CommentLine(_) | Token::CommentBlock(_) => continue,
            _ => {}
        }
        // The library takes bare words only as keys, and only one at a time.
        if goes_on {
            json.pop();
            json.extend([" ", written, "\""]);
        } else {
            json.extend(if is_word { [" \"", written, "\""] } else { [" ", written, ""] });
        }
        was_word = is_word;
    }
    let value = parse_to_ast(&json, &Default::default(), &Default::default()).ok()?.value?;
    Some(Found { span: start..start + end, value: Some(Value::new(value)), remarks })
}
