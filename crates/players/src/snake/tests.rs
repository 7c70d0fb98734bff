use std::time::Duration;

use super::{
    body::Body,
    cycle::Cycle,
    field::Field,
    lanes::{Hand, Lanes},
    *,
};
use crate::Verdict;
use records::testing::game;
use rules::{
    Chance, Direction, Named, Outcome,
    snake::{Options, Stage, Tail, Terrain, Walls},
};

fn rule_sets(size: u8) -> impl Iterator<Item = Options> + Clone {
    Walls::ALL.iter().flat_map(move |&walls| Tail::ALL.iter().map(move |&tail| Options { size, speed: 3, walls, tail }))
}

fn walled(size: u8, tail: Tail) -> Options {
    Options { size, speed: 3, walls: Walls::Solid, tail }
}

fn at(level: Level) -> Request {
    Request::new(Budget::Level(level))
}

struct Run {
    snake: Snake,
    chance: Chance,
    player: SnakePlayer,
    steps: usize,
}

impl Run {
    fn new(terrain: impl Into<Terrain>, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self { snake: Snake::start(terrain.into(), &mut chance), chance, player: SnakePlayer::default(), steps: 0 }
    }

    fn step(&mut self, request: &Request) -> Option<Move> {
        let played = self.player.advise(&self.snake, request).best()?;
        self.snake.play(played, &mut self.chance).unwrap();
        self.steps += 1;
        assert!(self.steps < 200_000, "the game does not end");
        Some(played)
    }

    fn grow_to(mut self, length: usize, request: &Request) -> Self {
        while self.snake.body().len() < length && self.step(request).is_some() {}
        self
    }

    fn finish(self, request: &Request) -> Self {
        self.grow_to(usize::MAX, request)
    }

    fn has_filled(&self) -> bool {
        self.snake.outcome() == Some(Outcome::Filled)
    }
}

/// Walks the cycle from the head to the tail, which must pass every free cell once.
fn lies_on_a_full_cycle(snake: &Snake) -> bool {
    let field = Field::of(snake);
    let body = Body::of(snake, &field);
    [Hand::Clockwise, Hand::Anticlockwise].map(|hand| Lanes::new(&field, hand)).iter().any(|lanes| {
        let Some(cycle) = Cycle::through(body.cells(), lanes) else { return false };
        let mut to_tail = body.clone();
        to_tail.food = Some(body.cells()[0]);
        let tour = [vec![body.head()], cycle.path(&to_tail).unwrap()].concat();
        let is_walk = tour.windows(2).all(|step| field.neighbours(step[0]).any(|cell| cell == step[1]));
        let mut between = tour[1..tour.len() - 1].to_vec();
        between.sort_unstable();
        is_walk && between.into_iter().eq((0..field.area()).filter(|&cell| !body.covers(cell)))
    })
}

#[test]
fn after_every_meal_the_snake_lies_on_a_cycle_through_the_whole_field() {
    for (options, seed) in [6, 8, 12].into_iter().flat_map(rule_sets).cycle().zip(0..48) {
        let mut run = Run::new(options, seed);
        while run.snake.outcome().is_none() {
            let length = run.snake.body().len();
            run = run.grow_to(length + 1, &at(Level::Max));
            assert!(lies_on_a_full_cycle(&run.snake), "{options:?}, seed {seed}: {:#?}", run.snake.rows());
        }
        assert!(run.has_filled());
    }
}

#[test]
fn max_takes_short_paths() {
    let runs = (0..4).map(|seed| Run::new(walled(18, Tail::Solid), seed).finish(&at(Level::Max)));
    assert!(runs.inspect(|run| assert!(run.has_filled())).map(|run| run.steps).sum::<usize>() < 4 * 7500);
}

#[test]
fn max_fills_the_field_on_no_budget_at_all() {
    let stopped = at(Level::Max);
    stopped.stop.raise();
    for request in [stopped, Request::new(Budget::Nodes(7)), Request::new(Budget::Time(Duration::ZERO))] {
        assert!(rule_sets(8).zip(0..).all(|(options, seed)| Run::new(options, seed).finish(&request).has_filled()));
    }
}

#[test]
fn max_fills_an_odd_field_or_all_but_one_cell() {
    for (options, seed) in [7, 9].into_iter().flat_map(rule_sets).cycle().zip(0..64) {
        let run = Run::new(options, seed).finish(&at(Level::Max));
        let may_miss = usize::from(options == walled(options.size, Tail::Solid));
        assert!(run.snake.body().len() + may_miss >= usize::from(options.size).pow(2), "{options:?}, seed {seed}");
    }
}

#[test]
fn a_fresh_player_at_every_step_still_fills_the_field() {
    for (options, seed) in [6, 8].into_iter().flat_map(rule_sets).cycle().zip(0..16) {
        let mut run = Run::new(options, seed);
        while run.step(&at(Level::Max)).is_some() {
            run.player = SnakePlayer::default();
        }
        assert!(run.has_filled(), "{options:?}, seed {seed}");
    }
}

#[test]
fn max_takes_over_a_strange_snake_that_has_cheated() {
    for (options, seed) in rule_sets(10).cycle().zip(0..24) {
        let mut run = Run::new(options, seed).grow_to(20, &at(Level::Hard));
        let grown = (0..3).filter(|_| run.snake.play(Move::Grow, &mut run.chance).is_ok()).count();
        assert!(run.finish(&at(Level::Max)).has_filled(), "{options:?}, seed {seed}, grown by {grown}");
    }
}

#[test]
fn every_level_ends_its_games_and_outgrows_the_one_below() {
    let total_length = |&level: &Level| -> usize {
        let games = [7, 10].into_iter().flat_map(rule_sets).zip(0..);
        games.map(|(options, seed)| Run::new(options, seed).finish(&at(level)).snake.body().len()).sum()
    };
    let lengths: Vec<_> = Level::COMMON.iter().map(total_length).collect();
    assert!(lengths.is_sorted_by(|low, high| low < high), "{lengths:?}");
}

#[test]
fn the_explained_line_leads_to_the_food_and_asking_twice_changes_nothing() {
    let request = Request { explain: true, ..at(Level::Max) };
    let mut run = Run::new(walled(8, Tail::Free), 1);
    while run.snake.outcome().is_none() {
        let advice = run.player.advise(&run.snake, &request);
        let mut ahead = run.snake.clone();
        advice.line().iter().for_each(|&played| ahead.play(played, &mut Chance::new(0)).unwrap());
        assert_eq!(
            (Some(ahead.head()), advice.moves[0].evaluation.value()),
            (run.snake.food(), -(advice.line().len() as f64))
        );
        assert_eq!(run.step(&request), advice.best());
    }
}

#[test]
fn one_player_copes_with_games_that_take_turns() {
    let mut runs: Vec<_> = rule_sets(6).chain([walled(8, Tail::Free)]).map(|options| Run::new(options, 3)).collect();
    let mut player = SnakePlayer::default();
    for turn in 0..3000 {
        let run = &mut runs[turn % 5];
        if let Some(played) = player.advise(&run.snake, &at(Level::Max)).best() {
            run.snake.play(played, &mut run.chance).unwrap();
        }
    }
    assert!(runs.iter().all(Run::has_filled));
}

fn turns(mut run: Run, level: Level) -> Vec<Turn<Snake>> {
    let mut turns = Vec::new();
    while let (before, Some(played)) = (run.snake.clone(), run.step(&at(level))) {
        turns.push(Turn { before, played, after: run.snake.clone(), moves_left: 0, ending: None });
    }
    for (moves_left, turn) in turns.iter_mut().rev().enumerate() {
        (turn.moves_left, turn.ending) = (moves_left, run.snake.outcome());
    }
    turns
}

/// Tries every sequence of steps under the plain rules.
fn can_live(snake: &Snake, steps: usize) -> bool {
    let lives_on = |played| {
        let mut next = snake.clone();
        next.play(played, &mut Chance::new(0)).is_ok() && can_live(&next, steps - 1)
    };
    snake.outcome() != Some(Outcome::Crashed) && (steps == 0 || snake.legal_moves().into_iter().any(lives_on))
}

#[test]
fn the_blunder_is_the_last_step_at_which_the_snake_could_be_saved() {
    for (options, seed) in rule_sets(8).cycle().zip(0..40) {
        let turns = turns(Run::new(options, seed), Level::Random);
        let judged = turns.iter().map(|turn| (turn, SnakePlayer::default().judge(turn, &at(Level::Medium))));
        let faults: Vec<_> = judged.filter(|(_, judgement)| judgement.verdict != Verdict::Best).collect();
        let [(turn, judgement)] = &faults[..] else { panic!("{options:?}, seed {seed}: {} faults", faults.len()) };
        assert_eq!((judgement.verdict, judgement.reason.as_ref().unwrap().fault.code()), (Verdict::Blunder, "trapped"));
        assert!(judgement.course < 1.0);
        let mut saved = turn.before.clone();
        judgement.better_line.iter().for_each(|&played| saved.play(played, &mut Chance::new(0)).unwrap());
        assert!(can_live(&saved, 64) && !can_live(&turn.after, 64), "{options:?}, seed {seed}");
    }
}

#[test]
fn a_needless_crash_is_a_blunder_and_a_filled_field_has_none() {
    let mut run = Run::new(walled(6, Tail::Free), 0);
    let up = Move::Step(Direction::Up);
    let mut before = run.snake.clone();
    while run.snake.outcome().is_none() {
        before = run.snake.clone();
        run.snake.play(up, &mut run.chance).unwrap();
    }
    let crash = Turn { before, played: up, after: run.snake, moves_left: 0, ending: Some(Outcome::Crashed) };
    let judgement = run.player.judge(&crash, &at(Level::Medium));
    assert_eq!((judgement.verdict, judgement.course), (Verdict::Blunder, 0.0));

    let filled = turns(Run::new(walled(6, Tail::Solid), 0), Level::Max);
    let judgements: Vec<_> = filled.iter().map(|turn| run.player.judge(turn, &at(Level::Medium))).collect();
    assert!(judgements.iter().all(|judgement| judgement.verdict == Verdict::Best));
    assert_eq!((judgements[0].course, judgements[judgements.len() - 1].course), (1.0, 1.0));
}

fn terrain(map: &str) -> Terrain {
    game::<Snake>(&format!("map={map}"), 0).game().terrain().clone()
}

/// Two rooms with one narrow door, a dead end, and no cycle through every cell.
fn two_rooms(goal: usize) -> Terrain {
    terrain(&format!("goal:{goal}/@....#...../.....#..##./........#../.....#..##./.....#....."))
}

#[test]
fn max_clears_every_stage_and_eats_bonuses_on_the_way() {
    for (stage, seed) in Stage::ALL.iter().cycle().zip(0..36) {
        let snake = Run::new(terrain(stage.name()), seed).finish(&at(Level::Max)).snake;
        assert_eq!(snake.outcome(), Some(Outcome::Cleared), "{stage:?}, seed {seed}");
        assert!(snake.points() > snake.body().len() as u64, "{stage:?}, seed {seed}");
    }
}

#[test]
fn a_fresh_player_at_every_step_clears_a_map_with_a_narrow_door() {
    for seed in 0..10 {
        let mut run = Run::new(two_rooms(14), seed);
        while run.step(&at(Level::Max)).is_some() {
            run.player = SnakePlayer::default();
        }
        assert_eq!(run.snake.outcome(), Some(Outcome::Cleared), "seed {seed}");
    }
}

#[test]
fn every_level_ends_its_game_where_the_goal_is_out_of_reach() {
    for &level in Level::COMMON {
        assert_eq!(Run::new(two_rooms(999), 1).finish(&at(level)).snake.outcome(), Some(Outcome::Crashed));
    }
}

#[test]
fn on_a_map_a_review_finds_the_fatal_step_and_none_in_a_cleared_game() {
    let faults = |terrain, level| -> Vec<_> {
        let judged = turns(Run::new(terrain, 2), level)
            .into_iter()
            .map(|turn| (SnakePlayer::default().judge(&turn, &at(Level::Medium)), turn));
        judged.filter(|(judgement, _)| judgement.verdict != Verdict::Best).collect()
    };
    assert!(faults(two_rooms(10), Level::Max).is_empty());
    let [(judgement, turn)] = &faults(two_rooms(99), Level::Random)[..] else { panic!("not one fault") };
    assert_eq!(judgement.verdict, Verdict::Blunder);
    assert!(can_live(&turn.before, 30) && !can_live(&turn.after, 30));
}
