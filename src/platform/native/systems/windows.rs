//! What Windows needs beside miniquad.

use std::fs::DirEntry;
use std::io::stderr;
use std::os::windows::fs::MetadataExt;
use std::os::windows::io::AsRawHandle;

use macroquad::miniquad::window::schedule_update;
use winsafe::prelude::Handle;
use winsafe::{
    AttachConsole, EnumThreadWindows, GetCurrentThreadId, GetCursorPos, HWND, HwndPlace, POINT,
    PidParent, PtInRect, RECT, SIZE, SysResult, WINDOWPLACEMENT, co,
};

use super::managed_window::{ManagedWindow, Mouse};
use crate::platform::native::window_size::Size;

/// The game has no console of its own. Unless its output is redirected, it borrows that of
/// whatever started it. Returns whether there is somewhere to print now.
pub fn find_console() -> bool {
    !stderr().as_raw_handle().is_null() || AttachConsole(PidParent::Parent).is_ok()
}

pub fn show_message(text: &str) {
    // There is no other way left to say it.
    let _ = HWND::NULL.MessageBox(text, "Giga-Reversi", co::MB::OK);
}

/// A user's folder is full of these, and several are links that nobody may follow.
pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.metadata().is_ok_and(|it| it.file_attributes() & co::FILE_ATTRIBUTE::HIDDEN.raw() != 0)
}

pub struct Win32Window {
    window: HWND,
    /// In full screen, where it goes back to.
    windowed: Option<WINDOWPLACEMENT>,
    /// Where the mouse last was, unless that was outside.
    mouse: Option<POINT>,
}

impl Win32Window {
    pub fn find() -> Option<Win32Window> {
        let mut found = None;
        EnumThreadWindows(GetCurrentThreadId(), |window: HWND| {
            // miniquad passes on no dropped file here, and panics at a dropped folder.
            window.DragAcceptFiles(false);
            if window.IsWindowVisible() {
                found = Some(window);
            }
            true
        })
        .ok()?;
        Some(Win32Window { window: found?, windowed: None, mouse: None })
    }

    fn monitor(&self) -> SysResult<winsafe::MONITORINFOEX> {
        self.window.MonitorFromWindow(co::MONITOR::DEFAULTTONEAREST).GetMonitorInfo()
    }

    fn move_to(&self, x: i32, y: i32, (width, height): Size) -> SysResult<()> {
        let (corner, size) = (POINT::with(x, y), SIZE::with(width, height));
        // miniquad looks at the size only before a frame.
        schedule_update();
        self.window.SetWindowPos(HwndPlace::None, corner, size, co::SWP::FRAMECHANGED)
    }

    fn centre(&self, choose: &dyn Fn(Size) -> Size) -> SysResult<()> {
        let desk = self.monitor()?.rcWork;
        let [room, outer, inner] =
            [desk, self.window.GetWindowRect()?, self.window.GetClientRect()?].map(size_of);
        let border = (outer.0 - inner.0, outer.1 - inner.1);
        let (width, height) = choose((room.0 - border.0, room.1 - border.1));
        let size = (width + border.0, height + border.1);
        self.move_to(desk.left + (room.0 - size.0) / 2, desk.top + (room.1 - size.1) / 2, size)
    }

    fn fill_screen(&mut self) -> SysResult<()> {
        let (screen, mut placement) = (self.monitor()?.rcMonitor, WINDOWPLACEMENT::default());
        self.window.GetWindowPlacement(&mut placement)?;
        self.windowed = Some(placement);
        self.window.set_style(self.window.style() & !co::WS::OVERLAPPEDWINDOW);
        self.move_to(screen.left, screen.top, size_of(screen))
    }

    fn restore(&mut self) -> SysResult<()> {
        let Some(placement) = self.windowed.take() else { return Ok(()) };
        self.window.set_style(self.window.style() | co::WS::OVERLAPPEDWINDOW);
        self.window.SetWindowPlacement(&placement)?;
        let area = self.window.GetWindowRect()?;
        self.move_to(area.left, area.top, size_of(area))
    }

    fn mouse_inside(&self) -> Option<POINT> {
        let on_screen = GetCursorPos().ok()?;
        let point = self.window.ScreenToClient(on_screen).ok()?;
        let is_on_top = HWND::WindowFromPoint(on_screen)? == self.window;
        (is_on_top && PtInRect(self.window.GetClientRect().ok()?, point)).then_some(point)
    }
}

/// miniquad would take the first screen for full screen, and keep that size afterwards. Where
/// Windows refuses, the window stays as it is.
impl ManagedWindow for Win32Window {
    fn is_full_screen(&self) -> bool {
        self.windowed.is_some()
    }

    fn set_full_screen(&mut self, is_full: bool) {
        let _ = if is_full { self.fill_screen() } else { self.restore() };
    }

    fn place(&self, choose: &dyn Fn(Size) -> Size) {
        let _ = self.centre(choose);
    }

    fn find_mouse(&mut self) -> Option<Mouse> {
        let now = self.mouse_inside();
        let has_changed = std::mem::replace(&mut self.mouse, now) != now;
        has_changed.then_some(if now.is_some() { Mouse::Moving } else { Mouse::JustLeft })
    }
}

fn size_of(area: RECT) -> Size {
    (area.right - area.left, area.bottom - area.top)
}
