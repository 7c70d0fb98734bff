//! Bad rows, bad pages and flipped bits.

use std::{collections::HashMap, sync::Barrier, thread};

use super::*;
use coach::puzzle::{Attempt, Mark};
use records::testing::random_setup;
use rules::{Chance, with_game};

const PAGE: usize = schema::PAGE_SIZE as usize;

/// The file of a store with games of every kind, and those games.
fn sample(games: u64) -> (Vec<u8>, HashMap<GameId, Record>) {
    let ((mut store, folder), mut chance) = (fresh(), Chance::new(games));
    let records = (0..games).map(|seed| {
        let kind = Kind::ALL[seed as usize % Kind::ALL.len()];
        with_game!(kind, G => {
            let mut session = Session::<G>::new(random_setup(kind, &mut chance)).unwrap();
            play_randomly(&mut session, seed, 1 + chance.below(150));
            // Too long for its page.
            session.details_mut().title = (seed == 7).then(|| "棋".repeat(PAGE));
            let saved = Saved::start(&mut store, session);
            (saved.id().unwrap(), saved.session.record())
        })
    });
    let records = records.collect();
    (0..3).for_each(|index| store.mark_puzzle(&Attempt::new(index).unwrap(), Mark::Solved));
    drop(store);
    (fs::read(folder.path().join(FILE_NAME)).unwrap(), records)
}

fn with_file(bytes: &[u8]) -> (Store, TempDir) {
    let (store, folder) = fresh();
    fs::write(folder.path().join(FILE_NAME), bytes).unwrap();
    (store, folder)
}

fn files_set_aside(folder: &TempDir) -> usize {
    let names = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with("gridcade-damaged-") && name.ends_with(".db")).count()
}

/// Opens each listed game as a person would, and checks that it is the game that was saved.
fn games_that_open(store: &mut Store, saved: &HashMap<GameId, Record>) -> usize {
    store.statistics();
    loop {
        let replacements = store.replacements;
        let ids: HashSet<GameId> = store.history().iter().map(Listed::id).collect();
        let opened: Vec<_> = ids.into_iter().filter_map(|id| Some((id, store.record(id)?))).collect();
        for (id, record) in &opened {
            assert_eq!((&record.setup, &record.moves), (&saved[id].setup, &saved[id].moves));
        }
        if store.replacements == replacements {
            return opened.len();
        }
    }
}

#[test]
fn a_row_that_does_not_parse_hides_no_other() {
    let (file, saved) = sample(12);
    let columns = [
        "game",
        "options",
        "variant",
        "seed",
        "assisted",
        "checksum",
        "ending",
        "moves",
        "score",
        "milestone",
        "updated",
        "daily",
        "unaided_score",
        "details",
        "off_day",
    ];
    for column in columns {
        let (mut store, folder) = with_file(&file);
        outsider(&folder)
            .execute(&format!("UPDATE games SET {column} = CAST(x'7bff' AS TEXT) WHERE id = 5"), [])
            .unwrap();
        assert!(games_that_open(&mut store, &saved) >= 11, "{column}");
        let (history, mut inspector) = (store.history(), store.inspector());
        let is_sound =
            |listed: &&Listed| listed.entry().is_some_and(|entry| !entry.is_damaged && !inspector.is_damaged(entry.id));
        let sound = if column == "unaided_score" { 12 } else { 11 };
        assert_eq!((history.len(), history.iter().filter(is_sound).count()), (12, sound), "{column}");
        store.track_record(Kind::Twenty48, &saved[&GameId(5)].setup.variant(), false);
        assert!(!store.statistics().is_empty() && store.is_saving() && files_set_aside(&folder) == 0, "{column}");
    }
}

#[test]
fn a_file_that_is_no_database_is_set_aside_with_a_message() {
    let (mut store, _folder) = with_file(b"not a database, but somebody's only copy");
    let saved = started(&mut store, "", 3);
    let [Trouble::SetAside { path, games_kept: 0 }] = &store.take_news()[..] else { panic!("no message") };
    assert_eq!(fs::read_to_string(path).unwrap(), "not a database, but somebody's only copy");
    assert_eq!(continued(&mut store).session.record(), saved.session.record());
}

/// A row for every table, whatever tables there are.
fn fill_every_table(connection: &Connection) {
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    for table in texts(connection, tables).iter().skip(2) {
        let value =
            "CASE upper(type) WHEN 'TEXT' THEN '''a''' WHEN 'REAL' THEN '0.5' WHEN 'BLOB' THEN 'x''00''' ELSE '1' END";
        let row = texts(connection, &format!("SELECT {value} FROM pragma_table_info('{table}')")).join(",");
        connection.execute(&format!("INSERT INTO {table} VALUES ({row})"), []).unwrap();
    }
}

#[test]
fn every_table_survives_the_loss_of_the_header_the_schema_or_the_root_of_the_games() {
    let (_, folder) = with_file(&sample(40).0);
    let connection = outsider(&folder);
    fill_every_table(&connection);
    let before = contents(&connection);
    let roots = texts(&connection, "SELECT '' || rootpage FROM sqlite_schema WHERE name = 'games' OR type = 'index'");
    drop(connection);
    let file = fs::read(folder.path().join(FILE_NAME)).unwrap();
    for page in roots.iter().map(|root| root.parse().unwrap()).chain([1_usize]) {
        let mut file = file.clone();
        file[(page - 1) * PAGE..page * PAGE].fill(0);
        let (mut store, folder) = with_file(&file);
        store.check_up();
        assert!(matches!(store.take_news()[..], [Trouble::SetAside { games_kept: 40, .. }]), "page {page}");
        assert_eq!(contents(&outsider(&folder)), before, "page {page}");
    }
}

#[test]
fn a_salvage_brings_back_no_deleted_game() {
    let (mut store, folder) = with_file(&sample(60).0);
    (5..55).for_each(|id| assert!(store.delete(GameId(id))));
    let before = records(&mut store);
    drop(store);
    let mut file = fs::read(folder.path().join(FILE_NAME)).unwrap();
    file[0] ^= 1;
    assert_eq!(records(&mut with_file(&file).0), before);
}

#[test]
fn no_bit_of_sqlites_header_makes_the_store_unreadable_or_read_only() {
    let (file, saved) = sample(4);
    // The page size, and the two versions of the file's format. A wrong `user_version` cannot be told from a newer store.
    for (byte, bit) in [(16, 3), (18, 0), (18, 4), (19, 4)] {
        let mut file = file.clone();
        file[byte] ^= 1 << bit;
        let (mut store, _folder) = with_file(&file);
        assert_eq!(games_that_open(&mut store, &saved), 4, "byte {byte}, bit {bit}");
        assert!(started(&mut store, "", 1).id().is_some(), "byte {byte}, bit {bit}");
    }
}

#[test]
fn copies_that_find_the_damage_together_set_one_store_aside() {
    let (mut file, _) = sample(20);
    file[PAGE..2 * PAGE].fill(0xff);
    let ((store, folder), barrier) = (with_file(&file), Barrier::new(4));
    thread::scope(|scope| {
        for mut store in [(); 4].map(|()| store.reopened()) {
            let barrier = &barrier;
            scope.spawn(move || {
                store.puzzles_solved();
                barrier.wait();
                started(&mut store, "", 3);
            });
        }
    });
    assert_eq!(files_set_aside(&folder), 1);
    assert_eq!(store.reopened().history().len(), 24);
}

/// `GRIDCADE_FLIPS=1000` makes this the long form, and `--nocapture` prints its figures.
#[test]
fn a_flipped_bit_costs_at_most_a_page_of_games() {
    const GAMES: usize = 200;
    /// What a page of `games` holds. One of `moves` can hold parts of more.
    const PAGES_WORTH: usize = 5;
    let flips = std::env::var("GRIDCADE_FLIPS").map_or(10, |flips| flips.parse::<usize>().unwrap());
    let ((file, saved), mut chance) = (sample(GAMES as u64), Chance::new(1));
    let (mut tries_by_loss, mut set_aside) = (std::collections::BTreeMap::<usize, usize>::new(), 0);
    for _ in 0..flips {
        let (mut file, bit) = (file.clone(), chance.below(8 * file.len()));
        file[bit / 8] ^= 1 << (bit % 8);
        let (mut store, folder) = with_file(&file);
        let lost = GAMES - games_that_open(&mut store, &saved);
        let next = started(&mut store, "", 3);
        assert_eq!(next.id().and_then(|id| store.record(id)), Some(next.session.record()), "bit {bit}");
        assert!(lost <= PAGES_WORTH || files_set_aside(&folder) == 1, "bit {bit} lost {lost} games in silence");
        *tries_by_loss.entry(lost).or_default() += 1;
        set_aside += files_set_aside(&folder);
    }
    println!(
        "{} bytes, {flips} flips, {set_aside} stores set aside; tries by games lost: {tries_by_loss:?}",
        file.len()
    );
    assert!(tries_by_loss.range(PAGES_WORTH + 1..).map(|(_, tries)| tries).sum::<usize>() <= flips / 100);
}
