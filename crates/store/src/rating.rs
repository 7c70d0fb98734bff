//! The Gomoku rating, derived from the stored games, and the strength at which `auto` plays.

use rusqlite::{Connection, Row};

use super::{
    GameId, Store,
    games::{json, load, named, time},
};
use coach::rating::Career;
use players::{
    Budget, Evaluation, Player, Request,
    gomoku::{Engine, ladder},
};
use records::{Ending, Session, Setup};
use rules::{
    Game, Kind, Named, OptionMap, OptionName, OptionReader, OptionValue, Pitch, Seating, gomoku::Gomoku, stones::Stone,
};

/// The levels were measured on this board. On smaller ones a draw is easy to hold.
const SMALLEST_RATED: u8 = 15;
/// Before so many moves, a poor chance comes from the colour or the opening, and not from the person's play.
const OPENING_MOVES: usize = 6;
/// Below these chances Black and White stand clearly worse. White has about one in five even with sound play.
const CLEARLY_WORSE: [f64; 2] = [0.2, 0.08];
/// A key waits for this search, so it is a short one.
const GLANCE: Budget = Budget::Nodes(10_000);

/// Whether the game's result will change the rating.
pub(super) fn is_rated<G: Game>(session: &Session<G>) -> bool {
    let is_full_game = session.game().size() >= SMALLEST_RATED && session.setup().position.is_none();
    let is_against_computer = matches!(session.seating(), Seating::AgainstComputer { .. });
    G::KIND == Kind::Gomoku && is_full_game && is_against_computer && !session.is_assisted()
}

/// The computer's colour, where a rated game has gone clearly its way.
pub(super) fn clear_leader(session: &Session<Gomoku>) -> Option<Stone> {
    let (game, Seating::AgainstComputer { person, .. }) = (session.game(), session.seating()) else { return None };
    if !is_rated(session) || game.is_in_opening() || session.moves().len() < OPENING_MOVES {
        return None;
    }
    let advice = Engine::default().advise(game, &Request { explain: true, ..Request::new(GLANCE) });
    let movers = advice.proof.map_or(advice.moves.first()?.evaluation, Evaluation::Proved).chance()?;
    let chance = if game.seat_to_move() == person { movers } else { 1.0 - movers };
    let own = if game.holder_of(Stone::X) == person { Stone::X } else { Stone::O };
    (chance < CLEARLY_WORSE[own as usize]).then(|| own.other())
}

/// The opponent's rating and the person's points, if the game is one that counts.
fn result(row: &Row) -> Option<(GameId, f64, f64)> {
    let (options, no_preference): (OptionMap, _) = (json(row, 1).ok()?, OptionMap::new());
    let reader = &mut OptionReader::new(&options, &no_preference);
    let (size, ending) = (Gomoku::read_options(reader).size, named::<Ending>(row, 2).ok()??);
    match Gomoku::read_seating(reader) {
        Seating::AgainstComputer { strength, .. } if size >= SMALLEST_RATED => {
            Some((GameId(row.get(0).ok()?), ladder::rating(strength), ending.points()))
        }
        _ => None,
    }
}

/// Keeps the result of a rated game that is about to be deleted. True if it is unfinished, and lost by this.
pub(super) fn keep_result(connection: &Connection, id: GameId) -> rusqlite::Result<bool> {
    let record = load(connection, id).ok().flatten().filter(|record| record.kind == Kind::Gomoku);
    let Some(session) = record.and_then(|record| Session::from_record(&record).ok()).filter(is_rated) else {
        return Ok(false);
    };
    let is_given_up = session.ending().is_none() && clear_leader(&session).is_some();
    let kept = connection.execute(
        "INSERT OR IGNORE INTO deleted_results SELECT serial, id, options, ifnull(ending, ?), updated FROM games
         WHERE id = ? AND imported ISNULL AND (state = 'over' OR ?)",
        (Ending::Lost.name(), id.0, is_given_up),
    )?;
    Ok(is_given_up && kept > 0)
}

fn is_auto(options: &OptionMap) -> bool {
    options.get(&OptionName::Level) == Some(&OptionValue::word(Pitch::Auto))
}

impl Store {
    /// The finished, unassisted games against the computer, deleted ones too.
    pub fn gomoku_career(&mut self) -> Career<GameId> {
        let query = "SELECT id, options, ending, updated, serial FROM games
            WHERE game = ? AND state = 'over' AND NOT assisted AND position ISNULL
            UNION ALL SELECT id, options, ending, updated, serial FROM deleted_results ORDER BY serial";
        let results = self.rows(query, [Kind::Gomoku.name()], |row| Some((result(row)?, time(row, 3))));
        let mut career = Career::default();
        for ((id, opponent, points), ended) in results {
            ended.into_iter().for_each(|ended| career.wait_until(ended));
            career.add(id, opponent, points);
        }
        career.wait_until(jiff::Timestamp::now());
        career
    }

    /// Gives a new game at `auto` the strength that matches the person now.
    pub fn pitched(&mut self, mut setup: Setup) -> Setup {
        if is_auto(&setup.options) {
            let strength = ladder::match_for(self.gomoku_career().form());
            setup.options.insert(OptionName::Strength, OptionValue::Number(strength.tenths().into()));
        }
        setup
    }
}
