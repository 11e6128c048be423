//! A reply in the form that the prompt asks for.

use logigrid::reply::to_prompt;
use logigrid::{Options, Standing, ToText, Value, parse};
use serde_json::json;

use super::judged;
use crate::support::dice::{Dice, cases};
use crate::support::random_puzzle::random_puzzle_text;

/// Names that a reader could take for markup, for its own words, or for each other.
const AWKWARD: &str = r#"Answer: solution, "no, none", "*x*", "a | b"
"Clue (1)": A, a, "A or B", "$5"
Pet (several): "cat?", "<b>", "Zoë", Zoe, "say \"hi\""
Think (optional): Answer, "1. x", "[]"
ask: Answer(A)
ask: "Clue (1)"(solution)
ask: which(p in Pet: solution is p)
ask: Think(A)
"#;

#[test]
fn a_reply_that_follows_the_prompt_is_read() {
    for seed in 0..cases(24) {
        let text = if seed % 6 == 0 { AWKWARD.into() } else { random_puzzle_text(seed) };
        let mut draft = parse(&text).unwrap().draft().clone();
        let (mut questions, dice) = (std::mem::take(&mut draft.questions), &mut Dice::new(seed));
        draft.objective = None;
        let Ok(grid) = draft.clone().build() else { continue };
        let Ok(solution) = grid.sample(seed, &Options::new()) else { continue };
        let prompt = to_prompt(&grid);
        let mut rest = &prompt[prompt.rfind("<answer>").unwrap()..];
        let mut reply = String::from("Let me think.\n\n");
        let cells = (0..grid.row_count())
            .flat_map(|row| grid.categories()[1..].iter().map(move |it| (row, it)));
        for (row, category) in cells.filter(|(row, it)| it.items_per_row(*row).max > 0) {
            let names: Vec<_> =
                solution.items(row, category.id()).map(|it| grid[it].name()).collect();
            let (gap, cell) = match category.is_several() {
                true => ("[\"___\"]", json!(names)),
                false => ("\"___\"", json!(names.first())),
            };
            let (before, after) = rest.split_once(gap).unwrap();
            reply += &format!("{before}{cell}");
            rest = after;
        }
        reply += rest;
        assert!(judged(&grid, &reply).right, "seed {seed}\n{prompt}\n{reply}");
        assert!(grid.categories().len() == 1 || !judged(&grid, &prompt).right, "seed {seed}");

        // With the grid fixed for some rows, some questions are settled and some open.
        let term = |item| grid.item_expr(item);
        for row in grid.categories()[0].items().filter(|_| dice.below(4) > 0) {
            for item in grid.categories()[1..].iter().flat_map(|it| it.items()) {
                let has = term(row).is(logigrid::Expr::item(
                    grid[grid[item].category()].name(),
                    grid[item].name(),
                ));
                let label = format!("fixed{}", draft.clues.len());
                draft = draft
                    .clue(label.as_str(), if solution.has(row.index(), item) { has } else { !has });
            }
        }
        let fact = draft.clues.last().filter(|_| draft.clues.len() > grid.clues().len());
        if let Some(fact) = fact.map(|clue| clue.statement.to_text_lossy()) {
            let more = [
                format!("ask:\n(A) not ({fact})\n(B) {fact}"),
                format!("ask if not ({fact}): 1"),
                fact,
            ];
            questions.extend(more.iter().map(|text| logigrid::parse_question(text).unwrap()));
        }
        draft.questions = dice.some(1 + seed as usize % 5, &questions);
        let Some(asking) = draft.build().ok().filter(|it| !it.draft().questions.is_empty()) else {
            continue;
        };
        let prompt = to_prompt(&asking);
        let mut reply = prompt[prompt.rfind("<answer>").unwrap()..].to_owned();
        for answer in asking.answers(&Options::new()).unwrap() {
            let written = match (answer.standing, answer.settled()) {
                (_, Some(Value::Items(names))) => {
                    json!(names.iter().map(|it| it.as_str()).collect::<Vec<_>>()).to_string()
                }
                (Standing::Open, _) => "unknown".into(),
                (Standing::Impossible, _) => "impossible".into(),
                _ => answer.to_string(),
            };
            reply = reply.replacen("___", &written, 1);
        }
        assert!(judged(&asking, &reply).right, "seed {seed}\n{prompt}\n{reply}");
        assert_eq!(judged(&asking, &prompt).credit, 0.0, "seed {seed}\n{prompt}");
    }
}
