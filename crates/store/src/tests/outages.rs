//! A store that is locked, gone, read-only or on a network, and a clock that goes back.

use super::*;
use coach::puzzle::{Attempt, Mark};

fn write_lock(folder: &TempDir) -> Connection {
    let other = outsider(folder);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

#[test]
fn all_that_is_played_under_a_lock_is_saved_once_it_is_gone() {
    let (mut store, folder) = fresh();
    let mut first = started(&mut store, "size=3", 2);
    let lock = write_lock(&folder);
    advance(&mut first, &mut store, 2, usize::MAX);
    let mut second = started(&mut store, "", 30);
    let unaided = second.session.game().score();
    second.session.mark_assisted();
    second.save(&mut store);
    (0..5).for_each(|seed| advance(&mut second, &mut store, seed, 1));
    store.mark_puzzle(&Attempt::new(0).unwrap(), Mark::Solved);
    assert_eq!((store.is_saving(), store.retry_due().is_some(), records(&mut store)[0].moves.len()), (false, true, 2));

    drop(lock);
    store.finish();
    assert_eq!((store.is_saving(), store.retry_due()), (true, None));
    first.save_if_behind(&mut store);
    second.save_if_behind(&mut store);
    let mut later = store.reopened();
    assert_eq!(records(&mut later), [second.session.record(), first.session.record()]);
    assert_eq!(
        (later.track_record(Kind::Twenty48, &options("size=4"), false).best, later.puzzles_solved()),
        (unaided, 1)
    );
}

#[test]
fn a_game_finished_under_a_lock_keeps_its_result_through_an_undo() {
    let (mut store, folder) = fresh();
    let mut saved = started(&mut store, "size=3", 2);
    let lock = write_lock(&folder);
    advance(&mut saved, &mut store, 2, usize::MAX);
    let finished = saved.session.record();
    assert!(saved.session.undo());
    saved.save(&mut store);
    drop((lock, store));
    assert_eq!(records(&mut Store::in_folder(Some(folder.path()))), [saved.session.record(), finished]);
}

#[cfg(unix)]
#[test]
fn a_deleted_store_is_noticed_and_the_game_saved_anew() {
    type Removal = fn(&Path) -> std::io::Result<()>;
    let removals: [Removal; 2] =
        [|folder| fs::remove_dir_all(folder), |folder| fs::remove_file(folder.join(FILE_NAME))];
    for (remove, moves_on) in removals.into_iter().flat_map(|remove| [(remove, true), (remove, false)]) {
        let (mut store, folder) = fresh();
        let mut saved = started(&mut store, "", 40);
        remove(folder.path()).unwrap();
        if moves_on {
            advance(&mut saved, &mut store, 2, 1)
        } else {
            saved.save_if_behind(&mut store)
        }
        assert_eq!(store.take_news(), [Trouble::Removed(folder.path().join(FILE_NAME))]);
        assert_eq!(records(&mut store.reopened()), [saved.session.record()]);
    }
}

/// Permissions do not stop the superuser, so here it is the log's index that cannot be made.
#[cfg(unix)]
#[test]
fn a_store_that_cannot_be_opened_is_still_read_with_its_log() {
    let (mut store, folder) = fresh();
    let mut saved = started(&mut store, "", 40);
    let stuck = tempfile::tempdir().unwrap();
    for name in ["gridcade.db", "gridcade.db-wal"] {
        fs::copy(folder.path().join(name), stuck.path().join(name)).unwrap();
    }
    let index = stuck.path().join("gridcade.db-shm");
    std::os::unix::fs::symlink("nowhere/at/all", &index).unwrap();

    let mut store = Store::in_folder(Some(stuck.path()));
    assert_eq!((records(&mut store), store.take_news()), (vec![saved.session.record()], vec![]));
    saved = continued(&mut store);
    advance(&mut saved, &mut store, 2, 3);
    assert!(matches!(store.take_news()[..], [Trouble::Failed(..)]));
    fs::remove_file(index).unwrap();
    store.finish();
    assert_eq!(store.take_news(), [Trouble::Resumed]);
    assert_eq!(records(&mut store.reopened()), [saved.session.record()]);
}

#[test]
fn every_released_format_is_read_without_writing() {
    for format in ["format-1", "format-2", "format-3"] {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(format).join(FILE_NAME);
        let (mut store, folder) = fresh();
        fs::write(folder.path().join(FILE_NAME), fs::read(&fixture).unwrap()).unwrap();
        assert!(store.history().len() >= 8);
        assert_eq!(contents(&stand_in::of(&fixture).unwrap()), contents(&outsider(&folder)));
    }
}

#[test]
fn the_order_of_games_does_not_depend_on_the_clock() {
    let (mut store, folder) = fresh();
    let [mut older, finished] = [5, usize::MAX].map(|moves| started(&mut store, "size=3", moves));
    outsider(&folder).execute("UPDATE games SET updated = updated * 2", []).unwrap();
    let last = started(&mut store, "size=4", usize::MAX);
    assert_eq!(store.find(Kind::Twenty48, Which::LastFinished).map(|entry| entry.id), last.id());
    let newer = started(&mut store, "size=5", 5);
    outsider(&folder).execute("UPDATE games SET updated = updated * 2", []).unwrap();
    advance(&mut older, &mut store, 2, 1);
    assert_eq!(continued(&mut store).id(), older.id());
    let order: Vec<_> = store.history().iter().map(|listed| Some(listed.id())).collect();
    assert_eq!(order, [older, newer, last, finished].map(|saved| saved.id()));
}

#[test]
fn a_network_drive_gets_no_log_and_full_syncs() {
    let (mut store, folder) = fresh();
    let saved = started(&mut store, "", 5);
    drop(store);
    let settings = |is_remote| {
        let connection = schema::open_once(&folder.path().join(FILE_NAME), is_remote, READ_PATIENCE).unwrap();
        let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
        let journal: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0)).unwrap();
        format!("{journal} {} {}", number("synchronous"), number("fullfsync"))
    };
    assert_eq!([true, false].map(settings), ["truncate 2 1", "wal 1 1"]);
    assert_eq!(records(&mut Store::in_folder(Some(folder.path()))), [saved.session.record()]);
}
