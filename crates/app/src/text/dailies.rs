//! The games and the puzzle of the day.

use jiff::civil::Date;

use super::{Text, excerpt, grouped};
use coach::daily::{BadDay, Pars, today};
use rules::Kind;
use store::{DailyResult, DayResults, Entry, PuzzleResult};

/// The squares of the bar that stands for par.
const BAR: u64 = 10;

phrases! {
    daily_commands =
        "Play with: gridcade daily 2048, gridcade daily snake or gridcade daily puzzle.",
        "开始挑战：gridcade daily 2048、gridcade daily snake 或 gridcade daily puzzle。";
    daily = "Daily", "每日挑战";
    daily_of(date: Date) = "Daily {date}", "每日挑战 {date}";
    daily_rules = "Everyone gets the same game on a day (UTC). Your first attempt counts.", "每天（UTC）人人同一局，以首次成绩为准。";
    streak(days: u32) = "{days}-day streak", "连续 {days} 天";
    best_tile(tile: u64) = "best tile {tile}", "最大方块 {tile}";
    not_played = "not played yet", "还没玩";
    practice = "practice: only the first attempt, on the day, counts", "练习：只计当天第一次的成绩";
    off_day = "practice", "练习";
    next_is_practice = "It will be practice: only the first attempt counts.", "新的一局只算练习，成绩以第一次为准。";
    choose_challenge = "Type 2048, snake or puzzle to play it, or a date for another day.", "输入 2048、贪吃蛇或残局即可开始；输入日期可以查看其他日子。";
    about_other_days = "An earlier day can be played as practice. The members of a club share daily games of its own.", "以前的日子可以作为练习来玩。俱乐部有自己的每日挑战，只在会员之间相同。";
    day_to_come(today: Date) = "That day has not come yet. Choose {today}, which is today in UTC, or an earlier one.", "这一天还没到。请选择今天（UTC {today}）或更早的日期。";
    export_tomorrow = "The club's daily game can be exported once its day (UTC) is over.", "俱乐部的每日挑战要等这一天（UTC）结束后才能导出。";
    go_to_date = "Go to a date", "跳到某一天";
    month_before = "The month before", "上个月";
    month_after = "The month after", "下个月";
    a_date = "a date such as 2031-05-17", "形如 2031-05-17 的日期";
    par = "Par", "标准分";
    par_is(score: &str) = "par {score}", "标准分 {score}";
    about_par = "Par is what a plain computer player scores in that game.", "标准分是普通水平的电脑玩同一局的得分。";
    puzzle_of_the_day = "Puzzle of the day", "每日一题";
    day = "Day", "日期";
    weekdays = "Mo Tu We Th Fr Sa Su", "一 二 三 四 五 六 日";
    calendar_marks = "+ played   * all three", "+ 玩过   * 三项都玩过";
    copy_results = "Copy results", "复制成绩";
    for_a_friend = "To paste to a friend:", "可以发给朋友：";
    nothing_to_copy = "Nothing to copy yet: play one of the day's challenges first.", "还没有可复制的成绩，先完成一项挑战吧。";
}

impl Text {
    /// Why what was typed for `name` is no day to play.
    pub fn bad_day(self, name: &str, typed: &str, why: BadDay) -> String {
        match why {
            BadDay::NoDate => self.bad_value(name, &excerpt(typed), self.a_date()),
            BadDay::ToCome => self.day_to_come(today()),
        }
    }

    pub fn daily_result(self, DailyResult { date, first_attempt: entry, streak }: &DailyResult) -> String {
        let facts = [
            self.points(&grouped(entry.score.unwrap_or(0))),
            entry.milestone.map(|tile| self.best_tile(tile)).unwrap_or_default(),
            self.move_count(entry.moves as usize),
            self.result(entry.kind, entry.ending),
            self.gait(&entry.variant).to_owned(),
            if entry.assisted { self.assisted() } else { "" }.to_owned(),
            if entry.is_off_day { self.off_day().to_owned() } else { self.streak(*streak) },
        ];
        self.labelled(&format!("gridcade {} {date}", self.game(entry.kind)), &self.clauses(facts))
    }

    pub fn par_of(self, kind: Kind, pars: Pars) -> String {
        self.par_is(&grouped(pars.for_game(kind)))
    }

    pub fn month(self, date: Date) -> String {
        date.strftime(self.pick("%B %Y", "%Y 年 %-m 月")).to_string()
    }

    pub fn daily_puzzle_result(self, result: Option<PuzzleResult>) -> String {
        let Some(PuzzleResult { misses, hints, solved }) = result else { return self.not_played().to_owned() };
        let state = match (solved, misses, hints) {
            (true, 0, 0) => self.pick("solved at the first try", "一次解出"),
            (true, ..) => self.solved_before(),
            (false, ..) => self.pick("not solved", "未解出"),
        };
        let count = |count: u32, one, more, chinese| match count {
            0 => String::new(),
            _ => self.pick(if count == 1 { one } else { more }, chinese).replace('N', &count.to_string()),
        };
        self.clauses([
            state,
            &count(misses, "N miss", "N misses", "下错 N 次"),
            &count(hints, "N hint", "N hints", "提示 N 次"),
        ])
    }

    /// How a day went, without a move, a board or a puzzle's theme. `None` before anything is played.
    pub fn lines_for_a_friend(self, results: &DayResults, pars: Pars, is_ascii: bool) -> Option<String> {
        let streak = if results.streak > 0 { self.streak(results.streak) } else { String::new() };
        let mut lines = vec![format!("gridcade {}", self.clauses([self.daily_of(results.date), streak]))];
        lines.extend(results.games.iter().map(|result| self.against_par(&result.first_attempt, pars, is_ascii)));
        let puzzle = self.pick("Puzzle", "残局");
        lines.extend(results.puzzle.map(|result| self.labelled(puzzle, &self.daily_puzzle_result(Some(result)))));
        (lines.len() > 1).then(|| lines.join("\n"))
    }

    fn against_par(self, entry: &Entry, pars: Pars, is_ascii: bool) -> String {
        let (score, par) = (entry.score.unwrap_or(0), pars.for_game(entry.kind).max(1));
        let (full, empty) = if is_ascii { ('#', '-') } else { ('■', '□') };
        let filled = score.saturating_mul(BAR) / par;
        let bar: String = (0..BAR).map(|square| if square < filled { full } else { empty }).collect();
        let (figure, par) = (format!("{bar} {}", grouped(score)), self.par_of(entry.kind, pars));
        let facts = [
            figure.as_str(),
            &par,
            if entry.ending.is_none() { self.unfinished() } else { "" },
            self.gait(&entry.variant),
            if entry.assisted { self.assisted() } else { "" },
            if entry.is_off_day { self.off_day() } else { "" },
        ];
        self.labelled(self.game(entry.kind), &self.clauses(facts))
    }
}
