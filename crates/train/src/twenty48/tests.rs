use std::collections::HashMap;

use super::{
    census::{Bounds, Census, twos},
    digest,
    exact::{SURE, Table},
    formation::{Formation, Laying},
    greedy::mean_moves,
    learner::Learner,
    pack::rounded,
    playouts::trial,
    selfplay::{Lesson, SelfPlay, add_tile, practise},
    survey,
};
use players::twenty48::{
    bitboard::{Bitboard, SLIDER},
    book::Book,
    layout::Layout,
    lens::Lens,
    lock,
    model::NewTile,
    network::Network,
    tuples::Strips,
    weights::Weights,
};
use rules::{Chance, Shape};

const LESSON: Lesson = Lesson { rate: 1.0, formation: None, untidy: 1, young: 0, laid: 0, until: u64::MAX };

fn learns<L: Lens>(lens: L) {
    let learner = Learner::new(lens);
    let untrained = mean_moves(&Network::new(lens, rounded(&learner, 0.01)), 10);
    practise(&mut SelfPlay::new(1), &learner, 100_000, LESSON);

    let mut checkpoint = Vec::new();
    learner.save(&mut checkpoint).unwrap();
    let loaded = Learner::load(lens, &mut checkpoint.as_slice()).unwrap();
    assert!(loaded.learnt().eq(learner.learnt()));

    let weights = rounded(&loaded, 0.01);
    let packed = weights.pack();
    assert!(Weights::unpack(&lens, &packed[..packed.len() - 1]).is_none());
    assert!(Weights::unpack(&lens, &packed).as_ref() == Some(&weights));
    let trained = mean_moves(&Network::new(lens, weights), 10);
    assert!(trained > 2 * untrained, "{trained} against {untrained}");
}

#[test]
fn practice_is_kept_in_the_checkpoint_and_in_the_packed_weights() {
    learns(Layout::<3, 3>);
    learns(Strips::default());
}

#[test]
fn a_block_is_told_from_a_row_and_from_a_row_with_a_filler() {
    let (lens, chance) = (Strips::default(), &mut Chance::new(1));
    let lacks = |board| {
        let turned = Bitboard(board).symmetries().map(|board| Formation::Block.lack(&lens, Bitboard(board)));
        assert!(turned.iter().all(|&lack| lack == turned[0]));
        (Formation::Corner.lack(&lens, Bitboard(board)), turned[0])
    };
    assert_eq!(lacks(0x0001_0032_18ab_4cde), (0.0, 0.0));
    assert_eq!(lacks(0x0001_0032_1234_bcde), (0.0, 1.0));
    assert_eq!(lacks(0x0001_0032_5689_7cde), (0.0, 0.7));
    assert_eq!(lacks(0x0001_0032_1234_4de1), (1.0, 1.0));
    assert!((0..100).all(|_| Formation::Block.lack(&lens, Laying::BLOCK.board(&lens, chance)) <= 0.5));
    let rows: Vec<_> = (0..100).map(|_| Laying::ROW.board(&lens, chance)).collect();
    assert!(rows.iter().all(|row| row.ranks().skip(4).all(|rank| rank <= 3)));
    assert!(rows.iter().any(|row| row.0 as u16 == 0xbcde));
}

/// A small part of the lock, which is soon solved: a 256 in the sixth cell and enough for another.
fn small_table() -> Table {
    let bounds = Bounds { surplus: 7, bottom: 3, least: 256, most: 263 };
    Table::solve(Census::new(bounds), |_| {})
}

/// The same chance as the table's, straight from the rules.
fn chance_after(board: Bitboard, census: &Census, known: &mut HashMap<Bitboard, f64>) -> f64 {
    if !lock::holds(board) || census.number(board).is_none() {
        return 0.0;
    }
    if let Some(&chance) = known.get(&board) {
        return chance;
    }
    let mut total = 0.0;
    for (cell, (tile, odds)) in board.free_cells().flat_map(|cell| NewTile::ODDS.map(|tile| (cell, tile))) {
        let position = board.with(cell, tile as u8);
        let slides = SLIDER.slides(position).into_iter().flatten().filter(|_| census.number(position).is_some());
        let after = |slid| match lock::holds(slid) && lock::sixth(slid) > lock::sixth(position).max(8) {
            true => 0.75 + 0.25 * chance_after(slid, census, known),
            false => chance_after(slid, census, known),
        };
        let chances = slides.map(after);
        total += f64::from(odds) * chances.fold(0.0, f64::max) / board.free_cells().len() as f64;
    }
    *known.entry(board).or_insert(total)
}

#[test]
fn a_solved_lock_agrees_with_plain_expectimax_and_its_book_plays_as_well() {
    let (table, mut known) = (small_table(), HashMap::new());
    let census = &table.census;
    let boards = |sum| {
        let bottoms =
            |(upper, sum): (Bitboard, usize)| census.rows[sum].iter().map(move |&row| upper.0 | u64::from(row) << 48);
        census.runs(sum).flat_map(bottoms).map(Bitboard)
    };
    assert!(boards(257).all(|board| twos(board.0 & !lock::MASK) == 257));
    assert!(boards(257).map(|board| census.number(board).unwrap()).eq(census.layer(257)));
    let chance = |board| f64::from(table.chance(board)) / f64::from(SURE);
    let hopeful = boards(256).filter(|&board| chance(board) > 0.05);
    let starts: Vec<_> = hopeful.step_by(3).take(200).collect();
    assert!(starts.len() > 20, "{}", starts.len());
    for board in boards(256).step_by(97).chain(starts.iter().copied()) {
        assert!((chance(board) - chance_after(board, census, &mut known)).abs() < 2e-4, "{board:x?}");
    }

    let packed = digest::book(&table, &starts, 1e-9).pack();
    assert!(Book::unpack(&packed[..packed.len() - 1]).is_none());
    let (book, lots) = (Book::unpack(&packed).unwrap(), &mut Chance::new(1));
    for mut board in starts {
        while chance(board) > 0.0 {
            let position = add_tile::<Strips>(board, lots);
            let slides = SLIDER.slides(position);
            let best = slides.into_iter().flatten().map(|slid| table.after(position, slid)).max().unwrap_or_default();
            let played = book.choose(slides).and_then(|at| slides[at]);
            // This small table ends before 1024, so a 512 has no chance of its own, and is not in the book.
            let is_won = slides.into_iter().flatten().any(|slid| lock::sixth(slid) == 9);
            assert!(is_won || best - played.map_or(0, |slid| table.after(position, slid)) < 10, "{position:x?}");
            board = played.unwrap_or_default();
        }
    }
}

#[test]
fn a_damaged_checkpoint_or_one_of_another_shape_is_refused() {
    let mut other = Vec::new();
    Learner::new(Layout::<5, 5>).save(&mut other).unwrap();
    let whole = {
        let mut bytes = Vec::new();
        Learner::new(Layout::<3, 3>).save(&mut bytes).unwrap();
        bytes
    };
    for damaged in [other, [&whole[..], &[0; 15]].concat(), [&whole[..], &[0x7f; 16]].concat()] {
        assert!(Learner::load(Layout::<3, 3>, &mut &damaged[..]).is_err());
    }
}

#[test]
fn a_survey_reads_back_and_finds_the_points_that_games_made() {
    let games: Vec<_> = (0..20).map(|seed| survey::play(Shape::square(2), seed)).collect();
    let text = survey::outlooks(&games).to_string();
    let read: players::twenty48::outlook::Outlooks = text.parse().unwrap();
    assert_eq!(read.to_string(), text);
    let points: Vec<f64> = read.0.values().map(|outlook| outlook.points).collect();
    assert!(points[0] > 30.0 && points[points.len() - 1] < 20.0, "{text}");
}

#[test]
fn play_outs_bear_out_the_chances_of_a_solved_board() {
    let trials: Vec<_> = (0..8).filter_map(|seed| trial(Shape::square(2), seed, 200)).collect();
    assert!(trials.iter().any(|trial| (0.1..0.99).contains(&trial.stated)));
    assert!(trials.iter().all(|trial| (trial.stated - trial.observed).abs() < 0.1));
}
