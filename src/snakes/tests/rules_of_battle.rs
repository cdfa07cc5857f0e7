use super::*;

/// In the top left corner, with its own tail as its only way out.
const COILED: &[(i32, i32)] = &[(0, 0), (1, 0), (1, 1), (0, 1)];
const FAR_AWAY: &[(i32, i32)] = &[(20, 20), (20, 21)];

#[test]
fn rule_01_two_to_four_snakes_with_a_password_and_one_to_nine_cards() {
    for seats in 2..=4 {
        assert_eq!(Battle::new(&vec![blank(); seats], 0).field().seats(), seats);
    }
    assert!(!SEATS.contains(&1) && !SEATS.contains(&5));
    let is_deck = |count| Deck::new(vec![bite(); count]).is_some();
    assert_eq!([0, 1, 9, 10].map(is_deck), [false, true, true, false]);

    let lock = Lock::new("sesame", &mut lots(1));
    assert!(lock.opens_with("sesame") && !lock.opens_with("Sesame"));
    assert_ne!(lock, Lock::new("sesame", &mut lots(2)), "each lock has its own salt");
}

#[test]
fn rule_02_the_field_has_25_by_25_cells_inside_walls() {
    let field = field(&[&[(0, 0), (1, 0)], &[(24, 24), (23, 24)]]);
    for spot in Spot::around_head() {
        let (x, y) = spot.offset();
        assert_eq!(field.view(0).at(spot) == Element::Wall, x < 0 || y < 0);
        assert_eq!(field.view(1).at(spot) == Element::Wall, x > 0 || y > 0);
    }
}

#[test]
fn rule_03_snakes_start_straight_and_ten_cells_long() {
    let field = Field::new(4);
    assert_eq!(cells(&field, 0), (15..=24).map(|y| (12, y)).collect::<Vec<_>>());
    assert_eq!(cells(&field, 1), (0..=9).rev().map(|x| (x, 12)).collect::<Vec<_>>());
    assert_eq!(cells(&field, 2), (0..=9).rev().map(|y| (12, y)).collect::<Vec<_>>());
    assert_eq!(cells(&field, 3), (15..=24).map(|x| (x, 12)).collect::<Vec<_>>());
}

#[test]
fn rule_04_snakes_move_singly_in_a_fresh_random_order() {
    // Going straight, all four reach the centre in the third step. The first to move gets it.
    let straight = snake("Straight", &[plain(&[(0, 1, "O")])]);
    assert_uniform(&[0, 1, 2, 3], |seed| {
        let mut battle = Battle::new(&[&straight; 4], seed);
        (0..3).for_each(|_| battle.step());
        (0..4).find(|&seat| cells(battle.field(), seat)[0] == (12, 12)).unwrap()
    });

    // Who wins a race for a cell in the first step says nothing about the second step.
    let race = |gap: i32, seed| {
        let start = field(&[&[(5, 5), (4, 5), (3, 5)], &[5, 6, 7].map(|x| (x + 2 * gap, 5))]);
        let mut battle = Battle::on_field(start, &[&straight; 2], seed);
        (0..gap).for_each(|_| battle.step());
        cells(battle.field(), 0)[0] == (5 + gap, 5)
    };
    assert_uniform(&[true, false], |seed| race(1, seed) == race(2, seed));
}

#[test]
fn rule_05_a_snake_without_a_legal_move_waits_and_its_own_tail_blocks() {
    let battle = stepped(&field(&[COILED, FAR_AWAY]), &[Card::BLANK], 0);
    assert_eq!((battle.last_move(0), &cells(battle.field(), 0)[..]), (None, COILED));

    let is_legal = |element| view(&[(0, -1, element)]).is_legal(Up);
    let legal: Vec<_> = Element::ALL.into_iter().filter(|&element| is_legal(element)).collect();
    assert_eq!(legal, [Element::Empty, Element::EnemyTail]);
}

#[test]
fn rule_06_a_move_is_orthogonal_drags_the_tail_and_sees_earlier_moves() {
    let start = field(&[&[(5, 5), (5, 6), (5, 7)], FAR_AWAY]);
    let bodies = [(5, 4), (4, 5), (6, 5)].map(|head| vec![head, (5, 5), (5, 6)]);
    assert_uniform(&bodies, |seed| cells(stepped(&start, &[Card::BLANK], seed).field(), 0));

    // Both want (6, 5). Whoever comes second sees that it is taken, and turns.
    let face_to_face = field(&[&[(5, 5), (4, 5), (3, 5)], &[(7, 5), (8, 5), (9, 5)]]);
    for seed in 0..20 {
        let battle = stepped(&face_to_face, &[plain(&[(0, 1, "O")])], seed);
        let mut fired = [0, 1].map(|seat| battle.last_move(seat).unwrap().card);
        fired.sort();
        assert_eq!(fired, [None, Some(0)]);
    }
}

#[test]
fn rule_07_a_bite_moves_one_cell_from_the_victim_to_the_biter() {
    let victim = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)];
    let battle = stepped(&field(&[&[(0, 3), (0, 4)], &victim]), &[bite()], 0);
    assert_eq!(cells(battle.field(), 0), [(0, 2), (0, 3), (0, 4)]);
    assert_eq!(cells(battle.field(), 1), COILED);
    assert_eq!(battle.last_move(0).unwrap().victim, Some(1));
}

#[test]
fn rule_08_a_single_cell_is_dead_and_counts_as_a_tail_until_eaten() {
    let start = field(&[&[(5, 7), (5, 8), (5, 9)], &[(5, 5)]]);
    assert_eq!(start.view(0).at(Spot::at_offset((0, -2)).unwrap()), Element::EnemyTail);
    let mut battle = stepped(&start, &[plain(&[(0, 1, "O")])], 0);
    assert_eq!((battle.last_move(1), cells(battle.field(), 1)), (None, vec![(5, 5)]));
    assert_eq!(battle.ending(), None);
    assert_eq!(battle.finish(), [4, 0]);
}

#[test]
fn rule_18_lots_are_uniform_and_come_from_the_seed() {
    let start = Field::new(2);
    assert_uniform(&[Up, Left, Right], |seed| {
        stepped(&start, &[bite()], seed).last_move(0).unwrap().direction
    });
    let end = |seed| {
        let mut battle = Battle::new(&[blank(); 4], seed);
        battle.finish();
        battle.field().clone()
    };
    assert!(end(1) == end(1) && end(1) != end(2));
}

#[test]
fn rule_19_a_battle_ends_with_one_snake_left_a_standstill_or_550_steps() {
    let end = |bodies: &[&[(i32, i32)]], card| {
        let mut battle = stepped(&field(bodies), &[card], 0);
        battle.finish();
        battle.step();
        (battle.ending().unwrap(), battle.steps())
    };
    assert_eq!(end(&[&[(5, 6), (5, 7)], &[(5, 5)]], bite()), (Ending::LastSnake, 1));
    assert_eq!(end(&[COILED, &[(9, 9)]], bite()), (Ending::Standstill, 1));
    let chase_own_tail = plain(&[(-1, -1, "Q")]);
    let circlers: [&[_]; 2] = [&[(5, 5), (5, 6), (4, 6)], &[(15, 5), (15, 6), (14, 6)]];
    assert_eq!(end(&circlers, chase_own_tail), (Ending::OutOfSteps, 550));
}

#[test]
fn rule_20_the_longest_snake_wins() {
    assert_eq!(winner(&[9, 12, 11, 8]), Some(1));
    assert_eq!(winner(&[12, 12, 11, 5]), None);
    // The screens' tests show that a stopped battle counts for nothing.
    let mut club = Club::default();
    club.enter_battle(&residents(["blank", "dozy", "noodle"]), 0, &[14, 9, 7]);
    let record = |name| (club.career(name).won, club.career(name).lost, club.career(name).rating);
    assert_eq!([record("blank"), record("dozy")], [(1, 0, 1000), (0, 1, 1000)]);
}

#[test]
fn champion_beats_three_blank_snakes_in_at_least_80_of_100_battles() {
    let snakes = [built_in("champion").unwrap(), blank(), blank(), blank()];
    let wins = (0..100).filter(|&seed| winner(&Battle::new(&snakes, seed).finish()) == Some(0));
    assert!(wins.count() >= 80);
}

/// Players pass seeds around, so no release and no machine may play them differently.
#[test]
fn a_seed_always_gives_the_same_battle() {
    let snakes = ["champion", "cobra", "sniff", "blank"].map(|name| built_in(name).unwrap());
    let mut battle = Battle::new(&snakes, 1988);
    assert_eq!((battle.finish(), battle.steps()), (vec![14, 24, 2, 0], 550));
}

#[test]
fn a_first_card_makes_a_fight_against_the_first_rivals() {
    let snakes = with_first_rivals(&snake("Kaa", &[bite()]));
    let result = |seed| winner(&Battle::new(&Vec::from_iter(&snakes), seed).finish());
    let results: Vec<_> = (1000..2000).map(result).collect();
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
    let (ties, wins) = (count(None), count(Some(0)));
    assert!(ties < 100 && wins > 100, "{ties} ties and {wins} wins in 1000");
}

#[test]
fn the_first_bite_of_the_lesson_makes_the_pupil_longer_than_it_began() {
    let snakes = with_first_rivals(&snake("Kaa", &[bite()]));
    for run in 0..40 {
        let seed = first_bite_seed(&snakes, &mut lots(run));
        let mut battle = Battle::new(&Vec::from_iter(&snakes), seed);
        while battle.last_move(0).is_none_or(|made| made.victim.is_none()) {
            assert!(battle.steps() < 40 && battle.field().body(0).len() == START_LENGTH);
            battle.step();
        }
        assert_eq!(battle.field().body(0).len(), START_LENGTH + 1);
    }
}
