use logigrid::{
    Assistance, Author, Board, CategoryId, Error, Game, ItemId, Json, Limits, Mark, Move, Technique,
};

use super::{cross, game, marks, pets, tick};

#[test]
fn a_cell_cycles_and_every_move_can_be_undone_and_redone() {
    let (mut game, Mark { a, b, .. }) = (game(Assistance::None, &[]), tick("Amy", "cat"));
    assert_eq!([(); 3].map(|()| game.cycle(b, a).unwrap()), [Some(false), Some(true), None]);
    assert!(game.undo().unwrap());
    assert_eq!(marks(&game), [tick("Amy", "cat")]);
    assert!(!game.set(tick("Amy", "cat")).unwrap());
    assert!(game.redo().unwrap() && !game.redo().unwrap());
    assert_eq!(marks(&game), []);
    game.undo().unwrap();
    game.set(cross("Bo", "cat")).unwrap();
    assert!(!game.can_redo());
}

#[test]
fn automatic_marks_follow_their_cause_and_go_with_it() {
    let mut game = game(Assistance::Transpositions, &[]);
    let first = tick("Amy", "cat");
    game.set(first).unwrap();
    game.set(tick("cat", "red")).unwrap();
    assert_eq!(marks(&game)[5], tick("cat", "red"));
    let carried = game.log().iter().find(|entry| entry.mark == tick("Amy", "red")).unwrap();
    let grounds = game.grounds(carried).unwrap().unwrap();
    assert_eq!((carried.author, grounds.technique), (Author::Automatic, Technique::Transposition));
    assert!(grounds.premises.contains(&first) && grounds.text.contains("Amy"));
    game.clear(first.a, first.b).unwrap();
    assert_eq!(marks(&game).len(), 5);
    assert!(game.marks().all(|mark| mark.a != first.a));
}

#[test]
fn assistance_runs_from_none_to_solving_it_all() {
    let mut game = game(Assistance::None, &[tick("Amy", "cat"), tick("Bo", "dog")]);
    let mut counts = Vec::new();
    for &assistance in Assistance::ALL {
        game.set_assistance(assistance).unwrap();
        counts.push(game.marks().len());
    }
    assert_eq!(counts, [2, 8, 8, 9, 27, 27, 27, 27]);
    assert!(game.is_solved().unwrap() && !game.can_undo());
}

#[test]
fn a_supposition_takes_all_that_followed_with_it() {
    let mut game = game(Assistance::CrossOuts, &[]);
    game.set(cross("Cy", "tan")).unwrap();
    let before = game.log().to_vec();
    game.suppose(tick("Amy", "dog")).unwrap();
    game.set(tick("Cy", "tan")).unwrap();
    game.suppose(tick("Bo", "cat")).unwrap();
    assert_eq!(game.log().last().unwrap().depth, 2);
    game.accept().unwrap();
    assert!(game.log().iter().all(|entry| entry.depth == 1));
    assert!(game.take_back().unwrap() && !game.take_back().unwrap());
    assert_eq!(game.log(), before);
}

#[test]
fn refused_and_stopped_moves_change_nothing() {
    let locked = tick("Amy", "cat");
    let mut game = game(Assistance::All, &[locked]);
    let before = game.clone();
    assert!(game.set(locked.negated()).unwrap_err().to_string().contains("locked"));
    assert!(game.cycle(locked.a, locked.b).is_err());
    assert!(game.set(tick("Amy", "Bo")).is_err());
    assert!(game.clear(locked.a, ItemId::new(99)).is_err());
    assert!(game.grid(CategoryId::ROWS, CategoryId::new(9)).is_err());
    game.set_limits(Limits::new().work(1));
    assert!(matches!(game.set(tick("Bo", "eel")), Err(Error::Stopped(_))));
    assert_eq!((&game, game.log()), (&before, before.log()));
    assert!(Game::new(&pets(), Board::Rows).set(tick("cat", "red")).is_err());
}

#[test]
fn the_grid_the_chart_and_the_counts_show_the_marks() {
    let game =
        game(Assistance::None, &[tick("Amy", "cat"), tick("Amy", "red"), cross("Bo", "eel")]);
    let pet = CategoryId::new(1);
    let grid = game.grid(pet, CategoryId::ROWS).unwrap();
    assert_eq!(grid, [[Some(true), None, None], [None; 3], [None, Some(false), None]]);
    let (chart, known) = (game.chart(pet).unwrap(), tick("Amy", "red"));
    assert_eq!((&chart[0].items[..], chart[1].items.len()), (&[known.a, known.b][..], 0));
    let it = game.progress();
    assert_eq!(
        [it.cells, it.ticks, it.crosses, it.blanks, it.answers, it.answered],
        [27, 2, 1, 24, 6, 2]
    );
}

#[test]
fn pencil_marks_are_notes_from_which_nothing_follows() {
    let mut game = game(Assistance::Routine, &[]);
    assert!(game.pencil(tick("Amy", "dog")).unwrap() && !game.pencil(tick("dog", "Amy")).unwrap());
    game.pencil(cross("Bo", "dog")).unwrap();
    assert_eq!((marks(&game), game.check().unwrap()), (vec![], 0));
    assert!(game.hint().unwrap().is_some());
    assert!(game.erase(cross("Amy", "dog")).unwrap() && !game.erase(tick("Amy", "dog")).unwrap());
    assert_eq!(game.pencil_marks(), [cross("Bo", "dog")]);
    game.undo().unwrap();
    assert_eq!(game.pencil_marks(), [tick("Amy", "dog"), cross("Bo", "dog")]);
}

#[test]
fn a_restart_keeps_only_the_locked_marks_and_can_be_undone() {
    let start = game(Assistance::CrossOuts, &[tick("Amy", "cat")]);
    let mut game = start.clone();
    assert!(!game.restart().unwrap());
    game.suppose(tick("Bo", "eel")).unwrap();
    game.pencil(tick("Cy", "red")).unwrap();
    game.strike(logigrid::ClueId::new(0), true).unwrap();
    let state = |it: &Game| (marks(it), it.depth(), it.pencil_marks(), it.struck());
    let before = state(&game);
    assert!(game.restart().unwrap());
    assert_eq!(state(&game), state(&start));
    assert!(game.clear(tick("Amy", "cat").a, tick("Amy", "cat").b).is_err());
    game.undo().unwrap();
    assert_eq!(state(&game), before);
}

#[test]
fn a_stroke_is_one_move_and_is_saved() {
    let mut game = game(Assistance::None, &[tick("Cy", "eel")]);
    game.set(cross("Amy", "cat")).unwrap();
    let set = vec![cross("Amy", "dog"), tick("Bo", "dog")];
    let clear = vec![cross("Amy", "cat")];
    assert!(game.play(Move::Stroke { clear, set: set.clone() }).unwrap());
    assert_eq!(marks(&game)[1..], set);
    assert!(!game.play(Move::Stroke { clear: Vec::new(), set: set.clone() }).unwrap());
    let on_locked = Move::Stroke { clear: set, set: vec![cross("Cy", "eel")] };
    assert!(game.play(on_locked).is_err() && game.marks().len() == 3);
    assert_eq!(Game::from_json(&game.to_json().unwrap()).unwrap(), game);
    game.undo().unwrap();
    assert_eq!(marks(&game)[1..], [cross("Amy", "cat")]);
}
