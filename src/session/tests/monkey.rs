use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::engine::Square;
use crate::platform::Trouble;
use crate::records::{Ending, Speed};

const INPUTS: usize = 20_000;
const OTHERS: [Command; 6] = [
    Command::Play(Move::Pass),
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::MoveNow,
    Command::Pause,
];

fn any_evening(rng: &mut StdRng) -> Evening {
    let mut seat =
        |_| if rng.random() { PERSON } else { Seat::Computer(Level::all().choose(rng).unwrap()) };
    let (seats, mut evening) =
        (ByColor::from_fn(&mut seat), Evening::open(MemoryStorage::default()));
    evening.change_settings(|settings| {
        (settings.sound, settings.voice) = (false, crate::audio::Voice::Beeps)
    });
    evening.sit_down(seats, *[UndoRule::Once, UndoRule::Free].choose(rng).unwrap(), "");
    evening
}

fn poke(evening: &mut Evening, rng: &mut StdRng) {
    let any = Square::all().choose(rng).unwrap();
    let legal = evening.table().position().legal_moves().choose(rng).unwrap_or(any);
    let speed = *[Speed::Original, Speed::Brisk, Speed::Instant].choose(rng).unwrap();
    let is_asked = evening.job.is_some();
    match rng.random_range(0..1000) {
        0 => evening.command([Command::Stop, Command::Resign].choose(rng).unwrap().clone()),
        1..10 => evening.change_settings(|it| (it.speed, it.auto_pass) = (speed, rng.random())),
        10..20 if evening.job.take().is_some() => {
            evening.hear(platform::Event::Trouble(Trouble::NoEngine))
        }
        20..30 if is_asked => evening.report(Report::Move(any)),
        30..100 if is_asked => evening.report(Report::Progress { done: rng.random(), best: legal }),
        100..250 if is_asked => evening.report(Report::Move(legal)),
        250..400 => evening.command(OTHERS.choose(rng).unwrap().clone()),
        400..450 => evening.command(Command::Play(any.into())),
        450..700 => evening.command(Command::Play(legal.into())),
        _ => evening.wait(rng.random_range(0.0..3.0)),
    }
}

#[test]
fn no_run_of_inputs_breaks_or_stalls_a_game() {
    let mut rng = crate::mutation::lots(1988);
    let (mut evening, mut played_out) = (any_evening(&mut rng), 0);
    for _ in 0..INPUTS {
        poke(&mut evening, &mut rng);
        let (active, table) = (evening.active(), evening.table());
        let is_thinking = active.progress().is_some() && active.candidate().is_none();
        assert_eq!(evening.job.is_some(), is_thinking);
        assert_eq!(table.position().is_over(), table.stored().ending == Ending::PlayedOut);
        let rests = active.is_persons_turn() || table.is_paused() || table.is_over();
        assert!(rests || is_thinking || active.due_at().is_some(), "nobody is going to move");
        if evening.news().contains(&Event::Table(table::Event::Concluded)) {
            played_out += usize::from(evening.table().position().is_over());
            evening = any_evening(&mut rng);
        }
    }
    assert!(played_out > 10, "only {played_out} games reached their end");
}
