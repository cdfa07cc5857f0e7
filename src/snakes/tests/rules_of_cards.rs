use super::Element::{Empty, EnemyBody, EnemyHead, EnemyTail, OwnBody, OwnTail, Wall};
use super::*;

/// A view in which up is the only legal move.
fn corridor(elements: &[(i32, i32, Element)]) -> View {
    view(&[&[(-1, 0, Wall), (1, 0, Wall), (0, 1, OwnBody)], elements].concat())
}

fn matches(card: Card, elements: &[(i32, i32, Element)]) -> bool {
    choose(&[card], &corridor(elements)).0.is_some()
}

#[test]
fn rule_09_a_card_is_seven_by_seven_around_the_head_which_gives_the_move() {
    let far_corner = plain(&[(3, -3, "T"), (0, -3, "W")]);
    assert_eq!(choose(&[far_corner], &view(&[(3, 3, EnemyTail), (3, 0, Wall)])).1, [Right]);

    let seen = |x| field(&[&[(5, 5), (5, 6)], &[(x, 5)]]).view(0);
    let sees_tail = |x| Spot::around_head().any(|spot| seen(x).at(spot) == EnemyTail);
    assert!(sees_tail(8) && !sees_tail(9));

    let mut card = Card::BLANK;
    card.set(Spot::HEAD, Some(Mark::plain(Wall)));
    assert!(card.is_blank());
}

#[test]
fn rule_10_seven_elements_blank_cells_and_enemies_that_look_alike() {
    let own = [(1, 5), (1, 6), (1, 7)];
    let (one, other) = ([(2, 3), (3, 3), (4, 3)], [(2, 4), (3, 4), (4, 4)]);
    let seen = field(&[&own, &one, &other]).view(0);
    let at = |offset| seen.at(Spot::at_offset(offset).unwrap());
    let offsets = [(1, 0), (-2, 0), (0, 1), (0, 2), (1, -1), (2, -1), (3, -1)];
    assert_eq!(offsets.map(at), [Empty, Wall, OwnBody, OwnTail, EnemyHead, EnemyBody, EnemyTail]);
    assert_eq!(seen, field(&[&own, &other, &one]).view(0));

    for (word, element) in ["E", "W", "O", "Q", "B", "T", "H"].into_iter().zip(Element::ALL) {
        for there in Element::ALL {
            let card = plain(&[(0, -2, word)]);
            assert_eq!(matches(card, &[(0, -2, there), (2, 2, there)]), there == element);
        }
    }
}

#[test]
fn rule_11_the_first_card_that_matches_in_any_orientation_decides() {
    let knight = plain(&[(1, -2, "T")]);
    let cases = [(1, -2, Up), (2, 1, Right), (-1, 2, Down), (-2, -1, Left)];
    let mirrored = [(-1, -2, Up), (2, -1, Right), (1, 2, Down), (-2, 1, Left)];
    for (x, y, direction) in cases.into_iter().chain(mirrored) {
        assert_eq!(choose(&[knight], &view(&[(x, y, EnemyTail)])), (Some(0), vec![direction]));
    }
    let both = view(&[(1, -2, EnemyTail), (-1, 0, EnemyTail)]);
    assert_eq!(choose(&[knight, bite()], &both), (Some(0), vec![Up]));
    assert_eq!(choose(&[bite(), knight], &both), (Some(0), vec![Left]));
    assert_eq!(choose(&[knight, bite()], &view(&[(0, 1, EnemyTail)])), (Some(1), vec![Down]));
    assert_eq!(choose(&[knight], &view(&[])), (None, Direction::ALL.into()));
    assert!(!matches(plain(&[(0, -2, "T"), (0, -3, "W")]), &[(0, -2, EnemyTail)]));
}

#[test]
fn rule_12_only_legal_moves_are_tried_or_drawn() {
    let blocked = view(&[(0, -1, EnemyBody), (0, -2, EnemyTail), (0, 1, OwnBody)]);
    assert_eq!(choose(&[plain(&[(0, -2, "T")])], &blocked), (None, vec![Right, Left]));
    assert_eq!(choose(&[plain(&[(0, -1, "B")])], &blocked), (None, vec![Right, Left]));
}

#[test]
fn rule_13_a_crossed_out_element_agrees_with_anything_else() {
    for there in Element::ALL {
        assert_eq!(matches(plain(&[(0, -2, "!W")]), &[(0, -2, there)]), there != Wall);
    }
}

#[test]
fn rule_14_grey_red_and_black_groups_are_and_while_blue_and_green_are_or() {
    for (word, is_or) in [("W", false), ("Wr", false), ("Wk", false), ("Wb", true), ("Wg", true)] {
        let card = plain(&[(0, -2, word), (0, -3, word)]);
        assert!(matches(card, &[(0, -2, Wall), (0, -3, Wall)]));
        assert_eq!(matches(card, &[(0, -3, Wall)]), is_or, "{word}");
        assert!(!matches(card, &[]));
    }
    assert!(!matches(plain(&[(0, -2, "Wb"), (0, -3, "Wg")]), &[(0, -3, Wall)]));
}

#[test]
fn rule_15_the_frame_joins_the_groups_and_a_blank_card_always_matches() {
    for frame in Group::ALL {
        let is_or = matches!(frame, Group::Blue | Group::Green);
        let two_groups = card(frame.id(), &[(0, -2, "Wr"), (0, -3, "Wk")]);
        assert!(matches(two_groups, &[(0, -2, Wall), (0, -3, Wall)]));
        assert_eq!(matches(two_groups, &[(0, -2, Wall)]), is_or);
        assert!(!matches(two_groups, &[]));
        assert!(matches(card(frame.id(), &[]), &[]));
    }
    assert_eq!(Card::BLANK.frame, Group::Grey);
}

#[test]
fn rule_16_the_direction_with_most_agreeing_elements_wins_and_ties_are_random() {
    let walls = plain(&[(0, -2, "Wb"), (1, -3, "Wb")]);
    assert_eq!(choose(&[walls], &view(&[(0, -2, Wall), (2, 0, Wall)])).1, [Up, Right]);
    // The better mirror image counts, and the two do not add up.
    let mirrored = view(&[(0, -2, Wall), (2, 0, Wall), (3, -1, Wall)]);
    assert_eq!(choose(&[walls], &mirrored).1, [Right]);
    assert_eq!(
        choose(&[walls], &view(&[(1, -3, Wall), (-1, -3, Wall), (2, 0, Wall)])).1,
        [Up, Right]
    );

    // Upwards two red elements agree, but their group does not hold, so they score nothing.
    let partly = card("blue", &[(0, -2, "Wb"), (1, -3, "Tr"), (0, -3, "Tr"), (-1, -3, "Tr")]);
    let seen = view(&[(0, -2, Wall), (0, 2, Wall), (0, -3, EnemyTail), (1, -3, EnemyTail)]);
    assert_eq!(choose(&[partly], &seen).1, [Up, Down]);

    let between_tails = field(&[&[(5, 5), (5, 6)], &[(4, 5)], &[(6, 5)]]);
    assert_uniform(&[Left, Right], |seed| {
        stepped(&between_tails, &[bite()], seed).last_move(0).unwrap().direction
    });
}

#[test]
fn rule_17_each_editor_level_offers_more() {
    let offer = |level: EditorLevel| {
        let groups: Vec<_> = Group::ALL.into_iter().filter(|&g| level.has_group(g)).collect();
        (level.has_not(), groups, level.has_frames())
    };
    assert_eq!(offer(EditorLevel::Novice), (false, vec![Group::Grey], false));
    assert_eq!(offer(EditorLevel::Amateur), (true, vec![Group::Grey, Group::Blue], false));
    assert_eq!(offer(EditorLevel::Expert), (true, Group::ALL.into(), true));
    let fancy = Mark { element: Wall, is_crossed: true, group: Group::Green };
    assert_eq!(EditorLevel::Novice.limit(fancy), Mark::plain(Wall));
    assert_eq!(EditorLevel::Expert.limit(fancy), fancy);
}

#[test]
fn a_card_that_only_repeats_an_earlier_one_gets_a_warning() {
    let at = |x, y| plain(&[(x, y, "T")]);
    let cards = [at(1, -2), at(1, -2), at(-1, -2), at(2, 1), at(1, -1), Card::BLANK, at(0, -3)];
    let deck = Deck::new(cards.into()).unwrap();
    let repeats = |likeness| Some(Warning::Repeats { earlier: 0, likeness });
    let (same, mirrored) = (repeats(Likeness::Same), repeats(Likeness::Mirrored));
    let hidden = Some(Warning::AfterBlank { earlier: 5 });
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|index| deck.warning(index)),
        [None, same, mirrored, repeats(Likeness::Rotated), None, None, hidden]
    );
}

#[test]
fn a_fit_shows_the_closest_orientation_of_a_card_that_does_not_match() {
    let fit =
        Fit::best(&plain(&[(0, -2, "T"), (0, -3, "W")]), &view(&[(2, 0, EnemyTail)])).unwrap();
    let spots = |x| Spots::from(Spot::at_offset((x, 0)).unwrap());
    assert_eq!((fit.orientation.direction, fit.score), (Right, None));
    assert_eq!((fit.agreeing, fit.disagreeing), (spots(2), spots(3)));
}
