//! Lessons that are ready to show: checked, with their questions, Markdown and pictures.

mod checked;
mod editing;
mod markdown;
mod pictures;
mod question;
mod scene;
mod steps;

pub use checked::{CheckedLesson, Sources};
pub use editing::LessonText;
pub(crate) use markdown::escaped;
pub use markdown::{Prose, prose};
pub use pictures::{LARGEST_PICTURE, Picture, is_picture};
pub use question::{Answer, Question, Reply, letter};
pub use scene::{CheckedScene, Clicker};
