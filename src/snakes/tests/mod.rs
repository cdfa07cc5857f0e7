//! Tests of Snake Battle's rules and formats, and the pictures that they are written in.

mod exchange;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod roster;
mod rules_of_battle;
mod rules_of_cards;
mod rules_of_league;
mod story;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Direction::{Down, Left, Right, Up};
use super::*;

fn lots(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// A card from the spots' offsets and their words in a snake file.
fn card(frame: &str, marks: &[(i32, i32, &str)]) -> Card {
    let word = |x, y| match marks.iter().find(|mark| (mark.0, mark.1) == (x, y)) {
        Some(mark) => format!("{} ", mark.2),
        None => if (x, y) == (0, 0) { "^ " } else { ". " }.to_owned(),
    };
    let row = |y| (-3..=3).map(|x| word(x, y)).collect::<String>() + "\n";
    let text = format!("snake: Test\ncard {frame}\n{}", (-3..=3).map(row).collect::<String>());
    text.parse::<Snake>().unwrap().deck.cards()[0]
}

fn plain(marks: &[(i32, i32, &str)]) -> Card {
    card("grey", marks)
}

fn bite() -> Card {
    plain(&[(0, -1, "T")])
}

fn snake(name: &str, cards: &[Card]) -> Snake {
    Snake { deck: Deck::new(cards.to_vec()).unwrap(), ..Snake::new(name.into(), Skin::Green) }
}

fn blank() -> &'static Snake {
    built_in("blank").unwrap()
}

fn residents<const N: usize>(names: [&str; N]) -> [Snake; N] {
    names.map(|name| built_in(name).unwrap().clone())
}

fn club_with(snakes: impl IntoIterator<Item = Snake>) -> Club {
    Club { snakes: snakes.into_iter().collect(), ..Club::default() }
}

fn champion_as(name: &str) -> Snake {
    built_in("champion").unwrap().copy_called(name)
}

/// An empty view but for these elements.
fn view(elements: &[(i32, i32, Element)]) -> View {
    let mut view = View::default();
    for &(x, y, element) in elements {
        view.set(Spot::at_offset((x, y)).unwrap(), element);
    }
    view
}

fn choose(cards: &[Card], view: &View) -> (Option<usize>, Vec<Direction>) {
    let choice = Brain::new(cards).choose(view);
    (choice.card, choice.directions().collect())
}

/// Each body runs from head to tail.
fn field(bodies: &[&[(i32, i32)]]) -> Field {
    Field::with_bodies(bodies.iter().map(|body| body.iter().map(|&(x, y)| Cell { x, y }).collect()))
}

fn cells(field: &Field, seat: usize) -> Vec<(i32, i32)> {
    field.body(seat).iter().map(|cell| (cell.x, cell.y)).collect()
}

/// The battle after one step in which every snake plays by `cards`.
fn stepped(field: &Field, cards: &[Card], seed: u64) -> Battle {
    let snake = snake("Test", cards);
    let mut battle = Battle::on_field(field.clone(), &vec![&snake; field.seats()], seed);
    battle.step();
    battle
}

/// Asserts that 1,200 seeds give each of `expected` about equally often, and nothing else.
#[track_caller]
fn assert_uniform<T: PartialEq + std::fmt::Debug>(expected: &[T], draw: impl Fn(u64) -> T) {
    let draws: Vec<_> = (0..1200).map(draw).collect();
    assert_eq!(draws.iter().find(|drawn| !expected.contains(drawn)), None);
    for value in expected {
        let count = draws.iter().filter(|&drawn| drawn == value).count();
        assert!(count.abs_diff(draws.len() / expected.len()) < 60, "{value:?} came {count} times");
    }
}
