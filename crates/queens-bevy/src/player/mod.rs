//! The one player, for any `Run`: play, pause, step, seek, breakpoints and replays of solutions.

mod play;
mod playing;
mod replay;
mod showing;

pub use play::Play;
pub use playing::{News, Player};
