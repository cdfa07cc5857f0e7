//! `giga-cli nboard`, spoken to as NBoard 2 speaks: the state, a ping, and then one request.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use giga_reversi::engine::{Color, Engine, Game, Move, Position};
use giga_reversi::notation::Reader;

use crate::cli::{GIGA_CLI, giga_cli_reading};

const START: &str = "---------------------------O*------*O--------------------------- *";
/// Five squares are empty, and g2 is 24 discs better than a8.
const ENDING: &str = "*******OO-O*O*-OOOOO*OOO*O****OO*OO**OOO*OOO*OOO*O-OOOOO--OOOO*O *";
/// Far from the book.
const MIDGAME: &str = "B[D3//0.5]W[C5/-6.25/1.0E-4]B[B6]W[B5/1,50]B[E6]W[B7]B[D6]W[E7]";
/// After these, Black must pass.
const BLOCKED: &str = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";

fn ggf(time: &str, board: &str, moves: &str) -> String {
    format!(
        "(;GM[Othello]PC[NBoard]DT[2026-02-21 20:52:27 GMT]PB[Giga]PW[guest]RE[?]TI[{time}]TY[8]\
         BO[8 {board}]{moves};)"
    )
}

fn game(board: &str, moves: &str) -> Game {
    let text = ggf("15:00", board, moves);
    Reader::new(text.as_bytes()).unwrap().games().next().unwrap().unwrap().game
}

fn read_move(text: &str) -> Move {
    if text.starts_with("PA") { Move::Pass } else { text[..2].parse().unwrap() }
}

struct Client {
    engine: Child,
    replies: Lines<BufReader<ChildStdout>>,
    pings: u32,
}

impl Client {
    fn start(depth: u32, board: &str, moves: &str) -> Client {
        let mut command = Command::new(GIGA_CLI);
        command.arg("nboard").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut engine = command.spawn().unwrap();
        let replies = BufReader::new(engine.stdout.take().unwrap()).lines();
        let mut client = Client { engine, replies, pings: 0 };
        client.send("nboard 2");
        client.send(&format!("set game {}", ggf("15:00", board, moves)));
        client.send(&format!("set depth {depth}"));
        assert_eq!(client.ping(), ["set myname Giga-Reversi"]);
        client
    }

    fn send(&mut self, line: &str) {
        write!(self.engine.stdin.as_mut().unwrap(), "{line}\r\n").unwrap();
    }

    /// The lines before the first that `is_last`, and that one.
    fn read_until(&mut self, is_last: impl Fn(&str) -> bool) -> (Vec<String>, String) {
        let mut lines = Vec::new();
        loop {
            match self.replies.next().expect("the engine lives").unwrap() {
                last if is_last(&last) => return (lines, last),
                line => lines.push(line),
            }
        }
    }

    fn ping(&mut self) -> Vec<String> {
        self.pings += 1;
        let pong = format!("pong {}", self.pings);
        self.send(&format!("ping {}", self.pings));
        self.read_until(|line| line == pong).0
    }

    /// The words of each line up to the end of the work.
    fn ask(&mut self, request: &str) -> Vec<Vec<String>> {
        self.send(request);
        let lines = self.read_until(|line| line == "status").0;
        lines.iter().map(|line| line.split(' ').map(str::to_owned).collect()).collect()
    }

    /// The hints of the last depth.
    fn hints(&mut self, count: usize) -> Vec<Vec<String>> {
        let mut lines = self.ask(&format!("hint {count}"));
        lines.retain(|words| words[0] != "status");
        lines.rsplit(|words| words[0] == "nodestats").nth(1).unwrap().to_vec()
    }

    fn go(&mut self) -> String {
        self.send("go");
        self.read_until(|line| line.starts_with("=== ")).1.split_off(4)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.engine.kill();
        _ = self.engine.wait();
    }
}

#[test]
fn it_plays_a_whole_game_and_never_moves_on_its_own_board() {
    let (mut client, mut game) = (Client::start(2, START, ""), Game::new(Position::OTHELLO));
    while !game.position().is_over() {
        let answer = client.go();
        let numbers: Vec<f64> = answer.split('/').skip(1).map(|it| it.parse().unwrap()).collect();
        assert!(numbers.len() == 2 && numbers[0].abs() <= 64.0, "{answer}");
        game.play(read_move(&answer)).unwrap();
        client.send(&format!("move {answer}"));
        assert!(client.ping().is_empty());
    }
    client.send("go");
    assert_eq!(client.ping(), ["status Error: the game is over"]);
    client.send("learn");
    assert_eq!(client.ping(), ["learned"]);
}

#[test]
fn hints_in_the_endgame_are_exact_and_their_lines_reach_the_score() {
    let (start, hints) = (game(ENDING, "").position(), Client::start(4, ENDING, "").hints(64));
    assert_eq!(hints.len(), start.legal_moves().len());
    for hint in hints {
        let after = start.play(read_move(&hint[1])).unwrap();
        let lead = -Engine::new().solve(after).score.whole_discs();
        assert_eq!(
            [&hint[0], &hint[2], &hint[3], &hint[4]],
            ["search", &format!("{lead}.00"), "0", "100%"]
        );
        let mut line = (0..hint[1].len()).step_by(2).map(|at| read_move(&hint[1][at..]));
        let end = line.try_fold(start, Position::play).unwrap();
        assert_eq!(2 * i32::from(end.final_score()[Color::Black]) - 64, lead);
    }
}

#[test]
fn hints_are_as_many_and_as_deep_as_asked_and_best_first() {
    let hints = Client::start(5, START, MIDGAME).hints(3);
    assert!(hints.len() == 3 && hints.iter().all(|hint| hint[0] == "search" && hint[4] == "5"));
    assert!(hints.iter().rev().map(|hint| hint[2].parse::<f32>().unwrap()).is_sorted());
}

#[test]
fn the_book_gives_its_moves_with_their_games() {
    let hints = Client::start(4, START, "B[F5]").hints(3);
    let games = |square| hints.iter().find(|hint| hint[1] == square).unwrap()[3].parse::<u32>();
    assert!(hints.iter().all(|hint| hint[0] == "book"), "{hints:?}");
    assert!(games("D6").unwrap() > 20 * games("F4").unwrap());
}

#[test]
fn a_blocked_side_passes_and_the_pass_may_be_sent_or_left_out() {
    let mut client = Client::start(3, START, BLOCKED);
    assert!(client.go().starts_with("PA/") && client.hints(2)[0][1].starts_with("PA"));
    for moves in [&["move PA//0.1", "move E3"][..], &["move e3"]] {
        client.send(&format!("set game {}", ggf("15:00", START, BLOCKED)));
        moves.iter().for_each(|line| client.send(line));
        assert!(client.ping().is_empty());
    }
}

#[test]
fn analysis_goes_back_through_the_game_with_blacks_lead() {
    let moves = "B[A8]W[B8]B[G2]W[C7]B[B2]";
    let lines = Client::start(4, ENDING, moves).ask("analyze");
    let found = lines.iter().filter(|words| words[0] == "analysis").map(|words| words.join(" "));
    let positions: Vec<_> = game(ENDING, moves).positions().collect();
    let expected = positions.iter().enumerate().rev().map(|(plies, &position)| {
        let lead = Engine::new().solve(position).score.whole_discs();
        let sign = if position.to_move() == Color::Black { 1 } else { -1 };
        format!("analysis {plies} {}.00", sign * lead)
    });
    assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn a_ping_ends_a_search_that_would_take_years() {
    let mut client = Client::start(60, START, MIDGAME);
    for request in ["hint 4", "analyze", "go"] {
        client.send(request);
        client.read_until(|line| line.starts_with("status "));
        let rest = client.ping();
        assert_eq!(rest.last().unwrap().starts_with("=== "), request == "go", "{rest:?}");
        assert!(client.ping().is_empty());
    }
}

#[test]
fn the_clock_ends_such_a_search_too() {
    let mut client = Client::start(60, START, "");
    client.send(&format!("set game {}", ggf("0:02", START, MIDGAME)));
    assert!(game(START, MIDGAME).play(read_move(&client.go())).is_ok());
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut client = Client::start(4, ENDING, "");
    let cases = [
        ("move A1".to_owned(), "a1 is illegal: the square is taken"),
        ("move PA".to_owned(), "pass is illegal: there is a move to play"),
        ("move Z9/1/2".to_owned(), "move needs a square or PA, not \"Z9/1/2\""),
        ("set depth -3".to_owned(), "set depth needs a depth of 1 or more"),
        ("hint many".to_owned(), "hint needs a count"),
        ("ping".to_owned(), "ping needs a whole number"),
        ("set game".to_owned(), "set game: "),
        (format!("set game {}", ggf("15:00", START, "B[F5]W[A1]")), "a1"),
        ("set game (;GM[Othello]TY[10];)".to_owned(), "10x10"),
        ("x".repeat(100_000), "longer than 65536 bytes"),
    ];
    for (line, cause) in cases {
        client.send(&line);
        let answer = client.ping();
        assert!(answer.len() == 1 && answer[0].starts_with("status Error: "), "{answer:?}");
        assert!(answer[0].contains(cause), "{answer:?}");
    }
    assert!(client.go().starts_with("G2/"));
}

#[test]
fn unknown_lines_and_the_end_of_the_input_interrupt_nothing() {
    let script = format!(
        "set depth 8\nset contempt -100\nset game {}\nhint 1\n\nclear\n",
        ggf("15:00", START, MIDGAME)
    );
    let run = giga_cli_reading(&["nboard", "--threads", "2"], script.as_bytes());
    assert_eq!(run.stderr, "giga-cli: unknown command \"clear\" ignored\n");
    assert!(run.output().lines().any(|line| line.starts_with("search ") && line.ends_with(" 8")));
}

#[test]
fn it_ends_when_the_client_has_gone() {
    let mut command = Command::new(GIGA_CLI);
    let mut engine =
        command.arg("nboard").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    write!(engine.stdin.take().unwrap(), "set depth 60\nhint 1\n").unwrap();
    BufReader::new(engine.stdout.take().unwrap()).lines().next();
    assert!(engine.wait().unwrap().success());
}
