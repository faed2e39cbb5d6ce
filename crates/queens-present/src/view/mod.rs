//! What to show, as flags, links, a lesson's scenes and the settings file ask for it.

mod names;
mod rules;
mod setup;
mod spec;

pub use names::*;
pub use rules::*;
pub use setup::*;
pub use spec::*;
