//! The Snake duel in words.

use super::Text;
use rules::{
    Game, Kind, Named, Outcome, Point,
    duel::{Duel, Round},
    stones::Stone,
};

phrases! {
    duel_name = "Snake duel", "贪吃蛇对战";
    duel_blurb = "Outlast the other snake", "比对方的蛇活得更久";
    duel_rules = "\
Two snakes, X and O, step at the same moment. One that runs into a wall or either body loses the round. A head-on crash is a draw.
Each star adds a cell, and if nobody crashes before the steps run out, the longer snake wins the round. The better of five rounds wins the duel.
Against the computer, you are X.", "\
X 和 O 两条蛇同时前进。撞到墙或任何一条蛇身的一方输掉本回合，迎头相撞算平。
每吃一颗星，身体变长一格。步数用完仍没有谁撞上，则较长的蛇赢得本回合。最多五个回合，赢得多的一方获胜。
与电脑对战时，你是 X。";
    duel_notation =
        "Type up, down, left or right (or w, s, a, d) for X. Two people add O's, as in up,left.",
        "请输入 X 的方向：上、下、左、右。双人对战时再加上 O 的方向，例如“上，左”。";
    round = "Round", "回合";
    rounds_won = "Won", "比分";
    steps_left = "Steps left", "剩余步数";
    round_begins_in(round: usize, seconds: u128) = "Round {round} starts in {seconds}", "第 {round} 回合，{seconds} 秒后开始";
    round_won(side: &str) = "{side} wins the round.", "{side} 赢得本回合。";
    round_over = "The round is over. Type next.", "本回合已结束，请输入“下一回合”。";
    side_crashed(side: &str) = "{side} crashed.", "{side} 撞上了。";
    duel_standing(round: usize, x: usize, o: usize) = "Round {round}, X {x} : {o} O.", "第 {round} 回合，X {x} : {o} O。";
    duellist(side: &str, head: &str, heading: &str, length: usize) =
        "{side} at {head}, going {heading}, length {length}.", "{side} 在 {head}，{heading}，长度 {length}。";
    food_and_steps(food: &str, steps: u16) =
        "Food at {food} (row,column). Steps left: {steps}.", "食物在 {food}（行,列）。还剩 {steps} 步。";
}

impl Text {
    pub fn round_result(self, result: Outcome) -> String {
        match result {
            Outcome::Won(stone) => self.round_won(self.side(Kind::Duel, stone)),
            _ => self.pick("A drawn round.", "本回合打平。").to_owned(),
        }
    }

    /// Why a finished round ended.
    pub fn round_cause(self, round: &Round) -> String {
        match round.snakes.each_ref().map(|snake| snake.has_crashed) {
            [true, true] => self.pick("Both crashed.", "双方同时撞上了。").to_owned(),
            [false, false] => self.pick("The steps ran out, so length decides.", "步数用完，按长度定胜负。").to_owned(),
            [is_x, _] => self.side_crashed(self.side(Kind::Duel, if is_x { Stone::X } else { Stone::O })),
        }
    }

    /// All that the field shows, for somebody who cannot see it.
    pub fn duel_situation(self, duel: &Duel) -> String {
        let (round, place) = (duel.round(), |point: Point| format!("{},{}", point.row + 1, point.column + 1));
        let mut sentences = vec![self.duel_standing(duel.round_number(), duel.wins(Stone::X), duel.wins(Stone::O))];
        if let Some(result) = round.outcome() {
            sentences.extend([self.round_cause(round), self.round_result(result), self.round_over().to_owned()]);
            return self.sentences(sentences);
        }
        sentences.extend(Stone::ALL.iter().zip(&round.snakes).map(|(&stone, snake)| {
            let side = self.side(Duel::KIND, stone);
            self.duellist(side, &place(snake.head()), self.direction(snake.heading), snake.body.len())
        }));
        let food: Vec<String> = round.food.into_iter().flatten().map(place).collect();
        sentences.push(self.food_and_steps(&food.join(self.pick(" and ", " 和 ")), round.steps_left()));
        self.sentences(sentences)
    }
}
