//! An entry that a club adds to the menu or the lobby.

use std::rc::Rc;

use crate::{Step, Visit, club::TableId, page::Row};

#[derive(Clone)]
pub struct Doorway {
    pub row: Row,
    pub open: Rc<dyn Fn(&mut Visit) -> Step>,
    /// The challenge that Delete declines or withdraws here.
    pub challenge: Option<TableId>,
}

impl Doorway {
    /// Plain mode knows it by `word`, and by its label.
    pub fn new(word: &str, row: Row, open: impl Fn(&mut Visit) -> Step + 'static) -> Self {
        let name = if row.name.is_empty() { word.to_owned() } else { row.name.clone() };
        Self { row: Row { name, ..row }.known_as(word), open: Rc::new(open), challenge: None }
    }
}
