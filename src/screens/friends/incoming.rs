//! A friend's link arrives. An answer is played at once; anything else is explained, and changes
//! nothing unless the player says so.

use super::invitation::Invitation;
use crate::notation::{Illegible, Letter};
use crate::platform::Event;
use crate::records::{PlayerId, StoredGame};
use crate::screens::dialog::{Dialog, Reply};
use crate::screens::question::Question;
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{Archive, Command, Preferences};
use crate::table::{Arrival, judge};
use crate::workbench::Ui;

/// Returns whether the event brought such a link.
pub fn receive<C: 'static>(archive: &mut Archive, shell: &mut Shell<C>, event: &Event) -> bool {
    let (Event::Link(text) | Event::Pasted(text)) = event else { return false };
    match Letter::find(text) {
        None => return false,
        Some(Err(Illegible::Damaged)) => shell.tell(shell.language.text("link.damaged")),
        Some(Err(Illegible::Newer)) => shell.tell(shell.language.text("link.newer")),
        Some(Ok(letter)) => {
            archive.records.refresh();
            match archive.records.games_by_link().remove(&letter.key) {
                Some(ours) => open(letter, ours, archive, shell),
                None => shell.open(Invitation::to_accept(letter, archive.records, shell.language)),
            }
        }
    }
    true
}

fn open<C: 'static>(letter: Letter, ours: StoredGame, archive: &Archive, shell: &mut Shell<C>) {
    let (language, arrival) = (shell.language, judge(&letter, &ours));
    let (key, number) = match arrival {
        Arrival::News => return shell.send(Command::TakeLetter(letter, PlayerId::GUEST)),
        Arrival::Known => {
            shell.send(Command::Resume(Box::new(ours)));
            return shell.mention(language.text("link.known"));
        }
        Arrival::Old => ("link.old", 0),
        Arrival::Own => ("link.own", 0),
        Arrival::AfterResult => ("link.after-result", 0),
        Arrival::AfterStop => ("link.after-stop", 0),
        Arrival::FromElsewhere => ("link.from-elsewhere", 0),
        Arrival::Differs(number) => ("link.differs", number),
    };
    let name = ours.friend().map(|side| archive.records.seat_name(&ours.seats[side], language));
    let text = language.format(key, &[("name", &name.unwrap_or_default()), ("number", &number)]);
    let question = Question::new(language.text("link.title"), text);
    shell.open(Explanation(match arrival {
        Arrival::AfterStop | Arrival::FromElsewhere | Arrival::Differs(_) => question
            .answer(language.text("link.follow"), Command::FollowLetter(letter))
            .way_out(language.text("link.keep")),
        _ => question
            .answer(language.text("link.open"), Command::Resume(Box::new(ours)))
            .way_out(language.text("workbench.ok")),
    }));
}

/// Its command is `None` if the player wants nothing done.
struct Explanation(Question<Command>);

impl Screen for Explanation {
    type Command = Option<Command>;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<Option<Command>> {
        match self.0.show(ui) {
            Reply::Open => None,
            Reply::Dismissed => Some(None),
            Reply::Answered(command) => Some(Some(command)),
        }
    }

    fn obey(&mut self, wish: Self::Command, _: &mut Preferences, shell: &mut Shell<Self::Command>) {
        shell.close();
        wish.into_iter().for_each(|command| shell.send(command));
    }
}
