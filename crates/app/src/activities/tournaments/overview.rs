//! A tournament at a glance, with the ways to all else about it.

use std::time::Instant;

use rules::Kind;

use super::{entrants::Entrants, followed::Followed, games::Games, sheet::Sheet};
use crate::{
    Activity, Event, Intent, Medium, Page, Step, Verb, Visit,
    club::tournament::{Objection, Order},
    page::{List, Part, Question, Row, Table, Tone},
    text::Text,
};

const LEADERS: usize = 10;
/// Without it a spreadsheet reads a downloaded file in the system's old charset.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Standings,
    Cross,
    Games,
    Entrants,
    Pair,
    Csv,
    Sgf,
    End,
    Delete,
}

pub struct Overview {
    followed: Followed,
    selected: Item,
    /// The top of the standings, and the count of changes and the language that it was made for.
    leaders: (Table, Option<(u64, Text)>),
}

impl Overview {
    pub fn new(followed: Followed) -> Self {
        Self { followed, selected: Item::Standings, leaders: Default::default() }
    }

    fn items(&self) -> Vec<Item> {
        let Followed { tournament, is_teacher, .. } = &self.followed;
        let is_running_it = *is_teacher && !tournament.is_over;
        let all = [
            (Item::Standings, true),
            (Item::Cross, true),
            (Item::Games, true),
            (Item::Entrants, is_running_it),
            (Item::Pair, is_running_it),
            (Item::Csv, true),
            (Item::Sgf, tournament.plan.kind == Kind::Gomoku),
            (Item::End, is_running_it),
            (Item::Delete, *is_teacher),
        ];
        all.into_iter().filter_map(|(item, is_offered)| is_offered.then_some(item)).collect()
    }

    fn row(&self, item: Item, text: Text) -> Row {
        let Followed { tournament, is_teacher, .. } = &self.followed;
        let row = |label: &str, word| Row::new(label, "").known_as(word);
        match item {
            Item::Standings => row(text.standings(), "standings"),
            Item::Cross => row(text.cross_table(), "cross"),
            Item::Games => {
                let left = Some(tournament.unfinished().count()).filter(|&count| count > 0);
                let meaning = if *is_teacher { text.games_meaning_for_teacher() } else { text.games_meaning() };
                let value = left.map(|count| text.games_left(count)).unwrap_or_default();
                Row { value, ..row(text.games_of_rounds(), "games").meaning(meaning) }
            }
            Item::Entrants => {
                let value = tournament.play.active().count().to_string();
                Row { value, ..row(text.entrants(), "players").meaning(text.entrants_meaning()) }
            }
            Item::Pair => row(&text.pair_round(tournament.play.rounds.len() + 1), "pair")
                .known_as("编排")
                .meaning(text.pair_meaning()),
            Item::Csv => row(text.standings_as_csv(), "csv"),
            Item::Sgf => row(text.games_as_sgf(), "sgf"),
            Item::End => row(text.end_tournament(), "end"),
            Item::Delete => row(text.delete_tournament(), "delete"),
        }
    }

    fn choose(&mut self, item: Item, visit: &mut Visit) -> Step {
        let (text, followed) = (visit.text, &mut self.followed);
        match item {
            Item::Standings => return Step::open(Sheet::new(followed.clone(), false)),
            Item::Cross => return Step::open(Sheet::new(followed.clone(), true)),
            Item::Games => return Step::open(Games::new(followed.clone())),
            Item::Entrants => return Step::open(Entrants::new(followed.clone())),
            Item::Pair => {
                if followed.order(&Order::Pair, visit) {
                    text.latest_round(&followed.tournament).into_iter().for_each(|line| visit.narrate(line));
                }
            }
            Item::Csv | Item::Sgf if visit.medium == Medium::Screen => visit.tell(text.no_files_on_screen()),
            Item::Csv => {
                let mark = (visit.medium == Medium::Browser).then_some(BYTE_ORDER_MARK);
                self.hand_over("csv", String::from_iter(mark) + &self.followed.tournament.csv(), visit);
            }
            Item::Sgf => {
                let games = followed.member.read(|ledger| ledger.tournament_sgf(&followed.tournament));
                match games.map_err(Objection::from).flatten() {
                    Ok(games) => self.hand_over("sgf", games, visit),
                    Err(why) => visit.tell(text.objection(&why)),
                }
            }
            Item::End => {
                let question = Question::before(Verb::End, text.ask_end_tournament(), text.ending_is_final(), text);
                return Step::Ask(question.cautious());
            }
            Item::Delete => {
                let (title, detail) = (text.ask_delete_tournament(), text.tournament_deletion_is_final());
                return Step::Ask(Question::before(Verb::Delete, title, detail, text).irrevocable());
            }
        }
        Step::Stay
    }

    fn hand_over(&self, extension: &str, content: String, visit: &mut Visit) {
        let name = format!("gridcade-tournament-{}.{extension}", self.followed.tournament.id.0);
        visit.emit(Event::File { name, content: content.into() });
    }
}

impl Activity for Overview {
    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let (step, text) = (self.followed.poll(visit), visit.text);
        let made_for = self.followed.seen.map(|seen| (seen, text));
        if self.leaders.1 != made_for {
            let mut table = self.followed.tournament.standings_table(self.followed.own_player(), text);
            table.rows.truncate(LEADERS);
            table.rows.iter_mut().chain([&mut table.head]).for_each(|row| row.truncate(2));
            self.leaders = (table, made_for);
        }
        step
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let items = self.items();
        match intent {
            Intent::Select(row) if row < items.len() => self.selected = items[row],
            Intent::Choose(row) if row < items.len() => {
                self.selected = items[row];
                return self.choose(items[row], visit);
            }
            Intent::Write(verb, words) => self.followed.obey_typed(verb, &words, visit),
            Intent::Sure(Verb::End) => _ = self.followed.order(&Order::End, visit),
            Intent::Sure(Verb::Delete) if self.followed.order(&Order::Delete, visit) => return Step::Back,
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, tournament, items) = (visit.text, &self.followed.tournament, self.items());
        let selected = items.iter().position(|&item| item == self.selected).unwrap_or(0);
        let mut parts = vec![Part::paragraph(text.plan(&tournament.plan), Tone::Dim), Part::Gap];
        parts.extend((!tournament.contestants.is_empty()).then(|| Part::Table(self.leaders.0.clone())));
        let more = tournament.contestants.len().checked_sub(LEADERS).filter(|&more| more > 0);
        parts.extend(more.map(|more| Part::paragraph(text.and_more_players(more), Tone::Dim)));
        let own = self.followed.own_player().and_then(|player| text.own_game(tournament, player));
        Page {
            list: Some(List::new(items.into_iter().map(|item| self.row(item, text)), selected)),
            parts,
            status: own.unwrap_or_default(),
            ..self.followed.page(text.tournament_stage(tournament), visit)
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_tournaments().to_owned()
    }
}
