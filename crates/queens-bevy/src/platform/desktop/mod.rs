//! On a desktop there is a command line, a terminal and a file system.

mod accessibility;
mod arguments;
mod device;
mod files;
mod icon;
mod preflight;
mod programs;
mod screenshot;
mod settings_file;
mod terminal;
mod watching;

pub use arguments::launch;
#[cfg(test)]
pub use settings_file::SettingsFile;
pub use terminal::report_failure;
