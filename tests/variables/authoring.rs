//! A model as a file, a game and a picture; its diagnosis; and picking a puzzle from it.

use logigrid::pictures::{Book, Sheet, Tiles, explanation_page};
use logigrid::variables::{Model, Options, Pool};
use logigrid::{AnyOptions, Board, ClueId, Ending, Game, Json, Kind, Level, Limits, Method};
use logigrid::{Status, game_from_json, game_to_json};

use crate::random_model::random_model;
use crate::support::dice::cases;

const SAMPLE: &str = include_str!("samples/model-1.json");

#[test]
fn json_reads_back_as_an_equal_model() {
    for seed in 0..cases(100) {
        let random = random_model(seed);
        match random.model.to_json() {
            Ok(json) => assert_eq!(Model::from_json(&json).unwrap(), random.model, "{json}"),
            Err(error) => assert!(random.has_callback, "{error}"),
        }
    }
    let sample = Model::from_json(SAMPLE).unwrap();
    assert_eq!(Model::from_json(&sample.to_json().unwrap()).unwrap(), sample);
    assert_eq!(sample.solve(&Options::new()).unwrap().status, Status::Unique);
    assert_ne!(
        Model::from_json(&SAMPLE.replace("\"total\": 6.5", "\"total\": 7")).unwrap(),
        sample
    );
}

#[test]
fn a_damaged_file_is_refused_at_its_place() {
    for (right, wrong, words) in [
        ("[\"x\", [0, 0]]", "[\"z\", [0, 0]]", "`z`"),
        ("[\"a\", \"p\", \"q\"]", "[\"a\", \"p\"]", "length 2"),
        ("[\"a\", \"p\", \"q\"]", "[\"a\", \"p\", \"p\"]", "rule `ring`"),
        ("[\"y\", [0, 1]]", "[\"y\", [0, 0]]", "`y` lies on another"),
        ("\"lengths\"", "\"sizes\"", "`sizes`"),
        ("\"version\": 1", "\"version\": 2", "newer"),
    ] {
        let error = Model::from_json(&SAMPLE.replacen(right, wrong, 1)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    assert!((0..SAMPLE.trim_end().len()).all(|end| Model::from_json(&SAMPLE[..end]).is_err()));
}

#[test]
fn a_game_is_saved_and_resumed_at_every_move() {
    let mut game = Game::new(&Model::from_json(SAMPLE).unwrap().to_any(), Board::Pairs);
    while let Some(hint) = game.hint().unwrap() {
        game.apply(&hint).unwrap();
        let resumed = game_from_json(&game_to_json(game.record()).unwrap(), Limits::new()).unwrap();
        assert_eq!(resumed.record(), game.record());
        game = resumed;
    }
    assert!(game.is_solved().unwrap());
}

#[test]
fn a_layout_is_drawn_stepped_through_and_printed() {
    let model = Model::from_json(SAMPLE).unwrap();
    let solution = Kind::solve(&model, &AnyOptions::new()).unwrap().solution.unwrap();
    assert_eq!(solution.to_string(), include_str!("samples/model-1.txt").trim_end());
    let [empty, solved] =
        [Tiles::new(&model), Tiles::solved(solution)].map(|it| it.to_svg().unwrap());
    assert_eq!([&empty, &solved].map(|svg| svg.matches("class=\"lg-yes\"").count()), [0, 5]);
    assert!(empty.contains("&lt;b&gt;") && !empty.contains("<b>"));
    let page = explanation_page(&model.explain(&Options::new(), &Method::new()).unwrap()).unwrap();
    assert_eq!(page.matches("\"cell\":").count(), 2 + 3);
    let sheet = Book::new([Sheet::new(&model, &Limits::new()).unwrap()]).to_html();
    assert!(sheet.contains("Draw a loop.") && sheet.contains("<svg") && !sheet.contains("budget"));
}

#[test]
fn a_diagnosis_agrees_with_leaving_rules_out() {
    for seed in 0..cases(60) {
        let model = random_model(seed).model;
        let (all, it): (Vec<_>, _) =
            (model.clues().collect(), model.diagnose(&Options::new()).unwrap());
        let status = |kept: &[ClueId], without: Option<ClueId>| {
            let kept = kept.iter().copied().filter(|&clue| Some(clue) != without);
            model.solve(&Options::new().clues(kept)).unwrap().status
        };
        let those = |test: &dyn Fn(Status) -> bool| -> Vec<_> {
            all.iter().copied().filter(|&clue| test(status(&all, Some(clue)))).collect()
        };
        assert_eq!(it.status, status(&all, None));
        match it.status {
            Status::None => {
                assert_eq!(status(&it.conflict, None), Status::None);
                assert!(
                    it.conflict.iter().all(|&own| status(&it.conflict, Some(own)) != Status::None)
                );
                assert_eq!(it.culprits, those(&|status| status != Status::None));
            }
            Status::Unique => assert_eq!(it.redundant, those(&|status| status == Status::Unique)),
            _ => assert!(it.to_string().contains(model.name(it.differences[0]).unwrap())),
        }
    }
}

#[test]
fn a_selection_has_one_solution_at_its_level_and_nothing_to_spare() {
    let mut levels = Vec::new();
    for seed in 0..cases(24) {
        let (model, options) = (random_model(seed).model, Options::new());
        let Some(solution) = model.solve(&options).unwrap().solution else {
            assert!(model.select(&Pool::default(), None, seed, &options).is_err());
            continue;
        };
        let marks = model.variables().map(|it| it.is(solution[it].clone())).collect();
        let pool = Pool { rules: model.clues().take(1).collect(), marks };
        let level = Level::ALL[seed as usize / 2 % 3];
        let picked = match model.select(&pool, Some(level), seed, &options) {
            Ok(picked) => picked,
            Err(error) => {
                assert!(error.to_string().contains("measured"), "{error}");
                continue;
            }
        };
        assert_eq!(picked, model.select(&pool, Some(level), seed, &options).unwrap());
        let explained = |given: &[_]| {
            let options = Options::new().clues(picked.clues.clone()).given(given.to_vec());
            model.explain(&options, &Method::new().up_to(level)).unwrap()
        };
        let whole = explained(&picked.given);
        assert_eq!((whole.ending(), whole.grade().level), (Ending::Solved, level), "{seed}");
        for at in 0..picked.given.len() {
            let rest = [&picked.given[..at], &picked.given[at + 1..]].concat();
            assert_ne!(explained(&rest).ending(), Ending::Solved, "{seed}");
        }
        levels.push(level);
    }
    assert!(levels.contains(&Level::Easy) && levels.contains(&Level::Medium));
}

fn stored(variable: &str, says: &str, rest: &str) -> String {
    let head = r#""format": "logigrid-model", "version": 1"#;
    format!(r#"{{{head}, "variables": [{variable}], "rules": [{{"says": {says}}}]{rest}}}"#)
}

#[test]
fn two_choices_in_the_place_of_one_are_not_called_broken_json() {
    let fact = r#"{"exactly_one": ["a"]}"#;
    for (says, rest) in [
        (r#"{"exactly_one": ["a"], "at_most_one": ["a"]}"#, ""),
        ("{}", ""),
        (r#"["a"]"#, ""),
        (fact, r#", "objective": {"maximize": [], "minimize": []}"#),
    ] {
        let error = Model::from_json(&stored(r#"{"name": "a"}"#, says, rest)).unwrap_err();
        assert!(error.to_string().contains("an object with one key"), "{error}");
    }
    let broken = Model::from_json(&stored(r#"{"name": "a"}"#, "?", "")).unwrap_err();
    assert!(broken.to_string().contains("not valid JSON"), "{broken}");
}

#[test]
fn a_value_keeps_clear_of_the_text_in_its_cell() {
    let layout =
        r#", "layout": {"cells": [["a", [0, 0]]], "texts": [[[0, 0], "7"]], "symbol": "*"}"#;
    for (variable, says) in [
        (r#"{"name": "a"}"#, r#"{"exactly_one": ["a"]}"#),
        (r#"{"name": "a", "values": ["*"]}"#, r#"{"exactly_one": [["a", "*"]]}"#),
        (r#"{"name": "a", "values": ["*", "+"]}"#, r#"{"exactly_one": [["a", "*"]]}"#),
    ] {
        let model = Model::from_json(&stored(variable, says, layout)).unwrap();
        let solution = model.to_any().solve(&AnyOptions::new()).unwrap().solution.unwrap();
        let svg = Tiles::solved(solution).to_svg().unwrap();
        let [text, value] = [">7</text>", ">*</text>"].map(|end| {
            let (place, _) = svg.split_once(end).unwrap().0.rsplit_once(')').unwrap();
            place.rsplit([' ', ',']).next().unwrap().parse::<f64>().unwrap()
        });
        assert!(value - text >= 14.0, "{svg}");
    }
}

#[test]
fn the_values_that_a_variable_has_lost_are_told_in_one_clause() {
    let mut draft = logigrid::variables::Draft::new();
    let all = [("x", 1..=1), ("y", 1..=2), ("z", 1..=3), ("w", 1..=4)];
    let all = all.map(|(name, values)| draft.variable(name, values));
    for (a, b) in [(0, 1), (0, 2), (1, 2), (0, 3), (1, 3), (2, 3)] {
        draft.all_different(format!("{a}{b}"), [all[a], all[b]]);
    }
    let told = draft.build().unwrap().explain(&Options::new(), &Method::new()).unwrap().to_string();
    assert!(told.contains("or 3 (z is, step 2). Only 4 is left for w."), "{told}");
}

#[test]
fn a_printed_model_states_its_objective() {
    let mut draft = logigrid::variables::Draft::new();
    let [x, y] = ["x", "y"].map(|name| draft.variable(name, 1..=3));
    draft.minimize(logigrid::variables::Measure::sum([(2, x), (1, y)]));
    let printed = Kind::printed(&draft.build().unwrap()).to_string();
    assert!(
        printed.contains("Which solution makes this as small as possible: 2 × x + y?"),
        "{printed}"
    );
}
