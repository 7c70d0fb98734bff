//! The ratings, and statistics for each game and set of options.

use std::time::Instant;

use coach::{daily::today, rating::Career};
use players::gomoku::puzzles;
use rules::{Kind, stones::Stone};
use store::Group;

use crate::{
    Activity, Intent, Medium, Page, Step, Verb, Visit,
    page::{Control, Graph, List, Part, Row, Scale, Tone},
    text::{Text, grouped, padded, resample},
};

/// No graph has more values, however many games there are.
const MOST_POINTS: usize = 200;

/// A row of the list, and all that goes with it.
struct Topic {
    row: Row,
    title: String,
    figures: Vec<(&'static str, String)>,
    graph: Option<Graph>,
}

#[derive(Default)]
pub struct Statistics {
    topics: Vec<Topic>,
    selected: usize,
}

/// One result makes no trend.
fn graph(title: impl Into<String>, values: &[f64], range: Option<(f64, f64)>, scale: Scale) -> Option<Graph> {
    let (ends, title) = (["1".to_owned(), grouped(values.len() as u64)], title.into());
    (values.len() > 1).then(|| Graph {
        title,
        values: resample(values, MOST_POINTS),
        range,
        scale,
        ends,
        ..Graph::default()
    })
}

impl Topic {
    fn fact(name: &str, value: String) -> Self {
        let title = String::new();
        Self { row: Row::new(name, value), title, figures: Vec::new(), graph: None }
    }

    fn of_rating<K: PartialEq>(name: &str, career: &Career<K>, text: Text) -> Option<Self> {
        let values = career.values();
        let hundreds = || values.iter().map(|value| (value / 100.0).floor() * 100.0);
        let range = (hundreds().fold(f64::MAX, f64::min), hundreds().fold(f64::MIN, f64::max) + 100.0);
        let graph = graph(text.rating_trend(), &values, Some(range), Scale::Number);
        Some(Self { graph, ..Self::fact(name, text.rating_in_full(career.latest()?)) })
    }

    fn of_group(group: &Group, text: Text) -> Self {
        let mut figures = vec![(text.games(), grouped(group.results.len() as u64))];
        figures.extend(text.group_figures(group));
        let brief = figures.iter().map(|(label, figure)| match *label == text.results() {
            true => figure.clone(),
            false => format!("{label} {figure}"),
        });
        let label = format!("{} {}", padded(text.game(group.kind), 11), text.group(group));
        let row = Row::new(label, brief.collect::<Vec<_>>().join("  "));
        figures.extend((!group.milestones.is_empty()).then(|| (text.best_tiles(), text.milestones(group))));
        let graph = if group.best.is_some() {
            graph(text.trend_of_scores(), &group.results, None, Scale::Number)
        } else {
            let so_far = |points: &mut f64, (games, result): (u32, &f64)| {
                *points += result;
                Some(*points / f64::from(games))
            };
            let shares: Vec<f64> = (1..).zip(&group.results).scan(0.0, so_far).collect();
            let side = text.side(group.kind, Stone::X);
            let title = if group.is_yours() { text.your_wins().into() } else { text.wins_of(side) };
            graph(title, &shares, Some((0.0, 1.0)), Scale::Percent)
        };
        Self { row, title: text.labelled(text.game(group.kind), &text.group(group)), figures, graph }
    }

    fn in_words(&self, text: Text) -> impl Iterator<Item = String> {
        let title =
            if self.title.is_empty() { text.labelled(&self.row.label, &self.row.value) } else { self.title.clone() };
        let figures = self.figures.iter().map(move |(label, figure)| text.labelled(label, figure));
        let lines = figures.chain(self.graph.as_ref().map(|graph| graph.in_words(text)));
        [title].into_iter().chain(lines.map(|line| format!("  {line}")))
    }
}

impl Statistics {
    /// Of one game, or of all.
    pub fn read(kind: Option<Kind>, visit: &mut Visit) -> Self {
        let (text, store, mut topics) = (visit.text, &mut visit.store, Vec::new());
        let (progress, streak) = (store.puzzle_progress(), store.streak(today()));
        if kind.is_none_or(|kind| kind == Kind::Gomoku) {
            topics.extend(Topic::of_rating(text.gomoku_rating(), &store.gomoku_career(), text));
            topics.extend(Topic::of_rating(text.puzzle_rating(), &progress.career, text));
        }
        let groups = store.statistics().into_iter().filter(|group| kind.is_none_or(|kind| kind.includes(group.kind)));
        topics.extend(groups.map(|group| Topic::of_group(&group, text)));
        if kind.is_none() {
            let solved = progress.solved.len();
            topics.extend((streak > 0).then(|| Topic::fact(text.daily(), text.streak(streak))));
            topics.extend((solved > 0).then(|| Topic::fact(text.puzzles(), text.solved_count(solved, puzzles::COUNT))));
        }
        Self { topics, selected: 0 }
    }

    pub fn in_words(&self, text: Text) -> Vec<String> {
        let lines = self.topics.iter().flat_map(|topic| topic.in_words(text));
        lines.chain(self.topics.is_empty().then(|| text.no_statistics().into())).collect()
    }
}

impl Activity for Statistics {
    fn act(&mut self, intent: Intent, _: &mut Visit, _: Instant) -> Step {
        if let Intent::Select(index) | Intent::Choose(index) = intent {
            self.selected = index.min(self.topics.len().saturating_sub(1));
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, mut page) = (visit.text, Page::titled(visit.text.statistics()));
        if visit.medium == Medium::Lines {
            return Page { parts: vec![Part::Prose(self.in_words(text).join("\n"))], ..page };
        }
        if let Some(topic) = self.topics.get(self.selected) {
            page.parts.extend(topic.graph.clone().map(Part::Graph));
            // A narrow window cuts the row short.
            page.parts.push(Part::paragraph(&topic.row.value, Tone::Dim));
            let tiles = topic.figures.iter().filter(|(label, _)| *label == text.best_tiles());
            page.parts.extend(tiles.map(|(label, figure)| Part::paragraph(text.labelled(label, figure), Tone::Plain)));
        }
        let list = List::archive(self.topics.len(), self.selected, |index| self.topics[index].row.clone());
        // A row has nothing more to open.
        page.controls.push(Control::new(Verb::Confirm, text).available_if(false));
        Page { list: Some(List { if_empty: text.no_statistics(), ..list }), ..page }
    }

    fn about(&self, text: Text) -> String {
        text.statistics_help().into()
    }
}

#[cfg(test)]
mod tests {
    use records::testing::game;
    use rules::{Seat, gomoku::Gomoku};
    use store::Saved;

    use super::*;
    use crate::{
        Opening,
        testing::{Rig, visit},
    };

    #[test]
    fn games_at_a_table_count_as_yours_whichever_colour_you_had() {
        let (mut visit, _folder) = visit(Medium::Screen);
        let black_wins = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
        let swapped = "h8 a1 i8 black a3 j8 a5 k8 a7 l8";
        for (opening, moves, seat) in [
            ("free", black_wins, Seat::Second),
            ("free", black_wins, Seat::First),
            ("free", black_wins, Seat::Second),
            ("swap2", swapped, Seat::Second),
        ] {
            let mut session = game::<Gomoku>(&format!("opponent=human opening={opening}"), 1);
            session.play_all(moves).unwrap();
            Saved::seated(session, seat).save(&mut visit.store);
        }
        let statistics = Statistics::read(None, &mut visit);
        let words = statistics.in_words(Text::ENGLISH).join("\n");
        assert!(words.contains("1 won, 2 lost") && words.contains("1 won, 0 lost"), "{words}");
        assert!(words.contains("from 0% to 33%") && !words.contains("Black"), "{words}");
        let page = Rig::new(Opening::Alone(Box::new(statistics)), &mut visit).page();
        let graph = page.parts.iter().find_map(|part| if let Part::Graph(graph) = part { Some(graph) } else { None });
        let Graph { values, ends, .. } = graph.unwrap();
        assert_eq!((&values[..], ends.join("-")), (&[0.0, 0.5, 1.0 / 3.0][..], "1-3".into()));
    }
}
