use super::super::league::career::rating_change;
use super::super::league::climb::lowest_scorer;
use super::*;

fn like(resident: &str) -> Snake {
    built_in(resident).unwrap().copy_called("Kaa")
}

#[test]
fn rule_21_final_lengths_add_up_to_points_and_a_shared_top_has_no_winner() {
    let mut played = Match::play(vec![blank().clone(), champion_as("Kaa")], 3, 5);
    let sum = |entrant: usize| played.rounds.iter().map(|round| round.lengths[entrant]).sum();
    assert_eq!((played.points(), played.winner()), (vec![sum(0), sum(1)], Some(1)));
    for (round, lengths) in played.rounds.iter_mut().zip([[12, 8], [11, 9], [7, 13]]) {
        round.lengths = lengths.into();
    }
    assert_eq!((played.points(), played.winner()), (vec![30, 30], None));
}

#[test]
fn rule_22_a_rating_moves_by_growth_over_lifetime_battles() {
    assert_eq!(Career::default().rating, 1000);
    assert_eq!(rating_change(209, 15, 15), 3);
    assert_eq!(rating_change(91, 15, 15), -3);
    assert_eq!(rating_change(209, 15, 30), 1);
    assert_eq!([151, 150, 149].map(|points| rating_change(points, 15, 300)), [1, 0, -1]);

    let mut played = Match::play(vec![blank().clone(), champion_as("Kaa")], 2, 0);
    played.rounds.iter_mut().for_each(|round| round.lengths = vec![3, 17]);
    let mut club = club_with([champion_as("Kaa")]);
    assert_eq!([club.enter_match(&played), club.enter_match(&played)], [[-7, 7], [-3, 3]]);
    let career = club.career("Kaa");
    assert_eq!((career.rating, career.won, career.longest, career.recent.len()), (1010, 4, 17, 2));
    let ranked: Vec<_> = club.standings().iter().map(|snake| snake.name.as_str()).collect();
    assert_eq!((&ranked[..2], ranked[24]), (&["Kaa", "hydra"][..], "blank"));
}

#[test]
fn rule_23_a_challenger_climbs_eight_arenas_of_three_until_it_fails_to_win() {
    let club = club_with([like("slink")]);
    assert!(club.ladder.is_whole() && club.ladder.names().len() == 8 * 3);
    let climb = Climb::play(&club, "Kaa", 1);
    let (last, won) = climb.stages.split_last().unwrap();
    assert!(!last.is_won() && won.len() > 1 && won.iter().all(|stage| stage.is_won()));
    for (arena, stage) in climb.stages.iter().enumerate() {
        let names: Vec<_> = stage.played.entrants.iter().map(|s| s.name.clone()).collect();
        assert_eq!((stage.arena, &names[1..]), (arena, club.ladder.residents(arena)));
    }
}

#[test]
fn rule_23_the_arenas_rise_in_strength() {
    let arenas: Vec<_> = built_ins().chunks(RESIDENTS).collect();
    for (arena, pair) in arenas.windows(2).enumerate() {
        let lead = |index: usize| {
            let entrants = [index, (index + 1) % RESIDENTS].map(|at| [&pair[0][at], &pair[1][at]]);
            let entrants = entrants.as_flattened().iter().copied().cloned().collect();
            let points = Match::play(entrants, 60, index as u64).points();
            (points[1] + points[3]) as i32 - (points[0] + points[2]) as i32
        };
        assert!((0..RESIDENTS).map(lead).sum::<i32>() > 0, "arena {} is no stronger", arena + 2);
    }
}

#[test]
fn rule_24_fifteen_battles_with_rotating_seats_and_the_lowest_scorer_makes_way() {
    let mut club = club_with([like("slink")]);
    let climb = Climb::play(&club, "Kaa", 1);
    let highest = climb.highest_won().unwrap();
    let played = &climb.stages[highest].played;
    assert_eq!(played.rounds.len(), 15);
    for (number, round) in played.rounds.iter().enumerate() {
        assert_eq!(round.seating, [0, 1, 2, 3].map(|seat| (seat + number) % 4));
        let seated: Vec<_> = round.seating.iter().map(|&at| &played.entrants[at]).collect();
        let by_seat: Vec<_> = round.seating.iter().map(|&at| round.lengths[at]).collect();
        assert_eq!(Battle::new(&seated, round.seed).finish(), by_seat);
    }

    let last = (0..4).min_by_key(|&entrant| played.points()[entrant]).unwrap();
    let mut expected = club.ladder.names().to_vec();
    expected[highest * RESIDENTS + last - 1] = "Kaa".into();
    club.enter_climb(&climb);
    assert_eq!(club.ladder.names(), expected);
    assert_eq!(club.career("Kaa").battles() as usize, 15 * climb.stages.len());

    assert_uniform(&[1, 3], |seed| lowest_scorer(&[300, 90, 120, 90], &mut lots(seed)).unwrap());
}

#[test]
fn rule_25_a_winning_bet_pays_by_the_number_of_snakes_and_a_tie_refunds() {
    let snakes = residents(["blank", "boa", "dozy", "noodle"]);
    let payout = |lengths: &[u32]| Bet { on: snakes[1].id, stake: 30 }.payout(&snakes, lengths);
    assert_eq!([payout(&[5, 15]), payout(&[5, 15, 10, 10]), payout(&[15, 5])], [60, 120, 0]);
    assert_eq!([payout(&[10, 10]), payout(&[12, 6, 12])], [30, 30]);
}

#[test]
fn rule_25_a_bet_is_settled_by_its_seed_and_stakes_no_more_than_the_purse_holds() {
    let snakes = residents(["champion", "cobra", "sniff", "blank"]);
    let coins_after = |name, stake| {
        let mut club = Club::default();
        club.settle(Bet { on: built_in(name).unwrap().id, stake }, &snakes, 1988);
        club.coins
    };
    assert_eq!([coins_after("cobra", 30), coins_after("cobra", 500)], [190, 400]);
    assert_eq!([coins_after("blank", 30), coins_after("boa", 30)], [70, 100]);
}

#[test]
fn a_resident_challenges_from_above_its_arena_and_swaps_with_the_ousted() {
    let mut club = club_with([champion_as("Kaa")]);
    club.ladder.replace("dozy", "Kaa");
    let climb = Climb::play(&club, "Kaa", 2);
    club.enter_climb(&climb);
    assert_eq!(climb.stages[0].arena, 1);
    assert_eq!(club.ladder.arena_of("Kaa"), climb.highest_won());
    assert_eq!(club.ladder.arena_of(&climb.ousted.unwrap()), Some(0));
    assert!(club.ladder.is_whole() && Climb::play(&Club::default(), "hydra", 0).stages.is_empty());
}

#[test]
fn among_equal_ratings_the_higher_arena_stands_first() {
    let club = Club::default();
    let arena = |snake: &Snake| club.ladder.arena_of(&snake.name);
    assert!(club.standings().into_iter().rev().map(arena).is_sorted());
}
