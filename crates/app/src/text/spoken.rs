//! What plain mode says for somebody who cannot see the board, and its menus.

use super::Text;
use rules::{Direction, Kind, Point};

// What has changed.
phrases! {
    row_and_column(row: u8, column: u8) = "row {row}, column {column}", "第 {row} 行第 {column} 列";
    merged_into(tile: u64, place: &str) = "Merged into {tile} at {place}.", "{place}合成了 {tile}。";
    nothing_merged = "Nothing merged.", "没有合并。";
    new_tile(tile: u64, place: &str) = "New {tile} at {place}.", "新的 {tile} 出现在{place}。";
    threatens_to_win(side: &str, points: &str) = "{side} threatens to win at {points}.", "{side}再下 {points} 就赢了。";
    or_else = " or ", " 或 ";
    has_open_three(side: &str, stones: &str) = "{side} has an open three: {stones}.", "{side}形成活三：{stones}。";
    snake_ate(length: usize) = "Eaten: the length is {length}.", "吃到了，长度 {length}。";
    duellist_ate(side: &str) = "{side} has eaten.", "{side} 吃到了食物。";
    food_lies(way: &str) = "The food is {way}.", "食物的方位：{way}。";
    steps_toward(steps: u8, direction: &str) = "{steps} {direction}", "{direction} {steps} 格";
    fatal_steps(directions: &str) = "Fatal next: {directions}.", "下一步不能{directions}。";
    no_last_change = "There is nothing to repeat.", "没有可以重复的内容。";
}

// Questions.
phrases! {
    row_named(name: &str) = "Row {name}", "第 {name} 行";
    column_named(name: &str) = "Column {name}", "{name} 列";
    diagonal_between(from: &str, to: &str) = "Diagonal {from} to {to}", "{from} 到 {to} 的斜线";
    empty_cell = "empty", "空";
    forbidden_cell = "forbidden", "禁手";
    no_such_row(first: &str, last: &str) = "There is no such row. Ask for row {first} to row {last}.", "没有这一行，可以查询第{first}行到第{last}行。";
    no_such_column(first: &str, last: &str) =
        "There is no such column. Ask for column {first} to column {last}.", "没有这一列，可以查询{first}列到{last}列。";
    no_such_point(first: &str, last: &str) = "There is no such point. They go from {first} to {last}.", "没有这个位置，范围是 {first} 到 {last}。";
    how_to_ask(row: &str, column: &str, point: &str) =
        "Ask: row {row}, column {column}, at {point}, diagonals {point}, stones, last, board. brief leaves out the boards.",
        "查询：第{row}行、{column}列、查看 {point}、斜线 {point}、棋子、刚才、棋盘。输入“简洁”后不再每步打印棋盘。";
    now_brief = "Boards are left out. Type board for one, or full for all.", "不再每步打印棋盘。输入“棋盘”查看，输入“完整”恢复。";
    now_full = "The board follows every move.", "每步之后都会打印棋盘。";
}

// The menu, the History and the settings.
phrases! {
    plain_menu_words =
        "Options may follow, as in gomoku --level easy.",
        "后面可以加选项，例如“五子棋 --level easy”。";
    plain_help =
        "Type one command to a line. menu leads back here from anywhere, and quit leaves.",
        "每行输入一条命令。随时可以输入“菜单”回到这里，或输入“退出”离开。";
    plain_menu_again = "Type another choice, menu to hear them all, or quit.", "请继续选择，输入“菜单”重看选项，或输入“退出”。";
    plain_history_commands = "Type a game's number to see its board.", "输入对局编号可以查看棋盘。";
    plain_settings_commands =
        "Type a setting's number for its values, or the number and a value, as in 3 off. Type list to hear them again.",
        "输入编号查看可选的值，或输入编号和值来修改，例如“3 关”。输入“刷新”可以重看全部设置。";
    rows_listed(listed: usize, count: usize) = "{listed} of {count}.", "已列出 {listed} 项，共 {count} 项。";
    described(name: &str, meaning: &str) = "{name}. {meaning}", "{name}。{meaning}";
    other_commands(commands: &str) = "Also: {commands}.", "其他命令：{commands}。";
    choose_by_name = "Type the number or the word that begins a line.", "请输入某一行开头的编号或词。";
    answer_by_number(answers: &str) = "Type a number: {answers}.", "请输入编号：{answers}。";
    usage_number = "NUMBER", "编号";
    usage_point = "POINT", "位置";
    usage_text = "TEXT", "内容";
    word_more = "more", "更多";
    word_menu = "menu", "菜单";
    word_quit = "quit", "退出";
    no_stones = "The board is empty.", "棋盘是空的。";
    graph_runs(first: &str, last: &str) = "It goes from {first} to {last}.", "从 {first} 到 {last}。";
    graph_peaks(height: &str, place: &str) = "It is highest, at {height}, {place} of the way along.", "在全程 {place} 处最高，为 {height}。";
    graph_dips(height: &str, place: &str) = "It is lowest, at {height}, {place} of the way along.", "在全程 {place} 处最低，为 {height}。";
    played_on_dates(month: &str, dates: &str) = "In {month} you played on these dates: {dates}.", "{month}玩过的日期：{dates}。";
    flag_values(values: &str) = "[possible values: {values}]", "[可选值：{values}]";
    possible_values = "Values", "可选的值";
}

impl Text {
    pub fn place_of(self, point: Point) -> String {
        self.row_and_column(point.row + 1, point.column + 1)
    }

    /// The way from one cell to another, without regard to walls.
    pub fn way(self, from: Point, to: Point) -> String {
        let legs = [
            (from.row.saturating_sub(to.row), Direction::Up),
            (to.row.saturating_sub(from.row), Direction::Down),
            (from.column.saturating_sub(to.column), Direction::Left),
            (to.column.saturating_sub(from.column), Direction::Right),
        ];
        let legs = legs.into_iter().filter(|&(steps, _)| steps > 0);
        self.clauses(legs.map(|(steps, direction)| self.steps_toward(steps, self.direction(direction))))
    }

    /// What a symbol in the rows of a snake's field stands for. `None` for an empty cell.
    pub fn field_symbol(self, kind: Kind, symbol: char) -> Option<&'static str> {
        Some(match (symbol, kind) {
            ('.', _) => return None,
            ('*', _) => self.pick("food", "食物"),
            ('$', _) => self.pick("bonus", "奖励"),
            ('#', _) => self.pick("wall", "墙"),
            ('@', _) => self.pick("head", "蛇头"),
            ('X', _) => self.pick("X's head", "X 的蛇头"),
            ('O', _) => self.pick("O's head", "O 的蛇头"),
            ('x', _) => self.pick("X's body", "X 的蛇身"),
            ('o', Kind::Duel) => self.pick("O's body", "O 的蛇身"),
            ('o', _) => self.pick("body", "蛇身"),
            _ => self.pick("wall", "墙"),
        })
    }

    /// Joins parts that have commas of their own.
    pub fn groups(self, groups: impl IntoIterator<Item = String>) -> String {
        super::join(groups, self.pick("; ", "；"))
    }
}
