use super::*;

/// Weak and strong snakes, two to four of them, with a few seeds each.
fn chronicles() -> impl Iterator<Item = Chronicle> {
    let lineups: [&[&str]; 4] = [
        &["nibbles", "blank", "dozy", "rattle"],
        &["champion", "hydra", "basilisk", "cobra"],
        &["boa", "sniff", "slink"],
        &["blank", "noodle"],
    ];
    let snakes = |names: &[&str]| names.iter().map(|it| built_in(it).unwrap().clone()).collect();
    lineups
        .into_iter()
        .flat_map(move |names| (0..6).map(move |seed| Chronicle::new(snakes(names), seed)))
}

#[test]
fn a_chronicle_is_the_battle_of_its_seed_and_its_bites_add_up() {
    for chronicle in chronicles() {
        let lengths = Battle::new(&Vec::from_iter(chronicle.snakes()), chronicle.seed()).finish();
        assert_eq!(chronicle.lengths(chronicle.last_step()), lengths);
        let mut counted = vec![START_LENGTH as i32; lengths.len()];
        for bite in chronicle.bites() {
            counted[bite.biter] += 1;
            counted[bite.victim] -= 1;
        }
        assert!(counted.into_iter().eq(lengths.into_iter().map(|it| it as i32)));
    }
}

#[test]
fn the_decisive_bite_is_the_last_that_changes_who_would_win() {
    for chronicle in chronicles() {
        let result = chronicle.leader(chronicle.last_step());
        let from = chronicle.decisive_bite().map_or(0, |bite| bite.step);
        assert!((from..chronicle.last_step()).all(|step| chronicle.leader(step) == result));
        assert!(from == 0 || chronicle.leader(from - 1) != result);
    }
}

#[test]
fn a_battle_is_hurried_through_its_lulls_and_slowed_before_its_bites() {
    for chronicle in chronicles() {
        let seconds = pacing(&chronicle);
        for (step, &time) in seconds.iter().enumerate().skip(15) {
            let is_near =
                |reach| chronicle.bites().iter().any(|it| it.step.abs_diff(step) <= reach);
            assert!(
                if is_near(0) { time > HURRIED } else { is_near(9) || time < HURRIED },
                "{step}"
            );
        }
        assert!(chronicle.decisive_bite().is_none_or(|bite| seconds[bite.step] > 0.4));
        assert!(seconds.iter().sum::<f64>() < 45.0);
    }
}

#[test]
fn no_stuck_or_dead_snake_smiles_and_every_remark_is_true() {
    let mut knots = 0;
    for chronicle in chronicles() {
        for (step, remark) in remarks(&chronicle).into_iter().enumerate().skip(1) {
            for seat in
                (0..chronicle.snakes().len()).filter(|&it| chronicle.made(step, it).is_none())
            {
                let fortune = chronicle.fortune(step, seat);
                assert!(matches!(fortune, Fortune::Stuck | Fortune::Bitten | Fortune::Dead));
            }
            let bit = |biter, victim| chronicle.made(step, biter).unwrap().victim == Some(victim);
            knots += usize::from(matches!(remark, Some(Remark::Knot(_))));
            assert!(match remark {
                Some(Remark::FirstBite(biter, victim) | Remark::Feast(biter, victim)) =>
                    bit(biter, victim),
                Some(Remark::Kill(biter, victim)) =>
                    bit(biter, victim) && chronicle.lengths(step)[victim] < 2,
                Some(Remark::Lead(seat)) => chronicle.leader(step) == Some(seat),
                Some(Remark::Knot(seat)) => chronicle.made(step + 9, seat).is_none(),
                Some(Remark::Lull) => chronicle.bites_at(step).next().is_none(),
                Some(Remark::Start) | None => true,
            });
        }
    }
    assert!(knots > 0);
}

#[test]
fn a_debrief_counts_every_move_and_its_moments_give_the_move_that_was_made() {
    let mut mishaps = Vec::new();
    for chronicle in chronicles() {
        let Debrief { cards, chance, moments, .. } = Debrief::new(&chronicle, 0);
        let moves: Vec<_> = (1..=550).filter_map(|step| chronicle.made(step, 0)).collect();
        let bites = chronicle.bites().iter().filter(|bite| bite.biter == 0).count();
        let sum = |count: fn(&CardUse) -> usize| cards.iter().chain([&chance]).map(count).sum();
        assert_eq!((sum(|it| it.fired), sum(|it| it.bit)), (moves.len(), bites));
        for Moment { mishap, step, view } in moments {
            let made =
                (1..=step).rev().find_map(|it| chronicle.made(it, 0).filter(|it| it.seen == view));
            let choice = Brain::new(chronicle.snakes()[0].deck.cards()).choose(&view);
            assert!(choice.directions().any(|way| way == made.unwrap().direction));
            assert!(match mishap {
                Mishap::Bitten(seat) => chronicle.made(step, seat).unwrap().victim == Some(0),
                Mishap::Stuck => chronicle.is_stuck(step, 0) && !chronicle.is_stuck(step - 1, 0),
            });
            mishaps.push(mishap);
        }
    }
    assert!(mishaps.contains(&Mishap::Stuck) && mishaps.contains(&Mishap::Bitten(3)));
}

#[test]
fn the_tips_name_a_missed_bite_and_a_card_that_never_fired() {
    let tips = |cards: &[Card]| {
        let debrief =
            |seed| Debrief::new(&Chronicle::new(with_first_rivals(&snake("Kaa", cards)), seed), 0);
        Vec::from_iter((0..8).flat_map(|seed| debrief(seed).tips))
    };
    let is_miss = |tip: &Tip| matches!(tip, Tip::MissedBites(_));
    let (untaught, taught) = (tips(&[Card::BLANK]), tips(&[bite(), bite()]));
    assert!(untaught.iter().any(is_miss) && untaught.contains(&Tip::Aimless(100)));
    assert!(!taught.iter().any(is_miss) && taught.contains(&Tip::IdleCard(1)));
}

#[test]
fn the_highlights_are_five_battles_with_the_first_and_the_last() {
    let played = Match::play(with_first_rivals(built_in("slink").unwrap()), MATCH_BATTLES, 1);
    let shown = played.highlights();
    assert!(shown[0] && shown[14] && shown.iter().filter(|&&it| it).count() == 5);
    assert_eq!(played.points_after(1), played.rounds[0].lengths);
}
