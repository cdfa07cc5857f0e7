//! What players call the openings. This needs neither the book nor the weights.

use std::sync::LazyLock;

use crate::engine::rules::board::Board;
use crate::engine::{Game, Position, Square};

#[derive(Debug, PartialEq)]
pub struct Opening {
    pub name: &'static str,
    pub line: Game,
}

static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/engine/openings.txt").lines();
    (lines.filter(|line| !line.starts_with('#')))
        .map(|line| read(line).expect("an opening is legal moves and a name"))
        .collect()
});

/// The canonical board that each opening reaches.
static NAMED: LazyLock<Vec<(Board, &str)>> = LazyLock::new(|| {
    OPENINGS.iter().map(|it| (it.line.position().board().canonical(), it.name)).collect()
});

/// For each opening, the names that its line passes through, joined by spaces.
static LINEAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    OPENINGS.iter().map(|it| it.line.opening_names().collect::<Vec<_>>().join(" ")).collect()
});

fn read(text: &'static str) -> Option<Opening> {
    let (moves, name) = text.split_once(' ')?;
    let mut line = Game::new(Position::OTHELLO);
    for &[letter, digit] in moves.as_bytes().as_chunks().0 {
        line.play(Square::from_ascii(letter, digit)?.into()).ok()?;
    }
    Some(Opening { name, line })
}

impl Opening {
    /// Each is followed by those that grow out of it.
    pub fn all() -> &'static [Opening] {
        &OPENINGS
    }

    /// The name with those of the openings that it grows out of: an Aubrey is a Tiger too.
    pub fn lineage(name: &str) -> &'static str {
        OPENINGS.iter().position(|it| it.name == name).map_or("", |index| &LINEAGES[index])
    }
}

impl Game {
    /// The last named opening that the game passed through, in whatever orientation and by
    /// whatever order of moves. The names are the same in every language.
    pub(crate) fn opening_name(&self) -> Option<&'static str> {
        self.opening_names().last()
    }

    fn opening_names(&self) -> impl Iterator<Item = &'static str> {
        let name = |position: Position| {
            let board = position.board().canonical();
            NAMED.iter().find(|(named, _)| *named == board).map(|&(_, name)| name)
        };
        self.positions().filter_map(name)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::review::tests::replay;

    #[test]
    fn each_opening_has_a_board_and_a_name_of_its_own() {
        let (boards, names): (HashSet<_>, HashSet<_>) = NAMED.iter().copied().unzip();
        assert_eq!((NAMED.len(), boards.len(), names.len()), (77, 77, 77));
    }

    #[test]
    fn an_opening_is_known_in_every_orientation_and_stays_when_play_goes_on() {
        for tiger in ["f5d6c3d3c4", "c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3", "f5d6c3d3c4g5"] {
            assert_eq!(replay(tiger).opening_name(), Some("Tiger"), "{tiger}");
        }
        assert_eq!(replay("f5d6c3d3").opening_name(), Some("Perpendicular"));
        assert_eq!(replay("f5").opening_name(), None);
    }

    #[test]
    fn an_opening_belongs_to_those_that_it_grows_out_of() {
        assert_eq!(Opening::lineage("Aubrey"), "Perpendicular Tiger Aubrey");
        assert_eq!(Opening::lineage(""), "");
    }

    #[test]
    fn another_order_of_moves_gives_the_same_name() {
        let (usual, transposed) = (replay("f5d6c5f4e3c6d3f6e6d7"), replay("f5d6c5f6e6f4d3c6e3d7"));
        assert_eq!(usual.position(), transposed.position());
        assert_eq!([usual, transposed].map(|game| game.opening_name()), [Some("Rose"); 2]);
    }
}
