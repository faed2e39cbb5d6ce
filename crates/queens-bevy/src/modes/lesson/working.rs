//! A student at work on homework: beginning, going on from where he was, and keeping his progress.

use super::commands::LessonCommand;
use super::homework::Homework;
use super::state::Lesson;
use crate::model::{
    Direction, LessonRequest, Notice, PlatformCommand, PlayerCommand, WindowCommand,
};
use crate::modes::mode::Context;
use queens_course::homework::{Assignment, Move, Record, student_number};

impl Lesson {
    /// Goes to homework's first page, unless the lesson is no homework or is being edited.
    pub(super) fn offer_homework(&mut self) {
        let assignment = (!self.is_editing).then(|| Assignment::new(self.script.lesson.clone()));
        self.homework = assignment.flatten().map(Homework::new);
        let recall =
            self.homework.as_ref().map(|_| WindowCommand::Lesson(LessonRequest::RecallProgress));
        self.commands.extend(recall.map(Into::into));
    }

    /// The same after its file has changed, for the student who was at it.
    pub(super) fn offer_homework_again(&mut self, context: &mut Context) {
        let record = self.paper().map(|paper| paper.record(self.place));
        self.offer_homework();
        record.inspect(|record| self.begin(&record.student, Some(record), context));
    }

    /// Returns the command unless it has been dealt with.
    pub(super) fn work(
        &mut self,
        command: LessonCommand,
        context: &mut Context,
    ) -> Option<LessonCommand> {
        use LessonCommand::*;
        let Some(homework) = &mut self.homework else {
            context.notices.extend(
                matches!(command, Resume(_)).then(|| Notice::warning("result-needs-homework")),
            );
            return Some(command);
        };
        let (has_begun, name) = (homework.paper.is_some(), &homework.assignment.rules.name);
        match command {
            ToggleEditor | OpenEditor | Edit(_) | Save | SaveSlides | SavePage | ToggleNotes
                if self.script.is_sealed => {}
            Stored(mut all) => {
                all.retain(|it| it.homework == *name);

                homework.stored = all;
            }
            Resume(record) if record.homework != *name => context
                .notices
                .push(Notice::warning("result-other-homework").with("name", record.homework)),
            Resume(record) => self.begin(&record.student, Some(&record), context),
            Type(text) if !has_begun => homework.typed = text,
            Begin | Click(Direction::Forward) if !has_begun => {
                match student_number(&homework.typed) {
                    Some(student) => self.begin(&student, None, context),
                    None => context.notices.push(Notice::remark("homework-no-number")),
                }
            }
            Click(_) | TurnScene(_) | ToggleReview if !has_begun => {}
            Click(direction) | TurnScene(direction) if homework.is_reviewing => {
                homework.is_reviewing = direction == Direction::Forward
            }
            ToggleReview => {
                homework.is_reviewing ^= true;
                self.guest.tell_players(PlayerCommand::Pause);
            }
            Revisit(scene, item) => {
                homework.is_reviewing = false;
                self.begin_again_at_item(scene, Some(item), context);
            }
            ChangeStudent => {
                self.offer_homework();
                self.begin_again_at(0, context);
            }
            Reveal => {
                let task =
                    homework.paper.as_mut()?.tasks.iter_mut().find(|it| it.scene == self.place)?;
                let item = task.first_open()?;
                task.play(item, Move::Reveal);
                self.begin_again_at_item(self.place, Some(item), context);
            }
            SaveResult => {
                let record = homework.paper.as_ref()?.record(self.place);
                self.commands
                    .push(PlatformCommand::Save(record.file_name(), record.text().into()).into());
            }
            other => return Some(other),
        }
        None
    }

    /// With what this computer has of his, and then what `record` adds.
    fn begin(&mut self, student: &str, record: Option<&Record>, context: &mut Context) {
        let Some(homework) = &mut self.homework else { return };
        let (mut paper, mut scene) = (homework.assignment.paper(student), 1);
        for record in homework.stored.iter().filter(|it| it.student == student).chain(record) {
            // A task that has been changed is simply to do again.
            (_, scene) = (paper.resume(record), record.scene);
        }
        (homework.paper, homework.is_reviewing) = (Some(paper), false);
        homework.unsent.clear();
        self.begin_again_at(scene.saturating_sub(1), context);
    }

    /// Copies his moves from the scene to his paper, and has that stored if it has changed.
    pub(super) fn keep_progress(&mut self) {
        let task = self.task().cloned();
        let Some(Homework { paper: Some(paper), stored, unsent, .. }) = &mut self.homework else {
            return;
        };
        unsent.insert(self.place, self.asking.unsent.clone());
        if let Some((kept, task)) =
            paper.tasks.iter_mut().find(|it| it.scene == self.place).zip(task)
        {
            *kept = task;
        }
        let record = paper.record(self.place);
        if stored.last() != Some(&record) {
            stored.retain(|it| !it.is_same_paper(&record));
            stored.push(record.clone());
            self.commands.push(WindowCommand::Lesson(LessonRequest::KeepProgress(record)).into());
        }
    }
}
