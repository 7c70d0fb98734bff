//! The words that plain mode understands.

use crate::config::in_latin;

/// Each English command, and the Chinese words for it.
const WORDS: &[(&str, &[&str])] = &[
    ("help", &["帮助"]),
    ("hint", &["提示"]),
    ("undo", &["悔棋", "撤销"]),
    ("redo", &["重做"]),
    ("keep", &["保留"]),
    ("new", &["新局", "新游戏", "再来一局"]),
    ("resign", &["认输"]),
    ("draw", &["求和", "和棋"]),
    ("rematch", &["重赛"]),
    ("yes", &["同意"]),
    ("no", &["拒绝"]),
    ("claim", &["判负"]),
    ("say", &["聊天", "说"]),
    ("name", &["改名", "名字"]),
    ("board", &["棋盘"]),
    ("review", &["复盘"]),
    ("lobby", &["大厅"]),
    ("open", &["开桌"]),
    ("scores", &["排行榜"]),
    ("list", &["刷新"]),
    ("next", &["下一题", "下一回合", "下一关", "跳过", "前进"]),
    ("back", &["后退"]),
    ("other", &["换变化"]),
    ("start", &["开头"]),
    ("end", &["结尾"]),
    ("promote", &["主线"]),
    ("delete", &["删除"]),
    ("comment", &["注释"]),
    ("title", &["标题"]),
    ("label", &["标注"]),
    ("mark", &["记号"]),
    ("remove", &["拿掉"]),
    ("turn", &["换先"]),
    ("rule", &["规则"]),
    ("fours", &["冲四胜"]),
    ("threats", &["追胜"]),
    ("defence", &["防守", "defense"]),
    ("forbidden", &["抓禁手"]),
    ("rated", &["推荐"]),
    ("pass", &["停一手"]),
    ("play", &["续玩"]),
    ("export", &["导出"]),
    ("answer", &["答案"]),
    ("row", &["行"]),
    ("column", &["列"]),
    ("at", &["查看"]),
    ("diagonals", &["斜线"]),
    ("stones", &["棋子"]),
    ("last", &["刚才"]),
    ("brief", &["简洁"]),
    ("full", &["完整"]),
    ("menu", &["菜单"]),
    ("daily", &["每日挑战", "每日"]),
    ("puzzle", &["残局", "五子棋残局"]),
    ("history", &["历史记录", "历史"]),
    ("stats", &["统计"]),
    ("settings", &["设置"]),
    ("host", &["和朋友对战"]),
    ("study", &["研究"]),
    ("practice", &["错题重练"]),
    ("show", &["显示"]),
    ("replay", &["回放"]),
    ("continue", &["继续"]),
    ("find", &["查找"]),
    ("more", &["更多"]),
    ("quit", &["退出"]),
    ("up", &["上"]),
    ("down", &["下"]),
    ("left", &["左"]),
    ("right", &["右"]),
    ("grow", &["变长"]),
    ("black", &["执黑", "黑"]),
    ("white", &["执白", "白"]),
    ("add", &["加两子", "再摆两子"]),
    ("ten", &["十打"]),
    ("learn", &["教程", "入门教程"]),
    ("campaign", &["闯关"]),
    ("snake", &["贪吃蛇"]),
    ("tictactoe", &["井字棋"]),
    ("gomoku", &["五子棋"]),
];

/// Puts the commands that begin a normalised line into English, whatever the language in use.
/// A line of one letter is a key, and counts by its place on the keyboard.
pub fn in_english(line: &str) -> String {
    let english = |word: &str| WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(english, _)| english);
    let mut words: Vec<&str> = line.split([' ', ',']).map_while(english).collect();
    if let (Ok(key), []) = (line.parse::<char>(), words.as_slice()) {
        return in_latin(key).to_ascii_lowercase().into();
    }
    words.extend(line.splitn(words.len() + 1, [' ', ',']).nth(words.len()));
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_translated_and_what_follows_them_is_not() {
        for (typed, meant) in
            [("悔棋", "undo"), ("上,左", "up left"), ("2,3", "2,3"), ("Ц", "w"), ("say 帮助", "say 帮助"), ("", "")]
        {
            assert_eq!(in_english(typed), meant);
        }
    }
}
