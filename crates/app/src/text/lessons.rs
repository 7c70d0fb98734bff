//! The lessons.

use super::Text;
use coach::lessons::{Lesson, TaskState, Topic};
use rules::{Game, Kind};

phrases! {
    learn = "Learn", "入门教程";
    learn_blurb = "A short lesson for each game", "每个游戏一堂小课";
    task_number(game: &str, number: usize, count: usize) = "{game}, {number} of {count}", "{game} {number}/{count}";
    task_missed = "Not that one.", "这步不对。";
    task_underway = "Good. Go on.", "很好，请继续。";
    task_done = "Right!", "答对了！";
    next_task = "Next", "下一步";
    skip = "Skip", "跳过";
    play_now = "Play", "去玩一局";
    lesson_finished = "That is the whole lesson.", "这堂课学完了。";
    try_it_with(game: &str) = "Try it out with: gridcade {game}", "去试试吧：gridcade {game}";
    lessons_help = "\
A lesson sets a few positions, each with one thing to do. A wrong move gets a tip and is not played, and a right one gets the rule behind it. Nothing is stored.", "\
每堂课有几个局面，各有一个任务。走错了不会真的落下，只会得到提示；走对了会讲解其中的道理。学习过程不会保存。";
}

pub struct TaskWords {
    pub title: &'static str,
    pub task: &'static str,
    /// After a wrong move.
    pub tip: &'static str,
    pub moral: &'static str,
}

impl Text {
    pub fn lesson_summary(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Twenty48 => self.pick("the corner and the chain", "守角与连锁合并"),
            Kind::Snake | Kind::Duel => self.pick("how not to be trapped", "怎样不被困住"),
            Kind::TicTacToe => self.pick("forks, and how to stop them", "双重威胁及其化解"),
            Kind::Gomoku => self.pick("threes, fours, double threats, Renju", "活三、冲四、双重威胁与禁手"),
        }
    }

    pub fn task_place<G: Game>(self, lesson: &Lesson<G>) -> String {
        let (number, count) = lesson.place();
        self.task_number(self.game(G::KIND), number, count)
    }

    /// What the last move came to. Nothing before the first.
    pub fn task_state<G: Game>(self, lesson: &Lesson<G>) -> String {
        match lesson.state() {
            TaskState::Asked => String::new(),
            TaskState::Missed(_) => self.sentences([self.task_missed(), self.task_words(lesson.topic()).tip]),
            TaskState::Underway(reply) => {
                let reply = reply.map(|reply| self.computer_played(&self.move_name(lesson.position(), reply)));
                self.sentences([self.task_underway(), &reply.unwrap_or_default()])
            }
            TaskState::Done => self.task_done().to_owned(),
        }
    }

    pub fn task_words(self, topic: Topic) -> TaskWords {
        let [title, task, tip, moral] = both_languages(topic).map(|(english, chinese)| self.pick(english, chinese));
        TaskWords { title, task, tip, moral }
    }
}

fn both_languages(topic: Topic) -> [(&'static str, &'static str); 4] {
    match topic {
        Topic::Corner => [
            ("The corner", "守住角落"),
            (
                "Keep your largest tile in one corner, out of the way of the small ones. Merge the 32s and leave the 256 where it is.",
                "把最大的方块固定在一个角落，别让它挡住小方块。请合并两个 32，同时让 256 留在原处。",
            ),
            ("That pulls the 256 out. Slide toward its corner.", "这样 256 会离开角落。请朝它所在的角落滑。"),
            (
                "With the corner at the bottom left, left and down never move it. Play those two whenever you can.",
                "角落选在左下时，向左和向下永远不会挪动它。尽量只用这两个方向。",
            ),
        ],
        Topic::FullRow => [
            ("A full row", "填满底行"),
            (
                "Now nothing slides left or down. Find the move that leaves the bottom row as it is.",
                "现在向左、向下都滑不动。请找出不会打乱底行的一步。",
            ),
            (
                "Up lifts the big tiles, and a new tile may fall under them.",
                "向上会抬起大方块，新方块可能落到它们下面。",
            ),
            (
                "A full row with no pair cannot slide sideways. Keep it full, and right is a third safe move.",
                "填满且没有相邻对子的一行不会横向移动。保持底行填满，向右就是第三个安全的方向。",
            ),
        ],
        Topic::Chain => [
            ("The chain", "连锁合并"),
            (
                "The bottom row falls in order from the corner. Feed its small end, and make 1024 in the corner in four moves.",
                "底行从角落起由大到小排好了。请从小的一端开始合并，用四步在角落合出 1024。",
            ),
            (
                "Merge the smallest pair of the chain, and toward the corner.",
                "先合并链上最小的一对，并且朝角落的方向合。",
            ),
            (
                "Tiles in order merge one after another. Build the next chain in the same way.",
                "按大小排好的方块能一个接一个地合并。照这个办法再排出下一条链。",
            ),
        ],
        Topic::Pocket => [
            ("Look before you eat", "先看退路"),
            (
                "The head is at the top wall, and must turn. The star is close, but is there a way back out? Take the safe step.",
                "蛇头到了上边的墙，必须转弯。星星就在旁边，可是吃完还出得来吗？请走安全的一步。",
            ),
            (
                "Count the cells there, and the steps until the tail frees them.",
                "数一数那边有几格，再数数蛇尾还要几步才能让开。",
            ),
            (
                "That pocket has six cells, and stays shut for longer than six steps. The star will wait.",
                "那块空地只有六格，而六步之内出口不会打开。星星不会跑，稍后再吃。",
            ),
        ],
        Topic::FollowTail => [
            ("Follow your tail", "跟着尾巴走"),
            (
                "One side has six free cells, the other only one, and the tail is in the top right corner. Stay alive for three steps.",
                "一边有六个空格，另一边只有一个，蛇尾在右上角。请安全地走三步。",
            ),
            ("The room that counts is where the tail is leaving.", "真正的出路在蛇尾正要离开的地方。"),
            (
                "The tail frees a cell with every step. While you can reach it, you are not trapped.",
                "每走一步，蛇尾都会让出一格。只要追得上尾巴，就不会被困住。",
            ),
        ],
        Topic::Coil => [
            ("Play for time", "拖延时间"),
            (
                "Shut in! On your sixth step the body opens at the left wall. Use all five free cells, and end beside that door.",
                "被围住了！走到第六步时，左墙边的蛇身会让开。请走遍五个空格，最后正好停在出口旁。",
            ),
            ("Begin with the cells that are farthest from the door.", "先走离出口最远的格子。"),
            (
                "When you are shut in, wind tightly and waste no cell, and finish where the tail will leave first.",
                "被围住时要紧贴着绕，一格也别浪费，最后绕到蛇尾最先让开的地方。",
            ),
        ],
        Topic::WinFirst => [
            ("Win, then block", "能赢先赢"),
            (
                "You are X, and each side has two in a row. Find the best move.",
                "你执 X，双方都已有两子连线。请找出最好的一步。",
            ),
            ("You move first. Look at your own line.", "现在轮到你，先看看自己的那条线。"),
            (
                "On every turn, look for your own third mark first, and then for the other side's.",
                "每一步都先看自己能不能连成三子，再看要不要堵对方。",
            ),
        ],
        Topic::Fork => [
            ("The fork", "双重威胁"),
            (
                "You are X. Block O with a move that makes two threats, and then win.",
                "你执 X。请用一步棋既堵住 O，又造出两个威胁，然后取胜。",
            ),
            ("Look for the empty cell of a line that has two equal marks.", "找一找已有两个相同棋子的线，看它的空格。"),
            (
                "One move cannot block two lines. Against a careful player, only a fork wins.",
                "一步棋堵不住两条线。面对细心的对手，只有双重威胁才能赢。",
            ),
        ],
        Topic::Centre => [
            ("The centre", "抢占中心"),
            (
                "You are O, and X has opened in a corner. Only one reply does not lose.",
                "你执 O，X 第一步下在角上。只有一种应法不会输。",
            ),
            (
                "X could then force a fork. Which cell lies on the most lines?",
                "这样 X 就能逼出双重威胁。哪一格经过的线最多？",
            ),
            ("The centre lies on four lines. Always answer a corner there.", "中心在四条线上。对方占角，就应在中心。"),
        ],
        Topic::DodgeFork => [
            ("Stop a fork", "化解双重威胁"),
            (
                "You are O, and X has opposite corners. Make a threat whose block gives X no fork.",
                "你执 O，X 占了两个对角。请造一个威胁，并且让 X 堵它时形不成双重威胁。",
            ),
            ("X would block in the last corner, and that is a fork.", "X 会堵在最后一个角上，正好形成双重威胁。"),
            (
                "An edge keeps X busy blocking. With the best play, the game is a draw.",
                "下在边上，X 就只能忙着堵。双方都不出错，结果就是和棋。",
            ),
        ],
        Topic::OpenFour => [
            ("The open three", "活三"),
            (
                "You are Black, with three in a row and both ends free: an open three. Make it a four with both ends free.",
                "你执黑，三子相连且两端都空着，这叫活三。请把它变成两端都空的四子。",
            ),
            ("Add a stone right at one end of the three.", "紧挨着三子的一端落子。"),
            (
                "That is an open four. White can block only one end, and you make five at the other.",
                "这就是活四。白方只能堵一头，你在另一头就能连成五子。",
            ),
        ],
        Topic::BlockThree => [
            ("Block a three", "挡活三"),
            (
                "Now White has an open three. Stop it from becoming an open four.",
                "现在白方有一个活三。请别让它变成活四。",
            ),
            (
                "White could still make an open four. Play right at one end.",
                "白方仍然能走成活四。请紧挨着它的一端落子。",
            ),
            (
                "Answer an open three at once, unless you have fours to play.",
                "除非自己能冲四，否则见到活三就要马上挡。",
            ),
        ],
        Topic::BlockFour => [
            ("The four", "冲四"),
            (
                "You have an open three. But a four, even one with a gap, is a single move from five. Find Black's only move.",
                "你有一个活三。但是对方的四子哪怕中间有空，也只差一步就成五。请找出黑方唯一的一手。",
            ),
            ("White would make five first. Look for the gap.", "白方会先连成五子。找找中间的空位。"),
            ("A four must be blocked at once, so it outranks any three.", "冲四必须立刻挡，所以它比任何活三都快。"),
        ],
        Topic::DoubleThree => [
            ("Two threes", "双活三"),
            (
                "Make two open threes with one stone. When White blocks one, make an open four of the other.",
                "请用一子同时做出两个活三。白方挡住一个后，把另一个走成活四。",
            ),
            (
                "Play where your row and your column cross, and then extend the line that is still open.",
                "先下在横线和竖线的交点，再延长没被挡住的那条线。",
            ),
            (
                "One stone cannot block two lines. Most games are won by a double threat.",
                "一子挡不住两条线。大多数对局都是靠双重威胁取胜的。",
            ),
        ],
        Topic::FourThree => [
            ("Four and three", "四三"),
            (
                "Make a four and an open three with one stone. After White's block, make an open four.",
                "请用一子同时做出冲四和活三。白方挡住冲四后，再走成活四。",
            ),
            (
                "Play where your row and your column cross, and then extend the line that is still open.",
                "先下在横线和竖线的交点，再延长没被挡住的那条线。",
            ),
            (
                "White had to block the four, and had no time for the three. This wins in Renju too.",
                "白方只能挡冲四，顾不上活三。在有禁手规则下，四三同样能赢。",
            ),
        ],
        Topic::Forbidden => [
            ("Renju's bans", "禁手"),
            (
                "The two threes again, but under Renju's rule, which marks Black's forbidden points. Try to play the double three.",
                "还是那个双活三的局面，但改用有禁手规则，黑方的禁手点会标出来。请试着下出双活三。",
            ),
            ("That point is allowed. Try the marked one.", "这一点可以下。请试试标出的那一点。"),
            (
                "Refused! Black may not make two open threes, two fours, or six in a row, unless the move makes exactly five. White may.",
                "下不了！黑方不能下三三、四四或长连，除非这一手正好成五。白方没有禁手。",
            ),
        ],
        Topic::RenjuTrap => [
            ("Use the ban", "抓禁手"),
            (
                "Now you are White. Make a four that Black could block only on the forbidden point.",
                "现在你执白。请冲四，让黑方只能挡在禁手点上。",
            ),
            ("Leave the forbidden point as the gap in your diagonal four.", "在斜线上冲四，把禁手点留作中间的空位。"),
            (
                "Black may not block there, so White makes five next. The bans are White's weapon.",
                "黑方不能挡在那里，白方下一手就能成五。禁手正是白方的武器。",
            ),
        ],
    }
}
