//! Shared boards, homework, and a teacher's view of the pupils.

use coach::lines::{MOST_LINES, Unfit};
use jiff::civil::Date;
use players::gomoku::puzzles;

use super::{Text, excerpt};
use crate::club::teaching::{
    GAMES_REMEMBERED, Homework, LONGEST_TITLE, MONTHS_AHEAD, MOST_HOMEWORK, MOST_PUZZLES, STUDY_KIB, Slip, Task,
    TeachingRefusal, Work,
};

phrases! {
    what_teachers_see = "\
Teachers can see your homework, your club rating, your games against members and the mistakes in them. They cannot see what you play or study alone.", "\
老师能看到你的作业、俱乐部等级分、你和其他成员的对局及其中的失误；看不到你独自下的棋和做的研究。";

    shared_board = "Shared board", "讲棋";
    share_meaning = "Show a study to the class, and have pairs play it out", "给全班讲解一份研究，再让大家两两对下";
    follow_meaning = "Follow what the teacher shows", "跟着老师看棋";
    empty_board(game: &str) = "An empty board: {game}", "空棋盘：{game}";
    choose_what_to_share = "Choose what to show, or paste an SGF.", "请选择要讲的内容，也可以粘贴 SGF 棋谱。";
    sgf_to_share = "An SGF", "SGF 棋谱";
    followers(count: usize) = "Following: {count}", "{count} 人在看";
    following(count: usize, names: &str) = "Following ({count}): {names}", "正在看（{count} 人）：{names}";
    nobody_follows = "Nobody follows yet. Pupils find the board first on their menu.", "还没有人在看。学生可以在菜单的第一项进入。";
    not_following(name: &str) = "\"{name}\" is not following the board.", "“{name}”没有在看这块棋盘。";
    latest_move = "Last move", "上一手";
    hand_to_whom = "Who gets the board?", "请谁来下？";
    take_board_back = "Take back", "收回棋盘";
    has_the_board(name: &str) = "{name} has the board.", "现在由{name}来下。";
    you_have_the_board = "You have the board.", "现在由你来下。";
    ask_unshare = "Stop showing this board?", "结束讲棋吗？";
    unshare_detail = "What was added on it is not kept.", "在这块棋盘上添加的内容不会保留。";
    board_gone = "The teacher has stopped showing this board.", "老师已经结束讲棋。";
    share_help = "\
All who follow see your position with its marks and its comment, but neither the moves to come nor the analysis. The board stays up while you look at other pages, until you stop it.
A pupil who is handed the board can move and step back. The pairs play on from the position at tables of their own, unrated.", "\
跟着看的人能看到当前局面及其记号和注释，但看不到后续变化和电脑分析。你去看别的页面时棋盘仍然保留，直到你结束讲棋。
被请上来的学生可以落子和后退。两两对下时，每一对从当前局面开始各下一盘，不计等级分。";
    follow_help = "\
You see the teacher's board as it changes. When the teacher hands it to you, you can move on it and step back.", "\
这里实时显示老师的棋盘。老师请你来下时，你可以落子和后退。";

    play_it_out = "Play it out", "两两对下";
    start_games(count: usize) = "Start the games ({count})", "开始对局（{count} 盘）";
    plays_against(side: &str, name: &str) = "{side} against {name}", "执{side}，对手是{name}";
    sits_out = "sits out", "轮空";
    leave_out = "Leave out", "不参加";
    how_to_pair = "Choose two pupils, one after the other, and they change places.", "先后选中两名学生，即可交换他们的位置。";
    swap_with_whom(name: &str) = "With whom does {name} change places?", "{name}和谁交换位置？";
    games_started(count: usize) = "Games started: {count}. They can be watched from the lobby.", "已开始 {count} 盘对局，可以在大厅观战。";
    no_pair = "There is no pair to play.", "凑不成一对。";

    homework = "Homework", "作业";
    homework_meaning = "Puzzles and lines that a teacher has set you", "老师布置的残局题和变化题";
    marking_meaning = "Set homework, and see who has done it", "布置作业，查看完成情况";
    no_homework = "There is no homework.", "没有作业。";
    lines_to_find = "Lines", "变化题";
    due_on(date: Date) = "due {date}", "{date} 截止";
    was_due_on(date: Date) = "was due {date}", "已于 {date} 截止";
    so_many_of(done: usize, all: usize) = "{done} of {all}", "{done}/{all}";
    done_by(done: usize, all: usize) = "done by {done} of {all}", "{done}/{all} 人完成";
    work_done = "done", "已完成";
    work_done_late = "done late", "逾期完成";
    work_not_begun = "not begun", "未开始";
    work_overdue = "overdue", "已逾期";
    wrong_moves = "Wrong moves", "下错";
    missed_by_most = "Missed by the most pupils", "错的人最多";
    hints_taken = "Hints", "用了提示";
    puzzle_task_name(number: usize) = "puzzle {number}", "残局 {number}";
    line_task_name(number: usize) = "line {number}", "变化 {number}";
    find_the_line(side: &str) = "Find the study's moves for {side}.", "请找出{side}的正确着法。";
    lines_found(found: usize, all: usize) = "Lines found: {found} of {all}", "已找到 {found}/{all} 路变化";
    line_goes_on = "Right. Go on.", "正确，请继续。";
    line_found = "Right. That is the whole line.", "正确，这一路变化完成了。";
    line_known = "You have found that line already. Find another.", "这一路已经找到过了，请找另一路。";
    line_missed(played: &str) = "{played} is not the move. Try again.", "{played} 不对，请再试一次。";
    homework_help = "\
Homework is puzzles to solve, or the lines of a study to find. It is kept after each move, so you can stop at any time. Wrong moves and hints are counted until a task is solved.", "\
作业包括残局题和变化题。每一步都会保存，随时可以停下。一道题做对之前，下错和使用提示的次数都会记录。";

    set_homework = "Set homework", "布置作业";
    homework_of(date: Date) = "Homework {date}", "{date} 的作业";
    homework_is_set(title: &str, due: &str) = "\"{title}\" is set, {due}.", "已布置“{title}”，{due}。";
    homework_removed(title: &str) = "\"{title}\" is removed.", "已删除“{title}”。";
    ask_remove_homework = "Remove this homework and its results for good?", "永久删除这份作业和完成记录吗？";
    choose_homework = "Choose the homework first.", "请先选中一份作业。";
    due_date = "Due", "截止日期";
    for_whom = "For", "布置给";
    every_pupil = "every pupil", "全体学生";
    nothing_chosen = "none", "无";
    is_chosen = "chosen", "已选";
    type_numbers = "Numbers", "输入题号";
    numbers_typed(count: usize) = "{count} by number", "自选 {count} 道";
    how_to_set_homework = "Type the puzzles' numbers, as in 12,40-45, or a row and its value, as in: puzzles defence.", "请输入题号（例如 12,40-45），或者输入一项的名称和它的取值。";
    puzzle_numbers = "Puzzles, as in 12,40-45", "题号，例如 12,40-45";
    puzzles_of_theme = "A theme gives its easiest puzzles that were never set. You can also type their numbers.", "选择题型，会取其中还没布置过的最简单的几道；也可以直接输入题号。";
    study_for_homework = "One of your studies. Pupils find each of its lines, from the stones that it sets up.", "你的一份研究。学生从摆好的局面开始，找出其中的每一路变化。";
    choose_pupils = "With nobody chosen, it is for every pupil.", "一个人都不选，就是布置给全体学生。";
    csv_on_the_host = "A screen over ssh takes no file. Use the browser, or plain mode.", "ssh 的全屏界面无法接收文件，请改用浏览器或纯文本模式。";
    marking_help = "\
Homework stands first on a pupil's menu until it is done. Choose one to see who has done it, and which tasks went wrong.", "\
作业完成之前，会一直显示在学生菜单的第一项。选中一份作业，可以查看谁完成了、哪些题做错了。";

    pupils = "Pupils", "学生";
    pupils_meaning = "Each pupil's homework, rating, games and mistakes", "每名学生的作业、等级分、对局和失误";
    no_pupils = "There are no pupils yet. Invite some.", "还没有学生，请先邀请。";
    homework_done(done: usize, all: usize) = "homework {done}/{all}", "作业 {done}/{all}";
    rating_in(game: &str) = "{game} rating", "{game}等级分";
    recent_games = "Recent games", "最近的对局";
    commonest_mistakes = "Commonest mistakes", "最常见的失误";
    won_against(name: &str) = "won against {name}", "胜{name}";
    lost_to(name: &str) = "lost to {name}", "负于{name}";
    drew_with(name: &str) = "drew with {name}", "与{name}战和";
    games_unexamined(count: usize) = "Games still to be looked through: {count}.", "还有 {count} 盘棋正在等待分析。";
    some_games_unexamined = "Some games are still to be looked through.", "还有一些对局正在等待分析。";
    pupils_help(games: usize) = "\
A row has the homework done, the club rating and the commonest mistake. Mistakes are counted in the last {games} games of Gomoku and tic-tac-toe at the club's tables. Choose a pupil, and then a game to review it.", "\
每一行依次是作业完成情况、俱乐部等级分和最常见的失误。失误按最近 {games} 盘在俱乐部下的五子棋和井字棋统计。选中一名学生，再选一盘棋即可复盘。";
}

impl Text {
    pub fn about_pupils(self) -> String {
        self.pupils_help(GAMES_REMEMBERED)
    }

    pub fn slip(self, slip: Slip) -> &'static str {
        match slip {
            Slip::AllowedLoss => self.pick("Allowing a win", "漏防对方的杀棋"),
            Slip::MissedWin => self.pick("Missing a win", "错过杀棋"),
            Slip::Foul => self.pick("Forbidden moves", "下出禁手"),
            Slip::AllowedAttack => self.pick("Allowing an attack", "放任对方进攻"),
            Slip::MissedAttack => self.pick("Missing an attack", "错过进攻"),
            Slip::Unopposed => self.pick("Not blocking", "没有及时阻挡"),
            Slip::Unconnected => self.pick("Loose stones", "棋形松散"),
            Slip::WastedThreat => self.pick("Wasting threats", "浪费先手"),
            Slip::TooFar => self.pick("Playing too far away", "落子太远"),
            Slip::LostTime => self.pick("Slow moves", "缓手"),
            Slip::WorseColour => self.pick("Taking the worse side", "选错黑白"),
        }
    }

    /// Its date, as somebody who has done this much of it hears of it.
    pub fn due(self, homework: &Homework, work: &Work) -> String {
        if work.is_late(homework) { self.was_due_on(homework.due) } else { self.due_on(homework.due) }
    }

    pub fn work(self, homework: &Homework, work: &Work) -> String {
        let (is_late, solved) =
            (work.is_late(homework), self.so_many_of(work.solved(homework).len(), homework.task_count()));
        let so_far = if work.is_begun() { &solved } else { self.work_not_begun() };
        match work.done {
            Some(_) => if is_late { self.work_done_late() } else { self.work_done() }.to_owned(),
            None => self.clauses([so_far, if is_late { self.work_overdue() } else { "" }]),
        }
    }

    /// Such as `puzzle 12 (3), line 2 (1)`.
    pub fn counted_tasks(self, tasks: &[(Task, u16)]) -> String {
        self.list(tasks.iter().map(|&(task, count)| match task {
            Task::Puzzle(index) => format!("{} ({count})", self.puzzle_task_name(index + 1)),
            Task::Line(index) => format!("{} ({count})", self.line_task_name(index + 1)),
        }))
    }

    /// Where the wrong moves and the hints were.
    pub fn troubles_with(self, homework: &Homework, work: &Work) -> String {
        let kinds = [(self.wrong_moves(), work.misses(homework)), (self.hints_taken(), work.hints(homework))];
        let kinds = kinds.iter().filter(|(_, tasks)| !tasks.is_empty());
        self.groups(kinds.map(|(label, tasks)| self.labelled(label, &self.counted_tasks(tasks))))
    }

    pub fn teaching_refusal(self, why: &TeachingRefusal) -> String {
        use TeachingRefusal::*;
        match why {
            Denied(denial) => self.denial(denial).to_string(),
            NotStones => self.not_stones().to_owned(),
            StudyTooLarge => self.study_too_large(STUDY_KIB),
            BoardGone => self.board_gone().to_owned(),
            BoardNotYours => self.board_not_yours().to_owned(),
            BoardChanged => self.board_changed().to_owned(),
            NoTitle => self.no_title(LONGEST_TITLE),
            TitleTaken(title) => self.title_taken(title),
            NothingSet => self.nothing_set().to_owned(),
            BadPuzzles(word) => self.bad_puzzles(&excerpt(word), puzzles::COUNT),
            TooManyPuzzles => self.too_many_puzzles(MOST_PUZZLES),
            Lines(Unfit::NoLine) => self.no_line_to_find().to_owned(),
            Lines(Unfit::TooManyLines) => self.too_many_lines(MOST_LINES),
            Lines(Unfit::Line(why)) => self.bad_line(why),
            BadDate => self.bad_due_date(MONTHS_AHEAD),
            NoSuchPupil(name) => self.no_such_pupil(&excerpt(name)),
            TooMuchHomework => self.too_much_homework(MOST_HOMEWORK),
            NoSuchHomework(title) => self.no_such_homework(&excerpt(title)),
            HomeworkGone => self.homework_gone().to_owned(),
        }
    }
}

phrases! {
    not_stones = "Choose a study of Gomoku or tic-tac-toe.", "请选择五子棋或井字棋的研究。";
    study_too_large(kib: usize) = "A study for the class has at most {kib} KiB as an SGF. Delete some of its variations.", "用于教学的研究存成 SGF 后不能超过 {kib} KiB，请删去一些变化。";
    board_not_yours = "You can move once the teacher hands you the board.", "老师请你来下时才能落子。";
    board_changed = "The board has just changed. Look again.", "棋盘刚刚有了变化，请再看一下。";
    no_title(longest: usize) = "Give the homework a title of 1 to {longest} letters.", "请给作业起一个 1 到 {longest} 个字的标题。";
    title_taken(title: &str) = "There is homework called \"{title}\" already. Choose another title.", "已经有一份作业叫“{title}”，请换一个标题。";
    nothing_set = "Give the homework some puzzles, or a study.", "请给作业选几道残局题，或者一份研究。";
    bad_puzzles(word: &str, count: usize) = "\"{word}\" names no puzzles. Write numbers from 1 to {count}, as in 12,40-45.", "“{word}”不是有效的题号。题号从 1 到 {count}，写法例如 12,40-45。";
    too_many_puzzles(most: usize) = "One homework has at most {most} puzzles. Set the rest as another.", "一份作业最多 {most} 道残局题，其余的请另外布置。";
    no_line_to_find = "That study has no move after the stones that it sets up. Add the lines to find.", "这份研究在摆好的局面之后没有着法，请先加上要找的变化。";
    too_many_lines(most: usize) = "A study for homework has at most {most} lines. Delete some of its variations.", "用作作业的研究最多 {most} 路变化，请删去一些。";
    bad_due_date(months: i8) = "Give a date from today to {months} months ahead, as YYYY-MM-DD.", "截止日期应在今天起的 {months} 个月之内，写成 YYYY-MM-DD。";
    no_such_pupil(name: &str) = "No pupil is called \"{name}\". Write the name as the club's list of members has it.", "没有叫“{name}”的学生，请按成员名单上的名字填写。";
    too_much_homework(most: usize) = "The club keeps at most {most} pieces of homework. Remove an old one first.", "俱乐部最多保存 {most} 份作业，请先删除一份旧的。";
    no_such_homework(title: &str) = "No homework is called \"{title}\". \"gridcade homework show\" lists them.", "没有叫“{title}”的作业。“gridcade homework show”可以列出全部作业。";
    homework_gone = "This homework has been withdrawn.", "这份作业已经撤销。";
}
