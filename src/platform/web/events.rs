//! Reads the events that the page has queued. Each is a name and its fields.

use std::io::ErrorKind;
use std::iter;

use nanoserde::DeRon;

use super::bridge::{self, Answers};
use crate::engine::job::Report;
use crate::platform::{Event, File, Ticket, Trouble};
use crate::workbench::{Input, Key, Point, Pointer};

pub fn take() -> Vec<Event> {
    let queued = iter::from_fn(|| {
        let mut fields = bridge::call("nextEvent", &[]);
        Some((fields.text()?, fields))
    });
    queued.filter_map(|(name, mut fields)| event(&name, &mut fields)).collect()
}

fn event(name: &str, fields: &mut Answers) -> Option<Event> {
    Some(match name {
        "pasted" => Event::Pasted(fields.text()?),
        "opened" => Event::Opened(iter::from_fn(|| file(fields)).collect()),
        "written" => Event::Written(fields.text()?),
        "link" => Event::Link(fields.text()?),
        "report" => {
            Event::Report(Ticket(fields.parse()?), Report::deserialize_ron(&fields.text()?).ok()?)
        }
        "storeChanged" => Event::StoreChanged,
        "noSound" => Event::Trouble(Trouble::NoSound),
        "noEngine" => Event::Trouble(Trouble::NoEngine),
        "noClipboard" => Event::Trouble(Trouble::NoClipboard),
        "tooLarge" => Event::Trouble(Trouble::TooLarge { name: fields.text()? }),
        "unreadable" => {
            Event::Trouble(Trouble::File { name: fields.text()?, cause: ErrorKind::Other })
        }
        _ => Event::Input(input(name, fields)?),
    })
}

fn input(name: &str, fields: &mut Answers) -> Option<Input> {
    Some(match name {
        "moved" => Input::Moved(point(fields)?),
        "pressed" => Input::Pressed(point(fields)?, Pointer::Mouse),
        "touched" => Input::Pressed(point(fields)?, Pointer::Finger),
        "released" => Input::Released(point(fields)?),
        "left" => Input::Left,
        "wheel" => Input::Wheel(fields.parse()?),
        "character" => Input::Key(Key::Char(fields.parse()?)),
        "command" => Input::Key(Key::Command(fields.parse()?)),
        "key" => Input::Key(key(&fields.text()?)?),
        "edited" => Input::Edited(fields.text()?),
        _ => return None,
    })
}

fn file(fields: &mut Answers) -> Option<File> {
    Some(File { name: fields.text()?, bytes: fields.bytes()? })
}

fn point(fields: &mut Answers) -> Option<Point> {
    Some(Point { x: fields.parse()?, y: fields.parse()? })
}

/// The names are those of `KeyboardEvent.key`.
fn key(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "BackTab" => Key::BackTab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        _ => Key::Function(name.strip_prefix('F')?.parse().ok()?),
    })
}
