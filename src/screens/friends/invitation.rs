//! The window that begins a game by link, on either side: it asks for the player's name.

use crate::engine::Position;
use crate::notation::Letter;
use crate::records::{MAX_NAME_LENGTH, NameError, Records};
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{Archive, Command};
use crate::text::Language;
use crate::workbench::{Answer, Button, GAP_Y, Rect, TextField, Ui, text_height};

const WIDTH: i32 = 368;
const NAME_WIDTH: i32 = 112;

pub struct Invitation {
    name: TextField,
    way: Way,
    refusal: Option<NameError>,
}

enum Way {
    Out { friend: TextField, start: Position },
    In { letter: Letter, is_rematch: bool },
}

impl Invitation {
    pub fn to_send(records: &mut Records, language: Language) -> Invitation {
        let way =
            Way::Out { friend: TextField::new("", MAX_NAME_LENGTH), start: Position::OTHELLO };
        Invitation::new(&records.name_for_link("", language), way)
    }

    /// For a letter of a game that is not on this device.
    pub fn to_accept(letter: Letter, records: &mut Records, language: Language) -> Invitation {
        let is_rematch =
            records.games_by_link().keys().any(|&it| Letter::key_from(it) == letter.key);
        let name = records.name_for_link(&letter.names[!letter.sender], language);
        Invitation::new(&name, Way::In { letter, is_rematch })
    }

    fn new(name: &str, way: Way) -> Invitation {
        Invitation { name: TextField::new(name, MAX_NAME_LENGTH), way, refusal: None }
    }

    fn note(&self, archive: &Archive) -> String {
        let language = archive.preferences.language;
        let Way::In { letter, is_rematch } = &self.way else {
            return language.text("link.how").to_owned();
        };
        let key = match letter.game.moves().len() > 1 || letter.has_resigned {
            true => "link.not-here",
            false if *is_rematch => "link.wants-rematch",
            false => "link.challenges",
        };
        let name = Some(&letter.names[letter.sender][..]).filter(|name| !name.is_empty());
        let name = name.unwrap_or(language.text("link.someone"));
        let color = archive.preferences.color_name(!letter.sender);
        language.format(key, &[("name", &name), ("color", &color)])
    }
}

impl Screen for Invitation {
    type Command = Answer;
    type Uses<'a> = Archive<'a>;
    const KIND: Kind = Kind::Window;

    fn obey(&mut self, answer: Answer, archive: &mut Archive, shell: &mut Shell<Answer>) {
        if answer == Answer::Cancelled {
            return shell.close();
        }
        match (archive.records.player_for_link(&self.name.text(), shell.now.unix), &self.way) {
            (Ok(player), Way::Out { friend, start }) => {
                shell.send(Command::Invite(player, friend.text().trim().to_owned(), *start))
            }
            (Ok(player), Way::In { letter, .. }) => {
                shell.send(Command::TakeLetter(letter.clone(), player))
            }
            (Err(refusal), _) => shell.announce(self.refusal.insert(refusal).text(shell.language)),
        }
    }

    fn show(&mut self, ui: &mut Ui, archive: &Archive) -> Option<Answer> {
        let (language, note) = (ui.language, self.note(archive));
        let (rows, accept) = match self.way {
            Way::Out { .. } => (4, "new.play"),
            Way::In { .. } => (2, "link.accept"),
        };
        let note_height = text_height(&note, ui.window_width(WIDTH)) + 2 * GAP_Y;
        let height = note_height + rows * (ui.row_height() + GAP_Y);
        let window = ui.window(language.text("link.title"), WIDTH, height);
        let mut rest = window.inside;
        let note = self.refusal.map_or(note, |refusal| refusal.text(language));
        ui.paragraph(rest.cut_top(note_height), &note, ui.theme.text);
        let mut is_entered = name_row(ui, &mut rest, "link.your-name", &mut self.name);
        if let Way::Out { friend, start } = &mut self.way {
            is_entered |= name_row(ui, &mut rest, "link.their-name", friend);
            let starts = [(Position::OTHELLO, "new.othello"), (Position::GIGA, "new.giga")];
            let starts = starts.map(|(start, key)| (start, language.text(key).to_owned()));
            ui.choice_row(&mut rest, NAME_WIDTH, language.text("new.start"), start, &starts);
        }
        let row = ui.cut_last_row(&mut rest);
        ui.accept_or_cancel(window, row, Button::primary(language.text(accept)), is_entered)
    }
}

/// Returns whether Enter was pressed in it.
fn name_row(ui: &mut Ui, rows: &mut Rect, key: &str, field: &mut TextField) -> bool {
    let name = ui.language.text(key);
    let area = ui.named(ui.cut_row(rows), name, NAME_WIDTH);
    ui.text_field(area, name, field)
}
