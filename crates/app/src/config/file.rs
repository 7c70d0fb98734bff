//! Loads `config.toml`, and changes one setting in it without disturbing the rest.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    Config, Mistake, Setting,
    parse::{AUTOMATIC, parse},
};
use records::{
    fields,
    formats::{BadFile, read_limited},
};
use rules::{Kind, Named, OptionMap, OptionValue, typed};
use store::files;

const FILE_NAME: &str = "config.toml";

#[derive(Debug, thiserror::Error)]
#[error("trouble with the settings: {self:?}")]
pub enum ConfigTrouble {
    Unreadable(PathBuf, BadFile),
    Mistake(PathBuf, Mistake),
    NoFolder,
    /// The file has a mistake or is not UTF-8, so rewriting it could lose something.
    LeftAlone(PathBuf),
    Unwritable(PathBuf, io::Error),
    /// All that a guest is told of any of these, since the paths are the host's.
    NotKept {
        is_disk_full: bool,
    },
}

type Witness = Arc<dyn Fn(&ConfigTrouble) + Send + Sync>;

#[derive(Clone)]
pub struct ConfigFile {
    path: Option<PathBuf>,
    /// Who hears of the troubles of a guest's file.
    host: Option<Witness>,
}

impl ConfigFile {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self { path: folder.map(|folder| folder.join(FILE_NAME)), host: None }
    }

    /// It gives away no path: only `host` hears the whole of a trouble.
    pub fn of_guest(folder: &Path, host: impl Fn(&ConfigTrouble) + Send + Sync + 'static) -> Self {
        Self { host: Some(Arc::new(host)), ..Self::in_folder(Some(folder)) }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.host.is_none())
    }

    pub fn load(&self) -> (Config, Vec<ConfigTrouble>) {
        let (config, mut troubles) = self.read_settings();
        if let Some(host) = &self.host {
            troubles.drain(..).for_each(|trouble| host(&trouble));
        }
        (config, troubles)
    }

    fn read_settings(&self) -> (Config, Vec<ConfigTrouble>) {
        let Some(path) = &self.path else { return Default::default() };
        match read(path) {
            Ok((text, _)) => {
                let (config, mistakes) = parse(&text);
                (config, mistakes.into_iter().map(|mistake| ConfigTrouble::Mistake(path.clone(), mistake)).collect())
            }
            Err(trouble) => (Config::default(), vec![trouble]),
        }
    }

    /// Reads the file afresh, so that edits by hand or by another copy are kept.
    pub fn store(&self, setting: &Setting) -> Result<(), ConfigTrouble> {
        self.write_setting(setting).map_err(|trouble| {
            let Some(host) = &self.host else { return trouble };
            host(&trouble);
            let is_disk_full =
                matches!(&trouble, ConfigTrouble::Unwritable(_, error) if files::io_says_disk_is_full(error));
            ConfigTrouble::NotKept { is_disk_full }
        })
    }

    fn write_setting(&self, setting: &Setting) -> Result<(), ConfigTrouble> {
        let path = self.path.as_ref().ok_or(ConfigTrouble::NoFolder)?;
        // A guest's folder is made and removed by the club alone.
        if self.host.is_some() && !path.parent().is_some_and(Path::exists) {
            return Err(ConfigTrouble::Unwritable(path.clone(), io::ErrorKind::NotFound.into()));
        }
        let (text, is_lossy) = read(path)?;
        let (mut config, mistakes) = parse(&text);
        let document = text.parse::<DocumentMut>().ok().filter(|_| mistakes.is_empty() && !is_lossy);
        let mut document = document.ok_or_else(|| ConfigTrouble::LeftAlone(path.clone()))?;
        config.apply(setting.clone());
        edit(&mut document, setting, &config);
        let edited = document.to_string();
        let edited = if text.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited };
        replace(path, &edited).map_err(|error| ConfigTrouble::Unwritable(path.clone(), error))
    }
}

/// The text, and whether decoding lost any of it. No file is an empty one.
fn read(path: &Path) -> Result<(String, bool), ConfigTrouble> {
    match read_limited(path) {
        Ok(bytes) => {
            let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
            Ok((text.into_owned(), is_lossy))
        }
        Err(_) if !path.exists() => Ok((String::new(), false)),
        Err(why) => Err(ConfigTrouble::Unreadable(path.to_owned(), why)),
    }
}

fn edit(document: &mut DocumentMut, setting: &Setting, config: &Config) {
    let root = document.as_table_mut();
    match setting {
        Setting::Language(language) => set(root, "language", language.map_or(AUTOMATIC, Named::name).into()),
        Setting::Theme(theme) => set(root, "theme", theme.name().into()),
        Setting::Ponder(ponder) => set(root, "ponder", (*ponder).into()),
        Setting::Coach(coach) => set(root, "coach", (*coach).into()),
        Setting::Brief(brief) => set(root, "brief", (*brief).into()),
        Setting::Motion(motion) => set(root, "motion", (*motion).into()),
        Setting::Ascii(ascii) => set(root, "ascii", (*ascii).into()),
        Setting::Layout(layout) => set(root, "layout", layout.name().into()),
        Setting::Default(kind, ..) => edit_defaults(root, *kind, &config.defaults(*kind)),
    }
}

/// Writes every default that is set, since a smaller board can change the length of line too.
fn edit_defaults(root: &mut dyn TableLike, kind: Kind, defaults: &OptionMap) {
    let name = spelling(root, kind.name());
    let Some(section) = root.entry(&name).or_insert(toml_edit::table()).as_table_like_mut() else { return };
    for field in fields(kind, &OptionMap::new(), defaults).unwrap_or_default() {
        match field.value {
            _ if !defaults.contains_key(&field.name) => {}
            OptionValue::Number(number) => set(section, field.name.name(), number.into()),
            OptionValue::Word(word) => set(section, field.name.name(), word.into()),
        }
    }
}

/// The name as the file spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|(written, _)| written)
        .find(|written| typed::normalise(written) == name)
        .unwrap_or(name)
        .to_owned()
}

fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    match table.get_mut(&spelling(table, name)).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(name, Item::Value(value))),
    }
}

/// Replaces the file in one step, through any symbolic link, and keeps its permissions.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    files::make_private_folder(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
