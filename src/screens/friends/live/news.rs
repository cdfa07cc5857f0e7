//! What live play has to tell, whichever screen is up.

use super::share::ShareLive;
use super::visit::Visit;
use crate::relay::Wish;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Command, FriendNews, LiveCommand, LiveEvent, PlayContext};
use crate::workbench::Ui;

pub fn hear<C: 'static>(event: LiveEvent, shell: &mut Shell<C>) {
    let language = shell.language;
    match event {
        LiveEvent::Hosted => shell.open(ShareLive::default()),
        LiveEvent::Visiting => shell.open(Visit::default()),
        LiveEvent::OutOfReach if shell.is_browser => shell.tell(language.text("live.other-site")),
        LiveEvent::OutOfReach => shell.tell(language.text("link.damaged")),
        LiveEvent::Friend(name, news) => hear_of_friend(&name, news, shell),
        LiveEvent::Remarked(remark) => {
            let remark = language.text(&remark.text_key());
            shell.mention(language.format("live.you-said", &[("remark", &remark)]))
        }
        // A note would lie on the words.
        LiveEvent::Spoke => shell.take_note_down(),
        LiveEvent::ServerFailed(cause) => {
            shell.tell(format!("{}\n{cause}", language.text("live.server-failed")))
        }
        LiveEvent::Probed(_) | LiveEvent::Disputed(_) => {}
    }
}

fn hear_of_friend<C: 'static>(name: &str, news: FriendNews, shell: &mut Shell<C>) {
    let key = match news {
        FriendNews::Came => "live.here",
        FriendNews::Left => "live.away",
        FriendNews::CutOff => "live.offline",
        FriendNews::Asks(Wish::TakeBack) => "live.asks-take-back",
        FriendNews::Asks(Wish::Rematch) => "live.asks-rematch",
        FriendNews::IsAsked(Wish::TakeBack) => "live.wished-take-back",
        FriendNews::IsAsked(Wish::Rematch) => "live.wished-rematch",
        FriendNews::Declined => "live.declined",
    };
    let text = shell.language.format(key, &[("name", &name)]);
    match news {
        FriendNews::Asks(wish) => shell.open(Request { wish, text }),
        // The board shows it for as long as it is so.
        FriendNews::Left | FriendNews::CutOff => {
            shell.take_note_down();
            shell.announce(text)
        }
        _ => shell.mention(text),
    }
}

/// The friend's wish. It goes away if a move overtakes it.
struct Request {
    wish: Wish,
    text: String,
}

impl Screen for Request {
    type Command = bool;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<bool>) {
        if context.live.wish().is_none() {
            shell.close();
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &PlayContext) -> Option<bool> {
        let [title, yes, no] = ["live.title", "live.yes", "live.no"].map(|it| ui.language.text(it));
        Question::new(title, &self.text).answer(yes, true).answer(no, false).command(ui, false)
    }

    fn obey(&mut self, is_granted: bool, _: &mut PlayContext, shell: &mut Shell<bool>) {
        shell.close();
        shell.send(Command::Live(LiveCommand::Answer(self.wish, is_granted)));
    }
}
