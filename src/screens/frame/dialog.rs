//! A window that asks something and returns the answer. It knows only what it was made with.

use crate::workbench::{Answer, Ui};

pub trait Dialog: 'static {
    type Answer;

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer>;
}

pub enum Reply<A> {
    /// None yet.
    Open,
    Dismissed,
    Answered(A),
}

impl<A> Reply<A> {
    /// The answer, if there is one; otherwise the dialog stays unless `is_closed`.
    pub fn of(answer: Option<A>, is_closed: bool) -> Reply<A> {
        match answer {
            Some(answer) => Reply::Answered(answer),
            None if is_closed => Reply::Dismissed,
            None => Reply::Open,
        }
    }

    /// After OK or Cancel. `accept` may refuse what was entered, and the dialog then stays.
    pub fn after(button: Option<Answer>, accept: impl FnOnce() -> Option<A>) -> Reply<A> {
        let answer = button.filter(|&it| it == Answer::Accepted).and_then(|_| accept());
        Reply::of(answer, button == Some(Answer::Cancelled))
    }
}
