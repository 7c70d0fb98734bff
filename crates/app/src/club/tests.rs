use std::sync::mpsc::channel;

use tempfile::TempDir;

use super::*;
use crate::table::{Action, ForTwo, Role};
use coach::daily::today;
use records::{Session, testing::game};
use rules::{Direction, Game, Kind, Named, twenty48::Twenty48};
use store::{Saved, Wishes};

fn club() -> (Arc<Club>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Club::open(folder.path()).unwrap(), folder)
}

fn guest(club: &Arc<Club>, key: Option<&str>) -> Member {
    club.admit(&Arrival { key, address: [127, 0, 0, 1].into(), suggested_name: key }).unwrap()
}

fn play_out(session: &mut Session<Twenty48>) -> u64 {
    while Direction::ALL.iter().any(|&direction| session.play(direction).is_ok()) {}
    session.game().score().unwrap()
}

/// Returns its score.
fn finish_a_game(member: &Member, seed: u64, is_assisted: bool) -> u64 {
    let (mut session, mut store) = (game::<Twenty48>("size=3", seed), member.store());
    if is_assisted {
        session.mark_assisted();
    }
    let score = play_out(&mut session);
    Saved::start(&mut store, session);
    member.post_scores(&mut store);
    score
}

#[test]
fn help_a_known_seed_and_a_second_daily_stay_off_the_leaderboards() {
    let (club, _folder) = club();
    let [ann, bo, cy] = ["ann", "bo", "cy"].map(|key| guest(&club, Some(key)));
    let honest = finish_a_game(&ann, 1, false);
    ann.learn_seed(1.into(), &mut ann.store()).unwrap();
    finish_a_game(&bo, 2, true);
    cy.learn_seed(3.into(), &mut cy.store()).unwrap();
    finish_a_game(&cy, 3, false);
    finish_a_game(&guest(&club, None), 4, false);
    for is_first in [true, false] {
        let mut daily = Saved::<Twenty48>::of_the_day(&mut bo.store(), today()).unwrap();
        if is_first {
            daily.session.mark_assisted();
        }
        play_out(&mut daily.session);
        daily.save(&mut bo.store());
    }
    let mut daily = Saved::<Twenty48>::of_the_day(&mut cy.store(), today()).unwrap();
    let of_the_day = play_out(&mut daily.session);
    daily.save(&mut cy.store());
    [&bo, &cy].iter().for_each(|member| member.post_scores(&mut member.store()));
    let boards: Vec<_> = bo.leaderboards().into_iter().map(|board| (board.day, board.places)).collect();
    assert_eq!(
        boards,
        [(Some(today()), vec![("cy".to_owned(), of_the_day)]), (None, vec![("ann".to_owned(), honest)])]
    );
}

#[test]
fn a_seat_waits_for_its_own_key_and_a_deserted_table_goes() {
    let ((club, _folder), wake) = (club(), || Arc::new(|| ()) as Wake);
    let [ann, bo, cy] = ["ann", "bo", "cy"].map(|key| guest(&club, Some(key)));
    let sit = |member: &Member| match member.go_to(ann.lobby().tables[0].0, wake()) {
        Some(ForTwo::TicTacToe(place)) => place,
        _ => panic!("no table"),
    };
    let Ok(ForTwo::TicTacToe(mut owner)) = ann.open_table(Kind::TicTacToe, &Wishes::default(), wake()) else {
        panic!()
    };
    let visitor = sit(&bo);
    owner.act(Action::Play(owner.session().game().legal_moves()[0]), &mut ann.store(), Instant::now()).unwrap();
    drop(visitor);
    assert_eq!((sit(&cy).role(), cy.waiting_table()), (Role::Watcher, None));
    assert!(bo.waiting_table().is_some());
    assert_eq!(sit(&bo).role(), Role::Sitter(Chair::Visitor));
    let copy = bo.store().latest().unwrap();
    assert_eq!((copy.moves, copy.details.players.o.as_deref()), (1, Some("bo")));
    drop(owner);
    club.tidy(Instant::now() + DESERTED / 2);
    assert_eq!(cy.lobby().tables.len(), 1);
    club.tidy(Instant::now() + DESERTED);
    assert_eq!(cy.lobby().tables.len(), 0);
}

#[test]
fn a_second_visit_replaces_the_first_and_a_removed_profile_leaves_nothing() {
    let ((club, folder), (sender, dismissals)) = (club(), channel());
    let [first, second] = [(); 2].map(|()| guest(&club, Some("ann")));
    let report = |sender: std::sync::mpsc::Sender<_>| move |why| sender.send(why).unwrap();
    first.enter_hall(report(sender.clone()));
    std::thread::scope(|scope| {
        scope.spawn(|| second.enter_hall(report(sender)));
        assert_eq!(dismissals.recv(), Ok(Dismissal::Replaced));
        drop(first);
    });
    finish_a_game(&second, 1, false);
    let (ledger, home) = (Ledger::open(folder.path()).unwrap(), second.folder().to_owned());
    ledger.remove(second.profile().unwrap()).unwrap();
    club.tidy(Instant::now());
    assert_eq!(dismissals.try_recv(), Ok(Dismissal::Removed));
    finish_a_game(&second, 2, false);
    assert_eq!(second.leaderboards(), []);
    drop(second);
    assert!(!home.exists() && ledger.profiles().unwrap().is_empty());
}

#[test]
fn profiles_and_their_bytes_are_limited() {
    let (_club, folder) = club();
    let ledger = Ledger::open(folder.path()).unwrap();
    assert_eq!(["a", "b", "c", "a"].map(|key| ledger.check_in(key, 2).unwrap().is_some()), [true, true, false, true]);
    assert!(matches!(Club::open(folder.path()), Err(LedgerFault::InUse)));

    let mut store = store::Store::in_folder(Some(folder.path())).limited_to(48 << 10).reopened();
    let saved = (0..200).take_while(|&seed| {
        let mut session = game::<Twenty48>("", seed);
        play_out(&mut session);
        Saved::start(&mut store, session);
        store.is_saving()
    });
    assert!((1..200).contains(&saved.count()));
}
