//! `gridcade import`.

use app::files::Importer;
use records::formats::{Collection, Wishes};

use super::{Done, Failure, Shell, arguments::Import, values, warn};

pub fn run(flags: &Import, shell: &mut Shell) -> Done {
    let (text, mut importer) = (shell.text, Importer::default());
    let wishes = Wishes { options: flags.wished(), encoding: values::encoding(text, flags.encoding.as_deref())? };
    shell.store.be_patient();
    for path in &flags.files {
        importer.read(path, Collection::open(path, &wishes), shell).iter().for_each(|note| warn(note));
    }
    let is_whole = importer.finish(&mut shell.store);
    shell.say(importer.summary(text))?;
    if is_whole { Ok(()) } else { Err(Failure::Told) }
}
