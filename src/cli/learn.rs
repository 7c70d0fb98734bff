//! `gridcade learn`.

use super::{Done, Shell};

pub fn run(_: &super::arguments::Learn, shell: &mut Shell) -> Done {
    shell.show(app::Opening::Menu)
}
