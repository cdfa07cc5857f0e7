//! The menu bar and its drop-down menus. For a finger, or on a tall canvas, one sheet holds them all.

use crate::text::Language;
use crate::workbench::drawing::font::text_width;
use crate::workbench::ui::LEAST_ROW;
use crate::workbench::{Align, CHAR_WIDTH, Input, Key, Rect, Ui};

const TITLE_PADDING: i32 = 2 * CHAR_WIDTH + 4;
const SHEET_TITLES_WIDTH: i32 = 104;
/// A sheet that is too low for a menu puts it in columns of at least this width.
const LEAST_COLUMN: i32 = 240;

#[derive(Clone)]
pub struct Menu<A> {
    pub title: &'static str,
    pub items: Vec<Item<A>>,
}

#[derive(Clone)]
pub struct Item<A> {
    label: &'static str,
    action: A,
    shortcut: Option<Key>,
    is_enabled: bool,
    is_checked: bool,
    starts_group: bool,
}

impl<A> Item<A> {
    pub fn new(label: &'static str, action: A) -> Item<A> {
        Item {
            label,
            action,
            shortcut: None,
            is_enabled: true,
            is_checked: false,
            starts_group: false,
        }
    }

    pub fn key(self, shortcut: Key) -> Item<A> {
        Item { shortcut: Some(shortcut), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Item<A> {
        Item { is_enabled, ..self }
    }

    pub fn checked(self, is_checked: bool) -> Item<A> {
        Item { is_checked, ..self }
    }

    /// Sets the item off from those above it.
    pub fn after_line(self) -> Item<A> {
        Item { starts_group: true, ..self }
    }
}

/// The open menu and its marked item.
#[derive(Clone, Copy, Debug, Default)]
pub struct MenuCursor {
    pub menu: usize,
    pub item: usize,
}

pub enum MenuOutcome<A> {
    Open,
    Dismissed,
    Chosen(A),
}

impl Key {
    /// The key as a menu shows it.
    fn name(self, language: Language) -> String {
        match self {
            Key::Command(letter) => {
                format!("{}+{}", language.text("workbench.control"), letter.to_ascii_uppercase())
            }
            Key::Char(letter) => letter.to_ascii_uppercase().to_string(),
            Key::Function(number) => format!("F{number}"),
            Key::Delete => language.text("workbench.delete-key").to_owned(),
            _ => "Esc".to_owned(),
        }
    }
}

impl Ui<'_> {
    /// Clears the canvas and puts up `bar`. Returns the menu to open, after a click or F10.
    pub fn menu_bar<A>(&mut self, bar: Rect, menus: &[Menu<A>], title: &str) -> Option<usize> {
        self.blank_screen(bar);
        self.bar_heading(bar, title);
        self.menu_titles(bar, menus)
    }

    /// The same for a bar that is up already.
    pub fn menu_titles<A>(&mut self, bar: Rect, menus: &[Menu<A>]) -> Option<usize> {
        let mut clicked = None;
        for (index, (area, title)) in self.bar_titles(bar, menus).into_iter().enumerate() {
            clicked = clicked.or(self.bar_title(area, title, false).then_some(index));
        }
        clicked.or_else(|| self.key(Key::Function(10)).then_some(0))
    }

    /// The action of the enabled item whose shortcut was pressed.
    pub fn shortcut<A: Clone>(&mut self, menus: &[Menu<A>]) -> Option<A> {
        self.take_key(|key| {
            let key = if let Key::Char(letter) = key {
                Key::Char(letter.to_ascii_lowercase())
            } else {
                key
            };
            let mut items = menus.iter().flat_map(|menu| &menu.items);
            Some(items.find(|item| item.is_enabled && item.shortcut == Some(key))?.action.clone())
        })
    }

    /// An open menu, drawn over the screen whose bar it belongs to.
    pub fn open_menu<A: Clone>(
        &mut self,
        menus: &[Menu<A>],
        cursor: &mut MenuCursor,
    ) -> MenuOutcome<A> {
        self.open_menu_in(self.bar(), menus, cursor)
    }

    /// The same for menus whose titles begin at the left of `bar`.
    pub fn open_menu_in<A: Clone>(
        &mut self,
        bar: Rect,
        menus: &[Menu<A>],
        cursor: &mut MenuCursor,
    ) -> MenuOutcome<A> {
        if let Some((right, down)) = self.take_key(|key| match key {
            Key::Tab => Some((0, 1)),
            Key::BackTab => Some((0, -1)),
            _ => key.direction(),
        }) {
            cursor.step(menus, right, down);
        }
        let panel = match self.has_menu_sheet() {
            true => self.menu_sheet(menus, cursor),
            false => self.drop_down(bar, menus, cursor),
        };
        let menu = &menus[cursor.menu];
        let per_column = (panel.height / self.item_height()).max(1) as usize;
        let columns = menu.items.len().div_ceil(per_column);
        self.require(panel.width / columns as i32 >= LEAST_COLUMN || columns == 1);
        // It closes the menu, though an item may have it for its shortcut.
        let is_escaped = self.key(Key::Escape);
        let mut chosen = self.shortcut(menus);
        for (index, item) in menu.items.iter().enumerate() {
            let column = panel.column(index / per_column, columns, 0);
            let row = column.moved(0, (index % per_column) as i32 * self.item_height());
            let row = row.sized(row.width, self.item_height());
            if self.hovers(row) && matches!(self.input, Some(Input::Moved(_) | Input::Pressed(..)))
            {
                cursor.item = index;
            }
            let is_marked = index == cursor.item;
            if is_marked {
                self.focus_on(row);
            }
            let touch = self.gadget(row, item.label);
            self.menu_item(row, item, is_marked && (self.hand.uses_keyboard || touch.is_hovered));
            if self.is_activated(touch) && item.is_enabled {
                chosen = Some(item.action.clone());
            }
        }
        let is_dismissed =
            is_escaped || self.click(self.canvas.area()).is_some() || self.key(Key::Function(10));
        match chosen {
            Some(action) => MenuOutcome::Chosen(action),
            None if is_dismissed => MenuOutcome::Dismissed,
            None => MenuOutcome::Open,
        }
    }

    fn item_height(&self) -> i32 {
        self.target.0.max(12)
    }

    /// Whether the bar has a single title, for a sheet with all the menus.
    pub fn has_menu_sheet(&self) -> bool {
        self.is_tall() || self.target.0 > LEAST_ROW
    }

    fn bar_titles<A>(&self, mut bar: Rect, menus: &[Menu<A>]) -> Vec<(Rect, &'static str)> {
        let titles = match self.has_menu_sheet() {
            true => vec![self.language.text("workbench.menu")],
            false => menus.iter().map(|menu| menu.title).collect(),
        };
        titles
            .into_iter()
            .map(|title| (bar.cut_left(text_width(title) + TITLE_PADDING), title))
            .collect()
    }

    /// Draws the blank panel under the open menu's title, and returns the room for its items.
    fn drop_down<A>(&mut self, bar: Rect, menus: &[Menu<A>], cursor: &mut MenuCursor) -> Rect {
        let titles = self.bar_titles(bar, menus);
        for (index, &(area, title)) in titles.iter().enumerate() {
            let is_pointed = matches!(self.input, Some(Input::Moved(_))) && self.hovers(area);
            if index != cursor.menu && (self.bar_title(area, title, false) || is_pointed) {
                *cursor = MenuCursor { menu: index, item: 0 };
            }
        }
        let (title_area, title) = titles[cursor.menu];
        self.canvas.fill(title_area, self.theme.dark);
        self.label(title_area, title, Align::Center, self.theme.accent);

        let items = &menus[cursor.menu].items;
        let width_of = |item: &Item<A>| {
            text_width(item.label)
                + item.shortcut.map_or(0, |key| text_width(&key.name(self.language)))
        };
        let width = items.iter().map(width_of).max().unwrap_or(0) + 8 * CHAR_WIDTH;
        let height = items.len() as i32 * self.item_height() + 2;
        self.menu_panel(Rect::new(title_area.x, title_area.bottom(), width, height))
    }

    /// Draws the menus' titles beside a blank panel, and returns the room for the items.
    fn menu_sheet<A>(&mut self, menus: &[Menu<A>], cursor: &mut MenuCursor) -> Rect {
        let rows = menus.iter().map(|menu| menu.items.len()).max().unwrap_or(0).max(menus.len());
        let room = self.room();
        let rows = (rows as i32).min((room.height - 2) / self.item_height());
        self.require(rows >= menus.len() as i32);
        let area = room.sized(room.width - 6, rows * self.item_height() + 2);
        let mut panel = self.menu_panel(area);
        let mut titles = panel.cut_left(SHEET_TITLES_WIDTH);
        self.canvas.fill(titles, self.theme.panel);
        for (index, menu) in menus.iter().enumerate() {
            let row = titles.cut_top(self.item_height());
            let is_open = index == cursor.menu;
            self.canvas.fill(row, if is_open { self.theme.accent } else { self.theme.panel });
            let ink = if is_open { self.theme.dark } else { self.theme.text };
            self.label(row.inset(8, 0), menu.title, Align::Left, ink);
            self.hotspot(row, menu.title);
            if self.click(row).is_some() {
                *cursor = MenuCursor { menu: index, item: 0 };
            }
        }
        panel
    }

    fn menu_panel(&mut self, area: Rect) -> Rect {
        self.raised(area, self.theme.text);
        self.canvas.frame(area, self.theme.dark);
        area.inset(2, 1)
    }

    fn menu_item<A>(&mut self, row: Rect, item: &Item<A>, is_marked: bool) {
        let theme = self.theme;
        if item.starts_group {
            self.canvas.dither(row.sized(row.width, 1), theme.ghost);
        }
        if is_marked {
            self.canvas.fill(row, if item.is_enabled { theme.accent } else { theme.faint });
        }
        let ink = match (item.is_enabled, is_marked) {
            (false, _) => theme.ghost,
            (true, true) => theme.dark,
            (true, false) => theme.background,
        };
        let mut rest = row.inset(4, 0);
        self.label(rest.cut_left(12), if item.is_checked { "✓" } else { "" }, Align::Left, ink);
        self.label(rest, item.label, Align::Left, ink);
        if let Some(key) = item.shortcut.filter(|_| !self.has_menu_sheet()) {
            let ink = if item.is_enabled { theme.dark } else { ink };
            self.label(rest, &key.name(self.language), Align::Right, ink);
        }
    }
}

impl MenuCursor {
    fn step<A>(&mut self, menus: &[Menu<A>], right: i32, down: i32) {
        let round = |index: usize, step: i32, count: usize| {
            (index as i32 + step).rem_euclid(count as i32) as usize
        };
        self.menu = round(self.menu, right, menus.len());
        self.item =
            if right == 0 { round(self.item, down, menus[self.menu].items.len()) } else { 0 };
    }
}
