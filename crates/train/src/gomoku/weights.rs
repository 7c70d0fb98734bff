//! The network's weights in floating point, and their file.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow};

use super::row::Row;
use players::gomoku::network::{File, Network, weights::*};
use rules::Chance;

/// Each part, how widely its weights are spread at the start, and how large they may grow before the
/// engine's 16 bits could overflow.
pub const PARTS: [(Part, f32, f32); 12] = [
    (POINT, 0.05, 6.0),
    (HOT, 0.05, 4.0),
    (GATE, 0.1, 1.99),
    (CALL, 0.0, 8.0),
    (HIDDEN, 0.2, 8.0),
    (HIDDEN_BIAS, 0.1, 100.0),
    (DEEP, 0.2, 8.0),
    (DEEP_BIAS, 0.1, 100.0),
    (VALUE, 0.1, 8.0),
    (QUERY, 0.05, 8.0),
    (QUERY_BIAS, 0.1, 100.0),
    (NEARNESS, 0.0, 8.0),
];

#[derive(Clone)]
pub struct Weights(pub Vec<Row>);

impl Weights {
    pub fn zero() -> Self {
        Self(vec![Row::default(); ROWS])
    }

    pub fn random(chance: &mut Chance) -> Self {
        let mut weights = Self::zero();
        for (part, spread, _) in PARTS {
            for row in &mut weights.0[part.range()] {
                row.numbers_mut().fill_with(|| (chance.below(2001) as f32 / 1000.0 - 1.0) * spread);
            }
        }
        weights
    }

    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let file =
            <&File>::try_from(&bytes[..]).map_err(|_| anyhow!("{} is not a network of this shape", path.display()));
        file.map(Self::of)
    }

    pub fn of(file: &File) -> Self {
        let (mut weights, mut numbers) = (Self::zero(), file.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        for (part, ..) in PARTS {
            for (weight, number) in weights.0[part.range()].iter_mut().flat_map(Row::numbers_mut).zip(&mut numbers) {
                *weight = f32::from(number) / part.one as f32;
            }
        }
        weights
    }

    fn file(&self) -> Box<File> {
        let stored = |(part, ..): (Part, f32, f32)| {
            self.0[part.range()]
                .iter()
                .flat_map(Row::numbers)
                .map(move |weight| (weight * part.one as f32).round() as i16)
        };
        let bytes: Vec<u8> = PARTS.into_iter().flat_map(stored).flat_map(i16::to_le_bytes).collect();
        bytes.try_into().expect("the parts are all the rows")
    }

    /// Renames a whole file into place, so that learning may be stopped at any time.
    pub fn save(&self, path: &Path) -> Result<()> {
        let draft = path.with_added_extension("draft");
        let saved = fs::write(&draft, &self.file()[..]).and_then(|()| fs::rename(&draft, path));
        saved.with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn network(&self) -> Network {
        Network::new(&self.file())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use players::gomoku::network::EMBEDDED;

    #[test]
    fn a_file_is_written_as_it_was_read() {
        assert!(*Weights::of(EMBEDDED).file() == *EMBEDDED);
    }
}
