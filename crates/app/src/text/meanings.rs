//! One line on what each entry of a menu, each option and each setting means.

use super::Text;
use crate::config::{Setting, ThemeName};
use rules::{Kind, Named, OptionName, OptionValue, gomoku::Opening};

phrases! {
    daily_meaning = "Two games and a puzzle a day, the same for everyone. Keep your streak going.", "每天两局游戏、一道残局，人人相同。看看你能连续坚持几天。";
    puzzles_meaning = "Find the win, or the only defence, by theme and rating.", "按题型和等级分做题：找出制胜的着法，或唯一的防守。";
    history_meaning = "Replay, review, export or continue any earlier game.", "回放、复盘、导出或继续以前的对局。";
    statistics_meaning = "Your results in each game, and how they are changing.", "各个游戏的成绩和走势。";
    settings_meaning = "Language, theme, keyboard, and the options of a new game.", "语言、主题、键盘，以及新游戏的默认选项。";
    friend_meaning = "Open a table. Your friend needs only a browser, or ssh.", "开一桌对战，朋友用浏览器或 ssh 就能加入。";
    study_meaning = "Set up any position, try variations, and have them analysed.", "自由摆棋，尝试各种变化，让电脑帮你分析。";
    practice_meaning = "Meet the mistakes of your own games again, until you get them right.", "重做自己对局中的失误，直到做对为止。";
    continue_meaning = "Go on from where you stopped.", "从上次停下的地方接着玩。";
    duel_meaning = "Two snakes on one field: against the computer or a friend.", "两条蛇同场较量，对手可以是电脑或朋友。";
    group_new_games = "New games", "新游戏的默认选项";
    settings_help = "\
A change applies at once, and is remembered. A game's options are what its next new game begins with.", "\
修改立即生效，并会保存下来。各游戏的选项是新开一局时的默认值。";
    saved_game = "Saved", "存档";
    latest_game = "Latest", "最近一局";
}

impl Text {
    /// What an option's present value means.
    pub fn option_help(self, kind: Kind, name: OptionName, value: &OptionValue) -> &'static str {
        let (english, chinese) = match (name, value.to_string().as_str()) {
            (OptionName::Map, _) => ("A field with walls and a goal.", "有围墙和目标的场地。"),
            (OptionName::Size, _) => match kind {
                Kind::Twenty48 => (
                    "Rows by columns; more room is easier. Rectangles follow the squares.",
                    "行数乘列数，越大越容易。长方形排在正方形之后。",
                ),
                Kind::Gomoku => ("Lines each way. Tournaments use 15.", "棋盘的路数，正式比赛用 15 路。"),
                _ => ("Cells along each side.", "每条边的格数。"),
            },
            (OptionName::Connect, _) => ("So many marks in a row win.", "连成这么多个就算赢。"),
            (OptionName::Speed, _) => ("From 1, a stroll, to 9, a sprint.", "1 最慢，9 最快。"),
            (OptionName::Walls, "solid") => ("Touching a wall ends the game.", "撞到墙游戏结束。"),
            (OptionName::Walls, _) => ("Leave by one edge, return by the other.", "从一边出去，从另一边回来。"),
            (OptionName::Tail, "free") => ("The head may follow right behind the tail.", "蛇头可以紧跟着蛇尾。"),
            (OptionName::Tail, _) => {
                ("The cell that the tail is leaving is fatal.", "进入蛇尾正要离开的格子也算撞上。")
            }
            (OptionName::Rule, "freestyle") => ("Five or more in a row wins.", "五子或更多连成一线即获胜。"),
            (OptionName::Rule, "standard") => ("Exactly five wins; six does not.", "恰好五子才算赢，长连不算。"),
            (OptionName::Rule, "renju") => {
                ("Black may not make an overline, two fours or two open threes.", "黑方不能下长连、四四和三三。")
            }
            (OptionName::Rule, _) => {
                ("Exactly five wins, unless both its ends are blocked.", "恰好五子才算赢，两端都被堵住不算。")
            }
            (OptionName::Opening, opening) => {
                return Opening::named(opening).map_or("", |opening| self.opening_help(opening));
            }
            (OptionName::Goal, "score") => {
                ("The higher score wins, when time or moves run out.", "时间用完或无路可走时，得分高的一方获胜。")
            }
            (OptionName::Goal, _) => ("The first to make this tile wins.", "先合成这个数字的一方获胜。"),
            (OptionName::Clock, _) if crate::table::days_in(value).is_some() => return self.days_meaning(),
            (OptionName::Clock, "none") => ("Think for as long as you like.", "想多久都可以。"),
            (OptionName::Clock, _) => {
                ("Minutes for the game, and seconds added for each move.", "每方的分钟数，加上每走一步增加的秒数。")
            }
            (OptionName::Opponent, "human") => ("Two people share this keyboard.", "两个人共用一个键盘。"),
            (OptionName::Opponent, _) => ("You play the computer.", "和电脑对战。"),
            (OptionName::Side, "x") => ("You start.", "你先走。"),
            (OptionName::Side, _) => ("The other side starts.", "对方先走。"),
            (OptionName::Level, "random") => ("The computer moves at random.", "电脑随机走。"),
            (OptionName::Level, "easy") => ("For your first games: it overlooks a lot.", "适合新手，电脑经常看漏。"),
            (OptionName::Level, "casual") => {
                ("It sees plain threats, and misses deeper ones.", "电脑看得到明显的威胁，但算不深。")
            }
            (OptionName::Level, "medium") => ("It looks a few moves ahead.", "电脑会往后算几步。"),
            (OptionName::Level, "hard") => ("It punishes most mistakes.", "你的失误大多会被抓住。"),
            (OptionName::Level, "expert") => ("For strong players.", "适合高手。"),
            (OptionName::Level, "auto") | (OptionName::Strength, _) => (
                "Follows your rating, so that you win about half your games.",
                "跟随你的等级分调整，让你大约赢一半的对局。",
            ),
            (OptionName::Level, _) => ("The computer plays as well as it can.", "电脑全力以赴。"),
        };
        self.pick(english, chinese)
    }

    pub fn setting_group(self, setting: &Setting) -> &'static str {
        match setting {
            Setting::Default(..) => self.group_new_games(),
            Setting::Ponder(_) | Setting::Coach(_) => self.pick("Against the computer", "人机对战"),
            _ => self.pick("Look and keys", "界面与按键"),
        }
    }

    pub fn setting_label(self, setting: &Setting) -> String {
        let label = match setting {
            Setting::Language(_) => self.language_label(),
            Setting::Theme(_) => self.theme_label(),
            Setting::Motion(_) => self.motion(),
            Setting::Ascii(_) => self.ascii_only(),
            Setting::Ponder(_) => self.pondering(),
            Setting::Coach(_) => self.coach_label(),
            Setting::Brief(_) => self.pick("Brief plain mode", "简洁的纯文本模式"),
            Setting::Layout(_) => self.layout_label(),
            Setting::Default(kind, name, _) => return self.labelled(self.game(*kind), self.option(*name)),
        };
        label.to_owned()
    }

    pub fn setting_value(self, setting: &Setting) -> String {
        let value = match setting {
            Setting::Language(language) => self.language(*language),
            Setting::Theme(theme) => self.theme(*theme),
            Setting::Motion(is_on)
            | Setting::Ascii(is_on)
            | Setting::Ponder(is_on)
            | Setting::Coach(is_on)
            | Setting::Brief(is_on) => self.switch(*is_on),
            Setting::Layout(layout) => self.layout(*layout),
            Setting::Default(kind, name, value) => return self.option_value(*kind, *name, value),
        };
        value.to_owned()
    }

    pub fn setting_help(self, setting: &Setting) -> &'static str {
        let (english, chinese) = match setting {
            Setting::Language(_) => ("Automatic follows the system's language.", "界面使用的语言。"),
            Setting::Theme(ThemeName::Default) => (
                "Keeps the terminal's own background. A browser follows the system.",
                "保留终端自己的背景色；浏览器跟随系统。",
            ),
            Setting::Theme(ThemeName::Light) => ("Dark text on a cream page.", "米色背景，深色文字。"),
            Setting::Theme(ThemeName::HighContrast) => {
                ("A black page, and hues that colour-blind eyes tell apart.", "纯黑背景，配色适合色觉障碍者。")
            }
            Setting::Theme(ThemeName::Classic) => {
                ("Boards of ASCII lines, in the terminal's own colours.", "用 ASCII 线条和终端自带的颜色画棋盘。")
            }
            Setting::Coach(_) => (
                "Warns of a mistake before the computer answers it. The game is assisted.",
                "电脑落子前先指出你的失误，算作有辅助。",
            ),
            Setting::Brief(_) => ("A board is printed only when you ask for it.", "只在你要求时才打印棋盘。"),
            Setting::Motion(_) => ("Sliding tiles, and confetti for a win.", "方块滑动和获胜撒花等动画。"),
            Setting::Ascii(_) => ("Turn this on if the boards look ragged.", "如果棋盘显示错位，请打开此项。"),
            Setting::Ponder(_) => ("Gomoku's top level thinks while you do.", "五子棋的最强难度会在你思考时继续计算。"),
            Setting::Layout(_) => {
                ("Which letters steer, beside the arrows.", "决定除方向键外，用哪几个字母键控制方向。")
            }
            Setting::Default(kind, name, value) => return self.option_help(*kind, *name, value),
        };
        self.pick(english, chinese)
    }
}
