//! A link as a QR code, for a phone to scan.

use qrcode::{Color, EcLevel, QrCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    pub side: u16,
    /// Row after row.
    is_dark: Vec<bool>,
}

impl Qr {
    /// As small as it can be, since a screen does not get scratched. `None` if no code holds so much.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let side = code.width() as u16;
        Some(Self { side, is_dark: code.into_colors().into_iter().map(|colour| colour == Color::Dark).collect() })
    }

    /// Two rows to a line, for paper or a light terminal, with the margin that scanners need.
    pub fn in_blocks(&self) -> Vec<String> {
        let (side, margin) = (i32::from(self.side), 4);
        let is_dark =
            |x: i32, y: i32| [x, y].iter().all(|at| (0..side).contains(at)) && self.is_dark[(y * side + x) as usize];
        let block = |x, y| [' ', '▀', '▄', '█'][usize::from(is_dark(x, y)) + 2 * usize::from(is_dark(x, y + 1))];
        (-margin..side + margin).step_by(2).map(|y| (-margin..side).map(|x| block(x, y)).collect()).collect()
    }

    /// The column and the row of each dark square.
    pub fn dark(&self) -> impl Iterator<Item = (u16, u16)> {
        (0..)
            .zip(&self.is_dark)
            .filter(|(_, is_dark)| **is_dark)
            .map(|(at, _): (u16, _)| (at % self.side, at / self.side))
    }
}
