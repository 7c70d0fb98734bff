//! Makes text from outside safe to show.

use std::path::Path;

const EXCERPT_LENGTH: usize = 60;

/// Spells out control codes, and the marks that reorder text, so that no terminal obeys them.
pub fn printable(text: &str) -> String {
    let is_unsafe =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unsafe(symbol) { safe.extend(symbol.escape_default()) } else { safe.push(symbol) }
    }
    safe
}

/// The printable start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n\u{202e}五"), r"a\u{1b}[2J\u{9b}\n\u{202e}五");
    }

    #[test]
    fn a_long_quotation_is_cut_between_characters() {
        assert_eq!(excerpt(&"棋".repeat(100)), "棋".repeat(60) + "...");
    }
}
