use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::engine::job::Report;

const INPUTS: usize = 100_000;
const OTHERS: [Command; 6] = [
    Command::Play(Move::Pass),
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::MoveNow,
    Command::Pause,
];

fn any_table(rng: &mut StdRng) -> Table {
    let mut seat =
        || if rng.random() { PERSON } else { Seat::Computer(Level::all().choose(rng).unwrap()) };
    let (black, white) = (seat(), seat());
    table(black, white, *[UndoRule::Once, UndoRule::Free].choose(rng).unwrap(), "")
}

fn poke(table: &mut Table, rng: &mut StdRng) {
    let any = Square::all().choose(rng).unwrap();
    let legal = table.position().legal_moves().choose(rng).unwrap_or(any);
    let speed = *[Speed::Original, Speed::Brisk, Speed::Instant].choose(rng).unwrap();
    match rng.random_range(0..1000) {
        0 => table.command(Command::End),
        1..10 => table.set_rules(HouseRules { passes_automatically: rng.random(), ..rules(speed) }),
        10..20 => table.do_without_engine(),
        20..30 => table.ask_again(),
        30..40 => table.hear(&Report::Move(any)),
        40..100 => table.hear(&Report::Progress { done: rng.random(), best: legal }),
        100..250 => table.hear(&Report::Move(legal)),
        250..400 => table.command(*OTHERS.choose(rng).unwrap()),
        400..450 => table.command(Command::Play(any.into())),
        450..700 => table.command(Command::Play(legal.into())),
        _ => table.wait(rng.random_range(0.0..3.0)),
    }
}

#[test]
fn no_run_of_inputs_breaks_or_stalls_a_game() {
    let mut rng = StdRng::seed_from_u64(1988);
    let mut table = any_table(&mut rng);
    let (mut played_out, mut is_engine_busy) = (0, false);
    for _ in 0..INPUTS {
        poke(&mut table, &mut rng);
        let happenings = table.take_happenings();
        for happening in &happenings {
            is_engine_busy |= matches!(happening, Happening::Think(_));
            is_engine_busy &= *happening != Happening::StopThinking;
        }
        assert_eq!(is_engine_busy, table.awaits_engine());
        assert_eq!(table.position().is_over(), table.stored.ending == Ending::PlayedOut);
        let rests = table.is_persons_turn() || table.is_paused() || table.is_over();
        assert!(rests || is_engine_busy || table.due_at().is_some(), "nobody is going to move");
        if happenings.contains(&Happening::Verdict) {
            played_out += usize::from(table.position().is_over());
            table = any_table(&mut rng);
        }
    }
    assert!(played_out > 50, "only {played_out} games reached their end");
}
