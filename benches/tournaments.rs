//! `cargo bench --bench tournaments`.

use std::sync::Arc;

use app::{
    Medium, Opening, Verb,
    activities::Tournaments,
    club::{
        Club, Ledger, MOST_INVITED, Role, Venue,
        tournament::{Order, Outcome, Plan, System, TournamentId},
    },
    identity::Code,
    testing::{Rig, member_visit},
};
use divan::Bencher;
use rules::{Chance, Kind, OptionMap};
use rusqlite::Connection;
use tempfile::TempDir;

const PLAYERS: usize = 200;
const MEMBERS: usize = 1_000;
const GAMES: u32 = 100_000;

fn main() {
    divan::main();
}

/// With one member's code.
fn club_of(members: usize) -> (TempDir, Ledger, Code) {
    let folder = tempfile::tempdir().unwrap();
    let (ledger, _) = Ledger::open(folder.path()).unwrap();
    let names: Vec<String> = (0..members).map(|number| format!("pupil{number}")).collect();
    let invited = names.chunks(MOST_INVITED).flat_map(|names| ledger.invite(names, Role::Member).unwrap().unwrap());
    let code = invited.collect::<Vec<_>>().remove(0).code;
    (folder, ledger, code)
}

fn swiss_after(rounds: usize, name: &str, ledger: &Ledger) -> TournamentId {
    let (name, options, mut chance) = (name.to_owned(), OptionMap::new(), Chance::new(1));
    let plan = Plan { name, kind: Kind::Gomoku, options, system: System::Swiss, rounds: None, wait: Some(10) };
    let players: Vec<String> = (0..PLAYERS).map(|number| format!("pupil{number}")).collect();
    let id = ledger.start_tournament(&plan, &players).unwrap().unwrap().id;
    for round in 1..=rounds {
        for game in ledger.direct(id, &Order::Pair).unwrap().unwrap().unfinished() {
            let order = Order::Decide { players: game.players, outcome: Outcome::ALL[chance.below(3)], round };
            ledger.direct(id, &order).unwrap().unwrap();
        }
    }
    id
}

/// Reads the tournament, pairs it, opens its hundred tables and commits.
#[divan::bench(args = [1, 2, 9], sample_count = 3, sample_size = 1)]
fn pair_200_members_in_round(bencher: Bencher, round: usize) {
    let ((_folder, ledger, _), mut names) = (club_of(PLAYERS), 0..);
    bencher
        .with_inputs(|| swiss_after(round - 1, &names.next().unwrap_or(0_u32).to_string(), &ledger))
        .bench_local_values(|id| ledger.direct(id, &Order::Pair).unwrap().unwrap());
}

/// From the list of tournaments to the page with all 200 players after nine rounds.
#[divan::bench(args = ["standings", "cross"], sample_count = 20, sample_size = 1)]
fn open_among_1000_members_and_100000_games(bencher: Bencher, page: &str) {
    let (folder, ledger, code) = club_of(MEMBERS);
    swiss_after(9, "cup", &ledger);
    let fill = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
        INSERT INTO games (game, ended, first, second, first_name, second_name, winner, moves, is_rated, record)
        SELECT 'gomoku', unixepoch(), 1 + i % ?2, 1 + (i * 7 + 1) % ?2, '', '', i % 2, 40, TRUE, hex(zeroblob(250)) FROM n";
    Connection::open(Ledger::path_in(folder.path())).unwrap().execute(fill, [GAMES, MEMBERS as u32]).unwrap();
    let club = Club::open(folder.path(), Arc::new(|_| ())).unwrap();
    let mut visit = member_visit(&club, &code, Medium::Screen);
    let Venue::Club(member) = visit.venue.clone() else { unreachable!("it is a member's visit") };
    let mut rig = Rig::new(Opening::Alone(Box::new(Tournaments::new(member))), &mut visit);
    bencher.bench_local(|| {
        let shown = rig.choose("cup").choose(page).page();
        rig.verb(Verb::Back).verb(Verb::Back);
        shown
    });
}
