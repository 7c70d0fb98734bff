//! Plays seeded tournaments, and holds each round to the rules by a count of its own.

use gridcade_pairing::{BadMatch, Game, NoRound, Outcome, Player, Points, Round, System, Tournament};
use rand_pcg::{Pcg32, rand_core::Rng};

struct Dice(Pcg32);

impl Dice {
    fn new(seed: usize) -> Self {
        Self(Pcg32::new(seed as u64, 2048))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn play(&mut self, tournament: &mut Tournament) {
        for game in &mut tournament.rounds.last_mut().unwrap().games {
            let choices = if self.below(8) == 0 { 6 } else { 3 };
            game.outcome.get_or_insert(Outcome::ALL[self.below(choices)]);
        }
    }

    /// Now and then somebody enters late, withdraws, or comes back.
    fn come_and_go(&mut self, tournament: &mut Tournament) {
        let player = self.below(tournament.is_withdrawn.len());
        match self.below(5) {
            0 => tournament.is_withdrawn.push(false),
            1 => tournament.is_withdrawn[player] ^= true,
            _ => {}
        }
    }

    fn try_by_hand(&mut self, tournament: &mut Tournament) {
        let [x, o] = [(); 2].map(|()| self.below(tournament.is_withdrawn.len()));
        if let Ok(round) = tournament.rematched(x, o) {
            assert!(round.games.contains(&Game::between(x, o)));
            *tournament.rounds.last_mut().unwrap() = round;
        }
    }
}

fn games(tournament: &Tournament) -> impl Iterator<Item = &Game> {
    tournament.rounds.iter().flat_map(|round| &round.games)
}

fn sides(tournament: &Tournament, player: Player) -> Vec<usize> {
    games(tournament).filter_map(|game| game.side_of(player)).collect()
}

fn are_fair(sides: &[usize]) -> bool {
    (2 * sides.iter().sum::<usize>()).abs_diff(sides.len()) <= 2
        && sides.windows(3).all(|run| run != [0; 3] && run != [1; 3])
}

fn meetings(tournament: &Tournament, one: Player, other: Player) -> usize {
    games(tournament).filter(|game| game.players == [one, other] || game.players == [other, one]).count()
}

fn byes(tournament: &Tournament, player: Player) -> usize {
    tournament.rounds.iter().filter(|round| round.byes.contains(&player)).count()
}

fn won(game: &Game, player: Player) -> f64 {
    let shares = match game.outcome.unwrap() {
        Outcome::XWon | Outcome::OAbsent => [1.0, 0.0],
        Outcome::OWon | Outcome::XAbsent => [0.0, 1.0],
        Outcome::Drawn => [0.5, 0.5],
        Outcome::BothAbsent => [0.0, 0.0],
    };
    game.side_of(player).map_or(0.0, |side| shares[side])
}

fn points(tournament: &Tournament, player: Player) -> f64 {
    let byes = if tournament.system == System::Swiss { byes(tournament, player) } else { 0 };
    games(tournament).map(|game| won(game, player)).sum::<f64>() + byes as f64
}

fn seated(round: &Round) -> Vec<Player> {
    let mut players: Vec<Player> = round.games.iter().flat_map(|game| game.players).chain(round.byes.clone()).collect();
    players.sort_unstable();
    players
}

fn hold_to_swiss_rules(tournament: &Tournament) {
    let round = tournament.rounds.last().unwrap();
    assert_eq!(seated(round), tournament.active().collect::<Vec<_>>());
    assert!(round.byes.len() <= 1 && round.byes.iter().all(|&player| byes(tournament, player) == 1));
    for &Game { players: [x, o], .. } in &round.games {
        assert_eq!(meetings(tournament, x, o), 1);
        assert!(are_fair(&sides(tournament, x)) && are_fair(&sides(tournament, o)));
    }
}

fn hold_standings(tournament: &Tournament) {
    let all: Vec<f64> = (0..tournament.is_withdrawn.len()).map(|player| points(tournament, player)).collect();
    let played =
        |player| games(tournament).filter_map(move |game| Some((game, game.players[1 - game.side_of(player)?])));
    let tie_break = |player| -> f64 {
        let share = |game| if tournament.system == System::Swiss { 1.0 } else { won(game, player) };
        played(player).map(|(game, opponent)| share(game) * all[opponent]).sum()
    };
    let scores: Vec<(f64, f64)> = (0..all.len()).map(|player| (all[player], tie_break(player))).collect();
    let merit = |player| {
        let direct = played(player).filter(|&(_, other)| scores[other] == scores[player]).map(|it| won(it.0, player));
        [scores[player].0, scores[player].1, direct.sum()]
    };
    let (merits, standings) = ((0..all.len()).map(merit).collect::<Vec<_>>(), tournament.standings());
    assert!(standings.len() == all.len() && standings.is_sorted_by_key(|standing| standing.place));
    for it in standings {
        assert_eq!([it.points, it.tie_break, it.direct].map(Points::value), merits[it.player]);
        assert_eq!(it.place, 1 + merits.iter().filter(|&&other| other > merits[it.player]).count());
    }
}

/// Tries every round. Of the best it gives the score of the bye, and the sum of the squared gaps between opponents.
fn best_possible(tournament: &Tournament, waiting: &[Player]) -> Option<(f64, f64)> {
    let without = |gone: &[Player]| waiting.iter().copied().filter(|it| !gone.contains(it)).collect::<Vec<_>>();
    let may_have = |player, side| are_fair(&[sides(tournament, player), vec![side]].concat());
    let Some(&first) = waiting.first() else { return Some((0.0, 0.0)) };
    let with = |&other: &Player| {
        if waiting.len() % 2 == 1 {
            let (_, gaps) = (byes(tournament, other) == 0).then(|| best_possible(tournament, &without(&[other])))??;
            return Some((points(tournament, other), gaps));
        }
        let has_sides = (0..2).any(|side| may_have(first, side) && may_have(other, 1 - side));
        let may_meet = other != first && has_sides && meetings(tournament, first, other) == 0;
        let (_, gaps) = may_meet.then(|| best_possible(tournament, &without(&[first, other])))??;
        Some((0.0, gaps + (points(tournament, first) - points(tournament, other)).powi(2)))
    };
    waiting.iter().filter_map(with).min_by(|one, other| one.partial_cmp(other).unwrap())
}

#[test]
fn a_swiss_keeps_its_rules_while_players_come_and_go() {
    for players in 2..=64 {
        let (mut tournament, mut dice) = (Tournament::new(System::Swiss, players), Dice::new(players));
        for number in 0..9 {
            match tournament.next_round() {
                Ok(round) => tournament.rounds.push(round),
                // The next test shows that it gives up only when it must.
                Err(why) => {
                    assert!(players < 2 * number + 2, "{why:?} in round {number} of {players} players");
                    break;
                }
            }
            hold_to_swiss_rules(&tournament);
            assert_eq!(tournament.next_round(), Err(NoRound::ResultsMissing));
            dice.try_by_hand(&mut tournament);
            hold_to_swiss_rules(&tournament);
            dice.play(&mut tournament);
            dice.come_and_go(&mut tournament);
        }
        hold_standings(&tournament);
    }
}

#[test]
fn a_swiss_round_is_the_closest_by_score_and_is_refused_only_if_there_is_none() {
    let mut dead_ends = 0;
    for seed in 0..140 {
        let (mut tournament, mut dice) = (Tournament::new(System::Swiss, 2 + seed % 7), Dice::new(seed));
        while tournament.active().count() <= 9 {
            let active: Vec<Player> = tournament.active().collect();
            let (best, round) = (best_possible(&tournament, &active), tournament.next_round());
            let Ok(round) = round else {
                assert!(active.len() < 2 || (best.is_none() && round == Err(NoRound::Impossible)), "{tournament:?}");
                dead_ends += 1;
                break;
            };
            let points = |player| points(&tournament, player);
            let gaps = round.games.iter().map(|game| (points(game.players[0]) - points(game.players[1])).powi(2));
            assert_eq!(Some((round.byes.first().map_or(0.0, |&it| points(it)), gaps.sum())), best, "{tournament:?}");
            tournament.rounds.push(round);
            hold_to_swiss_rules(&tournament);
            dice.play(&mut tournament);
            dice.come_and_go(&mut tournament);
        }
    }
    assert!(dead_ends > 50);
}

fn pairs(round: &Round) -> String {
    round
        .games
        .iter()
        .map(|game| format!("{}-{}", game.players[0] + 1, game.players[1] + 1))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_first_swiss_round_has_the_upper_half_against_the_lower() {
    let round = Tournament::new(System::Swiss, 9).next_round().unwrap();
    assert_eq!((pairs(&round), round.byes), ("1-5 6-2 3-7 8-4".into(), vec![8]));
}

/// `between` is called when a round has been paired, and again when it has been played.
fn play_through(tournament: &mut Tournament, dice: &mut Dice, between: [fn(&mut Dice, &mut Tournament); 2]) {
    while let Ok(round) = tournament.next_round() {
        let is_early = tournament.rounds.len() < 6;
        tournament.rounds.push(round);
        is_early.then(|| between[0](dice, tournament));
        let round = tournament.rounds.last().unwrap();
        let seated = seated(round);
        assert!(seated.is_sorted_by(|one, next| one < next) && tournament.active().all(|it| seated.contains(&it)));
        assert!(round.unfinished().flat_map(|game| game.players).all(|player| !tournament.is_withdrawn[player]));
        dice.play(tournament);
        is_early.then(|| between[1](dice, tournament));
    }
    assert_eq!(tournament.next_round(), Err(NoRound::AllHaveMet));
}

/// For each pair, how often the first has had x against the second.
fn times_as_x(tournament: &Tournament) -> Vec<Vec<usize>> {
    let mut times = vec![vec![0; tournament.is_withdrawn.len()]; tournament.is_withdrawn.len()];
    games(tournament).for_each(|game| times[game.players[0]][game.players[1]] += 1);
    times
}

#[test]
fn a_round_robin_follows_the_berger_tables() {
    let mut six = Tournament::new(System::RoundRobin, 6);
    play_through(&mut six, &mut Dice::new(0), [|_, _| (); 2]);
    let table = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"];
    assert_eq!(six.rounds.iter().map(pairs).collect::<Vec<_>>(), table);

    for players in 2..=64_usize {
        let mut tournament = Tournament::new(System::RoundRobin, players);
        assert_eq!(tournament.rounds_owed(), Some(players.next_multiple_of(2) - 1));
        play_through(&mut tournament, &mut Dice::new(players), [|_, _| (); 2]);
        assert_eq!(tournament.rounds.len(), players.next_multiple_of(2) - 1);
        for player in 0..players {
            let sides = sides(&tournament, player);
            assert!(sides.len() == players - 1 && are_fair(&sides) && byes(&tournament, player) == players % 2);
        }
    }
}

#[test]
fn in_a_round_robin_all_meet_though_players_come_and_go() {
    for players in 2..=64 {
        let is_double = players % 3 == 0 && players < 32;
        let system = if is_double { System::DoubleRoundRobin } else { System::RoundRobin };
        let mut tournament = Tournament::new(system, players);
        play_through(&mut tournament, &mut Dice::new(players), [Dice::try_by_hand, Dice::come_and_go]);
        let (times, cycles) = (times_as_x(&tournament), 1 + usize::from(is_double));
        for (one, other) in (0..times.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let (met, have_left) =
                (times[one][other] + times[other][one], [one, other].map(|it| tournament.is_withdrawn[it]));
            assert!(times[one][other].max(times[other][one]) <= 1);
            assert!(met == cycles || (have_left == [true; 2] && met < cycles), "{one} and {other} of {players}");
        }
        // An entrant after round six still needs a round for each opponent.
        assert!(tournament.rounds.len() <= cycles * times.len() + 6, "{players}");
        hold_standings(&tournament);
    }
}

#[test]
fn a_pairing_by_hand_says_which_rule_it_would_break() {
    let mut tournament = Tournament::new(System::Swiss, 5);
    assert_eq!(tournament.rematched(0, 1), Err(BadMatch::NoRound));
    for (games, bye) in [([[0, 1], [2, 3]], 4), ([[0, 2], [4, 1]], 3), ([[3, 0], [2, 4]], 1)] {
        tournament.rounds.push(Round { games: games.map(|[x, o]| Game::between(x, o)).into(), byes: vec![bye] });
    }
    assert_eq!(tournament.rematched(0, 0), Err(BadMatch::SamePlayer));
    assert_eq!(tournament.rematched(2, 0), Err(BadMatch::HaveMet([2, 0])));
    assert_eq!(tournament.rematched(0, 3), Err(BadMatch::Colours([0, 3])));
    assert_eq!(tournament.rematched(1, 2), Err(BadMatch::SecondBye(4)));
    let round = tournament.rematched(1, 3).unwrap();
    assert_eq!((pairs(&round), round.byes), ("2-4 3-5".into(), vec![0]));
}

#[test]
fn a_late_entrant_can_be_given_a_game_in_the_round_that_has_begun() {
    let mut tournament = Tournament::new(System::Swiss, 3);
    tournament.rounds.push(tournament.next_round().unwrap());
    tournament.is_withdrawn.push(false);
    for (opponent, games) in [(2, "1-2 4-3"), (0, "4-1 2-3")] {
        let round = tournament.rematched(3, opponent).unwrap();
        assert_eq!((pairs(&round), round.byes), (games.into(), vec![]));
    }
}
