//! Carries out what is ordered for a tournament, each order in one transaction, and takes in the results of its tables.

use std::time::Duration;

use pairing::{BadMatch, Game, NoRound, Outcome, Player, Round, System};
use rules::{Named, OptionName, typed::normalise};
use rusqlite::params;

use super::{Decided, Done, Ledger, LedgerFault};
use crate::{
    club::{
        Entrant, Pairing, Role, TableResult,
        tournament::{
            ALL_MEMBERS, Board, Contestant, LONGEST_TITLE, MOST_ENTRANTS, MOST_TOURNAMENTS, Objection, Order, Plan,
            Tournament, TournamentId, computer_name, result_name, system_name,
        },
    },
    identity::name::{LONGEST_NAME, are_alike, clean, likeness},
    table::{Start, is_for_people},
};

const TAG: &str = "tournament";

/// Why an order has come to nothing.
enum Halt {
    Objected(Objection),
    Failed(LedgerFault),
}

impl From<Objection> for Halt {
    fn from(objection: Objection) -> Self {
        Self::Objected(objection)
    }
}

impl From<LedgerFault> for Halt {
    fn from(fault: LedgerFault) -> Self {
        Self::Failed(fault)
    }
}

impl From<rusqlite::Error> for Halt {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.into())
    }
}

fn require(is_so: bool, objection: impl FnOnce() -> Objection) -> Result<(), Objection> {
    if is_so { Ok(()) } else { Err(objection()) }
}

/// `None` if it has more than `longest` letters.
fn whole(words: &str, longest: usize) -> Option<String> {
    Some(clean(words, longest)).filter(|cut| *cut == clean(words, longest + 2))
}

impl Tournament {
    fn find(&self, name: &str) -> Result<Player, Objection> {
        self.player_named(name).ok_or_else(|| Objection::NoSuchPlayer(name.to_owned()))
    }

    fn names(&self, players: [Player; 2]) -> [String; 2] {
        players.map(|player| self.name(player).to_owned())
    }

    /// The index of a round that is counted from 1, or of the latest.
    fn round_index(&self, number: Option<usize>) -> Result<usize, Objection> {
        let paired = self.play.rounds.len();
        require(paired > 0, || Objection::NotPairedYet)?;
        number.unwrap_or(paired).checked_sub(1).filter(|&index| index < paired).ok_or(Objection::NoSuchRound { paired })
    }

    fn game_of(&self, player: Player, round: usize) -> Result<Game, Objection> {
        let game = self.play.rounds[round].board_of(player).map(|board| self.play.rounds[round].games[board]);
        game.ok_or_else(|| Objection::NoGame { player: self.name(player).to_owned(), round: round + 1 })
    }

    fn results_missing(&self) -> Objection {
        Objection::ResultsMissing(self.unfinished().map(|game| self.names(game.players)).collect())
    }
}

impl Ledger {
    fn attempt<T>(&self, work: impl Fn() -> Result<T, Halt>) -> Decided<T, Objection> {
        self.change(|_| match work() {
            Ok(done) => Ok(Ok(done)),
            Err(Halt::Objected(objection)) => Ok(Err(objection)),
            Err(Halt::Failed(fault)) => Err(fault),
        })
    }

    fn existing(&self, id: TournamentId) -> Result<Tournament, Halt> {
        Ok(self.tournament(id)?.ok_or(Objection::Gone)?)
    }

    pub fn start_tournament(&self, plan: &Plan, players: &[String]) -> Decided<Tournament, Objection> {
        self.attempt(|| {
            let name = whole(&plan.name, LONGEST_TITLE).filter(|name| !name.is_empty()).ok_or(Objection::BadTitle)?;
            require(self.tournament_named(&name)?.is_none(), || Objection::TitleTaken(name.clone()))?;
            require(self.tournaments()?.len() < MOST_TOURNAMENTS, || Objection::TooManyTournaments)?;
            let is_unseated = is_for_people(&plan.options) && !plan.options.contains_key(&OptionName::Side);
            require(is_unseated, || Objection::SeatedByOptions)?;
            let kind = Start::new(plan.kind, &plan.options).map_err(Objection::Game)?.kind();
            self.connection.execute(
                "INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, FALSE)",
                params![
                    name,
                    likeness(&name),
                    kind.name(),
                    serde_json::json!(plan.options).to_string(),
                    system_name(plan.system),
                    plan.rounds.filter(|_| plan.system == System::Swiss),
                    plan.wait
                ],
            )?;
            let id = TournamentId(self.connection.last_insert_rowid());
            self.enter(self.existing(id)?, players)?;
            self.existing(id)
        })
    }

    /// Gives the tournament as it then is, or as it last was. Whether the person may order it is the caller's to check.
    pub fn direct(&self, id: TournamentId, order: &Order) -> Decided<Tournament, Objection> {
        self.attempt(|| {
            let tournament = self.existing(id)?;
            let is_for_afterwards = matches!(order, Order::Result { .. } | Order::Decide { .. } | Order::Delete);
            require(is_for_afterwards || !tournament.is_over, || Objection::Over)?;
            match order {
                Order::Enter(names) if names.is_empty() => return Err(Objection::NoNames.into()),
                Order::Enter(names) => self.enter(tournament, names)?,
                Order::Withdraw(name) => self.withdraw(&tournament, tournament.find(name)?)?,
                Order::Pair => self.pair(&tournament)?,
                Order::Result { player, claim, round } => {
                    let (player, round) = (tournament.find(player)?, tournament.round_index(*round)?);
                    let game = tournament.game_of(player, round)?;
                    let outcome = claim.outcome(usize::from(game.players[1] == player), game.outcome);
                    self.take_off_table(&tournament, round, &game, Some(outcome))?;
                }
                &Order::Decide { players, outcome, round } => {
                    let round = tournament.round_index(Some(round))?;
                    let game = tournament.play.rounds[round].games.iter().find(|game| game.players == players);
                    self.take_off_table(&tournament, round, game.ok_or(Objection::Repaired)?, Some(outcome))?;
                }
                Order::Match([x, o]) => self.rematch(&tournament, tournament.find(x)?, tournament.find(o)?)?,
                Order::OverTheBoard(name) => {
                    let (player, round) = (tournament.find(name)?, tournament.round_index(None)?);
                    let game = tournament.game_of(player, round)?;
                    // A forfeit is lifted, since the two may have been at a real board all along.
                    require(!self.has_begun(&tournament, round, &game)?, || Objection::Begun(name.clone()))?;
                    self.take_off_table(&tournament, round, &game, None)?;
                }
                Order::End => {
                    require(tournament.unfinished().next().is_none(), || tournament.results_missing())?;
                    self.mark_over(id)?;
                }
                Order::Delete => {
                    tournament
                        .boards
                        .values()
                        .filter_map(|it| it.table)
                        .try_for_each(|it| self.close_table(it).map(drop))?;
                    self.connection.execute("DELETE FROM tournaments WHERE id = ?", [id.0])?;
                    return Ok(tournament);
                }
            }
            Ok(self.settled(id)?.ok_or(Objection::Gone)?)
        })
    }

    fn mark_over(&self, id: TournamentId) -> Done {
        Ok(self.connection.execute("UPDATE tournaments SET is_over = TRUE WHERE id = ?", [id.0]).map(drop)?)
    }

    /// The last result ends a tournament.
    fn settled(&self, id: TournamentId) -> Done<Option<Tournament>> {
        let mut tournament = self.tournament(id)?;
        if let Some(tournament) = tournament.as_mut().filter(|it| !it.is_over && it.has_run_its_course()) {
            self.mark_over(id)?;
            tournament.is_over = true;
        }
        Ok(tournament)
    }

    fn enter(&self, mut tournament: Tournament, names: &[String]) -> Result<(), Halt> {
        if let [word] = names
            && ALL_MEMBERS.iter().any(|all| are_alike(word, all))
        {
            let is_wanted = |role, id| role == Role::Member && tournament.player_of(id).is_none();
            let members = self.roll()?.into_iter().filter(|it| is_wanted(it.role, it.id) && !it.is_blocked);
            let members: Vec<_> = members.map(|it| (it.name, Some(Entrant::Member(it.id)))).collect();
            return members.into_iter().try_for_each(|(name, entrant)| self.admit(&mut tournament, name, entrant));
        }
        names.iter().try_for_each(|typed| {
            let (name, entrant) = self.entrant_named(typed, &tournament.plan)?;
            self.admit(&mut tournament, name, entrant)
        })
    }

    fn entrant_named(&self, typed: &str, plan: &Plan) -> Result<(String, Option<Entrant>), Halt> {
        if let Some(("computer" | "电脑", level)) = normalise(typed).replace(' ', "").split_once(':') {
            let known = plan.levels().iter().find(|it| it.name() == level);
            let &level = known.ok_or_else(|| Objection::NoSuchLevel(level.to_owned(), plan.levels()))?;
            return Ok((computer_name(level), Some(Entrant::Computer(level))));
        }
        if let Some(id) = self.member_named(typed)? {
            return Ok((self.name_of(id)?.unwrap_or_default(), Some(Entrant::Member(id))));
        }
        let name = whole(typed, LONGEST_NAME).ok_or_else(|| Objection::NameTooLong(typed.to_owned()))?;
        require(!name.is_empty(), || Objection::NoNames)?;
        Ok((name, None))
    }

    fn admit(&self, tournament: &mut Tournament, name: String, at_table: Option<Entrant>) -> Result<(), Halt> {
        let same = tournament.contestants.iter().position(|it| at_table.is_some() && it.at_table == at_table);
        if let Some(player) = same.or_else(|| tournament.player_named(&name)) {
            require(tournament.play.is_withdrawn[player], || Objection::EnteredAlready(name))?;
            tournament.play.is_withdrawn[player] = false;
            let id = tournament.contestants[player].id;
            return Ok(self
                .connection
                .execute("UPDATE entrants SET is_withdrawn = FALSE WHERE id = ?", [id])
                .map(drop)?);
        }
        require(tournament.contestants.len() < MOST_ENTRANTS, || Objection::TooManyEntrants)?;
        let (profile, level) = match at_table {
            Some(Entrant::Member(id)) => (Some(id.0), None),
            Some(Entrant::Computer(level)) => (None, Some(level.name())),
            None => (None, None),
        };
        let insert = "INSERT INTO entrants VALUES (NULL, ?, ?, ?, ?, FALSE)";
        self.connection.execute(insert, params![tournament.id.0, name, profile, level])?;
        let id = self.connection.last_insert_rowid();
        tournament.contestants.push(Contestant { id, name, at_table });
        tournament.play.is_withdrawn.push(false);
        Ok(())
    }

    /// Somebody who has been in no round leaves no trace.
    fn withdraw(&self, tournament: &Tournament, player: Player) -> Result<(), Halt> {
        require(!tournament.play.is_withdrawn[player], || Objection::Withdrawn(tournament.name(player).to_owned()))?;
        let was_in = |round: &Round| round.board_of(player).is_some() || round.byes.contains(&player);
        let change = match tournament.play.rounds.iter().any(was_in) {
            true => "UPDATE entrants SET is_withdrawn = TRUE WHERE id = ?",
            false => "DELETE FROM entrants WHERE id = ?",
        };
        Ok(self.connection.execute(change, [tournament.contestants[player].id]).map(drop)?)
    }

    fn pair(&self, tournament: &Tournament) -> Result<(), Halt> {
        let round = tournament.play.next_round().map_err(|why| match why {
            NoRound::ResultsMissing => tournament.results_missing(),
            NoRound::TooFewPlayers => Objection::TooFewPlayers,
            NoRound::AllHaveMet => Objection::Over,
            NoRound::Impossible => Objection::NoLegalRound,
        })?;
        self.write_round(tournament, tournament.play.rounds.len(), &round, &[])
    }

    fn rematch(&self, tournament: &Tournament, x: Player, o: Player) -> Result<(), Halt> {
        let name = |player| tournament.name(player).to_owned();
        let round = tournament.play.rematched(x, o).map_err(|why| match why {
            BadMatch::NoRound => Objection::NotPairedYet,
            BadMatch::SamePlayer => Objection::SamePlayer,
            BadMatch::Withdrawn(player) => Objection::Withdrawn(name(player)),
            BadMatch::HaveMet(players) => Objection::HaveMet(tournament.names(players)),
            BadMatch::Colours(players) => Objection::Colours(tournament.names(players)),
            BadMatch::SecondBye(player) => Objection::SecondBye(name(player)),
        })?;
        let index = tournament.round_index(None)?;
        let (kept, broken): (Vec<Game>, _) =
            tournament.play.rounds[index].games.iter().partition(|it| round.games.contains(it));
        for game in broken {
            require(!self.has_begun(tournament, index, &game)?, || Objection::Begun(name(game.players[0])))?;
            tournament.board(index, &game).table.map_or(Ok(false), |table| self.close_table(table))?;
        }
        self.connection.execute(
            "DELETE FROM tournament_games WHERE tournament = ? AND round = ?",
            [tournament.id.0, index as i64],
        )?;
        self.write_round(tournament, index, &round, &kept)
    }

    fn has_begun(&self, tournament: &Tournament, round: usize, game: &Game) -> Done<bool> {
        let (board, was_played) = (
            tournament.board(round, game),
            matches!(game.outcome, Some(Outcome::XWon | Outcome::OWon | Outcome::Drawn)),
        );
        let Some(table) = board.table else { return Ok(was_played || board.played.is_some()) };
        Ok(self.table(table)?.is_some_and(|(_, it)| it.rival.iter().chain([&it.record]).any(|it| !it.moves.is_empty())))
    }

    /// Opens a table for each game but those that are `kept` where they are.
    fn write_round(&self, tournament: &Tournament, index: usize, round: &Round, kept: &[Game]) -> Result<(), Halt> {
        let mut insert =
            self.connection.prepare_cached("INSERT INTO tournament_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
        let (id, index_stored, entrant) =
            (tournament.id.0, index as i64, |player: Player| tournament.contestants[player].id);
        for (number, game) in (0_i64..).zip(&round.games) {
            let Board { table, played } =
                if kept.contains(game) { tournament.board(index, game) } else { self.seat(tournament, index, game)? };
            let ([x, o], result) = (game.players.map(entrant), game.outcome.map(result_name));
            insert.execute(params![id, index_stored, number, x, o, result, table.map(|table| table.0), played])?;
        }
        for (number, &player) in (round.games.len() as i64..).zip(&round.byes) {
            let none = None::<i64>;
            insert.execute(params![id, index_stored, number, entrant(player), none, none, none, none])?;
        }
        Ok(())
    }

    fn seat(&self, tournament: &Tournament, round: usize, game: &Game) -> Result<Board, Halt> {
        let (plan, [x, o]) = (&tournament.plan, game.players.map(|player| &tournament.contestants[player]));
        let (Some(first), Some(second), Some(minutes), None) = (x.at_table, o.at_table, plan.wait, game.outcome) else {
            return Ok(Board::default());
        };
        let start = Start::new(plan.kind, &plan.options).map_err(Objection::Game)?;
        // A correspondence game has days for its first move too.
        let wait = start.days.is_none().then(|| Duration::from_mins(minutes.into()));
        let table = self.open_table(&Pairing {
            players: [first, second],
            start,
            tag: Some(format!("{TAG} {} {round} {}", tournament.id.0, x.id)),
            is_rated: true,
            wait,
        })?;
        Ok(Board { table: Some(table), played: None })
    }

    fn take_off_table(&self, tournament: &Tournament, round: usize, game: &Game, outcome: Option<Outcome>) -> Done {
        tournament.board(round, game).table.map_or(Ok(false), |table| self.close_table(table))?;
        self.connection.execute(
            "UPDATE tournament_games SET result = ?, open_table = NULL WHERE tournament = ? AND round = ? AND x = ?",
            params![
                outcome.map(result_name),
                tournament.id.0,
                round as i64,
                tournament.contestants[game.players[0]].id
            ],
        )?;
        Ok(())
    }

    /// Called in the transaction that stores the game, so that neither is ever kept without the other.
    pub(super) fn note_tournament_game(&self, tag: &str, result: TableResult, played: Option<i64>) -> Done {
        let numbers = tag.strip_prefix(TAG).unwrap_or_default().split(' ').filter_map(|word| word.parse().ok());
        let [id, round, x] = numbers.collect::<Vec<i64>>()[..] else { return Ok(()) };
        let outcome = match result {
            TableResult::Won(0) => Some(Outcome::XWon),
            TableResult::Won(_) => Some(Outcome::OWon),
            TableResult::Drawn => Some(Outcome::Drawn),
            TableResult::Absent(is_absent) => Outcome::of_absence(is_absent),
        };
        self.connection.execute(
            "UPDATE tournament_games SET result = ?, open_table = NULL, played = ?
             WHERE tournament = ? AND round = ? AND x = ? AND open_table IS NOT NULL",
            params![outcome.map(result_name), played, id, round, x],
        )?;
        self.settled(TournamentId(id)).map(drop)
    }
}
