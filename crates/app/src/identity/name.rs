//! People's own words, and the names that they go by.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// In letters as a reader counts them, each with its marks.
pub const LONGEST_NAME: usize = 16;
pub const LONGEST_CHAT: usize = 120;
/// The code points of one letter. A family in one emoji has eleven; a pile of marks would cover other lines.
const LONGEST_LETTER: usize = 12;
/// It changes how a Persian word is joined, and has no width of its own.
const NON_JOINER: char = '\u{200c}';

/// A person's own words, cut to length and without whatever a terminal could obey.
pub fn clean(words: &str, longest: usize) -> String {
    let spaced = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let harmless: String = spaced.chars().filter(|symbol| !symbol.is_control()).collect();
    // What reorders or hides text stands alone, and has no width. A mark is part of its letter.
    let letters = harmless.graphemes(true).filter(|letter| letter.width() > 0).take(longest);
    letters.flat_map(|letter| letter.chars().take(LONGEST_LETTER)).collect::<String>().trim().to_owned()
}

/// The same for two names that differ only in case, width, spaces, what is invisible, or how their marks are encoded.
pub fn likeness(name: &str) -> String {
    let is_invisible = |symbol| {
        matches!(symbol, NON_JOINER | '\u{200d}' | '\u{34f}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}')
            || matches!(symbol, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}' | '\u{2800}')
    };
    // Through capitals, so that ß meets SS.
    let folded = name.nfkd().collect::<String>().to_lowercase().to_uppercase();
    folded.nfkd().filter(|&symbol| !symbol.is_whitespace() && !is_invisible(symbol)).collect()
}

pub fn are_alike(one: &str, other: &str) -> bool {
    likeness(one) == likeness(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_kept_and_what_hides_or_reorders_is_not() {
        for words in
            ["नमस्ते दोस्त", "สวัสดี น้ำ", "Nguye\u{302}\u{303}n", "می\u{200c}خواهم", "👩\u{200d}🏫 ❤\u{fe0f}", "שָׁלוֹם"]
        {
            assert_eq!(clean(words, LONGEST_NAME), words);
        }
        assert_eq!(clean("\u{301}a\x1b\u{202e}b\u{200b}\u{2066}c\u{feff}\u{9b}\t d ", 99), "abc d");
        assert_eq!(clean(&"e\u{301}".repeat(20), LONGEST_NAME), "e\u{301}".repeat(16));
        assert_eq!(clean(&format!("a{}", "\u{301}".repeat(500)), LONGEST_NAME).chars().count(), LONGEST_LETTER);
    }

    #[test]
    fn a_name_is_the_same_however_it_is_written() {
        for (one, other) in [
            ("teacher", "TEACHER"),
            ("Kim", "Ｋｉｍ"),
            ("Mr Li", "MrLi"),
            ("Nguyễn", "NGUYE\u{302}\u{303}N"),
            ("Groß", "GROSS"),
            ("Kim", "K\u{200d}im\u{fe0f}"),
        ] {
            assert!(are_alike(one, other), "{one} {other}");
        }
        assert!(![("Kim", "Kym"), ("Ma", "Má"), ("李明", "李朋")].iter().any(|(one, other)| are_alike(one, other)));
    }
}
