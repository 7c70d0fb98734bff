use std::fs;

use crate::{
    Verb,
    config::{ConfigFile, Key},
    text::Text,
};

fn file_with(content: impl AsRef<[u8]>) -> (ConfigFile, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), content).unwrap();
    (ConfigFile::in_folder(Some(folder.path())), folder)
}

fn complaints(content: &str) -> String {
    let (file, _folder) = file_with(content);
    file.load().1.iter().map(|trouble| Text::ENGLISH.config_trouble(trouble)).collect()
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_valid_choices() {
    for (content, words) in [
        ("\ntheme = \"neon\"", "line 2: \"neon\" is unknown. Use one of default, light, high-contrast, classic."),
        ("language = \"fr\"", "auto, en, zh"),
        ("[keys]\n\nundo = \"hyper\"", "line 3: \"hyper\" is not a key"),
        ("[keys]\nundo = \"z\"\nhint = \"z\"", "line 3: The key z is bound to both undo and hint"),
        ("[snake]\nspeed = 12", "line 2: \"12\" is not valid for speed. Use a number from 1 to 9."),
        ("motion = true\ntheme =", "line 2: This is not valid TOML"),
    ] {
        assert!(complaints(content).contains(words), "{}", complaints(content));
    }
}

/// Any release may give a new verb a key, so a chosen key wins over a usual one, and is no mistake.
#[test]
fn a_chosen_key_is_taken_from_the_verb_that_usually_has_it() {
    let (file, _folder) = file_with("[keys]\nundo = \"w\"");
    let (config, troubles) = file.load();
    assert!(troubles.is_empty());
    assert_eq!(['w', 'k'].map(|key| config.bindings.verb(Key::Char(key))), [Some(Verb::Undo), Some(Verb::Up)]);
}
