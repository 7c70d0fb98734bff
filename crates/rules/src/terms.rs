//! The terms of a game that its rules know nothing of: a clock, and the goal of a race.

use super::{Kind, Named, OptionName, OptionReader, TimeControl, named_enum};

named_enum!(
    /// What wins a race of 2048: a tile, or the higher score when time or moves run out.
    Goal {
        Tile128 = "128",
        Tile256 = "256",
        Tile512 = "512",
        Tile1024 = "1024",
        Tile2048 = "2048",
        Tile4096 = "4096",
        Score = "score",
    }
);

impl Goal {
    pub fn tile(self) -> Option<u64> {
        self.name().parse().ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub clock: Option<TimeControl>,
    /// Only a race has one.
    pub goal: Option<Goal>,
}

impl Terms {
    pub fn read(reader: &mut OptionReader, kind: Kind) -> Self {
        match kind {
            Kind::TicTacToe | Kind::Gomoku => Self { clock: reader.clock(true), goal: None },
            Kind::Twenty48 if reader.is_wished(OptionName::Goal) => Self {
                goal: Some(reader.word(OptionName::Goal, Goal::ALL, Goal::Tile2048)),
                clock: reader.clock(false),
            },
            _ => Self::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_write_it() {
        for (typed, written) in [("5+3", "5+3"), ("0.5+0", "0.5+0"), ("10", "10+0"), ("0,05 + 1.5", "0.05+1.5")] {
            assert_eq!(TimeControl::parse(typed).map(|clock| clock.to_string()).as_deref(), Some(written));
        }
        for typed in ["", "0", "0+5", "-1", "5+-1", "181", "5+181", "nan", "inf+1", "5+3+1", "five"] {
            assert_eq!(TimeControl::parse(typed), None, "{typed}");
        }
    }
}
