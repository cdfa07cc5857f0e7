//! Reads files of games on threads of their own.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;

use crate::notation::Import;
use crate::platform::{Event, File, Ticket};

#[derive(Default)]
pub struct GameReaders {
    running: Vec<(Ticket, Receiver<Event>)>,
}

impl GameReaders {
    pub fn start(&mut self, ticket: Ticket, files: Vec<File>) {
        let (sender, receiver) = channel();
        self.running.push((ticket, receiver));
        thread::spawn(move || {
            let import = Import::new(files.into_iter().map(|file| (file.name, file.bytes)));
            let games =
                import.run(|progress| sender.send(Event::Reading(ticket, progress)).is_ok());
            games.map(|games| sender.send(Event::GamesRead(ticket, Arc::new(games))).is_ok())
        });
    }

    /// The thread ends when it finds that nobody listens.
    pub fn stop(&mut self, ticket: Ticket) {
        self.running.retain(|(running, _)| *running != ticket);
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    /// The latest news of each.
    pub fn events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.running.retain(|(ticket, receiver)| {
            let latest = receiver.try_iter().last().or_else(|| match receiver.try_recv() {
                Err(TryRecvError::Disconnected) => Some(Event::NoReader(*ticket)),
                news => news.ok(),
            });
            let goes_on = matches!(latest, None | Some(Event::Reading(..)));
            events.extend(latest);
            goes_on
        });
        events
    }
}
