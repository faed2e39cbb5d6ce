//! Pause, step back and seek, for any [`Run`].

mod jobs;
mod pauses;
mod playhead;
mod run;
mod timeline;
pub(crate) mod worker;

pub use pauses::Pauses;
pub use playhead::{Playback, Stop};
pub use run::Run;
