//! The colours of everything that is not a game's own art.

use crate::workbench::Rgb;

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Rgb,
    /// Text, frames and title bars.
    pub text: Rgb,
    /// Text of lesser importance.
    pub faint: Rgb,
    /// Disabled gadgets.
    pub ghost: Rgb,
    /// Shadows, and text on the accent.
    pub dark: Rgb,
    pub shadow: Rgb,
    pub accent: Rgb,
    /// Sunken areas such as lists.
    pub panel: Rgb,
    /// A gadget under the mouse.
    pub hover: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
}

impl Theme {
    pub const WORKBENCH: Theme = Theme {
        background: Rgb(0x05A),
        text: Rgb(0xFFF),
        faint: Rgb(0xACE),
        ghost: Rgb(0x59C),
        dark: Rgb(0x002),
        shadow: Rgb(0x002),
        accent: Rgb(0xF80),
        panel: Rgb(0x037),
        hover: Rgb(0x17C),
        good: Rgb(0x4D5),
        bad: Rgb(0xF76),
    };

    pub const HIGH_CONTRAST: Theme = Theme {
        background: Rgb(0x000),
        text: Rgb(0xFFF),
        faint: Rgb(0xDDD),
        ghost: Rgb(0x888),
        dark: Rgb(0x000),
        shadow: Rgb(0x444),
        accent: Rgb(0xFE0),
        panel: Rgb(0x222),
        hover: Rgb(0x444),
        good: Rgb(0x5F7),
        bad: Rgb(0xF99),
    };
}
