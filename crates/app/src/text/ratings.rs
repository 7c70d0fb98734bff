//! The person's ratings, and the computer's.

use super::{Text, rounded, signed};
use coach::rating::{Change, Rating};
use players::gomoku::ladder;
use records::Session;
use rules::{Game, Kind, Seating};

phrases! {
    your_rating = "Your rating", "你的等级分";
    gomoku_rating = "Gomoku rating", "五子棋等级分";
    puzzle_rating = "Puzzle rating", "解题等级分";
    no_rating = "none yet", "暂无";
    opponent_rated(rating: &str) = "vs {rating}", "对手 {rating} 分";
    rating_trend = "Your rating, result by result", "等级分走势（按次数）";
}

impl Text {
    pub fn rating_so_far(self, rating: Option<Rating>) -> String {
        rating.map_or_else(|| self.no_rating().to_owned(), |rating| rounded(rating.value()))
    }

    /// The new rating, and what it gained or lost.
    pub fn rating_change(self, change: Change) -> String {
        format!("{} ({})", rounded(change.after.value()), signed(change.points()))
    }

    /// As [`Self::rating_change`], with how unsure it is.
    pub fn rating_in_full(self, change: Change) -> String {
        let deviation = format!("{} {}", self.pick("deviation", "偏差"), rounded(change.after.deviation()));
        self.clauses([self.rating_change(change), deviation])
    }

    /// The rating of the computer in a game of Gomoku. Nothing for other games.
    pub fn opponent_rating<G: Game>(self, session: &Session<G>) -> String {
        match (G::KIND, session.seating()) {
            (Kind::Gomoku, Seating::AgainstComputer { strength, .. }) => {
                self.opponent_rated(&rounded(ladder::rating(strength)))
            }
            _ => String::new(),
        }
    }
}
