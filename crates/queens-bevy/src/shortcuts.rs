//! The one table of controls: it serves the keyboard, the buttons, their tips and the help sheet.

use crate::activities::Act;
use crate::command::{Command, Jump, PanelCommand, Pick};
use crate::exporting::Exportable;
use crate::modes::Mode::{self, Bug, Lesson, Predict, Try, Watch};
use crate::session::Direction::{Backward, Forward};
use crate::settings::Switch;
use bevy::math::IVec2;
use queens_core::Goal;
use queens_present::export::Format;
use queens_present::quiz::Answer;

pub struct Shortcut {
    /// The id of the message that names it.
    pub id: &'static str,
    /// The first two are shown.
    pub keys: &'static [&'static str],
    pub command: Command,
}

const fn key(id: &'static str, keys: &'static [&'static str], command: Command) -> Shortcut {
    Shortcut { id, keys, command }
}

pub struct Group {
    /// The id of its heading.
    pub id: &'static str,
    /// Where it applies: in those activities, or throughout a lesson.
    modes: &'static [Mode],
    pub shortcuts: &'static [Shortcut],
}

const fn act(id: &'static str, keys: &'static [&'static str], act: Act) -> Shortcut {
    key(id, keys, Command::Act(act))
}

const fn switch(id: &'static str, keys: &'static [&'static str], switch: Switch) -> Shortcut {
    key(id, keys, Command::Toggle(switch))
}

const EVERYWHERE: &[Mode] = &[Watch, Try, Predict, Bug];

/// A lesson's keys come first, because they take the clicker over.
#[rustfmt::skip]
static GROUPS: &[Group] = &[
    Group { id: "mode-lesson", modes: &[Lesson], shortcuts: &[
        key("lesson-on", &["PgDn"], Command::Click(Forward)),
        key("lesson-back", &["PgUp"], Command::Click(Backward)),
        key("next-scene", &["Shift+PgDn"], Command::TurnScene(Forward)),
        key("previous-scene", &["Shift+PgUp"], Command::TurnScene(Backward)),
    ] },
    Group { id: "keys-play", modes: &[Watch, Bug], shortcuts: &[
        key("play", &["Space"], Command::Play(Forward)),
        key("step", &["→", "PgDn"], Command::Step(Forward)),
        key("step-back", &["←", "PgUp"], Command::Step(Backward)),
        key("end", &["End"], Command::Seek(Goal::END)),
        key("reset", &["R"], Command::Reset),
        key("faster", &["]"], Command::ScaleSpeed(2.0)),
        key("slower", &["["], Command::ScaleSpeed(0.5)),
    ] },
    Group { id: "keys-travel", modes: &[Watch], shortcuts: &[
        key("reverse", &["Shift+Space"], Command::Play(Backward)),
        key("next-solution", &["Shift+→"], Command::Jump(Jump::Solution(Forward))),
        key("previous-solution", &["Shift+←"], Command::Jump(Jump::Solution(Backward))),
        key("next-backtrack", &["K"], Command::Jump(Jump::Backtrack(Forward))),
        key("previous-backtrack", &["Shift+K"], Command::Jump(Jump::Backtrack(Backward))),
        key("step-over", &["O"], Command::Jump(Jump::Over)),
        key("step-out", &["U"], Command::Jump(Jump::Out)),
        key("beginning", &["Home"], Command::Seek(Goal::Step(0))),
        key("type-step", &["G"], Command::Panel(PanelCommand::TypeStep)),
    ] },
    Group { id: "mode-try", modes: &[Try], shortcuts: &[
        act("tool", &["K"], Act::UseBlocks(None)),
        act("undo", &["Ctrl+Z"], Act::Undo),
        act("redo", &["Ctrl+Y", "Ctrl+Shift+Z"], Act::Redo),
        key("clear", &["R"], Command::Reset),
        act("hint", &["H"], Act::Hint),
        switch("attacks", &["5"], Switch::Attacks),
        key("go-on", &["G"], Command::HandPositionTo(Watch)),
    ] },
    Group { id: "mode-predict", modes: &[Predict], shortcuts: &[
        act("say-safe", &["S"], Act::Answer(Answer::Safe)),
        act("proceed", &["Space", "PgDn"], Act::Proceed),
        key("reset", &["R"], Command::Reset),
    ] },
    Group { id: "keys-squares", modes: &[Try, Predict], shortcuts: &[
        act("focus-left", &["←"], Act::MoveFocus(IVec2::NEG_X)),
        act("focus-right", &["→"], Act::MoveFocus(IVec2::X)),
        act("focus-up", &["↑"], Act::MoveFocus(IVec2::NEG_Y)),
        act("focus-down", &["↓"], Act::MoveFocus(IVec2::Y)),
        act("choose-square", &["Enter"], Act::Choose(None)),
    ] },
    Group { id: "mode-bug", modes: &[Bug], shortcuts: &[
        key("next-print", &["Shift+→"], Command::Jump(Jump::Solution(Forward))),
        act("line-up", &["↑"], Act::MoveLine(-1)),
        act("line-down", &["↓"], Act::MoveLine(1)),
        act("blame", &["Enter"], Act::Blame(None)),
        act("show-fix", &["H"], Act::ShowFix),
        act("run-mended", &["G"], Act::RunMended),
        act("next-bug", &["K"], Act::Program(None)),
    ] },
    Group { id: "keys-panels", modes: &[Watch, Predict], shortcuts: &[
        switch("code", &["1"], Switch::Code),
        switch("stack", &["2"], Switch::Stack),
        switch("tree", &["3"], Switch::Tree),
        switch("solutions", &["4"], Switch::Solutions),
        switch("attacks", &["5"], Switch::Attacks),
        switch("heat", &["6"], Switch::Heat),
        switch("symmetry", &["7"], Switch::Symmetry),
        key("notation", &["C"], Command::Notation(Pick::Next)),
        key("copy", &["Ctrl+C"], Command::Panel(PanelCommand::CopyCode(None))),
        key("tree-zoom-in", &["Z"], Command::Panel(PanelCommand::ZoomTreeIn)),
        key("tree-zoom-out", &["Shift+Z"], Command::Panel(PanelCommand::ZoomTreeOut)),
        key("tree-fit", &["V"], Command::Panel(PanelCommand::FollowTree)),
    ] },
    Group { id: "keys-general", modes: EVERYWHERE, shortcuts: &[
        key("larger", &["N"], Command::Resize(1)),
        key("smaller", &["Shift+N"], Command::Resize(-1)),
        switch("by-rows", &["X"], Switch::ByRows),
        key("edit-position", &["Shift+T"], Command::HandPositionTo(Try)),
        key("clear-position", &["Delete"], Command::ClearPosition),
        key("open", &["Ctrl+O"], Command::AskToOpen),
        key("save", &["Ctrl+S"], Command::AskToSave),
        key("export-picture", &["Shift+E"], Command::Export(Exportable::Board, Format::Png)),
        key("copy-link", &["Shift+C"], Command::Panel(PanelCommand::CopyLink)),
        key("paste-link", &["Ctrl+V"], Command::AskToPaste),
    ] },
    Group { id: "keys-look", modes: EVERYWHERE, shortcuts: &[
        key("pieces", &["P"], Command::Pieces(Pick::Next)),
        key("board", &["B"], Command::Board(Pick::Next)),
        key("language", &["L"], Command::Language(Pick::Next)),
        // A clicker's "start the show" button sends F5.
        switch("fullscreen", &["F", "F11", "F5", "Shift+F5"], Switch::Fullscreen),
        key("zoom-in", &["+", "=", "Ctrl++", "Ctrl+="], Command::Zoom(10)),
        key("zoom-out", &["-", "Ctrl+-"], Command::Zoom(-10)),
        key("zoom-reset", &["0", "Ctrl+0"], Command::Zoom(0)),
        key("help", &["?", "F1", "？"], Command::ToggleHelp),
        key("escape", &["Esc"], Command::Escape),
    ] },
    Group { id: "keys-search", modes: &[Watch], shortcuts: &[
        key("method", &["M"], Command::Method(Pick::Next)),
        switch("animate", &["A"], Switch::Animate),
        switch("pause-at-solutions", &["S"], Switch::PauseAtSolutions),
        key("breakpoint", &["F9"], Command::ToggleBreakpoint),
        key("clear-breakpoints", &["Shift+F9"], Command::ClearBreakpoints),
    ] },
    Group { id: "mode", modes: EVERYWHERE, shortcuts: &[
        key("mode-watch", &["W"], Command::Mode(Watch)),
        key("mode-try", &["T"], Command::Mode(Try)),
        key("mode-predict", &["Q"], Command::Mode(Predict)),
        key("mode-bug", &["D"], Command::Mode(Bug)),
        key("mode-lesson", &["E"], Command::Mode(Lesson)),
    ] },
    Group { id: "keys-solutions", modes: &[Watch], shortcuts: &[
        key("select-next", &["↓"], Command::MoveSelection(Forward)),
        key("select-previous", &["↑"], Command::MoveSelection(Backward)),
        key("replay", &["Enter"], Command::ReplaySelected),
        key("next-symmetry", &["Y"], Command::Transform(None)),
    ] },
];

/// The groups that apply in `mode`, while its activity is `kind`.
pub fn groups(mode: Mode, kind: Mode) -> impl Iterator<Item = &'static Group> {
    GROUPS.iter().filter(move |group| group.modes.contains(&mode) || group.modes.contains(&kind))
}

pub fn named(id: &str) -> &'static Shortcut {
    let mut all = GROUPS.iter().flat_map(|group| group.shortcuts);
    all.find(|shortcut| shortcut.id == id).unwrap_or_else(|| panic!("no control is named {id}"))
}

#[test]
fn no_key_has_two_meanings_in_one_activity() {
    for &kind in EVERYWHERE {
        let mut seen = std::collections::HashSet::new();
        for key in
            groups(kind, kind).flat_map(|group| group.shortcuts).flat_map(|shortcut| shortcut.keys)
        {
            assert!(seen.insert(key), "{key} in {kind:?}");
        }
    }
}
