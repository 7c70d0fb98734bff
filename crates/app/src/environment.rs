//! What a terminal can show, judged from its variables: asking it would delay the first frame.

use std::env;

use crate::{config::Language, text::Text};

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    pub depth: Depth,
    /// The locale's.
    pub language: Language,
    /// Whether the locale names another encoding than UTF-8.
    pub is_ascii_only: bool,
    /// Only some terminals tell.
    pub is_page_dark: bool,
}

impl Environment {
    /// `variable` gives the value of a name, or nothing for one that is not set.
    pub fn of(variable: impl Fn(&str) -> String) -> Self {
        let first = |names: &[&str]| names.iter().map(|name| variable(name)).find(|value| !value.is_empty());
        Self {
            depth: depth(&variable),
            language: Language::of_locale(&first(&["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]).unwrap_or_default()),
            is_ascii_only: first(&["LC_ALL", "LC_CTYPE", "LANG"]).is_some_and(|locale| names_old_encoding(&locale)),
            is_page_dark: matches!(variable("COLORFGBG").rsplit(';').next(), Some("0" | "8")),
        }
    }

    /// This process's own. macOS and Windows keep the language elsewhere, and Windows' console is always Unicode.
    pub fn local() -> Self {
        let mut local = Self::of(|name| env::var(name).unwrap_or_default());
        local.language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
        local.is_ascii_only &= !cfg!(windows);
        local
    }

    /// The chosen language, or else the locale's, if it can be shown.
    pub fn text(self, chosen: Option<Language>) -> Text {
        if self.is_ascii_only { Text::ENGLISH } else { Text::new(chosen.unwrap_or(self.language)) }
    }
}

/// A locale that names no encoding, such as `C`, is most often a container's, seen through a UTF-8 terminal.
fn names_old_encoding(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => !encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => locale.ends_with("@euro"),
    }
}

fn depth(variable: impl Fn(&str) -> String) -> Depth {
    let (terminal, is_set) = (variable("TERM"), |name| !variable(name).is_empty());
    // GNU screen passes on the outer terminal's COLORTERM, but drops true colours.
    let is_in_screen = !is_set("TMUX") && (is_set("STY") || terminal.starts_with("screen"));
    match variable("COLORTERM").as_str() {
        _ if is_set("NO_COLOR") || terminal.starts_with("vt") => Depth::None,
        _ if terminal == "linux" => Depth::Sixteen,
        "truecolor" | "24bit" if is_in_screen => Depth::Indexed,
        "truecolor" | "24bit" => Depth::True,
        _ if terminal.ends_with("-direct") || (cfg!(windows) && terminal.is_empty()) => Depth::True,
        _ if ["256", "kitty", "alacritty", "foot", "ghostty"].iter().any(|name| terminal.contains(name)) => {
            Depth::Indexed
        }
        _ => Depth::Sixteen,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(variables: &str) -> Environment {
        Environment::of(|name| {
            let mut values = variables.split(' ').filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
            values.next().unwrap_or_default().to_owned()
        })
    }

    #[test]
    fn the_variables_decide_the_colours() {
        for (variables, depth) in [
            ("NO_COLOR=1 TERM=xterm-256color COLORTERM=truecolor", Depth::None),
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=tmux-256color", Depth::Indexed),
            ("TERM=xterm", Depth::Sixteen),
            ("TERM=linux COLORTERM=truecolor", Depth::Sixteen),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color STY=7.pts COLORTERM=24bit", Depth::Indexed),
            ("TERM=screen-256color TMUX=socket COLORTERM=truecolor", Depth::True),
        ] {
            assert_eq!(of(variables).depth, depth, "{variables}");
        }
    }

    #[test]
    fn a_page_is_dark_only_where_the_terminal_says_so() {
        let variables = ["COLORFGBG=15;0", "COLORFGBG=7;default;0", "COLORFGBG=0;15", ""];
        assert_eq!(variables.map(|variables| of(variables).is_page_dark), [true, true, false, false]);
    }

    #[test]
    fn another_encoding_than_utf_8_gets_ascii_and_english() {
        for variables in ["LANG=zh_CN.GBK", "LANG=de_DE@euro", "LANG=zh_CN.UTF-8 LC_CTYPE=de_DE.ISO-8859-1"] {
            assert!(of(variables).is_ascii_only, "{variables}");
            assert_eq!(of(variables).text(Some(Language::Chinese)), Text::ENGLISH);
        }
        for variables in ["", "LANG=C", "LC_CTYPE=UTF-8", "LANG=sr_RS.utf8@latin", "LANG=zh_CN.GBK LC_ALL=C.UTF-8"] {
            assert!(!of(variables).is_ascii_only, "{variables}");
        }
        assert_eq!(of("LANG=C LC_MESSAGES=zh_TW.UTF-8").text(None), Text::new(Language::Chinese));
    }
}
