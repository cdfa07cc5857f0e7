//! Who makes a seat's moves: a person here, a level, or a friend by link.

mod computer;
mod friend;
mod person;
mod search;
mod turn;

pub use turn::{Decision, StandIn, Turn};

use crate::records::Seat;
use computer::Computer;
use person::Person;

/// It knows only of the present turn, and is made afresh when the position changes.
pub enum Controller {
    Person(Person),
    Computer(Computer),
    Friend,
}

impl Controller {
    pub fn for_seat(seat: &Seat) -> Controller {
        match *seat {
            Seat::Computer(level) => Controller::Computer(Computer::new(level)),
            Seat::Friend(_) => Controller::Friend,
            Seat::Player(_) | Seat::Named(_) => Controller::Person(Person::default()),
        }
    }

    /// Gets on with its turn.
    pub fn act(&mut self, turn: &mut Turn) -> Option<Decision> {
        match self {
            Controller::Person(person) => person.act(turn),
            Controller::Computer(computer) => computer.act(turn),
            Controller::Friend => friend::act(turn),
        }
    }

    /// When it next has something to do, other than hearing from the engine.
    pub fn due_at(&self) -> Option<f64> {
        match self {
            Controller::Person(person) => person.due_at(),
            Controller::Computer(computer) => computer.due_at(),
            Controller::Friend => None,
        }
    }

    /// The share of the thinking that is done, while there is any.
    pub fn progress(&self) -> Option<f32> {
        match self {
            Controller::Person(person) => person.progress(),
            Controller::Computer(computer) => computer.progress(),
            Controller::Friend => None,
        }
    }
}
