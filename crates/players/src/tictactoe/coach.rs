//! What the solver tells the coach: the best moves, and the names of shapes.

use super::{
    TicTacToePlayer,
    analysis::Analysis,
    board::Board,
    skill::Skill,
    solver::{ENDLESS, FORK_PLIES},
};
use crate::{Formation, Ranked, Request, Threat, stone_coach::Weigher};
use rules::{
    Chance, Game, Point,
    stones::{AXES, Stone, StoneGame},
    tictactoe::TicTacToe,
};

impl Weigher<TicTacToe> for TicTacToePlayer {
    const FIRST_LOOK: u32 = 100;
    const TRUSTS_ESTIMATES: bool = false;

    fn best(&mut self, game: &TicTacToe, except: Option<Point>, _: u32, request: &Request) -> Option<Ranked<Point>> {
        let (board, mut skill) = (Board::new(game.size(), game.connect()), Skill::new(request.budget, game.size()));
        (skill.noise, skill.lookahead) = (0, 1);
        let stones = board.stones(game.goban().grid(), game.goban().to_move()?);
        let mut analysis = Analysis::new(&board, stones, skill.allowance(request, &board));
        analysis.candidates.retain(|candidate| Some(board.point(candidate.cell)) != except);
        analysis.estimate(&skill, &mut Chance::new(0));
        analysis.prove(ENDLESS, 0);
        let best = *analysis.candidates.first()?;
        let sequel = analysis.line(&best).split_off(1);
        Some(Ranked { played: board.point(best.cell), evaluation: best.evaluation(), sequel, cost: None })
    }

    fn winning_length(game: &TicTacToe) -> usize {
        game.connect().into()
    }

    fn formations(game: &TicTacToe, point: Point, side: Stone) -> [Option<Formation>; 4] {
        let mut grid = game.goban().grid().clone();
        grid.set(point, Some(side));
        AXES.map(|axis| {
            let (run, wins) = (grid.run(point, side, axis), |at| grid.run(at, side, axis).length() >= game.connect());
            let ends = [-run.behind - 1, run.ahead + 1].into_iter().filter_map(|steps| grid.along(point, axis, steps));
            match ends.filter(|&end| grid.get(end).is_none() && wins(end)).count() {
                _ if wins(point) => Some(Formation::Five),
                0 => None,
                1 => Some(Formation::Four),
                _ => Some(Formation::OpenFour),
            }
        })
    }

    fn threat(_: &TicTacToe, _: &[Point], plies: u16) -> Threat {
        match plies {
            1 => Threat::Line,
            _ if plies == u16::from(FORK_PLIES) => Threat::Fork,
            _ => Threat::ChainOfThreats,
        }
    }
}
