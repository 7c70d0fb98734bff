//! The words about a club's members: invitations, a teacher's powers, challenges, and the games between members.

use coach::rating::Rating;
use rules::Kind;

use super::{Text, excerpt, grouped, printable};
use crate::{
    club::{Amendment, ClubGame, Denial, MOST_INVITED, MOST_PROFILES, MOST_TABLES, OwnTable, ProfileId, Role},
    table::{Customs, LONGEST_NAME, Listing, clean},
};

/// A rating with a greater deviation is marked as provisional.
const UNSURE: f64 = 110.0;

phrases! {
    you_are_blocked = "You have been blocked from this club. Ask a teacher.", "你已被禁止进入这个俱乐部，请联系老师。";
    you_are_muted = "A teacher has muted you, so you can neither chat nor change your name.", "你已被老师禁言，不能聊天，也不能改名。";
    chat_is_off = "A teacher has turned chat off.", "老师已关闭聊天。";
    teachers_only = "Only a teacher can do that.", "只有老师才能这样做。";
    members_only = "That needs a profile. Come with your personal code, an SSH key or a browser.", "这需要有自己的档案。请用个人口令、SSH 密钥或浏览器进入。";
    no_such_member(name: &str) = "There is no other member \"{name}\". The list of members has their names.", "没有另一位叫“{name}”的成员，请查看成员名单。";
    member_has_name(name: &str) = "The name \"{name}\" is taken. Choose another, or give that member a new code.", "“{name}”这个名字已有人使用。请换一个，或者给那位成员发新口令。";
    name_is_missing = "Give a name.", "请输入名字。";
    too_many_invited(most: usize) = "Invite {most} at most at a time.", "一次最多邀请 {most} 人。";
    club_is_full(most: &str) = "That would pass the club's limit of {most} profiles. Remove some first.", "这会超过俱乐部 {most} 个档案的上限，请先删除一些。";
    not_to_oneself = "That would shut you out. Ask another teacher or the owner.", "这样做会把你自己挡在外面，请让别的老师或管理员来操作。";
    too_many_tables(most: usize) = "You have opened {most} tables, which is the limit. Finish or withdraw one first.", "你已经开了 {most} 桌，达到了上限。请先下完或撤回一桌。";
    already_challenged = "Your last challenge to them still stands. Withdraw it in the lobby first.", "你之前向对方发出的挑战还在，请先到大厅撤回。";
    challenged(table: &str) = "You are challenged. {table}. Answer in the menu or the lobby.", "有人向你挑战。{table}。可以在菜单或大厅里答复。";
    call_off = "Call off", "取消挑战";
    choose_a_challenge = "Choose a challenge that has not been accepted.", "请先选择一个还没有被接受的挑战。";
    earlier_moves = "Earlier moves", "回看";
    called_to_table = "Your game is ready.", "你的对局已经安排好了。";
    days_a_move(days: u8) = "{days}d a move", "每步 {days} 天";
    code_is_personal = "CODE stands for a member's personal code, which gridcade profiles --invite NAME gives.", "CODE 代表成员的个人口令，可以用 gridcade profiles --invite 名字 生成。";
    invitations = "Invitations", "邀请卡";
    your_code = "Your code", "你的口令";
    in_a_browser = "In a browser", "用浏览器";
    in_a_terminal = "In a terminal", "用终端";
    keep_card = "This card opens your profile in the club, on any device. Keep it to yourself.", "凭这张卡可以在任何设备上进入你在俱乐部的档案，请不要给别人看。";
    shown_once = "A code is shown only this once. A lost one can be replaced.", "口令只显示这一次，丢失后可以更换。";
    cards_lack_address = "Once the club has run with gridcade serve, new cards have its address too, and with --web a QR code.", "用 gridcade serve 运行过俱乐部之后，新的邀请卡会带上地址；加上 --web 还会带上二维码。";
    cards_to_print = "Cards to print", "下载邀请卡";
    folder_not_empty(path: &str) = "{path} is not empty. Name a new folder for the backup.", "{path} 不是空的，请为备份另选一个新文件夹。";
    backup_failed(path: &str, why: &str) = "No backup was made, because of {path}: {why}. Check its permissions and the free space.", "备份未完成，问题出在 {path}：{why}。请检查权限和剩余空间。";
    backed_up(files: usize, path: &str) = "Files copied to {path}: {files}. To open the copy, set GRIDCADE_HOME to that folder.", "已把 {files} 个文件复制到 {path}。把 GRIDCADE_HOME 设为这个文件夹即可打开备份。";
    club_members = "Members", "成员";
    word_members = "members", "成员";
    members_meaning = "Everybody's ratings and games. Challenge one of them.", "查看大家的等级分和对局，也可以向某位成员挑战。";
    about_members = "\
Games between members are rated, for each game by itself, unless the table says otherwise or a move is taken back. A rating with a question mark rests on few games.
A teacher can also invite people, and rename, mute or block a member.", "\
成员之间的对局按游戏分别计算等级分；开桌时选了不计分，或者对局中悔过棋的除外。带问号的等级分所依据的对局还很少。
老师还可以邀请新成员，给成员改名、禁言或禁止其进入。";
    how_to_pick_member = "Type a member's name or number, or challenge one, as in challenge Ann gomoku --clock 3d.", "输入成员的名字或编号，也可以直接挑战，例如“挑战 小明 五子棋 --clock 3d”。";
    challenge_whom = "Challenge whom from this position?", "从这个局面向谁挑战？";
    challenge_of(name: &str) = "Challenge {name}", "向{name}挑战";
    names_to_invite = "Names, with commas between", "名字，用逗号隔开";
    member_is_here = "here", "在线";
    club_games = "Club games", "俱乐部对局";
    word_club_games = "games", "对局";
    club_games_meaning = "Replay and review the games between members.", "回放和复盘成员之间的对局。";
    no_club_games = "No games yet.", "还没有对局。";
    club_game_is_damaged = "That game cannot be read.", "这一局无法读取。";
    no_more_games = "There are no more games that way.", "那个方向没有更多对局了。";
    older_games = "Older games", "更早的对局";
    newer_games = "Newer games", "较新的对局";
    member_role = "Role", "身份";
    role_meaning = "A teacher looks after the members, tournaments and homework.", "老师可以管理成员、比赛和作业。";
    member_access = "Access", "进入权限";
    access_meaning = "A blocked member is disconnected and kept out. Their games stay.", "被禁止的成员会立即断开，也不能再进入，其对局仍会保留。";
    muting_meaning = "A muted member can neither chat nor change their name.", "被禁言的成员不能聊天，也不能改名。";
    club_chat_meaning = "While it is off, only teachers can say anything at a table.", "关闭后，只有老师能在桌上发言。";
    new_code = "New code", "更换口令";
    new_code_meaning = "The old code stops working, and so do the keys and browsers that have used it.", "旧口令随即失效，用它关联过的密钥和浏览器也一并失效。";
    ask_new_code(name: &str) = "Give {name} a new code?", "要给{name}更换口令吗？";
    is_renamed(name: &str, new: &str) = "{name} is now called {new}.", "{name}已改名为{new}。";
    rated_option = "Rated", "计算等级分";
    rated_meaning = "Whether the result changes both players' club ratings.", "对局结果是否计入双方在俱乐部的等级分。";
    days_meaning = "A correspondence game: each move may take so many days, and nobody needs to stay at the table.", "通信对局：每一步都可以考虑这么多天，双方不必留在桌上。";
    any_clock = "Minutes+seconds, such as 7+2", "分钟+秒，例如 7+2";
    or_days(most: u8) = "In a club, Gomoku and tic-tac-toe also take days for each move, from 1d to {most}d.", "在俱乐部里，五子棋和井字棋还可以按每步天数计时，从 1d 到 {most}d。";
    own_game_is_running = "You are playing this position against a person, so the computer keeps out of it until the end.", "你正在和别人下这个局面，对局结束之前电脑不会给出意见。";
    rated_game = "rated", "计分";
}

impl Text {
    pub fn denial(self, why: &Denial) -> String {
        let words = match why {
            Denial::Game(why) => return self.refusal(why),
            Denial::NoSuchMember(name) => return self.no_such_member(&excerpt(name)),
            Denial::NameTaken(name) => return self.member_has_name(&excerpt(name)),
            Denial::TooManyInvited => return self.too_many_invited(MOST_INVITED),
            Denial::ClubIsFull => return self.club_is_full(&grouped(MOST_PROFILES.into())),
            Denial::TooManyTables => return self.too_many_tables(MOST_TABLES),
            Denial::Ledger(fault) => self.ledger_fault_for_guest(fault),
            Denial::NotATeacher => self.teachers_only(),
            Denial::NotAMember => self.members_only(),
            Denial::NoName => self.name_is_missing(),
            Denial::Oneself => self.not_to_oneself(),
            Denial::AlreadyChallenged => self.already_challenged(),
            Denial::Muted => self.you_are_muted(),
            Denial::ChatIsOff => self.chat_is_off(),
        };
        words.to_owned()
    }

    pub fn role_name(self, role: Role) -> &'static str {
        match role {
            Role::Member => self.pick("member", "成员"),
            Role::Teacher => self.pick("teacher", "老师"),
        }
    }

    pub fn blocking(self, is_blocked: bool) -> &'static str {
        if is_blocked { self.pick("blocked", "禁止进入") } else { self.pick("admitted", "允许进入") }
    }

    pub fn muting(self, is_muted: bool) -> &'static str {
        if is_muted { self.pick("muted", "禁言") } else { self.pick("allowed", "允许发言") }
    }

    /// What sets a member apart, if anything does.
    pub fn marks_of_member(self, role: Role, is_blocked: bool, is_muted: bool) -> String {
        let marks = [
            (role == Role::Teacher, self.role_name(role)),
            (is_blocked, self.blocking(true)),
            (is_muted, self.muting(true)),
        ];
        self.clauses(marks.into_iter().filter(|&(is_so, _)| is_so).map(|(_, mark)| mark))
    }

    pub fn amended(self, name: &str, amendment: &Amendment) -> String {
        let (label, value) = match *amendment {
            Amendment::Name(ref new) => {
                return self.is_renamed(&printable(name), &printable(&clean(new, LONGEST_NAME)));
            }
            Amendment::Role(role) => (self.member_role(), self.role_name(role)),
            Amendment::Blocked(is_blocked) => (self.member_access(), self.blocking(is_blocked)),
            Amendment::Muted(is_muted) => (self.chat(), self.muting(is_muted)),
        };
        self.clauses([printable(name), self.labelled(label, value)])
    }

    pub fn club_rating(self, kind: Kind, rating: Rating) -> String {
        format!("{} {:.0}{}", self.game(kind), rating.value(), if rating.deviation() > UNSURE { "?" } else { "" })
    }

    /// As the member `own` sees it.
    pub fn club_result(self, game: &ClubGame, own: Option<ProfileId>) -> String {
        match game.winner {
            None => self.pick("A draw.", "平局。").to_owned(),
            Some(winner) if own.is_some() && game.players[winner] == own => {
                self.pick("You won.", "你赢了。").to_owned()
            }
            Some(winner) => self.side_wins(&printable(&game.names[winner])),
        }
    }

    pub fn customs(self, Customs { days, is_rated, .. }: Customs) -> String {
        self.clauses([
            days.map(|days| self.days_a_move(days)).unwrap_or_default().as_str(),
            if is_rated { self.rated_game() } else { "" },
        ])
    }

    /// What a table of one's own waits for, and who is across it.
    pub fn own_table(self, table: &OwnTable) -> String {
        let company = &table.listing.company;
        match company.has_free_chair() {
            true => self.awaited_at(table).to_owned(),
            false => self.labelled(self.awaited_at(table), &self.sitter(company, company.seat_of(table.chair).other())),
        }
    }

    pub fn terms_of(self, Listing { kind, variant, customs, .. }: &Listing) -> String {
        self.clauses([self.game(*kind), &self.variant_for_two(*kind, variant), &self.customs(*customs)])
    }

    fn awaited_at(self, table: &OwnTable) -> &'static str {
        match table.listing.to_move {
            _ if table.is_challenge() => self.pick("Accept", "应战"),
            _ if table.is_own_turn() => self.pick("Your turn", "轮到你"),
            Some(_) => self.pick("Their turn", "轮到对方"),
            None if table.may_be_withdrawn() => self.pick("No answer yet", "尚无人应战"),
            None => self.pick("Play", "入座"),
        }
    }
}
