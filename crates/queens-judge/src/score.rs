//! What a piece of homework has earned, as the reports need it.

use serde::Serialize;

pub struct Score {
    /// The homework's name, and the student's number.
    pub title: String,
    pub number: String,
    /// His points, and the most that there are.
    pub points: [u64; 2],
    pub passes: bool,
    /// Questions right, wrong and still open; then attempts, hints and reveals.
    pub figures: Vec<usize>,
    pub tasks: Vec<TaskScore>,
    pub questions: Vec<QuestionScore>,
    /// One sentence, and then all that there is to say.
    pub note: String,
    pub review: Vec<String>,
}

pub struct TaskScore {
    pub heading: String,
    pub points: u64,
    pub is_missed: bool,
}

/// Its names are those of the JSON report.
#[derive(Serialize)]
pub struct QuestionScore {
    pub scene: usize,
    pub kind: &'static str,
    pub outcome: &'static str,
    pub score: u64,
    pub attempts: usize,
    pub hints: usize,
}
