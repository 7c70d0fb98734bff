//! The words of the screens.

use super::{Text, grouped};
use store::Entry;

// Titles and the labels of keys.
phrases! {
    history = "History", "历史记录";
    statistics = "Statistics", "统计";
    settings = "Settings", "设置";
    help = "Help", "帮助";
    group_play = "Play", "玩";
    group_learn = "Learn", "学";
    group_yours = "Yours", "我的";
    lobby_meaning = "The club's tables and leaderboards.", "俱乐部的棋桌和排行榜。";
    no_menu_here = "There is only this table here.", "这里只有这一张棋桌。";
    quit = "Quit", "退出";
    open = "Open", "打开";
    choose = "Choose", "选择";
    change = "Change", "更改";
    cancel = "Cancel", "取消";
    scroll = "Scroll", "滚动";
    yes = "Yes", "是";
    no = "No", "否";
    arrows = "Arrows", "方向键";
    continue_game = "Continue", "继续";
    new_game = "New game", "新游戏";
    play_again = "Play again", "再来一局";
    slide = "Slide", "滑动";
    steer = "Steer", "转向";
    resume = "Resume", "继续";
    aim = "Move", "移动";
    place = "Place", "落子";
    hint = "Hint", "提示";
    stop = "Stop", "停止";
    take_over = "Take over", "接手";
    replay = "Replay", "回放";
    review = "Review", "复盘";
    step = "Step", "单步";
    run = "Play", "播放";
    play_on = "Play on", "从此续玩";
    played = "played", "实战";
    better = "better", "更好";
    language_label = "Language", "语言";
    theme_label = "Theme", "主题";
    layout_label = "Keyboard", "键盘布局";
    motion = "Motion", "动画";
    ascii_only = "ASCII only", "仅用 ASCII 字符";
}

// Questions, prompts and notices.
phrases! {
    too_small(size: &str) = "The window is too small. It needs {size}.", "窗口太小，至少需要 {size}。";
    arrows_and_letters =
        "On a keyboard the arrows walk through the moves, the direction letters move the cursor, and Tab swaps the two.",
        "使用键盘时，方向键浏览着法，方向字母键移动光标，按 Tab 可以互换。";
    not_utf_8 = "Only ASCII and English here: for the rest, set LANG to a UTF-8 locale.", "当前只能显示 ASCII 和英文，请把 LANG 设为 UTF-8 区域。";
    ask_quit = "Quit gridcade?", "要退出 gridcade 吗？";
    ask_new_game = "Start a new game?", "要开始新的一局吗？";
    kept_in_history = "The unfinished one stays in the History.", "未结束的那一局会留在历史记录里。";
    ask_opponent = "Play on against whom?", "和谁接着下？";
    ask_format = "Export in which format?", "导出为哪种格式？";
    exported(path: &str) = "Saved as {path}", "已保存为 {path}";
    export_study_over_ssh = "Connect with ssh -T, open this study, and type export to print it.", "请用 ssh -T 连接，打开这份研究后输入“导出”。";
    export_over_ssh = "Add the word export to your ssh command to get your latest game.", "在 ssh 命令末尾加上 export，即可取得你最近的一局。";
    current_folder = "the current folder", "当前文件夹";
    keys_are_in(path: &str) = "Keys can be changed in {path}", "按键可以在 {path} 中修改";
    no_history = "No games yet.", "还没有对局记录。";
    already_over = "That game is over. Replay it to play on from an earlier move.", "这一局已经结束。可以在回放中从之前的某一步续玩。";
    your_move = "Your move", "输入落点";
    not_your_turn = "Wait: it is the computer's turn.", "请稍等，现在轮到电脑。";
    computer_thinks = "The computer is thinking...", "电脑正在思考...";
    thinking = "Thinking...", "正在思考...";
    autoplay_status(pace: &str) = "Autoplay: {pace}.", "托管中：{pace}。";
    moves_a_second(moves: f64) = "{moves} a second", "每秒 {moves} 步";
    flat_out = "flat out", "全速";
    paused = "PAUSED", "已暂停";
    snake_waits = "Steer to start.", "选择方向即可开始。";
    snake_paused = "Paused. Steer to go on.", "已暂停，选择方向即可继续。";
    new_best = "A new best!", "新纪录！";
    review_at_end = "The review opens when the game is over.", "这一局结束后才能复盘。";
    go_to_move = "Go to move", "跳到第几步";
    no_such_move(valid: &str) = "There is no such move. Type {valid}.", "没有这一步，请输入 {valid}。";
    step_back_first = "The game is over here. Step back to play on.", "到这里对局已经结束，请先后退再续玩。";
    ends_unfinished = "The game stops here, unfinished.", "棋谱到此为止，对局未结束。";
    type_move_number = "Type a move's number to go to it.", "输入第几步，即可跳到那一步。";
    replay_help = "\
A replay steps through a game, one move at a time or in leaps, or plays it by itself. Typing a number goes to that move.
Playing on starts an assisted game from the position shown.", "\
回放可以一步一步地看一局棋，也可以跳着看或自动播放。输入数字可以跳到指定的一步。
“从此续玩”会从当前局面开始一局有辅助的游戏。";
    review_help = "\
A review shows the board before each move. The move played is marked, a better line is numbered from 1, and the stones or tiles that explain a mistake are highlighted.
The graph is the game's course: the danger in 2048, the snake's room, or the chances of the side that starts.
Trying again sets your mistakes once more, to find a better move. Playing on starts an assisted game from the position shown.", "\
复盘显示每一步之前的局面：标出实战的着法，更好的变化从 1 开始编号，与失误有关的棋子或方块会被突出显示。
图表是整局的形势：2048 是危险程度，贪吃蛇是活动空间，棋类是先手方的胜算。
“再试一次”会让你重做自己的失误，找出更好的着法。“从此续玩”会从当前局面开始一局有辅助的游戏。";
}

impl Text {
    pub fn entry_size(self, entry: &Entry) -> String {
        entry.score.map_or_else(|| self.move_count(entry.moves as usize), |score| self.points(&grouped(score)))
    }

    /// How far an unfinished game has come.
    pub fn progress(self, entry: &Entry) -> String {
        self.clauses([self.variant(entry.kind, &entry.variant), self.entry_size(entry)])
    }

    pub fn entry_result(self, entry: &Entry) -> String {
        let assisted = if entry.assisted { self.assisted() } else { "" };
        self.clauses([assisted, &self.result(entry.kind, entry.ending), &self.entry_size(entry)])
    }
}
