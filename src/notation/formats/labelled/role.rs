//! What a label says that its value is.

use crate::engine::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Moves,
    Start,
    /// The side to move at the start.
    Turn,
    Size,
    Name(Color),
    Rating(Color),
    Discs(Color),
    Event,
    /// Stands in for the event, as the name of an opening does.
    Title,
    Site,
    Date,
    Result,
    Winner,
    /// May tell the result among other things.
    Status,
    Note,
}

/// Labels in lower case, with nothing but their letters and digits.
const LABELS: [(Role, &str); 12] = [
    (
        Role::Moves,
        "moves movelist movestring movetext movehistory movesequence gamemoves transcript \
         gametranscript kifu record gamerecord pgn ggf sgf züge zuege zugfolge coups 棋譜",
    ),
    (
        Role::Start,
        "startboard startpos startposition startfen startingposition startingboard initialboard \
         initialposition initialfen startstellung",
    ),
    (Role::Turn, "startcolor startcolour color colour turn side tomove sidetomove player amzug"),
    (Role::Size, "size boardsize"),
    (Role::Event, "event eventname tournament tournamentname turnier tournoi 大会 大会名"),
    (Role::Title, "name title opening openingname titel eröffnung"),
    (Role::Site, "site place location venue ort"),
    (
        Role::Date,
        "date gamedate dateplayed datetime played playedat playedon created createdat timestamp \
         datum year jahr 日付",
    ),
    (Role::Result, "result score finalscore ergebnis résultat 結果"),
    (Role::Winner, "winner sieger gewinner"),
    (Role::Status, "status finalstatus termination"),
    (Role::Note, "note notes memo comment comments notiz kommentar bemerkung"),
];
const COLORS: [(Color, &str); 2] =
    [(Color::Black, "black schwarz noir 黒"), (Color::White, "white weiß weiss blanc 白")];
/// These add nothing to a colour.
const FILLERS: [&str; 5] = ["players", "player", "spieler", "user", "番"];

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn squeezed(label: &str) -> String {
    label.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The first colour that a text names, and that text without it.
pub fn color_in(text: &str) -> Option<(Color, String)> {
    let text = squeezed(text);
    let words =
        COLORS.iter().flat_map(|&(color, words)| words.split(' ').map(move |it| (color, it)));
    let found = words.filter_map(|(color, word)| Some((text.find(word)?, color, word)));
    let (_, color, word) = found.min_by_key(|&(at, ..)| at)?;
    Some((color, text.replacen(word, "", 1)))
}

impl Role {
    /// Reads `Date`, `tournament_name`, `blackPlayerName` or `Elo (White)`.
    pub fn of(label: &str) -> Option<Role> {
        let Some((color, rest)) = color_in(label) else {
            let label = squeezed(label);
            return LABELS.iter().find(|(_, words)| is_among(&label, words)).map(|&(role, _)| role);
        };
        match &FILLERS.iter().fold(rest, |rest, filler| rest.replace(filler, ""))[..] {
            "" | "name" | "names" | "nickname" | "fullname" => Some(Role::Name(color)),
            "elo" | "elos" | "rating" | "ratings" | "oldr" => Some(Role::Rating(color)),
            "score" | "scores" | "discs" | "disks" | "steine" => Some(Role::Discs(color)),
            _ => None,
        }
    }
}
