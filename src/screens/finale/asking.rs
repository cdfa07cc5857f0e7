//! The beaten opponent asks what the winner is called. Guest's games then become theirs.

use crate::narrator::{Cue, Occasion};
use crate::records::{MAX_NAME_LENGTH, PlayerId};
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::face::Face;
use crate::session::{Event, PlayContext, RecordsCommand, RecordsEvent};
use crate::store::NameError;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

const WIDTH: i32 = 368;

pub struct AskName {
    face: Face,
    question: Option<String>,
    field: TextField,
    refusal: Option<NameError>,
    reply_to: ReplyTo<PlayerId>,
}

impl AskName {
    pub fn new(face: Face, reply_to: ReplyTo<PlayerId>) -> AskName {
        // Room for too much, so that a long name is refused and not cut short.
        let field = TextField::new("", 2 * MAX_NAME_LENGTH);
        AskName { face, question: None, field, refusal: None, reply_to }
    }
}

impl Screen for AskName {
    /// Whether the name is given.
    type Command = bool;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn update(&mut self, context: &mut PlayContext, _: &mut Shell<bool>) {
        self.question.get_or_insert_with(|| {
            context.narrator.hush();
            context.narrator.cue(Cue::Occasion(Occasion::AskName)).unwrap_or_default()
        });
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<bool> {
        let (language, (width, height)) = (ui.language, Face::size(1));
        let rows = 2 * (ui.row_height() + GAP_Y) + 2 * LINE_HEIGHT + 2 * GAP_Y;
        let window = ui.window(language.text("ask-name.title"), WIDTH, height + rows);
        let mut rest = window.inside;
        let mut words = rest.cut_top(height);
        let face = words.cut_left(width);
        self.face.show(ui, face, context.narrator, context.preferences);
        if let Some(question) = self.question.as_deref().filter(|it| !it.is_empty()) {
            bubble(ui, words, face, question);
        }
        rest.cut_top(2 * GAP_Y);
        let is_entered =
            ui.text_field(ui.cut_row(&mut rest), language.text("players.name"), &mut self.field);
        let row = ui.cut_last_row(&mut rest);
        match self.refusal {
            Some(refusal) => ui.centered_paragraph(rest, &refusal.text(language), ui.theme.accent),
            None => ui.centered_paragraph(rest, language.text("ask-name.note"), ui.theme.faint),
        }
        let [ok, later] = ["workbench.ok", "ask-name.later"].map(|key| language.text(key));
        let pressed = ui.button_row(row, &[Button::primary(ok), later.into()]).map(|it| it == 0);
        pressed.or(is_entered.then_some(true)).or(window.is_closed.then_some(false))
    }

    fn obey(&mut self, is_given: bool, context: &mut PlayContext, shell: &mut Shell<bool>) {
        if is_given {
            let name = self.field.text();
            shell.change_records(RecordsCommand::AddPlayer { name, keeps_guests_records: true });
        } else {
            context.narrator.hush();
            shell.close();
        }
    }

    fn hear(&mut self, event: Event, context: &mut PlayContext, shell: &mut Shell<bool>) {
        match event {
            Event::Records(RecordsEvent::Named(Ok(player))) => {
                let name = context.store.player_name(player, shell.language).to_owned();
                context.narrator.hush();
                context.narrator.cue(Cue::Occasion(Occasion::Named(name)));
                self.reply_to.send(player);
                shell.close();
            }
            Event::Records(RecordsEvent::Named(Err(refusal))) => {
                shell.announce(self.refusal.insert(refusal).text(shell.language))
            }
            _ => {}
        }
    }
}
