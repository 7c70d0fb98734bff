//! Why a move, an option, a position or a file is refused, and what to do about it.

use super::{Text, excerpt, printable};
use records::Refusal;
use rules::{
    BadOption, BadPosition, Domain, Field, Illegal, Kind, Named, OptionName, OptionValue,
    gomoku::{Foul, Opening, opening_steps::SMALLEST_BOARD},
    typed,
};

phrases! {
    input_method_tip = "Switch your input method to English to play.", "请把输入法切换到英文再操作。";
    off_board(size: u8) = "That is off the board, which is {size}x{size}.", "超出了棋盘范围（{size}x{size}）。";
    forbidden(foul: &str) = "Forbidden for Black in Renju: {foul}. Choose another point.", "这是黑方禁手（{foul}），请另选一点。";
    must_pass = "Black has only forbidden points left, and must pass.", "黑方只剩禁手点，只能停一手。";
    numbered_move(number: usize, text: &str, why: &str) = "Move {number} ({text}): {why}", "第 {number} 步（{text}）：{why}";
    range(least: u64, most: u64) = "a number from {least} to {most}", "{least} 到 {most} 的整数";
    one_of(words: &str) = "one of {words}", "{words} 之一";
    bad_value(name: &str, value: &str, valid: &str) =
        "\"{value}\" is not valid for {name}. Use {valid}.", "{name} 不能是“{value}”，请使用 {valid}。";
    foreign_option(game: &str, name: &str) =
        "{game} has no option --{name}. Leave it out.", "{game}没有 --{name} 这个选项，请去掉它。";
    shapes(least: u8, most: u8) =
        "a number from {least} to {most}, or two of them for rows by columns, as in 3x4",
        "{least} 到 {most} 的整数，或用两个这样的数表示行数和列数（如 3x4）";
    wrong_size(game: &str, size: &OptionValue, valid: &str) =
        "The position, with its rows joined by /, has the size {size}. In {game} it must be {valid}.",
        "局面（各行以 / 分隔）的大小是 {size}，而{game}的大小应为 {valid}。";
    size_conflict(size: &OptionValue) =
        "The position has the size {size}, which is not the --size given. Leave out --size.",
        "局面的大小是 {size}，与 --size 不符，请去掉 --size。";
    ragged(row: usize, cells: usize, rows: u8, columns: u8) =
        "Row {row} of the position has length {cells}. Each of its {rows} rows needs {columns} cells.",
        "局面的第 {row} 行有 {cells} 格，而它的 {rows} 行每行应有 {columns} 格。";
    bad_tile(tile: &str) =
        "\"{tile}\" is not a tile. Use 0, or a power of two from 2 to 2^48.",
        "“{tile}”不是有效的方块，请使用 0 或 2 到 2^48 之间的 2 的幂。";
    bad_stone(stone: &str) = "\"{stone}\" is not a stone. Use x, o and the dot.", "“{stone}”不是棋子，请使用 x、o 和英文句点。";
    stone_counts(x: usize, o: usize) =
        "The position has {x} x and {o} o. As x starts, it must have as many as o, or one more.",
        "局面中有 {x} 个 x 和 {o} 个 o。x 先手，数量应与 o 相同或多一个。";
}

impl Text {
    /// Why the `typed` move is refused.
    pub fn typed_move(self, kind: Kind, typed: &str, why: Illegal) -> String {
        if why == Illegal::Unreadable && typed.chars().any(typed::is_composed) {
            return self.input_method_tip().to_owned();
        }
        self.illegal(kind, why)
    }

    pub fn illegal(self, kind: Kind, why: Illegal) -> String {
        let fixed = match why {
            Illegal::OffBoard { size } => return self.off_board(size),
            Illegal::Forbidden(foul) => return self.forbidden(self.foul(foul)),
            Illegal::Opening(breach) => return self.breach(breach),
            Illegal::Unreadable => {
                return self.sentences([self.pick("That is not a move.", "看不懂这一步。"), self.notation(kind)]);
            }
            Illegal::GameOver => self.pick("The game is already over.", "这一局已经结束了。"),
            Illegal::NothingSlides => {
                self.pick("No tile can slide that way. Try another.", "这个方向没有方块能动，请换个方向。")
            }
            Illegal::Reverse => self.pick("The snake cannot reverse. Turn first.", "蛇不能直接掉头，请先转弯。"),
            Illegal::RoundOver => self.round_over(),
            Illegal::NoRoomToGrow => self.pick("There is no room behind the tail.", "蛇尾后面没有空位了。"),
            Illegal::Occupied => {
                self.pick("That place is occupied. Choose an empty one.", "这里已经有棋子了，请选空位。")
            }
            Illegal::ChoiceNeeded => self.pick(
                "Swap2 needs a choice first: black, white, or (once) add.",
                "Swap2 要先做选择：执黑、执白或加两子（限一次）。",
            ),
            Illegal::NoPass => self.pick(
                "A pass is only for Renju, after the third stone and the opening.",
                "只有连珠规则可以停一手，而且要在第三子和开局步骤之后。",
            ),
            Illegal::NoSuchChoice => self.pick("That choice is not open now.", "现在不能做这个选择。"),
        };
        fixed.to_owned()
    }

    /// How to write a move.
    pub fn notation(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Twenty48 | Kind::Snake => {
                self.pick("Type up, down, left or right (or w, s, a, d).", "请输入上、下、左、右（或 w、s、a、d）。")
            }
            Kind::Duel => self.duel_notation(),
            Kind::TicTacToe => self.pick("Type the row and the column, as in 2,3.", "请输入行号和列号，例如 2,3。"),
            Kind::Gomoku => {
                self.pick("Type a column letter and a row number, as in h8.", "请输入列字母和行号，例如 h8。")
            }
        }
    }

    pub(super) fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::Overline => self.pick("an overline", "长连"),
            Foul::DoubleFour => self.pick("a double four", "四四"),
            Foul::DoubleThree => self.pick("a double three", "三三"),
        }
    }

    pub fn domain(self, domain: &Domain) -> String {
        match domain {
            Domain::Numbers(range) if range.start() == range.end() => range.start().to_string(),
            Domain::Numbers(range) => self.range((*range.start()).into(), (*range.end()).into()),
            Domain::Shapes(sides) => self.shapes(*sides.start(), *sides.end()),
            Domain::Clocks { has_increment: true } => self
                .pick(
                    "minutes+seconds, each up to 180, such as 5+3; or none",
                    "分钟+秒（各不超过 180），例如 5+3；或 none",
                )
                .to_owned(),
            Domain::Clocks { has_increment: false } => self
                .pick(
                    "up to 180 minutes without an increment, such as 3+0; or none",
                    "不超过 180 分钟且不加秒，例如 3+0；或 none",
                )
                .to_owned(),
            Domain::Words(words) => self.one_of(&self.list(words)),
        }
    }

    /// The one of `allowed` that was typed after the verb or flag of this `name`.
    pub fn choice_among<T: Named>(self, name: &str, word: &str, allowed: &[T]) -> Result<T, String> {
        T::named(&typed::normalise(word)).filter(|choice| allowed.contains(choice)).ok_or_else(|| {
            let valid = self.one_of(&self.list(allowed.iter().map(|choice| choice.name())));
            self.bad_value(name, &excerpt(word), &valid)
        })
    }

    pub fn bad_option(self, kind: Kind, why: &BadOption) -> String {
        match why {
            BadOption::Foreign(name) => self.foreign_option(self.game(kind), name.name()),
            BadOption::SetByMap(name) => self.set_by_map(name.name()),
            BadOption::Value(Field { name, value, domain }) => {
                let has_steps = *name == OptionName::Opening && Opening::named(&value.to_string()).is_some();
                let why = if has_steps { self.opening_needs(SMALLEST_BOARD) } else { String::new() };
                self.sentences([self.bad_value(name.name(), &excerpt(&value.to_string()), &self.domain(domain)), why])
            }
        }
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Option(kind, why) => self.bad_option(*kind, why),
            Refusal::Position(why) => self.bad_position(why),
            Refusal::Size { kind, size, domain } => self.wrong_size(self.game(*kind), size, &self.domain(domain)),
            Refusal::SizeConflict { size } => self.size_conflict(size),
            Refusal::Move { kind, number, text, why } => {
                self.numbered_move(*number, &excerpt(text), &self.typed_move(*kind, text, *why))
            }
            Refusal::PastFoul { number, text, foul } => self.past_foul(*number, &excerpt(text), self.foul(*foul)),
            Refusal::List(why) => self.bad_list(why),
            Refusal::Checksum => self
                .pick(
                    "The record does not replay to its checksum, so it was edited or damaged. Export it again.",
                    "棋谱重放的结果与校验和不符，可能被改动或已损坏，请重新导出。",
                )
                .to_owned(),
        }
    }

    fn bad_position(self, why: &BadPosition) -> String {
        match why {
            BadPosition::Unsupported => self
                .pick(
                    "This game has no positions. Use --seed and --moves.",
                    "这个游戏不能指定局面，请使用 --seed 和 --moves。",
                )
                .to_owned(),
            &BadPosition::Ragged { row, cells, shape } => self.ragged(row, cells, shape.rows, shape.columns),
            BadPosition::BadTile(tile) => self.bad_tile(&excerpt(tile)),
            BadPosition::BadStone(stone) => self.bad_stone(&printable(&stone.to_string())),
            &BadPosition::StoneCounts { x, o } => self.stone_counts(x, o),
            BadPosition::PlayedOnAfterWin => self
                .pick(
                    "The side to move already has a winning line. Remove the stones played after it.",
                    "轮到落子的一方已经连成一线，请去掉那之后下的棋子。",
                )
                .to_owned(),
        }
    }
}
