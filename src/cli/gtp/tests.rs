use super::*;
use crate::jobs::Brain;
use crate::mutation::mutants;

/// After these moves Black has to pass.
const BLACK_IS_BLOCKED: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
/// The shortest game there is: Black takes every disc.
const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn replies(requests: &str) -> Vec<String> {
    let mut out = Vec::new();
    serve(Session::new(Level::Giga2, 1, None, Brain::new(1)), requests.as_bytes(), &mut out)
        .unwrap();
    let out = String::from_utf8(out).unwrap();
    out.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

/// The replies to `requests` once the sides have played `moves` in turn.
fn replies_after(moves: &str, requests: &str) -> Vec<String> {
    let plays = moves.split(' ').zip(["b", "w"].into_iter().cycle());
    let plays: Vec<_> = plays.map(|(square, color)| format!("play {color} {square}\n")).collect();
    let mut all = replies(&(plays.concat() + requests));
    let rest = all.split_off(plays.len());
    assert!(all.iter().all(|reply| reply == "="), "{all:?}");
    rest
}

#[test]
fn ids_comments_case_and_blank_lines_are_understood() {
    let requests = "\u{feff}7 NAME # who?\r\n\n# nothing\n\tplay\tBLACK  F5\n8 dance\nquit\nname\n";
    assert_eq!(replies(requests), ["=7 Giga-Reversi giga2", "=", "?8 unknown command", "="]);
}

#[test]
fn every_listed_command_is_known() {
    for command in replies("list_commands")[0].trim_start_matches("= ").lines() {
        assert_eq!(replies(&format!("known_command {command}")), ["= true"]);
        assert_ne!(replies(command), ["? unknown command"]);
    }
    assert_eq!(replies("known_command dance"), ["= false"]);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let untouched = replies("showboard").remove(0);
    for (request, refusal) in [
        ("boardsize 19", "? unacceptable size"),
        ("boardsize big", "? syntax error"),
        ("set_game Go", "? unsupported game"),
        ("komi much", "? syntax error"),
        ("play black", "? syntax error"),
        ("play green f5", "? syntax error"),
        ("play black i9", "? syntax error"),
        ("play black a1", "? illegal move: it encloses no disc"),
        ("play black d4", "? illegal move: the square is taken"),
        ("play black pass", "? illegal move: there is a move to play"),
        ("play white e3", "? illegal move: it is the other side's turn"),
        ("genmove white", "? illegal move: it is the other side's turn"),
        ("time_left black nan 0", "? syntax error"),
        ("undo", "? cannot undo"),
        ("final_score", "? cannot score"),
    ] {
        assert_eq!(replies(&format!("{request}\nshowboard")), [refusal, &untouched]);
    }
}

#[test]
fn a_forced_pass_may_be_sent_asked_for_or_left_out() {
    let left_out = replies_after(BLACK_IS_BLOCKED, "play w e3\nshowboard");
    assert_eq!(left_out[0], "=");
    for (pass, reply) in [("play b pass", "="), ("play b PA", "="), ("genmove b", "= pass")] {
        let sent = replies_after(BLACK_IS_BLOCKED, &format!("{pass}\nplay w e3\nshowboard"));
        assert_eq!(sent, [reply, "=", &left_out[1]]);
    }
}

#[test]
fn undo_takes_back_a_move_with_the_pass_it_implied() {
    let replies = replies_after(BLACK_IS_BLOCKED, "showboard\ngenmove w\nundo\nshowboard");
    assert!(["= e3", "= f6"].contains(&replies[1].as_str()), "{replies:?}");
    assert_eq!(replies[0], replies[3]);
}

#[test]
fn reg_genmove_leaves_the_board_alone() {
    let replies = replies("showboard\nreg_genmove b\nshowboard");
    assert!(["= d3", "= c4", "= f5", "= e6"].contains(&replies[1].as_str()));
    assert_eq!(replies[0], replies[2]);
}

#[test]
fn a_finished_game_takes_passes_and_gives_the_empty_squares_to_the_winner() {
    let replies = replies_after(WIPEOUT, "genmove w\nplay b pass\nplay w a1\nfinal_score");
    assert_eq!(replies, ["= pass", "=", "? illegal move: the game is over", "= B+64"]);
}

#[test]
fn an_endless_line_is_refused() {
    let session = Session::new(Level::Random, 1, None, Brain::new(1));
    let endless = std::io::BufReader::new(std::io::repeat(b'x'));
    assert!(serve(session, endless, Vec::new()).is_err());
}

#[test]
fn every_damaged_request_gets_one_reply() {
    let script = "1 boardsize 8\nkomi 0.5\ntime_settings 1e308 9 1\nplay b f5\ngenmove w\n\
                  time_left b -1e308 4294967295\nreg_genmove b\nundo\ntime_settings -1 1e-9 0\n\
                  9 genmove w\nplay b pass\nshowboard\nfinal_score\nknown_command undo\n";
    let mut session = Session::new(Level::Giga1, 1, None, Brain::new(1));
    let mut refused = 0;
    for damaged in mutants(script.as_bytes()).take(3_000) {
        reply_to(&mut session, "clear_board");
        for line in String::from_utf8_lossy(&damaged).split('\n') {
            let Some(reply) = reply_to(&mut session, line) else { continue };
            assert!(
                reply.starts_with(['=', '?']) && !reply.contains("\n\n"),
                "{line:?}: {reply:?}"
            );
            refused += usize::from(reply.ends_with("syntax error"));
        }
    }
    assert!(refused > 500, "{refused}");
}
