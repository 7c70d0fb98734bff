//! `gridcade import`.

use std::path::Path;

use super::{Done, Failure, Shell, arguments::Import, values, warn};
use app::text::path_name;
use records::{
    Record, Session,
    formats::{BadFile, Collection, Content, Wishes},
    study::{
        NodeId,
        notes::{COMMENT, LABELS},
    },
};
use rules::with_game;
use store::Imported;

/// Games to a transaction. Other copies can save their moves between two.
const BATCH: usize = 200;
/// Of one file's bad games, only the first are named.
const NAMED_FAULTS: usize = 10;

#[derive(Default)]
struct Importer {
    waiting: Vec<Record>,
    count: Imported,
    refused: usize,
}

pub fn run(flags: &Import, shell: &mut Shell) -> Done {
    let (text, mut importer) = (shell.text, Importer::default());
    let wishes = Wishes { options: flags.wished(), encoding: values::encoding(text, flags.encoding.as_deref())? };
    shell.store.be_patient();
    let stored = flags
        .files
        .iter()
        .try_for_each(|path| importer.read(path, &wishes, shell))
        .and_then(|()| importer.store(shell));
    let Importer { count: Imported { added, known }, refused, .. } = importer;
    shell.say(text.import_summary(added, known, refused))?;
    stored.and(if refused == 0 { Ok(()) } else { Err(Failure::Told) })
}

impl Importer {
    /// A bad file or game is reported, and stops no other.
    fn read(&mut self, path: &Path, wishes: &Wishes, shell: &mut Shell) -> Done {
        let text = shell.text;
        let games = match Collection::open(path, wishes) {
            Ok(games) => games,
            Err(why) => {
                self.refused += 1;
                warn(&text.bad_file(path, &why));
                return Ok(());
            }
        };
        let (mut notes, refused_before) = (Vec::new(), self.refused);
        for index in 0..games.count() {
            let number = if games.count() > 1 { format!(" #{}", index + 1) } else { String::new() };
            let name = format!("{}{number}", path.file_name().unwrap_or_default().to_string_lossy());
            let game = games.game(index).and_then(|(content, remarks)| Ok((record(&content, name)?, content, remarks)));
            let game = game.map_err(|why| text.file_fault(&why)).and_then(|game| {
                let is_blank = game.0.moves.is_empty() && game.0.setup.position.is_none();
                if is_blank { Err(text.nothing_to_import().to_owned()) } else { Ok(game) }
            });
            match game {
                Ok((record, content, remarks)) => {
                    let variations = has_more_than_a_game(&content).then(|| text.main_line_only().to_owned());
                    for note in remarks.into_iter().map(|remark| text.file_remark(remark)).chain(variations) {
                        notes.extend((!notes.contains(&note)).then_some(note));
                    }
                    self.waiting.push(record);
                }
                Err(why) => {
                    self.refused += 1;
                    if self.refused - refused_before <= NAMED_FAULTS {
                        warn(&text.labelled(&(path_name(path) + &number), &why));
                    }
                }
            }
            if self.waiting.len() == BATCH {
                self.store(shell)?;
            }
        }
        if !notes.is_empty() {
            warn(&text.labelled(&path_name(path), &text.sentences(notes)));
        }
        Ok(())
    }

    fn store(&mut self, shell: &mut Shell) -> Done {
        if !self.waiting.is_empty() {
            let Imported { added, known } =
                shell.store.import(&std::mem::take(&mut self.waiting)).ok_or(Failure::Told)?;
            self.count = Imported { added: self.count.added + added, known: self.count.known + known };
        }
        Ok(())
    }
}

/// Another program's game that has neither a title nor players is called by its file's `name`.
fn record(content: &Content, name: String) -> Result<Record, BadFile> {
    let mut record = content.record()?;
    match content {
        Content::Record(_) => with_game!(record.kind, G => record = Session::<G>::from_record(&record)?.record()),
        Content::Study(_) if record.details.players == Default::default() => {
            record.details.title = record.details.title.or(Some(name))
        }
        Content::Study(_) => {}
    }
    Ok(record)
}

fn has_more_than_a_game(content: &Content) -> bool {
    let Content::Study(study) = content else { return false };
    study.tree.main_line(NodeId::ROOT).any(|node| {
        let notes = study.tree.notes(node);
        let is_annotated = notes.has(COMMENT) || notes.has(LABELS) || notes.marks().next().is_some();
        is_annotated || study.tree.next_sibling(node).is_some()
    })
}
