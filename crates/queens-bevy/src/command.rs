//! Everything that can be asked of the visualizer. Buttons, keys and tests all send these.

use crate::clock::Clock;
use crate::look::Look;
use crate::notice::Notice;
use crate::session::{Direction, Session};
use crate::settings::{Method, SPEEDS, Settings, Switch, ZOOMS};
use crate::{Stage, link};
use bevy::prelude::*;
use queens_core::{Algorithm, Goal, Size, Square, Symmetry};
use queens_present::art::Styles;
use queens_present::{Language, Named, Notation};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts or stops play in that direction.
    Play(Direction),
    Step(Direction),
    Reset,
    Seek(Goal),
    Jump(Jump),
    /// On that square, or else on the one in hand.
    ToggleBreakpoint(Option<Square>),
    ClearBreakpoints,
    /// Closes or cancels the thing on top.
    Escape,
    ToggleHelp,
    Remark(Notice),
    DismissNotice(Notice),
    OpenLink(String),

    /// Rows of the solutions list count from 1.
    Select(u64),
    MoveSelection(Direction),
    ReplaySelected,
    /// Shows that symmetry of the selected solution, or else the next one.
    Transform(Option<Symmetry>),

    Toggle(Switch),
    SetSize(Size),
    Resize(isize),
    SetSpeed(f32),
    ScaleSpeed(f32),
    /// By that many percent; 0 restores the normal size.
    Zoom(i32),
    Method(Pick<Method>),
    Language(Pick<Language>),
    Notation(Pick<Notation>),
    Pieces(Pick<String>),
    Board(Pick<String>),

    Panel(PanelCommand),
}

/// A menu names its choice, and a key takes the next.
#[derive(Clone, Debug, PartialEq)]
pub enum Pick<T> {
    This(T),
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jump {
    Solution(Direction),
    Backtrack(Direction),
    Over,
    Out,
}

/// What concerns only the inside of one panel, which reads it for itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelCommand {
    TypeStep,
    /// That listing, or else the first in view.
    CopyCode(Option<Algorithm>),
    CopyLink,
    FollowTree,
    ZoomTreeIn,
    ZoomTreeOut,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Command>().add_systems(Update, obey.in_set(Stage::Commands));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut session: ResMut<Session>,
    mut settings: ResMut<Settings>,
    mut clock: ResMut<Clock>,
    look: Res<Look>,
) {
    for command in commands.read() {
        clock.stay_awake();
        session.notices.retain(|notice| notice.is_warning);
        let command = match command {
            Command::OpenLink(text) => &match link::open(text, &mut settings) {
                Ok(step) => Command::Seek(Goal::Step(step)),
                Err(notice) => Command::Remark(notice),
            },
            other => other,
        };
        change_settings(command, &mut settings, &look.styles);
        session.follow(&settings);
        change_session(command, &mut session);
    }
}

fn change_settings(command: &Command, settings: &mut Settings, styles: &Styles) {
    let in_range = |speed: f32| speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    match command {
        Command::Toggle(switch) => {
            settings.turn(*switch, !settings.is_on(*switch));
            if *switch == Switch::Symmetry && settings.is_on(*switch) {
                settings.turn(Switch::Solutions, true);
            }
        }
        Command::SetSize(size) => settings.size = *size,
        Command::Resize(change) => {
            let n = settings.size.get().saturating_add_signed(*change);
            settings.size = Size::new(n).unwrap_or(settings.size);
        }
        Command::SetSpeed(speed) => settings.speed = in_range(*speed),
        Command::ScaleSpeed(factor) => settings.speed = in_range(settings.speed * factor),
        Command::Zoom(0) => settings.zoom = 100,
        Command::Zoom(change) => {
            let zoom = settings.zoom.saturating_add_signed(*change);
            settings.zoom = zoom.clamp(*ZOOMS.start(), *ZOOMS.end());
        }
        Command::Method(pick) => settings.choose_method(pick.after(settings.method)),
        Command::Language(pick) => settings.language = pick.after(settings.language),
        Command::Notation(pick) => settings.notation = pick.after(settings.notation),
        Command::Pieces(pick) => {
            let names = styles.piece_sets().iter().map(|set| &set.name);
            settings.pieces = pick.among(names, &styles.piece_set(&settings.pieces).name);
        }
        Command::Board(pick) => {
            let names = styles.boards().iter().map(|board| &board.name);
            settings.board = pick.among(names, &styles.board(&settings.board).name);
        }
        _ => {}
    }
}

fn change_session(command: &Command, session: &mut Session) {
    match *command {
        Command::Play(direction) => session.toggle_play(direction),
        Command::Step(direction) => session.step(direction),
        Command::Reset => session.reset(),
        Command::Seek(goal) => session.seek(goal),
        Command::Jump(jump) => {
            let goal = match jump {
                Jump::Solution(Direction::Forward) => Goal::next_solution,
                Jump::Solution(Direction::Backward) => Goal::previous_solution,
                Jump::Backtrack(Direction::Forward) => Goal::next_backtrack,
                Jump::Backtrack(Direction::Backward) => Goal::previous_backtrack,
                Jump::Over => Goal::step_over,
                Jump::Out => Goal::step_out,
            };
            session.seek(goal(session.cursor()));
        }
        Command::ToggleBreakpoint(square) => {
            if let Some(square) = square.or(session.cursor().path().last()) {
                session.change_pauses(|pauses| pauses.toggle_breakpoint(square));
            }
        }
        Command::ClearBreakpoints => session.change_pauses(|pauses| pauses.clear_breakpoints()),
        Command::Escape => session.escape(),
        Command::ToggleHelp => session.shows_help = !session.shows_help,
        Command::Remark(ref notice) => session.notices.push(notice.clone()),
        Command::Panel(PanelCommand::CopyCode(_)) => session.notices.push(Notice::remark("copied")),
        Command::Panel(PanelCommand::CopyLink) => {
            session.notices.push(Notice::remark("link-copied"))
        }
        Command::DismissNotice(ref notice) => session.notices.retain(|other| other != notice),
        Command::Select(row) => session.select(row),
        Command::MoveSelection(direction) => session.move_selection(direction),
        Command::ReplaySelected => session.replay_selected(),
        Command::Transform(symmetry) => session.transform_selected(symmetry),
        _ => {}
    }
}

impl<T: Named> Pick<T> {
    fn after(&self, current: T) -> T {
        match self {
            Self::This(choice) => *choice,
            Self::Next => current.next(),
        }
    }
}

impl Pick<String> {
    fn among<'a>(
        &self,
        names: impl Iterator<Item = &'a String> + Clone,
        current: &String,
    ) -> String {
        match self {
            Self::This(name) => name.clone(),
            Self::Next => {
                let mut from_here = names.clone().chain(names).skip_while(|name| *name != current);
                from_here.nth(1).unwrap_or(current).clone()
            }
        }
    }
}
