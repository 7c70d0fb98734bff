//! Numbers and columns, which look the same in both languages.

use thousands::Separable;
use unicode_width::UnicodeWidthStr;

/// With commas between the thousands, from five digits on.
pub fn grouped(number: u64) -> String {
    if number < 10_000 { number.to_string() } else { number.separate_with_commas() }
}

pub fn rounded(number: f64) -> String {
    let sign = if number <= -0.5 { "-" } else { "" };
    format!("{sign}{}", grouped(number.abs().round() as u64))
}

pub fn signed(number: f64) -> String {
    let sign = if number >= 0.5 { "+" } else { "" };
    format!("{sign}{}", rounded(number))
}

/// Only all is 100%, and only none is 0%.
pub fn percent(share: f64) -> String {
    let shown = if share > 0.0 && share < 1.0 { share.clamp(0.01, 0.99) } else { share };
    format!("{:.0}%", shown * 100.0)
}

/// Fills up to `width` columns, of which a Chinese character takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The start of `text` that fits `width` columns.
pub fn cut_to(text: &str, width: usize) -> String {
    text.char_indices()
        .take_while(|&(at, symbol)| text[..at + symbol.len_utf8()].width() <= width)
        .map(|(_, symbol)| symbol)
        .collect()
}

/// At most `count` values for a chart, each the mean of its share.
pub fn resample(values: &[f64], count: usize) -> Vec<f64> {
    let count = count.min(values.len());
    let share = |index: usize| &values[index * values.len() / count..(index + 1) * values.len() / count];
    (0..count).map(share).map(|share| share.iter().sum::<f64>() / share.len() as f64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!([grouped(2048), grouped(131_072)], ["2048", "131,072"]);
        assert_eq!([signed(-0.2), signed(12.6), signed(-20_000.0)], ["0", "+13", "-20,000"]);
        assert_eq!([0.0, 0.001, 0.5, 0.998, 1.0].map(percent), ["0%", "1%", "50%", "99%", "100%"]);
    }

    #[test]
    fn resampling_averages_and_never_stretches() {
        assert_eq!(resample(&[1.0, 3.0, 5.0, 7.0], 2), [2.0, 6.0]);
        assert_eq!(resample(&[1.0], 5), [1.0]);
        assert!(resample(&[], 5).is_empty());
    }
}
