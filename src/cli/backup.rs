//! `gridcade backup`.

use app::{
    backup::{BackupFault, back_up},
    text::path_name,
};
use store::Folders;

use super::{Done, Failure, Shell, arguments::Backup, host};

pub fn run(Backup { folder }: &Backup, shell: &mut Shell) -> Done {
    let text = shell.text;
    host::data_folder(text)?;
    // Absolute, since SQLite would read a name that starts with `file:` as a URI.
    let files = back_up(&Folders::find(), &std::path::absolute(folder)?).map_err(|fault| {
        Failure::Refused(match fault {
            BackupFault::NotEmpty => text.folder_not_empty(&path_name(folder)),
            BackupFault::Failed(path, error) => text.backup_failed(&path_name(&path), &text.system_error(&error)),
        })
    })?;
    shell.say(text.backed_up(files, &path_name(folder)))
}
