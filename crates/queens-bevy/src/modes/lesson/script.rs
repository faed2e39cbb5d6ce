//! A lesson as the window holds it.

use crate::model::{
    LessonDraft, LessonFile, ModeName, Notice, ReadyLesson, Settings, Switch, ViewSpec, name_of,
};
use crate::modes::kind::{Kind, OpenMode};
use queens_core::Position;
use queens_present::{Decoder, Language, Phrase};

use queens_course::lesson::{CheckedLesson, CheckedScene, Sources, text_of};
use std::sync::Arc;

pub type Kinds = fn(ModeName) -> &'static Kind;

#[derive(Clone)]
pub struct Script {
    pub lesson: Arc<CheckedLesson>,
    pub sources: Sources,
    /// Its name, if it is one of ours.
    pub ready: Option<ReadyLesson>,
    /// That of its file.
    pub name: String,
    pub file: Option<LessonFile>,
    /// Whether it is among the drafts.
    pub is_draft: bool,
    /// It is homework in a page of its own, which does nothing else.
    pub is_sealed: bool,
    /// About the encoding of its file.
    doubt: Option<Phrase>,
    kinds: Kinds,
}

impl Script {
    pub fn new(text: String, mut sources: Sources, kinds: Kinds) -> Self {
        let lesson = CheckedLesson::new(text, &mut sources).into();
        Self {
            lesson,
            sources,
            ready: None,
            name: "lesson.txt".into(),
            file: None,
            is_draft: false,
            is_sealed: false,
            doubt: None,
            kinds,
        }
    }

    pub fn ready(lesson: ReadyLesson, kinds: Kinds) -> Self {
        Self { ready: Some(lesson), ..Self::new(text_of(lesson).into(), Sources::default(), kinds) }
    }

    /// Refuses only what is no lesson, or one of a later release.
    pub fn read(
        (name, bytes): (&str, &[u8]),
        decoder: Decoder,
        sources: Sources,
        kinds: Kinds,
    ) -> Result<Self, Notice> {
        let file = decoder.decode_small(bytes).map_err(|why| Notice::about(name, why))?;
        // A page knows no paths, and would have nothing of a dropped file after a reload.
        let is_draft = cfg!(target_family = "wasm");
        let mut script =
            Self { doubt: file.doubt, is_draft, ..Self::new(file.text, sources, kinds) };
        if !name.is_empty() {
            script.name = name.into();
        }
        match script.mistakes() {
            Some(notice) if !script.lesson.is_lesson => Err(notice),
            _ => Ok(script),
        }
    }

    pub fn of_file(file: LessonFile, decoder: Decoder, kinds: Kinds) -> Result<Self, Notice> {
        let sources = Sources::beside(&file.path);
        let script = Self::read((&name_of(&file.path), &file.bytes), decoder, sources, kinds)?;
        Ok(Self { file: Some(file), ..script })
    }

    /// With no folder of its own, it may be a page's lesson, and has that one's pictures.
    pub fn with_draft(&self, draft: LessonDraft) -> Self {
        let beside = |folder: std::path::PathBuf| Sources::beside(&folder.join(&draft.name));
        let sources = draft.folder.map_or_else(|| self.sources.clone(), beside);
        Self { name: draft.name, is_draft: true, ..Self::new(draft.text, sources, self.kinds) }
    }

    pub fn as_draft(&self, language: Language) -> LessonDraft {
        LessonDraft::new(
            &self.lesson.text,
            &self.name,
            self.sources.folder().map(Into::into),
            language,
        )
    }

    pub fn is_in(&self, file: &LessonFile) -> bool {
        self.file.as_ref().is_some_and(|own| own.path == file.path)
    }

    /// Another lesson may have been opened while the dialog was.
    pub fn note_saving(&mut self, file: LessonFile) {
        if self.is_in(&file) || self.lesson.text.as_bytes() == file.bytes {
            self.sources.move_beside(&file.path);
            (self.name, self.file) = (name_of(&file.path), Some(file));
        }
    }

    pub fn mistakes(&self) -> Option<Notice> {
        let all = &self.lesson.mistakes;
        let heading = Notice::about(&self.name, Phrase::new("lesson-mistakes"));
        match all.len() {
            0 => self.doubt.clone().map(|doubt| Notice::about(&self.name, doubt).in_passing()),
            count => Some(
                heading.with("count", count).listing([&all[..], self.doubt.as_slice()].concat()),
            ),
        }
    }

    pub fn rewrite(&mut self, text: String) {
        (self.lesson, self.ready) = (CheckedLesson::new(text, &mut self.sources).into(), None);
    }

    pub fn scenes(&self) -> &[CheckedScene] {
        &self.lesson.scenes
    }

    pub fn open(&self, place: usize, own: &Settings) -> OpenMode {
        self.open_view(&self.scenes()[place].view, &self.scenes()[place].position, own)
    }

    /// A scene shows only what it asks for, whatever was open before it.
    pub fn open_view(&self, view: &ViewSpec, position: &Position, own: &Settings) -> OpenMode {
        let mut bare = own.clone();
        bare.close_panels();
        bare.turn(Switch::ByRows, false);
        let kind = (self.kinds)(view.mode);
        kind.open(view, (position.clone(), kind.settings_for(view, &bare)))
    }
}
