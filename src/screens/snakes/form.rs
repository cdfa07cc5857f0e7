//! The window for a snake's name, colour and password.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::art;
use super::password::MAX_PASSWORD_LENGTH;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::SnakeContext;
use crate::snakes::{Lock, MAX_NAME_LENGTH, NameError, Refusal, Skin, Snake, SnakeId};
use crate::text::Language;
use crate::workbench::{Answer, Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, TextField, Ui};

const WIDTH: i32 = 440;
const NAME_WIDTH: i32 = 80;
const NOTE_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;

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
    /// The lock that stays if no password is typed.
    lock: Option<Lock>,
    password: TextField,
    repeated: TextField,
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

impl Screen for Form {
    type Command = Answer;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &SnakeContext) -> Option<Answer> {
        let language = ui.language;
        let (title, note) = match &self.purpose {
            Purpose::Amend(_) if self.lock.is_some() => ("snakes.change", "snakes.password-kept"),
            Purpose::Amend(_) => ("snakes.change", "snakes.password-optional"),
            Purpose::Create(_) => ("snakes.new", "snakes.password-optional"),
        };
        let portrait_height = ui.by_shape(0, art::PORTRAIT.y + GAP_Y);
        let height = portrait_height + NOTE_HEIGHT + 5 * (ui.row_height() + GAP_Y);
        let window = ui.window(language.text(title), WIDTH, height);
        let mut inside = window.inside;
        let mut buttons = ui.cut_last_row(&mut inside);
        let colour = if self.complaint.is_some() { ui.theme.accent } else { ui.theme.faint };
        let note = language.text(self.complaint.unwrap_or(note));
        ui.centered_paragraph(inside.cut_bottom(NOTE_HEIGHT), note, colour);
        let picture = match ui.is_tall() {
            true => inside.cut_top(portrait_height),
            false => {
                inside.cut_left(2 * (art::PORTRAIT.x + GAP_X)).inset(0, -2).moved(-GAP_X / 2, 0)
            }
        };
        art::portrait(ui.canvas, picture, &Snake::new(self.name.text(), self.skin));

        let is_entered = self.fields(ui, inside);
        if self.lock.is_some() {
            let place = buttons.cut_left(buttons.column(0, 3, GAP_X).width);
            buttons.cut_left(GAP_X);
            if ui.button(place, language.text("snakes.unlock")) {
                self.lock = None;
            }
        }
        let ok = Button::primary(language.text("workbench.ok"));
        ui.accept_or_cancel(window, buttons, ok, is_entered)
    }

    fn obey(&mut self, answer: Answer, context: &mut SnakeContext, shell: &mut Shell<Answer>) {
        if answer == Answer::Cancelled {
            return shell.close();
        }
        match self.save(context, shell.now.unix) {
            Ok(snake) => {
                shell.close();
                context.selection.attend_to(&snake);
                if let Purpose::Create(reply_to) = &self.purpose {
                    reply_to.send(snake);
                }
            }
            Err(complaint) => {
                self.complaint = Some(complaint);
                shell.announce(shell.language.text(complaint));
            }
        }
    }
}

impl Form {
    pub fn create(context: &SnakeContext, reply_to: ReplyTo<Snake>) -> Form {
        let skin = Skin::ALL[context.store.club().snakes.len() % Skin::ALL.len()];
        Form::new(Purpose::Create(reply_to), "", skin)
    }

    pub fn amend(snake: &Snake) -> Form {
        let form = Form::new(Purpose::Amend(snake.clone()), &snake.name, snake.skin);
        Form { lock: snake.lock, ..form }
    }

    fn new(purpose: Purpose, name: &str, skin: Skin) -> Form {
        let [password, repeated] = [MAX_PASSWORD_LENGTH; 2].map(TextField::secret);
        let name = TextField::new(name, MAX_NAME_LENGTH);
        Form { purpose, name, skin, lock: None, password, repeated, complaint: None }
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui, mut rows: Rect) -> bool {
        let language = ui.language;
        let field = |ui: &mut Ui, rows: &mut Rect, key, field: &mut TextField| {
            let area = ui.named(ui.cut_row(rows), language.text(key), NAME_WIDTH);
            ui.text_field(area, language.text(key), field)
        };
        let is_entered = field(ui, &mut rows, "snakes.name", &mut self.name);
        let skins = Skin::ALL.map(|skin| (skin, skin_name(language, skin).to_owned()));
        ui.choice_row(
            &mut rows,
            NAME_WIDTH,
            language.text("snakes.colour"),
            &mut self.skin,
            &skins,
        );
        is_entered
            | field(ui, &mut rows, "snakes.password", &mut self.password)
            | field(ui, &mut rows, "snakes.password-again", &mut self.repeated)
    }

    /// Saves the snake, or gives the key of a complaint.
    fn save(&self, context: &mut SnakeContext, now: i64) -> Result<Snake, &'static str> {
        let password = self.password.text();
        if password != self.repeated.text() {
            return Err("snakes.passwords-differ");
        }
        // With the time mixed in, even a fixed `--seed` gives a fresh salt and id.
        let mut lots = StdRng::seed_from_u64((context.rng.random::<i64>() ^ now) as u64);
        let lock = (!password.is_empty()).then(|| Lock::new(&password, &mut lots)).or(self.lock);
        let wished =
            Snake { id: SnakeId(lots.random()), lock, ..Snake::new(self.name.text(), self.skin) };
        let saved = context.store.update_club(|club| match &self.purpose {
            Purpose::Create(_) => {
                let name = club.check_name(&wished.name, None).map_err(Refusal::Name)?;
                let arrival = club.admit(Snake { name, ..wished });
                club.find(arrival.name()).cloned().ok_or(Refusal::Stale)
            }
            Purpose::Amend(seen) => {
                club.amend(seen, &wished)?;
                club.get(seen.id).cloned().ok_or(Refusal::Stale)
            }
        });
        saved.map_err(|refusal| match refusal {
            Refusal::Name(NameError::Unfit) => "snakes.name-missing",
            Refusal::Name(NameError::Taken) => "snakes.name-taken",
            Refusal::Stale => "snakes.form-stale",
        })
    }
}
