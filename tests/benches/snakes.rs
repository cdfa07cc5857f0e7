//! Full four-snake battles per second of CPU time, with nine cards each beside one card each.

use std::hint::black_box;

use cpu_time::ThreadTime;
use giga_reversi::workshop::snakes::{Battle, Card, Element, Mark, Snake, Spot, built_in};

const ROUNDS: u64 = 100;
const BATTLES_A_ROUND: u64 = 10;

fn main() {
    let lineups = [
        ("blank, one card", ["blank"; 4].map(|name| built_in(name).unwrap().clone())),
        ("top four, nine cards", ["champion", "basilisk", "hydra", "cobra"].map(with_nine_cards)),
        ("nine cards, all tried", ["blank"; 4].map(with_nine_cards)),
    ];
    let mut rates = lineups.each_ref().map(|_| Vec::new());
    let mut steps = lineups.each_ref().map(|_| 0);
    // The line-ups take turns, so that noise hits all alike.
    for round in 0..ROUNDS {
        for (index, (_, snakes)) in lineups.iter().enumerate() {
            let start = ThreadTime::now();
            for seed in round * BATTLES_A_ROUND..(round + 1) * BATTLES_A_ROUND {
                let mut battle = Battle::new(&snakes.each_ref(), seed);
                black_box(battle.finish());
                steps[index] += u64::from(battle.steps());
            }
            rates[index].push(BATTLES_A_ROUND as f64 / start.elapsed().as_secs_f64());
        }
    }
    let medians =
        rates.map(|mut rates| *rates.select_nth_unstable_by(ROUNDS as usize / 2, f64::total_cmp).1);
    for (((name, _), rate), steps) in lineups.iter().zip(medians).zip(steps) {
        let (steps, cost) = (steps / (ROUNDS * BATTLES_A_ROUND), medians[0] / rate);
        println!("{name:22} {rate:6.0} battles/s  {steps:3} steps each  {cost:.1} x the time");
    }
}

/// A built-in snake behind cards that are full and never match, so that all of them are tried.
fn with_nine_cards(name: &str) -> Snake {
    let mut walled_in = Card::BLANK;
    Spot::around_head().for_each(|spot| walled_in.set(spot, Some(Mark::plain(Element::Wall))));
    let mut snake = built_in(name).unwrap().clone();
    while !snake.deck.is_full() {
        snake.deck.insert(0, walled_in);
    }
    snake
}
