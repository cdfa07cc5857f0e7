//! What is said at the end of a game, for a picture of it and with no voice.

use super::cue::Cue;
use super::phrasebook::Phrasebook;
use super::script::{Computers, Script, are_computers};
use crate::audio::caption;
use crate::engine::{ByColor, Color, Position};
use crate::text::Language;

/// `forfeit` is the cue of a game that was resigned or lost on time.
pub fn last_line(
    position: Position,
    forfeit: Option<Cue>,
    (levels, names): (Computers, &ByColor<String>),
    language: Language,
) -> String {
    let cue = forfeit.unwrap_or(Cue::Verdict { position, computers: are_computers(levels) });
    let mut phrasebook = Phrasebook::new(position.discs(Color::Black).bits());
    phrasebook.names = names.clone();
    let lines = Script::of(&cue, levels).map(|script| phrasebook.lines(script, language, &[]));
    lines.into_iter().flatten().last().map(|it| caption(&it.text).to_owned()).unwrap_or_default()
}
