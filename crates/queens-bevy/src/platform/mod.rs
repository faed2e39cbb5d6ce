//! What differs between a desktop and a browser.

mod desktop;
mod preflight;
mod shelf;

pub use desktop::{probe, report_failure, show_help, warn, write_whole};
pub use preflight::check_window_can_open;
pub use shelf::Shelf;
