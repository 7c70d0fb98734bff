//! The file of `serve --keys`, which is followed while the club runs.

use std::path::{Path, PathBuf};

use app::{
    guest::BadKeys,
    text::{Text, path_name},
};
use records::formats::read_limited;
use ssh::{ListedKey, Roster, read_keys};

use super::{Done, Failure};

/// The file's bytes, or why they cannot be read.
type Content = Result<Vec<u8>, String>;

pub struct KeysFile {
    path: PathBuf,
    /// A pipe can be read only once.
    is_followed: bool,
    roster: Roster,
    /// What was last acted on, and what the last look found if that was something else.
    settled: Content,
    unsettled: Option<Content>,
}

fn content(path: &Path, text: Text) -> Content {
    read_limited(path).map_err(|why| text.bad_file(path, &why))
}

fn bad_keys(path: &Path, why: &BadKeys, text: Text) -> String {
    text.labelled(&path_name(path), &text.bad_keys(why))
}

fn keys(path: &Path, content: &Content, text: Text) -> Result<Vec<ListedKey>, String> {
    read_keys(&encoding_rs::UTF_8.decode(content.as_ref()?).0).map_err(|why| bad_keys(path, &why, text))
}

impl KeysFile {
    /// Also returns the number of keys.
    pub fn open(path: &Path, text: Text) -> Done<(Self, usize)> {
        let (settled, roster) = (content(path, text), Roster::default());
        let keys = keys(path, &settled, text).map_err(Failure::Refused)?;
        let count = keys.len();
        if count == 0 {
            return Err(Failure::Refused(bad_keys(path, &BadKeys::Empty, text)));
        }
        roster.replace(keys);
        Ok((Self { path: path.to_owned(), is_followed: path.is_file(), roster, settled, unsettled: None }, count))
    }

    pub fn roster(&self) -> Roster {
        self.roster.clone()
    }

    /// Follows a change that two looks in a row agree on, since an editor may be caught halfway through saving.
    /// Returns the new number of keys, or why the list stays as it was.
    pub fn look(&mut self) -> Option<Result<usize, String>> {
        let found = self.is_followed.then(|| content(&self.path, Text::ENGLISH)).filter(|found| *found != self.settled);
        let before = std::mem::replace(&mut self.unsettled, found);
        self.settled = self.unsettled.take_if(|found| Some(&*found) == before.as_ref())?;
        Some(keys(&self.path, &self.settled, Text::ENGLISH).map(|keys| {
            let count = keys.len();
            self.roster.replace(keys);
            count
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIqI4910CfGV/VLbLTy6XXLKZwm/HZQSG/N0iAG0D29c";

    #[test]
    fn a_change_counts_once_it_stands_still_and_is_told_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("keys");
        std::fs::write(&path, KEY).unwrap();
        let (mut file, count) = KeysFile::open(&path, Text::ENGLISH).unwrap();
        let mut look_at = |content: &str| {
            std::fs::write(&path, content).unwrap();
            file.look().map(|read| read.map_err(|why| why.contains("Line 1")))
        };
        assert_eq!((count, [KEY, "", KEY, KEY].map(&mut look_at)), (1, [None; 4]));
        assert_eq!(["oops"; 3].map(&mut look_at), [None, Some(Err(true)), None]);
        assert_eq!(["# nobody"; 3].map(&mut look_at), [None, Some(Ok(0)), None]);
    }
}
