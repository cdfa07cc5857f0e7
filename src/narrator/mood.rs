//! How an opponent feels about the game.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Pleased,
    Worried,
    Triumphant,
    Beaten,
}
