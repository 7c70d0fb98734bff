//! Writes a game to a file in the current folder.

use std::{
    fs::File,
    io,
    path::{self, PathBuf},
};

use super::{Route, question::Question};
use crate::context::Context;
use app::text::path_name;
use records::{
    Record,
    formats::{self, Format, Unexportable, Written},
    study::Study,
};
use rules::{Kind, Named};

/// Asks for the format where there is a choice.
pub fn export(record: Record, context: &mut Context) -> Route {
    if record.kind != Kind::Gomoku || !context.may_use_files() {
        return write(&record, Format::Json, context);
    }
    let question = Question::new(context.text.ask_format(), None);
    Route::open(('1'..).zip(Format::ALL).fold(question, |question, (digit, &format)| {
        let record = record.clone();
        question.answer(digit, format.name(), move |context| write(&record, format, context))
    }))
}

/// Only SGF holds a whole tree.
pub fn export_study(study: &Study, context: &mut Context) -> Route {
    let for_guest = context.text.export_study_over_ssh();
    write_with(study.kind, Format::Sgf, |_| formats::write_study(study, Format::Sgf), for_guest, context)
}

fn write(record: &Record, format: Format, context: &mut Context) -> Route {
    write_with(record.kind, format, |store| store.export(record, format), context.text.export_over_ssh(), context)
}

/// A guest has no files, and is told `for_guest` instead.
fn write_with(
    kind: Kind,
    format: Format,
    content: impl FnOnce(&mut store::Store) -> Result<Written, Unexportable>,
    for_guest: &str,
    context: &mut Context,
) -> Route {
    let text = context.text;
    if !context.may_use_files() {
        context.tell(for_guest);
        return Route::Stay;
    }
    let message = match content(&mut context.store).map(|file| (create(kind, format, &file.content), file.omitted)) {
        Ok((Ok(path), omitted)) => {
            text.sentences([text.exported(&path_name(&path))].into_iter().chain(text.omitted(&omitted)))
        }
        Ok((Err(error), _)) => text.cannot_write(text.current_folder(), &text.system_error(&error)),
        Err(why) => text.unexportable(why).to_owned(),
    };
    context.tell(message);
    Route::Stay
}

/// Takes the first free name, so that no file is ever overwritten.
fn create(kind: Kind, format: Format, content: &str) -> io::Result<PathBuf> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let path = path::absolute(format!("gridcade-{}-{number}.{}", kind.name(), format.name()))?;
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return formats::fill(file?, &path, content).map(|()| path),
        }
    }
}
