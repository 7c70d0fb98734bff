//! What a running club does for its teachers: it knows who follows their boards, and looks through finished games.

use std::sync::mpsc::TryRecvError;

use coach::practice::Examination;
use records::Session;
use rules::{Named, stones::Stone, with_game};

use super::{
    ledger::{
        Done, GamesOf, Ledger,
        teaching::{PackedStudy, Slip},
    },
    member::Member,
    premises::{Club, Examined},
    profile::ProfileId,
};

impl Member {
    /// With no `teacher`, they follow no board.
    pub fn follow_board(&self, teacher: Option<ProfileId>) {
        let (Some(id), mut followers) = (self.profile(), self.club.classroom.followers.lock()) else { return };
        followers.remove(&id);
        followers.extend(teacher.map(|teacher| (id, teacher)));
        drop(followers);
        self.announce();
    }

    pub fn followers(&self, teacher: ProfileId) -> Vec<ProfileId> {
        let followers = self.club.classroom.followers.lock();
        followers.iter().filter(|&(_, &followed)| followed == teacher).map(|(&id, _)| id).collect()
    }

    /// True once, when a member first comes to a club that has a teacher. They are to be told what she can see.
    pub fn is_new_to_teachers(&self) -> bool {
        let pupil = self.profile().filter(|_| !self.is_teacher());
        // Somebody whose telling cannot be noted is told again.
        pupil.is_some_and(|id| self.read(|ledger| ledger.note_told(id)).unwrap_or(true))
    }
}

impl Club {
    /// Keeps the mistakes that have been found in one game, and starts on the next. A failure is tried again.
    pub(super) fn examine_games(&self) {
        let mut examined = self.classroom.examined.lock();
        loop {
            if let Some((game, players, examination)) = &*examined {
                let faults = match examination.as_ref().map(|it| it.findings.try_recv()) {
                    Some(Err(TryRecvError::Empty)) => return,
                    findings => findings.and_then(Result::ok).map(|findings| findings.faults),
                };
                let own = |stone| {
                    faults
                        .iter()
                        .flatten()
                        .filter(move |(by, _)| *by == stone)
                        .filter_map(|(_, code)| Slip::named(code))
                };
                let sides = players.iter().zip(Stone::ALL).filter(|_| faults.is_some());
                let slips: Vec<_> =
                    sides.filter_map(|(&player, &stone)| Some((player?, own(stone).collect()))).collect();
                let noted = self.books.with(|ledger| ledger.note_examined(*game, &slips));
                *examined = None;
                if noted.is_err() {
                    return;
                }
                self.bell.announce();
            }
            *examined = self.books.with(|ledger| self.next_to_examine(ledger)).unwrap_or_default();
            if examined.is_none() {
                return;
            }
        }
    }

    fn next_to_examine(&self, ledger: &Ledger) -> Done<Option<Examined>> {
        let Some((id, _)) = ledger.unexamined()? else { return Ok(None) };
        if !ledger.has_teacher()? {
            return Ok(None);
        }
        let game = ledger.games(GamesOf::All, Some(id + 1), 1)?.pop().filter(|game| game.id == id);
        let players = game.map(|game| game.players).unwrap_or_default();
        let record =
            ledger.game_record(id)?.filter(|record| PackedStudy::GAMES.contains(&record.kind) && players != [None; 2]);
        let examination = record.and_then(|record| {
            with_game!(record.kind, G => Some(Examination::start(Session::<G>::from_record(&record).ok()?, &self.jobs, || ())))
        });
        Ok(Some((id, players, examination)))
    }
}
