//! The server's command line.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::thread;

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpSocket;

use super::socket::Relay;
use super::{address, listener, site};

/// After a restart, all the players come back at once.
const BACKLOG: u32 = 4096;

/// Serves Giga-Reversi's site, and relays live games.
#[derive(Parser)]
#[command(name = "giga-serve", version, args_override_self = true)]
struct Arguments {
    /// The site [default: the one that came with this program, or dist]
    dir: Option<PathBuf>,
    /// 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 1988)]
    port: u16,
    /// Let in other devices on the network, and print a QR code of the address
    #[arg(long)]
    lan: bool,
    /// Listen on this address only [default: 127.0.0.1, or all with --lan]
    #[arg(long, value_name = "IP")]
    address: Option<IpAddr>,
    /// Refuse any more live games than this
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_games: u32,
    /// Refuse any more players and watchers than this
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_connections: u32,
    /// Stop when standard input ends, as it does when the game that started the server is closed
    #[arg(long, hide = true)]
    attached: bool,
}

/// Serves until it is stopped. The first line of standard output is the site's address.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let Err(error) = runtime.context("cannot start").and_then(|it| it.block_on(serve(arguments)));
    eprintln!("giga-serve: {error:#}");
    ExitCode::FAILURE
}

async fn serve(arguments: Arguments) -> Result<std::convert::Infallible> {
    let Arguments { dir, port, lan, address, max_games, max_connections, attached } = arguments;
    let folder = site::find(dir)?;
    let listened = address.unwrap_or(address::usual(lan));
    let shown = address::to_show(listened)?;
    let listener = listen(SocketAddr::new(listened, port))
        .with_context(|| format!("cannot listen on {listened}, port {port}"))?;
    let url = format!("http://{}/", SocketAddr::new(shown, listener.local_addr()?.port()));

    let relay = Relay::start(max_games as usize, listener::room_for(max_connections));
    let picture = if lan { address::qr_code(&url)? } else { String::new() };
    // Nobody need be reading.
    _ = write!(io::stdout(), "{url}\n{picture}");
    let who = match listened.is_loopback() {
        true => "on this computer only",
        false => "to every device that can reach this computer",
    };
    _ = writeln!(io::stderr(), "Serving {} and live games {who}. Ctrl+C stops.", folder.display());
    if attached {
        thread::spawn(|| {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(0);
        });
    }
    Ok(listener::serve(listener, relay.routes().merge(site::routes(&folder))).await)
}

fn listen(address: SocketAddr) -> io::Result<tokio::net::TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart need not wait for old connections. On Windows this would let a port be stolen.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
