//! Takes connections, as many as there is room for and no longer than they need.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// Connections that fetch files, or have yet to become a player's.
const MOST_FETCHING: usize = 1024;
/// Each of those has a socket and a file open.
const OTHER_OPEN_FILES: u64 = 2 * MOST_FETCHING as u64 + 64;
const LONGEST_HEAD: usize = 16 * 1024;
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
const FETCH_PATIENCE: Duration = Duration::from_secs(10 * 60);
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// How many of `wanted` players' connections the system allows, once it has been asked for more.
pub fn room_for(wanted: u32) -> usize {
    let needed = u64::from(wanted) + OTHER_OPEN_FILES;
    let allowed = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    let room = allowed.saturating_sub(OTHER_OPEN_FILES).max(allowed / 2).min(wanted.into());
    if room < wanted.into() {
        eprintln!("The system's limit on open files leaves room for {room} connections.");
    }
    room as usize
}

pub async fn serve(mut listener: TcpListener, routes: Router) -> Infallible {
    let places = Arc::new(Semaphore::new(MOST_FETCHING));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_PATIENCE).max_buf_size(LONGEST_HEAD);
    loop {
        let (mut stream, _) = Listener::accept(&mut listener).await;
        let Ok(place) = Arc::clone(&places).try_acquire_owned() else {
            _ = stream.write_all(BUSY).await;
            continue;
        };
        // A move is small, and must not wait for company.
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone());
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            _ = timeout(FETCH_PATIENCE, connection).await;
            drop(place);
        });
    }
}
