//! The kinds of mistake that members make in the club's games.

use std::{cmp::Reverse, collections::BTreeMap};

use rules::{Named, named_enum};
use rusqlite::{OptionalExtension, params};

use crate::club::{Done, Ledger, ProfileId};

/// How many of a member's games are counted, so that what has been learned drops out.
pub const GAMES_REMEMBERED: usize = 20;
/// A club that gets its first teacher late has only so many of its games looked through.
const MOST_BEHIND: i64 = 500;

named_enum!(
    /// A kind of mistake in a stone game, the gravest first. Each has the code of its [`players::Fault`].
    Slip {
        AllowedLoss = "allowed-loss",
        MissedWin = "missed-win",
        Foul = "foul",
        AllowedAttack = "allowed-attack",
        MissedAttack = "missed-attack",
        Unopposed = "unopposed",
        Unconnected = "unconnected",
        WastedThreat = "wasted-threat",
        TooFar = "too-far",
        LostTime = "lost-time",
        WorseColour = "worse-colour",
    }
);

/// Each kind with its count, the commonest first.
fn tally(games: &str) -> Vec<(Slip, usize)> {
    let mut counts: Vec<_> = Slip::ALL.iter().map(|&slip| (slip, 0)).collect();
    games.split_whitespace().filter_map(Slip::named).for_each(|slip| counts[slip as usize].1 += 1);
    counts.retain(|&(_, count)| count > 0);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

impl Ledger {
    pub(super) fn mistakes(&self) -> Done<BTreeMap<ProfileId, Vec<(Slip, usize)>>> {
        let mut query = self.connection.prepare_cached("SELECT profile, games FROM recent_mistakes")?;
        let rows = query.query_map([], |row| Ok((ProfileId(row.get(0)?), tally(&row.get::<_, String>(1)?))))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// The oldest game that waits to be looked through, and how many wait.
    pub fn unexamined(&self) -> Done<Option<(i64, usize)>> {
        let query = "SELECT min(id), count(*) FROM games
            WHERE id > max(ifnull((SELECT game FROM examined), 0), (SELECT max(id) FROM games) - ?)";
        let (first, count): (Option<i64>, u32) =
            self.connection.prepare_cached(query)?.query_row([MOST_BEHIND], |row| row.try_into())?;
        Ok(first.map(|first| (first, count as usize)))
    }

    pub fn note_examined(&self, game: i64, players: &[(ProfileId, Vec<Slip>)]) -> Done {
        self.at_once(|| {
            for (ProfileId(id), slips) in players {
                let query = "SELECT games FROM recent_mistakes WHERE profile = ?";
                let before: Option<String> = self.connection.query_row(query, [id], |row| row.get(0)).optional()?;
                let latest = slips.iter().map(|slip| slip.name()).collect::<Vec<_>>().join(" ");
                let games = [latest.as_str()].into_iter().chain(before.iter().flat_map(|games| games.split('\n')));
                let games = games.take(GAMES_REMEMBERED).collect::<Vec<_>>().join("\n");
                self.connection.execute(
                    "REPLACE INTO recent_mistakes SELECT id, ? FROM profiles WHERE id = ?",
                    params![games, id],
                )?;
            }
            Ok(self.connection.execute("REPLACE INTO examined VALUES (1, ?)", [game]).map(drop)?)
        })
    }
}
