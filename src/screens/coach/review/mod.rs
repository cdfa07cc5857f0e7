//! The review: a game with the coach's figures and words, to step through and to experiment on.

mod commentary;
mod graph;
mod layout;
mod ledger;
mod tour;

use commentary::commentary;
use layout::Layout;
use tour::Tour;

use super::demonstration::Demonstration;
use super::errand::Errand;
use super::puzzles::{Puzzles, file_drills};
use super::stage::{Mouth, mark, panel, show_words};
use super::words::visible_reason;
use crate::engine::review::Flaw;
use crate::engine::{ByColor, Game, Square, SquareSet};
use crate::notation::Scoresheet;
use crate::platform::Event;
use crate::records::{Seat, StoredGame};
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::new_game::NewGame;
use crate::screens::{Desk, Screen};
use crate::voice::Effect;
use crate::workbench::{Button, Key, LINE_HEIGHT, List, Rect, Rgb, Ui, text_height, text_width};

/// How much of the played line is shown for a mistake that has no reason in words.
const SEQUEL_PLIES: usize = 6;
/// The most rows that the best line takes.
const LINE_ROWS: i32 = 2;
/// A blue that no board or disc has in any palette.
const PLAYED_SQUARE: Rgb = Rgb(0x27E);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Back,
    Forward,
    GoTo(usize),
    Try(Square),
    ShowWhy,
    ShowBestLine,
    PlayOn,
    ToggleList,
    Puzzles,
    Retry,
}

pub struct ReviewScreen {
    tour: Tour,
    seats: ByColor<Seat>,
    demonstration: Option<Demonstration>,
    errand: Errand,
    has_filed_drills: bool,
    board: BoardView,
    list: List,
    /// In portrait, the move list stands in the board's place.
    shows_list: bool,
    mouth: Mouth,
    /// Reads the values out to a screen reader.
    reader: Mouth,
}

impl ReviewScreen {
    /// Wins that a player from the roster threw away go into their drill box.
    pub(super) fn open(desk: &mut Desk, game: Game, seats: ByColor<Seat>) {
        desk.narrator.hush();
        desk.open(ReviewScreen {
            tour: Tour::new(game),
            seats,
            demonstration: None,
            errand: Errand::default(),
            has_filed_drills: false,
            board: BoardView::default(),
            list: List::default(),
            shows_list: false,
            mouth: Mouth::default(),
            reader: Mouth::default(),
        });
    }

    pub fn open_sheet(desk: &mut Desk, sheet: &Scoresheet) {
        let seats = ByColor::from_fn(|color| Seat::Named(sheet.names[color].clone()));
        ReviewScreen::open(desk, sheet.game.clone(), seats);
    }

    /// A game that may still be played on counts as assisted from now on.
    pub fn open_stored(desk: &mut Desk, stored: &mut StoredGame) {
        if !stored.ending.is_final() {
            stored.assisted = true;
            match desk.table.as_mut().filter(|table| table.stored().id == stored.id) {
                Some(table) => table.accept_help(&mut desk.records),
                None => desk.records.save_game(stored),
            }
        }
        ReviewScreen::open(desk, stored.game.clone(), stored.seats.clone());
    }

    /// The moves that lead to what the board shows.
    fn shown(&self) -> Game {
        self.demonstration.as_ref().map_or_else(|| self.tour.line(), |it| it.game().clone())
    }

    /// Whether the board shows something other than the game.
    fn is_away(&self) -> bool {
        self.tour.is_trying() || self.demonstration.is_some()
    }

    fn obey(&mut self, command: Command, desk: &mut Desk) {
        let (line, shown) = (self.tour.line(), self.shown());
        match command {
            // The first step back only leaves a demonstration.
            Command::Back if self.demonstration.is_some() => {}
            Command::Back => self.tour.back(),
            Command::Forward => self.tour.forward(),
            Command::GoTo(stop) => self.tour.go_to(stop),
            Command::Try(square) => {
                if self.tour.try_after(shown, square).is_err() {
                    return desk.narrator.play(&Effect::Buzz);
                }
            }
            Command::ShowWhy => return self.demonstrate(self.why(desk)),
            Command::ShowBestLine => {
                let best = Demonstration::new(line, self.tour.best_line(), SquareSet::EMPTY, desk);
                return self.demonstrate(Some(best));
            }
            Command::PlayOn => return NewGame::play_on(desk, shown),
            Command::ToggleList => return self.shows_list ^= true,
            Command::Puzzles => return Puzzles::open(desk),
            Command::Retry => return self.errand.retry(),
        }
        self.demonstration = None;
        if self.tour.line() != line {
            self.mouth.hush(desk);
        }
    }

    fn demonstrate(&mut self, demonstration: Option<Demonstration>) {
        self.demonstration = demonstration;
        self.shows_list = false;
    }

    /// The played line, as far as it takes to see what is wrong with it.
    fn why(&self, desk: &Desk) -> Option<Demonstration> {
        let (verdict, (before, _)) = (self.tour.verdict()?, self.tour.subject()?);
        let (plies, marks) = visible_reason(&verdict)
            .map_or((SEQUEL_PLIES, SquareSet::EMPTY), |reason| (reason.plies, reason.squares));
        let line = &verdict.played.line;
        Some(Demonstration::new(before, &line[..plies.min(line.len())], marks, desk))
    }

    /// The squares that the reason is about, if they mean something before the line is played.
    fn reason_squares(&self) -> SquareSet {
        let reason = self.tour.verdict().as_ref().and_then(visible_reason);
        let plain = reason.filter(|reason| {
            !matches!(reason.flaw, Flaw::LeavesFewMoves { .. } | Flaw::LosesEveryDisc)
        });
        plain.map_or(SquareSet::EMPTY, |reason| reason.squares)
    }

    fn show_board(&mut self, ui: &mut Ui, desk: &mut Desk, area: BoardArea) -> Option<Command> {
        let scene = Scene::after(&self.shown()).inviting(false);
        let chosen = self.board.show(ui, desk, area, scene);
        if ui.canvas.shows(area.0) && !self.board.is_moving() {
            self.annotate(ui, area);
        }
        chosen.map(Command::Try)
    }

    fn annotate(&self, ui: &mut Ui, board: BoardArea) {
        if let Some(demonstration) = &self.demonstration {
            return mark(ui, board, demonstration.marks());
        }
        if let Some(played) =
            self.tour.turn_at(self.tour.stop()).1.filter(|_| !self.tour.is_trying())
        {
            ui.canvas.fill(board.cell(played), PLAYED_SQUARE);
        }
        mark(ui, board, self.reason_squares());
        ledger::show_values(ui, board, &self.tour.choices());
    }

    fn show_list(&mut self, ui: &mut Ui, desk: &Desk, layout: &Layout) -> Option<Command> {
        ledger::show_sides(ui, desk, layout.sides, &desk.names_of(&self.seats), &self.tour);
        ledger::show_headings(ui, layout.headings);
        let stop = ledger::show_moves(ui, desk, layout.list, &mut self.list, &self.tour)?;
        self.shows_list &= ui.hand.uses_keyboard;
        Some(Command::GoTo(stop))
    }

    fn show_words(&self, ui: &mut Ui, desk: &Desk, area: Rect) {
        let mut room = panel(ui, area);
        if self.errand.has_failed() {
            return show_words(ui, desk, room, ui.language.text("coach.no-engine"));
        }
        let words = commentary(&self.tour, desk).words;
        let rows = ((room.height - text_height(&words, room.width)) / LINE_HEIGHT).min(LINE_ROWS);
        if rows > 0 && !self.tour.best_line().is_empty() {
            // Wrapping wastes up to a move at the end of a row.
            let width = rows * room.width - (rows - 1) * text_width(" a1");
            let line = commentary::best_line(self.tour.best_line(), width, ui.language);
            ui.paragraph(room.cut_bottom(text_height(&line, room.width)), &line, ui.theme.text);
        }
        show_words(ui, desk, room, &words);
    }

    /// Each button's text and what it would do now, in the order of [`Layout::steps`].
    fn steps(&self, is_portrait: bool) -> [(&'static str, Option<Command>); 4] {
        let tour = &self.tour;
        [
            ("review.back", Some(Command::Back)),
            ("review.forward", Some(Command::Forward)),
            match self.is_away() {
                true => ("review.return", Some(Command::GoTo(tour.stop()))),
                false => ("review.mistake", tour.next_mistake().map(Command::GoTo)),
            },
            match is_portrait {
                true => ("review.moves", Some(Command::ToggleList)),
                false => ("review.turn", tour.turning_point().map(Command::GoTo)),
            },
        ]
    }

    /// The same for [`Layout::actions`].
    fn actions(&self, is_portrait: bool) -> [(&'static str, Option<Command>); 3] {
        let tour = &self.tour;
        let is_flawed = tour.verdict().is_some_and(|verdict| verdict.cost() > 0);
        let is_over = self.shown().position().is_over();
        [
            match is_portrait && tour.is_at_end() {
                _ if self.errand.has_failed() => ("coach.retry", Some(Command::Retry)),
                true => ("review.turn", tour.turning_point().map(Command::GoTo)),
                false => ("coach.why", is_flawed.then_some(Command::ShowWhy)),
            },
            ("review.best", (!tour.best_line().is_empty()).then_some(Command::ShowBestLine)),
            match is_over {
                true => ("review.puzzles", Some(Command::Puzzles)),
                false => ("review.play-on", Some(Command::PlayOn)),
            },
        ]
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Layout) -> Option<Command> {
        let steps = layout.steps.into_iter().zip(self.steps(ui.is_portrait()));
        let actions = layout.actions.into_iter().zip(self.actions(ui.is_portrait()));
        let mut worked = None;
        for (area, (key, command)) in steps.chain(actions) {
            let name = ui.language.text(key);
            let button = match command {
                Some(Command::Back) => Button::new("◀").spoken(name),
                Some(Command::Forward) => Button::new("▶").spoken(name),
                Some(Command::ToggleList) => Button::new(name).lit(self.shows_list),
                _ => Button::new(name).enabled(command.is_some()),
            };
            if ui.button(area, button) {
                worked = command;
            }
        }
        worked
    }

    /// The keys that neither the board nor the list has taken.
    fn shortcut(&self, key: Key) -> Option<Command> {
        let [why, best, play_on] = self.actions(false).map(|(_, command)| command);
        match key {
            Key::Left | Key::Backspace | Key::Char(',') => Some(Command::Back),
            Key::Right | Key::Char('.') => Some(Command::Forward),
            Key::Home => Some(Command::GoTo(0)),
            Key::End => Some(Command::GoTo(self.tour.last_stop())),
            Key::Char(letter) => match letter.to_ascii_lowercase() {
                'n' => self.tour.next_mistake().map(Command::GoTo),
                't' => self.tour.turning_point().map(Command::GoTo),
                'w' => why,
                'l' => best,
                'p' => play_on,
                _ => None,
            },
            _ => None,
        }
    }

    fn comment(&mut self, desk: &mut Desk) {
        if self.errand.has_failed() {
            return self.mouth.announce(desk, desk.language().text("coach.no-engine"));
        }
        let commentary = commentary(&self.tour, desk);
        match commentary.is_spoken {
            _ if !commentary.is_final => return,
            true => self.mouth.speak(desk, &commentary.words),
            false => self.mouth.announce(desk, &commentary.words),
        }
        if self.tour.is_valued() {
            let title = commentary::title(&self.tour, desk);
            let values = commentary::reading(&self.tour, desk.language());
            self.reader.announce(desk, &format!("{title}. {values}"));
        }
    }
}

impl Screen for ReviewScreen {
    fn is_window(&self) -> bool {
        false
    }

    fn update(&mut self, desk: &mut Desk) {
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.update(desk);
        }
        if self.errand.is_idle(desk) {
            self.errand.ask(desk, self.tour.agenda());
        }
        if !self.has_filed_drills && self.tour.review.progress() == 1.0 {
            self.has_filed_drills = true;
            if file_drills(desk, &self.tour.review, &self.seats) {
                desk.mention(desk.language().text("review.filed"));
            }
        }
        self.comment(desk);
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        self.errand.hear(event, desk, |report| self.tour.review.notebook.hear(report))
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.is_away() && ui.key(Key::Escape) {
            self.obey(Command::GoTo(self.tour.stop()), desk);
        }
        if ui.title_bar(&commentary::title(&self.tour, desk)) {
            self.errand.cancel(desk);
            desk.narrator.hush();
            desk.close();
        }
        let (layout, mut command) = (Layout::of(ui), None);
        self.shows_list &= ui.is_portrait();
        let has_list = self.shows_list || !ui.is_portrait();
        if !self.shows_list {
            command = self.show_board(ui, desk, layout.board);
        }
        let pointed = graph::show_graph(ui, desk, layout.graph, &self.tour).map(Command::GoTo);
        let picked = if has_list { self.show_list(ui, desk, &layout) } else { None };
        self.show_words(ui, desk, layout.words);
        let worked = self.show_buttons(ui, &layout);
        let typed = ui.take_key(|key| self.shortcut(key));
        if let Some(command) = command.or(pointed).or(picked).or(worked).or(typed) {
            self.obey(command, desk);
        }
    }
}
