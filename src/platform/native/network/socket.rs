//! A WebSocket on a thread of its own.

use std::io::ErrorKind::WouldBlock;
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message};

use crate::platform::native::pacer::Waker;
use crate::platform::network::NetworkEvent;

const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(15);
/// How often the thread looks for a message, while it waits for one to send.
const POLL: Duration = Duration::from_millis(20);
/// In bytes, and far more than a relay sends.
const LONGEST_MESSAGE: usize = 4096;

/// Dropping it ends the thread.
pub struct Socket {
    outgoing: Sender<String>,
    events: Receiver<NetworkEvent>,
}

impl Socket {
    pub fn open(address: String, waker: Option<Waker>) -> Socket {
        let ((outgoing, unsent), (news, events)) = (channel(), channel());
        thread::spawn(move || {
            let tell = |event| {
                if let (Ok(()), Some(wake)) = (news.send(event), &waker) {
                    wake();
                }
            };
            // Whatever the cause, the cure is to connect again.
            _ = converse(&address, &unsent, tell);
            tell(NetworkEvent::Closed);
        });
        Socket { outgoing, events }
    }

    pub fn send(&self, text: String) {
        // If the thread has ended, it has said so.
        _ = self.outgoing.send(text);
    }

    pub fn events(&self) -> impl Iterator<Item = NetworkEvent> {
        self.events.try_iter()
    }
}

fn converse(address: &str, unsent: &Receiver<String>, tell: impl Fn(NetworkEvent)) -> Result<()> {
    let uri: Uri = address.parse()?;
    let host = uri.host().context("no host")?.trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let stream = TcpStream::connect((host, port))?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(HANDSHAKE_PATIENCE))?;
    let limit = Some(LONGEST_MESSAGE);
    let limits = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let handshake = tungstenite::client_tls_with_config(&uri, stream, Some(limits), None);
    let (mut socket, _) = handshake?;
    match socket.get_ref() {
        tungstenite::stream::MaybeTlsStream::Rustls(tls) => &tls.sock,
        tungstenite::stream::MaybeTlsStream::Plain(stream) => stream,
        _ => unreachable!("the game has no other kind of TLS"),
    }
    .set_nonblocking(true)?;
    tell(NetworkEvent::Opened);
    loop {
        match unsent.recv_timeout(POLL) {
            Ok(text) => _ = unless_blocked(socket.write(text.into()))?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(socket.close(None)?),
        }
        unless_blocked(socket.flush())?;
        while let Some(message) = unless_blocked(socket.read())? {
            if let Message::Text(text) = message {
                tell(NetworkEvent::Heard(text.to_string()));
            }
        }
    }
}

fn unless_blocked<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Error::Io(error)) if error.kind() == WouldBlock => Ok(None),
        outcome => outcome.map(Some),
    }
}
