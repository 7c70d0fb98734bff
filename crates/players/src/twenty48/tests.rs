use std::time::Duration;

use super::{
    Expectimax,
    coach::keeps_corner,
    layout::Layout,
    lens::{Features, Lens},
    memo::Memo,
    model::{Clock, Model},
    search::Search,
    shipped::{BLOCK_FOUR_BY_FOUR, LATE_FOUR_BY_FOUR, ROW_FOUR_BY_FOUR},
    stages,
    trained::Trained,
    transpositions::Transpositions,
    tuples::Strips,
};
use crate::{Advice, Allowance, Budget, Coached, Fault, Judgement, Player, Request, Turn, Verdict};
use rules::{
    Chance, Direction, Game, Level, Named, Shape,
    twenty48::{Board, Options, Tile, Twenty48},
};

/// Sliding down makes a pair; sliding left ends the game whatever tile comes.
const LIFE_OR_DEATH: &str = "2048,1024,512,256/16,32,64,128/8,16,4,32/0,4,8,64";

fn position(text: &str) -> Twenty48 {
    Twenty48::set_up(Options { shape: Shape::parse(&Twenty48::size_of(text).to_string()).unwrap() }, text).unwrap()
}

fn advise(position: &Twenty48, budget: Budget) -> Advice<Direction> {
    Expectimax::default().advise(position, &Request::new(budget))
}

/// A game's turns, up to its end or to `most` moves.
fn play(size: u8, level: Level, seed: u64, most: usize) -> Vec<Turn<Twenty48>> {
    let mut chance = Chance::new(seed);
    let mut game = Twenty48::start(Options { shape: Shape::square(size) }, &mut chance);
    let mut player = Expectimax::default();
    let request = Request { variety: crate::testing::variety(seed), ..Request::new(Budget::Level(level)) };
    let turn = || {
        let (before, played) = (game.clone(), player.advise(&game, &request).best()?);
        game.play(played, &mut chance).unwrap();
        Some(Turn { before, played, after: game.clone(), moves_left: 0, ending: None })
    };
    std::iter::from_fn(turn).take(most).collect()
}

fn judge(turn: &Turn<Twenty48>) -> Judgement<Direction> {
    Expectimax::default().judge(turn, &Request::new(Twenty48::REVIEW_BUDGET))
}

/// Tiles of any size in any disorder, on boards from nearly empty to full.
fn arbitrary_position((rows, columns): (usize, usize), chance: &mut Chance) -> Twenty48 {
    let (top, gaps) = (1 + chance.below(48), chance.below(8));
    let mut tile = || if chance.below(8) < gaps { 0 } else { 2u64 << chance.below(top) }.to_string();
    let rows: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| tile()).collect::<Vec<_>>().join(",")).collect();
    position(&rows.join("/"))
}

fn hint(text: &str) -> Advice<Direction> {
    let request = Request { explain: true, ..Request::new(Budget::Level(Level::Max)) };
    Expectimax::default().advise(&position(text), &request)
}

fn judge_slide(before: &Twenty48, played: Direction) -> Judgement<Direction> {
    let mut after = before.clone();
    after.play(played, &mut Chance::new(1)).unwrap();
    judge(&Turn { before: before.clone(), played, after, moves_left: 0, ending: None })
}

/// Unchecked reads rely on the last assertion.
fn keeps_to_the_rules_and_its_tables<L: Lens>(lens: L) {
    let (mut chance, mut features) = (Chance::new(1), Features::default());
    let packed = |board: &Board| lens.board(board.tiles().map(Tile::rank));
    let boards = (0..3000).map(|_| *arbitrary_position(lens.sides(), &mut chance).board());
    for board in boards.filter(|board| board.best_tile().rank() <= lens.top_rank()) {
        let expected = Direction::ALL.iter().map(|&direction| board.slide(direction).map(|slide| packed(&slide.board)));
        assert!(expected.eq(lens.slides(packed(&board))), "{board:?}");
        assert_eq!(L::free_cells(packed(&board)).len(), board.free_cells().count());
        lens.read(packed(&board), &mut features);
        assert!(features.phase < lens.phases() && features.indices.iter().all(|&at| (at as usize) < lens.weights()));
    }
}

#[test]
fn every_lens_slides_as_the_rules_do_and_reads_within_its_tables() {
    keeps_to_the_rules_and_its_tables(Layout::<3, 3>);
    keeps_to_the_rules_and_its_tables(Layout::<3, 4>);
    keeps_to_the_rules_and_its_tables(Strips::default());
    keeps_to_the_rules_and_its_tables(Layout::<5, 5>);
}

#[test]
fn a_transposed_board_gets_the_transposed_advice() {
    let (wide, tall) = (hint("256,128,16,4/8,32,2,0/2,4,8,2"), hint("256,8,2/128,32,4/16,2,8/4,0,2"));
    let across = |direction| [Direction::Left, Direction::Right, Direction::Up, Direction::Down][direction as usize];
    let transposed: Vec<_> = tall.moves.iter().map(|ranked| (across(ranked.played), ranked.evaluation)).collect();
    assert_eq!(wide.moves.iter().map(|ranked| (ranked.played, ranked.evaluation)).collect::<Vec<_>>(), transposed);
    assert_eq!(transposed.len(), 3);
}

#[test]
fn the_goal_is_the_classic_tile_if_it_fits_and_then_the_next() {
    for (board, goal) in [
        ("2,0/0,2", 16),
        ("2,0,0/0,2,0/0,0,0", 512),
        ("2,0,0,0/0,2,0,0/0,0,0,0", 2048),
        ("2,0,0,0/0,1024,0,0/0,0,0,0/0,0,0,0", 2048),
        ("2,0,0,0/0,4096,0,0/0,0,0,0/0,0,0,0", 8192),
    ] {
        assert_eq!(hint(board).moves[0].evaluation.goal(), Some(goal));
    }
}

#[test]
fn a_chance_is_whole_with_the_goal_made_and_none_with_the_game_lost() {
    let chance = |board, direction| {
        hint(board).moves.iter().find(|ranked| ranked.played == direction).unwrap().evaluation.chance().unwrap()
    };
    assert_eq!(chance("1024,1024,4,2/2,4,8,16/0,0,0,0/0,0,0,0", Direction::Left), 1.0);
    assert_eq!(chance(LIFE_OR_DEATH, Direction::Left), 0.0);
    assert!((0.95..1.0).contains(&chance("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", Direction::Left)));
    // Whichever tile comes, the 8s are side by side for the next slide.
    assert!((chance("8,0/4,8", Direction::Up) - 1.0).abs() < 1e-6);
}

#[test]
fn a_sound_row_is_told_that_it_makes_32768_about_two_times_in_three() {
    for second_row in ["0,0,4,16", "4,8,32,1024"] {
        let advice = hint(&format!("16384,8192,4096,2048/{second_row}/0,2,2,8/0,0,0,0"));
        let chance = advice.moves[0].evaluation.chance().unwrap();
        assert!((0.6..0.8).contains(&chance), "{second_row}: {chance}");
    }
}

#[test]
fn a_review_says_what_the_hint_says() {
    let mut chance = Chance::new(5);
    let mut boards = vec!["4,16,4,0/4,32,8,2/16,2,32,4/64,256,64,16".to_owned()];
    for side in [2, 3, 4, 4, 4, 5, 6].repeat(2) {
        let mut row = || (0..side).map(|_| (1 << chance.below(8) & !1).to_string()).collect::<Vec<_>>().join(",");
        boards.push((0..side).map(|_| row()).collect::<Vec<_>>().join("/"));
    }
    for board in boards {
        let (advice, before) = (hint(&board), position(&board));
        for ranked in &advice.moves {
            let (best, judgement) = (&advice.moves[0], judge_slide(&before, ranked.played));
            assert_eq!(Some(judgement.loss), ranked.cost, "{board}");
            assert_eq!(judgement.verdict == Verdict::Blunder, judgement.loss > 0.2, "{board}");
            assert!(judgement.better_line.iter().all(|&better| better == best.played && better != ranked.played));
        }
    }
}

#[test]
fn a_hint_keeps_the_corner_of_the_lessons_and_says_so() {
    for (board, best, rank) in [
        ("0,0,0,0/2,0,0,0/8,4,0,0/256,32,32,0", Direction::Left, 8),
        ("0,0,0,0/4,2,0,0/16,8,4,0/512,128,64,32", Direction::Right, 9),
    ] {
        let advice = hint(board);
        assert_eq!((advice.best(), advice.avoids), (Some(best), Some(Fault::LeftCorner(Tile::of_rank(rank)))));
        for ranked in &advice.moves[1..] {
            assert!(judge_slide(&position(board), ranked.played).verdict >= Verdict::Inaccuracy, "{board}");
        }
    }
}

#[test]
fn of_nearly_equal_slides_a_hint_prefers_the_one_that_keeps_the_corner() {
    let mut preferred = 0;
    for turn in play(4, Level::Medium, 1, 150) {
        let request = Request { explain: true, ..Request::new(Budget::Level(Level::Hard)) };
        let (advice, board) = (Expectimax::default().advise(&turn.before, &request), turn.before.board());
        let strongest = advise(&turn.before, request.budget).moves.remove(0);
        if advice.best() != Some(strongest.played) {
            preferred += 1;
            assert!(keeps_corner(board, advice.moves[0].played) && !keeps_corner(board, strongest.played));
            assert!(advice.moves.iter().any(|ranked| ranked.played == strongest.played && ranked.cost <= Some(0.021)));
        }
    }
    assert!(preferred > 0);
}

#[test]
fn any_position_gets_each_legal_move_once_best_first() {
    let mut chance = Chance::new(2);
    let others = [Budget::Nodes(0), Budget::Nodes(500), Budget::Time(Duration::ZERO)];
    for budget in Level::ALL.iter().copied().map(Budget::Level).chain(others) {
        for size in [(2, 2), (3, 2), (2, 8), (3, 3), (3, 4), (4, 3), (4, 4), (4, 4), (5, 5), (6, 7), (8, 8)].repeat(2) {
            let position = arbitrary_position(size, &mut chance);
            let advice = advise(&position, budget);
            let mut moves: Vec<_> = advice.moves.iter().map(|ranked| ranked.played).collect();
            moves.sort();
            assert_eq!(moves, position.legal_moves(), "{position:?}");
            assert!(advice.moves.is_sorted_by(|a, b| a.evaluation.value() >= b.evaluation.value()), "{advice:?}");
            assert!(
                advice.moves.iter().all(|ranked| (0.0..f64::INFINITY).contains(&ranked.evaluation.value())),
                "{advice:?}"
            );
        }
    }
}

#[test]
fn a_finished_game_gets_no_advice() {
    assert_eq!(advise(&position("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"), Budget::Level(Level::Max)), Advice::default());
}

#[test]
fn a_stop_or_a_node_budget_ends_the_search() {
    let start = position("2,2,0,0/0,0,0,0/0,4,0,0/0,0,0,0");
    let request = Request::new(Budget::Time(Duration::MAX));
    request.stop.raise();
    let stopped = Expectimax::default().advise(&start, &request);
    assert_eq!((stopped.moves.len(), stopped.nodes), (4, 4));
    // The board being searched is finished: 15 cells, 2 tiles and 4 slides at most.
    assert!((3000..3120).contains(&advise(&start, Budget::Nodes(3000)).nodes));
}

#[test]
fn answers_do_not_depend_on_earlier_calls() {
    let mut player = Expectimax::default();
    for turn in [3, 4].into_iter().flat_map(|size| play(size, Level::Medium, 3, 25)) {
        for budget in [Budget::Nodes(800), Budget::Level(Level::Max)] {
            assert_eq!(player.advise(&turn.before, &Request::new(budget)), advise(&turn.before, budget));
        }
        assert_eq!(player.judge(&turn, &Request::new(Twenty48::REVIEW_BUDGET)), judge(&turn));
    }
}

#[test]
fn a_depth_of_one_is_the_mean_over_the_new_tiles() {
    let game = position("0,8,4,0/2,64,16,2/8,128,32,4/1024,256,2,8");
    let (mut table, mut memo) = (Transpositions::default(), Memo::default());
    let mut search = Search::new(
        Trained::of(&ROW_FOUR_BY_FOUR, game.board(), &mut memo).unwrap(),
        &mut table,
        Allowance::nodes(Allowance::ENDLESS),
    );
    let root = Strips::default().board(game.board().tiles().map(Tile::rank));
    let mut expected = 0.0;
    for (cell, rank, chance) in [(0, 1, 0.45), (0, 2, 0.05), (3, 1, 0.45), (3, 2, 0.05)] {
        let slides = search.model.slides(root.with(cell, rank)).into_iter().flatten();
        expected +=
            chance * Clock::FADING.one_move_before(slides.map(|slid| search.appraise(slid)).fold(0.0, f32::max));
    }
    assert!((search.expect(root, 1).unwrap() - expected).abs() < 0.01);
}

#[test]
fn huge_tiles_get_the_advice_of_their_smaller_likes() {
    let order = |top: &str| {
        let advice = advise(&position(&format!("{top},512,256/8,16,32,64/4,0,2,2/0,0,0,2")), Budget::Level(Level::Max));
        advice.moves.iter().map(|ranked| ranked.played).collect::<Vec<_>>()
    };
    assert_eq!(order("32768,16384"), order("16384,8192"));
    assert_eq!(order("1099511627776,65536"), order("16384,8192"));
    let pair = position("65536,65536,2,4/8,16,32,64/4,2,4,2/0,0,0,0");
    let best = &advise(&pair, Budget::Level(Level::Max)).moves[0];
    assert_eq!(best.played, Direction::Left);
    assert!(best.evaluation.value() > 131_072.0);
}

#[test]
fn a_board_with_every_tile_from_8_up_gets_the_network() {
    let is_read = |text| Trained::of(&ROW_FOUR_BY_FOUR, position(text).board(), &mut Memo::default()).is_some();
    assert!(is_read("32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,4,4,8"));
    assert!(is_read("65536,32768,16384,8192/512,1024,2048,4096/256,128,64,32/0,2,8,16"));
    // The network's tiles end at 32768, so it cannot merge two of them.
    assert!(!is_read("32768,32768,16384,8192/512,1024,2048,4096/256,128,64,32/0,2,8,16"));
}

#[test]
fn each_formation_gets_its_own_network() {
    for (upper_rows, at_max, at_hard) in [
        ("4096,2048,1024,2/512,256,8,4", &ROW_FOUR_BY_FOUR, &ROW_FOUR_BY_FOUR),
        ("8192,2048,1024,2/512,256,8,4", &BLOCK_FOUR_BY_FOUR, &ROW_FOUR_BY_FOUR),
        ("8192,2048,1024,512/2,4,8,256", &ROW_FOUR_BY_FOUR, &ROW_FOUR_BY_FOUR),
        ("1024,2048,4096,8192/512,256,8,4", &LATE_FOUR_BY_FOUR, &LATE_FOUR_BY_FOUR),
        ("65536,16384,8192,4096/2,4,8,256", &LATE_FOUR_BY_FOUR, &LATE_FOUR_BY_FOUR),
    ] {
        let game = position(&format!("{upper_rows}/0,2,0,0/0,0,0,0"));
        for (level, wanted) in [(Level::Max, at_max), (Level::Hard, at_hard)] {
            assert!(std::ptr::eq(stages::of(game.board(), Budget::Level(level)), &**wanted), "{upper_rows}");
        }
    }
}

#[test]
fn the_book_carries_most_blocks_of_six_to_32768_with_hardly_any_search() {
    let makes_it = |seed| {
        let mut game = position("16384,8192,4096,2/2048,1024,512,4/2,4,8,2/0,0,2,0");
        let (mut player, mut chance) = (Expectimax::default(), Chance::new(seed));
        while let Some(direction) = player.advise(&game, &Request::new(Budget::Nodes(100))).best() {
            game.play(direction, &mut chance).unwrap();
            if game.board().best_tile() == Tile::of_rank(15) {
                return true;
            }
        }
        false
    };
    assert!((1..=60).filter(|&seed| makes_it(seed)).count() >= 39);
}

#[test]
fn the_book_knows_the_lock_in_every_corner_and_with_larger_tiles() {
    let booked = |board: &Board| {
        Trained::of(stages::of(board, Budget::Level(Level::Max)), board, &mut Memo::default())?.booked()
    };
    let slid = |text| {
        let board = *position(text).board();
        let slid = board.slide(booked(&board).expect(text)).unwrap().board;
        let small = Strips::default().board(slid.tiles().map(|tile| tile.rank().min(10)));
        small.symmetries().into_iter().min()
    };
    let upright = slid("16384,8192,4096,256/2048,1024,512,64/2,4,16,32/2,0,2,0");
    assert_eq!(slid("0,32,64,256/2,16,512,4096/0,4,1024,8192/2,2,2048,16384"), upright);
    assert_eq!(slid("131072,32768,4096,256/2048,1024,512,64/2,4,16,32/2,0,2,0"), upright);
    assert_eq!(booked(position("16384,8192,4096,2048/64,256,512,1024/2,4,16,32/2,0,2,0").board()), None);
}

#[test]
fn each_level_outscores_the_one_before() {
    let mean = |size, level, games| {
        let score = |seed| play(size, level, seed, 2500).last().unwrap().after.score().unwrap();
        (1..=games).map(score).sum::<u64>() / games
    };
    for (size, levels, games) in
        [(3, &[Level::Random, Level::Easy, Level::Medium, Level::Hard][..], 12), (4, &Level::COMMON[..3], 6)]
    {
        let means: Vec<u64> = levels.iter().map(|&level| mean(size, level, games)).collect();
        assert!(means.is_sorted_by(|lower, higher| lower * 5 < higher * 4), "{means:?}");
    }
}

#[test]
fn the_shipped_weights_reach_8192_without_search() {
    let reached = |seed| play(4, Level::Hard, seed, 4200).last().unwrap().after.milestone() >= Some(8192);
    assert!((1..=40).filter(|&seed| reached(seed)).count() >= 32);
}

#[test]
fn random_play_varies_with_the_variety() {
    let start = position("2,2,0,0/0,0,0,0/0,4,0,0/0,0,0,0");
    let best = |variety: u64| {
        Expectimax::default()
            .advise(
                &start,
                &Request { variety: crate::testing::variety(variety), ..Request::new(Budget::Level(Level::Random)) },
            )
            .best()
    };
    assert!(Direction::ALL.iter().all(|&direction| (0..40).any(|variety| best(variety) == Some(direction))));
}

#[test]
fn a_fatal_slide_is_a_blunder_and_no_bad_luck() {
    let before = position(LIFE_OR_DEATH);
    let mut after = before.clone();
    after.play(Direction::Left, &mut Chance::new(1)).unwrap();
    let judgement = judge(&Turn { before, played: Direction::Left, after, moves_left: 0, ending: None });
    assert_eq!((judgement.verdict, judgement.better_line), (Verdict::Blunder, vec![Direction::Down]));
    assert_eq!((judgement.luck, judgement.course), (0.0, 1.0));
    assert_eq!(judgement.loss, 1.0);
}

#[test]
fn luck_averages_out_over_the_new_tiles() {
    let before = position("2048,1024,512,256/16,32,64,128/8,4,16,32/0,16,8,4");
    let luck = |tile: u8| {
        let after = position(&format!("2048,1024,512,256/16,32,64,128/8,4,16,32/16,8,4,{tile}"));
        judge(&Turn { before: before.clone(), played: Direction::Left, after, moves_left: 0, ending: None }).luck
    };
    let (fatal, saving) = (luck(2), luck(4));
    assert!(fatal < 0.0 && saving > 0.0);
    assert!((0.9 * fatal + 0.1 * saving).abs() < 0.001 * saving);
}

#[test]
fn no_early_move_is_a_mistake_and_no_early_board_is_in_danger() {
    let judgements: Vec<_> = play(4, Level::Easy, 1, 20).iter().map(judge).collect();
    assert!(judgements.iter().all(|judgement| judgement.verdict < Verdict::Mistake));
    assert!(judgements.iter().all(|judgement| judgement.course < 0.1));
}

#[test]
fn the_other_shapes_weights_play_well_without_search() {
    let mean = |size, games| {
        let score = |seed| play(size, Level::Hard, seed, 4000).last().unwrap().after.score().unwrap();
        (1..=games).map(score).sum::<u64>() / games
    };
    assert!(mean(3, 30) > 3500 && mean(5, 2) > 60_000);
}

#[test]
fn better_play_loses_less() {
    for size in [3, 4] {
        let mean_loss = |level| {
            // On 4×4, next to nothing is at stake in the first sixty moves.
            let turns = play(size, level, 4, 120);
            let judgements: Vec<_> = turns.iter().step_by(3).map(judge).collect();
            for judgement in &judgements {
                assert!(judgement.loss >= 0.0 && (0.0..=1.0).contains(&judgement.course));
                assert_eq!(judgement.better_line.is_empty(), judgement.verdict == Verdict::Best);
            }
            judgements.iter().map(|judgement| judgement.loss).sum::<f64>() / judgements.len() as f64
        };
        assert!(3.0 * mean_loss(Level::Hard) < mean_loss(Level::Random), "size {size}");
    }
}
