use super::super::file::error::{Fault, FileError};
use super::*;
use crate::mutation::mutants;
use crate::text::Language;

const KAA: &str = "\
format: 1
snake: Kaa
colour: orange

card 1 frame blue
 .   .   .   .   .   .   .
 .   .   Tb  .  !Wr  .   .
 .   .   .   T   .   .   .
 .   .   .   ^   .   .   .
 .   .   .   Ok  .   .   .
 .   .   .   .   .   .   .
 .   .   .   .   .   .   Hg
";

fn kaa() -> Snake {
    let marks = [(-1, -2, "Tb"), (1, -2, "!Wr"), (0, -1, "T"), (0, 1, "Ok"), (3, 3, "Hg")];
    Snake { skin: Skin::Orange, ..snake("Kaa", &[card("blue", &marks)]) }
}

#[test]
fn a_file_reads_and_writes_as_documented() {
    let read: Snake = KAA.parse().unwrap();
    let crossed_wall = Mark { element: Element::Wall, is_crossed: true, group: Group::Red };
    assert_eq!(read.deck.cards()[0].mark(Spot::new(4, 1)), Some(crossed_wall));
    assert_eq!(read, kaa());
    assert!(read.to_string().ends_with(KAA) && is_snake_file(KAA));
    assert!(!is_snake_file("[Event \"snake card\"]\n1. f5 d6"));
    assert_eq!(snake("../Ä b", &[bite()]).file_name(), "___ä_b.snake");
}

#[test]
fn a_file_as_people_type_it_gives_the_same_snake() {
    let variants = [
        format!("\u{feff}{}", KAA.replace('\n', "\r\n")),
        format!("Snake Battle, my best one\nBy: Anna\n\n{KAA}\n\n# the end"),
        KAA.replace('\n', " \n\n"),
        KAA.replace('\n', "\r"),
        KAA.replace("   ", "\t"),
        KAA.replace("   ", ", "),
        KAA.replace("  ", ";") + ";;;;;;\n",
        KAA.to_uppercase().replace("KAA", "Kaa"),
        KAA.to_lowercase().replace("kaa", "Kaa"),
        KAA.replace("format: 1\nsnake:", "Name =").replace("colour: ", "color:"),
        KAA.replace("card 1 frame blue", "Card: Blue"),
    ];
    for variant in variants {
        assert_eq!(Snake::from_file(variant.as_bytes()), Ok(kaa()), "{variant}");
        assert!(is_snake_file(&variant), "{variant}");
    }
    let utf_16: Vec<_> =
        format!("\u{feff}{KAA}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Snake::from_file(&utf_16), Ok(kaa()));
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let ten_cards = KAA.to_owned() + &KAA[KAA.find("card").unwrap()..].replace('1', "").repeat(9);
    let cases = [
        (KAA.replace("t: 1", "t: 2"), 1, Fault::NewerFormat),
        (KAA.replace("Kaa", "Thirteen long"), 2, Fault::BadName),
        (KAA.replace("orange", "mauve"), 3, Fault::BadColour("mauve".into())),
        (KAA.replace("colour", "name"), 3, Fault::Repeated("name".into())),
        (KAA.replace("colour", "lock"), 3, Fault::BadLock),
        (KAA.replace("colour", "size"), 3, Fault::UnknownLine("size: orange".into())),
        (KAA.replace("snake: Kaa", ""), 5, Fault::NoName),
        (KAA.replace("card 1", "card 2"), 5, Fault::CardNumber { expected: 1 }),
        (KAA.replace("blue", "pink"), 5, Fault::BadFrame("pink".into())),
        (KAA.replace(" .   .   .   .   .   .   Hg\n", ""), 5, Fault::RowCount(6)),
        (KAA.replace("!Wr", "X"), 7, Fault::BadCell("X".into())),
        (KAA.replace("Tb", "Tbb"), 7, Fault::BadCell("Tbb".into())),
        (KAA.replace(" T ", " "), 8, Fault::CellCount(6)),
        (KAA.replace(" T ", " ^ "), 8, Fault::HeadOffCentre),
        (KAA.replace('^', "."), 9, Fault::HeadOffCentre),
        (ten_cards, 77, Fault::TooManyCards),
        ("snake: Kaa".into(), 1, Fault::NoCards),
        (String::new(), 1, Fault::NoName),
        ("#".repeat(MAX_FILE_BYTES + 1), 1, Fault::TooLarge),
    ];
    for (text, line, fault) in cases {
        let error = Snake::from_file(text.as_bytes()).unwrap_err();
        assert_eq!(error, FileError { line, fault });
        assert!(error.describe(Language::German).starts_with(&format!("Zeile {line}: ")));
    }
    let error = Snake::from_file(b"format: 1\nsnake: K\xe4a").unwrap_err();
    assert_eq!(error.to_string(), "line 2: this is not UTF-8 text");
}

/// Links live on in people's messages.
#[test]
fn a_link_keeps_its_format() {
    let link = "snake=AQIDAAFLYWEDAAAAAAAAAAAANgAaAAAAAAAGAAAAAAAAAAAAAAAAIwAAAAAAAAAAAAAAAAAAAABH";
    assert_eq!(kaa().to_link(), link);
    let message = format!("Beat this (https://example.org/play/#{link}).");
    assert_eq!(Snake::from_link(&message), Some(Ok(kaa())));
    assert_eq!(Snake::from_link("snakes"), None);
    assert_eq!(Snake::from_link("snake=AgAA"), Some(Err(LinkError::Newer)));
    for end in "snake=".len()..link.len() {
        assert_eq!(Snake::from_link(&link[..end]), Some(Err(LinkError::Damaged)));
    }
}

#[test]
fn a_lock_travels_with_its_snake_and_the_password_does_not() {
    let locked = Snake { lock: Some(Lock::new("sesame", &mut lots(1))), ..kaa() };
    assert!(!locked.to_string().contains("sesame"));
    assert_eq!(locked.to_string().parse(), Ok(locked.clone()));
    assert_eq!(Snake::from_link(&locked.to_link()), Some(Ok(locked)));
}

#[test]
fn mutated_files_links_and_saved_snakes_are_refused_or_read_as_a_snake_that_can_fight() {
    let locked = Snake { lock: Some(Lock::new("sesame", &mut lots(1))), ..kaa() };
    let renamed = Snake { name: "Käa 為".into(), ..champion_as("Kaa") };
    let mut read = 0;
    for snake in [locked, renamed] {
        let link = format!("https://example.org/#{}", snake.to_link());
        for sample in [snake.to_string(), link, snake.to_saved()] {
            for bytes in mutants(sample.as_bytes()).take(5000) {
                let text = String::from_utf8_lossy(&bytes);
                let from_file = Snake::from_file(&bytes).inspect_err(|error| {
                    assert!(error.line >= 1 && error.to_string().len() < 200, "{error}");
                });
                let from_link = Snake::from_link(&text).and_then(Result::ok);
                for snake in [from_file.ok(), from_link, Snake::from_saved(&text)].iter().flatten()
                {
                    assert_eq!(Snake::from_saved(&snake.to_saved()).as_ref(), Some(snake));
                    assert_eq!(snake.to_string().parse(), Ok(snake.copy_called(&snake.name)));
                    Battle::new(&[snake, blank()], 0).step();
                    read += 1;
                }
            }
        }
    }
    assert!(read > 500, "only {read} mutants got as far as a snake");
}
