//! The player's host, and its saved page. The browser tests play them.

use logigrid::player::{Player, playable_page};
use logigrid::tiling::ExactCover;
use logigrid::{AnyPuzzle, Board, Error, FaultKind, Game, Kind, Limits};
use serde_json::{Value, json};

use super::{example, read};

const PETS: &str = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog";

struct Table(Player, Game<AnyPuzzle>);

impl Table {
    fn new(puzzle: &impl Kind, board: Board) -> Self {
        let game = Game::new(&puzzle.to_any(), board);
        Self(Player::new(&game).unwrap(), game)
    }

    fn send(&mut self, request: Value) -> Value {
        let view = self.0.answer(&mut self.1, &request.to_string(), &Limits::new());
        serde_json::from_str(&view.unwrap()).unwrap()
    }

    fn ask(&mut self, action: &str) -> Value {
        self.send(json!({ "action": action }))
    }

    fn scene(&self) -> Value {
        serde_json::from_str(self.0.scene()).unwrap()
    }
}

fn marking(set: &[usize]) -> Value {
    json!({"action": "mark", "clear": [], "set": set})
}

fn kind(result: Result<impl std::fmt::Debug, Error>) -> FaultKind {
    result.unwrap_err().faults()[0].kind
}

#[test]
fn a_hint_gives_more_away_each_time_and_starts_again_after_any_move() {
    let mut table = Table::new(&read(PETS), Board::Pairs);
    let told = [(); 3].map(|()| table.ask("hint"));
    let parts = told.map(|it| json!([it["news"], it["clues"], it["made"], it["marks"]]));
    assert_eq!(
        json!(parts),
        json!([["nudge", [], [], []], ["nudge", [0], [], []], ["step", [0], [1], []]])
    );
    let bo_is_dog = table.1.puzzle().find_mark(&logigrid::NamedMark::new("Bo", "dog", true));
    table.1.set(bo_is_dog.unwrap()).unwrap();
    assert_eq!(table.ask("hint")["marks"], json!([9]));
    while table.ask("hint")["news"] != "solved" {}
    assert!(table.1.is_solved().unwrap());
}

#[test]
fn a_full_board_is_judged_only_on_request() {
    let news = |ticks: &[usize]| {
        let mut table = Table::new(&read(PETS), Board::Pairs);
        [table.send(marking(ticks)), table.ask("check"), table.ask("check"), table.ask("hint")]
            .map(|it| it["news"].clone())
    };
    assert_eq!(json!(news(&[1, 9, 17])), json!([null, "solved", "solved", "solved"]));
    assert_eq!(json!(news(&[1, 11, 15])), json!([null, "wrong_count", "wrong_shown", "mistaken"]));
}

#[test]
fn progress_resumes_whole_or_not_at_all() {
    let new = || Table::new(&read(PETS), Board::Pairs);
    let mut played = new();
    played.send(marking(&[2, 4]));
    played.send(json!({"action": "suppose", "mark": 9}));
    played.send(json!({"action": "strike", "clue": 1, "struck": true}));
    let view = played.ask("undo");
    let resumed = |progress: &Value| new().send(json!({"action": "resume", "progress": progress}));
    assert_eq!(resumed(&view["progress"]), view);
    let mut foreign = view["progress"].clone();
    foreign["undone"][0]["clue"] = 2.into();
    for damaged in [foreign, json!("?"), json!({"moves": [marking(&[18])]})] {
        assert_eq!(resumed(&damaged), new().ask("view"));
    }
}

#[test]
fn another_tabs_progress_takes_the_place_of_the_moves_so_far() {
    let [mut first, mut second] = [(); 2].map(|()| Table::new(&read(PETS), Board::Pairs));
    let (view, own) = (first.send(marking(&[2, 4])), second.send(marking(&[9])));
    let mut take = |action| second.send(json!({"action": action, "progress": view["progress"]}));
    assert_eq!((take("resume"), take("follow")), (own, view.clone()));
}

#[test]
fn progress_is_keyed_by_what_the_clues_mean_and_by_the_board() {
    let key = |text: &str, board| Table::new(&read(text), board).scene()["key"].clone();
    let text = "Name: Amy, Bo\nPet: cat, dog\nAge: 7, 8\n1. Amy is cat | Miaow.";
    assert!(key(text, Board::Pairs).is_string());
    assert_eq!(key(text, Board::Pairs), key(text, Board::Pairs));
    assert_ne!(key(text, Board::Pairs), key(text, Board::Rows));
    assert_ne!(key(text, Board::Pairs), key(&text.replace("Amy is", "Bo is"), Board::Pairs));
}

#[test]
fn what_cannot_be_done_is_told_and_changes_nothing() {
    let mut table = Table::new(&example("zebra"), Board::Rows);
    assert_eq!(table.send(marking(&[1, 250]))["news"], "refused");
    let Table(player, game) = &mut table;
    let stopped = player.answer(game, r#"{"action": "hint"}"#, &Limits::new().work(1)).unwrap();
    assert!(stopped.contains(r#""news":"stopped""#) && !game.can_undo());
    assert_eq!(
        kind(player.answer(game, r#"{"action": "win"}"#, &Limits::new())),
        FaultKind::Syntax
    );
    let other = &mut Game::new(&read(PETS).to_any(), Board::Rows);
    assert_eq!(kind(player.answer(other, "{}", &Limits::new())), FaultKind::Argument);
    let mut broken = Table::new(&read(&format!("{PETS}\n3. Cy is cat")), Board::Pairs);
    assert_eq!(broken.ask("check")["news"], "unsolvable");
}

#[test]
fn a_page_is_refused_where_it_could_not_judge() {
    let page = |text: &str| playable_page(&read(text), Board::Pairs, None, &Limits::new());
    assert!(page("Name: Amy, Bo\nPet: cat, dog").is_ok());
    assert_eq!(kind(page("A: 1..7\nB: 11..17")), FaultKind::Ambiguous);
    assert_eq!(kind(page(&format!("{PETS}\n3. Cy is cat"))), FaultKind::NoSolution);
    assert_eq!(kind(page("A: x, y")), FaultKind::Unsupported);
    assert_eq!(kind(page("A: 1..400\nB: 401..800")), FaultKind::TooLarge);
    let mut cover = ExactCover::new();
    cover.item("a");
    cover.option("alone", ["a"]);
    let unplaced = playable_page(&cover.build().unwrap(), Board::Pairs, None, &Limits::new());
    assert_eq!(kind(unplaced), FaultKind::Unsupported);
    let stopped = playable_page(&example("zebra"), Board::Pairs, None, &Limits::new().work(1));
    assert!(matches!(stopped, Err(Error::Stopped(_))));
}

#[test]
fn the_player_speaks_the_language_of_its_puzzle() {
    let words = |code| {
        let puzzle = read(PETS).in_language(&logigrid::language(code).unwrap());
        let words = &Table::new(&puzzle, Board::Pairs).scene()["words"];
        json!([words["pair"], words["check"]])
    };
    assert_eq!(words("de"), json!(["{first} und {second}", "Prüfen"]));
    assert_eq!(words("es"), json!(["{first} y {second}", "Revisar"]));
}
