//! How many colours the terminal has.

use std::env;

use crate::tui::terminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// Goes by the environment, where colour codes work at all: asking the terminal would delay the first frame.
    pub fn detect() -> Self {
        if terminal::obeys_escapes() { Self::of(|name| env::var(name).unwrap_or_default()) } else { Self::None }
    }

    fn of(variable: impl Fn(&str) -> String) -> Self {
        let terminal = variable("TERM");
        match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() || terminal.starts_with("vt") => Self::None,
            _ if terminal == "linux" => Self::Sixteen,
            "truecolor" | "24bit" => Self::True,
            _ if terminal.ends_with("-direct") || (cfg!(windows) && terminal.is_empty()) => Self::True,
            _ if ["256", "kitty", "alacritty", "foot", "ghostty"].iter().any(|name| terminal.contains(name)) => {
                Self::Indexed
            }
            _ => Self::Sixteen,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides() {
        for (no_color, term, colorterm, depth) in [
            ("1", "xterm-256color", "truecolor", Depth::None),
            ("", "xterm-256color", "truecolor", Depth::True),
            ("", "tmux-256color", "", Depth::Indexed),
            ("", "xterm", "", Depth::Sixteen),
            ("", "linux", "truecolor", Depth::Sixteen),
        ] {
            let values = [("NO_COLOR", no_color), ("TERM", term), ("COLORTERM", colorterm)];
            let variable = |name: &str| values.iter().find(|(known, _)| *known == name).unwrap().1.to_owned();
            assert_eq!(Depth::of(variable), depth, "{values:?}");
        }
    }
}
