//! Transcripts as people paste them: `f5d6c3`, or spaced, numbered, wrapped and amid prose.
//!
//! Nothing marks where one game ends and the next begins, or whether `a1` in a sentence is a move.
//! The rules decide: each run of moves is read in the way that makes most of it legal.

mod scanner;

use super::token::{Token, next_number};
use super::{Fault, Scoresheet, board_string};
use crate::engine::{Game, Move, Position, Square};
use scanner::{Piece, Run, Scanner};

/// So many legal moves in a row are no accident.
const CONVINCING: usize = 3;
/// How Othello Quest's JSON names a move.
const QUEST_KEY: &str = "\"m\"";

pub fn write(game: &Game) -> String {
    let squares = squares(game);
    match game.start() {
        start if squares.is_empty() => board_string::write(start, " ") + "\n",
        Position::OTHELLO => squares + "\n",
        start => format!("{} {squares}\n", board_string::write(start, " ")),
    }
}

/// The squares played, joined.
pub fn squares(game: &Game) -> String {
    let mut out = String::with_capacity(2 * game.moves().len() + 1);
    out.extend(game.moves().iter().filter_map(|played| played.square()).map(Square::name));
    out
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Scoresheet, Fault>> {
    let quest = read_quest(text);
    let text = if quest.is_some() { "" } else { text };
    let is_mention = |piece| matches!(piece, Piece::Run(run) if run.may_be_a_mention());
    let trusts_mentions = Scanner::new(text).all(is_mention);
    let mut assembler = Assembler { trusts_mentions, ..Assembler::default() };
    let pieces = Scanner::new(text).map(Some).chain([None]);
    let games = pieces.filter_map(move |piece| match piece {
        Some(Piece::Board(board, scores)) => assembler.take_board(board, scores),
        Some(Piece::Run(run)) => assembler.take_run(&run),
        None => assembler.replace(None),
    });
    quest.into_iter().chain(games)
}

fn read_quest(text: &str) -> Option<Result<Scoresheet, Fault>> {
    let values = text.split(QUEST_KEY).skip(1).filter_map(|after| {
        after.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?.split('"').next()
    });
    let mut values = values.peekable();
    values.peek()?;
    let mut game = Game::new(Position::OTHELLO);
    let token = |value| if value == "-" { Token::Move(Move::Pass) } else { Token::of(value) };
    Some(values.try_for_each(|value| token(value).play(&mut game)).map(|()| Scoresheet::new(game)))
}

/// A game as far as it has been read.
#[derive(Clone)]
struct Draft {
    sheet: Scoresheet,
    fault: Option<Fault>,
    /// The empty squares that are left, counting moves after a fault as played.
    room: usize,
}

impl Draft {
    fn new(start: Result<Position, Fault>) -> Draft {
        let game = Game::new(*start.as_ref().unwrap_or(&Position::OTHELLO));
        Draft {
            room: game.start().empties().len(),
            sheet: Scoresheet::new(game),
            fault: start.err(),
        }
    }

    /// The draft after more moves, and how many squares of them were legal.
    fn with(&self, tokens: &[Token]) -> (Draft, usize) {
        let mut draft = self.clone();
        let game = &mut draft.sheet.game;
        let before = next_number(game);
        if draft.fault.is_none() {
            draft.fault = tokens.iter().try_for_each(|token| token.play(game)).err();
        }
        let legal = next_number(game) - before;
        draft.room = draft.room.saturating_sub(tokens.iter().filter(|it| !it.is_pass()).count());
        (draft, legal)
    }

    /// The draft after `run`, with or without the `mentioned` squares before it, whichever is more
    /// legal.
    fn with_either(&self, mentioned: &[Token], run: &Run) -> (Draft, usize) {
        let without = self.with(&run.tokens);
        let with = (!mentioned.is_empty()).then(|| self.with(mentioned).0.with(&run.tokens));
        with.filter(|(_, legal)| *legal > 0 && *legal >= without.1).unwrap_or(without)
    }

    fn is_over(&self) -> bool {
        self.fault.is_none() && self.sheet.game.position().is_over()
    }
}

#[derive(Default)]
struct Assembler<'a> {
    /// In a text with nothing but mentions, they are the game.
    trusts_mentions: bool,
    draft: Option<Draft>,
    /// Squares that sentences have named since the last run, and how many the last one named.
    mentioned: Vec<Token<'a>>,
    last_mention: usize,
    /// The squares of the last run, if that was one word.
    last_word: Option<usize>,
}

/// Each step returns the game that it shows to have ended.
impl<'a> Assembler<'a> {
    fn take_board(
        &mut self,
        board: Result<Position, Fault>,
        scores: Option<&str>,
    ) -> Option<Result<Scoresheet, Fault>> {
        let mut draft = Draft::new(board);
        draft.sheet.add_note(scores.unwrap_or(""));
        self.replace(Some(draft))
    }

    fn take_run(&mut self, run: &Run<'a>) -> Option<Result<Scoresheet, Fault>> {
        if run.may_be_a_mention() && !self.trusts_mentions {
            self.mentioned.extend(&run.tokens);
            self.last_mention = run.tokens.len();
            return None;
        }
        let last_mention =
            &self.mentioned[self.mentioned.len().saturating_sub(self.last_mention)..];
        let (fresh, opening) = Draft::new(Ok(Position::OTHELLO)).with_either(last_mention, run);
        let continued = self.draft.as_ref().and_then(|draft| {
            let (continued, legal) = draft.with_either(&self.mentioned, run);
            (!self.begins_a_game(draft, run, opening, legal)).then_some(continued)
        });
        self.last_word = run.is_one_word().then(|| run.squares());
        if continued.is_none() && run.squares() > 0 {
            return self.replace(Some(fresh));
        }
        self.draft = continued;
        self.mentioned.clear();
        None
    }

    /// Weighs how many of a run's squares are legal as an `opening` and as a `sequel` to the draft.
    fn begins_a_game(&self, draft: &Draft, run: &Run, opening: usize, sequel: usize) -> bool {
        let squares = run.squares();
        if run.follows_board || sequel == squares || sequel >= opening.max(CONVINCING) {
            return false;
        }
        let is_line_after_line =
            run.is_one_word() && self.last_word.is_some_and(|last| last + squares >= CONVINCING);
        let looks_new = draft.is_over() || is_line_after_line || run.number == Some(1);
        (opening > sequel && (opening >= CONVINCING || (opening == squares && looks_new)))
            || (squares >= CONVINCING && (squares > draft.room || draft.is_over()))
    }

    /// Ends the draft. Squares mentioned after it count only if they play it out.
    fn replace(&mut self, next: Option<Draft>) -> Option<Result<Scoresheet, Fault>> {
        let mentioned = std::mem::take(&mut self.mentioned);
        let mut draft = std::mem::replace(&mut self.draft, next)?;
        if !mentioned.is_empty() {
            draft = Some(draft.with(&mentioned).0).filter(Draft::is_over).unwrap_or(draft);
        }
        Some(draft.fault.map_or(Ok(draft.sheet), Err))
    }
}
