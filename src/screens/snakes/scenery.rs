//! The scenery of the eight arenas, from the files in assets/scenes/.

use crate::assets::Late;
use crate::screens::parts::copper::{gradient, scatter};
use crate::snakes::{ARENAS, FIELD_SIDE};
use crate::text::Language;
use crate::workbench::{Canvas, Point, Rect, Rgb, Sprite, Sprites, Theme, Ui, picture_sections};

/// From the lowest arena up.
static SCENES: [Late<Scenery>; ARENAS] = [
    Late::new("scenes/sandpit.txt", Scenery::parse),
    Late::new("scenes/compost.txt", Scenery::parse),
    Late::new("scenes/meadow.txt", Scenery::parse),
    Late::new("scenes/quarry.txt", Scenery::parse),
    Late::new("scenes/swamp.txt", Scenery::parse),
    Late::new("scenes/jungle.txt", Scenery::parse),
    Late::new("scenes/temple.txt", Scenery::parse),
    Late::new("scenes/pit.txt", Scenery::parse),
];
/// The rows of the wall at scale 1.
pub const WALL: i32 = 4;
/// Pieces of litter on a field.
const LITTER: i32 = 44;
const DRIFTERS: i32 = 3;

pub struct Scenery {
    pictures: Sprites,
    /// The names of the pictures that lie on the ground, and whether one marks its centre.
    litter: Vec<&'static str>,
    has_centre: bool,
    inks: [Option<Rgb>; 128],
    sky: Vec<u16>,
    ground: [Rgb; 2],
    /// Of shadows on the ground.
    pub shade: Rgb,
    /// Of whatever lies outside the walls.
    pub margin: Rgb,
}

pub fn arena_title(language: Language, arena: usize) -> String {
    let number = language.format("snakes.arena", &[("number", &(arena + 1))]);
    format!("{number}: {}", language.text(&format!("snakes.arena-{}", arena + 1)))
}

impl Scenery {
    pub fn of(arena: usize) -> &'static Scenery {
        SCENES[arena].get().expect("only late screens draw arenas")
    }

    fn parse(file: &'static str) -> Scenery {
        let names = || picture_sections(file).map(|(name, _)| name);
        let rows = picture_sections(file).next().map(|(_, rows)| rows).unwrap_or_default();
        let colours = |name: &str| -> Vec<u16> {
            let row = rows.iter().find_map(|row| row.strip_prefix(name)?.strip_prefix(' '));
            row.unwrap_or("").split(' ').filter_map(|it| u16::from_str_radix(it, 16).ok()).collect()
        };
        let ink = |character: usize| colours(&char::from(character as u8).to_string()).pop();
        Scenery {
            pictures: Sprites::parse(file),
            litter: names().filter(|name| name.starts_with("litter")).collect(),
            has_centre: names().any(|name| name == "centre"),
            inks: std::array::from_fn(|character| ink(character).map(Rgb)),
            sky: colours("sky"),
            ground: [0, 1].map(|index| Rgb(colours("ground")[index])),
            shade: Rgb(colours("shade")[0]),
            margin: Rgb(colours("margin")[0]),
        }
    }

    /// The sky and the view beyond the wall, which stands on the bottom of `area`.
    pub fn view(&self, ui: &mut Ui, area: Rect, scale: i32) {
        let view = self.pictures.named("view");
        let height = scale * view.height();
        let picture = Rect { y: area.bottom() - height, height, ..area };
        ui.canvas.fill(area, Rgb(self.sky[0]));
        let clip = ui.canvas.narrow_clip(area);
        gradient(ui, picture, &self.sky);
        self.repeat(ui.canvas, picture, view, scale);
        ui.canvas.set_clip(clip);
    }

    pub fn wall(&self, canvas: &mut Canvas, area: Rect, scale: i32) {
        self.repeat(canvas, area, self.pictures.named("wall"), scale);
    }

    /// As much as lies in `area` of a ground whose 25 x 25 cells take up `field`, and go on beyond it.
    pub fn ground(&self, ui: &mut Ui, area: Rect, field: Rect, scale: i32) {
        let is_plain = *ui.theme == Theme::HIGH_CONTRAST;
        let [light, dark] = if is_plain { [ui.theme.panel, ui.theme.dark] } else { self.ground };
        let (canvas, cell) = (&mut *ui.canvas, field.height / FIELD_SIDE);
        let clip = canvas.narrow_clip(area);
        canvas.fill(area, light);
        let cells = |from: i32, to: i32, size: i32| from.div_euclid(size)..=to.div_euclid(size);
        for y in cells(area.y - field.y, area.bottom() - field.y, cell) {
            for x in cells(area.x - field.x, area.right() - field.x, 2 * cell)
                .filter(|x| (x + y) & 1 == 1)
            {
                canvas.fill(field.moved(2 * cell * x, cell * y).sized(2 * cell, cell), dark);
            }
        }
        if !is_plain {
            for index in 0..LITTER {
                let (x, y) = (scatter(2 * index, 1000), scatter(2 * index + 1, 1000));
                let place = field.moved(x * field.width / 2000 * 2, y * field.height / 1000);
                self.draw(
                    canvas,
                    place.sized(0, 0),
                    self.litter[index as usize % self.litter.len()],
                    scale,
                );
            }
            if self.has_centre {
                self.draw(canvas, field, "centre", scale);
            }
        }
        canvas.set_clip(clip);
    }

    /// View, wall and ground over all of `area`, for snakes to stand in.
    pub fn landscape(&self, ui: &mut Ui, mut area: Rect, horizon: i32, scale: i32) {
        if ui.canvas.shows(area) {
            self.view(ui, area.cut_top(horizon), scale);
            self.wall(ui.canvas, area.cut_top(scale * WALL), scale);
            let side = 8 * scale * FIELD_SIDE;
            self.ground(ui, area, Rect { y: area.y, ..area.centered(2 * side, side) }, scale);
        }
    }

    /// The little things that fly through the view, where they are at this time.
    pub fn drifters(&self, canvas: &mut Canvas, area: Rect, seconds: f64) {
        let clip = canvas.narrow_clip(area);
        for index in 0..DRIFTERS {
            let across = (seconds * f64::from(9 + 4 * index)) as i32 + scatter(index, area.width);
            let swing = (seconds * 1.7 + 2.0 * f64::from(index)).sin() * 5.0;
            let y = area.bottom() - 12 - 7 * index + swing as i32;
            self.draw(canvas, Rect::new(area.x + 2 * across % area.width, y, 0, 0), "drifter", 1);
        }
        canvas.set_clip(clip);
    }

    fn draw(&self, canvas: &mut Canvas, around: Rect, name: &str, scale: i32) {
        canvas.sprite(around, self.pictures.named(name), Point::new(2 * scale, scale), |it| {
            self.ink(it)
        });
    }

    /// A picture over and over, with one of them in the middle.
    fn repeat(&self, canvas: &mut Canvas, area: Rect, sprite: &Sprite, scale: i32) {
        let (width, height) = (sprite.width(), sprite.height());
        let shift = (width - area.width / (2 * scale)) / 2;
        canvas.paint(area, |x, y| {
            self.ink(sprite.at((x / (2 * scale) + shift).rem_euclid(width), y / scale % height)?)
        });
    }

    fn ink(&self, character: u8) -> Option<Rgb> {
        *self.inks.get(usize::from(character))?
    }
}
