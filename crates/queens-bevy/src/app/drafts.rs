//! Keeps the programs and lessons that were written in the window, and opens them again.

use super::kept::{Keepable, Kept};
use super::modes::Modes;
use super::store::Storage;
use crate::model::{Draft, DraftRequest, LessonDraft, ModeName, Notice, Offer, ViewSpec};
use crate::modes::Context;
use crate::modes::lesson::LessonCommand;
use crate::modes::program::ProgramCommand;
use bevy::prelude::Resource;
use queens_judge::explain::Program;
use queens_present::{Language, Named};

#[derive(Resource, Default)]
pub struct Drafts {
    pub(super) programs: Kept<Program>,
    pub(super) lessons: Kept<LessonDraft>,
    /// The modes in which her latest has been offered. Once is enough.
    offered: Vec<ModeName>,
}

impl Keepable for Program {
    const LIST: Option<&'static str> = Some("programs");
    const UNSAVED: &'static str = "draft-unsaved";
}

impl Keepable for LessonDraft {
    const LIST: Option<&'static str> = Some("lessons");
    const UNSAVED: &'static str = "lesson-draft-unsaved";
}

fn replace<T: Keepable>(kept: &mut Kept<T>, before: Option<T>, now: Option<T>) -> Option<Notice> {
    kept.change(|all| {
        all.retain(|it| ![before.as_ref(), now.as_ref()].contains(&Some(it)));
        all.extend(now);
    })
}

impl Drafts {
    /// `one_lesson` is where the first release kept its only lesson, as a lesson's own text.
    pub fn kept_in<S: Storage>([programs, lessons, one_lesson]: [S; 3]) -> Self {
        let migrated = || {
            let text = String::from_utf8(one_lesson.read().ok()?).ok()?;
            Some(LessonDraft::new(&text, "lesson.txt", None, Language::ALL[0]))
        };
        let (programs, lessons) = (Kept::open(programs, || None), Kept::open(lessons, migrated));
        Self { programs, lessons, offered: Vec::new() }
    }

    fn latest(&mut self, mode: ModeName) -> Option<Draft> {
        _ = (self.programs.refresh(), self.lessons.refresh());
        match mode {
            ModeName::Program => self.programs.items().last().cloned().map(Draft::Program),
            _ => self.lessons.items().last().cloned().map(Draft::Lesson),
        }
    }

    /// The one before `shown`, going round.
    fn before(&mut self, shown: &Program) -> Option<Program> {
        self.programs.refresh();
        let all = self.programs.items();
        let place = all.iter().position(|it| it == shown).unwrap_or(0);
        all[..place].last().or(all.last()).filter(|it| *it != shown).cloned()
    }

    /// Returns a warning the first time that saving fails.
    pub fn forget(&mut self, draft: Draft) -> Option<Notice> {
        match draft {
            Draft::Program(it) => replace(&mut self.programs, Some(it), None),
            Draft::Lesson(it) => replace(&mut self.lessons, Some(it), None),
        }
    }

    fn keep(&mut self, before: Option<Draft>, now: Draft) -> Option<Notice> {
        match (before, now) {
            (Some(Draft::Program(it)), Draft::Program(now)) => {
                replace(&mut self.programs, Some(it), Some(now))
            }
            (Some(Draft::Lesson(it)), Draft::Lesson(now)) => {
                replace(&mut self.lessons, Some(it), Some(now))
            }
            (_, Draft::Program(now)) => replace(&mut self.programs, None, Some(now)),
            (_, Draft::Lesson(now)) => replace(&mut self.lessons, None, Some(now)),
        }
    }

    pub fn carry_out(&mut self, request: DraftRequest, modes: &mut Modes, context: &mut Context) {
        let notice = |id, draft: &Draft, context: &Context| {
            Notice::warning(id).with("draft", draft.label(&context.settings.words()))
        };
        match request {
            DraftRequest::Keep(before, now) => {
                context.notices.extend(self.keep(before.map(|it| *it), now))
            }
            DraftRequest::Open(draft) => {
                // It is her latest now, which a reload comes back to.
                context.notices.extend(self.keep(None, draft.clone()));
                open(draft, &ViewSpec::default(), modes, context);
                modes.mode.handle(&LessonCommand::OpenEditor.into(), context);
            }
            DraftRequest::AskToForget(draft) => {
                let question = notice("forget-draft-sure", &draft, context);
                context.notices.retain(|it| it.phrase.id != question.phrase.id);
                context.notices.insert(0, question.offering([Offer::Forget(draft)]));
            }
            DraftRequest::Earlier(shown) => match self.before(&shown) {
                Some(program) => modes.tell_program(ProgramCommand::Restore(program), context),
                None => context.notices.push(Notice::remark("no-draft")),
            },
            DraftRequest::Resume(view) if view.mode == modes.name => {
                self.offered.push(view.mode);
                self.latest(view.mode).into_iter().for_each(|it| open(it, &view, modes, context))
            }
            DraftRequest::Offer(mode) if mode == modes.name && !self.offered.contains(&mode) => {
                self.offered.push(mode);
                if let Some(draft) = self.latest(mode) {
                    let offer = notice("draft-offer", &draft, context).in_passing();
                    context.notices.push(offer.offering([Offer::Open(draft)]));
                }
            }
            DraftRequest::Resume(_) | DraftRequest::Offer(_) => {}
        }
    }
}

fn open(draft: Draft, view: &ViewSpec, modes: &mut Modes, context: &mut Context) {
    match draft {
        Draft::Program(program) => modes.tell_program(ProgramCommand::Restore(program), context),
        Draft::Lesson(lesson) => modes.open_draft(lesson, view.scene, context),
    }
}
