//! The tic-tac-toe player: an exact solver, with an estimating search where that runs out.

mod analysis;
mod board;
mod candidate;
mod coach;
mod consult;
mod estimate;
mod skill;
mod solver;
#[cfg(test)]
mod tests;

use analysis::Analysis;
use board::{Board, Cells};
use candidate::Candidate;
use skill::Skill;

use super::{Advice, Budget, Coached, Hindsight, Judgement, Player, Ranked, Request, Turn, stone_coach};
use rules::{Chance, Game, Level, Point, stones::StoneGame, tictactoe::TicTacToe};

/// A move and the reply to it.
const GLANCE_PLIES: u8 = 2;

#[derive(Default)]
pub struct TicTacToePlayer;

impl Coached for TicTacToe {
    type Player = TicTacToePlayer;
    const HAS_SIDES: bool = true;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Hard);
}

impl Player<TicTacToe> for TicTacToePlayer {
    fn advise(&mut self, game: &TicTacToe, request: &Request) -> Advice<Point> {
        search(game, request).unwrap_or_default()
    }

    fn judge(&mut self, turn: &Turn<TicTacToe>, request: &Request) -> Judgement<Point> {
        stone_coach::judge(self, turn, request)
    }

    fn hindsight(&mut self) -> Option<&mut dyn Hindsight<TicTacToe>> {
        Some(self)
    }
}

/// `None` once the game is over.
fn search(game: &TicTacToe, request: &Request) -> Option<Advice<Point>> {
    let board = Board::new(game.size(), game.connect());
    let stones = board.stones(game.goban().grid(), game.goban().to_move()?);
    let shared = consult::shared_request(game, request);
    let favourite = shared.as_ref().and_then(|request| consult::favourite(game, request));
    let request = shared.as_ref().unwrap_or(request);
    let skill = Skill::new(request.budget, game.size());
    let mut chance = Chance::new(stones.hash(request.variety.bits()));
    let mut analysis = Analysis::new(&board, stones, skill.allowance(request, &board));
    analysis.shuffle(&mut chance);
    if chance.below(100) >= skill.lapses {
        let only_glances = chance.below(100) < skill.glances;
        if !only_glances {
            analysis.estimate(&skill, &mut chance);
        }
        if let Some((point, _)) = favourite {
            analysis.favour(board.cell(point));
        }
        analysis.prove(
            if only_glances { GLANCE_PLIES } else { skill.horizon },
            if request.explain { Cells::MAX } else { 0 },
        );
    }
    let (proof, nodes) = (analysis.proof(), analysis.nodes() + favourite.map_or(0, |(_, nodes)| nodes));
    let ranked = |candidate: &Candidate| Ranked::new(board.point(candidate.cell), candidate.evaluation());
    let mut moves: Vec<_> = analysis.candidates.iter().map(ranked).collect();
    for (place, ranked) in moves.iter_mut().enumerate().take(request.lines.max(1)) {
        let candidate = analysis.candidates[place];
        ranked.sequel = analysis.line(&candidate).split_off(1);
    }
    Some(Advice { moves, proof, nodes, avoids: None })
}
