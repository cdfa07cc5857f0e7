//! The requesters for a game's names, date and event, and for a collection's name.

use crate::engine::ByColor;
use crate::notation::{Date, Scoresheet};
use crate::records::library::Details;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

const WIDTH: i32 = 400;
const NAME_WIDTH: i32 = 72;
const LONGEST_TEXT: usize = 80;
const FIELDS: [&str; 4] = ["color.black", "color.white", "library.event", "library.date"];

pub struct DetailsForm {
    /// In the order of [`FIELDS`].
    fields: [TextField; 4],
    has_bad_date: bool,
}

fn field(text: &str) -> TextField {
    TextField::new(text, LONGEST_TEXT.max(text.len()))
}

impl DetailsForm {
    pub fn new(sheet: &Scoresheet) -> DetailsForm {
        let date = sheet.date.map(|date| date.to_string()).unwrap_or_default();
        let texts = [&sheet.names.black, &sheet.names.white, &sheet.event, &date];
        DetailsForm { fields: texts.map(|text| field(text)), has_bad_date: false }
    }

    fn details(&mut self) -> Option<Details> {
        let [black, white, event, date] =
            self.fields.each_ref().map(|it| it.text().trim().to_owned());
        let day = Date::from_typed(&date);
        self.has_bad_date = day.is_none() && !date.is_empty();
        (!self.has_bad_date).then_some(Details {
            names: ByColor { black, white },
            event,
            date: day,
        })
    }
}

impl Dialog for DetailsForm {
    type Answer = Details;

    fn show(&mut self, ui: &mut Ui) -> Reply<Details> {
        let (language, tip_height) = (ui.language, LINE_HEIGHT + GAP_Y);
        let mut form = ui.form(
            language.text("library.details"),
            WIDTH,
            FIELDS.len(),
            tip_height + ui.row_height(),
        );
        let mut is_entered = false;
        for (key, field) in FIELDS.into_iter().zip(&mut self.fields) {
            let area = ui.named(form.row(), language.text(key), NAME_WIDTH);
            is_entered |= ui.text_field(area, language.text(key), field);
        }
        let (tip, ink) = match self.has_bad_date {
            true => (language.text("library.bad-date"), ui.theme.accent),
            false => (language.text("library.date-tip"), ui.theme.faint),
        };
        ui.label(form.foot.cut_top(tip_height).moved(0, -2), tip, Align::Center, ink);
        let ok = Button::new(language.text("workbench.ok")).lit(true);
        let answer = ui.accept_or_cancel(form.window, form.foot, ok, is_entered);
        let reply = Reply::after(answer, || self.details());
        if answer.is_some() && matches!(reply, Reply::Open) {
            ui.announce(language.text("library.bad-date"));
        }
        reply
    }
}

pub struct Renaming(TextField);

impl Renaming {
    pub fn new(name: &str) -> Renaming {
        Renaming(field(name))
    }
}

impl Dialog for Renaming {
    type Answer = String;

    fn show(&mut self, ui: &mut Ui) -> Reply<String> {
        let title = ui.language.text("library.name");
        let mut form = ui.form(title, WIDTH, 1, ui.row_height());
        let is_entered = ui.text_field(form.row(), title, &mut self.0);
        let name = self.0.text().trim().to_owned();
        let ok = Button::new(ui.language.text("workbench.ok")).lit(true).enabled(!name.is_empty());
        Reply::after(ui.accept_or_cancel(form.window, form.foot, ok, is_entered), || Some(name))
    }
}
