use std::{
    fs,
    path::Path,
    sync::{Arc, mpsc::channel},
    time::Instant,
};

use tempfile::TempDir;

use super::{hall::DESERTED, *};
use crate::{
    config::Setting,
    identity::Identity,
    table::{Action, Chair, ForTwo, Place, Presence, Refusal, Role, Wake},
    text::Text,
};
use coach::daily::today;
use records::{Session, testing::game};
use rules::{Direction, Game, Kind, Named, tictactoe::TicTacToe, twenty48::Twenty48};
use store::{Allotment, Saved, Store, Trouble, Wishes};

fn club_in(folder: &Path) -> Arc<Club> {
    Club::open(folder, Arc::new(|_| ())).unwrap()
}

fn club() -> (Arc<Club>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (club_in(folder.path()), folder)
}

fn key_of(name: &str) -> Identity {
    Identity::of_key(std::array::from_fn(|at| name.as_bytes().get(at).copied().unwrap_or(0)))
}

fn guest(club: &Arc<Club>, key: Option<&str>) -> Member {
    club.admit(&Arrival { identity: key.map(key_of).as_ref(), suggested_name: key }).unwrap()
}

fn wake() -> Wake {
    Arc::new(|| ())
}

fn sit(member: &Member) -> Box<Place<TicTacToe>> {
    match member.go_to(member.lobby().tables[0].0, wake()) {
        Some(ForTwo::TicTacToe(place)) => place,
        _ => panic!("no table"),
    }
}

/// The owner's place and the visitor's, after the first move.
fn begin_a_game(owner: &Member, visitor: &Member) -> [Box<Place<TicTacToe>>; 2] {
    let Ok(ForTwo::TicTacToe(mut first)) = owner.open_table(Kind::TicTacToe, &Wishes::default(), wake()) else {
        panic!()
    };
    let second = sit(visitor);
    first.act(Action::Play(first.session().game().legal_moves()[0]), &mut owner.store(), Instant::now()).unwrap();
    [first, second]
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
fn members_share_a_daily_of_the_clubs_own_and_no_other_ranks() {
    let ((club, folder), (other_club, _other_folder)) = (club(), club());
    let (deal, public) = (guest(&club, Some("ann")).deal(today()), coach::daily::Deal::public(today()));
    assert_eq!(guest(&club, None).deal(today()), public);
    for elsewhere in [&public, &guest(&other_club, Some("ann")).deal(today())] {
        assert!(coach::daily::GAMES.iter().all(|&kind| deal.setup(kind).seed != elsewhere.setup(kind).seed));
    }
    drop(club);
    let bo = guest(&club_in(folder.path()), Some("bo"));
    assert_eq!(bo.deal(today()), deal);
    let mut rehearsed = Saved::<Twenty48>::of_the_day(&mut bo.store(), &public).unwrap();
    play_out(&mut rehearsed.session);
    rehearsed.save(&mut bo.store());
    bo.post_scores(&mut bo.store());
    assert_eq!(bo.leaderboards(), []);
    assert!(bo.is_secret(deal.setup(Kind::Snake).seed) && !bo.is_secret(rehearsed.session.setup().seed));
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
        let mut daily = Saved::<Twenty48>::of_the_day(&mut bo.store(), &bo.deal(today())).unwrap();
        if is_first {
            daily.session.mark_assisted();
        }
        play_out(&mut daily.session);
        daily.save(&mut bo.store());
    }
    let mut daily = Saved::<Twenty48>::of_the_day(&mut cy.store(), &cy.deal(today())).unwrap();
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
    let (club, _folder) = club();
    let [ann, bo, cy] = ["ann", "bo", "cy"].map(|key| guest(&club, Some(key)));
    let [owner, visitor] = begin_a_game(&ann, &bo);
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
    let (ledger, home) = (Ledger::open(folder.path()).unwrap().0, second.folder().to_owned());
    ledger.remove(second.profile().unwrap()).unwrap();
    club.tidy(Instant::now());
    assert_eq!(dismissals.try_recv(), Ok(Dismissal::Removed));
    finish_a_game(&second, 2, false);
    assert!(second.config_file().store(&Setting::Coach(true)).is_err() && !home.exists());
    assert_eq!(second.leaderboards(), []);
    drop(second);
    assert!(!home.exists() && ledger.profiles().unwrap().is_empty());
}

#[test]
fn a_seat_without_a_key_goes_back_only_to_its_own_code() {
    let (club, _folder) = club();
    let (ann, passer) = (guest(&club, Some("ann")), guest(&club, None));
    passer.enter_hall(|_| ());
    passer.rename("Kim").unwrap();
    let ([_owner, visitor], identity) = (begin_a_game(&ann, &passer), Identity::of_code(passer.seat_code().unwrap()));
    drop((visitor, passer));
    let stranger = guest(&club, None);
    assert_eq!((stranger.waiting_table(), sit(&stranger).role()), (None, Role::Watcher));
    assert_eq!(stranger.rename("kim"), Err(Refusal::NameTaken));
    assert!(club.knows(&identity) && !club.knows(&key_of("bo")));
    let back = club.admit(&Arrival { identity: Some(&identity), ..Arrival::default() }).unwrap();
    assert_eq!((sit(&back).role(), back.name().as_str(), back.profile()), (Role::Sitter(Chair::Visitor), "Kim", None));
}

#[test]
fn nobody_takes_the_name_of_another_who_is_here_or_away() {
    let (club, _folder) = club();
    drop(guest(&club, Some("teacher")));
    let [ann, bo, double] = ["ann", "bo", "TEACHER"].map(|key| guest(&club, Some(key)));
    [&ann, &bo].iter().for_each(|member| member.enter_hall(|_| ()));
    assert_eq!(double.name(), "guest4");
    let [_owner, mut visitor] = begin_a_game(&ann, &bo);
    let mut rename = |name: &str| visitor.act(Action::Rename(name.to_owned()), &mut Store::default(), Instant::now());
    for name in ["Teacher", "ＡＮＮ", "Guest 9", "visitor1"] {
        assert_eq!([rename(name), bo.rename(name)], [Err(Refusal::NameTaken); 2], "{name}");
    }
    assert_eq!([rename("BO"), rename("Bob")], [Ok(()); 2]);
    assert_eq!((ann.lobby().names, guest(&club, Some("bo")).name()), (vec!["ann".into(), "Bob".into()], "Bob".into()));
}

#[test]
fn a_removed_player_leaves_the_table_and_the_other_is_told() {
    let (club, folder) = club();
    let [ann, bo] = ["ann", "bo"].map(|key| guest(&club, Some(key)));
    let ([mut owner, mut visitor], home, store) =
        (begin_a_game(&ann, &bo), ann.folder().to_owned(), &mut Store::default());
    Ledger::open(folder.path()).unwrap().0.remove(ann.profile().unwrap()).unwrap();
    visitor.look(store, Instant::now());
    visitor.act(Action::Play(visitor.session().game().legal_moves()[0]), store, Instant::now()).unwrap();
    club.tidy(Instant::now());
    assert_eq!(owner.act(Action::Resign, store, Instant::now()), Err(Refusal::Watching));
    drop(owner);
    visitor.look(store, Instant::now());
    assert_eq!(visitor.sight().company.as_ref().unwrap().in_chair(Chair::Owner).presence, Presence::Removed);
    assert!(Text::ENGLISH.absence(&visitor).unwrap().starts_with("ann has been removed"));
    assert!(!home.exists() && bo.store().latest().unwrap().ending.is_some());
}

#[test]
fn one_console_goes_on_with_a_game_for_two_in_an_assisted_copy_without_the_names() {
    let (club, _folder) = club();
    let [ann, bo] = ["ann", "bo"].map(|key| guest(&club, Some(key)));
    drop(begin_a_game(&ann, &bo));
    let store = &mut ann.store();
    let shared = store.latest().unwrap();
    let mut alone = Place::alone(Saved::<TicTacToe>::load(store, &shared).unwrap(), Instant::now());
    alone.act(Action::Resign, store, Instant::now()).unwrap();
    let copy = store.latest().unwrap();
    assert_eq!(
        (copy.assisted, copy.moves, copy.details.players, copy.details.seat),
        (true, 1, Default::default(), None)
    );
    assert_eq!(store.listed(shared.id).unwrap().entry(), Some(&shared));
}

#[test]
fn a_lost_or_damaged_ledger_is_made_again_and_gives_no_number_twice() {
    let harms: [fn(&Path); 3] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::write(path, [0xa5; 9_000]).unwrap(),
        |path| fs::write(path, &fs::read(path).unwrap()[..5_000]).unwrap(),
    ];
    for harm in harms {
        let (club, folder) = club();
        let [ann, bo, cy] = ["ann", "bo", "cy"].map(|key| guest(&club, Some(key)));
        let honest = finish_a_game(&ann, 1, false);
        bo.learn_seed(2.into(), &mut bo.store()).unwrap();
        finish_a_game(&bo, 2, false);
        Ledger::open(folder.path()).unwrap().0.remove(cy.profile().unwrap()).unwrap();
        drop((ann, bo, cy, club));
        harm(&Ledger::path_in(folder.path()));
        let club = club_in(folder.path());
        let [dee, bo, ann] = ["dee", "bo", "ann"].map(|key| guest(&club, Some(key)));
        assert_eq!([&ann, &bo, &dee].map(|member| member.profile().unwrap().0), [1, 2, 4]);
        assert_eq!(dee.leaderboards()[0].places, [("ann".to_owned(), honest)]);
        assert!(dee.store().latest().is_none() && bo.store().latest().is_some());
    }
}

#[cfg(unix)]
#[test]
fn a_ledger_deleted_under_a_running_club_is_made_again_and_reported() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, (sender, reports)) = (tempfile::tempdir().unwrap(), channel());
    let club =
        Club::open(folder.path(), Arc::new(move |incident| sender.send(format!("{incident:?}")).unwrap())).unwrap();
    let ann = guest(&club, Some("ann"));
    finish_a_game(&ann, 1, false);
    fs::remove_file(Ledger::path_in(folder.path())).unwrap();
    assert_eq!(["bo", "ann"].map(|key| guest(&club, Some(key)).profile().unwrap().0), [2, 1]);
    assert!(reports.try_recv().unwrap().contains("restored: 1"));
    for file in
        [folder.path(), ann.folder()].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(Result::unwrap)
    {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
}

#[test]
fn a_guest_hears_no_path_and_the_owner_hears_the_cause() {
    let (folder, (sender, reports)) = (tempfile::tempdir().unwrap(), channel());
    let club =
        Club::open(folder.path(), Arc::new(move |incident| sender.send(format!("{incident:?}")).unwrap())).unwrap();
    let (ann, text) = (Arc::new(guest(&club, Some("ann"))), Text::ENGLISH);
    ["config.toml", "gridcade.db"].iter().for_each(|name| fs::create_dir(ann.folder().join(name)).unwrap());
    let (mut store, venue) = (ann.store(), Venue::Club(Arc::clone(&ann)));
    Saved::start(&mut store, game::<Twenty48>("", 1));
    let troubles = [store.take_news().remove(0), Trouble::DiskFull(ann.folder().into())];
    let [failed, full] = troubles.map(|trouble| text.store_trouble_at(&venue, &trouble).unwrap());
    let setting = text.config_trouble(&ann.config_file().store(&Setting::Coach(true)).unwrap_err());
    assert!([&failed, &full, &setting].iter().all(|words| !words.contains(['/', '\\']) && !words.contains("MiB")));
    assert!(full.contains("disk is full") && !failed.contains("disk is full") && ann.config_file().path().is_none());
    let reports: String = reports.try_iter().collect();
    assert!(reports.contains("gridcade.db") && reports.contains("config.toml"), "{reports}");
}

#[test]
fn profiles_are_limited_and_a_club_has_one_server() {
    let (_club, folder) = club();
    let ledger = Ledger::open(folder.path()).unwrap().0;
    let started = ["a", "b", "c", "a"].map(|key| ledger.start_profile(&key_of(key), 2).unwrap().is_some());
    assert_eq!(started, [true, true, false, true]);
    assert!(matches!(Club::open(folder.path(), Arc::new(|_| ())), Err(LedgerFault::InUse)));
}

#[test]
fn a_full_profile_warns_saves_the_game_in_play_and_asks_a_new_one_for_room() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let store =
        &mut Store::in_folder(Some(folder.path())).within(Allotment { bytes: 96 << 10, witness: Arc::new(|_| ()) });
    let play = |place: &mut Place<Twenty48>, store: &mut Store| {
        let acted = place.act(Action::Play(place.session().game().legal_moves()[0]), store, now);
        place.look(store, now);
        acted
    };
    let mut in_play = Place::alone(Saved::start(store, game::<Twenty48>("size=8", 1)), now);
    play(&mut in_play, store).unwrap();
    for seed in 0..2_000 {
        let mut session = game::<Twenty48>("size=5", seed);
        play_out(&mut session);
        if Saved::start(store, session).id().is_none() {
            break;
        }
    }
    assert!(matches!(store.take_news()[..], [Trouble::NearlyFull { percent: 75..95 }, Trouble::Full]));
    (0..600).for_each(|_| play(&mut in_play, store).unwrap());
    assert_eq!((store.latest().unwrap().moves, store.is_saving()), (601, true));

    let mut new = Place::alone(Saved::start(store, game::<Twenty48>("", 1)), now);
    assert_eq!(play(&mut new, store), Err(Refusal::NoRoom));
    assert!(store.history().iter().skip(1).all(|listed| store.delete(listed.id())));
    assert_eq!((play(&mut new, store), store.latest().unwrap().moves), (Ok(()), 1));
}
