//! An assignment that has been read, and found sound.

use super::test::Test;
use crate::explain::{Help, Program, Topic};
use crate::task::Task;
use queens_run::ProgramLanguage;

pub const VERSION: i64 = 1;
pub const MARK: &str = "queens-assignment";
/// The languages, as the keys of a table name them.
pub const LANGUAGES: [(&str, ProgramLanguage); 6] = {
    use ProgramLanguage::{C, Cpp, Java, JavaScript, Pascal, Python};
    [
        ("python", Python),
        ("javascript", JavaScript),
        ("java", Java),
        ("c", C),
        ("cpp", Cpp),
        ("pascal", Pascal),
    ]
};

#[derive(Clone, Debug)]
pub struct Assignment {
    pub title: String,
    /// The teacher's own words for the task.
    pub description: Option<String>,
    pub topic: Topic,
    pub task: Task,
    pub help: Help,
    /// The share of all the points that a program gets at least, if one change mends it.
    pub one_change: f64,
    pub seconds: u32,
    pub tests: Vec<Test>,
    /// With `N` for the size. One with no language is for them all.
    pub(super) calls: Vec<(Option<ProgramLanguage>, String)>,
    pub starters: Vec<Program>,
    pub(super) drivers: Vec<Program>,
    /// For programs in a language that we do not know.
    pub command: Option<String>,
    /// As it was written.
    pub(super) text: String,
}

impl Assignment {
    /// Whether a fix would change what that reader is told.
    pub fn has_use_for_a_fix(&self, is_teacher: bool) -> bool {
        is_teacher || self.help >= Help::Line || self.one_change > 0.0
    }

    pub fn most(&self) -> f64 {
        self.tests.iter().map(|test| test.points).sum()
    }
}
