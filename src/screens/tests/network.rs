//! Whole programs joined by a relay with no sockets, on one made-up clock.

use crate::platform::{Event, HomeServer, NetworkEvent, NetworkRequest, Request, Site};
use crate::relay::Rooms;
use crate::relay::tests::Wire;
use crate::screens::driver::{Driver, Rig};

pub const SITE: &str = "http://192.168.178.25:1988/";
/// The seconds between two deliveries.
const STEP: f64 = 0.25;
const BEAT: f64 = 5.0;

pub struct Network {
    pub devices: Vec<Device>,
    /// `None` while the relay is down.
    pub rooms: Option<Rooms<Wire>>,
    seconds: f64,
    starts: u8,
}

pub struct Device {
    pub driver: Driver,
    /// Nothing passes either way, and the program is not told so.
    pub is_cut_off: bool,
    wire: Option<Wire>,
    /// So many of the driver's requests have been seen to.
    served: usize,
}

impl Network {
    pub fn of(rigs: &[Rig]) -> Network {
        let mut network = Network { devices: Vec::new(), rooms: None, seconds: 10.0, starts: 0 };
        network.restart_relay();
        for &rig in rigs {
            let mut driver = Driver::new(rig);
            driver.change_settings(|settings| settings.sound = false);
            network.plug_in(driver);
        }
        network
    }

    /// Returns its number.
    pub fn plug_in(&mut self, mut driver: Driver) -> usize {
        self.starts += 1;
        driver.seconds = self.seconds;
        let is_fixed = driver.rig.is_touched;
        let site = Site { address: SITE.to_owned(), is_fixed, server: HomeServer::Missing };
        let start = [NetworkEvent::Entropy([self.starts; 32]), NetworkEvent::Site(site)];
        driver.send(start.map(Event::Network));
        self.devices.push(Device { driver, is_cut_off: false, wire: None, served: 0 });
        self.devices.len() - 1
    }

    /// The program is killed, and starts again with its saves.
    pub fn restart(&mut self, number: usize) {
        let (Device { driver, wire, .. }, now) = (self.devices.remove(number), self.millis());
        wire.zip(self.rooms.as_mut()).into_iter().for_each(|(it, rooms)| it.close(rooms, now));
        self.plug_in(driver.restart());
        self.devices[number..].rotate_right(1);
    }

    pub fn kill_relay(&mut self) {
        self.rooms = None;
        self.devices.iter_mut().for_each(Device::hang_up);
    }

    pub fn restart_relay(&mut self) {
        self.kill_relay();
        self.rooms = Some(Rooms::new(10));
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / STEP) as u32 {
            self.seconds += STEP;
            let now = self.millis();
            self.rooms.iter_mut().for_each(|rooms| rooms.advance(now));
            for Device { driver, wire, is_cut_off, .. } in &mut self.devices {
                driver.wait(self.seconds - driver.seconds);
                if self.seconds % BEAT == 0.0 && wire.is_some() && !*is_cut_off {
                    driver.send([Event::Network(NetworkEvent::Heard("beat".to_owned()))]);
                }
            }
            self.deliver();
        }
    }

    /// Passes on all that is on its way, in no time.
    pub fn deliver(&mut self) {
        let now = self.millis();
        while self.devices.iter_mut().any(|device| device.exchange(&mut self.rooms, now)) {}
    }

    fn millis(&self) -> u64 {
        (self.seconds * 1000.0) as u64
    }
}

impl std::ops::Index<usize> for Network {
    type Output = Driver;

    fn index(&self, number: usize) -> &Driver {
        &self.devices[number].driver
    }
}

impl std::ops::IndexMut<usize> for Network {
    fn index_mut(&mut self, number: usize) -> &mut Driver {
        &mut self.devices[number].driver
    }
}

impl Device {
    fn hang_up(&mut self) {
        if self.wire.take().is_some() {
            self.driver.send([Event::Network(NetworkEvent::Closed)]);
        }
    }

    /// Returns whether anything happened.
    fn exchange(&mut self, rooms: &mut Option<Rooms<Wire>>, now: u64) -> bool {
        let requests = self.driver.requests[self.served..].to_vec();
        let mut events = Vec::new();
        self.served += requests.len();
        for request in &requests {
            let Request::Network(request) = request else { continue };
            if let NetworkRequest::Send(text) = request {
                let line = self.wire.as_ref().zip(rooms.as_mut()).filter(|_| !self.is_cut_off);
                line.into_iter().for_each(|(wire, rooms)| wire.send(rooms, text, now));
                continue;
            }
            let line = self.wire.take().zip(rooms.as_mut());
            line.into_iter().for_each(|(wire, rooms)| wire.close(rooms, now));
            events.clear();
            if let NetworkRequest::Connect(address) = request {
                let room = address.rsplit_once("/live/").unwrap().1.parse().unwrap();
                self.wire = (rooms.is_some() && !self.is_cut_off).then(|| Wire::to(room));
                events.push(if self.wire.is_some() {
                    NetworkEvent::Opened
                } else {
                    NetworkEvent::Closed
                });
            }
        }
        let wire = self.wire.iter().filter(|_| !self.is_cut_off);
        events.extend(wire.flat_map(Wire::take_unread).map(NetworkEvent::Heard));
        let has_events = !events.is_empty();
        if has_events {
            self.driver.send(events.into_iter().map(Event::Network));
        }
        has_events || !requests.is_empty()
    }
}
