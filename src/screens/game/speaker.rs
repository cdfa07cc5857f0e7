//! The opponent's corner of the game screen: its face, its words and the trace of its voice.

use super::layout::Layout;
use super::plate;
use crate::engine::Color;
use crate::narrator::Mood;
use crate::screens::dialogs::options::voice_key;
use crate::screens::friends;
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::face::Face;
use crate::screens::parts::oscilloscope::oscilloscope;
use crate::session::{ActiveGame, PlayContext};
use crate::workbench::{Align, LINE_HEIGHT, Rect, Ui};

/// For so long the opening's name takes the place of the opponent's description.
const OPENING_PLIES: usize = 24;

/// Of two computers, the one that speaks or else the one to move.
fn face(active: &ActiveGame, context: &PlayContext) -> Face {
    let (levels, to_move) = (active.levels(), active.table().position().to_move());
    let speaker = context.narrator.speaker();
    let sides = [to_move, !to_move].into_iter().filter(|&side| levels[side].is_some());
    let side: Option<Color> = sides.min_by_key(|&side| levels[side] != speaker);
    Face {
        level: side.and_then(|side| levels[side]),
        mood: side.map_or(Mood::Calm, |side| active.mood(side)),
    }
}

fn opening(active: &ActiveGame) -> Option<&'static str> {
    let game = &active.table().stored().game;
    (game.moves().len() <= OPENING_PLIES).then(|| game.opening_name())?
}

/// Returns whether the face was told to move now, which it offers if `can_hurry`.
pub fn show_speaker(
    ui: &mut Ui,
    layout: &Layout,
    active: &ActiveGame,
    context: &PlayContext,
    can_hurry: bool,
) -> bool {
    let face = face(active, context);
    face.show(ui, layout.face, context.narrator, context.preferences);
    let quiet = layout.bubble.inset(if layout.face.right() <= layout.bubble.x { 6 } else { 0 }, 0);
    let table = active.table();
    if friends::is_played_live(table.stored(), context) {
        friends::presence_tag(ui, layout.face, context);
    }
    let story = friends::story(table.stored(), context).filter(|_| !table.is_arriving());
    match (context.narrator.caption().or(story.as_deref()), opening(active), face.level) {
        (Some(words), ..) => bubble(ui, layout.bubble, layout.face, words),
        (None, Some(name), _) => {
            let opening = ui.language.format("game.opening", &[("name", &name)]);
            plate::words(ui, quiet, &opening, ui.theme.faint, layout.is_furnished);
        }
        (None, None, Some(level)) => {
            let about = ui.language.level_description(level);
            plate::words(ui, quiet, about, ui.theme.faint, layout.is_furnished);
        }
        (None, None, None) => {}
    }
    can_hurry && now_tag(ui, layout.face)
}

/// It is no other gadget's place, so a press that comes too late works nothing.
fn now_tag(ui: &mut Ui, face: Rect) -> bool {
    let label = ui.language.text("game.now");
    let touch = ui.gadget(face, label);
    let tag = { face }.cut_bottom(LINE_HEIGHT + 2);
    let (tag, ink) = ui.button_face(tag, touch, true);
    ui.label(tag, label, Align::Center, ink);
    ui.is_activated(touch)
}

/// Returns whether it was worked, which switches between speech and beeps.
pub fn show_scope(ui: &mut Ui, area: Rect, context: &PlayContext) -> bool {
    let voice = ui.language.text(voice_key(context.preferences.settings.voice));
    ui.raised(area, ui.theme.dark);
    oscilloscope(ui, area.inset(5, 2), context.narrator, context.preferences);
    // A strip that a finger could not hit is left to the Options.
    area.height >= ui.target.0 && {
        let touch = ui.gadget(area, &format!("{}: {voice}", ui.language.text("options.voice")));
        ui.mark_focus(area, touch);
        ui.is_activated(touch)
    }
}
