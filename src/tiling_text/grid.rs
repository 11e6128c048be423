//! From text to rows of numbers.

use std::ops::Range;

use logigrid_core::tiling::Dominosa;
use logigrid_core::{Error, Fault, FaultKind, Span};

use crate::input::{ReadError, normalize};

/// Reads a Dominosa with the full set of dominoes. [`parse_number_grid`] says what the text may be.
///
/// ```
/// let puzzle = logigrid::parse_dominosa("13012 / 32013 / 33001 / 22120")?;
/// assert_eq!((puzzle.height(), puzzle.width()), (4, 5));
/// # Ok::<(), logigrid::ReadError>(())
/// ```
pub fn parse_dominosa(text: &str) -> Result<Dominosa, ReadError> {
    Ok(Dominosa::new(&parse_number_grid(text)?)?)
}

/// Reads rows of numbers, all of one length.
///
/// A row ends at a line end, a `/` or a closing bracket; in a text with none of these, also at a
/// `;`. Spaces, tabs, commas, semicolons or bars stand between numbers, or else nothing does, and
/// each digit is a number. `#` starts a comment.
pub fn parse_number_grid(text: &str) -> Result<Vec<Vec<u32>>, ReadError> {
    let text = normalize(text)?;
    scan(&text)
        .and_then(|rows| numbers(&text, &rows))
        .map_err(|fault| ReadError::in_text(Error::from(fault), &text))
}

/// Digits with nothing between them.
struct Run {
    bytes: Range<usize>,
    after_semicolon: bool,
}

fn fault(kind: FaultKind, bytes: Range<usize>, message: impl Into<String>) -> Fault {
    Fault::new(kind, message).at(Span::new(bytes.start, bytes.end))
}

/// The digit's value, also in the full-width form that some keyboards give.
fn digit(letter: char) -> Option<u32> {
    letter
        .to_digit(10)
        .or_else(|| ('０'..='９').contains(&letter).then(|| letter as u32 - '０' as u32))
}

fn scan(text: &str) -> Result<Vec<Vec<Run>>, Fault> {
    let (mut rows, mut row) = (Vec::new(), Vec::<Run>::new());
    // The commas and semicolons since the row's last number.
    let (mut stops, mut is_comment, mut count) = (Vec::new(), false, 0);
    for (at, letter) in text.char_indices().chain([(text.len(), '\n')]) {
        let bytes = at..at + letter.len_utf8();
        is_comment = (is_comment || letter == '#') && letter != '\n';
        match letter {
            _ if is_comment => {}
            '\n' | '/' | ']' | ')' | '}' => {
                rows.extend((!row.is_empty()).then(|| std::mem::take(&mut row)));
                stops.clear();
            }
            ' ' | '\t' | '|' | '[' | '(' | '{' | '"' | '“' | '”' => {}
            ',' | ';' | '，' | '；' if stops.len() < 2 => stops.push(letter),
            ',' | ';' | '，' | '；' => {}
            _ if digit(letter).is_none() => {
                let message = format!(
                    "`{}` cannot stand in a grid; write only whole numbers from 0, with spaces, \
                     commas, semicolons, tabs or nothing between them",
                    letter.escape_debug()
                );
                return Err(fault(FaultKind::Syntax, bytes, message));
            }
            _ => match row.last_mut() {
                Some(run) if run.bytes.end == at => run.bytes.end = bytes.end,
                Some(_) if stops.len() > 1 && stops[0] == stops[1] => {
                    let message =
                        "a cell is empty before this number; fill it, or drop a separator";
                    return Err(fault(FaultKind::Syntax, bytes, message));
                }
                _ => {
                    let after_semicolon = stops.drain(..).any(|stop| matches!(stop, ';' | '；'));
                    row.push(Run { bytes, after_semicolon });
                }
            },
        }
        count += usize::from(!is_comment && digit(letter).is_some());
        if count > 10 * Dominosa::MAX_CELLS {
            let message =
                format!("the grid has more than {} cells; use a smaller one", Dominosa::MAX_CELLS);
            return Err(Fault::new(FaultKind::TooLarge, message));
        }
    }
    Ok(rows)
}

fn numbers(text: &str, lines: &[Vec<Run>]) -> Result<Vec<Vec<u32>>, Fault> {
    let mut rows: Vec<&[Run]> = lines.iter().map(Vec::as_slice).collect();
    let is_packed = |rows: &[&[Run]]| rows.iter().all(|row| row.len() == 1);
    let is_long = |run: &Run| text[run.bytes.clone()].chars().count() > 1;
    if let [line] = rows[..] {
        let parts: Vec<_> = line.chunk_by(|_, next| !next.after_semicolon).collect();
        if !is_packed(&parts) || line.iter().all(is_long) {
            rows = parts;
        }
    } else if let Some(row) = rows.iter().find(|row| has_decimal_commas(text, row)) {
        let message = "commas and semicolons both part the numbers here, so a comma may be a decimal \
                       point; use only one of them, and whole numbers";
        return Err(fault(FaultKind::Ambiguous, extent(row), message));
    }
    let is_packed = is_packed(&rows) && rows.iter().any(|row| is_long(&row[0]));
    let mut grid: Vec<Vec<u32>> = Vec::new();
    for row in rows {
        let digits = |run: &Run| text[run.bytes.clone()].chars().filter_map(digit);
        let number = |run: &Run| {
            let value = digits(run)
                .try_fold(0_u32, |value, digit| value.checked_mul(10)?.checked_add(digit));
            let message = "the number is too large for a domino; put spaces between the numbers of every row, or of none";
            value.ok_or_else(|| fault(FaultKind::TooLarge, run.bytes.clone(), message))
        };
        let numbers: Vec<_> = match is_packed {
            true => digits(&row[0]).collect(),
            false => row.iter().map(number).collect::<Result<_, _>>()?,
        };
        if let Some(first) = grid.first().filter(|first| first.len() != numbers.len()) {
            let cure = match first.len().min(numbers.len()) {
                1 => "part the numbers in the same way in every row",
                _ => "make all rows the same length",
            };
            let (index, length, width) = (grid.len() + 1, numbers.len(), first.len());
            let message =
                format!("row {index} has {length} numbers, but row 1 has {width}; {cure}");
            return Err(fault(FaultKind::Shape, extent(row), message));
        }
        grid.push(numbers);
    }
    Ok(grid)
}

fn extent(row: &[Run]) -> Range<usize> {
    row[0].bytes.start..row[row.len() - 1].bytes.end
}

/// Whether a row is like `1,5;2`.
fn has_decimal_commas(text: &str, row: &[Run]) -> bool {
    row[1..].iter().any(|run| run.after_semicolon)
        && row.windows(2).any(|pair| &text[pair[0].bytes.end..pair[1].bytes.start] == ",")
}
