//! Every public item, used as another program would use it. A change that fails here breaks such
//! programs.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::iter::FusedIterator;

use giga_reversi::engine::{
    ByColor, Color, Engine, Game, IllegalMove, Level, Move, ParseLevelError, ParseSquareError,
    Position, Score, Solution, Square, SquareSet, perft,
};
use giga_reversi::notation::{
    Date, Fault, Format, MAX_INPUT_BYTES, Note, ReadError, Reader, Scoresheet, Verdict,
};

/// The traits that callers may rely on, checked by the compiler.
const _: () = {
    const fn value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
    const fn copied<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    const fn ordered<T: Copy + Debug + Ord + Hash + Send + Sync>() {}
    const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    const fn shared<T: Debug + Send + Sync>() {}
    const fn squares<T: FusedIterator<Item = Square>>() {}

    ordered::<(Color, Square, Level, Score, Date)>();
    copied::<(ByColor<u8>, Move, IllegalMove, Position, SquareSet, Solution, Format, Verdict)>();
    value::<(Game, Note)>();
    shared::<(Engine, Reader, Scoresheet)>();
    squares::<SquareSet>();
    error::<IllegalMove>();
    error::<ParseSquareError>();
    error::<ParseLevelError>();
    error::<ReadError>();
    error::<Fault>();
};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn place(name: &str) -> Move {
    Move::Place(square(name))
}

fn set(names: &str) -> SquareSet {
    names.split(' ').map(square).collect()
}

/// White cannot move, and Black ends the game with c1.
fn blocked() -> Position {
    Position::from_discs(set("a1"), set("b1"), Color::White).unwrap()
}

fn first_game(bytes: &[u8]) -> Result<Scoresheet, ReadError> {
    Reader::new(bytes)?.games().next().unwrap()
}

#[test]
fn colours() {
    assert_eq!(Color::ALL, [Color::Black, !Color::Black]);
    assert_eq!(format!("{} {:>6}", Color::Black, Color::White), "Black  White");
    let mut wins = ByColor::from_fn(|color| u8::from(color == Color::White));
    wins[Color::Black] += 2;
    assert_eq!((wins, wins[Color::White]), (ByColor { black: 2, white: 1 }, 1));
    assert_eq!(ByColor::default(), ByColor { black: 0, white: 0 });
}

#[test]
fn squares() {
    let f5 = square("F5");
    assert_eq!((f5.column(), f5.row(), f5.index()), (5, 4, 37));
    assert_eq!([Square::at(5, 4), Square::from_index(f5.index())], [Some(f5); 2]);
    assert_eq!([Square::at(8, 0), Square::from_index(64), f5.offset(3, 0)], [None; 3]);
    assert_eq!(f5.offset(-5, 3), Some(square("a8")));
    assert_eq!(format!("{f5:<3}{f5:?}"), "f5 f5");
    assert_eq!((Square::all().len(), Square::all().next_back()), (64, Some(square("h8"))));
    assert!(Square::all().all(|each| square(&each.to_string()) == each));
    let error: ParseSquareError = "i9".parse::<Square>().unwrap_err();
    assert_eq!(error.to_string(), "\"i9\" is not a square from a1 to h8");
}

#[test]
fn sets_of_squares() {
    assert_eq!(SquareSet::CORNERS, set("a1 h1 a8 h8"));
    assert_eq!((SquareSet::EDGES & !SquareSet::CORNERS).len(), 24);
    assert!(SquareSet::EMPTY.is_empty() && SquareSet::default() == SquareSet::EMPTY);
    let both = SquareSet::from(square("b1")) | SquareSet::from_bits(1);
    assert_eq!((both.bits(), both.contains(square("b1"))), (0b11, true));
    assert_eq!(both.collect::<Vec<_>>(), [square("a1"), square("b1")]);
}

#[test]
fn moves() {
    assert_eq!(["F5".parse(), "Pass".parse()], [Ok(Move::from(square("f5"))), Ok(Move::Pass)]);
    assert_eq!([place("f5").square(), Move::Pass.square()], [Some(square("f5")), None]);
    assert_eq!(format!("{:<5}{:<5}", place("f5"), Move::Pass), "f5   pass ");
}

#[test]
fn positions() {
    let start = Position::OTHELLO;
    assert_eq!((start.to_move(), start.leader()), (Color::Black, None));
    assert_eq!((start.discs(Color::Black), start.empties().len()), (set("e4 d5"), 60));
    assert_eq!(Position::GIGA.discs(Color::Black), set("d4 e4"));
    assert_eq!((start.legal_moves(), start.flips(square("f5"))), (set("d3 c4 f5 e6"), set("e5")));
    assert_eq!(start.with_handicap(Color::White, 2).discs(Color::White), set("a1 d4 e5 h8"));
    assert_eq!(start.with_to_move(Color::White).legal_moves(), set("e3 f4 c5 d6"));
    assert_eq!(Position::from_discs(set("a1"), set("a1"), Color::Black), None);
    assert_eq!(perft(start, 4), 244);

    assert!(blocked().must_pass() && !blocked().is_over());
    let end = blocked().play(Move::Pass).unwrap().play(place("c1")).unwrap();
    assert_eq!((end.is_over(), end.leader()), (true, Some(Color::Black)));
    assert_eq!((end.count(Color::Black), end.disc_at(square("b1"))), (3, Some(Color::Black)));
    assert_eq!(end.final_score(), ByColor { black: 64, white: 0 });

    assert_eq!(start.play(place("d4")), Err(IllegalMove::Occupied));
    assert_eq!(start.play(place("a1")), Err(IllegalMove::EnclosesNothing));
    assert_eq!(start.play(Move::Pass), Err(IllegalMove::NeedlessPass));
    assert_eq!(end.play(Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn games() {
    let mut game = Game::new(blocked());
    assert_eq!(game.place(square("h8")), Err(IllegalMove::EnclosesNothing));
    assert_eq!(game.place(square("c1")), Ok(()));
    assert_eq!((game.start(), game.moves()), (blocked(), &[Move::Pass, place("c1")][..]));
    let passed = blocked().with_to_move(Color::Black);
    assert_eq!(game.positions().collect::<Vec<_>>(), [blocked(), passed, game.position()]);
    assert_eq!([game.position_after(1), game.position_after(9)], [passed, game.position()]);

    let whole = game.clone();
    assert_eq!((game.undo(), &game), (Some(place("c1")), &whole.truncated(1)));
    assert_eq!((game.play(place("c1")), game), (Ok(()), whole));
}

#[test]
fn levels() {
    use Level::*;
    let known =
        [Random, Greedy, Giga1, Giga2, Giga3, Giga4, Giga5, Giga6, Giga7, Giga8, Giga9, Max];
    assert!(known.is_sorted() && Level::all().filter(|level| known.contains(level)).eq(known));
    assert!(Level::all().is_sorted() && Giga2 < Giga2Half && Giga5Half < Giga6);
    assert_eq!((Giga3Half.id(), "Giga4.5".parse()), ("giga3.5", Ok(Giga4Half)));
    assert!(Level::all().is_sorted_by_key(Level::rating) && Random.rating() == 0);
    assert_eq!((Level::all().len(), Level::all().next_back()), (16, Some(Max)));
    assert_eq!((Giga2.id(), Max.to_string(), "GIGA2".parse()), ("giga2", "max".into(), Ok(Giga2)));
    let error: ParseLevelError = "giga0".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), "there is no level \"giga0\"");
}

#[test]
fn scores() {
    let lead = Score::from_discs(6);
    assert_eq!((lead.discs(), (-lead).whole_discs()), (6.0, -6));
    assert_eq!([lead - lead, Score::default()], [Score::DRAW; 2]);
    assert_eq!(format!("{lead:>3} {}", -lead), " +6 -6");
}

#[test]
fn the_engine() {
    let passed = blocked().with_to_move(Color::Black);
    for mut engine in [Engine::new(), Engine::default(), Engine::with_threads(2)] {
        assert_eq!(engine.choose_move(blocked(), Level::Max, 0), Some(Move::Pass));
        assert_eq!(engine.choose_move(passed, Level::Giga5, 0), Some(place("c1")));
        assert_eq!(engine.think_until(passed, || true), Some(place("c1")));
        let Solution { best, score, nodes, .. } = engine.solve(blocked());
        assert_eq!((best, score, nodes > 0), (Some(Move::Pass), Score::from_discs(-64), true));

        let end = passed.play(place("c1")).unwrap();
        assert_eq!(engine.choose_move(end, Level::Random, 0), None);
        assert_eq!((engine.think_until(end, || false), engine.solve(end).best), (None, None));
    }
}

#[test]
fn a_scoresheet_is_written_in_each_format_and_read_back() {
    let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
    sheet.game.play(place("f5")).unwrap();
    sheet.names = ByColor { black: "Zoë".into(), white: "A&B".into() };
    sheet.ratings.black = "1988".into();
    (sheet.event, sheet.site) = ("Cup".into(), "Kiel".into());
    sheet.date = Some(Date { year: 1988, month: Some(3), day: None });
    sheet.recorded = Some(Verdict::Win(Color::Black));
    sheet.notes.push(Note::new(1, "Bold"));
    assert_eq!((sheet.notes[0].after, sheet.notes[0].text.as_str()), (1, "Bold"));
    assert_eq!(sheet.verdict(), sheet.recorded);

    assert_eq!(Format::Transcript.write(&sheet), "f5\n");
    assert_eq!(Format::Link.write(&sheet), "moves=f5&black=Zo%C3%AB&white=A%26B&result=1-0");
    assert_eq!(
        Format::Pgn.write(&sheet),
        "[Event \"Cup\"]\n[Site \"Kiel\"]\n[Date \"1988.03.??\"]\n[Black \"Zoë\"]\n[White \"A&B\"]\n\
         [Result \"1-0\"]\n[BlackElo \"1988\"]\n\n1. f5 {Bold} 1-0\n\n"
    );
    for format in [Format::Pgn, Format::Ggf] {
        assert_eq!(first_game(format.write(&sheet).as_bytes()).as_ref(), Ok(&sheet));
    }
}

#[test]
fn dates() {
    let leap_day = Date::from_unix(951_825_600);
    assert_eq!(leap_day, Date { year: 2000, month: Some(2), day: Some(29) });
    assert_eq!(format!("{leap_day} {:<5}", Date { month: None, ..leap_day }), "2000-02-29 2000 ");
}

#[test]
fn wthor_and_its_name_files() {
    let mut file = vec![20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xC4, 0x07, 8, 0, 24, 0];
    file.extend([0, 0, 0, 0, 0, 0, 40, 32, 56]);
    file.resize(16 + 68, 0);
    let players = [&[0; 16][..], b"Anna"].concat();

    let mut reader = Reader::new(&file).unwrap();
    assert!(reader.needs_name_files() && !Reader::new(b"f5").unwrap().needs_name_files());
    assert!(Reader::is_name_file("WTH.JOU") && !Reader::is_name_file("WTH_1988.wtb"));
    reader.add_name_file("WTH.JOU", &players);
    let sheet = reader.clone().games().next().unwrap().unwrap();
    assert_eq!((sheet.verdict(), &sheet.names.black[..]), (Some(Verdict::Margin(16)), "Anna"));
}

#[test]
fn errors_in_reading() {
    assert_eq!(first_game(&vec![0; MAX_INPUT_BYTES + 1]), Err(ReadError::TooLarge));
    assert_eq!(first_game(b"\xFF"), Err(ReadError::NotText));
    assert_eq!(first_game(b"Hello"), Err(ReadError::NoGame));

    let fault = |text: &str| match first_game(text.as_bytes()) {
        Err(ReadError::Game { number: 1, fault, .. }) => fault,
        other => panic!("{text:?} gave {other:?}"),
    };
    assert!(matches!(
        fault("f5f5"),
        Fault::IllegalMove { number: 2, played, reason: IllegalMove::Occupied, .. }
            if played == place("f5")
    ));
    assert!(matches!(
        fault("(;W[f5];)"),
        Fault::OutOfTurn { number: 1, played, .. } if played == place("f5")
    ));
    assert!(matches!(fault("f5 z9"), Fault::NotAMove { number: 2, text, .. } if text == "z9"));
    assert_eq!(fault("(;BO[8 *];)"), Fault::BadBoard);
    assert_eq!(fault("[Event \"?\"]\n[Black Bo]"), Fault::BadTag("[Black Bo]".into()));
    assert_eq!(fault("moves=f5&black=%FF"), Fault::BadName);
    assert_eq!(fault("(;TY[4];)"), Fault::Unsupported("4x4".into()));
    assert_eq!(fault("(;B[f5]"), Fault::CutOff);
}
