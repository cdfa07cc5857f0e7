//! The built-in snakes: ordinary snake files, which start as the residents of the ladder.

use std::sync::LazyLock;

use crate::snakes::Snake;

pub const ARENAS: usize = 8;
/// In each arena.
pub const RESIDENTS: usize = 3;

macro_rules! files {
    ($($name:literal)*) => {
        [$(include_str!(concat!("../../../assets/snakes/", $name, ".snake"))),*]
    };
}

/// An arena to a line, from the lowest up.
const FILES: [&str; ARENAS * RESIDENTS] = files!(
    "blank" "noodle" "dozy"
    "nibbles" "bootlace" "wiggle"
    "sniff" "pretzel" "zigzag"
    "rattle" "slink" "ribbon"
    "adder" "copper" "whip"
    "boa" "python" "krait"
    "viper" "mamba" "cobra"
    "hydra" "basilisk" "champion"
);

/// Two that are easy prey and one that hunts, so that a battle seldom ends in a tie.
const FIRST_RIVALS: [&str; RESIDENTS] = ["blank", "dozy", "rattle"];

/// The built-in snakes in the order of the ladder.
pub fn built_ins() -> &'static [Snake] {
    static SNAKES: LazyLock<Vec<Snake>> = LazyLock::new(|| {
        FILES.iter().map(|file| file.parse().expect("built-in snakes are valid")).collect()
    });
    &SNAKES
}

pub fn built_in(name: &str) -> Option<&'static Snake> {
    built_ins().iter().find(|snake| snake.is_called(name))
}

/// The line-up for a player who has chosen none.
pub fn with_first_rivals(snake: &Snake) -> Vec<Snake> {
    let rivals = FIRST_RIVALS.into_iter().filter_map(built_in).filter(|it| it.id != snake.id);
    [snake.clone()].into_iter().chain(rivals.cloned()).collect()
}

impl Snake {
    pub fn is_built_in(&self) -> bool {
        built_ins().iter().any(|known| known.id == self.id)
    }
}
