//! `giga-serve` as a program. The relay's rules have their tests in `src/relay/`.

#[path = "../harness/relay.rs"]
mod harness;

use std::io::{Read, Write};
use std::process::Command;

use giga_reversi::workshop::relay::{FromRelay, Refusal};
use harness::{Player, Server, new_game, play_on};

fn get(server: &Server, path: &str, header: &str) -> String {
    let (mut stream, mut answer) = (server.connect(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nhost: here\r\n{header}connection: close\r\n\r\n")
        .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[track_caller]
fn assert_has(answer: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| answer.contains(part)), "{answer}");
}

#[track_caller]
fn assert_refused(player: &mut Player, refusal: Refusal) {
    assert_eq!(player.messages().last(), Some(FromRelay::Refused(refusal)));
}

#[test]
fn files_come_compressed_and_only_those_named_after_their_content_are_cached_for_good() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_has(&get(&server, "/?lang=de", ""), &["200 OK", "text/html", "no-cache"]);
    assert_has(&get(&server, "/service-worker.js", ""), &["200 OK", "no-cache"]);
    let packed = get(&server, "/v123/game.wasm", "accept-encoding: gzip, br\r\n");
    assert_has(&packed, &["application/wasm", "encoding: gzip", "vary: accept-encoding"]);
    assert_has(&packed, &["immutable", "game.wasm.gz"]);
    assert!(get(&server, "/v123/game.wasm", "").ends_with("game.wasm"));
    assert_has(&get(&server, "/v124/game.wasm", ""), &["404", "no-cache"]);
    for hidden in ["/.secret", "/%2esecret", "/v123/../.secret", "/v123/"] {
        assert_has(&get(&server, hidden, ""), &["404"]);
    }
}

#[test]
fn a_folder_that_is_not_the_site_is_not_served() {
    let folder = tempfile::tempdir().unwrap();
    let ended = Command::new(env!("CARGO_BIN_EXE_giga-serve")).arg(folder.path()).output().unwrap();
    assert!(!ended.status.success() && ended.stdout.is_empty());
    assert_has(&String::from_utf8_lossy(&ended.stderr), &["does not hold the site"]);
}

#[test]
fn moves_arrive_and_a_player_who_goes_is_missed() {
    let server = Server::start(&[]);
    let (mut players, mut game) = (server.seat_two(1), new_game());
    for lot in 0..50 {
        let mover = game.game.position().to_move() as usize;
        play_on(&mut game, lot);
        players[mover].show_life();
        players[mover].send_game(&game);
        assert!(players.iter_mut().all(|it| it.state().unwrap().snapshot.game == game.game));
    }
    let [mut host, guest] = players;
    drop(guest);
    assert!(!host.state().unwrap().is_present.white);
}

#[test]
fn past_each_limit_there_is_a_refusal_and_the_other_games_go_on() {
    let server = Server::start(&["--max-games", "2", "--max-connections", "4"]);
    let ([mut host, mut guest], mut game) = (server.seat_two(1), new_game());
    let mut lone = server.enter(2, true);
    lone.state().unwrap();
    assert_refused(&mut server.enter(3, true), Refusal::Full);
    let mut fourth = server.enter(2, false);
    fourth.state().unwrap();
    assert_refused(&mut server.enter(1, false), Refusal::Full);

    fourth.send("x".repeat(1025));
    assert_refused(&mut fourth, Refusal::TooLong);
    lone.send("say anything you like".to_owned());
    assert_refused(&mut lone, Refusal::Garbled);
    let mut hasty = server.enter(2, true);
    (0..100).for_each(|_| hasty.send("say oops".to_owned()));
    assert_refused(&mut hasty, Refusal::TooFast);

    play_on(&mut game, 0);
    host.send_game(&game);
    assert_eq!(guest.state().unwrap().snapshot.game, game.game);
}
