//! The X11 window, reached by connections of our own.

use std::error::Error;

use macroquad::miniquad::window::{screen_size, set_window_size};
use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, GrabMode, ModMask, Window,
};
use x11rb::rust_connection::RustConnection;

use super::managed_window::ManagedWindow;
use crate::platform::native::window_size::Size;

/// The keysyms of the left and the right Ctrl.
const CONTROL_KEYS: [u32; 2] = [0xFFE3, 0xFFE4];

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

pub struct X11Window {
    connection: RustConnection,
    screen: usize,
    atoms: Atoms,
    /// Ours is among them.
    windows: Vec<Window>,
}

impl X11Window {
    pub fn find(class: &str) -> Option<X11Window> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        let windows = windows_of(class, &connection, connection.setup().roots[screen].root);
        (!windows.is_empty()).then_some(X11Window { connection, screen, atoms, windows })
    }

    /// Of several copies of the game, the one that the player is working.
    fn window(&self) -> Result<Window, Box<dyn Error>> {
        let focus = self.connection.get_input_focus()?.reply()?.focus;
        Ok(if self.windows.contains(&focus) { focus } else { self.windows[0] })
    }

    fn states(&self) -> Result<Vec<u32>, Box<dyn Error>> {
        let (window, name) = (self.window()?, self.atoms._NET_WM_STATE);
        let states = self.connection.get_property(false, window, name, AtomEnum::ATOM, 0, 32)?;
        Ok(states.reply()?.value32().into_iter().flatten().collect())
    }

    fn ask_for_full_screen(&self, is_full: bool) -> Result<(), Box<dyn Error>> {
        let Atoms { _NET_WM_STATE: kind, _NET_WM_STATE_FULLSCREEN: state } = self.atoms;
        let wish =
            ClientMessageEvent::new(32, self.window()?, kind, [is_full.into(), state, 0, 1, 0]);
        let root = self.connection.setup().roots[self.screen].root;
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.connection.send_event(false, root, manager, wish)?.check()?)
    }
}

/// miniquad would unmap the window for full screen, and never asks to leave it.
impl ManagedWindow for X11Window {
    fn is_full_screen(&self) -> bool {
        self.states().is_ok_and(|states| states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    fn set_full_screen(&mut self, is_full: bool) {
        // It fails only with the X server, and then so does the game.
        let _ = self.ask_for_full_screen(is_full);
    }

    fn place(&self, choose: &dyn Fn(Size) -> Size) {
        let screen = &self.connection.setup().roots[self.screen];
        let (width, height) =
            choose((screen.width_in_pixels.into(), screen.height_in_pixels.into()));
        if (width as f32, height as f32) != screen_size() {
            set_window_size(width as u32, height as u32);
        }
    }
}

/// Has each press of Ctrl in `windows` sent to `connection` instead, which must answer by letting
/// go of the keyboard. macroquad then never knows Ctrl to be down, and so never empties the
/// clipboard for Ctrl+C. The keys that follow still say that it is.
pub fn catch_control_keys(connection: &RustConnection, windows: &[Window]) -> Option<()> {
    let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
    let layout = connection.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
    let keys = (first..=last).zip(layout.keysyms.chunks(layout.keysyms_per_keycode.into()));
    for (code, _) in keys.filter(|(_, keysyms)| CONTROL_KEYS.contains(&keysyms[0])) {
        for &window in windows {
            let (mouse, keyboard) = (GrabMode::ASYNC, GrabMode::SYNC);
            // Another copy of the game may have been first, which serves as well.
            connection
                .grab_key(false, window, ModMask::ANY, code, mouse, keyboard)
                .ok()?
                .ignore_error();
        }
    }
    connection.flush().ok()
}

/// macroquad keeps its window's id to itself, so we go by the class. That also finds the windows of
/// other copies of the game, to which an empty frame does no harm.
pub fn windows_of(class: &str, connection: &RustConnection, window: Window) -> Vec<Window> {
    let found = WmClass::get(connection, window).ok().and_then(|asked| asked.reply().ok()?);
    if found.is_some_and(|found| found.class() == class.as_bytes()) {
        return vec![window];
    }
    let tree = connection.query_tree(window).ok().and_then(|asked| asked.reply().ok());
    let children = tree.into_iter().flat_map(|tree| tree.children);
    children.flat_map(|child| windows_of(class, connection, child)).collect()
}
