//! The words at a table: offers, clocks, and how a game between people ended.

use std::time::Duration;

use super::{Text, printable};
use crate::table::{Chair, Company, News, Offer, Place, Presence, Refusal, Remark, Speaker};
use players::Coached;
use records::{Cause, Session};
use rules::{Game, Kind, OptionMap, OptionName, Seat, Seating, stones::Stone};

phrases! {
    play_a_friend = "Play a friend", "和朋友对战";
    chat = "Chat", "聊天";
    say = "Say", "说";
    your_name = "Your name", "你的名字";
    agree_a_draw = "Agree a draw", "议和";
    take_back = "Take back", "悔棋";
    rematch = "Rematch", "再来一局";
    accept = "Accept", "同意";
    decline = "Decline", "拒绝";
    claim = "Claim the win", "判对方负";
    leave = "Leave", "离开";
    copied = "Sent to the clipboard, if the terminal or browser allows that.", "已发送到剪贴板（需要终端或浏览器支持）。";
    clock = "Clock", "计时";
    match_score = "Match", "总比分";
    watchers = "Watching", "观战";
    ask_resign = "Resign this game?", "要认输吗？";
    ask_draw = "Do you both agree to a draw?", "双方都同意和棋吗？";
    ask_leave = "Leave the table?", "要离开这一桌吗？";
    leaving_resigns = "That resigns the game.", "离开即认输。";
    seat_will_wait = "Your seat waits: the same command takes it back.", "座位会为你保留，用同一条命令即可回来。";
    hosting_will_end = "Everybody is disconnected. Hosting the same game again continues it.", "所有人都会断开连接。下次再开同样的一桌，可以接着玩。";
    friend_types = "Your friend types:", "请朋友输入：";
    other_addresses = "If that does not reach you:", "如果连不上，可以改用：";
    host_key_is = "Their ssh asks once whether to trust this key:", "对方的 ssh 第一次会询问是否信任这个密钥：";
    later_ones_watch = "The first to come plays, and later ones watch.", "第一个进来的人对战，之后的人观战。";
    waiting_for_opponent = "Waiting for an opponent...", "正在等待对手...";
    you_watch = "You are watching.", "你正在观战。";
    your_turn = "Your turn.", "轮到你了。";
    waiting_for(name: &str) = "Waiting for {name}...", "等待{name}...";
    race_to(tile: u64) = "race to {tile}", "抢先合成 {tile}";
    race_for_score = "race for score", "比拼得分";
    race_begins = "The race starts with the first move.", "任意一方走出第一步，比赛即开始。";
    out_of_moves = "No moves left. Your score stands until the race ends.", "你已无路可走，得分保留到比赛结束。";
    is_away(name: &str) = "{name} has lost the connection. The seat waits.", "{name}已断线，座位为其保留。";
    may_claim(name: &str) = "{name} has been away for two minutes. You may claim the win.", "{name}已离开两分钟，你可以判对方负。";
    was_removed(name: &str) = "{name} has been removed from the club, and will not be back.", "{name}已被移出俱乐部，不会再回来了。";
    clocks_stand(name: &str) = "The club was stopped. The clocks wait for {name}, for five minutes at most.", "俱乐部刚才中断过。计时暂停，最多等待{name}五分钟。";
    seat_is_free = "A seat is free.", "有一个空座位。";
    ask_to_sit = "Take the free seat?", "要坐到空座位上吗？";
    take_seat = "Take the seat", "入座";
    has_left(name: &str) = "{name} has left.", "{name}已离开。";
    has_come(name: &str) = "{name} is here.", "{name}来了。";
    comes_back_with(command: &str) = "The way back: {command}", "回来的命令：{command}";
    played_by(name: &str, played: &str) = "{name} played {played}.", "{name}下在 {played}。";
    was_taken_back = "The move was taken back.", "已悔棋。";
    rematch_begins = "A new game, with the sides swapped.", "新的一局开始，双方交换先后手。";
    offers_draw(name: &str) = "{name} offers a draw.", "{name}提议和棋。";
    asks_take_back(name: &str) = "{name} asks to take back a move.", "{name}请求悔棋。";
    offers_rematch(name: &str) = "{name} offers a rematch.", "{name}想再来一局。";
    offer_sent(name: &str) = "Asked. Waiting for {name} to answer...", "已发出请求，等待{name}答复...";
    declines(name: &str) = "{name} declines.", "{name}拒绝了。";
    resigned_by(name: &str) = "{name} resigned.", "{name}认输。";
    flag_of(name: &str) = "{name} ran out of time.", "{name}超时。";
    abandoned_by(name: &str) = "{name} left the game.", "{name}中途离开。";
    answer_yes_or_no = "Type yes or no.", "请输入“是”或“否”。";
    type_claim = "Type claim.", "请输入“判负”。";
    after_table_game = "Type rematch, review or quit.", "请输入“再来一局”“复盘”或“退出”。";
    table_help = "\
There are no hints between people. A draw, a take-back and a rematch need the other's consent, and moving on declines. A rematch swaps the sides. The clocks run from the first move.
If a connection drops, the seat waits and the clock runs on. Without a clock, the win may be claimed after two minutes.", "\
人与人对战时没有提示。和棋、悔棋和再来一局都需要对方同意，继续落子即视为拒绝。再来一局时交换先后手。计时从第一步开始。
断线后座位会保留，计时照常进行。不计时的对局中，对方离开两分钟后可以判其负。";
}

/// Whole seconds, rounded up so that 0:00 is a fallen flag.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    // No clock but a correspondence game's has so long.
    match seconds.div_ceil(60 * 60) {
        hours @ 24.. => format!("{}d {}h", hours / 24, hours % 24),
        6.. => format!("{}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn half_points(halves: u32) -> String {
    (f64::from(halves) / 2.0).to_string()
}

impl Text {
    pub fn game_for_two(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Twenty48 => self.pick(
                "A race from the same tiles, with the other's board in view.",
                "从相同的方块开始竞速，可以看到对方的棋盘。",
            ),
            Kind::Duel => self.pick("A duel on one field, best of five.", "同场对决，五局三胜。"),
            _ => self.blurb(kind),
        }
    }

    /// The options, without saying that two people play.
    pub fn variant_for_two(self, kind: Kind, variant: &OptionMap) -> String {
        let mut variant = variant.clone();
        variant.remove(&OptionName::Opponent);
        self.variant(kind, &variant)
    }

    /// Who has a seat at a table with one console.
    pub fn role(self, seating: Seating, seat: Seat) -> &'static str {
        match seating {
            Seating::AgainstComputer { person, .. } if seat == person => self.you(),
            Seating::AgainstComputer { .. } => self.computer(),
            _ => "",
        }
    }

    pub fn in_chair(self, company: &Company, chair: Chair) -> String {
        let [english, chinese] = chair.titles();
        printable(company.in_chair(chair).name.as_deref().unwrap_or(self.pick(english, chinese)))
    }

    pub fn sitter(self, company: &Company, seat: Seat) -> String {
        self.in_chair(company, company.chair_of(seat))
    }

    /// The running score, in the order in which the players are listed, once a game has been finished.
    pub fn running_score<G: Coached>(self, company: &Company, game: &G, shown: Seat) -> Option<String> {
        let first = if G::HAS_SIDES { game.holder_of(Stone::X) } else { shown };
        let [left, right] = [first, first.other()].map(|seat| company.sitter(seat).half_points);
        (left + right > 0).then(|| format!("{} - {}", half_points(left), half_points(right)))
    }

    pub fn remark(self, company: &Company, remark: &Remark) -> String {
        let speaker = match &remark.speaker {
            Speaker::Sitter(chair) => self.in_chair(company, *chair),
            // In brackets, so that no watcher passes for a player.
            Speaker::Watcher(name) => {
                format!("({})", printable(name.as_deref().unwrap_or(self.pick("watcher", "观众"))))
            }
        };
        self.labelled(&speaker, &printable(&remark.words))
    }

    /// An offer, as the person in `own` seat sees it.
    pub fn offer(self, company: &Company, (by, offer): (Seat, Offer), own: Option<Seat>) -> String {
        let name = &self.sitter(company, by);
        match offer {
            _ if own == Some(by) => self.offer_sent(&self.sitter(company, by.other())),
            Offer::Draw => self.offers_draw(name),
            Offer::TakeBack => self.asks_take_back(name),
            Offer::Rematch => self.offers_rematch(name),
        }
    }

    /// What is worth a sentence of something that has just happened.
    pub fn news<M>(self, company: &Company, news: News<M>, own: Option<Seat>) -> Option<String> {
        let other = |seat| (Some(seat) != own).then(|| self.sitter(company, seat));
        match news {
            News::Declined(seat, _) => Some(self.declines(&other(seat)?)),
            News::Arrived(seat) => Some(self.has_come(&other(seat)?)),
            News::Rewound => Some(self.was_taken_back().to_owned()),
            News::Rematched => Some(self.rematch_begins().to_owned()),
            News::Moved(..) | News::Altered | News::Ended | News::Offered(..) | News::Left(_) => None,
        }
    }

    /// Who is missing from the table, if anybody is.
    pub fn absence<G: Game>(self, place: &Place<G>) -> Option<String> {
        if place.may_sit() {
            return Some(self.seat_is_free().to_owned());
        }
        let company = place.sight().company.as_ref()?;
        let seat =
            [Seat::First, Seat::Second].into_iter().find(|&seat| company.sitter(seat).presence != Presence::Here)?;
        let name = &self.sitter(company, seat);
        Some(match company.sitter(seat).presence {
            Presence::Awaited => self.waiting_for_opponent().to_owned(),
            Presence::Removed => self.was_removed(name),
            _ if place.session().outcome().is_some() => self.has_left(name),
            _ if place.sight().customs.days.is_some() => return None,
            _ if place.sight().has_reprieve => self.clocks_stand(name),
            _ if place.may_claim() => self.may_claim(name),
            _ => self.is_away(name),
        })
    }

    /// What a claim would do at this place, for its button.
    pub fn claim_label<G: Game>(self, place: &Place<G>) -> &'static str {
        if place.may_sit() { self.take_seat() } else { self.claim() }
    }

    /// The end of a game between two consoles: a headline for the person in `own` seat, and the reason.
    pub fn shared_conclusion<G: Game>(
        self,
        session: &Session<G>,
        company: &Company,
        own: Option<Seat>,
    ) -> Option<(String, String)> {
        let winner = session.winning_seat();
        let headline = match winner {
            Some(seat) if Some(seat) == own => self.pick("You win!", "你赢了！").to_owned(),
            Some(seat) => self.side_wins(&self.sitter(company, seat)),
            None => self.pick("A draw.", "平局。").to_owned(),
        };
        let loser = winner.map(|seat| self.sitter(company, seat.other())).unwrap_or_default();
        Some((headline, self.cause(session, &loser)?))
    }

    fn cause<G: Game>(self, session: &Session<G>, loser: &str) -> Option<String> {
        Some(match session.cause()? {
            Cause::Time if session.terms().goal.is_some() => self.pick("Time is up.", "时间到。").to_owned(),
            Cause::Board => String::new(),
            Cause::Stated => self.pick("The record says so.", "以棋谱记载的结果为准。").to_owned(),
            Cause::Agreed => self.pick("By agreement.", "双方议和。").to_owned(),
            Cause::Resigned => self.resigned_by(loser),
            Cause::Time => self.flag_of(loser),
            Cause::Abandoned => self.abandoned_by(loser),
        })
    }

    /// How a game was decided off the board, with the loser's name if the record has it.
    pub fn decision<G: Game>(self, session: &Session<G>) -> Option<String> {
        let details = session.details();
        let decision = details.decision?;
        let name = |stone| details.players.name(stone).map_or(self.side(G::KIND, stone).to_owned(), super::excerpt);
        let loser = decision.winner.map(Stone::other).map(name);
        self.cause(session, &loser.unwrap_or_default())
    }

    /// Why a name was not given.
    pub fn name_refusal(self, refusal: Refusal) -> &'static str {
        if refusal == Refusal::NameTaken {
            self.pick("That name is taken. Choose another.", "这个名字已有人使用，请换一个。")
        } else if refusal == Refusal::Muted {
            self.you_are_muted()
        } else {
            self.pick(
                "The club cannot write that name down just now. Tell its owner.",
                "俱乐部暂时无法保存这个名字，请告知管理员。",
            )
        }
    }

    pub fn table_refusal(self, kind: Kind, typed: &str, refusal: Refusal, is_shared: bool) -> String {
        let words = match refusal {
            Refusal::Illegal(why) => return self.typed_move(kind, typed, why),
            Refusal::NotYourTurn if is_shared => self.pick("Wait: it is not your turn.", "请稍等，还没轮到你。"),
            Refusal::NotYourTurn => self.not_your_turn(),
            Refusal::NoOpponent => self.pick("Your opponent is not here.", "对手不在。"),
            Refusal::Watching => self.you_watch(),
            Refusal::NoHelp => self.pick("There is no help in a game between people.", "人与人对战时不能使用辅助。"),
            Refusal::NotOver => self.pick("Finish this game first, or resign.", "请先下完这一局，或者认输。"),
            Refusal::NoUndo => self.no_undo(),
            Refusal::NothingToUndo => self.nothing_to_undo(),
            Refusal::NothingToRedo => self.nothing_to_redo(),
            Refusal::NothingOffered => self.pick("Nothing has been offered.", "对方没有提出请求。"),
            Refusal::AlreadyDeclined => {
                self.pick("That was declined. Ask again after a move.", "对方已经拒绝，请走一步之后再提。")
            }
            Refusal::NothingToClaim => self.pick(
                "A win can be claimed once the other has been away for two minutes.",
                "对方离开两分钟之后才能判负。",
            ),
            Refusal::NameTaken | Refusal::NameNotKept | Refusal::Muted => self.name_refusal(refusal),
            Refusal::NoRematch => self.pick("This table was set for one game.", "这一桌只下一局。"),
            Refusal::NoRoom => self.profile_is_full(),
            Refusal::NoOffers => self.pick("That needs a person for an opponent.", "只有和人对战时才能这样做。"),
        };
        words.to_owned()
    }
}
