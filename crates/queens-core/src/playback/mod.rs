//! Pause, step back and seek, for any [`Run`].

mod breakpoints;
mod jobs;
mod playhead;
mod run;
mod timeline;
pub(crate) mod worker;

pub use breakpoints::Breakpoints;
pub use playhead::{Playback, Stop};
pub use run::Run;
