//! The teacher's overview of the pupils.

use std::{sync::Arc, time::Instant};

use coach::rating::Rating;
use jiff::tz::TimeZone;

use super::{
    News,
    choosing::{Choosing, Chosen},
    refused,
};
use crate::{
    Activity, Intent, Medium, Page, Route, Step, Viewing, Visit,
    club::{ClubGame, Denial, GamesOf, Ledger, Member, teaching::Pupil},
    identity::name::are_alike,
    page::{List, Part, Row, Tone},
    text::{Text, rounded},
};

const GAMES_LISTED: usize = 20;
/// Of the homework, the mistakes and the games, in a pupil's panel.
const FEW: usize = 3;

pub struct Pupils {
    member: Arc<Member>,
    news: News,
    pupils: Vec<Pupil>,
    selected: usize,
    /// The selected pupil's, the latest first.
    games: Vec<ClubGame>,
    unexamined: usize,
}

fn row(pupil: &Pupil, text: Text) -> Row {
    let done = pupil.homework.iter().filter(|(_, work)| work.done.is_some()).count();
    let homework = (!pupil.homework.is_empty()).then(|| text.homework_done(done, pupil.homework.len()));
    let rating = pupil.ratings.first().map(|(_, rating)| rounded(rating.value()));
    let mistake = pupil.mistakes.first().map(|&(slip, _)| text.slip(slip).to_owned());
    Row::new(&pupil.name, text.clauses([homework, rating, mistake].into_iter().flatten()))
}

fn facts(pupil: &Pupil, most: usize, text: Text) -> Vec<Part> {
    let rating = |&(kind, rating): &(_, Rating)| Part::fact(text.rating_in(text.game(kind)), rounded(rating.value()));
    let mut parts: Vec<Part> = pupil.ratings.iter().map(rating).collect();
    parts.extend((!pupil.homework.is_empty()).then(|| Part::heading(text.homework())));
    for (homework, work) in pupil.homework.iter().take(most) {
        let tone = if work.done.is_none() && work.is_late(homework) { Tone::Bad } else { Tone::Plain };
        let troubles = Some(text.troubles_with(homework, work)).filter(|troubles| most > FEW && !troubles.is_empty());
        parts.push(Part::detail(&homework.title, text.work(homework, work), tone));
        parts.extend(troubles.map(|troubles| Part::paragraph(troubles, Tone::Dim)));
    }
    parts.extend((!pupil.mistakes.is_empty()).then(|| Part::heading(text.commonest_mistakes())));
    parts.extend(
        pupil
            .mistakes
            .iter()
            .take(most)
            .map(|&(slip, count)| Part::detail(text.slip(slip), text.how_often(count), Tone::Plain)),
    );
    parts
}

/// How it ended for the pupil, and when.
fn result(game: &ClubGame, pupil: &Pupil, text: Text) -> (String, String) {
    let own = usize::from(game.players[0] != Some(pupil.id));
    let result = match (game.winner, &game.names[1 - own]) {
        (None, other) => text.drew_with(other),
        (Some(winner), other) if winner == own => text.won_against(other),
        (_, other) => text.lost_to(other),
    };
    (result, TimeZone::system().to_datetime(game.ended).date().to_string())
}

impl Pupils {
    pub fn open(member: &Arc<Member>, _: &mut Visit) -> Step {
        let (news, pupils, selected, games, unexamined) = Default::default();
        Step::open(Self { member: Arc::clone(member), news, pupils, selected, games, unexamined })
    }

    fn read(&mut self) -> Result<(), Denial> {
        self.member.is_teacher().then_some(()).ok_or(Denial::NotATeacher)?;
        let was_on = self.pupils.get(self.selected).map(|pupil| pupil.id);
        self.pupils = self.member.read(Ledger::overview)?;
        self.unexamined = self.member.read(Ledger::unexamined)?.map_or(0, |(_, count)| count);
        self.select(self.pupils.iter().position(|pupil| Some(pupil.id) == was_on).unwrap_or(0))
    }

    fn select(&mut self, row: usize) -> Result<(), Denial> {
        self.selected = row.min(self.pupils.len().saturating_sub(1));
        let games =
            |pupil: &Pupil| self.member.read(|ledger| ledger.games(GamesOf::Member(pupil.id), None, GAMES_LISTED));
        self.games = self.pupils.get(self.selected).map(games).transpose()?.unwrap_or_default();
        Ok(())
    }

    /// All that is known of one pupil, with the games to review.
    fn open_pupil(&self, pupil: &Pupil, text: Text) -> Step {
        let row = |game: &ClubGame| {
            let (result, day) = result(game, pupil, text);
            Row::new(text.clauses([text.game(game.kind), &result]), day)
        };
        let list = Some(List { if_empty: text.no_club_games(), ..List::new(self.games.iter().map(row), 0) });
        let (member, games) = (Arc::clone(&self.member), self.games.iter().map(|game| game.id).collect::<Vec<_>>());
        let page = Page {
            list,
            parts: facts(pupil, usize::MAX, text),
            subtitle: text.recent_games().to_owned(),
            ..Page::titled(&pupil.name)
        };
        Choosing::open(page, text.about_pupils(), move |chosen, _, visit| {
            let Chosen::Row(row) = chosen else { return Step::Stay };
            match member.read(|ledger| ledger.game_record(games[row])) {
                Ok(Some(record)) => Step::Go(Route::Review(Viewing { record, stored: None })),
                Ok(None) => Step::refused(text.damaged_game(), visit),
                Err(why) => refused(why, visit),
            }
        })
    }
}

impl Activity for Pupils {
    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let Some(Err(why)) = self.news.has_come(&self.member).then(|| self.read()) else { return Step::Stay };
        refused(why, visit);
        Step::Back
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let (Intent::Select(row) | Intent::Choose(row)) = intent else { return Step::Stay };
        match (self.select(row), self.pupils.get(row)) {
            (Err(why), _) => refused(why, visit),
            (_, Some(pupil)) if intent == Intent::Choose(row) => self.open_pupil(pupil, visit.text),
            _ => Step::Stay,
        }
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, mut parts) = (visit.text, Vec::new());
        // Printed lines have no selection, and get this when a pupil is chosen.
        if let Some(pupil) = self.pupils.get(self.selected).filter(|_| visit.medium != Medium::Lines) {
            let games = self.games.iter().take(FEW).map(|game| result(game, pupil, text));
            parts = facts(pupil, FEW, text);
            parts.extend((!self.games.is_empty()).then(|| Part::heading(text.recent_games())));
            parts.extend(games.map(|(result, day)| Part::detail(result, day, Tone::Plain)));
        }
        let numbered = |place: usize| Row { name: (place + 1).to_string(), ..row(&self.pupils[place], text) };
        Page {
            list: Some(List {
                if_empty: text.no_pupils(),
                ..List::archive(self.pupils.len(), self.selected, numbered)
            }),
            parts,
            status: match self.unexamined {
                0 => String::new(),
                // A count would be read out anew after each game.
                _ if visit.is_heard() => text.some_games_unexamined().to_owned(),
                count => text.games_unexamined(count),
            },
            ..Page::titled(text.pupils())
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_pupils()
    }

    fn row_named(&self, name: &str) -> Option<usize> {
        let numbered =
            name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(|&row| row < self.pupils.len());
        numbered.or_else(|| self.pupils.iter().position(|pupil| are_alike(&pupil.name, name)))
    }
}
