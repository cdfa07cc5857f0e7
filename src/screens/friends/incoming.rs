//! A friend's link arrives. An answer is played at once; anything else is explained, and changes
//! nothing unless the player says so.

use super::invitation::Invitation;
use super::live;
use crate::notation::{TurnLink, TurnLinkError};
use crate::platform::Event;
use crate::records::{PlayerId, StoredGame};
use crate::relay::LiveLink;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::study::StudyBoard;
use crate::session::{Command, LiveCommand, LiveEvent, Preferences, RecordsContext};
use crate::table::{Arrival, judge};
use crate::workbench::Ui;

/// Returns whether the event brought such a link.
pub fn receive<C: 'static>(
    context: &mut RecordsContext,
    shell: &mut Shell<C>,
    event: &Event,
) -> bool {
    let (Event::Link(text) | Event::Pasted(text)) = event else { return false };
    match TurnLink::find(text) {
        None => match LiveLink::find(text) {
            None => return false,
            Some(None) => shell.tell(shell.language.text("link.damaged")),
            Some(Some(link)) => shell.send(Command::Live(LiveCommand::Open(link))),
        },
        Some(Err(TurnLinkError::Damaged)) => shell.tell(shell.language.text("link.damaged")),
        Some(Err(TurnLinkError::Newer)) => shell.tell(shell.language.text("link.newer")),
        Some(Ok(turn)) => match context.store.games_by_link().remove(&turn.key) {
            Some(ours) => open(turn, ours, context, shell),
            None => open_unknown(turn, context, shell),
        },
    }
    true
}

/// Passes on the news of live play. A game at the relay that is no answer is explained as a link is.
pub fn hear<C: 'static>(event: LiveEvent, context: &RecordsContext, shell: &mut Shell<C>) {
    let LiveEvent::Disputed(turn) = event else { return live::hear(event, shell) };
    if let Some(ours) = context.store.games_by_link().remove(&turn.key) {
        open(turn, ours, context, shell);
    }
}

/// A game that is over has no seat to offer, and a player's own link none for them.
fn open_unknown<C: 'static>(turn: TurnLink, context: &RecordsContext, shell: &mut Shell<C>) {
    let sender = context.store.player_called(&turn.names[turn.sender]);
    if turn.has_resigned || turn.game.position().is_over() {
        shell.open(StudyBoard::of_sheet(turn.into_sheet()));
    } else if sender.is_some_and(|player| player != PlayerId::GUEST) {
        shell.open(FromHere(turn));
    } else {
        shell.open(Invitation::to_accept(turn, context.store, shell.language));
    }
}

/// A link whose sender has the name of a player here. Its command is whether somebody else takes
/// the other seat.
struct FromHere(TurnLink);

impl Screen for FromHere {
    type Command = bool;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &RecordsContext) -> Option<bool> {
        let language = ui.language;
        let text = language.format("link.from-here", &[("name", &self.0.names[self.0.sender])]);
        let question = Question::new(language.text("link.title"), text);
        let question = question.answer(language.text("link.not-me"), true);
        question.way_out(language.text("workbench.ok")).command(ui, false)
    }

    fn obey(&mut self, is_taken: bool, context: &mut RecordsContext, shell: &mut Shell<bool>) {
        shell.close();
        if is_taken {
            shell.open(Invitation::to_accept(self.0.clone(), context.store, shell.language));
        }
    }
}

fn open<C: 'static>(
    turn: TurnLink,
    ours: StoredGame,
    context: &RecordsContext,
    shell: &mut Shell<C>,
) {
    let (language, arrival) = (shell.language, judge(&turn, &ours));
    let (key, number) = match arrival {
        Arrival::News => return shell.send(Command::TakeLink(turn, PlayerId::GUEST)),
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
    let name = ours.friend().map(|side| context.store.seat_name(&ours.seats[side], language));
    let text = language.format(key, &[("name", &name.unwrap_or_default()), ("number", &number)]);
    let question = Question::new(language.text("link.title"), text);
    shell.open(Explanation(match arrival {
        Arrival::AfterStop | Arrival::FromElsewhere | Arrival::Differs(_) => question
            .answer(language.text("link.follow"), Command::FollowLink(turn))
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
