//! The one table of controls: it serves the keyboard, the buttons, their tips and the help sheet.

use crate::command::{Command, Jump, PanelCommand, Pick};
use crate::session::Direction::{Backward, Forward};
use crate::settings::Switch;
use queens_core::Goal;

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

/// The shortcuts, under the ids of their headings.
pub static GROUPS: [(&str, &[Shortcut]); 6] = [
    (
        "keys-play",
        &[
            key("play", &["Space"], Command::Play(Forward)),
            key("reverse", &["Shift+Space"], Command::Play(Backward)),
            key("step", &["→", "PgDn"], Command::Step(Forward)),
            key("step-back", &["←", "PgUp"], Command::Step(Backward)),
            key("reset", &["R"], Command::Reset),
            key("faster", &["]"], Command::ScaleSpeed(2.0)),
            key("slower", &["["], Command::ScaleSpeed(0.5)),
            key("animate", &["A"], Command::Toggle(Switch::Animate)),
            key("pause-at-solutions", &["S"], Command::Toggle(Switch::PauseAtSolutions)),
            key("escape", &["Esc"], Command::Escape),
        ],
    ),
    (
        "keys-search",
        &[
            key("larger", &["N"], Command::Resize(1)),
            key("smaller", &["Shift+N"], Command::Resize(-1)),
            key("method", &["M"], Command::Method(Pick::Next)),
            key("by-rows", &["X"], Command::Toggle(Switch::ByRows)),
            key("breakpoint", &["F9"], Command::ToggleBreakpoint(None)),
            key("clear-breakpoints", &["Shift+F9"], Command::ClearBreakpoints),
        ],
    ),
    (
        "keys-travel",
        &[
            key("next-solution", &["Shift+→"], Command::Jump(Jump::Solution(Forward))),
            key("previous-solution", &["Shift+←"], Command::Jump(Jump::Solution(Backward))),
            key("next-backtrack", &["K"], Command::Jump(Jump::Backtrack(Forward))),
            key("previous-backtrack", &["Shift+K"], Command::Jump(Jump::Backtrack(Backward))),
            key("step-over", &["O"], Command::Jump(Jump::Over)),
            key("step-out", &["U"], Command::Jump(Jump::Out)),
            key("beginning", &["Home"], Command::Seek(Goal::Step(0))),
            key("end", &["End"], Command::Seek(Goal::END)),
            key("type-step", &["G"], Command::Panel(PanelCommand::TypeStep)),
        ],
    ),
    (
        "keys-look",
        &[
            key("pieces", &["P"], Command::Pieces(Pick::Next)),
            key("board", &["B"], Command::Board(Pick::Next)),
            key("language", &["L"], Command::Language(Pick::Next)),
            // A clicker's "start the show" button sends F5.
            key("fullscreen", &["F", "F11", "F5", "Shift+F5"], Command::Toggle(Switch::Fullscreen)),
            key("zoom-in", &["+", "=", "Ctrl++", "Ctrl+="], Command::Zoom(10)),
            key("zoom-out", &["-", "Ctrl+-"], Command::Zoom(-10)),
            key("zoom-reset", &["0", "Ctrl+0"], Command::Zoom(0)),
            key("copy-link", &["Shift+C"], Command::Panel(PanelCommand::CopyLink)),
            key("help", &["?", "F1", "？"], Command::ToggleHelp),
        ],
    ),
    (
        "keys-panels",
        &[
            key("code", &["1"], Command::Toggle(Switch::Code)),
            key("stack", &["2"], Command::Toggle(Switch::Stack)),
            key("tree", &["3"], Command::Toggle(Switch::Tree)),
            key("solutions", &["4"], Command::Toggle(Switch::Solutions)),
            key("attacks", &["5"], Command::Toggle(Switch::Attacks)),
            key("heat", &["6"], Command::Toggle(Switch::Heat)),
            key("symmetry", &["7"], Command::Toggle(Switch::Symmetry)),
            key("notation", &["C"], Command::Notation(Pick::Next)),
            key("copy", &["Ctrl+C"], Command::Panel(PanelCommand::CopyCode(None))),
            key("tree-zoom-in", &["Z"], Command::Panel(PanelCommand::ZoomTreeIn)),
            key("tree-zoom-out", &["Shift+Z"], Command::Panel(PanelCommand::ZoomTreeOut)),
            key("tree-fit", &["V"], Command::Panel(PanelCommand::FollowTree)),
        ],
    ),
    (
        "keys-solutions",
        &[
            key("select-next", &["↓"], Command::MoveSelection(Forward)),
            key("select-previous", &["↑"], Command::MoveSelection(Backward)),
            key("replay", &["Enter"], Command::ReplaySelected),
            key("next-symmetry", &["Y"], Command::Transform(None)),
        ],
    ),
];

pub fn all() -> impl Iterator<Item = &'static Shortcut> {
    GROUPS.iter().flat_map(|(_, shortcuts)| *shortcuts)
}

pub fn named(id: &str) -> &'static Shortcut {
    all().find(|shortcut| shortcut.id == id).unwrap_or_else(|| panic!("no control is named {id}"))
}

#[test]
fn no_key_has_two_meanings() {
    let mut seen = std::collections::HashSet::new();
    for key in all().flat_map(|shortcut| shortcut.keys) {
        assert!(seen.insert(key), "{key}");
    }
}
