//! Turns panics into messages. Two libraries report missing hardware that way.

use std::any::Any;
use std::panic;
use std::sync::mpsc::{Receiver, channel};

/// From now on, a panic in the source of the crate `library` is sent instead of printed.
pub fn divert(library: &'static str) -> Receiver<String> {
    let (complaints, receiver) = channel();
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_theirs = panic.location().is_some_and(|place| place.file().contains(library));
        if !is_theirs || complaints.send(message(panic.payload()).to_owned()).is_err() {
            print(panic);
        }
    }));
    receiver
}

/// The first line of what a panic said.
pub fn message(payload: &dyn Any) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let text = formatted.or(payload.downcast_ref::<&str>().copied());
    text.and_then(|text| text.lines().next()).unwrap_or("no cause was given")
}
