//! How a game stands or ended, and the results of many.

use super::{Text, grouped, rounded};
use records::{Ending, Session};
use rules::{Game, Kind, Opponent, OptionMap, OptionName, OptionValue, Outcome, stones::Stone};
use store::{Group, Tally, TrackRecord};

phrases! {
    to_move(side: &str) = "{side} to move.", "轮到{side}。";
    side_wins(side: &str) = "{side} wins!", "{side}获胜！";
    reached_goal = "You made 2048!", "你合成了 2048！";
    keep_going = "Keep going for a bigger tile.", "继续挑战更大的数字吧。";
    record_of(wins: u32, losses: u32, draws: u32) = "{wins} won, {losses} lost, {draws} drawn", "{wins} 胜 {losses} 负 {draws} 和";
    best_score(score: &str) = "best {score}", "最高 {score} 分";
    points(score: &str) = "score {score}", "{score} 分";
    unfinished = "unfinished", "未结束";
    games = "Games", "局数";
    mean = "Mean", "平均";
    results = "Results", "战绩";
    your_wins = "Your share of the wins so far, game by game", "你的累计胜率（按局数）";
    wins_of(side: &str) = "{side}'s share of the wins so far, game by game", "{side}的累计胜率（按局数）";
    trend_of_scores = "Your score, game by game", "每局得分（按局数）";
    statistics_help = "\
Each row sums up the finished games with one set of options, and its graph runs from the first of them to the latest. A draw counts as half a win.
Assisted games have rows of their own. Imported games are left out, and so is a game that you delete.", "\
每一行汇总同一组选项下已结束的对局，图表从第一局画到最近一局。和棋算半局胜利。
有辅助的对局单独统计。导入的对局和已删除的对局不计在内。";
    best_tiles = "Best tiles", "最大方块";
    no_statistics = "No finished games yet. Play one, and it appears here.", "还没有下完的对局，玩一局就会显示在这里。";
}

impl Text {
    pub fn move_count(self, count: usize) -> String {
        let unit = if count == 1 { self.pick("move", "步") } else { self.pick("moves", "步") };
        format!("{} {unit}", grouped(count as u64))
    }

    /// The end of a game, told to its player: a headline, and the reason if it needs one.
    pub fn conclusion<G: Game>(self, session: &Session<G>) -> Option<(String, Option<String>)> {
        let (game_over, you_win) = (self.pick("Game over", "游戏结束"), self.pick("You win!", "你赢了！"));
        let (headline, reason) = match (session.outcome()?, session.ending()?) {
            (Outcome::Won(_), Ending::Won) => (you_win, None),
            (Outcome::Won(_), Ending::Lost) => (self.pick("The computer wins.", "电脑赢了。"), None),
            (Outcome::Stuck, _) => (game_over, Some(self.pick("No moves left.", "无路可走了。"))),
            (Outcome::Crashed, _) => (game_over, Some(self.pick("The snake crashed.", "蛇撞上了。"))),
            (Outcome::Filled, _) => (you_win, Some(self.pick("The field is full.", "蛇填满了全场。"))),
            (Outcome::Cleared, _) => return Some((self.map_cleared().to_owned(), self.after_clearing(session))),
            (outcome, _) => return Some((self.outcome(G::KIND, outcome), self.decision(session))),
        };
        Some((headline.to_owned(), reason.map(str::to_owned).or_else(|| self.decision(session))))
    }

    /// The end of a game, told to an onlooker.
    pub fn outcome(self, kind: Kind, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(stone) => self.side_wins(self.side(kind, stone)),
            Outcome::Draw if kind == Kind::Duel => self.pick("A draw.", "平局。").to_owned(),
            Outcome::Draw => self.pick("A draw.", "和棋。").to_owned(),
            Outcome::Stuck => self.pick("Game over: no moves left.", "游戏结束：无路可走了。").to_owned(),
            Outcome::Crashed => self.pick("Game over: the snake crashed.", "游戏结束：蛇撞上了。").to_owned(),
            Outcome::Cleared => self.pick("You win: the goal is reached!", "你赢了：达到了目标！").to_owned(),
            Outcome::Filled => self.pick("You win: the field is full!", "你赢了：蛇填满了全场！").to_owned(),
        }
    }

    /// A stored game's result, in a word or two.
    pub fn result(self, kind: Kind, ending: Option<Ending>) -> String {
        match ending {
            None => self.unfinished().to_owned(),
            Some(Ending::Won) => self.pick("won", "胜").to_owned(),
            Some(Ending::Lost) => self.pick("lost", "负").to_owned(),
            Some(Ending::Drawn) => self.pick("drawn", "和").to_owned(),
            Some(Ending::Over) => String::new(),
            Some(Ending::XWon) => self.side(kind, Stone::X).to_owned() + self.pick(" won", "胜"),
            Some(Ending::OWon) => self.side(kind, Stone::O).to_owned() + self.pick(" won", "胜"),
        }
    }

    pub fn tally(self, kind: Kind, variant: &OptionMap, Tally { wins, losses, draws }: Tally) -> String {
        if variant.get(&OptionName::Opponent) != Some(&OptionValue::word(Opponent::Human)) {
            return self.record_of(wins, losses, draws);
        }
        let counts = [(Ending::XWon, wins), (Ending::OWon, losses), (Ending::Drawn, draws)];
        self.clauses(counts.map(|(ending, games)| format!("{} {games}", self.result(kind, Some(ending)))))
    }

    /// The best result, or nothing before the first game.
    pub fn track_record(self, kind: Kind, variant: &OptionMap, track_record: TrackRecord) -> String {
        match track_record.best {
            Some(best) if best > 0 => self.best_score(&grouped(best)),
            _ if track_record.tally == Tally::default() => String::new(),
            _ => self.tally(kind, variant, track_record.tally),
        }
    }

    pub fn group(self, group: &Group) -> String {
        self.clauses([
            self.variant(group.kind, &group.variant).as_str(),
            if group.is_at_table { self.pick("at a table", "联机") } else { "" },
            if group.assisted { self.assisted() } else { "" },
        ])
    }

    /// The best and mean score where a game has scores, otherwise its tally.
    pub fn group_figures(self, group: &Group) -> Vec<(&'static str, String)> {
        let Tally { wins, losses, draws } = group.tally;
        let mean = group.mean().map_or_else(|| "-".to_owned(), rounded);
        match group.best {
            Some(best) => vec![(self.best(), grouped(best)), (self.mean(), mean)],
            None if group.is_yours() => vec![(self.results(), self.record_of(wins, losses, draws))],
            None => vec![(self.results(), self.tally(group.kind, &group.variant, group.tally))],
        }
    }

    /// How many games had each best tile, the largest first.
    pub fn milestones(self, group: &Group) -> String {
        self.list(group.milestones.iter().rev().map(|(tile, games)| format!("{tile} ({games})")))
    }
}
