//! Backups on their way out and in. Either may have to wait for the library, or for an answer.

use std::collections::VecDeque;

use super::command::RecordsEvent;
use super::library::Library;
use crate::assets::{has_late_pack, late_code};
use crate::platform::{Event, File};
use crate::store::{ImportAnswer, ImportPlan, ImportUnderWay, Store, is_backup};

#[derive(Default)]
pub struct Backups {
    is_export_wanted: bool,
    /// Each is planned only when those before it are in, since they may answer its questions.
    waiting: VecDeque<File>,
    /// With the backup's name.
    plan: Option<(String, ImportPlan)>,
    is_asking: bool,
    has_told_of_waiting: bool,
    import: Option<(String, ImportUnderWay)>,
}

impl Backups {
    /// Takes the backups out of what was opened or pasted, and returns the rest, if there is any.
    pub fn pick_out(&mut self, event: Event, clipboard: &str) -> Option<Event> {
        match event {
            Event::Pasted(text) if is_backup(text.as_bytes()) => {
                self.waiting.push_back(File { name: clipboard.to_owned(), bytes: text.into() });
                None
            }
            Event::Opened(mut files) => {
                self.waiting.extend(files.extract_if(.., |file| is_backup(&file.bytes)));
                (!files.is_empty()).then_some(Event::Opened(files))
            }
            event => Some(event),
        }
    }

    pub(super) fn export(&mut self, library: &mut Library, store: &mut Store) {
        self.is_export_wanted = true;
        library.recheck(store);
    }

    /// `None` gives the import up.
    pub(super) fn answer(&mut self, answer: Option<ImportAnswer>) {
        match (std::mem::take(&mut self.is_asking), answer, &mut self.plan) {
            (true, Some(answer), Some((_, plan))) => plan.answer(answer),
            (true, None, plan) => *plan = None,
            _ => {}
        }
    }

    pub fn ask_again(&mut self) {
        self.is_asking = false;
    }

    /// Whether it has work for the very next frame.
    pub fn is_busy(&self) -> bool {
        self.import.is_some()
    }

    /// Goes on until there is something to tell, or to wait for.
    pub fn go_on(&mut self, library: &mut Library, store: &mut Store) -> Option<RecordsEvent> {
        if self.is_export_wanted && self.import.is_none() && library.is_ready() {
            self.is_export_wanted = false;
            return Some(RecordsEvent::BackupMade(store.backup().into()));
        }
        if has_late_pack() {
            return late_code(|| self.go_on_importing(library, store));
        }
        let is_news =
            !self.waiting.is_empty() && !std::mem::replace(&mut self.has_told_of_waiting, true);
        is_news.then_some(RecordsEvent::ImportWaits)
    }

    fn go_on_importing(
        &mut self,
        library: &mut Library,
        store: &mut Store,
    ) -> Option<RecordsEvent> {
        if let Some((_, import)) = &mut self.import {
            // Another window may have changed the library meanwhile.
            let report = (!library.is_unfinished()).then(|| store.go_on_importing(import))??;
            return self.import.take().map(|(name, _)| RecordsEvent::Imported(name, report.into()));
        }
        if self.plan.is_none() {
            let File { name, bytes } = self.waiting.pop_front()?;
            store.refresh();
            match store.plan_import(&bytes) {
                Ok(plan) if plan.has_collections() => {
                    library.recheck(store);
                    self.plan = Some((name, plan));
                }
                Ok(plan) => self.plan = Some((name, plan)),
                Err(cause) => return Some(RecordsEvent::BackupRefused(name, cause)),
            }
        }
        let (_, plan) = self.plan.as_ref().filter(|_| !self.is_asking)?;
        if let Some(next) = plan.next_question() {
            self.is_asking = true;
            let questions = plan.questions();
            return Some(RecordsEvent::ImportAsks(
                questions[next].clone(),
                next + 1,
                questions.len(),
            ));
        }
        let (name, plan) =
            self.plan.take_if(|(_, plan)| !plan.has_collections() || library.is_ready())?;
        self.import = Some((name, store.begin_import(plan)));
        self.go_on_importing(library, store)
    }
}
