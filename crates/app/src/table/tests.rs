use std::{sync::Arc, time::Duration};

use proptest::prelude::*;

use super::*;
use records::testing::{game, position, seeded};
use rules::{
    Direction, Kind,
    Seat::{First, Second},
    duel::Duel,
    gomoku::Gomoku,
    tictactoe::TicTacToe,
    twenty48::Twenty48,
};
use store::{Store, Which, Wishes};

/// A table with both seats taken, and a clock of the test's own.
struct Sitting<G: Game> {
    table: Table<G>,
    now: Instant,
}

impl<G: Game> Sitting<G> {
    fn at(session: Session<G>) -> Self {
        let (mut table, now) = (Table::for_two(session.setup().clone(), First).unwrap(), Instant::now());
        [First, Second].into_iter().for_each(|seat| drop(table.set_presence(seat, Presence::Here, now)));
        Self { table, now }
    }

    fn new(options: &str) -> Self {
        Self::at(game(options, 1))
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
        self.table.tick(self.now);
        self
    }

    fn act(&mut self, seat: Seat, action: Action<G::Move>) -> Result<(), Refusal> {
        self.table.act(seat, action, self.now).map(drop)
    }

    fn attempt(&mut self, seat: Seat, word: &str) -> Result<(), Refusal> {
        self.act(seat, Action::Play(self.table.session().game().parse_move(word).unwrap()))
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').for_each(|word| self.attempt(self.table.session().game().seat_to_move(), word).unwrap());
        self
    }

    fn clocks(&self) -> [f64; 2] {
        [First, Second].map(|seat| self.table.reading().unwrap().left(seat, self.now).as_secs_f64())
    }

    fn result(&self) -> Option<(Cause, Option<Seat>)> {
        Some((self.table.session().cause()?, self.table.session().winning_seat()))
    }
}

#[test]
fn clocks_run_from_the_first_move_and_gain_their_increment() {
    let mut sitting = Sitting::<Gomoku>::new("opponent=human clock=1+2");
    assert_eq!(sitting.wait(500.0).clocks(), [60.0, 60.0]);
    assert_eq!(sitting.play("h8").wait(10.0).play("i9").wait(5.5).clocks(), [56.5, 52.0]);
    assert_eq!(sitting.table.deadline(sitting.now), Some(sitting.now + Duration::from_millis(500)));
    assert_eq!(sitting.wait(56.25).result(), None);
    assert_eq!(sitting.wait(0.25).result(), Some((Cause::Time, Some(Second))));
    assert_eq!(sitting.attempt(First, "a1"), Err(Refusal::Illegal(Illegal::GameOver)));
    assert_eq!(
        (&sitting.table.session().details().times, sitting.table.deadline(sitting.now)),
        (&vec![0, 10_000], None)
    );
}

#[test]
fn a_turn_of_an_opening_gains_one_increment() {
    let mut sitting = Sitting::<Gomoku>::new("opponent=human opening=taraguchi10 clock=5+60");
    assert_eq!(sitting.play("h8 white h9 black i9 white g7 ten a1 a2 a3").clocks(), [420.0, 420.0]);
    assert_eq!(sitting.play("a4 a5 a6 a7 a8 a9 a10").clocks(), [480.0, 420.0]);
    let mut sitting = Sitting::<Gomoku>::new("opponent=human opening=swap2 clock=5+60");
    assert_eq!(sitting.play("h8 h9 i9 white g7").clocks(), [360.0, 360.0]);
}

#[test]
fn two_passes_in_a_row_draw_a_game_of_renju() {
    let mut sitting = Sitting::<Gomoku>::new("opponent=human rule=renju");
    assert_eq!(sitting.play("h8 h9").attempt(First, "pass"), Err(Refusal::Illegal(Illegal::NoPass)));
    assert_eq!(sitting.play("i9 pass g7 pass").result(), None);
    assert_eq!(sitting.play("pass").result(), Some((Cause::Board, None)));
    assert_eq!(sitting.attempt(Second, "a1"), Err(Refusal::Illegal(Illegal::GameOver)));
}

#[test]
fn a_continued_game_has_its_clocks_as_they_were_until_both_are_back() {
    let mut sitting = Sitting::<Gomoku>::new("opponent=human clock=1+0");
    sitting.play("h8").wait(7.0).play("i9").wait(3.0);
    let copy = |seat| Saved::seated(Session::<Gomoku>::from_record(&sitting.table.session().record()).unwrap(), seat);
    sitting.table = Table::resumed([copy(First), copy(Second)]);
    sitting.table.set_presence(First, Presence::Here, sitting.now);
    assert_eq!(sitting.wait(900.0).clocks(), [57.0, 53.0]);
    assert_eq!(sitting.attempt(First, "a1"), Err(Refusal::NoOpponent));
    sitting.table.set_presence(Second, Presence::Here, sitting.now);
    assert_eq!(sitting.wait(1.0).clocks(), [56.0, 53.0]);
}

#[test]
fn the_late_one_of_two_moves_is_refused_and_nobody_gets_help() {
    let mut sitting = Sitting::<TicTacToe>::new("opponent=human");
    let tries = [(Second, "1,1"), (First, "1,1"), (First, "2,2")].map(|(seat, word)| sitting.attempt(seat, word));
    assert_eq!(tries, [Err(Refusal::NotYourTurn), Ok(()), Err(Refusal::NotYourTurn)]);
    for action in [Action::Undo, Action::Redo, Action::TakeHelp] {
        assert_eq!(sitting.act(First, action), Err(Refusal::NoHelp));
    }
}

#[test]
fn a_draw_needs_both_and_cannot_be_asked_for_twice_in_a_row() {
    let (mut sitting, draw) = (Sitting::<Gomoku>::new("opponent=human"), Action::Offer(Offer::Draw));
    sitting.act(First, draw.clone()).unwrap();
    assert_eq!(sitting.act(First, Action::Decline), Err(Refusal::NothingOffered));
    sitting.act(Second, Action::Decline).unwrap();
    assert_eq!(sitting.act(First, draw.clone()), Err(Refusal::AlreadyDeclined));
    sitting.play("h8").act(First, draw.clone()).unwrap();
    sitting.play("i9").act(Second, draw.clone()).unwrap();
    assert_eq!(sitting.result(), None, "moving declined the first offer");
    sitting.act(First, draw).unwrap();
    assert_eq!(sitting.result(), Some((Cause::Agreed, None)));
}

#[test]
fn a_take_back_returns_to_the_askers_last_move_with_its_time() {
    let (mut sitting, take_back) = (Sitting::<Gomoku>::new("opponent=human clock=1+0"), Action::Offer(Offer::TakeBack));
    assert_eq!(sitting.play("h8").act(Second, take_back.clone()), Err(Refusal::NothingToUndo));
    sitting.wait(4.0).play("i9").wait(6.0).play("a1").wait(8.0).play("h9");
    [First, Second].into_iter().for_each(|seat| sitting.act(seat, take_back.clone()).unwrap());
    assert_eq!((sitting.table.session().notations(0).join(" "), sitting.clocks()), ("h8 i9".to_owned(), [60.0, 56.0]));
    assert_eq!(sitting.table.board(Chair::Visitor).session.details().seat, Some(Second));
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_names_and_the_score() {
    let (mut sitting, rematch) = (Sitting::<TicTacToe>::new("opponent=human"), Action::Offer(Offer::Rematch));
    sitting.act(First, Action::Rename(" Ann\x1b[2J\u{202e} of a very long name".to_owned())).unwrap();
    assert_eq!(sitting.act(First, rematch.clone()), Err(Refusal::NotOver));
    sitting.play("1,1 2,1 1,2 2,2 1,3");
    [Second, First].into_iter().for_each(|seat| sitting.act(seat, rematch.clone()).unwrap());
    let (company, session) = (sitting.table.company().unwrap(), sitting.table.session());
    assert_eq!(session.details().players, Players { x: None, o: Some("Ann[2J of a very".to_owned()) });
    assert_eq!(
        (company.seat_of(Chair::Owner), company.sitter(Second).half_points, session.moves().len()),
        (Second, 2, 0)
    );
}

#[test]
fn names_and_resignations_follow_the_people_through_a_swap() {
    let mut sitting = Sitting::<Gomoku>::new("opponent=human opening=swap2");
    sitting.act(First, Action::Rename("Ann".to_owned())).unwrap();
    sitting.play("h8 h9 i9 black").act(First, Action::Resign).unwrap();
    let details = sitting.table.session().details();
    assert_eq!((details.players.name(Stone::O), details.decision.unwrap().winner), (Some("Ann"), Some(Stone::X)));
}

#[test]
fn a_win_is_claimed_after_two_minutes_unless_a_clock_runs() {
    for (clock, claim) in [("none", Ok(())), ("10+0", Err(Refusal::NothingToClaim))] {
        let mut sitting = Sitting::<Gomoku>::new(&format!("opponent=human clock={clock}"));
        sitting.play("h8");
        sitting.table.set_presence(Second, Presence::Away(sitting.now), sitting.now);
        assert_eq!(sitting.wait(119.0).act(First, Action::Claim), Err(Refusal::NothingToClaim));
        assert_eq!(sitting.wait(1.0).act(First, Action::Claim), claim);
        assert_eq!(sitting.result(), claim.ok().map(|()| (Cause::Abandoned, Some(First))));
    }
}

#[test]
fn racers_get_the_same_tiles_and_the_goal_or_the_clock_decides() {
    let mut sitting = Sitting::<Twenty48>::at(position("goal=128", "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
    [Second, First].into_iter().for_each(|seat| sitting.attempt(seat, "down").unwrap());
    assert_eq!(sitting.table.racers()[0], sitting.table.racers()[1]);
    sitting.attempt(Second, "left").unwrap();
    assert_eq!(sitting.result(), Some((Cause::Board, Some(Second))));

    let mut sitting = Sitting::<Twenty48>::at(position("goal=score clock=1+0", "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
    sitting.attempt(First, "left").unwrap();
    assert_eq!(sitting.wait(59.0).result(), None);
    assert_eq!(sitting.wait(1.0).result(), Some((Cause::Time, Some(First))));
}

#[test]
fn a_duel_steps_by_the_tables_clock_and_waits_for_the_absent_and_for_plain_mode() {
    let mut sitting = Sitting::<Duel>::new("opponent=human speed=3");
    let steps = |sitting: &mut Sitting<Duel>| sitting.table.session().notations(0);
    sitting.act(Second, Action::Steer(Direction::Up)).unwrap();
    assert!(steps(sitting.wait(2.9)).is_empty());
    assert!(steps(sitting.wait(0.1))[0].ends_with(",up"));
    assert_eq!(steps(sitting.wait(0.2)).len(), 2);
    sitting.table.set_presence(Second, Presence::Away(sitting.now), sitting.now);
    assert_eq!(steps(sitting.wait(60.0)).len(), 2);
    sitting.table.set_presence(Second, Presence::Here, sitting.now);
    sitting.act(Second, Action::TakeSteps).unwrap();
    assert_eq!(steps(sitting.wait(60.0)).len(), 2);
    assert_eq!(
        [(); 2].map(|()| sitting.act(Second, Action::Steer(Direction::Up))),
        [Ok(()), Err(Refusal::NotYourTurn)]
    );
    assert_eq!(steps(sitting.wait(0.0).wait(9.0)).len(), 3);
}

#[test]
fn a_stuck_racer_loses_only_once_overtaken() {
    let mut sitting = Sitting::<Twenty48>::at(position("goal=score", "8,8,64/128,256,512/16,32,128"));
    sitting.attempt(First, "left").unwrap();
    assert!(sitting.table.racers()[0].outcome().is_some() && sitting.result().is_none());
    sitting.attempt(Second, "left").unwrap();
    assert_eq!(sitting.result(), Some((Cause::Board, None)));
}

#[test]
fn a_hosted_race_is_saved_beside_the_game_to_continue_and_goes_on_from_both_stores() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let store = |chair: usize| Store::in_folder(Some(folders[chair].path()));
    let own_game = Saved::start(&mut store(0), game::<Twenty48>("", 5)).id();
    let mut counts = Vec::new();
    for _ in 0..2 {
        let keepers = [0, 1].map(|chair| Keeper::Own(store(chair).into()));
        let ForTwo::Race(room) = AnyRoom::open(Kind::Twenty48, &Wishes::default(), keepers, None).unwrap() else {
            panic!()
        };
        let join = |chair| Place::join(&room, Some(chair), None, Arc::new(|| ()), Instant::now());
        let mut places = [Chair::Owner, Chair::Visitor].map(join);
        for place in [0, 1, 1].map(|chair| chair as usize) {
            let played = room.lock().table.boards[place].session.game().legal_moves()[0];
            places[place].act(Action::Play(played), &mut Store::default(), Instant::now()).unwrap();
        }
        counts.push([0, 1].map(|chair| store(chair).find(Kind::Twenty48, Which::AtTable).unwrap().moves));
    }
    assert_eq!(counts, [[1, 2], [2, 4]]);
    assert_eq!(store(0).find(Kind::Twenty48, Which::Unfinished).map(|entry| entry.id), own_game);
}

/// A hosted game of tic-tac-toe, with the host's place.
fn hosted() -> (SharedRoom<TicTacToe>, Place<TicTacToe>) {
    let table = Table::for_two(game::<TicTacToe>("opponent=human", 1).setup().clone(), First).unwrap();
    let room = SharedRoom::new(table, [Keeper::Nobody, Keeper::Nobody], None);
    room.lock().friends_chair = Some(FriendsChair::new(None, |_| ()));
    let host = Place::join(&room, Some(Chair::Owner), None, Arc::new(|| ()), Instant::now());
    (room, host)
}

/// Also returns what hears that the visit has been replaced.
fn friend(room: &SharedRoom<TicTacToe>, key: Option<u8>) -> (Place<TicTacToe>, std::sync::mpsc::Receiver<()>) {
    let (sender, replaced) = std::sync::mpsc::channel();
    let identity = key.map(|key| crate::identity::Identity::of_key([key; 32]));
    let friend = Friend { identity, on_replaced: Arc::new(move || sender.send(()).unwrap()) };
    (Place::join_as_friend(room, friend, Arc::new(|| ()), Instant::now()), replaced)
}

fn deed(place: &mut Place<TicTacToe>, action: Action<<TicTacToe as Game>::Move>) -> Result<(), Refusal> {
    let acted = place.act(action, &mut Store::default(), Instant::now());
    place.look(&mut Store::default(), Instant::now());
    acted
}

#[test]
fn a_friends_key_takes_its_seat_at_once_and_nobody_else_does() {
    let (room, mut host) = hosted();
    let (mut dead_link, replaced) = friend(&room, Some(1));
    let first = host.session().game().legal_moves()[0];
    deed(&mut host, Action::Play(first)).unwrap();
    let (back, _) = friend(&room, Some(1));
    assert_eq!((back.role(), replaced.try_recv()), (Role::Sitter(Chair::Visitor), Ok(())));
    assert_eq!(deed(&mut dead_link, Action::Resign), Err(Refusal::Watching));
    drop(dead_link);
    assert!(room.lock().table.company().unwrap().are_both_here());
    drop(back);
    for key in [None, Some(2)] {
        let (mut other, _) = friend(&room, key);
        assert_eq!(
            (other.role(), other.may_claim(), deed(&mut other, Action::Claim)),
            (Role::Watcher, false, Err(Refusal::Watching))
        );
    }
}

#[test]
fn a_watcher_is_asked_when_the_seat_of_a_friend_without_a_key_falls_free() {
    let (room, _host) = hosted();
    let [mut dead_link, mut back, mut other] = [(); 3].map(|()| friend(&room, None).0);
    let rename = |place: &mut Place<TicTacToe>, name: &str| deed(place, Action::Rename(name.to_owned()));
    assert_eq!([rename(&mut dead_link, "Bo"), rename(&mut other, "Cy")], [Ok(()); 2]);
    assert_eq!(["bo", "CY", "host"].map(|name| rename(&mut back, name)), [Err(Refusal::NameTaken); 3]);
    assert!(!back.may_claim());
    drop(dead_link);
    back.look(&mut Store::default(), Instant::now());
    assert_eq!((back.role(), back.may_claim()), (Role::Watcher, true));
    assert_eq!([deed(&mut back, Action::Claim), deed(&mut other, Action::Claim)], [Ok(()), Err(Refusal::Watching)]);
    assert_eq!((back.role(), back.name(), other.may_claim()), (Role::Sitter(Chair::Visitor), Some("Bo"), false));
}

fn any_action(choice: u8, detail: u8) -> Action<Direction> {
    match choice {
        0 => Action::Resign,
        1 => Action::Offer([Offer::Draw, Offer::TakeBack, Offer::Rematch][usize::from(detail % 3)]),
        2 => Action::Offer(Offer::Rematch),
        3 => Action::Decline,
        4 => Action::Claim,
        5 => Action::Rename(detail.to_string()),
        _ => Action::Play(Direction::ALL[usize::from(detail % 4)]),
    }
}

proptest! {
    #![proptest_config(seeded!(48))]

    #[test]
    fn every_console_sees_its_own_board_however_late_it_looks(
        deeds in prop::collection::vec((0..3_usize, 0..14_u8, any::<u8>(), any::<bool>()), 0..80),
    ) {
        let table = Table::for_two(game::<Twenty48>("size=3 goal=128 clock=0.2+0", 1).setup().clone(), First).unwrap();
        let (room, mut now, store) = (SharedRoom::new(table, [Keeper::Nobody, Keeper::Nobody], None), Instant::now(), &mut Store::default());
        let mut places = [Some(Chair::Owner), Some(Chair::Visitor), Some(Chair::Visitor)].map(|chair| Place::<Twenty48>::join(&room, chair, None, Arc::new(|| ()), now));
        for (who, choice, detail, looks) in deeds {
            now += Duration::from_millis(u64::from(detail) * 3);
            let acted = places[who].act(any_action(choice, detail), store, now);
            prop_assert!(who < 2 || choice == 5 || acted == Err(Refusal::Watching));
            if looks {
                places[who].look(store, now);
                prop_assert_eq!(places[who].session().record(), places[who].with_saved(|saved| saved.session.record()));
            }
        }
    }
}
