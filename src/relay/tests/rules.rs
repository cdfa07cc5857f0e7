use super::Wire;
use crate::engine::Color::{Black, White};
use crate::engine::{ByColor, Game, Move, Position};
use crate::records::{Clocks, Ending, Prints, TimeControl, Token};
use crate::relay::rooms::IDLE_MILLIS;
use crate::relay::{Claim, FromRelay, Refusal, Remark, Rooms, Snapshot, State, ToRelay, Wish};

const HOST: u128 = 1;
const GUEST: u128 = 2;
const STRANGER: u128 = 3;

pub fn prints() -> Prints {
    Prints { host: Token::new(HOST).print(), guest: Some(Token::new(GUEST).print()) }
}

pub fn snapshot(moves: &str, control: Option<TimeControl>) -> Snapshot {
    let mut game = Game::new(Position::OTHELLO);
    moves.split_whitespace().for_each(|square| game.place(square.parse().unwrap()).unwrap());
    let names = ByColor { black: "Zoë".to_owned(), white: String::new() };
    let (ending, clocks) = (Ending::InProgress, control.map(Clocks::new));
    Snapshot { round: 0, key: 1988, names, host: Black, game, ending, clocks }
}

pub struct Bench {
    pub rooms: Rooms<Wire>,
    pub now: u64,
}

impl Bench {
    fn new() -> Bench {
        Bench { rooms: Rooms::new(2), now: 0 }
    }

    /// The host and the guest, at the board.
    pub fn seated(game: Snapshot) -> (Bench, Wire, Wire) {
        let mut bench = Bench::new();
        let claim = Claim { prints: Prints { guest: None, ..prints() }, snapshot: game };
        let (host, guest) = (bench.enter(HOST, Some(claim)), bench.enter(GUEST, None));
        (bench, host, guest)
    }

    fn enter(&mut self, secret: u128, claim: Option<Claim>) -> Wire {
        let wire = Wire::to(claim.as_ref().map_or(prints(), |it| it.prints).room());
        self.send(&wire, ToRelay::Hello(Token::new(secret), claim));
        wire
    }

    fn come_back(&mut self, secret: u128, snapshot: Snapshot) -> Wire {
        self.enter(secret, Some(Claim { prints: prints(), snapshot }))
    }

    fn send(&mut self, wire: &Wire, message: ToRelay) {
        wire.send(&mut self.rooms, &message.to_string(), self.now);
    }

    fn play(&mut self, wire: &Wire, moves: &str) {
        self.send(wire, ToRelay::Game(snapshot(moves, None)));
    }

    fn wait(&mut self, millis: u64) {
        self.now += millis;
        self.rooms.advance(self.now);
    }
}

fn heard(wire: &Wire) -> Vec<FromRelay> {
    wire.take_unread().iter().map(|text| FromRelay::parse(text).unwrap()).collect()
}

#[track_caller]
pub fn state(wire: &Wire) -> State {
    match heard(wire).pop() {
        Some(FromRelay::State(state)) => state,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_refused(wire: &Wire, refusal: Refusal) {
    assert_eq!(heard(wire).pop(), Some(FromRelay::Refused(refusal)));
}

#[test]
fn nobody_moves_for_the_other_or_takes_a_move_back_unasked() {
    let (mut bench, host, guest) = Bench::seated(snapshot("", None));
    bench.play(&guest, "f5");
    bench.play(&host, "f5 d6");
    assert_eq!(state(&guest).snapshot, snapshot("", None));
    bench.play(&host, "f5");
    bench.play(&host, "e6");
    bench.send(&host, ToRelay::Game(Snapshot { round: 1, ..snapshot("", None) }));
    let ending = Ending::Resigned(White);
    bench.send(&host, ToRelay::Game(Snapshot { ending, ..snapshot("f5", None) }));
    bench.send(&host, ToRelay::Ask(Wish::TakeBack));
    bench.send(&host, ToRelay::Grant(Wish::TakeBack));
    assert_eq!(state(&guest).snapshot, snapshot("f5", None));
    bench.send(&guest, ToRelay::Grant(Wish::TakeBack));
    assert_eq!(state(&host).snapshot, Snapshot { round: 1, ..snapshot("", None) });
}

#[test]
fn a_third_visitor_only_watches_even_at_a_relay_that_has_forgotten_everything() {
    let (mut bench, host, _guest) = Bench::seated(snapshot("", None));
    let third = bench.enter(STRANGER, None);
    bench.play(&host, "f5");
    let seen = heard(&third);
    assert!(matches!(seen[..], [FromRelay::State(_), FromRelay::State(_)]), "{seen:?}");
    bench.play(&third, "f5 d6");
    assert_refused(&third, Refusal::Taken);
    assert_eq!(state(&host).snapshot, snapshot("f5", None));

    let mut bench = Bench::new();
    assert_refused(&bench.enter(STRANGER, None), Refusal::Unknown);
    let forged = Prints { host: Token::new(STRANGER).print(), guest: None };
    let claim = Claim { prints: forged, snapshot: snapshot("", None) };
    bench.send(&Wire::to(prints().room()), ToRelay::Hello(Token::new(STRANGER), Some(claim)));
    assert_refused(&bench.enter(STRANGER, None), Refusal::Unknown);
    assert_refused(&bench.come_back(STRANGER, snapshot("", None)), Refusal::Garbled);
    let host = bench.come_back(HOST, snapshot("f5", None));
    assert!(matches!(heard(&bench.enter(STRANGER, None))[..], [FromRelay::State(_)]));
    assert!(!state(&host).is_present.white);
}

#[test]
fn a_restarted_relay_gets_the_later_copy_whoever_comes_first() {
    let taken_back = Snapshot { round: 1, ..snapshot("f5", None) };
    let resigned = Snapshot { ending: Ending::Resigned(Black), ..snapshot("f5 d6", None) };
    for later in [snapshot("f5 d6 c3 d3", None), taken_back, resigned] {
        let copies = [(HOST, snapshot("f5 d6", None)), (GUEST, later.clone())];
        for order in [[0, 1], [1, 0]] {
            let mut bench = Bench::new();
            let wires = order.map(|it| bench.come_back(copies[it].0, copies[it].1.clone()));
            assert_eq!(wires.map(|it| state(&it).snapshot), [later.clone(), later.clone()]);
        }
    }
}

#[test]
fn moves_made_by_link_meanwhile_are_taken_but_not_in_a_game_on_the_clock() {
    for (control, moves) in [(None, 3), (Some(TimeControl::BLITZ), 0)] {
        let (mut bench, _host, guest) = Bench::seated(snapshot("", control));
        guest.close(&mut bench.rooms, 0);
        let host = bench.come_back(HOST, snapshot("f5 d6 c3", control));
        assert_eq!(state(&host).snapshot.game.moves().len(), moves);
    }
}

#[test]
fn a_resignation_drops_the_move_that_crosses_it() {
    let (mut bench, host, guest) = Bench::seated(snapshot("f5", None));
    bench.play(&guest, "f5 d6");
    let resigned = Snapshot { ending: Ending::Resigned(Black), ..snapshot("f5", None) };
    bench.send(&host, ToRelay::Game(resigned.clone()));
    assert_eq!(state(&guest).snapshot, resigned);
}

#[test]
fn the_clocks_start_when_both_are_there_and_then_stop_for_nothing() {
    let mut bench = Bench::new();
    let host = bench.come_back(HOST, snapshot("", Some(TimeControl::BLITZ)));
    bench.wait(500_000);
    let guest = bench.enter(GUEST, None);
    assert_eq!(state(&guest).clock_runs_in, Some(2500));
    bench.wait(12_500);
    // What a player says of the clocks counts for nothing.
    bench.send(&host, ToRelay::Game(snapshot("f5", Some(TimeControl::TOURNAMENT))));
    let left = |state: State| state.snapshot.clocks.unwrap().left;
    assert_eq!(left(state(&guest)), ByColor { black: 172_000, white: 180_000 });
    guest.close(&mut bench.rooms, bench.now);
    bench.wait(180_999);
    assert_eq!(state(&host).snapshot.ending, Ending::InProgress);
    bench.now += 1;
    let guest = bench.come_back(GUEST, snapshot("f5 d6", Some(TimeControl::BLITZ)));
    let end = state(&guest).snapshot;
    assert_eq!((end.ending, end.game.moves().len()), (Ending::OutOfTime(White), 1));
    assert_eq!(state(&host).snapshot, end);
}

#[test]
fn a_take_back_takes_the_increments_and_gives_no_time_back() {
    let (mut bench, host, guest) = Bench::seated(snapshot("", Some(TimeControl::BLITZ)));
    bench.wait(7500);
    bench.play(&host, "f5");
    bench.play(&guest, "f5 d6");
    bench.send(&host, ToRelay::Ask(Wish::TakeBack));
    bench.send(&guest, ToRelay::Grant(Wish::TakeBack));
    let Snapshot { game, clocks, .. } = state(&host).snapshot;
    assert_eq!(game.moves(), []);
    assert_eq!(clocks.unwrap().left, ByColor { black: 175_000, white: 180_000 });
}

#[test]
fn a_pass_is_made_at_once_and_a_rematch_changes_the_colours() {
    let (mut bench, host, guest) = Bench::seated(snapshot("d3 c3 b3 b2 f5 a3 a1", None));
    bench.send(&host, ToRelay::Ask(Wish::Rematch));
    assert_eq!(state(&host).wish, None);
    bench.play(&guest, "d3 c3 b3 b2 f5 a3 a1 c1");
    let last = state(&host).snapshot;
    assert_eq!(last.game.moves().last(), Some(&Move::Pass));
    bench.send(&host, ToRelay::Game(Snapshot { ending: Ending::Resigned(Black), ..last }));
    bench.send(&host, ToRelay::Ask(Wish::Rematch));
    bench.send(&guest, ToRelay::Ask(Wish::Rematch));
    let next = state(&host).snapshot;
    assert_eq!((next.host, &*next.names.white, next.game.moves()), (White, "Zoë", &[][..]));
    bench.send(&guest, ToRelay::Game(Snapshot { game: snapshot("f5", None).game, ..next }));
    assert_eq!(state(&host).snapshot.game.moves().len(), 1);
}

#[test]
fn a_name_is_given_once_and_remarks_and_wishes_are_spaced_out() {
    let (mut bench, host, guest) = Bench::seated(snapshot("f5", None));
    for name in ["Ben", "meet me at"] {
        let names = ByColor { black: name.to_owned(), white: name.to_owned() };
        bench.send(&guest, ToRelay::Game(Snapshot { names, ..snapshot("f5", None) }));
    }
    assert_eq!(state(&host).snapshot.names, ByColor { black: "Zoë".into(), white: "Ben".into() });
    (0..3).for_each(|_| bench.send(&guest, ToRelay::Say(Remark::Oops)));
    assert_eq!(heard(&host), [FromRelay::Said(White, Remark::Oops)]);
    bench.send(&host, ToRelay::Ask(Wish::TakeBack));
    bench.send(&guest, ToRelay::Decline);
    bench.send(&host, ToRelay::Ask(Wish::TakeBack));
    assert_eq!(state(&guest).wish, None);
    assert!(heard(&host).contains(&FromRelay::Declined));
}

#[test]
fn each_limit_has_its_refusal() {
    let (mut bench, host, guest) = Bench::seated(snapshot("", None));
    assert!((10..18).all(|secret| !bench.enter(secret, None).is_refused()));
    assert_refused(&bench.enter(18, None), Refusal::Full);
    let again = bench.come_back(HOST, snapshot("", None));
    assert_refused(&host, Refusal::Replaced);
    host.close(&mut bench.rooms, 0);
    assert!(state(&guest).is_present.black);

    let open = |bench: &mut Bench, secret| {
        let prints = Prints { host: Token::new(secret).print(), guest: None };
        bench.enter(secret, Some(Claim { prints, snapshot: snapshot("", None) }))
    };
    let second = open(&mut bench, 20);
    assert_refused(&open(&mut bench, 21), Refusal::Full);
    second.close(&mut bench.rooms, 0);
    assert!(!open(&mut bench, 21).is_refused(), "a game that both have left makes way");

    bench.wait(IDLE_MILLIS - 1);
    assert!(!again.is_refused());
    bench.wait(1);
    assert_refused(&again, Refusal::Idle);
    assert_refused(&bench.enter(GUEST, None), Refusal::Unknown);
}

#[test]
fn take_backs_in_time_trouble_gain_no_time() {
    let (mut bench, host, guest) = Bench::seated(snapshot("", Some(TimeControl::BLITZ)));
    bench.wait(182_000);
    bench.play(&host, "f5");
    bench.play(&guest, "f5 d6");
    bench.wait(3000);
    bench.send(&host, ToRelay::Ask(Wish::TakeBack));
    bench.send(&guest, ToRelay::Grant(Wish::TakeBack));
    let mut again = state(&host).snapshot;
    assert_eq!(again.clocks.unwrap().owed.black, 2000);
    again.game.play("f5".parse().unwrap()).unwrap();
    bench.send(&host, ToRelay::Game(again));
    let Snapshot { game, clocks, .. } = state(&host).snapshot;
    assert_eq!((game.moves().len(), clocks.unwrap().left.black), (1, 500));
}
