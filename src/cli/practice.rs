//! `gridcade practice`.

use super::{Done, Shell};

pub fn run(shell: &mut Shell) -> Done {
    shell.show(app::Opening::Menu)
}
