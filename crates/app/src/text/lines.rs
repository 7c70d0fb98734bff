//! What the commands and plain mode print.

phrases! {
    plain_offer_review = "Type review to see which moves mattered.", "输入“复盘”查看哪几步最关键。";
    plain_after_end = "Type new to play again, or quit.", "输入“再来一局”或“退出”。";
    plain_menu = "Type a game's number or name, or one of those words.", "请输入游戏的编号，或任何一项的名称。";
    no_such_choice(choice: &str) = "There is no choice {choice}.", "没有 {choice} 这个选项。";
    computer_played(name: &str) = "The computer played {name}.", "电脑下在 {name}。";
    snake_whereabouts(head: &str, food: &str) = "Head at {head}, food at {food} (row,column).", "蛇头在 {head}，食物在 {food}（行,列）。";
    forbidden_points = "Forbidden", "禁手";
    nothing_to_undo = "There is nothing to undo.", "已经没有可以悔的棋了。";
    nothing_to_redo = "There is nothing to redo.", "已经无法再重做了。";
    no_undo = "This game has no undo.", "这个游戏不能悔棋。";
    line_too_long(kib: usize) = "That line is over the limit of {kib} KiB, and was skipped.", "这一行超过了 {kib} KiB 的上限，已跳过。";
    no_saved_game(game: &str) =
        "There is no unfinished game of {game}. Start one, or use --last for the last finished one.",
        "没有未结束的{game}。请先开一局，或用 --last 查看上一局。";
    no_finished_game(game: &str) =
        "There is no finished game of {game}. Finish one, or use --saved for the unfinished one.",
        "还没有下完的{game}。请先下完一局，或用 --saved 查看未结束的那局。";
    no_such_input(name: &str, games: &str) =
        "{name} is neither a file nor a game. Name a record file, or one of {games}.",
        "{name} 既不是文件也不是游戏。请指定棋谱文件，或以下游戏之一：{games}。";
    only_for_games = "--position, --saved and --last go with a game's name, not with a file.", "--position、--saved 和 --last 只能跟在游戏名之后，不能用于文件。";
    record_has_options = "That game was played with other options than those given. Leave them out.", "那一局的选项与命令中给出的不同，请去掉这些选项。";
    one_game_only = "--position - works with show and hint. Give this command one position.", "--position - 只能用于 show 和 hint，这个命令一次只接受一个局面。";
    nothing_to_play = "The game is already over there. Give an earlier position, or fewer moves.", "到这里对局已经结束。请给出更早的局面，或减少步数。";
    one_budget = "Give only one of --level, --nodes and --time.", "--level、--nodes 和 --time 只能选一个。";
    bench_interrupted = "Interrupted: these are the games finished so far.", "已中断，以下是已完成对局的结果。";
    margin_note = "Margins are 95% confidence intervals.", "误差范围为 95% 置信区间。";
    mean_score = "Mean score", "平均得分";
    median_score = "Median score", "得分中位数";
    mean_moves = "Mean moves", "平均步数";
    ms_per_move = "ms a move", "每步毫秒数";
    reached(tile: u64) = "Reached {tile}", "达到 {tile}";
    filled = "Filled the field", "填满全场";
    length_histogram = "Games by number of moves", "步数分布";
    score_histogram = "Games by score", "得分分布";
}
