//! The wait, seldom seen, while the engine draws a balanced opening.

use rand::Rng;

use crate::engine::job::{Job, Report};
use crate::engine::{Game, Position};
use crate::platform::{Event, Ticket, Trouble};
use crate::screens::{Desk, Screen};
use crate::table::Origin;
use crate::workbench::Ui;

pub struct DrawOpening(Ticket);

impl DrawOpening {
    pub fn open(desk: &mut Desk) {
        let job = Job::BalancedOpening { seed: desk.rng.random() };
        let ticket = desk.think(job);
        desk.open(DrawOpening(ticket));
    }
}

impl Screen for DrawOpening {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let window = ui.window(ui.language.text("game.new"), 280, 20);
        ui.centered_paragraph(window.inside, ui.language.text("new.drawing"), ui.theme.text);
        if window.is_closed {
            desk.stop_thinking(self.0);
            desk.close();
        }
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        match event {
            Event::Report(ticket, Report::Opening(squares)) if *ticket == self.0 => {
                let mut game = Game::new(Position::OTHELLO);
                for &square in squares {
                    game.place(square).expect("the engine's opening is legal");
                }
                desk.begin_game(Origin::Opening(game.position()));
            }
            Event::Trouble(Trouble::NoEngine) => {
                desk.close();
                desk.tell(desk.language().text("new.no-opening"));
            }
            _ => return false,
        }
        true
    }
}
