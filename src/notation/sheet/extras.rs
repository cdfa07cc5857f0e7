//! What means something in one format only, and is written again in that one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Pgn,
    Ggf,
    Sgf,
}

/// Kept as lines of text, so that it takes no more room than it did in its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// `None` while there is nothing.
    dialect: Option<Dialect>,
    /// For each tag: its key, a space and its value.
    tags: String,
    /// For each move up to the last that has details, such as GGF's `f5/-2.00/31.5`: all of that.
    moves: String,
}

impl Extras {
    pub fn from_parts(dialect: Option<Dialect>, tags: String, moves: String) -> Extras {
        Extras { dialect, tags, moves }
    }

    pub fn parts(&self) -> (Option<Dialect>, &str, &str) {
        (self.dialect, &self.tags, &self.moves)
    }

    /// Says whose they are, once all are added.
    pub fn close(&mut self, dialect: Dialect) {
        self.dialect = Some(dialect).filter(|_| !self.tags.is_empty() || !self.moves.is_empty());
    }

    pub fn add_tag(&mut self, key: &str, value: &str) {
        self.tags.extend([key, " "]);
        push_line(&mut self.tags, value);
    }

    /// Keeps a move as it was written, after so many others without details.
    pub fn add_move(&mut self, plain_moves: usize, written: &str) {
        self.moves.extend(std::iter::repeat_n('\n', plain_moves));
        push_line(&mut self.moves, written);
    }

    pub fn tags(&self, dialect: Dialect) -> impl Iterator<Item = (&str, &str)> {
        self.lines(&self.tags, dialect).filter_map(|line| line.split_once(' '))
    }

    /// One for each move from the first on, and empty for a move without details.
    pub fn moves(&self, dialect: Dialect) -> impl Iterator<Item = &str> {
        self.lines(&self.moves, dialect)
    }

    fn lines<'a>(&self, text: &'a str, dialect: Dialect) -> std::str::Lines<'a> {
        if self.dialect == Some(dialect) { text } else { "" }.lines()
    }
}

fn push_line(out: &mut String, text: &str) {
    out.extend(text.chars().map(|c| if c.is_control() { ' ' } else { c }));
    out.push('\n');
}
