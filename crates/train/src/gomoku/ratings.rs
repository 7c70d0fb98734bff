//! Measures the ratings of the strengths, and how soon `auto` finds a player's own. Games begin on the empty board.

use std::ops::Range;

use anyhow::{Result, ensure};
use clap::Args;

use super::record::MOST_STONES;
use coach::rating::Career;
use players::{
    Budget, Player, Request, Variety,
    gomoku::{
        Engine,
        ladder::{self, RUNG},
    },
};
use rules::{
    Chance, Game, Level, Named, Strength,
    gomoku::{Gomoku, Opening, Options, Rule},
    stones::{Stone, StoneGame},
};

const OPTIONS: Options = Options { size: 15, rule: Rule::Freestyle, opening: Opening::Free };
/// The scale hangs on this one rating.
const EASY: f64 = 800.0;
/// The games of a newcomer that are reported together.
const SPANS: [Range<usize>; 4] = [0..5, 5..10, 10..15, 15..30];

#[derive(Args)]
pub struct Rungs {
    /// For each rung up to hard, against the one below; a quarter as many from there to expert
    #[arg(long, default_value_t = 800)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Auto {
    /// Each a level, or two such as hard/easy for one who plays either's move at random
    #[arg(required = true, value_parser = Pupil::parse)]
    players: Vec<Pupil>,
    /// How many newcomers of each strength play 30 games
    #[arg(long, default_value_t = 100)]
    newcomers: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A simulated person, who tosses a coin for which of two levels makes each move.
#[derive(Clone, Copy)]
struct Pupil([Level; 2]);

impl Rungs {
    pub fn run(self) -> Result<()> {
        ensure!(self.games >= 8, "a rung needs at least 8 games");
        let is_rung = |strength: &Strength| strength.tenths().is_multiple_of(RUNG);
        let rungs: Vec<_> =
            Strength::all().filter(is_rung).filter(|&rung| rung <= Strength::of(Level::Expert)).collect();
        let mut ratings = Vec::<f64>::new();
        for (&lower, &upper) in rungs.iter().zip(&rungs[1..]) {
            let games = if upper > Strength::of(Level::Hard) { self.games / 4 } else { self.games };
            let points = |game: u64| {
                let (variety, side) = (Chance::scramble(self.seed) ^ game, Stone::ALL[game as usize % 2]);
                points_of(side, variety, |moves| upper.level_for(!variety, moves), lower)
            };
            let score = (0..games).map(points).sum::<f64>() / games as f64;
            println!("{} against {}: {:.1}% in {games} games", upper.tenths(), lower.tenths(), 100.0 * score);
            // `random` wins nothing, and so has no place on the scale.
            let lead = 400.0 * (score / (1.0 - score)).log10();
            ratings.push(ratings.last().map_or(0.0, |below| below + lead));
        }
        let shift = EASY - ratings[usize::from(Strength::of(Level::Easy).tenths() / RUNG) - 1];
        println!("From {RUNG} on: {:.0?}", ratings.iter().map(|rating| rating + shift).collect::<Vec<_>>());
        Ok(())
    }
}

impl Auto {
    pub fn run(self) -> Result<()> {
        ensure!(self.newcomers > 0, "it takes at least one newcomer");
        for pupil in self.players {
            let careers = pupil.careers(self.newcomers, self.seed);
            let spans =
                SPANS.map(|span| format!("{}-{} {:.1}%", span.start + 1, span.end, 100.0 * won(&careers, &span)));
            println!("{}/{}: won games {}", pupil.0[0].name(), pupil.0[1].name(), spans.join(", "));
        }
        Ok(())
    }
}

impl Pupil {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (one, other) = text.split_once('/').unwrap_or((text, text));
        Level::named(one).zip(Level::named(other)).map(|levels| Self(levels.into())).ok_or("no such level")
    }

    /// The points of each newcomer in each game at `auto`. They play Black, as in the menu.
    fn careers(self, newcomers: u64, seed: u64) -> Vec<Vec<f64>> {
        let career = |newcomer: u64| {
            let (mut career, chance) = (Career::default(), &mut Chance::new(Chance::scramble(seed) ^ newcomer));
            let game = |_| {
                let (opponent, variety) = (ladder::match_for(career.form()), chance.below(1 << 30) as u64);
                let points = points_of(Stone::X, variety, |_| self.0[chance.below(2)], opponent);
                career.add((), ladder::rating(opponent), points);
                points
            };
            (0..SPANS[SPANS.len() - 1].end).map(game).collect()
        };
        (0..newcomers).map(career).collect()
    }
}

/// The share of these games that were won.
fn won(careers: &[Vec<f64>], span: &Range<usize>) -> f64 {
    let games = careers.iter().flat_map(|career| &career[span.clone()]);
    games.clone().filter(|&&points| points == 1.0).count() as f64 / games.count() as f64
}

/// What `side` scores, whose level is `own` after so many moves.
fn points_of(side: Stone, variety: u64, mut own: impl FnMut(usize) -> Level, opponent: Strength) -> f64 {
    let (chance, mut engine) = (&mut Chance::new(0), Engine::default());
    let mut position = Gomoku::start(OPTIONS, chance);
    for moves in 0..MOST_STONES {
        let Some(mover) = position.goban().to_move() else { break };
        let (level, variety) =
            if mover == side { (own(moves), !variety) } else { (opponent.level_for(variety, moves), variety) };
        let request = Request { variety: Variety::of::<Gomoku>(variety), ..Request::new(Budget::Level(level)) };
        if engine.advise(&position, &request).best().is_none_or(|best| position.play(best, chance).is_err()) {
            break;
        }
    }
    position.goban().winner().map_or(0.5, |winner| f64::from(winner == side))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auto_settles_near_even_against_three_weak_players() {
        for player in ["easy", "casual/easy", "medium/casual"] {
            let share = won(&Pupil::parse(player).unwrap().careers(3, 1), &(10..30));
            assert!((0.4..=0.6).contains(&share), "{player} won {share}");
        }
    }
}
