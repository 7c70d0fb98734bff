//! A stored game as a file.

use jiff::{Timestamp, tz::TimeZone};
use records::{
    Record,
    formats::{self, Format, Unexportable, Written},
};
use rusqlite::OptionalExtension;

use crate::Store;

impl Store {
    /// As [`formats::write`], with the day of play, which only the store knows of a person's own game.
    ///
    /// A JSON record goes as it is, since a game that comes back is recognised by its date too.
    pub fn export(&mut self, record: &Record, format: Format) -> Result<Written, Unexportable> {
        let mut record = record.clone();
        if format != Format::Json && record.details.date.is_none() {
            let query = "SELECT updated FROM games WHERE checksum = ? AND imported ISNULL ORDER BY serial DESC";
            let updated = self.read(|store| store.query_row(query, [&record.checksum], |row| row.get(0)).optional());
            let moment = updated.flatten().and_then(|updated| Timestamp::from_microsecond(updated).ok());
            record.details.date = moment.map(|moment| TimeZone::system().to_datetime(moment).date().to_string());
        }
        formats::write(&record, format)
    }
}
