//! Several windows on one storage and a second device do everything in random order, while the
//! storage fills, frees and flips bits and windows die. A plain model says what must exist.
//!
//! `GIGA_SIMULATION_RUNS` sets the number of runs, and `GIGA_TEST_SEED` draws other ones.

mod disk;
mod games;
mod library;
mod model;
mod others;
mod world;

use std::collections::BTreeMap;

use rand::Rng;

use world::World;

const USUAL_RUNS: u64 = 300;
const STEPS: usize = 50;

type Step = fn(&mut World);

/// Each with its weight. Every run also plays.
const STEPS_BY_NAME: [(&str, u32, Step); 20] = [
    ("begin", 5, World::begin),
    ("resume", 9, World::resume),
    ("undo", 3, World::undo),
    ("give up", 4, World::give_up),
    ("delete a game", 2, World::delete_game),
    ("invite", 2, World::invite),
    ("send a link", 5, World::send_link),
    ("open a link", 6, World::open_link),
    ("change the roster", 4, World::change_roster),
    ("practise", 2, World::practise),
    ("write a note", 3, World::write_note),
    ("make a snake", 1, World::make_snake),
    ("open a file", 4, World::open_file),
    ("change a collection", 4, World::change_collection),
    ("back up", 4, World::back_up),
    ("import", 5, World::import),
    ("fill or free", 8, World::fill_or_free),
    ("flip a bit", 2, World::flip_bit),
    ("die", 3, World::doom),
    ("hear of changes", 6, World::hear_of_changes),
];

#[test]
fn nothing_saved_is_lost_counted_twice_taken_back_or_left_to_nobody() {
    let runs = std::env::var("GIGA_SIMULATION_RUNS").map_or(USUAL_RUNS, |it| it.parse().unwrap());
    let first = u64::from(crate::mutation::lots(24).random::<u32>());
    // For each kind of fault: how many runs had it, and the shortest story.
    let mut faults: BTreeMap<&str, (usize, String)> = BTreeMap::new();
    for seed in first..first + runs {
        let mut world = World::new(seed);
        if let Err(model::Fault(kind, details)) = world.run(STEPS, &STEPS_BY_NAME) {
            let story = format!("run {seed}:\n{}\n{details}", world.story.join("\n"));
            let (count, shortest) = faults.entry(kind).or_insert((0, story.clone()));
            *count += 1;
            *shortest = std::cmp::min_by_key(story, std::mem::take(shortest), String::len);
        }
    }
    let report =
        faults.iter().map(|(kind, (count, story))| format!("{count} x {kind}; {story}\n\n"));
    assert!(faults.is_empty(), "{}", report.collect::<String>());
}
