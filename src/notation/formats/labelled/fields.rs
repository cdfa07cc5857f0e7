//! Makes a game of labelled values: those of a JSON object, of a row, or of a link.

use super::figures::{DateOrder, rating};
use super::role::{Role, color_in};
use crate::engine::{Color, Game, Position};
use crate::notation::formats::{board_string, fen, link, pgn, tree};
use crate::notation::reading::error::{Fault, excerpt};
use crate::notation::reading::report::{Findings, Report};
use crate::notation::reading::warning::Warning;
use crate::notation::sheet::date::Date;
use crate::notation::sheet::scoresheet::{Note, Scoresheet};
use crate::notation::sheet::verdict::{self, Verdict};
use crate::notation::syntax::tag::known;
use crate::notation::syntax::token::{has_moves, next_number, squares_in, tokens, words};
use crate::notation::syntax::typing::{head, plain, plain_text};

/// So many legal moves in a row are no accident, and nor are so many squares, legal or not.
const CONVINCING: (usize, usize) = (3, 10);
/// A start of so many characters is meant to be a board.
const MISTYPED_BOARD: usize = 40;

pub struct Field {
    pub role: Option<Role>,
    pub value: String,
}

/// A game, or what is wrong with it.
pub struct Entry {
    pub sheet: Result<Scoresheet, Fault>,
    /// Nothing said whose turn it is at the start, and the moves do not show it.
    pub assumed_turn: Option<Color>,
    /// A date that cannot be read by itself.
    open_date: Option<String>,
}

impl Entry {
    pub fn of(sheet: Result<Scoresheet, Fault>) -> Entry {
        Entry { sheet, assumed_turn: None, open_date: None }
    }

    /// Reads an open date in the order of the file's others, or else keeps it as a note and returns it.
    pub fn settle_date(&mut self, order: DateOrder) -> Option<String> {
        let (text, sheet) = (self.open_date.take()?, self.sheet.as_mut().ok()?);
        sheet.date = order.read(&text);
        sheet
            .date
            .is_none()
            .then(|| sheet.notes.insert(0, Note::new(0, format!("Date: {text}"))))?;
        Some(text)
    }

    pub fn hand_over(mut self, line: usize, order: DateOrder, out: &mut Findings) {
        if let Some(text) = self.settle_date(order) {
            out.warn(Warning::UnclearDate { line, text: head(&text, 24).to_owned() });
        }
        if let Some(side) = self.assumed_turn {
            out.warn(Warning::AssumedTurn { line, side });
        }
        out.add_game(self.sheet, Some(line));
    }
}

/// Whether a value shows by itself that it is a game, and not an id such as `a1b2c3`.
pub fn is_game(value: &str) -> bool {
    let text = plain_text(value);
    let squares = words(&text).map_while(squares_in).sum::<usize>();
    let mut game = Game::new(Position::OTHELLO);
    let is_whole = squares >= 2 && play(&mut game, &text).is_ok();
    is_whole || next_number(&game) > CONVINCING.0 || squares >= CONVINCING.1 || is_record(value)
}

pub fn has_squares(value: &str) -> bool {
    words(&plain_text(value)).any(has_moves)
}

/// The game in these fields, if they have moves or a board.
pub fn read(fields: &[Field]) -> Option<Entry> {
    let values = |role| fields.iter().filter(move |it| it.role == role).map(|it| it.value.trim());
    let stated = values(Some(Role::Start)).find(|it| has_squares(it) || it.len() >= MISTYPED_BOARD);
    let board = stated.and_then(board_in).or_else(|| values(None).find_map(board_in));
    let is_sequel = |value: &&str| {
        let goes_on = |(start, _)| Color::ALL.iter().any(|&side| plays_on(start, side, value));
        board.is_some_and(goes_on)
    };
    let unlabelled =
        || values(None).filter(|it| is_game(it) || is_sequel(it)).max_by_key(|it| it.len());
    let moves = values(Some(Role::Moves)).find(|it| has_squares(it) || is_record(it));
    let moves = moves.or_else(unlabelled);
    let turn = values(Some(Role::Turn)).find_map(side_in);

    let mut entry = match (board, stated, moves) {
        (None, None, None) => return None,
        (_, _, Some(moves)) if is_record(moves) => Entry::of(read_record(moves)),
        (Some(board), _, _) => from_board(board, turn, moves.unwrap_or(""), stated.is_some()),
        (None, Some(start), _) if !has_squares(start) => Entry::of(Err(Fault::BadBoard)),
        // Othello Quest gives a random start as the moves that lead to it.
        (None, opening, _) => {
            let drawn = replay(Position::OTHELLO, opening.unwrap_or(""));
            let plies = drawn.map_or(0, |drawn| drawn.game.moves().len());
            let moves = [opening.unwrap_or(""), moves.unwrap_or("")].join(" ");
            Entry::of(replay(Position::OTHELLO, &moves).map(|sheet| sheet.with_drawn(plies)))
        }
    };
    if let Some(size) = values(Some(Role::Size)).find(|it| matches!(*it, "4" | "6" | "10" | "12")) {
        entry.sheet = Err(Fault::Unsupported(format!("{0}x{0}", excerpt(size))));
    }
    Some(described(entry, fields))
}

pub fn described(mut entry: Entry, fields: &[Field]) -> Entry {
    if let Ok(sheet) = &mut entry.sheet {
        describe(sheet, fields);
        let dates =
            fields.iter().filter(|it| it.role == Some(Role::Date)).map(|it| it.value.trim());
        let mut dates = dates.filter(|it| it.contains(|c| matches!(plain(c), '1'..='9')));
        sheet.date = sheet.date.or_else(|| dates.clone().find_map(Date::read));
        entry.open_date = dates.next().filter(|_| sheet.date.is_none()).map(str::to_owned);
    }
    entry
}

/// A position, and whether it says whose turn it is.
type Board = (Position, bool);

pub fn board_in(value: &str) -> Option<(Position, bool)> {
    // A link has underscores for a FEN's spaces.
    let text = plain_text(value).replace('_', " ");
    let whole = board_string::read(&text).or_else(|_| fen::read(&text));
    let bare = || board_string::read(&(text.clone() + "x"));
    let board = whole.map(|it| (it, true)).or_else(|_| bare().map(|it| (it, false)));
    board.ok().filter(|(position, _)| position.empties().len() < 64)
}

pub fn side_in(value: &str) -> Option<Color> {
    match &value.to_ascii_lowercase()[..] {
        "x" | "b" | "*" => Some(Color::Black),
        "o" | "w" => Some(Color::White),
        word => color_in(word).filter(|(_, rest)| rest.is_empty()).map(|(color, _)| color),
    }
}

fn plays_on(start: Position, side: Color, moves: &str) -> bool {
    has_squares(moves) && replay(start.with_to_move(side), moves).is_ok()
}

/// A board that is not labelled as the start may also be the one that the moves lead to.
fn from_board((start, has_side): Board, turn: Option<Color>, moves: &str, is_start: bool) -> Entry {
    let side = if has_side { Some(start.to_move()) } else { turn };
    let fitting = Color::ALL.into_iter().filter(|&side| plays_on(start, side, moves));
    let fitting: Vec<_> = fitting.collect();
    let chosen = side.or(fitting.first().copied()).unwrap_or(Color::Black);
    let start = start.with_to_move(chosen);
    match replay(start, moves) {
        Err(_) if !is_start && is_game(moves) => Entry::of(replay(Position::OTHELLO, moves)),
        sheet => {
            let is_open = side.is_none() && fitting.len() != 1 && start != Position::OTHELLO;
            Entry { sheet, assumed_turn: is_open.then_some(chosen), open_date: None }
        }
    }
}

fn replay(start: Position, moves: &str) -> Result<Scoresheet, Fault> {
    let mut game = Game::new(start);
    play(&mut game, &plain_text(moves))?;
    Ok(Scoresheet::new(game))
}

/// Words after the last move, such as `resigned`, are none.
fn play(game: &mut Game, text: &str) -> Result<(), Fault> {
    let is_remark = |word: &&str| word.len() > 2 && word.bytes().all(|it| it.is_ascii_alphabetic());
    let mut words: Vec<_> = words(text).collect();
    while words.pop_if(|word| is_remark(&*word) && squares_in(word).is_none()).is_some() {}
    words.into_iter().flat_map(tokens).try_for_each(|token| token.play(game))
}

/// Whether a value is a whole game in another format.
fn is_record(value: &str) -> bool {
    pgn::begins(value) || tree::begins(value) || value.contains("#moves=")
}

fn read_record(text: &str) -> Result<Scoresheet, Fault> {
    let (mut rest, report) = (text, &mut Report { text, findings: &mut Findings::default() });
    match text.find("#moves=") {
        _ if pgn::begins(text) => pgn::read(&mut rest, report).map_err(|(fault, _)| fault),
        Some(at) if !tree::begins(text) => link::read(&mut &text[at..], report),
        _ => tree::read(&mut rest, report).map_err(|(fault, _)| fault),
    }
}

/// Fills in what the sheet lacks. Of two fields with one role, the first counts.
fn describe(sheet: &mut Scoresheet, fields: &[Field]) {
    let fields =
        || fields.iter().map(|it| (it.role, it.value.trim())).filter(|it| !it.1.is_empty());
    let value = |role| fields().find(|it| it.0 == Some(role)).map_or("", |(_, value)| value);
    let fill = |text: &mut String, role| {
        if text.is_empty() {
            *text = known(value(role));
        }
    };
    for color in Color::ALL {
        fill(&mut sheet.names[color], Role::Name(color));
        fill(&mut sheet.ratings[color], Role::Rating(color));
        sheet.ratings[color] = rating(&sheet.ratings[color]);
    }
    fill(&mut sheet.event, Role::Event);
    fill(&mut sheet.event, Role::Title);
    fill(&mut sheet.site, Role::Site);
    // These notes are on the whole game, and so come before its first move.
    let mut heading = Scoresheet::new(Game::new(Position::OTHELLO));
    fields().filter(|it| it.0 == Some(Role::Note)).for_each(|(_, note)| heading.add_note(note));
    sheet.notes.splice(0..0, heading.notes);

    let discs = |color| value(Role::Discs(color)).parse().ok().filter(|it| (0..=64).contains(it));
    let margin = |black: i8| Verdict::Margin(black - discs(Color::White).unwrap_or(64 - black));
    let mover = sheet.game.position().to_move();
    let told = |role| outcome(&plain_text(value(role)), (role == Role::Status).then_some(mover));
    let winner = || side_in(value(Role::Winner)).map(Verdict::Win);
    sheet.recorded = (sheet.recorded.or_else(|| told(Role::Result)).or_else(|| told(Role::Status)))
        .or_else(|| discs(Color::Black).map(margin))
        .or_else(winner);
}

/// Reads `34-30`, `W+4`, `White resigned`, or Othello Quest's `LOSE:RESIGN`, said of the `mover`.
fn outcome(text: &str, mover: Option<Color>) -> Option<Verdict> {
    match text.split(':').next() {
        Some("WIN") => return mover.map(Verdict::Win),
        Some("LOSE") => return mover.map(|it| Verdict::Win(!it)),
        Some("DRAW") => return Some(Verdict::Margin(0)),
        _ => {}
    }
    // A bare number could be a margin or a count of discs.
    let margin = || verdict::from_margin(text, 0.0).filter(|_| text.parse::<f32>().is_err());
    let in_words = || {
        let (color, rest) = color_in(text)?;
        let begins = |verbs: &str| verbs.split(' ').any(|verb| rest.starts_with(verb));
        let loses = begins("resign lost lose gibtauf gabauf verl").then_some(!color);
        loses.or(begins("win won gewinn gewann").then_some(color)).map(Verdict::Win)
    };
    verdict::from_shares(text).flatten().or_else(margin).or_else(in_words)
}
