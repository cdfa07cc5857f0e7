//! With `GIGA_REVERSI_TRACE` set, prints what the page tells a screen reader, and the microseconds
//! that each frame took, so that a script can follow the window. A line is a word and its fields,
//! separated by tabs.

use std::env;
use std::time::Duration;

use crate::platform::Request;
use crate::workbench::{Canvas, Rect};

const VARIABLE: &str = "GIGA_REVERSI_TRACE";

pub struct Trace;

impl Trace {
    pub fn if_asked_for() -> Option<Trace> {
        env::var_os(VARIABLE).map(|_| Trace)
    }

    pub fn note_canvas(&self, canvas: &Canvas) {
        println!("canvas\t{}\t{}", canvas.width(), canvas.height());
    }

    pub fn note_frame(&self, work: Duration) {
        println!("frame\t{}", work.as_micros());
    }

    pub fn note_request(&self, request: &Request) {
        match request {
            Request::Announce(sentence) => println!("announce\t{}", as_field(sentence)),
            Request::Gadgets(gadgets) => {
                let fields = gadgets.iter().map(|gadget| {
                    format!("\t{}\t{}", as_field(&gadget.label), describe(gadget.area))
                });
                println!("gadgets{}", fields.collect::<String>());
            }
            _ => {}
        }
    }
}

fn describe(area: Rect) -> String {
    format!("{} {} {} {}", area.x, area.y, area.width, area.height)
}

fn as_field(text: &str) -> String {
    text.replace(char::is_control, " ")
}
