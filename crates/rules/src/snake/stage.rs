//! The stages of the campaign. Records name them, so a released stage never changes.

use super::Map;
use crate::{Named, named_enum};

named_enum!(Stage {
    Garden = "garden",
    Pillars = "pillars",
    Fences = "fences",
    Cross = "cross",
    Gates = "gates",
    Corners = "corners",
    Slalom = "slalom",
    Rooms = "rooms",
    Tunnels = "tunnels",
    Orchard = "orchard",
    Fortress = "fortress",
    Labyrinth = "labyrinth",
});

impl Stage {
    /// Reads a name or a number from normalised text.
    pub fn parse(word: &str) -> Option<Self> {
        Self::named(word).or_else(|| Self::ALL.get(word.parse::<usize>().ok()?.checked_sub(1)?).copied())
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn map(self) -> Map {
        Map::read(self.drawing()).expect("the stages are tested to be maps")
    }

    fn drawing(self) -> &'static str {
        match self {
            Self::Garden => include_str!("../../assets/snake/garden.txt"),
            Self::Pillars => include_str!("../../assets/snake/pillars.txt"),
            Self::Fences => include_str!("../../assets/snake/fences.txt"),
            Self::Cross => include_str!("../../assets/snake/cross.txt"),
            Self::Gates => include_str!("../../assets/snake/gates.txt"),
            Self::Corners => include_str!("../../assets/snake/corners.txt"),
            Self::Slalom => include_str!("../../assets/snake/slalom.txt"),
            Self::Rooms => include_str!("../../assets/snake/rooms.txt"),
            Self::Tunnels => include_str!("../../assets/snake/tunnels.txt"),
            Self::Orchard => include_str!("../../assets/snake/orchard.txt"),
            Self::Fortress => include_str!("../../assets/snake/fortress.txt"),
            Self::Labyrinth => include_str!("../../assets/snake/labyrinth.txt"),
        }
    }
}
