//! The unseen screen beneath all others. It deals with what arrives for no screen in particular:
//! files, links, and word of what the machine could not do.

use std::convert::Infallible;
use std::io::ErrorKind;

use super::screen::{Kind, Screen, Shell};
use crate::notation::TurnLink;
use crate::platform::{Event, PageCopy, Trouble};
use crate::screens::dialogs::dealing::Dealing;
use crate::screens::dialogs::other_copy::OtherCopy;
use crate::screens::dialogs::uncopied::Uncopied;
use crate::screens::saves::{Unsaved, pass_on_notice};
use crate::screens::snakes::{PictureMenu, is_for_snakes};
use crate::screens::{friends, library, records};
use crate::session::{self, RecordsCommand, RecordsContext, RecordsEvent, StandIn};
use crate::text::Language;
use crate::workbench::Ui;

/// The lasting troubles are told once each.
#[derive(Default)]
pub struct RootScreen {
    has_told_no_engine: bool,
    has_told_of_language: bool,
    is_too_old_for_engine: bool,
    copy: Option<PageCopy>,
}

impl Screen for RootScreen {
    type Command = Infallible;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Full;
    const IS_LATE: bool = false;

    fn show(&mut self, _: &mut Ui, _: &RecordsContext) -> Option<Infallible> {
        None
    }

    fn obey(&mut self, _: Infallible, _: &mut RecordsContext, _: &mut Shell<Infallible>) {}

    fn update(&mut self, context: &mut RecordsContext, shell: &mut Shell<Infallible>) {
        if context.store.has_notice() {
            shell.change_records(RecordsCommand::TakeNotice);
        }
        let chosen = context.preferences.chosen_language;
        if chosen != shell.language && is_first(&mut self.has_told_of_language) {
            shell.mention(chosen.text("language.loading"));
        }
    }

    fn hear(
        &mut self,
        event: session::Event,
        context: &mut RecordsContext,
        shell: &mut Shell<Infallible>,
    ) {
        let language = shell.language;
        match event {
            session::Event::Records(RecordsEvent::Notice(notice)) => {
                pass_on_notice(notice, context.store, shell)
            }
            session::Event::Records(RecordsEvent::GamesKept(gain)) => {
                shell.mention(library::gain_in_words(gain, language))
            }
            session::Event::Records(event) => records::hear_of_backup(event, context.store, shell),
            session::Event::Dealing => shell.open(Dealing),
            session::Event::AllSaved => shell.mention(language.text("saves.all-saved")),
            session::Event::StillUnsaved => shell.open(Unsaved::WhilePlaying),
            session::Event::QuitHeldUp => shell.open(Unsaved::OnQuitting),
            session::Event::LinkCopied => shell.mention(language.text("link.copied")),
            session::Event::Live(event) => friends::hear(event, context, shell),
            session::Event::SetAside => shell.mention(language.text("game.set-aside")),
            session::Event::StoodIn(StandIn::EngineLate) => {
                shell.mention(language.text("trouble.engine-late"))
            }
            session::Event::StoodIn(StandIn::EngineFailed)
                if is_first(&mut self.has_told_no_engine) =>
            {
                let is_too_old = self.is_too_old_for_engine;
                shell.tell(language.text(if is_too_old {
                    "machine.too-old"
                } else {
                    "trouble.no-engine"
                }))
            }
            _ => {}
        }
    }

    fn receive(
        &mut self,
        event: &Event,
        context: &mut RecordsContext,
        shell: &mut Shell<Infallible>,
    ) -> bool {
        match event {
            Event::Trouble(trouble) => self.tell(trouble, shell),
            Event::OneOfSeveral(copy) => {
                self.copy = Some(*copy);
                if *copy == PageCopy::HomeScreen && !context.store.has_anything() {
                    shell.open(OtherCopy::starts_empty(shell.language));
                }
            }
            Event::Link(link)
                if self.copy == Some(PageCopy::Browser) && is_stray(link, context) =>
            {
                friends::receive(context, shell, event);
                shell.open(OtherCopy::may_have_game(link, shell.language));
            }
            Event::CopiedAsCode => shell.mention(shell.language.text("live.code-copied")),
            _ if friends::receive(context, shell, event) => {}
            _ if is_for_snakes(event) => shell.open(PictureMenu::for_arrival(event)),
            _ => records::receive(context, shell, event),
        }
        true
    }
}

impl RootScreen {
    fn tell(&mut self, trouble: &Trouble, shell: &mut Shell<Infallible>) {
        let language = shell.language;
        match trouble {
            Trouble::NoSound => shell.mention(language.text("trouble.no-sound")),
            Trouble::NoEngine => {}
            Trouble::TooOldForEngine => self.is_too_old_for_engine = true,
            Trouble::NoDownload(file) => shell.open(OtherCopy::for_download(file, language)),
            Trouble::NoClipboard => shell.tell(language.text("trouble.no-clipboard")),
            Trouble::NotCopied(text) => shell.open(Uncopied::new(text.clone())),
            Trouble::PictureNotCopied => shell.tell(language.text("picture.not-copied")),
            Trouble::NoFullScreen => shell.tell(language.text("machine.no-full-screen")),
            Trouble::TooLarge { name } => {
                shell.tell(language.format("trouble.too-large", &[("name", name)]))
            }
            Trouble::File { name, cause } => shell.tell(file_error(language, name, *cause)),
        }
    }
}

/// Whether it answers a move in a game that is not here.
fn is_stray(link: &str, context: &RecordsContext) -> bool {
    let Some(Ok(turn)) = TurnLink::find(link) else { return false };
    turn.game.moves().len() > 1 && !context.store.games_by_link().contains_key(&turn.key)
}

fn is_first(was_told: &mut bool) -> bool {
    !std::mem::replace(was_told, true)
}

fn file_error(language: Language, name: &str, cause: ErrorKind) -> String {
    let key = match cause {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "files.not-found",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "files.forbidden",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "files.full",
        ErrorKind::IsADirectory => "files.is-a-drawer",
        _ => "files.failed",
    };
    format!("{name}\n{}", language.text(key))
}
