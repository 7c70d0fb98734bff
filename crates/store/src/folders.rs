//! Where games and settings are kept.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// A folder is `None` when the system has no home folder.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

impl Folders {
    pub fn find() -> Self {
        if let Some(home) = std::env::var_os("GRIDCADE_HOME").filter(|home| !home.is_empty()) {
            // Absolute, since SQLite would read a relative name that starts with `file:` as a URI.
            let home = std::path::absolute(home).ok();
            return Self { data: home.clone(), config: home };
        }
        etcetera::base_strategy::choose_base_strategy().map_or_else(
            |_| Self::default(),
            |usual| Self {
                data: Some(usual.data_dir().join("gridcade")),
                config: Some(usual.config_dir().join("gridcade")),
            },
        )
    }
}
