//! Many live games at one `giga-serve` on loopback: how soon a move arrives, and the memory it takes.
//!
//! Moves leave on a fixed schedule, whether or not the earlier ones have arrived.

#[path = "../harness/relay.rs"]
mod harness;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use giga_reversi::workshop::relay::Snapshot;
use harness::{Player, Server, new_game, play_on};

const GAMES: [u32; 2] = [500, 5000];
const BETWEEN_MOVES: Duration = Duration::from_secs(2);
const MOVES_EACH: u32 = 15;
/// The relay's patience with a silent player is longer.
const SIGN_OF_LIFE: Duration = Duration::from_secs(4);

struct Pair {
    /// Black and White.
    players: [Player; 2],
    game: Snapshot,
}

fn main() {
    rlimit::increase_nofile_limit(u64::from(2 * GAMES[1] + 100)).unwrap();
    println!("games\tmoves\tlost\tseconds\tmedian ms\t99% ms\tworst ms\tpeak MB");
    GAMES.into_iter().for_each(measure);
}

fn measure(games: u32) {
    let server = Server::start(&[]);
    let ((to_movers, waiting), (to_readers, moved)) = (channel(), channel());
    seat_all(&server, games).into_iter().for_each(|pair| to_movers.send(pair).unwrap());
    let (moves, start) = (games * MOVES_EACH, Instant::now());
    let reader = thread::spawn(move || read_moves(&moved, &to_movers));
    for index in 0..moves {
        let due = start + BETWEEN_MOVES * index / games;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let Ok(mut pair) = waiting.recv_timeout(SIGN_OF_LIFE) else { break };
        let mover = pair.game.game.position().to_move() as usize;
        play_on(&mut pair.game, index as usize);
        let sent_at = Instant::now();
        pair.players[mover].send_game(&pair.game);
        to_readers.send((pair, mover, sent_at)).unwrap();
    }
    drop(to_readers);
    let mut delays = reader.join().unwrap();
    delays.sort();
    let millis =
        |share: f64| 1e3 * delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64();
    println!(
        "{games}\t{moves}\t{}\t{:.1}\t{:.2}\t{:.2}\t{:.2}\t{}",
        moves as usize - delays.len(),
        start.elapsed().as_secs_f64(),
        millis(0.5),
        millis(0.99),
        millis(1.0),
        peak_megabytes(server.process.id()).map_or("unknown".to_owned(), |it| format!("{it:.1}")),
    );
}

fn seat_all(server: &Server, games: u32) -> Vec<Pair> {
    let (mut pairs, mut shown_at) = (Vec::<Pair>::new(), Instant::now());
    for number in 0..games {
        pairs.push(Pair { players: server.seat_two(number.into()), game: new_game() });
        if shown_at.elapsed() > SIGN_OF_LIFE {
            pairs.iter_mut().flat_map(|pair| &mut pair.players).for_each(Player::show_life);
            shown_at = Instant::now();
        }
    }
    pairs
}

/// How long each move took to reach the opponent. They are read in turn, which can only add to that.
fn read_moves(moved: &Receiver<(Pair, usize, Instant)>, done: &Sender<Pair>) -> Vec<Duration> {
    let mut delays = Vec::new();
    for (mut pair, mover, sent_at) in moved {
        let has_arrived = |player: &mut Player| {
            player.state().is_some_and(|it| it.snapshot.game == pair.game.game)
        };
        let delay = has_arrived(&mut pair.players[1 - mover]).then(|| sent_at.elapsed());
        delays.extend(delay.filter(|_| has_arrived(&mut pair.players[mover])));
        _ = done.send(pair);
    }
    delays
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
