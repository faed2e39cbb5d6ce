//! The modes. Each folder owns its state, commands, keys and panel; this is the list of them.

mod cached;
pub mod check;
pub mod class;
pub mod find_the_bug;
pub mod focus;
mod growth;
mod kind;
pub mod lesson;
mod mode;
pub mod predict;
pub mod problem;
pub mod program;
pub mod race;
pub mod strategy;
pub mod try_mode;
pub mod watch;

pub use kind::{Kind, OpenMode};
pub use lesson::{Lesson, Script};
pub use mode::{Context, Mode, view_of};

use crate::model::ModeName;
use crate::model::WindowCommand::SwitchTo;

/// A lesson has no board of its own, and its scenes are watched unless they say otherwise.
pub fn kind(name: ModeName) -> &'static Kind {
    match name {
        ModeName::Watch | ModeName::Lesson => &watch::KIND,
        ModeName::Try => &try_mode::KIND,
        ModeName::Predict => &predict::KIND,
        ModeName::Bug => &find_the_bug::KIND,
        ModeName::Program => &program::KIND,
        ModeName::Check => &check::KIND,
        ModeName::Class => &class::KIND,
        ModeName::Strategy => &strategy::KIND,
        ModeName::Race => &race::KIND,
        ModeName::Growth => &growth::KIND,
    }
}

controls! { MODES "mode":
    WATCH "mode-watch" ["W"] => SwitchTo(ModeName::Watch),
    TRY "mode-try" ["T"] => SwitchTo(ModeName::Try),
    PREDICT "mode-predict" ["Q"] => SwitchTo(ModeName::Predict),
    BUG "mode-bug" ["D"] => SwitchTo(ModeName::Bug),
    PROGRAM "mode-program" ["I"] => SwitchTo(ModeName::Program),
    LESSON "mode-lesson" ["E"] => SwitchTo(ModeName::Lesson),
}
