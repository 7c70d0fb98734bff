//! The player of Snake duels. It chooses from the position alone, so it knows nothing of the rival's coming step.

mod search;
mod territory;
#[cfg(test)]
mod tests;

use search::{DECIDED, LENGTH, Search, prospects};

use super::{
    Advice, Allowance, Budget, Coached, Evaluation, Fault, Judgement, Meter, Player, Ranked, Reason, Request, Turn,
    Verdict,
};
use rules::{
    Chance, Direction, Game, Level, Named, Outcome, Seating,
    duel::{Duel, Move, Round},
    stones::Stone,
};

/// The side of the field that the budgets are for. A larger one gets fewer nodes, to keep up with the clock.
const USUAL_SIZE: u64 = 18;

/// What a level spends, and in how many steps of a thousand it lets its attention go.
struct Skill {
    nodes: u64,
    /// It goes straight on, unless that is much worse.
    dawdles: usize,
    /// It goes straight on without a look.
    dozes: usize,
}

impl Skill {
    fn of(level: Level) -> Self {
        let (nodes, dawdles, dozes) = match level {
            Level::Random => (0, 0, 90),
            Level::Easy | Level::Casual => (0, 750, 55),
            Level::Medium => (0, 550, 5),
            Level::Hard | Level::Expert => (40, 250, 0),
            Level::Max => (700, 0, 0),
        };
        Self { nodes, dawdles, dozes }
    }
}

fn meter(round: &Round, request: &Request) -> Meter {
    let area = u64::from(round.options.size).max(USUAL_SIZE).pow(2);
    Meter::new(Allowance::of(request, |level| Skill::of(level).nodes * USUAL_SIZE.pow(2) / area))
}

/// The ways of one snake, with the one to take first.
fn rank(round: &Round, stone: Stone, request: &Request, nodes: &mut u64) -> [(Direction, i32); 3] {
    let meter = &mut meter(round, request);
    let level = if let Budget::Level(level) = request.budget { level } else { Level::Max };
    let mut ranking = Search { stone, meter }.rank(round, request.explain || level != Level::Max);
    *nodes += meter.used();

    let (snake, size) = (round.snake(stone), round.options.size);
    let seen = [snake.head(), round.food[0].unwrap_or_default()].map(|point| point.index(size) as u64);
    let whim = &mut Chance::new(seen[0] << 32 | seen[1] << 16 | u64::from(round.steps));
    let (Skill { dawdles, dozes, .. }, roll) = (Skill::of(level), whim.below(1_000));
    let is_safe = |&place: &usize| ranking[place].1 > -DECIDED;
    let straight = ranking.iter().position(|&(way, _)| way == snake.heading);
    let chosen = match level {
        _ if roll < dozes => straight,
        Level::Random => whim.pick((0..ranking.len()).filter(is_safe)),
        _ => straight.filter(|&place| roll < dawdles && ranking[place].1 > ranking[0].1 - 3 * LENGTH / 2),
    };
    ranking[..=chosen.unwrap_or(0)].rotate_right(1);
    ranking
}

#[derive(Default)]
pub struct DuelPlayer;

impl Coached for Duel {
    type Player = DuelPlayer;
    const REVIEW_BUDGET: Budget = Budget::Level(Level::Max);

    fn with_reply(&self, own: Move) -> Move {
        match (own, self.seating(), self.round().outcome()) {
            (Move::Step(x, _), Seating::AgainstComputer { strength, .. }, None) => {
                let [(o, _), ..] = rank(self.round(), Stone::O, &Request::new(Budget::Level(strength.level())), &mut 0);
                Move::Step(x, Some(o))
            }
            _ => own,
        }
    }
}

impl Player<Duel> for DuelPlayer {
    /// For `x`; between two people, `o` gets its best step too.
    fn advise(&mut self, duel: &Duel, request: &Request) -> Advice<Move> {
        let (round, mut nodes) = (duel.round(), 0);
        let moves = match (duel.outcome(), round.outcome()) {
            (Some(_), _) => Vec::new(),
            (None, Some(_)) => vec![Ranked::new(Move::NextRound, Evaluation::EVEN)],
            (None, None) => {
                let o = (duel.seating() == Seating::TwoPeople).then(|| rank(round, Stone::O, request, &mut nodes)[0].0);
                let ranked = |(x, score)| Ranked::new(Move::Step(x, o), Evaluation::of_prospects(prospects(score)));
                rank(round, Stone::X, request, &mut nodes).map(ranked).into()
            }
        };
        Advice { moves, nodes, ..Advice::default() }
    }

    /// Finds the steps by which a person's snake was lost, where another would have kept it alive.
    fn judge(&mut self, turn: &Turn<Duel>, request: &Request) -> Judgement<Move> {
        let (before, after) = (turn.before.round(), turn.after.round());
        let Move::Step(x, o) = turn.played else { return Judgement::best(0.0) };
        let ranking = |round, stone| Search { stone, meter: &mut meter(round, request) }.rank(round, false)[0];
        let score_after = |stone| match after.outcome() {
            Some(Outcome::Won(winner)) => {
                if winner == stone {
                    2 * DECIDED
                } else {
                    -2 * DECIDED
                }
            }
            Some(_) => 0,
            None => ranking(after, stone).1,
        };
        let people = if turn.before.seating() == Seating::TwoPeople { Stone::ALL } else { &[Stone::X] };
        let scores: Vec<i32> = people.iter().map(|&stone| score_after(stone)).collect();
        let sound = Judgement::best(prospects(scores[0]));
        let mut lost = people.iter().zip(scores).filter(|&(_, score)| score < -DECIDED);
        let better = lost.find_map(|(&stone, _)| {
            let (way, score) = ranking(before, stone);
            let better = if stone == Stone::X {
                Move::Step(way, o.filter(|_| people.len() > 1))
            } else {
                Move::Step(x, Some(way))
            };
            (score > -DECIDED && way != after.snake(stone).heading).then_some((better, score))
        });
        let Some((better, score)) = better else { return sound };
        let (verdict, reason, loss) =
            (Verdict::Blunder, Some(Box::new(Reason::new(Fault::LostRound, []))), 1.0 + prospects(score));
        Judgement { verdict, better_line: vec![better], reason, loss, ..sound }
    }
}
