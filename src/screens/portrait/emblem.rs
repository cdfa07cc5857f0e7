//! The logo, the stars and the icons.

use std::sync::LazyLock;

use super::picture::Picture;
use super::sheet::{self, Section};
use crate::workbench::{Canvas, Point};

static SECTIONS: LazyLock<Vec<Section>> =
    LazyLock::new(|| sheet::read(include_str!("../../../assets/title.txt")).collect());

/// A picture of `assets/title.txt`, on a clear ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emblem(&'static str);

impl Emblem {
    pub const LARGE_LOGO: Emblem = Emblem("logo-large");
    pub const SMALL_LOGO: Emblem = Emblem("logo-small");
    pub const LARGE_STAR: Emblem = Emblem("star-gold-large");
    pub const LARGE_EMPTY_STAR: Emblem = Emblem("star-empty-large");
    pub const SMALL_STAR: Emblem = Emblem("star-gold-small");
    pub const SMALL_EMPTY_STAR: Emblem = Emblem("star-empty-small");
    pub const TWO_PLAYERS: Emblem = Emblem("two-players");
    pub const TROPHY: Emblem = Emblem("trophy");
    pub const MORTARBOARD: Emblem = Emblem("mortarboard");
    pub const SNAKE: Emblem = Emblem("snake");
    pub const COG: Emblem = Emblem("cog");

    pub fn width(self) -> i32 {
        self.picture().width()
    }

    pub fn height(self) -> i32 {
        self.picture().height()
    }

    pub fn draw(self, canvas: &mut Canvas, top_left: Point, scale: i32) {
        self.picture().draw(canvas, top_left, scale);
    }

    fn picture(self) -> &'static Picture {
        let section = SECTIONS.iter().find(|section| section.heading == self.0);
        section.expect("a picture for each emblem").picture()
    }
}
