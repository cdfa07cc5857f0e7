//! The devices and their windows, the storage's misfortunes, and the check after every step.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::Step;
use super::disk::Disk;
use super::model::{Deed, Fact, Fault, Line, Promises};
use super::{library, others};
use crate::notation::TurnLink;
use crate::platform::{Event, File, Now, Traits};
use crate::session::{self, Command, Overrides, RecordsCommand, RecordsEvent, Session};
use crate::store::{ImportAnswer, ImportQuestion, MemoryStorage, Storage, StorageError, Store};

/// The device of each window. The last is a friend's, who exchanges links but no backups.
const DEVICES: [usize; 5] = [0, 0, 0, 1, FRIEND];
pub const FRIEND: usize = 2;

pub struct World {
    pub lots: StdRng,
    pub story: Vec<String>,
    pub now: Now,
    devices: [Device; 3],
    windows: Vec<Window>,
    /// The window that acts.
    here: usize,
    /// Each with whether the friend sent it.
    pub links: Vec<(TurnLink, bool)>,
    backups: Vec<(String, Promises)>,
    pub fault: Option<Fault>,
}

#[derive(Default)]
struct Device {
    storage: MemoryStorage,
    promises: Promises,
}

pub struct Window {
    pub session: Session,
    disk: Disk,
    /// Since it last said that everything was saved.
    deeds: Vec<Deed>,
    /// The note as its editor has it, if that is open.
    pub seen_note: Option<String>,
}

impl World {
    pub fn new(seed: u64) -> World {
        let now = Now { seconds: 0.0, unix: 1_798_200_000, utc_offset: 0 };
        let (story, devices, windows, links, backups, fault) = Default::default();
        let lots = StdRng::seed_from_u64(seed);
        let mut world =
            World { lots, story, now, devices, windows, here: 0, links, backups, fault };
        world.windows = DEVICES.map(|device| world.open_window(device)).into();
        world
    }

    pub fn run(&mut self, count: usize, steps: &[(&str, u32, Step)]) -> Result<(), Fault> {
        // Each run dwells on a few kinds of step, so that those meet often.
        let mut steps = steps.to_vec();
        steps.iter_mut().for_each(|step| step.1 *= [0, 0, 1, 1, 5][self.lots.random_range(0..5)]);
        steps.push(("play", 20, World::play));
        for _ in 0..count {
            // A player mostly stays at one window.
            if self.lots.random_ratio(1, 2) {
                self.here = self.lots.random_range(0..DEVICES.len());
            }
            let &(name, _, step) = steps.choose_weighted(&mut self.lots, |it| it.1).unwrap();
            self.now.unix += if self.lots.random_ratio(1, 30) { 40 * 86_400 } else { 60 };
            self.story.push(format!("window {}: {name}", self.here));
            self.pass_time(0.0);
            step(self);
            self.end_step()?;
        }
        for here in 0..DEVICES.len() {
            self.here = here;
            self.story.push(format!("window {here}: gets room"));
            self.free();
            self.end_step()?;
            (0..4).for_each(|_| self.hear_of_changes());
            if self.session().has_unsaved() && !self.window().disk.is_dead() {
                return Err(Fault("a change is never saved", String::new()));
            }
            self.end_step()?;
        }
        Ok(())
    }

    pub fn window(&mut self) -> &mut Window {
        &mut self.windows[self.here]
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.window().session
    }

    pub fn device(&self) -> usize {
        DEVICES[self.here]
    }

    pub fn command(&mut self, command: Command) {
        self.tell(&command);
        self.session().apply(command);
    }

    pub fn change_records(&mut self, command: RecordsCommand) {
        self.command(Command::Records(command));
    }

    pub fn tell(&mut self, what: &dyn std::fmt::Debug) {
        self.story
            .push(format!("    {}", format!("{what:?}").chars().take(70).collect::<String>()));
    }

    /// A removal excuses a loss at once, whether or not it is ever saved.
    pub fn record(&mut self, deed: Deed) {
        self.excuse(&deed, None);
        self.window().deeds.push(deed);
    }

    /// Gives up what `deed` removes, except among the deeds of the window `spared`.
    fn excuse(&mut self, deed: &Deed, spared: Option<usize>) {
        let device = self.device();
        if !matches!(deed, Deed::Made(_)) {
            self.devices[device].promises.add(deed);
            for index in (0..DEVICES.len()).filter(|&it| DEVICES[it] == device) {
                self.windows[index].deeds.retain_mut(|it| match it {
                    Deed::Made(fact) if spared != Some(index) => deed.spares(fact),
                    _ => true,
                });
            }
        }
    }

    /// An undo takes effect when it is saved, and so does a deletion that a slow storage is busy
    /// with. Both then come after whatever other windows have done meanwhile.
    fn excuse_what_is_under_way(&mut self) {
        let window = self.window();
        let is_under_way = |deed: &&Deed| match deed {
            Deed::TookBack(..) => true,
            Deed::DeletedLibraryGame(_) => window.disk.is_slow(),
            _ => false,
        };
        let deeds: Vec<_> = window.deeds.iter().filter(is_under_way).cloned().collect();
        deeds.iter().for_each(|deed| self.excuse(deed, Some(self.here)));
    }

    pub fn pass_time(&mut self, seconds: f64) {
        self.now.seconds += seconds;
        let now = self.now;
        self.session().set_time(now);
        self.session().tick();
    }

    pub fn hear_of_changes(&mut self) {
        self.window().disk.finish();
        self.session().hear(&Event::StorageChanged);
        self.pass_time(0.0);
    }

    pub fn fill_or_free(&mut self) {
        let storage = self.devices[self.device()].storage.clone();
        match self.lots.random_range(0..6) {
            0 | 1 => storage.set_quota(Some(storage.size() + self.lots.random_range(0..200))),
            2 => storage.set_failure(Some(StorageError::Unavailable)),
            _ => return self.free(),
        }
        self.tell(&"fills");
    }

    /// Only where the other copy is sound: no store can outlast the loss of both.
    pub fn flip_bit(&mut self) {
        let storage = self.devices[self.device()].storage.clone();
        let names = [storage.list().unwrap(), storage.list_library().unwrap()].concat();
        let Some(name) = names.choose(&mut self.lots) else { return };
        let Some((stem, "ron" | "bak")) = name.rsplit_once('.') else { return };
        let [original, spare] =
            ["ron", "bak"].map(|end| storage.read(&format!("{stem}.{end}")).unwrap());
        if let Some(mut bytes) = original.filter(|original| Some(original) == spare.as_ref()) {
            let bit = self.lots.random_range(0..8 * bytes.len());
            bytes[bit / 8] ^= 1 << (bit % 8);
            storage.plant(name, bytes);
            self.tell(name);
        }
    }

    /// The window dies now, or in the middle of something that it does later.
    pub fn doom(&mut self) {
        let changes = self.lots.random_range(0..6);
        self.window().disk.die_after(changes);
    }

    pub fn back_up(&mut self) {
        self.change_records(RecordsCommand::ExportBackup);
        library::finish_reading(self);
        let made = self.session().take_events().into_iter().find_map(|event| match event {
            session::Event::Records(RecordsEvent::BackupMade(text)) => Some(text.to_string()),
            _ => None,
        });
        let mut promises = self.devices[self.device()].promises.clone();
        self.window().deeds.iter().for_each(|deed| promises.add(deed));
        if self.device() != FRIEND {
            self.backups.extend(made.map(|text| (text, promises)));
        }
    }

    pub fn import(&mut self) {
        let backup = self.backups.choose(&mut self.lots).cloned();
        let Some((text, promises)) = backup.filter(|_| self.device() != FRIEND) else { return };
        let file = File { name: "backup.ron".to_owned(), bytes: text.into() };
        assert_eq!(self.session().pick_out_backups(Event::Opened(vec![file])), None);
        let mut is_reported = false;
        loop {
            library::finish_reading(self);
            let (events, is_saving) = (self.session().take_events(), self.session().has_unsaved());
            let asked = events.into_iter().find_map(|event| match event {
                session::Event::Records(RecordsEvent::Imported(_, report)) => {
                    let is_false_alarm = report.waiting.library_games > 0 && !is_saving;
                    let fault = Fault("saved games are said to wait", format!("{report:?}"));
                    self.fault = is_false_alarm.then_some(fault);
                    is_reported = true;
                    None
                }
                session::Event::Records(RecordsEvent::ImportAsks(question, ..)) => Some(question),
                _ => None,
            });
            let answer = match asked {
                None if self.session().backups.is_busy() && !self.window().disk.is_dead() => {
                    self.hear_of_changes();
                    continue;
                }
                None => break,
                Some(_) if self.lots.random() => ImportAnswer::No,
                Some(ImportQuestion::Player(it)) => ImportAnswer::SamePlayer(it.candidates[0]),
                Some(_) => ImportAnswer::TakeTheBackups,
            };
            self.change_records(RecordsCommand::AnswerImport(answer));
        }
        // A player may have another id here.
        let facts =
            promises.0.into_iter().filter(|fact| is_reported && !matches!(fact, Fact::Player(_)));
        facts.for_each(|fact| self.record(Deed::Made(fact)));
    }

    fn free(&mut self) {
        let storage = &self.devices[self.device()].storage;
        storage.set_quota(None);
        storage.set_failure(None);
    }

    fn open_window(&mut self, device: usize) -> Window {
        let disk = Disk::new(&self.devices[device].storage, self.lots.random());
        let (store, muted) =
            (Store::open(Box::new(disk.clone())), Overrides { is_muted: true, language: None });
        let session = Session::new(Traits::default(), store, muted, self.lots.random());
        Window { session, disk, deeds: Vec::new(), seen_note: None }
    }

    /// What a window calls saved is promised, and must be there if every window died this instant.
    fn end_step(&mut self) -> Result<(), Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        self.excuse_what_is_under_way();
        let (device, window) = (self.device(), &mut self.windows[self.here]);
        window.session.take_events();
        if !window.session.has_unsaved() && !window.session.store.is_saving_library() {
            window.deeds.drain(..).for_each(|deed| self.devices[device].promises.add(&deed));
        }
        if window.disk.is_dead() {
            window.disk.finish();
            *self.window() = self.open_window(device);
            self.tell(&"is dead");
        }
        // On a copy, so that looking mends nothing.
        let Device { storage, promises } = &mut self.devices[device];
        let mut store = Store::open(Box::new(storage.copy()));
        let library = library::games_in(&mut store)?;
        let lines: Vec<_> = store.history().iter().map(Line::of).collect();
        for deed in &mut self.windows[self.here].deeds {
            if let Deed::Made(fact) = deed {
                fact.yield_to_results(&lines);
            }
        }
        promises.check(&store, |fact| match fact {
            Fact::Library(game, text) => {
                library.iter().any(|it| it.0 == *game && it.1.contains(text))
            }
            fact => others::holds(fact, &store),
        })
    }
}
