//! Who speaks when, in whose voice, and to which tune: at the Reversi table, in the coach and in Snake Battle.
//!
//! Tell the [`Narrator`] what happens, and call [`Narrator::update`] once at the end of each frame.
//! It never holds up play: a line that has been overtaken is dropped.
//!
//! | Weight | Lines | With Speech | With Beeps |
//! |---|---|---|---|
//! | Verdict | the score and a comment on it | spoken | spoken |
//! | Important | greeting, who begins, a refusal, a pass, a hint, an explanation | spoken | beeped |
//! | Remark | a corner, a big flip, a comeback, the position, a long wait, an undo | spoken | caption only |
//!
//! - One line sounds at a time, and play never waits for it. A move ends any line about the position
//!   before it, but a remark may be finished during the next move.
//! - A remark is made only into a silence, and at most once in eight seconds. After seven moves without
//!   a word, an opponent says something true of the board.
//! - Sound off, or volume 0, silences everything at once.
//!
//! # The lines
//!
//! Each opponent has over 80 lines in `assets/text/<language>/lines/`, and Giga 1 and Giga 2 have
//! the classic ones too. Three games in a row against one opponent repeat none, even across
//! restarts. When a topic is used up the opponent is silent; only a refusal or a hint is shown
//! again.
//!
//! A line has to be true whenever its occasion arises:
//!
//! | Topic | Occasion |
//! |---|---|
//! | `absence`, `streak`, `won-last`, `lost-last` | A week away from this opponent; three wins in a row; the last result |
//! | `habit-corner`, `-greed`, `-stuck` | In the last game, a loss, you played beside two empty corners and lost them, led by eight at half time, or passed twice |
//! | `big-flip`, `comeback` | Eight discs turned; a late lead after being twelve behind |
//! | `discs`, `edges`, `moves-few`, `moves-many` | A lead of four; up to four moves; nine or more |
//! | `risky`, `quiet` | Your move is beside an empty corner, or turns one disc |

mod conversation;
mod cue;
mod delivery;
mod jukebox;
mod last_line;
mod line;
mod memory;
mod mood;
mod narration;
mod observation;
mod occasion;
mod phrasebook;
mod remarks;
mod script;
mod side;
mod sound_settings;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Weight};
pub use last_line::last_line;
pub use memory::Memory;
pub use mood::Mood;
pub use narration::Narrator;
pub use occasion::Occasion;
pub use side::Side;
pub use sound_settings::SoundSettings;
