//! The club's finished games, or those of one member.

use std::{sync::Arc, time::Instant};

use jiff::tz::TimeZone;

use crate::{
    Activity, Intent, Medium, Page, Route, Step, Verb, Viewing, Visit,
    activities::preview,
    board::Board,
    club::{ClubGame, GamesOf, Member, ProfileId},
    page::{Control, List, Row, Subject},
    text::{Text, printable},
};

const GAMES_AT_A_TIME: usize = 500;

pub struct Games {
    member: Arc<Member>,
    player: Option<ProfileId>,
    /// Where each stretch of older games that has been turned to begins.
    trail: Vec<i64>,
    games: Vec<ClubGame>,
    selected: usize,
    preview: Option<(i64, Option<Board>)>,
    zone: TimeZone,
}

impl Games {
    pub fn open(member: &Arc<Member>, player: Option<ProfileId>, visit: &mut Visit) -> Step {
        let (trail, games, selected, preview) = Default::default();
        let mut list =
            Self { member: Arc::clone(member), player, trail, games, selected, preview, zone: TimeZone::system() };
        match list.turn_to(Vec::new(), visit.text) {
            Ok(()) => Step::open(list),
            Err(why) => Step::refused(why, visit),
        }
    }

    fn turn_to(&mut self, trail: Vec<i64>, text: Text) -> Result<(), String> {
        let (which, before) = (self.player.map_or(GamesOf::All, GamesOf::Member), trail.last().copied());
        let games =
            self.member.read(|ledger| ledger.games(which, before, GAMES_AT_A_TIME)).map_err(|why| text.denial(&why))?;
        if games.is_empty() && before.is_some() {
            return Err(text.no_more_games().to_owned());
        }
        (self.trail, self.games, self.selected) = (trail, games, 0);
        Ok(())
    }

    fn viewing(&self) -> Option<Viewing> {
        let (id, own) = (self.games.get(self.selected)?.id, self.player.or(self.member.profile()));
        let record = self.member.read(|ledger| ledger.board_of(id, own)).ok()??;
        Some(Viewing { record, stored: None })
    }

    fn obey(&mut self, verb: Verb, text: Text) -> Result<Step, String> {
        let trail = match (verb, self.games.last(), self.trail.split_last()) {
            (Verb::Replay | Verb::Review, Some(_), _) => {
                let viewing = self.viewing().ok_or(text.club_game_is_damaged())?;
                return Ok(Step::Go(if verb == Verb::Review {
                    Route::Review(viewing)
                } else {
                    Route::Replay(viewing)
                }));
            }
            (Verb::Earlier, Some(last), _) => [&self.trail[..], &[last.id]].concat(),
            (Verb::Later, _, Some((_, newer))) => newer.to_vec(),
            _ => return Err(text.no_more_games().to_owned()),
        };
        self.turn_to(trail, text).map(|()| Step::Stay)
    }

    fn row(&self, game: &ClubGame, text: Text) -> Row {
        let ([x, o], day) =
            (game.names.each_ref().map(|name| printable(name)), self.zone.to_datetime(game.ended).date().to_string());
        let rated = if game.is_rated { text.rated_game() } else { "" };
        let meaning = text.clauses([text.game(game.kind), &text.move_count(game.moves as usize), rated, &day]);
        let row = Row::new(text.versus(&x, &o), text.club_result(game, self.member.profile()));
        Row { name: game.id.to_string(), ..row.meaning(meaning) }
    }
}

impl Activity for Games {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        let verb = match intent {
            Intent::Select(row) | Intent::Choose(row) if row < self.games.len() => {
                self.selected = row;
                (intent == Intent::Choose(row)).then_some(Verb::Replay)
            }
            Intent::Do(verb) => Some(verb),
            _ => None,
        };
        verb.map_or(Ok(Step::Stay), |verb| self.obey(verb, visit.text)).unwrap_or_else(|why| Step::refused(why, visit))
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let id = self.games.get(self.selected).map(|game| game.id).filter(|_| visit.medium != Medium::Lines);
        if id != self.preview.as_ref().map(|&(shown, _)| shown) {
            self.preview = id.map(|id| (id, self.viewing().and_then(|it| preview::of_record(&it.record, visit.text))));
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let on_game = |verb| Control::new(verb, text).on(Subject::Row).available_if(!self.games.is_empty());
        let list = List::archive(self.games.len(), self.selected, |index| self.row(&self.games[index], text));
        Page {
            list: Some(List { if_empty: text.no_club_games(), ..list }),
            board: self.preview.as_ref().and_then(|(_, board)| board.clone()),
            controls: vec![
                on_game(Verb::Replay),
                on_game(Verb::Review),
                Control::labelled(Verb::Earlier, text.older_games()).available_if(self.games.len() == GAMES_AT_A_TIME),
                Control::labelled(Verb::Later, text.newer_games()).available_if(!self.trail.is_empty()),
            ],
            ..Page::titled(text.club_games())
        }
    }

    fn about(&self, text: Text) -> String {
        text.club_games_meaning().to_owned()
    }

    fn row_named(&self, name: &str) -> Option<usize> {
        self.games.iter().position(|game| game.id.to_string() == name)
    }
}
