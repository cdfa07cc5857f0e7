use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

fn any_spot() -> impl Strategy<Value = Spot> {
    select(Spot::around_head().collect::<Vec<_>>())
}

/// Half of all elements are empty, so that cards often match.
fn any_element() -> impl Strategy<Value = Element> {
    prop_oneof![Just(Element::Empty), select(&Element::ALL)]
}

fn any_card() -> impl Strategy<Value = Card> {
    let mark = (any_element(), any::<bool>(), select(&Group::ALL))
        .prop_map(|(element, is_crossed, group)| Mark { element, is_crossed, group });
    (select(&Group::ALL), vec((any_spot(), mark), 0..12)).prop_map(|(frame, marks)| {
        let mut card = Card::BLANK;
        card.frame = frame;
        marks.into_iter().for_each(|(spot, mark)| card.set(spot, Some(mark)));
        card
    })
}

fn any_snake() -> impl Strategy<Value = Snake> {
    let name = "[a-zA-Zäß#:=^,;\"\\\\]{1,5}( [0-9<&]{1,6})?";
    (name, select(&Skin::ALL), vec(any_card(), 1..=MAX_CARDS))
        .prop_map(|(name, skin, cards)| Snake { skin, ..snake(&name, &cards) })
}

fn any_fighters() -> impl Strategy<Value = Vec<Snake>> {
    vec(prop_oneof![any_snake(), select(built_ins())], SEATS)
}

fn any_view() -> impl Strategy<Value = View> {
    vec(any_element(), Spot::COUNT).prop_map(|elements| {
        let mut view = View::default();
        Spot::around_head().for_each(|spot| view.set(spot, elements[spot.index()]));
        view
    })
}

/// The rules for cards, cell by cell, with `at` giving the element at an offset from the head.
fn reference(cards: &[Card], at: impl Fn(i32, i32) -> Element) -> (Option<usize>, Vec<Direction>) {
    let is_legal = |direction: &Direction| {
        let (x, y) = direction.offset();
        [Element::Empty, Element::EnemyTail].contains(&at(x, y))
    };
    let legal: Vec<_> = Direction::ALL.into_iter().filter(is_legal).collect();
    for (index, card) in cards.iter().enumerate() {
        let score = |direction: &Direction| {
            let (ahead_x, ahead_y) = direction.offset();
            let mirror_image = |side: i32| {
                reference_score(card, |x, y| {
                    at(-y * ahead_x - side * x * ahead_y, -y * ahead_y + side * x * ahead_x)
                })
            };
            mirror_image(1).max(mirror_image(-1))
        };
        if let Some(best) = legal.iter().filter_map(score).max() {
            return (Some(index), legal.into_iter().filter(|it| score(it) == Some(best)).collect());
        }
    }
    (None, legal)
}

fn reference_score(card: &Card, at: impl Fn(i32, i32) -> Element) -> Option<usize> {
    let is_or = |group| group == Group::Blue || group == Group::Green;
    let (mut used, mut holding, mut score) = (0, 0, 0);
    for group in Group::ALL {
        let members: Vec<_> = card.marks().filter(|(_, mark)| mark.group == group).collect();
        let agrees = |(spot, mark): &&(Spot, Mark)| {
            (at(spot.offset().0, spot.offset().1) == mark.element) != mark.is_crossed
        };
        let agreeing = members.iter().filter(agrees).count();
        used += usize::from(!members.is_empty());
        if agreeing > 0 && (is_or(group) || agreeing == members.len()) {
            holding += 1;
            score += agreeing;
        }
    }
    (holding == used || is_or(card.frame) && holding > 0).then_some(score)
}

/// What a snake finds in a cell, from the lists of the bodies alone.
fn element_in(field: &Field, seat: usize, cell: Cell) -> Element {
    for other in 0..field.seats() {
        if let Some(index) = field.body(other).iter().position(|&part| part == cell) {
            return match (other == seat, index + 1 == field.body(other).len(), index == 0) {
                (true, true, _) => Element::OwnTail,
                (true, false, _) => Element::OwnBody,
                (false, true, _) => Element::EnemyTail,
                (false, false, true) => Element::EnemyHead,
                (false, false, false) => Element::EnemyBody,
            };
        }
    }
    if is_inside(cell) { Element::Empty } else { Element::Wall }
}

fn is_inside(cell: Cell) -> bool {
    (0..25).contains(&cell.x) && (0..25).contains(&cell.y)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1999), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn cells_are_neither_lost_nor_shared(snakes in any_fighters(), seed: u64) {
        let mut battle = Battle::new(&snakes.iter().collect::<Vec<_>>(), seed);
        while battle.ending().is_none() {
            battle.step();
            let bodies = || (0..snakes.len()).map(|seat| battle.field().body(seat));
            let cells: HashSet<_> = bodies().flatten().copied().filter(|&c| is_inside(c)).collect();
            prop_assert_eq!(bodies().flatten().count(), START_LENGTH * snakes.len());
            prop_assert_eq!(cells.len(), START_LENGTH * snakes.len());
            for (a, b) in bodies().flat_map(|body| body.iter().zip(body.iter().skip(1))) {
                prop_assert_eq!((a.x - b.x).abs() + (a.y - b.y).abs(), 1);
            }
        }
    }

    #[test]
    fn choices_in_a_battle_agree_with_the_reference(snakes in any_fighters(), seed: u64) {
        let mut battle = Battle::new(&snakes.iter().collect::<Vec<_>>(), seed);
        while battle.ending().is_none() {
            (0..13).for_each(|_| battle.step());
            let field = battle.field();
            for seat in (0..snakes.len()).filter(|&seat| field.is_alive(seat)) {
                let (head, cards) = (field.body(seat)[0], snakes[seat].deck.cards());
                let at = |x, y| element_in(field, seat, Cell { x: head.x + x, y: head.y + y });
                prop_assert_eq!(choose(cards, &field.view(seat)), reference(cards, at));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn matching_agrees_with_the_reference(cards in vec(any_card(), 1..4), view in any_view()) {
        let (fired, directions) = choose(&cards, &view);
        let at = |x, y| view.at(Spot::at_offset((x, y)).unwrap());
        prop_assert_eq!((fired, directions.clone()), reference(&cards, at));
        if let Some(fit) = fired.and_then(|index| Fit::best(&cards[index], &view)) {
            prop_assert!(fit.score.is_some() && directions.contains(&fit.orientation.direction));
        }
    }

    #[test]
    fn matching_is_the_same_under_all_eight_symmetries(
        cards in vec(any_card(), 1..4),
        view in any_view(),
    ) {
        let targets = |view: &View, orientation: Orientation| {
            let (fired, directions) = choose(&cards, view);
            let spots = directions.into_iter().map(|to| orientation.apply(Spot::beside_head(to)));
            (fired, spots.fold(Spots::NONE, |all, spot| all | spot.into()))
        };
        for orientation in Orientation::all() {
            let mut turned = View::default();
            Spot::around_head().for_each(|spot| turned.set(orientation.apply(spot), view.at(spot)));
            let unturned = Orientation { direction: Up, is_mirrored: false };
            prop_assert_eq!(targets(&turned, unturned), targets(&view, orientation));
        }
    }

    #[test]
    fn a_snake_survives_its_file_and_its_link(snake in any_snake()) {
        prop_assert_eq!(snake.to_string().parse(), Ok(snake.clone()));
        prop_assert_eq!(Snake::from_link(&snake.to_link()), Some(Ok(snake)));
    }

    #[test]
    fn damage_gives_a_valid_snake_or_an_error(
        snake in any_snake(),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let damaged = |text: String| {
            let (mut bytes, length) = (text.clone().into_bytes(), text.len());
            bytes[place.index(length)] = byte;
            bytes
        };
        let from_file = Snake::from_file(&damaged(snake.to_string())).ok();
        let from_link = Snake::from_link(&String::from_utf8_lossy(&damaged(snake.to_link())));
        for read in from_file.into_iter().chain(from_link.and_then(Result::ok)) {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}
