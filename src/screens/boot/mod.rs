//! What comes before the title: in the page the prompt for the disk, and in the window the boot.

mod disk;
mod insert_disk;
mod loading;

pub use insert_disk::InsertDisk;
pub use loading::Boot;
