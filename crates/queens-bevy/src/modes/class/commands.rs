//! What a teacher can do with a class.

use crate::model::{
    AssignmentFile, Control, Group, ModeName, OwnCommand, PlatformCommand, WindowCommand, keys,
};
use queens_judge::class::{Content, Input};
use queens_present::{Decoder, Phrase};
use queens_run::{LARGEST_RECORDING, ProgramLanguage};

#[derive(Clone)]
pub enum ClassCommand {
    OpenWork(Input, Decoder),
    OpenAssignment(AssignmentFile),
    /// Its name and its text. The assignment may name it as a starter or a driver.
    OpenProgram(String, String),
    OpenWorksheet(String, Vec<u8>, Decoder),
    /// The place of one of Canvas's assignments.
    ChooseColumn(usize),
    /// Runs the programs or, while they run, stops.
    Mark,
    Choose(usize),
    Move(isize),
    Visit,
    /// What is in the box for the chosen student's mark.
    TypeMark(String),
    Save(Paper),
}

#[derive(Clone, Copy)]
pub enum Paper {
    Sheet,
    Report,
    Feedback,
}

impl OwnCommand for ClassCommand {}

impl ClassCommand {
    /// A zip is always a class's. Other files are so only while the class `is_shown`.
    pub fn for_file(
        (name, bytes): (&str, &[u8]),
        decoder: Decoder,
        is_shown: bool,
    ) -> Result<Option<Self>, Phrase> {
        let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
        Ok(match ending.as_deref() {
            // A page reads no more of any file.
            Some("zip") if bytes.len() > LARGEST_RECORDING => {
                return Err(Phrase::new("class-too-large").with("most", LARGEST_RECORDING >> 20));
            }
            Some("zip") => Some(Self::OpenWork(
                Input { name: name.into(), content: Content::Memory(bytes.into()) },
                decoder,
            )),
            Some("csv") if is_shown => {
                Some(Self::OpenWorksheet(name.into(), bytes.into(), decoder))
            }
            _ if is_shown && ProgramLanguage::of_name(name).is_some() => {
                Some(Self::OpenProgram(name.into(), decoder.decode_small(bytes)?.text))
            }
            _ => None,
        })
    }
}

controls! { KEYS "mode-class":
    OPEN "class-open" ["Ctrl+O"] => PlatformCommand::AskToOpen,
    MARK "class-mark" ["Ctrl+Enter"] => ClassCommand::Mark,
    NEXT "class-next" ["↓"] repeats => ClassCommand::Move(1),
    PREVIOUS "class-previous" ["↑"] repeats => ClassCommand::Move(-1),
    VISIT "class-visit" ["Enter"] => ClassCommand::Visit,
    SAVE_SHEET "class-save-sheet" ["1"] => ClassCommand::Save(Paper::Sheet),
    SAVE_REPORT "class-save-report" ["2"] => ClassCommand::Save(Paper::Report),
    SAVE_FEEDBACK "class-save-feedback" ["3"] => ClassCommand::Save(Paper::Feedback),
}

/// The keys that do not go into the box for a mark.
pub const BOX_KEYS: Group = Group {
    controls: &[NEXT, PREVIOUS, keys::PASTE_LINK, keys::NEXT_CONTROL, keys::PREVIOUS_CONTROL],
    ..KEYS
};

/// The mode is reached by opening a file, or from a menu, so it has no key.
pub const CLASS: Control = Control {
    id: "mode-class",
    keys: &[],
    command: || WindowCommand::SwitchTo(ModeName::Class).into(),
    ..MARK
};
