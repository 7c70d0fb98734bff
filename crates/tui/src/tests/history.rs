use super::*;
use records::testing::{game, play_randomly};
use rules::{gomoku::Gomoku, twenty48::Twenty48};

/// The History of a 2048 game, and a later one of Gomoku between two people with names.
fn history(prepare: impl FnOnce(&Rig)) -> Rig {
    let mut rig = Rig::open(|context| {
        let (mut tiles, mut stones) = (game::<Twenty48>("", 1), game::<Gomoku>("opponent=human rule=renju", 1));
        play_randomly(&mut tiles, 1, 9);
        stones.play_all("h8 h9 i9").unwrap();
        stones.details_mut().players = records::Players { x: Some("Dark\x1b[2J".into()), o: Some("白".into()) };
        Saved::start(&mut context.store, tiles);
        Saved::start(&mut context.store, stones);
        crate::menu()
    });
    prepare(&rig);
    rig.click("History");
    rig
}

#[test]
fn a_game_gets_a_title_which_the_filter_finds() {
    let mut rig = history(|_| ());
    rig.shows(r"Dark\u{1b}[2J vs 白").press("down").click("Title").press("Q 好 x enter").shows("2048 Q好x");
    assert_eq!(rig.stored::<Twenty48>().details().title.as_deref(), Some("Q好x"));
    assert!(!rig.click("Filter").press("q 好").shows("Q好x").screen().contains("Dark"));
    rig.press("z enter").shows("No game matches").press("esc").shows("Dark");
    assert!(!rig.press("/ R E N J U enter").shows("Dark").screen().contains("Q好x"));
    assert!(!rig.press("esc").click("All games").shows("Q好x").screen().contains("Dark"));
}

#[test]
fn a_game_is_deleted_only_after_a_yes() {
    let mut rig = history(|_| ());
    rig.press("x").shows("Delete this game?").press("enter").press("x esc");
    assert_eq!(rig.context.store.history().len(), 2);
    assert!(!rig.click("Delete").click("Yes").shows("Game 2 is deleted").screen().contains("Dark"));
    rig.press("x y").shows("No games yet");
}

#[test]
fn a_game_with_wrong_moves_is_marked_and_the_others_open() {
    let mut rig = history(|rig| {
        let store = rusqlite::Connection::open(rig.folder.path().join("gridcade.db")).unwrap();
        store.execute("UPDATE moves SET text = 'h8 h9 i10' WHERE game_id = 2", []).unwrap();
    });
    rig.until("DAMAGED").press("enter").shows("cannot be opened").press("down c").shows("Score");
}
