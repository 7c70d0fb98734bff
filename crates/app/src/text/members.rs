//! The words about a club's members: invitations, a teacher's powers, challenges, and the games between members.

use super::{Text, excerpt, grouped};
use crate::{
    club::{Denial, MOST_INVITED, MOST_PROFILES, MOST_TABLES, OwnTable},
    table::Customs,
};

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

    pub fn customs(self, Customs { days, is_rated, .. }: Customs) -> String {
        self.clauses([&days.map(|days| self.days_a_move(days)).unwrap_or_default(), if is_rated { self.rated_game() } else { "" }])
    }

    /// What a table of one's own waits for.
    pub fn awaited_at(self, table: &OwnTable) -> &'static str {
        match table.listing.to_move {
            _ if table.is_challenge() => self.pick("Accept", "应战"),
            _ if table.is_own_turn() => self.pick("Your turn", "轮到你"),
            Some(_) => self.pick("Their turn", "轮到对方"),
            None if table.may_be_withdrawn() => self.pick("No answer yet", "尚无人应战"),
            None => self.pick("Play", "入座"),
        }
    }
}
