//! The screens that are open, one on another. Only the top one gets input.

use super::screen::{Call, Kind, Layer, Order};
use super::waiting::when_ready;
use crate::platform::{Event, Request};
use crate::session::Session;
use crate::table::Attention;
use crate::workbench::{Canvas, Findings, Focus, Hand, Input, Pass, Target, Ui};

pub struct Place {
    layer: Box<dyn Layer>,
    /// Tells it from whatever else has lain at its height.
    id: u32,
    pub focus: Focus,
    /// The canvas that it was last fitted to, and the largest targets that it has room for there.
    fit: Option<((i32, i32, Target), Target)>,
    pub is_announced: bool,
}

#[derive(Default)]
pub struct Stack {
    places: Vec<Place>,
    last_id: u32,
    /// The full screen that the session last heard of.
    scene: u32,
    /// The top screen, once it has been updated in this frame.
    updated: u32,
    pub requests: Vec<Request>,
    /// See [`Order::Note`].
    pub notes: Vec<Option<String>>,
    pub wake_at: Option<f64>,
}

impl Stack {
    pub fn push(&mut self, layer: Box<dyn Layer>) {
        self.last_id += 1;
        let (id, focus) = (self.last_id, Focus::default());
        self.places.push(Place { layer, id, focus, fit: None, is_announced: false });
    }

    pub fn height(&self) -> usize {
        self.places.len()
    }

    pub fn top(&mut self) -> &mut Place {
        self.places.last_mut().expect("the lowest screen is never closed")
    }

    /// Changes whenever another screen has come to the top.
    pub fn top_id(&self) -> u32 {
        self.places.last().map_or(0, |place| place.id)
    }

    /// The heights of the screens that show, from the full one up.
    pub fn visible(&self) -> std::ops::Range<usize> {
        let is_full = |place: &Place| place.layer.kind() != Kind::Window;
        self.places.iter().rposition(is_full).unwrap_or(0)..self.places.len()
    }

    /// The link of the highest screen that has one.
    pub fn link(&self) -> Option<&str> {
        self.places.iter().rev().find_map(|place| place.layer.link())
    }

    pub fn ask_to_wake(&mut self, seconds: Option<f64>) {
        self.wake_at = self.wake_at.into_iter().chain(seconds).reduce(f64::min);
    }

    /// One pass over the screen at this height.
    pub fn show(
        &mut self,
        height: usize,
        canvas: &mut Canvas,
        pass: Pass,
        input: Option<Input>,
        session: &mut Session,
    ) -> Findings {
        let is_top = height + 1 == self.places.len();
        let place = &mut self.places[height];
        let target = place.target(canvas, pass, session);
        let pass = Pass { target, hand: if is_top { pass.hand } else { Hand::default() }, ..pass };
        let mut findings = place.show(canvas, pass, input, session);
        // What it shows may have grown since it was fitted.
        place.fit.take_if(|_| findings.is_cramped && target.smaller().is_some());
        self.requests.extend(findings.announcements.drain(..).map(Request::Announce));
        findings
    }

    /// The targets of the full screen, by which the bar is as high as it is.
    pub fn bar_target(&self) -> Option<Target> {
        self.places[self.visible().start].fit.map(|(_, target)| target)
    }

    /// The lowest screen looks after what concerns no other, so it may be updated with the top.
    pub fn update(&mut self, session: &mut Session, with_lowest: bool) {
        self.updated = 0;
        self.settle(session);
        // It comes last, or a change of screens could sweep its notices away unseen.
        if with_lowest {
            self.call(0, Call::Update, session);
            self.settle(session);
        }
    }

    pub fn offer(&mut self, event: &Event, session: &mut Session) {
        for id in self.ids().rev() {
            if self.call_by_id(id, Call::Receive(event), session) {
                break;
            }
        }
        self.settle(session);
    }

    /// Goes on until every command is obeyed, every event heard and the top screen up to date.
    pub fn settle(&mut self, session: &mut Session) {
        loop {
            let mut has_acted = self.ids().rev().any(|id| self.call_by_id(id, Call::Obey, session));
            for event in session.take_events() {
                has_acted = true;
                self.ids().for_each(|id| _ = self.call_by_id(id, Call::Hear(&event), session));
            }
            if has_acted {
                continue;
            }
            self.tell_session(session);
            if session.has_events() {
                continue;
            }
            let top = self.top_id();
            if std::mem::replace(&mut self.updated, top) == top {
                return;
            }
            self.call(self.places.len() - 1, Call::Update, session);
        }
    }

    fn tell_session(&mut self, session: &mut Session) {
        let visible = self.visible();
        session.set_tune(self.places[visible.clone()].iter().rev().find_map(|it| it.layer.tune()));
        let Place { layer, id, .. } = &self.places[visible.start];
        if std::mem::replace(&mut self.scene, *id) != *id {
            session.change_scene(matches!(layer.kind(), Kind::Board | Kind::AfterGame));
        }
        session.set_attention(match layer.kind() {
            Kind::Board if visible.len() == 1 => Attention::Wholly,
            Kind::Board => Attention::Partly,
            _ => Attention::Elsewhere,
        });
    }

    fn ids(&self) -> std::vec::IntoIter<u32> {
        self.places.iter().map(|place| place.id).collect::<Vec<_>>().into_iter()
    }

    /// The screen may have been closed meanwhile.
    fn call_by_id(&mut self, id: u32, call: Call, session: &mut Session) -> bool {
        let height = self.places.iter().position(|place| place.id == id);
        height.is_some_and(|height| self.call(height, call, session))
    }

    fn call(&mut self, height: usize, call: Call, session: &mut Session) -> bool {
        let (mut orders, id) = (Vec::new(), self.places[height].id);
        let outcome = self.places[height].layer.call(call, session, &mut orders);
        for order in orders {
            match order {
                Order::Open(layer) => self.push(when_ready(layer, session.now().seconds)),
                Order::Close => self.places.retain(|place| place.id != id),
                Order::CloseAbove => self.places.retain(|place| place.id <= id),
                Order::Send(command) => session.apply(command),
                Order::Request(request) => self.requests.push(request),
                Order::Note(note) => self.notes.push(note),
                Order::WakeAt(seconds) => self.ask_to_wake(Some(seconds)),
            }
        }
        outcome
    }
}

impl Place {
    fn show(
        &mut self,
        canvas: &mut Canvas,
        pass: Pass,
        input: Option<Input>,
        session: &mut Session,
    ) -> Findings {
        let mut ui = Ui::new(canvas, &mut self.focus, pass, input);
        self.layer.show(&mut ui, session);
        ui.finish()
    }

    /// The targets that the canvas calls for, or as near as this screen has room for.
    fn target(&mut self, canvas: &mut Canvas, pass: Pass, session: &mut Session) -> Target {
        let fitted_to = (canvas.width(), canvas.height(), canvas.target());
        if let Some((_, target)) = self.fit.filter(|&(known, _)| known == fitted_to) {
            return target;
        }
        let (clip, mut target) = (canvas.set_clip(Default::default()), canvas.target());
        while let Some(smaller) = target.smaller()
            && self.show(canvas, Pass { target, ..pass }, None, session).is_cramped
        {
            target = smaller;
        }
        canvas.set_clip(clip);
        self.fit.insert((fitted_to, target)).1
    }
}
