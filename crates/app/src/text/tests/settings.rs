use std::fs;

use crate::config::ConfigFile;

use crate::text::Text;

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
        ("[keys]\nundo = \"w\"", "line 2: The key w is bound to both up and undo"),
        ("[snake]\nspeed = 12", "line 2: \"12\" is not valid for speed. Use a number from 1 to 9."),
        ("motion = true\ntheme =", "line 2: This is not valid TOML"),
    ] {
        assert!(complaints(content).contains(words), "{}", complaints(content));
    }
}
