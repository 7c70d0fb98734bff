//! The trained numbers, and the file that holds them.
//!
//! The file is one zlib stream: the scales and the outlooks as little-endian `f32`, then the high
//! byte of every weight, then the low byte of every weight.

use super::{
    memory::prefer_huge_pages,
    outlook::Outlook,
    tuples::{PHASES, WEIGHTS},
};

/// The health that a weight of 1 stands for.
pub const WEIGHT_UNIT: f32 = 1.0 / 32768.0;
/// By how much the sum of the tiles grows from one outlook to the next.
pub const OUTLOOK_SUM: u32 = 512;
pub const OUTLOOKS: usize = 64;

#[derive(PartialEq)]
pub struct Weights {
    /// The weights, and a spare one for vector reads, which take two at a time.
    pub tuples: Box<[i16; WEIGHTS + 1]>,
    pub scales: [f32; PHASES],
    /// How self-play went on from boards with each sum of tiles.
    pub outlooks: [Outlook; OUTLOOKS],
}

impl Weights {
    pub fn zeros() -> Self {
        // SAFETY: zero bytes are valid integers.
        let mut tuples: Box<[i16; WEIGHTS + 1]> = unsafe { Box::new_zeroed().assume_init() };
        prefer_huge_pages(tuples.as_mut_slice());
        Self { tuples, scales: [0.0; PHASES], outlooks: [Outlook::default(); OUTLOOKS] }
    }

    pub fn unpack(packed: &[u8]) -> Option<Self> {
        const HEADER: usize = 4 * (PHASES + 2 * OUTLOOKS);
        let mut bytes = vec![0; HEADER + 2 * WEIGHTS];
        prefer_huge_pages(&mut bytes);
        let length =
            miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut bytes, [packed].into_iter(), true, false).ok()?;
        if length != bytes.len() {
            return None;
        }
        let (header, planes) = bytes.split_at(HEADER);
        let numbers: Vec<f32> = header.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let mut weights = Self::zeros();
        weights.scales.copy_from_slice(&numbers[..PHASES]);
        for (outlook, &[value, points]) in weights.outlooks.iter_mut().zip(numbers[PHASES..].as_chunks().0) {
            *outlook = Outlook { value, points };
        }
        let (highs, lows) = planes.split_at(WEIGHTS);
        for (weight, (&high, &low)) in weights.tuples.iter_mut().zip(highs.iter().zip(lows)) {
            *weight = i16::from_be_bytes([high, low]);
        }
        Some(weights)
    }

    #[cfg(feature = "train")]
    pub fn pack(&self) -> Vec<u8> {
        let outlooks = self.outlooks.iter().flat_map(|outlook| [outlook.value, outlook.points]);
        let header = self.scales.into_iter().chain(outlooks).flat_map(f32::to_le_bytes);
        let plane = |byte: usize| self.tuples[..WEIGHTS].iter().map(move |weight| weight.to_be_bytes()[byte]);
        let bytes: Vec<u8> = header.chain(plane(0)).chain(plane(1)).collect();
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6)
    }
}
