use super::drawing::font::{known_glyph, wrap, wrap_evenly};
use super::*;
use crate::text::Language;

const AREA: Rect = Rect::new(20, 20, 200, 57);

/// Runs a pass without input and then one for each input, as a frame does.
fn feed(inputs: impl IntoIterator<Item = Input>, mut screen: impl FnMut(&mut Ui)) -> Focus {
    let (mut canvas, mut focus, mut hand) =
        (Canvas::new(640, 256, Target::MOUSE), Focus::default(), Hand::default());
    for input in std::iter::once(Input::Left).chain(inputs) {
        hand.before(&input);
        let (theme, language) = (&Theme::WORKBENCH, Language::English);
        let pass = Pass { theme, language, now: 0.0, target: Target::MOUSE, hand, has_sign: false };
        let mut ui = Ui::new(&mut canvas, &mut focus, pass, Some(input.clone()));
        screen(&mut ui);
        ui.finish();
        hand.after(&input);
    }
    focus
}

fn drag(from: Point, to: Point) -> [Input; 3] {
    [Input::Pressed(from, Pointer::Finger), Input::Moved(to), Input::Released(to)]
}

#[test]
fn the_font_has_every_character_of_every_text() {
    for language in Language::ALL {
        let texts = language.keys().flat_map(|key| language.variants(key));
        let missing: String =
            texts.flat_map(|text| text.chars()).filter(|&c| known_glyph(c).is_none()).collect();
        assert_eq!(missing, "");
    }
    assert!(
        (' '..='~')
            .chain('À'..='ö')
            .chain("Живи Ωμέγα Łódź".chars())
            .all(|c| known_glyph(c).is_some())
    );
}

#[test]
fn text_wraps_at_spaces_and_within_overlong_words() {
    assert_eq!(
        wrap("one two three\n\nübergroßes", 7 * CHAR_WIDTH),
        ["one two", "three", "", "übergro", "ßes"]
    );
    assert_eq!(shortened("übergroßes", 5 * CHAR_WIDTH), "über…");
}

#[test]
fn a_button_works_only_if_pressed_and_released_on_it() {
    let (inside, outside) = (AREA.center(), Point::new(0, 0));
    for (from, to, expected) in [(inside, inside, 1), (inside, outside, 0), (outside, inside, 0)] {
        let mut clicks = 0;
        feed(drag(from, to), |ui| clicks += i32::from(ui.button(AREA, "Go")));
        assert_eq!(clicks, expected);
    }
}

#[test]
fn tab_and_the_arrows_walk_the_enabled_gadgets() {
    let after = |keys: &[Key]| {
        let mut focus = feed(keys.iter().copied().map(Input::Key), |ui| {
            let [top, bottom] = AREA.rows(GAP_Y);
            ui.button_row(
                top,
                &[Button::new("a"), Button::new("b").enabled(false), Button::new("c")],
            );
            ui.button_row(bottom, &[Button::primary("d"), Button::new("e")]);
        });
        focus.take_news().unwrap()
    };
    assert_eq!(after(&[]), "d");
    assert_eq!(after(&[Key::Tab, Key::Tab, Key::Tab]), "c");
    assert_eq!(after(&[Key::BackTab]), "c");
    assert_eq!(after(&[Key::Up]), "a");
    assert_eq!(after(&[Key::Up, Key::Right, Key::Down]), "e");
}

#[test]
fn a_text_field_edits_by_characters_up_to_its_limit() {
    let mut field = TextField::new("Zoë", 5);
    let keys = [
        Key::Left,
        Key::Backspace,
        Key::Char('世'),
        Key::End,
        Key::Char('1'),
        Key::Char('2'),
        Key::Char('3'),
    ];
    feed(keys.map(Input::Key), |ui| _ = ui.text_field(AREA, "Name", &mut field));
    assert_eq!(field.text(), "Z世ë12");
}

#[test]
fn a_list_follows_its_selection_and_a_drag_scrolls_without_picking() {
    let first_shown = |inputs: Vec<Input>| {
        let (mut list, mut first) = (List::default(), 0);
        feed(inputs.into_iter().chain([Input::Left]), |ui| {
            first = ui
                .list(AREA, &mut list, &[Column::REST], 100, |index| vec![index.to_string()])
                .rows[0]
                .0;
        });
        (first, list.selected)
    };
    assert_eq!(first_shown(vec![Input::Key(Key::End)]), (95, 99));
    assert_eq!(first_shown(drag(Point::new(50, 70), Point::new(50, 37)).into()), (3, 0));
    assert_eq!(first_shown(drag(Point::new(50, 48), Point::new(50, 48)).into()), (0, 2));
    assert_eq!(first_shown(vec![Input::Moved(AREA.center()), Input::Wheel(500)]), (95, 0));
}

#[test]
fn centred_text_leaves_no_word_on_its_own_and_takes_no_more_lines() {
    let text = "Sorry, there is only room for one.";
    assert_eq!(wrap_evenly(text, 30 * CHAR_WIDTH), ["Sorry, there is", "only room for one."]);
    for width in (0..40).map(|columns| columns * CHAR_WIDTH + 3) {
        assert_eq!(wrap_evenly(text, width).len(), wrap(text, width).len());
    }
    assert_eq!(wrap_evenly("", 80), [""]);
}

#[test]
fn columns_are_equal_until_one_needs_more_and_always_keep_their_gap() {
    let spans = |needs: &[i32]| {
        Vec::from_iter(AREA.columns_for(needs, 10).iter().map(|it| (it.x, it.right())))
    };
    assert_eq!(spans(&[10, 60, 10]), [(20, 80), (90, 150), (160, 220)]);
    assert_eq!(spans(&[10, 130, 10]), [(20, 40), (50, 190), (200, 220)]);
    assert_eq!(spans(&[50, 110, 50]), [(20, 60), (70, 170), (180, 220)]);
}
