//! How the connection stands, in words and as a lamp.

use crate::records::{Stage, StoredGame};
use crate::relay::Refusal;
use crate::screens::friends::names::friend_name;
use crate::session::{Contact, PlayContext};
use crate::workbench::{Align, LINE_HEIGHT, Rect, Ui};

pub(super) fn trouble_key(refusal: Option<Refusal>) -> &'static str {
    match refusal {
        None | Some(Refusal::TooFast) => "live.lost",
        Some(Refusal::Garbled | Refusal::TooLong) => "live.garbled",
        Some(Refusal::Unknown) => "live.unknown",
        Some(Refusal::Taken) => "live.taken",
        Some(Refusal::Replaced) => "live.replaced",
        Some(Refusal::Idle) => "live.idle",
        Some(Refusal::Full) => "live.full",
    }
}

/// A short sentence.
pub(super) fn in_a_word(context: &PlayContext) -> String {
    let key = match context.live.contact() {
        Contact::Connecting => "live.connecting",
        Contact::Lost(_) | Contact::Dropped => "live.offline",
        Contact::Uninvited => "link.turn-wait",
        Contact::FriendAway => "live.away",
        Contact::Together => "live.here",
    };
    let name = context.active.map(|active| friend_name(active.table().stored(), context));
    context.preferences.language.format(key, &[("name", &name.unwrap_or_default())])
}

/// For a live game in which the player waits.
pub fn turn_sentence(stored: &StoredGame, context: &PlayContext) -> Option<String> {
    let name = friend_name(stored, context);
    match context.live.contact() {
        _ if stored.ending.is_final() => None,
        Contact::Together => {
            Some(context.preferences.language.format("turn.person", &[("name", &name)]))
        }
        _ => Some(in_a_word(context)),
    }
}

/// What there is to know while the two are not together.
pub fn story(stored: &StoredGame, context: &PlayContext) -> Option<String> {
    let key = match context.live.contact() {
        _ if stored.ending.is_final() => return None,
        Contact::Together if stored.game.moves().len() < 2 => "live.story-color",
        Contact::Together | Contact::Connecting => return None,
        Contact::Lost(None) if stored.clocks.is_none() => "live.story-lost",
        Contact::Lost(refusal) => trouble_key(refusal),
        Contact::Dropped => "live.dropped",
        Contact::Uninvited => "live.story-invite",
        Contact::FriendAway if context.active.is_some_and(|it| !it.table().can_stop()) => {
            "live.story-clock"
        }
        Contact::FriendAway if stored.clocks.is_some() => "live.story-wait",
        Contact::FriendAway if stored.stage() == Some(Stage::Waiting) => "live.story-wait",
        Contact::FriendAway => "live.story-link",
    };
    let (name, color) =
        (friend_name(stored, context), context.preferences.color_name(!stored.friend()?));
    Some(context.preferences.language.format(key, &[("name", &name), ("color", &color)]))
}

/// A lamp that is lit only while the two are together, so that colour alone need not tell.
pub(super) fn lamp(ui: &mut Ui, area: Rect, contact: Contact) {
    let color = match contact {
        Contact::Together => ui.theme.good,
        Contact::Lost(_) | Contact::Dropped => ui.theme.bad,
        _ => ui.theme.accent,
    };
    let bulb = area.centered(12, 6);
    ui.canvas.ellipse(bulb, color);
    if contact != Contact::Together {
        ui.canvas.ellipse(bulb.inset(3, 2), ui.theme.dark);
    }
}

/// Across the foot of the friend's face, which is dimmed while they are not there.
pub fn presence_tag(ui: &mut Ui, face: Rect, context: &PlayContext) {
    let contact = context.live.contact();
    if contact != Contact::Together {
        ui.canvas.dither(face.inset(2, 1), ui.theme.dark);
    }
    let mut tag = face.inset(2, 1).cut_bottom(LINE_HEIGHT);
    ui.canvas.fill(tag, ui.theme.dark);
    let word = ui.language.text(match contact {
        Contact::Together => "live.tag-here",
        Contact::Uninvited | Contact::FriendAway => "live.tag-away",
        _ => "live.tag-offline",
    });
    tag = tag.centered(16 + crate::workbench::text_width(word), tag.height);
    lamp(ui, tag.cut_left(16).moved(-2, 0), contact);
    ui.label(tag, word, Align::Left, ui.theme.text);
}
