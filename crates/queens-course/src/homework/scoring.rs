//! Scores a result file, by playing its moves against the teacher's own homework.

use super::item::Outcome;
use super::paper::{Assignment, Paper, Task};
use super::record::Record;
use queens_judge::score::{QuestionScore, Score, TaskScore};
use queens_present::{Named, Phrase, Words};

/// `None` if the text is to be marked as something else.
pub fn score(
    text: &str,
    assignment: Option<&Assignment>,
    words: &Words,
) -> Option<Result<Score, Phrase>> {
    Some(match (Record::find_in(text), assignment) {
        (None, None) => return None,
        (None, Some(_)) => Err(Phrase::new("result-expected")),
        (Some(_), None) => Err(Phrase::new("result-needs-flag")),
        (Some(record), Some(assignment)) => {
            record.and_then(|record| Ok(of(&assignment.mark(&record)?, words)))
        }
    })
}

fn of(paper: &Paper, words: &Words) -> Score {
    let task_score = |task: &Task| TaskScore {
        heading: paper.heading(task, words),
        points: task.score()[0],
        is_missed: task.items.iter().any(|item| item.outcome() != Outcome::Right),
    };
    let questions = paper.tasks.iter().flat_map(|task| {
        task.items.iter().map(|item| QuestionScore {
            scene: task.scene + 1,
            kind: task.kind.name(),
            outcome: item.outcome().name(),
            score: item.score(),
            attempts: item.attempts(),
            hints: item.hints(),
        })
    });
    let mut review = vec![format!("{}  {}", paper.rules.name, paper.student)];
    for remark in paper.remarks(words) {
        let indents = std::iter::once("").chain(std::iter::repeat("  "));
        review.extend(indents.zip(remark.lines()).map(|(indent, line)| format!("{indent}{line}")));
    }
    review.push(format!("{}  {}", paper.score_text(words), paper.counts_text(words)));
    Score {
        title: paper.rules.name.clone(),
        number: paper.student.clone(),
        points: paper.score(),
        passes: paper.passes(),
        figures: [paper.counts(), paper.effort()].concat(),
        tasks: paper.tasks.iter().map(task_score).collect(),
        questions: questions.collect(),
        note: paper.note(words),
        review,
    }
}
