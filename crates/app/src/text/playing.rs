//! What is said while a game is set up and played.

use super::{Text, excerpt};

phrases! {
    ask_help = "Take help in this game?", "这一局要使用辅助吗？";
    help_spoils = "The game is then marked as assisted, and its result does not count.", "之后这一局会标为“有辅助”，不计成绩。";
    losing_is_lost = "If you stand clearly worse, your rating counts it as a loss.", "如果你已明显处于下风，等级分会按输棋计算。";
    forfeited(rating: &str) = "You stood clearly worse, so that game counts as a loss. Your rating: {rating}", "你已明显处于下风，那一局按输棋计。你的等级分：{rating}";
    undone(moves: &str) = "Undone: {moves}.", "已收回：{moves}。";
    redone(moves: &str) = "Redone: {moves}.", "已重做：{moves}。";
    autoplay_takes(most: usize) = "Autoplay takes a number of moves, from 1 to {most}.", "托管的步数应在 1 到 {most} 之间。";
    autoplay_again(usual: usize) =
        "Type autoplay for {usual} more moves, or add a number, as in autoplay 100.",
        "输入“托管”再走 {usual} 步，也可以加上步数，例如“托管 100”。";
    how_to_fill_in = "Type a line's number, and for an option its new value too.", "请输入某一行的编号；修改选项时，后面加上新的值。";
    word_open = "open", "开桌";
    word_scores = "scores", "排行榜";
    about_lobby = "Join a table that waits for a player, watch one that is in play, or open your own. Leaving a game that has begun resigns it.", "可以加入正在等人的一桌，观看进行中的对局，或者自己开一桌。对局开始后离开即为认输。";
    about_leaderboards = "\
The leaderboards have each member's best finished game of 2048 and Snake, and the first attempts at today's dailies. A game stays off them if it had help, or if its player could know what was to come.", "\
排行榜列出每位成员在 2048 和贪吃蛇中已结束对局的最好成绩，以及今天每日挑战的首次成绩。用过辅助的对局，或者玩家可能预知后续的对局，不会上榜。";
}

impl Text {
    pub fn about_typed(self, typed: &str, words: &str) -> String {
        self.labelled(&format!("\"{}\"", excerpt(typed)), words)
    }
}
