//! What comes after the verdict: the occasions one by one, and then the screens that follow a win.

use super::asking::AskName;
use super::layout::Layout;
use super::milestone::Milestone;
use super::{Command, Finale, honours};
use crate::narrator::Cue;
use crate::records::PlayerId;
use crate::screens::ending::Ending;
use crate::screens::frame::screen::Shell;
use crate::screens::parts::celebration;
use crate::screens::parts::copper::{GLORY, NIGHT, gradient};
use crate::session::{self, PlayContext, Sequel};
use crate::workbench::{Rect, Ui};

/// Seconds from the last banner until what follows comes by itself, if nobody is speaking.
const BEFORE_SEQUEL: f64 = 0.5;

impl Finale {
    /// Sounds each occasion as its banner unrolls, and then brings what follows.
    pub(super) fn celebrate(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let (now, due_at) = (shell.now.seconds, self.timeline.banner_at(self.honours_sounded));
        match self.honours.get(self.honours_sounded) {
            _ if self.deferred.is_some() => self.go_on(context, shell),
            Some(&honour) if due_at <= now => {
                context.narrator.cue(Cue::Occasion(honours::occasion(honour, self.computers)));
                self.honours_sounded += 1;
            }
            None if self.sequels.is_empty() => {}
            _ if now < due_at + BEFORE_SEQUEL => shell.wake_at(due_at + BEFORE_SEQUEL),
            _ if !context.narrator.is_speaking() => self.go_on(context, shell),
            _ => {}
        }
    }

    /// To the next sequel or, after the last, to the step that was chosen.
    pub(super) fn go_on(&mut self, context: &PlayContext, shell: &mut Shell<Command>) {
        let player = self.earnings.as_ref().map_or(PlayerId::GUEST, |it| it.player);
        match (!self.sequels.is_empty()).then(|| self.sequels.remove(0)) {
            Some(Sequel::AskName) => {
                shell.open(AskName::new(self.face, shell.reply_to(Command::Named)))
            }
            Some(Sequel::Milestone(cup)) => shell.open(Milestone::new(cup, player, context)),
            Some(Sequel::Ending) => shell.open(Ending::new(&self.stored, player, context)),
            None => match self.deferred.take() {
                Some(session::Command::Challenge(_, level)) => {
                    shell.send(session::Command::Challenge(player, level))
                }
                Some(command) => shell.send(command),
                None => shell.close(),
            },
        }
    }

    /// Behind everything: plain night, the glow of a win, or the rays of the latest occasion.
    pub(super) fn show_sky(&self, ui: &mut Ui, layout: &Layout, is_still: bool) {
        let is_glorious = self.last_word.is_some() && self.is_triumph();
        let Some(&honour) = self.honours[..self.honours_sounded].last() else {
            return gradient(ui, ui.room(), if is_glorious { &GLORY } else { &NIGHT });
        };
        let until = self.timeline.banner_at(self.honours.len());
        let seconds = if is_still || ui.now >= until { 0.0 } else { ui.now - until };
        let rays = honours::rays(honour, is_glorious);
        celebration::sunburst(ui, ui.room(), layout.board.0.center(), rays, 100.0 + seconds);
    }

    pub(super) fn show_occasion(&self, ui: &mut Ui, layout: &Layout, context: &PlayContext) {
        let Some(index) = self.honours_sounded.checked_sub(1) else { return };
        let (honour, age) = (self.honours[index], ui.now - self.timeline.banner_at(index));
        if age >= honours::BANNER {
            return;
        }
        let moving = Some(age).filter(|_| !context.preferences.reduces_motion);
        let words = honours::words(honour, &context.names(&self.stored), ui.language);
        match moving {
            Some(age) if self.is_triumph() => celebration::fireworks(ui, ui.room(), age, 5),
            Some(_) => ui.animate(),
            None => ui.wake_at(self.timeline.banner_at(index + 1)),
        }
        let board = layout.board.frame();
        ui.canvas.dim(board);
        // Beside a phone's small board there is only the count, and the words need the width.
        let across =
            ui.by_shape(board.inset(-4, 0), Rect { y: board.y, height: board.height, ..ui.room() });
        honours::show_banner(ui, across, honour, &words, moving);
    }
}
