//! What went wrong with the store, the settings or the system.

use std::io;

use super::{Text, excerpt, path_name, printable};
use rules::Named;
use store::Trouble;

use crate::config::{ConfigTrouble, Fault, Key, Mistake};

phrases! {
    not_saving = "Not saving", "无法保存";
    nothing_saved = "Nothing is being saved.", "目前无法保存进度。";
    no_home = "There is no home folder; set GRIDCADE_HOME to a folder.", "找不到主目录，请把 GRIDCADE_HOME 设为一个文件夹。";
    newer_store(path: &str) =
        "{path} is from a newer version, and is left untouched. Update gridcade.",
        "{path} 来自更新的版本，已保持原样，请升级 gridcade。";
    busy_store = "Another program is holding the store; saving resumes when it lets go.", "存档正被别的程序占用，释放后会继续保存。";
    failed_store(path: &str, why: &str) =
        "Cannot use {path} ({why}). Check its permissions and the free space, or set GRIDCADE_HOME.",
        "无法使用 {path}（{why}）。请检查权限和磁盘空间，或设置 GRIDCADE_HOME。";
    full_disk(path: &str) = "The disk is full, so {path} cannot be written. Free some space.", "磁盘已满，无法写入 {path}。请清理出一些空间。";
    profile_nearly_full(percent: u64) =
        "Your profile is {percent}% full. Delete some games in the History, or new ones will have to wait for room.",
        "你的档案已用掉 {percent}% 的空间。请在历史记录中删除一些对局，否则存满后将无法开新局。";
    profile_is_full =
        "Your profile is full. Games in play are still saved, but a new one needs room: delete some in the History.",
        "你的档案已存满。进行中的对局仍会保存，但要开新局，请先在历史记录中删除一些对局。";
    profile_past_ceiling = "Your profile can hold no more: delete some games in the History.", "你的档案已存不下更多内容，请在历史记录中删除一些对局。";
    store_set_aside(games: usize, path: &str) =
        "The store was damaged, so a new one was started. Games rescued: {games}. The old one is kept as {path}.",
        "存档已损坏，因此新建了一份，并救回 {games} 局。原来的存档保留为 {path}。";
    saving_resumed = "Saving works again.", "现已恢复保存。";
    store_removed(path: &str) =
        "{path} was deleted, so a new store was started. The game in play is saved anew.",
        "{path} 已被删除，因此新建了一份存档，正在进行的对局会重新保存。";
    damaged_game = "A stored game is damaged and cannot be opened. It stays in the store.", "有一局存档已损坏，无法打开，它仍保留在存档中。";
    study_parted(title: &str) =
        "This study was also changed in another window. Both are kept, and this one is now listed as \"{title}\".",
        "这份研究在另一个窗口里也被修改了。两份都已保留，当前这份在列表中叫“{title}”。";
    at_line(path: &str, line: usize, what: &str) = "{path}, line {line}: {what}", "{path} 第 {line} 行：{what}";
    bad_syntax(why: &str) =
        "This is not valid TOML ({why}). The usual settings apply until it is mended.",
        "不是有效的 TOML（{why}），改正之前将使用默认设置。";
    unknown_word(found: &str, valid: &str) = "\"{found}\" is unknown. Use one of {valid}.", "不认识“{found}”，可用的有：{valid}。";
    not_a_section(name: &str) = "Write [{name}] on a line, with its settings below.", "请把 [{name}] 单独写成一行，再在下面写它的设置。";
    unknown_key(found: &str, names: &str) =
        "\"{found}\" is not a key. Use one character, ctrl- and a letter other than c, i, m and z, or one of {names}.",
        "“{found}”不是按键。请使用单个字符、ctrl- 加字母（c、i、m、z 除外），或以下名称：{names}。";
    shared_key(key: &str, one: &str, other: &str) =
        "The key {key} is bound to both {one} and {other}. Give one of them another key.",
        "按键 {key} 同时绑定了 {one} 和 {other}，请给其中一个换键。";
    config_left_alone(path: &str) =
        "Changed for now, but not saved: mend {path} first (it must be UTF-8, without mistakes).",
        "设置已临时生效但未保存：请先修正 {path}（须为 UTF-8 且没有错误）。";
    cannot_write(path: &str, why: &str) =
        "Cannot write to {path}: {why}. Check the permissions and the free space.",
        "无法写入 {path}：{why}。请检查权限和磁盘空间。";
    stream_failed(why: &str) = "Cannot read the input or write the output: {why}.", "无法读取输入或写出结果：{why}。";
}

impl Text {
    pub fn system_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => self.pick("no such file or folder", "文件或文件夹不存在").to_owned(),
            io::ErrorKind::PermissionDenied => self.pick("permission denied", "没有权限").to_owned(),
            io::ErrorKind::IsADirectory => self.pick("it is a folder", "这是一个文件夹").to_owned(),
            _ => printable(&error.to_string()),
        }
    }

    pub fn store_trouble(self, trouble: &Trouble) -> String {
        let why_unsaved = match trouble {
            Trouble::SetAside { path, games_kept } => return self.store_set_aside(*games_kept, &path_name(path)),
            Trouble::Removed(path) => return self.store_removed(&path_name(path)),
            Trouble::Resumed => return self.saving_resumed().to_owned(),
            Trouble::DamagedGame => return self.damaged_game().to_owned(),
            Trouble::StudyParted(title) => return self.study_parted(&printable(title)),
            Trouble::NearlyFull { percent } => return self.profile_nearly_full(*percent),
            Trouble::Full => return self.profile_is_full().to_owned(),
            Trouble::PastCeiling => self.profile_past_ceiling().to_owned(),
            Trouble::DiskFull(path) => self.full_disk(&path_name(path)),
            Trouble::NoFolder => self.no_home().to_owned(),
            Trouble::Newer(path) => self.newer_store(&path_name(path)),
            Trouble::Busy => self.busy_store().to_owned(),
            Trouble::Failed(path, why) => self.failed_store(&path_name(path), &printable(why)),
        };
        self.sentences([self.nothing_saved(), &why_unsaved])
    }

    pub fn config_trouble(self, trouble: &ConfigTrouble) -> String {
        match trouble {
            ConfigTrouble::Unreadable(path, why) => self.bad_file(path, why),
            ConfigTrouble::Mistake(path, Mistake { line, fault }) => {
                self.at_line(&path_name(path), *line, &self.config_fault(fault))
            }
            ConfigTrouble::NoFolder => self.sentences([self.nothing_saved(), self.no_home()]),
            ConfigTrouble::NotKept { is_disk_full } => {
                self.sentences([self.settings_not_kept(), self.club_trouble(*is_disk_full)])
            }
            ConfigTrouble::LeftAlone(path) => self.config_left_alone(&path_name(path)),
            ConfigTrouble::Unwritable(path, error) => self.cannot_write(&path_name(path), &self.system_error(error)),
        }
    }

    fn config_fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Syntax(why) => self.bad_syntax(&printable(why)),
            Fault::Unknown { found, valid } => self.unknown_word(&excerpt(found), &self.list(valid)),
            Fault::NotASection(name) => self.not_a_section(name),
            Fault::Option(kind, why) => self.bad_option(*kind, why),
            Fault::UnknownKey(found) => self.unknown_key(&excerpt(found), &self.list(Key::names())),
            Fault::SharedKey(key, one, other) => {
                self.shared_key(&printable(&key.to_string()), one.name(), other.name())
            }
        }
    }
}
