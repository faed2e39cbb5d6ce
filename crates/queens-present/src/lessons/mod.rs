//! Lessons that are ready to show: checked, with their questions, Markdown and pictures.

mod checked;
mod editing;
mod markdown;
mod mistakes;
pub mod page;
mod pictures;
mod question;
mod scene;
mod steps;
mod terms;

pub use checked::{CheckedLesson, Sources};
pub use editing::LessonText;
pub use markdown::{Prose, prose};
pub(crate) use markdown::{escaped, plain_text};
pub use pictures::{LARGEST_PICTURE, Picture, is_picture};
pub use question::{Answer, Question, Reply, letter};
pub(crate) use scene::can_be_completed;
pub use scene::{CheckedScene, Clicker, TaskKind};
pub use terms::Rules;
