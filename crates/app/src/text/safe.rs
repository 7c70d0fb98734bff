//! Makes text from outside safe to show.

use std::path::Path;

use rules::typed::narrow;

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

/// Rows as RFC 4180 has them. A cell that a spreadsheet would take for a formula gets an apostrophe first.
pub fn csv<Cells: IntoIterator<Item: AsRef<str>>>(rows: impl IntoIterator<Item = Cells>) -> String {
    let cell = |cell: Cells::Item| {
        let cell = printable(cell.as_ref());
        let is_formula = cell.trim_start().chars().next().is_some_and(|first| "=+-@".contains(narrow(first)));
        // Where the decimal sign is a comma, a spreadsheet begins a cell after a semicolon, quoted or not.
        let cell = format!("{}{}", if is_formula { "'" } else { "" }, cell.replace(';', "\u{ff1b}"));
        if cell.contains([',', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
    };
    rows.into_iter().map(|row| row.into_iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        let rows = [["=1+1", " +x", "-2", "@a", "＝1"], ["a,=b", "\"q\"", "\t=1", "a;=1", "1.5"]];
        assert_eq!(csv(rows), "'=1+1,' +x,'-2,'@a,'＝1\r\n\"a,=b\",\"\"\"q\"\"\",\\t=1,a；=1,1.5\r\n");
    }

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n\u{202e}五"), r"a\u{1b}[2J\u{9b}\n\u{202e}五");
    }

    #[test]
    fn a_long_quotation_is_cut_between_characters() {
        assert_eq!(excerpt(&"棋".repeat(100)), "棋".repeat(60) + "...");
    }
}
