//! The public types as RON, for saves and for the Web Worker.
//!
//! These are written out because a derived `impl` cannot be hidden, and would tie the public
//! interface to one version of nanoserde.

use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

use crate::engine::{Color, Level, Move, Position, Score, Square};

/// Writes a type as its stand-in, and reads it back unless `$read` gives `None`.
macro_rules! written_as {
    ($type:ident, $stand_in:ty, $write:expr, $read:expr) => {
        #[doc(hidden)]
        impl SerRon for $type {
            fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
                let write: fn($type) -> $stand_in = $write;
                write(*self).ser_ron(depth, state);
            }
        }

        #[doc(hidden)]
        impl DeRon for $type {
            fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<$type, DeRonErr> {
                let read: fn($stand_in) -> Option<$type> = $read;
                read(DeRon::de_ron(state, input)?).ok_or_else(|| state.err_parse(stringify!($type)))
            }
        }
    };
}

written_as!(Color, Variant, Variant::of, |name| match name.0.as_str() {
    "Black" => Some(Color::Black),
    "White" => Some(Color::White),
    _ => None,
});
written_as!(Level, Variant, Variant::of, |name| {
    Level::all().find(|level| Variant::of(level).0.eq_ignore_ascii_case(&name.0))
});
written_as!(Square, String, |square| square.to_string(), |name| name.parse().ok());
written_as!(Move, String, |played| played.to_string(), |name| name.parse().ok());
written_as!(Position, (u64, u64, Color), Position::to_bits, Position::from_bits);
written_as!(Score, i32, Score::steps, |steps| Some(Score::from_steps(steps)));

/// The name of an enum's variant, which RON writes without quotes.
struct Variant(String);

impl Variant {
    fn of(value: impl std::fmt::Debug) -> Variant {
        Variant(format!("{value:?}"))
    }
}

impl SerRon for Variant {
    fn ser_ron(&self, _depth: usize, state: &mut SerRonState) {
        state.out += &self.0;
    }
}

impl DeRon for Variant {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Variant, DeRonErr> {
        let name = state.identbuf.clone();
        state.ident(input).map(|()| Variant(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_and_colours_keep_the_names_that_saves_have() {
        let names: Vec<_> = Level::all().map(|level| level.serialize_ron()).collect();
        assert_eq!(
            names.join(" "),
            "Random Greedy Giga1 Giga2 Giga2Half Giga3 Giga3Half Giga4 Giga4Half Giga5 Giga5Half \
             Giga6 Giga7 Giga8 Giga9 Max"
        );
        assert!(names.iter().map(|name| Level::deserialize_ron(name).unwrap()).eq(Level::all()));
        assert_eq!(Color::ALL.map(|color| color.serialize_ron()), ["Black", "White"]);
        assert!(Color::deserialize_ron("Green").is_err());
    }

    #[test]
    fn a_message_to_the_worker_survives_and_an_impossible_position_is_refused() {
        let position = Position::GIGA.with_to_move(Color::White);
        let message = (position, vec![Move::Pass, "h8".parse().unwrap()], Score::from_steps(-33));
        assert_eq!(DeRon::deserialize_ron(&message.serialize_ron()).ok(), Some(message));
        assert!(Position::deserialize_ron("(1, 1, Black)").is_err());
    }
}
