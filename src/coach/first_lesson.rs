//! The boards of the first lesson, and how far the pupil has got with one.

use crate::coach::puzzle::diagram;
use crate::engine::{Color, Game, IllegalMove, Move, Square, SquareSet};

pub const PUPIL: Color = Color::Black;

struct Board {
    /// The middle of its texts' keys, as in `lesson.corner-task`.
    name: &'static str,
    /// Rows from the top. The pupil has `X`, and is to move.
    discs: &'static str,
    /// For each of the pupil's turns, the moves that are right.
    answers: &'static [&'static str],
    /// The squares that the task speaks of.
    marks: SquareSet,
}

const NONE: SquareSet = SquareSet::EMPTY;

const BOARDS: [Board; 8] = [
    Board {
        name: "enclose",
        discs: "........ ........ ........ ...OX... ...XO... ........ ........ ........",
        answers: &["d3 c4 f5 e6"],
        marks: NONE,
    },
    Board {
        name: "lines",
        discs: "........ ........ ........ ...OOX.. ..OOX... ..O.O... ..X..X.. ........",
        answers: &["c4"],
        marks: NONE,
    },
    Board {
        name: "pass",
        discs: "........ ........ ........ OOOXX... ....X... ........ ........ ........",
        answers: &["pass"],
        marks: NONE,
    },
    Board {
        name: "count",
        discs: ".OOOOOOX OOOOOXXX OOOOOXXX OOOOOXXX OOOOOOXX OOOOOOXX OOOOOOOX XOOOOOOX",
        answers: &["a1"],
        marks: NONE,
    },
    Board {
        name: "corner",
        discs: "...OOO.. .O.X.... ..XO.... .X.OO... ...OOO.. ........ ........ ........",
        answers: &["a1"],
        marks: SquareSet::CORNERS,
    },
    Board {
        name: "beside",
        discs: ".....O.. .....O.. ....XO.. ..XXXX.. ...XX... ..O.X... ........ ........",
        answers: &["g3"],
        marks: SquareSet::from_bits(0x42C3_0000_0000_C342),
    },
    Board {
        name: "mobility",
        discs: "........ .....X.. ....X... .OOXO... ..XOX... ..O..X.. .O...... ........",
        answers: &["d6"],
        marks: NONE,
    },
    Board {
        name: "squeeze",
        discs: "...XXXX. ...OXX.. ...OXXXX ...OO... ..OXO... ..OO.... ..OOO... ........",
        answers: &["c1", "h1"],
        marks: NONE,
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    /// The coach is about to answer a right move.
    Replying,
    Wrong,
    Right,
}

pub struct FirstLesson {
    index: usize,
    game: Game,
    /// The right moves made on this board.
    found: usize,
    stage: Stage,
}

impl FirstLesson {
    pub const LENGTH: usize = BOARDS.len();

    /// A fresh start on the board with this index.
    pub fn at(index: usize) -> FirstLesson {
        let game = Game::new(diagram(BOARDS[index].discs).expect("a cell has one sign"));
        FirstLesson { index, game, found: 0, stage: Stage::Asking }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn marks(&self) -> SquareSet {
        if self.stage == Stage::Asking { BOARDS[self.index].marks } else { NONE }
    }

    /// The key of what the coach says now.
    pub fn key(&self) -> String {
        let part = match self.stage {
            Stage::Asking if self.found == 0 => "task",
            Stage::Asking | Stage::Replying => "more",
            Stage::Wrong => "wrong",
            Stage::Right => "right",
        };
        format!("lesson.{}-{part}", BOARDS[self.index].name)
    }

    /// The pupil's move.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.game.play(played)?;
        let answers = BOARDS[self.index].answers;
        let is_right = answers[self.found].split(' ').any(|answer| answer.parse() == Ok(played));
        self.found += usize::from(is_right);
        self.stage = match is_right {
            false => Stage::Wrong,
            true if self.found < answers.len() => Stage::Replying,
            true => Stage::Right,
        };
        Ok(())
    }

    /// The coach's move, if one is due: the forced answer, or the corner that a wrong move offers.
    pub fn reply(&self) -> Option<Square> {
        let position = self.game.position();
        match self.stage {
            _ if position.to_move() == PUPIL => None,
            Stage::Replying => position.legal_moves().next(),
            Stage::Wrong => (position.legal_moves() & SquareSet::CORNERS).next(),
            Stage::Asking | Stage::Right => None,
        }
    }

    pub fn make_reply(&mut self) {
        if let Some(square) = self.reply() {
            self.game.play(square.into()).expect("the reply is legal");
        }
        if self.stage == Stage::Replying {
            self.stage = Stage::Asking;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::text::Language;

    fn board(name: &str) -> (Position, Square) {
        let index = BOARDS.iter().position(|board| board.name == name).unwrap();
        (FirstLesson::at(index).game.position(), BOARDS[index].answers[0].parse().unwrap())
    }

    /// Checks that the board's answer scores strictly lower than any other move, and returns it.
    fn lowest(name: &str, measure: impl Fn(Position) -> usize) -> usize {
        let (position, answer) = board(name);
        let score = |square: Square| measure(position.play(square.into()).unwrap());
        assert!(position.legal_moves().len() > 2, "{name} offers no choice");
        assert!(
            position.legal_moves().all(|it| it == answer || score(it) > score(answer)),
            "{name}"
        );
        score(answer)
    }

    #[test]
    fn what_the_texts_claim_is_true() {
        assert_eq!(lowest("lines", |after| after.count(!PUPIL).into()), 0);
        assert_eq!(lowest("beside", |after| (after.legal_moves() & SquareSet::CORNERS).len()), 0);
        assert_eq!(lowest("mobility", |after| after.legal_moves().len()), 3);
        assert_eq!(lowest("squeeze", |after| after.legal_moves().len()), 1);
        let (position, last) = board("count");
        let counts = |position: Position| [PUPIL, !PUPIL].map(|color| position.count(color));
        assert_eq!(counts(position), [17, 46]);
        assert_eq!(counts(position.play(last.into()).unwrap()), [36, 28]);
    }

    /// Tries every move, and returns how many lines end well.
    fn explore(index: usize, moves: &[Move]) -> usize {
        let mut lesson = FirstLesson::at(index);
        for &played in moves {
            if lesson.play(played).is_err() {
                return 0;
            }
            assert!(!Language::English.variants(&lesson.key()).is_empty(), "{}", lesson.key());
            lesson.make_reply();
        }
        let go_on = |played| explore(index, &[moves, &[played]].concat());
        match lesson.stage {
            Stage::Asking => Square::all().map(Move::Place).chain([Move::Pass]).map(go_on).sum(),
            stage => usize::from(stage == Stage::Right),
        }
    }

    #[test]
    fn every_board_can_be_solved_and_every_move_gets_an_answer() {
        let solutions: Vec<_> = (0..FirstLesson::LENGTH).map(|index| explore(index, &[])).collect();
        assert_eq!(solutions, [4, 1, 1, 1, 1, 1, 1, 1]);
    }
}
