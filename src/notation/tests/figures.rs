//! Diagrams and score sheets.

use super::samples::*;
use crate::engine::{Color, Game, Position};
use crate::notation::*;

const LETTERS: &str = "  A B C D E F G H\n";
const WIDE_LETTERS: &str = "   A  B  C  D  E  F  G  H\n";

/// White is to move.
fn middle_game() -> Game {
    game_of(Position::OTHELLO, [2; 23])
}

fn diagram(position: Position) -> String {
    LETTERS.to_owned()
        + &grid(discs(position, ["X", "O", "-"]), " ", |y, it| format!("{y} {it} {y}"))
}

fn sheet(game: &Game) -> String {
    let rows = grid(numbers(game, ["##", "()", "  "]), "|", |y, it| format!("{y} |{it}| {y}"));
    [WIDE_LETTERS, &rows, WIDE_LETTERS].concat()
}

#[track_caller]
fn assert_is(text: &str, game: &Game) {
    assert_eq!(warnings(text), [], "\n{text}");
    assert_eq!(only(text).game, *game, "\n{text}");
}

#[test]
fn a_diagram_reads_the_same_however_it_is_drawn() {
    let position = middle_game().position();
    let draw = |signs, gap, row: fn(u8, String) -> String| grid(discs(position, signs), gap, row);
    let labelled = |y, cells| format!("{y} {cells}");
    let upside_down: Vec<_> = diagram(position).lines().rev().map(|it| format!("{it}\n")).collect();
    for board in [
        diagram(position) + LETTERS,
        diagram(position).to_lowercase().replace('\n', "\r\n\r\n"),
        diagram(position).lines().map(|line| format!("> {line}\n")).collect(),
        upside_down.concat(),
        draw(["*", "O", "."], " ", labelled),
        draw(["B", "W", "_"], "", labelled),
        draw(["X", "0", "."], " ", labelled),
        draw(["X", "O", "*"], " ", labelled),
        draw(["●", "○", "・"], "", |y, it| {
            format!("{}{it}", char::from_u32('０' as u32 + u32::from(y)).unwrap())
        }),
        draw(["⚫", "⚪", "🟩"], "", |_, it| it),
        draw(["X", "O", " "], " | ", |y, it| format!("{y} | {it} |\n  +---+---+---+")),
        draw(["X", "O", " "], "│", |_, it| format!("│{it}│\n├─┼─┼─┤")),
        draw(["X", "O", "-"], " ", |y, it| format!("{y} | {it} | {y}")),
        ";a;b;c;d;e;f;g;h\n".to_owned() + &draw(["X", "O", ""], ";", |y, it| format!("{y};{it}")),
        LETTERS.to_owned()
            + &draw(["X", "O", " "], " ", |y, it| format!("{y} {it}").trim().to_owned()),
    ] {
        assert_is(&format!("{board}White to move"), &Game::new(position));
    }
}

#[test]
fn whose_turn_it_is_may_be_said_in_many_ways_and_is_otherwise_assumed_aloud() {
    let position = middle_game().position();
    let (board, blacks) = (diagram(position), Game::new(position.with_to_move(Color::Black)));
    for caption in [
        "Black to move",
        "X to play and win",
        "It is Black's turn (White has 12 discs)",
        "To move: *",
        "Last move: White. Next: Black",
        "Schwarz am Zug",
        "黒番",
    ] {
        assert_is(&format!("{board}{LETTERS}\n{caption}\n"), &blacks);
        assert_is(&format!("{caption}\n\n{board}"), &blacks);
    }
    assert_is(&format!("{board}X\n"), &blacks);
    assert_is(&board.replacen(" 2\n", " 2 * to move\n", 1), &blacks);
    assert_eq!(only(&board).game, Game::new(position));
    assert_eq!(
        warnings(format!("\n{board}")),
        [Warning::AssumedTurn { line: 2, side: Color::White }]
    );
}

#[test]
fn each_diagram_of_a_series_gets_its_own_caption() {
    let board = diagram(middle_game().position());
    for text in [
        format!("Black to move\n{board}White to move\n{board}Black to move\n{board}"),
        format!("{board}Black to move\n{board}White to move\n{board}Black to move\n"),
    ] {
        let sides: String = quietly(&text).iter().map(|it| &it[65..]).collect();
        assert_eq!(sides, "xox");
    }
}

#[test]
fn a_score_sheet_reads_the_same_however_it_is_drawn() {
    for game in [with_passes(), middle_game(), game_of(Position::GIGA, [1; 40])] {
        let draw =
            |signs, gap, row: fn(u8, String) -> String| grid(numbers(&game, signs), gap, row);
        for text in [
            sheet(&game),
            format!("Anna - Bert, round 2\n\n{}\n33 - 31\n", sheet(&game).replace('\n', "\r\n")),
            draw([" X", " O", " ."], " ", |_, it| it),
            draw(["●", "○", ""], "\t", |y, it| format!("{y}\t{it}").trim().to_owned()),
            draw(["B", "W", ""], ",", |_, it| it),
            draw(["##", "()", "  "], "|", |_, it| format!("|{it}|\n+--+--+--+")),
            WIDE_LETTERS.to_owned()
                + &draw([" X", " O", "  "], " ", |y, it| format!("{y} {it} {y}")),
        ] {
            assert_is(&text, &game);
        }
    }
    let whole = with_passes();
    for centre in ["", "0", "-", "X"] {
        assert_is(&grid(numbers(&whole, [centre; 3]), " ", |_, it| it), &whole);
    }
}

#[test]
fn edax_prints_the_position_beside_the_sheet_and_that_is_one_game() {
    for game in [middle_game(), game_of(Position::GIGA.with_to_move(Color::White), [0; 3])] {
        let left =
            grid(discs(game.position(), ["*", "O", "-"]), " ", |y, it| format!("{y} {it} {y}"));
        let right =
            grid(numbers(&game, ["##", "()", "  "]), "|", |y, it| format!("{y} |{it}| {y}"));
        let rows = left.lines().zip(right.lines());
        let rows: String = rows.map(|(a, b)| format!("{a}   12 discs   8 moves   {b}\n")).collect();
        let letters =
            |side| format!("  A B C D E F G H            {side}            {WIDE_LETTERS}");
        assert_is(&[letters("BLACK"), rows, letters("WHITE")].concat(), &game);
    }
}

#[test]
fn a_figure_that_illustrates_the_moves_beside_it_is_no_game_of_its_own() {
    let game = with_passes();
    let moves = formats::transcript::squares(&game);
    let (early, late) = moves.split_at(40);
    let (end, middle) = (diagram(game.position()), diagram(only(early).game.position()));
    for text in [
        format!("{moves}\n{}", sheet(&game)),
        format!("{}{moves}", sheet(&game)),
        format!("{end}\n{moves}\n\n{}", sheet(&game)),
        format!("{early}\n{middle}{late}"),
    ] {
        assert_is(&text, &game);
    }
    assert_eq!(quietly(&format!("{OPENING}\n{}", sheet(&game))), [OPENING, &moves]);
    let sequel = format!("{}Black to move\nd6 c5", diagram(Position::GIGA));
    assert_eq!(quietly(&sequel), [format!("{GIGA} d6c5")]);
}

#[test]
fn a_slip_in_a_figure_is_an_error_and_another_table_is_nothing() {
    let whole = sheet(&with_passes());
    let lacks =
        |number| [format!("game 1: its score sheet does not have move {number} exactly once")];
    assert_eq!(outline(whole.replace("|17|", "|  |")), lacks(17));
    assert_eq!(outline(whole.replace("|60|", "|59|")), lacks(59));
    let board = diagram(Position::GIGA);
    for row in ["2 - - - - - - - 2", "2 - - - - - - - - - 2", "2 - - ? - - - - - 2"] {
        let games = read(board.replace("2 - - - - - - - - 2", row));
        assert!(matches!(games[..], [Err(ReadError::Game { number: 1, .. })]), "{row}: {games:?}");
    }
    let standings = grid(|it| it.index().to_string(), " ", |y, it| format!("{y} {it}"));
    assert_eq!(quietly(&format!("{standings}{OPENING}")), [OPENING]);
}
