//! Snake's maps, and the campaign.

use std::{path::Path, time::Duration};

use super::{Text, excerpt, path_name, printable};
use coach::campaign;
use records::{Session, hash_words};
use rules::{
    Game, Named, OptionValue,
    snake::{BadMap, Flaw, GOALS, Map, SIDES, SPEEDS, Setting, Stage, Walls},
};
use store::{Campaign, StageRanking, StageRecord};

phrases! {
    snake_campaign = "Snake campaign", "贪吃蛇闯关";
    campaign_blurb = "Twelve stages with walls, a goal and a best time each", "十二个关卡，各有围墙、目标和最快纪录";
    campaign_rules = "\
On a map, reach the goal's points to clear it. A star scores 1. After every fourth star a $ appears, which scores 3, adds no cell, and soon runs out.
Clearing a stage opens the next. Its time counts every step alike, so the shortest way makes the best time; a game with help sets none.", "\
在地图上，得分达到目标即可过关。每颗星星 1 分。每吃四颗会出现一个 $，值 3 分，不会让蛇变长，但很快就会消失。
过关后解锁下一关。用时按步数折算，路线越短成绩越好；有辅助的对局不计纪录。";
    stages_cleared(cleared: usize, count: usize) = "{cleared} of {count} cleared", "已过 {cleared}/{count} 关";
    stage_title(number: usize, name: &str) = "Stage {number}: {name}", "第 {number} 关 {name}";
    own_map(mark: &str) = "own map {mark}", "自制地图 {mark}";
    goal_points(goal: u64) = "goal {goal} points", "目标 {goal} 分";
    goal_is(goal: u64) = "The goal is {goal} points.", "目标是 {goal} 分。";
    bonus = "Bonus runs out in", "奖励剩余步数";
    bonus_whereabouts(place: &str, steps: u8) = "Bonus at {place}; steps left: {steps}.", "奖励在 {place}，还剩 {steps} 步。";
    bonus_lies(way: &str) = "The bonus is {way}.", "奖励的方位：{way}。";
    bonus_eaten = "You got the bonus.", "吃到奖励了。";
    bonus_gone = "The bonus has run out.", "奖励消失了。";
    game_time = "Time", "用时";
    best_time = "Best time", "最快纪录";
    step_count(steps: u32) = "{steps} steps", "{steps} 步";
    step_by_step = "step by step", "逐步";
    stage_locked = "locked", "未解锁";
    cleared_share = "Cleared", "过关率";
    clear_first(number: usize) = "Clear stage {number} first.", "请先通过第 {number} 关。";
    map_cleared = "Cleared!", "过关！";
    campaign_finished = "That was the last stage.", "这是最后一关。";
    next_stage = "Next stage", "下一关";
    type_next_stage = "Type next for the next stage.", "输入“下一关”继续闯关。";
    choose_stage = "Type a stage's number or name.", "请输入关卡的编号或名称。";
    set_by_map(name: &str) = "The map decides --{name}. Leave it out.", "--{name} 由地图决定，请去掉这个选项。";
    no_such_map(name: &str, stages: &str) =
        "{name} is neither a stage nor a file. Name a map file, or one of {stages}.",
        "{name} 既不是关卡也不是文件。请指定地图文件，或以下关卡之一：{stages}。";
    map_too_large(kib: u64) = "A map has at most {kib} KiB. Check that this is the right file.", "地图文件不能超过 {kib} KiB，请确认没有选错文件。";
    unknown_map_setting(name: &str, valid: &str) =
        "\"{name}\" is not a setting. Use {valid}, or begin a comment with ;.", "没有“{name}”这项设置。请使用 {valid}；注释请以 ; 开头。";
    repeated_map_setting(name: &str) = "{name} is set twice. Remove one.", "{name} 设置了两次，请删去一处。";
    bad_map_symbol(symbol: &str, column: usize) =
        "\"{symbol}\" in column {column} is not part of a map. Use # for a wall, . for the floor, @ for the start and ; before a comment.",
        "第 {column} 列的“{symbol}”不能用在地图里。墙用 #，空地用 .，起点用 @，注释以 ; 开头。";
    ragged_map(cells: usize, usual: usize) =
        "This row has length {cells}, and others {usual}. Make all rows as long.", "这一行有 {cells} 格，其他行有 {usual} 格。每行必须一样长。";
    bad_map_size(rows: usize, columns: usize, least: usize, most: usize) =
        "The field is {rows}x{columns}, rows by columns. Give each side {least} to {most} cells, not counting a frame.",
        "场地有 {rows} 行 {columns} 列。不算外框，行数和列数都应在 {least} 到 {most} 之间。";
    map_without_field = "No field is drawn. Add rows of # for walls and . for the floor, with one @ for the start.", "没有画出场地。请用 # 表示墙、. 表示空地，并用一个 @ 标出起点。";
    map_without_start = "The field that begins here has no start. Mark one cell with @.", "从这一行开始的场地没有起点，请用 @ 标出一格。";
    second_map_start = "This is a second start. Keep only one @.", "这里出现了第二个起点，请只保留一个 @。";
    map_without_room(least: usize) =
        "The start leads to fewer than {least} cells that are not dead ends. Remove some walls.",
        "除去死胡同，从起点能到达的空地不足 {least} 格，请去掉一些墙。";
}

/// Minutes, seconds and tenths.
pub fn stopwatch(time: Duration) -> String {
    format!("{}:{:02}.{}", time.as_secs() / 60, time.as_secs() % 60, time.subsec_millis() / 100)
}

impl Text {
    pub fn stage(self, stage: Stage) -> &'static str {
        match stage {
            Stage::Garden => self.pick("Garden", "花园"),
            Stage::Pillars => self.pick("Pillars", "石柱"),
            Stage::Fences => self.pick("Fences", "篱笆"),
            Stage::Cross => self.pick("Cross", "十字"),
            Stage::Gates => self.pick("Gates", "城门"),
            Stage::Corners => self.pick("Corners", "四角"),
            Stage::Slalom => self.pick("Slalom", "弯道"),
            Stage::Rooms => self.pick("Rooms", "四室"),
            Stage::Tunnels => self.pick("Tunnels", "隧道"),
            Stage::Orchard => self.pick("Orchard", "果园"),
            Stage::Fortress => self.pick("Fortress", "堡垒"),
            Stage::Labyrinth => self.pick("Labyrinth", "迷宫"),
        }
    }

    /// A drawn map has no name, so a mark made from it tells it from others.
    pub(super) fn map_name(self, value: &OptionValue) -> String {
        match Stage::named(&value.to_string()) {
            Some(stage) => self.stage_title(stage.number(), self.stage(stage)),
            None => self.own_map(&format!("{:04x}", hash_words([value.to_string()]) as u16)),
        }
    }

    /// Nothing, but for a snake that has waited for each step.
    pub fn gait(self, variant: &rules::OptionMap) -> &'static str {
        if records::is_stepwise(variant) { self.step_by_step() } else { "" }
    }

    /// What a stage asks for.
    pub fn stage_terms(self, map: &Map) -> String {
        let wrap = if map.walls == Walls::Wrap { self.pick("open edges", "可穿越边界") } else { "" };
        self.clauses([
            &self.goal_points(map.goal.into()),
            &self.speed_number(&OptionValue::Number(map.speed.into())),
            wrap,
        ])
    }

    /// The best time, or why there is none. Nothing for a stage that waits to be cleared.
    pub fn stage_progress(self, campaign: &Campaign, stage: Stage) -> String {
        match campaign.records(stage).min() {
            Some(record) => self.record_figure(record),
            None if campaign.is_assisted(stage) => self.assisted().to_owned(),
            None if campaign.is_open(stage) => String::new(),
            None => self.stage_locked().to_owned(),
        }
    }

    pub(super) fn after_clearing<G: Game>(self, session: &Session<G>) -> Option<String> {
        let stage = campaign::stage_of(&session.setup().options)?;
        stage.next().is_none().then(|| self.campaign_finished().to_owned())
    }

    pub fn stage_record(self, ranking: StageRanking) -> String {
        let best = ranking.best.map(|record| self.labelled(self.best(), &self.record_figure(record)));
        if ranking.is_new_best { self.new_best().to_owned() } else { best.unwrap_or_default() }
    }

    pub fn record_figure(self, record: StageRecord) -> String {
        match record {
            StageRecord::Time(time) => stopwatch(time),
            StageRecord::Steps(steps) => self.step_count(steps),
        }
    }

    pub fn bad_map(self, path: &Path, BadMap { line, flaw }: &BadMap) -> String {
        let cause = match flaw {
            Flaw::UnknownSetting(name) => {
                self.unknown_map_setting(&excerpt(name), &self.one_of(&self.list(Setting::names())))
            }
            Flaw::RepeatedSetting(setting) => self.repeated_map_setting(setting.name()),
            Flaw::Value(setting, value) => {
                self.bad_value(setting.name(), &excerpt(value), &self.map_setting_values(*setting))
            }
            Flaw::Symbol { column, symbol } => self.bad_map_symbol(&printable(&symbol.to_string()), *column),
            Flaw::Ragged { cells, usual } => self.ragged_map(*cells, *usual),
            Flaw::Size { rows, columns } => self.bad_map_size(*rows, *columns, *SIDES.start(), *SIDES.end()),
            Flaw::NoField => self.map_without_field().to_owned(),
            Flaw::NoStart => self.map_without_start().to_owned(),
            Flaw::SecondStart => self.second_map_start().to_owned(),
            Flaw::NoRoom { least } => self.map_without_room(*least),
        };
        self.at_line(&path_name(path), *line, &cause)
    }

    fn map_setting_values(self, setting: Setting) -> String {
        match setting {
            Setting::Goal => self.range((*GOALS.start()).into(), (*GOALS.end()).into()),
            Setting::Speed => self.range((*SPEEDS.start()).into(), (*SPEEDS.end()).into()),
            Setting::Walls => self.one_of(&self.list(Walls::names())),
        }
    }
}
