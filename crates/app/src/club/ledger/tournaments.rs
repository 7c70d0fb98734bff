//! Reads tournaments from the ledger. A salvaged one may lack rows, so whatever refers to nobody is passed over.

use std::collections::{BTreeMap, HashMap, HashSet};

use pairing::{Game, Outcome, Round};
use records::formats::{self, Format};
use rules::{Kind, Level, Named};
use rusqlite::{OptionalExtension, Row};

use super::{Decided, Done, Ledger};
use crate::{
    club::{
        Entrant, ProfileId, TableId,
        tournament::{
            Board, Contestant, Headline, MOST_ENTRANTS, Objection, Plan, SYSTEMS, Tournament, TournamentId,
            result_name, system_name,
        },
    },
    identity::name::likeness,
};

const PLAN: &str = "name, game, options, system, rounds, wait_minutes, is_over";

/// With whether it is over.
fn plan_in(row: &Row) -> rusqlite::Result<Option<(Plan, bool)>> {
    let (name, game, options, system, rounds, wait, is_over): (_, String, String, String, _, _, _) = row.try_into()?;
    let system = SYSTEMS.into_iter().find(|&it| system_name(it) == system);
    let known = Kind::named(&game).zip(serde_json::from_str(&options).ok()).zip(system);
    Ok(known.map(|((kind, options), system)| (Plan { name, kind, options, system, rounds, wait }, is_over)))
}

impl Ledger {
    /// The running ones first, and of those the newest.
    pub fn tournaments(&self) -> Done<Vec<Headline>> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT {PLAN}, id, (SELECT count(*) FROM entrants WHERE tournament = t.id),
                (SELECT ifnull(max(round) + 1, 0) FROM tournament_games WHERE tournament = t.id)
             FROM tournaments t ORDER BY is_over, id DESC"
        ))?;
        let headlines = query.query_map([], |row| {
            let (id, players, rounds): (_, u32, u32) = (TournamentId(row.get(7)?), row.get(8)?, row.get(9)?);
            let (players, rounds_paired) = (players as usize, rounds as usize);
            Ok(plan_in(row)?.map(|(plan, is_over)| Headline { id, plan, players, rounds_paired, is_over }))
        })?;
        Ok(headlines.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// The newest running tournament in which this member plays, with its name.
    pub fn tournament_of(&self, member: ProfileId) -> Done<Option<(TournamentId, String)>> {
        let mut query = self.connection.prepare_cached(
            "SELECT t.id, t.name FROM entrants JOIN tournaments t ON t.id = tournament
             WHERE profile = ? AND NOT is_withdrawn AND NOT is_over ORDER BY t.id DESC",
        )?;
        Ok(query.query_row([member.0], |row| Ok((TournamentId(row.get(0)?), row.get(1)?))).optional()?)
    }

    pub fn tournament_named(&self, name: &str) -> Done<Option<TournamentId>> {
        let mut query = self.connection.prepare_cached("SELECT id FROM tournaments WHERE likeness = ?")?;
        Ok(query.query_row([likeness(name)], |row| row.get(0)).optional()?.map(TournamentId))
    }

    pub fn tournament(&self, id: TournamentId) -> Done<Option<Tournament>> {
        // Another program may be writing, and the three reads must agree.
        let _reading = self.connection.is_autocommit().then(|| self.connection.unchecked_transaction()).transpose()?;
        let mut query = self.connection.prepare_cached(&format!("SELECT {PLAN} FROM tournaments WHERE id = ?"))?;
        let Some((plan, is_over)) = query.query_row([id.0], plan_in).optional()?.flatten() else { return Ok(None) };
        let (contestants, is_withdrawn) = self.contestants(id)?;
        let play = pairing::Tournament { system: plan.system, is_withdrawn, rounds: Vec::new() };
        let mut tournament = Tournament { id, plan, contestants, play, boards: BTreeMap::new(), is_over };
        self.read_rounds(&mut tournament)?;
        Ok(Some(tournament))
    }

    /// With whether each has withdrawn. A member who is renamed is followed, unless another has entered by that name.
    fn contestants(&self, id: TournamentId) -> Done<(Vec<Contestant>, Vec<bool>)> {
        let mut query = self.connection.prepare_cached(
            "SELECT e.id, e.name, p.id, p.name, level, is_withdrawn
             FROM entrants e LEFT JOIN profiles p ON p.id = profile WHERE tournament = ? ORDER BY e.id",
        )?;
        type Stored = (i64, String, Option<i64>, Option<String>, Option<String>, bool);
        let rows: Vec<Stored> = query.query_map([id.0], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let entered: HashSet<String> = rows.iter().map(|row| likeness(&row.1)).collect();
        let contestant = |(id, name, profile, present_name, level, is_withdrawn): Stored| {
            let name = present_name.filter(|it| !entered.contains(&likeness(it))).unwrap_or(name);
            let computer = level.as_deref().and_then(Level::named).map(Entrant::Computer);
            (Contestant { id, name, at_table: profile.map(ProfileId).map(Entrant::Member).or(computer) }, is_withdrawn)
        };
        Ok(rows.into_iter().map(contestant).unzip())
    }

    fn read_rounds(&self, Tournament { id, contestants, play, boards, .. }: &mut Tournament) -> Done {
        let players: HashMap<i64, usize> = contestants.iter().map(|it| it.id).zip(0..).collect();
        let mut query = self.connection.prepare_cached(
            "SELECT round, x, o, result, open_table, played FROM tournament_games
             WHERE tournament = ? AND round BETWEEN 0 AND ? ORDER BY round, board",
        )?;
        type Stored = (u32, i64, Option<i64>, Option<String>, Option<i64>, Option<i64>);
        for row in query.query_map([id.0, MOST_ENTRANTS.pow(2) as i64], |row| Stored::try_from(row))? {
            let (round, x, o, result, table, played) = row?;
            let round = round as usize;
            play.rounds.resize_with(round + 1, Round::default);
            match (players.get(&x), o.map(|o| players.get(&o))) {
                (Some(&x), None) => play.rounds[round].byes.push(x),
                (Some(&x), Some(Some(&o))) if x != o => {
                    let outcome = Outcome::ALL.into_iter().find(|&it| Some(result_name(it)) == result.as_deref());
                    play.rounds[round].games.push(Game { players: [x, o], outcome });
                    boards.insert((round, x), Board { table: table.map(TableId), played });
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// All the games that were played at its tables, as one collection.
    pub fn tournament_sgf(&self, tournament: &Tournament) -> Decided<String, Objection> {
        let mut file = String::new();
        for (number, round) in tournament.play.rounds.iter().enumerate() {
            for played in round.games.iter().filter_map(|game| tournament.board(number, game).played) {
                let Some(mut record) = self.game_record(played)? else { continue };
                record.details.title = Some(format!("{}, round {}", tournament.plan.name, number + 1));
                file.extend(formats::write(&record, Format::Sgf).map(|written| written.for_terminal()));
            }
        }
        Ok(if file.is_empty() { Err(Objection::NoRecords) } else { Ok(file) })
    }
}
