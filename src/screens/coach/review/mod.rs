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
use super::puzzles::{Puzzles, file_drills};
use super::stage::{Mouth, mark, panel, show_words};
use super::words::visible_reason;
use crate::engine::job::Job;
use crate::engine::review::Flaw;
use crate::engine::{ByColor, Game, Square, SquareSet};
use crate::notation::Scoresheet;
use crate::records::{Seat, Setup, StoredGame};
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::new_game::NewGame;
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{self, Coach, Errand, seat_names};
use crate::table::Played;
use crate::voice::Effect;
use crate::workbench::{Button, Key, LINE_HEIGHT, List, Rect, Rgb, Ui, text_height, text_width};

/// How much of the played line is shown for a mistake that has no reason in words.
const SEQUEL_PLIES: usize = 6;
/// The most rows that the best line takes.
const LINE_ROWS: i32 = 2;
/// A blue that no board or disc has in any palette.
const PLAYED_SQUARE: Rgb = Rgb(0x27E);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Leave,
    Begin(Setup),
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
    /// The game as the history has it, if it is from there.
    stored: Option<StoredGame>,
    has_begun: bool,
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
    pub(super) fn new(game: Game, seats: ByColor<Seat>) -> ReviewScreen {
        ReviewScreen {
            stored: None,
            has_begun: false,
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
        }
    }

    pub fn of_sheet(sheet: &Scoresheet) -> ReviewScreen {
        let seats = ByColor::from_fn(|color| Seat::Named(sheet.names[color].clone()));
        ReviewScreen::new(sheet.game.clone(), seats)
    }

    pub fn of_stored(stored: &StoredGame) -> ReviewScreen {
        let review = ReviewScreen::new(stored.game.clone(), stored.seats.clone());
        ReviewScreen { stored: Some(stored.clone()), ..review }
    }

    /// The moves that lead to what the board shows.
    fn shown(&self) -> Game {
        self.demonstration.as_ref().map_or_else(|| self.tour.line(), |it| it.game().clone())
    }

    /// Whether the board shows something other than the game.
    fn is_away(&self) -> bool {
        self.tour.is_trying() || self.demonstration.is_some()
    }

    fn demonstrate(&mut self, demonstration: Option<Demonstration>) {
        self.demonstration = demonstration;
        self.shows_list = false;
    }

    /// The played line, as far as it takes to see what is wrong with it.
    fn why(&self, now: f64) -> Option<Demonstration> {
        let (verdict, (before, _)) = (self.tour.verdict()?, self.tour.subject()?);
        let (plies, marks) = visible_reason(&verdict)
            .map_or((SEQUEL_PLIES, SquareSet::EMPTY), |reason| (reason.plies, reason.squares));
        let line = &verdict.played.line;
        Some(Demonstration::new(before, &line[..plies.min(line.len())], marks, now))
    }

    /// The squares that the reason is about, if they mean something before the line is played.
    fn reason_squares(&self) -> SquareSet {
        let reason = self.tour.verdict().as_ref().and_then(visible_reason);
        let plain = reason.filter(|reason| {
            !matches!(reason.flaw, Flaw::LeavesFewMoves { .. } | Flaw::LosesEveryDisc)
        });
        plain.map_or(SquareSet::EMPTY, |reason| reason.squares)
    }

    fn show_board(&mut self, ui: &mut Ui, coach: &Coach, area: BoardArea) -> Option<Command> {
        let scene = Scene::after(&self.shown()).inviting(false);
        let chosen = self.board.show(ui, coach.preferences, area, scene);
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

    fn show_list(&mut self, ui: &mut Ui, coach: &Coach, layout: &Layout) -> Option<Command> {
        ledger::show_sides(
            ui,
            coach.preferences,
            layout.sides,
            &seat_names(&self.seats, coach.records, coach.preferences),
            &self.tour,
        );
        ledger::show_headings(ui, layout.headings);
        let stop =
            ledger::show_moves(ui, coach.preferences, layout.list, &mut self.list, &self.tour)?;
        self.shows_list &= ui.hand.uses_keyboard;
        Some(Command::GoTo(stop))
    }

    fn show_words(&self, ui: &mut Ui, coach: &Coach, area: Rect) {
        let mut room = panel(ui, area);
        if self.errand.has_failed() {
            return show_words(ui, coach, room, ui.language.text("coach.no-engine"));
        }
        let words = commentary(&self.tour, coach.preferences).words;
        let rows = ((room.height - text_height(&words, room.width)) / LINE_HEIGHT).min(LINE_ROWS);
        if rows > 0 && !self.tour.best_line().is_empty() {
            // Wrapping wastes up to a move at the end of a row.
            let width = rows * room.width - (rows - 1) * text_width(" a1");
            let line = commentary::best_line(self.tour.best_line(), width, ui.language);
            ui.paragraph(room.cut_bottom(text_height(&line, room.width)), &line, ui.theme.text);
        }
        show_words(ui, coach, room, &words);
    }

    /// Each button's text and what it would do now, in the order of [`Layout::steps`].
    fn steps(&self, is_tall: bool) -> [(&'static str, Option<Command>); 4] {
        let tour = &self.tour;
        [
            ("review.back", Some(Command::Back)),
            ("review.forward", Some(Command::Forward)),
            match self.is_away() {
                true => ("review.return", Some(Command::GoTo(tour.stop()))),
                false => ("review.mistake", tour.next_mistake().map(Command::GoTo)),
            },
            match is_tall {
                true => ("review.moves", Some(Command::ToggleList)),
                false => ("review.turn", tour.turning_point().map(Command::GoTo)),
            },
        ]
    }

    /// The same for [`Layout::actions`].
    fn actions(&self, is_tall: bool) -> [(&'static str, Option<Command>); 3] {
        let tour = &self.tour;
        let is_flawed = tour.verdict().is_some_and(|verdict| verdict.cost() > 0);
        let is_over = self.shown().position().is_over();
        [
            match is_tall && tour.is_at_end() {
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
        let steps = layout.steps.into_iter().zip(self.steps(ui.is_tall()));
        let actions = layout.actions.into_iter().zip(self.actions(ui.is_tall()));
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

    fn comment(&mut self, coach: &mut Coach, shell: &mut Shell<Command>) {
        if self.errand.has_failed() {
            return self.mouth.announce(shell, coach.preferences.language.text("coach.no-engine"));
        }
        let commentary = commentary(&self.tour, coach.preferences);
        match commentary.is_spoken {
            _ if !commentary.is_final => return,
            true => self.mouth.speak(coach, &commentary.words),
            false => self.mouth.announce(shell, &commentary.words),
        }
        if self.tour.is_valued() {
            let title = commentary::title(&self.tour, coach.preferences);
            let values = commentary::reading(&self.tour, coach.preferences.language);
            self.reader.announce(shell, &format!("{title}. {values}"));
        }
    }
}

impl Screen for ReviewScreen {
    type Command = Command;
    type Uses<'a> = Coach<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, coach: &mut Coach, shell: &mut Shell<Command>) {
        let (line, shown) = (self.tour.line(), self.shown());
        let now = shell.now.seconds;
        match command {
            Command::Leave => return shell.close(),
            Command::Begin(setup) => return shell.send(session::Command::PlayOn(setup, shown)),
            // The first step back only leaves a demonstration.
            Command::Back if self.demonstration.is_some() => {}
            Command::Back => self.tour.back(),
            Command::Forward => self.tour.forward(),
            Command::GoTo(stop) => self.tour.go_to(stop),
            Command::Try(square) => {
                if self.tour.try_after(shown.clone(), square).is_err() {
                    return coach.narrator.play(&Effect::Buzz);
                }
            }
            Command::ShowWhy => return self.demonstrate(self.why(now)),
            Command::ShowBestLine => {
                let best = Demonstration::new(line, self.tour.best_line(), SquareSet::EMPTY, now);
                return self.demonstrate(Some(best));
            }
            Command::PlayOn => {
                let (position, own) = (shown.position(), self.stored.as_ref());
                let choices = NewGame::play_on(position, own, coach.records, coach.preferences);
                return shell.ask(choices, Command::Begin);
            }
            Command::ToggleList => return self.shows_list ^= true,
            Command::Puzzles => {
                return shell.open(Puzzles::new(coach.preferences.settings.setup.players[0]));
            }
            Command::Retry => return self.errand.start_over(),
        }
        self.demonstration = None;
        if self.tour.line() != line {
            self.mouth.hush(coach);
        }
        let (step, pace) = (Played::step(&shown, &self.shown()), coach.preferences.pace);
        self.board.animate(step, now, pace);
        step.and_then(|it| pace.move_sound(it)).iter().for_each(|it| coach.narrator.play(it));
    }

    fn update(&mut self, coach: &mut Coach, shell: &mut Shell<Command>) {
        if let Some(stored) = self.stored.as_ref().filter(|_| !self.has_begun) {
            shell.send(session::Command::Examine(stored.clone()));
        }
        self.has_begun = true;
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.update(&mut self.board, coach, shell);
        }
        self.errand.take_reports().iter().for_each(|report| self.tour.review.notebook.hear(report));
        self.errand.go_on(coach.engine, || Some(Job::Answer(self.tour.agenda())));
        if !self.has_filed_drills && self.tour.review.progress() == 1.0 {
            self.has_filed_drills = true;
            if file_drills(coach.records, &self.tour.review, &self.seats) {
                shell.mention(coach.preferences.language.text("review.filed"));
            }
        }
        self.comment(coach, shell);
    }

    fn show(&mut self, ui: &mut Ui, coach: &Coach) -> Option<Command> {
        let returned =
            (self.is_away() && ui.key(Key::Escape)).then(|| Command::GoTo(self.tour.stop()));
        let left = ui
            .title_bar(&commentary::title(&self.tour, coach.preferences))
            .then_some(Command::Leave);
        let (layout, mut command) = (Layout::of(ui), returned.or(left));
        self.shows_list &= ui.is_tall();
        let has_list = self.shows_list || !ui.is_tall();
        if !self.shows_list {
            command = command.or(self.show_board(ui, coach, layout.board));
        }
        let pointed =
            graph::show_graph(ui, coach.preferences, layout.graph, &self.tour).map(Command::GoTo);
        let picked = if has_list { self.show_list(ui, coach, &layout) } else { None };
        self.show_words(ui, coach, layout.words);
        let worked = self.show_buttons(ui, &layout);
        let typed = ui.take_key(|key| self.shortcut(key));
        command.or(pointed).or(picked).or(worked).or(typed)
    }
}
