//! Answers commands. One that is refused changes nothing.

use super::{
    Objection,
    command::{Command, Order, Owner, PASS},
    position::{Position, Swap2, notation},
    settings::Settings,
    thinker::Thinker,
    yixin,
};
use players::gomoku::{
    board::{Cell, CellSet, Ruleset},
    network::Network,
    search::{Searcher, Tuning, book::Book},
};
use rules::{Chance, Point};

/// The hash table is kept from move to move, and has room for the nodes of so many.
const MOVES_REMEMBERED: u64 = 4;

pub struct Brain {
    settings: Settings,
    position: Option<Position>,
    blocked: CellSet,
    searcher: Searcher,
    chance: Chance,
}

/// The position that a command leads to, and the answer.
type Outcome = Result<(Position, String), Objection>;

impl Default for Brain {
    fn default() -> Self {
        let (settings, position, blocked) = Default::default();
        let mut searcher = Searcher::new(Network::embedded());
        searcher.book = Book::RENJU;
        Self { settings, position, blocked, searcher, chance: Chance::new(0) }
    }
}

impl Brain {
    /// Hands `say` all that there is to write: any messages while it thinks, then any answer.
    pub fn obey(&mut self, order: &Order, say: &mut dyn FnMut(&str)) {
        let cells = |points: &[Point]| points.iter().copied().map(Cell::from).collect::<CellSet>();
        match &order.command {
            Command::End | Command::MoveNow => {}
            Command::Info { key, value } => self.settings.set(key, value),
            Command::About => say(&format!(r#"name="gridcade", version="{}""#, env!("CARGO_PKG_VERSION"))),
            Command::Unknown => say("UNKNOWN no such command"),
            Command::ShowInfo => {
                self.settings.is_watched = true;
                say(&yixin::capacities());
            }
            Command::ClearTable => self.forget(),
            Command::Block(points) => self.blocked = self.blocked | cells(points),
            Command::Unblock(points) => self.blocked = self.blocked - cells(points),
            Command::UnblockAll => self.blocked = CellSet::default(),
            _ => match self.act(order, say) {
                Ok((position, answer)) => {
                    self.position = Some(position);
                    answer.lines().for_each(say);
                }
                Err(objection) => say(&format!("ERROR {objection}")),
            },
        }
    }

    /// Carries out a command about the position.
    fn act(&mut self, order: &Order, say: &mut dyn FnMut(&str)) -> Outcome {
        let asked = match (&order.command, self.position.clone()) {
            (Command::Malformed(objection), _) => return Err(objection.clone()),
            (Command::Start(size), _) => return Ok(self.start(Position::new(*size))),
            (_, None) => return Err(Objection::NotStarted),
            (Command::Restart, Some(now)) => return Ok(self.start(now.cleared())),
            (Command::TakeBack(point), Some(now)) => return Ok((now.without(*point)?, "OK".to_owned())),
            (Command::SetUp(stones), Some(now)) => return Ok((now.cleared().with(stones.clone())?, String::new())),
            (Command::ShowForbidden, Some(now)) => return self.show_forbidden(now),
            (Command::Begin, Some(now)) if !now.is_empty() => return Err(Objection::NotEmpty),
            (Command::Turn(point), Some(now)) => now.with([(*point, Owner::Opponent)])?,
            (Command::Board(stones), Some(now)) => now.cleared().with(stones.clone())?,
            (Command::Swap2(points), Some(now)) => now.cleared().with_turns(points, Owner::Opponent)?,
            (Command::LayOpening, Some(now)) => now.cleared(),
            (_, Some(now)) => now,
        };
        let rules = self.settings.check()?;
        let outcome = think(&mut self.thinker(order, say), &order.command, asked, rules);
        self.settings.clock.spend(order.received.elapsed());
        outcome
    }

    fn forget(&mut self) {
        self.searcher.reset(self.searcher.table_bytes());
    }

    fn start(&mut self, empty: Position) -> (Position, String) {
        self.settings.clock.wind_up();
        // Yixin-Board starts afresh before most moves, and has a command of its own to clear the table.
        if !self.settings.is_watched {
            self.forget();
        }
        (empty, "OK".to_owned())
    }

    fn show_forbidden(&self, position: Position) -> Outcome {
        let forbidden = position.in_turn(self.settings.rules()?).forbidden();
        let points: String =
            forbidden.into_iter().map(|cell| format!("{:02}{:02}", cell.column(), cell.row())).collect();
        Ok((position, format!("FORBID {points}.")))
    }

    /// Sets the search up under the settings, and on the clock.
    fn thinker<'a>(&'a mut self, order: &Order, say: &'a mut dyn FnMut(&str)) -> Thinker<'a> {
        let Self { settings, searcher, chance, blocked, .. } = self;
        let mut limits = settings.limits(order.received);
        limits.allowance.stop = order.stop.clone();
        let (largest, present) = (settings.largest_table(), searcher.table_bytes());
        let wanted = Searcher::table_bytes_for(limits.expected_nodes().saturating_mul(MOVES_REMEMBERED)).min(largest);
        if (present < wanted / 2 && !order.stop.is_raised()) || present > largest {
            searcher.reset(wanted);
        }
        (searcher.threads, searcher.solver_bytes) = (settings.threads(), settings.solver_bytes());
        searcher.tuning = Tuning::default();
        Thinker { searcher, chance, limits, blocked: *blocked, is_watched: settings.is_watched, say }
    }
}

/// Answers a command that asks for stones or for a colour.
fn think(thinker: &mut Thinker, command: &Command, position: Position, rules: Ruleset) -> Outcome {
    let (board, laid) = (position.engine_to_move(rules), position.points());
    let written = |points: &[Point]| points.iter().copied().map(notation).collect::<Vec<_>>().join(" ");
    // After an opening the engine has Black until the manager says otherwise.
    let as_black = |more: &[Point]| position.cleared().with_turns(&[&laid, more].concat(), Owner::Engine);
    let own = match command {
        Command::Swap2(_) | Command::LayOpening if laid.is_empty() => {
            let points = thinker.lay_opening(board)?;
            let answer =
                if *command == Command::LayOpening { yixin::opening_stones(0, &points) } else { written(&points) };
            return Ok((as_black(&points)?, answer));
        }
        Command::Swap2(_) => match thinker.answer_opening(&board)? {
            Swap2::Black => return Ok((as_black(&[])?, "SWAP".to_owned())),
            Swap2::Add(points) => return Ok((as_black(&points)?, written(&points))),
            Swap2::White => vec![thinker.best_move(&board)?],
        },
        Command::AnswerOpening => {
            let answer = thinker.answer_opening(&position.in_turn(rules))?;
            return Ok((position, yixin::opening_answer(laid.len(), answer)));
        }
        // Only Black in Renju can have empty points and no move.
        _ if board.legal().is_empty() && !board.empty().is_empty() => {
            return Ok((position.with([(None, Owner::Engine)])?, format!("{},{}", PASS.0, PASS.1)));
        }
        Command::BestOf(wanted) => vec![thinker.analyse(&board, *wanted)?],
        Command::BalanceOne(aim) => vec![thinker.balance_one(&board, *aim)?],
        Command::BalanceTwo(aim) => thinker.balance_two(&board, *aim)?.to_vec(),
        _ => vec![thinker.best_move(&board)?],
    };
    Ok((position.with_turns(&own, Owner::Engine)?, written(&own)))
}
