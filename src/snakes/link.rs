//! A snake in a link: `#snake=` and its bytes in URL-safe Base64.
//!
//! The bytes are the version, the skin, the lengths of the name and of the lock, the number of
//! cards, the name, the lock, and for each card its frame and one byte per spot.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::{Card, Deck, Element, Group, Lock, Mark, Skin, Snake, SnakeId, Spot, tidy_name};

const PREFIX: &str = "snake=";
const ID_PREFIX: &str = "&id=";
const VERSION: u8 = 1;
/// A frame takes the place of the head.
const CARD_BYTES: usize = Spot::COUNT;
/// A mark's byte has its element, counted from 1, then NOT, then its group.
const ELEMENT_MASK: u8 = 0b111;
const CROSSED_BIT: u8 = 0b1000;
const GROUP_SHIFT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is damaged or cut short")]
    Damaged,
    #[error("the link comes from a newer version of the game")]
    Newer,
}

impl Snake {
    /// What follows the `#` of the snake's link.
    pub fn to_link(&self) -> String {
        let lock = self.lock.as_ref().map_or(&[][..], |lock| &lock.0);
        let cards = self.deck.cards();
        let mut bytes = vec![VERSION, self.skin as u8];
        bytes.extend([self.name.len(), lock.len(), cards.len()].map(|length| length as u8));
        bytes.extend([self.name.as_bytes(), lock].concat());
        for card in cards {
            bytes.push(card.frame as u8);
            bytes.extend(Spot::around_head().map(|spot| card.mark(spot).map_or(0, mark_byte)));
        }
        format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }

    /// The snake in a link, in the part after its `#`, or in a message that has such a link.
    /// `None` if the text has no snake link.
    pub fn from_link(text: &str) -> Option<Result<Snake, LinkError>> {
        let after_hash = || text.split('#').find_map(|part| part.strip_prefix(PREFIX));
        let rest = text.trim_start().strip_prefix(PREFIX).or_else(after_hash)?;
        let code =
            rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next()?;
        Some(match BASE64_URL_SAFE_NO_PAD.decode(code).as_deref() {
            Ok([VERSION, bytes @ ..]) => read_snake(bytes).ok_or(LinkError::Damaged),
            Ok([version, ..]) if *version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        })
    }

    /// The snake in a save: its link, a format that has to stay readable anyway, and its id unless
    /// that follows from the name.
    pub fn to_saved(&self) -> String {
        match self.id == SnakeId::of_name(&self.name) {
            true => self.to_link(),
            false => format!("{}{ID_PREFIX}{}", self.to_link(), self.id.0),
        }
    }

    pub fn from_saved(text: &str) -> Option<Snake> {
        let snake = Snake::from_link(text)?.ok()?;
        match text.split_once(ID_PREFIX) {
            Some((_, id)) => Some(Snake { id: SnakeId(id.parse().ok()?), ..snake }),
            None => Some(snake),
        }
    }
}

fn mark_byte(mark: Mark) -> u8 {
    let crossed = if mark.is_crossed { CROSSED_BIT } else { 0 };
    (mark.element as u8 + 1) | crossed | (mark.group as u8) << GROUP_SHIFT
}

fn read_snake(bytes: &[u8]) -> Option<Snake> {
    let (header, rest) = bytes.split_first_chunk()?;
    let [skin, name_length, lock_length, card_count] = header.map(usize::from);
    let (name, rest) = rest.split_at_checked(name_length)?;
    let (lock, cards) = rest.split_at_checked(lock_length)?;
    if cards.len() != card_count * CARD_BYTES {
        return None;
    }
    Some(Snake {
        lock: if lock.is_empty() { None } else { Some(Lock(lock.try_into().ok()?)) },
        deck: Deck::new(cards.chunks(CARD_BYTES).map(read_card).collect::<Option<_>>()?)?,
        ..Snake::new(tidy_name(str::from_utf8(name).ok()?)?, *Skin::ALL.get(skin)?)
    })
}

fn read_card(bytes: &[u8]) -> Option<Card> {
    let group = |number: u8| Group::ALL.get(usize::from(number)).copied();
    let (&frame, marks) = bytes.split_first()?;
    let mut card = Card::BLANK;
    card.frame = group(frame)?;
    for (spot, &byte) in Spot::around_head().zip(marks).filter(|&(_, &byte)| byte != 0) {
        let mark = Mark {
            element: Element::ALL[usize::from(byte & ELEMENT_MASK).checked_sub(1)?],
            is_crossed: byte & CROSSED_BIT != 0,
            group: group(byte >> GROUP_SHIFT)?,
        };
        card.set(spot, Some(mark));
    }
    Some(card)
}
