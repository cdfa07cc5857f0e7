//! The window for a snake's name and colour.

use super::art;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::{Event, SnakeCommand, SnakeContext, SnakeEvent};
use crate::snakes::{MAX_NAME_LENGTH, NameError, Refusal, Skin, Snake};
use crate::text::Language;
use crate::workbench::{Answer, Button, GAP_X, GAP_Y, LINE_HEIGHT, TextField, Ui};

const WIDTH: i32 = 340;
const NAME_WIDTH: i32 = 64;
const NOTE_HEIGHT: i32 = 2 * LINE_HEIGHT + GAP_Y;

enum Purpose {
    /// Makes a snake and answers with it.
    Create(ReplyTo<Snake>),
    /// Changes a snake, given as it was when its password was asked for.
    Amend(Snake),
}

pub struct Form {
    purpose: Purpose,
    name: TextField,
    skin: Skin,
    /// The key of what was wrong at the last try.
    complaint: Option<&'static str>,
}

fn skin_name(language: Language, skin: Skin) -> &'static str {
    language.text(match skin {
        Skin::Green => "snakes.green",
        Skin::Yellow => "snakes.yellow",
        Skin::Orange => "snakes.orange",
        Skin::Red => "snakes.red",
        Skin::Pink => "snakes.pink",
        Skin::Purple => "snakes.purple",
        Skin::Blue => "snakes.blue",
        Skin::White => "snakes.white",
    })
}

/// The key of the words for a refusal.
pub fn complaint(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Name(NameError::Unfit) => "snakes.name-missing",
        Refusal::Name(NameError::Taken) => "snakes.name-taken",
        Refusal::Stale => "snakes.form-stale",
    }
}

impl Screen for Form {
    type Command = Answer;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &SnakeContext) -> Option<Answer> {
        let language = ui.language;
        let (title, note) = match &self.purpose {
            Purpose::Amend(_) => ("snakes.change", "snakes.about-change"),
            Purpose::Create(_) => ("snakes.new", "snakes.about-new"),
        };
        let height = art::PORTRAIT.y + NOTE_HEIGHT + 3 * (ui.row_height() + GAP_Y);
        let window = ui.window(language.text(title), WIDTH, height);
        let mut rows = window.inside;
        let mut top = rows.cut_top(art::PORTRAIT.y + NOTE_HEIGHT - GAP_Y);
        let picture = top.cut_left(art::PORTRAIT.x + GAP_X);
        art::Figure::of(&Snake::new(self.name.text(), self.skin)).draw(ui.canvas, picture);
        let colour = if self.complaint.is_some() { ui.theme.accent } else { ui.theme.faint };
        ui.centered_paragraph(top, language.text(self.complaint.unwrap_or(note)), colour);

        let name = language.text("snakes.name");
        let area = ui.named(ui.cut_row(&mut rows), name, NAME_WIDTH);
        let is_entered = ui.text_field(area, name, &mut self.name);
        let skins = Skin::ALL.map(|skin| (skin, skin_name(language, skin).to_owned()));
        ui.choice_row(
            &mut rows,
            NAME_WIDTH,
            language.text("snakes.colour"),
            &mut self.skin,
            &skins,
        );
        let (ok, buttons) = (language.text("workbench.ok"), ui.cut_last_row(&mut rows));
        ui.accept_or_cancel(window, buttons, Button::primary(ok), is_entered)
    }

    fn obey(&mut self, answer: Answer, _: &mut SnakeContext, shell: &mut Shell<Answer>) {
        let (name, skin) = (self.name.text(), self.skin);
        match &self.purpose {
            _ if answer == Answer::Cancelled => shell.close(),
            Purpose::Create(_) => shell.send(SnakeCommand::Hatch { name, skin }.into()),
            Purpose::Amend(seen) => {
                shell.send(SnakeCommand::Amend { seen: seen.clone(), name, skin }.into())
            }
        }
    }

    fn hear(&mut self, event: Event, _: &mut SnakeContext, shell: &mut Shell<Answer>) {
        match event {
            Event::Snakes(SnakeEvent::Saved(Ok(snake))) => {
                shell.close();
                if let Purpose::Create(reply_to) = &self.purpose {
                    reply_to.send(snake);
                }
            }
            Event::Snakes(SnakeEvent::Saved(Err(refusal))) => {
                shell.announce(shell.language.text(self.complaint.insert(complaint(refusal))));
            }
            _ => {}
        }
    }
}

impl Form {
    pub fn create(context: &SnakeContext, reply_to: ReplyTo<Snake>) -> Form {
        let skin = Skin::ALL[context.store.club().snakes.len() % Skin::ALL.len()];
        Form::new(Purpose::Create(reply_to), "", skin)
    }

    pub fn amend(snake: &Snake) -> Form {
        Form::new(Purpose::Amend(snake.clone()), &snake.name, snake.skin)
    }

    fn new(purpose: Purpose, name: &str, skin: Skin) -> Form {
        Form { purpose, name: TextField::new(name, MAX_NAME_LENGTH), skin, complaint: None }
    }
}
