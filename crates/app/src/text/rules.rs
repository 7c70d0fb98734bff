//! The games, explained for somebody who has never played them.

use super::Text;
use rules::Kind;

phrases! {
    menu_handling =
        "Choose with the arrows and Enter, with a digit, or with the mouse. Ctrl-C leaves at once.",
        "用方向键加回车、数字键或鼠标进行选择。Ctrl-C 立即退出。";
    general_help = "\
Every move is saved as you make it. Leave whenever you like, and Continue brings the game back. Older games wait in the History, to replay, review, export or continue.
Each game has a computer player that gives hints, plays for you, and reviews your game afterwards. A game with an undo, a hint, autoplay or a cheat is marked assisted, and has its own best score.
Ask for help during a game to read its rules, and all that you can do there.", "\
每走一步都会自动保存。随时可以离开，选“继续”就能接着玩。以前的对局都在历史记录里，可以回放、复盘、导出或继续。
每个游戏都有电脑高手，可以给提示、替你玩，还能在赛后帮你复盘。用过悔棋、提示、托管或作弊的对局会标为“有辅助”，最高分单独计算。
在游戏中打开帮助，可以查看该游戏的规则和全部操作。";
}

impl Text {
    pub fn blurb(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Twenty48 => self.pick("Slide and merge tiles to reach 2048", "滑动合并方块，凑出 2048"),
            Kind::Snake => self.pick("Eat, grow, and do not crash", "吃食物变长，别撞上"),
            Kind::Duel => self.duel_blurb(),
            Kind::TicTacToe => self.pick("Get your marks in a row first", "抢先连成一线"),
            Kind::Gomoku => self.pick("Get five stones in a row first", "抢先连成五子"),
        }
    }

    /// What keys and a mouse can do beyond the verbs.
    pub fn handling(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Twenty48 => self.pick("You can also swipe with the mouse.", "也可以按住鼠标滑动。"),
            Kind::Snake => self.pick("To speed up, hold the key of the snake's direction.", "按住当前方向的键可以加速。"),
            Kind::Duel => self.pick(
                "On one keyboard, X steers with the letters, and the spotted O with the arrows, the number pad or a swipe.",
                "共用一个键盘时，X 用字母键，带圆点的 O 用方向键、数字小键盘或鼠标滑动。",
            ),
            Kind::TicTacToe => self.pick(
                "Move the cursor and confirm, click a cell, or type its row and column and Enter: 2 3 is the second row, third column.",
                "可以移动光标后确认、用鼠标点击，或输入行号和列号再按回车：2 3 表示第二行第三列。",
            ),
            Kind::Gomoku => "",
        }
    }

    /// One paragraph to a line.
    pub fn rules(self, kind: Kind) -> &'static str {
        match kind {
            Kind::Twenty48 => self.pick(
                "Each move slides every tile as far as it goes. Two equal tiles that meet merge into their sum, which you score. Then a new 2 or 4 appears.\n\
                 Make a 2048 tile, and go on from there. The game ends when no tile can move.\n\
                 Tip: keep your largest tile in a corner, with the next largest beside it.",
                "每走一步，所有方块都会朝那个方向滑到底。两个相同的方块相遇就合成一个，数字相加并计入得分，随后会出现一个新的 2 或 4。\n\
                 目标是合成 2048，之后还可以继续。所有方块都动不了时游戏结束。\n\
                 窍门：把最大的方块留在角落，次大的紧挨着它。",
            ),
            Kind::Snake => self.pick(
                "Steer the snake to the star. Each one eaten scores a point and adds a cell. Running into a wall or the snake's own body ends the game; filling the field wins it.\n\
                 The snake cannot reverse, but two turns make a U-turn.\n\
                 With wrapping walls it leaves by one edge and returns by the other. With a solid tail it may not enter the cell that its tail is just leaving.",
                "控制蛇去吃星星。每吃一个得一分，身体变长一格。撞到墙或自己的身体则游戏结束，填满全场即获胜。\n\
                 蛇不能直接掉头，但连转两次可以回头。\n\
                 选“穿墙”时，蛇从一边出去会从另一边回来。选“不可追尾”时，蛇头不能进入蛇尾正要离开的格子。",
            ),
            Kind::Duel => self.duel_rules(),
            Kind::TicTacToe => self.pick(
                "Two sides take turns to mark an empty cell, and X starts. The first to get a line across, down or diagonally wins: three in a row on the usual board. A full board without one is a draw.\n\
                 Tip: a move that threatens two lines at once, a fork, cannot be blocked.",
                "双方轮流在空格里落子，X 先走。先在横、竖或斜线上连成一线的一方获胜，常规棋盘上是三连。下满仍无人连成则为和棋。\n\
                 窍门：一步棋同时造出两个威胁，对方就挡不住了。",
            ),
            Kind::Gomoku => self.pick(
                "Black and White take turns to place a stone on a crossing, and Black starts. Five in a row, across, down or diagonally, wins. Block three in a row with both ends open at once: it becomes a four that cannot be stopped.\n\
                 Freestyle counts five or more, standard exactly five. In Renju, Black may not make six in a row, two fours or two open threes with one stone; such points are marked. Either side may pass, and two passes draw. In Caro, exactly five win, unless the opponent's stones block both ends.\n\
                 Swap2: player 1 places three stones. Player 2 takes a colour, or adds two stones and lets player 1 choose.",
                "黑白双方轮流在交叉点上落子，黑方先走。先在横、竖或斜线上连成五子的一方获胜。对方两头都空的三连（活三）要马上堵住，否则会变成挡不住的活四。\n\
                 无禁手规则下五子及以上都算赢，标准规则必须恰好五子。有禁手（连珠）规则下，黑方不能下出长连、四四或三三，禁手点会在棋盘上标出；双方接连停一手即为和棋。越南规则（Caro）必须恰好五子，且两端不能都被对方堵住。\n\
                 Swap2：先手方先摆三子，后手方选择执黑或执白，也可以再摆两子，把选择权交回去。",
            ),
        }
    }
}
