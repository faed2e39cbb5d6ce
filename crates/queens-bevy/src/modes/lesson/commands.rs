//! A lesson's keys. They come before those of its scene, because they take the clicker over.

use self::LessonCommand as Lesson;
use super::script::Script;
use crate::model::Direction::{Backward, Forward};
use crate::model::{
    Control, Direction, Group, LessonFile, LessonRequest, OwnCommand, SettingsCommand, Switch,
    WindowCommand, keys,
};
use queens_course::homework::Record;
use queens_course::lesson::{KeyedView, Reply};

#[derive(Clone)]
pub enum LessonCommand {
    /// A clicker's button: the scene's next move or, when it has none left, the next scene.
    Click(Direction),
    TurnScene(Direction),
    ToggleNotes,
    Reply(Reply),
    /// What is in the box for an answer, and then the wish to answer with it.
    Type(String),
    Submit,
    ToggleEditor,
    OpenEditor,
    Edit(Edit),
    /// Whether the scene is to have the view that she has set up and not used.
    SettleView(bool),
    Save,
    SaveAs,
    Saved(LessonFile),
    SaveSlides,
    SavePage,
    ShowHomeworkForm(bool),
    ChangedOnDisk(Box<Script>),
    /// Its name and its contents.
    AddPicture(String, Vec<u8>),
    /// The rest are homework's. The progress that this computer has kept.
    Stored(Vec<Record>),
    /// With the number that he has typed, and then back to the box for one.
    Begin,
    ChangeStudent,
    /// From a result file.
    Resume(Record),
    /// Gives a question's points up, to see its answer.
    Reveal,
    ToggleReview,
    /// The places of a scene, and of an item in it.
    Revisit(usize, usize),
    SaveResult,
}

#[derive(Clone)]
pub enum Edit {
    /// Gives the scene's lines of that name another value, in the language that is shown.
    Set(String, String),
    ToggleSlide,
    UseView,
    /// A scene with those keys of another mode's view, or else with the lesson's own.
    Add(Option<Box<KeyedView>>),
    Move(Direction),
    Delete,
    Undo,
    Redo,
}

impl OwnCommand for LessonCommand {}

controls! { KEYS "mode-lesson":
    FORWARD "lesson-on" ["PgDn", "→", "↓"] => Lesson::Click(Forward),
    BACK "lesson-back" ["PgUp", "←", "↑"] => Lesson::Click(Backward),
    NEXT_SCENE "next-scene" ["Shift+PgDn"] => Lesson::TurnScene(Forward),
    PREVIOUS_SCENE "previous-scene" ["Shift+PgUp"] => Lesson::TurnScene(Backward),
    BLANK "blank" ["B", "."] => WindowCommand::Blank,
    PRESENT "present" ["F5", "Shift+F5"] => SettingsCommand::Turn(Switch::Fullscreen, true),
    NOTES "scene-notes" ["F3"] => Lesson::ToggleNotes,
    EDIT "edit-lesson" ["F4"] => Lesson::ToggleEditor,
}

controls! { CHOICE_KEYS "keys-question":
    A "choose-a" ["1"] => Lesson::Reply(Reply::Choice(0)),
    B "choose-b" ["2"] => Lesson::Reply(Reply::Choice(1)),
    C "choose-c" ["3"] => Lesson::Reply(Reply::Choice(2)),
    D "choose-d" ["4"] => Lesson::Reply(Reply::Choice(3)),
    E "choose-e" ["5"] => Lesson::Reply(Reply::Choice(4)),
    F "choose-f" ["6"] => Lesson::Reply(Reply::Choice(5)),
}

controls! { SUBMIT_KEYS "keys-question":
    SUBMIT "question-submit" ["Enter"] => Lesson::Submit,
}

controls! { EDITING_KEYS "edit-lesson":
    SAVE "save-lesson" ["Ctrl+S"] => Lesson::Save,
    SAVE_PAGE "save-page" ["Ctrl+Shift+S"] => Lesson::SavePage,
    ADD_SCENE "add-scene-short" ["Ctrl+Enter"] => WindowCommand::Lesson(LessonRequest::AddView),
    USE_VIEW "use-view" ["Ctrl+Shift+Enter"] => Lesson::Edit(Edit::UseView),
    MOVE_UP "move-scene-up" ["Ctrl+↑"] => Lesson::Edit(Edit::Move(Backward)),
    MOVE_DOWN "move-scene-down" ["Ctrl+↓"] => Lesson::Edit(Edit::Move(Forward)),
    DELETE "delete-scene" ["Ctrl+Delete"] => Lesson::Edit(Edit::Delete),
    SLIDE "no-board" ["Ctrl+B"] => Lesson::Edit(Edit::ToggleSlide),
    UNDO "undo-edit" ["Ctrl+Z"] => Lesson::Edit(Edit::Undo),
    REDO "redo-edit" ["Ctrl+Y", "Ctrl+Shift+Z"] => Lesson::Edit(Edit::Redo),
}

/// The keys that do not go into a box.
pub const TYPING_KEYS: Group = Group {
    controls: &[
        SAVE,
        ADD_SCENE,
        UNDO,
        REDO,
        EDIT,
        NEXT_SCENE,
        PREVIOUS_SCENE,
        keys::PASTE_LINK,
        keys::NEXT_CONTROL,
        keys::PREVIOUS_CONTROL,
    ],
    ..EDITING_KEYS
};
/// The keys that do not go into the box for an answer: a clicker goes on working while it has the focus.
const PASSED: [Control; 15] = [
    // A text needs these three, and so does a number once it is begun.
    FORWARD,
    BACK,
    BLANK,
    Control { keys: &["PgDn", "↓"], ..FORWARD },
    Control { keys: &["PgUp", "↑"], ..BACK },
    SUBMIT,
    NEXT_SCENE,
    PREVIOUS_SCENE,
    PRESENT,
    NOTES,
    EDIT,
    keys::OPEN,
    keys::PASTE_LINK,
    keys::NEXT_CONTROL,
    keys::PREVIOUS_CONTROL,
];
pub const EMPTY_NUMBER_KEYS: Group = Group { controls: &PASSED, ..SUBMIT_KEYS };
pub const ANSWER_KEYS: Group = Group { controls: PASSED.split_at(3).1, ..SUBMIT_KEYS };
/// All that works while no run may be played.
pub const FILE_KEYS: Group =
    Group { controls: &[keys::OPEN, keys::COPY_LINK, keys::PASTE_LINK], ..keys::GENERAL };
