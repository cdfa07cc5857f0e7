//! What the engine keeps from one job to the next.

use super::eval::Network;
use super::opening::book::Book;
use super::search::Search;

const TABLE_BYTES: usize = 32 << 20;

/// Does jobs one after another, keeping its tables between them.
pub struct Brain {
    threads: usize,
    has_book: bool,
    /// Made by the first job that needs it, so that a new brain is ready at once.
    search: Option<Search<'static>>,
}

impl Brain {
    /// With one thread, it never spawns another.
    pub fn new(threads: usize) -> Brain {
        Brain { threads, has_book: true, search: None }
    }

    pub fn with_book(self, has_book: bool) -> Brain {
        Brain { has_book, ..self }
    }

    pub fn book(&self) -> Option<&'static Book> {
        self.has_book.then(Book::shipped)
    }

    /// The boards that its searches have visited so far.
    pub fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, Search::nodes)
    }

    /// Lets what earlier jobs found give way to the next.
    pub fn move_on(&mut self) {
        if let Some(search) = &mut self.search {
            search.move_on();
        }
    }

    pub(crate) fn search(&mut self) -> &mut Search<'static> {
        self.search
            .get_or_insert_with(|| Search::new(Network::trained(), TABLE_BYTES, self.threads))
    }
}
