//! Moves that a text talks about, and an engine's lines, beside the game that was played.

use super::samples::*;
use crate::engine::Position;
use crate::notation::*;

#[test]
fn a_side_line_in_a_sentence_is_told_of_and_not_played() {
    // The first line is legal after the game, and the second is not.
    for line in ["c5b3c2", "c5h8a1", "c5 b3 c2 e6 c6", "C5-B3-C2", "4. c5 b3 5. c2"] {
        for sentence in [
            "I thought about LINE here, but feared e6 and then e3.",
            "Much later c5 looked natural, but after LINE I had nothing.",
            "LINE was what I had seen.",
            "Then LINE would have been strong.",
            "Better: LINE",
            "Variation LINE",
            "Here I considered this:\nLINE",
            "It took me a long time to see\nLINE at the board.",
            "Ich dachte an LINE, spielte aber anders.",
            "私はLINEを考えました",
            "Anna saw LINE",
        ] {
            let sentence = sentence.replace("LINE", line);
            for gap in ["\n\n", "\r\n", ". "] {
                let text = format!("Round 2:\n{OPENING}{gap}{sentence}");
                assert_eq!(outline(&text), [OPENING], "{text}");
                assert!(!warnings(&text).is_empty(), "{text}");
                assert_eq!(
                    outline(format!("{text}\n\ne6f4c3c4d3")),
                    [OPENING, "e6f4c3c4d3"],
                    "{text}"
                );
            }
        }
    }
    assert_eq!(outline(format!("{OPENING}\nc5b3c2, as Tom pointed out, draws.")), [OPENING]);
    assert_eq!(outline(format!("I feared c5b3c2 all along.\n{OPENING}")), [OPENING]);
    assert_eq!(outline(format!("{OPENING}\nI thought about c5b3c2\ne6c6b4.")), [OPENING]);
}

#[test]
fn a_side_line_that_would_end_the_game_does_not() {
    let whole = formats::transcript::squares(&with_passes());
    let (played, rest) = whole.split_at(whole.len() - 4);
    assert_eq!(outline(format!("{played}\nHe resigned, since {rest} would follow.")), [played]);
    assert_eq!(outline(format!("{played}\n{rest} White wins")), [&whole[..]]);
}

#[test]
fn moves_that_go_on_with_the_game_are_played_whatever_stands_near_them() {
    for text in [
        "My best game: f5d6c3\nd3c4f4 and White resigned here.",
        "Opening: f5d6c3\nEndgame: d3c4f4",
        "f5d6\nThe best reply.\n\nc3d3c4f4",
        "f5\nHere Anna played d6c3d3 at once.\nc4f4",
        "f5d6\nI could have tried c5f4 here.\nc3d3c4f4",
        "1. f5 d6\n2. c3 d3 better than c5\n3. c4 f4",
    ] {
        assert_eq!(outline(text), [OPENING], "{text}");
    }
    assert_eq!(
        outline(format!("{OPENING}\nOur second game went e6f4c3 and so on.")),
        [OPENING, "e6f4c3"]
    );
}

#[test]
fn an_engines_line_is_not_played() {
    let game = only(OPENING).game;
    let sheet = grid(numbers(&game, ["##", "()", "  "]), "|", |y, it| format!("{y} |{it}|"));
    let heading = " depth|score|       time   |  nodes (N)  |   N/s    | principal variation\n------+-----+----\n";
    let row = "21@73% +04        0:00.120       1234567   10288058 c5 B3 c2 E6 c6\n";
    for output in [
        format!(">hint 2\n\n{heading}{row}{}", row.replace("c5", "h8")),
        format!("{heading} book   -02                       c5 B3\n"),
        row.to_owned(),
        "|  Level|  Depth|  Move|  Score|\n|     21| 21@74%|    c5|     +0|\n".to_owned(),
        "PV: c5 b3 c2 e6 c6".to_owned(),
    ] {
        assert_eq!(outline(format!("{sheet}\n{output}")), [OPENING], "{output}");
        assert_eq!(outline(format!("{OPENING}\n{output}")), [OPENING], "{output}");
    }
    let start = grid(discs(Position::OTHELLO, ["*", "O", "-"]), " ", |y, it| format!("{y} {it}"));
    let text = format!("{start}\n{heading}  9  +00  0:00.001  99  99 f5 D6 c3 D3");
    assert_eq!(only(&text), Scoresheet::new(game.truncated(0)));
}
