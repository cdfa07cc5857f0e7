//! The real `giga-serve` on loopback, and players who speak its protocol.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use giga_reversi::engine::{ByColor, Color, Game, Move, Position};
use giga_reversi::workshop::records::{Clocks, Ending, Prints, TimeControl, Token};
use giga_reversi::workshop::relay::{Claim, FromRelay, Snapshot, State, ToRelay};
use tempfile::TempDir;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);

/// It stops when this is dropped, or its parent dies.
pub struct Server {
    pub process: Child,
    /// Its host and port.
    pub address: String,
    _site: TempDir,
}

impl Server {
    pub fn start(flags: &[&str]) -> Server {
        let site = TempDir::new().unwrap();
        std::fs::create_dir(site.path().join("v123")).unwrap();
        let files =
            ["index.html", "service-worker.js", "v123/game.wasm", "v123/game.wasm.gz", ".secret"];
        files.into_iter().for_each(|name| std::fs::write(site.path().join(name), name).unwrap());
        let mut command = Command::new(env!("CARGO_BIN_EXE_giga-serve"));
        command.arg(site.path()).args(["--port", "0", "--attached"]).args(flags);
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { process, address: url.split('/').nth(2).unwrap().to_owned(), _site: site }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The host of the game with this number, or else a visitor to it.
    pub fn enter(&self, number: u128, is_host: bool) -> Player {
        let prints = Prints { host: Token::new(2 * number).print(), guest: None };
        let url = format!("ws://{}/live/{}", self.address, prints.room());
        let small = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) =
            tungstenite::client::client_with_config(url, self.connect(), Some(small)).unwrap();
        let mut player = Player(socket);
        let claim = is_host.then(|| Claim { prints, snapshot: new_game() });
        player
            .send(ToRelay::Hello(Token::new(2 * number + u128::from(!is_host)), claim).to_string());
        player
    }

    /// Black and White, who have each seen the other come.
    pub fn seat_two(&self, number: u128) -> [Player; 2] {
        let mut host = self.enter(number, true);
        host.state().unwrap();
        let mut players = [host, self.enter(number, false)];
        assert!(players.iter_mut().all(|it| it.state().unwrap().is_present.white));
        players
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This closes its input.
        assert!(self.process.wait().unwrap().success());
    }
}

pub struct Player(WebSocket<TcpStream>);

impl Player {
    pub fn send(&mut self, text: String) {
        // What the relay makes of it shows in its answer.
        _ = self.0.send(text.into());
    }

    pub fn send_game(&mut self, game: &Snapshot) {
        self.send(ToRelay::Game(game.clone()).to_string());
    }

    pub fn show_life(&mut self) {
        _ = self.0.send(Message::Pong(Default::default()));
    }

    /// All that the relay says, until the connection ends.
    pub fn messages(&mut self) -> impl Iterator<Item = FromRelay> {
        let texts = std::iter::from_fn(|| self.0.read().ok()).filter(Message::is_text);
        texts.map(|text| FromRelay::parse(text.to_text().unwrap()).unwrap())
    }

    pub fn state(&mut self) -> Option<State> {
        self.messages()
            .find_map(|it| if let FromRelay::State(state) = it { Some(state) } else { None })
    }
}

pub fn new_game() -> Snapshot {
    Snapshot {
        round: 0,
        key: 1988,
        names: ByColor { black: "Alexandra".to_owned(), white: "Benjamin".to_owned() },
        host: Color::Black,
        game: Game::new(Position::OTHELLO),
        ending: Ending::InProgress,
        clocks: Some(Clocks::new(TimeControl::RAPID)),
    }
}

/// Plays a move that `lot` chooses among those that do not end the game, and any pass after it.
pub fn play_on(Snapshot { game, .. }: &mut Snapshot, lot: usize) {
    let position = game.position();
    let moves: Vec<_> = position
        .legal_moves()
        .map(Move::Place)
        .filter(|&it| !position.play(it).unwrap().is_over())
        .collect();
    game.play(moves[lot % moves.len()]).unwrap();
    _ = game.play(Move::Pass);
}
