//! A lesson: scenes, each a view and a few sentences. `docs/lessons.md` has the format.

mod answer;
mod checked;
mod editing;
mod lines;
mod markdown;
mod mistakes;
pub mod page;
mod pictures;
mod prose;
mod question;
mod scene;
mod steps;
mod terms;
mod translated;

pub use checked::{CheckedLesson, Sources};
pub use editing::{KeyedView, LessonText, differences};
pub use lines::is_lesson;

pub use answer::{Answer, Reply, board_with, letter, list_of};
pub(crate) use markdown::{escaped, plain_text};
pub use pictures::{LARGEST_PICTURE, Picture, is_picture};
pub use prose::{Prose, prose};
pub use question::Question;
pub(crate) use scene::can_be_completed;
pub use scene::{CheckedScene, Clicker, TaskKind};
pub use terms::Rules;

use queens_present::view::ReadyLesson;

pub fn text_of(lesson: ReadyLesson) -> &'static str {
    match lesson {
        ReadyLesson::Backtracking => include_str!("../../../../assets/lessons/backtracking.txt"),
        ReadyLesson::SmarterSearch => include_str!("../../../../assets/lessons/smarter-search.txt"),
        ReadyLesson::OneTemplate => include_str!("../../../../assets/lessons/one-template.txt"),
    }
}
