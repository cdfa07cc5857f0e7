//! Joins the pieces of a text into games.
//!
//! Nothing marks where one game ends and the next begins, or whether `a1` in a sentence is a move.
//! The rules decide: each run of moves is read in the way that makes most of it legal.

use super::commentary::Setting;
use super::draft::{Draft, Origin};
use super::piece::{Piece, Run};
use super::write::squares;
use crate::notation::reading::report::Findings;
use crate::notation::reading::warning::Warning;
use crate::notation::syntax::token::Token;

/// So many legal moves in a row are no accident.
const CONVINCING: usize = 3;
/// More mentions than a game has moves cannot all be played.
const MOST_MENTIONS: usize = 64;

#[derive(Default)]
pub struct Assembler {
    /// In a text with nothing but mentions, they are the game.
    trusts_mentions: bool,
    draft: Option<Draft>,
    /// A figure before the draft, which may turn out to illustrate it.
    figure: Option<Draft>,
    /// Squares that sentences have named since the last run.
    mentions: Vec<Run>,
    /// The squares of the last run, if that was one word.
    last_word: Option<usize>,
    /// So many games in a row, up to the draft, have been one word each.
    one_word_games: usize,
}

impl Assembler {
    pub fn new(trusts_mentions: bool) -> Assembler {
        Assembler { trusts_mentions, ..Assembler::default() }
    }

    pub fn take(&mut self, piece: Piece, out: &mut Findings) {
        match piece {
            Piece::Run(run) => self.take_run(run, out),
            Piece::Note(text) => self.draft.iter_mut().for_each(|it| it.sheet.add_note(&text)),
            Piece::Board(board) => {
                let next = Draft::of(*board);
                if !self.draft.as_ref().is_some_and(|draft| draft.is_illustrated_by(&next)) {
                    self.replace(Some(next), out);
                }
            }
        }
    }

    pub fn finish(&mut self, out: &mut Findings) {
        self.replace(None, out);
        self.figure.take().into_iter().for_each(|figure| hand_over(figure, out));
    }

    fn take_run(&mut self, mut run: Run, out: &mut Findings) {
        if run.setting == Setting::EndOfSentence
            && self.mentions.last().is_some_and(Run::is_side_line)
        {
            run.setting = Setting::InSentence;
        }
        if self.continues_a_list(&run) {
            return self.take_entry(run, out);
        }
        let opens_a_list = run.name.is_some() && self.draft.is_none();
        let is_side_line = run.is_side_line() && !run.is_short() && self.draft.is_some();
        let is_mention = (run.may_be_a_mention() && !self.trusts_mentions) || is_side_line;
        if is_mention && !opens_a_list {
            if self.mentions.len() == MOST_MENTIONS {
                skip(&self.mentions.remove(0), out);
            }
            return self.mentions.push(run);
        }
        let last_mention = self.mentions.len().saturating_sub(1);
        let mut fresh = Draft::new(run.line).try_run(&self.mentions[last_mention..], &run);
        let continued = self.draft.as_ref().and_then(|draft| {
            let sequel = draft.try_run(&self.mentions, &run);
            (!self.begins_a_game(draft, &run, fresh.legal, sequel.legal)).then_some(sequel)
        });
        self.last_word = run.is_one_word().then(|| run.squares());
        if let Some((sequel, draft)) = continued.zip(self.draft.as_mut()) {
            self.one_word_games = 0;
            draft.advance_to(sequel.draft);
            self.mentions.drain(..).filter(|_| !sequel.has_mentions).for_each(|it| skip(&it, out));
        } else if run.squares() > 0 {
            self.one_word_games = if run.is_one_word() { self.one_word_games + 1 } else { 0 };
            if fresh.has_mentions {
                self.mentions.pop();
            } else if let Some(name) = run.name {
                fresh.draft.origin = Origin::Entry { name, is_doubtful: is_mention };
            }
            self.replace(Some(fresh.draft), out);
        }
    }

    /// After one named opening, the next is a game of its own, unless it is a sequel. Joined moves
    /// are that only if they are no opening.
    fn continues_a_list(&self, run: &Run) -> bool {
        let Some(draft @ Draft { origin: Origin::Entry { .. }, .. }) = &self.draft else {
            return false;
        };
        let is_legal_after = |draft: &Draft| draft.with(&run.tokens, run.line).1 == run.squares();
        run.name.is_some()
            && (!is_legal_after(draft) || (run.words == 1 && is_legal_after(&Draft::new(run.line))))
    }

    /// Within a list, the words beside the moves are known to be their name.
    fn take_entry(&mut self, run: Run, out: &mut Findings) {
        let (mut next, _) = Draft::new(run.line).with(&run.tokens, run.line);
        next.origin = Origin::Entry { name: run.name.unwrap_or_default(), is_doubtful: false };
        for draft in self.draft.iter_mut().chain([&mut next]) {
            if let Origin::Entry { name, is_doubtful } = &mut draft.origin {
                (draft.sheet.event, *is_doubtful) = (name.clone(), false);
            }
        }
        self.replace(Some(next), out);
    }

    /// Weighs how many of a run's squares are legal as an `opening` and as a `sequel` to the draft.
    fn begins_a_game(&self, draft: &Draft, run: &Run, opening: usize, sequel: usize) -> bool {
        let squares = run.squares();
        // It is no side line only because it is a game by itself.
        if run.setting == Setting::InSentence && !run.is_short() && opening >= sequel {
            return true;
        }
        if run.opens_table && opening > 0 && !draft.sheet.game.moves().is_empty() {
            return true;
        }
        // Among thousands of short games, some would go on legally from the one before.
        let is_a_game_a_line = self.one_word_games >= 2 && run.is_one_word() && !run.follows_board;
        if is_a_game_a_line && opening == squares && squares >= CONVINCING {
            return true;
        }
        if run.follows_board || sequel == squares || sequel >= opening.max(CONVINCING) {
            return false;
        }
        let is_line_after_line =
            run.is_one_word() && self.last_word.is_some_and(|last| last + squares >= CONVINCING);
        let is_whole = draft.is_over() || draft.origin != Origin::Other;
        let looks_new =
            is_whole || is_line_after_line || run.number == Some(1) || run.name.is_some();
        (opening > sequel && (opening >= CONVINCING || (opening == squares && looks_new)))
            || (squares >= CONVINCING && (squares > draft.room || draft.is_over()))
    }

    /// Ends the draft. Squares mentioned after it count only if they play it out, and in no sentence.
    fn replace(&mut self, next: Option<Draft>, out: &mut Findings) {
        let mut mentions = std::mem::take(&mut self.mentions);
        if let Some(mut draft) = std::mem::replace(&mut self.draft, next) {
            let played = mentions.iter().take_while(|it| !it.is_side_line()).count();
            let played_out = (played > 0).then(|| draft.with_runs(&mentions[..played]));
            if let Some(played_out) = played_out.filter(Draft::is_over) {
                draft.advance_to(played_out);
                mentions.drain(..played);
            }
            self.close(draft, out);
        }
        mentions.iter().for_each(|mention| skip(mention, out));
    }

    fn close(&mut self, draft: Draft, out: &mut Findings) {
        if let Some(figure) = self.figure.take().filter(|it| !draft.is_illustrated_by(it)) {
            hand_over(figure, out);
        }
        match draft.origin {
            Origin::Figure => self.figure = Some(draft),
            Origin::Entry { is_doubtful: true, .. } => {
                out.warn_of_skipped(draft.line, &squares(&draft.sheet.game));
            }
            _ => hand_over(draft, out),
        }
    }
}

fn hand_over(draft: Draft, out: &mut Findings) {
    if let Some(side) = draft.assumed_turn {
        out.warn(Warning::AssumedTurn { line: draft.line, side });
    }
    out.add_game(draft.fault.map_or(Ok(draft.sheet), Err), Some(draft.line));
}

fn skip(mention: &Run, out: &mut Findings) {
    for token in &mention.tokens {
        match token {
            Token::Move(played) => out.warn_of_skipped(mention.line, &played.to_string()),
            Token::Garbled(text) => out.warn_of_skipped(mention.line, text),
        }
    }
}
