use super::Wire;
use super::rules::{Bench, prints, snapshot, state};
use crate::engine::{ByColor, Color};
use crate::mutation::mutants;
use crate::records::{TimeControl, Token};
use crate::relay::{Claim, FromRelay, LiveLink, Snapshot, State, ToRelay, Wish, site_address};

fn texts(sample: &str, count: usize) -> impl Iterator<Item = String> {
    mutants(sample.as_bytes()).take(count).map(|it| String::from_utf8_lossy(&it).into_owned())
}

fn hello(secret: u128, snapshot: Snapshot) -> String {
    ToRelay::Hello(Token::new(secret), Some(Claim { prints: prints(), snapshot })).to_string()
}

#[test]
fn messages_keep_their_form() {
    let game = snapshot("f5", Some(TimeControl::BLITZ));
    let link = game.as_turn_of(Color::Black).to_link();
    assert_eq!(
        ToRelay::Game(game).to_string(),
        format!("game 0 {link} open 3 2 180000 180000 0 0")
    );
    assert_eq!(Token::new(0).print().to_string(), "84e0c0eafaa95a34c293f278ac52e45c");
}

#[test]
fn a_mutated_message_is_refused_or_reads_back_the_same() {
    let game = snapshot("f5 d6 c3", Some(TimeControl::BLITZ));
    let (is_present, wish) = (ByColor::default(), Some((Color::White, Wish::TakeBack)));
    let state = State { is_present, wish, clock_runs_in: Some(1000), snapshot: game.clone() };
    let samples = [
        hello(1, game),
        FromRelay::State(state).to_string(),
        FromRelay::Seats(prints()).to_string(),
        "say good-move".to_owned(),
        "said black oops".to_owned(),
    ];
    let mut readable = 0;
    for text in samples.iter().flat_map(|sample| texts(sample, 4000)) {
        if let Some(message) = ToRelay::parse(&text) {
            assert_eq!(ToRelay::parse(&message.to_string()), Some(message));
            readable += 1;
        }
        if let Some(message) = FromRelay::parse(&text) {
            assert_eq!(FromRelay::parse(&message.to_string()), Some(message));
            readable += 1;
        }
    }
    assert!(readable > 500, "{readable}");
}

#[test]
fn no_mutated_message_of_the_guest_moves_for_the_host_or_touches_the_clocks() {
    let (before, after) = ("f5", "f5 d6");
    let [before, after] = [before, after].map(|it| snapshot(it, Some(TimeControl::TOURNAMENT)));
    let samples = [hello(2, after.clone()), ToRelay::Game(after.clone()).to_string()];
    let mut moved = 0;
    for (index, text) in samples.iter().flat_map(|sample| texts(sample, 2000)).enumerate() {
        let (mut bench, host, guest) = Bench::seated(before.clone());
        let wire = if index < 2000 { Wire::to(prints().room()) } else { guest };
        wire.send(&mut bench.rooms, &text, 0);
        let now = state(&host).snapshot;
        assert!(now == before || now == after, "{text}");
        moved += usize::from(now == after);
    }
    assert!(moved > 100, "{moved}");
}

#[test]
fn a_link_is_found_in_a_message_and_a_mutated_one_leads_to_a_plain_address_or_nowhere() {
    let link = LiveLink { site: "https://example.org/reversi/".to_owned(), room: prints().room() };
    let (text, room) = (link.to_string(), link.room);
    let (head, tail) = text.split_at(text.len() - 9);
    for message in [format!("Come (#1): <{text}>."), format!("{head}\r\n> {tail} and bye")] {
        assert_eq!(LiveLink::find(&message), Some(Some(link.clone())));
    }
    assert_eq!(link.socket_address(), format!("wss://example.org/reversi/live/{room}"));
    assert_eq!(LiveLink::find(&link.code()), Some(Some(LiveLink { site: String::new(), room })));
    assert_eq!((LiveLink::find(head), LiveLink::find("#play=1 alive=")), (Some(None), None));
    for found in texts(&text, 10_000).filter_map(|text| LiveLink::find(&text).flatten()) {
        assert_eq!(LiveLink::find(&found.to_string()), Some(Some(found.clone())));
        assert!(!found.socket_address().contains(['#', '?', '@', ' ', '"', '\\']), "{found}");
    }
}

#[test]
fn an_address_may_be_typed_as_people_do() {
    let cases = [
        (" example.org ", Some("https://example.org/")),
        ("192.168.1.5:1988", Some("http://192.168.1.5:1988/")),
        ("HTTP://example.org/a/index.html?lang=de#play=1", Some("http://example.org/a/")),
        ("file:///etc/passwd", None),
        ("https://me@example.org/", None),
        ("my site", None),
        ("", None),
    ];
    for (typed, address) in cases {
        assert_eq!(site_address(typed).as_deref(), address, "{typed}");
    }
}
