//! The words of hosting and of the club: its lobby, its refusals, and what its owner reads.

use super::{Text, excerpt, grouped, printable};
use crate::{
    club::{Leaderboard, LedgerFault, MOST_PROFILES, Member, Venue},
    guest::{BadKeys, Farewell, Rejection, limits},
    table::{Chair, Listing},
};
use store::Trouble;

phrases! {
    lobby = "Lobby", "大厅";
    open_a_table = "Open a table", "开一桌";
    which_game = "Game", "游戏";
    leaderboards = "Leaderboards", "排行榜";
    join = "Join", "加入";
    watch = "Watch", "观战";
    here_now(count: usize, names: &str) = "Here now ({count}): {names}", "在线（{count} 人）：{names}";
    no_tables = "No tables yet. Open one, and others can join you.", "还没有人开桌。开一桌，别人就能加入。";
    table_is_gone = "That table has closed.", "那一桌已经散了。";
    no_scores = "No scores yet. Finish a game of 2048 or Snake without help.", "还没有成绩。不用辅助玩完一局 2048 或贪吃蛇即可上榜。";
    lobby_commands =
        "Type a table's number to join or watch it, or open one, as in open gomoku --clock 5+3.",
        "输入桌号即可加入或观战，也可以自己开一桌，例如“开桌 五子棋 --clock 5+3”。";
    only_the_host_invites = "Only the host can open a table here.", "这里只有房主可以开桌。";
    hosting_starts_a_server = "Your friend joins by a link or one ssh command, and installs nothing.", "朋友打开链接或输入一条 ssh 命令即可加入，不用安装任何东西。";
    nothing_is_kept =
        "You came without an SSH key, so nothing is kept when you leave. ssh-keygen makes one.",
        "你没有使用 SSH 密钥，离开后不会保留任何内容。可以用 ssh-keygen 生成一个。";
    way_back(code: &str) =
        "If you drop out of a game with somebody, connect with {code} before the @ to get your seat back.",
        "与人对局时如果断线，把 @ 前面的部分换成 {code} 重新连接，即可回到座位。";
    guest_commands =
        "Only these are offered here: no command, 2048, snake, tictactoe or gomoku with its options, campaign, and export [--format F].",
        "这里只接受：不带命令；2048、snake、tictactoe 或 gomoku 及其选项；campaign；export [--format 格式]。";
    friend_commands =
        "Only these are offered here: no command, to join the table, and export [--format F].",
        "这里只接受：不带命令（加入对局）；export [--format 格式]。";
    command_too_long(bytes: usize) = "The command is over the limit of {bytes} bytes.", "命令超过了 {bytes} 字节的上限。";
    nothing_to_export = "You have no game here yet. Play one first, with the same SSH key.", "你在这里还没有对局。请先用同一个 SSH 密钥玩一局。";
    export_when_over = "This game is given out only when it is over, since its record tells what is to come.", "这一局的记录能推算出之后的方块或食物，结束之后才能导出。";
    window_too_large(columns: u16, rows: u16) = "Only {columns}x{rows} of this window is used.", "只会使用窗口中 {columns}x{rows} 的范围。";
    club_unavailable = "The club cannot reach its files just now. Tell its owner.", "俱乐部暂时无法读写文件，请告知管理员。";
    club_disk_is_full = "The club's disk is full. Tell its owner.", "俱乐部的磁盘已满，请告知管理员。";
    moves_not_saved = "Your latest moves could not be saved.", "最近的几步未能保存。";
    settings_not_kept = "The setting is changed for now, but could not be saved.", "设置已临时生效，但无法保存。";
    guests_type = "Guests type:", "客人输入：";
    host_key = "Host key", "主机密钥";
    serve_needs_access = "Say who gets in, with one of --invited, --code CODE, --keys FILE and --open.", "请用 --invited、--code、--keys 或 --open 之一指定谁可以进入。";
    a_code(longest: usize) = "up to {longest} letters, digits, and - _ . after the first", "最多 {longest} 个字母、数字或 - _ .（不能以 - 开头）";
    short_code(shortest: usize) =
        "That code is easy to guess. Use {shortest} characters or more, or listen on 127.0.0.1 only.",
        "这个口令太容易猜到。请至少使用 {shortest} 个字符，或者只在 127.0.0.1 上监听。";
    code_stands_for = "CODE stands for the code that you gave.", "CODE 代表你设定的口令。";
    keys_admitted = "Keys admitted", "允许进入的密钥数";
    an_address = "an address and a port, such as 0.0.0.0:2222 or [::]:2222", "地址和端口，例如 0.0.0.0:2222 或 [::]:2222";
    cannot_listen(address: &str, why: &str) =
        "Cannot listen on {address}: {why}. Choose another with --listen ADDRESS:PORT.",
        "无法在 {address} 上监听：{why}。请用 --listen 地址:端口 另选一个。";
    bad_host_key(path: &str, why: &str) =
        "Cannot use the host key {path}: {why}. Check its permissions, or remove it to get a new one.",
        "无法使用主机密钥 {path}：{why}。请检查权限，或删除它以生成新的。";
    host_plays_people = "host is for two people. Leave out --opponent and --level.", "host 用于两人对战，请去掉 --opponent 和 --level。";
    club_in_use(path: &str) = "Another gridcade serve is using {path}. Stop it, or give this one another GRIDCADE_HOME.", "另一个 gridcade serve 正在使用 {path}。请先停止它，或为这一个设置别的 GRIDCADE_HOME。";
    no_profiles = "No profiles yet. Invite people with --invite NAME, or let guests come with an SSH key or a browser.", "还没有档案。可以用 --invite 名字 邀请成员；带 SSH 密钥或用浏览器进入的客人也会自动获得档案。";
    no_such_profile(id: &str) = "There is no profile {id}. gridcade profiles lists their numbers and keys.", "没有档案 {id}。可以用 gridcade profiles 查看编号和密钥。";
    profile_removed(id: i64) = "Removed profile {id}, with its games and scores.", "已删除档案 {id} 及其对局和成绩。";
    ledger_set_aside(path: &str) = "The club's ledger was damaged, and has been made again. The old one is kept as {path}.", "俱乐部的名册已损坏，现已重建。原来的文件保留为 {path}。";
    profiles_restored(count: usize) = "Profiles put back into the club's ledger from their folders: {count}.", "已根据各自的文件夹，把 {count} 个档案恢复到名册中。";
    profiles_ownerless(ids: &str) = "Nothing tells whose these profiles are, so nobody is given them: {ids}.", "无法确定以下档案属于谁，因此不会交给任何人：{ids}。";
    not_a_key(line: usize) = "Line {line} is not a public key. Put one on each line, as in authorized_keys.", "第 {line} 行不是公钥。请像 authorized_keys 那样每行写一个。";
    several_keys(line: usize) = "Line {line} has more than one key. Put each on a line of its own.", "第 {line} 行有不止一个公钥，请每行只写一个。";
    kind_of_key(line: usize, kind: &str) = "Line {line} has a key of the kind {kind}, which is not supported. Use an Ed25519, ECDSA or RSA key.", "第 {line} 行的密钥类型 {kind} 不受支持，请改用 Ed25519、ECDSA 或 RSA 密钥。";
    key_option(line: usize, name: &str) = "Line {line} has the option \"{name}\", which is not honoured here. Remove the option, or the line.", "第 {line} 行的选项“{name}”在这里无法生效，请删除该选项或整行。";
    no_keys = "It has no key, so nobody could get in.", "其中没有公钥，没有人能够进入。";
    profiles_full(most: &str) = "The club has its limit of {most} profiles, so nothing is kept when you leave.", "俱乐部的档案数已达 {most} 个的上限，离开后不会保留任何内容。";
    idle_for(minutes: u64) = "Disconnected after {minutes} minutes without a key.", "已有 {minutes} 分钟没有按键，连接已断开。";
    flooded(kib: u32) = "Disconnected: input came faster than {kib} KiB a second.", "输入速度超过每秒 {kib} KiB，连接已断开。";
}

impl Text {
    pub fn rejection(self, why: Rejection) -> &'static str {
        match why {
            Rejection::WrongCode => self.pick(
                "Wrong code. It is the part before the @; ask your host for it.",
                "口令不对。口令是 @ 前面的部分，请向房主确认。",
            ),
            Rejection::UnknownKey => self.pick("That key is not on the club's list.", "这个密钥不在俱乐部的名单上。"),
            Rejection::Blocked => self.you_are_blocked(),
            Rejection::TooManyWrongCodes => {
                self.pick("Too many wrong codes. Try again in a minute.", "口令错误次数过多，请一分钟后再试。")
            }
            Rejection::TooManyLogins => {
                self.pick("Too many logins at once. Try again in a moment.", "同时登录的人太多，请稍后再试。")
            }
            Rejection::SlowLogin => {
                self.pick("No game was asked for within a minute. Connect again.", "一分钟内没有完成登录，请重新连接。")
            }
            Rejection::NoCode => self.pick(
                "Open the whole link that your host gave you. It ends in a code.",
                "请打开房主给你的完整链接，末尾带有口令。",
            ),
            Rejection::PlainHttp => self.pick(
                "This page is not encrypted, so it is served only on the host's own network or VPN. To reach further, \
                 the host runs gridcade serve with --tls-cert and --tls-key, or behind a proxy with --url https://..",
                "此页面未加密，只对房主所在的局域网或 VPN 开放。要从别处访问，房主需要在运行 gridcade serve 时\
                 加上 --tls-cert 和 --tls-key，或使用反向代理并加上 --url https://..",
            ),
            Rejection::ForeignHost => self.pick(
                "This server does not go by that name. Use the address that it printed. A club's owner can give the name with --url.",
                "服务器不使用这个域名。请使用它显示的地址；俱乐部管理员可以用 --url 指定域名。",
            ),
            Rejection::ForeignOrigin => {
                self.pick("Another site asked for this page. Open the link itself.", "请求来自其他网站，请直接打开链接。")
            }
            Rejection::Full => self.pick("Every place is taken. Try again later.", "人数已满，请稍后再试。"),
            Rejection::SecondChannel => self.pick(
                "One game to a connection. Connect again, without sharing.",
                "每个连接只能进行一个会话，请另建连接。",
            ),
            Rejection::NotAGame => self.pick(
                "Only games are offered here: no files and no forwarding.",
                "这里只提供游戏，不支持文件传输和转发。",
            ),
        }
    }

    pub fn farewell(self, why: Farewell) -> String {
        let words = match why {
            Farewell::Idle => return self.idle_for(limits::IDLE.as_secs() / 60),
            Farewell::Flood => return self.flooded(limits::INPUT_RATE >> 10),
            Farewell::Dropped => self.pick("The connection was lost.", "连接已断开。"),
            Farewell::Closing => self.pick("The host has closed.", "主机已关闭。"),
            Farewell::Replaced => {
                self.pick("You have come in again elsewhere, and play on there.", "你已在别处登录，游戏将在那里继续。")
            }
            Farewell::Removed => self.pick("The owner has removed this profile.", "管理员已删除这个档案。"),
            Farewell::Blocked => self.you_are_blocked(),
            Farewell::CodeReplaced => self.pick(
                "Your code has been replaced. Come back with the new one.",
                "你的口令已更换，请用新口令重新进入。",
            ),
            Farewell::Unlisted => {
                self.pick("Your key has been taken off the club's list.", "你的密钥已从俱乐部的名单中移除。")
            }
            Farewell::Crashed => {
                self.pick("Something went wrong on your screen. Connect again.", "你的界面出了问题。请重新连接。")
            }
        };
        words.to_owned()
    }

    pub fn bad_keys(self, why: &BadKeys) -> String {
        match why {
            BadKeys::NotAKey(line) => self.not_a_key(*line),
            BadKeys::SeveralKeys(line) => self.several_keys(*line),
            BadKeys::KindOfKey(line, kind) => self.kind_of_key(*line, &excerpt(kind)),
            BadKeys::Option(line, name) => self.key_option(*line, &excerpt(name)),
            BadKeys::Empty => self.no_keys().to_owned(),
        }
    }

    /// Why a guest has no profile, and how they get back to a seat. `None` for one who has a profile.
    pub fn passing_visit(self, member: &Member) -> Option<String> {
        member.profile().is_none().then(|| match member.seat_code() {
            _ if member.is_past_last_profile() => self.profiles_full(&grouped(MOST_PROFILES.into())),
            Some(code) => self.sentences([self.nothing_is_kept(), &self.way_back(code.reveal())]),
            None => self.nothing_is_kept().to_owned(),
        })
    }

    /// What a guest is told when the club's files fail. The details are for the owner's log.
    pub(super) fn club_trouble(self, is_disk_full: bool) -> &'static str {
        if is_disk_full { self.club_disk_is_full() } else { self.club_unavailable() }
    }

    pub fn ledger_fault_for_guest(self, fault: &LedgerFault) -> &'static str {
        self.club_trouble(matches!(fault, LedgerFault::DiskFull))
    }

    /// A guest is told no path, and nothing at all where nothing was to be stored.
    pub fn store_trouble_at(self, venue: &Venue, trouble: &Trouble) -> Option<String> {
        let unsaved = |is_disk_full| self.sentences([self.nothing_saved(), self.club_trouble(is_disk_full)]);
        let words = |english, chinese| self.pick(english, chinese).to_owned();
        Some(match (venue, trouble) {
            (Venue::Visit, _) => return None,
            (Venue::Home, _)
            | (_, Trouble::DamagedGame | Trouble::StudyParted(_) | Trouble::Busy | Trouble::Resumed)
            | (_, Trouble::NearlyFull { .. } | Trouble::Full | Trouble::PastCeiling) => self.store_trouble(trouble),
            (Venue::Club(_), Trouble::SetAside { .. }) => {
                words("Your saves were damaged. What could be read is kept.", "你的存档已损坏，能读取的部分已保留。")
            }
            (Venue::Club(_), Trouble::Removed(_)) => {
                words("Your saves have been deleted on the host.", "你的存档已在主机上被删除。")
            }
            (Venue::Club(_), Trouble::DiskFull(_)) => unsaved(true),
            (Venue::Club(_), Trouble::NoFolder | Trouble::Newer(_) | Trouble::Failed(..)) => unsaved(false),
        })
    }

    /// Who is at a table, and what they play.
    pub fn listing(self, listing: &Listing) -> String {
        let [owner, visitor] = [Chair::Owner, Chair::Visitor].map(|chair| self.in_chair(&listing.company, chair));
        let people = if listing.company.has_free_chair() { owner } else { self.versus(&owner, &visitor) };
        self.labelled(&people, &self.terms_of(listing))
    }

    pub fn who_is_here(self, names: &[String]) -> String {
        self.here_now(names.len(), &self.list(names.iter().map(|name| printable(name))))
    }

    pub fn leaderboard(self, board: &Leaderboard) -> String {
        let which = board.day.map_or_else(
            || self.variant(board.kind, &board.variant),
            |day| self.clauses([&self.daily_of(day), self.gait(&board.variant)]),
        );
        self.labelled(self.game(board.kind), &which)
    }
}
