//! The desk's dealings with the table: seating a game, passing on commands, and following up.

use rand::Rng;

use super::Desk;
use super::verdict::Verdict;
use crate::engine::{ByColor, Color, Move};
use crate::narrator::{Cue, Side};
use crate::records::{PaletteChoice, Seat, StoredGame};
use crate::table::{Command, Happening, HouseRules, Origin, Table, deal};

/// Seconds for saying who begins, before the computer does.
const OPENING_PAUSE: f64 = 1.2;

impl Desk {
    /// Begins a game with the choices last made.
    pub fn begin_game(&mut self, origin: Origin) {
        let setup = self.settings().setup;
        let is_continued = matches!(origin, Origin::Continued(_));
        let stored = deal(&setup, origin, self.now.unix, &mut self.rng);
        let table = self.seat(stored);
        let side = Side::of(table.position().to_move(), table.computers());
        let by_lot = setup.begins.is_none();
        self.narrator.cue(if is_continued { Cue::Resumed } else { Cue::Begins { side, by_lot } });
    }

    /// Takes up a stored game where it was left.
    pub fn resume_game(&mut self, stored: StoredGame) {
        let is_on_board = self.table.as_ref().is_some_and(|table| table.stored().id == stored.id);
        if is_on_board {
            return self.return_to_board();
        }
        self.seat(stored);
        self.narrator.cue(Cue::Resumed);
    }

    /// Whether there is a game on the board, and `test` holds of it.
    pub fn table_is(&self, test: fn(&Table) -> bool) -> bool {
        self.table.as_ref().is_some_and(test)
    }

    pub fn is_playing(&self) -> bool {
        self.table_is(|table| !table.is_over())
    }

    pub fn command(&mut self, command: Command) {
        if let Some(table) = &mut self.table {
            table.apply(command, self.now.seconds);
        }
        self.follow_table();
    }

    /// Lets play go on for one frame.
    pub fn advance_table(&mut self) {
        let (rules, is_heard) = (self.house_rules(), self.is_current(self.table_ticket));
        self.narrator.set_names(self.side_names());
        let Some(table) = &mut self.table else { return };
        if !is_heard {
            table.ask_again();
        }
        table.set_rules(rules);
        table.advance(self.now.seconds);
        if let Some(due) = table.due_at() {
            self.wake_at(due);
        }
        self.follow_table();
    }

    /// Acts on what has happened at the table.
    pub fn follow_table(&mut self) {
        let Some(mut table) = self.table.take() else { return };
        for happening in table.take_happenings() {
            table.react(&happening, &mut self.records, &mut self.narrator);
            match happening {
                Happening::Think(job) => self.table_ticket = self.think(job),
                Happening::StopThinking => self.stop_thinking(self.table_ticket),
                Happening::Moved | Happening::Redone => self.announce_move(table.stored()),
                Happening::TookBack => self.announce(self.language().text("game.taken-back")),
                Happening::Verdict => {
                    let verdict = Verdict::new(&table, self);
                    self.open(verdict);
                }
                _ => {}
            }
        }
        self.table = Some(table);
    }

    /// Green and red, or black and white, as the palette has it.
    pub fn color_name(&self, color: Color) -> &'static str {
        self.language().text(match (self.settings().palette, color) {
            (PaletteChoice::Original, Color::Black) => "color.green",
            (PaletteChoice::Original, Color::White) => "color.red",
            (_, Color::Black) => "color.black",
            (_, Color::White) => "color.white",
        })
    }

    /// What to call the two sides. Namesakes go by their colours.
    pub fn names_of(&self, seats: &ByColor<Seat>) -> ByColor<String> {
        self.distinct_names(ByColor::from_fn(|it| {
            self.records.seat_name(&seats[it], self.language())
        }))
    }

    /// The same for plain names, which may also be missing.
    pub fn distinct_names(&self, names: ByColor<String>) -> ByColor<String> {
        ByColor::from_fn(|color| match names[color].is_empty() || names.black == names.white {
            true => self.color_name(color).to_owned(),
            false => names[color].clone(),
        })
    }

    /// What to call those at the table.
    pub fn side_names(&self) -> ByColor<String> {
        match &self.table {
            Some(table) => self.names_of(&table.stored().seats),
            None => ByColor::from_fn(|color| self.color_name(color).to_owned()),
        }
    }

    fn seat(&mut self, stored: StoredGame) -> &Table {
        if let Some(left) = self.table.take() {
            left.leave(&mut self.records);
        }
        self.stop_thinking(self.table_ticket);
        self.narrator.hush();
        self.narrator.set_names(self.names_of(&stored.seats));
        self.return_to_board();
        let ready_at = self.now.seconds + OPENING_PAUSE.min(4.0 * self.pace().breath);
        let mut table = Table::new(stored, self.house_rules(), ready_at, self.rng.random());
        table.save(&mut self.records);
        self.table.insert(table)
    }

    fn house_rules(&self) -> HouseRules {
        HouseRules { pace: self.pace(), passes_automatically: self.settings().auto_pass }
    }

    fn announce_move(&mut self, stored: &StoredGame) {
        let position = stored.game.position();
        let Some(played) = stored.game.moves().last() else { return };
        let [black, white] =
            Color::ALL.map(|color| format!("{} {}", self.color_name(color), position.count(color)));
        let name = &self.names_of(&stored.seats)[!position.to_move()];
        let key = if *played == Move::Pass { "game.passes" } else { "game.plays" };
        let values = [
            ("name", name as _),
            ("square", played as _),
            ("black", &black as _),
            ("white", &white as _),
        ];
        self.announce(self.language().format(key, &values));
    }
}
