//! The result of a file, and of a student.

use super::platforms::{Origin, Owner, Platform};
use super::program::Ran;
use crate::assignment::{Assignment, Audience, Results, rounded};
use crate::check::{Grade, Marking, Mistake};
use crate::score::Score;
use queens_present::{Phrase, Words};
use std::sync::Arc;

pub enum Mark {
    Output(Box<Marking>),
    Program(Box<Ran>),
    /// With the reason why its score may not be his.
    Homework(Box<Score>, Option<Phrase>),
    /// It was not marked, and somebody should look at it.
    Unmarked(Phrase),
    Unread(Phrase),
}

pub struct Checked {
    /// Safe to show.
    pub name: String,
    pub mark: Mark,
    /// Its place among all that she has handed in.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page reads no file twice"))]
    pub(super) work: usize,
}

impl Mark {
    /// `None` if it could not be read.
    pub fn grade(&self) -> Option<Grade> {
        match self {
            Self::Output(marking) => Some(marking.grade),
            Self::Program(ran) => Some(ran.grade),
            Self::Homework(score, None) => {
                Some(if score.passes { Grade::Passed } else { Grade::Failed })
            }
            Self::Homework(..) | Self::Unmarked(_) => Some(Grade::Review),
            Self::Unread(_) => None,
        }
    }

    pub fn score(&self) -> Option<&Score> {
        if let Self::Homework(score, _) = self { Some(score) } else { None }
    }

    pub fn ran(&self) -> Option<&Ran> {
        if let Self::Program(ran) = self { Some(ran) } else { None }
    }

    pub fn results(&self) -> Option<&Results> {
        self.ran()?.results.as_ref()
    }

    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Output(marking) => marking.mistake,
            Self::Program(ran) => ran.mistake(Audience::Teacher),
            _ => None,
        }
    }

    /// The one thing most worth saying of it.
    pub fn note(&self, audience: Audience, words: &Words) -> String {
        match self {
            Self::Output(marking) => marking.note(words),
            Self::Program(ran) => ran.note(audience, words),
            Self::Homework(score, None) => score.note.clone(),
            Self::Homework(_, Some(why)) | Self::Unmarked(why) | Self::Unread(why) => {
                why.text(words)
            }
        }
    }

    /// N, and the numbers of correct, wrong and missing answers.
    pub fn counts(&self) -> [Option<u64>; 4] {
        match self {
            Self::Output(marking) => {
                let missing = marking.missing.as_ref().map(|it| it.count);
                [
                    marking.size.map(|n| n as u64),
                    Some(marking.correct as u64),
                    Some(marking.finding_count),
                    missing,
                ]
            }
            // It has passed at several sizes, which its note lists.
            Self::Program(ran)
                if ran.explanation.is_none() || (ran.is_sized && ran.grade == Grade::Passed) =>
            {
                [None; 4]
            }
            Self::Program(ran) => [ran.size().map(|n| n as u64), Some(ran.solutions()), None, None],
            _ => [None; 4],
        }
    }

    /// Whether it is an attempt at the homework, and no note or list of inputs.
    fn is_attempt(&self) -> bool {
        match self {
            Self::Output(marking) => {
                marking.answers > 0 || !marking.reasons.is_empty() && marking.grade != Grade::Review
            }
            Self::Program(ran) => ran.explanation.is_some() || ran.results.is_some(),
            Self::Homework(..) => true,
            _ => false,
        }
    }
}

/// She has a file at least.
pub struct Student {
    pub name: String,
    pub origin: Option<Origin>,
    pub files: Vec<Checked>,
    /// What she is marked by, if anything.
    pub assignment: Option<Arc<Assignment>>,
    /// The score that the teacher has given in the place of ours.
    pub given: Option<f64>,
}

impl Student {
    /// Without the folders of the teacher's own machine.
    pub fn own_name(&self) -> &str {
        let last_part = self.name.rsplit(['/', '\\']).find(|part| !part.is_empty());
        last_part.filter(|_| self.origin.is_none()).unwrap_or(&self.name)
    }

    /// She, or her group, on that platform.
    pub fn owner(&self, platform: Platform) -> Option<&Owner> {
        self.origin
            .as_ref()
            .filter(|origin| origin.platform == platform)
            .map(|origin| &origin.owner)
    }

    fn attempts(&self) -> impl Iterator<Item = &Checked> {
        self.files.iter().filter(|it| it.mark.is_attempt())
    }

    /// The file whose result is shown for her.
    pub fn deciding(&self) -> &Checked {
        let urgency = |file: &&Checked| match file.mark.grade() {
            Some(Grade::Failed) if file.mark.is_attempt() => 0,
            Some(Grade::Review) if file.mark.is_attempt() => 1,
            Some(Grade::Passed) => 2,
            // Her answer may be in a file that could not be marked.
            Some(Grade::Review) if file.mark.ran().is_some() => 3,
            Some(Grade::Review) => 4,
            None => 5,
            Some(Grade::Failed) => 6,
        };
        self.files.iter().min_by_key(urgency).unwrap_or(&self.files[0])
    }

    pub fn files_disagree(&self) -> bool {
        let result = |it: &Checked| {
            (
                it.mark.grade(),
                it.mark.score().map(|score| score.points),
                it.mark.results().map(Results::score),
            )
        };
        // A result file that could not be marked may be his later one.
        let is_doubtful = |it: &Checked| matches!(&it.mark, Mark::Unmarked(why) if why.id.starts_with("result-") && why.id != "result-expected");
        self.attempts().any(|it| result(it) != result(self.deciding()))
            || (self.deciding().mark.score().is_some() && self.files.iter().any(is_doubtful))
    }

    /// His homework, if its score is certain.
    pub fn score(&self) -> Option<&Score> {
        self.deciding().mark.score().filter(|_| self.grade() != Some(Grade::Review))
    }

    /// Her score in the assignment, if it is certain.
    pub fn points(&self) -> Option<f64> {
        self.given
            .or_else(|| self.deciding().mark.results()?.score().filter(|_| !self.files_disagree()))
    }

    /// `6 / 10`, where there is an assignment and her score is certain.
    pub fn points_text(&self) -> Option<String> {
        Some(format!("{} / {}", rounded(self.points()?), rounded(self.assignment.as_ref()?.most())))
    }

    /// The part of the full grade that is his, if that is certain.
    pub fn share(&self) -> Option<f64> {
        if let Some(assignment) = &self.assignment {
            return Some(self.points()? / assignment.most());
        }
        match (self.score().map(|score| score.points), self.grade()?) {
            (Some([score, most]), _) if most > 0 => Some(score as f64 / most as f64),
            (_, Grade::Passed) => Some(1.0),
            (_, Grade::Failed) => Some(0.0),
            _ => None,
        }
    }

    /// `None` if her work could not be read.
    pub fn grade(&self) -> Option<Grade> {
        match self.given.zip(self.assignment.as_ref()) {
            Some((given, assignment)) if rounded(given) == rounded(assignment.most()) => {
                Some(Grade::Passed)
            }
            Some(_) => Some(Grade::Failed),
            None if self.files_disagree() => Some(Grade::Review),
            None => self.deciding().mark.grade(),
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.deciding().mark.mistake().filter(|_| !self.files_disagree())
    }

    /// `passed`, `partial`, `failed`, `review` or `unread`.
    pub fn standing(&self) -> &'static str {
        match self.grade() {
            Some(Grade::Failed) if self.points() > Some(0.0) => "partial",
            grade => grade.map_or("unread", queens_present::Named::name),
        }
    }

    pub fn result(&self, words: &Words) -> String {
        words.get(&format!("check-result-{}", self.standing()))
    }

    pub fn note(&self, audience: Audience, words: &Words) -> String {
        let note = self.deciding().mark.note(audience, words);
        if self.given.is_some() {
            words.get("check-overridden")
        } else if self.files_disagree() {
            words.with("check-files-disagree", [("text", note.into())])
        } else {
            note
        }
    }
}
