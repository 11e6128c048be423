//! Published puzzles, where the corpus is present. `LOGIGRID_CASES=1000` reads them all.

use logigrid::english::{ReadOptions, Reading, read, read_with_categories};
use logigrid::{CategoryDraft, Options, Puzzle, Status};
use serde_json::Value;

use crate::support::{data, dice};

/// Each set, and how many in a hundred of it must stay solved.
const SETS: [(&str, usize); 19] = [
    ("english-zebra", 98),
    ("knights", 99),
    ("english-magazine", 93),
    ("printed/ar-lsat", 25),
    ("printed/bbeh-web-of-lies", 98),
    ("printed/bbeh-zebra", 80),
    ("printed/bbh-logical-deduction", 98),
    ("printed/bbh-web-of-lies", 98),
    ("printed/bigbench-logic-grid", 98),
    ("printed/brainzilla", 100),
    ("printed/classics", 66),
    ("printed/dell", 36),
    ("printed/hku-knights", 98),
    ("printed/livebench", 50),
    ("printed/mitra-baral", 98),
    ("printed/quint-t", 98),
    ("printed/rgym-knights", 98),
    ("printed/rgym-zebra", 98),
    ("printed/truthquest", 98),
];

fn strings(values: &Value) -> Vec<&str> {
    let values = values
        .as_array()
        .into_iter()
        .flatten()
        .chain(values.as_object().into_iter().flat_map(|it| it.values()));
    values.filter_map(Value::as_str).collect()
}

/// Whether the puzzle has the published answer. An item that the text never names is passed over.
fn is_right(puzzle: &Puzzle, record: &Value) -> bool {
    let Some(rows) = record["rows"].as_array() else {
        let answers = puzzle.answers(&Options::new()).unwrap();
        let each: Vec<_> = answers
            .iter()
            .map(|it| if it.settled().is_some() { it.to_string() } else { "unknown".into() })
            .collect();
        let wanted = record["answer_label"].as_str().or(record["answer"].as_str());
        return wanted.unwrap().eq_ignore_ascii_case(&each.join(", "));
    };
    let key = |name: &str| name.to_lowercase().trim_end_matches(['e', 's']).to_string();
    let fits = |solution: logigrid::Solution| {
        let items = |row| {
            puzzle
                .categories()
                .iter()
                .flat_map(|it| solution.items(row, it.id()))
                .map(|it| key(puzzle[it].name()))
                .collect()
        };
        let found: Vec<Vec<_>> = (0..puzzle.row_count()).map(items).collect();
        rows.iter().all(|row| {
            let named: Vec<_> = strings(row)
                .into_iter()
                .map(key)
                .filter(|it| found.concat().contains(it))
                .collect();
            named.len() > 1 && found.iter().any(|own| named.iter().all(|it| own.contains(it)))
        })
    };
    // Where only some rows are published, the others may be open.
    let is_whole = rows.len() == puzzle.row_count();
    let status = puzzle.solve(&Options::new()).unwrap().status;
    (status == Status::Unique || !is_whole && status == Status::Multiple)
        && puzzle.solutions(&Options::new()).unwrap().all(|solution| fits(solution.unwrap()))
}

#[test]
fn published_puzzles_are_solved_or_reported() {
    let (cases, options) = (dice::cases(2) as usize, ReadOptions::new());
    let mut short = Vec::new();
    for (set, percent) in SETS {
        let records = data::corpus(set);
        let sample: Vec<_> = records.iter().step_by(records.len().div_ceil(cases).max(1)).collect();
        let mut solved = 0;
        for record in &sample {
            let text = record["text"].as_str().unwrap();
            let lists = record["categories"]
                .as_object()
                .or(record["hint_categories"].as_object().filter(|_| set.ends_with("dell")));
            let lists: Option<Vec<_>> = lists.map(|it| {
                it.iter()
                    .map(|(name, items)| CategoryDraft::new(name.as_str(), strings(items)))
                    .collect()
            });
            let reading = lists.map_or_else(
                || read(text, &options),
                |it| read_with_categories(text, &it, &options),
            );
            // A question that is left unasked gets no answer, and so no wrong one.
            let is_answered =
                |it: &Reading| record["rows"].is_array() || !it.puzzle.draft().questions.is_empty();
            if let Some(reading) = reading.ok().filter(is_answered) {
                assert!(
                    is_right(&reading.puzzle, record),
                    "{set} {} is misread:\n{reading}",
                    record["id"]
                );
                solved += 1;
            }
        }
        println!("{set}: {solved} of {}", sample.len());
        // A few puzzles say nothing of a share.
        short.extend(
            (sample.len() == records.len() && solved * 100 < sample.len() * percent).then_some(set),
        );
    }
    assert!(short.is_empty(), "{short:?}");
}
