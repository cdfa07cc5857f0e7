//! Turns the panics by which two libraries report missing hardware into messages.

use std::panic;
use std::sync::mpsc::Sender;

/// From now on, a panic in the source of the crate `library` is sent instead of printed.
pub fn divert(library: &'static str, complaints: Sender<String>) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_theirs = panic.location().is_some_and(|place| place.file().contains(library));
        let cause = panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or(library);
        if !is_theirs || complaints.send(cause.to_owned()).is_err() {
            print(panic);
        }
    }));
}
