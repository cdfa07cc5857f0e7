//! A player's or a watcher's WebSocket, and its limits.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at, timeout};

use crate::records::Token;
use crate::relay::{FromRelay, Peer, Refusal, Rooms, ToRelay};

/// In bytes. The longest that the game sends has under 700.
const LONGEST_MESSAGE: usize = 1024;
/// A connection has so long for its first message, and is then looked at this often.
const PERIOD: Duration = Duration::from_secs(5);
const MOST_PER_PERIOD: u32 = 100;
/// After so many periods in which it answers no ping, it counts as cut.
const SILENT_PERIODS: u32 = 3;
/// So does one that is this many messages behind.
const MOST_UNSENT: usize = 256;
/// How late a loss on time may be told.
const CLOCK_STEP: Duration = Duration::from_millis(100);

pub struct Relay {
    rooms: Mutex<Rooms<Outbox>>,
    places: Semaphore,
    started: Instant,
}

/// Holds each message as text, or the refusal that ends them.
#[derive(Clone)]
struct Outbox(UnboundedSender<Result<String, Refusal>>);

impl PartialEq for Outbox {
    fn eq(&self, other: &Outbox) -> bool {
        self.0.same_channel(&other.0)
    }
}

impl Peer for Outbox {
    fn tell(&self, message: &FromRelay) {
        // A connection that has just ended needs no news.
        _ = self.0.send(match message {
            FromRelay::Refused(refusal) => Err(*refusal),
            _ => Ok(message.to_string()),
        });
    }
}

/// Why a connection ends: it is refused, or else it has gone.
type End = Option<Refusal>;

impl Relay {
    pub fn start(most_games: usize, most_connections: usize) -> Arc<Relay> {
        let (rooms, places) =
            (Mutex::new(Rooms::new(most_games)), Semaphore::new(most_connections));
        let relay = Arc::new(Relay { rooms, places, started: Instant::now() });
        tokio::spawn(Arc::clone(&relay).keep_time());
        relay
    }

    pub fn routes(self: Arc<Relay>) -> Router {
        Router::new().route("/live/{room}", get(upgrade)).with_state(self)
    }

    async fn keep_time(self: Arc<Relay>) {
        let mut steps = interval(CLOCK_STEP);
        steps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            steps.tick().await;
            self.with_rooms(Rooms::advance);
        }
    }

    fn with_rooms<T>(&self, work: impl FnOnce(&mut Rooms<Outbox>, u64) -> T) -> T {
        // A fault in one game must not end the others.
        let mut rooms = self.rooms.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut rooms, self.started.elapsed().as_millis() as u64)
    }

    async fn attend(self: Arc<Relay>, room: Token, mut socket: WebSocket) {
        let (sender, mut unsent) = unbounded_channel();
        let outbox = Outbox(sender);
        let end = match self.places.try_acquire() {
            Ok(_place) => self.converse(room, &mut socket, &outbox, &mut unsent).await,
            Err(_) => Err(Some(Refusal::Full)),
        };
        self.with_rooms(|rooms, now| rooms.leave(room, &outbox, now));
        if let Err(Some(refusal)) = end {
            _ = send(&mut socket, FromRelay::Refused(refusal).to_string().into()).await;
            _ = send(&mut socket, Message::Close(None)).await;
        }
    }

    async fn converse(
        &self,
        room: Token,
        socket: &mut WebSocket,
        outbox: &Outbox,
        unsent: &mut UnboundedReceiver<Result<String, Refusal>>,
    ) -> Result<(), End> {
        let mut periods = interval_at(Instant::now() + PERIOD, PERIOD);
        periods.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut has_entered, mut heard, mut silent_periods, mut has_told) = (false, 0, 0, false);
        loop {
            tokio::select! {
                biased;
                Some(message) = unsent.recv() => {
                    if unsent.len() > MOST_UNSENT {
                        return Err(None);
                    }
                    send(socket, message?.into()).await?;
                    has_told = true;
                }
                message = socket.recv() => {
                    heard += 1;
                    if heard > MOST_PER_PERIOD {
                        return Err(Some(Refusal::TooFast));
                    }
                    let Some(said) = understand(message)? else { continue };
                    let take = if has_entered { Rooms::hear } else { Rooms::enter };
                    self.with_rooms(|rooms, now| take(rooms, room, outbox, said, now))?;
                    has_entered = true;
                }
                _ = periods.tick() => {
                    silent_periods = if heard == 0 { silent_periods + 1 } else { 0 };
                    if !has_entered || silent_periods == SILENT_PERIODS {
                        return Err(None);
                    }
                    // A browser answers a ping even from a hidden tab, but hides it from the page.
                    if heard == 0 {
                        send(socket, Message::Ping(Default::default())).await?;
                    }
                    if !has_told {
                        send(socket, FromRelay::Beat.to_string().into()).await?;
                    }
                    (heard, has_told) = (0, false);
                }
            }
        }
    }
}

async fn upgrade(
    State(relay): State<Arc<Relay>>,
    Path(room): Path<String>,
    request: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let room = room.parse().map_err(|()| StatusCode::NOT_FOUND)?;
    // The usual buffers would cost each connection a quarter of a megabyte.
    let request = request.read_buffer_size(LONGEST_MESSAGE).write_buffer_size(0);
    let request = request.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    Ok(request.on_upgrade(move |socket| relay.attend(room, socket)))
}

/// `None` for a ping or a pong.
fn understand(message: Option<Result<Message, axum::Error>>) -> Result<Option<ToRelay>, End> {
    match message.ok_or(None)? {
        Ok(Message::Text(text)) => ToRelay::parse(&text).map(Some).ok_or(Some(Refusal::Garbled)),
        Ok(Message::Binary(_)) => Err(Some(Refusal::Garbled)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Close(_)) => Err(None),
        Err(error) => match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Err(Some(Refusal::TooLong)),
            _ => Err(None),
        },
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    match timeout(PERIOD * SILENT_PERIODS, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(None),
    }
}
