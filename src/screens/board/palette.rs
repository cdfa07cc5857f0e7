//! The colours of board and discs. Black is the darker side in every palette.

use crate::engine::ByColor;
use crate::records::PaletteChoice;
use crate::workbench::Rgb;

#[derive(Clone, Copy)]
pub struct Shades {
    pub gleam: Rgb,
    pub light: Rgb,
    pub body: Rgb,
    pub dark: Rgb,
    /// Its half of the disc's edge, which shows below the other side too.
    pub edge: Rgb,
}

pub struct Palette {
    pub squares: [Rgb; 2],
    /// The lines between squares, and the discs' shadows.
    pub line: Rgb,
    pub discs: ByColor<Shades>,
}

/// The colours that have to suit the table on which a board lies.
#[derive(Clone, Copy)]
pub struct Inks {
    pub shadow: Rgb,
    /// The coordinates, and their outline.
    pub letters: Rgb,
    pub halo: Option<Rgb>,
}

const fn shades([gleam, light, body, dark, edge]: [u16; 5]) -> Shades {
    Shades {
        gleam: Rgb(gleam),
        light: Rgb(light),
        body: Rgb(body),
        dark: Rgb(dark),
        edge: Rgb(edge),
    }
}

const ORIGINAL: Palette = Palette {
    squares: [Rgb(0xCB9), Rgb(0xBA8)],
    line: Rgb(0x654),
    discs: ByColor {
        black: shades([0x9E9, 0x2A3, 0x072, 0x031, 0x052]),
        white: shades([0xFED, 0xFA9, 0xF54, 0x811, 0xC33]),
    },
};

const CLASSIC: Palette = Palette {
    squares: [Rgb(0x195), Rgb(0x184)],
    line: Rgb(0x042),
    discs: ByColor {
        black: shades([0xAAB, 0x556, 0x223, 0x001, 0x112]),
        white: shades([0xFFF, 0xFFF, 0xEED, 0x776, 0xBBA]),
    },
};

const HIGH_CONTRAST: Palette = Palette {
    squares: [Rgb(0x288), Rgb(0x288)],
    line: Rgb(0x000),
    discs: ByColor {
        black: shades([0xFFF, 0x444, 0x000, 0x000, 0x111]),
        white: shades([0xFFF, 0xFFF, 0xFFF, 0x666, 0xBBB]),
    },
};

impl Palette {
    pub fn of(choice: PaletteChoice) -> &'static Palette {
        match choice {
            PaletteChoice::Original | PaletteChoice::Plain => &ORIGINAL,
            PaletteChoice::Classic => &CLASSIC,
            PaletteChoice::HighContrast => &HIGH_CONTRAST,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brightness(color: Rgb) -> f32 {
        let [red, green, blue, _] = color.rgba().map(|part| (f32::from(part) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn black_is_clearly_the_darker_side_in_every_palette() {
        for palette in [ORIGINAL, CLASSIC, HIGH_CONTRAST] {
            assert!(
                2.0 * brightness(palette.discs.black.body) < brightness(palette.discs.white.body)
            );
        }
    }
}
