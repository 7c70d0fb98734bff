//! A club is killed at random moments of a tournament, and must still have whatever anybody saw.
//! `GRIDCADE_KILLS=100 cargo test --test binary tournament_kills` is the long form.

use std::{
    collections::BTreeSet,
    env, thread,
    time::{Duration, Instant},
};

use rules::Chance;
use rusqlite::Connection;
use rustix::process::Signal;

use crate::{home::Home, ssh::Server, terminal::Terminal};

const USUAL_KILLS: u64 = 4;
const MOST_DEEDS_TO_A_LIFE: usize = 14;
/// The fifth plays over the board, so the teacher enters those results.
const PUPILS: [&str; 4] = ["Ann", "Bob", "Cy", "Di"];
const ROUNDS: u32 = 10;
const MOVES_TO_A_GAME: usize = 9;
const PATIENCE: Duration = Duration::from_secs(120);

struct Game {
    round: u32,
    players: [String; 2],
    result: Option<String>,
    is_at_table: bool,
    moves: Vec<String>,
}

fn games(home: &Home, cup: &str) -> Vec<Game> {
    let ledger = Connection::open(home.path().join("club/club.db")).unwrap();
    let query = "SELECT round, x.name, o.name, result, tables.id NOTNULL,
            json_extract(coalesce(tables.record, games.record, '{\"moves\":[]}'), '$.moves')
        FROM tournament_games t JOIN tournaments ON tournaments.id = t.tournament
        JOIN entrants x ON x.id = t.x JOIN entrants o ON o.id = t.o
        LEFT JOIN tables ON tables.id = open_table LEFT JOIN games ON games.id = played WHERE tournaments.name = ?";
    let mut query = ledger.prepare(query).unwrap();
    let games = query.query_map([cup], |row| {
        let (round, x, o, result, is_at_table, moves): (_, _, _, _, _, String) = row.try_into()?;
        Ok(Game { round, players: [x, o], result, is_at_table, moves: serde_json::from_str(&moves).unwrap() })
    });
    games.unwrap().map(Result::unwrap).collect()
}

/// Every round, pairing, move and result that is stored.
fn facts(home: &Home, cup: &str) -> BTreeSet<String> {
    let of_game = |Game { round, players: [x, o], result, moves, .. }| {
        let deeds =
            moves.into_iter().chain(result).chain([format!("meets {o}")]).map(move |deed| format!("{x} {deed}"));
        deeds.chain(["paired".to_owned()]).map(move |deed| format!("{round} {deed}"))
    };
    games(home, cup).into_iter().flat_map(of_game).collect()
}

/// A line for one person to type, the words by which somebody sees it done, and what must be stored by then.
struct Deed {
    doer: String,
    line: String,
    words: String,
    /// What the doer sees, where that differs.
    echo: Option<String>,
    facts: Vec<String>,
}

/// `None` once the tournament is over. Each round is played on other rows, so that no old line is taken for a new one.
fn next_deed(home: &Home, cup: &str, chance: &mut Chance) -> Option<Deed> {
    let (games, teacher) = (games(home, cup), "Tess".to_owned());
    let Some(game) = chance.pick(games.iter().filter(|game| game.result.is_none()).collect::<Vec<_>>().into_iter())
    else {
        let round = games.iter().map(|game| game.round + 1).max().unwrap_or(0);
        let (words, facts) = (format!("Round {} is paired", round + 1), vec![format!("{round} paired")]);
        return (round < ROUNDS).then(|| Deed { doer: teacher, line: "pair".into(), words, echo: None, facts });
    };
    let (Game { round, players: [x, o], .. }, turn) = (game, game.moves.len());
    let won = format!("{round} {x} x");
    if !game.is_at_table {
        let words = format!("Round {}, {x} - {o}: {x} won", round + 1);
        return Some(Deed { doer: teacher, line: format!("result {x} win"), words, echo: None, facts: vec![won] });
    }
    let point = format!("{}{}", char::from(b'j' + turn as u8 / 2), 10 + round % 3 * 2 + turn as u32 % 2);
    let (doer, played) = (game.players[turn % 2].clone(), format!("{round} {x} {point}"));
    let facts = [played].into_iter().chain((turn + 1 == MOVES_TO_A_GAME).then_some(won)).collect();
    Some(Deed {
        words: format!("{doer} played {point}"),
        echo: Some(format!("[{} move", turn + 1)),
        doer,
        line: point,
        facts,
    })
}

struct People(Vec<(String, Terminal)>);

impl People {
    fn types(&mut self, name: &str, line: &str) {
        self.0.iter_mut().find(|(own, _)| own == name).unwrap().1.send(&format!("{line}\n"));
    }

    fn forget(&mut self) {
        self.0.iter_mut().for_each(|(_, terminal)| terminal.output.clear());
    }

    fn have_seen(&mut self, deed: &Deed) -> bool {
        self.0.iter_mut().any(|(name, terminal)| {
            while terminal.read() {}
            let (output, echo) =
                (String::from_utf8_lossy(&terminal.output), deed.echo.as_ref().filter(|_| *name == deed.doer));
            output.contains(&deed.words) || echo.is_some_and(|echo| output.contains(echo))
        })
    }

    /// A move is typed again until its player has been called to the table.
    fn see_through(&mut self, deed: &Deed) {
        let (started, mut typed) = (Instant::now(), Instant::now());
        while !self.have_seen(deed) {
            let screens = || self.0.iter().map(|(name, it)| format!("{name}: {}\n", it.words())).collect::<String>();
            assert!(started.elapsed() < PATIENCE, "nobody saw {:?} in\n{}", deed.words, screens());
            if deed.doer != "Tess" && typed.elapsed() > Duration::from_secs(1) {
                self.types(&deed.doer, &deed.line);
                typed = Instant::now();
            }
        }
    }
}

#[test]
fn no_move_result_or_pairing_that_anybody_saw_is_lost() {
    let kills = env::var("GRIDCADE_KILLS").map_or(USUAL_KILLS, |kills| kills.parse().unwrap());
    let (home, mut chance) = (Home::new(), Chance::new(kills));
    let invited = [format!("profiles --invite {}", PUPILS.join(" ")), "profiles --invite Tess --teacher".to_owned()];
    let invited = invited.map(|command| home.json(&command)["invited"].as_array().unwrap().clone()).concat();
    let (mut cup, mut seen, mut deeds_seen) = (String::new(), BTreeSet::new(), 0);
    for kill in 0..kills {
        if kill == 0 || next_deed(&home, &cup, &mut chance).is_none() {
            (cup, seen) = (format!("cup{kill}"), BTreeSet::new());
            home.print(
                &format!("tournament new {cup} gomoku --system round-robin --double --wait 999 --players all"),
                "",
            );
            home.print(&format!("tournament enter {cup} Zed"), "");
        }
        let mut server = Server::with_code(&home, "serve");
        let arrive = |it: &serde_json::Value| {
            (it["name"].as_str().unwrap().to_owned(), server.join_as(it["code"].as_str().unwrap(), "-T", "", ""))
        };
        let mut people = People(invited.iter().map(arrive).collect());
        people.types("Tess", &format!("lobby\ntournaments\n{cup}"));

        let mut last = None;
        for left in (0..=chance.below(MOST_DEEDS_TO_A_LIFE)).rev() {
            let Some(deed) = next_deed(&home, &cup, &mut chance) else { break };
            people.forget();
            people.types(&deed.doer, &deed.line);
            if left == 0 {
                last = Some(deed);
                break;
            }
            people.see_through(&deed);
            // What has been seen was stored before that, so it is there now.
            let stored = facts(&home, &cup);
            assert!(deed.facts.iter().all(|fact| stored.contains(fact)), "{:?} in {stored:?}", deed.facts);
            seen.extend(stored);
            deeds_seen += 1;
        }
        // From before the line has arrived until well after it was carried out.
        thread::sleep(Duration::from_micros(1 << chance.below(16)));
        server.terminal.signal(Signal::KILL).exit();
        people.0.iter_mut().for_each(|(_, terminal)| _ = terminal.exit());
        seen.extend(last.filter(|deed| people.have_seen(deed)).into_iter().flat_map(|deed| deed.facts));

        let shown = home.json(&format!("tournament show {cup}"));
        let lost: Vec<_> = seen.difference(&facts(&home, &cup)).cloned().collect();
        assert!(lost.is_empty(), "kill {kill} lost {lost:?}");
        assert!(shown["rounds"].as_array().unwrap().iter().all(|round| round["games"].as_array().unwrap().len() == 2));
        assert!(games(&home, &cup).iter().all(|game| game.moves.len() < MOVES_TO_A_GAME || game.result.is_some()));
    }
    assert!(deeds_seen > 0);
    println!("{kills} kills, and {deeds_seen} moves, results and pairings seen between them");
}
