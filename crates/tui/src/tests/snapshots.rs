//! The screens at 80x24 without colours, so that all which they show is text.

use app::config::ThemeName;
use rules::{Kind, Named, duel::Duel, gomoku::Gomoku, snake::Snake, tictactoe::TicTacToe, twenty48::Twenty48};

use super::*;

fn boards(stay: impl Fn() -> Stay) -> Vec<(&'static str, String)> {
    let snake = "right grow grow grow grow grow down left left";
    vec![
        ("2048", stay().playing(played::<Twenty48>("", "left down right up left down")).text()),
        ("snake", stay().playing(played::<Snake>("walls=wrap", snake)).text()),
        ("duel", stay().playing(played::<Duel>("", "down,up right,up")).text()),
        ("tictactoe", stay().playing(played::<TicTacToe>("", "2,2 1,1")).text()),
        ("gomoku 20x20", stay().playing(played::<Gomoku>("size=20", "h8 g6 f6 k10")).text()),
    ]
}

fn album(screens: Vec<(&str, String)>) -> String {
    screens.iter().map(|(name, screen)| format!("==== {name}\n{screen}")).collect()
}

#[test]
fn every_screen_fits_in_both_languages() {
    for &language in Language::ALL {
        let (mut screens, text) = (boards(|| Stay::with(language, Depth::None)), Text::new(language));
        let mut stay = Stay::with(language, Depth::None);
        stay.0.config_file = app::config::ConfigFile::in_folder(None);
        let session = played::<TicTacToe>("opponent=human", "1,1 2,2 3,3 1,3 3,1 2,1");
        let mut rig = stay.playing(session.clone());
        screens.push(("the end", rig.press("3 , 2 enter").wait(5_000).text()));
        screens.push(("review", rig.press("r").until(text.key_moments()).press("down").text()));
        drop(rig);
        screens.push(("replay", stay.replaying(&session).press("right right").text()));
        screens.push(("menu", stay.open(Opening::Menu).wait(1).text()));
        screens.push(("help", stay.open(Opening::Menu).press("?").text()));
        screens.push(("question", stay.open(Opening::Menu).press("q").text()));
        screens.push(("start", stay.going(Route::Start(Kind::Gomoku)).press("down down").text()));
        screens.push(("statistics", stay.going(Route::Statistics).text()));
        screens.push(("settings", stay.going(Route::Settings).text()));
        screens.push(("puzzles", stay.going(Route::Puzzles).text()));
        screens.push(("lessons", stay.going(Route::Lessons).text()));
        insta::assert_snapshot!(language.name(), album(screens));
    }
}

#[test]
fn the_classic_theme_is_all_ascii() {
    let album = album(boards(|| {
        let mut stay = Stay::with(Language::English, Depth::None);
        stay.0.config.theme = ThemeName::Classic;
        stay
    }));
    assert!(album.is_ascii());
    insta::assert_snapshot!("classic", album);
}
