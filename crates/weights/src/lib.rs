//! The files of 2048's 4×4 player. They have a crate of their own, since a published crate may hold only 10 MB.

pub static BLOCK: &[u8] = include_bytes!("../assets/4x4-block.weights");
pub static ROW: &[u8] = include_bytes!("../assets/4x4-row.weights");
pub static LATE: &[u8] = include_bytes!("../assets/4x4-late.weights");
pub static UNTIDY: &[u8] = include_bytes!("../assets/4x4-untidy.weights");
pub static BOOK: &[u8] = include_bytes!("../assets/4x4.book");
pub static OUTLOOKS: &str = include_str!("../assets/4x4.outlooks");
