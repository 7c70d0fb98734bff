//! What the engine tells the coach: the best moves, and the names of shapes.

mod choices;
#[cfg(test)]
mod tests;

use super::{
    Engine, analysis,
    board::{Board, Cell, Power, Shape},
    levels::{self, Setup},
    mirrors,
    opening_steps::{self, Planner},
    passing,
    search::{book::Book, score},
};
use crate::{
    Formation, Ranked, Request, Threat, Turn,
    stone_coach::{Dilemma, Weigher},
};
use rules::{
    Chance, Game, Illegal, Point,
    gomoku::{Foul, Gomoku, Move, Opening, opening_steps::Step},
    stones::{Stone, StoneGame},
};

impl Weigher<Gomoku> for Engine {
    const FIRST_LOOK: u32 = 10;
    const TRUSTS_ESTIMATES: bool = true;

    fn best(
        &mut self,
        position: &Gomoku,
        except: Option<Move>,
        percent: u32,
        request: &Request,
    ) -> Option<Ranked<Move>> {
        let may_pass = except != Some(Move::Pass);
        if position.must_pass() && may_pass {
            return passing::forced(position, |after| self.best(after, None, percent, request));
        }
        let (board, limits) = (Board::of(position)?, levels::limits(request).share(percent));
        if board.is_dead() {
            return analysis::drawn(&board).moves.pop();
        }
        // Nothing that a review's short search finds is held against the book.
        if except.and_then(Gomoku::point_of).is_some_and(|point| Book::RENJU.best(&board).contains(point.into())) {
            return None;
        }
        let is_bound = position.is_in_opening() && Self::is_for_own_colour(position);
        let images = except.and_then(Gomoku::point_of).map(|point| mirrors::images(position, point));
        let others =
            if is_bound { opening_steps::allowed(position) } else { board.legal() } - images.unwrap_or_default();
        let searcher = self.prepare(&limits, Setup::for_review());
        let found = searcher.search_among(&board, others, &limits)?;
        let (found, line) = analysis::with_lines(searcher, &board, &[found], &limits).pop()?;
        let sequel = line.into_iter().skip(1).map(Move::from).collect();
        let best = Ranked { played: found.cell.into(), evaluation: score::evaluation(found.score), sequel, cost: None };
        passing::instead_of(position, &best).filter(|_| may_pass).or(Some(best))
    }

    fn is_for_own_colour(position: &Gomoku) -> bool {
        let Some(steps) = position.opening_steps() else { return !position.is_in_opening() };
        // In these, no swap follows a stone of White's, nor in Pro one of Black's.
        matches!((steps.opening(), steps.step()), (Opening::Pro, _) | (Opening::Rif, Step::Lay(Stone::O, _)))
    }

    fn dilemma(&mut self, turn: &Turn<Gomoku>, played: &Ranked<Move>, request: &Request) -> Option<Dilemma<Move>> {
        let limits = levels::limits(request);
        choices::dilemma(&mut Planner::new(self.prepare(&limits, Setup::for_review()), &limits), turn, played)
    }

    fn winning_length(_: &Gomoku) -> usize {
        5
    }

    fn formations(position: &Gomoku, point: Point, side: Stone) -> [Option<Formation>; 4] {
        let Some(board) = Board::of(position) else { return [None; 4] };
        board.spot(point.into()).shapes(side).map(|shape| match shape {
            Shape::OpenThree => Some(Formation::OpenThree),
            Shape::Four => Some(Formation::Four),
            Shape::OpenFour => Some(Formation::OpenFour),
            Shape::Five | Shape::Foul => Some(Formation::Five),
            _ => None,
        })
    }

    fn threat(position: &Gomoku, line: &[Move], plies: u16) -> Threat {
        let line: Vec<Cell> = line.iter().copied().map_while(Gomoku::point_of).map(Cell::from).collect();
        let (Some(board), Some(&first)) = (Board::of(position), line.first()) else { return Threat::ChainOfThreats };
        match board.power(first, board.mover()) {
            Power::Five => Threat::Line,
            Power::OpenFour if board.spot(first).shapes(board.mover()).contains(&Shape::OpenFour) => Threat::OpenFour,
            Power::OpenFour => Threat::DoubleFour,
            Power::FourThree if plies <= 5 => Threat::FourThree,
            Power::DoubleThree => Threat::DoubleThree,
            _ if is_all_fours(board, &line) => Threat::ChainOfFours,
            _ => Threat::ChainOfThreats,
        }
    }

    fn foul(position: &Gomoku, point: Point) -> Option<Foul> {
        match position.clone().play(Move::Place(point), &mut Chance::new(0)) {
            Err(Illegal::Forbidden(foul)) => Some(foul),
            _ => None,
        }
    }
}

fn is_all_fours(mut board: Board, line: &[Cell]) -> bool {
    let attacker = board.mover();
    for &cell in line {
        match board.power(cell, attacker) {
            _ if board.mover() != attacker => {}
            Power::Five => return true,
            power if !power.is_four() => return false,
            _ => {}
        }
        board.play(cell);
    }
    false
}
