use std::fs;

use proptest::prelude::*;

use super::{parse::parse, *};
use crate::Verb;
use records::testing::{options, seeded};
use rules::Named;

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/format-1/config.toml");

fn file_with(content: impl AsRef<[u8]>) -> (ConfigFile, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), content).unwrap();
    (ConfigFile::in_folder(Some(folder.path())), folder)
}

#[test]
fn settings_of_format_1_open_whole() {
    let (config, mistakes) = parse(FORMAT_1);
    assert_eq!(mistakes, []);
    assert_eq!((config.language, config.theme), (Some(Language::Chinese), ThemeName::Light));
    assert_eq!((config.motion, config.ascii), (false, true));
    assert_eq!(config.defaults(Kind::Twenty48), options("size=5"));
    assert_eq!(config.defaults(Kind::Snake), options("size=12 speed=6 walls=wrap tail=solid"));
    assert_eq!(config.defaults(Kind::TicTacToe), options("size=4 connect=3 opponent=human"));
    assert_eq!(config.defaults(Kind::Gomoku), options("size=13 rule=renju opening=swap2 side=o level=hard"));
    let verbs = [Key::Char('z'), Key::Backspace, Key::Ctrl('t'), Key::Char('u')].map(|key| config.bindings.verb(key));
    assert_eq!(verbs, [Some(Verb::Undo), Some(Verb::Undo), Some(Verb::Hint), None]);
}

#[test]
fn a_bom_crlf_and_blank_lines_change_nothing() {
    let (file, _folder) = file_with(format!("\u{feff}\r\n{}", FORMAT_1.replace('\n', "\r\n\r\n")));
    assert_eq!(file.load().0, parse(FORMAT_1).0);
}

#[test]
fn changing_a_setting_keeps_the_comments() {
    let (file, _folder) = file_with(FORMAT_1);
    file.store(&Setting::Theme(ThemeName::Classic)).unwrap();
    assert_eq!(fs::read_to_string(file.path().unwrap()).unwrap(), FORMAT_1.replace("\"light\"", "\"classic\""));
}

#[test]
fn a_file_with_a_mistake_is_left_as_it_is() {
    let (file, _folder) = file_with("theme = neon");
    assert!(matches!(file.store(&Setting::Motion(false)), Err(ConfigTrouble::LeftAlone(_))));
    assert_eq!(fs::read_to_string(file.path().unwrap()).unwrap(), "theme = neon");
}

#[test]
fn a_smaller_board_shortens_the_stored_line() {
    let (file, _folder) = file_with("[tictactoe]\nsize = 5\nconnect = 5\n");
    file.store(&Setting::Default(Kind::TicTacToe, OptionName::Size, OptionValue::Number(4))).unwrap();
    assert_eq!(file.load().0.defaults(Kind::TicTacToe), options("size=4 connect=4"));
}

#[test]
fn the_locale_chooses_the_language() {
    let languages = ["zh-CN", "zh-TW", "C", ""].map(Language::of_locale);
    assert_eq!(languages, [Language::Chinese, Language::Chinese, Language::English, Language::English]);
}

#[test]
fn the_keys_in_the_place_of_wasd_steer_on_every_layout() {
    let steering = [Verb::Up, Verb::Left, Verb::Down, Verb::Right].map(Some);
    let scripts = ["wasd", "ｗａｓｄ", "цфыв", "ЦФЫВ", "цфів", "ςασδ", "صشسي"].map(|keys| ("qwerty", keys));
    for (layout, keys) in scripts.into_iter().chain([("AZERTY", "zqsd"), ("dvorak", ",aoe"), ("colemak", "wars")]) {
        let bindings = parse(&format!("layout = '{layout}'")).0.bindings;
        assert!(keys.chars().map(|key| bindings.verb(Key::Char(key))).eq(steering), "{keys}");
        // Some verbs are only words of plain mode, for what a screen does by a click or a digit.
        let mut keyed = Verb::ALL.iter().filter(|verb| !verb.usual_keys().is_empty());
        assert!(keyed.all(|&verb| bindings.keys(verb).next().is_some()), "{layout}");
    }
    assert_eq!(['г', 'Г'].map(|key| Bindings::default().verb(Key::Char(key))), [Verb::Undo, Verb::Redo].map(Some));
}

#[test]
fn chosen_keys_outlast_a_change_of_layout() {
    let (file, _folder) = file_with("[keys]\nundo = 'z'\nhint = 'ц'\n");
    let (mut live, azerty) = (file.load().0, Setting::Layout(Layout::Azerty));
    file.store(&azerty).unwrap();
    live.apply(azerty);
    let (stored, troubles) = file.load();
    assert!(troubles.is_empty());
    for bindings in [live.bindings, stored.bindings] {
        let verbs = ['z', 'ц', 'q'].map(|key| bindings.verb(Key::Char(key)));
        assert_eq!(verbs, [Verb::Undo, Verb::Hint, Verb::Left].map(Some));
    }
}

proptest! {
    #![proptest_config(seeded!(1000))]

    #[test]
    fn any_damage_leaves_usable_settings(at: prop::sample::Index, cut in 0..10_usize, insertion in "[ -~\n\x1b五]{0,8}") {
        let mut content = FORMAT_1.to_owned();
        let start = at.index(content.len());
        content.replace_range(start..(start + cut).min(content.len()), &insertion);
        let (config, mistakes) = parse(&content);
        prop_assert!(mistakes.iter().all(|mistake| (1..=content.lines().count() + 1).contains(&mistake.line)));
        prop_assert!(records::fields(Kind::Gomoku, &config.defaults(Kind::Gomoku), &options("")).is_ok());
    }
}
