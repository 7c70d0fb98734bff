use std::collections::HashMap;

use super::*;
use crate::gomoku::{
    board::Power,
    fixtures::{WON, after, played, random_game},
};
use rules::{
    Game, Named,
    gomoku::{Move, Rule},
    stones::{Grid, Stone, StoneGame},
};

fn solved(position: &Gomoku, means: Means) -> Solution {
    win(position, means, Allowance::nodes(300_000))
}

fn winner_after(position: &Gomoku, line: &[Point]) -> Option<Stone> {
    let play = |position: Gomoku, &point: &Point| {
        assert!(position.legal_moves().contains(&Move::Place(point)));
        after(&position, Move::Place(point))
    };
    line.iter().fold(position.clone(), play).goban().winner()
}

/// Plays a proved win against every legal defence, with the plain rules as the judge.
struct Referee {
    proofs: Proofs,
    passed: HashMap<Grid, usize>,
}

impl Referee {
    /// The solver only suggests the winner's moves: those of the proof, or else of a chain of fours.
    fn wins(&mut self, position: &Gomoku, plies: usize) -> bool {
        let (Some(mut board), grid) = (Board::of(position), position.goban().grid()) else { return false };
        if self.passed.get(grid).is_some_and(|&enough| enough <= plies) {
            return true;
        }
        let meter = &mut Meter::new(Allowance::nodes(Allowance::ENDLESS));
        let line = match self.proofs.plies(&board) {
            _ if board.has(board.mover(), Power::Five) => Some(board.sensible_moves().into_iter().collect()),
            Some(proved) if usize::from(proved) <= plies => self.proofs.line(&board),
            _ => Fours::default().shortest(&mut board, meter).map(|chain| chain.line(&board)),
        };
        let Some(first) = line.map(|line| line[0].into()).filter(|first| position.legal_moves().contains(first)) else {
            return false;
        };
        let next = after(position, first);
        let wins = match next.outcome() {
            Some(_) => next.goban().winner() == Some(board.mover()),
            None => plies > 2 && next.legal_moves().into_iter().all(|reply| self.wins(&after(&next, reply), plies - 2)),
        };
        self.passed.extend(wins.then(|| (grid.clone(), plies)));
        wins
    }
}

#[test]
fn proofs_hold_against_every_legal_defence_under_every_rule() {
    /// The referee is slow, so it gets only the first few wins that need a three.
    const REFEREED: usize = 4;
    for &rule in Rule::ALL {
        let mut by_threats = 0;
        for position in (0..60).flat_map(|seed| random_game(9, rule, seed).into_iter().take(20)) {
            let (board, mut proofs) = (Board::of(&position).unwrap(), Proofs::default());
            let (claim, meter) =
                (Claim { plies: 9, ..Claim::by(board.legal()) }, &mut Meter::new(Allowance::nodes(400)));
            Prover::new(&Network::embedded(), &board, claim, MOST_BYTES).advance(meter, u64::MAX, &mut proofs);
            let Some(plies) = proofs.plies(&board).map(usize::from) else { continue };
            let line: Vec<_> = proofs.line(&board).unwrap().into_iter().map(Cell::point).collect();
            assert!(
                line.len() <= plies && winner_after(&position, &line) == Some(board.mover()),
                "{:?}",
                position.rows()
            );
            if by_threats < REFEREED && solved(&position, Means::Fours) == Solution::NoWin {
                by_threats += 1;
                assert!(
                    Referee { proofs, passed: HashMap::new() }.wins(&position, plies),
                    "{rule:?} {:?}",
                    position.rows()
                );
            }
        }
        assert!(by_threats == REFEREED, "{rule:?}: {by_threats}");
    }
}

#[test]
fn no_stone_outside_its_zone_stops_a_chain() {
    let meter = &mut Meter::new(Allowance::nodes(Allowance::ENDLESS));
    let (mut fours, scope) = (Fours::default(), fours::Scope { plies: 13, leaps: fours::Scope::ANY });
    for (&rule, games) in Rule::ALL.iter().map(|rule| (rule, if *rule == Rule::Renju { 150 } else { 40 })) {
        let mut chains = 0;
        for position in (0..games).flat_map(|seed| random_game(10, rule, seed)) {
            let mut board = Board::of(&position).unwrap();
            let is_calm = !board.has(Stone::X, Power::Five) && !board.has(Stone::O, Power::Five);
            let Some(chain) = fours.threat(&mut board, meter, scope, 200).filter(|_| is_calm) else { continue };
            for cell in board.legal() - chain.zone - board.fours(board.mover()) {
                board.play(cell);
                let scope = fours::Scope { plies: chain.plies() as u8, ..scope };
                assert!(
                    fours.find(&mut board, meter, scope, u64::MAX).is_some(),
                    "{cell:?} {rule:?} {:?}",
                    position.rows()
                );
                board.undo();
            }
            chains += 1;
        }
        assert!(chains > 50, "{rule:?}: {chains}");
    }
}

/// Whether the mover wins by fours within `plies`, by the plain rules alone.
fn wins_by_fours(position: &Gomoku, plies: usize) -> bool {
    let fives = |position: &Gomoku, side| {
        let (grid, wins) = (position.goban().grid(), |row| position.rule().wins(side, row));
        grid.empty_points().any(|point| grid.winning_line(point, side, wins).is_some())
    };
    let Some(mover) = position.goban().to_move() else { return false };
    let forces = |next: Gomoku| {
        let is_beaten = |reply| wins_by_fours(&after(&next, reply), plies - 2);
        next.outcome().is_none() && fives(&next, mover) && next.legal_moves().into_iter().all(is_beaten)
    };
    fives(position, mover)
        || (plies > 2 && position.legal_moves().into_iter().map(|four| after(position, four)).any(forces))
}

#[test]
fn the_shortest_win_by_fours_is_that_of_the_plain_rules() {
    let mut chains = 0;
    for position in Rule::ALL.iter().flat_map(|&rule| (0..6).flat_map(move |seed| random_game(7, rule, seed))) {
        match solved(&position, Means::Fours) {
            Solution::Win(line) => {
                assert!(wins_by_fours(&position, line.len()), "{:?}", position.rows());
                assert!(line.len() == 1 || !wins_by_fours(&position, line.len() - 2), "{:?}", position.rows());
                chains += usize::from(line.len() > 3);
            }
            other => assert!(other == Solution::NoWin && !wins_by_fours(&position, 9), "{:?}", position.rows()),
        }
    }
    assert!(chains > 5, "{chains}");
}

#[test]
fn white_wins_by_a_four_whose_answer_an_earlier_block_has_made_forbidden() {
    // White's g9 forces g8, which makes h8 a double three. Then i9 leaves Black only h8.
    let moves = "f8g10h6g11h7g12g13j10m13k11a1l12o1";
    let line = |rule| match solved(&played(rule, moves), Means::Fours) {
        Solution::Win(line) => Some(line),
        _ => None,
    };
    let (position, renju) = (played(Rule::Renju, moves), line(Rule::Renju).unwrap());
    assert!(position.forbidden_points().is_empty());
    assert_eq!((renju.len(), winner_after(&position, &renju)), (5, Some(Stone::O)));
    assert_eq!(line(Rule::Standard), None);
}

#[test]
fn long_wins_by_threats_are_played_out_and_are_no_wins_by_fours() {
    for position in WON.map(|moves| played(Rule::Freestyle, moves)) {
        let Solution::Win(line) = solved(&position, Means::Threats) else { panic!("{:?}", position.rows()) };
        assert_eq!(winner_after(&position, &line), position.goban().to_move());
        assert_eq!(solved(&position, Means::Fours), Solution::NoWin);
        assert_eq!(win(&position, Means::Threats, Allowance::nodes(3)), Solution::Unknown);
    }
}

#[test]
fn an_open_three_is_a_threat_and_a_blocked_one_is_none() {
    let threat = |moves| threat(&played(Rule::Freestyle, moves), Means::Fours, Allowance::nodes(1_000));
    assert!(matches!(threat("h8a1i8a5j8"), Solution::Win(line) if line.len() == 3));
    assert_eq!(threat("h8g8i8a5j8"), Solution::NoWin);
}

/// Whether the mover wins within `moves`, by every move against every reply under the plain rules.
fn wins_within(position: &Gomoku, moves: u8, known: &mut HashMap<(Grid, u8), bool>) -> bool {
    let key = (position.goban().grid().clone(), moves);
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let nexts: Vec<_> = position.legal_moves().into_iter().map(|played| after(position, played)).collect();
    let mut is_lost = |next: &Gomoku| {
        next.outcome().is_none()
            && next.legal_moves().into_iter().all(|reply| wins_within(&after(next, reply), moves - 1, known))
    };
    let wins =
        nexts.iter().any(|next| next.goban().winner().is_some()) || (moves > 1 && nexts.iter().any(&mut is_lost));
    known.insert(key, wins);
    wins
}

/// `GRIDCADE_BOARDS=3000` makes this the long form.
#[test]
fn the_exact_solver_agrees_with_a_search_of_every_move() {
    let boards = std::env::var("GRIDCADE_BOARDS").map_or(12, |boards| boards.parse().unwrap());
    let mut by_length = [0; 5];
    for seed in 0..boards {
        let rule = [Rule::Freestyle, Rule::Renju][seed as usize % 2];
        let (positions, known) = (random_game(6, rule, seed), &mut HashMap::new());
        for position in positions.iter().filter(|position| position.legal_moves().len() <= 20) {
            let most = if position.legal_moves().len() <= 13 { 4 } else { 3 };
            let exact = &mut Exact::new(Allowance::nodes(Allowance::ENDLESS));
            // It declines to judge a line that fills the board.
            let Ok(found) = exact.shortest(&mut Board::of(position).unwrap(), most, Breadth::Everything) else {
                continue;
            };
            let length = (1..=most).find(|&moves| wins_within(position, moves, known));
            assert_eq!(found.map(|(_, moves)| moves), length, "{rule:?} {:?}", position.rows());
            by_length[usize::from(length.unwrap_or(0))] += 1;
        }
    }
    assert!(by_length[..4].iter().all(|&count| count > 0), "{by_length:?}");
}
