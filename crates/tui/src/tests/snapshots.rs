//! The screens at 80x24 without colours, so that all which they show is text.

use super::*;
use records::testing::game;
use rules::{Named, gomoku::Gomoku, snake::Snake, tictactoe::TicTacToe, twenty48::Twenty48};
use store::config::ThemeName;

fn board<G: Shown>(config: &Config, wished: &str, moves: &str) -> Rig {
    let mut session = game::<G>(wished, 5);
    session.play_all(moves).unwrap();
    Rig::with(config.clone(), Depth::None, |context| crate::play(Saved::start(&mut context.store, session)))
}

fn boards(config: &Config) -> Vec<(&'static str, String)> {
    vec![
        ("2048", board::<Twenty48>(config, "", "left down right up left down").screen()),
        ("snake", board::<Snake>(config, "walls=wrap", "right grow grow grow grow grow down left left").screen()),
        ("duel", board::<rules::duel::Duel>(config, "", "down,up right,up").screen()),
        ("tictactoe", board::<TicTacToe>(config, "", "2,2 1,1").screen()),
        ("gomoku 20x20", board::<Gomoku>(config, "size=20", "h8 g6 f6 k10").screen()),
    ]
}

fn album(screens: Vec<(&str, String)>) -> String {
    screens.iter().map(|(name, screen)| format!("==== {name}\n{screen}")).collect()
}

#[test]
fn every_screen_fits_in_both_languages() {
    for &language in Language::ALL {
        let config = config(language);
        let mut screens = boards(&config);
        let mut rig = board::<TicTacToe>(&config, "opponent=human", "1,1 2,2 3,3 1,3 3,1 2,1 3,2");
        rig.context.config_file = ConfigFile::in_folder(None);
        screens.push(("the end", rig.screen()));
        let judged = rig.context.text.key_moments();
        screens.push(("review", rig.press("r").until(judged).press("down").screen()));
        for (name, keys) in [
            ("menu", "q q"),
            ("start", "4 down down"),
            ("gomoku help", "?"),
            ("statistics", "q q 8"),
            ("replay", "q 7 enter right right"),
            ("settings", "q q 9"),
            ("help", "q ?"),
            ("question", "q q"),
        ] {
            screens.push((name, rig.press(keys).wait(0).screen()));
        }
        let date = jiff::civil::date(2026, 3, 1);
        let mut rig = Rig::with(config, Depth::None, |_| crate::daily(date));
        let par = rig.context.text.par_is("");
        screens.push(("daily", rig.until(&par).screen()));
        screens.push(("puzzles", rig.press("q 6").screen()));
        screens.push(("puzzle", rig.press("6").screen()));
        insta::assert_snapshot!(language.name(), album(screens));
    }
}

#[test]
fn the_classic_theme_is_all_ascii() {
    let mut config = config(Language::English);
    config.theme = ThemeName::Classic;
    let album = album(boards(&config));
    assert!(album.is_ascii());
    insta::assert_snapshot!("classic", album);
}
