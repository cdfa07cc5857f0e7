//! Reads a game in GGF or SGF.

use std::borrow::Cow;

use super::ggf::{BRACKET, EVENT};
use super::setup::{Setup, point};
use super::syntax::{Item, begins_plainly, game_within, split_item};
use crate::engine::{Color, Game, Move, Position};
use crate::notation::formats::board_string;
use crate::notation::reading::error::{Fault, excerpt};
use crate::notation::reading::report::{Located, Report};
use crate::notation::sheet::extras::Dialect;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict;
use crate::notation::syntax::branches::{self, Gatherer};
use crate::notation::syntax::tag::{known, unescape};
use crate::notation::syntax::token::{Token, next_number};
use crate::notation::syntax::typing::plain_text;

const SGF_PASSES: [&str; 3] = ["", "tt", "@@@@"];
/// Far more brackets than a game has moves.
const MOST_FORKS: usize = 1000;
const LISTS_OF_SQUARES: [&str; 3] = ["TB", "TW", "VW"];

/// Reads to the game's end even after a fault, so that its branches are not taken for games.
pub fn read<'a>(rest: &mut &'a str, report: &mut Report) -> Result<Scoresheet, Located<'a>> {
    let whole = *rest;
    let mut draft = Draft::new();
    let mut outcome = Ok(());
    // The main line takes the first branch at every fork, so it ends where a branch first closes.
    let (mut depth, mut is_main_line) = (0_usize, true);
    // The discs placed before each fork of the main line that is still open.
    let mut forks = Vec::new();
    let mut fork = 0;
    // The variation being read, with its depth and its text.
    let mut variation: Option<(Gatherer, usize, &str)> = None;
    let (mut key, mut last) = ("", Item::Open);
    loop {
        let here = rest.trim_start();
        let next = split_item(here).filter(|_| depth == 0 || !begins_plainly(here));
        let Some((item, after)) = next else {
            let is_next_game = begins_plainly(here);
            *rest = if is_next_game { here } else { &here[here.len()..] };
            let lacks_only_its_bracket = matches!(last, Item::Node)
                && (here.is_empty() || is_next_game)
                && draft.dialect == Dialect::Ggf;
            outcome =
                outcome.and(lacks_only_its_bracket.then_some(()).ok_or((Fault::CutOff, whole)));
            break;
        };
        (*rest, last) = (after, item);
        match item {
            Item::Open => {
                let game = &draft.sheet.game;
                if is_main_line {
                    forks.extend((forks.len() < MOST_FORKS).then(|| next_number(game) - 1));
                } else {
                    let begun =
                        || (Gatherer::new(game.start(), game.path()[..fork].into()), depth, here);
                    variation.get_or_insert_with(begun).0.open(0);
                }
                depth += 1;
            }
            Item::Close if depth <= 1 => break,
            Item::Close => {
                (depth, is_main_line) = (depth - 1, false);
                match &mut variation {
                    Some((gatherer, ..)) => gatherer.close(),
                    None => fork = forks.pop().unwrap_or(0),
                }
                if let Some((gatherer, _, text)) = variation.take_if(|it| it.1 == depth)
                    && outcome.is_ok()
                    && !gatherer.finish(&mut draft.sheet)
                {
                    report.skip_variation(text);
                }
            }
            Item::Property(_, value) if let Some(next) = game_within(value) => {
                *rest = &whole[report.offset_of(next) - report.offset_of(whole)..];
                outcome = outcome.and(Err((Fault::CutOff, whole)));
                break;
            }
            Item::Property(name, value) if let Some((gatherer, ..)) = &mut variation => {
                gather(gatherer, name, value)
            }
            _ if !is_main_line || outcome.is_err() => {}
            Item::Node => draft.nodes += 1,
            Item::Stray(word) => report.skip(word),
            Item::Property(name, value) => {
                key = if name.is_empty() { key } else { name };
                outcome = draft.take(key, value, report).map_err(|fault| (fault, here));
            }
        }
    }
    outcome.and_then(|()| draft.finish().map_err(|fault| (fault, whole)))
}

/// Takes a property of a variation.
fn gather(gatherer: &mut Gatherer, key: &str, written: &str) {
    let value = unescape(written, |_| true);
    match &short_key(key)[..] {
        "B" | "W" => match token_of(&move_name(value.trim())) {
            Token::Move(played) => gatherer.play(played),
            Token::Garbled(_) => gatherer.give_up(),
        },
        "C" | "N" => value.replace("\r\n", "\n").split("\n\n").for_each(|it| gatherer.note(it)),
        "AB" | "AW" | "AE" => gatherer.give_up(),
        _ => {}
    }
}

fn move_name(value: &str) -> Cow<'_, str> {
    plain_text(value.split('/').next().unwrap_or(value).trim_end())
}

fn token_of(name: &str) -> Token {
    match point(name) {
        Some(square) => Token::Move(square.into()),
        None if SGF_PASSES.contains(&name) => Token::Move(Move::Pass),
        None => Token::of(name),
    }
}

struct Draft {
    sheet: Scoresheet,
    dialect: Dialect,
    nodes: usize,
    /// Waits for the first move, which may be the first to show whose turn it is.
    setup: Option<Box<Setup>>,
    result: String,
    komi: f32,
    /// How many moves come up to the last one with details.
    detailed: usize,
}

impl Draft {
    fn new() -> Draft {
        Draft {
            sheet: Scoresheet::new(Game::new(Position::OTHELLO)),
            dialect: Dialect::Ggf,
            nodes: 0,
            setup: None,
            result: String::new(),
            komi: 0.0,
            detailed: 0,
        }
    }

    fn take(&mut self, key: &str, written: &str, report: &mut Report) -> Result<(), Fault> {
        if self.nodes > 1 {
            self.dialect = Dialect::Sgf;
        }
        let is_sgf = self.dialect == Dialect::Sgf;
        let value = unescape(written, |next| is_sgf || next == ']');
        let value = match value.contains(BRACKET) && !is_sgf {
            true => value.replace(BRACKET, "]").into(),
            false => value,
        };
        let value = value.trim();
        let key = short_key(key);
        match &key[..] {
            "B" => return self.play(Color::Black, value),
            "W" => return self.play(Color::White, value),
            _ => {}
        }
        if matches!(&key[..], "FF" | "SZ" | "AB" | "AW") || (key == "GM" && value == "2") {
            self.dialect = Dialect::Sgf;
        }
        let sheet = &mut self.sheet;
        let is_any = |names: [&str; 3]| names.iter().any(|name| name.eq_ignore_ascii_case(value));
        match &key[..] {
            "GM" if is_any(["othello", "reversi", "2"]) => {}
            "GM" => return Err(Fault::Unsupported(format!("GM[{}]", excerpt(value)))),
            "TY" => check_type(value)?,
            "SZ" => value.split(':').try_for_each(check_size)?,
            "BO" if sheet.game.moves().is_empty() => sheet.game = Game::new(read_board(value)?),
            "BO" => return Err(Fault::LateSetup),
            "AB" => self.setup()?.fill(value, Some(Color::Black))?,
            "AW" => self.setup()?.fill(value, Some(Color::White))?,
            "AE" => self.setup()?.fill(value, None)?,
            // Later on, it can only tell of a pass that was left out.
            "PL" if !sheet.game.moves().is_empty() => {
                let side = if is_any(["W", "2", "white"]) { Color::White } else { Color::Black };
                _ = (side != sheet.game.position().to_move()).then(|| sheet.game.play(Move::Pass));
            }
            "PL" if is_any(["W", "2", "white"]) => self.setup()?.to_move = Some(Color::White),
            "PL" => self.setup()?.to_move = Some(Color::Black),
            "PC" => sheet.site = known(value),
            "EV" => sheet.event = known(value),
            "DT" => sheet.add_date(value),
            "PB" => sheet.names.black = known(value),
            "PW" => sheet.names.white = known(value),
            "RB" | "BR" => sheet.ratings.black = known(value),
            "RW" | "WR" => sheet.ratings.white = known(value),
            "RE" => self.result = value.to_owned(),
            "KM" => self.komi = value.parse().unwrap_or(0.0),
            // The bids for komi, which is taken out of the result, and what describes the file.
            "KB" | "KW" | "FF" | "CA" | "AP" | "ST" => {}
            "CO" if sheet.event.is_empty() && value.starts_with(EVENT) => {
                sheet.event = known(&value[EVENT.len()..]);
            }
            "C" | "CO" | "GC" | "N" => {
                value.replace("\r\n", "\n").split("\n\n").for_each(|it| sheet.add_note(it));
            }
            // A move whose key has a stray letter.
            _ if key.contains(['B', 'W'])
                && !LISTS_OF_SQUARES.contains(&&key[..])
                && value.split('/').next().and_then(point).is_some() =>
            {
                report.skip_move(written);
            }
            _ if self.nodes <= 1 => sheet.extras.add_tag(&key, value),
            // Marks on the board, and clocks.
            _ => {}
        }
        Ok(())
    }

    fn setup(&mut self) -> Result<&mut Setup, Fault> {
        if !self.sheet.game.moves().is_empty() {
            return Err(Fault::LateSetup);
        }
        Ok(self.setup.get_or_insert_with(|| Box::new(Setup::new())))
    }

    fn set_up(&mut self, first_mover: Color) -> Result<(), Fault> {
        if let Some(setup) = self.setup.take() {
            self.sheet.game = Game::new(setup.position(first_mover)?);
        }
        Ok(())
    }

    /// Plays `d3`, `dc` or `d3/evaluation/seconds`.
    fn play(&mut self, side: Color, value: &str) -> Result<(), Fault> {
        self.set_up(side)?;
        let game = &mut self.sheet.game;
        let name = move_name(value);
        if name.eq_ignore_ascii_case("resign") {
            self.sheet.recorded = Some(verdict::Verdict::Win(!side));
            return Ok(());
        }
        let token = token_of(&name);
        let position = game.position();
        if let Token::Move(played) = token
            && side != position.to_move()
            && !position.is_over()
        {
            let number = next_number(game);
            game.play(Move::Pass).map_err(|_| Fault::OutOfTurn { number, played })?;
        }
        token.play(game)?;
        if value.contains('/') && game.moves().len() > self.detailed {
            let plies = game.moves().len();
            self.sheet.extras.add_move(plies - 1 - self.detailed, value);
            self.detailed = plies;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Scoresheet, Fault> {
        self.set_up(Color::Black)?;
        let written = verdict::from_margin(&self.result, self.komi);
        let typed = || verdict::from_shares(&plain_text(&self.result)).flatten();
        self.sheet.recorded = written.or_else(typed).or(self.sheet.recorded);
        self.sheet.is_on_time =
            matches!(written, Some(verdict::Verdict::Win(_))) && verdict::is_on_time(&self.result);
        branches::tidy(&mut self.sheet);
        self.sheet.extras.close(self.dialect);
        Ok(self.sheet)
    }
}

/// In capitals. Early SGF spells keys out, as in `PlayerBlack`, and only their capitals count.
fn short_key(key: &str) -> Cow<'_, str> {
    match key.as_bytes() {
        _ if !key.contains(|c: char| c.is_ascii_lowercase()) => key.into(),
        [b'A'..=b'Z', _, _, ..] => key.chars().filter(char::is_ascii_uppercase).collect(),
        _ => key.to_ascii_uppercase().into(),
    }
}

/// A type such as `s8r18` is the board's size amid letters, of which `a` makes the fewest discs win.
fn check_type(value: &str) -> Result<(), Fault> {
    if value.contains(['a', 'A']) {
        return Err(Fault::Unsupported("anti-Reversi".to_owned()));
    }
    let mut numbers = value.split(|c: char| !c.is_ascii_digit()).filter(|size| !size.is_empty());
    numbers.next().map_or(Ok(()), check_size)
}

fn check_size(size: &str) -> Result<(), Fault> {
    match size {
        "8" => Ok(()),
        "" => Err(Fault::BadBoard),
        _ => Err(Fault::Unsupported(format!("{0}x{0}", excerpt(size)))),
    }
}

fn read_board(value: &str) -> Result<Position, Fault> {
    let value = plain_text(value);
    let cells = value.trim_start_matches(|c: char| c.is_ascii_digit());
    check_size(&value[..value.len() - cells.len()])?;
    board_string::read(cells)
}
