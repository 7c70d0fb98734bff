//! The one place where keys and typed text become plain lower-case ASCII.

/// Maps what a Chinese input method sends to the key that was meant, keeping the letter case.
pub fn narrow(symbol: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => symbol,
    }
}

/// Narrows, lowers and trims `text`, with single spaces between words and none around commas.
pub fn normalise(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut gap = false;
    for symbol in text.chars().map(narrow).filter(|&symbol| symbol != '\u{feff}') {
        if symbol.is_whitespace() {
            gap = true;
            continue;
        }
        let joins = |symbol: char| matches!(symbol, ',' | '/');
        if gap && !joins(symbol) && clean.chars().next_back().is_some_and(|last| !joins(last)) {
            clean.push(' ');
        }
        gap = false;
        clean.push(symbol.to_ascii_lowercase());
    }
    clean
}

/// Whether an input method has turned key presses into Chinese or Japanese text.
pub fn is_composed(symbol: char) -> bool {
    matches!(narrow(symbol), '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Reads a count from 1. One too large for any board saturates, to be refused as off the board.
pub fn coordinate(digits: &str) -> Option<i64> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse::<u16>().unwrap_or(u16::MAX).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_method_text_reads_as_ascii() {
        for (typed, meant) in
            [("ｗ", "w"), ("２　３", "2 3"), ("2，3", "2,3"), ("Ｈ８", "h8"), ("\u{feff} 2 , 3\r\n", "2,3")]
        {
            assert_eq!(normalise(typed), meant);
        }
    }

    #[test]
    fn chinese_words_are_told_from_full_width_keys() {
        assert!(is_composed('我'));
        assert!(!"ｗ　。w".chars().any(is_composed));
    }
}
