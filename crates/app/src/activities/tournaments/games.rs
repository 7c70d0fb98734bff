//! The games of a round: to watch or replay, and for a teacher to decide.

use std::time::Instant;

use pairing::Game;
use rules::Direction;

use super::{followed::Followed, matching::Matching};
use crate::{
    Activity, Intent, Page, Route, Step, Verb, Viewing, Visit,
    club::tournament::{Board, Order, Outcome},
    page::{Answer, Control, List, Question, Row},
    text::Text,
};

/// The answers about a game are the outcomes, and after them these.
const LOOK: usize = Outcome::ALL.len();
const REAL_BOARD: usize = LOOK + 1;

pub struct Games {
    followed: Followed,
    /// `None` follows the latest.
    round: Option<usize>,
    selected: usize,
    /// The game that the question is about, and its round.
    asked: Option<(usize, Game)>,
}

impl Games {
    pub fn new(followed: Followed) -> Self {
        let latest = followed.tournament.play.rounds.last();
        let selected = latest.zip(followed.own_player()).and_then(|(round, own)| round.board_of(own)).unwrap_or(0);
        Self { followed, round: None, selected, asked: None }
    }

    fn latest(&self) -> usize {
        self.followed.tournament.play.rounds.len().saturating_sub(1)
    }

    fn round(&self) -> usize {
        self.round.unwrap_or(self.latest())
    }

    fn games(&self) -> &[Game] {
        self.followed.tournament.play.rounds.get(self.round()).map_or(&[], |round| &round.games)
    }

    fn turn(&mut self, by: isize) {
        self.round = Some(self.round().saturating_add_signed(by)).filter(|&round| round < self.latest());
    }

    fn may_change_round(&self) -> bool {
        self.followed.is_teacher
            && !self.followed.tournament.is_over
            && self.round.is_none()
            && !self.games().is_empty()
    }

    fn look_at(&self, round: usize, game: &Game, visit: &mut Visit) -> Step {
        let (member, board, text) = (&self.followed.member, self.followed.tournament.board(round, game), visit.text);
        match (board.table, board.played) {
            (Some(table), _) => match member.go_to(table, visit.waker()) {
                Some(place) => Step::Go(Route::Table(place)),
                None => Step::refused(text.table_is_gone(), visit),
            },
            (None, Some(played)) => match member.read(|ledger| ledger.game_record(played)) {
                Ok(Some(record)) => Step::Go(Route::Replay(Viewing { record, stored: None })),
                Ok(None) => Step::refused(text.damaged_game(), visit),
                Err(denial) => Step::refused(text.denial(&denial), visit),
            },
            (None, None) => Step::refused(text.no_moves_to_show(), visit),
        }
    }

    /// Enter alone changes nothing.
    fn question(&self, game: &Game, text: Text) -> Question {
        let tournament = &self.followed.tournament;
        let Board { table, played } = tournament.board(self.round(), game);
        let look = table.map(|_| text.watch()).or(played.map(|_| Verb::Replay.label(text)));
        let (label, intent) = (look.unwrap_or(text.leave_game_as_it_is()).to_owned(), look.map(|_| Intent::Jump(LOOK)));
        let mut question = Question::new(text.encounter(tournament, game), text.ask_about_game());
        question.answers.push(Answer { label, is_yes: None, intent });
        for (index, outcome) in Outcome::ALL.into_iter().enumerate() {
            question = question.answer(text.game_outcome(tournament, game, outcome), Intent::Jump(index));
        }
        if table.is_some() { question.answer(text.move_to_real_board(), Intent::Jump(REAL_BOARD)) } else { question }
    }

    fn answer(&mut self, answer: usize, round: usize, game: Game, visit: &mut Visit) -> Step {
        let order = match Outcome::ALL.get(answer) {
            Some(&outcome) => Order::Decide { players: game.players, outcome, round: round + 1 },
            None if answer == REAL_BOARD => {
                Order::OverTheBoard(self.followed.tournament.name(game.players[0]).to_owned())
            }
            None => return self.look_at(round, &game, visit),
        };
        self.followed.order(&order, visit);
        Step::Stay
    }
}

impl Activity for Games {
    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        self.followed.poll(visit)
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match intent {
            Intent::Select(row) => self.selected = row,
            Intent::Choose(row) if let Some(&game) = self.games().get(row) => {
                (self.selected, self.asked) = (row, Some((self.round(), game)));
                return match self.followed.is_teacher {
                    true => Step::Ask(self.question(&game, visit.text)),
                    false => self.look_at(self.round(), &game, visit),
                };
            }
            Intent::Choose(_) if self.may_change_round() => return Step::open(Matching::new(self.followed.clone())),
            Intent::Jump(answer) if let Some((round, game)) = self.asked.take() => {
                return self.answer(answer, round, game, visit);
            }
            Intent::Do(Verb::Previous) | Intent::Steer(Direction::Left, _) => self.turn(-1),
            Intent::Do(Verb::Next) | Intent::Steer(Direction::Right, _) => self.turn(1),
            Intent::Write(verb, words) => self.followed.obey_typed(verb, &words, visit),
            _ => {}
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, tournament, round) = (visit.text, &self.followed.tournament, self.round());
        let row = |game| Row::new(text.encounter(tournament, game), text.game_state(tournament, round, game));
        let change = self.may_change_round().then(|| Row::new(text.change_pairing(), ""));
        let list = List::new(self.games().iter().map(row).chain(change), self.selected);
        let mut page = self.followed.page(text.round_numbered(round + 1), visit);
        let turns =
            [(Verb::Previous, text.round_before(), round > 0), (Verb::Next, text.round_after(), self.round.is_some())];
        page.controls
            .extend(turns.map(|(verb, label, exists)| Control::labelled(verb, label).listed().available_if(exists)));
        Page {
            list: Some(List { if_empty: text.not_begun(), ..list }),
            status: tournament
                .play
                .rounds
                .get(round)
                .and_then(|round| text.byes(tournament, round))
                .unwrap_or_default(),
            steering: Some(text.rounds_label()),
            ..page
        }
    }

    fn about(&self, text: Text) -> String {
        text.about_tournaments().to_owned()
    }
}
