//! A page in words, for plain mode and for a browser's screen reader.

use super::{Calendar, Day, Graph, Page, Part};
use crate::text::Text;

impl Page {
    /// The parts, the card and the status, a line each.
    pub fn read_out(&self, text: Text) -> Vec<String> {
        let card = self.card.iter().flat_map(|card| [&card.title].into_iter().chain(&card.paragraphs)).cloned();
        let lines = self.parts.iter().flat_map(|part| part.read_out(text)).chain(card).chain([self.status.clone()]);
        lines.filter(|line| !line.is_empty()).collect()
    }
}

impl Part {
    pub fn read_out(&self, text: Text) -> Vec<String> {
        let pair = |label: &str, value: &str| match (label.trim(), value) {
            (label, "") => label.to_owned(),
            (label, value) => text.labelled(label, value),
        };
        vec![match self {
            Self::Heading { title, remark } => pair(title, remark),
            Self::Paragraph(words, _) | Self::Code(words) => words.clone(),
            Self::Fact { label, value, .. } | Self::Detail { label, value, .. } => pair(label, value),
            Self::Side(side) => pair(
                text.side(side.game, side.stone),
                &text.clauses([side.who.as_str(), side.clock.as_deref().unwrap_or_default()]),
            ),
            Self::Prose(words) => return words.lines().map(str::to_owned).collect(),
            Self::Chat(remarks) => return remarks.clone(),
            Self::Table(table) => return table.in_words(text),
            Self::Graph(graph) => graph.in_words(text),
            Self::Variations(columns, open) => columns
                .get(open + 1)
                .map(|next| pair(text.variations(), &text.list(next.branches.iter().map(|branch| &branch.name))))
                .unwrap_or_default(),
            Self::Calendar(calendar) => calendar.in_words(text),
            Self::Moves(_) | Self::Qr(_) | Self::Verbs { .. } | Self::Gap => String::new(),
        }]
    }
}

impl Graph {
    /// Where it starts and ends, and its extremes with how far along they come.
    pub fn in_words(&self, text: Text) -> String {
        let known = || self.values.iter().copied().enumerate().filter(|(_, value)| !value.is_nan());
        let by_height = |one: &(usize, f64), other: &(usize, f64)| one.1.total_cmp(&other.1);
        let (Some(first), Some(last), Some(low), Some(high)) =
            (known().next(), known().next_back(), known().min_by(by_height), known().max_by(by_height))
        else {
            return String::new();
        };
        let mut sentences = vec![text.graph_runs(&self.label(first.1), &self.label(last.1))];
        let place = |(index, _): (usize, f64)| crate::text::percent(index as f64 / last.0 as f64);
        sentences.extend((high.1 > first.1.max(last.1)).then(|| text.graph_peaks(&self.label(high.1), &place(high))));
        sentences.extend((low.1 < first.1.min(last.1)).then(|| text.graph_dips(&self.label(low.1), &place(low))));
        text.labelled(self.title.trim_end_matches(['.', '。']), &text.sentences(sentences))
    }
}

impl Calendar {
    fn in_words(&self, text: Text) -> String {
        let played = (1..).zip(&self.days).filter(|(_, day)| matches!(day, Day::Begun | Day::Complete));
        let dates: Vec<String> = played.map(|(date, _): (usize, _)| date.to_string()).collect();
        if dates.is_empty() { String::new() } else { text.played_on_dates(&self.month, &text.list(dates)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_graph_is_told_by_its_ends_and_extremes() {
        let graph = |values: &[f64]| Graph { title: "Score".into(), values: values.into(), ..Graph::default() };
        let words = |values| graph(values).in_words(Text::ENGLISH);
        assert_eq!(words(&[1.0, 2.0]), "Score: It goes from 1 to 2.");
        assert_eq!(
            words(&[4.0, 9.0, f64::NAN, 1.0, 5.0]),
            "Score: It goes from 4 to 5. It is highest, at 9, 25% of the way along. It is lowest, at 1, 75% of the way along."
        );
        assert_eq!(words(&[f64::NAN]), "");
    }
}
