//! Hands the game's requests to the page, and gathers what it should hear of.

use macroquad::miniquad::window::screen_size;
use nanoserde::SerRon;

use super::bridge::{call, call_with_text};
use super::events;
use super::music::{self, bytes_of};
use crate::platform::fit::Viewport;
use crate::platform::window::Machine;
use crate::platform::{Channel, Event, Gadget, NetworkRequest, Now, Request, TextEntry};
use crate::workbench::{Canvas, Rect};

pub struct Page;

impl Machine for Page {
    fn start_frame(&mut self) -> Now {
        let mut clock = call("clock", &[]);
        let mut next = || clock.parse::<i64>().unwrap_or_default();
        let (milliseconds, unix, utc_offset) = (next(), next(), next());
        Now { seconds: milliseconds as f64 / 1000.0, unix, utc_offset: utc_offset as i32 }
    }

    fn viewport(&self) -> Viewport {
        let mut device = call("device", &[]);
        let pixel_ratio =
            device.parse().map_or(1.0, |thousandths: i64| thousandths as f32 / 1000.0);
        Viewport { size: screen_size(), pixel_ratio, is_touched: device.parse().unwrap_or(false) }
    }

    /// The page places its elements for the gadgets in canvas pixels.
    fn fit(&mut self, canvas: &Canvas) {
        let size = [canvas.width(), canvas.height()];
        call_with_text("setCanvasSize", &size.map(|side| side.to_string()));
    }

    fn events(&mut self) -> Vec<Event> {
        events::take()
    }

    fn perform(&mut self, request: Request) {
        _ = match request {
            Request::Play { channel, samples, balance } => {
                call("play", &[name_of(channel), bytes_of(&samples), bytes_of(&balance)])
            }
            Request::Music(wish) => return music::obey(wish),
            Request::Hush(channel) => call("hush", &[name_of(channel)]),
            Request::SwitchSound(is_on) => call_with_text("switchSound", &[is_on.to_string()]),
            Request::Copy(text) => call("copy", &[text.as_bytes()]),
            Request::CopyLink(link) => call("copyLink", &[link.as_bytes()]),
            Request::ShareLink(link) => call("shareLink", &[link.as_bytes()]),
            Request::CopyPicture(png) => call("copyPicture", &[&png]),
            Request::ShowSelectable(Some(shown)) => {
                call_with_text("showSelectable", &[area_field(shown.area), shown.text])
            }
            Request::ShowSelectable(None) => call("hideSelectable", &[]),
            Request::ForgetLink => call("forgetLink", &[]),
            Request::Bookmark(link) => call("bookmark", &[link.as_bytes()]),
            Request::Network(NetworkRequest::Connect(to)) => call("connect", &[to.as_bytes()]),
            Request::Network(NetworkRequest::Send(text)) => call("send", &[text.as_bytes()]),
            Request::Network(NetworkRequest::Disconnect) => call("disconnect", &[]),
            // A page has its address, and starts no server.
            Request::Network(_) => return,
            Request::Paste => call("paste", &[]),
            Request::PickFiles => call("pickFiles", &[]),
            Request::WriteFile(file) => call("download", &[file.name.as_bytes(), &file.bytes]),
            Request::Announce(sentence) => call("announce", &[sentence.as_bytes()]),
            Request::SetLanguage(language) => call("setLanguage", &[language.code().as_bytes()]),
            Request::SetCanGoBack(can) => call_with_text("setCanGoBack", &[can.to_string()]),
            Request::Gadgets(gadgets) => {
                let fields: Vec<_> = gadgets.into_iter().flat_map(gadget_fields).collect();
                call_with_text("setGadgets", &fields)
            }
            Request::TextEntries(entries) => {
                let fields: Vec<_> = entries.into_iter().flat_map(entry_fields).collect();
                call_with_text("setTextEntries", &fields)
            }
            Request::Think(ticket, job) => {
                call_with_text("think", &[ticket.0.to_string(), job.serialize_ron()])
            }
            Request::StopThinking => call("stopThinking", &[]),
            Request::ReadGames(ticket, files) => {
                let ticket = ticket.0.to_string();
                let fields = files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]);
                call(
                    "readGames",
                    &[ticket.as_bytes()].into_iter().chain(fields).collect::<Vec<_>>(),
                )
            }
            Request::StopReading(ticket) => call_with_text("stopReading", &[ticket.0.to_string()]),
            Request::GuardClosing(is_on) => call_with_text("guardClosing", &[is_on.to_string()]),
            Request::ToggleFullScreen => call("toggleFullScreen", &[]),
            Request::KeepStorage => call("keepStorage", &[]),
            // A page sees no folders and cannot close itself.
            Request::ListFolder(_) | Request::ReadFile(_) | Request::Quit => return,
        };
    }

    fn wake_at(&mut self, due: Option<f64>) {
        let milliseconds = due.map(|seconds| ((seconds * 1000.0).ceil() as i64).to_string());
        call_with_text("wakeAt", milliseconds.as_slice());
    }
}

fn name_of(channel: Channel) -> &'static [u8] {
    match channel {
        Channel::Voice => b"voice",
        Channel::Effects => b"effects",
    }
}

fn gadget_fields(gadget: Gadget) -> [String; 2] {
    [area_field(gadget.area), gadget.label]
}

fn entry_fields(entry: TextEntry) -> [String; 4] {
    [area_field(entry.area), entry.text, entry.is_secret.to_string(), entry.has_focus.to_string()]
}

fn area_field(area: Rect) -> String {
    format!("{} {} {} {}", area.x, area.y, area.width, area.height)
}
