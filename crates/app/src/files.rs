//! Takes in a file's games, whether the file is named on the command line or handed over by a browser.

use std::path::Path;

use records::{
    Record, Session,
    formats::{BadFile, Collection, Content, MAX_FILE_MIB, Remark, Wishes},
    study::{
        NodeId,
        notes::{COMMENT, LABELS},
    },
};
use rules::with_game;
use store::{Imported, Store};

use crate::{
    Visit,
    text::{Text, path_name},
};

/// Games to a transaction. Other copies can save their moves between two.
const BATCH: usize = 200;
/// Of one file's bad games, and of its doubtful ones, only the first are named.
const NAMED_FAULTS: usize = 10;
/// In bytes, as on most disks.
const LONGEST_NAME: usize = 255;

/// What a file that is handed over is called. It is never opened by that name.
pub(crate) fn bare_name(name: &str) -> &Path {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    Path::new(&name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..])
}

pub(crate) fn handed_over(name: &Path, bytes: Vec<u8>) -> Result<Collection, BadFile> {
    if bytes.len() as u64 > MAX_FILE_MIB << 20 {
        return Err(BadFile::TooLarge);
    }
    let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Collection::parse(bytes, &extension, &Wishes::default())
}

/// The game at `index` or else the first, and the sentences on what was assumed or passed over.
pub fn game_of(games: &Collection, index: Option<usize>, text: Text) -> Result<(Content, String), BadFile> {
    let (content, remarks) = games.game(index.unwrap_or(0))?;
    let several = (index.is_none() && games.count() > 1).then(|| text.several_games(games.count()));
    Ok((content, text.sentences(several.into_iter().chain(remarks.into_iter().map(|it| text.file_remark(it))))))
}

/// Adds games to the History. A bad file or game is named, and stops no other.
#[derive(Default)]
pub struct Importer {
    waiting: Vec<Record>,
    count: Imported,
    refused: usize,
    /// The store has refused, and says why by itself.
    has_failed: bool,
}

impl Importer {
    /// Returns what there is to say of the file.
    pub fn read(&mut self, path: &Path, games: Result<Collection, BadFile>, visit: &mut Visit) -> Vec<String> {
        let (text, mut faults, mut notes) = (visit.text, Vec::new(), Vec::new());
        let (mut doubts, mut doubted) = (Vec::new(), 0);
        let games = match games {
            Ok(games) => games,
            Err(why) => {
                self.refused += 1;
                return vec![text.bad_file(path, &why)];
            }
        };
        for index in 0..games.count() {
            if self.has_failed {
                break;
            }
            let number = if games.count() > 1 { format!(" #{}", index + 1) } else { String::new() };
            let name = format!("{}{number}", path.file_name().unwrap_or_default().to_string_lossy());
            match record(&games, index, name, text) {
                Ok((record, Remarks { own, shared })) => {
                    shared.into_iter().for_each(|note| notes.extend((!notes.contains(&note)).then_some(note)));
                    doubted += usize::from(!own.is_empty());
                    let is_named = !own.is_empty() && doubted <= NAMED_FAULTS;
                    doubts.extend(is_named.then(|| text.labelled(&(path_name(path) + &number), &own)));
                    self.waiting.push(record);
                }
                Err(why) => {
                    self.refused += 1;
                    faults.extend(
                        (faults.len() < NAMED_FAULTS).then(|| text.labelled(&(path_name(path) + &number), &why)),
                    );
                }
            }
            if self.waiting.len() == BATCH {
                self.finish(&mut visit.store);
            }
        }
        faults.extend(doubts);
        notes.extend((doubted > NAMED_FAULTS).then(|| text.more_doubts(doubted - NAMED_FAULTS)));
        faults.extend((!notes.is_empty()).then(|| text.labelled(&path_name(path), &text.sentences(notes))));
        faults
    }

    /// Stores the games that wait. True if every game so far is in the History.
    pub fn finish(&mut self, store: &mut Store) -> bool {
        if !self.waiting.is_empty() {
            let stored = store.import(&std::mem::take(&mut self.waiting));
            self.has_failed |= stored.is_none();
            let Imported { added, known } = stored.unwrap_or_default();
            self.count = Imported { added: self.count.added + added, known: self.count.known + known };
        }
        !self.has_failed && self.refused == 0
    }

    pub fn summary(&self, text: Text) -> String {
        text.import_summary(self.count.added, self.count.known, self.refused)
    }
}

struct Remarks {
    /// Those that are said with the game's number.
    own: String,
    /// Those that are said once for the file.
    shared: Vec<String>,
}

/// A game and the remarks on it. Another program's that has neither a title nor players is called by `name`.
fn record(games: &Collection, index: usize, name: String, text: Text) -> Result<(Record, Remarks), String> {
    let (content, remarks) = games.game(index).map_err(|why| text.file_fault(&why))?;
    let replayed = |record: Record| match content {
        Content::Record(_) => with_game!(record.kind, G => Ok(Session::<G>::from_record(&record)?.record())),
        Content::Study(_) => Ok(record),
    };
    let mut record = content.record().and_then(replayed).map_err(|why| text.file_fault(&why))?;
    if record.moves.is_empty() && record.setup.position.is_none() {
        return Err(text.nothing_to_import().into());
    }
    if matches!(content, Content::Study(_)) && record.details.players == Default::default() {
        record.details.title.get_or_insert(name);
    }
    let variations = has_more_than_a_game(&content).then(|| text.main_line_only().to_owned());
    let (own, shared): (Vec<_>, Vec<_>) = remarks.into_iter().partition(Remark::is_about_one_game);
    let [own, shared] = [own, shared].map(|remarks| remarks.into_iter().map(|remark| text.file_remark(remark)));
    Ok((record, Remarks { own: text.sentences(own), shared: shared.chain(variations).collect() }))
}

fn has_more_than_a_game(content: &Content) -> bool {
    let Content::Study(study) = content else { return false };
    study.tree.main_line(NodeId::ROOT).any(|node| {
        let notes = study.tree.notes(node);
        let is_annotated = notes.has(COMMENT) || notes.has(LABELS) || notes.marks().next().is_some();
        is_annotated || study.tree.next_sibling(node).is_some()
    })
}
